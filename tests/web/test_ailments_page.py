"""The GM writes an ailment in a form, gives it from a card, edits it and deletes it."""

import pytest
from browsing import PHONE, accessible, card, field, from_menu, pause, roll
from inside import session_of
from msgspec.structs import asdict, replace
from playwright.sync_api import expect

from veilleur.builtin.ailments import GiveAilment
from veilleur.model.params import params_of
from veilleur.rulesets import ruleset_names

pytestmark = pytest.mark.slow

NAMED_AILMENT = params_of(GiveAilment)[0]


def click(page, selector):
    pause(page)
    page.click(selector)


def fill(page, **values):
    for name, value in values.items():
        field(page, name).fill(value)


def open_list(page):
    from_menu(page, "options")
    click(page, "dialog [data-do=own-ailments]")
    expect(page.locator("#dialog-title")).to_have_text("Vos maux")


def save(page):
    click(page, "dialog form.ailment .primary")
    expect(page.locator("dialog form.ailment")).to_have_count(0)


def test_a_careless_gm_is_told_what_to_mend_and_loses_nothing(table_of):
    campaign, page, _ = table_of(
        "espri", "ajouter Naïa --saison hiver --hiver 3 --printemps 2 --été 3 --automne 2", "écrire-un-mal Brume"
    )
    open_list(page)
    accessible(page)
    click(page, "dialog .primary")
    expect(field(page, "dc")).to_be_hidden()
    problem = page.locator("dialog .problem")
    for values, said in (
        ({"name": "Brume"}, "déjà un mal ou un modèle de ce nom"),
        ({"name": "<b>Spleen</b>", "save_dice": "1d20"}, "pas de difficulté"),
        ({"dc": "12", "every": "souvent"}, "« souvent »"),
    ):
        fill(page, **values)
        click(page, "dialog .primary")
        expect(problem).to_contain_text(said)
        assert "--" not in problem.inner_text()
    fill(page, every="2 jours", successes="2", **{"for": "3 jours"})
    accessible(page)
    fill(page, every="")  # the successes go out of sight, and must not be sent
    save(page)
    expect(page.locator("dialog .listed b")).to_have_text(["Brume", "<b>Spleen</b>"])

    click(page, "dialog [data-do=write-ailment][value=Brume]")
    fill(page, name="Brouillard", **{"for": "1d3 jours"})
    save(page)
    click(page, "dialog [data-do=write-ailment][value=Brouillard]")
    expect(field(page, "for")).to_have_value("1d3 jours")
    click(page, "dialog [data-do=own-ailments]")
    click(page, "dialog [data-do=delete-ailment] >> nth=1")
    expect(page.locator("dialog .listed b")).to_have_text(["Brouillard"])
    campaign.undo()
    campaign.apply("exposer-à-un-mal Naïa <b>Spleen</b> --jets 1")
    expect(card(page, "Naïa")).to_contain_text("<b>Spleen</b>")


def test_a_poison_is_written_from_a_card_and_played_in_secret_with_the_tables_dice(table_of, visit):
    _, page, server = table_of(
        "reve",
        "ajouter Nitouche --vie-max 12 --endurance 24 --constitution 12 --volonté 10 --vigilance 10",
        dice="table",
    )
    phone = visit(f"{server.address}/?key={server.seat('Nitouche')}", PHONE)
    click(page, "[data-do=give][value=Nitouche]")
    click(page, "dialog [data-do=own-ailments]")
    click(page, "dialog .own-ailments .primary")
    field(page, "kind").select_option(label="Poison")
    field(page, "save").select_option(label="Constitution")
    expect(field(page, "save_dice")).to_be_hidden()
    fill(page, name="Ciguë", note="sueurs froides", dc="3", life="1d4", every="1 round", beats="3")
    field(page, "repeats").check()
    expect(field(page, "each")).to_be_hidden()
    save(page)

    page.check("dialog [name=secret]")
    click(page, "dialog [data-do=shortcut]:has-text('Poison · sueurs froides')")
    roll(page, 80)
    roll(page, 3)
    expect(card(page, "Nitouche")).to_contain_text("9/12")
    expect(card(page, "Nitouche").locator(".tags li:has([href$=secret])")).to_contain_text("Ciguë")
    click(page, "[data-key=round] button")
    roll(page, 80)
    roll(page, 2)
    expect(card(phone, "Nitouche")).to_contain_text("7/12")
    assert "Ciguë" not in phone.content()


def test_a_disease_starts_from_the_games_and_is_played_in_secret_with_the_tables_dice(table_of, visit):
    _, page, server = table_of("vitality", "ajouter Ada --niveau 3 --vitalité-max 20 --con 12", dice="table")
    phone = visit(f"{server.address}/?key={server.seat('Ada')}", PHONE)
    open_list(page)
    page.select_option("dialog [name=shipped]", "filth_fever")
    click(page, "dialog button:has-text('Copier')")
    expect(field(page, "delay")).to_have_value("1d3 jours")
    expect(field(page, "every")).to_have_value("1 jour")
    accessible(page)
    fill(page, name="Toux des tourbières", dc="17")
    save(page)
    page.keyboard.press("Escape")

    click(page, "[data-do=give][value=Ada]")
    page.check("dialog [name=secret]")
    page.fill("dialog [name=search]", "toux des tourbieres")
    page.keyboard.press("Enter")
    expect(page.locator(".question")).to_contain_text("17")
    roll(page, 5)
    roll(page, 2)
    expect(card(page, "Ada").locator(".tags li:has([href$=secret])")).to_contain_text("Toux des tourbières")
    expect(page.locator("#coming")).to_contain_text("2 jours")
    assert "tourbières" not in phone.content()


def rules_of(record):
    """A record without its words. The order of what is ticked does not count."""
    ticked = {key: set(getattr(record, key)) for key in ("tags", "conditions", "advantage", "disadvantage")}
    return asdict(replace(record, name="", note=None, is_word=False, **ticked))


@pytest.mark.parametrize("game", ruleset_names())
def test_each_of_a_games_ailments_is_copied_as_it_is(table_of, game):
    campaign, page, _ = table_of(game)
    open_list(page)
    reader = session_of(campaign).reader()
    for name, shipped in reader.rules.ailments.shipped(reader.rules).items():
        page.select_option("dialog [name=shipped]", name)
        page.locator("dialog form").evaluate("form => form.requestSubmit()")
        field(page, "name").fill(f"copie de {name}")
        page.locator("dialog form").evaluate("form => form.requestSubmit()")
        expect(page.locator("dialog .listed")).to_contain_text(f"copie de {name}")
        copy = session_of(campaign).reader().values.value(NAMED_AILMENT, f"copie de {name}")
        assert rules_of(copy) == rules_of(shipped), name

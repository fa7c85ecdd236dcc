"""What a GM does all evening takes few gestures, and no command. A gesture is a click, a key or one filled field."""

import pytest
from browsing import accessible, actions_of, apply, card, field, open_form, pause
from counted_gm import Gm
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

MOST = 8
SEASONS = "--saison été --hiver 1 --printemps 2 --été 3 --automne 2"


def in_bar(page, name):
    return page.locator(f".hit form:not([hidden]) [data-name={name}]")


def choose(gm, select, value):
    gm.gestures[gm.part] += 1
    select.select_option(value)


def type_in(gm, text):
    """Fill whichever field has the focus, so that no click is left uncounted."""
    gm.gestures[gm.part] += 1
    gm.page.keyboard.type(text)


def test_from_the_home_page_to_a_first_hit(serve, visit):
    page = visit(serve(None, "--lang", "fr", "serve").link)
    gm = Gm(page)
    gm.click("button[name=ruleset][value=anderia]")
    gm.click("main [data-form=add][data-given*=true]")
    expect(field(page, "name")).to_be_focused()
    type_in(gm, "Loup")
    gm.fill(field(page, "max_hp"), "9")
    gm.press("Enter")
    expect(page.locator("#targets")).to_have_text("Loup")
    type_in(gm, "4")
    gm.press("Enter")
    expect(card(page, "Loup")).to_contain_text("5/9")
    assert gm.gestures.total() <= MOST

    # The tick that the page made does not join those of the GM.
    page.click("nav [data-form=add]")
    expect(field(page, "foe")).to_be_checked()
    field(page, "name").fill("Ours")
    field(page, "max_hp").fill("20")
    accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator("#targets")).to_have_text("Ours")
    card(page, "Loup").get_by_role("heading").click()
    expect(page.locator("#targets")).to_have_text("Loup")


def test_a_fireball_on_five_foes_of_eight(table_of):
    campaign, page, _ = table_of("vitality", "ajouter 8 Orque pv 40")
    gm = Gm(page)
    gm.tick("Orque 2")
    page.keyboard.down("Shift")
    gm.tick("Orque 6")
    page.keyboard.up("Shift")
    gm.gestures[gm.part] += 1  # the Shift key
    gm.fill(in_bar(page, "amount"), "5d6")
    choose(gm, in_bar(page, "type"), "fire")
    choose(gm, in_bar(page, "save"), "reflex")
    gm.fill(in_bar(page, "dc"), "14")
    gm.press("Enter")
    expect(page.locator("#last .what")).to_contain_text("5d6")
    who = [f"Orque {number}" for number in range(2, 7)]
    wanted = {"action": "damage", "who": who, "amount": "5d6", "type": "fire", "save": "reflex", "dc": 14}
    assert actions_of(campaign)[-1].items() >= wanted.items()
    assert gm.gestures.total() <= MOST


@pytest.mark.parametrize(("dice", "harmony"), [("table", 0), ("program", 1)])
def test_an_espri_test_for_two_with_real_gems_or_with_harmony_to_spend(table_of, dice, harmony):
    heroes = (f"ajouter {name} {SEASONS} --harmonie {harmony}" for name in ("Déva", "Orso", "Indra"))
    campaign, page, _ = table_of("espri", *heroes, dice=dice)
    gm = Gm(page)
    gm.tick("Déva", "Indra")
    choose(gm, in_bar(page, "type"), "wound")
    gm.fill(in_bar(page, "intensity"), "3")
    gm.press("Enter")
    for name in ("Déva", "Indra") if harmony else ():
        gm.click(page.locator(".question", has_text=name).locator(".ways button").first)
    for gem in ("winter", "time", "spring") if dice == "table" else ():
        gm.click(f".bag [value={gem}]")
    expect(page.locator("#last .what")).to_contain_text("Résister")
    expect(page.locator(".question")).to_have_count(0)
    wanted = {"action": "resist", "who": ["Déva", "Indra"], "type": "wound", "intensity": 3}
    assert actions_of(campaign)[-1].items() >= wanted.items()
    assert gm.gestures.total() <= MOST


def test_a_spending_of_many_ways_is_filled_in_by_resource(table_of):
    campaign, page, _ = table_of("espri", f"ajouter Déva {SEASONS} --harmonie 30", dice="program")
    campaign.apply("résister Déva blessure 40 --consult")
    page.fill(".question [data-spent=harmony]", "27")
    page.keyboard.press("Enter")
    expect(card(page, "Déva")).to_contain_text("Harmonie 3")


def test_an_action_is_searched_and_its_steps_are_chosen(table_of):
    campaign, page, _ = table_of("vitality", "ajouter Ada con 10 pv 20")
    page.click(".bar [data-panel=actions]")
    expect(page.locator("dialog .menu button:visible")).to_have_count(8)
    for typed, label in (("DEGATS", "Dégâts"), ("hide", "Cacher"), ("aveugl", "Infliger"), ("effe", "Effet")):
        page.fill("dialog [name=search]", typed)
        expect(page.locator("dialog .menu button:visible b").first).to_have_text(label)
    accessible(page)
    page.keyboard.press("Enter")
    page.check("dialog [value=Ada]")
    field(page, "name").fill("Acide")
    field(page, "each").locator("[data-do=add-row]").click()
    field(page, "action").select_option("damage")
    field(page, "amount").fill("2")
    accessible(page)
    apply(page)
    assert actions_of(campaign)[-1]["each"] == [{"action": "damage", "amount": 2}]

    pause(page)
    open_form(page, "define")
    field(page, "name").fill("Piège")
    field(page, "action").select_option("damage")
    field(page, "amount").fill("1d6")
    apply(page)
    assert actions_of(campaign)[-1]["step"] == {"action": "damage", "amount": "1d6"}

    card(page, "Ada").locator("[data-do=give]").click()
    arsenic = page.locator("dialog [data-do=shortcut]", has_text="arsenic")
    expect(page.locator("dialog [data-do=shortcut]", has_text="Aveuglé")).to_be_visible()
    expect(arsenic).to_be_hidden()
    page.fill("dialog [name=search]", "ars")
    arsenic.click()
    expect(page.locator("#last .what")).to_contain_text("arsenic")

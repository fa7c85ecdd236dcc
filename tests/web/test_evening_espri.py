"""An evening of ESPRI through the page, in French, played fast and carelessly."""

import re

import pytest
from browsing import PHONE, actions_of, apply, card, command, field, open_form, pause, roll, slow_double_click
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.both_editions]

PARTY = (
    "ajouter Déva --saison hiver --hiver 3 --printemps 2 --été 3 --automne 2 --genre féminin --atouts poison=2",
    "ajouter Orso --saison été --hiver 3 --printemps 2 --été 3 --automne 2 --talents médecine --harmonie 1",
)


def tick(page, name):
    card(page, name).get_by_role("heading").click()


def hit_field(page, name):
    return page.locator(f".hit form:visible [data-name={name}]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def way(page, label):
    return page.locator(".ways button").filter(has=page.get_by_text(label, exact=True))


def pick(page, *gems):
    for gem in gems:
        button(page.locator(".bag"), gem).click()


def draw(page, *gems):
    pause(page)
    pick(page, *gems)
    expect(page.locator(".question")).to_have_count(0)


def fill_form(page, action, who, **values):
    """Open an action's form, for one character or for nobody, and apply it with these values."""
    open_form(page, action)
    if who:
        for box in page.locator("dialog [data-targets] input[type=checkbox]").all():  # care starts with all the heroes
            box.set_checked(box.get_attribute("value") == who)
    for name, value in values.items():
        control = field(page, name)
        if isinstance(value, bool):
            control.set_checked(value)
        elif control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(value)
        else:
            control.fill(value)
    apply(page)


def use_the_hit_bar(page):
    """Rupture needs no card, and takes no notice of one that is ticked."""
    page.select_option("#quick-action", "rupture")
    hit_field(page, "quadrant").select_option("spring")
    slow_double_click(page, page.locator(".hit form:visible .primary"))
    expect(page.locator(".tokens li").nth(1)).to_have_text("Printemps1")
    tick(page, "Orso")
    page.select_option("#quick-action", "rupture")
    page.keyboard.type("2\n")
    expect(page.locator(".tokens li").first).to_have_text("Hiver2")
    tick(page, "Déva")
    page.select_option("#quick-action", "harmony")
    page.keyboard.type("2\n\n")
    expect(card(page, "Déva")).to_contain_text("Harmonie 2")
    tick(page, "Déva")
    hit_field(page, "type").select_option("trauma")
    page.keyboard.type("4\n")
    way(page, "Rien").click()
    pause(page)
    page.click(".question .primary")  # with no gem picked, it must not draw at random
    expect(page.locator("#alert")).to_contain_text("gemmes")
    pick(page, "Rupture", "Rupture")
    button(page, "Effacer").click()
    draw(page, "Été", "Été", "Temps", "Automne")
    expect(card(page, "Déva")).to_contain_text("Choquée")


def consult_both_players(page, phone):
    """A double click on "Harmonie 1" answers for Déva alone, and leaves Orso his own choice."""
    page.click("[data-do=tick-side][value=heroes]")
    fill_form(page, "resist", None, type="poison", intensity="5", cause="vipère", consult=True)
    pause(page)
    slow_double_click(page, way(page, "Harmonie 1").first)
    expect(page.locator(".question h2")).to_contain_text("Orso peut dépenser")
    button(page, "Réponse précédente").click()
    slow_double_click(phone, way(phone, "Harmonie 1"))
    expect(page.locator(".question h2")).to_contain_text("Orso peut dépenser")
    expect(phone.locator("#alert")).to_be_empty()
    way(page, "Harmonie 1, Rupture 1").click()
    pause(page)
    draw(page, "Été", "Temps", "Temps", "Automne", "Printemps")
    expect(card(phone, "Déva")).to_contain_text(re.compile("Meurtrie.*Vipère", re.S))
    expect(card(page, "Orso")).to_contain_text("Sain")


def treat_the_poison(page):
    page.fill("#command", "soigner dév")
    command(page, "soigner Déva poison 5 par Orso")
    expect(card(page, "Déva")).to_contain_text("Rémission")
    page.click("[data-do=undo]")
    expect(card(page, "Déva")).not_to_contain_text("Rémission")
    fill_form(page, "treat", "Déva", by="Orso", type="poison")
    expect(page.locator(".question")).to_contain_text("Atout +2 s'y ajoutera")
    roll(page, 2)
    fill_form(page, "attend", "Déva", by="Orso")
    expect(card(page, "Déva").locator("button.risk")).to_contain_text("?")
    slow_double_click(page, page.locator("[data-key=hour] button"))
    roll(page, 4)
    expect(page.locator("#clock")).to_contain_text("09:00")


def use_the_other_forms(page):
    fill_form(page, "attend", "Déva", on=False)
    fill_form(page, "expose", "Déva")
    way(page, "Rien").click()
    pause(page)
    draw(page, "Hiver", "Été", "Été", "Temps")
    expect(card(page, "Déva")).to_contain_text("Brisée")
    fill_form(page, "spell", "Déva", type="poison", intensity="1d4+3")
    button(page, "Lancer").click()
    expect(card(page, "Déva")).to_contain_text("1 séquelle à nommer")
    fill_form(page, "sequela", "Déva", flaw="Mains tremblantes")
    fill_form(page, "isolate", "Déva")
    fill_form(page, "harmony", "Déva", amount="-1")
    fill_form(page, "rupture", None, quadrant="autumn", **{"from": "winter"})
    fill_form(page, "board", None, gem="time", amount="2")


def give_a_secret_disease(page, screen):
    orso = screen.locator(".others li").filter(has_text="Orso")
    before = orso.inner_html()
    command(page, "résister Orso maladie 3 imposer échec secret")
    expect(card(page, "Orso")).to_contain_text("Choqué")
    page.click("[data-key=hour] button")
    expect(screen.locator("#clock")).to_contain_text("10:00")
    assert orso.inner_html() == before


def test_the_journal_holds_exactly_what_was_meant(table_of, visit):
    campaign, page, server = table_of("espri", *PARTY, dice="table")
    phone = visit(f"{server.address}/?key={server.seat('Déva')}", PHONE)
    screen = visit(f"{server.address}/?key={server.seat(None)}")
    use_the_hit_bar(page)
    consult_both_players(page, phone)
    treat_the_poison(page)
    use_the_other_forms(page)
    give_a_secret_disease(page, screen)
    deva = {"who": ["Déva"]}
    assert actions_of(campaign)[len(PARTY) :] == [
        {"action": "rupture", "quadrant": "spring"},
        {"action": "rupture", "quadrant": "winter", "amount": 2},
        {"action": "harmony", "amount": 2, **deva},
        {"action": "resist", "type": "trauma", "intensity": 4, "consult": True, **deva},
        {
            "action": "resist",
            "type": "poison",
            "intensity": 5,
            "cause": "vipère",
            "consult": True,
            "who": ["Déva", "Orso"],
        },
        {"action": "treat", "by": "Orso", "type": "poison", **deva},
        {"action": "attend", "by": "Orso", **deva},
        {"action": "wait", "for": "1h", "stop_if_worse": True},
        {"action": "attend", "on": False, **deva},
        {"action": "expose", **deva},
        {"action": "spell", "type": "poison", "intensity": "1d4+3", **deva},
        {"action": "sequela", "flaw": "Mains tremblantes", **deva},
        {"action": "isolate", **deva},
        {"action": "harmony", "amount": -1, **deva},
        {"action": "rupture", "quadrant": "autumn", "from": "winter"},
        {"action": "board", "gem": "time", "amount": 2},
        {"action": "resist", "type": "disease", "intensity": 3, "who": ["Orso"], "force": "failure", "secret": True},
        {"action": "wait", "for": "1h", "stop_if_worse": True},
    ]
    lines = [" ".join(line.text.split()) for line in campaign.log()]
    assert "Déva tente de résister au Trauma : Été 3 = 3 contre 4. Échec : Trauma 4 en première case." in lines
    assert [line for line in lines if "choisit de dépenser" in line] == [
        "Déva choisit de dépenser : Harmonie 1.",
        "Orso choisit de dépenser : Harmonie 1, Rupture 1.",
    ]

"""A short evening of horror in the simple game, played through the page in French, with a phone and the table's dice."""

import os

import pytest
from browsing import PHONE, accessible, apply, card, command, field, from_menu, pause, roll
from phone_player import Player
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

THING = """La chose de la citerne
FOR 90 CON 80 TAI 85 DEX 50 INT 40 POU 70
Points de vie : 16
Griffes 45 %, dégâts 1D6+1
Perte de santé mentale : 1/1D8"""


def look(page, name):
    if folder := os.environ.get("VEILLEUR_PICTURES"):
        page.screenshot(path=f"{folder}/simple-{name}.png", full_page=name.startswith("home"))


def pool(page, key, name):
    return page.locator(f"dialog [data-name={key}] [data-name='{name}']")


def add(page, name, maxima):
    page.click("nav [data-form=add]")
    field(page, "name").fill(name)
    for gauge, most in maxima.items():
        pool(page, "max", gauge).fill(str(most))
    look(page, "add")
    apply(page)
    expect(card(page, name)).to_be_visible()


def figures(server, name):
    return server.send("GET", "api/status", None)["characters"][name]["gauges"]


def test_the_home_page_offers_every_game_on_a_laptop_and_a_phone(serve, visit):
    server = serve(None, "--lang", "fr", "serve")
    for name, page in (("home", visit(server.link)), ("home-phone", visit(server.link, PHONE))):
        expect(page.locator(".games").last.locator("b")).to_have_text(["Chroniques Oubliées", "Horreur", "Jeu simple"])
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        accessible(page)
        look(page, name)


def test_an_investigator_loses_her_mind_and_her_footing(new_table, visit):
    server, gm = new_table("horror", own_dice=True)
    server.gm.base_url = gm.url
    gm.click("nav [data-form=add]")
    field(gm, "name").fill("Irma")
    gm.click("dialog .primary")
    expect(gm.locator("dialog .problem")).to_contain_text("Maximum")
    look(gm, "careless")
    gm.keyboard.press("Escape")
    add(gm, "Irma", {"PV": 11, "Santé mentale": 55, "Magie": 12, "Chance": 60})
    add(gm, "Léon", {"PV": 13, "Santé mentale": 40})
    from_menu(gm, "import")
    gm.fill("dialog textarea", THING)
    expect(gm.locator("dialog table")).to_contain_text("PV 16")
    look(gm, "import")
    apply(gm)

    card(gm, "Léon").locator("h3 label").click()
    gm.keyboard.type("1d8")
    gm.select_option(".hit form:not([hidden]) [data-name=gauge]", "Santé mentale")
    look(gm, "hit")
    gm.click(".hit form:not([hidden]) .primary")
    roll(gm, 6)
    expect(gm.locator("#journal")).to_contain_text("Léon perd 6 en Santé mentale")

    server.send("PATCH", "api/settings", {"players_act": "own"})
    irma = Player(visit, server, "Irma")
    irma.send("damage", amount=4, gauge="Magie")
    expect(gm.locator("#journal")).to_contain_text("Irma perd 4 en Magie")
    expect(irma.page.locator("#pad [data-name=gauge]")).to_have_value("")  # the next blow is not for her magic
    irma.aim("La chose de la citerne")
    irma.send("damage", amount=5)
    look(irma.page, "phone")
    accessible(irma.page)
    expect(irma.page.locator("body")).not_to_contain_text("34")
    gm.click(".proposal .primary")
    expect(card(gm, "La chose de la citerne")).to_contain_text("11")

    from_menu(gm, "options")
    names = gm.locator("dialog [data-name=gauges] input")
    names.nth(1).fill("Raison")
    names.nth(3).fill("")
    pool(gm, "night", "Santé mentale").fill("2")
    field(gm, "initiative_dice").fill("1d6")
    look(gm, "options")
    accessible(gm)
    apply(gm)
    assert figures(server, "Irma") == {"PV": 11, "Raison": 55, "Magie": 8}
    for page, choice in ((gm, ".hit form:not([hidden])"), (irma.page, "#pad")):
        expect(page.locator(f"{choice} [data-name=gauge] option")).to_have_text(["PV", "Raison", "Magie"])

    from_menu(gm, "options")
    pause(gm)
    gm.click("dialog [data-do=own-ailments]")
    pause(gm)
    gm.click("dialog .primary")
    for name, value in {"name": "Spores", "save_dice": "1d100", "dc": "50"}.items():
        field(gm, name).fill(value)
    field(gm, "at_most").check()
    pool(gm, "harm", "amount").fill("2d6")
    look(gm, "ailment")
    pause(gm)
    gm.click("dialog form.ailment .primary")
    expect(gm.locator("dialog form.ailment")).to_have_count(0)
    gm.keyboard.press("Escape")
    command(gm, "Spores Irma")
    roll(gm, 72)
    roll(gm, 11)
    expect(card(gm, "Irma")).to_contain_text("hors de combat", ignore_case=True)
    look(gm, "down")
    command(gm, "initiative --dice auto")
    expect(gm.locator(".fight")).to_be_visible()
    look(gm, "fight")
    command(gm, "fin-du-combat")

    card(gm, "Léon").locator("[data-form=edit]").click()
    pool(gm, "gauges", "PV").fill("-3")
    look(gm, "edit")
    apply(gm)
    gm.click("[data-panel=camp]")
    pause(gm)
    look(gm, "camp")
    apply(gm)
    expect(card(gm, "Irma")).to_contain_text("debout", ignore_case=True)
    assert figures(server, "Irma") == {"PV": 1, "Raison": 55, "Magie": 12}
    assert figures(server, "Léon") == {"PV": 11, "Raison": 36}
    accessible(gm)

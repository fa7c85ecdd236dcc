"""Three days of Rêve de Dragon in French, through the page alone: a march, a night attack, and the recovery."""

import re

import pytest
from browsing import PHONE, accessible, apply, card, field, from_menu, open_form, pause, roll
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TRAVELLERS = """nom;genre;volonté;vigilance;taille;constitution;protection;heure de naissance
Héléna;f;12;0;12;12;2;lyre
Béol;m;11;0;10;11;0;roseau
Ysolde;f;13;2;9;10;1;faucon
"""


def click(page, target):
    pause(page)
    (page.locator(target) if isinstance(target, str) else target).click()


def fill_form(page, **values):
    for name, value in values.items():
        field(page, name).fill(str(value))


def rolls(page, *faces):
    for face in faces:
        roll(page, face)


def jump(page, name):
    click(page, f".jump[data-key={name}] button")


def strike(page, who, bonus):
    card(page, who).get_by_role("checkbox").check()
    page.keyboard.type(str(bonus))
    page.keyboard.press("Enter")


def use_offer(page, who, action, **values):
    card(page, who).get_by_role("checkbox").check()
    click(page, f"#offers [data-form={action}]")
    fill_form(page, **values)
    apply(page)


def next_turn(page, turn):
    pause(page)
    page.locator("main").focus()
    page.keyboard.press("t")
    if turn:
        expect(page.locator(".turn b")).to_contain_text(turn)


def expect_shown(page, who, *texts):
    for text in texts:
        expect(card(page, who)).to_contain_text(text)


def expect_wounds(page, who, light, serious):
    for dots, filled in zip(card(page, who).locator(".pip-groups .dots").all(), (light, serious, 0), strict=True):
        expect(dots.locator(".on")).to_have_count(filled)


def march_and_make_camp(page):
    from_menu(page, "import")
    page.fill("dialog textarea", TRAVELLERS)
    click(page, "dialog .dialog-foot .primary")
    expect_shown(page, "Héléna", "12/12", "24/24")
    strike(page, "Héléna", 12)  # out of a fight, the hit bar ticks fatigue
    expect_shown(page, "Héléna", "12/48")
    jump(page, "dusk")
    expect(page.locator("#clock b")).to_have_text("Lyre")
    open_form(page, "night")
    for cell in ("Héléna, Lyre", "Béol, Serpent", "Ysolde, Poisson Acrobate"):
        page.get_by_label(cell).check()
    field(page, "advance").uncheck()
    apply(page)
    open_form(page, "wait")
    fill_form(page, **{"for": "110min"})
    apply(page)


def be_ambushed(page, phone):
    open_form(page, "add")
    expect(field(page, "constitution")).to_be_hidden()
    click(page, "dialog summary:text-is('Caractéristiques')")
    fill_form(page, name="Chafouin", will=8, vigilance=3, endurance=14, max_life=6, constitution=8)
    field(page, "foe").check()
    apply(page)
    click(page, "[data-do=fight]")
    expect(page.get_by_label(re.compile(r"Vérifier d'abord la garde.*Héléna"))).to_be_checked()
    for who, initiative in (("Chafouin", 9), ("Béol", 7), ("Ysolde", 5), ("Héléna", 3)):
        page.locator("dialog li", has_text=who).locator("[type=number]").fill(str(initiative))
    click(page, "dialog [data-do=ask-initiative]")
    roll(phone, 100)  # the program rolls her luck in secret, but no doze comes later than the hundredth minute
    expect(page.locator(".turn b")).to_contain_text("Chafouin")
    expect_shown(page, "Héléna", "Assoupie à son poste")


def fight(page, phone):
    expect(page.locator("#quick-action")).to_have_value("damage")
    strike(page, "Héléna", 3)
    rolls(phone, 15, 7, 18)
    expect_shown(page, "Héléna", "10/12", "17/24", "Saigne", "Sonnée")
    expect_wounds(page, "Héléna", light=0, serious=1)
    next_turn(page, "Béol")
    strike(page, "Béol", 1)
    rolls(page, 11, 1)
    expect_wounds(page, "Béol", light=1, serious=0)
    accessible(page)  # look fight
    strike(page, "Chafouin", 6)
    roll(page, 19)
    expect_shown(page, "Chafouin", "Mort")
    click(page, page.get_by_role("button", name="Fin du combat"))
    apply(page)
    expect(page.locator("#party")).not_to_contain_text("Chafouin")
    expect(page.locator("#quick-action")).to_have_value("tire")


def give_first_aid(page, phone):
    use_offer(page, "Héléna", "first_aid", dexterity=12, surgery=4)
    expect_shown(page, "Héléna", "Premiers soins 0/4")
    click(page, card(page, "Héléna").locator("[data-panel=odds]"))
    page.fill("dialog [name=for]", "10min")
    click(page, "dialog .primary")
    expect(page.locator("dialog .headline")).to_contain_text("risque de mort")
    expect(page.locator("dialog figure")).to_contain_text("d'ici 10 min")
    expect(page.locator("dialog figure")).to_contain_text("Chances exactes")  # look odds
    page.keyboard.press("Escape")

    jump(page, "hour")  # the clock stops after one round, since she has bled
    roll(phone, 10)
    expect_shown(page, "Héléna", "Premiers soins 3/4", "16/24", "8 cases bloquées")
    accessible(page)  # look cards
    accessible(phone)  # look phone
    jump(page, "round")
    roll(phone, 50)
    expect(card(page, "Héléna")).not_to_contain_text("Saigne")


def recover(page, phone):
    use_offer(page, "Héléna", "tend", bonus=2)
    use_offer(page, "Béol", "tend", bonus=3)
    jump(page, "dawn")
    expect(page.locator("#clock")).to_contain_text("Jour 2")
    expect_shown(page, "Héléna", "16/24", "8/48", "dans 3 aubes")  # sleep leaves the boxes of her missing Endurance
    expect_shown(page, "Béol", "22/22")
    jump(page, "day")
    roll(page, 70)  # 11 at +3 is 71 %
    expect_wounds(page, "Béol", light=0, serious=0)

    card(page, "Héléna").get_by_role("checkbox").check()
    page.select_option("#quick-action", "heal")
    page.select_option(".hit form:not([hidden]) [data-name=wound]", "serious")
    click(page, ".hit form:not([hidden]) .primary")
    expect_wounds(page, "Héléna", light=0, serious=0)
    jump(page, "day")
    roll(phone, 5)
    expect_shown(page, "Héléna", "12/12")
    open_form(page, "sleep")
    for who in ("Béol", "Ysolde"):
        page.set_checked(f"dialog [value={who}]", False)
    fill_form(page, **{"for": "2h"})
    apply(page)
    expect(phone.locator(".card")).to_contain_text("24/24")
    expect_shown(page, "Héléna", "0/48")
    expect(page.locator("#clock")).to_contain_text("Jour 4")


def test_a_night_attack_and_the_recovery(new_table, visit):
    server, page = new_table("reve", own_dice=True)
    march_and_make_camp(page)
    campaign = f"/c/{page.url.rstrip('/').rpartition('/')[2]}"
    links = server.gm.post(f"{campaign}/api/links", json={"who": "Héléna"}).json()["links"]
    phone = visit(next(each["link"] for each in links if each["who"] == "Héléna"), PHONE)
    be_ambushed(page, phone)
    fight(page, phone)
    give_first_aid(page, phone)
    recover(page, phone)

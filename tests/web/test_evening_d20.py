"""A short evening of plain d20, played through the page in French with the table's own dice."""

import os

import pytest
from browsing import accessible, apply, card, command, field, from_menu, open_form, roll
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

PARTY = (
    "ajouter Maëlle --niveau 3 --pv-max 25 --con 14 --genre féminin",
    "ajouter Jozan --niveau 3 --pv-max 20 --sag 16",
    "ajouter Orque --adversaire --pv 5",
    {"action": "start_fight", "initiative": {"Orque": 15, "Maëlle": 10, "Jozan": 5}},
)


def look(page, name):
    if folder := os.environ.get("VEILLEUR_PICTURES"):
        page.screenshot(path=f"{folder}/d20-{name}.png")


def tick(page, name):
    card(page, name).locator("h3 label").click()


def hit(page, name, amount, *, nonlethal=False):
    tick(page, name)
    page.keyboard.type(amount)
    if nonlethal:
        page.check(".hit [data-name=nonlethal]")
    page.keyboard.press("Enter")
    expect(page.locator("#last .what")).to_contain_text(f"{name} · {amount}")


@pytest.mark.both_editions
def test_a_hero_falls_and_pulls_through(table_of):
    campaign, page, _ = table_of("d20", *PARTY, dice="table")
    hit(page, "Orque", "5", nonlethal=True)
    expect(card(page, "Orque")).to_contain_text("chancelant", ignore_case=True)
    hit(page, "Maëlle", "25")
    expect(card(page, "Maëlle")).to_contain_text("hors de combat", ignore_case=True)

    tick(page, "Maëlle")
    look(page, "disabled")
    page.click("#offers [data-form=strain]")
    apply(page)
    expect(card(page, "Maëlle")).to_contain_text("mourante", ignore_case=True)
    command(page, "tour suivant")
    expect(page.locator(".question")).to_contain_text("tente de se stabiliser")
    look(page, "dying")
    roll(page, 7)
    command(page, "fin-du-combat")
    expect(card(page, "Maëlle")).to_contain_text("Sans soins")
    accessible(page)

    card(page, "Maëlle").locator("[data-panel=odds]").click()
    care = page.locator('.remedy[data-label="Soins prolongés par Jozan"]')
    expect(care).to_be_visible()
    look(page, "remedies")
    care.get_by_role("button", name="Jouer").click()
    roll(page, 15)
    expect(card(page, "Maëlle")).not_to_contain_text("Sans soins")

    command(page, "soigner Maëlle 2")
    expect(card(page, "Maëlle")).to_contain_text("debout", ignore_case=True)
    open_form(page, "rest")
    field(page, "for").fill("1j")
    field(page, "bed_rest").check()
    look(page, "bed")
    apply(page)
    expect(page.locator("#journal")).to_contain_text("Le repos rend 12 PV à Maëlle")

    from_menu(page, "options")
    field(page, "edition").select_option(label="PF1")
    look(page, "options")
    apply(page)
    assert campaign.options() == {"edition": "pathfinder", "foes_die_at_zero": True, "massive_damage": None}

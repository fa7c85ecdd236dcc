"""In each game, a GM in a hurry goes from a fight to a week on the road, and no hero dies of the tool."""

import os

import pytest
from browsing import apply, card, command, field, pause, slow_double_click
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

DAY = 86_400
SHEETS = {
    "anderia": "niveau 3 pv 24 con 2",
    "espri": "saison temps hiver 3 printemps 3 été 3 automne 3 talents médecine",
    "reve": "volonté 12 vigilance 2 endurance 24 vie-max 12 constitution 12",
    "d20": "niveau 2 pv-max 10 con 12 vigueur 3",
    "fifth": "niveau 2 pv-max 10",
    "simple": "pv 10",
    "vitality": "niveau 2 vitalité 10 con 12 vigueur 3",
}
FALLS = {
    "anderia": "dégâts Ada 24 --imposer dying",
    "espri": "modifier Ada --afflictions poison:5,poison:5,poison:5",
    "reve": "dégâts Ada --total 21",
    "d20": "dégâts Ada 19",
    "fifth": "modifier Ada --pv 0 --échecs 1",
    "simple": "dégâts Ada 19",
    "vitality": "dégâts Ada 22 --imposer réussite",
}
RESCUES = {
    "anderia": ["stabiliser Ada", "soigner Ada 20"],
    "espri": ["sort Ada poison 9"] * 3,
    "reve": ["premiers soins Ada", "guérir Ada --blessure critique --vie 9"],
    "d20": ["soigner Ada 19"],
    "fifth": ["soigner Ada 19"],
    "simple": ["soigner Ada 19"],
    "vitality": ["soigner Ada 15"],
}


def look(page, name):
    if folder := os.environ.get("VEILLEUR_PICTURES"):
        page.screenshot(path=f"{folder}/{name}.png")


def travel(page, days):
    page.click("[data-form=travel]")
    field(page, "days").fill(days)
    slow_double_click(page, page.locator("dialog .primary"))
    expect(page.locator("dialog")).to_be_hidden()


def states(campaign):
    return {name: status["state"] for name, status in campaign.status()["characters"].items()}


def test_from_a_fight_to_a_week_on_the_road(table_of, game):
    campaign, page, _ = table_of(game, dice="program")
    for name in ("Ada", "Bo", "Loup --adversaire"):
        command(page, f"ajouter {name} {SHEETS[game]}")
    for line in ("compter rations de voyage 2", "initiative", "tour suivant", FALLS[game], "retirer Loup"):
        command(page, line)
    assert states(campaign)["Ada"] not in ("up", "fit", "awake", "healthy", "dead")

    command(page, "voyager 7j")  # the fight was not ended, and nobody has seen to Ada
    if game != "simple":  # where nobody dies unless the GM says so
        expect(page.locator("#warning")).to_contain_text("Ada risque de mourir")
    look(page, f"{game}-peril")
    assert states(campaign)["Ada"] != "dead" and campaign.status()["world"]["round"] is None
    for line in RESCUES[game]:
        command(page, line)

    hungry = "Sans manger" if game in ("anderia", "fifth") else "Faim"
    travel(page, "3")
    assert campaign.status()["world"]["counters"] == {"rations de voyage": 0}
    expect(card(page, "Bo")).to_contain_text(hungry, ignore_case=True)
    look(page, f"{game}-hunger")
    command(page, "compter rations de voyage +40")
    assert campaign.status()["world"]["counters"] == {"rations de voyage": 38}
    expect(card(page, "Bo")).not_to_contain_text(hungry, ignore_case=True)

    began = campaign.status()["elapsed"]
    slow_double_click(page, page.get_by_role("button", name="Camper"))
    pause(page)
    apply(page)
    pause(page)
    travel(page, "7")
    look(page, f"{game}-week")
    assert campaign.status()["elapsed"] - began >= 7 * DAY and "dead" not in states(campaign).values()
    assert campaign.status()["world"]["counters"]["rations de voyage"] in (22, 24)

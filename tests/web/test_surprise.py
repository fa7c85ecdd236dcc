"""The panel of initiative asks who is surprised, in a game that has surprise."""

import pytest
from browsing import accessible
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

PARTY = ("ajouter Lyra pv-max 24 genre féminin", "ajouter Goule pv-max 22 nombre 2")


def test_whoever_is_ticked_loses_a_turn(table_of):
    campaign, page, _ = table_of("fifth", {"action": "options", "edition": 2014}, *PARTY)
    page.get_by_role("button", name="Initiative").click()
    page.get_by_label("Initiative de Lyra").fill("30")
    page.get_by_label("Surprise pour Lyra").check()
    accessible(page)
    page.locator("dialog button.primary").click()
    expect(page.locator("#last")).to_contain_text("Initiative")
    world = campaign.status()["world"]
    assert (world["order"][0], world["turn"], world["round"]) == ("Lyra", "Goule 1", 1)
    expect(page.locator(".timeline")).not_to_contain_text("Tout est calme")


def test_another_game_does_not_ask(table_of):
    _, page, _ = table_of("d20", *PARTY)
    page.get_by_role("button", name="Initiative").click()
    expect(page.get_by_label("Initiative de Lyra")).to_be_visible()
    expect(page.get_by_label("Surprise pour Lyra")).to_have_count(0)

"""An evening of Rêve de Dragon through the page, played fast and carelessly."""

import re

import pytest
from browsing import PHONE, actions_of, apply, card, command, field, open_form, roll, slow_double_click
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.both_editions]

HELENA = "ajouter Héléna volonté 15 vigilance -4 endurance 24 fatigue 30 genre f"
BEOL = "ajouter Béol volonté 11 vigilance 0 endurance 24"


def steps_since_the_party_joined(campaign):
    return [step for step in actions_of(campaign) if step["action"] != "add"]


def expect_hour(page, hour):
    expect(page.locator("#clock b")).to_have_text(hour)


def play_form(page, action, who):
    card(page, who).get_by_role("checkbox").check()
    open_form(page, action)
    apply(page)


def test_a_night_in_the_open_leaves_in_the_journal_just_what_was_meant(table_of, visit):
    campaign, page, server = table_of("reve", HELENA, BEOL, dice="table", start="dragon")
    phone = visit(f"{server.address}/?key={server.seat('Héléna')}", PHONE)
    screen = visit(f"{server.address}/?key={server.seat(None)}")

    # The day's march is ticked in the hit bar, with a number and then with real dice.
    card(page, "Béol").locator("svg").first.dblclick()
    page.keyboard.type("3")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(card(page, "Béol")).to_contain_text("3/48")
    card(page, "Béol").get_by_role("checkbox").check()
    page.keyboard.type("2d6")
    page.keyboard.press("Enter")
    roll(page, "3+4")
    expect(card(page, "Béol")).to_contain_text("10/48")
    page.fill("#command", "fatiguer hél")  # it is never finished
    open_form(page, "tire")
    page.set_checked("dialog [value=Héléna]", False)
    page.check("dialog [value=Béol]")
    field(page, "boxes").fill("9")
    apply(page)
    expect(card(page, "Béol")).to_contain_text("19/48")
    page.click("[data-do=undo]")
    expect(card(page, "Béol")).to_contain_text("10/48")

    card(page, "Béol").locator("[data-form=edit]").click()
    field(page, "full_segments").fill("2")
    apply(page)
    expect(card(page, "Béol")).to_contain_text("8/48")

    # Héléna dozes off over the afternoon's watch. She rolls on her phone, and the GM rolls the stars.
    play_form(page, "sleep", "Béol")
    play_form(page, "watch", "Héléna")
    roll(phone, 99)
    expect(screen.locator("#others")).to_contain_text(re.compile(r"Héléna\s*Endormie"))
    expect(page.locator("#recap .mishap")).to_have_count(1)
    play_form(page, "time_doze", "Héléna")
    roll(page, 7)
    expect(phone.locator(".question")).to_have_count(0)
    roll(page, 50)
    expect(phone.locator("#journal")).to_contain_text("40 minutes")
    assert "astral" not in phone.content() + screen.content()
    play_form(page, "wake", "Héléna")

    # The night is set on the grid before dusk, and is cut short by an alarm.
    open_form(page, "night")
    field(page, "first_hour").select_option("lyre")
    for cell in ("Béol, Lyre", "Héléna, Serpent", "Béol, Poisson Acrobate"):
        page.get_by_label(cell).check()
    field(page, "advance").uncheck()
    expect(page.locator("dialog .reading")).to_contain_text("Nuit")
    slow_double_click(page, page.locator("dialog .primary"))
    slow_double_click(page, page.get_by_role("button", name="Jusqu'au soir"))
    expect_hour(page, "Lyre")
    card(page, "Héléna").locator("button.risk").click()
    expect(page.locator("figure")).to_be_visible()
    page.keyboard.press("Escape")
    command(page, "attendre 2 h draconiques")
    page.fill(".question [name=roll]", "10")
    slow_double_click(page, page.get_by_role("button", name="Lancer le reste"))
    expect_hour(page, "Poisson Acrobate")
    play_form(page, "end_watch", "Béol")
    expect(screen.locator("#others")).to_contain_text(re.compile(r"Béol\s*Éveillé"))

    shifts = [{"who": [name], "hours": 1} for name in ("Béol", "Héléna", "Béol")]
    assert steps_since_the_party_joined(campaign) == [
        {"action": "tire", "who": ["Béol"], "boxes": 3},
        {"action": "tire", "who": ["Béol"], "boxes": "2d6"},
        {"action": "edit", "who": ["Béol"], "full_segments": 2},
        {"action": "sleep", "who": ["Béol"], "stop_if_worse": True},
        {"action": "watch", "who": ["Héléna"], "stop_if_worse": True},
        {"action": "time_doze", "who": ["Héléna"]},
        {"action": "wake", "who": ["Héléna"]},
        {"action": "night", "shifts": shifts, "first_hour": "lyre", "advance": False, "stop_if_worse": True},
        {"action": "wait", "until": "dusk", "stop_if_worse": True},
        {"action": "wait", "for": "2h", "stop_if_worse": True},
        {"action": "end_watch", "who": ["Béol"]},
    ]
    assert any("d100 (10)" in str(line) for line in campaign.log())


def test_advice_is_played_once_and_only_while_it_answers_the_form(table_of):
    campaign, page, _ = table_of("reve", HELENA, BEOL)
    play_buttons = page.locator("dialog [data-step]")

    # A new campaign opens at dawn, but the plan is for the night, and the grid shows it.
    command(page, "planifier 4")
    expect(page.locator("dialog .advice").first).to_contain_text("Lyre")
    expect(page.get_by_label("Béol, Lyre")).to_be_checked()
    expect(page.locator("dialog [data-hour]:checked")).to_have_count(4)

    field(page, "hours").fill("2")
    expect(play_buttons).to_have_count(0)
    expect(page.locator("dialog .advice")).to_have_count(0)
    expect(page.locator("dialog [data-hour]:checked")).to_have_count(0)
    page.click("dialog .primary")
    expect(page.locator(".best")).to_contain_text("Béol")

    # When the state changes under an open advice, it is worked out again.
    campaign.apply("modifier Béol --fatigue 46")
    expect(page.locator(".best")).not_to_contain_text("Béol")
    expect(page.locator(".best")).to_contain_text("Héléna")
    slow_double_click(page, page.locator(".best button"))
    expect_hour(page, "Poisson Acrobate")

    assert steps_since_the_party_joined(campaign) == [
        {"action": "edit", "who": ["Béol"], "fatigue": 46},
        {"action": "night", "shifts": [{"who": ["Héléna"], "hours": 2}], "first_hour": "lyre", "stop_if_worse": True},
    ]

"""The panels that end a fight and make camp, in a browser."""

import pytest
from browsing import accessible, actions_of, apply, field, pause
from plain_sheets import SHEETS
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def party(game):
    return [f"add {name} {SHEETS[game]}" for name in ("Ada", "Bo", "Cy")]


def test_the_end_of_a_fight_follows_the_table_and_is_one_action(table_of):
    foes = f"add Gobelin --count 3 --foe {SHEETS['anderia']}", "start_fight", "edit gob 1 --state dead"
    harms = "edit gob 2 --state dying", "afflict Ada, Bo prone", "afflict Ada bleeding"
    campaign, page, _ = table_of("anderia", *party("anderia"), *foes, *harms)
    page.click("[data-panel=end_fight]")
    expect(page.locator("dialog [name=leave]:checked")).to_have_count(2)
    accessible(page)
    page.uncheck("dialog [data-of=Bo]")
    campaign.apply("effect Cy Bénédiction 3r")
    expect(page.locator("dialog [data-of=Cy]")).to_be_checked()
    expect(page.locator("dialog [data-of=Bo]")).not_to_be_checked()
    before = campaign.status()
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_be_hidden()
    left = {name: each["conditions"] + each["effects"] for name, each in campaign.status()["characters"].items()}
    assert left == {"Ada": ["bleeding"], "Bo": ["prone"], "Cy": [], "Gobelin 3": []}
    campaign.undo()
    assert campaign.status() == before

    pause(page)
    page.click("[data-panel=end_fight]")
    page.click("dialog [data-do=all-leave]")
    page.click("dialog [data-do=end-and-treat][value=Ada]")
    expect(page.locator("dialog [data-part=remedies]")).to_be_visible()
    assert list(campaign.status()["characters"]) == ["Ada", "Bo", "Cy"]


def test_camp_finds_the_safest_roster_stops_for_an_ambush_and_goes_on(table_of):
    campaign, page, _ = table_of("reve", *party("reve"), "tire Ada 24", "count rations 9")
    page.click("#scene [data-panel=camp]")
    expect(page.locator("dialog .roster [value=Ada]:checked")).to_have_count(2)
    field(page, "watches").uncheck()
    expect(field(page, "shifts")).to_be_hidden()
    field(page, "watches").check()
    page.click("dialog [data-do=safest-roster]")
    expect(page.locator("dialog [data-roster-risks] .best")).to_be_visible(timeout=20_000)
    expect(page.locator("dialog .roster :checked")).to_have_count(6)
    accessible(page)
    field(page, "ambush").select_option(index=5)
    field(page, "ambush").press("Enter")
    expect(page.locator("#journal")).to_contain_text("Rappel : Embuscade")
    assert actions_of(campaign)[-1]["shifts"][0] != {"who": ["Ada"], "hours": 2}

    pause(page)
    page.get_by_role("button", name="Reprendre la nuit").click()
    apply(page)
    expect(page.locator("#scene [data-panel=camp]")).to_have_text("Camper")
    assert campaign.status()["world"]["counters"] == {"rations": 6}

"""However the page passes time, the clock stops before a hero can die, and says so."""

import pytest
from browsing import apply, card, command, field, open_form, pause
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

DYING = ("ajouter Ada --niveau 3 --pv-max 24", "ajouter Bo --niveau 3 --pv-max 24", "dégâts Ada 24 --force dying")


def is_alive(campaign, name):
    return campaign.status()["characters"][name]["state"] != "dead"


def travel(page):
    page.click("[data-form=travel]")
    field(page, "days").fill("3")
    apply(page)


def rest(page):
    card(page, "Bo").locator(".gauge").first.click()
    open_form(page, "rest")
    expect(field(page, "stop_if_worse")).to_be_checked()
    apply(page)


def click_on_and_on(page):
    page.locator("[data-key=round] button").evaluate("button => { for (let n = 0; n < 12; n++) button.click(); }")


@pytest.mark.parametrize(
    "pass_time",
    [travel, rest, click_on_and_on, lambda page: command(page, "attendre 1h")],
    ids=["travel", "rest", "clicks", "command"],
)
def test_time_stops_before_a_hero_dies_and_goes_on_when_asked_again(table_of, pass_time):
    campaign, page, _ = table_of("anderia", *DYING)
    pass_time(page)
    expect(page.locator("#warning")).to_contain_text("Ada risque de mourir")
    pause(page)
    assert is_alive(campaign, "Ada")
    page.click("[data-key=hour] button")
    expect(card(page, "Ada")).to_contain_text("Mort")


def test_a_form_whose_box_is_unticked_does_not_stop(table_of):
    campaign, page, _ = table_of("anderia", *DYING)
    open_form(page, "wait")
    field(page, "for").fill("1h")
    field(page, "stop_if_worse").uncheck()
    apply(page)
    assert campaign.status()["elapsed"] == 3_600


def test_a_planned_night_stops_before_a_bleeding_hero_dies(table_of):
    sheet = "--volonté 10 --vigilance 0 --vie-max 12 --endurance 24 --constitution 10"
    campaign, page, _ = table_of(
        "reve", f"ajouter Ada {sheet}", f"ajouter Bo {sheet}", "edit Ada --critical-wounds 1 --bleeding"
    )
    command(page, "plan")
    page.click("dialog .primary")
    page.click("dialog .best [data-step]")
    expect(page.locator("#warning")).to_contain_text("Ada")
    assert is_alive(campaign, "Ada")

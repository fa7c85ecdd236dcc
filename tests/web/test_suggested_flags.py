"""The hit bar ticks the flags that the game suggests, as Anderia's critical hit on the unconscious."""

from browsing import actions_of, card, command, pause
from playwright.sync_api import expect

PARTY = ("ajouter Ana --niveau 30 --pv-max 90", "ajouter Bo --niveau 30 --pv-max 90", "infliger Ana inconscient")


def tick(page, name):
    card(page, name).locator(".gauge").first.click()


def strike(page, amount):
    pause(page)
    page.fill(".hit form:visible [data-name=amount]", amount)
    page.keyboard.press("Enter")


def test_the_critical_box_follows_the_target(table_of):
    campaign, page, _ = table_of("anderia", *PARTY)
    critical = page.locator(".hit [data-name=critical]")
    tick(page, "Ana")
    expect(critical).to_be_checked()
    page.focus(".hit form:visible [data-name=amount]")
    page.keyboard.press("Escape")
    expect(critical).to_be_checked()  # the bar is emptied, but Ana is still its target
    strike(page, "3")
    expect(card(page, "Ana")).to_contain_text("84/90")

    tick(page, "Bo")
    expect(critical).not_to_be_checked()
    campaign.apply("infliger Bo inconscient")
    expect(critical).to_be_checked()
    campaign.apply("soulager Bo inconscient")
    expect(critical).not_to_be_checked()
    strike(page, "3")
    expect(card(page, "Bo")).to_contain_text("87/90")

    # A fall is no attack: the GM's own choice outlives a change of the page.
    tick(page, "Ana")
    critical.uncheck()
    campaign.apply("dégâts Bo 1")
    expect(card(page, "Bo")).to_contain_text("86/90")
    strike(page, "3")
    expect(card(page, "Ana")).to_contain_text("81/90")


def test_the_gm_must_settle_a_hit_on_the_conscious_and_the_unconscious_together(table_of):
    campaign, page, _ = table_of("anderia", *PARTY)
    critical = page.locator(".hit [data-name=critical]")
    tick(page, "Ana")
    tick(page, "Bo")
    expect(critical).to_have_js_property("indeterminate", True)
    strike(page, "3")
    expect(page.locator("#alert")).to_contain_text("ne vaut que pour Ana.")
    assert len(actions_of(campaign)) == len(PARTY)

    critical.check()
    critical.uncheck()
    strike(page, "3")
    expect(card(page, "Ana")).to_contain_text("87/90")
    expect(card(page, "Bo")).to_contain_text("87/90")
    expect(critical).to_have_js_property("indeterminate", False)


def test_a_blow_that_allows_a_save_is_no_critical(table_of):
    campaign, page, _ = table_of("fifth", "ajouter Ana --pv-max 90", "ajouter Bo --pv-max 90", "dégâts Ana 90")
    critical = page.locator(".hit [data-name=critical]")
    tick(page, "Ana")
    expect(critical).to_be_checked()
    page.select_option(".hit form:visible [data-name=save]", "dex")
    expect(critical).not_to_be_checked()
    page.select_option(".hit form:visible [data-name=save]", "")
    expect(critical).to_be_checked()

    command(page, "dégâts héros 10 feu dex 99")
    expect(card(page, "Bo")).to_contain_text("80/90")
    assert campaign.status()["characters"]["Ana"]["failures"] == 1

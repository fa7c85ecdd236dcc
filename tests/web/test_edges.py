"""Advantage, a hit of several parts and a block's condition, through the GM's page and a phone."""

import pytest
from browsing import accessible, actions_of, apply, card, command, pause, roll
from phone_player import Player
from playwright.sync_api import expect

STOAT = """Hermine
Actions
**Morsure.** +4 pour toucher (1,50 m) : 1d6+2 perforants plus 1d6 nécrotiques.
**Griffe.** +4 pour toucher (1,50 m) : 1d4+2 tranchants ; Constitution DD 10 : paralysé (jusqu'à la fin du tour de la cible).
"""
FIGHT = (
    {"action": "add", "name": "Hermine", "max_hp": 22, "foe": True, "block": STOAT},
    {"action": "add", "name": "Ada", "max_hp": 60},
    {"action": "start_fight", "initiative": {"Hermine": 20, "Ada": 5}},
)


def shown(page, selector):
    return page.locator(f".question {selector}:visible")


@pytest.mark.slow
def test_advantage_is_one_click_on_a_question_and_on_a_phones_dice(table_of, visit):
    campaign, gm, server = table_of("fifth", *FIGHT, dice="table")
    campaign.configure(players_act="own")
    ada = Player(visit, server, "Ada")
    command(gm, "save Ada dex 11 --disadvantage")
    expect(shown(gm, ".chances")).to_contain_text("réussite 25")
    gm.check(".question [name=advantage]")
    expect(shown(gm, ".chances")).to_contain_text("réussite 50")
    expect(shown(gm, "span[data-edge]")).to_contain_text("s'annulent")
    expect(gm.locator(".question [name=roll]")).to_be_focused()
    accessible(gm)
    roll(gm, 12)
    expect(gm.locator("#journal")).to_contain_text("s'annulent")
    for page in (gm, ada.page):
        expect(page.get_by_role("button", name="Lignes plus anciennes")).to_have_count(0)

    command(gm, "save Ada dex 11")
    ada.page.check(".question [name=advantage]")
    expect(shown(ada.page, "span[data-edge]")).to_contain_text("gardez le plus haut")
    pause(ada.page)
    ada.page.click(".question [data-answer='{}']")
    expect(gm.locator("#journal .passage").first).to_contain_text("avec avantage")

    ada.page.click("[data-do=open-own][value=dice]")
    ada.page.check("dialog [name=disadvantage]")
    ada.tap("d20")
    expect(gm.locator("#journal .passage").first).to_contain_text("avec désavantage")

    ada.aim("Hermine")
    ada.page.click("#pad .letters")
    expect(ada.page.locator("#pad [data-name=amount]").first).to_have_attribute("inputmode", "text")
    ada.send("damage", amount="1d8 tranchants + 2 de feu")
    expect(gm.locator(".proposal")).to_contain_text("1d8 tranchants + 2 de feu à Hermine")


@pytest.mark.slow
def test_a_foe_bites_and_paralyses_from_its_block(table_of):
    campaign, gm, _ = table_of("fifth", *FIGHT, dice="table")
    bite, claw = (gm.locator("#hand .attacks li", has_text=name) for name in ("Morsure", "Griffe"))
    gm.check("#hand [name=advantage]")
    bite.locator(".attack").click()
    roll(gm, "7 20")
    expect(bite.locator(".totals")).to_contain_text("24 (7, 20)")
    expect(gm.locator("#hand [name=advantage]")).not_to_be_checked()
    card(gm, "Ada").locator("h3 label").click()
    claw.locator(".blow").click()
    critical = gm.locator(".hit form:visible [data-name=critical]")
    expect(critical).not_to_be_checked()
    bite.locator(".blow").click()
    expect(critical).to_be_checked()
    gm.keyboard.press("Enter")
    roll(gm, 12)
    roll(gm, 7)
    assert campaign.status()["characters"]["Ada"]["hp"] == 60 - 14 - 7
    assert actions_of(campaign)[-1]["also"] == [{"amount": "1d6", "type": "necrotic"}]
    bite.locator(".blow").click()
    expect(critical).not_to_be_checked()

    card(gm, "Ada").locator("[name=target]").evaluate("box => box.checked || box.click()")
    claw.get_by_role("button", name="paralysé").click()
    apply(gm)
    roll(gm, 3)
    expect(card(gm, "Ada")).to_contain_text("aralysé")

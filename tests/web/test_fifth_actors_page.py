"""Foundry's actors go into the party and into the bestiary of 5E compatible, through the page, in French."""

import json

import pytest
from browsing import actions_of, apply, card, from_menu, pause
from fifth_actors import BELCH, FANGS, hero, monster
from playwright.sync_api import expect


def choose(page, *actors):
    from_menu(page, "import")
    expect(page.locator("dialog [type=file]")).to_be_visible()  # a file can be given to the last, closed form too
    buffer = json.dumps(actors).encode()
    page.set_input_files("dialog [type=file]", {"name": "a.json", "mimeType": "application/json", "buffer": buffer})


@pytest.mark.slow
def test_an_actor_is_imported_and_played_from_its_buttons(table_of):
    campaign, page, _ = table_of("fifth", "ajouter Bo --pv-max 90")
    choose(page, hero({"attributes.hp.value": 20}), hero(classes=[], name="Brouillon"))
    expect(page.locator("dialog .problem")).to_contain_text("ni maximum de points de vie ni classe")
    page.get_by_label("Ignorer les illisibles").check()
    expect(page.locator("dialog table")).to_contain_text("Ysolde")
    apply(page)
    expect(card(page, "Ysolde")).to_contain_text("20/25")

    silver = {"value": ["slashing"], "bypasses": ["sil"]}
    choose(page, monster({"attributes.hp.value": 3, "traits.di": silver}, [FANGS, BELCH]))
    page.get_by_label("Dans le bestiaire").check()
    expect(page.locator("dialog .result")).to_contain_text("bestiaire")
    expect(page.locator("dialog .result")).to_contain_text("sauf armes en argent")
    page.click("dialog .primary")
    expect(page.locator("dialog")).to_contain_text("331 créatures")
    page.keyboard.press("Escape")
    campaign.command("ajouter Mire Hound")
    for shown in ("39/39", "sauf armes en argent", "Belch"):
        expect(card(page, "Mire Hound")).to_contain_text(shown)

    campaign.apply({"action": "start_fight", "initiative": {"Mire Hound": 20, "Bo": 5, "Ysolde": 4}})
    expect(page.locator("#hand h2")).to_have_text("Mire Hound")
    pause(page)
    card(page, "Bo").locator("h3 label").click()
    page.locator("#hand .attacks").get_by_role("button", name="4d6").click()
    page.keyboard.press("Enter")
    expect(page.locator("#last")).to_contain_text("4d6")
    belch = {"amount": "4d6", "type": "acid", "save": "dex", "dc": 13}
    assert actions_of(campaign)[-1].items() >= {"action": "damage", "who": ["Bo"], **belch}.items()

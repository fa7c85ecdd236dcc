"""Spells by name and advice for the dying in 5E compatible, from the GM's page and from a phone."""

import pytest
from browsing import PHONE, card, pause, roll
from playwright.sync_api import expect

PARTY = (
    "ajouter Anselme --max-hp 24 --wis 16",
    "ajouter Lyra --max-hp 17 --ac 12 --dex 14 --gender feminine",
    "ajouter Ogre --max-hp 60 --foe",
)


def shot(page, name):
    page.wait_for_timeout(700)
    page.screenshot(path=f"/tmp/spells-shots/{name}.png")


def status(campaign, name):
    return campaign.status()["characters"][name]


def choose(page, who, spell):
    card(page, who).locator("[data-do=give]").click()
    page.fill("dialog [name=search]", spell[:8])
    pause(page)
    shot(page, "search")
    page.click(f'dialog [data-do=ready-effect][value="{spell}"]')


@pytest.mark.slow
def test_the_gm_casts_with_a_dc_a_caster_or_a_type(table_of):
    campaign, page, _ = table_of("fifth", *PARTY, dice="table")
    card(page, "Ogre").locator("[data-do=give]").click()
    shot(page, "give")
    page.keyboard.press("Escape")
    choose(page, "Ogre", "Immobilisation de monstre")
    page.fill("dialog .casting [data-asked=dc] input", "14")
    shot(page, "cast")
    page.click("dialog [data-do=cast][value=Lyra]")
    shot(page, "question")
    roll(page, 5)
    expect(card(page, "Ogre")).to_contain_text("paralysé")
    expect(card(page, "Lyra")).to_contain_text("Concentration")

    choose(page, "Lyra", "Protection contre l'énergie")
    shot(page, "energy")
    page.locator("dialog .casting").get_by_label("feu").check()
    page.click("dialog [data-do=cast][value=Anselme]")
    expect(page.locator("dialog")).to_be_hidden()
    campaign.apply("damage Lyra 10 --type fire --rolls 15")
    assert status(campaign, "Lyra")["hp"] == 12
    shot(page, "after")


@pytest.mark.slow
def test_a_player_casts_on_herself_and_proposes_what_takes_concentration(table_of, visit):
    campaign, gm, server = table_of("fifth", *PARTY)
    campaign.configure(players_act="own")
    phone = visit(f"{server.address}/?key={server.seat('Lyra')}", PHONE, has_touch=True)
    phone.click("[data-do=open-take]")
    shot(phone, "take")
    pause(phone)
    phone.click('[data-do=take-ready][value="Armure du mage"]')
    expect(card(gm, "Lyra")).to_contain_text("Armure du mage")
    assert status(campaign, "Lyra")["ac"] == 15

    pause(phone)
    phone.click("[data-do=open-take]")
    pause(phone)
    phone.locator('[data-do=take-ready][value="Bénédiction"]').scroll_into_view_if_needed()
    shot(phone, "take2")
    phone.click('[data-do=take-ready][value="Bénédiction"]')
    shot(phone, "take3")
    proposal = gm.locator(".proposal:not([inert])")
    expect(proposal).to_contain_text("Bénédiction")
    shot(gm, "proposal")
    pause(gm)
    proposal.locator(".primary").click()
    expect(card(gm, "Lyra")).to_contain_text("Concentration")
    shot(phone, "phone")


@pytest.mark.slow
def test_demo(serve, visit):
    server = serve(None, "--lang", "fr", "serve")
    server.gm.post("/samples")
    (s,) = [each for each in server.gm.get("/api/campaigns").json()["campaigns"] if each["ruleset"] == "fifth"]
    page = visit(server.link)
    page.goto(f"{server.address}/c/{s['id']}/")
    page.wait_for_timeout(1500)
    shot(page, "demo")
    card(page, "Isaure").locator("[data-panel=odds]").click()
    page.wait_for_timeout(1500)
    shot(page, "advice")

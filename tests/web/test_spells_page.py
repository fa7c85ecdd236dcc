"""Spells by name in 5E compatible, from the GM's page and from a phone."""

import pytest
from browsing import PHONE, card, pause, roll
from playwright.sync_api import expect

PARTY = (
    "ajouter Anselme --max-hp 24 --wis 16",
    "ajouter Lyra --max-hp 17 --ac 12 --dex 14 --gender feminine",
    "ajouter Ogre --max-hp 60 --foe",
)


def status(campaign, name):
    return campaign.status()["characters"][name]


def choose(page, who, spell):
    card(page, who).locator("[data-do=give]").click()
    page.fill("dialog [name=search]", spell[:8])
    pause(page)
    page.click(f'dialog [data-do=ready-effect][value="{spell}"]')


@pytest.mark.slow
def test_the_gm_casts_with_a_dc_a_caster_or_a_type(table_of):
    campaign, page, _ = table_of("fifth", *PARTY, dice="table")
    choose(page, "Ogre", "Immobilisation de monstre")
    page.fill("dialog .casting [data-asked=dc] input", "14")
    page.click("dialog [data-do=cast][value=Lyra]")
    roll(page, 5)
    expect(card(page, "Ogre")).to_contain_text("paralysé")
    expect(card(page, "Lyra")).to_contain_text("Concentration")

    choose(page, "Lyra", "Protection contre l'énergie")
    page.locator("dialog .casting").get_by_label("feu").check()
    page.click("dialog [data-do=cast][value=Anselme]")
    expect(page.locator("dialog")).to_be_hidden()
    campaign.apply("damage Lyra 10 --type fire --rolls 15")
    assert status(campaign, "Lyra")["hp"] == 12


@pytest.mark.slow
def test_a_player_casts_on_herself_and_proposes_what_takes_concentration(table_of, visit):
    campaign, gm, server = table_of("fifth", *PARTY)
    campaign.configure(players_act="own")
    phone = visit(f"{server.address}/?key={server.seat('Lyra')}", PHONE, has_touch=True)
    phone.click("[data-do=open-take]")
    pause(phone)
    phone.click('[data-do=take-ready][value="Armure du mage"]')
    expect(card(gm, "Lyra")).to_contain_text("Armure du mage")
    assert status(campaign, "Lyra")["ac"] == 15

    pause(phone)
    phone.click("[data-do=open-take]")
    pause(phone)
    phone.click('[data-do=take-ready][value="Bénédiction"]')
    proposal = gm.locator(".proposal:not([inert])")
    expect(proposal).to_contain_text("Bénédiction")
    pause(gm)
    proposal.locator(".primary").click()
    expect(card(gm, "Lyra")).to_contain_text("Concentration")

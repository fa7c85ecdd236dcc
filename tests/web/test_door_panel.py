"""The browser edition's Players panel, used carelessly. Phones are let in only with the tests' own services."""

import json
import re

import pytest
from browser_edition import Tab
from browsing import LAPTOP, accessible, slow_double_click
from playwright.sync_api import expect
from small_internet import BROKER, HUB, STUN, TURN, small_internet

from veilleur.browser import services

pytestmark = pytest.mark.slow


def test_the_defaults_that_the_gm_is_told_of_are_those_of_the_library(built_site):
    library = (built_site / "channel/peerjs.js").read_text("utf-8")
    assert re.findall(r'CLOUD_HOST="([\w.-]+)"', library) == [services.DEFAULT_BROKER]
    assert tuple(re.findall(r'"stuns?:([\w.-]+)', library)) == services.DEFAULT_STUN
    assert tuple(re.findall(r'"turns?:([\w.-]+)', library)) == services.DEFAULT_TURN


def test_a_careless_gm_with_two_tabs(built_site):
    with small_internet(built_site) as internet:
        tab = Tab(internet.device("home").page(LAPTOP), internet.site, "campaigns")
        table = f"c/{json.loads(tab.ask('POST', 'api/campaigns', {'title': 'Jeudi', 'ruleset': 'simple'}))['id']}/"
        tab.ask("POST", f"{table}phones/services", {"broker": BROKER, "ice": []})
        tab.show(table)
        gm = tab.frame
        door, problem, told = (gm.locator(each) for each in (".phones", "dialog .problem", "#outside-services"))
        gm.click("nav > [data-panel=players]")

        # A relay is typed, left unsaved and folded away.
        gm.click(".services summary")
        gm.uncheck("[name=no_server]")
        gm.fill("[name=stun]", f" {STUN['urls'].removeprefix('stun:')}, ")
        gm.fill("[name=turn]", TURN["urls"].removeprefix("turn:"))
        gm.click(".services summary")
        gm.click("[data-do=phones][value=in]")
        expect(problem).to_contain_text("Enregistrez d'abord")
        gm.press("[name=turn]", "Enter")
        expect(problem).to_contain_text("un identifiant et un mot de passe")
        accessible(gm)
        gm.fill("[name=username]", TURN["username"])
        gm.fill("[name=credential]", f"{TURN['credential']} ")
        gm.press("[name=credential]", "Enter")
        expect(told).to_contain_text(f"({HUB}), le serveur STUN ({HUB}) et le relais ({HUB})")
        expect(gm.locator("[name=turn]")).to_have_value(TURN["urls"])

        slow_double_click(tab.page, gm.locator("[data-do=phones][value=in]"))
        expect(door).to_have_attribute("data-state", "ready")
        accessible(gm)

        # Another tab shuts the phones out while something is being typed here.
        gm.click(".services summary")
        gm.fill("[name=username]", "à moitié")
        other = Tab(tab.page.context.new_page(), internet.site, table)
        other.frame.get_by_role("button", name="Table ouverte aux téléphones").click()
        other.frame.click("[data-do=phones][value=out]")
        expect(other.frame.locator("#presence button")).to_be_hidden()
        other.page.close()
        expect(door).to_have_attribute("data-state", "shut")
        expect(gm.locator("[name=username]")).to_have_value("à moitié")

        gm.click("[data-do=default-services]")
        expect(told).to_contain_text(services.DEFAULT_BROKER)
        expect(gm.locator("[name=turn]")).to_have_value("")
        expect(door).to_have_attribute("data-state", "shut")
        assert internet.faults == []

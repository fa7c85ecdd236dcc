"""The home page says what each game is, and makes a campaign in one click."""

import pytest
from browsing import accessible
from playwright.sync_api import expect

from veilleur.rulesets import load_ruleset, ruleset_names


@pytest.mark.slow
def test_one_click_on_a_game_makes_a_campaign_under_a_title_that_is_free(serve, visit):
    server = serve(None, "--lang", "fr", "serve")
    page = visit(server.link)
    for name in ruleset_names():
        words = load_ruleset(name).words
        expect(page.locator(f"[name=ruleset][value={name}]")).to_contain_text(words.get("about", words["credit"])[1])
    accessible(page)
    page.press("[data-send=create] [name=title]", "Enter")  # this chooses no game
    expect(page.locator("[name=ruleset]").first).to_be_focused()
    for typed, title in (("", "Ma campagne"), ("  ", "Ma campagne (2)"), ("Jeudi", "Jeudi")):
        page.goto(f"{server.address}/campaigns")
        page.fill("[data-send=create] [name=title]", typed)
        page.click("[name=ruleset][value=espri]")
        expect(page.locator("#title")).to_have_text(f"{title} ESPRI")
    assert len(server.gm.get("/api/campaigns").json()["campaigns"]) == 3

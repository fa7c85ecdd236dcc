"""The tools of a scene, by touch, by mouse and carelessly."""

import pytest
from browsing import PHONE, card, pause, slow_double_click
from playwright.sync_api import expect

TABLETS = ({"width": 1180, "height": 820}, {"width": 820, "height": 1180})
FIGHT = (
    "ajouter Ana --niveau 3 --pv-max 30 --initiative 18",
    "ajouter Bo --niveau 3 --pv-max 30 --initiative 9",
    "ajouter Gobelin --nombre 2 --niveau 1 --pv-max 20 --initiative 12",
    "ajouter Assassin --niveau 5 --pv-max 30 --initiative 15 --adversaire --secret",
    "compter ana potions 3",
    "infliger bo aveuglé",
    "initiative",
)


def world(campaign):
    return campaign.status()["world"]


@pytest.mark.slow
@pytest.mark.parametrize("size", TABLETS, ids=["landscape", "portrait"])
def test_a_fight_is_run_by_touch_alone(table_of, visit, size):
    campaign, _, server = table_of("anderia", *FIGHT)
    page = visit(server.link, size, has_touch=True, is_mobile=True)
    card(page, "Gobelin 1").locator("h3 span").first.tap()
    page.fill(".hit form:visible [data-name=amount]", "2")
    page.locator(".hit form:visible .primary").tap()
    expect(card(page, "Gobelin 1")).to_contain_text("18/20")
    card(page, "Bo").get_by_role("button", name="Aveuglé").tap()
    expect(card(page, "Bo")).not_to_contain_text("Aveuglé")
    page.locator("[data-next-turn]").tap()
    expect(page.locator(".turn")).to_contain_text("au tour d'Assassin")
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    heights = page.locator(".fight button:visible").evaluate_all("all => all.map((each) => each.offsetHeight)")
    assert min(heights) >= 32
    assert world(campaign)["turn"] == "Assassin"


def test_a_double_click_spends_one_potion_and_plays_one_turn(table_of):
    campaign, page, _ = table_of("anderia", *FIGHT)
    slow_double_click(page, card(page, "Ana").get_by_role("button", name="potions"))
    slow_double_click(page, page.locator("[data-next-turn]"))
    assert campaign.status()["characters"]["Ana"]["counters"] == {"potions": 2}
    assert world(campaign)["turn"] == "Assassin"


def test_a_row_is_moved_twice_and_the_turn_stays(table_of):
    campaign, page, _ = table_of("anderia", *FIGHT)
    card(page, "Bo").locator("h3 span").first.click()
    for position in (3, 2):
        page.click("[data-do=move][value=before]")
        expect(page.locator(".fight > li").nth(position)).to_contain_text("Bo")
        pause(page)
    assert world(campaign)["order"] == ["Ana", "Assassin", "Bo", "Gobelin 1", "Gobelin 2"]
    assert world(campaign)["turn"] == "Ana"


def test_no_player_and_no_chat_learns_of_a_hidden_foes_turn(table_of, visit):
    _, _, server = table_of("anderia", *FIGHT, "tour-suivant")
    page = visit(server.link, permissions=["clipboard-read", "clipboard-write"])
    phone = visit(f"{server.address}/?key={server.seat('Bo')}", PHONE)
    screen = visit(f"{server.address}/?key={server.seat(None)}")
    page.click("#scene [data-do=copy-text]")
    expect(page.locator("#alert")).to_contain_text("Copié")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "Ana" in copied
    for shown in (copied, phone.content(), screen.content()):
        assert "au tour d" in shown
        assert "Assassin" not in shown

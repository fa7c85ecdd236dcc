"""The GM's screen on a laptop, beside the creature in hand, and on a phone."""

import pytest
from browsing import PHONE, accessible, card, cut_names
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

SHEETS = {
    "anderia": "level=3 max_hp=24",
    "espri": "season=summer winter=2 spring=3 summer=2 autumn=1",
    "reve": "will=11 luck=10 vigilance=1 endurance=24 max_life=13 constitution=11",
    "d20": "level=3 con=14 max_hp=24",
    "fifth": "level=3 con=14 max_hp=24",
    "simple": "max_hp=24 defense=14 initiative=2",
    "vitality": "level=3 con=14 max_vitality=24",
}
CHIEF, MAELLE = "Gobelin chef de guerre 12", "Maëlle de Brocéliande"


def fight_of_ten(game):
    heroes = [f'add "{name}" {SHEETS[game]}' for name in (MAELLE, "Aldric", "Brune", "Côme")]
    foes = [f'add "{CHIEF}" foe=true block=Massue {SHEETS[game]}', f"add Gobelin count=5 foe=true {SHEETS[game]}"]
    return *heroes, *foes, "start-fight", "effect heroes Bénédiction 5r", "effect foes Lenteur 1r"


@pytest.mark.parametrize("game", SHEETS)
def test_a_fight_of_ten_fits_beside_the_creature_in_hand(table_of, game):
    _, page, _ = table_of(game, *fight_of_ten(game))
    card(page, CHIEF).get_by_role("checkbox").check()
    expect(page.locator("#hand")).to_contain_text(CHIEF)
    assert cut_names(page) == []
    assert page.eval_on_selector("#party", "e => e.scrollHeight <= e.clientHeight && e.scrollWidth <= e.clientWidth")
    for name, side in ((CHIEF, "Adversaire"), (MAELLE, "Héros")):
        expect(card(page, name).get_by_role("img", name=side)).to_be_visible()
        assert card(page, name).locator(".label").first.bounding_box()["width"] > 10


def test_a_phone_gives_most_of_its_screen_to_the_list_and_keeps_the_hit_in_reach(table_of, visit):
    campaign, laptop, server = table_of("vitality", *fight_of_ten("vitality"))
    laptop.close()
    size = {"width": 390, "height": 844}
    page = visit(server.link, size, has_touch=True, is_mobile=True)
    heights = [page.locator(part).bounding_box()["height"] for part in ("body > header", "#jumps", "#scene", ".bar")]
    assert sum(heights) <= size["height"] / 4
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    expect(page.locator("#command")).to_be_in_viewport(ratio=1)
    card(page, "Gobelin 5").locator("h3 span").tap()
    expect(page.locator("[data-next-turn]")).to_be_in_viewport(ratio=1)
    for part in ("[data-name=amount]", ".primary"):
        expect(page.locator(f".hit form:visible {part}")).to_be_in_viewport(ratio=1)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")  # where the bar covers nothing
    accessible(page)
    page.fill(".hit form:visible [data-name=amount]", "4")
    page.tap(".hit form:visible .primary")
    expect(card(page, "Gobelin 5")).to_contain_text("20/24")
    assert campaign.status()["characters"]["Gobelin 5"]["vitality"] == 20


def test_proposals_push_nothing_on_the_gms_phone(table_of, visit):
    campaign, laptop, server = table_of("vitality", *fight_of_ten("vitality"))
    laptop.close()
    campaign.configure(players_act="own")
    page = visit(server.link, PHONE, has_touch=True, is_mobile=True)
    card(page, "Gobelin 5").locator("h3 span").tap()
    before = card(page, "Gobelin 5").bounding_box()
    for amount in range(1, 5):
        campaign.as_player("Aldric").do("damage", who="Gobelin 1", amount=amount)
    expect(page.locator(".proposal")).to_have_count(4)
    assert card(page, "Gobelin 5").bounding_box() == before
    tray, bar = (page.locator(part).bounding_box() for part in ("#proposals", ".bar"))
    assert tray["y"] + tray["height"] == pytest.approx(bar["y"], abs=1)
    page.locator(".proposal .primary").first.tap()
    expect(card(page, "Gobelin 1")).to_contain_text("23/24")


def test_the_menu_is_worked_by_keyboard_and_closes_behind_itself(table_of):
    _, page, _ = table_of("anderia")
    opener, settings = page.locator("#menu summary"), page.locator("#menu [data-panel=settings]")
    opener.press("Enter")
    accessible(page)
    page.keyboard.press("Escape")
    expect(settings).to_be_hidden()
    opener.press("Space")
    settings.press("Enter")
    expect(page.locator("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    opener.click()
    page.click("main", position={"x": 5, "y": 5})
    expect(settings).to_be_hidden()

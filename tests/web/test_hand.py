"""The creature in hand, as the GM plays from it."""

import pytest
from browsing import accessible, actions_of, card, command, pause, roll
from playwright.sync_api import expect

from veilleur import Campaign

TROLL = """Troll des ponts
Attaque :\tGaffe +8/+3 melee (2d8+7 plus 1d6 froid)
Attaques spéciales souffle (3d6 acide, Réflexes DD 15 pour moitié)
<img src=x onerror=alert(1)> "'><script>alert(2)</script> +4 to hit"""
FIGHT = (
    {"action": "add", "name": "Lyra", "level": 3, "max_vitality": 60, "con": 12, "block": "Arc +5 (1d8)"},
    {"action": "add", "name": "Troll", "level": 5, "max_vitality": 40, "con": 14, "foe": True, "block": TROLL},
    {"action": "add", "name": "Rat", "count": 2, "level": 1, "max_vitality": 4, "con": 10},
    {"action": "start_fight", "initiative": {"Troll": 20, "Rat 1": 11, "Rat 2": 10, "Lyra": 5}},
)


def die(page, text):
    return page.locator("#hand .attacks").get_by_role("button", name=text)


def tick(page, name):
    card(page, name).locator("h3 label").click()


def in_hand(page, name):
    expect(page.locator("#hand h2")).to_have_text(name)


def test_the_panel_is_the_gms_and_sends_the_block_apart(serve, tmp_path):
    with Campaign.create("vitality", tmp_path / "a.veilleur") as campaign:
        for step in FIGHT:
            campaign.apply(step)
    server = serve(tmp_path / "a.veilleur")
    table = server.gm.get("/").headers["location"]
    figures = server.gm.get(f"{table}hand", params={"ticked": [1, 99]}).text
    assert "<h2>Troll</h2>" in figures and "Gaffe" not in figures
    key = figures.split('data-block="')[1].split('"')[0]
    block = server.gm.get(f"{table}hand/block", params={"key": key}).text
    assert "Gaffe" in block and "<script" not in block and "<img" not in block
    assert server.gm.get(f"{table}hand", params={"held": "x"}).status_code == 400
    seat = server.seat("Lyra")
    for path in ("hand", f"hand/block?key={key}", "hand/paste?who=Troll"):
        assert server.client().get(f"/p/{seat}/{path}").status_code == 403


@pytest.mark.slow
@pytest.mark.both_editions
def test_a_foes_turn_is_played_from_its_block_in_any_order(table_of):
    campaign, page, _ = table_of("vitality", *FIGHT, dice="table")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    in_hand(page, "Troll")
    die(page, "2d8+7").click()
    tick(page, "Lyra")
    expect(page.locator("#hand .beside")).to_contain_text("Lyra")
    in_hand(page, "Troll")
    die(page, "+3").click()
    roll(page, 20)
    expect(page.locator("#hand .attacks .totals")).to_have_text("23 (20 naturel)")
    assert "Gaffe" not in str(campaign.log(player="Lyra"))
    accessible(page)
    campaign.configure(dice="auto")
    page.keyboard.press("Enter")
    expect(page.locator("#last")).to_contain_text("2d8+7")
    assert actions_of(campaign)[-1] == {"action": "damage", "who": ["Lyra"], "amount": "2d8+7"}

    tick(page, "Troll")  # by mistake: its own breath does not reach it
    tick(page, "Lyra")
    die(page, "3d6 acide Réflexes DD 15").click()
    page.keyboard.press("Enter")
    expect(page.locator("#last")).to_contain_text("3d6")
    breath = {"amount": "3d6", "type": "acid", "save": "reflex", "dc": 15}
    assert actions_of(campaign)[-1] == {"action": "damage", "who": ["Lyra"], **breath}
    assert not [url for url in fetched if "hand/block" in url][1:]

    command(page, "tour-suivant")
    in_hand(page, "Rat 1")
    page.click("[data-do=paste-block]")
    page.fill("dialog textarea", "Morsure +2 (1d3)")
    pause(page)
    page.click("dialog .primary")
    expect(die(page, "1d3")).to_be_visible()
    command(page, "tour-suivant")
    in_hand(page, "Rat 2")
    expect(die(page, "1d3")).to_be_visible()


@pytest.mark.slow
def test_out_of_a_fight_a_block_stays_until_its_blow_is_dealt(table_of):
    campaign, page, _ = table_of("vitality", *FIGHT[:3])
    tick(page, "Rat 1")
    expect(page.locator("#hand")).to_be_hidden()
    tick(page, "Rat 1")
    tick(page, "Troll")
    die(page, "1d6 froid").click()
    tick(page, "Lyra")
    expect(page.locator("#hand .beside")).to_contain_text("Lyra")
    in_hand(page, "Troll")
    page.keyboard.press("Enter")
    expect(page.locator("#hand")).to_be_hidden()
    assert actions_of(campaign)[-1] == {"action": "damage", "who": ["Lyra"], "amount": "1d6", "type": "cold"}

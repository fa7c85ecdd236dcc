"""A player's phone, the GM's tray of their proposals, and the panel that gives them the right."""

import re

import pytest
from browsing import PHONE, accessible, actions_of, card, slow_double_click
from inside import session_of
from playwright.sync_api import expect

from veilleur import Campaign
from veilleur.model.players import PlayersAct
from veilleur.session.controls.pad import PadMaker

FIGHT = (
    "ajouter Lyra --niveau 3 --pv-max 30 --initiative 18",
    "ajouter Chat --niveau 1 --pv-max 12 --initiative 3",
    "ajouter Ogre --niveau 4 --pv-max 29 --initiative 12 --adversaire",
    "compter lyra potions 3",
    "initiative",
)
SHEETS = {
    "d20": "con=12 max_hp=30",
    "fifth": "max_hp=30",
    "simple": "max_hp=30",
    "vitality": "con=12 max_vitality=30",
    "anderia": "level=1 max_hp=30",
    "espri": "season=time winter=2 spring=2 summer=2 autumn=2",
    "reve": "will=12 vigilance=0 endurance=24 life=12 constitution=12",
}


def test_every_condition_and_button_of_the_pad_is_a_step_that_a_player_may_send(game):
    with Campaign.create(game, dice="auto", seed=1) as campaign:
        campaign.apply(f"add Ada {SHEETS[game]}"), campaign.apply(f"add Bo {SHEETS[game]}")
        campaign.configure(players_act="propose")
        session = session_of(campaign).for_player("Ada")
        maker = PadMaker(session, session.view())
        steps = [each.step for each in maker.taking([]).conditions]
        for row in maker.pad().rows:
            values = {field.name: field.choices[0][0] if field.choices else 1 for field in row.fields}
            steps += [{"action": move.action, **values} for move in row.moves]
        assert maker.pad().rows
        for step in steps:
            proposal = session.apply({**step, "who": ["Bo"]}).proposal
            session.decline(proposal)
        for unit, _ in maker.taking([]).units:
            assert session.apply({"action": "effect", "name": "Rage", "for": f"2 {unit}"}).kind == "proposed"


def test_the_controls_follow_the_setting(serve, maelle):
    maelle.do("count", "Maëlle", name="potions", to=2)
    server = serve(maelle.path)
    phone, screen = (server.client(server.seat(who)) for who in ("Maëlle", None))
    table = server.gm.get("/").headers["location"]
    sent = {}
    for choice in PlayersAct:
        maelle.configure(players_act=choice.value)
        page = phone.get(table).text
        statuses = {phone.get(f"{table}panel/{name}").status_code for name in ("take", "dice", "own_initiative")}
        sent[choice.value] = "data-step" in page, 'data-send="pad"' in page, "data-played>" in page, statuses
        assert screen.get(f"{table}panel/take").status_code == 403 and "data-step" not in screen.get(table).text
    assert sent == {
        "no": (False, False, False, {403}),
        "propose": (True, True, False, {200}),
        "own": (True, True, True, {200}),
    }


def test_the_players_panel_suggests_own_only_to_a_gm_who_has_neither_chosen_nor_given_a_link(serve, maelle):
    server = serve(maelle.path)
    table = server.gm.get("/").headers["location"]

    def shown():
        panel = server.gm.get(f"{table}panel/players").text
        return re.search(r'name="players_act" value="(\w+)" checked', panel)[1], "data-unsaved" in panel

    server.seat(None)
    assert shown() == ("own", True)
    server.seat("Maëlle")
    assert shown() == ("no", False) and server.gm.get("/api/settings").json()["players_act"] == "no"
    server.gm.post("/api/links", json={"who": "Maëlle", "revoke": True})
    server.gm.patch("/api/settings", json={"players_act": "no"})
    assert shown() == ("no", False)


@pytest.mark.slow
def test_a_player_keeps_two_sheets_with_one_thumb(table_of, visit):
    campaign, gm, server = table_of("anderia", *FIGHT)
    gm.click("[data-panel=players]")
    gm.click("[data-do=link][value=Lyra]")
    gm.select_option(".seats select", "Chat")
    gm.get_by_role("button", name="Confier").click()
    expect(gm.locator(".seats h3").first).to_have_text("Lyra, Chat")
    phone = visit(server.address + gm.get_attribute(".seats a", "href"), PHONE)
    amount, before = phone.locator("#pad [data-name=amount]"), len(actions_of(campaign))

    amount.fill("9")
    campaign.apply("dégâts lyra 1")
    expect(card(phone, "Lyra")).to_contain_text("29/30")
    slow_double_click(phone, phone.get_by_role("button", name="Dégâts", exact=True))
    expect(card(phone, "Lyra")).to_contain_text("20/30")
    phone.get_by_role("button", name="potions : un de moins").click()
    phone.get_by_role("button", name="État ou effet").click()
    phone.fill("[name=length]", "2")
    phone.get_by_role("button", name="Aveuglé").click()
    expect(card(phone, "Lyra")).to_contain_text("2 tours")
    accessible(phone)
    phone.get_by_role("button", name="retirer Aveuglé").click()
    phone.get_by_role("button", name="Dés", exact=True).click()
    phone.fill("[name=bonus]", "5")
    phone.get_by_role("button", name="d20").click()
    expect(phone.locator("#receipt")).to_contain_text("d20")

    phone.get_by_role("radio", name="Chat").check()
    amount.fill("2")
    lost = []

    def lose_first_reply(route):
        if lost:
            return route.continue_()
        lost.append(route.fetch())
        return route.abort()

    phone.route("**/api/actions", lose_first_reply)
    phone.get_by_role("button", name="Dégâts", exact=True).click()
    expect(amount).to_have_value("")
    expect(card(phone, "Chat")).to_contain_text("10/12")
    phone.get_by_role("button", name="Fin de mon tour").click()
    expect(phone.locator("#own-turn")).to_be_empty()
    played = [step["action"] for step in actions_of(campaign)[before + 1 :]]
    assert played == ["damage", "count", "afflict", "relieve", "roll", "damage", "next_turn"]
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    phone.select_option("[name=aim]", "Ogre")
    amount.fill("7")
    campaign.apply("cacher ogre")
    expect(phone.locator("[name=aim]")).to_have_value("")
    phone.get_by_role("button", name="Proposer : Dégâts").click()
    expect(phone.locator("#alert")).to_contain_text("Choisissez")
    expect(amount).to_have_value("7")


@pytest.mark.slow
def test_the_gm_settles_proposals_without_losing_their_place(table_of, visit):
    campaign, gm, server = table_of("anderia", *FIGHT)
    campaign.configure(players_act="own")
    key = server.seat("Lyra")
    phone, bot = visit(f"{server.address}/?key={key}", PHONE), server.client(key)
    rows = gm.locator(".proposal:not([inert])")

    def propose(amount):
        reply = bot.post("/api/actions", json={"action": "damage", "who": ["Ogre"], "amount": amount})
        return reply.json()["outcome"]["proposal"]

    card(gm, "Chat").locator("[name=target]").check()
    gm.fill("#command", "note à sui")
    withdrawn = propose(1)
    phone.select_option("[name=aim]", "Ogre")
    phone.fill("#pad [data-name=amount]", "9")
    phone.get_by_role("button", name="Proposer : Dégâts").click()
    expect(rows.nth(1)).to_contain_text("Lyra : 9 dégâts à Ogre")
    play = rows.filter(has_text="9 dégâts").get_by_role("button", name="Jouer")
    play.hover()
    place = play.bounding_box()
    bot.delete(f"/api/proposals/{withdrawn}")
    second, *_ = [propose(amount) for amount in (6, 2, 3, 4)]
    expect(rows).to_have_count(5)
    assert play.bounding_box() == place
    play.click()
    expect(card(gm, "Ogre")).to_contain_text("20/29")
    expect(phone.locator("#proposals .played")).to_contain_text("9 dégâts à Ogre")

    gm.mouse.move(0, 0)
    expect(gm.locator(".proposal")).to_have_count(4)
    rows.nth(1).locator("input").focus()
    bot.delete(f"/api/proposals/{second}")
    expect(rows).to_have_count(3)
    gm.keyboard.type("5\nvre")
    expect(card(gm, "Ogre")).to_contain_text("15/29")
    expect(gm.locator("#command")).to_have_value("note à suivre")
    rows.first.get_by_role("button", name="Modifier").click()
    gm.check("dialog [data-name=critical]")
    gm.click("dialog .primary")
    expect(phone.locator("#proposals .altered")).to_have_count(2)
    assert (
        actions_of(campaign)[-1].items() >= {"action": "damage", "who": ["Ogre"], "amount": 3, "critical": True}.items()
    )
    expect(card(gm, "Chat").locator("[name=target]")).to_be_checked()

    campaign.do("damage", "Chat", amount="1d4", dice="table")
    expect(rows.get_by_role("button", name="Jouer")).to_be_disabled()
    campaign.cancel(), campaign.apply("retirer ogre")
    expect(rows.locator(".why")).to_contain_text("Ogre")
    accessible(gm)
    rows.get_by_role("button", name="Écarter").click()
    expect(phone.locator("#proposals .declined")).to_contain_text("4 dégâts")

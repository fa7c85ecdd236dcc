"""A whole evening in French, through the page alone, with three phones. Each gesture of the GM's is counted."""

import pytest
from browsing import PHONE, accessible, card, field, roll
from counted_gm import Gm
from phone_player import Player
from playwright.sync_api import expect

MOST_GESTURES = 80
HEROES = """nom;niveau;pv max;con;dex;genre
Brune;3;30;3;3;f
Côme;3;16;1;1;m
Iseult;3;22;1;2;f
Tobin;3;18;0;0;m
Ysandre;3;20;1;0;f
"""
CREATURES = """nom;niveau;pv max;dé de vie;défense;initiative
Gobelin;1;5;d8;13;13
Loup;1;9;d8;14;15
Ogre;4;40;d10;17;8
Brigand;1;9;d8;13;11
"""


def prepare(gm, encounter, **creatures):
    gm.fill("dialog [name=encounter]", encounter)
    for name, count in creatures.items():
        gm.fill("dialog [name=count]", str(count))
        gm.click(f"dialog [data-do=put-in][value={name}]")
        expect(gm.page.locator("dialog .listed:has([data-do=start-encounter])")).to_contain_text(f"{count} × {name}")


def set_up(gm):
    page = gm.page
    gm.click("#menu summary")
    gm.click("nav [data-panel=import]")
    gm.fill("dialog textarea", HEROES)
    gm.confirm()
    gm.click("#menu summary")
    gm.click("nav [data-form=options]")
    gm.click(field(page, "foes_die_at_zero"))
    gm.confirm()
    gm.click(card(page, "Brune").locator("[data-do=give]"))
    gm.fill("dialog [name=search]", "potions")
    gm.click("dialog [data-do=new-named][value=count]")
    gm.fill(field(page, "to"), "2")
    gm.confirm()
    gm.click(".bar [data-panel=actions]")
    gm.fill("dialog [name=search]", "compt")
    gm.click("dialog [data-form=count]")
    gm.fill(field(page, "name"), "rations")
    gm.fill(field(page, "to"), "32")
    gm.confirm()


@pytest.mark.slow
@pytest.mark.both_editions
def test_a_trek_an_ambush_and_a_level(new_table, visit):
    server, page = new_table("anderia")
    gm = Gm(page)
    gm.part = "setting up"
    set_up(gm)
    server.send("PATCH", "api/settings", {"players_act": "own"})
    players = {who: Player(visit, server, who) for who in ("Brune", "Côme")}
    players["Iseult"] = players["Tobin"] = Player(visit, server, "Iseult", also="Tobin")
    brune, come = players["Brune"].page, players["Côme"].page

    gm.part = "two encounters"
    gm.click("nav [data-panel=bestiary]")
    gm.click("dialog [data-do=import-creatures]")
    gm.fill("dialog textarea", CREATURES)
    gm.click("dialog .dialog-foot .primary")
    prepare(gm, "Embuscade", Gobelin=7, Loup=2, Ogre=1)
    prepare(gm, "Péage", Brigand=4)
    accessible(page)
    gm.press("Escape")
    expect(page.locator("#last .what")).to_contain_text("rations")  # preparing has not touched the journal

    gm.part = "one hero offstage"
    gm.tick("Ysandre")
    gm.click("[data-do=offstage]")
    expect(brune.locator("#others")).not_to_contain_text("Ysandre")

    gm.part = "ten days on eight days' rations"
    gm.click("[data-form=travel]")
    gm.fill(field(page, "days"), "10")
    gm.confirm()
    expect(page.locator("#clock")).to_contain_text("Jour 10 22:00")
    expect(page.locator("#scene .counter")).to_contain_text("rations 0")
    expect(card(page, "Tobin")).to_contain_text("Fatigué")
    expect(page.locator("#journal .passage").first).to_contain_text("Jour de route 8 sur 10. Reste : rations 0.")
    accessible(page)

    gm.part = "the ambush"
    gm.click("#scene [data-panel=camp]")
    gm.gestures[gm.part] += 1
    field(page, "ambush").select_option(index=1)
    gm.confirm()
    gm.click("nav [data-panel=bestiary]")
    gm.click("dialog [data-do=start-encounter][value=Embuscade]")
    expect(brune.locator(".whose-turn")).to_contain_text("Round 1 : à vous")
    expect(come.locator(".whose-turn")).to_contain_text("au tour de Brune")
    expect(page.locator(".fight > li")).to_have_count(14)

    gm.part = "five rounds"
    players["Côme"].aim("Brune", "Côme", "Iseult", "Tobin")
    players["Côme"].tap("État ou effet")
    come.fill("[name=length]", "3")
    come.fill("[name=effect]", "Bénédiction")
    come.click("dialog summary")
    come.fill("dialog [data-name=tests]", "1")
    come.click("dialog .primary")
    gm.play_proposal("Bénédiction")
    expect(come.locator(".card")).to_contain_text("Bénédiction 3 tours")
    gm.on_to(1, "Loup 1", players)
    players["Brune"].tap("État ou effet")
    players["Brune"].tap("Saignement")
    expect(card(page, "Brune")).to_contain_text("Saignement")
    gm.on_to(1, "Côme", players)
    players["Côme"].aim("Gobelin 1", "Gobelin 2")
    players["Côme"].send("damage", amount=6)
    gm.play_proposal("6 dégâts")
    players["Côme"].aim("Gobelin 3")
    players["Côme"].send("damage", amount=3)
    gm.play_proposal("3 dégâts")
    expect(card(page, "Gobelin 2")).to_contain_text("Mort")
    expect(card(page, "Gobelin 3")).to_contain_text("2/5")
    gm.on_to(2, "Brune", players)
    assert page.evaluate("document.querySelector('main').scrollHeight <= document.querySelector('main').clientHeight")
    expect(page.locator(".fight > li", has=card(page, "Loup 1"))).to_contain_text("Brune : dégâts : saignement")
    accessible(page)
    accessible(brune)
    gm.on_to(3, "Brune", players)
    players["Brune"].tap("potions : un de moins")
    expect(card(page, "Brune")).to_contain_text("potions 1")
    players["Brune"].send("heal", amount="2d8")
    expect(card(page, "Brune")).not_to_contain_text("Saignement")
    gm.on_to(4, "Brune", players)
    expect(page.locator("#party")).not_to_contain_text("Bénédiction")
    gm.on_to(5, "Brune", players)
    gm.click("[data-do=tick-side][value=foes]")
    gm.hit("40")
    gm.click(page.get_by_role("button", name="Fin du combat"))
    gm.confirm()
    expect(page.locator("#party .card")).to_have_count(4)
    expect(page.locator("#party")).not_to_contain_text("Gobelin")
    expect(brune.locator(".whose-turn")).to_have_count(0)

    gm.part = "splitting the party"
    gm.tick("Brune", "Côme")
    gm.click("[data-form=group]")
    gm.fill(field(page, "name"), "Éclaireurs")
    gm.confirm()
    expect(page.locator("[data-do=tick-group]")).to_have_text("Éclaireurs")

    gm.part = "a level"
    gm.click(card(page, "Côme").locator("[data-form=level_up]"))
    gm.fill(field(page, "gain"), "5")
    gm.press("Enter")
    expect(come.locator(".card")).to_contain_text("21/21")
    print(dict(gm.gestures), gm.gestures.total())
    assert gm.gestures.total() <= MOST_GESTURES


def test_saves_are_asked_of_every_phone_at_once(table_of, visit):
    heroes = [f"ajouter {name} niveau 1 pv 9" for name in ("Ada", "Bo", "Cy", "Di", "Eli")]
    campaign, page, server = table_of("anderia", *heroes, dice="table")
    bo, eli = (visit(f"{server.address}/?key={server.seat(who)}", PHONE) for who in ("Bo", "Eli"))
    campaign.apply("tester héros dex 12")
    expect(page.locator(".awaited")).to_contain_text("On attend Ada, Bo, Cy, Di et Eli")
    bo.fill("[name=roll]", "7")
    page.locator(".question [name=roll]").nth(2).fill("19")
    roll(eli, 15)
    expect(page.locator(".awaited")).to_contain_text("Reçu : Eli : 15")
    expect(page.locator(".question [name=roll]").nth(2)).to_have_value("19")
    expect(page.locator(".question [name=roll]").nth(2)).to_be_focused()
    bo.press("[name=roll]", "Enter")
    expect(page.locator(".question")).to_have_count(3)
    page.click("[data-do=answer-all]")
    expect(page.locator(".question")).to_have_count(0)
    lines = campaign.log(5)
    assert [line.who for line in lines] == ["Ada", "Bo", "Cy", "Di", "Eli"]
    assert [line.rolled_by for line in lines] == ["program", "table", "table", "program", "table"]
    assert ["(7)" in lines[1].text, "(19)" in lines[2].text, "(15)" in lines[4].text] == [True] * 3

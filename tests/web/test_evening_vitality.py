"""An evening of vitality and wounds, played through the page in French by a GM in a hurry."""

import re

import pytest
from browsing import (
    PHONE,
    actions_of,
    apply,
    card,
    command,
    field,
    from_menu,
    open_form,
    pause,
    roll,
    slow_double_click,
)
from playwright.sync_api import expect

from veilleur.rulesets.vitality import RULES

pytestmark = [pytest.mark.slow, pytest.mark.both_editions]

PARTY = (
    "ajouter Maëlle niveau 5 vitalité-max 40 con 14 vigueur 6 genre féminin",
    "ajouter Pipeau niveau 4 vitalité-max 20 con 11 vigueur 3",
)
OGRE_BLOCK = """\
Ogre
Géant de taille G
Dés de vie : 4d8+11 (29 pv)
Jets de sauvegarde : Réf +0, Vig +6, Vol +1
Caractéristiques : For 21, Dex 8, Con 15, Int 6, Sag 10, Cha 7
"""
OGRE = {"name": "Ogre", "level": 4, "max_vitality": 29, "con": 15, "cha": 7, "size": "large", "fortitude": 6}
OGRE |= {"hit_dice": "4d8+11", "str": 21, "dex": 8, "int": 6, "wis": 10, "reflex": 0, "will": 1}
OGRE |= {"block": OGRE_BLOCK.strip()}


def step(action, who, **arguments):
    return {"action": action, "who": [who], **arguments}


def tick(page, name):
    card(page, name).locator(".gauge").first.click()


def hit(page, name, keys, action=None):
    """Click a card, pick a quick action if it is not the first, type, and press Enter."""
    tick(page, name)
    if action:
        page.focus("#quick-action")
        page.select_option("#quick-action", action)
    page.keyboard.type(keys)
    page.keyboard.press("Enter")


def fill_form(page, action, name, values):
    tick(page, name)
    open_form(page, action)
    for key, value in values.items():
        if isinstance(value, bool):
            field(page, key).set_checked(value)
        elif field(page, key).evaluate("control => control.tagName") == "SELECT":
            field(page, key).select_option(value)
        else:
            field(page, key).fill(str(value))
    apply(page)


def bring_in_the_ogres(page):
    from_menu(page, "import")
    page.fill("dialog textarea", OGRE_BLOCK)
    field(page, "hidden").select_option("yes")
    field(page, "count").fill("2")
    expect(page.locator("dialog .result")).to_contain_text("2 personnages")
    slow_double_click(page, page.locator("dialog .primary"))
    expect(page.locator(".row")).to_have_count(2)
    return [{"action": "add_all", "characters": [OGRE | {"foe": True, "hidden": True, "count": 2}]}]


def trade_blows(page):
    hit(page, "Maëlle", "2d6+1")
    roll(page, "3+4")
    expect(page.locator("#journal")).to_contain_text(re.compile(r"2d6 \(7\).*\+1 = 8"))
    tick(page, "Ogre 1")
    for key in ("4", "Tab", "2", "Enter"):
        page.keyboard.press(key)
    # The next blow is typed without waiting. It was meant for the other ogre, and is taken back.
    hit(page, "Ogre 1", "9")
    expect(card(page, "Ogre 1")).to_contain_text("12/29")
    page.keyboard.press("Control+z")
    expect(card(page, "Ogre 1")).to_contain_text("21/29")
    hit(page, "Maëlle", "50", "heal")
    expect(page.locator("#journal")).to_contain_text("La magie rend 8 points de vitalité")
    hit(page, "Ogre 2", "d8")
    slow_double_click(page, page.locator(".question [data-answer='{}']"))
    expect(card(page, "Ogre 2")).not_to_contain_text("29/29")
    return [
        step("damage", "Maëlle", amount="2d6+1"),
        step("damage", "Ogre 1", amount=4, critical=2),
        step("heal", "Maëlle", amount=50),
        step("damage", "Ogre 2", amount="d8"),
    ]


def type_commands(page):
    page.fill("#command", "dégâts mae")
    command(page, "constitution maelle +2")
    expect(card(page, "Maëlle")).to_contain_text("45/45")
    command(page, "constitution maelle -2")
    command(page, "modifier ogre 1 --vitalité +3")
    expect(card(page, "Ogre 1")).to_contain_text("24/29")
    command(page, "assommer pipeau 1d4 tours")
    roll(page, 3)
    expect(card(page, "Pipeau")).to_contain_text("Assommé 3 rounds")
    return [
        step("constitution", "Maëlle", gain=2),
        step("constitution", "Maëlle", loss=2),
        step("edit", "Ogre 1", vitality="+3"),
        step("knock_out", "Pipeau", **{"for": "(1d4)r"}),
    ]


def fall_and_be_saved(page, phone, screen):
    hit(page, "Maëlle", "54")
    roll(phone, 12)
    expect(card(page, "Maëlle").locator("button.risk")).to_contain_text(re.compile(r"50\s%"))
    expect(screen.locator("#others")).to_contain_text("Mourante")
    hit(page, "Maëlle", "4", "first_aid")
    roll(page, 2)
    fill_form(page, "first_aid", "Maëlle", {"bonus": 6})
    roll(page, 9)
    expect(card(page, "Maëlle")).to_contain_text("Stabilisée")
    # This is read without waiting: the old risk must go with the old state.
    assert "%" not in card(page, "Maëlle").inner_text()
    expect(card(phone, "Maëlle")).to_contain_text("Stabilisée")
    assert "Ogre" not in phone.content() + screen.content()
    return [
        step("damage", "Maëlle", amount=54),
        step("first_aid", "Maëlle", bonus=4),
        step("first_aid", "Maëlle", bonus=6),
    ]


def use_the_other_forms(page):
    forms = [
        ("wake", "Pipeau", {}),
        ("stun", "Ogre 2", {"rounds": 2}),
        ("knock_out", "Ogre 1", {}),
        ("damage", "Pipeau", {"amount": 3, "combat": False}),
        ("heal", "Maëlle", {"wounds": 2}),
        ("constitution", "Pipeau", {"loss": 1}),
        ("care", "Maëlle", {}),
        ("tire", "Pipeau", {}),
        ("fight", "Pipeau", {}),
        ("rest", "Pipeau", {"advance": False, "stop_if_worse": True}),
        ("end_rest", "Pipeau", {}),
        ("coup_de_grace", "Ogre 1", {"amount": 6}),
    ]
    for action, name, values in forms:
        fill_form(page, action, name, values)
    roll(page, 2)
    expect(card(page, "Ogre 1")).to_contain_text("Mort")
    return [step(action, name, **values) for action, name, values in forms]


def meet_the_standard_harms(page):
    forms = [
        ("save", {"kind": "will", "dc": 12}, [9]),
        ("afflict", {"condition": "paralyzed"}, []),
        ("relieve", {"condition": "paralyzed"}, []),
        ("bolster", {"amount": 5}, []),
        ("damage", {"amount": 14, "type": "fire", "save": "reflex", "dc": 14}, [18]),
        ("ability_damage", {"ability": "wis", "amount": 2}, []),
        ("poison", {"standard": "medium_spider_venom"}, [2, 3]),
        ("infect", {"standard": "filth_fever"}, [2, 1]),
        ("treat", {"bonus": 6}, []),
    ]
    mends = [("neutralize", {}, []), ("cure", {}, []), ("restoration", {}, []), ("level_up", {"gain": 6}, [])]
    for played, shown in ((forms, "8 (10)"), (mends, "21/26")):
        for action, values, faces in played:
            fill_form(page, action, "Pipeau", values)
            for face in faces:
                roll(page, face)
        expect(card(page, "Pipeau")).to_contain_text(shown)
    return [step(action, "Pipeau", **values) for action, values, _ in forms + mends]


def change_your_mind(page):
    hit(page, "Pipeau", "3d6")
    page.click("[data-do=drop-action]")
    expect(page.locator(".question")).to_have_count(0)
    tick(page, "Pipeau")
    open_form(page, "tire")
    page.keyboard.press("Escape")
    pause(page)


def test_an_evening_leaves_in_the_journal_exactly_what_was_meant(table_of, visit):
    campaign, page, server = table_of("vitality", *PARTY, dice="table")
    phone = visit(f"{server.address}/?key={server.seat('Maëlle')}", PHONE)
    screen = visit(f"{server.address}/?key={server.seat(None)}")

    meant = bring_in_the_ogres(page)
    meant += trade_blows(page)
    meant += type_commands(page)
    meant += fall_and_be_saved(page, phone, screen)
    meant += use_the_other_forms(page)
    meant += meet_the_standard_harms(page)
    change_your_mind(page)

    assert {action.name for action in RULES.actions} <= {each["action"] for each in meant}
    assert actions_of(campaign)[len(PARTY) :] == meant

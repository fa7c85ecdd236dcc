"""An evening of Anderia through the page, in French, played fast and carelessly."""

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

pytestmark = [pytest.mark.slow, pytest.mark.both_editions]

PARTY = (
    "ajouter Brune niveau 6 pv 50 con 2 force 2 genre féminin",
    "ajouter Aldric niveau 3 pv 24 con 2",
)
GOBLINS = [f"gobelins {number}" for number in range(1, 7)]


def tick(page, name):
    card(page, name).locator(".gauge").first.click()


def hit(page, name, keys):
    """Click a card, type an amount and press Enter."""
    tick(page, name)
    page.keyboard.type(keys)
    page.keyboard.press("Enter")


def fill_form(page, action, *names, **values):
    """Open an action's form for these characters, and fill it in."""
    for name in names:
        tick(page, name)
    open_form(page, action)
    for key, value in values.items():
        if field(page, key).evaluate("field => field.matches('select')"):
            field(page, key).select_option(value)
        else:
            field(page, key).fill(value)


def use_form(page, action, *names, **values):
    fill_form(page, action, *names, **values)
    apply(page)


def shown_fields(page):
    return [each.get_attribute("data-name") for each in page.locator("dialog [data-name]:visible").all()]


def step(action, *who, **values):
    """Return a step as the journal stores it."""
    if who:
        return {"action": action, "who": list(who), **values}
    return {"action": action, **values}


def test_a_fight_with_the_hit_bar_a_phone_and_the_shared_screen(table_of, visit):
    campaign, page, server = table_of("anderia", *PARTY, dice="table")
    command(page, "ajouter 6 gobelins niveau 1 pv 9")
    expect(page.locator(".row")).to_have_count(6)

    # The ticks go with the form, and the bar goes back to damage after a healing.
    fill_form(page, "afflict", "Brune", condition="bleeding")
    assert shown_fields(page) == ["condition", "for", "die", "secret"]
    field(page, "condition").select_option("prone")
    slow_double_click(page, page.locator("dialog .primary"))
    hit(page, "gobelins 2", "3")
    expect(card(page, "gobelins 2")).to_contain_text("6/9")
    page.select_option("#quick-action", "heal")
    hit(page, "gobelins 2", "2")
    hit(page, "gobelins 3", "d8")
    expect(page.locator(".question")).to_be_visible()
    roll(page, 4)
    expect(card(page, "gobelins 3")).to_contain_text("5/9")
    tick(page, "gobelins 4")
    page.check(".hit [data-name=temporary]")
    page.fill(".hit form:visible [data-name=amount]", "2")
    page.keyboard.press("Enter")
    tick(page, "gobelins 1")
    command(page, "dégâts 5")

    # The die that was typed before a change of mind is not sent.
    tick(page, "Aldric")
    page.select_option("#quick-action", "afflict")
    page.select_option(".hit form:visible [data-name=condition]", "bleeding")
    page.select_option(".hit form:visible [data-name=die]", "6")
    page.select_option(".hit form:visible [data-name=condition]", "stunned")
    page.fill(".hit form:visible [data-name=for]", "1d4 tours")
    page.keyboard.press("Enter")
    roll(page, 3)
    expect(card(page, "Aldric")).to_contain_text("Étourdi 3 tours")

    command(page, "infliger brune saignement d8")
    command(page, "infliger brune saignement d12 --secret")
    phone = visit(f"{server.address}/?key={server.seat('Brune')}", PHONE)
    expect(card(phone, "Brune")).to_contain_text("Saignement d8")
    expect(card(page, "Brune")).to_contain_text("Saignement d12")
    card(page, "Brune").locator("[data-form=edit]").click()
    field(page, "bleeding_die").select_option("")
    apply(page)
    expect(card(page, "Brune")).not_to_contain_text("Saignement")

    # No time button moves as the clock gains and loses its seconds.
    button = page.locator("[data-key=round] button")
    place = button.bounding_box()
    for _ in range(6):
        page.mouse.click(place["x"] + place["width"] - 4, place["y"] + 8)
        page.wait_for_timeout(350)
        assert button.bounding_box() == place
    assert campaign.status()["elapsed"] == 60

    hit(page, "Brune", "52")
    expect(phone.locator(".question")).to_be_visible()
    roll(phone, 5)
    roll(phone, 2)
    roll(phone, 4)
    expect(card(page, "Brune").locator("button.risk")).to_contain_text(re.compile(r"100\s%"))
    screen = visit(f"{server.address}/?key={server.seat(None)}")
    expect(screen.locator("#others")).to_contain_text("Mourante")
    use_form(page, "stabilize", "Brune")
    roll(phone, 13)
    expect(card(page, "Brune")).to_contain_text("1/50")
    expect(page.locator("button.risk").filter(has_text="100")).to_have_count(0)
    command(page, "edit Brune --hp +3")
    expect(card(page, "Brune")).to_contain_text("4/50")

    command(page, "dégâts gob* 30 --jets 1,1,1,1,1,1")
    command(page, "retirer gob*")
    expect(page.locator(".row")).to_have_count(0)
    assert actions_of(campaign)[len(PARTY) :] == [
        step("add", name="gobelins", level=1, max_hp=9, count=6),
        step("afflict", "Brune", condition="prone"),
        step("damage", "gobelins 2", amount=3),
        step("heal", "gobelins 2", amount=2),
        step("damage", "gobelins 3", amount="d8"),
        step("damage", "gobelins 4", amount=2, temporary=True),
        step("damage", "gobelins 1", amount=5),
        step("afflict", "Aldric", condition="stunned") | {"for": "(1d4)r"},
        step("afflict", "Brune", condition="bleeding", die="d8"),
        step("afflict", "Brune", condition="bleeding", die="d12", secret=True),
        step("edit", "Brune", bleeding_die=None),
        *[{"action": "wait", "for": "10s", "stop_if_worse": True}] * 6,
        step("damage", "Brune", amount=52),
        step("stabilize", "Brune"),
        step("edit", "Brune", hp="+3"),
        step("damage", *GOBLINS, amount=30),
        step("remove", *GOBLINS),
    ]


def test_the_days_after_with_each_form(table_of):
    before = (*PARTY, "modifier Brune pv 20 blessures-graves 2 cicatrices dex")
    campaign, page, _ = table_of("anderia", *before, dice="table")
    use_form(page, "damage", "Aldric", amount="2d6+1")
    roll(page, "3+4")
    expect(page.locator("#journal")).to_contain_text("Aldric subit 8")
    use_form(page, "heal", "Aldric", amount="10")
    expect(page.locator("#journal")).to_contain_text("Aldric regagne 8 PV")
    use_form(page, "afflict", "Aldric", condition="burning")
    slow_double_click(page, page.locator(".question [data-answer='{}']"))
    use_form(page, "extinguish", "Aldric")
    page.fill(".question [name=roll]", "20")
    page.get_by_role("button", name="Lancer le reste").click()
    expect(card(page, "Aldric")).not_to_contain_text("Brûlure")
    command(page, "infliger aldric saignement")
    fill_form(page, "relieve", "Aldric")
    expect(field(page, "condition")).to_have_value("bleeding")
    page.keyboard.press("Escape")
    fill_form(page, "first_aid", by="Brune")
    apply(page)
    roll(page, 2)
    use_form(page, "relieve", "Aldric")
    use_form(page, "test", "Aldric", stat="dex", dc="15")
    roll(page, 15)
    use_form(page, "surgery", "Brune")
    use_form(page, "remove_scar", "Brune")
    fill_form(page, "rest", "Brune", "Aldric")
    field(page, "advance").uncheck()
    apply(page)
    use_form(page, "interrupt", "Brune")
    use_form(page, "wake", "Brune", "Aldric")
    use_form(page, "infect", "Aldric", damage="1d4")
    use_form(page, "supplies", "Brune", food="no")

    from_menu(page, "options")
    page.locator("dialog .entry [type=number]").first.fill("2")
    apply(page)
    expect(page.locator("#journal")).to_contain_text("2 ou moins")

    page.fill("#command", "attendre")
    page.keyboard.type(" 5 jours --no-stop-if-worse")
    page.keyboard.press("Enter")
    roll(page, 1)
    page.click(".question [data-do=back]")
    pause(page)
    roll(page, 11)
    page.get_by_role("button", name="Lancer le reste").click()
    expect(page.locator("#clock")).to_contain_text("Jour 6")
    expect(page.locator("#journal")).to_contain_text(re.compile("Jour 2.*Jour 3.*Jour 4.*Jour 5", re.S))
    use_form(page, "cure", "Aldric")
    rows = [{"outcome": "dead", "up_to": 2}, {"outcome": "scarred", "up_to": 8}, {"outcome": "dying", "up_to": 15}]
    assert actions_of(campaign)[len(before) :] == [
        step("damage", "Aldric", amount="2d6+1"),
        step("heal", "Aldric", amount=10),
        step("afflict", "Aldric", condition="burning"),
        step("extinguish", "Aldric"),
        step("afflict", "Aldric", condition="bleeding"),
        step("first_aid", "Aldric", by="Brune"),
        step("relieve", "Aldric", condition="bleeding"),
        step("test", "Aldric", stat="dex", dc=15),
        step("surgery", "Brune"),
        step("remove_scar", "Brune"),
        step("rest", "Brune", "Aldric", kind="short", advance=False, stop_if_worse=True),
        step("interrupt", "Brune"),
        step("wake", "Brune", "Aldric"),
        step("infect", "Aldric", damage="1d4"),
        step("supplies", "Brune", food=False),
        step("options", life_and_death=[*rows, {"outcome": "conscious"}]),
        {"action": "wait", "for": "5d", "stop_if_worse": False},
        step("cure", "Aldric"),
    ]

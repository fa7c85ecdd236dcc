"""What is typed or clicked on the page plays what the GM meant, and the page says what it leaves to do."""

import re

import pytest
from browsing import PHONE, actions_of, apply, card, command, field, open_form, pause, roll
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

ADA = "ajouter Ada --con 14 --vitalité-max 40 --vigueur 6"
BO = "ajouter Bo --con 14 --vitalité-max 40 --vigueur 6"
WOLF = "ajouter Loup --con 15 --vitalité-max 13 --adversaire"
SLEEPER = ("ajouter Ana --niveau 30 --pv-max 90", "ajouter Bo --niveau 30 --pv-max 90", "infliger Ana inconscient")


def refused(page, line):
    page.fill("#command", line)
    page.press("#command", "Enter")
    expect(page.locator("#alert")).not_to_be_empty()
    return page.inner_text("#alert")


def test_a_name_typed_under_a_cards_plus_is_played_as_typed(table_of):
    campaign, page, _ = table_of("vitality", ADA, "effet Ada Rage 7r --modifie con=4", "fin-effet Ada Rage")
    for name in ("Peur", "Feu", "Rag", "secouée", "Arsenic"):
        card(page, "Ada").locator("[data-do=give]").click()
        page.fill("dialog [name=search]", name)
        apply(page)
        pause(page)
    played = [
        (step["action"], step.get("name") or step.get("condition") or step["standard"])
        for step in actions_of(campaign)[3:]
    ]
    assert played == [
        ("effect", "Peur"),
        ("effect", "Feu"),
        ("effect", "Rag"),
        ("afflict", "shaken"),
        ("poison", "arsenic"),
    ]


def test_a_typed_sign_changes_a_pool_and_a_negative_one_can_be_retouched(table_of):
    campaign, page, _ = table_of("vitality", ADA)
    for line in ("modifier Ada --blessures -3", "modifier Ada --ca +2", "modifier Ada --vigueur +2"):
        command(page, line)
    ada = campaign.status()["characters"]["Ada"]
    assert (ada["wounds"], ada["ac"], ada["fortitude"]) == (11, 12, 2)
    card(page, "Ada").locator("[data-form=edit]").click()
    page.click("dialog summary")
    field(page, "vitality").fill("")
    azerty_minus = {"type": "keyDown", "key": "-", "code": "Digit6", "text": "-"}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", azerty_minus)
    page.keyboard.type("3\n")
    expect(card(page, "Ada")).to_contain_text("37/40")

    campaign, page, _ = table_of("reve", "ajouter Ada --volonté 10 --vigilance 0 --vie-max 12 --endurance 24")
    command(page, "modifier Ada --vie =-3")
    for typed, life in (("=-4", -4), ("+1", -3)):
        card(page, "Ada").locator("[data-form=edit]").click()
        page.click("dialog summary:has-text('La santé en détail')")
        expect(field(page, "life")).to_have_value(re.compile("^=-"))
        field(page, "life").fill(typed)
        apply(page)
        pause(page)
        assert campaign.status()["characters"]["Ada"]["life"] == life


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("ajouter Ours --con 19 --vitalité-max 30", "Ours"),
        ("invoquer Loup", "Loup 2"),
        ("dupliquer Bo", "Bo 2"),
        ("onstage Loup", "Loup"),
    ],
)
def test_whoever_comes_into_a_fight_is_asked_their_initiative_at_once(table_of, line, name):
    campaign, page, server = table_of("vitality", ADA, BO, WOLF, "offstage Loup", "initiative")
    server.gm.post("/api/bestiary/keep", json={"who": ["Loup"]}).raise_for_status()
    command(page, line)
    expect(page.locator("dialog").get_by_role("spinbutton", name=name)).to_be_focused()
    assert f"{name} n'a pas encore de tour" in str(campaign.log()[-1])
    page.keyboard.type("99\n")
    expect(page.locator(".fight h3").first).to_have_text(name)
    page.click("[data-do=undo]")
    expect(page.locator(".fight h3")).to_have_count(2)
    expect(page.locator("dialog")).to_be_hidden()


def test_the_heading_names_who_is_about_to_act_while_a_tick_waits(table_of, visit):
    _, page, server = table_of(
        "anderia",
        "ajouter Ana --niveau 3 --pv-max 90",
        "ajouter Bo --niveau 3 --pv-max 90",
        "infliger Bo brûlure",
        "initiative --initiative Ana=20,Bo=5",
        "tour-suivant",
        dice="table",
    )
    phone = visit(f"{server.address}/?key={server.seat('Bo')}", PHONE)
    page.click("[data-next-turn]")
    expect(phone.locator(".question")).to_be_visible()
    for heading in (page.locator(".turn b"), phone.locator(".whose-turn h2")):
        expect(heading).to_have_text(re.compile(r"Round 2\s: au tour d'Ana"))
    expect(page.locator(".fight [aria-current]")).to_contain_text("Ana")
    roll(phone, 3)
    expect(page.locator(".turn b")).to_have_text(re.compile(r"Round 2\s: au tour d'Ana"))


def test_a_blow_on_the_unconscious_is_critical_in_the_command_bar_and_in_the_form(table_of):
    campaign, page, _ = table_of("anderia", *SLEEPER)
    page.fill("#command", "dégâts Ana 3")
    expect(page.locator("#reading")).to_contain_text("critique")
    command(page, "dégâts Ana 3")
    expect(card(page, "Ana")).to_contain_text("84/90")
    command(page, "dégâts Ana 3 --critique=non")
    expect(card(page, "Ana")).to_contain_text("81/90")
    assert "--critique=non" in refused(page, "dégâts tous 3")
    open_form(page, "damage")
    page.check("dialog [data-targets] [value=Ana]")
    field(page, "amount").fill("3")
    apply(page)
    expect(card(page, "Ana")).to_contain_text("75/90")
    assert campaign.status()["characters"]["Bo"]["hp"] == 90


def test_what_the_screen_calls_a_thing_can_be_typed(table_of):
    campaign, page, _ = table_of("vitality", ADA, f"{WOLF} --rd 5", "initiative")
    for line in (
        "dégâts Ada Loup --moitié Loup 2",
        "dégâts Ada 2 --type force",
        "dégâts Loup 3 chute",
        "tour suivant",
        "fin du combat",
        "voyager 3j",
    ):
        command(page, line)
    played = [step["action"] for step in actions_of(campaign)[3:]]
    assert played == ["damage", "damage", "damage", "next_turn", "end_fight", "travel"]
    for line in ("que faire Ada 3 jours", "chances ada 3j"):
        command(page, line)
        expect(page.locator("dialog [name=who]")).to_have_value("Ada")
        page.keyboard.press("Escape")


def test_a_duration_that_could_be_dice_and_a_figure_too_large_are_refused(table_of):
    campaign, page, _ = table_of("vitality", ADA)
    assert "1d4" in refused(page, "assommer Ada 1d4h")
    for line in ("attendre 100d1000 jours", "dégâts Ada 1000000x1000000"):
        assert refused(page, line)
    card(page, "Ada").locator("[data-do=give]").click()
    page.fill("dialog [name=search]", "Peur")
    page.fill("dialog [name=duration]", "1d6min")
    page.click("dialog .primary")
    expect(page.locator("dialog .problem")).to_contain_text("1d6")
    assert len(actions_of(campaign)) == 1


def test_an_effect_given_again_with_only_a_duration_is_prolonged(table_of):
    campaign, page, _ = table_of("vitality", ADA, "effet Ada Rage 7r --modifie con=4 --ensuite fatiguer")
    card(page, "Ada").locator("[data-do=give]").click()
    page.fill("dialog [name=search]", "Rage")
    page.fill("dialog [name=duration]", "10r")
    apply(page)
    command(page, "attendre 9r")
    assert campaign.status()["characters"]["Ada"]["con"] == 18
    command(page, "attendre 1r")
    expect(card(page, "Ada")).to_contain_text("Fatigué")


def test_the_creatures_of_an_encounter_are_foes(table_of):
    campaign, page, server = table_of("vitality", ADA, BO)
    server.gm.post("/api/bestiary/keep", json={"who": ["Bo"]}).raise_for_status()
    server.gm.post("/api/bestiary/prepare", json={"name": "Guet", "creatures": {"Bo": 6}}).raise_for_status()
    page.click("nav [data-panel=bestiary]")
    page.click("[data-do=start-encounter]")
    expect(page.locator(".fight .foe")).to_have_count(6)
    expect(page.locator("#last")).to_contain_text("6 personnages")
    assert len(campaign.status()["world"]["order"]) == 8


def test_a_healers_offer_comes_first_in_the_question(table_of):
    seasons = "--saison hiver --hiver 5 --printemps 5 --été 5 --automne 5"
    heroes = (f"ajouter {name} {seasons}" for name in ("Ada", "Bo"))
    _, page, _ = table_of(
        "espri", *heroes, "edit Ada --afflictions poison:7", "edit Bo --talents médecine", dice="table"
    )
    page.click("[data-key=hour] button")
    expect(page.locator(".question button").first).to_contain_text("Bo")

"""A gesture records what was meant, once. Each test goes through the page, in French, and then reads the journal."""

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
from inside import session_of
from playwright.sync_api import expect

from veilleur.rulesets import load_ruleset

pytestmark = pytest.mark.slow

CAMP = ("ajouter Brune --niveau 9 --pv-max 90", "ajouter Gobelin --nombre 3 --niveau 1 --pv-max 40")
DYING = tuple(f"ajouter {name} --con 14 --vitalité-max 4 --vigueur 6" for name in ("Ana", "Bo"))
FALL = "dégâts tous 18 --jets 12,12"


def tick(page, name):
    card(page, name).locator(".gauge, .boxes, .track").first.click()


def hit(page, name, keys):
    tick(page, name)
    page.keyboard.type(keys)
    page.keyboard.press("Enter")


def blows(campaign, since):
    return [(step["action"], step.get("who"), step.get("amount")) for step in actions_of(campaign)[since:]]


def faces(campaign):
    now = session_of(campaign).service.snapshot()
    return [(answer.roll, answer.by_program) for answer in now.pending.answers]


def test_no_tick_outlives_a_form_a_preset_or_a_command(table_of):
    campaign, page, _ = table_of("anderia", *CAMP, "définir Piège dégâts 2")
    tick(page, "Brune")
    open_form(page, "afflict")
    field(page, "condition").select_option("slowed")
    apply(page)
    pause(page)
    hit(page, "Gobelin 2", "3")
    expect(card(page, "Gobelin 2")).to_contain_text("37/40")
    tick(page, "Brune")
    page.click("#presets button")
    tick(page, "Gobelin 1")
    command(page, "dégâts 5")
    hit(page, "Gobelin 3", "1")
    expect(card(page, "Gobelin 3")).to_contain_text("39/40")
    assert blows(campaign, 3) == [
        ("afflict", ["Brune"], None),
        ("damage", ["Gobelin 2"], 3),
        ("damage", ["Brune"], 2),
        ("damage", ["Gobelin 1"], 5),
        ("damage", ["Gobelin 3"], 1),
    ]


def test_the_hit_bar_goes_back_to_damage_after_a_heal(table_of):
    campaign, page, _ = table_of("anderia", *CAMP, "dégâts brune 9")
    page.select_option("#quick-action", "heal")
    hit(page, "Brune", "4")
    hit(page, "Gobelin 1", "6")
    expect(card(page, "Gobelin 1")).to_contain_text("34/40")
    assert blows(campaign, 3) == [("heal", ["Brune"], 4), ("damage", ["Gobelin 1"], 6)]


def test_an_abandoned_amount_never_joins_the_next_blow(table_of):
    campaign, page, _ = table_of("anderia", *CAMP)
    for name, leave in (("Gobelin 1", "Escape"), ("Gobelin 2", "Shift")):
        tick(page, "Brune")
        page.keyboard.type("3")
        page.keyboard.press(leave)
        pause(page)
        tick(page, "Brune")
        hit(page, name, "1")
        expect(card(page, name)).to_contain_text("39/40")
    assert blows(campaign, 2) == [("damage", ["Gobelin 1"], 1), ("damage", ["Gobelin 2"], 1)]


def test_nothing_can_be_typed_before_the_page_can_send_it(table_of):
    _, page, _ = table_of("anderia", *CAMP)
    page.route("**/table.js", lambda route: route.abort())
    page.reload()
    page.focus("#command")
    page.keyboard.type("dégâts brune 3")
    expect(page.locator("#command")).to_have_value("")


def test_nothing_moves_under_the_pointer_as_time_passes(table_of):
    campaign, page, _ = table_of("anderia", *CAMP, "infliger brune brûlure")
    boxes = "buttons => buttons.map((each) => JSON.stringify(each.getBoundingClientRect()))"
    buttons = page.locator("#jumps button, [data-do=undo], .hit form:visible .primary")
    at_first, box = buttons.evaluate_all(boxes), page.locator("[data-key=round] button").bounding_box()
    for _ in range(7):
        shown = page.inner_text("#clock")
        page.mouse.click(box["x"] + box["width"] - 4, box["y"] + 9)
        expect(page.locator("#clock")).not_to_have_text(shown, use_inner_text=True)
        page.wait_for_timeout(320)
        assert buttons.evaluate_all(boxes) == at_first
    assert campaign.status()["elapsed"] == 70


def test_the_rows_stay_under_the_pointer_when_a_card_grows(table_of):
    campaign, page, _ = table_of("anderia", *CAMP)
    card(page, "Gobelin 2").hover()
    before = card(page, "Gobelin 2").bounding_box()
    campaign.apply("modifier brune --state dying")
    expect(card(page, "Brune")).to_contain_text("Mourant")
    assert card(page, "Gobelin 2").bounding_box() == before


def test_a_double_click_acts_once_on_any_button(table_of):
    campaign, page, _ = table_of("anderia", *CAMP, "définir Piège dégâts 2")
    tick(page, "Brune")
    for button in ("#presets button", "[data-key=hour] button", "[data-key=round] button", "[data-do=undo]"):
        slow_double_click(page, page.locator(button))
    tick(page, "Gobelin 1")
    open_form(page, "damage")
    field(page, "amount").fill("4")
    slow_double_click(page, page.locator("dialog .primary"))
    expect(page.locator("#targets")).not_to_have_class("some")
    assert blows(campaign, 3) == [("damage", ["Brune"], 2), ("wait", None, None), ("damage", ["Gobelin 1"], 4)]


def test_a_double_click_never_answers_the_next_question(table_of, visit):
    campaign, page, server = table_of("vitality", *DYING, FALL, dice="table")
    campaign.apply("attendre 9h")
    slow_double_click(page, page.locator(".question [data-answer='{}']").first)
    assert len(faces(campaign)) == 1
    phone = visit(f"{server.address}/?key={server.seat('Bo')}", PHONE)
    phone.fill(".question [name=roll]", "9")
    phone.dblclick(".question .primary")
    pause(phone)
    assert faces(campaign)[1:] == [(9, False)]
    expect(phone.locator("#alert")).to_be_empty()


def test_what_was_typed_is_never_thrown_away_and_nothing_is_rolled_unasked(table_of):
    campaign, page, _ = table_of("vitality", *DYING, FALL, dice="table")
    command(page, "attendre 1h --prudent=non")
    page.click(".question .primary")
    expect(page.locator("#alert")).not_to_be_empty()
    page.fill(".question [name=roll]", "20")
    page.click(".question [data-answer='{}']")
    assert faces(campaign) == []
    page.get_by_role("button", name="Lancer le reste").click()
    expect(page.locator(".question")).to_have_count(0)
    first, second = campaign.log()[-2:]
    assert ("1d20 (20)" in str(first), first.rolled_by, second.rolled_by) == (True, "table", "program")


def test_keys_give_the_amount_that_was_typed(table_of):
    campaign, page, _ = table_of("anderia", *CAMP)
    hit(page, "Brune", "d8")
    tick(page, "Gobelin 1")
    keyboard = page.context.new_cdp_session(page)
    for key, code in (("&", "Digit1"), ("é", "Digit2")):  # AZERTY without Shift
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code, "text": key})
    page.keyboard.press("Enter")
    tick(page, "Gobelin 2")
    page.focus("#quick-action")
    page.keyboard.type("7")
    page.keyboard.press("Enter")
    expect(card(page, "Gobelin 2")).to_contain_text("33/40")
    assert [amount for _, _, amount in blows(campaign, 2)] == ["d8", 12, 7]


def test_every_quick_action_of_every_game_can_be_played(serve, visit, sample, game, tmp_path):
    with sample(game, tmp_path / "c.veilleur") as campaign:
        if game == "reve":  # a blow needs life, which the sample's sheets go without
            campaign.do("edit", "Mirabelle", max_life=12)
        page = visit(serve(campaign.path, "--lang", "fr", "serve").link)
        quick = [action.name for action in load_ruleset(game).actions if action.quick]
        assert quick
        for name in quick:
            before = len(actions_of(campaign))
            page.select_option("#quick-action", name)
            dying = [who for who, status in campaign.status()["characters"].items() if status["state"] == "dying"]
            tick(page, [*dying, *campaign.status()["characters"]][0])
            for box in page.locator(".hit form:visible input:not([type=checkbox]):visible").all()[:1]:
                box.fill("1")
            for choice in page.locator(".hit form:visible select[required]:visible").all():
                choice.select_option(index=1)
            with page.expect_response("**/api/actions") as reply:
                page.click(".hit form:visible .primary")
            assert reply.value.ok, reply.value.text()
            assert [step["action"] for step in actions_of(campaign)[before:]] == [name]
            campaign.undo()
            pause(page)


def test_a_paste_never_closes_a_form_and_a_typed_preset_name_is_kept(table_of):
    campaign, page, _ = table_of("anderia", *CAMP, "définir Vipère dégâts 2")
    from_menu(page, "options")
    field(page, "round_seconds").fill("6")
    paste = """element => { const data = new DataTransfer(); data.setData("text", "Nom;PV");
        element.dispatchEvent(new ClipboardEvent("paste", {clipboardData: data, bubbles: true})); }"""
    page.locator("dialog .primary").evaluate(paste)
    pause(page)
    expect(field(page, "round_seconds")).to_have_value("6")
    apply(page)
    pause(page)
    tick(page, "Brune")
    open_form(page, "damage")
    field(page, "amount").fill("9")
    page.get_by_text("Garder comme modèle").click()
    page.fill("dialog [name=preset]", "vipere")
    page.click("dialog .primary")
    expect(page.locator("dialog .problem")).to_contain_text("Vipère")
    page.fill("dialog [name=preset]", "Massue")
    apply(page)
    expect(page.locator("#presets button")).to_have_text(["Vipère", "Massue"])
    assert [step["action"] for step in actions_of(campaign)[3:]] == ["options", "define", "damage"]


def test_a_tooltip_lets_a_click_through_to_the_card_beneath(table_of):
    _, page, _ = table_of("vitality", *DYING, FALL)
    page.hover("[data-key=day] button")
    tip = page.locator("#jump-day")
    expect(tip).to_be_visible()
    box = tip.bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] - 3]
    assert not page.evaluate("([x, y]) => Boolean(document.elementFromPoint(x, y).closest('.tip'))", spot)


def test_undo_in_a_long_wait_takes_back_one_die(table_of):
    campaign, page, _ = table_of("vitality", *DYING, FALL, dice="table")
    command(page, "attendre 9h --prudent=non")
    for face in (9, 8, 2):
        roll(page, face)
    page.click("[data-do=undo]")
    expect(page.locator(".question h2").first).to_contain_text("Ana")
    roll(page, 12)
    assert [face for face, _ in faces(campaign)] == [9, 8, 12]


def test_the_bar_gives_help_runs_the_commands_that_look_and_recalls(table_of):
    campaign, page, _ = table_of("anderia", *CAMP)
    for line, shown in (("aide", "dégâts"), ("aide dégâts", "--temporaire"), ("état", "90/90"), ("journal", "Brune")):
        command(page, line)
        expect(page.locator("dialog")).to_contain_text(shown)
        page.keyboard.press("Escape")
    page.press("#command", "ArrowUp")
    expect(page.locator("#command")).to_have_value("journal")
    assert len(actions_of(campaign)) == 2


def test_a_risk_mark_goes_with_the_state_that_it_was_for(table_of):
    campaign, page, _ = table_of("anderia", "ajouter Ana --niveau 1 --pv-max 9", "modifier ana --state dying")
    expect(card(page, "Ana").locator(".risk")).to_contain_text(re.compile(r"100\s%"))
    campaign.apply("ajouter Gnoll --nombre 6 --niveau 3 --pv-max 400")
    campaign.apply("infliger gnoll* brûlure")
    campaign.apply("modifier ana --pv 9")
    expect(card(page, "Ana")).to_contain_text("9/9")
    assert "100" not in card(page, "Ana").inner_text()


def test_an_action_sent_while_the_server_is_away_lands_once_when_it_is_back(table_of):
    campaign, page, server = table_of("anderia", *CAMP)
    server.stop(kill=True)
    hit(page, "Brune", "4")
    expect(page.locator("#unsent")).to_be_visible()
    hit(page, "Brune", "4")  # nothing seemed to happen, so the GM does it again
    server.start()
    expect(card(page, "Brune")).to_contain_text("86/90")
    expect(page.locator("#unsent")).to_be_hidden()
    assert blows(campaign, 2) == [("damage", ["Brune"], 4)]


def test_a_phone_comes_back_when_a_removal_is_undone_and_its_link_works_in_another_browser(table_of, visit):
    campaign, _, server = table_of("anderia", *CAMP)
    phone = visit(f"{server.address}/?key={server.seat('Brune')}", PHONE)
    expect(card(visit(phone.url, PHONE), "Brune")).to_be_visible()
    campaign.apply("retirer brune")
    expect(card(phone, "Brune")).to_have_count(0)
    campaign.undo()
    expect(card(phone, "Brune")).to_be_visible()


@pytest.mark.parametrize("count", [12, 30])
def test_the_shared_screen_holds_a_crowd(table_of, visit, count):
    _, _, server = table_of("anderia", f"ajouter Gobelin --nombre {count} --niveau 1 --pv-max 9")
    screen = visit(f"{server.address}/?key={server.seat(None)}")
    expect(screen.locator(".others li").last).to_be_in_viewport(ratio=1)


def test_a_form_shows_only_what_applies(table_of):
    _, page, _ = table_of("anderia", *CAMP, "infliger brune ralenti")
    tick(page, "Brune")
    open_form(page, "afflict")
    field(page, "condition").select_option("bleeding")
    shown = page.locator("dialog [data-name]:visible").evaluate_all("fields => fields.map((each) => each.dataset.name)")
    assert "die" in shown and not {"amount", "damage"} & set(shown)
    page.keyboard.press("Escape")
    pause(page)
    open_form(page, "relieve")
    expect(field(page, "condition")).to_have_value("slowed")


def test_a_long_wait_is_told_day_by_day_in_order(table_of):
    _, page, _ = table_of("anderia", CAMP[0], "infecter brune 1", "attendre 4j")
    days = page.locator("#journal .passage").first.locator(".day").all_inner_texts()
    assert len(days) > 1 and days == sorted(days)


def test_a_troll_a_devil_and_a_rage_fit_the_screen(table_of):
    _, page, _ = table_of("vitality", "ajouter Krusk niveau 4 vitalité-max 40 con 15")
    for line in (
        "ajouter Diable pv 45 con 17 rd 5 sauf argent --adversaire",
        "ajouter Troll dv 6d8+36 con 23 vig 11 régénération 5 --adversaire",
        "dégâts diable 12",
        "dégâts troll 70",
        "effet Krusk Rage 7 rounds --modifie for=4,con=4,vol=2,ca=-2 --ensuite fatiguer",
    ):
        command(page, line)
    expect(card(page, "Diable")).to_contain_text("38/45")
    expect(card(page, "Troll")).to_contain_text("23/23")
    expect(card(page, "Krusk")).to_contain_text("48/48")
    chips = card(page, "Troll").locator(".tags li").evaluate_all("all => all.map((each) => each.offsetHeight)")
    assert max(chips) < 30, "a chip is squeezed onto several lines"
    assert page.locator(".hit").bounding_box()["height"] < 50, "the hit bar has wrapped"

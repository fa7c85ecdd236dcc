"""The advice on the waiting choice, on the GM's page and on a player's phone."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from browsing import PHONE, command, pause
from inside import session_of
from playwright.sync_api import expect
from starlette.concurrency import run_in_threadpool

from veilleur import Campaign
from veilleur.web.choices import SpendingBoard

ADA = "ajouter Ada --saison printemps --hiver 2 --printemps 3 --été 2 --automne 2 --harmonie 2"
POISONED = f"{ADA} --afflictions poison:3,poison:3"

# It notes where the buttons are each time that the question changes, so the state before the advice cannot be missed.
WATCH_BUTTONS = """() => {
  window.layouts = [];
  new MutationObserver(() => {
    const boxes = [...document.querySelectorAll("form :is(.ways, .line) button")].map((each) => each.getBoundingClientRect());
    if (boxes.length) layouts.push([Boolean(document.querySelector(".ways .advised")), JSON.stringify(boxes)]);
  }).observe(document.getElementById("question"), { subtree: true, childList: true });
}"""


@pytest.mark.both_editions
def test_the_risks_come_after_the_question_and_move_no_button(table_of, visit):
    campaign, page, server = table_of("espri", POISONED, dice="table")
    campaign.configure(player_odds=True)
    phone = visit(f"{server.address}/?key={server.seat('Ada')}", PHONE)
    for screen in (page, phone):
        screen.evaluate(WATCH_BUTTONS)
    command(page, "attendre 1h")  # it stops before the test, which can kill
    expect(page.locator("#journal")).to_contain_text("risque de mourir")
    page.fill("#command", "attendre 1h")
    page.press("#command", "Enter")
    for screen, verdict in ((page, "Le mieux : Harmonie 1."), (phone, "Le mieux trouvé : Harmonie 1")):
        expect(screen.locator(".verdict")).to_contain_text(verdict)
        expect(screen.locator(".ways .advised")).to_contain_text("Harmonie 1")
        layouts = screen.evaluate("layouts")
        assert [layouts[0][0], layouts[-1][0]] == [False, True]
        assert len({boxes for _, boxes in layouts}) == 1
    pause(phone)
    phone.click(".verdict button")
    expect(page.locator(".bag")).to_be_visible()
    expect(page.locator(".verdict")).to_have_count(0)


def test_advice_is_never_shown_for_another_state():
    campaign = Campaign.create("espri", lang="fr", dice="table")
    for line in (f"{ADA} --afflictions poison:2", ADA.replace("Ada", "Bo"), "résister blessure 1 --consulter"):
        campaign.apply(line)
    board, session = SpendingBoard(run_in_threadpool), session_of(campaign)
    ada, bo = (question.id for question in campaign.questions)
    assert board.advice_for(session) == {ada: None, bo: None}
    with ThreadPoolExecutor() as thread:  # Playwright keeps an event loop running in this one
        thread.submit(asyncio.run, board.work_out([session], lambda: None)).result()
    assert [advice.question for advice in board.advice_for(session).values()] == [ada, bo]
    assert board.advice_for(session_of(campaign.as_player("Ada"))) == {}
    campaign.answer({"harmony": 1}, question=bo)
    assert board.advice_for(session) == {ada: None}


@pytest.mark.parametrize(("seconds", "looks"), [(1e-9, 2), (60, 1)])
def test_a_first_look_is_followed_by_the_whole_advice_unless_it_had_time_for_it(seconds, looks, monkeypatch):
    monkeypatch.setattr("veilleur.session.advice.choices._FIRST_LOOK_SECONDS", seconds)
    campaign = Campaign.create("espri", lang="fr", dice="table")
    for line in (f"{ADA} --afflictions poison:2", "résister blessure 1 --consulter"):
        campaign.apply(line)
    board, session, shown = SpendingBoard(run_in_threadpool), session_of(campaign), []
    with ThreadPoolExecutor() as thread:
        work = board.work_out([session], lambda: shown.extend(board.advice_for(session).values()))
        thread.submit(asyncio.run, work).result()
    assert len(shown) == looks and shown[-1] == campaign.weigh_spending()
    assert all(each.verdict.startswith(("À première vue", "Calcul")) for each in shown[:-1])

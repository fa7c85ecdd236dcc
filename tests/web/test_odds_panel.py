"""The odds panel: what helps, plans that are built by clicking, and figures that sharpen."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from browsing import PHONE, card, field, slow_double_click
from inside import session_of
from playwright.sync_api import expect

from veilleur.odds.forecast import forecast, without_sampling
from veilleur.session.advice.risks import FIRST_LOOK
from veilleur.web import odds_panel
from veilleur.web.context import RequestContext
from veilleur.web.state import WORDS
from veilleur.wording.translator import Translator

DYING = (
    "ajouter Maëlle --level 5 --max-vitality 40 --con 14 --fortitude 6",
    "ajouter Bram --con 12",
    "ajouter <b>Sage</b> --con 12 --wis 16",
    "dégâts Maëlle 54 --jets 12",
)
# Who is in danger, their risk, and what is advised.
DEMOS = {
    "anderia": ("Aldric", "100", "Stabiliser Aldric"),
    "espri": ("Naïa", "> 99,9", "Orso veille Naïa"),
    "reve": ("Ombeline", "46", "Mirabelle veille à la place d'Ombeline"),
    "d20": ("Fanch", "96,2", "Potion : soins magiques"),
    "fifth": ("Isaure", "58", "Potion : soins magiques"),
    "simple": ("Octave", "64", "Antidote : mettre fin à « Curare »"),
    "vitality": ("Pipeau", "78", "Potion : soins magiques"),
}


def percents(*figures):
    return [re.compile(rf"^{figure}\s%") for figure in figures]


def row(page, label):
    return page.locator(f'.remedy[data-label="{label}"]')


def open_panel(page, name):
    card(page, name).locator("[data-panel=odds]").click()
    expect(page.locator("figure").first).to_be_visible()


def test_each_demo_says_who_is_in_danger_and_what_saves_them(serve, visit):
    server = serve(None, "--lang", "fr", "serve")
    server.gm.post("/samples")
    samples = [each for each in server.gm.get("/api/campaigns").json()["campaigns"] if each["sample"]]
    page = visit(server.link)
    for who, risk, advised in DEMOS.values():
        table = next(f"/c/{each['id']}" for each in samples if who in each["characters"])
        page.goto(f"{server.address}{table}/")
        card(page, who).locator("[data-panel=odds]").click()
        expect(page.locator(".alone .risk-left")).to_have_text(percents(risk))
        best = page.locator(".remedy.best")
        expect(best).to_have_attribute("data-label", advised)
        expect(best.locator(".risk-left")).to_have_text(percents(0))
        expect(best).to_be_in_viewport(ratio=1)
        expect(card(page, who).locator("button.risk")).to_contain_text(re.compile(rf"{risk}\s%"))
        cursor = server.gm.get(f"{table}/api/changes").json()["cursor"]
        best.get_by_role("button", name="Jouer").click()
        expect(page.locator("dialog")).to_be_hidden()
        assert server.gm.get(f"{table}/api/changes", params={"since": cursor}).json()["lines"]


@pytest.mark.both_editions
def test_a_careless_gm_plays_one_potion_and_nothing_on_a_state_that_has_passed(table_of):
    campaign, page, _ = table_of("vitality", *DYING, "compter potions 2")
    open_panel(page, "Maëlle")
    page.fill("dialog [name=for]", "1h")
    page.keyboard.press("Enter")
    expect(page.locator(".remedy .risk-left")).to_have_text(percents(20, 0, 11, 14, 0))
    expect(page.locator(".remedy").nth(2)).to_contain_text("par <b>Sage</b>")
    bram = row(page, "Premiers secours par Bram")
    bram.locator("input").fill("beaucoup")
    page.keyboard.press("Enter")
    expect(page.locator("[data-part=remedies] .state")).to_contain_text("Bonus de Premiers secours de Bram")
    expect(bram.locator(".risk-left")).to_be_hidden()
    expect(page.locator("[data-do=play-remedy]:enabled")).to_have_count(0)
    bram.locator("input").fill("9")
    expect(page.locator(".remedy .risk-left")).to_have_text(percents(20, 0, 5, 11, 0))
    expect(bram.locator("input")).to_be_focused()
    page.set_viewport_size(PHONE)
    assert page.eval_on_selector("dialog", "dialog => dialog.scrollWidth <= dialog.clientWidth")
    expect(page.locator(".best [data-do=play-remedy]")).to_be_enabled()
    slow_double_click(page, page.locator(".best [data-do=play-remedy]"))
    expect(page.locator("dialog")).to_be_hidden()
    assert "potions 1" in campaign.command("état").text

    page.click("[data-do=undo]")
    expect(card(page, "Maëlle")).to_contain_text("Mourant")
    campaign.apply("compter potions 0")
    expect(page.locator("#scene")).to_contain_text(re.compile(r"potions\D*0"))
    open_panel(page, "Maëlle")
    expect(bram.locator("input")).to_have_value("9")
    campaign.apply("sonner Bram")
    expect(page.locator(".remedy.best")).to_contain_text("Sage")
    page.evaluate("addEventListener('shown', (event) => event.stopPropagation(), { capture: true })")  # news is late
    campaign.apply("sonner <b>Sage</b>")
    page.click(".best [data-do=play-remedy]")
    expect(page.locator("dialog .problem")).not_to_be_empty()
    assert "Secourir" not in campaign.command("journal").text


@pytest.mark.both_editions
def test_a_plan_of_several_steps_is_built_by_clicking_and_shows_the_others(table_of):
    campaign, page, _ = table_of("vitality", *DYING, "modifier Bram --state dying")
    before, headlines = campaign.status(), page.locator("figure .headline")
    open_panel(page, "Maëlle")
    page.fill("dialog [name=for]", "2h")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Nouveau plan").click()
    page.locator(".step-menu").get_by_role("button", name="1 h", exact=True).click()
    page.get_by_role("button", name="Ajouter une étape").click()
    page.click("[data-do=add-action][value=heal]")
    page.uncheck("[data-send=plan-step] [value=Maëlle]")
    page.check("dialog [value=Bram]")
    field(page, "amount").fill("1d8")
    page.keyboard.press("Enter")
    # She dies in 130 cases of 400 within two hours. Bram fails his first save half the time, before he is healed.
    expect(headlines).to_have_text(percents(32, 32))
    expect(page.locator("figure .side-effects")).to_have_text(re.compile(r"Bram, risque de mort\s: 75\s% → 50\s%"))
    page.get_by_role("button", name="Comparer, Soins magiques").click()
    expect(headlines).to_have_text(percents(32, 32, 0))
    page.locator("[data-do=drop-step]").first.click()
    expect(page.locator("figure .side-effects")).to_have_text(re.compile(r"75\s% → 0\s%"))
    page.locator("[data-do=drop-plan]").first.click()
    expect(headlines).to_have_text(percents(32, 0))
    page.keyboard.press("Escape")
    page.fill("#command", 'chances Maëlle 2h --si "secourir Maëlle 4"')
    page.keyboard.press("Enter")
    expect(headlines).to_have_text(percents(32, 16))
    expect(page.locator("[data-plans] .chip")).to_have_text("secourir Maëlle 4")
    assert campaign.status() == before


def test_finer_figures_do_not_move_the_rows_under_the_pointer(table_of):
    _, page, server = table_of("vitality", *DYING)

    def ranking(**assume):
        sent = server.gm.post(
            f"{page.url}odds-stream", json={"who": "Maëlle", "parts": ["remedies"], "assume": assume}
        ).text
        return [json.loads(line[5:]) for line in sent.splitlines() if '"html"' in line][-1]

    # The page is given a stream that this test writes to, so that the second figures come just when it says.
    page.evaluate("""() => {
      const fetchAsUsual = window.fetch;
      const stream = new ReadableStream({ start: (controller) => (window.stream = controller) });
      window.fetch = (url, options) => (url.endsWith("odds-stream") ? new Response(stream) : fetchAsUsual(url, options));
    }""")
    send = "message => stream.enqueue(new TextEncoder().encode(`data:${JSON.stringify(message)}\\n`))"
    card(page, "Maëlle").locator("[data-panel=odds]").click()
    page.evaluate(send, ranking() | {"isFinal": False})
    expect(page.locator("[data-part=remedies] .state")).to_contain_text("Premiers chiffres")
    first = page.locator("ol .remedy").first
    first.locator("[data-do=play-remedy]").hover()
    page.evaluate(send, ranking(Bram=9))
    expect(page.locator(".remedy.best")).to_contain_text("par Bram")
    expect(first).to_contain_text("Sage")
    expect(page.locator("[data-part=remedies] .state")).to_have_text("")
    page.clock.install()
    page.clock.pause_at(4_000_000_000)
    page.hover("#dialog-title")
    expect(first).to_contain_text("par Bram")
    expect(first.locator("[data-do=play-remedy]")).to_be_disabled()
    page.clock.run_for(1_000)
    expect(first.locator("[data-do=play-remedy]")).to_be_enabled()


def test_the_api_ranks_for_the_gm_alone(serve, maelle):
    for line in DYING[1:]:
        maelle.apply(line)
    maelle.configure(player_odds=True)
    server = serve(maelle.path)
    key = server.seat("Maëlle")
    ranking = server.gm.post("/api/remedies", json={"who": "maelle", "for": "1h", "assume": {"Bram": 9}}).json()
    assert [ranking["left_alone"]["risk"], ranking["remedies"][0]["risk"]] == ["1/5", "1/20"]
    assert server.gm.post("/api/remedies", json={"who": "maelle", "assume": [9]}).status_code == 400
    for path in ("/api/remedies", "/api/odds"):
        replies = [server.gm.post(path, json={"who": "maelle", "quick": quick}) for quick in (True, "soon")]
        assert [reply.status_code for reply in replies] == [200, 400]

    schemas = server.gm.get("/api/openapi.json").json()["components"]["schemas"]
    assert "type" not in schemas["RankedRemedy"]["properties"]["plan"]["items"]["additionalProperties"]

    player = server.client(key)
    assert player.post("/api/remedies", json={"who": "maelle"}).status_code == 403
    sent = player.post(f"/p/{key}/odds-stream", json={"who": "maelle", "parts": ["remedies", "curves"]}).text
    assert "<figure>" in sent and "Bram" not in sent + player.get(f"/p/{key}/panel/odds").text

    seen = {"Veilleur-Seen": ranking["revision"]}
    replies = [server.gm.post("/api/actions", json=ranking["remedies"][-1]["step"], headers=seen) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 409]


def test_a_first_look_that_is_not_exact_is_followed_by_a_finer_one(maelle, monkeypatch):
    for line in DYING[1:]:
        maelle.apply(line)

    def sampled_if_hurried(query, *, budget, **more):
        return forecast(query, **more | {"samples": 20 if budget.samples == FIRST_LOOK.samples else None})

    def exact_unless_hurried(query, budget, progress):
        return None if budget.samples == FIRST_LOOK.samples else without_sampling(query, budget, progress)

    monkeypatch.setattr("veilleur.session.advice.prognosis.forecast", sampled_if_hurried)
    monkeypatch.setattr("veilleur.odds.rivals.without_sampling", exact_unless_hurried)
    rules = session_of(maelle).rules
    context = SimpleNamespace(session=session_of(maelle), lang="en", say=lambda: Translator("en", rules, None, *WORDS))
    context.odds_work = lambda ask: RequestContext.odds_work(context, ask)

    async def body(*keys):
        return {"who": "Maëlle", "for": "1d", "parts": ["remedies", "curves"]}

    async def messages():
        context.json = body
        return [json.loads(each) async for each in (await odds_panel.stream(context)).body_iterator]

    with ThreadPoolExecutor(1) as thread:  # Playwright may have an event loop running in this one
        sent = [each for each in thread.submit(asyncio.run, messages()).result() if "html" in each]
    assert [(each["part"], each["isFinal"], "Exact odds" in each["html"]) for each in sent] == [
        ("remedies", False, False),
        ("curves", False, False),
        ("remedies", True, True),
        ("curves", True, True),
    ]

"""The browser edition's table and phones, against ends and brokers that do not keep to the protocol."""

import json

import pytest
from browsing import card
from open_table import altered, eventually, fragment_of, is_playing, says
from playwright.sync_api import expect
from small_internet import BROKER_PORT, HUB, SITE_PORT
from stranger import Stranger, services

from veilleur.web.routes import OPERATIONS

pytestmark = pytest.mark.slow

OTHER_BROKER_PORT = BROKER_PORT + 1
BLOW = json.dumps({"action": "damage", "who": ["Maëlle"], "amount": 1})


@pytest.fixture
def stranger(device):
    return Stranger(device("away"))


def test_whoever_takes_the_tables_id_can_neither_pose_as_it_nor_learn_the_secret(open_table, stranger, device):
    link = open_table.link("Maëlle")
    open_table.send("phones/out")
    stranger.pose_as_table(link, page='<body class="player">Une autre table</body>')
    page = device("home").visit(link)
    says(page, "refused")
    assert "Une autre table" not in page.content()
    assert stranger.kinds_heard("stranger.answered") == {"hello", "proof"}
    assert fragment_of(link)["key"] not in stranger.page.evaluate(
        "JSON.stringify(stranger.answered.map((e) => e.heard))"
    )

    # The GM is told, and new links get round it.
    open_table.send("phones/in")
    open_table.shows("id_taken")
    open_table.send("phones/new-links")
    open_table.shows("ready")
    page.goto(open_table.link("Maëlle"))
    is_playing(page)


def test_a_broker_that_sits_between_the_two_ends_gets_nothing(internet, open_table, stranger, device):
    internet.start_broker(OTHER_BROKER_PORT)
    link = altered(open_table.link("Maëlle"), broker=f"https://{HUB}:{OTHER_BROKER_PORT}/")
    both = {"phones": services(OTHER_BROKER_PORT), "table": services()}
    stranger.run("stranger.goBetween", {"id": fragment_of(link)["id"], **both})
    says(device("home").visit(link), "refused")
    assert stranger.kinds_heard("stranger.answered") == {"hello", "proof"}
    assert stranger.kinds_heard("stranger.relayed") == {"hello", "refused"}


def test_the_broker_and_the_site_are_never_told_a_secret_or_a_name(open_table, device):
    link, page, sent = open_table.link("Maëlle"), device("away").page(), []

    def listen(socket):
        sent.append(socket.url)
        socket.on("framesent", lambda frame: sent.append(frame))
        socket.on("framereceived", lambda frame: sent.append(frame))

    page.on("websocket", listen)
    page.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    page.goto(link)
    is_playing(page)
    told = " ".join(sent)
    assert "OFFER" in told and "ANSWER" in told
    assert [word for word in (fragment_of(link)["key"], "Jeudi", "jeudi", "Maëlle") if word in told] == []


def test_a_caller_without_the_secret_gets_nothing(open_table, stranger):
    link = open_table.link("Maëlle")
    stranger.call(link)
    assert stranger.ask("POST", "api/actions", BLOW) == ("cut", "")
    assert stranger.kinds_heard("[end]") == set()
    for secret in ("A" * 22, "undefined", fragment_of(link)["id"]):
        stranger.call(link)
        assert stranger.prove(secret) == "refused"
        assert stranger.ask("POST", "api/actions", BLOW) == ("cut", "")
        assert stranger.kinds_heard("[end]") == {"hello", "refused"}
    assert "damage" not in open_table.actions()


def test_callers_who_prove_nothing_do_not_keep_a_player_out(open_table, stranger, device):
    seated = open_table.seat("Maëlle", device("home")).page
    for _ in range(20):
        stranger.call(open_table.link("Maëlle"))
    assert (
        open_table.tab.page.evaluate("peerConnections.filter((each) => each.signalingState !== 'closed').length") <= 17
    )
    open_table.seat("Côme", device("home"))
    open_table.apply("damage maelle 7")
    expect(card(seated, "Maëlle")).to_contain_text("33/40")


def test_a_player_has_a_players_rights_whatever_they_ask_for(open_table, stranger):
    link, before = open_table.link("Maëlle"), open_table.actions()
    stranger.sit(link)
    status, text = stranger.ask("GET", "api/status", authorization="", cookie="veilleur-key=gm")
    assert status == 200 and "Troll" in text and "977" not in text

    # A seat may make only so many requests at once, so one that was dropped is made again.
    def status_of(method, path):
        while (status := stranger.ask(method, path, "{}" if method == "POST" else "")[0]) == "dropped":
            stranger.page.wait_for_timeout(100)
        if status == "cut":
            stranger.sit(link)
        return status

    asked = [(each.method, each.path[1:].replace("{what}", "campaign")) for each in OPERATIONS if not each.players]
    asked += [
        ("GET", "panel/players"),
        ("GET", "hand"),
        ("GET", "backups"),
        ("POST", "command"),
        ("POST", "phones/out"),
    ]
    answers = {request: status_of(*request) for request in asked}
    assert {request: status for request, status in answers.items() if status not in (403, "cut")} == {}

    gms = f"{open_table.path}api/links"
    ways_out = (f"../../{gms}", f"%2e%2e/%2E%2E/{gms}", f"..\\..\\{gms}", f".\t./.\n./{gms}", "../../door", f"/{gms}")
    for path in (*ways_out, f"{open_table.tab.site}table/{gms}"):
        assert status_of("GET", path) in ("cut", 404), path
    assert open_table.actions() == before


def test_what_is_too_large_cuts_the_caller_and_nobody_else(open_table, stranger, device):
    seated, link = open_table.seat("Côme", device("home")).page, open_table.link("Maëlle")
    stranger.sit(link)
    assert stranger.ask("POST", "api/actions", BLOW + " " * 300_000) == ("cut", "")
    for message in (
        "JSON.stringify({ kind: 'ping', more: 'x'.repeat(100_000) })",
        "'{'",
        "new ArrayBuffer(1)",
        "'null'",
    ):
        stranger.sit(link)
        stranger.page.evaluate(f"end.connection.send({message})")
        assert stranger.ask("GET", "api/status") == ("cut", ""), message
    open_table.apply("damage come 7")
    expect(card(seated, "Côme")).to_contain_text("23/30")
    assert open_table.actions().count("damage") == 1


def test_what_comes_too_fast_is_dropped_and_then_cuts_the_caller(open_table, stranger, device):
    seated = open_table.seat("Côme", device("home")).page
    stranger.sit(open_table.link("Maëlle"))
    burst = "Promise.all(Array.from({ length: 150 }, () => end.ask({ path: 'api/status' })))"
    statuses = [status for status, _ in stranger.run(f"() => {burst}")]
    assert set(statuses) == {200, "dropped"} and statuses.count("dropped") > 50
    stranger.page.evaluate("for (let count = 0; count < 5000; count++) end.send({ kind: 'ping' })")
    assert stranger.ask("GET", "api/status") == ("cut", "")
    open_table.apply("damage come 7")
    expect(card(seated, "Côme")).to_contain_text("23/30")


def test_a_link_to_a_table_that_sends_scripts_runs_and_loads_none(internet, open_table, stranger, device):
    link = altered(open_table.link("Maëlle"), id="crafted")
    real = Stranger(device("home"))
    real.sit(open_table.link("Maëlle"))
    _, honest = real.ask("GET", "", accept="text/html")

    bait, run = f"https://{HUB}:{SITE_PORT}/bait", "localStorage.ran = 1"
    traps = f"""<script>{run}</script><script type="module" src="{internet.site}index.js"></script>
        <img src="{bait}" onerror="{run}"><svg onload="{run}"><script>{run}</script><use href="{bait}#a"/></svg>
        <iframe src="{internet.site}"></iframe><iframe srcdoc="<script>{run}</script>"></iframe>
        <object data="{internet.site}"></object><embed src="{internet.site}"><base href="{bait}/">
        <meta http-equiv="refresh" content="0;url={bait}"><link rel="stylesheet" href="{bait}"><style>@import "{bait}";</style>
        <a class="trap" href="javascript:{run}">a</a><a class="trap" href="{internet.site}table/campaigns">b</a>
        <form action="{bait}"><input name="remove"><input name="attributes"><button type="button" class="trap" onclick="{run}">c</button></form>
        <details open ontoggle="{run}"></details><p style="background: url({bait})">d</p>"""
    page = honest.replace("</head>", f"{traps.partition('<img')[0]}</head>").replace("<footer>", f"{traps}<footer>")
    page = page.replace("<body", f'<body onpointerdown="{run}"')
    stranger.pose_as_table(link, secret=fragment_of(link)["key"], page=page, regions={"journal": f"{traps}<p>Fin.</p>"})

    # The content policy is a second guard. Without it, the first must hold by itself.
    for bypass in (False, True):
        phone, asked = device("home").page(bypass_csp=bypass), []
        phone.context.on("request", lambda request, asked=asked: asked.append(request.url))
        phone.goto(link)
        eventually(phone.locator("#journal")).to_contain_text("Fin.")
        for trap in phone.locator(".trap").all():
            trap.click()
        assert (
            phone.locator(
                "body :is(script, iframe, object, embed, base, meta, link, style, img, a[href], [action])"
            ).count()
            == 0
        )
        assert phone.evaluate("localStorage.ran") is None and len(phone.frames) == 1
        assert [url for url in asked if not url.startswith(f"{internet.site}phone/")] == []

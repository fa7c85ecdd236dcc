"""What the GM does to the running program: the phones, a new key, quitting, and starting it a second time."""

import asyncio
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import httpx
import pytest
from browsing import card, from_menu, slow_double_click
from playwright.sync_api import expect

from veilleur import Campaign
from veilleur.base.jobs import JobRunner
from veilleur.web.network import Network
from veilleur.web.registry import slug_of
from veilleur.web.routes import application
from veilleur.web.state import AppState

SERVE = (sys.executable, "-m", "veilleur", "serve")
OTHER_LOOPBACK = "127.0.0.2"


@pytest.fixture
def customise(tmp_path, monkeypatch):
    """Has every Python that the test starts run these lines first."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)

    def add(*lines):
        with (tmp_path / "sitecustomize.py").open("a") as file:
            print(*lines, sep="\n", file=file)

    return add


@pytest.fixture
def start(customise):
    """Starts `veilleur serve` with no port. It takes any free one, and prints the link that it gives the browser."""
    customise(
        "import webbrowser, veilleur.web.listening",
        "webbrowser.open = lambda link: print('browser', link, flush=True)",
        "veilleur.web.listening.USUAL_PORTS = ()",
    )
    with ExitStack() as stack:

        def run(*words):
            process = subprocess.Popen([*SERVE, *map(str, words)], stdout=subprocess.PIPE, encoding="utf-8")
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        yield run


@pytest.fixture
def pretend_network(customise):
    """Makes a second loopback address pass for the Wi-Fi's. `test_lan.py` has a real interface."""
    if sys.platform == "darwin":
        pytest.skip("macOS has one loopback address")
    customise("import veilleur.web.network", f"veilleur.web.network.lan_addresses = lambda: ['{OTHER_LOOPBACK}']")


def opened_by(process):
    return httpx.URL(next(line for line in process.stdout if line.startswith("browser")).split()[1])


def table_address(server):
    return f"/c/{server.gm.get('/api/campaigns').json()['campaigns'][0]['id']}"


def is_listening(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


def test_phones_are_let_in_and_shut_out_as_often_as_the_gm_likes(pretend_network, serve, maelle):
    server = serve(maelle.path)
    table, key = table_address(server), server.seat("Maëlle")
    outside = f"http://{OTHER_LOOPBACK}:{server.port}"
    for _ in range(2):
        assert not is_listening(OTHER_LOOPBACK, server.port)
        assert [server.gm.post(f"{table}/phones/in").status_code for _ in range(2)] == [200, 200]
        assert server.gm.get("/api/links").json()["links"][0]["link"].startswith(outside)
        assert server.gm.post(f"{outside}{table}/phones/out").json()["code"] == "would_shut_self_out"
        assert server.client().get(f"{outside}/proof").status_code == 404
        with server.client(key).stream("GET", f"{outside}/api/events") as stream:
            lines = stream.iter_lines()
            assert "event: status" in lines
            assert [server.gm.post(f"{table}/phones/out").status_code for _ in range(2)] == [200, 200]
            with pytest.raises((httpx.RemoteProtocolError, httpx.ReadError)):
                list(lines)
    server.gm.post(f"{table}/phones/in")
    assert server.stop() == ""
    server.start()
    assert not is_listening(OTHER_LOOPBACK, server.port)


def test_phones_stay_out_if_another_program_has_the_port_on_the_network(pretend_network, serve, maelle):
    server = serve(maelle.path)
    table = table_address(server)
    server.seat("Maëlle")
    with socket.create_server((OTHER_LOOPBACK, server.port)):
        assert server.gm.post(f"{table}/phones/in").json()["code"] == "network_refused"
        assert server.gm.get("/api/links").json()["links"][0]["link"].startswith(server.address)
    assert server.gm.post(f"{table}/phones/in").is_success
    assert is_listening(OTHER_LOOPBACK, server.port)


def test_all_of_it_is_the_gms_alone(pretend_network, serve, maelle):
    server = serve(maelle.path)
    table, key = table_address(server), server.seat("Maëlle")
    of_a_table = ["POST phones/in", "POST phones/out", "POST public-url", "POST check"]
    of_a_table += [f"{method} {path}" for method in ("GET", "POST") for path in ("backups", "restore")]
    routes = [route.replace(" ", f" {prefix}/") for route in of_a_table for prefix in (table, f"/p/{key}")]
    routes += ["GET /quit", "POST /quit", "POST /new-key", "POST /samples"]
    player, stranger = server.client(key), server.client()
    for route in routes:
        assert player.request(*route.split()).status_code == 403, route
        assert stranger.request(*route.split()).status_code in (401, 403), route
    assert server.gm.post("/quit", headers={"Origin": "http://127.0.0.1:1"}).status_code == 403
    assert server.gm.get("/api/status").is_success


def test_a_new_key_shuts_every_other_gm_out_and_no_player(table_of, visit):
    _, page, server = table_of("vitality", "add Maëlle --con 14")
    other, player = visit(server.link), server.client(server.seat("Maëlle"))
    page.click(".brand")
    page.wait_for_load_state()
    page.click("#gm-key summary")
    page.click("[data-do=renew-key]")
    expect(page.locator("#gm-key")).to_contain_text("La clé est remplacée")
    expect(other.locator("main")).to_contain_text("révoquée")
    assert (server.gm.get("/api/status").status_code, player.get("/api/status").status_code) == (401, 200)
    page.click(".shelf h3")
    expect(card(page, "Maëlle")).to_be_visible()


def test_quitting_is_confirmed_and_leaves_a_plain_page(table_of, visit):
    _, page, server = table_of("vitality", "add Maëlle --con 14")
    visit(f"{server.address}/?key={server.seat('Maëlle')}")  # an open stream must not hold it up
    for answer in ("Continuer à jouer", None):
        from_menu(page, "settings")
        page.get_by_role("link", name="Quitter Veilleur").click()
        expect(page.get_by_role("heading", name="Fermer la table")).to_be_visible()
        if answer:
            page.get_by_role("link", name=answer).click()
            expect(card(page, "Maëlle")).to_be_visible()
        page.wait_for_load_state()
    expect(page.locator("[data-do=quit]")).to_be_enabled()
    slow_double_click(page, page.locator("[data-do=quit]"))
    assert server.process.wait(30) == 0
    expect(page.get_by_role("heading", name="La table est fermée")).to_be_visible()
    expect(page.locator("#alert")).to_be_empty()
    assert list(Path(server.home).glob("running/*.port")) == []


def test_a_second_start_opens_the_campaign_that_is_on_screen(serve, start, maelle):
    server = serve(maelle.path)
    made = server.gm.post("/api/campaigns", json={"ruleset": "vitality", "title": "Jeudi"}).json()["id"]
    server.gm.get(f"/c/{made}/")
    for words, shown in (((), f"/c/{made}/"), (("-c", maelle.path), f"{table_address(server)}/")):
        second = start(*words)
        link = opened_by(second)
        assert (second.wait(30), link.port) == (0, server.port)
        reply = server.client().get(link, follow_redirects=True)
        assert (reply.status_code, reply.url.path) == (200, shown)


def test_starts_at_the_same_instant_make_one_table(start):
    processes = [start() for _ in range(3)]
    assert len({opened_by(process).port for process in processes}) == 1


def test_a_start_that_asks_for_something_else_gets_its_own_table(pretend_network, serve, start, maelle, tmp_path):
    Campaign.create("vitality", tmp_path / "other.veilleur").close()
    ports = [serve(maelle.path).port]
    for words in (("--port", 0), ("--lan",), ("-c", tmp_path / "other.veilleur"), ("--new-key",)):
        ports.append(opened_by(start(*words)).port)
    assert len(set(ports)) == 5
    assert [is_listening(OTHER_LOOPBACK, port) for port in ports] == [False, False, True, False, False]


def test_a_start_after_a_crash_makes_a_new_table(serve, start, maelle):
    server = serve(maelle.path)
    server.stop(kill=True)
    (stale,) = Path(server.home).glob("running/*.port")
    link = opened_by(start())
    assert server.client().get(link, follow_redirects=True).is_success
    assert not stale.exists()


@pytest.mark.parametrize("passes_on", [False, True], ids=["its own answer", "a real table's answer"])
def test_another_program_on_a_crashed_tables_port_never_gets_the_key(serve, start, maelle, passes_on):
    crashed, real, heard = serve(maelle.path), serve(maelle.path), []
    crashed.stop(kill=True)
    next(Path(real.home).glob(f"running/{real.port}.*")).unlink()

    class Other(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(f"{self.requestline} {self.headers}")
            self.send_response(200)
            self.end_headers()
            self.wfile.write(real.client().get(self.path).content if passes_on else b"<h1>It works</h1>")

    with HTTPServer(("127.0.0.1", crashed.port), Other) as other:
        Thread(target=other.handle_request, daemon=True).start()
        assert opened_by(start()).port not in (crashed.port, real.port)
    assert len(heard) == 1 and crashed.key not in heard[0]


def test_the_routes_import_nothing_that_listens_or_starts_a_process():
    code = "import sys, veilleur.web.routes; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    kept_apart = {"veilleur.web.server", "veilleur.web.listening", "veilleur.web.running", "veilleur.processes.runners"}
    assert kept_apart & set(imported) == set()


def test_without_a_program_the_pages_offer_backups_but_no_phones_and_no_quitting(maelle):
    network = Network(80, lan=False)
    state = AppState(maelle.path, [], network, runner=JobRunner(), key="key", lang="en", lang_was_chosen=True)
    table = f"/c/{slug_of(maelle.path)}"

    async def browse():
        transport, headers = httpx.ASGITransport(application(state)), {"Authorization": "Bearer key"}
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost", headers=headers) as gm:
            for path in ("/quit", "/new-key", f"{table}/phones/in"):
                assert (await gm.post(path)).status_code == 404
            paths = ("/campaigns", f"{table}/panel/players", f"{table}/panel/settings")
            return "".join([(await gm.get(path)).raise_for_status().text for path in paths])

    with closing(state.registry), ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        shown = pool.submit(asyncio.run, browse()).result()
    assert 'href="backups"' in shown
    assert [word for word in ("Quit", "phones", "renew-key") if word in shown] == []

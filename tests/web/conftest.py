import os
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
from browser_edition import CampaignInTab, ServerInTab, Tab, hosting
from browsing import LAPTOP, OFFLINE, find_chromium
from open_table import OpenTable
from playwright.sync_api import expect, sync_playwright
from small_internet import small_internet

from veilleur import Campaign


class Server:
    """`veilleur serve`, on loopback."""

    def __init__(self, *words):
        self.words, self.port, self.clients = words, 0, []
        self.home = os.environ["VEILLEUR_HOME"]
        self.start()

    def start(self):
        python = os.environ.get("VEILLEUR_SERVER_PYTHON", sys.executable)  # .ci/windows names the one under Wine
        command = [python, "-m", "veilleur", *map(str, self.words), "--port", str(self.port), "--no-browser"]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", env=os.environ
        )
        self.link = next(line.strip() for line in self.process.stdout if line.startswith("http"))
        self.address, self.key = self.link.split("/?key=")
        self.port = int(self.address.rpartition(":")[2])
        self.gm = self.client(self.key)

    def client(self, key=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        # The table has no TLS, and each client would be slow to load the certificates that verify it.
        client = httpx.Client(base_url=self.address, headers=headers, trust_env=False, timeout=60, verify=False)
        self.clients.append(client)
        return client

    def send(self, method, path, body):
        return self.gm.request(method, f"/{path}", json=body).json()

    def seat(self, who):
        """A player's key, or the shared screen's."""
        links = self.send("POST", "api/links", {"who": who})["links"]
        return next(link["key"] for link in links if link["who"] == who)

    def stop(self, *, kill=False):
        for client in self.clients:
            client.close()
        if sys.platform == "win32":
            time.sleep(0.3)  # Wine 8 spins for ever on a connection that the server had no time to close
        self.process.kill() if kill else self.process.terminate()
        return self.process.communicate(timeout=30)[1]


@pytest.fixture
def serve():
    servers = []

    def start(path=None, *words):
        servers.append(Server(*(words or ("serve",)), *(("--campaign", path) if path else ())))
        return servers[-1]

    yield start
    assert [server.stop() for server in servers] == [""] * len(servers), "the server logged a fault"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=OFFLINE)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_editions"):
        metafunc.parametrize("edition", ["server", pytest.param("browser", marks=pytest.mark.slow)])


@pytest.fixture
def edition():
    return "server"


@pytest.fixture(scope="session")
def built_site():
    folder = os.environ.get("VEILLEUR_SITE")
    if not folder:
        reason = "VEILLEUR_SITE does not name a folder that scripts/build_site.py has written"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return Path(folder)


@pytest.fixture(scope="module")
def site(built_site):
    with hosting(built_site) as address:
        yield address


@pytest.fixture
def tab(browser, site):
    """The browser edition, in a French browser of its own. Nothing in it may fail."""
    faults = []
    with browser.new_context(viewport=LAPTOP, locale="fr", color_scheme="dark") as context:
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        yield Tab(context.new_page(), site, "campaigns")
    assert faults == []


@pytest.fixture
def visit(browser, edition, request):
    """Each visit is a browser of its own. No script may fail, and the content policy may block nothing."""
    faults, contexts = [], []

    def open_page(link, size=LAPTOP, **more):
        if edition == "browser":  # it has no network, so each visit is a window of the one browser
            # A tab behind another would be drawn only once a second.
            first = request.getfixturevalue("tab").page
            with first.context.expect_page() as opened:
                first.evaluate("window.open('about:blank', '', 'popup,noopener')")
            page = opened.value
            page.set_viewport_size(size)
        else:
            contexts.append(browser.new_context(viewport=size, **{"locale": "fr", "color_scheme": "dark", **more}))
            page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.goto(link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def new_table(serve, visit, edition, request):
    def create(game, *, own_dice=False):
        if edition == "browser":
            server = ServerInTab(request.getfixturevalue("tab"), "campaigns")
        else:
            server = serve(None, "--lang", "fr", "serve")
        page = visit(server.link)
        page.fill("[data-send=create] [name=title]", "Jeudi")
        page.set_checked("[name=dice]", own_dice)
        page.click(f"[name=ruleset][value={game}]")
        expect(page.get_by_text("Le camp est vide.")).to_be_visible()
        page.wait_for_load_state()
        if edition == "browser":
            server = ServerInTab(server.tab, page.url.removeprefix(f"{server.address}/"))
        return server, page

    return create


@pytest.fixture
def table_of(serve, visit, tmp_path, edition, request):
    """Plays these commands into a new campaign, and returns it with the GM's page in French and the server."""
    campaigns = []

    def open_table(game, *commands, dice="auto", **settings):
        path = tmp_path / f"table-{len(campaigns)}.veilleur"
        campaigns.append(Campaign.create(game, path, lang="fr", dice="auto", seed=1, **settings))
        for line in commands:
            campaigns[-1].apply(line)
        campaigns[-1].configure(dice=dice)
        if edition == "browser":
            tab = request.getfixturevalue("tab")
            server = ServerInTab(tab, tab.bring_in(path))
            campaigns.append(CampaignInTab(tab, server.table, tmp_path))
        else:
            server = serve(path, "--lang", "fr", "serve")
        return campaigns[-1], visit(server.link), server

    yield open_table
    for campaign in campaigns:
        campaign.close()


@pytest.fixture(scope="module")
def internet(built_site):
    with small_internet(built_site) as made:
        yield made


@pytest.fixture
def device(internet):
    """Lends a device in a place. Its browser is kept for the next test. No script may fail on any device."""
    lent = []

    def lend(place):
        lent.append(internet.idle_device(place))
        return lent[-1]

    yield lend
    for each in lent:
        each.put_away()
    faults, internet.faults[:] = list(internet.faults), []
    assert faults == []


@pytest.fixture(scope="module")
def tab_at_home(internet):
    return Tab(internet.device("home").page(LAPTOP), internet.site, "campaigns")


@pytest.fixture
def small_party(tmp_path):
    """The file of a campaign whose players act from their phones."""
    path = tmp_path / "thursday.veilleur"
    with Campaign.create("vitality", path, title="Jeudi", dice="auto", seed=1) as campaign:
        campaign.configure(players_act="own")
        campaign.add("Maëlle", level=5, max_vitality=40, con=14, fortitude=6)
        campaign.add("Côme", level=5, max_vitality=30, con=12)
        campaign.add("Troll", max_vitality=977, con=20, foe=True)
    return path


@pytest.fixture
def open_table(tab_at_home, small_party, device):
    """That campaign in the browser edition, with its phones let in. The tests of a module share the GM's tab."""
    table = OpenTable(tab_at_home, small_party)
    table.let_phones_in()
    yield table
    table.send("phones/out")

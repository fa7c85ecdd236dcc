"""The manual's recipe for a proxy, run with a real Caddy in a network namespace from which no route leads outside."""

import re
import shlex
import shutil
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from browsing import LAPTOP, OFFLINE, PHONE, card, find_chromium, pause
from namespaces import Namespace, lacking, need_namespaces, without_proxies
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[2] / "docs"
NAME = "table.example.org"
ORIGIN = f"https://{NAME}"


def recipe(page):
    """The Caddyfile, Caddy's command and Veilleur's."""
    return re.findall(r"^```\w+\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.M | re.S)


def start_caddy(machine, folder, caddyfile, command):
    # All that differs from the manual: Caddy signs its own certificate, and does not ask the system to trust it.
    assert caddyfile.count("admin off") == 1
    (folder / "Caddyfile").write_text(caddyfile.replace("admin off", "admin off\nlocal_certs\nskip_install_trust"))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    log = folder / "caddy.log"
    with log.open("w") as file:
        caddy = machine.start(*command.split(), cwd=folder, env=without_proxies() | homes, stderr=file)
    deadline = time.monotonic() + 60
    while "certificate obtained successfully" not in log.read_text():
        assert caddy.poll() is None and time.monotonic() < deadline, log.read_text()
        time.sleep(0.1)


def start_table(machine, campaign, command):
    words = (*shlex.split(command), "--lang", "fr", "--campaign", campaign.path, "--no-browser")
    table = machine.start(sys.executable, "-m", *words)
    return table, next(line.strip() for line in table.stdout if line.startswith("http"))


@pytest.fixture
def machine():
    need_namespaces()
    if not shutil.which("caddy"):
        lacking("needs Caddy")
    with ExitStack() as stack:
        yield Namespace(stack)


@pytest.fixture
def chromium(machine, tmp_path):
    launcher = machine.launcher(find_chromium(), tmp_path / "chromium")
    with sync_playwright() as playwright:
        words = [*OFFLINE, f"--host-resolver-rules=MAP {NAME} 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=launcher, args=words, env=without_proxies())


@pytest.mark.parametrize(("page", "rewrites_host"), [("proxy.md", False), ("proxy.fr.md", True)])
def test_an_evening_through_caddy(machine, chromium, maelle, tmp_path, page, rewrites_host):
    caddyfile, caddy_command, serve_command = recipe(page)
    assert [caddyfile, caddy_command] == recipe("proxy.md")[:2]
    if rewrites_host:  # as some tunnels do
        caddyfile = caddyfile.replace(":8470", ":8470 {\nheader_up Host 127.0.0.1:8470\n}")
    start_caddy(machine, tmp_path, caddyfile, caddy_command)
    table, gm_link = start_table(machine, maelle, serve_command)
    listening = {line.split()[3] for line in machine.run("ss", "-Hltn").splitlines()}
    assert {each for each in listening if not each.endswith((":80", ":443"))} == {"127.0.0.1:8470"}

    gm = chromium.new_page(viewport=LAPTOP, locale="fr")
    gm.goto(gm_link)
    gm.click("[data-panel=players]")
    gm.click("[data-do=link][value=Maëlle]")
    phone, asked = chromium.new_page(viewport=PHONE, locale="fr", ignore_https_errors=True), []
    phone.on("request", lambda request: asked.append(request.url))
    phone.goto(gm.get_by_label("Lien de Maëlle").input_value())
    phone.goto(phone.url.removesuffix("/"))  # as a chat may cut it
    maelle.apply("damage maelle 7")
    expect(card(phone, "Maëlle")).to_contain_text("33/40")

    # The phone answers while the table is down, so Caddy says 502. The roll lands once, when the table is back.
    maelle.apply("damage maelle 35 --dice table")
    phone.fill(".question [name=roll]", "20")
    table.terminate()
    table.wait()
    with phone.expect_response(lambda reply: reply.request.method == "POST" and reply.status == 502):
        phone.click(".question .primary")
    start_table(machine, maelle, serve_command)
    expect(phone.locator(".question")).to_have_count(0)
    assert " ".join(map(str, maelle.log())).count("1d20 (20)") == 1

    # The GM can play from afar too, but is not at the computer.
    tablet = chromium.new_page(viewport=LAPTOP, locale="fr", ignore_https_errors=True)
    tablet.goto(gm_link.replace("http://127.0.0.1:8470", ORIGIN))
    tablet.locator("[data-do=theme]").dispatch_event("click")
    assert [cookie["secure"] for cookie in tablet.context.cookies()] == [True, True]
    assert [cookie["secure"] for cookie in gm.context.cookies()] == [False]
    remove = "fetch('public-url', {method: 'POST', body: '{\"url\": null}'}).then((reply) => reply.json())"
    assert tablet.evaluate(remove)["code"] == "only_at_the_computer"

    pause(gm)
    gm.click("[data-do=remove-public-url]")
    expect(phone.locator("#alert")).to_contain_text("injoignable")
    gm.click(".public-url summary")
    gm.fill("[name=public_url]", NAME)
    gm.press("[name=public_url]", "Enter")
    expect(phone.locator("#alert")).to_be_empty()
    assert [url for url in asked if not url.startswith(f"{ORIGIN}/")] == []
    assert "127.0.0.1" not in phone.content()

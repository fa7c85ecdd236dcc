"""Letting phones into the browser edition and shutting them out: what leaves, who is seen, and what a phone says."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from browser_edition import Tab
from browsing import LAPTOP, accessible, card, command, pause
from open_table import OpenTable, altered, eventually, fragment_of, is_playing, says
from playwright.sync_api import expect
from small_internet import BROKER_PORT, HUB, RELAY_PORT, SITE_PORT, STUN, connections, is_relayed
from stranger import Stranger

pytestmark = pytest.mark.slow


def test_a_table_whose_phones_are_shut_out_makes_no_connection(internet, device, small_party):
    laptop = device("home")
    destinations = laptop.log_packets()
    page, asked = laptop.page(LAPTOP), []
    # The device resolves no name, so what is asked of a named host would not be seen on its cable.
    page.context.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url))
    table = OpenTable(Tab(page, internet.site, "campaigns"), small_party)
    link = table.link("Maëlle")
    page.reload()
    table.tab.wait()
    command(table.gm, "dégâts maelle 7")
    table.gm.click("nav [data-panel=players]")
    phone = device("away").visit(link)
    says(phone, "not_open")
    assert destinations() == {f"tcp {HUB} {SITE_PORT}"}
    assert [url for url in asked if not url.startswith(internet.site)] == []
    assert page.evaluate("peerConnections.length") == 0

    # The same log does show a table that is open.
    table.gm.click("[data-do=phones][value=in]")
    is_playing(phone)
    assert destinations() >= {f"tcp {HUB} {BROKER_PORT}", f"udp {HUB} {RELAY_PORT}"}

    pause(page)
    table.gm.click("[data-do=phones][value=out]")
    table.shows("shut")
    says(phone, "not_open")
    expect(phone.locator("#alert")).to_contain_text("La table n'est pas ouverte")
    assert connections(page) == 0
    assert laptop.namespace.run("ss", "-Htn", "state", "established", f"dport = {BROKER_PORT}") == ""


def test_a_phone_downloads_no_python_and_under_300_kb(internet, open_table, device):
    page, responses = device("home").page(), []
    page.context.on("response", lambda response: responses.append(response))
    page.goto(open_table.link("Maëlle"))
    is_playing(page)
    page.get_by_role("button", name="État ou effet").click()
    expect(page.locator("dialog")).to_be_visible()
    accessible(page)
    assert all(each.ok and each.url.startswith(f"{internet.site}phone/") for each in responses)
    assert {Path(urlsplit(each.url).path).suffix for each in responses} <= {"", ".js", ".css", ".svg"}
    assert page.workers == [] and page.context.service_workers == []
    from_the_table = page.evaluate("""async () => {
      const stats = await peerConnections.at(-1).getStats();
      return [...stats.values()].find((each) => each.type === "transport").bytesReceived;
    }""")
    from_the_site = sum(int(each.headers["content-length"]) for each in responses)
    assert from_the_table > 5_000 and from_the_site + from_the_table < 300_000


def test_one_wifi_needs_neither_stun_nor_a_relay_and_each_phone_has_its_language(open_table, device):
    open_table.set_services(ice=[])
    page = device("home").visit(open_table.link("Maëlle"), locale="en-GB")
    is_playing(page)
    assert not is_relayed(page)
    expect(page.locator("#pad")).to_contain_text("Damage")
    page.click("[data-do=language]")
    eventually(page.locator("#pad")).to_contain_text("Dégâts")


def test_the_gm_sees_who_is_there_and_revoking_cuts_at_once(open_table, device):
    gm, phones = open_table.gm, device("away")
    maelle, come = (open_table.seat(who, phones).page for who in ("Maëlle", "Côme"))
    gm.click("nav [data-panel=players]")
    there = gm.locator(".seats .is-there h3")
    expect(there).to_contain_text(["Maëlle", "Côme"])
    come.close()
    eventually(there).to_have_count(1)
    expect(there).to_contain_text("Maëlle")

    # This one is not the product's page, so it would not leave by itself.
    stubborn = Stranger(phones)
    stubborn.sit(open_table.link("Maëlle"))
    assert stubborn.ask("GET", "api/status")[0] == 200
    open_table.send("api/links", {"who": "Maëlle", "revoke": True})
    assert stubborn.ask("GET", "api/status")[0] in (401, "cut")
    stubborn.page.wait_for_function("end.isClosed", timeout=10_000)  # before its silence would have ended it
    says(maelle, "refused")
    assert "Maëlle" not in maelle.content()
    expect(there).to_have_count(0)

    maelle.goto(open_table.link("Maëlle"))
    eventually(card(maelle, "Maëlle")).to_contain_text("40/40")


def test_a_phone_that_needs_a_relay_says_so(open_table, device):
    open_table.set_services(ice=[STUN])
    page = device("walled").visit(open_table.link("Maëlle"))
    says(page, "no_route")
    expect(page.locator("#reason")).to_contain_text("relais (TURN)")


def test_a_phone_says_what_is_wrong_with_its_link_or_its_browser(open_table, device):
    phone, link = device("home"), open_table.link("Maëlle")
    cases = [
        (altered(link, key=fragment_of(link)["key"][:9]), "", "Ce lien est incomplet"),
        (altered(link, id=None), "", "Ce lien est incomplet"),
        (altered(link, ice='[{"urls":"stun:'), "", "Ce lien est incomplet"),
        (altered(link, broker=f"https://{HUB}:{BROKER_PORT + 9}/"), "", "ne répond pas"),
        (altered(link, key="A" * 22), "", "Ce lien n'ouvre plus la table"),
        (
            link,
            "delete window.RTCPeerConnection, delete window.webkitRTCPeerConnection",
            "Ce navigateur ne peut pas joindre la table",
        ),
        (link, "delete HTMLFormElement.prototype.requestSubmit", "Ce navigateur est trop ancien"),
    ]
    for address, lack, words in cases:
        page = phone.page()
        page.add_init_script(lack)
        page.goto(address)
        eventually(page.get_by_text(words)).to_be_visible()
        assert "Jeudi" not in page.content()
        page.close()
    english = phone.visit(altered(link, key="A" * 22), locale="en-GB")
    eventually(english.locator("h1")).to_have_text("This link no longer opens the table")
    accessible(english)


def test_a_phone_says_that_the_gm_has_another_version(open_table, device):
    link = altered(open_table.link("Maëlle"), id="older")
    Stranger(device("home")).pose_as_table(link, secret=fragment_of(link)["key"], version="older")
    page = device("home").visit(link)
    says(page, "other_version")
    expect(page.locator("#reason")).to_contain_text("Mettre à jour")


def test_a_phone_says_that_the_site_is_at_fault(built_site, open_table, device):
    phone, link = device("home"), open_table.link("Maëlle")
    page = phone.page()
    page.route("**/player.css", lambda route: route.abort())
    page.goto(link)
    says(page, "not_downloaded")

    def serve_in_clear(route):
        path = built_site / "phone" / route.request.url.partition("/phone/")[2]
        route.fulfill(path=path / "index.html" if path.is_dir() else path)

    page = phone.page()
    page.route(f"http://{HUB}/**", serve_in_clear)
    page.goto(link.replace("https:", "http:", 1))
    says(page, "needs_https")


def test_a_phone_says_that_its_character_has_left_and_waits_for_them(open_table, device):
    link = open_table.link("Côme")
    open_table.apply("remove come")
    page = device("home").visit(link)
    says(page, "no_page")
    open_table.send("api/undo")
    eventually(card(page, "Côme")).to_contain_text("30/30")

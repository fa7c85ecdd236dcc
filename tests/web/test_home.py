"""The list of campaigns, and the server's dealings with files that come and go."""

import os
import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from browsing import from_menu
from playwright.sync_api import expect


def titles(server):
    return sorted(each["title"] for each in server.gm.get("/api/campaigns").json()["campaigns"])


def test_an_import_and_a_setting_land_once_and_a_twin_is_numbered(serve, maelle):
    maelle.configure(title="Jeudi")
    server = serve(None)
    file = maelle.path.read_bytes()
    for key in ("first", "first", "second"):
        reply = server.gm.post("/api/campaigns/import?name=jeudi", content=file, headers={"Idempotency-Key": key})
        assert reply.is_success
    assert titles(server) == ["Jeudi", "Jeudi (2)"]
    settings = f"/c/{reply.json()['id']}/api/settings"
    for title, key in (("Lundi", "a"), ("Mardi", "b"), ("Lundi", "a")):
        server.gm.patch(settings, json={"title": title}, headers={"Idempotency-Key": key})
    assert titles(server) == ["Jeudi", "Mardi"]


def test_the_document_declares_every_field_of_the_list(serve, maelle):
    server = serve(maelle.path)
    (listed,) = server.gm.get("/api/campaigns").json()["campaigns"]
    document = server.gm.get("/api/openapi.json").json()
    assert [
        key
        for key in listed
        if f"'{key}'"
        not in str(document["paths"]["/api/campaigns"]) + str(document["components"]["schemas"].get("Listed"))
    ] == []


@pytest.mark.skipif(sys.platform == "win32", reason="only POSIX lets an open file be deleted")
def test_a_new_campaign_with_a_removed_ones_title_is_new(serve):
    server = serve(None)

    def create():
        return server.gm.post("/api/campaigns", json={"ruleset": "vitality", "title": "Jeudi"}).json()["id"]

    first = create()
    server.gm.post(f"/c/{first}/api/commands", json={"command": "add Ada --con 10"})
    (path,) = (Path(server.home) / "campaigns").glob("*.veilleur")
    path.unlink()
    assert not server.gm.get(f"/c/{first}/api/status").is_success
    assert server.gm.get(f"/c/{create()}/api/status").json()["characters"] == {}


def test_styles_and_pictures_have_their_types_whatever_the_system_says(serve, maelle, tmp_path, monkeypatch):
    wrong = "import mimetypes\nfor end in ('.css', '.svg', '.js'): mimetypes.add_type('text/plain', end)"
    (tmp_path / "sitecustomize.py").write_text(wrong)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=";" if sys.platform == "win32" else ":")
    server = serve(maelle.path)
    types = [server.gm.get(f"/static/{name}").headers["content-type"] for name in ("base.css", "lamp.svg", "page.js")]
    assert [each.partition(";")[0] for each in types] == ["text/css", "image/svg+xml", "text/javascript"]


def test_answers_are_compressed_but_for_the_stream_of_events(serve, maelle):
    server = serve(maelle.path)
    assert server.gm.get("/static/table.js").headers["content-encoding"] == "gzip"
    with server.gm.stream("GET", "/api/events") as events:
        assert "content-encoding" not in events.headers
        assert any("Maëlle" in line for line in events.iter_lines())


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_during_odds_leaves_no_traceback(serve, maelle):
    maelle.apply("damage maelle 54 --rolls 12")
    server = serve(maelle.path)
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(server.client(server.key).post, "/api/odds", json={"who": "maelle", "samples": 1_000_000})
        time.sleep(1)
        server.process.send_signal(signal.SIGINT)
        assert "error" in asked.result().json()
    server.process.wait(30)  # the fixture then checks that it has logged nothing


def test_the_gms_page_follows_a_french_browser(serve, visit, maelle, monkeypatch):
    monkeypatch.delenv("VEILLEUR_LANG")
    monkeypatch.setenv("LANGUAGE", "en")
    expect(visit(serve(maelle.path).link).locator("html")).to_have_attribute("lang", "fr")


def test_a_campaign_goes_out_and_in_as_its_file_and_can_be_archived_and_deleted(new_table):
    server, page = new_table("vitality")
    from_menu(page, "export")
    with page.expect_download() as download:
        page.click("a[href$='format=veilleur']")
    page.keyboard.press("Escape")
    page.click(".brand")
    page.wait_for_load_state()
    expect(page.locator(".shelf")).to_contain_text(time.strftime("%Y"))
    file = {"name": "Jeudi.veilleur", "mimeType": "", "buffer": download.value.path().read_bytes()}
    page.set_input_files("#export-file", file)
    expect(page.locator("#title")).to_contain_text("Jeudi (2)")
    for verb, left in (("archive", ["Jeudi"]), ("unarchive", ["Jeudi", "Jeudi (2)"]), ("delete", ["Jeudi"])):
        page.goto(f"{server.address}/campaigns")
        item = page.locator(".shelf li", has_text=re.compile(r"Jeudi \(?2"))
        item.locator("summary").last.click()
        with page.expect_navigation():
            item.locator(f"[data-verb={verb}]").click()
        assert titles(server) == left
    assert len(list((Path(server.home) / "campaigns/deleted").iterdir())) == 1


def test_careless_titles_and_foreign_files_make_no_campaign(serve, maelle):
    server = serve(maelle.path)
    for title in ("", "  ", "\u00a0\u200b"):
        assert server.gm.post("/api/campaigns", json={"ruleset": "reve", "title": title}).status_code == 400
    assert server.gm.patch("/api/settings", json={"title": "  "}).status_code == 400
    for file in (b"Nom;Niveau\nAda;3\n", b"", b"PK\x03\x04\x00\xff", b'{"name": "Ada"}', b'{"version": 12}'):
        assert "not a campaign" in server.gm.post("/api/campaigns/import", content=file).json()["error"]
    assert "damaged" in server.gm.post("/api/campaigns/import", content=maelle.path.read_bytes()[:9_000]).text
    assert titles(server) == ["maelle"]


def test_one_that_is_put_away_shows_its_present_title_and_when_it_was_played(serve):
    server = serve(None)
    slug = server.gm.post("/api/campaigns", json={"ruleset": "reve", "title": "Jeudi"}).json()["id"]
    server.gm.patch(f"/c/{slug}/api/settings", json={"title": "Vendredi"})
    server.gm.post(f"/campaigns/{slug}/archive")
    os.utime(Path(server.home) / "campaigns/archive/Jeudi.veilleur", (1e9, 1e9))
    page = server.gm.get("/campaigns").text
    assert "<h3>Vendredi</h3>" in page and "2001-09" not in page


def test_the_home_page_takes_the_file_of_everything_back(serve, maelle, tmp_path, monkeypatch):
    maelle.command("keep maelle")
    file = serve(maelle.path).gm.get("/api/export/everything").content
    monkeypatch.setenv("VEILLEUR_HOME", str(tmp_path / "elsewhere"))
    server = serve(None)
    first, second = (server.gm.post("/api/campaigns/import", content=file).json()["id"] for _ in range(2))
    assert first == second and server.gm.get(f"/c/{first}/api/bestiary").json()["size"] == 1

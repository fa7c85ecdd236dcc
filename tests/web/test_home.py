"""The list of campaigns, and the server's dealings with files that come and go."""

import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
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
    page.click("[data-panel=export]")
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

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from veilleur.base import limits
from veilleur.web.network import lan_addresses
from veilleur.web.routes import OPERATIONS

HIT = {"action": "damage", "who": "maelle", "amount": 3}


@pytest.fixture
def server(serve, maelle):
    maelle.add("Bo", con=10, max_vitality=5)
    return serve(maelle.path)


def vitality(reply):
    return reply.json()["characters"]["Maëlle"]["vitality"]


def events(reply):
    return (json.loads(line[5:]) for line in reply.iter_lines() if line.startswith("data:"))


def test_a_bot_plays_steps_and_reads_the_same_status_as_the_cli(server, maelle):
    assert vitality(server.gm.post("/api/actions", json=HIT)) == 37
    assert server.gm.get("/api/status").json() == maelle.status()
    assert vitality(server.gm.post("/api/undo")) == 40
    assert vitality(server.gm.post("/api/redo")) == 37
    assert server.gm.get("/api/journal?limit=1").json()["lines"][0]["changes"] == ["Vitality 40 → 37"]
    assert server.gm.post("/api/preview", json=HIT | {"amount": 51}).json()["risks"] == {"Maëlle": "3/20"}
    assert server.gm.post("/api/odds", json={"who": "bo"}).json()["curves"][0]["risk"][-1] == "0"
    refused = server.gm.post("/api/actions?lang=fr", json=HIT | {"who": "maele"})
    assert (refused.status_code, refused.json()["code"]) == (400, "unknown_character")
    assert "vouliez-vous dire « Maëlle »" in refused.json()["error"]
    assert server.gm.post("/api/actions?dry_run=true", json=HIT).status_code == 400
    for body in (b"", b"[1]", b"{", b"\xff", b'{"a":' * 50 + b"1" + b"}" * 50):
        assert server.gm.post("/api/actions", content=body).status_code == 400


def test_a_stat_block_is_fetched_by_name_and_is_in_no_status(server):
    edited = server.gm.post("/api/actions", json={"action": "edit", "who": "bo", "block": "Bo\nDague +2"})
    assert "Dague" not in edited.text
    assert server.gm.get("/api/block", params={"who": "bo"}).json() == {"name": "Bo", "block": "Bo\nDague +2"}
    assert server.gm.get("/api/block").is_client_error


def test_every_route_wants_a_key_and_a_player_gets_only_theirs(server):
    player = server.client(server.seat("Bo"))
    for operation in OPERATIONS:
        path = re.sub(r"{\w+}", "campaign", operation.path)
        for key in (None, "wrong", server.key[:-1], server.seat("Bo")[:-1]):
            assert server.client(key).request(operation.method, path).status_code == 401, path
        if not operation.players:
            assert player.request(operation.method, path).status_code == 403, path
    table = server.gm.get("/").headers["location"]
    for path in ("form/add", "panel/players", "panel/journal", "panel/export"):
        assert (server.client().get(table + path).status_code, player.get(table + path).status_code) == (401, 403)
    assert player.post("/api/odds", json={"who": "bo"}).status_code == 403
    assert player.get("/campaigns").status_code == player.get("/c/another/api/status").status_code == 403


def test_the_key_is_traded_for_a_cookie_and_the_browser_is_bound(server):
    browser = server.client()
    assert browser.get("/").status_code == browser.get("/?key=no").status_code == 401
    entry = browser.get(f"/?key={server.key}")
    assert entry.headers["location"] == "/" and "HttpOnly" in entry.headers["set-cookie"]
    page = browser.get("/", follow_redirects=True)
    assert "Maëlle" in page.text and server.key not in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert browser.get("/api/status", headers={"Host": "table.example"}).status_code == 400
    for origin in ("http://table.example", "null", "http://127.0.0.1:1"):
        assert browser.post("/api/actions", json=HIT, headers={"Origin": origin}).status_code == 403
    assert vitality(browser.post("/api/actions", json=HIT, headers={"Origin": server.address})) == 37


def test_requests_and_streams_are_bounded(server):
    big = b" " * (limits.REQUEST_BYTES + 1)
    assert server.gm.post("/api/actions", content=big).status_code == 413
    assert server.gm.post("/api/actions", content=iter([big])).status_code == 413
    assert server.gm.post("/api/import", content=b"x" * (limits.FILE_BYTES + 1)).status_code == 413
    with ExitStack() as stack:
        streams = [stack.enter_context(server.gm.stream("GET", "/api/events")) for _ in range(limits.OPEN_STREAMS + 1)]
        assert [stream.status_code for stream in streams] == [200] * limits.OPEN_STREAMS + [429]


def test_a_request_sent_again_lands_once_even_after_a_restart(server):
    once = {"Idempotency-Key": "a"}
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: server.gm.post("/api/actions", json=HIT, headers=once), range(6)))
    server.stop(kill=True), server.start()
    replies.append(server.gm.post("/api/actions", json=HIT, headers=once))
    assert [vitality(reply) for reply in replies] == [37] * 7
    assert server.gm.post("/api/actions", json=HIT | {"amount": 4}, headers=once).status_code == 409
    for _ in range(2):
        assert (
            server.gm.post("/api/import", content=b"Nom;Con\nAda;9", headers={"Idempotency-Key": "b"}).status_code
            == 200
        )
    assert list(server.gm.get("/api/status").json()["characters"]) == ["Maëlle", "Bo", "Ada"]


def test_a_question_is_answered_once_and_only_by_its_player_or_the_gm(server):
    hers, his = server.client(server.seat("Maëlle")), server.client(server.seat("Bo"))
    asked = server.gm.post("/api/actions", json=HIT | {"amount": 40, "dice": "table"}).json()["question"]
    path = f"/api/questions/{asked['id']}"
    assert his.get("/api/questions").json() == {"questions": []}
    assert hers.get("/api/questions").json()["questions"][0]["chances"] == []
    assert his.post(path, json={"roll": 20}).status_code == 409
    for cheat in (
        {"force": "success"},
        {"roll": "success"},
        {"roll": "3+9"},
        {"roll": "stop"},
        {"roll": {"force": "success"}},
    ):
        assert hers.post(path, json=cheat).status_code in (400, 403)
    with ThreadPoolExecutor(6) as pool:
        codes = pool.map(lambda who: who.post(path, json={"roll": 2}).status_code, [hers, server.gm] * 3)
    assert sorted(codes) == [200] + [409] * 5
    assert hers.get("/api/questions").json()["questions"][0]["dice"] == "2d6"


def test_a_stream_follows_another_program_and_ends_when_its_link_is_revoked(server, maelle):
    player = server.client(server.seat("Maëlle"))
    with player.stream("GET", "/api/events") as reply:
        stream = events(reply)
        assert next(stream)["characters"]["Maëlle"]["vitality"] == 40
        maelle.apply(HIT)
        assert next(stream)["characters"] == player.get("/api/status").json()["characters"]
        server.gm.post("/api/links", json={"who": "Maëlle", "revoke": True})
        assert list(stream) == [{}]
    assert player.get("/api/status").status_code == 401


def test_a_link_does_not_pass_to_whoever_joins_after_an_undo(server):
    player = server.client(server.seat("Bo"))
    server.gm.post("/api/undo")
    server.gm.post("/api/actions", json={"action": "add", "name": "Spy", "con": 10})
    assert player.get("/api/status").status_code == 401


def test_a_campaign_goes_out_and_comes_back_through_the_api(server):
    export = server.gm.get("/api/export/campaign")
    copy = server.gm.post("/api/campaigns/import", content=export.content).json()["id"]
    assert server.gm.get(f"/c/{copy}/api/export/campaign").content == export.content
    assert server.gm.get("/api/export/party?format=xlsx").content.startswith(b"PK")


def test_a_port_in_use_is_said_plainly(server, cli):
    ran = cli(f"serve --no-browser --port {server.port}")
    assert (ran.status, ran.err) == (2, f"Port {server.port} cannot be used; choose another with --port.\n")


def test_the_home_network_comes_first_among_the_interfaces(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.2",
        "wlan0": "192.168.1.9",
    }
    listed = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1", 0, 0))])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
    assert lan_addresses() == ["192.168.1.9", "10.0.0.2", "172.17.0.1"]

"""The browser edition's door for phones, in plain Python. Nothing here connects to anything."""

import asyncio
import html
import json
import re
import time
from functools import wraps
from urllib.parse import parse_qs, urlsplit

import pytest
from table_in_python import SITE, TableInPython

from veilleur.browser import table as browser_table
from veilleur.campaign.home import home
from veilleur.web.routes import OPERATIONS

HOUR = 3_600
RELAY = {"urls": ["turn:relay.test:3478"], "username": "mj", "credential": "sésame & co"}
OWN = {"broker": "https://broker.test/peer/", "ice": [{"urls": "stun:stun.test"}, RELAY]}


def in_a_loop(test):
    return wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the table. Starting it again is a reload, or another tab that takes over."""
    monkeypatch.setattr(browser_table, "_SAMPLES", tmp_path / "samples")
    tables = []

    def start_table():
        if tables:
            tables[-1].close()
        tables.append(TableInPython())
        return tables[-1]

    yield start_table
    tables[-1].close()


async def campaign(table, title="Jeudi", *commands):
    made = await table.ask("POST", "api/campaigns", {"title": title, "ruleset": "simple"})
    path = f"c/{made['id']}/"
    for line in ("add Maëlle --hp 20", "add Bram --hp 17", *commands):
        await table.ask("POST", f"{path}api/commands", {"command": line})
    return path


async def seat(table, path, who, **more):
    links = await table.ask("POST", f"{path}api/links", {"who": who, **more})
    return next(each for each in links["links"] if each["who"] == who)


def fragment_of(link):
    return {name: value for name, (value,) in parse_qs(urlsplit(link["link"]).fragment).items()}


def phone(link):
    return {"Authorization": f"Bearer {link['key']}"}


async def panel(table, path):
    return html.unescape((await table.send("GET", f"{path}panel/players")).text).replace("\u00a0", " ")


async def state(table, path):
    return re.search(r'class="phones" data-state="(\w+)"', await panel(table, path))[1]


async def sign(stream):
    while "presence" not in (regions := await stream.next("regions")):
        pass
    return regions["presence"]


@in_a_loop
async def test_the_door_is_shut_until_the_gm_opens_it_and_its_script_hears_each_change(start):
    table = start()
    jeudi = await campaign(table)
    maelle = await seat(table, jeudi, "Maëlle")
    async with table.stream("door") as door:
        shut = await door.next("door")
        assert shut == {"isOpen": False, "id": "", "token": "", "broker": None, "ice": None, "seats": []}
        await table.ask("POST", f"{jeudi}phones/in")
        opened = await door.next("door")
        assert opened["isOpen"] and opened["token"] not in maelle["link"]
        assert maelle["link"] == f"{SITE}/phone/#id={opened['id']}&key={opened['seats'][0]['secret']}"
        await seat(table, jeudi, "Bram", **{"with": "Maëlle"})
        screen = await seat(table, jeudi, None)
        assert sorted(each["key"] for each in (await door.next("door"))["seats"]) == sorted(
            [maelle["key"], screen["key"]]
        )
        await seat(table, jeudi, None, revoke=True)
        assert await door.next("door") == opened
        await table.ask("POST", f"{jeudi}phones/out")
        assert await door.next("door") == shut


@in_a_loop
async def test_it_stays_open_through_a_reload_and_shuts_after_twelve_hours_without_play(start, monkeypatch):
    table, began = start(), time.time()
    jeudi = await campaign(table)
    link = await seat(table, jeudi, "Maëlle")
    await table.ask("POST", f"{jeudi}phones/in")
    opened = await table.orders()
    monkeypatch.setattr(time, "time", lambda: began + 11 * HOUR)
    await table.ask("POST", f"{jeudi}api/commands", {"command": "damage Bram 1"})
    monkeypatch.setattr(time, "time", lambda: began + 22 * HOUR)
    assert await start().orders() == opened  # looking is not playing
    monkeypatch.setattr(time, "time", lambda: began + 24 * HOUR)
    table = start()
    await table.ask("POST", f"{jeudi}api/commands", {"command": "damage Bram 1"})
    assert not (await table.orders())["isOpen"]
    await table.ask("POST", f"{jeudi}phones/in")
    assert await table.orders() == opened and await seat(table, jeudi, "Maëlle") == link


@in_a_loop
async def test_one_campaign_is_open_at_a_time_and_the_other_says_so(start):
    table = start()
    jeudi, mardi = await campaign(table), await campaign(table, "Mardi")
    first, second = await seat(table, jeudi, "Bram"), await seat(table, mardi, "Bram")
    await table.ask("POST", f"{jeudi}phones/in")
    await table.ask("PATCH", f"{jeudi}api/settings", {"title": "<b>Vendredi"})
    assert (await table.orders())["id"] == fragment_of(first)["id"] != fragment_of(second)["id"]
    assert "another campaign, “&lt;b&gt;Vendredi”" in (await table.send("GET", f"{mardi}panel/players")).text
    await table.ask("POST", f"{mardi}phones/in")
    assert [each["key"] for each in (await table.orders())["seats"]] == [second["key"]]
    assert (await state(table, jeudi), await state(table, mardi)) == ("elsewhere", "connecting")


@pytest.mark.parametrize("verb", ["archive", "delete"])
@in_a_loop
async def test_a_campaign_that_is_put_away_comes_back_shut_with_the_same_links(start, verb):
    table = start()
    jeudi = await campaign(table)
    link = await seat(table, jeudi, "Maëlle")
    await table.ask("POST", f"{jeudi}phones/in")
    async with table.stream("door") as door:
        await door.next("door")
        await table.ask("POST", f"campaigns/{jeudi[2:]}{verb}")
        assert not (await door.next("door"))["isOpen"]
    namesake = await campaign(table)
    assert namesake == jeudi and not (await table.orders())["isOpen"]
    assert fragment_of(await seat(table, namesake, "Maëlle"))["id"] != fragment_of(link)["id"]
    away = re.search(r'data-verb="unarchive" value="(\w+)"', (await table.send("GET", "campaigns")).text)[1]
    await table.ask("POST", f"campaigns/{away}/unarchive")
    (back,) = {f"c/{each['id']}/" for each in (await table.ask("GET", "api/campaigns"))["campaigns"]} - {namesake}
    assert not (await table.orders())["isOpen"] and await seat(table, back, "Maëlle") == link
    await table.ask("POST", f"{back}phones/in")
    assert [each["key"] for each in (await table.orders())["seats"]] == [link["key"]]
    assert (await table.send("GET", f"p/{link['key']}/api/status", headers=phone(link))).status == 200


@in_a_loop
async def test_restoring_a_backup_keeps_the_door_open_and_a_revoked_link_revoked(start):
    table = start()
    jeudi = await campaign(table)
    kept = await seat(table, jeudi, "Maëlle")
    await seat(table, jeudi, "Bram")
    await table.send("POST", f"{jeudi}backups")
    await seat(table, jeudi, "Bram", revoke=True)
    await table.ask("POST", f"{jeudi}api/commands", {"command": "damage Bram 1"})
    await table.ask("POST", f"{jeudi}phones/in")
    opened = await table.orders()
    backup = max(home().glob("backups/*/*.veilleur"), key=lambda path: path.stat().st_mtime_ns)
    assert (await table.send("POST", f"{jeudi}restore", {"backup": backup.name, "dropped": 1})).status == 200
    assert await table.orders() == opened and [each["key"] for each in opened["seats"]] == [kept["key"]]


@pytest.mark.parametrize("export", ["everything", "campaign?format=veilleur"])
@in_a_loop
async def test_a_downloaded_copy_opens_no_door_and_brings_no_name_or_service(start, export, tmp_path, monkeypatch):
    table = start()
    jeudi = await campaign(table)
    await seat(table, jeudi, "Maëlle")
    await table.ask("POST", f"{jeudi}phones/services", OWN)
    await table.ask("POST", f"{jeudi}phones/in")
    opened = await table.orders()
    copy = (await table.send("GET", f"{jeudi}api/export/{export}")).body
    monkeypatch.setenv("VEILLEUR_HOME", str(tmp_path / "another browser"))
    table = start()
    there = f"c/{(await table.ask('POST', 'api/campaigns/import', copy))['id']}/"
    assert await table.orders() == {"isOpen": False, "id": "", "token": "", "broker": None, "ice": None, "seats": []}
    assert {each["link"] for each in (await table.ask("GET", f"{there}api/links"))["links"]} == {None}
    assert fragment_of(await seat(table, there, "Maëlle"))["id"] != opened["id"]


@pytest.mark.slow
@in_a_loop
async def test_a_sample_can_be_opened_and_is_shut_by_a_reload(start):
    table = start()
    sample = (await table.send("GET", "")).headers["location"].partition("/table/")[2]
    await table.ask("POST", f"{sample}phones/in")
    assert (await table.orders())["isOpen"] and "its links last only until" in await panel(table, sample)
    assert not (await start().orders())["isOpen"]


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b"[]", b'{"opening": {"slug": 3}}'])
@in_a_loop
async def test_a_door_that_cannot_be_read_is_shut(start, content):
    home().mkdir(parents=True, exist_ok=True)
    (home() / "door.json").write_bytes(content)
    assert not (await start().orders())["isOpen"]


@in_a_loop
async def test_the_panel_tells_how_the_door_stands_and_new_links_mend_a_name_that_is_taken(start):
    table = start()
    jeudi = await campaign(table)
    old = fragment_of(await seat(table, jeudi, "Maëlle"))
    await table.ask("POST", "door/state", {"state": "ready"})
    assert await state(table, jeudi) == "shut"
    await table.ask("POST", f"{jeudi}phones/in")
    for reported in ("ready", "connecting", "no_broker", "id_taken"):
        await table.ask("POST", "door/state", {"state": reported})
        await seat(table, jeudi, "Bram", revoke=reported == "connecting")
        assert await state(table, jeudi) == reported
        assert ("Make new links" in await panel(table, jeudi)) == (reported == "id_taken")
    assert (await table.send("POST", "door/state", {"state": "shut"})).status == 400
    await table.ask("POST", f"{jeudi}phones/new-links")
    new = fragment_of(await seat(table, jeudi, "Maëlle"))
    assert old["id"] != new["id"] == (await table.orders())["id"] and await state(table, jeudi) == "connecting"


@in_a_loop
async def test_the_sentence_names_the_services_in_use_and_the_links_carry_those_that_are_set(start):
    async def named():
        sentence = re.search(r'id="outside-services">(.*?)</p>', await panel(table, jeudi))[1]
        return re.findall(r"\((.*?)\)", sentence)

    table = start()
    jeudi = await campaign(table)
    assert await named() == ["0.peerjs.com", "stun.l.google.com", "eu-0.turn.peerjs.com, us-0.turn.peerjs.com"]
    await table.ask("POST", f"{jeudi}phones/services", OWN)
    assert await named() == ["broker.test", "stun.test", "relay.test"]
    told = fragment_of(await seat(table, jeudi, "Bram"))
    assert {"broker": told["broker"], "ice": json.loads(told["ice"])} == OWN and list(told)[-1] == "key"
    await table.ask("POST", f"{jeudi}phones/in")
    await table.ask("POST", f"{jeudi}phones/services", OWN | {"ice": []})
    assert await named() == ["broker.test"] and fragment_of(await seat(table, jeudi, "Bram"))["ice"] == "[]"
    assert (await table.orders())["isOpen"]


@pytest.mark.parametrize("unset", ["broker", "ice"])
@in_a_loop
async def test_going_back_to_a_default_service_shuts_the_door_until_the_gm_has_been_shown_it(start, unset):
    table = start()
    jeudi = await campaign(table)
    await table.ask("POST", f"{jeudi}phones/services", OWN)
    await table.ask("POST", f"{jeudi}phones/in")
    await table.ask("POST", f"{jeudi}phones/services", OWN | {unset: None})
    orders = await table.orders()
    assert not orders["isOpen"] and orders[unset] is None


@in_a_loop
async def test_services_are_taken_as_people_write_them_and_bad_ones_change_nothing(start):
    table = start()
    path = f"{await campaign(table)}phones/services"
    for written, read in {
        " Peer.Test ": "https://peer.test",
        "wss://peer.test:9000/App/": "https://peer.test:9000/App/",
        "http://localhost:9000": "http://localhost:9000",
        "https://[2001:db8::1]/": "https://[2001:db8::1]/",
    }.items():
        await table.ask("POST", path, {"broker": written, "ice": [{"urls": "STUN://stun.test:3478"}]})
        orders = await table.orders()
        assert (orders["broker"], orders["ice"]) == (read, [{"urls": "stun:stun.test:3478"}])
    bad_brokers = ("my broker", "javascript:alert(1)", "ftp://a.test", "https://", "a.test:99999", "a..test")
    bad_brokers += ("https://me:pw@a.test/", "https://a.test/#x", "https://a.test/?key=1", "é.test")
    refused = [({"broker": each}, "bad_broker") for each in bad_brokers] + [
        ({"broker": "http://peer.test"}, "broker_not_secure"),
        ({"broker": 3}, "bad_services"),
        ({"brocker": "a.test"}, "unknown_key"),
        ({"ice": "stun:a.test"}, "bad_services"),
        ({"ice": [{"url": "stun:a.test"}]}, "bad_services"),
        ({"ice": [{"urls": []}]}, "bad_services"),
        ({"ice": [{"urls": "https://a.test"}]}, "bad_stun"),
        ({"ice": [{"urls": "stun:a.test:0"}]}, "bad_stun"),
        ({"ice": [RELAY | {"urls": "https://a.test"}]}, "bad_turn"),
        ({"ice": [RELAY | {"urls": "turn:a.test?transport=pigeon"}]}, "bad_turn"),
        ({"ice": [RELAY | {"credential": " "}]}, "relay_needs_password"),
        ({"ice": [RELAY | {"urls": []}]}, "relay_needs_address"),
        ({"ice": [RELAY | {"urls": "stun:a.test"}]}, "relay_needs_address"),
        ({"ice": [RELAY | {"credential": "x" * 3_000}]}, "services_too_long"),
    ]
    for services, code in refused:
        reply = await table.send("POST", path, services)
        assert (reply.status, reply.json()["code"]) == (400, code), services
    assert await table.orders() == orders


@in_a_loop
async def test_the_gm_sees_who_is_there_as_they_come_and_go(start):
    async def there():
        return re.findall(r'<li data-key="([^"]*)" class="is-there"', await panel(table, jeudi))

    table = start()
    jeudi = await campaign(table)
    maelle, _ = await seat(table, jeudi, "Maëlle"), await seat(table, jeudi, "Bram")
    async with table.stream(f"{jeudi}stream") as gm:
        assert " hidden>" in await sign(gm)
        await table.ask("POST", f"{jeudi}phones/in")
        await table.ask("POST", "door/state", {"state": "ready"})
        assert "0 players are there" in await sign(gm)
        async with table.stream(f"p/{maelle['key']}/stream", phone(maelle)) as hers:
            assert "presence" not in await hers.next("regions")
            assert "1 player is there" in await sign(gm) and await there() == ["Maëlle"]
        assert "0 players are there" in await sign(gm) and await there() == []


@in_a_loop
async def test_a_phone_has_its_players_rights_and_never_the_gms_whatever_its_path_or_headers(start):
    table = start()
    jeudi = await campaign(table, "Jeudi", "add Assassin --hp 31 --foe --secret")
    mardi = await campaign(table, "Mardi")
    maelle, bram = await seat(table, jeudi, "Maëlle"), await seat(table, jeudi, "Bram")
    await table.ask("POST", f"{jeudi}phones/in")
    own, before = f"p/{maelle['key']}/", (await table.ask("GET", f"{jeudi}api/status"), await table.orders())
    hers = (await table.send("GET", f"{own}api/status")).text
    assert "Assassin" in json.dumps(before) and "Maëlle" in hers and "Assassin" not in hers

    for place in (own, jeudi, "", f"p/{bram['key']}/"):
        assert (await table.send("GET", f"{place}api/status", headers=phone(maelle))).text == hers, place
    assert (await table.send("GET", f"{mardi}api/status", headers=phone(maelle))).status == 403

    gm_only = [(each.method, re.sub(r"\{\w+\}", "1", each.path[1:])) for each in OPERATIONS if not each.players]
    gm_only += [("GET", path) for path in ("panel/players", "backups", "hand", "screen", "door", "campaigns")]
    gm_only += [("POST", f"phones/{verb}") for verb in ("in", "out", "services", "new-links")]
    gm_only += [("POST", path) for path in ("door/state", "samples", "restore", f"campaigns/{jeudi[2:]}delete")]
    for place in (own, jeudi, "", f"{own}../../{jeudi}", f"{own}%2e%2e/%2e%2e/", f"../table/{jeudi}"):
        for method, path in gm_only:
            reply = await table.send(method, f"{place}{path}", headers=phone(maelle))
            assert reply.status in (403, 404), (method, place, path)

    for headers in (
        {"authorization": f"Bearer {maelle['key']}"},
        {"AUTHORIZATION": f"bearer  {maelle['key']}", "Host": "127.0.0.1:0", "Cookie": "veilleur-gm-0="},
        *({"Authorization": value} for value in ("", "Bearer", "Bearer ", "Bearer undefined", "Basic eDp4")),
    ):
        assert (await table.send("GET", f"{jeudi}api/links", headers=headers)).status in (401, 403), headers
    assert (await table.ask("GET", f"{jeudi}api/status"), await table.orders()) == before

    await seat(table, jeudi, "Maëlle", revoke=True)
    for place in (own, jeudi, ""):
        assert (await table.send("GET", f"{place}api/status", headers=phone(maelle))).status == 401


@in_a_loop
async def test_a_phone_acts_for_its_own_character_alone_and_nothing_lands_twice(start):
    table = start()
    jeudi = await campaign(table)
    await table.ask("PATCH", f"{jeudi}api/settings", {"players_act": "own"})
    maelle = await seat(table, jeudi, "Maëlle")

    async def send(table, line):
        headers = phone(maelle) | {"Idempotency-Key": line.replace("ë", "e")}
        return await table.send("POST", f"p/{maelle['key']}/api/commands", {"command": line}, headers)

    await send(table, "damage Bram 5")
    assert (await send(table, "damage Maëlle 3")).status == 200
    table = start()
    assert (await send(table, "damage Maëlle 3")).status == 200
    status = await table.ask("GET", f"{jeudi}api/status")
    assert [each["gauges"]["hp"] for each in status["characters"].values()] == [20 - 3, 17]
    assert [each["sentence"] for each in status["proposals"]] == ["Maëlle: 5 damage to Bram"]

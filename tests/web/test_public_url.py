"""A table behind a proxy. Requests are made as each kind of proxy passes them on; `test_caddy.py` has a real one."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor, as_completed

import httpx
import pytest
from browsing import accessible, pause, slow_double_click
from playwright.sync_api import expect

from veilleur.base import limits
from veilleur.base.errors import InvalidInput
from veilleur.web import doorkeeper
from veilleur.web.keys import asking_signature
from veilleur.web.public_url import read_public_url

NAME = "table.example.org"
ORIGIN = f"https://{NAME}"
PROXIES = [
    {"Host": NAME},
    {"Host": f"{NAME.upper()}:443", "X-Forwarded-For": "127.0.0.1"},
    # These leave our loopback address in Host.
    {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Host": NAME},
    {"Forwarded": "for=127.0.0.1"},
    {"X-Real-IP": "127.0.0.1"},
    {"Origin": ORIGIN},
    {"Referer": f"{ORIGIN}/c/x/", "Sec-Fetch-Site": "same-origin"},
]


@pytest.mark.parametrize(
    ("text", "origin"),
    [
        (" HTTPS://Table.Example.org:443/ ", ORIGIN),
        (f"{NAME}:8443", f"{ORIGIN}:8443"),
        ("https://rêve.example", "https://xn--rve-fma.example"),
        ("https://192.0.2.7", "https://192.0.2.7"),
    ],
)
def test_an_address_is_spelt_as_a_browser_would(text, origin):
    assert read_public_url(text).origin == origin


BAD = {
    "not_https": [f"http://{NAME}", f"ftp://{NAME}"],
    "has_credentials": [f"https://me:secret@{NAME}", f"https://@{NAME}"],
    "has_path": [f"{ORIGIN}/table", f"{ORIGIN}/?key=secret", f"{ORIGIN}#top"],
    "is_local": ["https://localhost:8470", "127.0.0.1:8470", "https://[::1]", "https://0.0.0.0"],
    "unreadable": [
        *("", "https://", "table", f"https:/{NAME}", f"{ORIGIN}:0", f"{ORIGIN}:99999", f"{ORIGIN}:x", "https://["),
        *(
            "https://*.example.org",
            "a b.org",
            "a..org",
            "a\n.org",
            "<b>.org",
            "127.1",
            "\udcff.org",
            "a." * 200 + "org",
        ),
    ],
}


@pytest.mark.parametrize(("code", "text"), [(code, text) for code, texts in BAD.items() for text in texts], ids=ascii)
def test_a_bad_address_is_refused(code, text):
    with pytest.raises(InvalidInput) as refused:
        read_public_url(text)
    assert refused.value.code == f"public_url_{code}"


def test_the_command_refuses_in_french_and_repeats_no_password(cli):
    ran = cli(f"--lang fr servir --adresse-publique https://moi:sesame@{NAME}")
    assert ran.status != 0 and "mot de passe" in ran.err and "sesame" not in ran.err


@pytest.fixture
def public(serve, maelle):
    server = serve(maelle.path, "serve", "--public-url", ORIGIN)
    server.table = server.gm.get("/").headers["location"]
    return server


def test_no_proxy_counts_as_local_or_shows_our_own_address(public):
    key, stranger = public.seat("Maëlle"), public.client()
    assert public.gm.get("/api/links").json()["links"][0]["link"] == f"{ORIGIN}/?key={key}"
    proof = f"/proof?challenge=a&signature={asking_signature(public.key, 'a', public.port)}"
    assert stranger.get(proof).is_success
    for headers in PROXIES:
        assert stranger.get(proof, headers=headers).status_code == 404, headers
        for path in ("phones/out", "public-url"):
            refused = public.gm.post(public.table + path, json={"url": None}, headers=headers)
            assert refused.json()["code"] == "only_at_the_computer", headers
        cookies = stranger.get(f"/?key={public.key}&lang=fr", headers=headers).headers.get_list("set-cookie")
        assert [cookie.endswith("; Secure") for cookie in cookies] == [True, True]
        assert "127.0.0.1" not in public.gm.get(f"{public.table}panel/players", headers=headers).raise_for_status().text
    # A proxy may leave no trace at all.
    assert stranger.get("/proof?challenge=a").status_code == 404
    for headers in (*PROXIES, {}):
        assert stranger.get(f"/p/{key}?lang=fr", headers=headers).headers["location"] == f"/p/{key}/?lang=fr"
    assert "Secure" not in stranger.get(f"/?key={public.key}").headers["set-cookie"]


@pytest.mark.slow
def test_only_that_name_and_that_origin_are_accepted(public):
    def code(headers):
        return public.gm.get("/api/status", headers=headers).json().get("code")

    assert [code(headers) for headers in PROXIES] == [None] * len(PROXIES)
    for host in ("other.example.org", f"{NAME}:8443", f"{NAME}.example.net"):
        assert code({"Host": host}) == "bad_host"
        assert code({"Host": host, "X-Forwarded-Host": NAME}) == code({"X-Forwarded-Host": host}) == "not_public"
    for origin in (f"http://{NAME}", f"{ORIGIN}:8443", public.address, "null"):
        assert code({"Host": NAME, "Origin": origin}) == "bad_origin"


@pytest.mark.slow
@pytest.mark.parametrize("url", [None, "https://other.example.org"])
def test_removing_or_changing_the_name_cuts_its_streams_and_no_other(public, maelle, url):
    player = public.client(public.seat("Maëlle"))
    proxies = [PROXIES[0], PROXIES[2], PROXIES[-1]]
    requests = [player.build_request("GET", "/api/events", headers=headers) for headers in ({}, *proxies)]
    local, *proxied = [player.send(request, stream=True).iter_lines() for request in requests]
    assert all("event: status" in lines for lines in (local, *proxied))
    assert player.post(f"{public.table}public-url", json={"url": url}).status_code == 403
    assert public.gm.post(f"{public.table}public-url", json={}).status_code == 400
    assert public.gm.post(f"{public.table}public-url", json={"url": url}).json() == {"origin": url}
    for lines, headers in zip(proxied, proxies, strict=True):
        with pytest.raises((httpx.RemoteProtocolError, httpx.ReadError)):
            list(lines)
        assert player.get("/api/status", headers=headers).status_code == 400
    maelle.apply("damage maelle 7")
    assert "event: status" in local


class Links:
    """Stands for the campaigns, and counts how often their files are read."""

    def __init__(self):
        self.issued, self.readings = ["right"], 0

    def secrets(self):
        self.readings += 1
        return self.issued

    def viewer_with_key(self, key):
        assert key.partition(".")[2] in self.issued, "a guess has reached the files"
        return "opened"


def test_guesses_share_their_readings_and_a_new_link_works_among_them():
    links = Links()

    async def evening():
        keeper = doorkeeper.Doorkeeper(links, asyncio.to_thread)
        assert await keeper.viewer_with_key("a.right") == "opened"
        links.issued = ["right", "new"]
        keys = [*(f"a.guess{number}" for number in range(1_000)), "a.new", "a.right"]
        return await asyncio.gather(*map(keeper.viewer_with_key, keys))

    with ThreadPoolExecutor() as pool:  # Playwright may have this thread's event loop
        assert pool.submit(asyncio.run, evening()).result() == [None] * 1_000 + ["opened"] * 2
    assert links.readings == 2


@pytest.mark.slow
def test_wrong_keys_wait_in_one_line_that_right_keys_never_join(public):
    key, extra = public.seat("Maëlle"), 8
    paths = ["/?key=a.guess", "/p/a.guess/", "/p/a.guess/api/status", "/?key=guess"]

    def guess(number):
        headers = {"Host": NAME, "X-Forwarded-For": f"192.0.2.{number}"} if number % 3 else {}
        return public.client().get(paths[number % len(paths)], headers=headers)

    with ThreadPoolExecutor(limits.WRONG_KEYS_WAITING + extra) as pool:
        guesses = [pool.submit(guess, number) for number in range(limits.WRONG_KEYS_WAITING + extra)]
        next(each for each in as_completed(guesses) if each.result().status_code == 429)
        for right in (key, public.key, public.seat(None)):
            assert public.client(right).get("/api/status", headers={"Host": NAME}).is_success
        assert not all(each.done() for each in guesses)
    replies = [each.result() for each in guesses]
    assert {reply.status_code for reply in replies} == {401, 429}
    slowest = max(reply.elapsed.total_seconds() for reply in replies)
    assert slowest > limits.WRONG_KEYS_WAITING * doorkeeper.SECONDS_A_REFUSAL / 2


@pytest.mark.slow
def test_wrong_keys_do_not_hold_up_quitting(public):
    crowd = limits.WRONG_KEYS_WAITING + 8
    with ThreadPoolExecutor(crowd) as pool:
        guesses = [pool.submit(public.client().get, "/?key=a.guess") for _ in range(crowd)]
        next(each for each in as_completed(guesses) if each.result().status_code == 429)
        assert public.gm.post("/quit").is_success
    assert {each.result().status_code for each in guesses} == {401, 429}
    assert public.process.wait(30) == 0


@pytest.mark.slow
def test_the_gm_sets_and_removes_the_name_carelessly(table_of):
    _, page, server = table_of("vitality", "add Maëlle --level 5 --max-vitality 40 --con 14")
    server.seat("Maëlle")
    page.click("[data-panel=players]")
    link, field = page.get_by_label("Lien de Maëlle"), page.locator("[name=public_url]")
    page.click(".public-url summary")
    field.fill(f"http://{NAME}")
    field.press("Enter")
    expect(page.locator("dialog .problem")).to_contain_text("https://")
    accessible(page)
    field.fill(" Table.example.org/ ")
    slow_double_click(page, page.locator(".public-url button"))
    expect(link).to_have_value(re.compile(f"^{ORIGIN}/"))
    expect(page.locator("dialog")).not_to_contain_text("que sur cet ordinateur")
    pause(page)
    slow_double_click(page, page.locator("[data-do=remove-public-url]"))
    expect(link).to_have_value(re.compile(f"^{server.address}/"))
    expect(field).to_have_value(ORIGIN)

    server.send("POST", "c/any/public-url", {"url": ORIGIN})
    assert server.stop() == ""
    server.start()
    assert server.gm.get("/api/status", headers={"Host": NAME}).status_code == 400

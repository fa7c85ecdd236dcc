"""Evenings over a real link, for `test_lan.py`, which runs this inside a network namespace of its own.

This process is the player's phone. The table runs in a second namespace, and a veth pair joins the two.
"""

import re
import shlex
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from browsing import LAPTOP, OFFLINE, PHONE, card, pause, slow_double_click
from playwright.sync_api import expect, sync_playwright

from veilleur import Campaign

TABLE, LATER, PHONE_ADDRESS = "192.168.77.1", "192.168.77.9", "192.168.77.2"
VPN = "192.168.1.50"


def ip(words, *before):
    subprocess.run([*before, "ip", *words.split()], check=True)


def start(stack, *command):
    process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(process.terminate)
    return process


def lay_cable(stack):
    """Make the table's namespace, and return the words that run a command in it."""
    holder = start(stack, "unshare", "--net", "sh", "-c", "echo ready; exec sleep 600")
    holder.stdout.readline()
    at_table = ("nsenter", f"--net=/proc/{holder.pid}/ns/net")
    ip("link set lo up")
    ip(f"link add phone type veth peer name wifi netns {holder.pid}")
    ip(f"address add {PHONE_ADDRESS}/24 dev phone")
    ip("link set phone up")
    for words in ("link set lo up", f"address add {TABLE}/24 dev wifi", "link set wifi up"):
        ip(words, *at_table)
    # A VPN's address must not be the one in the links.
    ip("link add vpn0 type veth peer name vpn1", *at_table)
    ip(f"address add {VPN}/24 dev vpn0", *at_table)
    ip("link set vpn0 up", *at_table)
    return at_table


def is_listening(address):
    with socket.socket() as probe:
        probe.settimeout(10)
        return probe.connect_ex((address, 8470)) == 0


def wait_until_listening(address):
    for _ in range(300):
        if is_listening(address):
            return
        time.sleep(0.1)
    raise AssertionError(f"nothing listens at {address}")


def with_the_flag(path, chromium):
    with ExitStack() as stack:
        at_table = lay_cable(stack)
        serve = ("--lang", "fr", "-c", path, "serve", "--lan", "--no-browser", "--port", "8470")
        server = start(stack, *at_table, sys.executable, "-m", "veilleur", *serve)
        key = next(line for line in server.stdout if line.startswith("http")).strip().partition("key=")[2]
        campaign = stack.enter_context(Campaign.open(path))
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium, args=OFFLINE)
        phone = browser.new_page(viewport=PHONE, locale="fr")

        def link_from(address):
            reply = phone.request.post(
                f"http://{address}:8470/api/links", data={"who": "Maëlle"}, headers={"Authorization": f"Bearer {key}"}
            )
            return next(each["link"] for each in reply.json()["links"] if each["link"])

        link = link_from(TABLE)
        assert link.startswith(f"http://{TABLE}:8470/")
        phone.goto(link)
        campaign.apply("damage maelle 7")
        expect(card(phone, "Maëlle")).to_contain_text("33/40")

        # The link dies at the table's end, so the phone is told nothing.
        ip("link set wifi down", *at_table)
        campaign.apply("damage maelle 5")
        expect(phone.locator("#alert")).to_contain_text("injoignable")
        ip("link set wifi up", *at_table)
        expect(card(phone, "Maëlle")).to_contain_text("28/40", timeout=40_000)
        expect(phone.locator("#alert")).to_be_empty()

        # A roll that is sent during a cut lands once, when the link is back.
        campaign.apply("damage maelle 30 --dice table")
        phone.fill(".question [name=roll]", "20")
        ip("link set wifi down", *at_table)
        phone.click(".question .primary")
        phone.wait_for_timeout(1_500)
        assert campaign.question is not None
        ip("link set wifi up", *at_table)
        expect(phone.locator(".question")).to_have_count(0, timeout=40_000)
        assert campaign.check() == 4 and "1d20 (20)" in " ".join(map(str, campaign.log()))

        # The router hands out another address.
        ip(f"address del {TABLE}/24 dev wifi", *at_table)
        ip(f"address add {LATER}/24 dev wifi", *at_table)
        wait_until_listening(LATER)
        link = link_from(LATER)
        assert link.startswith(f"http://{LATER}:8470/")
        phone.goto(link)
        expect(card(phone, "Maëlle")).to_contain_text("0/40")


def from_the_page(path, chromium):
    with ExitStack() as stack:
        at_table = lay_cable(stack)
        serve = ("--lang", "fr", "-c", path, "serve", "--no-browser", "--port", "8470")
        server = start(stack, *at_table, sys.executable, "-m", "veilleur", *serve)
        gm_link = next(line for line in server.stdout if line.startswith("http")).strip()
        campaign = stack.enter_context(Campaign.open(path))
        playwright = stack.enter_context(sync_playwright())
        phone = playwright.chromium.launch(executable_path=chromium, args=OFFLINE).new_page(viewport=PHONE, locale="fr")
        # The GM's browser runs on the table's computer.
        launcher = Path(path).with_name("chromium-at-table")
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*at_table, chromium])} "$@"\n')
        launcher.chmod(0o700)
        gm = playwright.chromium.launch(executable_path=launcher, args=OFFLINE).new_page(viewport=LAPTOP, locale="fr")

        def listening_at():
            sockets = subprocess.run([*at_table, "ss", "-Hltn"], capture_output=True, text=True, check=True).stdout
            return {line.split()[3].removesuffix(":8470") for line in sockets.splitlines()}

        gm.goto(gm_link)
        gm.click("[data-panel=players]")
        expect(gm.locator("dialog")).to_contain_text("Rien n'est chiffré")
        expect(gm.locator("dialog")).to_contain_text("pare-feu")
        gm.click("[data-do=link][value=Maëlle]")
        link = gm.get_by_label("Lien de Maëlle")
        expect(link).to_have_value(re.compile("//127.0.0.1:"))
        assert listening_at() == {"127.0.0.1"} and not is_listening(TABLE)

        slow_double_click(gm, gm.locator("[data-do=phones]"))
        expect(link).to_have_value(re.compile(f"//{TABLE}:"))
        for address in (VPN, TABLE):
            gm.select_option("[name=address]", address)
            expect(link).to_have_value(re.compile(f"//{address}:"))
        phone.goto(link.input_value())
        campaign.apply("damage maelle 7")
        expect(card(phone, "Maëlle")).to_contain_text("33/40")

        gm.click("[data-do=phones][value=out]")
        expect(link).to_have_value(re.compile("//127.0.0.1:"))
        assert listening_at() == {"127.0.0.1"} and not is_listening(TABLE)
        campaign.apply("damage maelle 5")
        expect(gm.locator("#party")).to_contain_text("28/40")
        expect(phone.locator("#alert")).to_contain_text("injoignable")
        expect(card(phone, "Maëlle")).to_contain_text("33/40")

        pause(gm)
        gm.click("[data-do=phones][value=in]")
        expect(card(phone, "Maëlle")).to_contain_text("28/40", timeout=40_000)


if __name__ == "__main__":
    evening = {"with_the_flag": with_the_flag, "from_the_page": from_the_page}[sys.argv[1]]
    evening(*sys.argv[2:])
    print("played to the end")

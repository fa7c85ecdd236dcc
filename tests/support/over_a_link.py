"""An evening over a real link, for `test_lan.py`, which runs this inside a network namespace of its own.

This process is the player's phone. The table runs in a second namespace, and a veth pair joins the two.
"""

import subprocess
import sys
from contextlib import ExitStack

from browsing import OFFLINE, PHONE, card
from playwright.sync_api import expect, sync_playwright

from veilleur import Campaign

TABLE, LATER, PHONE_ADDRESS = "192.168.77.1", "192.168.77.9", "192.168.77.2"


def ip(words, *before):
    subprocess.run([*before, "ip", *words.split()], check=True)


def start(stack, *command):
    process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(process.terminate)
    return process


def main(path, chromium):
    with ExitStack() as stack:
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
        ip("address add 192.168.1.50/24 dev vpn0", *at_table)
        ip("link set vpn0 up", *at_table)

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
        link = link_from(LATER)
        assert link.startswith(f"http://{LATER}:8470/")
        phone.goto(link)
        expect(card(phone, "Maëlle")).to_contain_text("0/40")
    print("played to the end")


if __name__ == "__main__":
    main(*sys.argv[1:])

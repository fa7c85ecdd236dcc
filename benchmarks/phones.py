"""How long the GM's action takes to be drawn on five phones: the browser edition against the server edition.

python benchmarks/phones.py SITE

The laptop and each phone have a Chromium and a network namespace of their own, on one Wi-Fi that has no delay.
"""

import sys
from pathlib import Path
from statistics import median

from harness import SHEET, VEILLEUR, missed, report, scratch
from playwright.sync_api import Frame, Page

from veilleur import Campaign

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))
from browser_edition import Tab
from browsing import LAPTOP
from open_table import OpenTable
from small_internet import Device, small_internet

ROUNDS = 30
PLAYERS = [f"Hero {number}" for number in range(1, 6)]

# All the browsers read one machine's clock.
AWAIT_THE_JOURNAL = """() => {
  window.drawnAt = new Promise((done) => {
    const onChange = () => requestAnimationFrame(() => setTimeout(() => done(Date.now())));
    const observer = new MutationObserver(() => (observer.disconnect(), onChange()));
    observer.observe(document.querySelector("#journal"), { childList: true, characterData: true, subtree: true });
  });
}"""
STRIKE = """async () => {
  const $ = (selector) => document.querySelector(selector);
  if (!$(".card [name=target]").checked) $(".card [name=target]").click();
  $(".hit form [data-name=amount]").value = "1";
  await new Promise((done) => setTimeout(done, 300));
  const began = Date.now();
  $(".hit form").requestSubmit();
  return began;
}"""


def seat(phones: list[Device], links: list[str]) -> list[Page]:
    pages = [phone.page() for phone in phones]
    for page, link in zip(pages, links, strict=True):
        page.goto(link)
        page.wait_for_selector("#party .card", timeout=60_000)
    return pages


def on_the_server(laptop: Device, phones: list[Device], path: Path) -> tuple[Page, list[Page]]:
    server = laptop.namespace.start(*VEILLEUR, "--campaign", path, "serve", "--lan", "--no-browser")
    link = next(line.strip() for line in server.stdout if line.startswith("http"))
    gm = laptop.page(LAPTOP)
    gm.goto(link)
    gm.click("[data-panel=players]")
    for who in PLAYERS:
        gm.click(f"[data-do=link][value='{who}']")
    links = [gm.get_by_label(f"Lien de {who}").input_value() for who in PLAYERS]
    gm.keyboard.press("Escape")
    return gm, seat(phones, links)


def in_the_browser(laptop: Device, phones: list[Device], path: Path) -> tuple[Frame, list[Page]]:
    # A profile on disk, since a private one would keep its storage in memory.
    profile = laptop.profile(path.with_name("profile"))
    table = OpenTable(Tab(profile.new_page(), laptop.internet.site, "campaigns"), path)
    table.let_phones_in()
    return table.gm, seat(phones, [table.link(who) for who in PLAYERS])


def milliseconds_to_reach(gm: Page | Frame, pages: list[Page]) -> float:
    for page in pages:
        page.evaluate(AWAIT_THE_JOURNAL)
    began = gm.evaluate(STRIKE)
    return max(page.evaluate("drawnAt") for page in pages) - began


with scratch() as folder, small_internet(sys.argv[1]) as internet:
    for name in ("served", "imported"):
        with Campaign.create("vitality", folder / f"{name}.veilleur", seed=1, dice="auto") as campaign:
            campaign.add("Hero", count=6, foe=False, **SHEET)
            campaign.configure(players_act="own")
    laptop, *phones = (internet.device("home") for _ in range(6))
    editions = [
        on_the_server(laptop, phones, folder / "served.veilleur"),
        in_the_browser(laptop, phones, folder / "imported.veilleur"),
    ]
    editions[0][0].wait_for_timeout(8_000)  # the odds' worker and process have started by then
    pairs = [[milliseconds_to_reach(*edition) for edition in editions] for _ in range(ROUNDS)]
    on_server, in_browser = map(median, zip(*pairs, strict=True))
    what = f"an action, drawn on five phones ({in_browser:.0f} ms), against the server edition's ({on_server:.0f} ms)"
    report(what, in_browser / on_server, 3)
sys.exit(bool(missed))

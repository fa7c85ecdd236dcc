"""A turn against a hit, drawn in a browser; many answers in one wait; an action beside a large bestiary."""

import os
import shutil
import sys
from functools import partial
from pathlib import Path
from statistics import mean, median

from harness import SHEET, VEILLEUR, missed, report, run, scratch, serving, side_by_side, timed
from playwright.sync_api import sync_playwright

from veilleur import Campaign

IN_FIGHT = 30
CREATURES = 2_000
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

# From the gesture to the frame that follows the journal's change. The risk marks come later, and are not waited for.
TIME_A_GESTURE = """async (kind) => {
  const $ = (selector) => document.querySelector(selector);
  if (kind === "hit") {
    $(".fight .foe [name=target]").click();
    $(".hit form [data-name=amount]").value = "1";
  }
  await new Promise((done) => setTimeout(done, 60));
  const changed = new Promise((done) => {
    document.addEventListener("shown", ({ detail }) => detail.isNewState && done());
  });
  const began = performance.now();
  if (kind === "hit") $(".hit form").requestSubmit();
  else $("[data-next-turn]").click();
  await changed;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""


def turn_against_hit(folder: Path) -> None:
    path = folder / "fight.veilleur"
    with Campaign.create("vitality", path, seed=1, dice="auto") as campaign:
        campaign.add("Hero", count=4, foe=False, **SHEET)
        campaign.add("Orc", count=IN_FIGHT - 4, **SHEET)
        campaign.do("start_fight")
        campaign.do("effect", "heroes", name="Bless", for_="50r")
        campaign.do("effect", "Orc 2-9", name="Acid", for_="50r", each="damage 1d4")
    chromium = os.environ.get("VEILLEUR_CHROMIUM") or shutil.which("chromium")
    with serving(path) as (_, address, key), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(f"{address}/?key={key}")
        page.wait_for_timeout(2_000)
        pairs = [[page.evaluate(TIME_A_GESTURE, kind) for kind in ("hit", "turn")] for _ in range(3 * IN_FIGHT)]
    hits, turns = zip(*pairs, strict=True)
    report(
        f"a turn against a hit ({median(hits):.0f} ms), drawn, {IN_FIGHT} in the fight",
        median(turns) / median(hits),
        1.5,
    )
    report("the same as means, so that the new rounds and their rolls count", sum(turns) / sum(hits), 1.5)


def seconds_for_answers(count: int, path: Path | None) -> float:
    with Campaign.create("anderia", path, dice="table") as campaign:
        campaign.add("Hero", level=20, max_hp=100_000)
        campaign.do("afflict", condition="burning", rolls=[1])
        campaign.wait(f"{count}r")
        seconds = timed(lambda: [campaign.answer(1) for _ in range(count)])
        assert campaign.question is None
    if path:
        path.unlink()
    return seconds


def many_answers(folder: Path) -> None:
    for where, path in (("in memory", None), ("on a file", folder / "answers.veilleur")):
        # Ten short waits take as long as the long one, so that a slow moment of the machine weighs on both alike.
        runs = [
            (mean(seconds_for_answers(40, path) for _ in range(10)), seconds_for_answers(400, path)) for _ in range(5)
        ]
        few, many = (median(each) for each in zip(*runs, strict=True))
        report(f"400 answers in one wait ({many:.2f} s) against 40, {where}", many / few, 12)


def in_home(home: Path, path: Path) -> None:
    os.environ["VEILLEUR_HOME"] = str(home)
    run(*VEILLEUR, "--campaign", path, "damage", "Hero", "1")


def large_bestiary(folder: Path) -> None:
    works = []
    for creatures in (0, CREATURES):
        home, path = folder / f"home-{creatures}", folder / f"with-{creatures}.veilleur"
        os.environ["VEILLEUR_HOME"] = str(home)
        with Campaign.create("vitality", path) as campaign:
            campaign.add("Hero", **SHEET)
            if creatures:
                rows = [f"Creature {number},3,20,12" for number in range(creatures)]
                campaign.import_text("\n".join(["name,level,max vitality,con", *rows]), bestiary=True)
        works.append(partial(in_home, home, path))
    empty, full = side_by_side(*works, rounds=31)
    report(f"an action, with a bestiary of {CREATURES} against none", full / empty, 1.1)


with scratch() as folder:
    turn_against_hit(folder)
    many_answers(folder)
    large_bestiary(folder)
sys.exit(bool(missed))

"""The odds that used to be slowest, against the first release; and the marks after a blow, against the blow.

It takes that release from git, so it needs a clone with its history.
"""

import json
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from harness import missed, report, scratch, source_at

from veilleur import Campaign
from veilleur.base.jobs import JobRunner
from veilleur.session.advice import marks
from veilleur.session.advice.outlook import Outlook

FIRST_RELEASE = "d609c61"

# It runs on both releases, so it uses only what is public. The time of any worker is counted too.
QUESTION = """
import json, os, resource, sys
from veilleur import Campaign
game, who, *commands = sys.argv[1:]
campaign = Campaign.create(game, seed=1)
for command in commands:
    campaign.apply(command)
began = sum(os.times()[:4])
(curve,) = campaign.odds(who, "7d").curves
seconds = sum(os.times()[:4]) - began
peak = sum(resource.getrusage(whose).ru_maxrss for whose in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
print(json.dumps([seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), float(curve.risk[-1]), curve.interval]))
"""
BURNING = ("anderia", "Aldric", "add Aldric --level 5 --max-hp 40 --con 1", "afflict Aldric burning --rolls 3")
SEASONS = ("spring", "winter", "summer", "autumn", "time", "spring")
FEVER = (
    "espri",
    "B",
    *(
        f"add {name} --season {season} --winter {winter} --spring 2 --summer 2 --autumn 2"
        for name, season, winter in zip("ABCDEF", SEASONS, (2, 4, 3, 2, 3, 1), strict=True)
    ),
    "edit A --afflictions disease:2",
)


def compare(what: str, question: tuple[str, ...], old: Path, *, points: float, share: float) -> float:
    """Report one question on both releases, and return today's megabytes."""
    command = [sys.executable, "-c", QUESTION, *question]
    then, _, risk_then, _ = json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(old)}))
    now, megabytes, risk, (low, high) = json.loads(subprocess.check_output(command))
    report(f"{what} ({now:.2f} s against {then:.1f}; {risk:.1%} against {risk_then:.1%})", now / then, share)
    report(f"{what}, how far off it may be", 100 * max(risk - low, high - risk), points, "points")
    return megabytes


def marks_after_blows(path: Path, victim: str, *, in_fight: bool) -> float:
    """Return the time that the marks take to be brought up to date, against that of the blow."""
    with Campaign.create("anderia", path, dice="auto", seed=1) as campaign:
        campaign.apply("add Gnoll --count 6 --foe --level 4 --max-hp 60")
        for number in range(1, 5):
            campaign.add(f"Hero {number}", level=9, max_hp=60, con=1)
        campaign.apply("afflict foes burning")
        campaign.do("afflict", "Hero 1", condition="burning")
        campaign.do("infect", "Hero 2", damage="3d6")
        if in_fight:
            campaign.apply("initiative")
        outlook, book = Outlook(campaign._session), marks.MarkBook()
        blows, updates = [], []
        for _ in range(16):
            began = time.process_time()
            campaign.do("damage", victim, amount=2)
            played = time.process_time()
            situation = outlook.situation()
            while task := book.next_task(situation):
                book.add(task, JobRunner().run(partial(marks.work_out, task)))
            assert "Hero 1" in book.marks(situation, "en").cards
            blows.append(played - began)
            updates.append(time.process_time() - played)
    return median(updates[1:]) / median(blows[1:])


with scratch() as folder:
    for number, victim in enumerate(("Gnoll 1", "Hero 3", "Hero 1", "Hero 2")):
        ratios = [
            marks_after_blows(folder / f"{number}{each}.veilleur", victim, in_fight=each) for each in (False, True)
        ]
        kind = ("a burning foe", "a sound hero", "a burning hero", "a diseased hero")[number]
        report(f"the marks after a blow to {kind}, with six foes burning, against the blow", max(ratios), 10)
    old = source_at(FIRST_RELEASE, folder)
    compare("a burning hero, 7 days", BURNING, old, points=0.1, share=1 / 20)
    megabytes = compare("a disease in a party of six, 7 days", FEVER, old, points=2, share=1 / 5)
    report("a disease in a party of six, memory", megabytes, 150, "MB")
sys.exit(bool(missed))

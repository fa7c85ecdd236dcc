"""The untidy questions that kept a GM waiting, today against `BASELINE`, each in a process of its own.

It takes that release from git, so it needs a clone with its history. All the rows take some four minutes, nearly all of
them that release's.
"""

import json
import os
import resource
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import SHEET, missed, report, scratch, source_at, timed
from untidy_tables import BASELINE, HEROES, PATIENT

from veilleur import Campaign, VeilleurError

SHEETS = {
    "vitality": "--level 5 --max-vitality 40 --con 14 --fortitude 6",
    "anderia": "--level 5 --max-hp 40 --con 1",
    "reve": "--will 12 --vigilance 0 --size 12 --constitution 12",
}
STOCKS = ("count potions 2", "count antidote 1", "count remedy 1")
TWO_DISEASES = ("damage Ada 25", "infect Ada filth_fever --force failure", "infect Ada red_ache --force failure")
UNTIDY_ADA = (
    *TWO_DISEASES,
    "poison Ada arsenic --force failure",
    'effect Ada Rage 7r --modify con=4,will=2 --then "tire"',
    'effect Ada Curse 3d --every 1h --each "damage 1d6"',
)
# In these two games, diseases alone were answered at once. It takes a wound and a curse too to keep the GM waiting.
IN_ANDERIA = (
    "damage Ada 10",
    "infect Ada 1d6 --disease fever",
    "infect Ada 1d8 --disease plague --grave",
    'effect Ada Curse 3d --every 6h --each "damage 1d4"',
)
IN_REVE = (
    "damage Ada --total 14",
    "poison Ada 4 12h --name fever",
    "poison Ada 3 6h --name flux",
    'effect Ada Curse 3d --every 6h --each "exert 1d6"',
)
RING = 'effect heroes Ring --each "heal 1"'
TEN_STEPS = {"action": "effect", "who": PATIENT, "name": "Ring", "each": ["heal 1"] * 10}

Command = str | dict[str, object]


@dataclass
class Measure:
    """What one release made of one row."""

    seconds: float = 0
    megabytes: float = 0
    refusal: str = ""
    risk: float | None = None
    margin: float = 0
    """How far the risk's interval reaches from it, on its longer side."""
    best: str | None = None
    lines: int = 0
    seconds_with_20: float = 0


def party(folder: Path, game: str, *commands: Command) -> Campaign:
    campaign = Campaign.create(game, folder / "party.veilleur", dice="auto", seed=1, lang="en")
    for command in (*(f"add {hero} {SHEETS[game]}" for hero in HEROES), *commands):
        campaign.apply(command)
    return campaign


def fight(folder: Path, fighters: int) -> Campaign:
    campaign = Campaign.create("vitality", folder / f"{fighters}.veilleur", dice="auto", seed=1, lang="en")
    campaign.add("Hero", count=len(HEROES), foe=False, **SHEET)
    campaign.apply(f"add Orc --count {fighters - len(HEROES)} --foe --level 2 --max-vitality 20 --con 12")
    campaign.apply("start-fight")
    return campaign


def margin_of(risk: float, interval: tuple[float, float] | None) -> float:
    return max(risk - interval[0], interval[1] - risk) if interval else 0


def odds(folder: Path) -> Measure:
    campaign, curves = party(folder, "vitality", *UNTIDY_ADA), []
    seconds = timed(lambda: curves.extend(campaign.odds(PATIENT).curves))
    risk = float(curves[0].risk[-1])
    return Measure(seconds, risk=risk, margin=margin_of(risk, curves[0].interval))


def remedies(game: str, troubles: tuple[str, ...], folder: Path) -> Measure:
    campaign, rankings = party(folder, game, *troubles, *STOCKS), []
    seconds = timed(lambda: rankings.append(campaign.remedies(PATIENT)))
    (ranking,) = rankings
    risk = float(ranking.left_alone.risk)
    best = "none" if ranking.best is None else ranking.remedies[ranking.best].label
    return Measure(seconds, risk=risk, margin=margin_of(risk, ranking.left_alone.interval), best=best)


def remedies_on_the_page(folder: Path) -> Measure:
    from untidy_panel import bring_in, running_table, time_panel  # its imports would weigh on the other rows' memory

    party(folder, "vitality", *UNTIDY_ADA, *STOCKS).close()
    with running_table(folder) as gm:
        times = time_panel(gm, bring_in(gm, folder / "party.veilleur"), cap=120)
    return Measure(times.final_ranking, refusal=times.error)


def played(before: Command, command: str, folder: Path) -> Measure:
    campaign, measure = party(folder, "vitality", before), Measure()
    lines_before = len(campaign.log())

    def play() -> None:
        try:
            campaign.apply(command)
        except VeilleurError as error:
            measure.refusal = str(error)

    measure.seconds = timed(play)
    measure.lines = len(campaign.log()) - lines_before
    return measure


def whole_rounds(folder: Path) -> Measure:
    def one_round(fighters: int) -> float:
        with fight(folder, fighters) as campaign:
            return min(timed(lambda: [campaign.do("next_turn") for _ in range(fighters)]) for _ in range(3))

    return Measure(one_round(200), seconds_with_20=one_round(20))


def journey_preview(folder: Path) -> Measure:
    return Measure(timed(partial(party(folder, "reve").preview, "travel 365")))


def fireball_preview(folder: Path) -> Measure:
    return Measure(timed(partial(fight(folder, 200).preview, "damage foes 10d6 --type fire --save reflex --dc 15")))


@dataclass(frozen=True)
class Row:
    """One situation, and its targets."""

    what: str
    measure: Callable[[Path], Measure]
    share: float | None
    """Of the time that the baseline takes."""
    points: float | None = None
    lines_each: float | None = None
    megabytes: float | None = None
    may_be_refused: bool = False


ROWS = {
    "odds": Row("the odds of a hero with a poison, two diseases, a rage and a curse", odds, 1 / 10, points=2),
    "remedies": Row("her remedies", partial(remedies, "vitality", UNTIDY_ADA), 1 / 10),
    "page": Row("her final ranking on the page", remedies_on_the_page, 1 / 10),
    "vitality": Row("the remedies for two diseases", partial(remedies, "vitality", TWO_DISEASES), 1 / 4),
    "anderia": Row("the like in Anderia", partial(remedies, "anderia", IN_ANDERIA), 1 / 4),
    "reve": Row("the like in Rêve", partial(remedies, "reve", IN_REVE), 1 / 4),
    "rest": Row("a rest of six with a ring that heals each round", partial(played, RING, "rest"), 1 / 50, lines_each=1),
    "travel": Row("a day's travel with those rings", partial(played, RING, "travel 1"), 1 / 50),
    "decade": Row(
        "ten years under an effect of ten steps",
        partial(played, TEN_STEPS, "wait 3660d"),
        1 / 10,
        megabytes=150,
        may_be_refused=True,
    ),
    "round": Row("a whole round with 200 fighters", whole_rounds, None),
    "journey": Row("the preview of a 365-day journey in Rêve", journey_preview, 1 / 10),
    "fireball": Row("the preview of a fireball on 194", fireball_preview, 1 / 4),
}


def measure_here(name: str) -> Measure:
    with TemporaryDirectory() as folder:
        measure = ROWS[name].measure(Path(folder))
    peak = sum(resource.getrusage(whose).ru_maxrss for whose in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    measure.megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    return measure


def measure_apart(name: str, source: Path | None = None) -> Measure:
    environment = os.environ | ({"PYTHONPATH": str(source)} if source else {})
    command = [sys.executable, __file__, "--here", name]
    return Measure(**json.loads(subprocess.check_output(command, env=environment)))


def check(what: str, holds: bool) -> None:
    print(f"  {what}  ({'met' if holds else 'MISSED'})")
    if not holds:
        missed.append(what)


def compare(row: Row, now: Measure, then: Measure) -> None:
    report(f"{row.what} ({now.seconds:.2f} s against {then.seconds:.1f})", now.seconds / then.seconds, row.share)
    if now.refusal or then.refusal:
        outcomes = [f"refused ({each.refusal})" if each.refusal else "played" for each in (now, then)]
        check(" against ".join(outcomes), row.may_be_refused or not now.refusal)
    if now.risk is not None:
        risks = f"{now.risk:.1%} against {then.risk:.1%} within {100 * then.margin:.1f} points"
        report(f"  how far off the risk may be ({risks})", 100 * now.margin, row.points, "points")
    if now.best:
        check(f"the best remedy: {now.best!r} against {then.best!r}", now.best == then.best)
    if row.lines_each:
        plain = measure_lines_of_a_plain_rest()
        what = f"  lines for each ring ({now.lines} in all against {then.lines}, and {plain} with no ring)"
        report(what, (now.lines - plain) / len(HEROES), row.lines_each, "lines")
    if row.megabytes:
        report(f"  memory (against {then.megabytes:.0f} MB)", now.megabytes, row.megabytes, "MB")
    if now.seconds_with_20:
        what = f"  against a round with 20 (it was {then.seconds / then.seconds_with_20:.0f} times)"
        report(what, now.seconds / now.seconds_with_20, 15)


def measure_lines_of_a_plain_rest() -> int:
    with TemporaryDirectory() as folder:
        return played("note Nobody wears a ring.", "rest", Path(folder)).lines


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"among {', '.join(ROWS)}; all by default")
    parser.add_argument("--here", help=SUPPRESS)
    arguments = parser.parse_args()
    if arguments.here:
        print(json.dumps(asdict(measure_here(arguments.here))))
        return
    if unknown := set(arguments.rows) - ROWS.keys():
        parser.error(f"there is no row {', '.join(unknown)}: choose among {', '.join(ROWS)}")
    with scratch() as folder:
        baseline = source_at(BASELINE, folder)
        for name in arguments.rows or ROWS:
            compare(ROWS[name], measure_apart(name), measure_apart(name, baseline))
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()

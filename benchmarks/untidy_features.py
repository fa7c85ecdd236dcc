"""Every feature at an untidy table, small and ten times as large, through each way in. `untidy.py` runs it."""

from argparse import Namespace
from collections import defaultdict
from contextlib import suppress
from functools import partial
from itertools import count, islice
from math import inf
from pathlib import Path
from typing import NamedTuple

import untidy_doors as doors
from harness import report, timed
from untidy_doors import Door, Failed, Feature
from untidy_tables import PATIENT, Table, untidy_table

SLOW_SECONDS = 1
UNDO = Feature("undo", "change", "undo", "POST /api/undo")


class Wait(NamedTuple):
    """One feature, timed once. It is infinite if it was cut off."""

    seconds: float
    table: Table


def previewed(name: str, line: str, table: Table) -> Feature:
    with table.set_up() as campaign:
        step = campaign._session.reader().read_words(line.split())  # the JSON API previews only steps
    return Feature(name, "preview", line, "POST /api/preview", step)


def features_of(table: Table) -> list[Feature]:
    """In the order of play. Each jump of the clock is undone, so that all is asked of the same troubles."""
    plan = "wait 1h"
    return [
        Feature("open", "open", route="GET /api/status"),
        Feature("the journal", "read", "log", "GET /api/journal"),
        Feature("what is coming", "read", "next", "GET /api/next"),
        Feature("the summary", "read", "summary", "GET /api/summary"),
        Feature("the players' view", "read", "share", "GET /api/share"),
        Feature("export", "export", route="GET /api/export/campaign"),
        previewed("preview a blow to all", table.blow.replace(PATIENT, "all"), table),
        Feature("a blow", "change", table.blow),
        UNDO,
        Feature("redo", "change", "redo", "POST /api/redo"),
        *([] if table.in_fight else [Feature("start a fight", "change", "start-fight")]),
        Feature("a turn", "change", "next-turn"),
        Feature("end the fight", "change", "end-fight"),
        Feature("wait an hour", "change", "wait 1h"),
        Feature("camp", "change", "camp"),
        Feature("travel 3 days", "change", "travel 3"),
        previewed("preview a day's wait", "wait 1d", table),
        Feature(
            "a first figure", "first", f"odds {PATIENT} --quick", "POST /api/odds", {"who": PATIENT, "quick": True}
        ),
        Feature("remedies", "remedies", f"remedies {PATIENT}", "POST /api/remedies", {"who": PATIENT}),
        Feature(
            "odds, with a plan",
            "curves",
            f'odds {PATIENT} --if "{plan}"',
            "POST /api/odds",
            {"who": PATIENT, "plans": [plan]},
        ),
    ]


def time_table(table: Table, door: Door) -> dict[str, float]:
    """Return the seconds of each feature. One that fails is told of, and has no time."""
    seconds = {}
    for feature in features_of(table):
        try:
            seconds[feature.name] = timed(partial(door, feature))
        except TimeoutError:
            seconds[feature.name] = inf
        except Failed as failure:
            print(f"  {feature.name}, seed {table.seed}, {table.game}: {failure}")
        else:
            if feature.line.startswith(("wait", "camp", "travel")) and feature.kind == "change":
                with suppress(TimeoutError):
                    door(UNDO)
    return seconds


def print_waits(waits: dict[str, dict[str, list[Wait]]], cap: float) -> None:
    """Print the longest wait for each feature through each door, and then name the tables of the slow ones."""

    def text(seconds: float) -> str:
        return f"> {cap:g}" if seconds == inf else f"{seconds:.2f}"

    def longest(some: list[Wait]) -> Wait:
        return max(some, key=lambda wait: wait.seconds)

    columns = list(dict.fromkeys(column for row in waits.values() for column in row))
    print(f"{'The longest wait, in seconds':<30}{''.join(f'{column:>15}' for column in columns)}")
    for name, row in waits.items():
        cells = [text(longest(row[column]).seconds) if column in row else "" for column in columns]
        print(f"{name:<30}{''.join(f'{cell:>15}' for cell in cells)}")
    for name, row in waits.items():
        for column, some in row.items():
            seconds, table = longest(some)
            if seconds > SLOW_SECONDS:
                print(f"  {name}, {column}: {text(seconds)} s with seed {table.seed}, {table.game}")
    every = [wait.seconds for row in waits.values() for some in row.values() for wait in some]
    slow = sum(seconds > SLOW_SECONDS for seconds in every)
    report(f"of these {len(every)} waits, those over {SLOW_SECONDS} s", 100 * slow / len(every), unit="%")


def time_features(arguments: Namespace, seeds: range, folder: Path) -> None:
    """The doors take the games in turn, so that by default they go through all seven between them."""
    openers = {
        "library": doors.library,
        "cli": doors.command_line,
        "api": doors.json_api,
        "page": doors.page,
        "browser": partial(doors.browser_edition, arguments.site),
    }
    waits: dict[str, dict[str, list[Wait]]] = defaultdict(lambda: defaultdict(list))
    numbers, seeds_left = count(), iter(seeds)
    for name, open_door in openers.items():
        own_seeds = list(islice(seeds_left, arguments.games or (3 if name == "library" else 1)))
        if name not in (arguments.doors or openers):
            continue
        if name == "browser" and not arguments.site:
            print("The browser edition is left out: give --site.")
            continue
        for size in arguments.sizes:
            for seed in own_seeds:
                table = untidy_table(seed, large=size == "large")
                path = folder / f"table-{next(numbers)}" / "untidy.veilleur"
                path.parent.mkdir()
                table.set_up(path).close()
                with open_door(path, arguments.cap) as door:
                    for feature, seconds in time_table(table, door).items():
                        waits[feature][f"{name} {size}"].append(Wait(seconds, table))
    if waits:
        print_waits(waits, arguments.cap)

"""How long a GM waits at untidy tables: for a first figure and for the final ranking, and then for every feature.

It takes `BASELINE` from git, so it needs a clone with its history.
"""

import json
import os
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import partial
from math import ceil, inf
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import FIRST_GAMES, missed, report, scratch, source_at
from untidy_panel import PanelTimes, bring_in, running_table, time_panel
from untidy_tables import BASELINE, GAMES, REPORTING_SEEDS, TUNING_SEEDS, untidy_table

GOALS = {"first_figure": 1, "first_ranking": 1, "first_curve": 1, "final_ranking": 3}
"""In seconds."""
LATE_TABLES_IN_100 = 1
WORST_SHOWN = 5
TABLES_A_SERVER = 20

Times = dict[int, PanelTimes]


def time_tables_here(seeds: list[int], cap: float) -> Times:
    """Time one table after another on one server. Each is new to it."""
    times = {}
    with TemporaryDirectory() as name, running_table(Path(name)) as gm:
        for seed in seeds:
            path = Path(name, f"{seed}.veilleur")
            untidy_table(seed).set_up(path).close()
            times[seed] = time_panel(gm, bring_in(gm, path), cap=cap)
    return times


def time_tables_apart(seeds: list[int], cap: float, source: Path | None = None) -> Times:
    """The same in a process and a data folder of its own, with today's source or another."""
    if not seeds:
        return {}
    command = [sys.executable, __file__, "--cap", str(cap), "--here", *map(str, seeds)]
    with TemporaryDirectory() as home:
        environment = os.environ | {"VEILLEUR_HOME": home} | ({"PYTHONPATH": str(source)} if source else {})
        found = json.loads(subprocess.check_output(command, env=environment))
    return {int(seed): PanelTimes(**times) for seed, times in found.items()}


def seconds_text(seconds: float, cap: float) -> str:
    return f"> {cap:g}" if seconds == inf else f"{seconds:.2f}"


def print_spread(title: str, times: Times, cap: float, waits: tuple[str, ...] = tuple(GOALS)) -> None:
    """Percentiles are by the nearest rank, so that a table that was cut off still counts."""
    for wait in waits if times else ():
        ranked = sorted(getattr(each, wait) for each in times.values())
        cells = [seconds_text(ranked[ceil(share * len(ranked)) - 1], cap) for share in (0.5, 0.95, 1)]
        cells += [f"{sum(seconds <= most for seconds in ranked) / len(ranked):.1%}" for most in (1, 3)]
        print_row(f"{title} ({len(ranked)}): {wait.replace('_', ' ')}", cells)


def print_row(title: str, cells: list[str]) -> None:
    print(f"{title:<52}{''.join(f'{cell:>11}' for cell in cells)}", flush=True)


def of_games(times: Times, *games: str) -> Times:
    return {seed: each for seed, each in times.items() if untidy_table(seed).game in games}


def time_answers(arguments: Namespace, seeds: range, folder: Path) -> None:
    chosen, cap = list(seeds[: arguments.tables]), arguments.cap
    shared = [seed for seed in chosen if untidy_table(seed).game in FIRST_GAMES][: arguments.baseline_tables]
    lots = [chosen[first : first + TABLES_A_SERVER] for first in range(0, len(chosen), TABLES_A_SERVER)]
    with ThreadPoolExecutor(arguments.at_once) as pool:
        baseline = pool.submit(time_tables_apart, shared, cap, source_at(BASELINE, folder))
        now: Times = {}
        for times in pool.map(partial(time_tables_apart, cap=cap), lots):
            now |= times
    then = baseline.result()

    print_row("Seconds from a click on the patient's risk", ["median", "95th", "worst", "within 1 s", "within 3 s"])
    print_spread("today", now, cap)
    print_spread("today, the first four games", of_games(now, *FIRST_GAMES), cap)
    print_spread("today, the baseline's tables", {seed: now[seed] for seed in then}, cap)
    print_spread(BASELINE, then, cap)
    for game in GAMES:
        print_spread(f"today, {game}", of_games(now, game), cap, ("first_figure", "final_ranking"))
    for seed, times in now.items():
        if times.error:
            print(f"seed {seed} gave an error: {times.error}")
    for wait, goal in GOALS.items():
        waited = {seed: getattr(times, wait) for seed, times in now.items()}
        late = sorted((seed for seed in waited if waited[seed] > goal), key=waited.get, reverse=True)
        what = f"tables with no {wait.replace('_', ' ')} within {goal} s"
        report(what, 100 * len(late) / len(now), LATE_TABLES_IN_100, "%")
        for seed in late[:WORST_SHOWN]:
            print(f"  seed {seed}, {untidy_table(seed).game}: {seconds_text(waited[seed], cap)} s")


def read_arguments() -> Namespace:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("answers", "features"))
    parser.add_argument("--tuning", action="store_true", help="take the tuning seeds, and not the reporting ones")
    parser.add_argument("--cap", type=float, default=10, help="seconds after which a wait is cut off (10)")
    answers = parser.add_argument_group("answers")
    answers.add_argument("--tables", type=int, default=200, help="(200)")
    answers.add_argument("--baseline-tables", type=int, default=20, help="the first so many of its four games (20)")
    answers.add_argument(
        "--at-once", type=int, default=2, help="servers that are timed together: each needs a core (2)"
    )
    features = parser.add_argument_group("features")
    features.add_argument("--doors", nargs="+", choices=("library", "cli", "api", "page", "browser"))
    features.add_argument(
        "--games", type=int, choices=range(1, len(GAMES) + 1), help="for each door (1; 3 for the library)"
    )
    features.add_argument("--sizes", nargs="+", choices=("small", "large"), default=("small", "large"))
    features.add_argument("--site", type=Path, help="the browser edition, as scripts/build_site.py writes it")
    parser.add_argument("--here", type=int, nargs="+", help=SUPPRESS)
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    if arguments.here:
        times = time_tables_here(arguments.here, arguments.cap)
        print(json.dumps({seed: asdict(each) for seed, each in times.items()}))
        return
    seeds = TUNING_SEEDS if arguments.tuning else REPORTING_SEEDS
    with scratch() as folder:
        if arguments.only != "features":
            time_answers(arguments, seeds, folder)
        if arguments.only != "answers":
            from untidy_features import time_features  # only this part needs Playwright

            time_features(arguments, seeds, folder)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()

"""Exact odds, against the same questions modelled by hand in icepool."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

import tomli_w
from harness import VEILLEUR, missed, peak_megabytes, report, run, scratch, side_by_side

ALL_QUESTIONS = sorted((Path(__file__).parents[1] / "tests/odds/questions").glob("*.toml"))
QUESTIONS = [path for path in ALL_QUESTIONS if path.stem not in ("vitality-filth-fever", "reve-surgeon")]
PEER = Path(__file__).parents[1] / "tests/odds/icepool_baseline.py"

# Each in-process figure is processor time, taken in a fresh interpreter, after its imports, so that no cache is warm.
OURS = """
import sys, time, veilleur.odds.forecast
from veilleur.base.jobs import JobRunner
from veilleur.session.library.scenarios import ScenarioFile
scenario = ScenarioFile.load(sys.argv[1], "en")
began = time.process_time()
assert scenario.odds(None, None, None, JobRunner())["exact"]
print(time.process_time() - began)
"""
WATCHERS = ((15, -4, 24, 14), (11, 0, 18, 15), (12, 2, 20, 18), (9, 1, 22, 13), (13, -2, 16, 12), (10, 3, 26, 22))


def ours(path: Path) -> float:
    return float(subprocess.check_output([sys.executable, "-c", OURS, path]))


def theirs(path: Path) -> float:
    return float(subprocess.check_output([sys.executable, PEER, path.stem], text=True).split()[-1].rstrip("}"))


def fever(path: Path, characters: int, days: int, *, alike: bool = False) -> Path:
    party = [
        {"name": f"Hero {n}", "level": 5, "max_hp": 40, "con": 1, "defense": 10 if alike else 10 + n}
        for n in range(characters)
    ]
    steps = [{"action": "infect", "damage": "1d6"}, {"action": "wait", "for": f"{days}d"}]
    path.write_text(tomli_w.dumps({"ruleset": "anderia", "characters": party, "steps": steps}))
    return path


with scratch() as folder:
    ratios = []
    for path in ALL_QUESTIONS:
        pairs = [(ours(path), theirs(path)) for _ in range(11)]
        times = [median(each) for each in zip(*pairs, strict=True)]
        ratio = median(our_time / their_time for our_time, their_time in pairs)
        report(f"{path.stem}, in process ({times[0] * 1e3:.0f} ms against {times[1] * 1e3:.0f})", ratio, 1)
        ratios.append(ratio)
    report("their geometric mean", geometric_mean(ratios), 0.5)

    all_four = "import sys, veilleur\nfor path in sys.argv[1:]: print(veilleur.scenario_odds(path))"
    apart, peer_apart, together, peer_together = side_by_side(
        lambda: [run(*VEILLEUR, "odds", path, "--json") for path in QUESTIONS],
        lambda: [run(sys.executable, PEER, path.stem) for path in QUESTIONS],
        partial(run, sys.executable, "-c", all_four, *QUESTIONS),
        partial(run, sys.executable, PEER, *(path.stem for path in QUESTIONS)),
        rounds=7,
    )
    report("the four, a whole process each, against icepool", apart / peer_apart, 1)
    report("the four in one whole process, against icepool", together / peer_together, 1)

    files = [fever(folder / f"{n}-{days}.toml", n, days) for n, days in ((1, 30), (1, 300), (6, 30))]
    files.append(fever(folder / "alike.toml", 6, 30, alike=True))
    month, longer, six, alike = (
        median(each) for each in zip(*([ours(f) for f in files] for _ in range(7)), strict=True)
    )
    report("ten times the horizon", longer / month, 15)
    report("six independent characters against one", six / month, 7)
    report("six alike characters against one", alike / month)

    camp = [*VEILLEUR, "--campaign", folder / "camp.veilleur"]
    run(*VEILLEUR, "new", camp[-1], "--ruleset", "reve", "--start", "lyre")
    for number, sheet in enumerate(WATCHERS):
        keys = ("will", "vigilance", "endurance", "fatigue")
        run(*camp, "add", f"Watcher {number}", *(f"{key}={value}" for key, value in zip(keys, sheet, strict=True)))
    plan = [*camp, "plan", "--hours", "6"]
    report("the roster for six and six hours, whole process", side_by_side(partial(run, *plan), rounds=3)[0], 2, "s")
    commands = [plan, *([*VEILLEUR, "odds", path] for path in (*QUESTIONS, *files))]
    report("the most memory of all these", max(peak_megabytes(*command) for command in commands), 300, "MB")
sys.exit(bool(missed))

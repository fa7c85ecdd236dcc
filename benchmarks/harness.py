"""What the benchmarks and the trials share: campaigns of a given size, a running table, and timing."""

import compileall
import os
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

import veilleur
from veilleur import Campaign

VEILLEUR = [sys.executable, "-c", "from veilleur.cli import main; main()"]
SHEET = {"level": 5, "max_vitality": 4_000, "con": 14, "fortitude": 6}
FIRST_GAMES = ("vitality", "anderia", "espri", "reve")
missed: list[str] = []


@contextmanager
def scratch() -> Iterator[Path]:
    """With a data folder of its own, and Veilleur compiled, as pip leaves it and as its peers are."""
    compileall.compile_dir(Path(veilleur.__file__).parent, quiet=1)
    with TemporaryDirectory() as folder:
        os.environ |= {"VEILLEUR_HOME": str(Path(folder) / "home"), "VEILLEUR_LANG": "en"}
        yield Path(folder)


def source_at(commit: str, folder: Path) -> Path:
    """Return a folder from which Veilleur can be imported as it was then. It needs a clone with its history."""
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=Path(__file__).parents[1])
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    compileall.compile_dir(folder / "src", quiet=1)
    metadata = folder / "src/veilleur-0.dist-info"  # it found its own games through their entry points
    metadata.mkdir()
    points = "".join(f"{game} = veilleur.rulesets.{game}:RULES\n" for game in FIRST_GAMES)
    (metadata / "entry_points.txt").write_text(f"[veilleur.rulesets]\n{points}")
    return folder / "src"


def report(what: str, figure: float, target: float | None = None, unit: str = "×") -> None:
    verdict = "" if target is None else f"  (target {target:g}: {'met' if figure <= target else 'MISSED'})"
    print(f"{what}: {figure:.{2 if figure >= 0.1 else 3}f} {unit}{verdict}", flush=True)
    if target is not None and figure > target:
        missed.append(what)


def timed(work: Callable[[], Any]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def side_by_side(*works: Callable[[], Any], rounds: int) -> list[float]:
    """The median of each, taken in turns so that the machine's moods weigh on all alike."""
    times = [[timed(work) for work in works] for _ in range(rounds + 1)][1:]
    return [median(each) for each in zip(*times, strict=True)]


def run(*command: str | Path) -> None:
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)


def peak_megabytes(*command: str | Path) -> float:
    """Measured from a small parent, since a child starts out with its parent's high-water mark."""
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", measure, *map(str, command)]))
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def campaign_of(path: Path, characters: int, entries: int) -> Path:
    """A hundred real actions, whose entries are then repeated: playing 100,000 would take most of an hour of syncs."""
    with Campaign.create("vitality", path, seed=1) as campaign:
        sheets = [{"name": f"Hero {number}", **SHEET, "foe": number > 6} for number in range(1, characters + 1)]
        campaign.do("add_all", characters=sheets)
        for number in range(99):
            if number % 10:
                campaign.do("damage", f"Hero {number % min(6, characters) + 1}", amount="1d6")
            else:
                campaign.wait("10min")
        store = campaign._session.service.store
        with store.transaction(write=True):
            played = [(store.entry(number), store.party(number)) for number in range(2, 101)]
            parts = store.parts(100)
            for number in range(101, entries + 1):
                entry, party = played[(number - entries - 1) % len(played)]
                parts = store.insert(replace(entry, number=number), party, parts)
            store.move_head(max(100, entries))
        campaign.do("note", text="The first automatic backup is made here, not while timing.")
    return path


@contextmanager
def serving(path: Path) -> Iterator[tuple["subprocess.Popen[str]", str, str]]:
    """The process, its address on loopback, and the GM's key."""
    command = [*VEILLEUR, "--campaign", str(path), "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            link = next(line.strip() for line in process.stdout if line.startswith("http"))
            yield process, *link.split("/?key=")
        finally:
            process.terminate()

"""A long campaign has hundreds of dead foes. They must not weigh on each action, in the file or on the page."""

import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

import httpx
from harness import SHEET, campaign_of, missed, report, scratch, serving, side_by_side

from veilleur import Campaign

DEAD_FOES = 600
BLOWS = 200
BLOW = {"action": "damage", "who": "Hero 1", "amount": 1}


def party_with(path: Path, dead_foes: int) -> Path:
    with Campaign.create("vitality", path, seed=1) as campaign:
        campaign.add("Hero", count=6, foe=False, **SHEET)
        if dead_foes:
            campaign.add("Goblin", count=dead_foes, con=10, max_vitality=5, state="dead")
    return path


def bytes_stored_for_a_blow(path: Path) -> float:
    """Return how much the file grows with each blow."""
    before = path.stat().st_size
    with Campaign.open(path) as campaign:
        for _ in range(BLOWS):
            campaign.apply(BLOW)
    return (path.stat().st_size - before) / BLOWS


def bytes_sent_for_a_blow(path: Path) -> float:
    """Return the size of the reply to the page's request, and of the update that its stream then brings."""
    with ExitStack() as stack:
        _, address, key = stack.enter_context(serving(path))
        gm = stack.enter_context(httpx.Client(base_url=address, trust_env=False, follow_redirects=True, timeout=30))
        page = gm.get("/", params={"key": key}).url.path
        lines = stack.enter_context(gm.stream("GET", f"{page}stream")).iter_lines()
        next(line for line in lines if '"journal"' in line)  # a stream begins with the whole screen
        sizes = []
        for _ in range(9):
            size = len(gm.post(f"{page}api/actions", json=BLOW, headers={"Prefer": "return=minimal"}).content)
            for line in lines:
                size += len(line.encode())
                if '"journal"' in line:
                    break
            sizes.append(size)
        return median(sizes)


def undo_and_redo(campaign: Campaign) -> None:
    campaign.undo()
    campaign.redo()


def open_and_read(path: Path) -> None:
    with Campaign.open(path) as campaign:
        campaign.status()


with scratch() as folder:
    usual, crowded = party_with(folder / "usual.veilleur", 0), party_with(folder / "crowded.veilleur", DEAD_FOES)
    for what, measure in (("stored", bytes_stored_for_a_blow), ("sent to the page", bytes_sent_for_a_blow)):
        few, many = measure(usual), measure(crowded)
        report(f"bytes {what} for a blow, with {DEAD_FOES} dead foes against none ({few:.0f} B)", many / few, 1.5)

    paths = [campaign_of(folder / f"{entries}.veilleur", 6, entries) for entries in (100, 100_000)]
    few, many = side_by_side(*(partial(open_and_read, path) for path in paths), rounds=51)
    report("opening, 100,000 entries against 100", many / few, 1.5)
    with Campaign.open(paths[0]) as short, Campaign.open(paths[1]) as long:
        few, many = side_by_side(partial(undo_and_redo, short), partial(undo_and_redo, long), rounds=51)
    report("undo and redo, 100,000 entries against 100", many / few, 1.5)
sys.exit(bool(missed))

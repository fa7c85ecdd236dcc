"""A long campaign has hundreds of dead foes. They must not weigh on each action, in the file or on the page."""

import sys
from functools import partial
from pathlib import Path

from blows import bytes_sent_for_a_blow, bytes_stored_for_a_blow
from harness import SHEET, campaign_of, missed, report, scratch, side_by_side

from veilleur import Campaign

DEAD_FOES = 600


def party_with(path: Path, dead_foes: int) -> Path:
    with Campaign.create("vitality", path, seed=1) as campaign:
        campaign.add("Hero", count=6, foe=False, **SHEET)
        if dead_foes:
            campaign.add("Goblin", count=dead_foes, con=10, max_vitality=5, state="dead")
    return path


def undo_and_redo(campaign: Campaign) -> None:
    campaign.undo()
    campaign.redo()


def open_and_read(path: Path) -> None:
    with Campaign.open(path) as campaign:
        campaign.status()


with scratch() as folder:
    usual, crowded = party_with(folder / "usual.veilleur", 0), party_with(folder / "crowded.veilleur", DEAD_FOES)
    for what, measure in (("stored", bytes_stored_for_a_blow), ("sent to the page", bytes_sent_for_a_blow)):
        few, many = measure(usual, "Hero 1"), measure(crowded, "Hero 1")
        report(f"bytes {what} for a blow, with {DEAD_FOES} dead foes against none ({few:.0f} B)", many / few, 1.5)

    paths = [campaign_of(folder / f"{entries}.veilleur", 6, entries) for entries in (100, 100_000)]
    few, many = side_by_side(*(partial(open_and_read, path) for path in paths), rounds=51)
    report("opening, 100,000 entries against 100", many / few, 1.5)
    with Campaign.open(paths[0]) as short, Campaign.open(paths[1]) as long:
        few, many = side_by_side(partial(undo_and_redo, short), partial(undo_and_redo, long), rounds=51)
    report("undo and redo, 100,000 entries against 100", many / few, 1.5)
sys.exit(bool(missed))

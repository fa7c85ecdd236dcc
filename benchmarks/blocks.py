"""A stat block is stored once and sent once. A blow to its creature must cost no more for it."""

import sys
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase

from blows import BLOW, bytes_sent_for_a_blow, bytes_stored_for_a_blow
from harness import SHEET, missed, report, scratch, side_by_side

from veilleur import Campaign
from veilleur.base import limits

TARGET = "Goblin 1"
IN_HAND = "hand?ticked=1"


def longest_block() -> str:
    """Random letters, so that compression hides nothing."""
    letters = "".join(Random(1).choices(ascii_lowercase + "    \n", k=limits.BLOCK_LENGTH))
    return f"Goblin\nCleaver +2 (1d6)\n{letters}"[: limits.BLOCK_LENGTH]


def fight_with(path: Path, block: str | None) -> Path:
    with Campaign.create("vitality", path, dice="auto", seed=1) as campaign:
        campaign.add("Goblin", count=6, block=block, **SHEET)
        campaign.add("Hero", count=4, foe=False, **SHEET)
        campaign.do("start_fight")
    return path


with scratch() as folder:
    paths = fight_with(folder / "plain.veilleur", None), fight_with(folder / "blocks.veilleur", longest_block())
    grown = paths[1].stat().st_size - paths[0].stat().st_size
    report("the file grows, for six goblins, against their one block", grown / limits.BLOCK_LENGTH, 1.2)
    sent = partial(bytes_sent_for_a_blow, then_fetched=IN_HAND)
    for what, measure in (("stored", bytes_stored_for_a_blow), ("sent to the page", sent)):
        plain, with_block = (measure(path, TARGET) for path in paths)
        report(f"bytes {what} for a blow, with a block against none ({plain:.0f} B)", with_block / plain, 1.2)
    with Campaign.open(paths[0]) as one, Campaign.open(paths[1]) as other:
        blows = (partial(campaign.apply, BLOW | {"who": TARGET}) for campaign in (one, other))
        plain, with_block = side_by_side(*blows, rounds=51)
    report(f"the time of that blow ({plain * 1000:.1f} ms)", with_block / plain)
sys.exit(bool(missed))

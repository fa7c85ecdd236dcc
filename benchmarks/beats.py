"""Long waits under an effect that acts each round, against the same waits with every beat played.

python benchmarks/beats.py
"""

import sys
from contextlib import suppress
from unittest.mock import patch

from harness import VEILLEUR, missed, peak_megabytes, report, run, scratch, side_by_side
from untidy_tables import HEROES

from veilleur import Campaign, Refused

SHEET = "--level 5 --max-vitality 40 --con 14"
RING = 'effect heroes Ring --each "heal 1"'
TEN_STEPS = "; ".join(["damage 1d4", "heal 2d6"] * 5)
"""It neither sleeps nor ends."""


def play(effect: str, command: str) -> None:
    campaign = Campaign.create("vitality", seed=1, dice="auto")
    for name in HEROES:
        campaign.apply(f"add {name} {SHEET}")
    campaign.apply(effect)
    with suppress(Refused):
        campaign.apply(command)


def rest_with_every_beat_played() -> None:
    with patch("veilleur.engine.orders.FEWEST_BEATS_SLEPT", 10**12):
        play(RING, "rest")


def main() -> None:
    naive, rest, travel, endless = side_by_side(
        rest_with_every_beat_played,
        lambda: play(RING, "rest"),
        lambda: play(RING, "travel 1"),
        lambda: play(f'effect heroes Mill --each "{TEN_STEPS}"', "wait 3660d"),
        rounds=1,
    )
    report("A rest of six with a ring each, against playing every beat", rest / naive, 0.02)
    report("A day of travel, against that same rest", travel / naive, 0.02)
    report("Refusing ten years of ten steps a round, against that same rest", endless / naive)
    with scratch():
        run(*VEILLEUR, "new", "rings", "--ruleset", "vitality", "--dice", "auto")
        run(*VEILLEUR, "add", "Ada", *SHEET.split())
        run(*VEILLEUR, "effect", "Ada", "Ring", "--each", "; ".join(["heal 1"] * 10))
        report("Ten years of ten steps a round", peak_megabytes(*VEILLEUR, "wait", "3660d"), 150, "MB")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()

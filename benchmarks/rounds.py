"""A whole round with 200 fighters against one with 20, in every game, with effects running, stored in a file.

It counts the processor's time. Waiting for the disk costs each turn alike, and would flatter the ratio.
"""

import sys
import time
from pathlib import Path

from harness import missed, report, scratch

from veilleur import Campaign

FEW, MANY = 20, 200
GAMES = {
    "vitality": ("--level 3 --max-vitality 200 --con 12", "damage 1d4"),
    "anderia": ("--level 3 --max-hp 200", "damage 1d4"),
    "espri": ("--winter 2 --spring 2 --summer 2 --autumn 2 --season winter", "harmony 1"),
    "reve": ("--endurance 24 --will 11 --vigilance 0 --max-life 12", "exert 1"),
    "d20": ("--level 3 --max-hp 200 --con 12", "damage 1d4"),
    "fifth": ("--level 3 --max-hp 200", "damage 1d4"),
    "simple": ("--max-hp 200", "damage 1d4"),
}
"""A sheet, and what an acid does at each beat."""


def fight(game: str, fighters: int, path: Path) -> Campaign:
    """Everyone is blessed. An acid beats each round on half of them, and on a quarter as their own turn starts."""
    sheet, harm = GAMES[game]
    campaign = Campaign.create(game, path, seed=1, dice="auto")
    campaign.apply(f"add Orc --count {fighters} {sheet}")
    campaign.apply("start-fight")
    campaign.apply("effect all Bless 50r")
    campaign.apply(f'effect "Orc 1-{fighters // 2}" Acid 50r --each "{harm}"')
    campaign.apply(f'effect "Orc {fighters * 3 // 4 + 1}-{fighters}" Fire 50r --at turn_start --each "{harm}"')
    return campaign


def seconds_for(turns: int, campaign: Campaign) -> float:
    began = time.process_time()
    for _ in range(turns):
        campaign.do("next_turn")
    return time.process_time() - began


with scratch() as folder:
    for game in sys.argv[1:] or GAMES:
        with fight(game, FEW, folder / f"{game}-few") as small, fight(game, MANY, folder / f"{game}-many") as large:
            # They take turns, so that the machine's moods weigh on both alike. The crowd plays two rounds.
            pairs = [(seconds_for(FEW, small), seconds_for(2 * FEW, large)) for _ in range(MANY // FEW)]
        few, many = sum(each for each, _ in pairs) / len(pairs), sum(each for _, each in pairs) / 2
        report(f"{game}: a round with {MANY} fighters ({many:.2f} s) against {FEW}", many / few, 15)
sys.exit(bool(missed))

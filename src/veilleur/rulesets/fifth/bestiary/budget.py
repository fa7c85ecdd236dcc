"""An encounter's XP against the party's budget, from "Combat Encounters" in SRD 5.2.1."""

from collections.abc import Mapping, Sequence

from veilleur import kit
from veilleur.rulesets.fifth.character import Character

DIFFICULTIES = ("low", "moderate", "high")
BUDGETS = {
    1: (50, 75, 100),
    2: (100, 150, 200),
    3: (150, 225, 400),
    4: (250, 375, 500),
    5: (500, 750, 1_100),
    6: (600, 1_000, 1_400),
    7: (750, 1_300, 1_700),
    8: (1_000, 1_700, 2_100),
    9: (1_300, 2_000, 2_600),
    10: (1_600, 2_300, 3_100),
    11: (1_900, 2_900, 4_100),
    12: (2_200, 3_700, 4_700),
    13: (2_600, 4_200, 5_400),
    14: (2_900, 4_900, 6_200),
    15: (3_300, 5_400, 7_800),
    16: (3_800, 6_100, 9_800),
    17: (4_500, 7_200, 11_700),
    18: (5_000, 8_700, 14_200),
    19: (5_500, 10_700, 17_200),
    20: (6_400, 13_200, 22_000),
}
"""For each level, one hero's share of each difficulty."""


def difficulty(
    foes: Sequence[Mapping[str, object]], allies: Sequence[Mapping[str, object]], party: Sequence[Character]
) -> kit.Phrase:
    """Return the foes' XP, and the lowest budget that it stays within. Allies are in neither."""
    xp = _total(foes)
    shares = [BUDGETS[min(each.level, max(BUDGETS))] for each in party if _is_hero(each)]
    if shares:
        budgets = dict(zip(DIFFICULTIES, map(sum, zip(*shares, strict=True)), strict=True))
        rating = next((name for name, most in budgets.items() if xp <= most), "beyond")
        said = kit.phrase("budget.rated", xp=xp, rating=rating, heroes=len(shares), **budgets)
    else:
        said = kit.phrase("budget.no_heroes", xp=xp)
    if allies:
        said = kit.phrase("budget.with_allies", rated=said, xp=_total(allies))
    if unrated := list(dict.fromkeys(sheet["name"] for sheet in foes if "xp" not in sheet)):
        said = kit.phrase("budget.with_unrated", rated=said, names=unrated)
    return said


def _total(sheets: Sequence[Mapping[str, object]]) -> int:
    return sum(xp for sheet in sheets if isinstance(xp := sheet.get("xp"), int))


def _is_hero(character: Character) -> bool:
    """Tell a hero from a monster on the heroes' side, which is worth XP or dies at 0."""
    is_present = not (character.foe or character.dead or character.offstage)
    return is_present and character.xp is None and character.makes_death_saves

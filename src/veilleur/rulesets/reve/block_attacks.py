"""The attacks of a stat block, which are a d100 under a score and a level: `Morsure : 12, niveau +3`."""

import re
from collections.abc import Iterator

from veilleur import kit
from veilleur.rulesets.reve.resolution import chance

_SCORE_AND_LEVEL = re.compile(r"(?<![\w+-])(\d{1,2}),? (?:niveau|niv\.?|level) ?([-+]?\d{1,2})(?!\w)", re.I)


def attacks_in(line: str) -> Iterator[kit.BlockAttack]:
    """Yield each attack of a line with its chance at difficulty 0, which spares the GM the resolution table."""
    for found in _SCORE_AND_LEVEL.finditer(line):
        percent = chance(int(found[1]), int(found[2]))
        yield kit.BlockAttack(start=found.start(), end=found.end(), dice="1d100", goal=f"≤ {percent}")

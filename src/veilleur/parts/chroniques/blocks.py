"""The figures of a paste are told from those that a sentence mentions, and gathered into a block for each creature."""

import re
from collections.abc import Iterator
from typing import Self

from veilleur import kit
from veilleur.parts.importing.blocks import Stretch
from veilleur.parts.importing.figures import Figure, Labels, runs_of
from veilleur.parts.importing.names import WORD
from veilleur.parts.importing.paste import Paste, cleaned

CHARACTERISTICS = ("str", "dex", "con", "int", "per", "cha")
COMBAT = ("defense", "max_hp", "initiative")

# The labels of both editions, by our name for them. No sheet takes `will` and `reduction`.
_SPELLINGS = {
    "level": "NC|niveau[ ]de[ ]cr[ée]ature",
    "str": "FOR(?:ce)?",
    "dex": "DEX(?:t[ée]rit[ée])?|AGI(?:lit[ée])?",
    "con": "CON(?:stitution)?",
    "int": "INT(?:elligence)?",
    "per": "SAG(?:esse)?|PER(?:ception)?",
    "cha": "CHA(?:risme)?|CAR",
    "will": "VOL(?:ont[ée])?",
    "defense": "D[ÉE]F(?:ense)?",
    "max_hp": "PV|PdV|points?[ ]de[ ](?:vie|vigueur)",
    "initiative": "Init(?:iative)?",
    "reduction": "RD",
}
_ANY_LABEL = "|".join(_SPELLINGS.values())
# A value takes in all that clings to it, so that `3d8` or `1 200` is refused and never read as 3 or 1.
_VALUE = rf"""
    (?:[+-][ ]?)? [0-9½¼⅓⅛]
    (?: (?!(?:{_ANY_LABEL})(?![^\W\d]))\w | [.,+-][0-9] | [ ]?/[ ]?[0-9] | [ ][0-9½] ){{0,20}}
    | -(?![ ]?[\w+-]) | -(?=[ ](?:{_ANY_LABEL})\b)
"""
# After the value may come the star of a superior characteristic, and then an aside.
_LABELS = Labels(
    _SPELLINGS,
    rf"""(?x:
    (?![^\W\d½¼⅓⅛]) [ .:=|;]{{0,4}} \n{{0,2}}
    (?P<value>{_VALUE})
    (?:[ ]?\*)?
    (?: [ ]?\((?!RD|[SVI]\))[^()\n]{{1,60}}\) | [ ](?:à|ou|[+-])[ ]?[0-9]\w{{0,8}} )?
    )""",
)
_MARKS = str.maketrans({"’": "'", **dict.fromkeys("#•\\", " ")})

_FEWEST_FIGURES = 3
_MOST_LINES_WITHIN = 4
_MOST_CHARACTERS_LOOKED_BACK = 40
_BEFORE_A_MENTION = re.compile(r"\b(?:de|du|un|le|son|leur|dont|au) $")


class Block(Stretch[Figure]):
    """One creature's figures, by our name for each."""

    def __init__(self, paste: Paste, start: int) -> None:
        super().__init__(paste, start)
        self.figures: dict[str, Figure] = {}
        self.end_of_figures = start

    def add(self, sign: Figure) -> None:
        self.figures[sign.key] = sign
        self.end_of_figures = sign.end

    def is_continued_by(self, sign: Figure) -> bool:
        if sign.key in self.figures:
            return False
        # The words that end a figure's line are about that figure.
        between = self.paste.plain[self.end_of_figures : sign.start].split("\n")
        lines_of_text = sum(bool(WORD.search(line)) for line in between[1:] or between)
        if not lines_of_text:
            return True
        if sign.key == "level" or lines_of_text > _MOST_LINES_WITHIN:
            return False
        # Text can stand between the NC, the characteristics and the figures of combat, but not within one of them.
        return all(_part_of(key) != _part_of(sign.key) for key in self.figures)

    def is_block(self, previous: Self | None) -> bool:
        # An NC with any other figure is a creature, however little else is said of it.
        return len(self.figures) >= _FEWEST_FIGURES or ("level" in self.figures and len(self.figures) > 1)


def _part_of(key: str) -> str:
    if key == "level":
        return "heading"
    return "characteristics" if key in (*CHARACTERISTICS, "will") else "combat"


def find_blocks(text: str) -> list[Block]:
    """Return the blocks of a pasted text, whole or not."""
    lines = map(kit.plain_signs, cleaned(text).translate(_MARKS).split("\n"))
    paste = Paste("\n".join(_LABELS.with_table_rows_joined(lines)))
    return Block.blocks_in(paste, _stated_figures(paste))


def _stated_figures(paste: Paste) -> Iterator[Figure]:
    """Yield the figures that open a line or come several in a row, and each NC that is no part of a sentence."""
    for run in runs_of(_LABELS.figures(paste.plain), paste.plain, is_break=WORD.search):
        first = run[0]
        line_start = max(paste.line_start(first.start), first.start - _MOST_CHARACTERS_LOOKED_BACK)
        before = paste.plain[line_start : first.start]
        is_heading = first.key == "level" and not _BEFORE_A_MENTION.search(before)
        if len(run) >= _FEWEST_FIGURES or is_heading or not WORD.search(before):
            yield from run

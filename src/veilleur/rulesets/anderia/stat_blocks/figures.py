"""A figure is a label and its value, such as `DEF 14`. This module finds them, wherever they stand."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# The labels of both editions, by our name for them. Anderia has nothing for `will` and `reduction`.
_LABELS = {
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
LABEL = re.compile("|".join(f"(?P<{key}>{spellings})" for key, spellings in _LABELS.items()), re.I)
_ANY_LABEL = "|".join(_LABELS.values())

# A value takes in all that clings to it, so that `3d8` or `1 200` is refused and never read as 3 or 1.
_VALUE = rf"""
    (?:[+-][ ]?)? [0-9½¼⅓⅛]
    (?: (?!(?:{_ANY_LABEL})(?![^\W\d]))\w | [.,+-][0-9] | [ ]?/[ ]?[0-9] | [ ][0-9½] ){{0,20}}
    | -(?![ ]?[\w+-]) | -(?=[ ](?:{_ANY_LABEL})\b)
"""
_FIGURE = re.compile(
    rf"""
    (?<![^\W\d]) (?P<label>{_ANY_LABEL}) (?![^\W\d½¼⅓⅛])
    [ .:=|;]{{0,4}} \n{{0,2}}
    (?P<value>{_VALUE})
    (?P<star>[ ]?\*)?
    (?P<aside> [ ]?\((?!RD|[SVI]\))[^()\n]{{1,60}}\) | [ ](?:à|ou|[+-])[ ]?[0-9]\w{{0,8}} )?
    """,
    re.I | re.X,
)


class Figure(NamedTuple):
    """A figure is kept as it was written, with its place in the paste."""

    key: str
    label: str
    value: str
    is_superior: bool
    """It has a star, for a characteristic that is tested with two dice."""
    aside: str
    """What qualifies the value, such as `(16 en rage)`."""
    start: int
    end: int


def find_figures(text: str) -> Iterator[Figure]:
    """Yield all that looks like a figure, even within a sentence."""
    for found in _FIGURE.finditer(text):
        label = LABEL.fullmatch(found["label"])
        assert label is not None and label.lastgroup is not None
        aside = (found["aside"] or "").strip()
        yield Figure(label.lastgroup, found["label"], found["value"], bool(found["star"]), aside, *found.span())

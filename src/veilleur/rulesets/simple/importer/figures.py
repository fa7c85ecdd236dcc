"""The few figures that the blocks of most games have, told from those that a sentence only mentions."""

import re
from collections.abc import Iterator

from msgspec import Struct

from veilleur.parts.importing.paste import Paste

_HIT_POINTS = r"(?:hit[ ]?points?|hits|H\.?P|P\.?V|PdV|(?:points?|pts)[ ]de[ ](?:vie|vigueur))"
_OTHER_LIFE = r"(?:health|life|vitality|stamina|wounds|vie|sant[ée]|vitalit[ée]|blessures|endurance)"
_QUALIFIER = r"(?:[ ](?:max(?:imum|i)?|moyens?|\(moy\w*\.?\)|\(average\)))?"
_BETWEEN = r"\.?[ \t]*[:=|]?[ \t|]*(?:\n(?=[+-]?[0-9]))?"
_NUMBER = r"(?:[0-9]{1,3},[0-9]{3}|[0-9]{1,2}[ ][0-9]{3}(?=[ ](?:\(|hp|pv))|[0-9]{1,6})(?![0-9])"
_DICE = r"[0-9]{1,3}[ ]?d[0-9]{1,3}(?:[ ]?[+-][ ]?[0-9]{1,4}(?![0-9d]))?"
_POINTS = rf"{_DICE}|{_NUMBER}(?:[ ]?/[ ]?{_NUMBER})?"
_FIGURE = re.compile(
    rf"""(?<![^\W\d]) (?:
      (?:average[ ]|avg\.?[ ]|av\.[ ]|max\.?[ ])? {_HIT_POINTS}{_QUALIFIER}{_BETWEEN} (?P<points>{_POINTS})
    | (?<![0-9+/-]) (?P<points_first>{_NUMBER}) [ ]? {_HIT_POINTS} (?=[ ]*(?:[,;|)]|\.?$(?!\n[0-9])))
    | ^ (?P<points_opening>{_NUMBER}) [ ]? {_HIT_POINTS} (?=[ ]+[0-9]|$)
    | (?:hit[ ]dice|H\.?D|d[ée]s?[ ]de[ ]vie|DV) {_BETWEEN} (?:
          [0-9½][^\n;(]{{0,60}} \( (?P<points_in_dice>{_NUMBER}) [ ]? {_HIT_POINTS}
        | (?P<range_of_points>[0-9]{{1,3}}-[0-9]{{1,3}}) [ ] {_HIT_POINTS}
        | (?P<hit_dice>{_DICE}|½|1/2|[0-9]{{1,3}}(?:[+-][0-9]{{1,2}})?) )
    | (?:armou?r[ ]class|classe[ ]d['’]armure|A\.?C|C\.?A|d[ée]f(?:en[sc]e)?) {_BETWEEN}
          (?P<defense>-?[0-9]{{1,3}}) (?![0-9d%]|[ ]%) (?:[ ]?\[(?P<other_defense>-?[0-9]{{1,2}})\])?
    | init(?:iative)? {_BETWEEN} (?P<initiative>(?:[+-][ ]?)?[0-9]{{1,3}}) (?![0-9d])
    | {_OTHER_LIFE}{_QUALIFIER}{_BETWEEN} (?P<life>{_POINTS})
    )""",
    re.I | re.X | re.M,
)
_KEYS = {
    **dict.fromkeys(("points", "points_first", "points_opening", "points_in_dice", "range_of_points"), "points"),
    **{key: key for key in ("hit_dice", "defense", "initiative", "life")},
}
_LONGEST_OPENING = 70
_OPENS_WITH_A_NAME = re.compile(r"(?:[^.!?:(]|\([^()]*\))*[:(.-] *")
_WORDS_OF_A_SENTENCE = re.compile(r"(?<![\w'’])(?:[a-zà-ÿ'’]+ ){2}$|(?:\b[a-zà-ÿ'’]+,? ){5}")


class Figure(Struct, frozen=True, kw_only=True):
    """A figure as it was written, with its place in the paste."""

    key: str
    """`points`, `hit_dice`, `defense`, `initiative`, or `life` for what some games have in place of hit points."""
    value: str
    other_value: str | None
    """An old-school armour class may be given both ways: `6 [13]`."""
    start: int
    end: int


def _opens_figures(before: str, *, is_in_brackets: bool) -> bool:
    """Tell whether what precedes a line's first figure is nothing, a name or other figures, and no sentence."""
    if len(before) <= _LONGEST_OPENING and _OPENS_WITH_A_NAME.fullmatch(before):
        return True
    return not (is_in_brackets or _WORDS_OF_A_SENTENCE.search(before))


def stated_figures(paste: Paste) -> Iterator[Figure]:
    """Yield the figures of the lines that state them. What stands in brackets only holds at times."""
    line_start, is_stating, has_brackets = -1, False, False
    for found in _FIGURE.finditer(paste.plain):
        start = found.start()
        is_in_brackets = paste.bare[start] != paste.plain[start]
        before = paste.plain[max(paste.line_start(start), start - 4 * _LONGEST_OPENING) : start]
        if paste.line_start(start) != line_start:
            line_start, has_brackets = paste.line_start(start), is_in_brackets
            is_stating = _opens_figures(before, is_in_brackets=is_in_brackets)
        elif is_in_brackets and not has_brackets:
            continue
        if is_stating:
            group = next(group for group in _KEYS if found[group])
            other = found["other_defense"]
            yield Figure(key=_KEYS[group], value=found[group], other_value=other, start=start, end=found.end())

"""The bonuses that are added to the game's die: attacks, skills, saves and abilities."""

import re
from collections.abc import Iterator

from veilleur.views.blocks import words
from veilleur.views.blocks.button import Button, Use
from veilleur.views.blocks.line import Line, as_name

_BONUS = re.compile(r"[-+]\d{1,3}(?!\d|[dD]\d)")
_BONUSES = re.compile(r"(?<![\w/])[-+]\d{1,3}(?: ?/ ?[-+]\d{1,3}){0,11}(?!\d|[dD]\d)")
_REACH = r"(?:\d[\d,/]*[ ]?(?:m|ft\.?))"
_THEN_ATTACK = re.compile(
    rf"""(?x) \*? (?: [ ]?(?:[^\W\d]+[ ])?(?i:{words.TO_HIT})
    | (?:[ ,]{{1,2}}(?:[^\W\d]+|\(?{_REACH}\)?)){{0,4}}? (?:[ ]-[ ]|[ ,:;·]{{0,3}})
      \(? (?:DM[ :]{{1,3}})? (?:\d+[ ]\()? (?:\d+[dD]\d | \d[ ]{words.KINDS_OF_DAMAGE}) )"""
)
_THEN_BRACKETS = re.compile(r"\*?(?: contact| touch)?(?: \(|$| ?[,;]? (?:et|ou|and|or) )")
_AFTER_ATTACK_ROLL = re.compile(rf"{words.ATTACK_ROLL} ?: ?$", re.I)
_NAME_AND_BONUS = re.compile(r"[^\W\d][^,;:.+\d]{1,50} [-+]\d{1,2}")
_NAME_BEFORE = re.compile(r"(?:^|[,;:] |\. )([^\W\d][^,;:.+\d]{1,50}) $")


def attacks_in(line: Line) -> list[Button]:
    """Return the rolls to hit: the bonuses, and those that the game finds in its own way."""
    return [*_bonus_attacks(line), *_declared_attacks(line)]


def _rolling(line: Line, use: Use, bonus: re.Match[str], label: str) -> Button:
    return Button(start=bonus.start(), end=bonus.end(), use=use, label=label, dice=f"{line.die}{int(bonus[0]):+}")


def _bonus_attacks(line: Line) -> Iterator[Button]:
    in_dice = {at for start, end in line.pools for at in range(start, end)}
    for run in _BONUSES.finditer(line.text) if line.die else ():
        if run.start() not in in_dice and _is_attack(line, run):
            name = line.name_before(run.start())
            for bonus in _BONUS.finditer(line.text, run.start(), run.end()):
                yield _rolling(line, Use.ATTACK, bonus, name)


def _declared_attacks(line: Line) -> Iterator[Button]:
    find = line.vocabulary.declared.attacks_in
    for each in find(line.text) if find else ():
        yield Button(start=each.start, end=each.end, use=Use.ATTACK, label=line.name(), dice=each.dice, goal=each.goal)


def _is_attack(line: Line, run: re.Match[str]) -> bool:
    before, after = line.before(run.start()), line.after(run.end())
    if words.HIT_POINTS.fullmatch(line.label) or words.TESTS.fullmatch(line.label):
        return False
    if _THEN_ATTACK.match(after) or _AFTER_ATTACK_ROLL.search(before):
        return True
    # An attack may deal no dice: `langue, +5 contact (agrippement)`.
    is_weapon_line = line.lists_attacks and not re.search("sp[eé]c", line.label, re.I)
    return is_weapon_line and line.opening_bracket(run.start()) is None and bool(_THEN_BRACKETS.match(after))


def tests_in(line: Line) -> Iterator[Button]:
    """Yield the bonuses of the skills and the saves."""
    is_lone_bonus = not line.label and _NAME_AND_BONUS.fullmatch(line.text)
    if not (line.die and (is_lone_bonus or words.TESTS.fullmatch(line.label))):
        return
    # What comes after "racial modifiers" is counted in the skills already.
    for bonus in _BONUS.finditer(re.split("(?i)racia(?:l|ux)", line.text)[0]):
        before = line.before(bonus.start())
        named = _NAME_BEFORE.search(before)
        is_first = not bonus.start()
        if (named or is_first) and line.opening_bracket(bonus.start()) is None:
            yield _rolling(line, Use.TEST, bonus, as_name(named[1] if named else line.label))


def scores_in(line: Line) -> Iterator[Button]:
    """Yield the modifier of an ability."""
    if line.die and not words.NO_TEST.fullmatch(line.label):
        yield from (_rolling(line, Use.TEST, bonus, line.label) for bonus in _BONUS.finditer(line.text))

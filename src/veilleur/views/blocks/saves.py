"""The saving throws that a line calls for, and which of its blows each one halves or cancels."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from veilleur.views.blocks import words
from veilleur.views.blocks.button import Button, Use
from veilleur.views.blocks.line import FAR, NEAR, Line, compiled
from veilleur.views.blocks.vocabulary import DC, ON_SAVE, SAVE, Values

_THEN_ITS_RESULT = re.compile(r"(?: \([^()]*\))? ?: (?:[^.:]*, )?")
_DC = re.compile(r"\b(?:DC|DD) ?(\d{1,2})\b")
_THEN_NO_SAVE = re.compile(r" (?:\w+ (?:\([^()]*\) )?(?:or \w+ (?:\([^()]*\) )?)?check|(?:\+|plus) (?!\d))")
_AFTER_CHECK = re.compile(r"\btests? d[e'][^.,;:]*$")


class Save(Struct, frozen=True):
    """Where a difficulty stands, with the arguments that ask for its save."""

    start: int
    end: int
    values: Values


def saves_in(line: Line) -> Iterator[Save]:
    """Yield each difficulty that has one of the game's saves just before or after it."""
    saves = line.vocabulary.saves
    # A save's name has a capital, unlike the verb in `will` or the noun in `vol`.
    name = rf"(?=[A-ZÉ])({saves.pattern})"
    for dc in _DC.finditer(line.text):
        found = compiled(rf"{name}(?:[ ,:(]{{1,3}}[^\W\d]+){{0,3}}[ ,:(]{{1,3}}$").search(line.before(dc.start()))
        found = found or compiled(rf"^\)?[ ,]{{1,2}}(?:[^\W\d]+ ){{0,3}}{name}").match(line.after(dc.end()))
        if found and saves.values(found[1]) and not _is_no_save(line, *dc.span()):
            yield Save(dc.start(), dc.end(), {**saves.values(found[1]), DC: dc[1]})


def _is_no_save(line: Line, start: int, end: int) -> bool:
    """Tell whether a difficulty is that of a check, or only the start of a sum."""
    return bool(_THEN_NO_SAVE.match(line.after(end)) or _AFTER_CHECK.search(line.before(start)))


def save_against(line: Line, saves: Sequence[Save], start: int, end: int, attack: Button | None) -> Values:
    """Return the save that comes with some damage, if it has one."""
    save = next((each for each in reversed(saves) if each.end <= start), None)
    if not (save and words.FAILURE.search(line.text, save.end, start)):
        return _halving_save(line, saves, start, attack) or _cancelling_save(line, save, start, end)
    # Where the outcomes have labels, only that of a success can halve.
    success = words.SUCCESS.search(line.text, end)
    if success and words.HALF.search(success["result"]) and not _recurs(line, start, end):
        return save.values
    return _cancelling_save(line, save, start, end)


def _halving_save(line: Line, saves: Sequence[Save], at: int, attack: Button | None) -> Values:
    """Return the save that halves the dice at a position. One that only wards off something else is left out."""
    bracket = line.opening_bracket(at)
    is_average = bracket == at - 1 and bool(re.search(r"\d $", line.before(at - 1, 2)))
    if bracket is None or is_average:
        first, last = max(0, at - FAR), at + FAR
    else:
        first, last = bracket, at + len(re.split(r"\)(?:[,;.]|$)", line.after(at, FAR))[0])
    if attack:  # the blow itself is not halved, but what follows a save may be
        first, last = attack.end, min(last, at + FAR // 2)
    near = [save for save in saves if first <= save.start < (at if attack else last)]
    save = min(near, key=lambda save: abs(save.start - at), default=None)
    if save and words.HALF.search(line.text, max(first, min(at, save.start - NEAR)), last):
        return save.values
    return {}


def _cancelling_save(line: Line, save: Save | None, start: int, end: int) -> Values:
    """Return the save that wards off all of the dice at a position, if the game's blows can have one."""
    if not (line.vocabulary.has_on_save and save) or ";" in line.text[save.end : start]:
        return {}
    if _recurs(line, start, end):
        return {}
    is_its_result = _THEN_ITS_RESULT.fullmatch(line.text, save.end, start)
    if is_its_result or words.IF_FAILED.search(line.text, save.end, end + NEAR):
        return save.values | {ON_SAVE: "none"}
    return {}


def _recurs(line: Line, start: int, end: int) -> bool:
    """Tell whether some dice are dealt again and again, long after the save that let them in."""
    before = re.split(r"[.;:] ", line.before(start, 2 * NEAR))[-1]
    after = re.split(r"[.,;]| (?:and|et) ", line.after(end, 2 * NEAR))[0]
    return bool(words.AGAIN.search(before) or words.AGAIN.search(after))


def lone_saves(line: Line, saves: Sequence[Save]) -> Iterator[Button]:
    """Yield a button for each save, if the game can roll one alone."""
    if line.vocabulary.lone_save is None:
        return
    for save in saves:
        step = {"action": SAVE, line.vocabulary.lone_save: save.values[SAVE], DC: save.values[DC]}
        yield Button(start=save.start, end=save.end, use=Use.SAVE, label=line.name(), arguments=step)

"""The three boxes of the health table are filled, go into remission and are erased; needing a fourth is death.

An `index` counts from 0 at the top. A `number`, which the GM gives and reads, counts from 1.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.espri.character import (
    BOXES,
    MENDS_EVERY,
    SEASON_OF,
    WORSENS_EVERY,
    AfflictionType,
    Box,
    Hero,
    Table,
)


def with_new_clock(box: Box, *, remission: bool) -> Box:
    """Return the box active or in remission, with a whole period ahead of it."""
    period = MENDS_EVERY if remission else WORSENS_EVERY[box.type]
    return replace(box, remission=remission, left=period)


def is_top_wound(box: Box, index: int) -> bool:
    """Tell whether this is a wound in the top box, which is always in remission."""
    return index == 0 and box.type is AfflictionType.WOUND


def with_box(hero: Hero, index: int, box: Box) -> Hero:
    """Return the character with one box replaced."""
    boxes = hero.boxes
    return replace(hero, boxes=(*boxes[:index], box, *boxes[index + 1 :]))


def first_active(hero: Hero, kind: AfflictionType | None = None) -> int | None:
    """Return the index of the first box that is not in remission, of this type if one is given."""
    for index, box in enumerate(hero.boxes):
        if not box.remission and kind in (None, box.type):
            return index
    return None


def box_numbers(hero: Hero, fits: Callable[[Box], bool]) -> list[str]:
    """Return the numbers of the boxes that fit, as a form offers them."""
    return [str(number) for number, box in enumerate(hero.boxes, 1) if fits(box)]


def box_types(hero: Hero, fits: Callable[[Box], bool]) -> list[str]:
    """Return the types of the boxes that fit, each once, as a form offers them."""
    return list(dict.fromkeys(box.type.value for box in hero.boxes if fits(box)))


def named_box(hero: Hero, number: int, kind: AfflictionType | None = None) -> int:
    """Return the index of the box that the GM names, and refuse one that is empty or of another type."""
    if number > len(hero.boxes):
        raise kit.Refused("box_empty", who=hero.name, box=number)
    found = hero.boxes[number - 1].type
    if kind not in (None, found):
        raise kit.Refused("box_of_other_type", who=hero.name, box=number, type=kind, found=found)
    return number - 1


def active_box(hero: Hero, kind: AfflictionType | None, number: int | None) -> int:
    """Return the index of the box that the GM names, or else of the first active one of the type.

    A box that is not active is refused.
    """
    if number is None:
        first = first_active(hero, kind)
        if first is None:
            raise kit.Refused("none_active", who=hero.name, type=kind)
        return first
    index = named_box(hero, number, kind)
    if hero.boxes[index].remission:
        raise kit.Refused("box_in_remission", who=hero.name, box=number)
    return index


def tell_about_box(box: Box, code: str, hero: Hero, table: Table, /, **values: object) -> None:
    """Tell the journal what happens to a box, in secret if the box is secret."""
    about: dict[str, Any] = {"type": box.type, "intensity": box.intensity, **values}
    if not box.secret:  # odds come here very often, and `secretly` is slow
        table.tell(code, hero, **about)
        return
    with table.secretly():
        table.tell(code, hero, **about)


def as_dead(hero: Hero) -> Hero:
    """Return the character dead. They keep their boxes, but no clock and no healer."""
    boxes = tuple([replace(box, left=None, tried=True) for box in hero.boxes])
    return replace(hero, dead=True, boxes=boxes, healer=None, standing_total=None, untreated=())


def fill_box(hero: Hero, like: Box, intensity: int, table: Table, *, remission: bool = False) -> Hero:
    """Fill the first empty box with a new affliction like this one. Needing a fourth box is death."""
    index = len(hero.boxes)
    if index == BOXES:
        table.tell("dies", hero)
        return as_dead(hero)
    box = replace(like, intensity=intensity, tried=False, secret=table.secret)
    box = with_new_clock(box, remission=remission or is_top_wound(box, index))
    if remission:
        season, score = SEASON_OF[box.type], hero.score(box.type)
        code = _wording_of_subtraction(intensity, score)
        tell_about_box(box, code, hero, table, box=index + 1, season=season, score=score)
    else:
        tell_about_box(box, "written", hero, table, box=index + 1)
        if box.remission:
            tell_about_box(box, "top_wound", hero, table)
    return replace(hero, boxes=(*hero.boxes, box))


def _wording_of_subtraction(intensity: int, score: int) -> str:
    """Choose the sentence whose sum adds up, for a box that a réussite amère fills at this intensity."""
    if score <= 0:
        return "written_in_remission_whole"
    if intensity == 1:  # the subtraction may have given less
        return "written_in_remission_at_least"
    return "written_in_remission"


def settle(hero: Hero, index: int, table: Table) -> Hero:
    """Put a box into remission. One that already is keeps its day."""
    box = hero.boxes[index]
    if box.remission:
        return hero
    tell_about_box(box, "settles", hero, table)
    return with_box(hero, index, with_new_clock(box, remission=True))


def lower(hero: Hero, index: int, drop: int, table: Table, why: kit.Phrase | str = "") -> Hero:
    """Put a box into remission and lower its intensity by `drop`. At 0 the box is erased."""
    box = hero.boxes[index]
    if drop <= 0:
        return settle(hero, index, table)
    if drop >= box.intensity:
        tell_about_box(box, "erased", hero, table, why=why)
        return _erase(hero, index, table)
    tell_about_box(box, "eases" if box.remission else "relieved", hero, table, after=box.intensity - drop, why=why)
    eased = replace(box, intensity=box.intensity - drop)
    if not box.remission:  # a remission under way keeps its day
        eased = with_new_clock(eased, remission=True)
    return with_box(hero, index, eased)


def lower_by_season(hero: Hero, index: int, score: int, table: Table) -> Hero:
    """Lower a box by a season score: the patient's own or the healer's, from the sheet and without the penalty."""
    why = kit.phrase("by_season", season=SEASON_OF[hero.boxes[index].type], score=score)
    return lower(hero, index, score, table, why)


def _erase(hero: Hero, index: int, table: Table) -> Hero:
    was_broken = len(hero.boxes) == BOXES
    boxes = hero.boxes[:index] + hero.boxes[index + 1 :]
    if boxes and is_top_wound(boxes[0], 0) and not boxes[0].remission:
        tell_about_box(boxes[0], "top_wound", hero, table)
        boxes = (with_new_clock(boxes[0], remission=True), *boxes[1:])
    if was_broken:
        table.tell("sequela", hero)
        return replace(hero, boxes=boxes, sequelae=hero.sequelae + 1)
    return replace(hero, boxes=boxes)


def reopen_all(hero: Hero, table: Table) -> Hero:
    """Make every affliction in remission active again, except a wound in the top box."""
    for index, box in enumerate(hero.boxes):
        if box.remission and not is_top_wound(box, index):
            tell_about_box(box, "reopens", hero, table)
            hero = with_box(hero, index, with_new_clock(box, remission=False))
    return hero

"""The three boxes of the health table: writing, remission, erasing and death. An `index` counts from 0 at the top."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.espri.sheet import BOXES, MENDS_EVERY, SEASON_OF, WORSENS_EVERY, Box, Hero, Ill, Table


def started(box: Box, *, remission: bool) -> Box:
    """The box active or in remission, with a whole period ahead of it."""
    return replace(box, remission=remission, left=MENDS_EVERY if remission else WORSENS_EVERY[box.type])


def is_top_wound(box: Box, index: int) -> bool:
    """A wound in the top box is always in remission."""
    return index == 0 and box.type is Ill.WOUND


def with_box(hero: Hero, index: int, box: Box) -> Hero:
    boxes = hero.boxes
    return replace(hero, boxes=(*boxes[:index], box, *boxes[index + 1 :]))


def first_active(hero: Hero, ill: Ill | None = None) -> int | None:
    for index, box in enumerate(hero.boxes):
        if not box.remission and ill in (None, box.type):
            return index
    return None


def box_numbers(hero: Hero, fits: Callable[[Box], bool]) -> list[str]:
    """Return the numbers of the boxes that fit, as a form offers them."""
    return [str(number) for number, box in enumerate(hero.boxes, 1) if fits(box)]


def box_types(hero: Hero, fits: Callable[[Box], bool]) -> list[str]:
    """Return the types of the boxes that fit, each once, as a form offers them."""
    return list(dict.fromkeys(box.type.value for box in hero.boxes if fits(box)))


def numbered(hero: Hero, number: int, ill: Ill | None = None) -> int:
    """The index of the box that the GM names, which must be filled, and with that type."""
    if number > len(hero.boxes):
        raise kit.Refused("box_empty", who=hero.name, box=number)
    if ill not in (None, found := hero.boxes[number - 1].type):
        raise kit.Refused("box_of_other_type", who=hero.name, box=number, type=ill, found=found)
    return number - 1


def active_box(hero: Hero, ill: Ill | None, number: int | None) -> int:
    """The box that the GM names or else the first active one of the type; refused if it is not active."""
    if number is None:
        if (first := first_active(hero, ill)) is None:
            raise kit.Refused("none_active", who=hero.name, type=ill)
        return first
    index = numbered(hero, number, ill)
    if hero.boxes[index].remission:
        raise kit.Refused("box_in_remission", who=hero.name, box=number)
    return index


def tell_of(box: Box, code: str, hero: Hero, table: Table, /, **values: Any) -> None:
    """What happens to a secret box is a secret."""
    if box.secret and not table.secret:
        with table.secretly():
            tell_of(box, code, hero, table, **values)
    else:
        table.tell(code, hero, type=box.type, intensity=box.intensity, **values)


def laid_to_rest(hero: Hero) -> Hero:
    """The dead keep their boxes, but no clock and no healer."""
    boxes = tuple([replace(box, left=None, tried=True) for box in hero.boxes])
    return replace(hero, dead=True, boxes=boxes, healer=None, standing_total=None, untreated=())


def write(hero: Hero, like: Box, intensity: int, table: Table, *, remission: bool = False) -> Hero:
    """Fill the first empty box with a new affliction like this one. Needing a fourth box is death."""
    index = len(hero.boxes)
    if index == BOXES:
        table.tell("dies", hero)
        return laid_to_rest(hero)
    mends = remission or is_top_wound(like, index)
    box = started(replace(like, intensity=intensity, tried=False, secret=table.secret), remission=mends)
    if remission:
        season, score = SEASON_OF[box.type], hero.score(box.type)
        if score <= 0:
            code = "written_in_remission_whole"
        elif intensity == 1:  # the subtraction may have given less
            code = "written_in_remission_at_least"
        else:
            code = "written_in_remission"
        tell_of(box, code, hero, table, box=index + 1, season=season, score=score)
    else:
        tell_of(box, "written", hero, table, box=index + 1)
        if mends:
            tell_of(box, "top_wound", hero, table)
    return replace(hero, boxes=(*hero.boxes, box))


def settle(hero: Hero, index: int, table: Table) -> Hero:
    """Put a box into remission. One that already is keeps its day."""
    box = hero.boxes[index]
    if box.remission:
        return hero
    tell_of(box, "settles", hero, table)
    return with_box(hero, index, started(box, remission=True))


def relieve(hero: Hero, index: int, drop: int, table: Table, why: kit.Phrase | str = "") -> Hero:
    """Remission, and a drop in intensity. At 0 the box is erased."""
    box = hero.boxes[index]
    if drop <= 0:
        return settle(hero, index, table)
    if drop >= box.intensity:
        tell_of(box, "erased", hero, table, why=why)
        return _erase(hero, index, table)
    tell_of(box, "eases" if box.remission else "relieved", hero, table, after=box.intensity - drop, why=why)
    eased = replace(box, intensity=box.intensity - drop)
    return with_box(hero, index, eased if box.remission else started(eased, remission=True))


def relieve_by_season(hero: Hero, index: int, score: int, table: Table) -> Hero:
    """The drop is a season score: the patient's own or the healer's, from the sheet and without the penalty."""
    why = kit.phrase("by_season", season=SEASON_OF[hero.boxes[index].type], score=score)
    return relieve(hero, index, score, table, why)


def _erase(hero: Hero, index: int, table: Table) -> Hero:
    was_broken = len(hero.boxes) == BOXES
    boxes = hero.boxes[:index] + hero.boxes[index + 1 :]
    if boxes and is_top_wound(boxes[0], 0) and not boxes[0].remission:
        tell_of(boxes[0], "top_wound", hero, table)
        boxes = (started(boxes[0], remission=True), *boxes[1:])
    if was_broken:
        table.tell("sequela", hero)
    return replace(hero, boxes=boxes, sequelae=hero.sequelae + was_broken)


def reopen_all(hero: Hero, table: Table) -> Hero:
    for index, box in enumerate(hero.boxes):
        if box.remission and not is_top_wound(box, index):
            tell_of(box, "reopens", hero, table)
            hero = with_box(hero, index, started(box, remission=False))
    return hero

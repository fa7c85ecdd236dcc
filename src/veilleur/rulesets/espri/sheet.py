"""The GM makes a character from a sheet, and can set any value of a character or of the world by hand."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.espri.boxes import as_dead, is_top_wound, with_new_clock
from veilleur.rulesets.espri.care import with_untreated_noted
from veilleur.rulesets.espri.character import (
    BOXES,
    STATE_BY_BOXES,
    AfflictionType,
    Box,
    Count,
    Flaw,
    Hero,
    Score,
    Season,
    State,
    Table,
    Talent,
    Traits,
    World,
)

Changes = dict[str, Any]
"""Values by attribute, each of the type that `Sheet`, `Editable` or `World` declares for it."""

_LIKENESSES = (
    ("type", "intensity", "secret", "tried", "cause", "remission"),
    ("type", "intensity", "secret", "tried", "cause"),
    ("type", "remission", "intensity"),
    ("type", "intensity"),
    ("type", "remission"),
    ("type",),
)
"""The fields that a box and an affliction may share, from the surest sign that they are the same to the weakest."""


class Affliction(Struct, frozen=True):
    """The GM writes a box in this form. Left out, `tried` and `secret` stay as they were."""

    type: AfflictionType
    intensity: Annotated[int, kit.Hint(low=1)]
    remission: bool = False
    cause: str | None = None
    contagious: bool = True
    tried: bool | None = None
    secret: bool | None = None


class Sheet(Struct, frozen=True, kw_only=True):
    """A new character needs these values."""

    season: Season
    winter: Score
    spring: Score
    summer: Score
    autumn: Score
    harmony: Count = 0
    traits: Traits = Traits()
    armor: Score = 0
    talents: tuple[Talent, ...] = ()
    afflictions: Annotated[tuple[Affliction, ...], kit.Hint(high=BOXES)] = ()


class Editable(Struct, frozen=True):
    """The GM can set these values too, besides those of the sheet."""

    state: State
    rupture_points: Count
    prayers: Count
    sequelae: Count
    flaws: tuple[Flaw, ...]
    isolated: bool


def create(sheet: Sheet, table: Table) -> Hero:
    """Make a character from a sheet. On a secret table, the afflictions that it lists are secret."""
    figures = asdict(sheet)
    del figures["afflictions"]
    boxes = _rewritten((), sheet.afflictions, secret=table.secret)
    return _with_clocks(Hero(boxes=boxes, **figures))


def values(hero: Hero) -> Changes:
    """Return the values of the sheet and the editable ones, from which the same character can be made again."""
    keys = (*Sheet.__struct_fields__, *Editable.__struct_fields__)
    stored = {key: getattr(hero, key) for key in keys if key != "afflictions"}
    return stored | {"afflictions": tuple(_affliction_in(box) for box in hero.boxes)}


def _affliction_in(box: Box) -> Affliction:
    return Affliction(
        box.type,
        box.intensity,
        remission=box.remission,
        cause=box.cause,
        contagious=box.contagious,
        tried=box.tried or None,
        secret=box.secret or None,
    )


def edit(hero: Hero, changes: Changes, table: Table) -> Hero:
    """Set values by hand. On a secret table, the afflictions that the edit adds are secret."""
    figures = dict(changes)
    state: State | None = figures.pop("state", None)
    afflictions: Sequence[Affliction] | None = figures.pop("afflictions", None)
    hero = replace(hero, **figures)
    if afflictions is not None:
        hero = replace(hero, boxes=_rewritten(hero.boxes, afflictions, secret=table.secret))
    if state is State.DEAD or (state is None and hero.dead):
        return as_dead(hero)
    if state is not None:
        # The boxes of a character who is not in the party yet come from the sheet that is being read.
        boxes_given = afflictions is not None or table.companion(hero.id) is None
        hero = _in_living_state(hero, state, boxes_given=boxes_given)
    return with_untreated_noted(_with_clocks(hero), table)


def _in_living_state(hero: Hero, state: State, *, boxes_given: bool) -> Hero:
    """A better state clears the lowest boxes, unless they were given along with it."""
    filled = STATE_BY_BOXES.index(state)
    if filled > len(hero.boxes) or (boxes_given and filled < len(hero.boxes)):
        raise kit.Refused("state_needs_boxes", state=state, count=filled, gender=hero.gender)
    return replace(hero, dead=False, boxes=hero.boxes[:filled])


def edit_world(world: World, changes: Changes) -> World:
    """Set the stock or the quadrants by hand. The quadrants cannot hold more Rupture gems than there are."""
    world = replace(world, **changes)
    if world.quadrants.total > world.gems.rupture:
        raise kit.InvalidInput("quadrants_over_stock", count=world.quadrants.total, most=world.gems.rupture)
    return world


def _with_clocks(hero: Hero) -> Hero:
    """Start the clocks that are not running, and put a wound in the top box into remission."""
    boxes = []
    for index, box in enumerate(hero.boxes):
        remission = box.remission or is_top_wound(box, index)
        is_running = box.left is not None and remission == box.remission
        boxes.append(box if is_running else with_new_clock(box, remission=remission))
    return replace(hero, boxes=tuple(boxes))


def _rewritten(old: Sequence[Box], afflictions: Sequence[Affliction], *, secret: bool) -> tuple[Box, ...]:
    """Return the boxes that hold these afflictions. `secret` is for those that were not there before."""
    boxes = []
    former_boxes = _former_boxes(old, afflictions)
    for index, new in enumerate(afflictions):
        box = former_boxes[index] or Box(new.type, new.intensity, secret=secret)
        contagious = new.contagious or new.type is not AfflictionType.DISEASE
        box = replace(box, intensity=new.intensity, cause=new.cause, contagious=contagious)
        remission = new.remission or is_top_wound(box, index)
        if remission != box.remission:
            box = replace(box, remission=remission, left=None)  # its clock will start again
        if new.tried is not None:
            box = replace(box, tried=new.tried)
        if new.secret is not None:
            box = replace(box, secret=new.secret)
        boxes.append(box)
    return tuple(boxes)


def _former_boxes(old: Sequence[Box], afflictions: Sequence[Affliction]) -> list[Box | None]:
    """Find the box that each affliction most likely was, so that a correction does not restart its clock."""
    unclaimed = list(old)
    former: list[Box | None] = [None] * len(afflictions)
    for keys in _LIKENESSES:
        for index, new in enumerate(afflictions):
            alike = [box for box in unclaimed if all(_agree(box, new, key) for key in keys)]
            if alike and former[index] is None:
                former[index] = alike[0]
                unclaimed.remove(alike[0])
    return former


def _agree(box: Box, affliction: Affliction, key: str) -> bool:
    """Compare one field. `tried` and `secret` are left out of an affliction where they are false."""
    return bool((getattr(box, key) or None) == (getattr(affliction, key) or None))

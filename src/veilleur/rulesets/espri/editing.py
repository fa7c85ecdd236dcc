"""The GM's word: a sheet into a character, and any value set by hand."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.espri.boxes import is_top_wound, laid_to_rest, started
from veilleur.rulesets.espri.sheet import STATE_BY_BOXES, Affliction, Box, Count, Flaw, Hero, Ill, Sheet, State, Table

_LIKENESSES = (
    ("type", "intensity", "secret", "tried", "cause", "remission"),
    ("type", "intensity", "secret", "tried", "cause"),
    ("type", "remission", "intensity"),
    ("type", "intensity"),
    ("type", "remission"),
    ("type",),
)
"""The fields that a box and an affliction may share, from the surest sign that they are the same to the weakest."""


class Editable(Struct, frozen=True):
    state: State
    rupture_points: Count
    prayers: Count
    sequelae: Count
    flaws: tuple[Flaw, ...]
    isolated: bool


def create(sheet: Sheet, table: Table) -> Hero:
    values = asdict(sheet)
    boxes = _rewritten((), values.pop("afflictions"), secret=table.secret)
    return _with_clocks(Hero(boxes=boxes, **values))


def values_of(hero: Hero) -> dict[str, Any]:
    afflictions = tuple(
        Affliction(
            box.type, box.intensity, box.remission, box.cause, box.contagious, box.tried or None, box.secret or None
        )
        for box in hero.boxes
    )
    keys = (*Sheet.__struct_fields__, *Editable.__struct_fields__)
    return {key: afflictions if key == "afflictions" else getattr(hero, key) for key in keys}


def edit(hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
    changes = dict(changes)
    state, afflictions = changes.pop("state", None), changes.pop("afflictions", None)
    hero = replace(hero, **changes)
    if afflictions is not None:
        hero = replace(hero, boxes=_rewritten(hero.boxes, afflictions, secret=table.secret))
    if state is State.DEAD or (state is None and hero.dead):
        return laid_to_rest(hero)
    if state is not None:
        filled = STATE_BY_BOXES.index(state)
        # A better state clears the lowest boxes, but never ones that are being written, on a new sheet or here.
        if filled > len(hero.boxes) or (
            filled < len(hero.boxes) and (afflictions is not None or table.companion(hero.id) is None)
        ):
            raise kit.Refused("state_needs_boxes", state=state, count=filled, gender=hero.gender)
        hero = replace(hero, dead=False, boxes=hero.boxes[:filled])
    return _with_clocks(hero)


def _with_clocks(hero: Hero) -> Hero:
    """Start the clocks that are not running, and put a wound in the top box into remission."""
    boxes = []
    for index, box in enumerate(hero.boxes):
        remission = box.remission or is_top_wound(box, index)
        is_running = box.left is not None and remission == box.remission
        boxes.append(box if is_running else started(box, remission=remission))
    return replace(hero, boxes=tuple(boxes))


def _rewritten(old: Sequence[Box], afflictions: Sequence[Affliction], *, secret: bool) -> tuple[Box, ...]:
    boxes = []
    for index, (new, was) in enumerate(zip(afflictions, _former_boxes(old, afflictions), strict=True)):
        box = replace(was or Box(new.type, 0, secret=secret), intensity=new.intensity, cause=new.cause)
        remission = new.remission or is_top_wound(box, index)
        boxes.append(
            replace(
                box,
                remission=remission,
                left=box.left if box.remission == remission else None,
                contagious=new.contagious or new.type is not Ill.DISEASE,
                tried=box.tried if new.tried is None else new.tried,
                secret=box.secret if new.secret is None else new.secret,
            )
        )
    return tuple(boxes)


def _former_boxes(old: Sequence[Box], afflictions: Sequence[Affliction]) -> list[Box | None]:
    """For each affliction, the box that it most likely was, so that a correction does not restart its clock."""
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

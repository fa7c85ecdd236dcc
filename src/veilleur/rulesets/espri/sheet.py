"""The GM makes a character from a sheet, and can set any value of a character by hand."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.espri.appel import with_untreated_noted
from veilleur.rulesets.espri.boxes import as_dead, is_top_wound, with_new_clock
from veilleur.rulesets.espri.character import (
    BOXES,
    STATE_BY_BOXES,
    Affliction,
    AfflictionType,
    Box,
    Character,
    Count,
    Score,
    Season,
    State,
    Table,
    Talent,
    Traits,
)

_LIKENESSES = (
    ("type", "intensity", "secret", "tried", "cause", "remission"),
    ("type", "intensity", "secret", "tried", "cause"),
    ("type", "remission", "intensity"),
    ("type", "intensity"),
    ("type", "remission"),
    ("type",),
)
"""The fields that a box and an affliction may share, from the surest sign that they are the same to the weakest."""


class Sheet(Struct, frozen=True, kw_only=True):
    """A new character needs these values. They are stored as they are, but for the afflictions, which fill boxes."""

    basic: ClassVar[tuple[str, ...]] = ("autumn", "winter", "spring", "summer", "season", "armor")
    points: ClassVar[tuple[str, ...]] = ("autumn",)
    """Everyone has three boxes, so what makes a foe hard to bring down is the season that resists wounds."""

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

    @staticmethod
    def assumed_for_foe(given: Mapping[str, object]) -> Mapping[str, object]:
        """Return one score for all four seasons, and Time, which favours none of them."""
        return {"season": Season.TIME, **dict.fromkeys(("winter", "spring", "summer"), given["autumn"])}


def create(sheet: Sheet, table: Table) -> Character:
    """Make a character from a sheet. On a secret table, the afflictions that it lists are secret."""
    figures = asdict(sheet)
    del figures["afflictions"]
    boxes = _rewritten((), sheet.afflictions, secret=table.secret)
    return _with_clocks(Character(boxes=boxes, **figures))


def edit(character: Character, changes: kit.Edits, table: Table) -> Character:
    """Set values by hand. On a secret table, the afflictions and flaws that the edit adds are secret."""
    stored = {key: value for key, value in changes.items() if key not in ("state", "afflictions", "all_flaws")}
    character = replace(character, **stored)
    if "all_flaws" in changes:
        character = _with_flaws(character, changes.value("all_flaws", character.all_flaws), secret=table.secret)
    if "afflictions" in changes:
        afflictions = changes.value("afflictions", character.afflictions)
        character = replace(character, boxes=_rewritten(character.boxes, afflictions, secret=table.secret))
    state = changes.value("state", character.state)
    if state is State.DEAD:
        return as_dead(character)
    if "state" in changes:
        # The boxes of a character who is not in the party yet come from the sheet that is being read.
        boxes_given = "afflictions" in changes or table.companion(character.id) is None
        character = _in_living_state(character, state, boxes_given=boxes_given)
    return with_untreated_noted(_with_clocks(character), table)


def _with_flaws(character: Character, names: Sequence[str], *, secret: bool) -> Character:
    """Set the list of Défauts. Those that stay are as secret as they were."""
    hidden = {flaw.name for flaw in character.named_in_secret if flaw.secret}
    known = set(character.all_flaws) - hidden
    character = replace(character, flaws=(), named_in_secret=())
    for name in names:
        character = character.with_flaw(name, secret=name not in known and (secret or name in hidden))
    return character


def _in_living_state(character: Character, state: State, *, boxes_given: bool) -> Character:
    """A better state clears the lowest boxes, unless they were given along with it."""
    filled = STATE_BY_BOXES.index(state)
    if filled > len(character.boxes) or (boxes_given and filled < len(character.boxes)):
        raise kit.Refused("state_needs_boxes", state=state, count=filled, gender=character.gender)
    return replace(character, dead=False, boxes=character.boxes[:filled])


def _with_clocks(character: Character) -> Character:
    """Start the clocks that are not running, and put a wound in the top box into remission."""
    boxes = []
    for index, box in enumerate(character.boxes):
        remission = box.remission or is_top_wound(box, index)
        is_running = box.left is not None and remission == box.remission
        boxes.append(box if is_running else with_new_clock(box, remission=remission))
    return replace(character, boxes=tuple(boxes))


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

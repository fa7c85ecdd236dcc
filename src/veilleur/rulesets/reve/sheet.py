"""This module makes a character from a sheet, and applies the values that the GM sets by hand."""

import math
from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.body import Body
from veilleur.rulesets.reve.body_sheet import BODY_KEYS, edit_body
from veilleur.rulesets.reve.character import Armor, Character, Score, State, Table
from veilleur.rulesets.reve.doze import with_doze
from veilleur.rulesets.reve.hours import Hour
from veilleur.rulesets.reve.losses import as_dead
from veilleur.rulesets.reve.sleep import as_asleep, as_awake

MOST_POINTS = 200
AVERAGE_SCORE = 10
HIGHEST_SCORE = 99
Maximum = Annotated[int, kit.Hint(low=1, high=MOST_POINTS, score=True)]

_SET_WITH_CONSEQUENCES = ("state", "dozed", "dozed_at", "wanted_segments", "wanted_general_state", "size", *BODY_KEYS)


class Sheet(Struct, frozen=True, kw_only=True):
    """The values that `add` takes, besides the name."""

    basic: ClassVar[tuple[str, ...]] = ("max_life", "armor", "initiative", "endurance", "will", "vigilance")
    groups: ClassVar[Mapping[str, tuple[str, ...]]] = {"abilities": ("constitution", "size", "luck")}
    points: ClassVar[tuple[str, ...]] = ("max_life",)
    of_heroes: ClassVar[tuple[str, ...]] = ("endurance",)
    seldom: ClassVar[tuple[str, ...]] = BODY_KEYS
    """The form of `edit` folds these away too."""

    will: Score
    luck: Annotated[int, kit.Hint(low=0, high=99, score=True)] = 10
    vigilance: Annotated[int, kit.Hint(low=-30, high=50, bonus=True)]
    endurance: Maximum | None = None
    morale: Annotated[int, kit.Hint(low=-3, high=3, bonus=True)] = 0
    hurt: Annotated[int, kit.between(0, 200)] = 0
    birth_hour: Hour = Hour.VAISSEAU
    fatigue: Annotated[int, kit.between(0, 400)] = 0
    initiative: Annotated[int, kit.between(-100, 100)] = 0

    max_life: Maximum | None = None
    constitution: Score = 10
    armor: Armor = 0
    size: Score | None = None
    """It is not kept: it only supplies the maxima that are left out."""

    @staticmethod
    def assumed_for_foe(given: Mapping[str, object]) -> Mapping[str, object] | None:
        """Return an average mind and, from life alone, the body whose Taille and Constitution both equal it."""
        mind = {"will": AVERAGE_SCORE, "vigilance": 0}
        if given.get("endurance") or given.get("size"):
            return mind
        life, will = given.get("max_life") or given.get("life"), given.get("will", AVERAGE_SCORE)
        if not (isinstance(life, int) and isinstance(will, int) and 0 < life <= MOST_POINTS):
            return None
        endurance = min(MOST_POINTS, endurance_from(life, life, life, will))
        return {**mind, "max_life": life, "constitution": min(life, HIGHEST_SCORE), "endurance": endurance}


def life_from(size: int, constitution: int) -> int:
    """Return the maximum life that Taille and Constitution give."""
    return math.ceil((size + constitution) / 2)


def endurance_from(size: int, constitution: int, max_life: int, will: int) -> int:
    """Return the maximum Endurance that the characteristics give."""
    return max(size + constitution, max_life + will)


def create(sheet: Sheet) -> Character:
    """Make a character who is awake and unhurt, or refuse a sheet whose track is unknown or too short."""
    max_life, endurance = sheet.max_life, sheet.endurance
    if sheet.size is not None:
        max_life = max_life or life_from(sheet.size, sheet.constitution)
        endurance = endurance or min(MOST_POINTS, endurance_from(sheet.size, sheet.constitution, max_life, sheet.will))
    if endurance is None:
        raise kit.InvalidInput("endurance_needed")
    values = asdict(replace(sheet, max_life=max_life, endurance=endurance))
    del values["size"]
    body = None if max_life is None else Body(life=max_life, endurance=endurance)
    character = Character(**values, body=body)
    _check_fatigue(character)
    return character


def edit(character: Character, changes: kit.Edits, table: Table) -> Character:
    """Apply the GM's values and keep the timers coherent, or refuse values that contradict each other."""
    character = edit_body(character, _edit_sheet(character, changes), changes, table)
    character = _edit_fatigue(character, changes)
    character = _edit_general_state(character, changes)
    if "dozed" in changes or "dozed_at" in changes:
        character = _edit_doze(character, changes, table)
    match changes.get("state"):
        case State.AWAKE:
            character = as_awake(replace(character, dead=False))
        case State.ASLEEP:
            character = as_asleep(replace(character, dead=False))
        case State.DEAD:
            character = as_dead(character)
    return character


def _edit_sheet(character: Character, changes: kit.Edits) -> Character:
    if changes.get("endurance", character.endurance) is None:
        raise kit.InvalidInput("endurance_needed")
    character = replace(character, **{key: changes[key] for key in changes if key not in _SET_WITH_CONSEQUENCES})
    size: int | None = changes.value("size", None)
    life: int | None = changes.value("life", None)
    if size is not None and changes.get("max_life") is None:
        return replace(character, max_life=life_from(size, character.constitution))
    if character.max_life is None and "max_life" not in changes and life is not None and life > 0:
        return replace(character, max_life=life)  # on most sheets, a column headed "Vie" is the maximum
    return character


def _check_fatigue(character: Character) -> None:
    if character.fatigue > character.boxes:
        raise kit.Refused(
            "track_too_short", fatigue=character.fatigue, endurance=character.endurance, most=character.boxes
        )


def _edit_fatigue(character: Character, changes: kit.Edits) -> Character:
    full_segments: int | None = changes.value("wanted_segments", None)
    if "fatigue" in changes:
        _check_fatigue(character)
    elif full_segments is not None:
        steps = track.fatigue_by_full_segments(character.endurance)
        character = replace(character, fatigue=steps[min(full_segments, len(steps) - 1)])
    else:  # a lower Endurance may have shortened the track under the boxes that are ticked
        character = replace(character, fatigue=min(character.fatigue, character.boxes))
    if full_segments is not None and full_segments != character.full_segments:
        raise kit.Refused("segments_disagree", fatigue=character.fatigue, segments=character.full_segments)
    return character


def _edit_general_state(character: Character, changes: kit.Edits) -> Character:
    general_state: int | None = changes.value("wanted_general_state", None)
    if general_state is None:
        return character
    hurt = character.fatigue_penalty + character.bonus("general_state") - character.missing_life - general_state
    if hurt < 0 or hurt != changes.get("hurt", hurt):
        if character.missing_life:
            raise kit.Refused(
                "general_state_ignores_life", penalty=character.fatigue_penalty, life=character.missing_life
            )
        raise kit.Refused("general_state_disagrees", penalty=character.fatigue_penalty, hurt=changes.get("hurt", 0))
    return replace(character, hurt=hurt)


def _edit_doze(character: Character, changes: kit.Edits, table: Table) -> Character:
    moment: int | None = changes.value("dozed_at", None)
    has_moment = moment is not None
    dozed = changes.value("dozed", has_moment)
    changes_moment = "dozed_at" in changes and moment != character.dozed_at
    # The journal would report a value that was then dropped. One who is only joining the party gets no such line.
    if changes_moment and dozed != has_moment and table.companion(character.id) is not None:
        raise kit.Refused("doze_disagrees")

    character = replace(character, doze_untimed=False)
    if not dozed:
        return replace(character, dozed=False, dozed_at=None, doze_over=False)
    if character.dozed:
        return character if moment is None else replace(character, dozed_at=moment)

    falls_asleep = not character.asleep and (character.watch is not None or changes.get("state") is State.ASLEEP)
    # A sleep that the players knew of must not pass for part of a secret doze, or the players' view would hide it too.
    is_dozing = falls_asleep or (character.asleep and not table.secret)
    character = with_doze(character, table.elapsed if moment is None else moment)
    if falls_asleep:
        character = as_asleep(character)
    return replace(character, doze_over=not is_dozing, secret_watch=character.secret_watch or table.secret)

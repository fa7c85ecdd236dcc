"""This module makes a character from a sheet, and applies the values that the GM sets by hand."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.character import Character, State, Table
from veilleur.rulesets.reve.doze import with_doze
from veilleur.rulesets.reve.sleep import as_asleep, as_awake

_SET_WITH_CONSEQUENCES = ("state", "dozed", "dozed_at", "wanted_segments", "wanted_general_state")


def create(sheet: Struct) -> Character:
    """Make a character who is awake, or refuse a fatigue that does not fit on the track."""
    character = Character(**asdict(sheet))
    _check_fatigue(character)
    return character


def edit(character: Character, changes: kit.Edits, table: Table) -> Character:
    """Apply the GM's values and keep the timers coherent, or refuse values that contradict each other."""
    character = replace(character, **{key: changes[key] for key in changes if key not in _SET_WITH_CONSEQUENCES})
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
            character = as_awake(
                replace(character, dead=True, watch=None, roster=None, on_a_roll=0, in_latest_watch=False)
            )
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
    hurt = character.fatigue_penalty + character.bonus("general_state") - general_state
    if hurt < 0 or hurt != changes.get("hurt", hurt):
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

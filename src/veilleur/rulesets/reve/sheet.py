"""This module makes a character from a sheet, and applies the values that the GM sets by hand."""

from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.reve import astrology, track
from veilleur.rulesets.reve.character import AstralNumber, Hero, State, Table, World
from veilleur.rulesets.reve.doze import with_doze
from veilleur.rulesets.reve.hours import Hour
from veilleur.rulesets.reve.sleep import as_asleep, as_awake

Changes = dict[str, Any]
"""New values by attribute. The core has checked each against its declaration below."""


class Sheet(Struct, frozen=True, kw_only=True):
    """A sheet holds what `add` takes, besides the name."""

    will: Annotated[int, kit.Hint(low=1, high=99, score=True)]
    luck: Annotated[int, kit.Hint(low=0, high=99, score=True)] = 10
    vigilance: Annotated[int, kit.between(-30, 50)]
    endurance: Annotated[int, kit.Hint(low=1, high=200, score=True)]
    morale: Annotated[int, kit.between(-3, 3)] = 0
    hurt: Annotated[int, kit.between(0, 200)] = 0
    birth_hour: Hour = Hour.VAISSEAU
    fatigue: Annotated[int, kit.between(0, 400)] = 0


class Editable(Struct, frozen=True, kw_only=True):
    """The GM can set these values of the status, as well as those of the sheet."""

    state: State
    dozed: bool
    dozed_at: Annotated[int, kit.between(0, 10**11)] | None
    full_segments: Annotated[int, kit.between(0, len(track.PENALTIES))] | None
    general_state: Annotated[int, kit.between(-200, 0)] | None


class EditableWorld(Struct, frozen=True, kw_only=True):
    """Of the world, the GM can set only today's astral number."""

    astral_number: AstralNumber | None = None


def create(sheet: Sheet) -> Hero:
    """Make a character who is awake, or refuse a fatigue that does not fit on the track."""
    hero = Hero(**asdict(sheet))
    _check_fatigue(hero)
    return hero


def values(hero: Hero) -> dict[str, object]:
    """Return the values from which `add` would make this character again."""
    stored = {key: getattr(hero, key) for key in (*Sheet.__struct_fields__, "state", "dozed", "dozed_at")}
    # Left blank: in a spreadsheet, a stale figure here would override a corrected `fatigue` or `hurt`.
    return stored | {"full_segments": None, "general_state": None}


def edit(hero: Hero, changes: Changes, table: Table) -> Hero:
    """Apply the GM's values and keep the timers coherent, or refuse values that contradict each other."""
    hero = replace(hero, **{key: changes[key] for key in Sheet.__struct_fields__ if key in changes})
    hero = _edit_fatigue(hero, changes)
    hero = _edit_general_state(hero, changes)
    if "dozed" in changes or "dozed_at" in changes:
        hero = _edit_doze(hero, changes, table)
    match changes.get("state"):
        case State.AWAKE:
            hero = as_awake(replace(hero, dead=False))
        case State.ASLEEP:
            hero = as_asleep(replace(hero, dead=False))
        case State.DEAD:
            hero = as_awake(replace(hero, dead=True, watch=None, roster=None, on_a_roll=0, in_latest_watch=False))
    return hero


def edit_world(world: World, changes: Changes, table: Table) -> World:
    """Set or clear today's astral number."""
    return astrology.with_number(world, table.now // kit.DAY, changes["astral_number"])


def _check_fatigue(hero: Hero) -> None:
    if hero.fatigue > hero.boxes:
        raise kit.Refused("track_too_short", fatigue=hero.fatigue, endurance=hero.endurance, most=hero.boxes)


def _edit_fatigue(hero: Hero, changes: Changes) -> Hero:
    full_segments = changes.get("full_segments")
    if "fatigue" in changes:
        _check_fatigue(hero)
    elif full_segments is not None:
        steps = track.fatigue_by_full_segments(hero.endurance)
        hero = replace(hero, fatigue=steps[min(full_segments, len(steps) - 1)])
    else:  # a lower Endurance may have shortened the track under the boxes that are ticked
        hero = replace(hero, fatigue=min(hero.fatigue, hero.boxes))
    if full_segments is not None and full_segments != hero.full_segments:
        raise kit.Refused("segments_disagree", fatigue=hero.fatigue, segments=hero.full_segments)
    return hero


def _edit_general_state(hero: Hero, changes: Changes) -> Hero:
    general_state = changes.get("general_state")
    if general_state is None:
        return hero
    hurt = hero.fatigue_penalty - general_state
    if hurt < 0 or hurt != changes.get("hurt", hurt):
        raise kit.Refused("general_state_disagrees", penalty=hero.fatigue_penalty, hurt=changes.get("hurt", 0))
    return replace(hero, hurt=hurt)


def _edit_doze(hero: Hero, changes: Changes, table: Table) -> Hero:
    moment = changes.get("dozed_at")
    has_moment = moment is not None
    dozed = changes.get("dozed", has_moment)
    changes_moment = "dozed_at" in changes and moment != hero.dozed_at
    # The journal would report a value that was then dropped. One who is only joining the party gets no such line.
    if changes_moment and dozed != has_moment and table.companion(hero.id) is not None:
        raise kit.Refused("doze_disagrees")

    hero = replace(hero, doze_untimed=False)
    if not dozed:
        return replace(hero, dozed=False, dozed_at=None, doze_over=False)
    if hero.dozed:
        return hero if moment is None else replace(hero, dozed_at=moment)

    falls_asleep = not hero.asleep and (hero.watch is not None or changes.get("state") is State.ASLEEP)
    # A sleep that the players knew of must not pass for part of a secret doze, or `veil` would hide it too.
    is_dozing = falls_asleep or (hero.asleep and not table.secret)
    hero = with_doze(hero, table.elapsed if moment is None else moment)
    if falls_asleep:
        hero = as_asleep(hero)
    return replace(hero, doze_over=not is_dozing, secret_watch=hero.secret_watch or table.secret)

"""The GM's word."""

from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.model import AstralNumber, Hero, Sheet, State, Table
from veilleur.rulesets.reve.sleep import asleep, awake, with_doze


class Editable(Struct, frozen=True, kw_only=True):
    state: State
    dozed: bool
    dozed_at: Annotated[int, kit.between(0, 10**11)] | None
    full_segments: Annotated[int, kit.between(0, len(track.PENALTIES))] | None
    general_state: Annotated[int, kit.between(-200, 0)] | None


class EditableWorld(Struct, frozen=True, kw_only=True):
    astral_number: AstralNumber | None = None


def values(hero: Hero) -> dict[str, Any]:
    stored = {key: getattr(hero, key) for key in (*Sheet.__struct_fields__, "state", "dozed", "dozed_at")}
    # Left blank: in a spreadsheet, a stale figure here would override a corrected `fatigue` or `hurt`.
    return stored | {"full_segments": None, "general_state": None}


def check_fatigue(hero: Hero) -> Hero:
    if hero.fatigue > hero.boxes:
        raise kit.Refused("track_too_short", fatigue=hero.fatigue, endurance=hero.endurance, most=hero.boxes)
    return hero


def edit(hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
    hero = _with_figures(hero, changes)
    if "dozed" in changes or "dozed_at" in changes:
        hero = _edit_doze(hero, changes, table)
    match changes.get("state"):
        case State.AWAKE:
            hero = awake(replace(hero, dead=False))
        case State.ASLEEP:
            hero = asleep(replace(hero, dead=False))
        case State.DEAD:
            hero = awake(replace(hero, dead=True, watch=None, roster=None, on_a_roll=0, in_latest_watch=False))
    return hero


def _with_figures(hero: Hero, changes: dict[str, Any]) -> Hero:
    hero = replace(hero, **{key: changes[key] for key in Sheet.__struct_fields__ if key in changes})
    if (full := changes.get("full_segments")) is not None and "fatigue" not in changes:
        fillings = track.fillings(hero.endurance)
        hero = replace(hero, fatigue=fillings[min(full, len(fillings) - 1)])
    # A lower Endurance shortens the track under the boxes that are ticked.
    hero = check_fatigue(hero) if "fatigue" in changes else replace(hero, fatigue=min(hero.fatigue, hero.boxes))
    if full is not None and full != hero.full_segments:
        raise kit.Refused("segments_disagree", fatigue=hero.fatigue, segments=hero.full_segments)
    if (general := changes.get("general_state")) is not None:
        hurt = hero.fatigue_penalty - general
        if hurt < 0 or hurt != changes.get("hurt", hurt):
            raise kit.Refused("general_state_disagrees", penalty=hero.fatigue_penalty, hurt=changes.get("hurt", 0))
        hero = replace(hero, hurt=hurt)
    return hero


def _edit_doze(hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
    moment = changes.get("dozed_at")
    dozed = changes.get("dozed", moment is not None)
    # The journal would report a value that was then dropped. A new character's sheet gets no such line.
    moves_moment = "dozed_at" in changes and moment != hero.dozed_at
    if moves_moment and dozed != (moment is not None) and table.companion(hero.id) is not None:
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
        hero = asleep(hero)
    return replace(hero, doze_over=not is_dozing, secret_watch=hero.secret_watch or table.secret)

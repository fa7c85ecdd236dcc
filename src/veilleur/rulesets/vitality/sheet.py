"""The sheet, and the GM's word on any value."""

from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.dying import die, start_dying, stop_dying
from veilleur.rulesets.vitality.fatigue import REST_FOR_FATIGUE, begin_rest, leave_rest, restart_rest
from veilleur.rulesets.vitality.harm import aftermath, with_wounds_moved
from veilleur.rulesets.vitality.hero import (
    MOST_SCORE,
    PENALTIES,
    ROUND,
    WAKING_STATES,
    Daze,
    Hero,
    Size,
    State,
    Table,
    modifier_of,
)
from veilleur.rulesets.vitality.hit_dice import LONGEST, read_hit_dice

MOST_LEVEL = 1_000
AVERAGE_STUN = 7 * ROUND
CLASS_DICE = ("4", "6", "8", "10", "12")

Points = Annotated[int, kit.between(0, 1_000_000)]
Score = Annotated[int, kit.Hint(low=0, high=MOST_SCORE, score=True)]


class Sheet(Struct, frozen=True, kw_only=True):
    level: Annotated[int, kit.between(1, MOST_LEVEL)] | None = None
    max_vitality: Points | None = None
    con: Score | None = None
    cha: Score | None = None
    size: Size = Size.MEDIUM
    fortitude: Annotated[int, kit.between(-1_000, 1_000)] = 0
    wound_bonus: Annotated[int, kit.between(-10_000, 10_000)] = 0
    heals: bool = False
    hit_dice: Annotated[str, kit.Hint(high=LONGEST)] | None = None
    """Not kept: it only supplies the level and the vitality that are left out."""


class Editable(Struct, frozen=True, kw_only=True):
    state: State
    vitality: Points
    wounds: Annotated[int, kit.between(-100_000, 100_000)]
    max_wounds: Annotated[int, kit.between(1, 100_000)]
    penalty: Annotated[int, kit.Hint(among=PENALTIES)]
    stunned: bool
    care: bool
    resting: bool
    hours_unconscious: Points


_SET_AS_GIVEN = ("con", "cha", "size", "fortitude", "wound_bonus", "heals", "care")


def level_and_vitality(
    level: int | None, vitality: int | None, hit_dice: str | None, con: int | None
) -> tuple[int, int]:
    """What is given stands; the hit dice supply the rest."""
    if not hit_dice or (level is not None and vitality is not None):
        return level or 1, vitality or 0
    if level and hit_dice in CLASS_DICE and int(hit_dice) != level:  # it cannot be their number: it is their sides
        hit_dice = f"d{hit_dice}"
    dice = read_hit_dice(hit_dice)
    if dice and dice.count <= MOST_LEVEL:
        level = level or dice.count
        return level, dice.hit_points(level, modifier_of(con)) if vitality is None else vitality
    # A column of hit dice often holds their number alone.
    if vitality is not None and hit_dice.isdecimal() and 1 <= int(hit_dice) <= MOST_LEVEL:
        return int(hit_dice), vitality
    raise kit.InvalidInput("bad_hit_dice", text=hit_dice)


def create(sheet: Sheet, table: Table) -> Hero:
    if sheet.con is None and sheet.cha is None:
        raise kit.InvalidInput("con_or_cha")
    level, vitality = level_and_vitality(sheet.level, sheet.max_vitality, sheet.hit_dice, sheet.con)
    hero = Hero(
        level=level,
        max_vitality=vitality,
        con=sheet.con,
        cha=sheet.cha,
        size=sheet.size,
        fortitude=sheet.fortitude,
        wound_bonus=sheet.wound_bonus,
        heals=sheet.heals,
        vitality=vitality,
        wounds=0,
    )
    if sheet.con == 0:
        table.tell("joins_dead")
    return replace(hero, wounds=hero.max_wounds, dead=sheet.con == 0)


def values_of(hero: Hero) -> dict[str, Any]:
    unlike_the_hero = {"hit_dice": None, "stunned": hero.stun is not None, "resting": hero.rest_left is not None}
    keys = (*Sheet.__struct_fields__, *Editable.__struct_fields__)
    return {key: unlike_the_hero[key] if key in unlike_the_hero else getattr(hero, key) for key in keys}


def edit(hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
    edited = _with_points(_with_sheet(hero, changes), changes)
    # A new size or wound bonus is a rule of the game, with all that follows when wounds cross 0.
    by_the_rules = changes.keys() & {"size", "wound_bonus"} and not changes.keys() & {"state", "wounds", "con"}
    if by_the_rules and not hero.dead and (hero.wounds > 0) != (edited.wounds > 0):
        edited = _with_fatigue(edited, changes)
        edited = aftermath(replace(edited, wounds=hero.wounds), edited, table)
    else:
        edited = _with_fatigue(_with_state(edited, changes, table), changes)
    _refuse_what_has_no_effect(hero, edited, changes)
    return die(edited) if edited.dead else _with_timers(edited, changes, table)


def _refuse_what_has_no_effect(hero: Hero, edited: Hero, changes: dict[str, Any]) -> None:
    """Refuse a change that the journal would record and that the character could not keep."""
    if hero.dead and edited.dead:
        for key in ("stunned", "resting", "care"):
            if changes.get(key):
                raise kit.Refused("not_for_the_dead", who=hero.name, gender=hero.gender, key=key)
    was_or_is_down = hero.since_fall is not None or edited.since_fall is not None
    if changes.get("hours_unconscious") and not was_or_is_down:
        raise kit.Refused("not_at_zero_wounds", who=hero.name)


def _with_sheet(hero: Hero, changes: dict[str, Any]) -> Hero:
    edited = replace(hero, **{key: changes[key] for key in _SET_AS_GIVEN if key in changes})
    if edited.con is None and edited.cha is None:
        raise kit.InvalidInput("con_or_cha")
    if hit_dice := changes.get("hit_dice"):
        dice = read_hit_dice(hit_dice)
        level = changes.get("level") or (hero.level if dice and dice.count == 1 else None)
        level, most = level_and_vitality(level, changes.get("max_vitality"), hit_dice, edited.con)
    else:
        level, most = changes.get("level") or hero.level, changes.get("max_vitality", hero.max_vitality) or 0
    edited = replace(edited, level=level, max_vitality=most, vitality=min(hero.vitality, most))
    if changes.get("max_wounds", edited.max_wounds) != edited.max_wounds:
        edited = replace(edited, wound_bonus=changes["max_wounds"] - edited.base_wounds)
    return with_wounds_moved(hero, edited)


def _with_points(hero: Hero, changes: dict[str, Any]) -> Hero:
    for key, most in (("vitality", hero.max_vitality), ("wounds", hero.max_wounds)):
        if changes.get(key, most) > most:
            raise kit.Refused("above_maximum", who=hero.name, key=key, most=most)
    return replace(hero, vitality=changes.get("vitality", hero.vitality), wounds=changes.get("wounds", hero.wounds))


def _with_state(hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
    """The state that is asked for, with wounds to match; or else the one that the figures imply."""
    state = changes.get("state") or _implied_state(hero)
    if state is State.DEAD:
        return replace(hero, dead=True)
    if hero.con == 0:
        raise kit.Refused("needs_con_to_live", who=hero.name)
    is_down = state in (State.DYING, State.STABLE)
    if is_down and hero.con is None:
        raise kit.Refused("not_without_con", who=hero.name, gender=hero.gender)
    if is_down != (hero.wounds <= 0):
        if "wounds" in changes:
            raise kit.Refused("state_contradicted", who=hero.name, gender=hero.gender, state=state, key="wounds")
        hero = replace(hero, wounds=0 if is_down else 1)
    hero = replace(hero, dead=False)
    if is_down:
        hero = start_dying(hero) if hero.since_fall is None else hero
        if state is State.STABLE:
            return stop_dying(hero)
        return hero if hero.dying else replace(hero, next_save=kit.HOUR)
    if state is State.UNCONSCIOUS:
        return replace(stop_dying(hero), since_fall=None, knock_out=hero.knock_out or Daze(secret=table.secret))
    was_out = hero.since_fall is not None or hero.knock_out is not None
    return restart_rest(replace(stop_dying(hero), since_fall=None, knock_out=None)) if was_out else hero


def _implied_state(hero: Hero) -> State:
    if hero.con == 0 or (hero.con is None and hero.wounds <= 0):
        return State.DEAD
    has_just_fallen = hero.wounds <= 0 and hero.since_fall is None and not hero.dead
    return State.DYING if has_just_fallen else hero.state


def _with_fatigue(hero: Hero, changes: dict[str, Any]) -> Hero:
    state = changes.get("state")
    asked = {WAKING_STATES.index(state)} if state in WAKING_STATES else set()
    asked |= {PENALTIES.index(changes["penalty"])} if "penalty" in changes else set()
    if len(asked) > 1:
        raise kit.Refused("state_contradicted", who=hero.name, gender=hero.gender, state=state, key="penalty")
    if hero.con is None and (any(asked) or changes.get("stunned")):
        raise kit.Refused("not_without_con", who=hero.name, gender=hero.gender)
    fatigue = 0 if hero.con is None else min(asked, default=hero.fatigue)
    if fatigue > hero.fatigue or not fatigue:
        return restart_rest(replace(hero, fatigue=fatigue))
    return replace(hero, fatigue=fatigue)


def _with_timers(hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
    if hero.con is None or changes.get("stunned") is False:
        hero = replace(hero, stun=None)
    elif changes.get("stunned") and hero.stun is None:
        hero = replace(hero, stun=Daze(AVERAGE_STUN, table.secret))
    if changes.get("resting") is False:
        hero = leave_rest(hero)
    elif changes.get("resting") and hero.rest_left is None:
        hero = begin_rest(hero, REST_FOR_FATIGUE)
    if "hours_unconscious" in changes and hero.since_fall is not None:
        hero = replace(hero, since_fall=changes["hours_unconscious"] * kit.HOUR + hero.since_fall % kit.HOUR)
    return hero

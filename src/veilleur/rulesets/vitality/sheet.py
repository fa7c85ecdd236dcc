"""A character is made from a sheet here, and edited when the GM sets any value."""

from typing import Annotated, TypedDict

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import (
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
from veilleur.rulesets.vitality.constitution import with_wounds_moved
from veilleur.rulesets.vitality.dying import die, start_dying, stop_dying
from veilleur.rulesets.vitality.fatigue import REST_FOR_FATIGUE, begin_rest, leave_rest, restart_rest
from veilleur.rulesets.vitality.harm import aftermath
from veilleur.rulesets.vitality.hit_dice import LONGEST, read_hit_dice

MOST_LEVEL = 1_000
AVERAGE_STUN = 7 * ROUND
CLASS_DICE = ("4", "6", "8", "10", "12")

Points = Annotated[int, kit.between(0, 1_000_000)]
Score = Annotated[int, kit.Hint(low=0, high=MOST_SCORE, score=True)]


class Sheet(Struct, frozen=True, kw_only=True):
    """These are the values that `add` takes, besides the name."""

    level: Annotated[int, kit.between(1, MOST_LEVEL)] | None = None
    max_vitality: Points | None = None
    con: Score | None = None
    cha: Score | None = None
    size: Size = Size.MEDIUM
    fortitude: Annotated[int, kit.between(-1_000, 1_000)] = 0
    wound_bonus: Annotated[int, kit.between(-10_000, 10_000)] = 0
    heals: bool = False
    hit_dice: Annotated[str, kit.Hint(high=LONGEST)] | None = None
    """This is not kept: it only supplies the level and the vitality that are left out."""


class Editable(Struct, frozen=True, kw_only=True):
    """These are the values that the GM can set, besides those of the sheet."""

    state: State
    vitality: Points
    wounds: Annotated[int, kit.between(-100_000, 100_000)]
    max_wounds: Annotated[int, kit.between(1, 100_000)]
    penalty: Annotated[int, kit.Hint(among=PENALTIES)]
    stunned: bool
    care: bool
    resting: bool
    hours_unconscious: Points


class Changes(TypedDict, total=False):
    """These are the values that an edit gives: any of the fields of `Sheet` and of `Editable`."""

    level: int | None
    max_vitality: int | None
    con: int | None
    cha: int | None
    size: Size
    fortitude: int
    wound_bonus: int
    heals: bool
    hit_dice: str | None
    state: State
    vitality: int
    wounds: int
    max_wounds: int
    penalty: int
    stunned: bool
    care: bool
    resting: bool
    hours_unconscious: int


def level_and_vitality(
    level: int | None, vitality: int | None, hit_dice: str | None, con: int | None
) -> tuple[int, int]:
    """Return the level and the maximum vitality. What is given stands, and the hit dice supply the rest."""
    if not hit_dice or (level is not None and vitality is not None):
        return level or 1, vitality or 0
    # Beside a different level, a bare figure cannot be the number of the dice, so it is their sides.
    if level and hit_dice in CLASS_DICE and int(hit_dice) != level:
        hit_dice = f"d{hit_dice}"
    dice = read_hit_dice(hit_dice)
    if dice and dice.count <= MOST_LEVEL:
        level = level or dice.count
        if vitality is None:
            vitality = dice.hit_points(level, modifier_of(con))
        return level, vitality
    # A column of hit dice often holds their number alone.
    if vitality is not None and hit_dice.isdecimal() and 1 <= int(hit_dice) <= MOST_LEVEL:
        return int(hit_dice), vitality
    raise kit.InvalidInput("bad_hit_dice", text=hit_dice)


def create(sheet: Sheet, table: Table) -> Hero:
    """Return a new character, unhurt, or dead if the Constitution is 0."""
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


def values_of(hero: Hero) -> dict[str, object]:
    """Return every field of `Sheet` and of `Editable` for this character."""
    return {
        "level": hero.level,
        "max_vitality": hero.max_vitality,
        "con": hero.con,
        "cha": hero.cha,
        "size": hero.size,
        "fortitude": hero.fortitude,
        "wound_bonus": hero.wound_bonus,
        "heals": hero.heals,
        "hit_dice": None,
        "state": hero.state,
        "vitality": hero.vitality,
        "wounds": hero.wounds,
        "max_wounds": hero.max_wounds,
        "penalty": hero.penalty,
        "stunned": hero.stun is not None,
        "care": hero.care,
        "resting": hero.rest_left is not None,
        "hours_unconscious": hero.hours_unconscious,
    }


def edit(hero: Hero, changes: Changes, table: Table) -> Hero:
    """Return the character with the values that the GM has set, and the others brought into line."""
    edited = _with_sheet(hero, changes)
    edited = _with_points(edited, changes)
    if _crosses_zero_by_the_rules(hero, edited, changes):
        edited = _with_fatigue(edited, changes)
        edited = aftermath(replace(edited, wounds=hero.wounds), edited, table)
    else:
        edited = _with_state(edited, changes, table)
        edited = _with_fatigue(edited, changes)
    _refuse_what_has_no_effect(hero, edited, changes)
    if edited.dead:
        return die(edited)
    return _with_timers(edited, changes, table)


def _crosses_zero_by_the_rules(hero: Hero, edited: Hero, changes: Changes) -> bool:
    """Tell whether a new size or wound bonus takes wounds across 0, which has its usual effects, save included."""
    if hero.dead or "state" in changes or "wounds" in changes or "con" in changes:
        return False
    if "size" not in changes and "wound_bonus" not in changes:
        return False
    return (hero.wounds > 0) != (edited.wounds > 0)


def _refuse_what_has_no_effect(hero: Hero, edited: Hero, changes: Changes) -> None:
    """Refuse a change that the journal would record and that the character could not keep."""
    if hero.dead and edited.dead:
        for key in ("stunned", "resting", "care"):
            if changes.get(key):
                raise kit.Refused("not_for_the_dead", who=hero.name, gender=hero.gender, key=key)
    was_or_is_down = hero.since_fall is not None or edited.since_fall is not None
    if changes.get("hours_unconscious") and not was_or_is_down:
        raise kit.Refused("not_at_zero_wounds", who=hero.name)


def _with_sheet(hero: Hero, changes: Changes) -> Hero:
    edited = replace(
        hero,
        con=changes.get("con", hero.con),
        cha=changes.get("cha", hero.cha),
        size=changes.get("size", hero.size),
        fortitude=changes.get("fortitude", hero.fortitude),
        wound_bonus=changes.get("wound_bonus", hero.wound_bonus),
        heals=changes.get("heals", hero.heals),
        care=changes.get("care", hero.care),
    )
    if edited.con is None and edited.cha is None:
        raise kit.InvalidInput("con_or_cha")
    level, most = _edited_level_and_vitality(edited, changes)
    edited = replace(edited, level=level, max_vitality=most, vitality=min(hero.vitality, most))
    if "max_wounds" in changes and changes["max_wounds"] != edited.max_wounds:
        edited = replace(edited, wound_bonus=changes["max_wounds"] - edited.base_wounds)
    return with_wounds_moved(hero, edited)


def _edited_level_and_vitality(hero: Hero, changes: Changes) -> tuple[int, int]:
    level = changes.get("level")
    hit_dice = changes.get("hit_dice")
    if not hit_dice:
        most = changes.get("max_vitality", hero.max_vitality)
        return level or hero.level, most or 0
    # A single die is that of a class, and leaves the level as it is.
    dice = read_hit_dice(hit_dice)
    if level is None and dice and dice.count == 1:
        level = hero.level
    return level_and_vitality(level, changes.get("max_vitality"), hit_dice, hero.con)


def _with_points(hero: Hero, changes: Changes) -> Hero:
    vitality = changes.get("vitality", hero.vitality)
    wounds = changes.get("wounds", hero.wounds)
    if vitality > hero.max_vitality:
        raise kit.Refused("above_maximum", who=hero.name, key="vitality", most=hero.max_vitality)
    if wounds > hero.max_wounds:
        raise kit.Refused("above_maximum", who=hero.name, key="wounds", most=hero.max_wounds)
    return replace(hero, vitality=vitality, wounds=wounds)


def _with_state(hero: Hero, changes: Changes, table: Table) -> Hero:
    """Set the state that is asked for, with wounds to match, or else the one that the figures imply."""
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
        return _as_down(hero, state)
    if state is State.UNCONSCIOUS:
        knock_out = hero.knock_out or Daze(secret=table.secret)
        return replace(stop_dying(hero), since_fall=None, knock_out=knock_out)
    if hero.since_fall is None and hero.knock_out is None:
        return hero
    return restart_rest(replace(stop_dying(hero), since_fall=None, knock_out=None))


def _as_down(hero: Hero, state: State) -> Hero:
    if hero.since_fall is None:
        hero = start_dying(hero)
    if state is State.STABLE:
        return stop_dying(hero)
    if hero.dying:
        return hero
    return replace(hero, next_save=kit.HOUR)


def _implied_state(hero: Hero) -> State:
    if hero.con == 0 or (hero.con is None and hero.wounds <= 0):
        return State.DEAD
    has_just_fallen = hero.wounds <= 0 and hero.since_fall is None and not hero.dead
    if has_just_fallen:
        return State.DYING
    return hero.state


def _with_fatigue(hero: Hero, changes: Changes) -> Hero:
    fatigue = _fatigue_asked(hero, changes)
    if hero.con is None:
        if fatigue or changes.get("stunned"):
            raise kit.Refused("not_without_con", who=hero.name, gender=hero.gender)
        fatigue = 0
    if fatigue is None:
        fatigue = hero.fatigue
    edited = replace(hero, fatigue=fatigue)
    if fatigue > hero.fatigue or fatigue == 0:
        return restart_rest(edited)
    return edited


def _fatigue_asked(hero: Hero, changes: Changes) -> int | None:
    """Return the level of fatigue that the state or the penalty asks for. If both do, they must agree."""
    state = changes.get("state")
    by_state = None
    if state in WAKING_STATES:
        by_state = WAKING_STATES.index(state)
    if "penalty" not in changes:
        return by_state
    by_penalty = PENALTIES.index(changes["penalty"])
    if by_state is not None and by_state != by_penalty:
        raise kit.Refused("state_contradicted", who=hero.name, gender=hero.gender, state=state, key="penalty")
    return by_penalty


def _with_timers(hero: Hero, changes: Changes, table: Table) -> Hero:
    if hero.con is None or changes.get("stunned") is False:
        hero = replace(hero, stun=None)
    elif changes.get("stunned") and hero.stun is None:
        hero = replace(hero, stun=Daze(AVERAGE_STUN, secret=table.secret))
    if changes.get("resting") is False:
        hero = leave_rest(hero)
    elif changes.get("resting") and hero.rest_left is None:
        hero = begin_rest(hero, REST_FOR_FATIGUE)
    if "hours_unconscious" in changes and hero.since_fall is not None:
        part_of_hour = hero.since_fall % kit.HOUR
        hero = replace(hero, since_fall=changes["hours_unconscious"] * kit.HOUR + part_of_hour)
    return hero

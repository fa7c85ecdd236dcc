"""The GM makes a character from a sheet, and can set any of their values by hand. Nothing here rolls."""

from typing import Annotated, Any

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.anderia.character import (
    HIGHEST_MODIFIER,
    LOWEST_MODIFIER,
    MOST_POINTS,
    Condition,
    Held,
    Hero,
    Resting,
    RestKind,
    Stat,
    State,
    Table,
    find_held,
    is_dying,
    state_of,
)
from veilleur.rulesets.anderia.conditions import (
    POISONS,
    conditions_of,
    ended_by_full_health,
    new_held,
    regain_consciousness,
    replace_held,
    with_condition,
    without_condition,
)
from veilleur.rulesets.anderia.deprivation import with_supplies
from veilleur.rulesets.anderia.dice import LARGEST_DIE, BleedingDie, bleeding_die, sides_of
from veilleur.rulesets.anderia.disease import with_disease, without_disease
from veilleur.rulesets.anderia.harm import COUNTDOWN_DIE, FATAL_WOUNDS, as_dead, temporary_duration
from veilleur.rulesets.anderia.rests import FEWEST_DAYS, SHORT_REST, Interruptions

UNSTATED_DISEASE = "1d4"

Modifier = Annotated[int, kit.Hint(low=LOWEST_MODIFIER, high=HIGHEST_MODIFIER, modifier_below=8)]
Points = Annotated[int, kit.between(0, MOST_POINTS)]
Armour = Annotated[int, kit.between(0, 1_000)]
Changes = dict[str, Any]
"""Values by attribute, each of the type that `Sheet` or `Editable` declares for it."""


class Sheet(Struct, frozen=True, kw_only=True):
    """A new character needs these values."""

    level: Annotated[int, kit.between(0, 1_000)]
    max_hp: Annotated[int, kit.between(1, MOST_POINTS)]
    hit_die: Annotated[kit.Amount, kit.between(1, LARGEST_DIE)] = 8
    strength: Modifier = field(default=0, name="str")
    dexterity: Modifier = field(default=0, name="dex")
    constitution: Modifier = field(default=0, name="con")
    intelligence: Modifier = field(default=0, name="int")
    perception: Modifier = field(default=0, name="per")
    charisma: Modifier = field(default=0, name="cha")
    defense: Armour = 10
    metal_armor: Armour = 0
    hp: Points | None = None


class Editable(Struct, frozen=True, kw_only=True):
    """The GM can set these values too, besides those of the sheet."""

    state: State
    temporary: Points
    serious_wounds: Annotated[int, kit.between(0, FATAL_WOUNDS)]
    conditions: tuple[Condition, ...]
    scars: tuple[Stat, ...]
    countdown: kit.Duration | None
    bleeding_die: BleedingDie | None
    poison_damage: kit.Amount | None
    diseased: bool
    disease_damage: kit.Amount | None
    food: bool
    water: bool
    resting: RestKind | None
    interruptions: Interruptions


_STORED_AS_GIVEN = (*Sheet.__struct_fields__, "temporary", "serious_wounds", "scars")


def values(hero: Hero) -> Changes:
    """Return the values of the sheet and the editable ones, from which the same character can be made again."""
    bleeding = find_held(hero, Condition.BLEEDING)
    bleeding_sides = bleeding.die if bleeding else 0  # also 0 where the players do not know the die
    stored = {key: getattr(hero, key) for key in (*_STORED_AS_GIVEN, "countdown", "food", "water")}
    return stored | {
        "state": state_of(hero),
        "conditions": tuple(conditions_of(hero)),
        "bleeding_die": bleeding_sides or None,
        "poison_damage": next((held.damage for held in hero.conditions if held.damage), None),
        "diseased": hero.disease is not None,
        "disease_damage": hero.disease.damage if hero.disease else None,
        "resting": hero.rest.kind if hero.rest else None,
        "interruptions": hero.rest.interruptions if hero.rest else 0,
    }


def with_dawn_timers(hero: Hero, table: Table) -> Hero:
    """Return the character with the timers of both dawn tests set by the clock and the house rules."""
    left = kit.seconds_until(table.options.dawn, table.now)
    if left < kit.DAY:
        return replace(hero, disease_dawn=left, wound_dawn=left)
    # It is dawn now: a test that is waiting at 0 still waits, and any other comes tomorrow.
    if hero.disease_dawn:
        hero = replace(hero, disease_dawn=kit.DAY)
    if hero.wound_dawn:
        hero = replace(hero, wound_dawn=kit.DAY)
    return hero


def create(sheet: Sheet, table: Table) -> Hero:
    """Make a character from a sheet."""
    blank = Hero(level=sheet.level, max_hp=sheet.max_hp, hp=sheet.max_hp)
    return edit(with_dawn_timers(blank, table), asdict(sheet), table)


def edit(before: Hero, changes: Changes, table: Table) -> Hero:
    """Set values by hand. A change is made, or refused, or the journal says why it does not hold.

    On a secret table, whatever the edit starts or changes stays hidden from the players, where it can be.
    """
    hero = _edit_figures(replace(before, dead=False), changes)
    hero = _edit_disease(hero, changes, table)
    hero = with_supplies(hero, changes.get("food"), changes.get("water"), secret=table.secret)
    hero = _edit_conditions(hero, changes, table)
    hero = _edit_rest(hero, changes, table)
    temporary_runs_on = 0 < hero.temporary <= before.temporary and hero.temporary_left is not None
    if not temporary_runs_on:
        hero = replace(hero, temporary_left=temporary_duration(hero, table.options))
    cured = before.disease is not None and hero.disease is None
    if (cured or hero.serious_wounds < before.serious_wounds) and "conditions" not in changes:
        for condition in ended_by_full_health(hero):
            hero = without_condition(hero, condition)

    state = changes.get("state") or _implied_state(before, hero, changes)
    _check_state(before, state, changes)
    if state is State.DEAD:
        return _dead(before, hero, changes)
    if before.dead:
        hero = with_dawn_timers(hero, table)
    hero = _living(hero, state, changes, table)
    if is_dying(hero) and _drops(before, Condition.UNCONSCIOUS, changes):
        table.tell("dying_cannot_wake", hero)
    return hero


def _adds(hero: Hero, condition: Condition, changes: Changes) -> bool:
    return condition in changes.get("conditions", ()) and condition not in conditions_of(hero)


def _drops(hero: Hero, condition: Condition, changes: Changes) -> bool:
    return "conditions" in changes and condition not in changes["conditions"] and condition in conditions_of(hero)


def _clears(key: str, changes: Changes) -> bool:
    return key in changes and changes[key] is None


def _edit_figures(hero: Hero, changes: Changes) -> Hero:
    given = {key: changes[key] for key in _STORED_AS_GIVEN if key in changes}
    max_hp = given.get("max_hp", hero.max_hp)
    if "hp" not in given:
        given["hp"] = min(hero.hp, max_hp)
    elif given["hp"] is None:
        given["hp"] = max_hp
    if "hit_die" in given:
        given["hit_die"] = sides_of(given["hit_die"])
    hero = replace(hero, **given)
    if hero.hp > hero.max_hp:
        raise kit.Refused("hp_above_max", hp=hero.hp, max_hp=hero.max_hp)
    if hero.metal_armor > hero.defense:
        raise kit.Refused("armor_above_defense", armor=hero.metal_armor, defense=hero.defense)
    return hero


def _edit_disease(hero: Hero, changes: Changes, table: Table) -> Hero:
    """Giving a damage starts a disease and clearing it ends one, unless `diseased` is given too."""
    disease = hero.disease
    old_damage = disease.damage if disease else None
    damage = changes.get("disease_damage", old_damage)
    if not changes.get("diseased", damage is not None):
        if damage not in (None, old_damage):
            raise kit.Refused("damage_without_disease")
        return without_disease(hero, table.options) if disease else hero
    if disease is None:
        return with_disease(hero, UNSTATED_DISEASE if damage is None else damage, secret=table.secret)
    if damage is None:
        raise kit.Refused("disease_without_damage")
    if table.secret and damage != old_damage:
        return with_disease(hero, damage, secret=True)
    return replace(hero, disease=replace(disease, damage=damage))


def _edit_conditions(before: Hero, changes: Changes, table: Table) -> Hero:
    """The conditions that stay keep their timers; new ones start now."""
    wanted = _wanted_conditions(before, changes, table)
    hero = before
    # Whether a character who was awake is now unconscious is settled with the state.
    for condition in wanted - {held.condition for held in before.conditions} - {Condition.UNCONSCIOUS}:
        if condition is Condition.FATIGUED:
            hero = without_condition(hero, Condition.EXHAUSTED)  # or it would add up to exhaustion again
        hero = with_condition(hero, new_held(condition, table.options), secret=table.secret)
    # Only now do the others go: a secret exhaustion has to see the known fatigue that it replaces.
    hero = replace(hero, conditions=tuple(held for held in hero.conditions if held.condition in wanted))

    bleeding = find_held(hero, Condition.BLEEDING)
    if bleeding and changes.get("bleeding_die"):
        hero = _changed(hero, bleeding, replace(bleeding, die=bleeding_die(changes["bleeding_die"])), table)
    if "poison_damage" in changes:
        hero = _edit_poison_damage(hero, changes["poison_damage"] or 0, table)
    if hero.serious_wounds or hero.disease:
        secret = not hero.serious_wounds and hero.disease is not None and hero.disease.is_unknown
        hero = with_condition(hero, Held(Condition.WEAKENED), secret=secret)
        if _drops(before, Condition.WEAKENED, changes):
            with table.secretly():
                table.tell("stays_weakened", hero)
    return hero


def _wanted_conditions(hero: Hero, changes: Changes, table: Table) -> set[Condition]:
    wanted: set[Condition] = set(changes.get("conditions", [held.condition for held in hero.conditions]))
    if Condition.ACID in wanted:
        raise kit.Refused("acid_not_held")
    if changes.get("poison_damage") and wanted.isdisjoint(POISONS):
        raise kit.Refused("not_poisoned")
    if {Condition.FATIGUED, Condition.EXHAUSTED} <= wanted:
        wanted.remove(Condition.FATIGUED)
        with table.secretly():
            table.tell("exhaustion_replaces_fatigue", hero)
    if _should_bleed(hero, changes):
        return wanted | {Condition.BLEEDING}
    return wanted - {Condition.BLEEDING}


def _should_bleed(hero: Hero, changes: Changes) -> bool:
    """Giving a die starts a bleeding and clearing it ends one, unless `conditions` is given too."""
    bleeding = find_held(hero, Condition.BLEEDING)
    old_die = bleeding.die if bleeding else None
    die = changes.get("bleeding_die", old_die)
    if "conditions" not in changes:
        return die is not None
    listed = Condition.BLEEDING in changes["conditions"]
    if listed and bleeding and die is None:
        raise kit.Refused("bleeding_without_die")
    if not listed and die is not None and bleeding_die(die) != old_die:
        raise kit.Refused("die_without_bleeding")
    return listed


def _edit_poison_damage(hero: Hero, damage: int | str, table: Table) -> Hero:
    """The damage is that of every poison; in secret, of the secret ones, or else of the strongest."""
    poisons = [held for held in hero.conditions if held.condition in POISONS]
    if table.secret:
        poisons = [held for held in poisons if held.secret] or poisons[:1]
    for held in poisons:
        tick = held.tick
        if not damage:
            tick = None
        elif tick is None:
            tick = table.options.round_seconds
        hero = _changed(hero, held, replace(held, damage=damage, tick=tick), table)
    return hero


def _changed(hero: Hero, old: Held, new: Held, table: Table) -> Hero:
    """Replace a condition with another form of it. In secret, the players go on seeing only that it is there."""
    if table.secret and new != old and not old.secret:
        new = replace(new, secret=True, seems=old.condition, seems_left=old.left)
    return replace_held(hero, old, new)


def _edit_rest(hero: Hero, changes: Changes, table: Table) -> Hero:
    rest = hero.rest
    old_kind = rest.kind if rest else None
    kind = changes.get("resting", old_kind)
    if kind is None:
        if changes.get("interruptions"):
            raise kit.Refused("no_rest_to_interrupt")
        return replace(hero, rest=None)
    if rest is None or rest.kind is not kind:
        seconds = SHORT_REST if kind is RestKind.SHORT else FEWEST_DAYS * kit.DAY
        rest = Resting(kind, seconds, secret=table.secret)
    return replace(hero, rest=replace(rest, interruptions=changes.get("interruptions", rest.interruptions)))


def _implied_state(before: Hero, hero: Hero, changes: Changes) -> State:
    """Return the state that goes with the other changes, where the GM names none."""
    was = state_of(before)
    if was is State.DEAD or hero.serious_wounds >= FATAL_WOUNDS:
        return State.DEAD
    countdown = None if hero.hp else before.countdown
    if changes.get("countdown", countdown) is not None:
        return State.DYING
    if "conditions" in changes:
        out = Condition.UNCONSCIOUS in changes["conditions"] or changes.get("hp") == 0
    else:
        out = not hero.hp or (was is State.UNCONSCIOUS and before.hp > 0)
    return State.UNCONSCIOUS if out else State.UP


def _check_state(before: Hero, state: State, changes: Changes) -> None:
    """Refuse a change that the state would undo at once."""
    if state is State.DYING:
        if is_dying(before) and _clears("countdown", changes):
            raise kit.Refused("dying_without_countdown")
    elif changes.get("countdown") not in (None, before.countdown):
        raise kit.Refused("countdown_without_dying")
    if state is State.UP and _adds(before, Condition.UNCONSCIOUS, changes):
        raise kit.Refused("up_and_unconscious")


def _dead(before: Hero, hero: Hero, changes: Changes) -> Hero:
    """Death ends all that is timed, so an edit cannot both start such a thing and leave the character dead."""
    if hero.rest and not before.rest:
        raise kit.Refused("dead_do_not_rest")
    dead = as_dead(hero)
    for held in hero.conditions:
        if not find_held(before, held.condition) and not find_held(dead, held.condition):
            raise kit.Refused("not_for_the_dead", what=held.condition)
    if _adds(before, Condition.UNCONSCIOUS, changes):
        raise kit.Refused("not_for_the_dead", what=Condition.UNCONSCIOUS)
    return dead


def _living(hero: Hero, state: State, changes: Changes, table: Table) -> Hero:
    """Put the character in a state other than dead, with the hit points and the countdown that go with it."""
    if hero.serious_wounds >= FATAL_WOUNDS:
        if "serious_wounds" in changes:
            raise kit.Refused("fatal_wounds", most=FATAL_WOUNDS - 1)
        hero = replace(hero, serious_wounds=FATAL_WOUNDS - 1)
    if state is State.UP:
        if changes.get("hp") == 0:
            raise kit.Refused("up_at_zero")
        return regain_consciousness(hero)
    if state is State.UNCONSCIOUS:
        hero = replace(hero, countdown=None)
        if find_held(hero, Condition.UNCONSCIOUS):
            return hero
        return with_condition(hero, Held(Condition.UNCONSCIOUS))
    if changes.get("hp"):
        raise kit.Refused("dying_with_hp")
    countdown = changes.get("countdown")
    if countdown is None:
        countdown = hero.countdown
    if countdown is None:  # an edit rolls nothing, so it gives the most that the die could
        countdown = max(1, COUNTDOWN_DIE + hero.constitution) * table.options.round_seconds
    return replace(hero, hp=0, countdown=countdown)

"""This module says what each of the 19 conditions does, how they add up, and how they come and go."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from veilleur.rulesets.anderia.character import PENALTY, Condition, Held, Hero, Options, Table, find_held, is_dying
from veilleur.rulesets.anderia.dice import BLEEDING_DICE

D20, D14 = 20, 14


class Ban(StrEnum):
    """A condition can forbid a character to do these things."""

    ACT = "act"
    MOVE = "move"
    MOVE_AND_ATTACK = "move_and_attack"
    SHOOT = "shoot"
    CAST = "cast"
    DEFEND = "defend"


class Effect(Struct, frozen=True, kw_only=True):
    """An effect is what one condition, or several together, do to a character's dice and figures."""

    physical_die: int = D20
    mental_die: int = D20
    tests: int = 0
    attack: int = 0
    defense: int = 0
    initiative: int = 0
    cannot: tuple[Ban, ...] = ()
    rounds: int | None = None
    """How long it lasts, unless the GM says otherwise."""


EFFECTS = {
    Condition.ACID: Effect(),  # it eats the armour at once, and is never held
    Condition.WEAKENED: Effect(physical_die=D14, mental_die=D14),
    Condition.INJURED: Effect(physical_die=D14),
    Condition.CONFUSED: Effect(mental_die=D14),
    Condition.FATIGUED: Effect(tests=PENALTY),
    Condition.EXHAUSTED: Effect(),  # its penalty is a house rule: see `penalty_of`
    Condition.BLINDED: Effect(initiative=PENALTY, attack=PENALTY, defense=PENALTY, cannot=(Ban.SHOOT,)),
    Condition.STUNNED: Effect(defense=PENALTY, cannot=(Ban.ACT,)),
    Condition.IMMOBILIZED: Effect(physical_die=D14, mental_die=D14, cannot=(Ban.MOVE,)),
    Condition.UNCONSCIOUS: Effect(cannot=(Ban.ACT, Ban.DEFEND)),
    Condition.SLOWED: Effect(cannot=(Ban.MOVE_AND_ATTACK,)),
    Condition.PRONE: Effect(attack=PENALTY, defense=PENALTY),
    Condition.SILENCED: Effect(cannot=(Ban.CAST,)),
    Condition.SURPRISED: Effect(defense=PENALTY, cannot=(Ban.ACT,), rounds=1),
    Condition.BLEEDING: Effect(),  # the damage of these five is in afflictions.py
    Condition.BURNING: Effect(),
    Condition.POISON_MINOR: Effect(rounds=1),
    Condition.POISON_MEDIUM: Effect(rounds=2),
    Condition.POISON_MAJOR: Effect(rounds=3),
}
POISONS = (Condition.POISON_MINOR, Condition.POISON_MEDIUM, Condition.POISON_MAJOR)
FATIGUE = (Condition.FATIGUED, Condition.EXHAUSTED)


def conditions_of(hero: Hero) -> list[Condition]:
    """Return the character's conditions, sorted. The dying are unconscious too."""
    conditions = [held.condition for held in hero.conditions]
    if is_dying(hero):
        return sorted({*conditions, Condition.UNCONSCIOUS})
    return conditions


def penalty_of(condition: Condition, options: Options) -> int:
    """Return what a condition adds to every test: 0 or less."""
    if condition is Condition.EXHAUSTED:
        return -abs(options.exhaustion_penalty)
    return EFFECTS[condition].tests


def total_effect(hero: Hero, options: Options) -> Effect:
    """Add up the effects of the character's conditions. An attack is a test, so it takes the tests' penalty too."""
    physical_die = mental_die = D20
    tests = attack = defense = initiative = 0
    cannot: set[Ban] = set()
    for condition in conditions_of(hero):
        effect = EFFECTS[condition]
        physical_die = min(physical_die, effect.physical_die)
        mental_die = min(mental_die, effect.mental_die)
        tests += penalty_of(condition, options)
        attack += effect.attack
        defense += effect.defense
        initiative += effect.initiative
        cannot.update(effect.cannot)
    if Ban.ACT in cannot:  # whoever cannot act cannot move, shoot or cast either: no need to list those
        cannot &= {Ban.ACT, Ban.DEFEND}
    return Effect(
        physical_die=physical_die,
        mental_die=mental_die,
        tests=tests,
        attack=attack + tests,
        defense=defense,
        initiative=initiative,
        cannot=tuple(sorted(cannot)),
    )


def new_held(
    condition: Condition, options: Options, duration: int | None = None, *, die: int = 0, damage: int | str = 0
) -> Held:
    """Return a condition as it is when gained. Its rounds count from now."""
    rounds = EFFECTS[condition].rounds
    if duration is None and rounds:
        duration = rounds * options.round_seconds
    if condition is Condition.BLEEDING:
        return Held(condition, left=duration, tick=options.round_seconds, die=die or BLEEDING_DICE[0])
    if condition is Condition.BURNING or damage:
        return Held(condition, left=duration, tick=options.round_seconds, damage=damage)
    return Held(condition, left=duration)


def _later(one: int | None, other: int | None) -> int | None:
    if one is None or other is None:  # no end is later than any
        return None
    return max(one, other)


def _stacked(old: Held | None, new: Held) -> Held:
    """Return what comes of gaining a condition on top of the one already held in its place."""
    if old is None or new.condition in POISONS:
        return new
    if new.condition is Condition.FATIGUED:
        if old.condition is Condition.EXHAUSTED:  # the exhausted ignore fatigue
            return Held(Condition.EXHAUSTED, old.left)
        return Held(Condition.EXHAUSTED, _later(old.left, new.left))
    if old.condition is not new.condition:  # exhaustion replaces fatigue
        return new
    return replace(new, left=_later(old.left, new.left), tick=old.tick, die=max(old.die, new.die))


def _held_in_place_of(hero: Hero, condition: Condition) -> Held | None:
    """Return what the character already holds in this condition's place. Fatigue and exhaustion share one."""
    if condition in FATIGUE:
        return find_held(hero, Condition.FATIGUED) or find_held(hero, Condition.EXHAUSTED)
    return find_held(hero, condition)


def known_form(held: Held | None) -> Held | None:
    """Return a held condition as the players know it, or None if they know nothing of it."""
    if held is None or not held.secret:
        return held
    if held.seems is None or held.seems_left == 0:
        return None
    return Held(held.seems, held.seems_left)


def replace_held(hero: Hero, old: Held | None, new: Held | None) -> Hero:
    """Return the character with `new` in place of `old`. Either may be None."""
    kept = [held for held in hero.conditions if held is not old]
    if new:
        kept.append(new)
    return replace(hero, conditions=tuple(sorted(kept, key=lambda held: held.condition)))


def with_condition(hero: Hero, new: Held, *, secret: bool = False) -> Hero:
    """Return the character with one more condition, without telling the journal.

    If what the players know then differs from the truth, the condition is secret and remembers what it seems to be.
    """
    old = _held_in_place_of(hero, new.condition)
    held = _stacked(old, new)
    known = known_form(old)
    if not secret or new.condition is Condition.UNCONSCIOUS:  # everyone sees who is down
        known = _stacked(known, new)
    if known != held:
        held = replace(held, secret=True)
        if known:
            held = replace(held, seems=known.condition, seems_left=known.left)
    hero = replace_held(hero, old, held)
    lack = hero.deprivation
    if held.condition is Condition.EXHAUSTED and lack and lack.a_day and lack.wasting is None:
        return replace(hero, deprivation=replace(lack, wasting=0))  # the count towards death starts
    return hero


def without_condition(hero: Hero, condition: Condition) -> Hero:
    """Return the character without a condition, without telling the journal."""
    held = find_held(hero, condition)
    return replace_held(hero, held, None) if held else hero


def gain(hero: Hero, new: Held, table: Table) -> Hero:
    """Give the character a condition, and say so in the journal."""
    old = _held_in_place_of(hero, new.condition)
    hero = with_condition(hero, new, secret=table.secret)
    code = "bleeds" if new.condition is Condition.BLEEDING else "gains"
    if new.left is not None:
        code += "_for"
    table.tell(code, hero, condition=new.condition, left=new.left, die=new.die)
    if old:
        with table.secretly(old.secret):
            _tell_how_it_stacks(hero, old, new, table)
    return hero


def _tell_how_it_stacks(hero: Hero, old: Held, new: Held, table: Table) -> None:
    if new.condition is Condition.FATIGUED:
        table.tell("fatigued_twice" if old.condition is Condition.FATIGUED else "already_exhausted", hero)
    elif new.condition in POISONS:
        table.tell("new_dose", hero)
    elif old.die > new.die:
        table.tell("larger_die_stays", hero, die=old.die)
    elif old.condition is new.condition and _later(old.left, new.left) != new.left:
        table.tell("later_end_stays", hero)


def weaken(hero: Hero, table: Table, *, secret: bool = False) -> Hero:
    """Give the character `weakened`, as a serious wound and a disease both do."""
    if not known_form(find_held(hero, Condition.WEAKENED)):
        table.tell("gains", hero, condition=Condition.WEAKENED)
    return with_condition(hero, Held(Condition.WEAKENED), secret=secret)


def regain_consciousness(hero: Hero) -> Hero:
    """Return the character awake, no longer dying, and with at least 1 hp."""
    return replace(without_condition(hero, Condition.UNCONSCIOUS), hp=max(1, hero.hp), countdown=None)


def lose(hero: Hero, condition: Condition, table: Table) -> Hero:
    """Lift a condition if the character has it, and say so in the journal."""
    held = find_held(hero, condition)
    if held is None:
        return hero
    if condition is Condition.UNCONSCIOUS:
        if is_dying(hero):
            return replace_held(hero, held, None)
        table.tell("wakes", hero)
        return regain_consciousness(hero)
    with table.secretly(held.secret):
        table.tell("stops_bleeding" if condition is Condition.BLEEDING else "loses", hero, condition=condition)
    return replace_held(hero, held, None)


def ended_by_full_health(hero: Hero) -> tuple[Condition, ...]:
    """Return the conditions that end because the character is in full health, if they are."""
    if hero.hp < hero.max_hp or hero.serious_wounds:
        return ()
    if hero.disease:
        return (Condition.INJURED,)
    return (Condition.WEAKENED, Condition.INJURED)


def lift_if_healed(hero: Hero, table: Table) -> Hero:
    """Lift the conditions that end with full health.

    The rules look at this after a healing, a rest that gave its benefit, a serious wound lost or a cure, and at no
    other time.
    """
    for condition in ended_by_full_health(hero):
        hero = lose(hero, condition, table)
    return hero

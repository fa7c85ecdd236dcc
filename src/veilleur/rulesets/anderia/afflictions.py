"""The GM gives and lifts conditions with these actions, and some conditions do damage each round."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import (
    Condition,
    Held,
    Hero,
    Options,
    Rule,
    Stat,
    State,
    Table,
    find_held,
    is_dying,
    state_of,
)
from veilleur.rulesets.anderia.checks import passes
from veilleur.rulesets.anderia.conditions import POISONS, gain, lose, new_held, replace_held
from veilleur.rulesets.anderia.dice import BLEEDING_DICE, BleedingDie, bleeding_die
from veilleur.rulesets.anderia.harm import blow

FIRE_DAMAGE = "1d4"
FIRST_AID_DC = 15
EXTINGUISH_DC = 10
ACID_AMOUNT = 1


def _bleed(hero: Hero, table: Table) -> Hero:
    """Deal a round of bleeding, and step its die down."""
    held = find_held(hero, Condition.BLEEDING)
    assert held is not None
    hero = blow(hero, table.roll("bleeding", hero, f"1d{held.die}"), table)
    if hero.dead or held.die == BLEEDING_DICE[-1]:
        return lose(hero, Condition.BLEEDING, table)
    smaller = BLEEDING_DICE[BLEEDING_DICE.index(held.die) + 1]
    return replace_held(hero, held, replace(held, die=smaller, tick=table.options.round_seconds))


def _tick(condition: Condition, hero: Hero, table: Table) -> Hero:
    """Deal a round of fire or of poison."""
    held = find_held(hero, condition)
    assert held is not None
    hero = replace_held(hero, held, replace(held, tick=table.options.round_seconds))
    if condition is Condition.BURNING:
        return blow(hero, table.roll("burning", hero, FIRE_DAMAGE), table)
    if isinstance(held.damage, int):  # no roll will say where the blow comes from
        table.tell("poison_acts", hero)
    return blow(hero, table.roll("poison", hero, held.damage), table)


def _run_out(condition: Condition, hero: Hero, table: Table) -> Hero:
    return lose(hero, condition, table)


# In the order in which they strike at one instant.
_TICKS: dict[Condition, Rule] = {
    Condition.BLEEDING: _bleed,
    **{condition: partial(_tick, condition) for condition in (Condition.BURNING, *POISONS)},
}
_ENDINGS: dict[Condition, Rule] = {condition: partial(_run_out, condition) for condition in Condition}


def tick_dues(hero: Hero, options: Options) -> Iterator[kit.Due]:
    """Yield the next damage of each bleeding, fire and poison that does not end before it."""
    ticking = {held.condition: held for held in hero.conditions if held.tick is not None}
    if not ticking:
        return
    for condition, rule in _TICKS.items():
        held = ticking.get(condition)
        if held is None or held.tick is None:
            continue
        if held.left is not None and held.left < held.tick:
            continue
        endless = condition is Condition.BURNING and held.left is None
        yield kit.Due(
            held.tick,
            "tick",
            rule,
            values={"condition": condition},
            secret=held.secret,
            rolls=_rolls_its_damage(held),
            every=options.round_seconds if endless else 0,
        )


def _rolls_its_damage(held: Held) -> bool:
    return held.condition not in POISONS or isinstance(held.damage, str)


def ending_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the end of each condition that has one."""
    for held in hero.conditions:
        if held.left is not None:
            code = "waking" if held.condition is Condition.UNCONSCIOUS else "ending"
            rule = _ENDINGS[held.condition]
            yield kit.Due(held.left, code, rule, values={"condition": held.condition}, secret=held.secret)


def _corrode(hero: Hero, amount: int, table: Table) -> Hero:
    lost = min(amount, hero.metal_armor)
    table.tell("corroded" if lost else "not_corroded", hero, amount=lost)
    return replace(hero, metal_armor=hero.metal_armor - lost, defense=hero.defense - lost)


class Afflict(kit.Action, frozen=True, kw_only=True):
    """Give a condition. Acid is the exception: it eats metal armour at once, and is never held."""

    name = "afflict"
    positional = ("condition", "for")
    quick = ("condition", "for", "die", "damage", "amount")
    only_with = {
        "for": ("condition", tuple(condition for condition in Condition if condition is not Condition.ACID)),
        "die": ("condition", (Condition.BLEEDING,)),
        "damage": ("condition", POISONS),
        "amount": ("condition", (Condition.ACID,)),
    }
    condition: Condition
    duration: Annotated[kit.Duration, kit.Hint(low=1)] | None = field(default=None, name="for")
    die: BleedingDie | None = None
    damage: kit.Amount | None = None
    amount: kit.Amount | None = None

    def check(self, hero: Hero, table: Table) -> None:
        given = {"for": self.duration, "die": self.die, "damage": self.damage, "amount": self.amount}
        for key, (_, conditions) in self.only_with.items():
            if given[key] is not None and self.condition not in conditions:
                raise kit.InvalidInput("not_for_condition", key=key, condition=self.condition)
        if self.die:
            bleeding_die(self.die)

    def apply(self, hero: Hero, table: Table) -> Hero:
        if self.condition is Condition.ACID:
            amount = ACID_AMOUNT if self.amount is None else self.amount
            return _corrode(hero, table.roll("acid", hero, amount), table)
        die = bleeding_die(self.die) if self.die else 0
        held = new_held(self.condition, table.options, self.duration, die=die, damage=self.damage or 0)
        hero = gain(hero, held, table)
        if self.condition is Condition.BURNING:
            return blow(hero, table.roll("burning", hero, FIRE_DAMAGE), table)
        return hero


class Relieve(kit.Action, frozen=True, kw_only=True):
    """Lift a condition."""

    name = "relieve"
    positional = ("condition",)
    condition: Condition

    @classmethod
    def relevant_words(cls, hero: Hero, options: Options) -> dict[str, list[str]]:
        conditions = {held.condition for held in hero.conditions}
        if hero.serious_wounds or hero.disease:
            conditions.discard(Condition.WEAKENED)
        if is_dying(hero):
            conditions.discard(Condition.UNCONSCIOUS)
        return {"condition": [condition.value for condition in Condition if condition in conditions]}

    def check(self, hero: Hero, table: Table) -> None:
        if self.condition is Condition.WEAKENED:
            if hero.serious_wounds:
                raise kit.Refused("weakened_by_wound", who=hero.name, gender=hero.gender)
            if hero.disease:
                raise kit.Refused("weakened_by_disease", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        if self.condition is Condition.UNCONSCIOUS and is_dying(hero):
            table.tell("dying_cannot_wake", hero)
        elif not find_held(hero, self.condition):
            with table.secretly():  # or else a silence would tell the players that there was one
                table.tell("nothing_to_relieve", hero, condition=self.condition)
        return lose(hero, self.condition, table)


class FirstAid(kit.Action, frozen=True, kw_only=True):
    """Try to stop a bleeding, with the helper's test of INT."""

    name = "first_aid"
    positional = ("by",)
    by: kit.CharacterId

    def helper(self, hero: Hero, table: Table) -> Hero:
        """Return the character who gives the aid, who may be the patient."""
        helper = hero if self.by == hero.id else table.companion(self.by)
        assert helper is not None
        return helper

    def check(self, hero: Hero, table: Table) -> None:
        if not find_held(hero, Condition.BLEEDING):
            raise kit.Refused("not_bleeding", who=hero.name)
        helper = self.helper(hero, table)
        if state_of(helper) in (State.UNCONSCIOUS, State.DYING):
            raise kit.Refused("helper_unconscious", who=helper.name, gender=helper.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        bleeding = find_held(hero, Condition.BLEEDING)
        assert bleeding is not None
        code = "own_first_aid" if self.by == hero.id else "first_aid"
        with table.secretly(bleeding.is_unknown):
            stopped = passes(self.helper(hero, table), Stat.INT, FIRST_AID_DC, code, table, patient=hero)
        return lose(hero, Condition.BLEEDING, table) if stopped else hero


class Extinguish(kit.Action, frozen=True, kw_only=True):
    """Try to put out the flames, with a test of CON."""

    name = "extinguish"

    def check(self, hero: Hero, table: Table) -> None:
        if not find_held(hero, Condition.BURNING):
            raise kit.Refused("not_burning", who=hero.name)

    def apply(self, hero: Hero, table: Table) -> Hero:
        burning = find_held(hero, Condition.BURNING)
        assert burning is not None
        with table.secretly(burning.is_unknown):
            put_out = passes(hero, Stat.CON, EXTINGUISH_DC, "extinguish", table)
        return lose(hero, Condition.BURNING, table) if put_out else hero

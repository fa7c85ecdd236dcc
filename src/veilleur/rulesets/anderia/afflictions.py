"""Giving and lifting conditions, and those that do damage each round."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.checks import passes, sides_of
from veilleur.rulesets.anderia.conditions import BLEEDING_DICE, POISONS, fresh, gain, lose, swapped
from veilleur.rulesets.anderia.harm import blow
from veilleur.rulesets.anderia.hero import Condition, Hero, Options, Stat, State, Table, holding, is_dying, state_of

FIRE_DAMAGE = "1d4"
FIRST_AID_DC = 15
EXTINGUISH_DC = 10
ACID_AMOUNT = 1

BleedingDie = Annotated[kit.Amount, kit.Hint(among=BLEEDING_DICE)]


def bleeding_die(die: int | str) -> int:
    if (sides := sides_of(die)) not in BLEEDING_DICE:
        raise kit.InvalidInput("not_among", value=die, choices=BLEEDING_DICE)
    return sides


def _bleed(hero: Hero, table: Table) -> Hero:
    held = holding(hero, Condition.BLEEDING)
    assert held is not None
    hero = blow(hero, table.roll("bleeding", hero, f"1d{held.die}"), table)
    if hero.dead or held.die == BLEEDING_DICE[-1]:
        return lose(hero, Condition.BLEEDING, table)
    smaller = BLEEDING_DICE[BLEEDING_DICE.index(held.die) + 1]
    return swapped(hero, held, replace(held, die=smaller, tick=table.options.round_seconds))


def _tick(condition: Condition, hero: Hero, table: Table) -> Hero:
    """A round of fire or of poison."""
    held = holding(hero, condition)
    assert held is not None
    hero = swapped(hero, held, replace(held, tick=table.options.round_seconds))
    if condition is Condition.BURNING:
        return blow(hero, table.roll("burning", hero, FIRE_DAMAGE), table)
    if isinstance(held.damage, int):  # no roll will say where the blow comes from
        table.tell("poison_acts", hero)
    return blow(hero, table.roll("poison", hero, held.damage), table)


def _run_out(condition: Condition, hero: Hero, table: Table) -> Hero:
    return lose(hero, condition, table)


# In the order in which they strike at one instant.
_TICKS: dict[Condition, Callable[[Hero, Table], Hero]] = {
    Condition.BLEEDING: _bleed,
    **{condition: partial(_tick, condition) for condition in (Condition.BURNING, *POISONS)},
}
_ENDINGS = {condition: partial(_run_out, condition) for condition in Condition}


def tick_dues(hero: Hero, options: Options) -> Iterator[kit.Due]:
    ticking = {held.condition: held for held in hero.conditions if held.tick is not None}
    for condition, rule in _TICKS.items() if ticking else ():
        held = ticking.get(condition)
        if held and held.tick is not None and (held.left is None or held.tick <= held.left):
            endless = condition is Condition.BURNING and held.left is None
            yield kit.Due(
                held.tick,
                "tick",
                rule,
                {"condition": condition},
                held.secret,
                rolls=condition not in POISONS or isinstance(held.damage, str),
                every=options.round_seconds if endless else 0,
            )


def ending_dues(hero: Hero) -> Iterator[kit.Due]:
    for held in hero.conditions:
        if held.left is not None:
            code = "waking" if held.condition is Condition.UNCONSCIOUS else "ending"
            yield kit.Due(held.left, code, _ENDINGS[held.condition], {"condition": held.condition}, held.secret)


def _corrode(hero: Hero, amount: int, table: Table) -> Hero:
    lost = min(amount, hero.metal_armor)
    table.tell("corroded" if lost else "not_corroded", hero, amount=lost)
    return replace(hero, metal_armor=hero.metal_armor - lost, defense=hero.defense - lost)


class Afflict(kit.Action, frozen=True, kw_only=True):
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
            return _corrode(hero, table.roll("acid", hero, ACID_AMOUNT if self.amount is None else self.amount), table)
        die = bleeding_die(self.die) if self.die else 0
        hero = gain(hero, fresh(self.condition, table.options, self.duration, die=die, damage=self.damage or 0), table)
        if self.condition is Condition.BURNING:
            return blow(hero, table.roll("burning", hero, FIRE_DAMAGE), table)
        return hero


class Relieve(kit.Action, frozen=True, kw_only=True):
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
        elif not holding(hero, self.condition):
            with table.secretly():  # or else a silence would tell the players that there was one
                table.tell("nothing_to_relieve", hero, condition=self.condition)
        return lose(hero, self.condition, table)


class FirstAid(kit.Action, frozen=True, kw_only=True):
    name = "first_aid"
    positional = ("by",)
    by: kit.CharacterId

    def helper(self, hero: Hero, table: Table) -> Hero:
        helper = hero if self.by == hero.id else table.companion(self.by)
        assert helper is not None
        return helper

    def check(self, hero: Hero, table: Table) -> None:
        if not holding(hero, Condition.BLEEDING):
            raise kit.Refused("not_bleeding", who=hero.name)
        helper = self.helper(hero, table)
        if state_of(helper) in (State.UNCONSCIOUS, State.DYING):
            raise kit.Refused("helper_unconscious", who=helper.name, gender=helper.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        bleeding = holding(hero, Condition.BLEEDING)
        assert bleeding is not None
        code = "own_first_aid" if self.by == hero.id else "first_aid"
        with table.secretly(bleeding.secret and bleeding.seems is None):
            stopped = passes(self.helper(hero, table), Stat.INT, FIRST_AID_DC, code, table, patient=hero)
        return lose(hero, Condition.BLEEDING, table) if stopped else hero


class Extinguish(kit.Action, frozen=True, kw_only=True):
    name = "extinguish"

    def check(self, hero: Hero, table: Table) -> None:
        if not holding(hero, Condition.BURNING):
            raise kit.Refused("not_burning", who=hero.name)

    def apply(self, hero: Hero, table: Table) -> Hero:
        burning = holding(hero, Condition.BURNING)
        assert burning is not None
        with table.secretly(burning.secret and burning.seems is None):
            put_out = passes(hero, Stat.CON, EXTINGUISH_DC, "extinguish", table)
        return lose(hero, Condition.BURNING, table) if put_out else hero

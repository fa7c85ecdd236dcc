"""A short or a long rest gives its benefit at its end, unless an interruption spoils it."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import Condition, Hero, Resting, RestKind, Stat, Table, find_held, is_dying
from veilleur.rulesets.anderia.checks import passes
from veilleur.rulesets.anderia.conditions import FATIGUE, lift_if_healed, lose

SHORT_REST = 8 * kit.HOUR
LONG_REST_DICE = ((2, 4),)
FEWEST_DAYS = 2
INTERRUPTION_DC = 12
MOST_INTERRUPTIONS = 1_000
FIGHT_GAP = 10 * kit.MINUTE
"""Ruling: blows that are closer together than this are one fight."""

Interruptions = Annotated[int, kit.between(0, MOST_INTERRUPTIONS)]


class LongRestDays(kit.Roll, frozen=True, kw_only=True):
    """A long rest lasts half of this roll in days, rounded up, and two at least."""

    layout = "layout.long_rest"

    def result(self, answer: int) -> int:
        return max(FEWEST_DAYS, (answer + self.bonus + 1) // 2)


def disturb(hero: Hero, table: Table) -> Hero:
    """Count a fight, or any other fright, as an interruption if the character is resting."""
    rest = hero.rest
    if rest is None:
        return hero
    if not rest.fight:
        with table.secretly(rest.secret):
            table.tell("interrupted", hero)
        rest = replace(rest, interruptions=min(rest.interruptions + 1, MOST_INTERRUPTIONS))
    return replace(hero, rest=replace(rest, fight=FIGHT_GAP))


def _end_rest(hero: Hero, table: Table) -> Hero:
    """Make one interruption's test, which leaves the rest due again at once; with none left, give the benefit."""
    rest = hero.rest
    assert rest is not None
    if rest.interruptions:
        if passes(hero, Stat.CON, INTERRUPTION_DC, "interruption", table):
            return replace(hero, rest=replace(rest, interruptions=rest.interruptions - 1))
        table.tell("rest_spoilt", hero)
        return replace(hero, rest=None)
    table.tell("rested", hero, kind=rest.kind)
    hero = lose(replace(hero, rest=None), Condition.CONFUSED, table)
    hero = _lift_fatigue(hero, rest, table)
    if hero.temporary and not hero.disease:
        hero = replace(hero, temporary=0, temporary_left=None)
    return lift_if_healed(_regain_hp(hero, rest, table), table)


def _fatigue_lifted_by(rest: Resting) -> tuple[Condition, ...]:
    if rest.kind is RestKind.LONG:
        return FATIGUE
    if rest.serene:
        return (Condition.FATIGUED,)
    return ()


def _lift_fatigue(hero: Hero, rest: Resting, table: Table) -> Hero:
    lifted = _fatigue_lifted_by(rest)
    for held in hero.conditions:
        if held.condition not in lifted:
            continue
        if hero.deprivation and hero.deprivation.a_day:
            with table.secretly(held.secret or hero.deprivation.secret):
                table.tell("too_deprived", hero, condition=held.condition)
        else:
            hero = lose(hero, held.condition, table)
    return hero


def _regain_hp(hero: Hero, rest: Resting, table: Table) -> Hero:
    if hero.hp == hero.max_hp or is_dying(hero):
        return hero
    if hero.disease:
        with table.secretly(hero.disease.is_unknown):
            table.tell("no_hp_diseased", hero)
        return hero
    exhausted = find_held(hero, Condition.EXHAUSTED)
    if exhausted:
        with table.secretly(exhausted.secret):
            table.tell("no_hp_exhausted", hero)
        return hero
    if rest.kind is RestKind.LONG:
        return replace(hero, hp=hero.max_hp)
    dice = kit.Roll(code="hit_die", dice=((1, hero.hit_die),), modifiers=((Stat.CON.value, hero.constitution),))
    rolled = table.ask(dice, hero)
    missing = hero.max_hp - hero.hp
    if rolled < 0:
        table.tell("regains_nothing", hero)
        return hero
    if rolled > missing:
        table.tell("regains_to_full", hero, gained=missing)
        return replace(hero, hp=hero.max_hp)
    return replace(hero, hp=hero.hp + rolled)


def rest_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the end of the rest under way."""
    rest = hero.rest
    if rest is None or rest.left is None:
        return
    has_tests = rest.interruptions > 0
    yield kit.Due(rest.left, "rest", _end_rest, values={"kind": rest.kind}, secret=rest.secret, rolls=has_tests)


class Rest(kit.Action, frozen=True, kw_only=True):
    """Begin a rest and, unless `advance` is off, let its time pass."""

    name = "rest"
    positional = ("kind",)
    only_with = {"serene": ("kind", (RestKind.SHORT,))}
    kind: RestKind = RestKind.SHORT
    serene: bool = False
    interruptions: Interruptions = 0
    advance: bool = True

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        seconds = SHORT_REST
        if self.kind is RestKind.LONG:  # one roll for the whole party
            seconds = table.ask(LongRestDays(code="long_rest", dice=LONG_REST_DICE)) * kit.DAY
        lie_down = kit.Each(partial(self.begin, seconds))
        if self.advance:
            return (lie_down, kit.Pass(seconds))
        return (lie_down,)

    def begin(self, seconds: int, hero: Hero, table: Table) -> Hero:
        """Start a rest of so many seconds. One that was under way is lost."""
        if hero.rest:
            with table.secretly(hero.rest.secret):
                table.tell("rest_cut_short", hero)
        serene = self.serene and self.kind is RestKind.SHORT
        table.tell("rests_serenely" if serene else "rests", hero, kind=self.kind, seconds=seconds)
        rest = Resting(self.kind, seconds, serene=serene, interruptions=self.interruptions, secret=table.secret)
        return replace(hero, rest=rest)


class Interrupt(kit.Action, frozen=True, kw_only=True):
    """Count an interruption in a rest, which goes on."""

    name = "interrupt"

    def apply(self, hero: Hero, table: Table) -> Hero:
        if hero.rest is None or hero.rest.fight:
            with table.secretly():
                table.tell("already_interrupted" if hero.rest else "not_resting", hero)
        return disturb(hero, table)


class Wake(kit.Action, frozen=True, kw_only=True):
    """End a rest early, with no benefit."""

    name = "wake"

    def apply(self, hero: Hero, table: Table) -> Hero:
        with table.secretly(hero.rest is None or hero.rest.secret):
            table.tell("rest_cut_short" if hero.rest else "not_resting", hero)
        return replace(hero, rest=None)

"""These are the rules for fatigue, and for the rest that lifts it."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import EXHAUSTED, FATIGUED, Hero, Table

REST_FOR_EXHAUSTION = kit.HOUR
REST_FOR_FATIGUE = 8 * kit.HOUR


def restart_rest(hero: Hero) -> Hero:
    """Start the count of unbroken rest again. A rest that is under way still runs to its end."""
    rested = None
    if hero.fatigue and hero.rest_left is not None:
        rested = 0
    return replace(hero, rested=rested, last_rest=0, last_rest_holds=0)


def tire(hero: Hero) -> Hero:
    """Add a level of fatigue, up to exhaustion."""
    return restart_rest(replace(hero, fatigue=min(hero.fatigue + 1, EXHAUSTED)))


def fatigue_word(hero: Hero) -> str:
    """Return the word for a tired character's level of fatigue."""
    return "exhausted" if hero.fatigue == EXHAUSTED else "fatigued"


def begin_rest(hero: Hero, seconds: int) -> Hero:
    """Begin a rest, or give a new length to the one under way. Back-to-back rests are one rest."""
    if hero.rest_left is not None:
        return replace(hero, rest_left=seconds)
    rested = None
    if hero.fatigue:
        rested = hero.last_rest if hero.last_rest_holds else 0
    return replace(hero, rest_left=seconds, rested=rested, last_rest=0, last_rest_holds=0)


def leave_rest(hero: Hero) -> Hero:
    """End a rest, and keep its count for another that begins at once."""
    if hero.rest_left is None:
        return hero
    count = hero.rested or 0
    # The count is held for one second, so that it is lost as soon as the clock moves.
    holds = 1 if count else 0
    return replace(hero, rest_left=None, rested=None, last_rest=count, last_rest_holds=holds)


def rest_ends(hero: Hero, table: Table) -> Hero:
    """End a rest that has run its time."""
    table.tell("rest_ends", hero)
    return leave_rest(hero)


def exhaustion_lifts(hero: Hero, table: Table) -> Hero:
    """Bring exhaustion back to fatigue."""
    table.tell("exhaustion_lifts", hero)
    if table.options.exhaustion_hour_apart:
        hero = replace(hero, rested=0)
    return replace(hero, fatigue=FATIGUED)


def fatigue_lifts(hero: Hero, table: Table) -> Hero:
    """Clear fatigue."""
    table.tell("fatigue_lifts", hero)
    return replace(hero, fatigue=0, rested=None)


def relief_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield what the rest under way will do for fatigue, if it lasts long enough."""
    if hero.rested is None or hero.rest_left is None:
        return
    if hero.fatigue == EXHAUSTED:
        due = kit.Due(max(0, REST_FOR_EXHAUSTION - hero.rested), "exhaustion_lifts", exhaustion_lifts)
    else:
        due = kit.Due(max(0, REST_FOR_FATIGUE - hero.rested), "fatigue_lifts", fatigue_lifts)
    if due.seconds <= hero.rest_left:
        yield due


def rest_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the end of the rest that is under way."""
    if hero.rest_left is not None:
        yield kit.Due(hero.rest_left, "rest_ends", rest_ends)


class Rest(kit.Action, frozen=True, kw_only=True):
    """This action is a complete rest."""

    name = "rest"
    positional = ("for",)
    duration: Annotated[kit.Duration, kit.Hint(low=1)] = field(default=REST_FOR_FATIGUE, name="for")
    advance: bool = True

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        """Put each target to rest, and then move the clock unless the GM keeps it still."""
        yield kit.Each(self.apply)
        if self.advance:
            yield kit.Pass(self.duration)

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Begin the target's rest."""
        table.tell("rests", hero, seconds=self.duration)
        return begin_rest(hero, self.duration)


class EndRest(kit.Action, frozen=True, kw_only=True):
    """This action ends a rest early."""

    name = "end_rest"

    def apply(self, hero: Hero, table: Table) -> Hero:
        """End the target's rest, if there is one."""
        table.tell("not_resting" if hero.rest_left is None else "rest_cut_short", hero)
        return leave_rest(hero)


class Tire(kit.Action, frozen=True, kw_only=True):
    """This action is fatigue from outside these rules: a forced march, a spell, the end of a rage."""

    name = "tire"

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Tire the target, unless it has no Constitution."""
        if hero.con is None:
            table.tell("tireless", hero)
            return hero
        hero = tire(hero)
        table.tell("tires", hero, fatigue=fatigue_word(hero))
        return hero

"""These are the rules for being stunned, and for being knocked out with wounds left."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import ROUND, Daze, Hero, Table
from veilleur.rulesets.vitality.fatigue import restart_rest

STUN_ROUNDS = "2d6"


def as_known(daze: Daze | None) -> Daze | None:
    """Return what the players know of a daze, which may be nothing."""
    if daze is None or not daze.secret:
        return daze
    if daze.seems_left == 0:
        return None
    return Daze(daze.seems_left)


def _later(daze: Daze | None, seconds: int | None) -> Daze:
    if daze is None:
        return Daze(seconds)
    if seconds is None or daze.left is None:
        return Daze(None)
    return Daze(max(daze.left, seconds))


def prolonged(daze: Daze | None, seconds: int | None, table: Table) -> Daze:
    """Add a daze to the one under way. The later end stands, and the players see the later of those they know of."""
    whole = _later(daze, seconds)
    known = as_known(daze)
    if not table.secret:
        known = _later(known, seconds)
    if known == whole:
        return whole
    seems_left = known.left if known else 0
    return Daze(whole.left, secret=True, seems_left=seems_left)


def _is_outlasted(daze: Daze | None, seconds: int | None, table: Table) -> bool:
    """Tell whether those who read of a new daze know of one that already lasts as long."""
    known = daze if table.secret else as_known(daze)
    return known is not None and _later(known, seconds).left == known.left


def stun(hero: Hero, table: Table, amount: int | str = STUN_ROUNDS) -> Hero:
    """Stun a character for a number of rounds, which may be dice."""
    rounds = table.roll("stun_rounds", hero, amount)
    if not rounds:
        table.tell("no_effect", hero)
        return hero
    if _is_outlasted(hero.stun, rounds * ROUND, table):
        table.tell("still_stunned", hero, rounds=rounds)
    else:
        table.tell("stunned", hero, rounds=rounds)
    return replace(hero, stun=prolonged(hero.stun, rounds * ROUND, table))


def stun_ends(hero: Hero, table: Table) -> Hero:
    """End a stun."""
    table.tell("stun_ends", hero)
    return replace(hero, stun=None)


def comes_round(hero: Hero, table: Table) -> Hero:
    """End a knock-out, which starts the count of rest again."""
    table.tell("comes_round", hero)
    return restart_rest(replace(hero, knock_out=None))


def stun_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the end of a stun."""
    if hero.stun and hero.stun.left is not None:
        yield kit.Due(hero.stun.left, "stun_ends", stun_ends, secret=hero.stun.secret)


def knock_out_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the end of a knock-out, unless it lasts until the GM ends it."""
    if hero.knock_out and hero.knock_out.left is not None:
        yield kit.Due(hero.knock_out.left, "comes_round", comes_round, secret=hero.knock_out.secret)


class Stun(kit.Action, frozen=True, kw_only=True):
    """This action is a stun from outside these rules, such as a monk's fist or a spell."""

    name = "stun"
    positional = ("rounds",)
    rounds: kit.Amount = STUN_ROUNDS

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Stun the target, unless it has no Constitution."""
        if hero.con is None:
            table.tell("unstunnable", hero)
            return hero
        return stun(hero, table, self.rounds)


class KnockOut(kit.Action, frozen=True, kw_only=True):
    """This action makes someone unconscious without touching their wounds."""

    name = "knock_out"
    positional = ("for",)
    duration: Annotated[kit.Duration, kit.Hint(low=1)] | None = field(default=None, name="for")

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Knock the target out, unless it is already at 0 wounds."""
        if hero.wounds <= 0:
            table.tell("already_down", hero)
            return hero
        knock_out = prolonged(hero.knock_out, self.duration, table)
        if _is_outlasted(hero.knock_out, self.duration, table):
            table.tell("already_down", hero)
        elif self.duration is None:
            table.tell("knocked_out", hero)
        else:
            table.tell("knocked_out_for", hero, seconds=self.duration)
        return replace(hero, knock_out=knock_out)


class Wake(kit.Action, frozen=True, kw_only=True):
    """This action ends a knock-out."""

    name = "wake"

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Wake the target, in secret if the players did not know of the knock-out."""
        if hero.knock_out is None:
            table.tell("already_awake" if hero.conscious else "cannot_wake", hero)
            return hero
        with table.secretly(as_known(hero.knock_out) is None):
            return comes_round(hero, table)

"""Being stunned, and being knocked out with wounds left."""

from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.fatigue import restart_rest
from veilleur.rulesets.vitality.hero import ROUND, Daze, Hero, Table

STUN_ROUNDS = "2d6"


def as_known(daze: Daze | None) -> Daze | None:
    """What the players know of it."""
    if daze is None or not daze.secret:
        return daze
    return None if daze.seems_left == 0 else Daze(daze.seems_left)


def _later(daze: Daze | None, seconds: int | None) -> Daze:
    if daze is None:
        return Daze(seconds)
    return Daze(None if seconds is None or daze.left is None else max(daze.left, seconds))


def prolonged(daze: Daze | None, seconds: int | None, table: Table) -> Daze:
    """Of two, the later end stands. The players see the later of those they know of."""
    whole = _later(daze, seconds)
    known = as_known(daze) if table.secret else _later(as_known(daze), seconds)
    return whole if known == whole else Daze(whole.left, secret=True, seems_left=known.left if known else 0)


def _is_outlasted(daze: Daze | None, seconds: int | None, table: Table) -> bool:
    """Tell whether those who read of a new daze know of one that already lasts as long."""
    known = daze if table.secret else as_known(daze)
    return known is not None and _later(known, seconds).left == known.left


def stun(hero: Hero, table: Table, amount: int | str = STUN_ROUNDS) -> Hero:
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
    table.tell("stun_ends", hero)
    return replace(hero, stun=None)


def comes_round(hero: Hero, table: Table) -> Hero:
    table.tell("comes_round", hero)
    return restart_rest(replace(hero, knock_out=None))


class Stun(kit.Action, frozen=True, kw_only=True):
    """A stun from outside these rules: a monk's fist, a spell."""

    name = "stun"
    positional = ("rounds",)
    rounds: kit.Amount = STUN_ROUNDS

    def apply(self, hero: Hero, table: Table) -> Hero:
        if hero.con is None:
            table.tell("unstunnable", hero)
            return hero
        return stun(hero, table, self.rounds)


class KnockOut(kit.Action, frozen=True, kw_only=True):
    name = "knock_out"
    positional = ("for",)
    duration: Annotated[kit.Duration, kit.Hint(low=1)] | None = field(default=None, name="for")

    def apply(self, hero: Hero, table: Table) -> Hero:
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
    name = "wake"

    def apply(self, hero: Hero, table: Table) -> Hero:
        if hero.knock_out is None:
            table.tell("already_awake" if hero.conscious else "cannot_wake", hero)
            return hero
        with table.secretly(as_known(hero.knock_out) is None):
            return comes_round(hero, table)

"""The rules for being stunned, and for being knocked out."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.creature import ROUND, Action, C, Due, Opt, Table
from veilleur.parts.srd35.fatigue import restart_rest
from veilleur.parts.srd35.game import game_of

STUN_ROUNDS = kit.Formula("2d6")


def _is_outlasted(old: kit.Lasting | None, new: kit.Lasting, table: Table[C, Opt]) -> bool:
    """Tell whether those who read of a new stun or knock-out know of one that already lasts as long."""
    if old and not table.secret:
        old = old.as_known()
    return old is not None and kit.later_end(old.left, new.left) is old.left


def stun(character: C, table: Table[C, Opt], amount: int | kit.Formula = STUN_ROUNDS) -> C:
    """Stun a character for a number of rounds, which may be dice."""
    rounds = table.roll("stun_rounds", character, amount)
    if not rounds:
        table.tell("no_effect", character)
        return character
    new = kit.Lasting(left=rounds * ROUND)
    if _is_outlasted(character.stun, new, table):
        table.tell("still_stunned", character, rounds=rounds)
    else:
        table.tell("stunned", character, rounds=rounds)
    return replace(character, stun=new.gained(character.stun, secret=table.secret))


def knock_out(character: C, table: Table[C, Opt], seconds: int | None) -> C:
    """Knock a character out for so long, or until woken, unless injury has already felled them."""
    if character.is_down:
        table.tell("already_down", character)
        return character
    new = kit.Lasting(left=seconds)
    if _is_outlasted(character.knock_out, new, table):
        table.tell("already_down", character)
    elif seconds is None:
        table.tell("knocked_out", character)
    else:
        table.tell("knocked_out_for", character, seconds=seconds)
    knocked_out = replace(character, knock_out=new.gained(character.knock_out, secret=table.secret))
    return game_of(table).with_rest_counted(knocked_out)


def stun_ends(character: C, table: Table[C, Opt]) -> C:
    """End a stun."""
    table.tell("stun_ends", character)
    return replace(character, stun=None)


def comes_round(character: C, table: Table[C, Opt]) -> C:
    """End a knock-out, which starts the count of rest again."""
    table.tell("stays_senseless" if character.is_senseless else "comes_round", character)
    return game_of(table).with_rest_counted(restart_rest(replace(character, knock_out=None)))


def stun_dues(character: C) -> Iterator[Due[C, Opt]]:
    """Yield the end of a stun."""
    if character.stun:
        yield from character.stun.ending("stun_ends", stun_ends)


def knock_out_dues(character: C) -> Iterator[Due[C, Opt]]:
    """Yield the end of a knock-out, unless it lasts until the GM ends it."""
    if character.knock_out:
        yield from character.knock_out.ending("comes_round", comes_round)


class Stun(Action[C, Opt], frozen=True, kw_only=True):
    """A stun from outside these rules, such as a monk's fist or a spell."""

    name = "stun"
    positional = pencil = ("rounds",)
    rounds: kit.Amount = STUN_ROUNDS

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Stun the target, unless it has no Constitution."""
        if character.con is None:
            table.tell("unstunnable", character)
            return character
        return stun(character, table, self.rounds)


class KnockOut(Action[C, Opt], frozen=True, kw_only=True):
    """Makes someone unconscious without taking any point."""

    name = "knock_out"
    positional = pencil = ("for",)
    duration: Annotated[kit.Duration, kit.Hint(low=1)] | None = field(default=None, name="for")

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Knock the target out."""
        return knock_out(character, table, self.duration)


class Wake(Action[C, Opt], frozen=True, kw_only=True):
    """Ends a knock-out."""

    name = "wake"
    pencil = ()

    def check(self, character: C, table: Table[C, Opt]) -> None:
        """Refuse a secret end to a knock-out that the players know of."""
        if character.knock_out and character.knock_out.as_known():
            kit.refuse_in_secret(character, table)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Wake the target, in secret if the players did not know of the knock-out."""
        if character.knock_out is None:
            if character.conscious:
                table.tell("already_awake", character)
            else:
                table.tell("cannot_wake" if character.is_down else "stays_senseless", character)
            return character
        with table.secretly(character.knock_out.as_known() is None):
            return comes_round(character, table)

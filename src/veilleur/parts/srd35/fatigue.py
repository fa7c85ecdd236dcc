"""The rules for fatigue, and for the rest that lifts it."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.creature import EXHAUSTED, FATIGUED, Action, C, Creature, Due, Opt, Table
from veilleur.parts.srd35.game import game_of

REST_FOR_EXHAUSTION = kit.HOUR
REST_FOR_FATIGUE = 8 * kit.HOUR


def restart_rest(character: C) -> C:
    """Start the count of unbroken rest again. A rest that is under way still runs to its end."""
    rested = None
    if character.fatigue and character.rest_left is not None:
        rested = 0
    return replace(character, rested=rested, last_rest=0, last_rest_holds=0)


def tire(character: C) -> C:
    """Add a level of fatigue, up to exhaustion."""
    tired_otherwise = character.tired_otherwise or not character.fatigue
    fatigue = min(character.fatigue + 1, EXHAUSTED)
    return restart_rest(replace(character, fatigue=fatigue, tired_otherwise=tired_otherwise))


def fatigue_word(character: Creature) -> str:
    """Return the word for a tired character's level of fatigue."""
    return "exhausted" if character.fatigue == EXHAUSTED else "fatigued"


def rests_openly(character: Creature) -> bool:
    """Tell whether a rest is under way that everyone can see."""
    return character.resting and not character.is_unseen("resting")


def begin_rest(character: C, seconds: int) -> C:
    """Begin a rest, or give a new length to the one under way. Back-to-back rests are one rest."""
    character = replace(character, rest_is_long=character.rest_is_long or seconds >= REST_FOR_FATIGUE)
    if character.rest_left is not None:
        return replace(character, rest_left=seconds)
    rested = None
    if character.fatigue:
        rested = character.last_rest if character.last_rest_holds else 0
    return replace(character, rest_left=seconds, rested=rested, last_rest=0, last_rest_holds=0)


def leave_rest(character: C) -> C:
    """End a rest, and keep its count for another that begins at once."""
    if character.rest_left is None:
        return character
    count = character.rested or 0
    # The count is held for one second, so that it is lost as soon as the clock moves.
    holds = 1 if count else 0
    return replace(character, rest_left=None, rest_is_long=False, rested=None, last_rest=count, last_rest_holds=holds)


def rest_ends(character: C, table: Table[C, Opt]) -> C:
    """End a rest that has run its time."""
    table.tell("rest_ends", character)
    rested = game_of(table).with_rest_counted(leave_rest(character))
    return kit.end_with_rest(rested, table, is_short=not character.rest_is_long)


def exhaustion_lifts(character: C, table: Table[C, Opt], *, is_hour_apart: bool) -> C:
    """Bring exhaustion back to fatigue."""
    table.tell("exhaustion_lifts", character)
    if is_hour_apart:
        character = replace(character, rested=0)
    return replace(character, fatigue=FATIGUED)


def fatigue_lifts(character: C, table: Table[C, Opt]) -> C:
    """Clear fatigue."""
    table.tell("fatigue_lifts", character)
    return replace(character, fatigue=0, tired_otherwise=False, rested=None)


def relief_dues(character: C, *, is_hour_apart: bool = False) -> Iterator[Due[C, Opt]]:
    """Yield what the rest under way will do for fatigue, if it lasts long enough.

    With `is_hour_apart`, the hour that lifts exhaustion is not among the eight that lift fatigue.
    """
    if character.rested is None or character.rest_left is None:
        return
    due: Due[C, Opt]
    if character.fatigue == EXHAUSTED:
        rule = partial(exhaustion_lifts, is_hour_apart=is_hour_apart)
        due = kit.Due(max(0, REST_FOR_EXHAUSTION - character.rested), "exhaustion_lifts", rule)
    else:
        due = kit.Due(max(0, REST_FOR_FATIGUE - character.rested), "fatigue_lifts", fatigue_lifts)
    if kit.sooner(due.seconds, character.rest_left) == due.seconds:
        yield replace(due, secret=character.is_unseen("fatigue"))


def rest_dues(character: C) -> Iterator[Due[C, Opt]]:
    """Yield the end of the rest that is under way."""
    if character.rest_left is not None:
        yield kit.Due(character.rest_left, "rest_ends", rest_ends, secret=character.is_unseen("resting"))


class Rest(kit.TimedAction[C, Opt, kit.Nothing], frozen=True, kw_only=True):
    """A complete rest."""

    name = "rest"
    positional = ("for",)
    for_heroes = True
    duration: Annotated[kit.Duration, kit.Hint(low=1)] = field(default=REST_FOR_FATIGUE, name="for")

    def check(self, character: C, table: Table[C, Opt]) -> None:
        """Refuse to change in secret a rest that everyone can see."""
        if rests_openly(character):
            kit.refuse_in_secret(character, table)

    def start(self, table: Table[C, Opt]) -> kit.Started[C, Opt, kit.Nothing]:
        """Put each target to rest, for the set time."""
        return kit.Started([kit.Each(self.apply)], self.duration)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Begin the target's rest."""
        table.tell("rests", character, seconds=self.duration)
        return game_of(table).with_rest_counted(begin_rest(character, self.duration))


class EndRest(Action[C, Opt], frozen=True, kw_only=True):
    """Ends a rest early."""

    name = "end_rest"

    def check(self, character: C, table: Table[C, Opt]) -> None:
        """Refuse a secret end to a rest that everyone can see."""
        if rests_openly(character):
            kit.refuse_in_secret(character, table)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """End the target's rest, if there is one."""
        table.tell("not_resting" if character.rest_left is None else "rest_cut_short", character)
        return game_of(table).with_rest_counted(leave_rest(character))


class Tire(Action[C, Opt], frozen=True, kw_only=True):
    """Fatigue from outside these rules: a forced march, a spell, the end of a rage."""

    name = "tire"
    pencil = ()

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Tire the target, unless it has no Constitution."""
        if character.con is None:
            table.tell("tireless", character)
            return character
        character = tire(character)
        table.tell("tires", character, fatigue=fatigue_word(character))
        return character

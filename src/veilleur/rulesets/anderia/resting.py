"""A short or a long rest gives its benefit at its end, unless an interruption spoils it."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import rests
from veilleur.parts.rests import Interruptions, Resting, RestKind, refuse_secret_end
from veilleur.rulesets.anderia.character import (
    Character,
    Due,
    Started,
    Table,
    TimedAction,
    is_dying,
    is_secretly_diseased,
)
from veilleur.rulesets.anderia.checks import passes
from veilleur.rulesets.anderia.conditions import lift_if_healed, lose
from veilleur.rulesets.anderia.terms import FATIGUE, Condition, Stat

SHORT_REST = 8 * kit.HOUR
LONG_REST_DICE = ((2, 4),)
FEWEST_DAYS = 2
INTERRUPTION_DC = 12


class LongRestDays(kit.Roll, frozen=True, kw_only=True):
    """A long rest lasts half of this roll in days, rounded up, and two at least."""

    layout = "layout.long_rest"

    def result(self, answer: int) -> int:
        return max(FEWEST_DAYS, (answer + self.bonus + 1) // 2)


def _end_rest(character: Character, table: Table) -> Character:
    """Make one interruption's test, which leaves the rest due again at once; with none left, give the benefit."""
    rest = character.rest
    assert rest is not None
    if rest.interruptions:
        if passes(character, Stat.CON, INTERRUPTION_DC, "interruption", table):
            return replace(character, rest=replace(rest, interruptions=rest.interruptions - 1))
        table.tell("rest_spoilt", character)
        return replace(character, rest=None)
    table.tell("rested", character, kind=rest.kind)
    character = kit.end_with_rest(replace(character, rest=None), table, is_short=rest.kind is RestKind.SHORT)
    if character.dead:  # an ailment may do harm as it ends
        return character
    character = _lift_fatigue(character, rest, table)
    if character.temporary and not character.diseased:
        character = replace(character, temporary=0, temporary_left=None)
    return lift_if_healed(_regain_hp(character, rest, table), table)


def _fatigue_lifted_by(rest: Resting) -> tuple[Condition, ...]:
    if rest.kind is RestKind.LONG:
        return FATIGUE
    if rest.serene:
        return (Condition.FATIGUED,)
    return ()


def _lift_fatigue(character: Character, rest: Resting, table: Table) -> Character:
    for condition in _fatigue_lifted_by(rest):  # the fatigue first, so that none is said to be left
        if not (character.deprivation and character.deprivation.a_day):
            character = lose(character, condition, table)
        elif character.holds(condition):
            with table.secretly(character.deprivation.secret or not character.holds_openly(condition)):
                table.tell("too_deprived", character, condition=condition)
    return character


def _regain_hp(character: Character, rest: Resting, table: Table) -> Character:
    """A long rest gives back all hit points, and a short one a hit die + CON, but not to the sick or the exhausted."""
    if character.hp == character.max_hp or is_dying(character):
        return character
    if character.diseased:
        with table.secretly(is_secretly_diseased(character)):
            table.tell("no_hp_diseased", character)
        return character
    if character.has_condition(Condition.EXHAUSTED):
        with table.secretly(not character.holds_openly(Condition.EXHAUSTED)):
            table.tell("no_hp_exhausted", character)
        return character
    if rest.kind is RestKind.LONG:
        return replace(character, hp=character.max_hp)
    dice = kit.Roll(
        code="hit_die", dice=((1, character.hit_die),), modifiers=((Stat.CON.value, character.current_con),)
    )
    rolled = table.ask(dice, character)
    missing = character.missing_hp
    if rolled < 0:
        table.tell("regains_nothing", character)
        return character
    if rolled > missing:
        table.tell("regains_to_full", character, gained=missing)
        return replace(character, hp=character.max_hp)
    return replace(character, hp=character.hp + rolled)


def rest_dues(character: Character) -> Iterator[Due]:
    """Yield the end of the rest under way."""
    return rests.dues(character, _end_rest)


class Rest(TimedAction, frozen=True, kw_only=True):
    """Begin a rest and, unless `advance` is off, let its time pass."""

    name = "rest"
    for_heroes = True
    positional = ("kind",)
    only_with = {"serene": ("kind", (RestKind.SHORT,))}
    kind: RestKind = RestKind.SHORT
    serene: bool = False
    interruptions: Interruptions = 0

    def check(self, character: Character, table: Table) -> None:
        refuse_secret_end(character, table)

    def start(self, table: Table) -> Started:
        seconds = SHORT_REST
        if self.kind is RestKind.LONG:  # one roll for the whole party
            seconds = table.ask(LongRestDays(code="long_rest", dice=LONG_REST_DICE)) * kit.DAY
        serene = self.serene and self.kind is RestKind.SHORT
        rest = Resting(self.kind, seconds, serene=serene, interruptions=self.interruptions)
        return kit.Started([kit.Each(partial(rests.begin, rest))], seconds)

"""Short and long rests: who may begin one, what breaks it, and what it gives. `hit_dice.py` spends the dice."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import rests
from veilleur.parts.rests import Resting, RestKind
from veilleur.rulesets.fifth import contagions
from veilleur.rulesets.fifth.character import Character, Due, Started, Table, TimedAction
from veilleur.rulesets.fifth.exhaustion import lift_level, tell_exhaustion_stays
from veilleur.rulesets.fifth.hit_dice import THIS_INSTANT, regain_hit_dice
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.terms import Ill
from veilleur.rulesets.fifth.vitals import regain, with_maximum

SHORT_REST = kit.HOUR
LONG_REST = 8 * kit.HOUR
BETWEEN_LONG_RESTS = 16 * kit.HOUR


def _cost_of_interruption(options: Options) -> int:
    return 0 if options.is_2014 else kit.HOUR


def gain_short_rest(character: Character, table: Table) -> Character:
    """Give what an hour of rest gives: the time to spend hit dice, and the counters that it refills."""
    return kit.end_with_rest(replace(character, time_for_hit_dice=THIS_INSTANT), table, is_short=True)


def _gain_long_rest(character: Character, table: Table) -> Character:
    character = kit.end_with_rest(character, table)
    if character.dead:  # an ailment may do harm as it ends
        return character
    character = with_maximum(replace(character, temporary=0, max_hp_lost=0, until_long_rest=BETWEEN_LONG_RESTS), table)
    plague = contagions.weakening_plague(character)
    if character.exhaustion and (character.deprivation if table.options.is_2014 else plague):
        tell_exhaustion_stays(character, table)
    else:
        character = lift_level(character, table)
    if plague is None:
        character = regain(character, character.missing_hp, table)
    elif character.missing_hp:
        with table.secretly(plague.secret):
            table.tell("healing_withheld", character, amount=character.missing_hp, name=plague.record.label)
    return contagions.after_long_rest(regain_hit_dice(character, table.options), table)


def _end_rest(character: Character, table: Table) -> Character:
    kind = character.resting
    table.tell("rested", character, kind=kind)
    gain = _gain_long_rest if kind is RestKind.LONG else gain_short_rest
    return gain(replace(character, rest=None), table)


def rest_dues(character: Character) -> Iterator[Due]:
    """Yield the end of the rest under way."""
    return rests.dues(character, _end_rest, tests_interruptions=False)


def _keep_first_hour(rest: Resting | None, character: Character, table: Table) -> Character:
    """A long rest that is broken after its first hour is worth a short one."""
    if rest is None or rest.kind is not RestKind.LONG:
        return character
    rested = LONG_REST + rest.interruptions * _cost_of_interruption(table.options) - (rest.left or 0)
    if rested < SHORT_REST:
        return character
    with table.secretly(rest.secret):
        table.tell("worth_a_short_rest", character)
        return gain_short_rest(character, table)


def pay_interruption(before: Character, after: Character, table: Table) -> Character:
    """If one more interruption has been counted, it ends a short rest, and makes a long one longer."""
    rest, cost = after.rest, _cost_of_interruption(table.options)
    if rest is None or after.interruptions == before.interruptions:
        return after
    with table.secretly(rest.secret):
        if rest.kind is RestKind.SHORT:
            table.tell("short_rest_lost", after)
            return replace(after, rest=None)
        if cost:
            table.tell("rest_lengthened", after, seconds=cost)
            after = replace(after, rest=replace(rest, left=(rest.left or 0) + cost))
    return _keep_first_hour(before.rest, after, table)


def disturb(character: Character, table: Table) -> Character:
    """Interrupt the rest of someone who is hurt, if they are resting."""
    return pay_interruption(character, rests.disturb(character, table), table)


def edited(character: Character, changes: kit.Edits, table: Table) -> Character:
    """Return the character with the rest that the GM has set. A long one's end follows its interruptions."""
    counted = character.interruptions if "resting" not in changes or changes["resting"] is character.resting else 0
    character = rests.edited(character, changes, table, short=SHORT_REST, long=LONG_REST)
    character = replace(character, until_long_rest=changes.value("long_rest_in", character.until_long_rest) or 0)
    rest = character.rest
    if rest is None or rest.interruptions == counted:
        return character
    if rest.kind is RestKind.SHORT:
        raise kit.Refused("short_rest_interrupted")
    added = (rest.interruptions - counted) * _cost_of_interruption(table.options)
    return replace(character, rest=replace(rest, left=max(1, (rest.left or 0) + added)))


def obstacle_to(kind: RestKind, character: Character) -> str | None:
    """Return the code of what keeps a character from beginning a rest, if anything does."""
    if not character.hp:
        return "no_rest_at_zero"
    return "long_rest_too_soon" if kind is RestKind.LONG and character.until_long_rest else None


class Rest(TimedAction, frozen=True, kw_only=True):
    """Begin a rest and, unless `advance` is off, let its time pass."""

    name = "rest"
    for_heroes = True
    positional = ("kind",)
    kind: RestKind = RestKind.SHORT

    @property
    def seconds(self) -> int:
        """Return how long it lasts if nothing interrupts it."""
        return LONG_REST if self.kind is RestKind.LONG else SHORT_REST

    def check(self, character: Character, table: Table) -> None:
        if obstacle := obstacle_to(self.kind, character):
            raise kit.Refused(obstacle, who=character.name, seconds=character.until_long_rest)
        rests.refuse_secret_end(character, table)

    def _begin(self, character: Character, table: Table) -> Character:
        """A night in camp is not checked, and passes all the same."""
        if march := character.ill_with(Ill.FORCED_MARCH):
            character = kit.end_ailments(character, [march], table)
        if obstacle := obstacle_to(self.kind, character):
            table.tell(obstacle, character, seconds=character.until_long_rest)
            return character
        return rests.begin(Resting(self.kind, self.seconds), character, table)

    def start(self, table: Table) -> Started:
        return kit.Started([kit.Each(self._begin)], self.seconds)


class Interrupt(rests.Interrupt[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """Interrupt a rest for a spell or a march, as damage does."""

    def check(self, character: Character, table: Table) -> None:
        rests.refuse_secret_end(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        return pay_interruption(character, super().apply(character, table), table)


class Wake(rests.Wake[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """Give a rest up."""

    def apply(self, character: Character, table: Table) -> Character:
        return _keep_first_hour(character.rest, super().apply(character, table), table)

"""The rules for lying down, sleeping fatigue off, and waking."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.character import (
    Action,
    Character,
    Due,
    Started,
    Table,
    TimedAction,
    with_body,
)
from veilleur.rulesets.reve.endurance import points_to_regain, with_gain_countdown
from veilleur.rulesets.reve.hours import CALENDAR, HOUR


def can_sleep(character: Character, by_night: bool) -> bool:
    """Tell whether a character can fall asleep: by day, that takes a full segment of fatigue."""
    return by_night or character.full_segments > 0


def require_conscious(character: Character) -> None:
    """Refuse someone who is unconscious, and so can neither sleep nor keep watch."""
    if character.unconscious:
        raise kit.Refused("is_unconscious", who=character.name, gender=character.gender)


def as_asleep(character: Character) -> Character:
    """Return the character asleep, which ends a watch. For one who sleeps already, the hour goes on."""
    if character.asleep:
        return character
    return with_gain_countdown(replace(character, sleep_hour_ends=HOUR, watch=None))


def as_awake(character: Character) -> Character:
    """Return the character awake, with the timers of sleep stopped."""
    awake = replace(character, sleep_hour_ends=None, woken_in=None, doze_untimed=False, doze_over=character.dozed)
    return with_gain_countdown(awake)


def lie_down(character: Character, table: Table) -> Character:
    """Put a character to bed. For one who has dozed off at their post, the sleep goes on as an ordinary one."""
    if not character.asleep or character.is_dozing_in_secret:
        table.tell("lies_down", character, state="asleep")
    return replace(as_asleep(character), doze_over=character.dozed)


def end_hour_of_sleep(character: Character, table: Table, ago: int = 0) -> Character:
    """Give back the Endurance and clear the fatigue of a full hour asleep, which ended `ago` seconds back.

    As many boxes stay ticked as Endurance is missing. The sleeper wakes once no other box is left.
    """
    character = kit.end_with_rest(character, table, is_short=True)
    if character.dead:
        return character
    kept = 0
    if character.body:
        character = with_body(character, endurance=character.body.endurance + points_to_regain(character))
        kept = min(character.fatigue, character.missing_endurance)
    fatigue = track.after_an_hour_asleep(character.endurance, character.fatigue)
    if fatigue > kept:
        table.tell("sleeps_on", character, ago=ago)
        return replace(character, fatigue=fatigue, sleep_hour_ends=HOUR - ago)
    if kept:
        table.tell("wakes_still_tired", character, ago=ago, boxes=kept, state="awake")
    else:
        table.tell("wakes_rested", character, ago=ago, state="awake")
    return as_awake(replace(character, fatigue=kept))


def wake(character: Character, table: Table) -> Character:
    """Wake a sleeper. The broken hour clears nothing."""
    with table.secretly(character.is_dozing_in_secret):
        if character.sleep_hour_ends == 0:  # the clock was stopped just as the hour was complete
            character = end_hour_of_sleep(character, table)
        if character.asleep:
            table.tell("woken", character, state="awake")
    return as_awake(character)


def sleep_dues(character: Character) -> Iterator[Due]:
    """Yield the end of a sleeper's hour, and the waking time if one is set."""
    if character.sleep_hour_ends is not None:
        secret = character.is_dozing_in_secret
        yield kit.Due(character.sleep_hour_ends, "slept_hour", end_hour_of_sleep, secret=secret, every=HOUR)
    if character.woken_in is not None:
        yield kit.Due(character.woken_in, "waking", wake)


class Sleep(TimedAction, frozen=True, kw_only=True):
    """The targets lie down. Without `for` the sleep has no set end, so the clock stays where it is."""

    name = "sleep"
    for_heroes = True
    positional = ("for",)
    duration: Annotated[kit.Duration, kit.Hint(low=1)] | None = field(default=None, name="for")

    @property
    def moves_clock(self) -> bool:
        return self.advance and self.duration is not None

    def check(self, character: Character, table: Table) -> None:
        """Refuse the unconscious, and a sleep by day to someone who is too fresh."""
        require_conscious(character)
        kit.refuse_in_secret(character, table)
        if not can_sleep(character, CALENDAR.is_night(table.now)):
            raise kit.Refused("not_sleepy", who=character.name, gender=character.gender)

    def apply(self, character: Character, table: Table) -> Character:
        """Put one character to bed, and set or clear their waking time."""
        if character.unconscious:  # a night in camp is not checked
            return character
        if character.asleep and not character.is_dozing_in_secret:
            table.tell("already_asleep", character)
        return replace(lie_down(character, table), woken_in=self.duration)

    def start(self, table: Table) -> Started:
        """Put the targets to bed, for the set time if there is one."""
        return kit.Started([kit.Each(self.apply)], self.duration)


class Wake(Action, frozen=True, kw_only=True):
    """Something wakes the targets."""

    name = "wake"

    def check(self, character: Character, table: Table) -> None:
        """Refuse to end in secret a sleep that the players know of."""
        if character.asleep and not character.is_dozing_in_secret:
            kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        """Wake one character."""
        return wake(character, table)

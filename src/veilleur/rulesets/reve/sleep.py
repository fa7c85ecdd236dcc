"""This module holds the rules for lying down, sleeping fatigue off, and waking."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.character import Hero, Table
from veilleur.rulesets.reve.hours import CALENDAR, HOUR


def can_sleep(hero: Hero, by_night: bool) -> bool:
    """Tell whether a character can fall asleep: by day, that takes a full segment of fatigue."""
    return by_night or hero.full_segments > 0


def as_asleep(hero: Hero) -> Hero:
    """Return the character asleep, which ends a watch. For one who sleeps already, the hour goes on."""
    if hero.asleep:
        return hero
    return replace(hero, sleep_hour_ends=HOUR, watch=None)


def as_awake(hero: Hero) -> Hero:
    """Return the character awake, with the timers of sleep stopped."""
    return replace(hero, sleep_hour_ends=None, woken_in=None, doze_untimed=False, doze_over=hero.dozed)


def lie_down(hero: Hero, table: Table) -> Hero:
    """Put a character to bed. For one who has dozed off at their post, the sleep goes on as an ordinary one."""
    if not hero.asleep or hero.is_dozing_in_secret:
        table.tell("lies_down", hero, state="asleep")
    return replace(as_asleep(hero), doze_over=hero.dozed)


def end_hour_of_sleep(hero: Hero, table: Table, ago: int = 0) -> Hero:
    """Clear the fatigue of a full hour asleep, which ended `ago` seconds back. An empty track wakes the sleeper."""
    fatigue = track.after_an_hour_asleep(hero.endurance, hero.fatigue)
    if fatigue:
        table.tell("sleeps_on", hero, ago=ago)
        return replace(hero, fatigue=fatigue, sleep_hour_ends=HOUR - ago)
    table.tell("wakes_rested", hero, ago=ago, state="awake")
    return as_awake(replace(hero, fatigue=0))


def wake(hero: Hero, table: Table) -> Hero:
    """Wake a sleeper. The broken hour clears nothing."""
    with table.secretly(hero.is_dozing_in_secret):
        if hero.sleep_hour_ends == 0:  # the clock was stopped just as the hour was complete
            hero = end_hour_of_sleep(hero, table)
        if hero.asleep:
            table.tell("woken", hero, state="awake")
    return as_awake(hero)


def sleep_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the end of a sleeper's hour, and the waking time if one is set."""
    if hero.sleep_hour_ends is not None:
        secret = hero.is_dozing_in_secret
        yield kit.Due(hero.sleep_hour_ends, "slept_hour", end_hour_of_sleep, secret=secret, every=HOUR)
    if hero.woken_in is not None:
        yield kit.Due(hero.woken_in, "waking", wake)


class Sleep(kit.Action, frozen=True, kw_only=True):
    """The targets lie down. Without `for` the sleep has no set end, so the clock stays where it is."""

    name = "sleep"
    positional = ("for",)
    duration: Annotated[kit.Duration, kit.Hint(low=1)] | None = field(default=None, name="for")
    advance: bool = True

    def check(self, hero: Hero, table: Table) -> None:
        """Refuse a sleep by day to someone who is too fresh."""
        # Odds cannot reuse a step that looked at the time, so look only when it matters.
        if not hero.full_segments and not CALENDAR.is_night(table.now):
            raise kit.Refused("not_sleepy", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Put one character to bed, and set or clear their waking time."""
        if hero.asleep and not hero.is_dozing_in_secret:
            table.tell("already_asleep", hero)
        return replace(lie_down(hero, table), woken_in=self.duration)

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        """Put the targets to bed, then let the set time pass."""
        phases: list[kit.Phase] = [kit.Each(self.apply)]
        if self.duration and self.advance:
            phases.append(kit.Pass(self.duration))
        return phases


class Wake(kit.Action, frozen=True, kw_only=True):
    """Something wakes the targets."""

    name = "wake"

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Wake one character."""
        return wake(hero, table)

"""Lying down, sleeping fatigue off, and waking."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.hours import CALENDAR, HOUR
from veilleur.rulesets.reve.model import Hero, Table


def can_sleep(hero: Hero, by_night: bool) -> bool:
    return by_night or hero.full_segments > 0


def asleep(hero: Hero) -> Hero:
    """Sleep ends a watch. For one who sleeps already, the hour goes on."""
    return hero if hero.asleep else replace(hero, sleep_hour_ends=HOUR, watch=None)


def awake(hero: Hero) -> Hero:
    return replace(hero, sleep_hour_ends=None, woken_in=None, doze_untimed=False, doze_over=hero.dozed)


def lie_down(hero: Hero, table: Table) -> Hero:
    """Put a character to bed. For one who has dozed off at their post, the sleep goes on as an ordinary one."""
    if not hero.asleep or hero.is_dozing_in_secret:
        table.tell("lies_down", hero, state="asleep")
    return replace(asleep(hero), doze_over=hero.dozed)


def with_doze(hero: Hero, moment: int) -> Hero:
    """Record that a character dozed off on watch, `moment` seconds after the campaign began."""
    if hero.dozed_since_asked is not None:
        hero = replace(hero, dozed_since_asked=True)
    return replace(hero, dozed=True, dozed_at=moment, doze_over=False)


def sleep_an_hour(hero: Hero, table: Table, ago: int = 0) -> Hero:
    """The end of a full hour asleep. Only one that leaves the track empty wakes the sleeper."""
    fatigue = track.after_an_hour_asleep(hero.endurance, hero.fatigue)
    if fatigue:
        table.tell("sleeps_on", hero, ago=ago)
        return replace(hero, fatigue=fatigue, sleep_hour_ends=HOUR - ago)
    table.tell("wakes_rested", hero, ago=ago, state="awake")
    return awake(replace(hero, fatigue=0))


def wake(hero: Hero, table: Table) -> Hero:
    """A broken hour clears nothing."""
    with table.secretly(hero.is_dozing_in_secret):
        if hero.sleep_hour_ends == 0:  # the clock was stopped just as the hour was complete
            hero = sleep_an_hour(hero, table)
        if hero.asleep:
            table.tell("woken", hero, state="awake")
    return awake(hero)


class Sleep(kit.Action, frozen=True, kw_only=True):
    """Without `for` it has no set end, so the clock stays where it is."""

    name = "sleep"
    positional = ("for",)
    duration: Annotated[kit.Duration, kit.Hint(low=1)] | None = field(default=None, name="for")
    advance: bool = True

    def check(self, hero: Hero, table: Table) -> None:
        if not hero.full_segments and not can_sleep(hero, CALENDAR.is_night(table.now)):
            raise kit.Refused("not_sleepy", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        if hero.asleep and not hero.is_dozing_in_secret:
            table.tell("already_asleep", hero)
        return replace(lie_down(hero, table), woken_in=self.duration)

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        return (kit.Each(self.apply), *([kit.Pass(self.duration)] if self.duration and self.advance else []))


class Wake(kit.Action, frozen=True, kw_only=True):
    name = "wake"

    def apply(self, hero: Hero, table: Table) -> Hero:
        return wake(hero, table)

"""This module plays a whole roster. Each character carries a copy of it, so that a night can be stopped and go on."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.character import Hero, Hours, OwnShift, Roster, Table, WatchHour
from veilleur.rulesets.reve.hours import CALENDAR, HOUR, seconds_to_hour
from veilleur.rulesets.reve.sleep import can_sleep, lie_down
from veilleur.rulesets.reve.watch import begin_watch

MOST_SHIFTS = 120


class Shift(Struct, frozen=True, kw_only=True):
    """A shift says who keeps watch, and for how many hours."""

    who: Annotated[tuple[kit.CharacterId, ...], kit.Hint(low=1)]
    hours: Hours = 1


def change_shift(hero: Hero, table: Table) -> Hero:
    """Begin the roster's next shift: its watchers are woken, and everyone else lies down if they can."""
    roster = hero.roster
    assert roster is not None
    if not roster.begun:
        hero = replace(hero, watch=None, woken_in=None)
        roster = replace(roster, begun=True)
    shift = roster.turns[0]
    later_shifts = roster.turns[1:]
    if later_shifts:
        hero = replace(hero, roster=replace(roster, next_shift=shift.hours * HOUR, turns=later_shifts))
    else:
        hero = replace(hero, roster=None)
    if shift.on_watch:
        return begin_watch(hero, table, shift.hours, roster.timed)
    hero = replace(hero, in_latest_watch=False)
    if hero.watch:  # one that the GM has set since the night began
        return hero
    if hero.asleep or can_sleep(hero, shift.by_night):
        return lie_down(hero, table)
    table.tell("stays_up", hero, state="awake")
    return hero


def roster_due(roster: Roster) -> kit.Due:
    """Return the next change of shift."""
    code = "own_shift" if roster.turns[0].on_watch else "other_shift"
    return kit.Due(roster.next_shift or 0, code, change_shift, secret=roster.secret)


class Night(kit.Action, frozen=True, kw_only=True):
    """The whole camp follows a roster, from now or from `first_hour`."""

    name = "night"
    targets = kit.Targets.EVERYONE
    positional = ("shifts",)
    shifts: Annotated[tuple[Shift, ...], kit.Hint(low=1, high=MOST_SHIFTS, roster=True)]
    first_hour: WatchHour | None = None
    timed: bool = False
    advance: bool = True

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        """Give everyone the roster, then let time pass until its last shift ends."""
        delay = 0
        if self.first_hour is not None:
            delay = seconds_to_hour(self.first_hour, table.now)
        if delay:
            table.tell("night_set", hour=self.first_hour)
        by_night = []
        end = delay
        for shift in self.shifts:
            by_night.append(CALENDAR.is_night(table.now + end))
            end += shift.hours * HOUR
        phases: list[kit.Phase] = [
            kit.Pass(0),  # rolls at which the clock was stopped come first
            kit.Each(partial(self._give_roster, tuple(by_night), delay)),
        ]
        if self.advance:
            phases.append(kit.Pass(end))
        return phases

    def _give_roster(self, by_night: tuple[bool, ...], delay: int, hero: Hero, table: Table) -> Hero:
        """Replace any earlier roster at once. An earlier watch or waking time holds until the first shift."""
        turns = tuple(
            OwnShift(hours=shift.hours, on_watch=hero.id in shift.who, by_night=dark)
            for shift, dark in zip(self.shifts, by_night, strict=True)
        )
        roster = Roster(next_shift=delay, turns=turns, timed=self.timed, secret=table.secret, begun=False)
        hero = replace(hero, roster=roster)
        if delay:
            return hero
        return change_shift(hero, table)

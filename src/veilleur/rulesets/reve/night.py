"""A whole roster. Each character carries their own copy of it, so that the night can be stopped and go on."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.hours import CALENDAR, HOUR, seconds_to_hour
from veilleur.rulesets.reve.model import Hero, Hours, Roster, Table, Turn, WatchHour
from veilleur.rulesets.reve.sleep import can_sleep, lie_down
from veilleur.rulesets.reve.watch import begin_watch

MOST_SHIFTS = 120


class Shift(Struct, frozen=True, kw_only=True):
    who: Annotated[tuple[kit.CharacterId, ...], kit.Hint(low=1)]
    hours: Hours = 1


def change_shift(hero: Hero, table: Table) -> Hero:
    """The watchers are woken, and everyone else lies down if they can."""
    roster = hero.roster
    assert roster is not None
    if not roster.begun:
        hero = replace(hero, watch=None, woken_in=None)
        roster = replace(roster, begun=True)
    turn, later = roster.turns[0], roster.turns[1:]
    hero = replace(hero, roster=replace(roster, next_shift=turn.hours * HOUR, turns=later) if later else None)
    if turn.on_watch:
        return begin_watch(hero, table, turn.hours, roster.timed)
    hero = replace(hero, in_latest_watch=False)
    if hero.watch:  # one that the GM has set since the night began
        return hero
    if hero.asleep or can_sleep(hero, turn.by_night):
        return lie_down(hero, table)
    table.tell("stays_up", hero, state="awake")
    return hero


def roster_due(roster: Roster) -> kit.Due:
    code = "own_shift" if roster.turns[0].on_watch else "other_shift"
    return kit.Due(roster.next_shift or 0, code, change_shift, secret=roster.secret)


class Night(kit.Action, frozen=True, kw_only=True):
    name = "night"
    targets = kit.Targets.EVERYONE
    positional = ("shifts",)
    shifts: Annotated[tuple[Shift, ...], kit.Hint(low=1, high=MOST_SHIFTS, roster=True)]
    first_hour: WatchHour | None = None
    timed: bool = False
    advance: bool = True

    def plan(self, table: Table) -> Iterable[kit.Phase]:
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
            Turn(hours=shift.hours, on_watch=hero.id in shift.who, by_night=dark)
            for shift, dark in zip(self.shifts, by_night, strict=True)
        )
        roster = Roster(next_shift=delay, turns=turns, timed=self.timed, secret=table.secret, begun=False)
        hero = replace(hero, roster=roster)
        if delay:
            return hero
        return change_shift(hero, table)

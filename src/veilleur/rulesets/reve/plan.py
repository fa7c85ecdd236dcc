"""This module holds the adviser that plans a night: it finds the roster least likely to leave the camp unguarded."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from msgspec import Struct

from veilleur import kit
from veilleur.rulesets.reve.character import Adviser, Character, Party, WatchHour
from veilleur.rulesets.reve.hours import (
    CALENDAR,
    DUSK,
    HOUR,
    HOURS_IN_DAY,
    HOURS_IN_NIGHT,
    Hour,
    hour_at,
    seconds_to_hour,
)
from veilleur.rulesets.reve.night import Shift

if TYPE_CHECKING:
    from veilleur.rulesets.reve.search import CampOdds, Pins

Camp = Mapping[int, Character]
"""Everyone whose night is worked out, by id."""
Rosters = Mapping[str, Sequence[Shift]]
"""The `advised` roster, and the GM's `own` if there is one."""


class Pin(Struct, frozen=True, kw_only=True):
    """A pin puts someone on watch in a given hour."""

    who: kit.CharacterId
    hour: WatchHour


class Plan(Adviser, frozen=True, kw_only=True):
    """The GM asks for the safest roster, and may have their own `shifts` scored beside it."""

    name = "plan"
    positional = ("hours",)
    hours: Annotated[int, kit.between(1, HOURS_IN_DAY)] | None = None
    first_hour: WatchHour | None = None
    watchers: Annotated[int, kit.between(1, 2)] = 1
    pins: Annotated[tuple[Pin, ...], kit.Hint(high=2 * HOURS_IN_DAY)] = ()
    excused: tuple[kit.CharacterId, ...] = ()
    shifts: Annotated[tuple[Shift, ...], kit.Hint(high=HOURS_IN_DAY, roster=True, starts_at="first_hour")] = ()

    @classmethod
    def roster_start(cls, party: Party) -> int:
        """Return when a plan starts by default, in seconds since day 1 began: now by night, or else at dusk."""
        if CALENDAR.is_night(party.now):
            return party.now
        return party.now + seconds_to_hour(DUSK, party.now)

    def advise(self, party: Party, oracle: kit.Oracle) -> Sequence[kit.Report]:
        """Return two reports: each roster with its risk and its step, then everyone's expected fatigue."""
        # Only advice needs these modules, and every command imports this one.
        from veilleur.rulesets.reve.night_odds import NightOdds, Transitions, chance_unguarded
        from veilleur.rulesets.reve.search import best_pairs, best_single, shifts_of

        start = self._start(party)
        hours = self._hours(start)
        camp = self._camp(party)
        free = [character.id for character in _travellers(party) if character.id not in self.excused]
        pins = self._pins_by_hour(start, hours, camp, free)
        transitions = {who: Transitions(party, character, oracle, start - party.now) for who, character in camp.items()}
        fast_odds = {who: NightOdds(transitions[who], float) for who in camp}
        exact_odds = {who: NightOdds(transitions[who], Fraction) for who in camp}

        if self.watchers == 1:
            grid = best_single(fast_odds, free, pins, _nightfall(start, hours))
            tried_all = True
        else:
            grid, tried_all = best_pairs(fast_odds, free, pins)
        rosters = {"advised": shifts_of(grid)}
        if self.shifts:
            rosters["own"] = self.shifts
        risks = {key: chance_unguarded(exact_odds, shifts) for key, shifts in rosters.items()}

        waits = start > party.now
        notes = [self._verdict(is_proven=tried_all or risks["advised"] == 0), kit.phrase("plan.assumes")]
        unfit = [character.name for character in party.characters if not character.dead and not _is_fit(character)]
        if unfit:
            notes.append(kit.phrase("plan.unfit", who=unfit))
        if waits:
            notes.append(kit.phrase("plan.waits", hour=hour_at(start).value))
        summary = kit.Report(
            title=kit.phrase("plan.title", hours=hours, now=start),
            columns=(kit.phrase("plan.roster"), kit.phrase("field.shifts"), kit.phrase("field.unguarded")),
            rows=tuple(_roster_row(key, rosters[key], risks[key], camp, start, waits=waits) for key in rosters),
            notes=tuple(notes),
        )
        return summary, _fatigue_report(rosters, fast_odds, camp, start + hours * HOUR)

    def _verdict(self, *, is_proven: bool) -> kit.Phrase:
        if not is_proven:
            return kit.phrase("plan.unproven")
        if self.pins or self.excused:
            return kit.phrase("plan.proven_if")
        return kit.phrase("plan.proven")

    def _start(self, party: Party) -> int:
        if self.first_hour is not None:
            return party.now + seconds_to_hour(self.first_hour, party.now)
        start = self.roster_start(party)
        # Someone who is pinned to an hour before dusk shows that the plan is for the daytime.
        if any(party.now + seconds_to_hour(pin.hour, party.now) < start for pin in self.pins):
            return party.now
        return start

    def _hours(self, start: int) -> int:
        if self.shifts:
            own_hours = sum(shift.hours for shift in self.shifts)
            if own_hours > HOURS_IN_DAY or self.hours not in (None, own_hours):
                raise kit.Refused("roster_length", own=own_hours, hours=self.hours or HOURS_IN_DAY)
            return own_hours
        if self.hours is not None:
            return self.hours
        if CALENDAR.is_night(start):
            return math.ceil(kit.seconds_until(CALENDAR.dawn, start) / HOUR)
        return HOURS_IN_NIGHT

    def _camp(self, party: Party) -> Camp:
        named = {pin.who for pin in self.pins} | {who for shift in self.shifts for who in shift.who}
        for character in party.characters:
            if character.dead and character.id in named:
                raise kit.Refused("is_dead", who=character.name, gender=character.gender)
            if not _is_fit(character) and character.id in named:
                raise kit.Refused("unfit_to_watch", who=character.name, gender=character.gender)
        in_camp = named | {character.id for character in _travellers(party)}
        return {character.id: character for character in party.characters if character.id in in_camp}

    def _pins_by_hour(self, start: int, hours: int, camp: Camp, free: Sequence[int]) -> "Pins":
        """Return who is pinned to each hour, or refuse pins and excuses that no roster can satisfy."""
        planned = [hour_at(start + index * HOUR) for index in range(hours)]
        for pin in self.pins:
            if pin.hour not in planned:
                raise kit.Refused("pin_outside", hour=pin.hour.value, hours=[hour.value for hour in planned])
            if pin.who in self.excused:
                raise kit.Refused("pinned_and_excused", who=camp[pin.who].name, gender=camp[pin.who].gender)
        pins = []
        for hour in planned:
            pinned = {pin.who for pin in self.pins if pin.hour is hour}
            if len(pinned) > self.watchers:
                raise kit.Refused("too_many_pins", hour=hour.value, watchers=self.watchers)
            if len(pinned.union(free)) < self.watchers:
                raise kit.Refused("too_few_watchers", watchers=self.watchers)
            pins.append(tuple(sorted(pinned)))
        return pins


def _is_fit(character: Character) -> bool:
    return not (character.unconscious or character.bleeding)


def _travellers(party: Party) -> list[Character]:
    """Return the living who are fit to watch and are not foes; or the foes, if it is a camp of foes alone."""
    living = [character for character in party.characters if not character.dead]
    travellers = [character for character in living if not character.foe]
    return list(filter(_is_fit, travellers or living))


def _nightfall(start: int, hours: int) -> int | None:
    """Return the first dark hour of the plan that follows an hour of daylight, if there is one."""
    for index in range(1, hours):
        if hour_at(start + index * HOUR) is DUSK:
            return index
    return None


def _roster_row(key: str, shifts: Sequence[Shift], risk: Fraction, camp: Camp, start: int, *, waits: bool) -> kit.Row:
    phrases = []
    written_shifts = []
    begins = start
    for shift in shifts:
        names = [camp[who].name for who in shift.who]
        phrases.append(kit.phrase("plan.shift", who=names, hour=hour_at(begins).value, hours=shift.hours))
        written_shifts.append({"who": names, "hours": shift.hours})
        begins += shift.hours * HOUR
    step: dict[str, object] = {"action": "night", "shifts": written_shifts}
    if waits:
        step["first_hour"] = hour_at(start).value
    cells = kit.phrase(f"plan.{key}"), kit.phrase("text", text=phrases), kit.phrase("chance", p=risk)
    return kit.Row(cells, step=step, best=key == "advised")


def _fatigue_report(rosters: Rosters, odds: "CampOdds", camp: Camp, end: int) -> kit.Report:
    from veilleur.rulesets.reve.night_odds import duties_of

    rows = []
    for who, character in camp.items():
        expected = [odds[who].expected_fatigue(duties_of(who, shifts)) for shifts in rosters.values()]
        rows.append(
            kit.Row((character.name, character.fatigue, *(kit.phrase("number", n=boxes) for boxes in expected)))
        )
    ends_at_dawn = hour_at(end) is Hour.VAISSEAU
    return kit.Report(
        title=kit.phrase("plan.fatigue_at_dawn" if ends_at_dawn else "plan.fatigue_at_end"),
        columns=(kit.phrase("field.who"), kit.phrase("plan.now"), *(kit.phrase(f"plan.{key}") for key in rosters)),
        rows=tuple(rows),
    )

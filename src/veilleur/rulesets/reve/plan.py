"""Plan the night: the roster least likely to leave the camp unguarded."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from msgspec import Struct

from veilleur import kit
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
from veilleur.rulesets.reve.model import Hero, Party, WatchHour
from veilleur.rulesets.reve.night import Shift

if TYPE_CHECKING:
    from veilleur.rulesets.reve.forecast import Forecast


class Pin(Struct, frozen=True, kw_only=True):
    who: kit.CharacterId
    hour: WatchHour


class Plan(kit.Adviser, frozen=True, kw_only=True):
    name = "plan"
    positional = ("hours",)
    hours: Annotated[int, kit.between(1, HOURS_IN_DAY)] | None = None
    first_hour: WatchHour | None = None
    watchers: Annotated[int, kit.between(1, 2)] = 1
    pins: Annotated[tuple[Pin, ...], kit.Hint(high=2 * HOURS_IN_DAY)] = ()
    excused: tuple[kit.CharacterId, ...] = ()
    shifts: Annotated[tuple[Shift, ...], kit.Hint(high=HOURS_IN_DAY, roster=True)] = ()

    @classmethod
    def roster_start(cls, party: Party) -> int:
        """Return when a plan starts by default, in seconds since day 1 began: now by night, or else at dusk."""
        if CALENDAR.is_night(party.now):
            return party.now
        return party.now + seconds_to_hour(DUSK, party.now)

    def advise(self, party: Party, oracle: kit.Oracle) -> Sequence[kit.Report]:
        # Only advice needs these, and every command imports this module.
        from veilleur.rulesets.reve.forecast import Forecast, chance_unguarded
        from veilleur.rulesets.reve.search import best_pairs, best_single, shifts_of

        start = self._start(party)
        hours, camp = self._hours(start), self._camp(party)
        free = [hero.id for hero in _travellers(party) if hero.id not in self.excused]
        pins = self._pins(start, hours, camp, free)
        forecasts = {hero.id: Forecast(party, hero, oracle, start - party.now) for hero in camp.values()}
        if self.watchers == 1:
            dark = [CALENDAR.is_night(start + hour * HOUR) for hour in range(hours)]
            nightfall = next((hour for hour in range(1, hours) if dark[hour] and not dark[hour - 1]), None)
            grid, proven = best_single(forecasts, free, pins, nightfall), True
        else:
            grid, proven = best_pairs(forecasts, free, pins)
        rosters = {"advised": shifts_of(grid)} | ({"own": self.shifts} if self.shifts else {})
        risks = {key: Fraction(chance_unguarded(forecasts, shifts, exact=True)) for key, shifts in rosters.items()}
        pinned = self.pins or self.excused
        verdict = "plan.unproven" if risks["advised"] and not proven else "plan.proven_if" if pinned else "plan.proven"
        notes = [kit.phrase(verdict), kit.phrase("plan.assumes")]
        if start > party.now:
            notes.append(kit.phrase("plan.waits", hour=hour_at(start).value))
        summary = kit.Report(
            title=kit.phrase("plan.title", hours=hours, now=start),
            columns=(kit.phrase("plan.roster"), kit.phrase("field.shifts"), kit.phrase("field.unguarded")),
            rows=tuple(_roster_row(key, shifts, risks[key], party, start, camp) for key, shifts in rosters.items()),
            notes=tuple(notes),
        )
        return summary, _fatigue_report(rosters, forecasts, camp, start + hours * HOUR)

    def _start(self, party: Party) -> int:
        if self.first_hour is not None:
            return party.now + seconds_to_hour(self.first_hour, party.now)
        start = self.roster_start(party)
        # Someone who is pinned to an hour before dusk shows that the plan is for the daytime.
        if any(party.now + seconds_to_hour(pin.hour, party.now) < start for pin in self.pins):
            return party.now
        return start

    def _hours(self, start: int) -> int:
        own = sum(shift.hours for shift in self.shifts)
        if own and own != (self.hours or min(own, HOURS_IN_DAY)):
            raise kit.Refused("roster_length", own=own, hours=self.hours or HOURS_IN_DAY)
        until_dawn = -(-kit.seconds_until(CALENDAR.dawn, start) // HOUR)
        return self.hours or own or (until_dawn if CALENDAR.is_night(start) else HOURS_IN_NIGHT)

    def _camp(self, party: Party) -> dict[int, Hero]:
        """Everyone whose night is worked out."""
        named = {pin.who for pin in self.pins} | {who for shift in self.shifts for who in shift.who}
        for hero in party.characters:
            if hero.dead and hero.id in named:
                raise kit.Refused("is_dead", who=hero.name, gender=hero.gender)
        named |= {hero.id for hero in _travellers(party)}
        return {hero.id: hero for hero in party.characters if hero.id in named}

    def _pins(self, start: int, hours: int, camp: Mapping[int, Hero], free: Sequence[int]) -> list[tuple[int, ...]]:
        names = [hour_at(start + hour * HOUR) for hour in range(hours)]
        for pin in self.pins:
            if pin.hour not in names:
                raise kit.Refused("pin_outside", hour=pin.hour.value, hours=[name.value for name in names])
            if pin.who in self.excused:
                raise kit.Refused("pinned_and_excused", who=camp[pin.who].name, gender=camp[pin.who].gender)
        pins = [tuple(sorted({pin.who for pin in self.pins if pin.hour is name})) for name in names]
        for name, pinned in zip(names, pins, strict=True):
            if len(pinned) > self.watchers:
                raise kit.Refused("too_many_pins", hour=name.value, watchers=self.watchers)
            if len({*free, *pinned}) < self.watchers:
                raise kit.Refused("too_few_watchers", watchers=self.watchers)
        return pins


def _travellers(party: Party) -> list[Hero]:
    """Foes keep no watch for the party; but it may be a camp of foes."""
    living = [hero for hero in party.characters if not hero.dead]
    return [hero for hero in living if not hero.foe] or living


def _roster_row(
    key: str, shifts: Sequence[Shift], risk: Fraction, party: Party, start: int, camp: Mapping[int, Hero]
) -> kit.Row:
    now, said, written = start, [], []
    for shift in shifts:
        names = [camp[who].name for who in shift.who]
        said.append(kit.phrase("plan.shift", who=names, hour=hour_at(now).value, hours=shift.hours))
        written.append({"who": names, "hours": shift.hours})
        now += shift.hours * HOUR
    cells = kit.phrase(f"plan.{key}"), kit.phrase("text", text=said), kit.phrase("chance", p=risk)
    step: dict[str, object] = {"action": "night", "shifts": written}
    if start > party.now:
        step["first_hour"] = hour_at(start).value
    return kit.Row(cells, step=step, best=key == "advised")


def _fatigue_report(
    rosters: Mapping[str, Sequence[Shift]], forecasts: "Mapping[int, Forecast]", camp: Mapping[int, Hero], end: int
) -> kit.Report:
    from veilleur.rulesets.reve.forecast import duties_of

    rows = []
    for who, hero in camp.items():
        expected = [forecasts[who].expected_fatigue(duties_of(who, shifts)) for shifts in rosters.values()]
        rows.append(kit.Row((hero.name, hero.fatigue, *(kit.phrase("number", n=boxes) for boxes in expected))))
    return kit.Report(
        title=kit.phrase("plan.fatigue_at_dawn" if hour_at(end) is Hour.VAISSEAU else "plan.fatigue_at_end"),
        columns=(kit.phrase("field.who"), kit.phrase("plan.now"), *(kit.phrase(f"plan.{key}") for key in rosters)),
        rows=tuple(rows),
    )

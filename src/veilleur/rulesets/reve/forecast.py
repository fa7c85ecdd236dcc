"""What a roster has in store for one character. Every step is the real `night` action, as the oracle plays it."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.hours import CALENDAR, HOUR
from veilleur.rulesets.reve.model import Hero, Party, Table
from veilleur.rulesets.reve.night import Night, Shift


class Duty(IntEnum):
    """What one hour of the night is to one character."""

    TAKE_WATCH = 0
    KEEP_WATCH = 1
    LIE_DOWN = 2
    CARRY_ON = 3


Duties = tuple[Duty, ...]
Chance = Any
"""A float in a search, and a `Fraction` where it is shown."""
Spread = dict[int, Chance]
"""The chance of each state, by its number."""


def duties_of(who: int, shifts: Iterable[Shift]) -> Duties:
    duties: list[Duty] = []
    for shift in shifts:
        first, then = (Duty.TAKE_WATCH, Duty.KEEP_WATCH) if who in shift.who else (Duty.LIE_DOWN, Duty.CARRY_ON)
        duties += [first] + [then] * (shift.hours - 1)
    return tuple(duties)


class _AnHour(kit.Action, frozen=True):
    name = "an_hour"

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        return (kit.Pass(HOUR),)


class _UntilTheNight(kit.Action, frozen=True):
    """It does what `night` does before its first hour: any earlier roster is dropped, and time passes."""

    name = "until_the_night"
    seconds: int

    def apply(self, hero: Hero, table: Table) -> Hero:
        return replace(hero, roster=None)

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        return kit.Pass(0), kit.Each(self.apply), kit.Pass(self.seconds)


class Forecast:
    """One character's states, numbered as they are met, and the chances of going from one to another in an hour."""

    def __init__(self, party: Party, hero: Hero, oracle: kit.Oracle, delay: int) -> None:
        self.party, self.oracle, self.who = party, oracle, hero.id
        self.states = [hero]
        self._numbers = {hero: 0}
        exact_start: Spread = {0: Fraction(1)}
        if delay:
            exact_start = dict(self._outcomes(0, _UntilTheNight(delay), 0))
            self.party = replace(party, elapsed=party.elapsed + delay)
        self.start: Spread = {state: float(chance) for state, chance in exact_start.items()}
        self._begun: dict[tuple[int, bool, bool], Mapping[int, Fraction]] = {}
        self._passed: dict[int, Mapping[int, Fraction]] = {}
        self._steps: dict[tuple[int, Duty, bool, bool], tuple[Spread, Spread, Chance]] = {}
        self._courses: dict[tuple[Duties, bool], dict[int, Spread]] = {
            ((), False): {0: self.start},
            ((), True): {0: exact_start},
        }
        self._dozes: dict[tuple[Duties, bool], dict[int, Chance]] = {}

    def advance(self, spread: Spread, duty: Duty, hour: int, exact: bool = False) -> tuple[Spread, Spread]:
        """An hour later: those who did not doze off in that hour, and those who did."""
        held: Spread = {}
        dozed: Spread = {}
        for state, chance in spread.items():
            for ends, after in zip(self._step(state, duty, hour, exact), (held, dozed), strict=False):
                for end, share in ends.items():
                    after[end] = after.get(end, 0) + chance * share
        return held, dozed

    def risk(self, spread: Spread, duty: Duty, hour: int, exact: bool = False) -> Chance:
        """The chance of dozing off in that hour, which is cheaper than `advance`."""
        return sum(chance * self._step(state, duty, hour, exact)[2] for state, chance in spread.items())

    def dozes(self, duties: Duties, exact: bool = False) -> Mapping[int, Chance]:
        """The chance of dozing off in just these shifts and no others. Bit n stands for the shift begun at hour n."""
        while duties and duties[-1] >= Duty.LIE_DOWN:
            duties = duties[:-1]
        if not duties:
            return {0: 1}
        if (duties, exact) not in self._dozes:
            chances = self._dozes[duties, exact] = {}
            for shifts, spread in self._course(duties[:-1], exact).items():
                risk = self.risk(spread, duties[-1], len(duties) - 1, exact)
                for key, chance in ((shifts, sum(spread.values()) - risk), (shifts | _last_shift(duties), risk)):
                    if chance > 0:
                        chances[key] = chances.get(key, 0) + chance
        return self._dozes[duties, exact]

    def expected_fatigue(self, duties: Duties) -> float:
        spread = self.start
        for hour, duty in enumerate(duties):
            spread, dozed = self.advance(spread, duty, hour)
            _add(spread, dozed)
        return float(sum(self.states[state].fatigue * chance for state, chance in spread.items()))

    def _course(self, duties: Duties, exact: bool) -> dict[int, Spread]:
        """The states after these hours, set apart by the shifts dozed in."""
        if (duties, exact) not in self._courses:
            course: dict[int, Spread] = {}
            for shifts, spread in self._course(duties[:-1], exact).items():
                held, dozed = self.advance(spread, duties[-1], len(duties) - 1, exact)
                _add(course.setdefault(shifts, {}), held)
                if dozed:
                    _add(course.setdefault(shifts | _last_shift(duties), {}), dozed)
            self._courses[duties, exact] = course
        return self._courses[duties, exact]

    def _step(self, state: int, duty: Duty, hour: int, exact: bool) -> tuple[Spread, Spread, Chance]:
        # Of the time of day, an untimed night heeds only whether it is dark when someone lies down.
        dark = duty is Duty.LIE_DOWN and CALENDAR.is_night(self.party.now + hour * HOUR)
        if step := self._steps.get((state, duty, dark, exact)):
            return step
        if duty is Duty.KEEP_WATCH:
            # A watch goes on as the next one would begin, except that a dozer is left asleep.
            duty_now = Duty.CARRY_ON if self.states[state].dozed else Duty.TAKE_WATCH
            step = self._step(state, duty_now, hour, exact)
        else:
            on_watch = duty is Duty.TAKE_WATCH
            starts = {state: Fraction(1)} if duty is Duty.CARRY_ON else self._begin(state, on_watch, dark, hour)
            held: Spread = {}
            dozed: Spread = {}
            for start, chance in starts.items():
                for end, share in self._pass(start, hour).items():
                    ends = dozed if on_watch and self.states[end].dozed else held
                    ends[end] = ends.get(end, 0) + (chance * share if exact else float(chance) * float(share))
            step = held, dozed, sum(dozed.values())
        self._steps[state, duty, dark, exact] = step
        return step

    def _begin(self, state: int, on_watch: bool, dark: bool, hour: int) -> Mapping[int, Fraction]:
        if (state, on_watch, dark) not in self._begun:
            night = Night(shifts=(Shift(who=(self.who,) if on_watch else ()),), advance=False)
            self._begun[state, on_watch, dark] = self._outcomes(state, night, hour)
        return self._begun[state, on_watch, dark]

    def _pass(self, state: int, hour: int) -> Mapping[int, Fraction]:
        if state not in self._passed:
            self._passed[state] = self._outcomes(state, _AnHour(), hour)
        return self._passed[state]

    def _outcomes(self, state: int, action: kit.Action, hour: int) -> Mapping[int, Fraction]:
        alone = replace(self.party, characters=(self.states[state],), elapsed=self.party.elapsed + hour * HOUR)
        outcomes: dict[int, Fraction] = {}
        for hero, chance in self.oracle.outcomes(alone, action, self.who).items():
            hero = replace(hero, dozed_at=None)  # the date would tell equal states apart
            number = self._numbers.setdefault(hero, len(self.states))
            if number == len(self.states):
                self.states.append(hero)
            outcomes[number] = outcomes[number] + chance if number in outcomes else chance
        return outcomes


def _last_shift(duties: Duties) -> int:
    return 1 << max(hour for hour, duty in enumerate(duties) if duty is Duty.TAKE_WATCH)


def _add(spread: Spread, more: Spread) -> None:
    for state, chance in more.items():
        spread[state] = spread.get(state, 0) + chance


def chance_unguarded(forecasts: Mapping[int, Forecast], shifts: Sequence[Shift], exact: bool = False) -> Chance:
    """That all the watchers of some shift doze off."""
    # For each set of shifts, the chance that all who were counted so far and watch in them dozed in those alone.
    hour, open_shifts = 0, 0
    own_shifts: dict[int, int] = {}
    for shift in shifts:
        open_shifts |= 1 << hour
        for who in shift.who:
            own_shifts[who] = own_shifts.get(who, 0) | 1 << hour
        hour += shift.hours
    chances: dict[int, Chance] = {open_shifts: 1}
    for who, own in own_shifts.items():
        after: dict[int, Chance] = {}
        for dozed_in, share in forecasts[who].dozes(duties_of(who, shifts), exact).items():
            for unheld, chance in chances.items():
                if still := unheld & (dozed_in | ~own):
                    after[still] = after.get(still, 0) + chance * share
        chances = after
    return sum(chances.values())

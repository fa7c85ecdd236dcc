"""This module works out what a roster has in store for each character, for the planner.

The planner compares thousands of rosters, which is too many to play whole. But characters do not affect each other at
night, and to one of them an hour is only one of four duties. So `NightOdds` follows one character an hour at a time. It
asks the oracle to play the real `night` action once for each state and duty that it meets, and remembers the answer.
No rule is written again here.

For example, `Héléna:2 Béol:1` is to Héléna TAKE_WATCH, KEEP_WATCH, LIE_DOWN, and to Béol LIE_DOWN, CARRY_ON,
TAKE_WATCH. `NightOdds.dozes` gives each of them the chance of dozing off in their shift, and `chance_unguarded` puts
those chances together.

A set of shifts is an integer, in which bit n stands for the shift that begins at hour n of the night.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.character import Action, Character, Party, Phase, Table
from veilleur.rulesets.reve.hours import CALENDAR, HOUR
from veilleur.rulesets.reve.night import Night, Shift

Chance = TypeVar("Chance", float, Fraction)
"""Floats are fast enough to rank rosters; fractions give the exact figure that is shown."""

StateChances = dict[int, Chance]
"""The chance of each state, by its number in `Transitions.states`."""


class Duty(IntEnum):
    """A duty is what one hour of the night is to one character."""

    TAKE_WATCH = 0
    """One of their shifts begins."""
    KEEP_WATCH = 1
    """Their shift goes on."""
    LIE_DOWN = 2
    """Someone else's shift begins."""
    CARRY_ON = 3
    """Someone else's shift goes on."""


Duties = tuple[Duty, ...]


def duties_of(who: int, shifts: Iterable[Shift]) -> Duties:
    """Return one character's duty for each hour of a roster."""
    duties: list[Duty] = []
    for shift in shifts:
        if who in shift.who:
            duties += [Duty.TAKE_WATCH] + [Duty.KEEP_WATCH] * (shift.hours - 1)
        else:
            duties += [Duty.LIE_DOWN] + [Duty.CARRY_ON] * (shift.hours - 1)
    return tuple(duties)


class _AnHour(Action, frozen=True):
    """An hour passes."""

    name = "an_hour"

    def plan(self, table: Table) -> Iterable[Phase]:
        return (kit.AdvanceClock(HOUR),)


class _UntilTheNight(Action, frozen=True):
    """It does what `night` does before its first hour: any earlier roster is dropped, and time passes."""

    name = "until_the_night"
    seconds: int

    def apply(self, character: Character, table: Table) -> Character:
        return replace(character, roster=None)

    def plan(self, table: Table) -> Iterable[Phase]:
        return kit.AdvanceClock(0), kit.Each(self.apply), kit.AdvanceClock(self.seconds)


class Transitions:
    """It numbers one character's states as it meets them, and remembers the oracle's exact chances between them."""

    def __init__(self, party: Party, character: Character, oracle: kit.Oracle, delay: int) -> None:
        """The night begins `delay` seconds from now."""
        self._party = party
        self._oracle = oracle
        self._who = character.id
        self._delay = delay
        self.states = [character]
        self._numbers = {character: 0}
        self._after_shift_change: dict[tuple[int, bool, bool], StateChances[Fraction]] = {}
        self._after_an_hour: dict[int, StateChances[Fraction]] = {}
        self.start = {0: Fraction(1)}
        """The states in which the character may be as the night begins."""
        if delay:
            self.start = self._play(0, _UntilTheNight(delay), from_now=0)

    def is_dark(self, hour: int) -> bool:
        """Tell whether this hour of the roster begins by night."""
        return CALENDAR.is_night(self._party.now + self._delay + hour * HOUR)

    def change_shift(self, state: int, on_watch: bool, dark: bool, hour: int) -> StateChances[Fraction]:
        """Return the states just after a shift begins, be it the character's own or someone else's."""
        key = state, on_watch, dark
        if key not in self._after_shift_change:
            watchers = (self._who,) if on_watch else ()
            night = Night(shifts=(Shift(who=watchers),), advance=False)
            self._after_shift_change[key] = self._play(state, night, self._delay + hour * HOUR)
        return self._after_shift_change[key]

    def pass_an_hour(self, state: int, hour: int) -> StateChances[Fraction]:
        """Return the states an hour later. They do not depend on which hour it is, as the watch is untimed."""
        if state not in self._after_an_hour:
            self._after_an_hour[state] = self._play(state, _AnHour(), self._delay + hour * HOUR)
        return self._after_an_hour[state]

    def _play(self, state: int, action: Action, from_now: int) -> StateChances[Fraction]:
        alone = replace(self._party, characters=(self.states[state],), elapsed=self._party.elapsed + from_now)
        chances: StateChances[Fraction] = {}
        for character, chance in self._oracle.outcomes(alone, action, self._who).items():
            number = self._number_of(replace(character, dozed_at=None))  # the date would tell equal states apart
            if number in chances:
                chances[number] += chance
            else:
                chances[number] = chance
        return chances

    def _number_of(self, character: Character) -> int:
        if character not in self._numbers:
            self._numbers[character] = len(self.states)
            self.states.append(character)
        return self._numbers[character]


class _HourResult(NamedTuple, Generic[Chance]):
    """It holds where one hour leads from one state."""

    no_doze: StateChances[Chance]
    dozed: StateChances[Chance]
    risk: Chance
    """The sum of the chances in `dozed`."""


class NightOdds(Generic[Chance]):
    """It follows one character through the hours of any roster, in floats or in fractions."""

    def __init__(self, transitions: Transitions, number_type: type[Chance]) -> None:
        self._transitions = transitions
        self._number: type[Chance] = number_type
        self.zero: Chance = number_type(0)
        self.one: Chance = number_type(1)
        self.start: StateChances[Chance] = {state: number_type(chance) for state, chance in transitions.start.items()}
        self._hours: dict[tuple[int, Duty, bool], _HourResult[Chance]] = {}
        self._hours_later: dict[int, StateChances[Chance]] = {}
        self._states_after: dict[Duties, dict[int, StateChances[Chance]]] = {(): {0: self.start}}
        self._dozes: dict[Duties, dict[int, Chance]] = {}

    def advance(
        self, states: StateChances[Chance], duty: Duty, hour: int
    ) -> tuple[StateChances[Chance], StateChances[Chance]]:
        """Return the states an hour later: those without a doze in that hour, and those with one."""
        no_doze: StateChances[Chance] = {}
        dozed: StateChances[Chance] = {}
        zero = self.zero
        for state, chance in states.items():
            result = self._hour(state, duty, hour)
            for end, share in result.no_doze.items():
                no_doze[end] = no_doze.get(end, zero) + chance * share
            for end, share in result.dozed.items():
                dozed[end] = dozed.get(end, zero) + chance * share
        return no_doze, dozed

    def risk(self, states: StateChances[Chance], duty: Duty, hour: int) -> Chance:
        """Return the chance of dozing off in this hour. It is cheaper than `advance`."""
        return sum((chance * self._hour(state, duty, hour).risk for state, chance in states.items()), self.zero)

    def dozes(self, duties: Duties) -> Mapping[int, Chance]:
        """Return, for each set of shifts, the chance of dozing off in just these shifts and in no other."""
        while duties and duties[-1] in (Duty.LIE_DOWN, Duty.CARRY_ON):  # nothing after their last watch matters
            duties = duties[:-1]
        if not duties:
            return {0: self.one}
        if duties not in self._dozes:
            chances: dict[int, Chance] = {}
            for dozed_in, states in self._after(duties[:-1]).items():
                risk = self.risk(states, duties[-1], len(duties) - 1)
                stays_awake = sum(states.values(), self.zero) - risk
                if stays_awake > 0:
                    self._add(chances, {dozed_in: stays_awake})
                if risk > 0:
                    self._add(chances, {dozed_in | _latest_shift(duties): risk})
            self._dozes[duties] = chances
        return self._dozes[duties]

    def expected_fatigue(self, duties: Duties) -> Chance:
        """Return the mean number of ticked boxes after these hours."""
        states = self.start
        for hour, duty in enumerate(duties):
            states, dozed = self.advance(states, duty, hour)
            self._add(states, dozed)
        characters = self._transitions.states
        return sum((characters[state].fatigue * chance for state, chance in states.items()), self.zero)

    def _after(self, duties: Duties) -> dict[int, StateChances[Chance]]:
        """Return the states after these hours, by the set of shifts dozed in. Rosters that begin alike share this."""
        if duties not in self._states_after:
            after: dict[int, StateChances[Chance]] = {}
            for dozed_in, states in self._after(duties[:-1]).items():
                no_doze, dozed = self.advance(states, duties[-1], len(duties) - 1)
                self._add(after.setdefault(dozed_in, {}), no_doze)
                if dozed:
                    self._add(after.setdefault(dozed_in | _latest_shift(duties), {}), dozed)
            self._states_after[duties] = after
        return self._states_after[duties]

    def _hour(self, state: int, duty: Duty, hour: int) -> _HourResult[Chance]:
        # Of the time of day, an untimed night heeds only whether it is dark when someone lies down.
        dark = duty is Duty.LIE_DOWN and self._transitions.is_dark(hour)
        result = self._hours.get((state, duty, dark))
        if result is None:
            result = self._work_out_hour(state, duty, dark, hour)
            self._hours[state, duty, dark] = result
        return result

    def _work_out_hour(self, state: int, duty: Duty, dark: bool, hour: int) -> _HourResult[Chance]:
        transitions = self._transitions
        if duty is Duty.KEEP_WATCH:
            # A watch goes on just as a new one would begin, except that a dozer is left asleep.
            same_as = Duty.CARRY_ON if transitions.states[state].has_left_post else Duty.TAKE_WATCH
            return self._hour(state, same_as, hour)
        on_watch = duty is Duty.TAKE_WATCH
        if duty is Duty.CARRY_ON:
            starts = {state: Fraction(1)}
        else:
            starts = transitions.change_shift(state, on_watch, dark, hour)
        no_doze: StateChances[Chance] = {}
        dozed: StateChances[Chance] = {}
        for start, chance in starts.items():
            chance_of_start = self._number(chance)
            for end, share in self._an_hour_later(start, hour).items():
                # Off watch, `dozed` only tells of an earlier shift.
                ends = dozed if on_watch and transitions.states[end].has_left_post else no_doze
                ends[end] = ends.get(end, self.zero) + chance_of_start * share
        return _HourResult(no_doze, dozed, sum(dozed.values(), self.zero))

    def _an_hour_later(self, state: int, hour: int) -> StateChances[Chance]:
        if state not in self._hours_later:
            fractions = self._transitions.pass_an_hour(state, hour)
            self._hours_later[state] = {end: self._number(share) for end, share in fractions.items()}
        return self._hours_later[state]

    def _add(self, chances: dict[int, Chance], more: dict[int, Chance]) -> None:
        for key, chance in more.items():
            chances[key] = chances.get(key, self.zero) + chance


def _latest_shift(duties: Duties) -> int:
    """Return the set that holds only the last shift that this character began."""
    return 1 << max(hour for hour, duty in enumerate(duties) if duty is Duty.TAKE_WATCH)


def chance_unguarded(odds: Mapping[int, NightOdds[Chance]], shifts: Sequence[Shift]) -> Chance:
    """Return the chance that all the watchers of some shift doze off. `odds` is by character id.

    Watchers are counted in one at a time. `chances` gives the chance of each set of shifts that nobody counted so far
    has stayed awake through. Each watcher strikes out those of their shifts in which they do not doze. An empty set
    means a guarded night and is dropped, so what is left at the end is the chance of an unguarded one.
    """
    all_shifts = 0
    shifts_by_watcher: dict[int, int] = {}
    hour = 0
    for shift in shifts:
        all_shifts |= 1 << hour
        for who in shift.who:
            shifts_by_watcher[who] = shifts_by_watcher.get(who, 0) | (1 << hour)
        hour += shift.hours

    anyone = odds[shifts[0].who[0]]
    chances = {all_shifts: anyone.one}
    for who, own_shifts in shifts_by_watcher.items():
        after: dict[int, Chance] = {}
        for dozed_in, share in odds[who].dozes(duties_of(who, shifts)).items():
            guarded = own_shifts & ~dozed_in
            for unguarded, chance in chances.items():
                still_unguarded = unguarded & ~guarded
                if still_unguarded:
                    after[still_unguarded] = after.get(still_unguarded, anyone.zero) + chance * share
        chances = after
    return sum(chances.values(), anyone.zero)

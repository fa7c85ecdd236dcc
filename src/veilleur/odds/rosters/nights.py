"""What a roster has in store for one camper.

A search compares thousands of rosters, which is too many to play whole. But campers do not affect each other, and to
one of them an hour is only one of four duties. So `NightOdds` follows one camper an hour at a time, and the game's own
actions are played once for each state and duty that it meets.

For example, `Héléna:2 Béol:1` is to Héléna TAKE_WATCH, KEEP_WATCH, LIE_DOWN, and to Béol LIE_DOWN, CARRY_ON,
TAKE_WATCH. `NightOdds.dozes` gives each of them the chance of dozing off in their shift, and `chance_unguarded` puts
those chances together. Any way to leave one's post counts as a doze.

A set of shifts is an integer, in which bit n stands for the shift that begins at hour n of the night.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import IntEnum
from fractions import Fraction
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from veilleur.base.calendar import Calendar
from veilleur.game.actions import AnyAction, AnyParty, PassTime
from veilleur.game.rosters import Shift, Watches
from veilleur.model.party import Character

Chance = TypeVar("Chance", float, Fraction)
"""Floats are fast enough to rank rosters; fractions give the exact figure that is shown."""
Key = TypeVar("Key", bound=Hashable)

StateChances = dict[Character, Chance]
Outcomes = Callable[[AnyParty, AnyAction, int], Mapping[Character, Fraction]]
"""Gives each state in which an action can leave one character, with its chance."""
AnyWatches = Watches[Any, Any, Any]


class Duty(IntEnum):
    """A duty is what one hour of the night is to one camper."""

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
    """Return one camper's duty for each hour of a roster."""
    duties: list[Duty] = []
    for shift in shifts:
        if who in shift.who:
            duties += [Duty.TAKE_WATCH] + [Duty.KEEP_WATCH] * (shift.hours - 1)
        else:
            duties += [Duty.LIE_DOWN] + [Duty.CARRY_ON] * (shift.hours - 1)
    return tuple(duties)


class TooManyStates(Exception):
    """Following this camper any further would cost more than is allowed."""

    def __init__(self, who: int) -> None:
        self.who = who


class Hours:
    """Plays the hours of a night that begins `delay` seconds from now, for one camper at a time, and remembers them."""

    def __init__(self, party: AnyParty, watches: AnyWatches, calendar: Calendar, outcomes: Outcomes, delay: int):
        self.watches = watches
        self.allowances: dict[int, int] = {}
        """For some campers, how many outcomes their hours may have in all. Past that, `TooManyStates` is raised."""
        self._outcomes_met: Counter[int] = Counter()
        self._party = party
        self._calendar = calendar
        self._outcomes = outcomes
        self._delay = delay
        self._states: dict[Character, Character] = {}
        """One object for each state, since the very same object is compared much sooner than an equal one."""
        self._played: dict[tuple[Character, Duty, int], StateChances[Fraction]] = {}

    def is_dark(self, hour: int) -> bool:
        """Tell whether this hour of the roster begins by night."""
        return self._calendar.is_night(self._party.now + self._delay + hour * self._calendar.hour)

    def before_the_first(self, camper: Character) -> StateChances[Fraction]:
        """Return the states in which a camper may be as the night begins."""
        if not self._delay:
            return {camper: Fraction(1)}
        return self._play(camper, self.watches.until_the_night(self._delay), from_now=0)

    def after(self, state: Character, duty: Duty, hour: int) -> StateChances[Fraction]:
        """Return the states that one hour leads to. The duty is not `KEEP_WATCH`, which is played as another."""
        # An ailment may do anything, and what it does may depend on the hour.
        key = state, duty, hour if state.ailments else duty is Duty.LIE_DOWN and self.is_dark(hour)
        if key not in self._played:
            if self._outcomes_met[state.id] > self.allowances.get(state.id, inf):
                raise TooManyStates(state.id)
            action: AnyAction = PassTime(seconds=self._calendar.hour)
            if duty is not Duty.CARRY_ON:
                action = self.watches.hour_of_watch((state.id,) if duty is Duty.TAKE_WATCH else ())
            self._played[key] = self._play(state, action, self._delay + hour * self._calendar.hour)
        return self._played[key]

    def _play(self, state: Character, action: AnyAction, from_now: int) -> StateChances[Fraction]:
        alone = replace(self._party, characters=(state,), elapsed=self._party.elapsed + from_now)
        chances: StateChances[Fraction] = {}
        for dated, chance in self._outcomes(alone, action, state.id).items():
            end = self.watches.without_dates(dated)
            _add(chances, {self._states.setdefault(end, end): chance})
        self._outcomes_met[state.id] += len(chances)
        return chances


class _HourResult(NamedTuple, Generic[Chance]):
    """Where one hour leads from one state."""

    no_doze: StateChances[Chance]
    dozed: StateChances[Chance]
    risk: Chance
    """The sum of the chances in `dozed`."""


class NightOdds(Generic[Chance]):
    """Follows one camper through the hours of any roster, in floats or in fractions."""

    def __init__(self, hours: Hours, start: StateChances[Fraction], number_type: type[Chance]) -> None:
        self._hours = hours
        self._number: type[Chance] = number_type
        self.zero: Chance = number_type(0)
        self.one: Chance = number_type(1)
        self.start: StateChances[Chance] = {state: number_type(chance) for state, chance in start.items()}
        self.is_ailing = any(state.ailments for state in start)
        """Such a camper has far more states, and each hour must be played anew for them."""
        self._results: dict[tuple[Character, Duty, int], _HourResult[Chance]] = {}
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
                    _add(chances, {dozed_in: stays_awake})
                if risk > 0:
                    _add(chances, {dozed_in | _latest_shift(duties): risk})
            self._dozes[duties] = chances
        return self._dozes[duties]

    def ends(self, duties: Duties) -> StateChances[Chance]:
        """Return the states after these hours."""
        states = self.start
        for hour, duty in enumerate(duties):
            states, dozed = self.advance(states, duty, hour)
            _add(states, dozed)
        return states

    def _after(self, duties: Duties) -> dict[int, StateChances[Chance]]:
        """Return the states after these hours, by the set of shifts dozed in. Rosters that begin alike share this."""
        if duties not in self._states_after:
            after: dict[int, StateChances[Chance]] = {}
            for dozed_in, states in self._after(duties[:-1]).items():
                no_doze, dozed = self.advance(states, duties[-1], len(duties) - 1)
                _add(after.setdefault(dozed_in, {}), no_doze)
                if dozed:
                    _add(after.setdefault(dozed_in | _latest_shift(duties), {}), dozed)
            self._states_after[duties] = after
        return self._states_after[duties]

    def _hour(self, state: Character, duty: Duty, hour: int) -> _HourResult[Chance]:
        result = self._results.get((state, duty, hour))
        if result is None:
            result = self._results[state, duty, hour] = self._work_out_hour(state, duty, hour)
        return result

    def _work_out_hour(self, state: Character, duty: Duty, hour: int) -> _HourResult[Chance]:
        has_left_post = self._hours.watches.has_left_post
        if duty is Duty.KEEP_WATCH:  # a watch goes on just as a new one would begin, but a dozer is left asleep
            duty = Duty.CARRY_ON if has_left_post(state) else Duty.TAKE_WATCH
        no_doze: StateChances[Chance] = {}
        dozed: StateChances[Chance] = {}
        for end, chance in self._hours.after(state, duty, hour).items():
            ends = dozed if duty is Duty.TAKE_WATCH and has_left_post(end) else no_doze
            ends[end] = self._number(chance)
        return _HourResult(no_doze, dozed, sum(dozed.values(), self.zero))


def _add(chances: dict[Key, Chance], more: Mapping[Key, Chance]) -> None:
    for key, chance in more.items():
        chances[key] = chances[key] + chance if key in chances else chance


def _latest_shift(duties: Duties) -> int:
    """Return the set that holds only the last shift that this camper began."""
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
    # The ailing come last, since the others often leave them nothing to guard.
    for who, own_shifts in sorted(shifts_by_watcher.items(), key=lambda item: odds[item[0]].is_ailing):
        if not any(unguarded & own_shifts for unguarded in chances):
            continue
        after: dict[int, Chance] = {}
        for dozed_in, share in odds[who].dozes(duties_of(who, shifts)).items():
            guarded = own_shifts & ~dozed_in
            for unguarded, chance in chances.items():
                still_unguarded = unguarded & ~guarded
                if still_unguarded:
                    after[still_unguarded] = after.get(still_unguarded, anyone.zero) + chance * share
        chances = after
    return sum(chances.values(), anyone.zero)

"""The states that some characters can pass through, each with a number, and what follows from each.

What follows from a state is worked out once. A fever that is tested at thirty dawns meets the same few dozen states
each time.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from math import lcm
from typing import Generic, TypeVar

from msgspec import Struct

from veilleur.core.party import Character
from veilleur.core.scheduler import after_seconds, at_end_of_instant
from veilleur.core.timers import TimerWasRead, cap_timers, pause_timers, resume_timers
from veilleur.odds.branching import BranchTable, Ends, merged
from veilleur.odds.budget import OverBudget
from veilleur.odds.distribution import Distribution

S = TypeVar("S", bound=Hashable)

NEVER = 10**15
"""The wait of a state in which nothing is due."""

_STATES_BETWEEN_CHECKS = 256
_MOST_CHILDREN_NOT_MERGED = 6


class _Arrival(Struct, Generic[S]):
    """A state as it is when its next due comes."""

    state: S
    longest_countdown: int
    number: int | None = None


class _Schedule(Struct):
    """States that are due at once, each listed after all those that it leads to within the instant."""

    steps: list[tuple[int, Ends[int]]] = []
    divisors: dict[int, int] = {}
    """What a state's weight must be a multiple of, to be shared out whole."""
    asked_for: int = 0
    """How many of its states were due as an instant began. One that has under half of them gets a new schedule."""


class Chain(Generic[S]):
    """The states that some characters can pass through, and the transitions between them."""

    def __init__(self, table: BranchTable) -> None:
        self.table = table
        self.fight = table.scene.fight
        self.has_priorities = False
        """Some due has had a priority within its instant, so party order alone does not say who goes first."""
        self.can_pause_timers = self.fight is None
        self.paused_at: Callable[[int], tuple[tuple[int, bool], ...]] | None = None
        """While some timers are paused, this gives their true values at an instant."""
        self._numbers: dict[S, int] = {}
        # By the number of a state:
        self.states: list[S] = []
        self.waits: list[int] = []
        self._transitions: dict[int, Ends[int]] = {}
        self._arrivals: dict[int, _Arrival[S]] = {}
        self._at_end: dict[tuple[int, int | None], S] = {}
        self._last_schedule = _Schedule()

    def note_next(self, state: S) -> int:
        """Note what is resolved next in a state that is about to get its number, and return the seconds until then."""
        raise NotImplementedError

    def step(self, number: int) -> Ends[S]:
        """Resolve the one thing that is due now, and return the states that may follow."""
        raise NotImplementedError

    def characters_of(self, state: S) -> Iterable[Character]:
        """Return the characters of a state."""
        raise NotImplementedError

    def longest_countdown(self, state: S) -> int:
        """Return the longest countdown of the living."""
        raise NotImplementedError

    def changed(self, state: S, change: Callable[..., Character], *arguments: object) -> S:
        """Return the state with `change(character, *arguments)` done to each living character."""
        raise NotImplementedError

    def number(self, state: S) -> int:
        """Return a state's number."""
        count = len(self.states)
        number = self._numbers.get(state, count)
        if number == count:
            self.waits.append(self.note_next(state))
            self.states.append(state)
            self._numbers[state] = number
            if count % _STATES_BETWEEN_CHECKS == _STATES_BETWEEN_CHECKS - 1:
                self.table.attempt.tracker.count(_STATES_BETWEEN_CHECKS)
        return number

    def at_end(self, number: int, seconds: int, seconds_after: int | None) -> S:
        """Return a state as it is when the wait ends, `seconds` later and with nothing due on the way."""
        # In these two cases the result does not hang on a length of time, so it is asked for again and again.
        if seconds_after == 0 or (seconds == 0 and seconds_after is None):
            key = number, seconds_after
            if key not in self._at_end:
                self._at_end[key] = self._work_out_end(number, seconds, seconds_after)
            return self._at_end[key]
        return self._work_out_end(number, seconds, seconds_after)

    def _work_out_end(self, number: int, seconds: int, seconds_after: int | None) -> S:
        if seconds_after == 0:  # only its status will be read, so the timers are capped instead of being run
            return self.changed(self.states[number], cap_timers, 0)
        state = self.changed(self.states[number], after_seconds, seconds)
        state = self.changed(state, at_end_of_instant, self.fight)
        if seconds_after is None:
            return state
        return self.changed(state, cap_timers, seconds_after)

    def at_next_due(self, weights: dict[int, int], seconds_left: int) -> dict[int, int]:
        """Return the weights of these states when their next due comes, with `seconds_left` of the question to go."""
        arrivals = self._arrivals
        arrived: dict[int, int] = {}
        for number, weight in weights.items():
            arrival = arrivals.get(number)
            if arrival is None:
                state = self.changed(self.states[number], after_seconds, self.waits[number])
                arrival = arrivals[number] = _Arrival(state, self.longest_countdown(state))
            if arrival.longest_countdown > seconds_left:  # states that differ only beyond the horizon become one
                later = self.number(self.changed(arrival.state, cap_timers, seconds_left))
            elif arrival.number is None:
                later = arrival.number = self.number(arrival.state)
            else:
                later = arrival.number
            arrived[later] = arrived[later] + weight if later in arrived else weight
        return arrived

    def following(self, number: int) -> list[int]:
        """Return the numbers of the states that can come next, at once or after a wait."""
        if self.waits[number]:
            return list(self.at_next_due({number: 1}, NEVER))
        children, _, _ = self._transitions.get(number) or self._transitions_of(number)
        return list(children)

    def _transitions_of(self, number: int) -> Ends[int]:
        table = self.table
        table.read_date = False
        try:
            states, weights, total = self.step(number)
        except TimerWasRead:
            if self.paused_at is None:
                raise
            states, weights, total = self._step_with_true_timers(number, self.paused_at(table.elapsed))
        known = self._numbers.get  # most states are known already, and a look-up is faster than a call
        children = [known(state) or self.number(state) for state in states]
        transitions: Ends[int] = children, weights, total
        if len(children) > _MOST_CHILDREN_NOT_MERGED:
            distinct = merged(transitions).weights
            transitions = list(distinct), list(distinct.values()), total
        if not table.read_date:
            self._transitions[number] = transitions
        return transitions

    def _step_with_true_timers(self, number: int, values: tuple[tuple[int, bool], ...]) -> Ends[S]:
        """Make the step of a rule that needs a timer which is paused. Its result then holds at this instant alone."""
        states, weights, total = self.step(self.number(self.changed(self.states[number], resume_timers, values)))
        self.table.read_date = True
        return [self.changed(state, pause_timers, values) for state in states], weights, total

    def settle(self, arrived: Distribution[int], now: int) -> Distribution[int]:
        """Resolve all that is due at one instant, and return the states that result."""
        waits = self.waits
        due = [number for number in arrived.weights if not waits[number]]
        if not due:
            return arrived
        schedule = self._schedule_for(due, now)
        scale = lcm(*set(map(schedule.divisors.__getitem__, due)))
        weights = defaultdict(int, {number: weight * scale for number, weight in arrived.weights.items()})
        for number, (children, shares, total) in reversed(schedule.steps):
            if number in weights:
                unit = weights.pop(number) // total
                for child, share in zip(children, shares):  # noqa: B905 (a keyword doubles the cost of the call)
                    weights[child] += unit * share
        return Distribution(weights, arrived.total * scale)

    def _schedule_for(self, due: list[int], now: int) -> _Schedule:
        """Return a schedule that has these states. Most instants are much like the last, whose schedule is extended."""
        schedule, self._last_schedule = self._last_schedule, _Schedule()
        missing = [number for number in due if number not in schedule.divisors]
        if 2 * (len(due) - len(missing)) < schedule.asked_for:
            schedule, missing = _Schedule(), due
        schedule.asked_for += len(missing)
        known_before = len(schedule.steps)
        self.table.move_to(now)
        try:
            with self.table.attempt.tracker.in_parts(len(missing)) as parts:
                for number in missing:
                    if number not in schedule.divisors:
                        self._add_to_schedule(number, schedule)
                    parts.done += 1
        except RecursionError:  # a rule that can go round for ever within one instant
            raise OverBudget from None
        if all(number in self._transitions for number, _ in schedule.steps[known_before:]):
            self._last_schedule = schedule  # no rule has read the date, so it may serve again
        return schedule

    def _add_to_schedule(self, number: int, schedule: _Schedule) -> int:
        """List a state after all those that it leads to at this instant, and return its divisor."""
        transitions = self._transitions.get(number) or self._transitions_of(number)
        children, _, total = transitions
        waits, divisors = self.waits, schedule.divisors
        below = 1
        for child in children:
            if not waits[child]:
                below = lcm(below, divisors.get(child) or self._add_to_schedule(child, schedule))
        schedule.steps.append((number, transitions))
        divisor = divisors[number] = total * below
        return divisor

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


class _Schedule(Struct, frozen=True):
    """The order in which the states of one instant are resolved: each after all those that lead to it."""

    arrived: set[int]
    steps: list[tuple[int, Ends[int]]]
    scale: int
    """What all the weights must first be multiplied by, for every division to be exact."""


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
        self._last_schedule: _Schedule | None = None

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
        if seconds_after == 0:  # only its status will be read, so the timers are capped instead of being run
            return self.changed(self.states[number], cap_timers, 0)
        state = self.changed(self.states[number], after_seconds, seconds)
        state = self.changed(state, at_end_of_instant, self.fight)
        if seconds_after is None:
            return state
        return self.changed(state, cap_timers, seconds_after)

    def at_next_due(self, number: int, seconds_left: int) -> int:
        """Return the number of the state when its next due comes, at which the question has `seconds_left` to go."""
        arrival = self._arrivals.get(number)
        if arrival is None:
            state = self.changed(self.states[number], after_seconds, self.waits[number])
            arrival = self._arrivals[number] = _Arrival(state, self.longest_countdown(state))
        if arrival.longest_countdown > seconds_left:  # states that differ only beyond the horizon become one
            return self.number(self.changed(arrival.state, cap_timers, seconds_left))
        if arrival.number is None:
            arrival.number = self.number(arrival.state)
        return arrival.number

    def following(self, number: int) -> list[int]:
        """Return the numbers of the states that can come next, at once or after a wait."""
        if self.waits[number]:
            return [self.at_next_due(number, NEVER)]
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
        schedule = self._last_schedule
        if schedule is None or schedule.arrived != arrived.weights.keys():
            schedule = self._schedule(list(arrived.weights), now)
        scale = schedule.scale
        weights = defaultdict(int, {number: weight * scale for number, weight in arrived.weights.items()})
        for number, (children, shares, total) in schedule.steps:
            unit = weights.pop(number) // total
            for child, share in zip(children, shares):  # noqa: B905 (a keyword doubles the cost of the call)
                weights[child] += unit * share
        return Distribution(weights, arrived.total * scale)

    def _schedule(self, arrived: list[int], now: int) -> _Schedule:
        known, waits = self._transitions.get, self.waits
        children_first: list[tuple[int, Ends[int]]] = []
        divisors: dict[int, int] = {}  # what a state's weight must be a multiple of, to be shared out whole

        def visit(number: int) -> int:
            """List a state after all those that it leads to at this instant, and return its divisor."""
            transitions = known(number) or self._transitions_of(number)
            children, _, divisor = transitions
            below = 1
            for child in children:
                if not waits[child]:
                    below = lcm(below, divisors.get(child) or visit(child))
            children_first.append((number, transitions))
            divisor = divisors[number] = divisor * below
            return divisor

        self.table.move_to(now)
        due = [number for number in arrived if not waits[number]]
        scale = 1
        try:
            with self.table.attempt.tracker.in_parts(len(due)) as parts:
                for number in due:
                    scale = lcm(scale, divisors.get(number) or visit(number))
                    parts.done += 1
        except RecursionError:  # a rule that can go round for ever within one instant
            raise OverBudget from None
        schedule = _Schedule(set(arrived), children_first[::-1], scale)
        if divisors.keys() <= self._transitions.keys():  # no rule has read the date, so it may serve again
            self._last_schedule = schedule
        # `visit` refers to itself, so only the garbage collector, which is paused, would free what it holds.
        children_first.clear()
        divisors.clear()
        return schedule

"""The states that some characters can pass through, each with a number, and what follows from each.

What follows from a state is worked out once. A fever that is tested at thirty dawns meets the same few dozen states
each time.
"""

from collections.abc import Callable, Hashable, Iterable
from math import lcm
from typing import Generic, TypeVar

from veilleur.core.party import Character
from veilleur.core.scheduler import after_seconds, at_end_of_instant
from veilleur.core.timers import cap_timers
from veilleur.odds.branching import BranchTable
from veilleur.odds.budget import OverBudget
from veilleur.odds.distribution import Distribution

S = TypeVar("S", bound=Hashable)

Transitions = tuple[int, Iterable[tuple[int, int]], list[int]]
"""A denominator, the number of each next state with its weight, and those among them in which more is due at once."""

NEVER = 10**15
"""The wait of a state in which nothing is due."""

_STATES_BETWEEN_CHECKS = 256


class Chain(Generic[S]):
    """The states that some characters can pass through, and the transitions between them."""

    def __init__(self, table: BranchTable) -> None:
        self.table = table
        self.fight = table.scene.fight
        self.has_priorities = False
        """Some due has had a priority within its instant, so party order alone does not say who goes first."""
        self.can_pause_timers = self.fight is None
        """No rule has yet needed the value of a timer that was paused."""
        self._numbers: dict[S, int] = {}
        # By the number of a state:
        self.states: list[S] = []
        self.waits: list[int] = []
        self._transitions: dict[int, Transitions] = {}
        self._arrivals: dict[int, tuple[S, int]] = {}

    def note_next(self, state: S) -> int:
        """Note what is resolved next in a state that is about to get its number, and return the seconds until then."""
        raise NotImplementedError

    def step(self, number: int) -> tuple[Iterable[tuple[S, int]], int]:
        """Resolve the one thing that is due now. Return each state that may follow with its weight, and their total."""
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
        number = self._numbers.get(state)
        if number is None:
            return self._new_number(state)
        return number

    def _new_number(self, state: S) -> int:
        number = len(self.states)
        self.waits.append(self.note_next(state))
        self.states.append(state)
        self._numbers[state] = number
        if not (number + 1) % _STATES_BETWEEN_CHECKS:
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
        known = self._arrivals.get(number)
        if known is None:
            arrival = self.changed(self.states[number], after_seconds, self.waits[number])
            known = self._arrivals[number] = arrival, self.longest_countdown(arrival)
        arrival, longest = known
        if longest > seconds_left:  # states that differ only beyond the horizon become one
            arrival = self.changed(arrival, cap_timers, seconds_left)
        return self.number(arrival)

    def following(self, number: int) -> list[int]:
        """Return the numbers of the states that can come next, at once or after a wait."""
        if self.waits[number]:
            return [self.at_next_due(number, NEVER)]
        _, children, _ = self._transitions.get(number) or self._transitions_of(number)
        return [child for child, _ in children]

    def _transitions_of(self, number: int) -> Transitions:
        self.table.read_date = False
        ends, total = self.step(number)
        numbers, waits = self._numbers, self.waits
        children: dict[int, int] = {}
        due_at_once = []
        for state, weight in ends:
            child = numbers.get(state)
            if child is None:
                child = self._new_number(state)
            if child in children:
                children[child] += weight
            else:
                children[child] = weight
                if not waits[child]:
                    due_at_once.append(child)
        transitions = total, children.items(), due_at_once
        if not self.table.read_date:
            self._transitions[number] = transitions
        return transitions

    def settle(self, arrived: Distribution[int], now: int) -> Distribution[int]:
        """Resolve all that is due at one instant, and return the states that result.

        A state may lead to another in which something more is due at once. Each is resolved only once, after all the
        states that lead to it. All the weights are first multiplied by a number that makes every division exact.
        """
        known, tracker = self._transitions, self.table.attempt.tracker
        children_first: list[tuple[int, Transitions]] = []
        divisors: dict[int, int] = {}  # what a state's weight must be a multiple of, to be shared out whole

        def visit(number: int) -> int:
            """List a state after all those that it leads to at this instant, and return its divisor."""
            transitions = known.get(number) or self._transitions_of(number)
            total, _, due_at_once = transitions
            below = 1
            for child in due_at_once:
                below = lcm(below, divisors.get(child) or visit(child))
            children_first.append((number, transitions))
            divisor = divisors[number] = total * below
            return divisor

        self.table.move_to(now)
        due = [number for number in arrived.weights if not self.waits[number]]
        scale = 1
        try:
            with tracker.in_parts(len(due)) as parts:
                for number in due:
                    scale = lcm(scale, divisors.get(number) or visit(number))
                    parts.done += 1
        except RecursionError:  # a rule that can go round for ever within one instant
            raise OverBudget from None
        weights = {number: weight * scale for number, weight in arrived.weights.items()}
        for number, (total, children, _) in reversed(children_first):
            unit = weights.pop(number) // total
            for child, weight in children:
                weights[child] = weights.get(child, 0) + unit * weight
        # `visit` refers to itself, so only the garbage collector, which is paused, would free what it holds.
        children_first.clear()
        divisors.clear()
        return Distribution(weights, arrived.total * scale)

"""Time passing, as weights that flow from state to state.

Each state gets a number, and what follows from it is worked out once. Weights then flow along those transitions, from
one instant to the next. A fever that is tested at thirty dawns meets the same few dozen states each time.
"""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from math import lcm
from typing import Generic, TypeVar

from veilleur.core.party import Character
from veilleur.core.scheduler import after_seconds, at_end_of_instant
from veilleur.core.timers import TimerWasRead, cap_slow_timers, cap_timers
from veilleur.odds.branching import BranchTable, rules_running
from veilleur.odds.budget import OverBudget
from veilleur.odds.distribution import Distribution

S = TypeVar("S", bound=Hashable)

Transitions = tuple[int, Iterable[tuple[int, int]], list[int]]
"""A denominator, the number of each next state with its weight, and those among them in which more is due at once."""

NEVER = 10**15
"""The wait of a state in which nothing is due."""

_STATES_BETWEEN_CHECKS = 256
_INSTANTS_BEFORE_LOOKING_FOR_LOOP = 4
_MOST_STATES_SEARCHED_FOR_LOOP = 400
_SLOW_BEAT_IN_INSTANTS = 100


class Chain(Generic[S]):
    """The states that some characters can pass through, and the transitions between them."""

    def __init__(self, table: BranchTable) -> None:
        self.table = table
        self.fight = table.scene.fight
        self.has_priorities = False
        """Some due has had a priority within its instant, so party order alone does not say who goes first."""
        self._numbers: dict[S, int] = {}
        # By the number of a state:
        self.states: list[S] = []
        self._waits: list[int] = []
        self._transitions: dict[int, Transitions] = {}
        self._arrivals: dict[int, tuple[S, int]] = {}

    def note_next(self, state: S) -> int:
        """Note what is resolved next in a state that is about to get its number, and return the seconds until then."""
        raise NotImplementedError

    def step(self, number: int) -> tuple[Iterable[tuple[S, int]], int]:
        """Resolve the one thing that is due now. Return each state that may follow with its weight, and their total."""
        raise NotImplementedError

    def longest_countdown(self, state: S) -> int:
        """Return the longest countdown of the living."""
        raise NotImplementedError

    def changed(self, state: S, change: Callable[..., Character], *arguments: object) -> S:
        """Return the state with `change(character, *arguments)` done to each living character."""
        raise NotImplementedError

    def advance(self, start: Distribution[S], elapsed: int, seconds: int, seconds_after: int | None) -> Distribution[S]:
        """Return the states after a wait. The question goes on for `seconds_after` more, if that is known.

        In a bounded attempt, the weights that were set aside are missing from the total.
        """
        with rules_running():
            first: Distribution[int] = Distribution()
            states: Iterable[S] = start.weights
            if seconds_after is not None:
                states = [self.changed(state, cap_timers, seconds + seconds_after) for state in states]
            first.add_weights(zip(map(self._number, states), start.weights.values(), strict=True), start.total)
            return self._flow(first, elapsed, elapsed + seconds, seconds_after)

    def _flow(self, first: Distribution[int], began: int, end: int, seconds_after: int | None) -> Distribution[S]:
        attempt, waits = self.table.attempt, self._waits
        horizon = NEVER if seconds_after is None else end + seconds_after
        arrivals_at, instants = {began: first}, [began]
        result: Distribution[S] = Distribution()
        instants_done, next_search = 0, _INSTANTS_BEFORE_LOOKING_FOR_LOOP
        while instants:
            now = heappop(instants)
            states_before = len(waits)
            settled = self._settle(arrivals_at.pop(now), now)
            if attempt.negligible:
                settled = settled.without_negligible(attempt.negligible, lambda number: waits[number] != NEVER)
            attempt.tracker.check(settled.total.bit_length() * (len(settled.weights) + len(result.weights)))
            later: dict[int, list[tuple[int, int]]] = {}
            done = []
            for number, weight in settled.weights.items():
                then = now + waits[number]
                if then > end:
                    done.append((self._at_end(number, end - now, seconds_after), weight))
                else:
                    later.setdefault(then, []).append((self._at_next_due(number, horizon - then), weight))
            if done:
                result.add_weights(done, settled.total)
            for instant, arrivals in later.items():
                if instant not in arrivals_at:
                    arrivals_at[instant] = Distribution()
                    heappush(instants, instant)
                arrivals_at[instant].add_weights(arrivals, settled.total)
            instants_done += 1
            if instants and instants_done >= next_search and not attempt.negligible:
                gap = instants[0] - now
                affordable = gap * attempt.tracker.budget.states // max(1, len(waits) - states_before)
                if len(waits) > states_before and affordable < end + (seconds_after or 0) - now:
                    if self._can_loop(arrivals_at[instants[0]].weights, gap, affordable):
                        raise OverBudget
                    next_search = 4 * instants_done
        return result

    def _number(self, state: S) -> int:
        number = self._numbers.get(state)
        if number is None:
            return self._new_number(state)
        return number

    def _new_number(self, state: S) -> int:
        number = len(self.states)
        self._waits.append(self.note_next(state))
        self.states.append(state)
        self._numbers[state] = number
        if not (number + 1) % _STATES_BETWEEN_CHECKS:
            self.table.attempt.tracker.count(_STATES_BETWEEN_CHECKS)
        return number

    def _at_end(self, number: int, seconds: int, seconds_after: int | None) -> S:
        """Return a state as it is when the wait ends, `seconds` later and with nothing due on the way."""
        if seconds_after == 0:  # only its status will be read, so the timers are capped instead of being run
            return self.changed(self.states[number], cap_timers, 0)
        state = self.changed(self.states[number], after_seconds, seconds)
        state = self.changed(state, at_end_of_instant, self.fight)
        if seconds_after is None:
            return state
        return self.changed(state, cap_timers, seconds_after)

    def _at_next_due(self, number: int, seconds_left: int) -> int:
        """Return the number of the state when its next due comes, at which the question has `seconds_left` to go."""
        known = self._arrivals.get(number)
        if known is None:
            arrival = self.changed(self.states[number], after_seconds, self._waits[number])
            known = self._arrivals[number] = arrival, self.longest_countdown(arrival)
        arrival, longest = known
        if longest > seconds_left:  # states that differ only beyond the horizon become one
            arrival = self.changed(arrival, cap_timers, seconds_left)
        return self._number(arrival)

    def _transitions_of(self, number: int) -> Transitions:
        self.table.read_date = False
        ends, total = self.step(number)
        numbers, waits = self._numbers, self._waits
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

    def _settle(self, arrived: Distribution[int], now: int) -> Distribution[int]:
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
        due = [number for number in arrived.weights if not self._waits[number]]
        scale, states_before = 1, tracker.states
        try:
            for done, number in enumerate(due, 1):
                scale = lcm(scale, divisors.get(number) or visit(number))
                if tracker.states != states_before:
                    tracker.project(states_before, done, len(due) - done)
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

    def _can_loop(self, numbers: Iterable[int], gap: int, seconds: int) -> bool:
        """Tell whether these states can lead round in a loop that nothing ends within so many seconds.

        Someone who burns may get up with 1 hp again and again, while the time to dawn makes each round a new state.
        No budget would be enough for that, and it is better known at once. Instants are `gap` seconds apart.
        """

        def following(number: int) -> list[int]:
            wait = self._waits[number]
            if wait > gap:
                return []
            if wait:
                state = self.changed(self.states[number], after_seconds, wait)
                return [self._number(self.changed(state, cap_slow_timers, seconds, _SLOW_BEAT_IN_INSTANTS * gap))]
            _, children, _ = self._transitions.get(number) or self._transitions_of(number)
            return [child for child, _ in children]

        try:
            return _has_loop(numbers, following)
        except TimerWasRead:
            return False


def _has_loop(starts: Iterable[int], following: Callable[[int], list[int]]) -> bool:
    """Search depth first, and not for long, for a state that leads back to itself."""
    seen: set[int] = set()
    path: list[int] = []
    untried = [list(starts)]
    while untried and len(seen) < _MOST_STATES_SEARCHED_FOR_LOOP:
        if not untried[-1]:
            untried.pop()
            del path[-1:]
            continue
        number = untried[-1].pop()
        if number in path:
            return True
        if number not in seen:
            seen.add(number)
            path.append(number)
            untried.append(following(number))
    return False

"""Time passing, for one character or for several who affect each other.

Each state gets a number, and what follows from it is worked out once. Weights then flow along those transitions, from
one instant to the next. A fever that is tested at thirty dawns meets the same few dozen states each time.
"""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from math import lcm
from typing import Generic, TypeVar

from veilleur.core.engine_table import Shared
from veilleur.core.party import Character
from veilleur.core.scheduler import (
    Next,
    after_seconds,
    at_end_of_instant,
    dispatch_signals,
    next_among,
    next_due,
    resolve,
    slot_of,
)
from veilleur.core.timers import RULES_ARE_RUNNING, cap_timers, longest_countdown
from veilleur.odds.branching import BranchTable, Entangled, WorldChanged
from veilleur.odds.budget import OverBudget
from veilleur.odds.distribution import Distribution

S = TypeVar("S", bound=Hashable)

Transitions = tuple[int, list[tuple[int, int]]]
"""A denominator, and the number of each next state with its weight."""

Company = tuple[tuple[Character, ...], Shared]
"""The state of an entangled group: its characters in party order, and what they share."""

_STATES_BETWEEN_CHECKS = 256


class Chain(Generic[S]):
    """The states that some characters can pass through, and the transitions between them."""

    def __init__(self, table: BranchTable, horizon: int | None) -> None:
        """No question put to this chain looks further ahead than `horizon` seconds. None means that it is not known."""
        self.table = table
        self.horizon = horizon
        self.fight = table.scene.fight
        self.has_priorities = False
        """Some due has had a priority within its instant, so party order alone does not say who goes first."""
        self._numbers: dict[S, int] = {}
        # By the number of a state:
        self._states: list[S] = []
        self._next: list[Next | None] = []
        self._waits: list[int | None] = []
        self._longest_timers: list[int] = []
        self._transitions: dict[int, Transitions] = {}
        self._after_wait: dict[int, int] = {}

    def next_in(self, state: S) -> Next | None:
        """Return what the scheduler resolves next in this state."""
        raise NotImplementedError

    def step(self, state: S, upcoming: Next) -> Distribution[S]:
        """Resolve the one thing that is due now."""
        raise NotImplementedError

    def characters_of(self, state: S) -> Iterable[Character]:
        """Return the characters of a state."""
        raise NotImplementedError

    def changed(self, state: S, change: Callable[..., Character], *arguments: object) -> S:
        """Return the state with `change(character, *arguments)` done to each living character."""
        raise NotImplementedError

    def number(self, state: S) -> int:
        """Return a state's number. States that differ only beyond the horizon share one."""
        number = self._numbers.get(state)
        if number is not None:
            return number
        longest = 0
        if self.horizon is not None:
            for character in self.characters_of(state):
                if not character.dead:
                    longest = max(longest, longest_countdown(character))
            if longest > self.horizon:
                number = self._numbers[state] = self.number(self.changed(state, cap_timers, self.horizon))
                return number
        running = RULES_ARE_RUNNING.set(True)
        try:
            upcoming = self.next_in(state)
        finally:
            RULES_ARE_RUNNING.reset(running)
        number = self._numbers[state] = len(self._states)
        self._states.append(state)
        self._next.append(upcoming)
        self._waits.append(None if upcoming is None else upcoming.slot.seconds)
        self._longest_timers.append(longest)
        if upcoming and upcoming.due and upcoming.due.priority:
            self.has_priorities = True
        if not (number + 1) % _STATES_BETWEEN_CHECKS:
            self.table.attempt.tracker.count(_STATES_BETWEEN_CHECKS)
        return number

    def advance(self, start: Distribution[S], elapsed: int, seconds: int, seconds_after: int | None) -> Distribution[S]:
        """Return the states after a wait. The question goes on for `seconds_after` more, if that is known."""
        end = elapsed + seconds
        first: Distribution[int] = Distribution()
        first.add_weights([(self.number(state), weight) for state, weight in start.weights.items()], start.total)
        arrivals_at = {elapsed: first}
        instants = [elapsed]
        result: Distribution[S] = Distribution()
        while instants:
            now = heappop(instants)
            weights, total = self._settle(arrivals_at.pop(now), now)
            self.table.attempt.tracker.check(total.bit_length() * (len(weights) + len(result.weights)))
            later: dict[int, list[tuple[int, int]]] = {}
            done = []
            for number, weight in weights.items():
                wait = self._waits[number]
                if wait is None or now + wait > end:
                    done.append((self._at_end(number, end - now, seconds_after), weight))
                else:
                    left = None if seconds_after is None else end + seconds_after - now - wait
                    later.setdefault(now + wait, []).append((self._at_next_due(number, wait, left), weight))
            if done:
                result.add_weights(done, total)
            for instant, arrivals in later.items():
                if instant not in arrivals_at:
                    arrivals_at[instant] = Distribution()
                    heappush(instants, instant)
                arrivals_at[instant].add_weights(arrivals, total)
        return result

    def _at_end(self, number: int, seconds: int, seconds_after: int | None) -> S:
        """Return a state as it is when the wait ends, `seconds` later and with nothing due on the way."""
        if seconds_after == 0:  # only its status will be read, so the timers are capped instead of being run
            return self.changed(self._states[number], cap_timers, 0)
        state = self.changed(self._states[number], after_seconds, seconds)
        state = self.changed(state, at_end_of_instant, self.fight)
        if seconds_after is None:
            return state
        return self.changed(state, cap_timers, seconds_after)

    def _at_next_due(self, number: int, wait: int, left: int | None) -> int:
        """Return the number of the state when its next due comes, at which the question has `left` seconds to go."""
        arrival = self._after_wait.get(number)
        if arrival is None:
            arrival = self._after_wait[number] = self.number(self.changed(self._states[number], after_seconds, wait))
        if left is not None and self._longest_timers[arrival] > left:
            return self.number(self.changed(self._states[arrival], cap_timers, left))
        return arrival

    def _transitions_of(self, number: int) -> Transitions:
        known = self._transitions.get(number)
        if known is not None:
            return known
        upcoming = self._next[number]
        assert upcoming is not None
        self.table.read_date = False
        after = self.step(self._states[number], upcoming)
        numbers = self._numbers  # most states are known already, and a look-up is faster than a call
        children = [(numbers.get(state) or self.number(state), weight) for state, weight in after.weights.items()]
        transitions = after.total, children
        if not self.table.read_date:
            self._transitions[number] = transitions
        return transitions

    def _settle(self, arrived: Distribution[int], now: int) -> tuple[dict[int, int], int]:
        """Resolve all that is due at one instant, and return the weights that result, with their total.

        A state may lead to another in which something more is due at once. Each is resolved only once, after all the
        states that lead to it. All the weights are first multiplied by a number that makes every division exact.
        """
        waits = self._waits
        children_first: list[tuple[int, Transitions]] = []
        divisors: dict[int, int] = {}  # what a state's weight must be a multiple of, to be shared out whole

        def visit(number: int) -> int:
            """List a state after all those that it leads to at this instant, and return its divisor."""
            transitions = self._transitions.get(number) or self._transitions_of(number)
            total, children = transitions
            below = [divisors.get(child) or visit(child) for child, _ in children if waits[child] == 0]
            divisor = divisors[number] = total * lcm(*below)
            children_first.append((number, transitions))
            return divisor

        self.table.move_to(now)
        try:
            scale = lcm(*[divisors.get(number) or visit(number) for number in arrived.weights if waits[number] == 0])
        except RecursionError:  # a rule that can go round for ever within one instant
            raise OverBudget from None
        weights = {number: weight * scale for number, weight in arrived.weights.items()}
        for number, (total, children) in reversed(children_first):
            unit = weights.pop(number) // total
            for child, weight in children:
                weights[child] = weights.get(child, 0) + unit * weight
        # `visit` refers to itself, so only the garbage collector, which is paused, would free what it holds.
        children_first.clear()
        divisors.clear()
        return weights, arrived.total * scale


class SingleChain(Chain[Character]):
    """A state is one character. It raises `Entangled` or `WorldChanged` if a rule turns out to reach further."""

    def next_in(self, state: Character) -> Next | None:
        due = next_due(self.table.rules, state, self.table.options, self.fight)
        if due is None:
            return None
        return Next(slot_of(due, rank=0), state, due)

    def step(self, state: Character, upcoming: Next) -> Distribution[Character]:
        table, due = self.table, upcoming.due
        assert due is not None
        shared = table.shared()
        characters, character_id = table.characters, state.id

        def run() -> Character:
            characters[character_id] = state
            resolve(due, state, table)
            if table.shared() != shared:
                raise Entangled(characters) if table.signals else WorldChanged
            after: Character = characters[character_id]
            return after

        try:
            return table.branch(run)
        finally:
            table.restore_shared(shared)

    def characters_of(self, state: Character) -> Iterable[Character]:
        return (state,)

    def changed(self, state: Character, change: Callable[..., Character], *arguments: object) -> Character:
        if state.dead:
            return state
        return change(state, *arguments)


class GroupChain(Chain[Company]):
    """A state is several characters together, with all that they share."""

    def next_in(self, state: Company) -> Next | None:
        characters, (_, signals, _) = state
        return next_among(self.table, characters, has_signals=bool(signals))

    def step(self, state: Company, upcoming: Next) -> Distribution[Company]:
        table = self.table
        characters, shared = state
        by_id = {character.id: character for character in characters}
        if upcoming.due is None:
            table.need(table.characters)

        def run() -> Company:
            table.restore_shared(shared)
            table.characters.update(by_id)
            if upcoming.due and upcoming.character:
                resolve(upcoming.due, upcoming.character, table)
            else:
                dispatch_signals(table)
            return tuple([table.characters[character_id] for character_id in by_id]), table.shared()

        return table.branch(run)

    def characters_of(self, state: Company) -> Iterable[Character]:
        return state[0]

    def changed(self, state: Company, change: Callable[..., Character], *arguments: object) -> Company:
        characters, shared = state
        return tuple([each if each.dead else change(each, *arguments) for each in characters]), shared

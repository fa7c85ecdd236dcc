"""The states that some characters can pass through, each with a number, and what follows from each.

What follows from a state is worked out once. A fever that is tested at thirty dawns meets the same few dozen states
each time.
"""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from typing import Generic, TypeVar

from msgspec import Struct

from veilleur.engine.idle_beats import LONGEST_PERIOD_IN_ODDS, NO_SLEEPERS, Sleepers, past_idle_beats, sleepers_of
from veilleur.engine.scheduler import after_seconds, at_end_of_instant, next_due
from veilleur.game.actions import AnyDue
from veilleur.model.party import Character
from veilleur.model.scene import Fight
from veilleur.model.timer_changes import (
    TimerValues,
    cap_timers,
    count_stand_ins,
    count_stand_ins_in_timers,
    pause_timers,
    resume_timers,
)
from veilleur.model.timers import TimerWasRead
from veilleur.odds.exact.branching import BranchTable, Ends
from veilleur.odds.exact.distribution import Distribution
from veilleur.odds.exact.settling import Settler

S = TypeVar("S", bound=Hashable)

NEVER = 10**15
"""The wait of a state in which nothing is due."""

_STATES_BETWEEN_CHECKS = 256


class WhenDue(Struct, Generic[S], gc=False):
    """A state as it is when its next due comes."""

    state: S
    longest_countdown: int
    number: int | None = None


class Chain(Generic[S]):
    """The states that some characters can pass through, and the transitions between them.

    A state is looked up by value once, and is from then on known by its number. Its *wait* is the time until its next
    due. If that is 0, it leads at once to the ends of that due's rule. Otherwise it leads to one state: itself, with
    its timers run. A state holds no date, so both are kept for later instants, unless the rule has read the date.
    """

    def __init__(self, table: BranchTable) -> None:
        self.table = table
        self.fight = table.scene.fight
        self.can_pause_timers = self.fight is None
        self.last_pause_was_short = False
        self.paused_at: Callable[[int], TimerValues] | None = None
        """While some timers are paused, this gives their true values at an instant."""
        self._numbers: dict[S, int] = {}
        # By the number of a state:
        self.states: list[S] = []
        self.waits: list[int] = []
        self._transitions: dict[int, Ends[int]] = {}
        self._when_due: dict[int, WhenDue[S]] = {}
        self._at_end: dict[tuple[int, int, int | None], S] = {}
        self._settler = Settler(self.waits, timeless=self._transitions)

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

    def _sleepers_of(self, character: Character) -> Sleepers:
        if self.fight or not character.ailments:
            return NO_SLEEPERS
        return sleepers_of(self.table.rules, character, self.table.options, LONGEST_PERIOD_IN_ODDS)

    def due_of(self, character: Character, fight: Fight | None) -> AnyDue | None:
        """Return a character's next due, but for the beats that change nothing."""
        return next_due(self.table.rules, character, self.table.options, fight, self._sleepers_of(character))

    def _after_seconds(self, character: Character, seconds: int) -> Character:
        return after_seconds(character, seconds, self._sleepers_of(character))

    def _at_end_of_wait(self, character: Character, seconds: int, horizon: int | None) -> Character:
        sleepers = self._sleepers_of(character)
        ended = at_end_of_instant(past_idle_beats(after_seconds(character, seconds, sleepers), sleepers), self.fight)
        return ended if horizon is None else cap_timers(ended, horizon)

    def number(self, state: S) -> int:
        """Return a state's number."""
        number = self._numbers.get(state)
        return self._add(state) if number is None else number

    def _add(self, state: S) -> int:
        if self.paused_at and count_stand_ins(state) > sum(map(count_stand_ins_in_timers, self.characters_of(state))):
            raise TimerWasRead  # a rule has copied a paused timer into a plain field, which would never get its value
        number = len(self.states)
        self.waits.append(self.note_next(state))
        self.states.append(state)
        self._numbers[state] = number
        if not (number + 1) % _STATES_BETWEEN_CHECKS:
            self.table.attempt.tracker.count(_STATES_BETWEEN_CHECKS)
        return number

    def at_end(self, number: int, seconds: int, seconds_after: int | None) -> S:
        """Return a state as it is when the wait ends, `seconds` later and with nothing due on the way."""
        key = number, seconds, seconds_after
        if key not in self._at_end:
            self._at_end[key] = self.changed(self.states[number], self._at_end_of_wait, seconds, seconds_after)
        return self._at_end[key]

    def at_next_due(self, weights: dict[int, int], wait: int, seconds_left: int) -> dict[int, int]:
        """Return the weights of states that have one `wait` when it is over, with `seconds_left` of the question."""
        arrived: dict[int, int] = {}
        for number, weight in weights.items():
            due = self._when_due.get(number)
            if due is None:
                state = self.changed(self.states[number], self._after_seconds, wait)
                due = self._when_due[number] = WhenDue(state, self.longest_countdown(state))
            if due.longest_countdown > seconds_left:  # states that differ only beyond the horizon become one
                later = self.number(self.changed(due.state, cap_timers, seconds_left))
            elif due.number is None:
                later = due.number = self.number(due.state)
            else:
                later = due.number
            arrived[later] = arrived.get(later, 0) + weight
        return arrived

    def following(self, number: int) -> list[int]:
        """Return the numbers of the states that can come next, at once or after a wait."""
        if self.waits[number]:
            return list(self.at_next_due({number: 1}, self.waits[number], NEVER))
        children, _, _ = self._transitions_of(number)
        return list(children)

    def _transitions_of(self, number: int) -> Ends[int]:
        if number in self._transitions:
            return self._transitions[number]
        table = self.table
        table.read_date = False
        if self.paused_at is None:
            states, weights, total = self.step(number)
        else:
            states, weights, total = self._step_in_pause(number, self.paused_at)
        children: dict[int, int] = {}
        for child, weight in zip(map(self.number, states), weights, strict=True):
            children[child] = children.get(child, 0) + weight
        transitions = tuple(children), tuple(children.values()), total
        if not table.read_date:
            self._transitions[number] = transitions
        return transitions

    def _step_in_pause(self, number: int, paused_at: Callable[[int], TimerValues]) -> Ends[S]:
        """Make a step. If its rule needs a paused timer it gets the true ones, and holds at this instant alone."""
        with suppress(TimerWasRead):
            return self.step(number)
        values = paused_at(self.table.elapsed)
        ends, weights, total = self.step(self.number(self.changed(self.states[number], resume_timers, values)))
        return [self.changed(state, pause_timers, values) for state in ends], weights, total

    def settle(self, arrived: Distribution[int], now: int) -> Distribution[int]:
        """Resolve all that is due at one instant, and return the states that result."""
        self.table.move_to(now)
        return self._settler.settle(arrived, self._transitions_of, self.table.attempt.tracker)

"""The states that some characters can pass through, each with a number, and what follows from each.

What follows from a state is worked out once. A fever that is tested at thirty dawns meets the same few dozen states
each time.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from itertools import filterfalse, islice
from typing import Generic, TypeVar

from msgspec import Struct

from veilleur.core.party import Character
from veilleur.core.scene import Fight
from veilleur.core.scheduler import after_seconds, at_end_of_instant
from veilleur.core.timer_changes import TimerValues, cap_timers, pause_timers, resume_timers
from veilleur.core.timers import TimerWasRead
from veilleur.odds.branching import BranchTable, Ends, merged
from veilleur.odds.budget import OverBudget
from veilleur.odds.distribution import Distribution
from veilleur.odds.schedule import RepeatedSchedule, Schedule

S = TypeVar("S", bound=Hashable)

NEVER = 10**15
"""The wait of a state in which nothing is due."""

_STATES_BETWEEN_CHECKS = 256
_MOST_CHILDREN_NOT_MERGED = 6
_LEAST_STATES_REPEATED = 8


class _WhenDue(Struct, Generic[S], gc=False):
    """A state as it is when its next due comes."""

    state: S
    longest_countdown: int
    number: int | None = None


def _at_end_of_wait(character: Character, seconds: int, fight: Fight | None) -> Character:
    return at_end_of_instant(after_seconds(character, seconds), fight)


class Chain(Generic[S]):
    """The states that some characters can pass through, and the transitions between them."""

    def __init__(self, table: BranchTable) -> None:
        self.table = table
        self.fight = table.scene.fight
        self.has_priorities = False
        """Some due has had a priority within its instant, so party order alone does not say who goes first."""
        self.can_pause_timers = self.fight is None
        self.paused_at: Callable[[int], TimerValues] | None = None
        """While some timers are paused, this gives their true values at an instant."""
        self._numbers: dict[S, int] = {}
        # By the number of a state:
        self.states: list[S] = []
        self.waits: list[int] = []
        self._transitions: dict[int, Ends[int]] = {}
        self._sure_steps: dict[int, int] = {}
        self._when_due: dict[int, _WhenDue[S]] = {}
        self._at_end: dict[int | None, dict[int, S]] = {None: {}, 0: {}}
        self._last_schedule: Schedule | None = None
        self._has_read_date = False
        self._last_arrived: Collection[int] = ()
        self._repeated: RepeatedSchedule | None = None
        self._zeros: list[int] = []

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

    def each_after(self, states: list[S], seconds: int) -> list[tuple[S, int]]:
        """Return each state as it is after so many seconds in which nothing is due, with its longest countdown."""
        later = [self.changed(state, after_seconds, seconds) for state in states]
        return [(state, self.longest_countdown(state)) for state in later]

    def each_capped(self, states: list[S], horizon: int) -> list[S]:
        """Return each state with `FAR` in the place of the countdowns that are longer than `horizon`."""
        return [self.changed(state, cap_timers, horizon) for state in states]

    def each_at_end(self, states: list[S], seconds: int, horizon: int | None) -> list[S]:
        """Return each state at the end of a wait in which nothing is due, capped if there is a `horizon`."""
        ended = [self.changed(state, _at_end_of_wait, seconds, self.fight) for state in states]
        return ended if horizon is None else self.each_capped(ended, horizon)

    def number(self, state: S) -> int:
        """Return a state's number."""
        number = self._numbers.get(state)
        return self._add(state) if number is None else number

    def _add(self, state: S) -> int:
        number = len(self.states)
        self.waits.append(self.note_next(state))
        self.states.append(state)
        self._numbers[state] = number
        if not (number + 1) % _STATES_BETWEEN_CHECKS:
            self.table.attempt.tracker.count(_STATES_BETWEEN_CHECKS)
        return number

    def at_end(self, numbers: list[int], seconds: int, seconds_after: int | None) -> list[S]:
        """Return these states as they are when the wait ends, `seconds` later and with nothing due on the way."""
        if seconds or seconds_after:
            return self.each_at_end([self.states[number] for number in numbers], seconds, seconds_after)
        # Here the result does not hang on a length of time, so it is asked for again and again.
        known = self._at_end[seconds_after]
        new = [number for number in numbers if number not in known]
        if new:
            ended = self.each_at_end([self.states[number] for number in new], 0, seconds_after)
            known.update(zip(new, ended, strict=True))
        return [known[number] for number in numbers]

    def at_next_due(self, weights: dict[int, int], wait: int, seconds_left: int) -> dict[int, int]:
        """Return the weights of states that have one `wait` when it is over, with `seconds_left` of the question.

        Where the step that is then due is known already, and can go only one way, it is made too.
        """
        when_due, sure_steps = self._when_due, self._sure_steps
        if not weights.keys() <= when_due.keys():
            new = [number for number in weights if number not in when_due]
            for number, (state, longest) in zip(new, self.each_after([self.states[each] for each in new], wait)):  # noqa: B905
                when_due[number] = _WhenDue(state, longest)
        arrived: dict[int, int] = {}
        to_cap = []
        for number, weight in weights.items():
            due = when_due[number]
            if due.longest_countdown > seconds_left:
                to_cap.append(number)
                continue
            later = due.number
            if later is None:
                later = due.number = self.number(due.state)
            elif later in sure_steps:
                later = due.number = sure_steps[later]
            arrived[later] = arrived[later] + weight if later in arrived else weight
        if to_cap:  # states that differ only beyond the horizon become one
            capped = self.each_capped([when_due[number].state for number in to_cap], seconds_left)
            for number, later in zip(to_cap, map(self.number, capped), strict=True):
                arrived[later] = arrived.get(later, 0) + weights[number]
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
        try:
            states, weights, total = self.step(number)
        except TimerWasRead:
            if self.paused_at is None:
                raise
            states, weights, total = self._step_with_true_timers(number, self.paused_at(table.elapsed))
        numbers, children = self._numbers, []
        for state in states:  # as `number` does, without a call
            child = numbers.get(state)
            children.append(self._add(state) if child is None else child)
        transitions: Ends[int] = children, weights, total
        if len(children) > _MOST_CHILDREN_NOT_MERGED:
            distinct = merged(transitions).weights
            transitions = list(distinct), list(distinct.values()), total
        if table.read_date:
            self._has_read_date = True
            return transitions
        self._transitions[number] = transitions
        if total == 1:
            self._sure_steps[number] = children[0]
        return transitions

    def _step_with_true_timers(self, number: int, values: TimerValues) -> Ends[S]:
        """Make the step of a rule that needs a timer which is paused. Its result then holds at this instant alone."""
        states, weights, total = self.step(self.number(self.changed(self.states[number], resume_timers, values)))
        self.table.read_date = True
        return [self.changed(state, pause_timers, values) for state in states], weights, total

    def settle(self, arrived: Distribution[int], now: int) -> Distribution[int]:
        """Resolve all that is due at one instant, and return the states that result."""
        self.table.move_to(now)
        due = list(islice(filterfalse(self.waits.__getitem__, arrived.weights), 2))
        if not due:
            return arrived
        if len(due) == 1:  # a schedule would cost more than this one step, which is most often the last
            arrived = arrived.with_split(due[0], *self._transitions_of(due[0]))
            if all(map(self.waits.__getitem__, arrived.weights)):
                return arrived
        is_as_before = len(arrived.weights) >= _LEAST_STATES_REPEATED and arrived.weights.keys() == self._last_arrived
        if is_as_before and self._last_schedule:
            self._repeated = self._repeated or RepeatedSchedule(self._last_schedule, arrived.weights)
            return self._repeated.share_out(arrived)
        self._last_arrived, self._repeated = (), None
        schedule = self._schedule_for(arrived.weights)
        self._last_arrived = arrived.weights.keys()
        # The list is taken away while in use, so that an interruption cannot leave weights in it for the next question.
        zeros, self._zeros = self._zeros, []
        zeros += [0] * (len(self.states) - len(zeros))
        settled = schedule.share_out(arrived, zeros)
        self._zeros = zeros
        return settled

    def _schedule_for(self, arrived: dict[int, int]) -> Schedule:
        """Return a schedule that has these states. Most instants are much like the last, whose schedule is extended."""
        schedule = self._last_schedule or Schedule(self.waits)
        missing = list(filterfalse(schedule.divisors.__contains__, arrived))
        if 2 * (len(arrived) - len(missing)) < schedule.asked_for:  # most of it would be gone through for nothing
            schedule, missing = Schedule(self.waits), list(arrived)
        if not missing:
            return schedule
        self._last_schedule = None
        schedule.asked_for += len(missing)
        self._has_read_date = False
        try:
            with self.table.attempt.tracker.in_parts(len(missing)) as parts:
                for number in missing:
                    if number not in schedule.divisors:
                        schedule.add(number, self._transitions_of)
                    parts.done += 1
        except RecursionError:  # a rule that can go round for ever within one instant
            raise OverBudget from None
        if not self._has_read_date:
            self._last_schedule = schedule  # no rule has read the date, so it may serve again
        return schedule

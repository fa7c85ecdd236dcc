"""Time passing, as weights that flow along a chain's transitions from one instant to the next."""

from collections.abc import Iterable
from functools import partial
from typing import Generic

from msgspec import Struct

from veilleur.model.timer_changes import TimerValues, cap_timers, pause_timers, resume_timers, running_timers
from veilleur.model.timers import PAUSED, TimerWasRead, rules_running
from veilleur.odds.budget import OverBudget
from veilleur.odds.exact.chain import NEVER, Chain, S
from veilleur.odds.exact.distribution import Distribution

_INSTANTS_BEFORE_FIRST_LOOK = 2
_INSTANTS_BETWEEN_LOOKS = 4
_INSTANTS_BETWEEN_CHECKS = 16
_FEW_STATES = 16
"""With no more states than this, an instant costs more than they do."""
_LEAST_INSTANTS_PAUSED = 16
_SLOW_IN_INSTANTS = 32
"""A countdown is slow if it outlasts so many instants."""
_MOST_STATES_SEARCHED_FOR_LOOP = 400
_MOST_INSTANTS_IN_LOOP = 2_000
"""Past so many, the weights of a loop have thousands of digits, however few its states are."""


def advance(
    chain: Chain[S], start: Distribution[S], elapsed: int, seconds: int, seconds_after: int | None
) -> Distribution[S]:
    """Return the states after a wait. The question goes on for `seconds_after` more, if that is known.

    States do not keep step: one is next due in a round, and another in an hour. So each weight is filed under the
    instant of its state's next due. The earliest instant is taken, all that is due in it is resolved, and the weights
    that come out are filed again. Those whose next due is past the end go to the result.

    In a bounded attempt, the weights that were set aside are missing from the total.
    """
    end = elapsed + seconds
    with rules_running():
        states = list(start.weights)
        if seconds_after is not None:
            states = [chain.changed(state, cap_timers, seconds + seconds_after) for state in states]
        flow = _Flow(chain, end, seconds_after)
        flow.add(elapsed, zip(states, start.weights.values(), strict=True), start.total)
        next_search = _INSTANTS_BETWEEN_CHECKS
        while flow.go_on(_instants_until_next_look(flow)):
            if flow.instants_done >= next_search and flow.instants_left > _MOST_INSTANTS_IN_LOOP:
                next_search *= 2
                _give_up_if_endless(flow)
            if chain.can_pause_timers:
                _go_on_with_slow_timers_paused(flow)
        return flow.result


class _Flow(Generic[S]):
    """The weights of one wait: those that are on their way to an instant, and those that have reached its end."""

    def __init__(self, chain: Chain[S], end: int, seconds_after: int | None) -> None:
        self.chain = chain
        self.end = end
        self.seconds_after = seconds_after
        self.arrivals: dict[int, Distribution[int]] = {}
        """By instant."""
        self.result: Distribution[S] = Distribution()
        self.gap = NEVER
        """The seconds from one instant to the next, of late."""
        self.instants_done = 0

    @property
    def instants_left(self) -> int:
        """Return how many instants the question still has, if they go on coming as they have of late."""
        return (self.end + (self.seconds_after or 0) - min(self.arrivals)) // self.gap

    def add(self, instant: int, weights: Iterable[tuple[S, int]], total: int) -> None:
        """Have these states arrive at an instant."""
        numbered = [(self.chain.number(state), weight) for state, weight in weights]
        self.arrivals.setdefault(instant, Distribution()).add_weights(numbered, total)

    def go_on(self, instants: int) -> bool:
        """Go through so many instants, and tell whether there are more."""
        arrivals = self.arrivals
        began = min(arrivals, default=0)
        for _ in range(instants):
            if not arrivals:
                return False
            now = min(arrivals)
            if not self.instants_done % _INSTANTS_BETWEEN_CHECKS or len(arrivals[now].weights) > _FEW_STATES:
                self._check_budget(arrivals[now])
            self._go_through(now)
            self.instants_done += 1
        if not arrivals:
            return False
        self.gap = max(1, (min(arrivals) - began) // instants)
        return True

    def _check_budget(self, arrived: Distribution[int]) -> None:
        weight_bits = arrived.total.bit_length() * (len(arrived.weights) + len(self.result.weights))
        self.chain.table.attempt.tracker.check(weight_bits, states_at_once=len(arrived.weights))

    def _go_through(self, now: int) -> None:
        chain = self.chain
        settled = chain.settle(self.arrivals.pop(now), now)
        negligible = chain.table.attempt.negligible
        if negligible:
            settled = settled.without_negligible(negligible, lambda number: chain.waits[number] != NEVER)
        self._send_on(settled.weights, settled.total, now)

    def _send_on(self, settled: dict[int, int], total: int, now: int) -> None:
        """Have some states that are settled at an instant arrive at their next due, or else at the end."""
        chain, waits, end = self.chain, self.chain.waits, self.end
        horizon = NEVER if self.seconds_after is None else end + self.seconds_after
        by_wait: dict[int, dict[int, int]] = {}
        ending = {}
        for number, weight in settled.items():
            wait = waits[number]
            if wait in by_wait:
                by_wait[wait][number] = weight
            elif now + wait <= end:
                by_wait[wait] = {number: weight}
            else:
                ending[number] = weight
        for wait, weights in by_wait.items():
            then = now + wait
            chain.table.move_to(then)
            arrived = chain.at_next_due(weights, wait, horizon - then)
            if then in self.arrivals:
                self.arrivals[then].add_weights(arrived.items(), total)
            else:
                self.arrivals[then] = Distribution(arrived, total)
        if ending:
            ended = [(chain.at_end(number, end - now, self.seconds_after), weight) for number, weight in ending.items()]
            self.result.add_weights(ended, total)


class _SlowTimer(Struct, frozen=True):
    """A timer that many states have in common, and that only follows the clock for a long while."""

    zero_at: int
    """When it runs out or, if it counts up, when it was started."""
    counts_up: bool


def _values_at(timers: list[_SlowTimer], instant: int) -> TimerValues:
    return tuple([(abs(timer.zero_at - instant), timer.counts_up) for timer in timers])


def _go_on_with_slow_timers_paused(flow: _Flow[S]) -> None:
    """If there are slow timers, go on with them paused until the first runs out.

    Someone who bleeds each round is in a new state each round, if only because dawn is nearer. While such timers are
    paused, the same few states come back, and their transitions are known.

    The stretch is a wait of its own, which ends a second before the first paused timer would run out. Its result gets
    the true timers back, and arrives in the outer wait at that instant. Until then the outer wait is not touched, so a
    stretch that has to be given up leaves no trace.
    """
    chain = flow.chain
    timers = _slow_timers(flow)
    if not timers:
        return
    end = min([flow.end, *[timer.zero_at - 1 for timer in timers if not timer.counts_up]])
    seconds_after = None if flow.seconds_after is None else flow.end + flow.seconds_after - end + 1
    stretch = _Flow(chain, end, seconds_after)
    instants = [instant for instant in flow.arrivals if instant <= end]
    chain.paused_at = partial(_values_at, timers)
    try:
        for instant in instants:
            arrived, values = flow.arrivals[instant], _values_at(timers, instant)
            paused = [chain.changed(chain.states[number], pause_timers, values) for number in arrived.weights]
            stretch.add(instant, zip(paused, arrived.weights.values(), strict=True), arrived.total)
        _go_on_unless_endless(stretch)
        values = _values_at(timers, end)
        resumed = [(_resumed(chain, state, values), weight) for state, weight in stretch.result.weights.items()]
    except TimerWasRead:  # in listing what is due, or in a copy: a rule that reads one is given its value
        chain.can_pause_timers = False
        return
    finally:
        chain.paused_at = None
    for instant in instants:
        del flow.arrivals[instant]
    flow.add(end, resumed, stretch.result.total)
    chain.last_pause_was_short = stretch.instants_done < _LEAST_INSTANTS_PAUSED


def _instants_until_next_look(flow: _Flow[S]) -> int:
    """Return how many instants to go through before looking for timers to pause."""
    if flow.chain.last_pause_was_short:  # as when a fever knocks someone out for a few minutes each day
        return _LEAST_INSTANTS_PAUSED
    return _INSTANTS_BETWEEN_LOOKS if flow.instants_done else _INSTANTS_BEFORE_FIRST_LOOK


def _slow_timers(flow: _Flow[S]) -> list[_SlowTimer]:
    """Return the timers to pause, the slowest first. It is empty if that would not pay."""
    chain, now = flow.chain, min(flow.arrivals)
    if flow.end - now < _LEAST_INSTANTS_PAUSED * flow.gap:
        return []
    # Nearly all the states have the same slow timers, so one of them is enough to go by.
    characters = chain.characters_of(chain.states[next(iter(flow.arrivals[now].weights))])
    if any(character.offstage for character in characters):  # their timers do not run
        return []
    running = {timer for each in characters if not each.dead for timer in running_timers(each)}
    timers = []
    for value, counts_up in sorted(running, reverse=True):
        if counts_up and value:
            timers.append(_SlowTimer(now - value, counts_up))
        elif value > _SLOW_IN_INSTANTS * flow.gap:
            timers.append(_SlowTimer(now + value, counts_up))
    return timers[: len(PAUSED)]


def _resumed(chain: Chain[S], state: S, values: TimerValues) -> S:
    for character in chain.characters_of(state):
        if not character.is_in_play and resume_timers(character, values) is not character:
            raise TimerWasRead  # their timers stopped at some moment of the stretch, and nobody noted which
    return chain.changed(state, resume_timers, values)


def _go_on_unless_endless(stretch: _Flow[S]) -> None:
    instants = _INSTANTS_BETWEEN_LOOKS
    while stretch.go_on(instants):
        instants *= 2
        _give_up_if_endless(stretch)


def _give_up_if_endless(flow: _Flow[S]) -> None:
    """Raise `OverBudget` at once if an exact answer has to go round a loop far too many times.

    Someone who burns may get up with 1 hp again and again, for a week of rounds.
    """
    attempt = flow.chain.table.attempt
    states = sum([len(arrived.weights) for arrived in flow.arrivals.values()])
    is_too_long = not attempt.negligible and states * flow.instants_left > attempt.tracker.budget.states
    if is_too_long and _has_loop(flow.chain, flow.arrivals[min(flow.arrivals)].weights, _SLOW_IN_INSTANTS * flow.gap):
        raise OverBudget


def _has_loop(chain: Chain[S], starts: Iterable[int], longest_wait: int) -> bool:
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
        if number not in seen and chain.waits[number] <= longest_wait:
            seen.add(number)
            path.append(number)
            untried.append(chain.following(number))
    return False

"""How much an answer may cost before a less accurate method takes over."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.jobs import Progress, ignore_progress

# A thread's own time, so that a busy machine gives the same answer. Python in a browser has no such clock.
work_time = getattr(time, "thread_time", time.monotonic)

# The parts of a piece of work share states, so the first ones cost the most. A projection must allow for that.
_PROJECTION_MARGIN = 4
_SHARE_SPENT_BEFORE_PROJECTING = 0.1
# Branches are far from equally likely, so the chance that they have covered says little unless it is tiny.
_PACE_MARGIN = 1_000

_RUNS_BETWEEN_CHECKS = 16
_BOUNDED_RUNS_A_STATE = 2
"""A blow that may scar has hundreds of ways to come out, so few states can be a lot of work."""
_BOUNDED_SHARE_AT_ONCE = 1 / 6
"""If one instant has this share of a bounded attempt's states, the next few would use up the rest."""


@contextmanager
def collector_paused() -> Iterator[None]:
    """Odds make very many objects and keep them to the end, so looking for garbage among them only takes time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Budget(Struct, frozen=True, kw_only=True):
    """The limits of one question."""

    states: int = 100_000
    exact_states: int = 15_000
    """Past so many, an exact answer is not worth the wait. A bounded one then gets half as many."""
    seconds: float = 20
    weight_bytes: int = 40_000_000
    """What the weights of one instant may take: they grow with every roll."""
    set_aside: float = 0.001
    """The chance that a bounded answer aims to leave out, at most."""
    samples: int = 10_000
    margin: float = 0.02
    patient_seconds: float = 0.6
    """After so long, sampling stops as soon as the interval of each risk is within `margin` of its figure."""
    sampling_seconds: float = 5
    """It stops here in any case, with fewer samples and a wider interval."""


class OverBudget(Exception):
    """The answer would cost too much by this method."""


class Work(Struct):
    """How far a piece of work in several parts has got."""

    states_before: int
    count: int
    done: int = 0


class BudgetTracker:
    """Counts what an exact or a bounded answer has cost so far, and reports that as the first half of the progress."""

    def __init__(self, budget: Budget, progress: Progress | None = None, *, is_exact: bool = False) -> None:
        self.budget = budget
        self.most_states = min(budget.states, budget.exact_states) if is_exact else budget.states
        self.most_runs = inf
        self.most_at_once = inf
        self.progress = progress or ignore_progress
        self.began = work_time()
        self.states = 0
        self.runs = 0
        self.reported = 0.0
        self._under_way: list[Work] = []

    def count(self, states: int) -> None:
        """Add to the number of states that were worked out, and check the budget."""
        self.states += states
        if any(map(self._is_hopeless, self._under_way)):
            raise OverBudget
        self.check()

    def count_run(self) -> None:
        """Note that a rule has been run once, and check the budget now and then."""
        self.runs += 1
        if not self.runs % _RUNS_BETWEEN_CHECKS:
            self.check()

    def check(self, weight_bits: int = 0, states_at_once: int = 0) -> None:
        """Raise `OverBudget` if the time, the states or the runs are too much, or what one instant holds."""
        budget = self.budget
        spent = max((work_time() - self.began) / budget.seconds, self.states / budget.states)
        if spent > 1 or self.states > self.most_states or self.runs > self.most_runs:
            raise OverBudget
        if weight_bits > 8 * budget.weight_bytes or states_at_once > self.most_at_once:
            raise OverBudget
        self.reported = max(self.reported, spent / 2)
        self.progress(self.reported)

    def check_pace(self, began: float, share_done: float) -> None:
        """Check the budget, and give up a piece of work that has covered next to nothing in a tenth of the time."""
        self.check()
        spent = (work_time() - began) / self.budget.seconds
        if spent > max(_SHARE_SPENT_BEFORE_PROJECTING, _PACE_MARGIN * share_done):
            raise OverBudget

    @contextmanager
    def in_parts(self, count: int) -> Iterator[Work]:
        """Follow a piece of work in several parts, so that it is given up early if the first ones cost far too much."""
        self._under_way.append(Work(self.states, count))
        try:
            yield self._under_way[-1]
        finally:
            self._under_way.pop()

    def _is_hopeless(self, work: Work) -> bool:
        spent, most = self.states - work.states_before, self.budget.states
        if spent < _SHARE_SPENT_BEFORE_PROJECTING * most:
            return False
        return spent * work.count > _PROJECTION_MARGIN * most * (work.done + 1)

    def for_bounded_attempts(self) -> "BudgetTracker":
        """Return a tracker for the attempts that follow an exact one. They must not keep sampling waiting."""
        budget = self.budget
        states = min(budget.states, budget.exact_states) // 2
        seconds = max(budget.seconds - (work_time() - self.began), budget.seconds / 2)
        tracker = BudgetTracker(replace(budget, states=max(1, states), seconds=seconds), self.progress)
        tracker.most_runs = _BOUNDED_RUNS_A_STATE * states
        tracker.most_at_once = _BOUNDED_SHARE_AT_ONCE * states
        tracker.reported = self.reported
        return tracker

"""How much an exact answer may cost before sampling takes over."""

import time

from msgspec import Struct

from veilleur.core.jobs import Progress, ignore_progress

# A thread's own time, so that a busy machine gives the same answer. Python in a browser has no such clock.
_work_time = getattr(time, "thread_time", time.monotonic)


class Budget(Struct, frozen=True, kw_only=True):
    """The limits of one question."""

    states: int = 100_000
    seconds: float = 20
    weight_bytes: int = 40_000_000
    """What the weights of one instant may take: they grow with every roll."""
    samples: int = 10_000
    sampling_seconds: float = 20
    """Sampling that nobody asked for stops here, with fewer samples and a wider interval."""


class OverBudget(Exception):
    """The exact answer would cost too much."""


class BudgetTracker:
    """Counts what an exact answer has cost so far, and reports that as the first half of the progress."""

    def __init__(self, budget: Budget, progress: Progress | None = None) -> None:
        self.budget = budget
        self.progress = progress or ignore_progress
        self.began = _work_time()
        self.states = 0

    def count(self, states: int) -> None:
        """Add to the number of states that were worked out, and check the budget."""
        self.states += states
        self.check()

    def check(self, weight_bits: int = 0) -> None:
        """Raise `OverBudget` if the time, the states or these weights are too much."""
        budget = self.budget
        spent = max((_work_time() - self.began) / budget.seconds, self.states / budget.states)
        if spent > 1 or weight_bits > 8 * budget.weight_bytes:
            raise OverBudget
        self.progress(spent / 2)

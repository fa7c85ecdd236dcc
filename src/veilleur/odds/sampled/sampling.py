"""Seeded sampling, for what is too large to be worked out exactly or within bounds.

Each sample has dice of its own, so the answer does not depend on how many cores share the work.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from math import inf
from time import monotonic

from veilleur.base.jobs import JobRunner, Progress
from veilleur.odds.budget import Budget, work_time
from veilleur.odds.query import Forecast, Query
from veilleur.odds.sampled.memory import SampleMemory
from veilleur.odds.sampled.sampler import Sampler
from veilleur.odds.sampled.tally import Tally

WORTH_WORKERS_SECONDS = 4.0
"""Each worker has to learn the rules' trees afresh, so they are started only for work that would take this long."""
_SHARE_OF_THAT_TO_WARM_UP = 0.25
_BATCH_SECONDS = 0.03
_LARGEST_BATCH = 100

_workers_sampler: dict[int, Sampler] = {}
"""By seed. A worker serves one question, and ends with it."""


def _batch_in_worker(query: Query, seed: int, samples: range, progress: Progress, runner: JobRunner) -> Tally:
    sampler = _workers_sampler.get(seed)
    if sampler is None or sampler.query != query:
        sampler = Sampler(query, SampleMemory(query.rules, seed))
        _workers_sampler.clear()
        _workers_sampler[seed] = sampler
    return sampler.batch(samples)


def sample(query: Query, budget: Budget, seed: int, progress: Progress, runner: JobRunner) -> Forecast:
    """Return the answer from as many samples as the budget asks for, or allows."""
    return _Sampling(query, budget, seed, progress).tally(runner).forecast(query)


class _Sampling:
    """Plays batches, at first here and then on every core, until there are enough."""

    def __init__(self, query: Query, budget: Budget, seed: int, progress: Progress) -> None:
        self.query = query
        self.budget = budget
        self.seed = seed
        self.progress = progress
        self._tally = Tally.empty(query)
        self._began = monotonic()
        self._batch_size = 1
        self._batches = self._each_batch()

    def _each_batch(self) -> Iterator[range]:
        first = 0
        while first < self.budget.samples:
            batch = range(first, min(first + self._batch_size, self.budget.samples))
            yield batch
            first = batch.stop

    def tally(self, runner: JobRunner) -> Tally:
        sampler = Sampler(self.query, SampleMemory(self.query.rules, self.seed))
        work_began = work_time()
        for batch in self._batches:
            batch_began = work_time()
            self._tally.add(sampler.batch(batch))
            if self._is_enough():
                break
            self._report()
            seconds_each = max(work_time() - batch_began, 1e-6) / len(batch)
            self._batch_size = max(1, min(int(_BATCH_SECONDS / seconds_each), 2 * len(batch), _LARGEST_BATCH))
            is_warm = work_time() - work_began >= _SHARE_OF_THAT_TO_WARM_UP * WORTH_WORKERS_SECONDS
            if is_warm and runner.cores > 1 and self._seconds_to_come(seconds_each) > WORTH_WORKERS_SECONDS:
                self._go_on_in_workers(runner)
                break
        return self._tally

    def _go_on_in_workers(self, runner: JobRunner) -> None:
        jobs: Iterator[Callable[[Progress, JobRunner], Tally]] = (
            partial(_batch_in_worker, self.query, self.seed, batch) for batch in self._batches
        )
        with closing(runner.run_each(jobs, self._report)) as batches:
            for batch in batches:
                self._tally.add(batch)
                if self._is_enough():
                    return

    def _seconds_to_come(self, seconds_each: float) -> float:
        budget, samples = self.budget, self._tally.samples
        needed = float(budget.samples)
        if budget.patient_seconds < inf:  # a margin shrinks as the root of the samples
            needed = min(needed, samples * (self._tally.margin() / budget.margin) ** 2)
        return min(seconds_each * (needed - samples), budget.sampling_seconds - self._seconds_spent())

    def _seconds_spent(self) -> float:
        return monotonic() - self._began

    def _is_enough(self) -> bool:
        budget, seconds = self.budget, self._seconds_spent()
        if self._tally.samples == budget.samples or seconds > budget.sampling_seconds:
            return True
        return seconds > budget.patient_seconds and self._tally.margin() <= budget.margin

    def _report(self) -> None:
        budget = self.budget
        share = max(self._tally.samples / budget.samples, self._seconds_spent() / budget.sampling_seconds)
        # With a time limit, the attempts at an exact or a bounded answer have taken the first half.
        self.progress(min(1, share if budget.sampling_seconds == inf else 0.5 + share / 2))

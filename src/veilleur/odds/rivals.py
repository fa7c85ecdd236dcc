"""Many questions about one situation, within one budget. Those that must be sampled are played on the same dice."""

from collections.abc import Sequence
from functools import partial
from time import monotonic

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.jobs import Progress
from veilleur.odds.budget import Budget, work_time
from veilleur.odds.forecast import with_fewest_followed, without_sampling
from veilleur.odds.query import Forecast, Query
from veilleur.odds.sampled.memory import SampleMemory
from veilleur.odds.sampled.sampler import Sampler
from veilleur.odds.sampled.tally import Tally

_BATCH = 4
"""It is also the fewest samples that a question gets."""
_FEWEST_WORTH_SHOWING = 30
"""Until a ranking has so many samples, the time that a busy machine gives to other work is not held against it."""
_OVERTIME = 1.5
_MOST_GROWTH = 3
_LEAST_GROWTH = 1.15
_SHARES_FOR_ONE_QUESTION = 3
"""Questions share their states, so the first ones need more than their share of the time."""
_SHARE_AFTER_A_FAILURE = 0.01
"""Once one question has had to be sampled, another is worth trying exactly only if it is far simpler."""


class _Sampled(Struct):
    sampler: Sampler
    tally: Tally


class Rivals:
    """Answers in rounds. The asker puts its questions, and then puts them again for as long as `sharpen` allows.

    Every question gets more samples until the budget's patience ends. After that, only those do that are undecided.
    """

    def __init__(self, budget: Budget, questions: int, progress: Progress) -> None:
        """There will be about so many `questions`."""
        self.budget = budget
        self.questions = questions
        self.progress = progress
        self._samples_for_all = self._samples_for_undecided = min(_BATCH, budget.samples)
        self._undecided: Sequence[Query] = ()
        self._answers: list[tuple[Query, Forecast | _Sampled]] = []
        self._memory: SampleMemory | None = None
        self._seconds = budget.sampling_seconds
        self._exact_seconds = 0.0
        self._sampling_seconds = 0.0
        self._reported = 0.0

    def answer(self, query: Query) -> Forecast:
        """Return the answer to a question, from this round's number of samples if it has no better one."""
        samples = self._samples_for_undecided if query in self._undecided else self._samples_for_all
        return with_fewest_followed(query, partial(self._work_out, samples))

    def sharpen(self, undecided: Sequence[Query], *, is_worth_overtime: bool = False) -> bool:
        """Begin a round with more samples, unless there is no use or no time for one. Tell whether it has begun."""
        if self._memory is None:
            return False
        self._undecided = undecided
        self._seconds = self.budget.sampling_seconds * (_OVERTIME if is_worth_overtime else 1)
        for_all = self._grown(self._samples_for_all, min(self.budget.patient_seconds, self._seconds_allowed()))
        if for_all > self._samples_for_undecided:
            self._samples_for_all = self._samples_for_undecided = for_all
            return True
        before = self._samples_for_undecided
        if undecided:
            self._samples_for_undecided = self._grown(before, self._seconds_allowed())
        return self._samples_for_undecided > before

    def _seconds_allowed(self) -> float:
        """Return how long sampling may take. What exact attempts have taken comes off it, down to the patience."""
        budget = self.budget
        least = min(budget.patient_seconds, budget.sampling_seconds)
        return max(least, self._seconds - self._exact_seconds)

    def _grown(self, samples: int, seconds: float) -> int:
        """Return the number of samples that can be reached once sampling has taken so many seconds in all."""
        growth = min(_MOST_GROWTH, seconds / max(self._sampling_seconds, 1e-6))
        if growth < _LEAST_GROWTH:
            return samples
        return min(int(samples * growth), self.budget.samples)

    def _work_out(self, samples: int, query: Query) -> Forecast:
        answer = next((answer for asked, answer in self._answers if asked == query), None)
        if answer is None:
            answer = self._without_sampling(query) or self._first_sampled(query)
            self._answers.append((query, answer))
        if isinstance(answer, Forecast):
            return answer
        self._bring_up_to(samples, answer)
        return answer.tally.forecast(query)

    def _without_sampling(self, query: Query) -> Forecast | None:
        seconds = self.budget.seconds * _SHARE_AFTER_A_FAILURE
        if self._memory is None:
            seconds_left = self.budget.seconds - self._exact_seconds
            questions_left = max(self.questions - len(self._answers), _SHARES_FOR_ONE_QUESTION)
            seconds = max(seconds, seconds_left * _SHARES_FOR_ONE_QUESTION / questions_left)
        began = work_time()
        try:
            return without_sampling(query, replace(self.budget, seconds=seconds), lambda _: self._report())
        finally:
            self._exact_seconds += work_time() - began

    def _first_sampled(self, query: Query) -> _Sampled:
        self._memory = self._memory or SampleMemory(query.rules, seed=0, compares_plans=True)
        return _Sampled(Sampler(query, self._memory), Tally.empty(query))

    def _bring_up_to(self, samples: int, sampled: _Sampled) -> None:
        """Past the time that is allowed, a question keeps the samples that it has, and gets a few if it has none."""
        tally = sampled.tally
        while tally.samples < samples:
            if tally.samples and self._sampling_seconds > self._seconds_allowed() * _LEAST_GROWTH:
                return
            clock = work_time if tally.samples < _FEWEST_WORTH_SHOWING else monotonic
            began = clock()
            tally.add(sampled.sampler.batch(range(tally.samples, min(tally.samples + _BATCH, samples))))
            self._sampling_seconds += clock() - began
            self._report()

    def _report(self) -> None:
        share = len(self._answers) / self.questions
        if self._memory:
            share = self._sampling_seconds / self._seconds_allowed()
        self._reported = max(self._reported, min(share, 1))
        self.progress(self._reported)

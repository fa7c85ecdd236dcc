"""Many questions about one situation, within one budget. Those that must be sampled are played on the same dice."""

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

_FIRST_SAMPLES = 10
_MOST_GROWTH = 3
_LEAST_GROWTH = 1.15
_BATCH = 5
_SHARES_FOR_ONE_QUESTION = 3
"""Questions share their states, so the first ones need more than their share of the time."""
_SECONDS_AFTER_A_FAILURE = 0.02
"""Once one question has had to be sampled, another is worth trying exactly only if it is far simpler."""


class _Sampled(Struct):
    sampler: Sampler
    tally: Tally


class Rivals:
    """Answers in rounds. The asker puts its questions, and then puts them again for as long as `sharpen` allows."""

    def __init__(self, budget: Budget, questions: int, progress: Progress) -> None:
        """There will be about so many `questions`."""
        self.budget = budget
        self.questions = questions
        self.progress = progress
        self.samples = min(_FIRST_SAMPLES, budget.samples)
        self._answers: list[tuple[Query, Forecast | _Sampled]] = []
        self._memory: SampleMemory | None = None
        self._exact_seconds = 0.0
        self._sampling_seconds = 0.0
        self._reported = 0.0

    def answer(self, query: Query) -> Forecast:
        """Return the answer to a question, from this round's number of samples if it has no better one."""
        return with_fewest_followed(query, self._work_out)

    def sharpen(self, *, is_decided: bool) -> bool:
        """Begin a round with more samples, unless there is no use or no time for one. Tell whether it has begun."""
        budget = self.budget
        if self._memory is None or self.samples == budget.samples:
            return False
        allowed = min(budget.patient_seconds, budget.sampling_seconds) if is_decided else budget.sampling_seconds
        growth = min(_MOST_GROWTH, allowed / max(self._sampling_seconds, 1e-6))
        if growth < _LEAST_GROWTH:
            return False
        self.samples = min(int(self.samples * growth), budget.samples)
        return True

    def _work_out(self, query: Query) -> Forecast:
        answer = next((answer for asked, answer in self._answers if asked == query), None)
        if answer is None:
            answer = self._without_sampling(query) or self._first_sampled(query)
            self._answers.append((query, answer))
        if isinstance(answer, Forecast):
            return answer
        self._bring_up_to_round(answer)
        return answer.tally.forecast(query)

    def _without_sampling(self, query: Query) -> Forecast | None:
        seconds_left = self.budget.seconds - self._exact_seconds
        questions_left = max(self.questions - len(self._answers), _SHARES_FOR_ONE_QUESTION)
        seconds = max(seconds_left * _SHARES_FOR_ONE_QUESTION / questions_left, _SECONDS_AFTER_A_FAILURE)
        if self._memory:
            seconds = _SECONDS_AFTER_A_FAILURE
        began = work_time()
        try:
            return without_sampling(query, replace(self.budget, seconds=seconds), lambda _: self._report())
        finally:
            self._exact_seconds += work_time() - began

    def _first_sampled(self, query: Query) -> _Sampled:
        self._memory = self._memory or SampleMemory(query.rules, seed=0, compares_plans=True)
        return _Sampled(Sampler(query, self._memory), Tally.empty(query))

    def _bring_up_to_round(self, sampled: _Sampled) -> None:
        """Past the time that is allowed, a question keeps the samples that it has, and gets a few if it has none."""
        tally = sampled.tally
        while tally.samples < self.samples:
            if tally.samples and self._sampling_seconds > self.budget.sampling_seconds * _LEAST_GROWTH:
                return
            began = monotonic()
            tally.add(sampled.sampler.batch(range(tally.samples, min(tally.samples + _BATCH, self.samples))))
            self._sampling_seconds += monotonic() - began
            self._report()

    def _report(self) -> None:
        share = len(self._answers) / self.questions
        if self._memory:
            share = self._sampling_seconds / self.budget.sampling_seconds
        self._reported = max(self._reported, min(share, 1))
        self.progress(self._reported)

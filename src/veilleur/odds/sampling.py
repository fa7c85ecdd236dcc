"""Seeded sampling, for what is too large to be worked out exactly.

Each batch has a seed of its own, so the answer does not depend on how many cores share the work.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from fractions import Fraction
from functools import partial
from math import inf
from random import Random
from time import monotonic
from typing import Any

from msgspec import Struct

from veilleur.core.accuracy import Accuracy
from veilleur.core.actions import AnyParty, Order, PassTime, Step
from veilleur.core.answers import Answer
from veilleur.core.engine import perform
from veilleur.core.engine_table import EngineTable
from veilleur.core.errors import VeilleurError
from veilleur.core.jobs import JobRunner, Progress
from veilleur.core.party import Character
from veilleur.core.play import Finished, Policy, play_order
from veilleur.core.questions import Question, R
from veilleur.odds.query import (
    Fact,
    Forecast,
    LeftOutWasNeeded,
    Query,
    Refusal,
    facts_of,
    facts_of_world,
    status_with_risk,
)

BATCH = 20
WORTH_WORKERS_SECONDS = 0.8


class _Tally(Struct):
    """What some samples have shown."""

    samples: int
    facts: list[Counter[Fact]]
    """For each stop."""
    overrun: list[bool]
    refusals: Counter[int]
    """By the index of the step."""
    reasons: dict[int, VeilleurError]

    @classmethod
    def empty(cls, query: Query) -> "_Tally":
        stops = len(query.stops) or 1
        return cls(0, [Counter() for _ in range(stops)], [False] * stops, Counter(), {})

    def add(self, other: "_Tally") -> None:
        self.samples += other.samples
        for index, facts in enumerate(other.facts):
            self.facts[index].update(facts)
            self.overrun[index] = self.overrun[index] or other.overrun[index]
        self.refusals.update(other.refusals)
        self.reasons |= other.reasons


class _RollingTable(EngineTable):
    """Rolls every question, and records nothing."""

    def __init__(self, query: Query, party: AnyParty, random: Random) -> None:
        super().__init__(query.rules, party)
        self.query = query
        self.random = random

    def companion(self, character_id: int) -> Any:
        if self.query.only is not None and character_id not in self.characters:
            raise LeftOutWasNeeded
        return super().companion(character_id)

    def answer(self, question: Question[R], characters: tuple[Character, ...], about: Mapping[str, object]) -> R:
        question = self.query.totals.assume(question)
        known = question.known()
        return question.result(question.throw(self.random) if known is None else known)


def _after_order(query: Query, party: AnyParty, order: Order, random: Random) -> AnyParty:
    table = _RollingTable(query, party, random)
    perform(order, table)
    table.check_override_was_used()
    return table.party()


def _after_step(query: Query, party: AnyParty, step: Step, random: Random) -> AnyParty:
    if step.rolls is None:
        return _after_order(query, party, step.order, random)
    if step.has_rolls_to_come:
        policy = Policy.ASK_TOTALS
    else:
        policy = Policy.GIVEN_ONLY
    given = step.rolls
    while True:
        played = play_order(query.rules, party, step.order, given, policy, lambda: random)
        if isinstance(played, Finished):
            return played.party
        given = (*played.answers, Answer(force=query.totals.assume(played.question).forced))


def _one_sample(query: Query, random: Random, tally: _Tally) -> Iterator[tuple[AnyParty, bool]]:
    """Yield the party at each stop, and whether the steps had already gone past it."""
    party = query.party
    for index, planned in enumerate(query.steps):
        try:
            party = _after_step(query, party, planned.step, random)
        except VeilleurError as error:
            if not planned.is_refusal(error):
                raise planned.placed(error) from None
            tally.refusals[index] += 1
            tally.reasons.setdefault(index, error)
    for stop in query.stops:
        overrun = party.elapsed > stop
        party = _after_order(query, party, Order(action=PassTime(seconds=max(0, stop - party.elapsed))), random)
        yield party, overrun
    if not query.stops:
        yield party, False


def _batch(query: Query, seed: str, size: int, progress: Progress, runner: JobRunner) -> _Tally:
    rules, random, tally = query.rules, Random(seed), _Tally.empty(query)
    for _ in range(size):
        for index, (party, overrun) in enumerate(_one_sample(query, random, tally)):
            tally.overrun[index] = tally.overrun[index] or overrun
            tally.facts[index].update(facts_of_world(rules, party))
            for character in party.characters:
                tally.facts[index].update(facts_of(character.name, status_with_risk(rules, character, party.options)))
    tally.samples = size
    return tally


def sample(
    query: Query, samples: int, seed: int, seconds: float | None, progress: Progress, runner: JobRunner
) -> Forecast:
    """Return the answer from so many samples, or from as many as `seconds` allow."""
    began = monotonic()
    starts = range(0, samples, BATCH)
    jobs = (
        partial(_batch, query, f"{seed}/{number}", min(BATCH, samples - start)) for number, start in enumerate(starts)
    )
    tally = JobRunner().run(next(jobs))
    if min((monotonic() - began) * (len(starts) - 1), seconds or inf) <= WORTH_WORKERS_SECONDS:
        runner = JobRunner()

    def share_of_time() -> float:
        if seconds:
            return (monotonic() - began) / seconds
        return 0

    def report() -> None:
        share = max(tally.samples / samples, share_of_time())
        # With a time limit, an attempt at the exact answer has taken the first half.
        progress(min(1, 0.5 + share / 2) if seconds else share)

    with closing(runner.run_each(jobs, report)) as batches:
        for batch in batches:
            tally.add(batch)
            if share_of_time() > 1:
                break
    return Forecast(
        stops=tuple({fact: Fraction(count, tally.samples) for fact, count in facts.items()} for facts in tally.facts),
        overrun=tuple(tally.overrun),
        refusals=tuple(
            Refusal(query.steps[index], Fraction(count, tally.samples), tally.reasons[index])
            for index, count in sorted(tally.refusals.items())
        ),
        accuracy=Accuracy(samples=tally.samples),
    )

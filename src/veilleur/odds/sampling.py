"""Seeded sampling on all cores, for what is too large to be worked out exactly.

Workers are plain subprocesses, which start alike on every system and never import the caller's main module. Each batch
has a seed of its own, so the answer does not depend on how many cores there are.
"""

import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import inf
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread
from time import monotonic
from typing import Any

from msgspec import Struct, json

from veilleur.core.actions import AnyParty, Order
from veilleur.core.engine import perform
from veilleur.core.errors import VeilleurError
from veilleur.core.play import Dice
from veilleur.core.questions import Question, R
from veilleur.core.status import decode_party, encode_party
from veilleur.core.table import Table
from veilleur.odds.budget import Progress
from veilleur.odds.question import WORLD, Fact, Forecast, Query, action_of, changes_nothing, facts_of, status_with_risk
from veilleur.orders.common import Wait
from veilleur.orders.steps import StepReader
from veilleur.rulesets import load_ruleset

BATCH = 20
_WORTH_WORKERS_SECONDS = 0.8
_MOST_WORKERS = 8  # each takes some 25 MB


class _Job(Struct):
    ruleset: str
    party: str
    lang: str
    steps: tuple[dict[str, Any], ...]
    stops: tuple[int, ...]
    seed: int
    batches: list[tuple[int, int]]


class _Batch(Struct):
    number: int
    size: int
    counts: list[list[tuple[Fact, int]]]
    overrun: list[bool]


class _RollingTable(Table[Any, Any, Any]):
    random: Random

    def answer(self, question: Question[R], heroes: tuple[Any, ...], about: dict[str, Any]) -> R:
        known = question.known()
        return question.result(question.throw(self.random) if known is None else known)


def _played(query: Query, party: AnyParty, order: Order, random: Random) -> AnyParty:
    table = _RollingTable(query.rules, party)
    table.random = random
    perform(order, table)
    return table.party()


def _one_evening(query: Query, random: Random) -> Iterator[tuple[AnyParty, bool]]:
    party = query.party
    for number, raw in enumerate(query.steps, 1):
        reader = StepReader(query.rules, party, query.lang)
        try:
            step = reader.read(action_of(raw))
            if step.rolls is None:
                party = _played(query, party, step.order, random)
            else:
                party = reader.table(step.rolls, Dice.AUTO if step.dice is Dice.TABLE else None, lambda: random).play(
                    step.order
                )
        except VeilleurError as error:
            if not changes_nothing(error, raw):
                raise query.placed(error, number) from None
    for stop in query.stops:
        overrun = party.elapsed > stop
        party = _played(query, party, Order(action=Wait(duration=max(0, stop - party.elapsed))), random)
        yield party, overrun
    if not query.stops:
        yield party, False


def _batch(query: Query, seed: int, number: int, size: int) -> _Batch:
    rules, random = query.rules, Random(f"{seed}/{number}")
    counts: list[Counter[Fact]] = [Counter() for _ in query.stops or (0,)]
    overrun = [False] * len(counts)
    for _ in range(size):
        for index, (party, is_late) in enumerate(_one_evening(query, random)):
            overrun[index] |= is_late
            marks = [rules.mark(hero) for hero in party.characters]
            counts[index].update(facts_of(WORLD, rules.world_status(party.world, party.now, marks)))
            for hero in party.characters:
                counts[index].update(facts_of(hero.name, status_with_risk(rules, hero, party.options)))
    return _Batch(number, size, [list(count.items()) for count in counts], overrun)


def _from_workers(query: Query, seed: int, batches: list[tuple[int, int]], cores: int) -> Iterator[_Batch | None]:
    """Batches as they come, and None now and then so that the caller can give up. A failed worker's are left out."""
    lines: SimpleQueue[bytes] = SimpleQueue()
    workers = []

    def listen(worker: "subprocess.Popen[bytes]", job: _Job) -> None:
        assert worker.stdin and worker.stdout
        with suppress(OSError), worker.stdin:
            worker.stdin.write(json.encode(job))
        with worker.stdout:
            for line in worker.stdout:
                if line.endswith(b"\n"):
                    lines.put(line)
        lines.put(b"")

    try:
        for share in range(cores):
            party = encode_party(query.party).decode()
            job = _Job(query.rules.name, party, query.lang, query.steps, query.stops, seed, batches[share::cores])
            command = [sys.executable, "-P", "-m", __name__]
            workers.append(
                subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            )
            Thread(target=listen, args=(workers[-1], job), daemon=True).start()
        running = cores
        while running:
            try:
                line = lines.get(timeout=0.1)
            except Empty:
                yield None
                continue
            running -= not line
            yield json.decode(line, type=_Batch) if line else None
    finally:
        for worker in workers:
            worker.kill()
            worker.wait()


def sample(query: Query, samples: int, seed: int, seconds: float | None, progress: Progress | None) -> Forecast:
    began = monotonic()
    left = {number: min(BATCH, samples - first) for number, first in enumerate(range(0, samples, BATCH))}
    counts: list[Counter[Fact]] = [Counter() for _ in query.stops or (0,)]
    overrun, done = [False] * len(counts), 0

    def batches() -> Iterator[_Batch | None]:
        yield _batch(query, seed, 0, left[0])
        cores = min(os.cpu_count() or 1, _MOST_WORKERS)
        if cores > 1 and min((monotonic() - began) * len(left), seconds or inf) > _WORTH_WORKERS_SECONDS:
            with suppress(OSError):
                yield from _from_workers(query, seed, list(left.items()), cores)
        # What a worker could not do is done here, where its error can be told.
        yield from (_batch(query, seed, number, size) for number, size in list(left.items()))

    arriving = batches()
    try:
        for batch in arriving:
            if batch:
                done += left.pop(batch.number)
                for index, pairs in enumerate(batch.counts):
                    counts[index].update(dict(pairs))
                    overrun[index] |= batch.overrun[index]
            time_spent = (monotonic() - began) / seconds if seconds else 0
            if progress:
                progress(min(1, 0.5 + max(done / samples, time_spent) / 2) if seconds else done / samples)
            if time_spent > 1:
                break
    finally:
        arriving.close()  # type: ignore[attr-defined]
    stops = tuple({fact: Fraction(count, done) for fact, count in tally.items()} for tally in counts)
    return Forecast(stops=stops, overrun=tuple(overrun), samples=done)


def _work() -> None:
    job = json.decode(sys.stdin.buffer.read(), type=_Job)
    rules = load_ruleset(job.ruleset)
    query = Query(rules=rules, party=decode_party(rules, job.party), lang=job.lang, steps=job.steps, stops=job.stops)
    for number, size in job.batches:
        sys.stdout.buffer.write(json.encode(_batch(query, job.seed, number, size)) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _work()

"""Answering a question: exactly if the budget allows, by sampling if not."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from veilleur.core import limits
from veilleur.core.actions import AnyParty, Order
from veilleur.core.errors import InvalidInput, VeilleurError
from veilleur.core.play import Dice, is_scalar
from veilleur.odds.budget import Budget, Meter, OverBudget, Progress
from veilleur.odds.exact import Exact
from veilleur.odds.facts import play_facts
from veilleur.odds.mixture import (
    ONE,
    Mixture,
    Terms,
    by_life,
    joint,
    spread_of,
    stand_in,
    transform,
)
from veilleur.odds.passing import Passing, Stretch
from veilleur.odds.question import (
    WORLD,
    Fact,
    Forecast,
    Query,
    action_of,
    changes_nothing,
    facts_of,
    status_with_risk,
    value_text,
)
from veilleur.odds.spread import Spread
from veilleur.orders.common import Wait
from veilleur.orders.steps import StepReader


def forecast(
    query: Query,
    *,
    budget: Budget | None = None,
    samples: int | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Forecast:
    budget = budget or Budget()
    if samples is not None and not 1 <= samples <= limits.SAMPLES:
        raise InvalidInput("out_of_range", value=samples, low=1, high=limits.SAMPLES)
    if samples is None:
        try:
            return _Exactly(query, Meter(budget, progress)).answer()
        except OverBudget:
            pass  # leaving the block frees all that the attempt held
    from veilleur.odds.sampling import sample

    return sample(query, samples or budget.samples, seed, None if samples else budget.sampling_seconds, progress)


class _Exactly:
    def __init__(self, query: Query, meter: Meter) -> None:
        self.query, self.meter = query, meter
        self.passing = Passing(query.rules, meter)

    def answer(self) -> Forecast:
        query = self.query
        mixture: Mixture = {query.party: ONE}
        for number, step in enumerate(query.steps, 1):
            try:
                mixture = transform(mixture.items(), partial(self._step, step, number), self.meter)
            except VeilleurError as error:
                raise query.placed(error, number) from None
        if not query.stops:
            return Forecast(stops=(self._tally(mixture),), overrun=(False,))
        tallies, overrun = [], []
        for stop in query.stops:
            overrun.append(any(term.elapsed > stop for term in mixture))
            mixture = transform(mixture.items(), partial(self._until, stop), self.meter)
            tallies.append(self._tally(mixture))
        return Forecast(stops=tuple(tallies), overrun=tuple(overrun))

    def _until(self, stop: int, term: AnyParty) -> Terms:
        seconds = max(0, stop - term.elapsed)
        return self.passing.wait(Stretch(seconds, self.query.stops[-1] - stop, Order(action=Wait())), term)

    def _step(self, raw: dict[str, Any], number: int, term: AnyParty) -> Terms:
        reader = StepReader(self.query.rules, stand_in(term), self.query.lang)
        try:
            step = reader.read(action_of(raw))
            if reader.values.names.asked_who_lives and (parts := by_life(term)):
                return transform(parts, partial(self._step, raw, number), self.meter).items()
            if step.rolls:
                return play_facts(reader, step, term, self.meter)
            no_rolls = step.rolls is not None and step.dice is not Dice.TABLE
            return Exact(self.passing, step.order, self._beyond(number, reader, term), no_rolls=no_rolls).play(term)
        except VeilleurError as error:
            if changes_nothing(error, raw):
                return [(term, ONE)]
            raise

    def _beyond(self, number: int, reader: StepReader, term: AnyParty) -> int | None:
        """How long the question goes on after this step, if only plain waits follow."""
        seconds = 0
        for later in self.query.steps[number:]:
            if (
                later.get("action") != "wait"
                or later.keys() - {"action", "for"}
                or not isinstance(later.get("for"), str)
            ):
                return None
            try:
                seconds += max(1, reader.say.calendar.read_duration(later["for"]))
            except VeilleurError:
                return None
        return seconds + max(1, self.query.stops[-1] - term.elapsed) if self.query.stops else seconds

    def _tally(self, mixture: Mixture) -> dict[Fact, Fraction]:
        rules = self.query.rules
        shares: dict[tuple[Any, Any], Fraction] = defaultdict(Fraction)
        worlds: dict[tuple[Any, ...], Fraction] = defaultdict(Fraction)
        for term, chance in mixture.items():
            for factor in term.characters:
                shares[factor, term.options] += chance
            for marks, share in joint(self._marks(term), self.meter).chances().items():
                worlds[term.world, term.now, marks] += chance * share
        tally: dict[Fact, Fraction] = defaultdict(Fraction)
        for (factor, options), chance in shares.items():
            spread = spread_of(factor)
            # Few statuses for many states: add the long weights up once for each.
            statuses: dict[tuple[Any, ...], int] = defaultdict(int)
            for hero, weight in spread.weights.items():
                status = status_with_risk(rules, hero, options)
                statuses[hero.name, *[item for item in status.items() if is_scalar(item[1])]] += weight
            weights: dict[Fact, int] = defaultdict(int)
            for (name, *items), weight in statuses.items():
                for key, value in items:
                    weights[name, key, value_text(value)] += weight
            for fact, weight in weights.items():
                tally[fact] += chance * Fraction(weight, spread.total)
        for (world, now, marks), chance in worlds.items():
            for fact in facts_of(WORLD, rules.world_status(world, now, marks)):
                tally[fact] += chance
        return dict(tally)

    def _marks(self, term: AnyParty) -> Iterator[Spread[Any]]:
        for factor in term.characters:
            spread = spread_of(factor)
            marks: Spread[Any] = Spread()
            marks.pour([(self.query.rules.mark(hero), weight) for hero, weight in spread.weights.items()], spread.total)
            yield marks

"""Answering a question: exactly if the budget allows, and by sampling if not."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from veilleur.core import limits
from veilleur.core.actions import AnyParty, Order, PassTime
from veilleur.core.capabilities import WorldRules
from veilleur.core.errors import InvalidInput, VeilleurError
from veilleur.core.events import is_scalar
from veilleur.core.jobs import JobRunner, Progress, ignore_progress
from veilleur.core.party import Nothing
from veilleur.core.ruleset import AnyRules
from veilleur.core.status import turn_status
from veilleur.core.timers import RULES_ARE_RUNNING, TimerWasRead
from veilleur.odds.branching import Attempt
from veilleur.odds.budget import Budget, BudgetTracker, OverBudget
from veilleur.odds.distribution import Distribution
from veilleur.odds.exact import ExactOrder, Outcomes, Unchanged
from veilleur.odds.known_rolls import play_known_rolls
from veilleur.odds.mixture import ONE, Factor, Mixture, Terms, distribution_of, joint, stand_in, transform
from veilleur.odds.query import (
    WORLD,
    Fact,
    Forecast,
    LeftOutWasNeeded,
    Query,
    QueryStep,
    Refusal,
    facts_of,
    status_with_risk,
    value_text,
)
from veilleur.odds.waits import Wait, WaitSolver

_UNUSED_OVERRIDES = ("force_unused", "modifier_unused")


def can_follow_apart(rules: AnyRules) -> bool:
    """Tell whether nothing that falls due for one character can reach another: the game has no world and no signals."""
    return rules.world is Nothing and type(rules.world_rules).after_instant is WorldRules.after_instant


def forecast(
    query: Query,
    *,
    budget: Budget | None = None,
    samples: int | None = None,
    seed: int = 0,
    progress: Progress | None = None,
    runner: JobRunner | None = None,
) -> Forecast:
    """Return the answer to a question. With `samples`, it is sampled so many times, even if it could be exact."""
    if samples is not None and not 1 <= samples <= limits.SAMPLES:
        raise InvalidInput("out_of_range", value=samples, low=1, high=limits.SAMPLES)
    work_out = partial(_work_out, budget or Budget(), samples, seed, progress or ignore_progress, runner or JobRunner())
    answer = None
    if query.only is not None and can_follow_apart(query.rules) and not any(map(_needs_everyone, query.steps)):
        kept = tuple(character for character in query.party.characters if character.id in query.only)
        try:
            answer = work_out(replace(query, party=replace(query.party, characters=kept)))
        except LeftOutWasNeeded:
            answer = None
    answer = answer or work_out(replace(query, only=None))
    for refusal in answer.refusals:
        # A modifier or a forced result that can never apply is a slip in the question, as it is in play.
        if refusal.chance == 1 and refusal.error.code in _UNUSED_OVERRIDES and not refusal.step.may_fail:
            raise refusal.step.placed(refusal.error)
    return answer


def _needs_everyone(planned: QueryStep) -> bool:
    order = planned.step.order
    if any(reply.by for reply in planned.step.rolls or ()):  # the helper may be anyone
        return True
    return order.action.needs_everyone or order.action.stops_when_worse or bool(order.groups)


@contextmanager
def _garbage_collector_paused() -> Iterator[None]:
    """Exact odds keep nearly all that they make, so searching it for garbage meanwhile only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _work_out(
    budget: Budget, samples: int | None, seed: int, progress: Progress, runner: JobRunner, query: Query
) -> Forecast:
    if samples is None:
        attempt = Attempt(query.rules, BudgetTracker(budget, progress), query.totals, query.only is not None)
        for caps_timers in (True, False):
            try:
                with _garbage_collector_paused():
                    return _ExactAnswer(query, replace(attempt, caps_timers=caps_timers)).work_out()
            except TimerWasRead:
                attempt.tracker.states = 0
            except OverBudget:
                break  # leaving the block frees all that the attempt held
    from veilleur.odds.sampling import sample

    seconds = None if samples else budget.sampling_seconds
    return sample(query, samples or budget.samples, seed, seconds, progress, runner)


class _ExactAnswer:
    """One attempt at the exact answer."""

    def __init__(self, query: Query, attempt: Attempt) -> None:
        self.query = query
        self.attempt = attempt
        self.tracker = attempt.tracker
        self.solver = WaitSolver(attempt)
        self.refusals: list[Refusal] = []

    def work_out(self) -> Forecast:
        query = self.query
        mixture: Mixture = {query.party: ONE}
        for index in range(len(query.steps)):
            mixture = self._after_step(index, mixture)
        tallies, overrun = [], []
        for stop in query.stops:
            overrun.append(any(term.elapsed > stop for term in mixture))
            mixture = transform(mixture.items(), partial(self._until, stop), self.tracker)
            tallies.append(self._tally(mixture))
        if not query.stops:
            tallies, overrun = [self._tally(mixture)], [False]
        return Forecast(stops=tuple(tallies), overrun=tuple(overrun), refusals=tuple(self.refusals))

    def _after_step(self, index: int, mixture: Mixture) -> Mixture:
        planned = self.query.steps[index]
        try:
            outcomes = transform(mixture.items(), partial(self._play, index), self.tracker)
        except VeilleurError as error:
            raise planned.placed(error) from None
        after: Mixture = defaultdict(Fraction)
        refused = [(outcome, chance) for outcome, chance in outcomes.items() if isinstance(outcome, Unchanged)]
        for outcome, chance in outcomes.items():
            after[outcome.term if isinstance(outcome, Unchanged) else outcome] += chance
        if refused:
            self.refusals.append(
                Refusal(planned, sum((chance for _, chance in refused), Fraction()), refused[0][0].error)
            )
        return after

    def _play(self, index: int, term: AnyParty) -> Outcomes:
        planned = self.query.steps[index]
        step = planned.step
        try:
            # A step with its rolls is a fact, so a reminder stops it as in play.
            if step.rolls or (step.rolls is not None and term.scene.reminders):
                return play_known_rolls(self.attempt, step, term)
            no_rolls = step.rolls is not None and not step.has_rolls_to_come
            seconds_after = self._seconds_after(self.query.steps[index + 1 :], term)
            return ExactOrder(self.solver, step.order, seconds_after, no_rolls=no_rolls).play(term)
        except VeilleurError as error:
            if planned.is_refusal(error):
                return [(Unchanged(term, error), ONE)]
            raise

    def _until(self, stop: int, term: AnyParty) -> Terms:
        seconds = max(0, stop - term.elapsed)
        seconds_after = self.query.stops[-1] - stop
        if term.scene.fight:  # time cannot pass until it has been ended
            played = ExactOrder(self.solver, Order(action=PassTime(seconds=seconds)), seconds_after).play(term)
            return [(end.term if isinstance(end, Unchanged) else end, chance) for end, chance in played]
        return self.solver.wait(Wait(seconds, seconds_after, Order(action=PassTime(seconds=0))), term)

    def _seconds_after(self, later_steps: tuple[QueryStep, ...], term: AnyParty) -> int | None:
        """Return how long the question goes on after a step, if only plain waits follow it."""
        seconds = 0
        for later in later_steps:
            order = later.step.order
            is_plain = later.step.rolls is None and not (order.rolled or order.force or order.modifier)
            if order.action.seconds_waited is None or order.action.stops_when_worse or not is_plain:
                return None
            seconds += max(1, order.action.seconds_waited)
        if self.query.stops:
            seconds += max(1, self.query.stops[-1] - term.elapsed)
        return seconds

    def _tally(self, mixture: Mixture) -> dict[Fact, Fraction]:
        """Return the chance of each fact of the characters' status and of the world's."""
        rules = self.query.rules
        factors: dict[tuple[Factor, Struct], Fraction] = defaultdict(Fraction)
        worlds: dict[tuple[Struct, int, tuple[object, ...]], Fraction] = defaultdict(Fraction)
        tally: dict[Fact, Fraction] = defaultdict(Fraction)
        for term, chance in mixture.items():
            for fact in facts_of(WORLD, turn_status(stand_in(term))):
                tally[fact] += chance
            for factor in term.characters:
                factors[factor, term.options] += chance
            for summaries, share in joint(map(self._summaries, term.characters), self.tracker).chances().items():
                worlds[term.world, term.now, summaries] += chance * share
        for (factor, options), chance in factors.items():
            for fact, share in self._facts_of(factor, options).chances().items():
                tally[fact] += chance * share
        for (world, now, summaries), chance in worlds.items():
            for fact in facts_of(WORLD, rules.world_rules.status(world, now, summaries)):
                tally[fact] += chance
        return dict(tally)

    def _facts_of(self, factor: Factor, options: Struct) -> Distribution[Fact]:
        states = distribution_of(factor)
        running = RULES_ARE_RUNNING.set(True)
        try:
            statuses = [status_with_risk(self.query.rules, state, options) for state in states.weights]
        finally:
            RULES_ARE_RUNNING.reset(running)
        # There are few statuses for many states, so the long weights are added up once for each status.
        by_status: dict[tuple[str, tuple[tuple[str, object], ...]], int] = defaultdict(int)
        for (state, weight), status in zip(states.weights.items(), statuses, strict=True):
            by_status[state.name, tuple([item for item in status.items() if is_scalar(item[1])])] += weight
        weights: dict[Fact, int] = defaultdict(int)
        for (name, items), weight in by_status.items():
            for key, value in items:
                weights[name, key, value_text(value)] += weight
        return Distribution(weights, states.total)

    def _summaries(self, factor: Factor) -> Distribution[object]:
        states = distribution_of(factor)
        summaries: Distribution[object] = Distribution()
        summaries.add_weights(
            [(self.query.rules.world_rules.summary_of(state), weight) for state, weight in states.weights.items()],
            states.total,
        )
        return summaries

"""Answering a question: exactly if the budget allows, or else within proven bounds, or else by sampling."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import ceil, inf

from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.accuracy import EXACT, Accuracy
from veilleur.base.errors import InvalidInput, VeilleurError
from veilleur.base.jobs import JobRunner, Progress, ignore_progress
from veilleur.engine.ties import is_tied, may_tie, with_sources
from veilleur.game.actions import AnyParty, Order, PassTime
from veilleur.game.capabilities import WorldRules
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Nothing
from veilleur.model.timers import TimerWasRead
from veilleur.odds.budget import Budget, BudgetTracker, OverBudget, collector_paused
from veilleur.odds.exact.branching import Attempt
from veilleur.odds.exact.known_rolls import play_known_rolls
from veilleur.odds.exact.memory import Memory, borrowed_memory
from veilleur.odds.exact.mixture import ONE, Mixture, Terms, transform
from veilleur.odds.exact.orders import ExactOrder, Outcomes, Unchanged
from veilleur.odds.exact.tally import tally
from veilleur.odds.exact.waits import Wait, WaitSolver
from veilleur.odds.query import Forecast, LeftOutWasNeeded, Query, QueryStep, Refusal, plain_wait_of

_UNUSED_OVERRIDES = ("force_unused", "modifier_unused")
_CASES_FIRST_SET_ASIDE = 400
"""A guess at how many cases a bounded answer sets aside, which says how light each must be."""
_WIDEST_BOUNDS = Fraction(1, 50)
"""Bounds that are further apart say less than sampling does."""
_SET_ASIDE_UNITS = 10**12
"""What was set aside is rounded up, to a fraction that people can read."""


def can_follow_apart(rules: AnyRules) -> bool:
    """Tell whether nothing that falls due for one character can reach another: the game has no world and no signals."""
    return rules.world is Nothing and type(rules.world_rules).after_instant is WorldRules.after_instant


def hang_only_on_sources(rules: AnyRules, party: AnyParty) -> bool:
    """Tell whether nothing that falls due for one of this party can bear on another's health, but through a source.

    The other way round, a bearer's fate can only end the concentration or the grip of a source who holds nobody else.
    """
    return can_follow_apart(rules) and not any(
        ailment.record.spreads for each in party.characters for ailment in each.ailments
    )


def are_apart(rules: AnyRules, party: AnyParty) -> bool:
    """Tell whether, if time merely passes, nothing that falls due for one of this party can reach another."""
    if any(map(is_tied, party.characters)):
        return False
    if can_follow_apart(rules):
        return True
    for character in party.characters:
        plays_steps = any(each.record.keeps_orders for each in character.ailments)  # they may do anything
        if character.is_in_play and (plays_steps or rules.world_rules.can_affect_others(character)):
            return False
    return not party.signals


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
    budget = budget or Budget()
    if samples is not None:
        budget = replace(budget, samples=samples, patient_seconds=inf, sampling_seconds=inf)

    def work_out(asked: Query) -> Forecast:
        answer = None if samples else without_sampling(asked, budget, progress)
        if answer:
            return answer
        from veilleur.odds.sampled.sampling import sample

        return sample(asked, budget, seed, progress or ignore_progress, runner or JobRunner())

    with collector_paused():
        return with_fewest_followed(query, work_out)


def with_fewest_followed(query: Query, work_out: Callable[[Query], Forecast]) -> Forecast:
    """Answer a question by some method, without the characters who turn out to have no part in it."""
    answer = None
    party = query.party
    can_leave_out = query.is_apart or hang_only_on_sources(query.rules, party)
    if query.only is not None and can_leave_out and not any(map(_needs_everyone, query.steps)):
        followed = with_sources(query.only, party.characters)
        kept = tuple(character for character in party.characters if character.id in followed)
        try:
            alone = work_out(replace(query, party=replace(party, characters=kept)))
            answer = replace(alone, left_others_out=not any(map(is_tied, party.characters)))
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
    return order.action.needs_everyone or order.action.stops_when_worse or bool(order.groups) or may_tie(order.action)


def without_sampling(query: Query, budget: Budget, progress: Progress | None) -> Forecast | None:
    """Return an exact answer, or else a bounded one, or None if both cost too much."""
    with borrowed_memory() as memory:
        tracker = BudgetTracker(budget, progress, is_exact=True)
        attempt = Attempt(query.rules, tracker, query.totals, query.only is not None)
        return _within_budget(query, attempt, memory) or bounded_answer(query, attempt, memory)


def _within_budget(query: Query, attempt: Attempt, memory: Memory) -> Forecast | None:
    """Return the answer of one attempt, or None if it costs too much."""
    states_before = attempt.tracker.states
    try:
        try:
            return _Working(query, attempt, memory).answer()
        except TimerWasRead:
            attempt.tracker.states = states_before
            return _Working(query, replace(attempt, caps_timers=False), memory).answer()
    except OverBudget:
        return None


def bounded_answer(query: Query, attempt: Attempt, memory: Memory) -> Forecast | None:
    """Set aside less and less, until the bounds are close enough. Each round reuses the transitions of the last."""
    budget = attempt.tracker.budget
    tracker = attempt.tracker.for_bounded_attempts()
    negligible = budget.set_aside / _CASES_FIRST_SET_ASIDE
    best = None
    while negligible:
        answer = _within_budget(query, replace(attempt, tracker=tracker, negligible=negligible), memory)
        if answer is None:
            break
        best, set_aside = answer, float(answer.accuracy.set_aside)
        if set_aside <= budget.set_aside:
            return answer
        negligible *= budget.set_aside / set_aside / 4
    if best and best.accuracy.set_aside <= _WIDEST_BOUNDS:
        return best
    return None


class _Working:
    """One attempt at an exact answer, or at a bounded one."""

    def __init__(self, query: Query, attempt: Attempt, memory: Memory) -> None:
        self.query = query
        self.attempt = attempt
        self.tracker = attempt.tracker
        self.solver = WaitSolver(attempt, memory)
        self.refusals: list[Refusal] = []

    def answer(self) -> Forecast:
        query = self.query
        mixture: Mixture = {query.party: ONE}
        for index in range(len(query.steps)):
            mixture = self._without_negligible(self._after_step(index, mixture))
        at_stops, overrun = [], []
        for stop in query.stops:
            overrun.append(any(term.elapsed > stop for term in mixture))
            mixture = self._without_negligible(transform(mixture.items(), partial(self._until, stop), self.tracker))
            at_stops.append((mixture, stop == query.stops[-1]))
        if not query.stops:
            at_stops, overrun = [(mixture, True)], [False]
        # Statuses are slow to work out, so they wait until it is sure that the attempt has come through.
        tallies = [tally(each, self.attempt, self.solver.memory, is_last=is_last) for each, is_last in at_stops]
        return Forecast(
            stops=tuple(tallies),
            overrun=tuple(overrun),
            refusals=tuple(self.refusals),
            accuracy=self._accuracy(mixture),
        )

    def _without_negligible(self, mixture: Mixture) -> Mixture:
        if not self.attempt.negligible:
            return mixture
        kept = {term: chance for term, chance in mixture.items() if chance >= self.attempt.negligible}
        if not kept:
            raise OverBudget
        return kept

    def _accuracy(self, mixture: Mixture) -> Accuracy:
        """Return the accuracy of an answer that ends in this mixture, from which all that was set aside is missing."""
        if not self.attempt.negligible:
            return EXACT
        missing = 1 - sum(mixture.values())
        return Accuracy(set_aside=Fraction(ceil(missing * _SET_ASIDE_UNITS), _SET_ASIDE_UNITS))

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
            chance = sum((chance for _, chance in refused), Fraction()) / sum(outcomes.values())
            self.refusals.append(Refusal(planned, chance, refused[0][0].error))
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
            waited = plain_wait_of(later.step)
            if waited is None:
                return None
            seconds += max(1, waited)
        if self.query.stops:
            seconds += max(1, self.query.stops[-1] - term.elapsed)
        return seconds

"""From all that a party may be to the chance of each fact of its status."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import chain

from msgspec import Struct

from veilleur.engine.status import turn_status
from veilleur.game.ruleset import AnyRules
from veilleur.model.events import SCALAR, is_scalar
from veilleur.model.party import Character
from veilleur.model.timer_changes import cap_timers
from veilleur.model.timers import Far, TimerWasRead, rules_running
from veilleur.odds.exact.branching import Attempt
from veilleur.odds.exact.distribution import Distribution
from veilleur.odds.exact.memory import Memory
from veilleur.odds.exact.mixture import ONE, Factor, Mixture, any_state_of, distribution_of, joint, stand_in
from veilleur.odds.query import WORLD, Fact, Status, facts_of, status_with_risk, value_text


def tally(mixture: Mixture, attempt: Attempt, memory: Memory, *, is_last: bool) -> dict[Fact, Fraction]:
    """Return the chance of each fact of the characters' status and of the world's, among the cases of the mixture."""
    rules = attempt.rules
    terms: Distribution[Hashable] = Distribution()
    # Whole weights over one total, since adding thousands of long fractions is slow.
    for term, chance in mixture.items():
        terms.add_weights([(term, chance.numerator)], chance.denominator)
    total = sum(terms.weights.values())
    factors: dict[tuple[Factor, Struct], int] = defaultdict(int)
    worlds: dict[tuple[Struct, int, tuple[Hashable, ...]], int | Fraction] = defaultdict(int)
    turns: dict[Fact, int] = defaultdict(int)
    factor: Factor
    for term in mixture:
        weight = terms.weights[term]
        for fact in facts_of(WORLD, turn_status(stand_in(term))):
            turns[fact] += weight
        for factor in term.characters:
            factors[factor, term.options] += weight
        together = joint([_summaries(factor, attempt) for factor in term.characters], attempt.tracker)
        if len(together.weights) == 1:
            worlds[term.world, term.now, next(iter(together.weights))] += weight
        else:
            for summaries, share in together.chances().items():
                worlds[term.world, term.now, summaries] += weight * share
    sums: dict[Fact, int | Fraction] = defaultdict(int, turns)
    chances: dict[Fact, Fraction] = {}
    for (factor, options), weight in factors.items():
        facts = _facts_of(factor, options, attempt, memory, is_last)
        if weight == total:
            chances |= facts
        else:
            for fact, share in facts.items():
                sums[fact] += weight if share == 1 else weight * share
    for (world, now, summaries), world_weight in worlds.items():
        for fact in facts_of(WORLD, rules.world_rules.status(world, now, summaries)):
            sums[fact] += world_weight
    return chances | {fact: Fraction(weight, total) for fact, weight in sums.items()}


def _summaries(factor: Factor, attempt: Attempt) -> Distribution[Hashable]:
    states, summary_of = distribution_of(factor), attempt.rules.world_rules.summary_of
    summaries: Distribution[Hashable] = Distribution()
    summaries.add_weights([(summary_of(state), weight) for state, weight in states.weights.items()], states.total)
    return summaries


def _facts_of(factor: Factor, options: Struct, attempt: Attempt, memory: Memory, is_last: bool) -> dict[Fact, Fraction]:
    key = attempt.rules, options, factor
    if key in memory.facts:
        return memory.facts[key]
    states, name = distribution_of(factor), any_state_of(factor).name
    known = memory.statuses.setdefault((attempt.rules, options), {})
    status_of = partial(_status_of, attempt.rules, options, known)
    with rules_running():
        if is_last:  # the last wait has capped the timers already
            statuses = list(map(status_of, states.weights))
        else:
            statuses = [_status_before_last_stop(state, status_of) for state in states.weights]
    facts = {}
    for status_key, values in _values_by_key(statuses).items():
        for value, chance in _chances_of_values(values, states).items():
            facts[name, status_key, value_text(value)] = chance
    memory.facts[key] = facts
    return facts


def _status_of(rules: AnyRules, options: Struct, known: dict[Character, Status], state: Character) -> Status:
    status = known.get(state)
    if status is None:
        status = known[state] = status_with_risk(rules, state, options)
    return status


def _status_before_last_stop(state: Character, status_of: Callable[[Character], Status]) -> Status:
    """A status seldom depends on a timer, so that of the capped state is tried first: it serves at each later stop."""
    with suppress(TimerWasRead):
        status = status_of(cap_timers(state, 0))
        if Far not in map(type, status.values()):
            return status
    return status_of(state)


def _values_by_key(statuses: list[Status]) -> dict[str, Sequence[object]]:
    """Return each key's value in each status. One that lacks the key has an empty list, which makes no fact."""
    keys = list(statuses[0])
    if all(list(status) == keys for status in statuses):
        return dict(zip(keys, zip(*map(dict.values, statuses), strict=True), strict=True))
    return {key: [status.get(key, []) for status in statuses] for key in dict.fromkeys(chain(*statuses))}


def _chances_of_values(values: Sequence[object], states: Distribution[Character]) -> dict[object, Fraction]:
    """Return the chance of each single value that one key of the status takes. `values` has one for each state."""
    if values.count(values[0]) == len(values):  # most keys are the same in every state
        return {values[0]: ONE} if is_scalar(values[0]) else {}
    weights: dict[object, int] = defaultdict(int)
    for value, weight in zip(values, states.weights.values(), strict=True):
        if isinstance(value, SCALAR):
            weights[value] += weight
    return Distribution(weights, states.total).chances()

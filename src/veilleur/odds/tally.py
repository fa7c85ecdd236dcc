"""From all that a party may be to the chance of each fact of its status."""

from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from operator import methodcaller

from msgspec import Struct

from veilleur.core.events import SCALAR, is_scalar
from veilleur.core.party import Character
from veilleur.core.status import turn_status
from veilleur.core.timer_changes import cap_timers
from veilleur.core.timers import Far, TimerWasRead
from veilleur.odds.branching import Attempt, rules_running
from veilleur.odds.distribution import Distribution
from veilleur.odds.memory import Memory
from veilleur.odds.mixture import ONE, Factor, Mixture, any_state_of, distribution_of, joint, stand_in
from veilleur.odds.query import WORLD, Fact, Status, facts_of, status_with_risk, value_text

_ABSENT = ()
"""Stands for a key that a status does not have. Like any list, it makes no fact."""


def tally(mixture: Mixture, attempt: Attempt, memory: Memory) -> dict[Fact, Fraction]:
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
        facts = _facts_of(factor, options, attempt, memory)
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


def _facts_of(factor: Factor, options: Struct, attempt: Attempt, memory: Memory) -> dict[Fact, Fraction]:
    key = attempt.rules, options, factor
    if key in memory.facts:
        return memory.facts[key]
    states, name = distribution_of(factor), any_state_of(factor).name
    with rules_running():
        statuses = [_status_of(state, options, attempt, memory) for state in states.weights]
    facts = {}
    for status_key in dict.fromkeys(chain.from_iterable(statuses)):
        values = list(map(methodcaller("get", status_key, _ABSENT), statuses))
        for value, chance in _chances_of_values(values, states).items():
            facts[name, status_key, value_text(value)] = chance
    memory.facts[key] = facts
    return facts


def _chances_of_values(values: list[object], states: Distribution[Character]) -> dict[object, Fraction]:
    """Return the chance of each single value that one key of the status takes. `values` has one for each state."""
    if values.count(values[0]) == len(values):  # most keys are the same in every state
        return {values[0]: ONE} if is_scalar(values[0]) else {}
    weights: dict[object, int] = defaultdict(int)
    for value, weight in zip(values, states.weights.values(), strict=True):
        if isinstance(value, SCALAR):
            weights[value] += weight
    return Distribution(weights, states.total).chances()


def _status_of(state: Character, options: Struct, attempt: Attempt, memory: Memory) -> Status:
    """Return a state's status. That seldom depends on a timer, so it serves again at each later stop."""
    key = attempt.rules, options, cap_timers(state, 0)
    if key in memory.statuses:
        return memory.statuses[key]
    with suppress(TimerWasRead):
        status = status_with_risk(attempt.rules, key[-1], options)
        if Far not in map(type, status.values()):
            memory.statuses[key] = status
            return status
    return status_with_risk(attempt.rules, state, options)

"""Whether what falls due can kill a hero. No game declares it: the rule is tried on a table that keeps nothing."""

from collections.abc import Callable, Hashable, Sequence
from itertools import islice

from msgspec import Struct

from veilleur.base.errors import VeilleurError
from veilleur.engine.table import EngineTable
from veilleur.engine.trials import Trial
from veilleur.game.questions import Question, Roll, Total, weights_of

MOST_TRIALS = 128
"""A rule with many rolls is not tried in every way. Its worst way, high amounts and failed tests, comes first."""


class Peril(Struct, frozen=True):
    """What the trials of one rule have shown."""

    victims: frozenset[int]
    """The ids of the heroes who die in at least one of them."""
    is_rolled: bool


def peril_of(rule: Callable[[EngineTable], None], heroes: Sequence[int], table: EngineTable) -> Peril:
    """Try a rule in the ways that its questions can come out, if nobody spends and nobody helps."""
    trial = _PerilTrial(table.rules, table.party())
    victims: set[int] = set()
    for _ in islice(trial.ways(), MOST_TRIALS):
        trial.set_override(table.modifier, table.force)
        try:
            rule(trial)
        except VeilleurError:  # real play will meet it, and say so
            break
        victims.update(hero for hero in heroes if trial.characters[hero].dead)
        if len(victims) == len(heroes):
            break
    return Peril(frozenset(victims), trial.has_rolled)


class _PerilTrial(Trial):
    """Of an amount, it tries only the highest and the lowest."""

    def results_to_try(self, question: Question[Hashable]) -> Sequence[Hashable]:
        if isinstance(question, Roll):
            lowest, highest = question.bounds
            return question.result(highest), question.result(lowest)
        if isinstance(question, Total) and question.known() is None:
            return list(question.results or ())
        return [result for result, weight in weights_of(question) if weight]

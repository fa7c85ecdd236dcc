"""Steps whose rolls are known, wholly or so far. They are played as at the table, and only what is left branches."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction

from veilleur.base.errors import Refused, VeilleurError
from veilleur.engine.orders import targets_of
from veilleur.engine.play import Finished, PlayTable, Policy
from veilleur.game.actions import AnyParty, Step
from veilleur.game.answers import Answer, Reply, Shown
from veilleur.game.questions import Question
from veilleur.model.party import Character
from veilleur.odds.budget import OverBudget
from veilleur.odds.exact.branching import Attempt, Entangled
from veilleur.odds.exact.mixture import ONE, certain_in, factors_of, stand_in, with_factors
from veilleur.odds.exact.orders import Outcomes, Unchanged

_MOST_QUESTIONS_LEFT = 40
_STATES_A_PLAY_COSTS = 10


class _TableWithoutChanges(PlayTable):
    """Nobody reads this table's journal, so it is spared two statuses for each rule."""

    def tell_changes(self, old: Character, new: Character) -> None:
        """Do nothing."""

    def with_look_noted(self, old: Character, new: Character) -> Character:
        return new


def play_known_rolls(attempt: Attempt, step: Step, term: AnyParty) -> Outcomes:
    """Return what a step with `rolls` makes of a term. Whoever it does not reach stays a distribution."""
    rolls = step.rolls or ()
    factors = factors_of(term)
    bystanders = {key: factors[key] for key in factors.keys() - certain_in(term)}
    concerned = bystanders.keys() & {*targets_of(step.order, factors), *step.order.named}
    if concerned:
        raise Entangled(concerned)
    if any(isinstance(reply, Reply) and reply.leaves_it_to_chance for reply in rolls):
        raise OverBudget  # sampling plays that as it stands
    party = stand_in(term)
    # With the table's own dice, the rolls that are missing are still to come.
    if step.has_rolls_to_come:
        policy = Policy.ASK_ALL
    else:
        policy = Policy.GIVEN_ONLY

    def ways(given: Sequence[Reply | Answer], depth: int) -> "Iterator[tuple[AnyParty | Unchanged, Fraction]]":
        table = _TableWithoutChanges(attempt.rules, party, given, policy)
        try:
            played = table.play(step.order)
        except VeilleurError as error:
            _check_apart(table, set(bystanders))
            if not isinstance(error, Refused) or not depth:
                raise
            yield Unchanged(term, error), ONE
            return
        _check_apart(table, set(bystanders))
        if isinstance(played, Finished):
            yield with_factors(played.party, bystanders), ONE
            return
        attempt.tracker.count(_STATES_A_PLAY_COSTS)
        if depth > _MOST_QUESTIONS_LEFT:
            raise OverBudget
        for answer, share in _distinct_answers(played.question, attempt):
            for end, chance in ways([*played.answers, answer], depth + 1):
                yield end, chance * share

    return list(ways(rolls, 0))


def _check_apart(table: PlayTable, bystanders: set[int]) -> None:
    """Raise `Entangled` if the play has looked at a stand-in. A running clock looks at everyone."""
    looked_at = bystanders if table.clock_has_run else bystanders & table.reached
    if looked_at:
        raise Entangled(looked_at)


def _distinct_answers(question: Question[Hashable], attempt: Attempt) -> list[tuple[Answer, Fraction]]:
    """Return one answer for each result that a question can have, with the chance of that result."""
    assumed = attempt.totals.assume(question).forced
    if assumed:
        return [(Answer(force=assumed), ONE)]
    shown_for: dict[Hashable, Shown] = {}
    weights: dict[Hashable, int] = {}
    for shown, weight in question.answers():
        result = question.result(shown)
        shown_for.setdefault(result, shown)
        weights[result] = weights.get(result, 0) + weight
    total = sum(weights.values())
    return [(Answer(roll=shown_for[result]), Fraction(weight, total)) for result, weight in weights.items()]

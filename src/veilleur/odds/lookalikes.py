"""The risks of a blow on a crowd: foes who differ only by name are followed once, and the others a few at a time."""

from collections.abc import Callable, Hashable

from msgspec.structs import replace

from veilleur.base.errors import Refused
from veilleur.engine.ties import is_tied
from veilleur.game.actions import Action, Order, Targets
from veilleur.model.party import Character, Nothing
from veilleur.odds.budget import Budget, work_time
from veilleur.odds.query import Forecast, Query

FOLLOWED_AT_ONCE = 24
"""Each move of an exact answer costs more the more characters there are."""

Answers = dict[int, tuple[Character, Forecast]]
"""By id: the one who stands for a character, and the answer in which that one was followed."""


def answers_for_each(query: Query, budget: Budget, work_out: Callable[[Query, Budget], Forecast]) -> Answers:
    """Return where to read each character's own odds."""
    answers = _in_batches(query, budget, work_out) if _is_one_instant(query) else None
    if answers:
        return answers
    whole = work_out(query, budget)
    return {each.id: (each, whole) for each in query.party.characters}


def _in_batches(query: Query, budget: Budget, work_out: Callable[[Query, Budget], Forecast]) -> Answers | None:
    """Return None if the step may be refused, since that undoes it for everyone."""
    characters, (planned,) = query.party.characters, query.steps
    order = planned.step.order
    in_play = {each.id for each in characters if each.is_in_play}
    # A group in which someone is in play cannot have the step refused, so nobody need be followed for its sake.
    in_doubt = tuple(group for group in order.groups if in_play.isdisjoint(group.members))
    step = replace(planned.step, order=replace(order, groups=in_doubt))
    apart = replace(query, steps=(replace(planned, step=step),), is_apart=True)

    firsts: dict[Hashable, Character] = {}
    stand_ins = {each.id: firsts.setdefault(_likeness(each, order), each) for each in characters}
    models = list(firsts.values())
    batches = [models[start : start + FOLLOWED_AT_ONCE] for start in range(0, len(models), FOLLOWED_AT_ONCE)]
    answer_of: dict[int, Forecast] = {}
    began = work_time()
    for batch in batches:
        only = frozenset([*order.named, *(each.id for each in batch)])
        try:
            answer = work_out(replace(apart, only=only), _share_of(budget, len(batches), work_time() - began))
        except Refused:  # a forced result may find its test in another batch
            return None
        if answer.refusals:
            return None
        if {owner for owner, _, _ in answer.stops[-1]}.issuperset(each.name for each in characters):
            return {each.id: (each, answer) for each in characters}  # a rule has needed everyone after all
        answer_of |= {each.id: answer for each in batch}
    return {key: (model, answer_of[model.id]) for key, model in stand_ins.items()}


def _share_of(budget: Budget, count: int, spent: float) -> Budget:
    """Return the budget of one of so many batches. For an exact answer it may take all the time that is left."""
    return replace(
        budget,
        seconds=max(budget.seconds - spent, budget.seconds / count / 4),
        patient_seconds=budget.patient_seconds / count,
        sampling_seconds=budget.sampling_seconds / count,
    )


def _is_one_instant(query: Query) -> bool:
    """Tell whether a question is about one step that takes no time, in a game whose characters share no world."""
    if len(query.steps) != 1 or query.stops or query.rules.world is not Nothing:
        return False
    step = query.steps[0].step
    action = step.order.action
    if not isinstance(action, Action):  # a built-in one can reach the party's counters, and the order of a fight
        return False
    return step.rolls is None and not action.moves_clock and action.targets is not Targets.NOBODY


def _likeness(character: Character, order: Order) -> Hashable:
    """Return what is equal for two characters whom an order cannot tell apart."""
    if character.id in order.named or is_tied(character):
        return character.id
    parts = [character.id in ids for ids in (order.who or (), order.halved, order.spared)]
    return replace(character, id=0, name="", notes=None), *parts

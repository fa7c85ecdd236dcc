"""A blow on two hundred orcs is worked out for one of them, when they differ only by name."""

from collections.abc import Hashable

from msgspec.structs import replace

from veilleur.engine.ties import is_tied
from veilleur.game.actions import Action, Order, Targets
from veilleur.model.party import Character, Nothing
from veilleur.odds.query import Query


def with_one_of_each(query: Query) -> tuple[Query, dict[int, Character]]:
    """Return a question that follows only the first of those who are alike, and by id who stands for whom.

    It is for one step that takes no time, in a game whose characters share no world. Any other question is returned
    as it is. Where a rule needs one of the others after all, `forecast` follows everyone.
    """
    characters = query.party.characters
    if not _is_one_instant(query):
        return query, {each.id: each for each in characters}
    (planned,) = query.steps
    order = planned.step.order
    firsts: dict[Hashable, Character] = {}
    stand_ins = {each.id: firsts.setdefault(_likeness(each, order), each) for each in characters}
    in_play = {each.id for each in characters if each.is_in_play}
    # A group in which someone is in play cannot have the step refused, so nobody need be followed for its sake.
    in_doubt = tuple(group for group in order.groups if in_play.isdisjoint(group.members))
    step = replace(planned.step, order=replace(order, groups=in_doubt))
    only = frozenset(each.id for each in firsts.values())
    return replace(query, steps=(replace(planned, step=step),), only=only, is_apart=True), stand_ins


def _is_one_instant(query: Query) -> bool:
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

"""How an order is played: its targets are admitted, its action is planned, and the plan is made move by move."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from veilleur.core.actions import AdvanceClock, AnyAction, AnyPhase, AnyTable, Each, EditParty, Order, Targets, Together
from veilleur.core.engine_table import EngineTable
from veilleur.core.errors import Refused
from veilleur.core.party import Character
from veilleur.core.scheduler import Stopped, advance


def targets_of(order: Order, everyone: Collection[int]) -> tuple[int, ...]:
    """Return the ids of those whom an order may reach, among those who are in the party."""
    for character_id in order.named:
        if character_id not in everyone:  # under odds, an earlier step may have removed them
            raise Refused("has_left")
    if order.action.targets is Targets.NOBODY:
        return ()
    if order.who is None:
        return tuple(everyone)
    return tuple(character_id for character_id in order.who if character_id in everyone)


def is_reached(order: Order, character: Character) -> bool:
    """Tell whether the order applies to a target. The dead are passed over, unless it is for them and names them."""
    return not character.dead or (order.action.reaches_the_dead and character.id in order.named)


def admit(order: Order, character: Character, is_target: bool, table: EngineTable) -> None:
    """Refuse the order if this character stands in its way."""
    if character.dead and character.id in order.named and not order.action.reaches_the_dead:
        raise Refused("is_dead", who=character.name, gender=character.gender)
    if is_target and is_reached(order, character):
        order.action.check(character, table)


def phases_of(order: Order, table: EngineTable) -> Iterable[AnyPhase]:
    """Return what the order does. A duration in dice is rolled for each target, or once if the clock moves by it."""
    action = order.action
    if not order.rolled:
        return action.plan(table)
    if action.moves_clock or action.targets is not Targets.NAMED:
        return _with_durations_rolled(order, None, table).plan(table)
    return (Each(partial(_apply_with_own_durations, order)),)


def _with_durations_rolled(order: Order, character: Character | None, table: AnyTable) -> AnyAction:
    action = order.action
    for argument in order.rolled:
        code = "shared_duration" if character is None else "duration"
        points = table.roll(code, character, argument.duration.dice)
        seconds = max(argument.low, min(points * argument.duration.unit, argument.high))
        table.tell("duration_rolled", character, seconds=seconds)
        action = replace(action, **{argument.attribute: seconds})
    return action


def _apply_with_own_durations(order: Order, character: Character, table: AnyTable) -> Character:
    for phase in _with_durations_rolled(order, character, table).plan(table):
        if not isinstance(phase, Each) or phase.who is not None:
            raise Refused("no_dice_in_duration", text=order.rolled[0].duration.dice)
        character = phase.rule(character, table)
    return character


def moves_of(phases: Iterable[AnyPhase], targets: Sequence[int]) -> Iterator[AnyPhase]:
    """Yield the phases cut into single moves, each of which says whom it is for. An `Each` is then for one."""
    for phase in phases:
        if isinstance(phase, Each):
            for character_id in targets if phase.who is None else phase.who:
                yield Each(phase.rule, (character_id,))
        elif isinstance(phase, Together) and phase.who is None:
            yield Together(phase.rule, tuple(targets))
        else:
            yield phase


def make_move(move: AnyPhase, order: Order, table: EngineTable) -> None:
    """Make one move of an order. Play makes them on one table in turn, and odds on each state that may be."""
    table.clock_runs = isinstance(move, AdvanceClock)
    table.begin()
    if isinstance(move, AdvanceClock):
        advance(table, move.seconds)
    elif isinstance(move, EditParty):
        table.load(move.rule(table.party(), table))
    else:
        concerned = [table.characters[character_id] for character_id in move.who or ()]
        reached = tuple(character for character in concerned if is_reached(order, character))
        if isinstance(move, Together):
            for character in tuple(move.rule(reached, table)):
                table.commit(character)
        elif reached:
            table.commit(move.rule(reached[0], table))


def perform(order: Order, table: EngineTable) -> None:
    """Play an order whole. If it raises, drop the table: the party that it was made from has not changed."""
    table.set_override(order.modifier, order.force)
    table.secret = order.secret
    targets = targets_of(order, table.characters)
    aimed_at = set(targets)
    for character_id in dict.fromkeys((*targets, *order.named)):
        admit(order, table.characters[character_id], character_id in aimed_at, table)
    began = table.elapsed
    try:
        for move in moves_of(phases_of(order, table), targets):
            make_move(move, order, table)
    except Stopped:
        table.tell("clock_stopped", seconds=table.elapsed - began)

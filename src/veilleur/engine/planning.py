"""From an order to its phases: the dice among its arguments are rolled, for each target or once for all."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from veilleur.base.dice import leaves, with_dice_thrown
from veilleur.base.errors import Refused
from veilleur.base.formula import Formula
from veilleur.base.pools import Pool
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import AnyAction, Each, Order, SharedAmount, Targets
from veilleur.game.questions import Roll
from veilleur.model.party import Character

SPLIT_ARGUMENT = "amount"
"""The argument of which a target can take a half, or nothing."""


def phases_with_dice_rolled(order: Order, table: EngineTable) -> Iterable[EnginePhase]:
    """Return what the order does. A duration in dice is rolled for each target, or once if the clock moves by it."""
    action = order.action
    if order.shared or action.moves_clock or action.targets is not Targets.NAMED:
        action = _with_durations_rolled(order, None, table)
        if order.shared:
            action = _with_amounts_rolled(action, order.shared_amounts, table)
        if order.halved or order.spared:
            return (Each(partial(_apply_own_share, order, action)),)
        return action.plan(table)
    if order.rolled:
        return (Each(partial(_apply_with_own_durations, order)),)
    return action.plan(table)


def _with_durations_rolled(order: Order, character: Character | None, table: EngineTable) -> AnyAction:
    action = order.action
    for argument in order.rolled:
        code = "shared_duration" if character is None else "duration"
        seconds = max(argument.low, min(table.roll_duration(code, character, argument.duration), argument.high))
        table.tell("duration_rolled", character, seconds=seconds)
        action = replace(action, **{argument.attribute: seconds})
    return action


def _with_amounts_rolled(action: AnyAction, amounts: Iterable[SharedAmount], table: EngineTable) -> AnyAction:
    rolled = action.with_amounts(partial(_rolled_for_all, action, SPLIT_ARGUMENT, table))
    if rolled is not None:
        return rolled
    for amount in amounts:
        value = _rolled_for_all(action, amount.name, table, getattr(action, amount.attribute), None)
        action = replace(action, **{amount.attribute: value})
    return action


def _rolled_for_all(
    action: AnyAction, key: str, table: EngineTable, formula: int | Formula, kind: str | None
) -> int | Formula:
    """Roll an amount once. If it has a variable, as `1d4 + CON` does, each target still adds their own."""
    if isinstance(formula, int):
        return formula
    text, expression = formula.text, formula.expression
    code = "shared_typed_amount" if kind else "shared_amount"
    if not any(isinstance(leaf, str) for leaf in leaves(expression)):
        return table.roll(code, None, formula, action=action.name, key=key, type=kind)

    def throw(pool: Pool) -> int:
        return table.ask(Roll(code=code, dice=pool, formula=text), action=action.name, key=key, type=kind)

    return Formula(with_dice_thrown(expression, throw))


def _apply_with_own_durations(order: Order, character: Character, table: EngineTable) -> Character:
    action = _with_durations_rolled(order, character, table)
    return _apply_alone(action, character, table, Refused("no_dice_in_duration", text=order.rolled[0].duration.dice))


def _apply_own_share(order: Order, action: AnyAction, character: Character, table: EngineTable) -> Character:
    amount: int | Formula | None = getattr(action, SPLIT_ARGUMENT)
    if character.id in order.spared:
        table.tell("takes_none", character)
        action = action.with_amounts(lambda _amount, _kind: 0) or replace(action, **{SPLIT_ARGUMENT: 0})
    elif character.id in order.halved and amount is not None:
        table.tell("takes_half", character)
        action = action.with_amounts(lambda part, _kind: _half_of(part)) or replace(
            action, **{SPLIT_ARGUMENT: _half_of(amount)}
        )
    return _apply_alone(action, character, table, Refused("cannot_be_halved"))


def _half_of(amount: int | Formula) -> int | Formula:
    return amount // 2 if isinstance(amount, int) else Formula(f"({amount})/2")


def _apply_alone(action: AnyAction, character: Character, table: EngineTable, if_impossible: Refused) -> Character:
    """Play an action whose arguments are one target's own. That cannot be done if it treats its targets together."""
    for phase in action.plan(table):
        if not isinstance(phase, Each) or phase.who is not None:
            raise if_impossible
        character = phase.rule(character, table)
    return character

"""How an order is played: its targets are admitted, its action is planned, and the plan is made move by move."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from typing import Self

from veilleur.base.errors import Refused
from veilleur.engine.clock import Halted, Interrupted, Stopped, advance
from veilleur.engine.fights import end_fight
from veilleur.engine.idle_beats import FEWEST_BEATS_SLEPT
from veilleur.engine.meals import meals_after_restock
from veilleur.engine.planning import phases_with_dice_rolled
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.engine.ties import concentrating, gripping, has_set_changed, settle_sets
from veilleur.game.actions import (
    AdvanceClock,
    AnyEach,
    AnyTogether,
    Deferred,
    Each,
    EditParty,
    Order,
    Targets,
    Together,
)
from veilleur.model.party import Character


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


def is_reached(order: Order, character: Character, *, even_offstage: bool = False) -> bool:
    """Tell whether the order applies to a target. The dead and the offstage are passed over, unless it is for them."""
    if character.dead and not (order.action.reaches_the_dead and character.id in order.named):
        return False
    if character.offstage and not even_offstage:
        return order.action.reaches_offstage and order.who is not None
    return True


def admit(order: Order, character: Character, is_target: bool, table: EngineTable) -> None:
    """Refuse the order if this character stands in its way."""
    if character.id in order.named:
        if character.dead and not order.action.reaches_the_dead:
            raise Refused("is_dead", who=character.name, gender=character.gender)
        if character.offstage and not order.action.reaches_offstage:
            raise Refused("is_offstage", who=character.name, gender=character.gender)
    if is_target and is_reached(order, character):
        order.action.check(character, table)


def _check_groups(order: Order, table: EngineTable) -> None:
    for group in order.groups:
        members = [each for each in group.members if each in table.characters]
        if order.action.reaches_offstage:
            has_someone = not all(map(table.is_dead, members))
        else:
            has_someone = any(map(table.is_in_play, members))
        if not has_someone:
            raise Refused("nobody_in_group", text=group.word)


def phases_of(order: Order, table: EngineTable) -> Iterable[EnginePhase]:
    """Return what the order does. If it moves the clock, a fight is ended first."""
    _check_groups(order, table)
    table.targets = table.everyone if order.who is None else order.who
    if order.action.moves_clock and table.scene.fight:
        return *end_fight(table), Deferred(partial(phases_with_dice_rolled, order))
    if order.action.new_set:
        return concentrating(*order.action.new_set, Deferred(partial(phases_with_dice_rolled, order)))
    if order.action.gripper is not None:
        return gripping(order.action.gripper, Deferred(partial(phases_with_dice_rolled, order)))
    if order.action.may_bring_stock:
        meals = meals_after_restock(table)
        return *phases_with_dice_rolled(order, table), *meals
    return phases_with_dice_rolled(order, table)


def moves_of(phases: Iterable[EnginePhase], targets: Sequence[int]) -> Iterator[EnginePhase]:
    """Yield the phases cut into single moves, each of which says whom it is for. An `Each` is then for one."""
    for phase in phases:
        if isinstance(phase, Each):
            for character_id in targets if phase.who is None else phase.who:
                yield Each(phase.rule, (character_id,), phase.even_offstage)
        elif isinstance(phase, Together) and phase.who is None:
            yield Together(phase.rule, tuple(targets))
        else:
            yield phase


def run_rule(move: AnyEach | AnyTogether, order: Order, table: EngineTable) -> None:
    """Make a move that runs a rule on its characters. Play makes it on one table, and odds on each possible state."""
    even_offstage = isinstance(move, Each) and move.even_offstage
    concerned = [table.characters[character_id] for character_id in move.who or ()]
    if not (isinstance(move, Together) and move.reaches_all):
        concerned = [each for each in concerned if is_reached(order, each, even_offstage=even_offstage)]
    reached = tuple(map(table.for_rule, concerned))
    if isinstance(move, Together):
        for character in tuple(move.rule(reached, table)):
            table.commit(character)
    elif reached:
        table.commit(move.rule(reached[0], table))


class OrderInPlay:
    """How far an order has got: the moves that are still to be made. An interrupted one is made again."""

    def __init__(self, order: Order, table: EngineTable) -> None:
        """Admit the order's targets, or raise `Refused`."""
        table.set_override(order.modifier, order.force)
        table.secret = order.secret
        table.player = order.player
        table.stops_when_worse = order.action.stops_when_worse
        table.worsened = set()
        table.longest_idle_period = 0
        self.order = order
        self.targets = targets_of(order, table.characters)
        aimed_at = set(self.targets)
        for character_id in dict.fromkeys((*self.targets, *order.named)):
            admit(order, table.characters[character_id], character_id in aimed_at, table)
        self.began = table.elapsed
        self.moves: deque[EnginePhase] = deque([Deferred(partial(phases_of, order))])

    def copy(self) -> Self:
        """Return an order in play whose moves can be made without changing this one."""
        twin = copy(self)
        twin.moves = self.moves.copy()
        return twin

    def finish(self, table: EngineTable) -> None:
        """Make the moves that are left."""
        is_cut_short = False
        try:
            while self.moves:
                self._make_first_move(table)
        except Stopped:
            is_cut_short = True
        except Halted as halted:
            table.set_override(0, None)  # the test that it was for may be still to come
            is_cut_short = halted.is_cut_short or len(self.moves) > 1
        table.tell_idle_beats()
        if is_cut_short:
            table.new_line()
            table.tell("clock_stopped", seconds=table.elapsed - self.began)

    def _make_first_move(self, table: EngineTable) -> None:
        move = self.moves[0]
        following: list[EnginePhase] = []
        table.clock_runs = isinstance(move, AdvanceClock)
        table.begin()
        if isinstance(move, AdvanceClock):
            self._advance(table, table.elapsed + move.seconds)
        elif isinstance(move, EditParty):
            table.load(move.rule(table.party(), table))
        elif isinstance(move, Deferred):
            following = list(moves_of(move.plan(table), self.targets))
        else:
            run_rule(move, self.order, table)
        self.moves.popleft()
        self.moves.extendleft(reversed(following))
        if has_set_changed(table.signals):
            self.moves.appendleft(Deferred(settle_sets))

    def _advance(self, table: EngineTable, end: int) -> None:
        table.clock_has_run = True
        # It never falls, so an order that goes on after a question has the same beats sleep as one that is played anew.
        table.longest_idle_period = max(table.longest_idle_period, (end - table.elapsed) // FEWEST_BEATS_SLEPT)
        try:
            advance(table, end - table.elapsed)
        except Interrupted:
            self.moves[0] = AdvanceClock(end - table.elapsed)
            raise


def perform(order: Order, table: EngineTable) -> None:
    """Play an order whole. If it raises, drop the table: the party that it was made from has not changed."""
    OrderInPlay(order, table).finish(table)

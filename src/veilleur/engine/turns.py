"""How the timers that hang on a character's own turn are set, and how a fight makes them fall due."""

from collections.abc import Callable, Collection
from functools import partial

from msgspec.structs import replace

from veilleur.engine.table import engine_side
from veilleur.game.actions import AdvanceClock, AnyPhase, AnyTable, Each
from veilleur.model.party import Character
from veilleur.model.remembered import remembered
from veilleur.model.turns import OWN, OwnTurn, TurnEdge, own_turns_in, with_own_turns


def _round_of(table: AnyTable) -> int:
    return engine_side(table).rules.calendar(table.options).round


def each_turn(character: Character, edge: TurnEdge, table: AnyTable) -> OwnTurn:
    """Return the timer for something that comes at each start, or each end, of a character's turn.

    The end of a turn that is under way counts. Call it again in the rule that falls due.
    """
    return OwnTurn(edge=edge, left=None if table.is_fighting(character) else _round_of(table))


def next_turn_of(character_id: int | None, holder: Character, edge: TurnEdge, table: AnyTable) -> OwnTurn:
    """Return the timer for the next turn of a character, by default its holder. A turn under way is not the next."""
    whose = holder.id if character_id is None else character_id
    fight = engine_side(table).scene.fight
    is_in_fight = fight is not None and fight.place_of(whose) is not None
    return OwnTurn(
        edge=edge,
        of=OWN if whose == holder.id else whose,
        left=None if is_in_fight else _round_of(table),
        has_begun=edge is TurnEdge.START,
    )


@remembered
def _turns_awaited(character: Character) -> frozenset[int]:
    """Return the ids of those on whose turns one of a character's timers hangs."""
    return frozenset(() if character.dead else (turn.whose(character.id) for turn in own_turns_in(character)))


def _changing(whose: Collection[int], change: Callable[[OwnTurn], OwnTurn], table: AnyTable) -> list[AnyPhase]:
    """Return the phase that changes each timer on these characters' turns, or no phase if nobody has any."""

    def holds_one(character: Character) -> bool:
        return not _turns_awaited(character).isdisjoint(whose)

    def rule(character: Character, table: AnyTable) -> Character:
        return with_own_turns(character, lambda turn: change(turn) if turn.whose(character.id) in whose else turn)

    holders = engine_side(table).those_who_may(holds_one)
    return [Each(rule, holders, even_offstage=True)] if holders else []


def _reached(edge: TurnEdge, turn: OwnTurn) -> OwnTurn:
    if turn.edge is edge and turn.has_begun:
        return replace(turn, left=0)
    if edge is TurnEdge.START:
        return replace(turn, has_begun=True)
    return turn


def edge_of_turn(edge: TurnEdge, character_id: int, table: AnyTable) -> list[AnyPhase]:
    """Return the phases that resolve all that hangs on the start, or the end, of the present turn."""
    phases = _changing([character_id], partial(_reached, edge), table)
    return [*phases, AdvanceClock(0)] if phases else []


def turn_that_will_not_come(character_id: int, table: AnyTable) -> list[AnyPhase]:
    """Return the phases that end what waited for the turn of someone who has died or left, at their old place."""
    phases = _changing([character_id], lambda turn: replace(turn, left=0) if turn.left is None else turn, table)
    return [*phases, AdvanceClock(0)] if phases else []


def on_joining_fight(newcomers: Collection[int], table: AnyTable) -> list[AnyPhase]:
    """Return the phase after which what hangs on these characters' turns waits for them."""
    return _changing(newcomers, lambda turn: turn.running(None), table)


def after_fight(character: Character, seconds_a_round: int) -> Character:
    """Return a character whose fight is over: from now on, each turn comes once a round."""
    return with_own_turns(character, lambda turn: turn.running(seconds_a_round))

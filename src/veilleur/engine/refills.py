"""How counters fill up again: with a rest, as their bearer's turn starts, or on a recharge die.

None of this is a timer, so the odds never follow it.
"""

from collections.abc import Callable

from msgspec.structs import replace

from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import AnyTable, Each
from veilleur.game.questions import Test, TestResult
from veilleur.model.party import Character, H
from veilleur.model.scene import Counter, Refill

_RECHARGE_DIE = ((1, 6),)


def _seems_full(counter: Counter) -> bool:
    known = counter.as_known()
    return known is None or not known.is_spent


def _filled(counter: Counter, bearer: Character, table: AnyTable) -> Counter:
    """Return a counter at its maximum. The players hear of it only if they knew that it was spent."""
    assert counter.most is not None
    known = counter.as_known()
    with table.secretly(_seems_full(counter)):
        table.tell("refilled", bearer, name=counter.name, most=counter.most)
    if known is None:
        return replace(counter, value=counter.most)
    return replace(counter, secret=True).at(counter.most, known.value if table.secret else counter.most)


def _refilled(character: H, comes: Callable[[Counter, Refill], bool], table: AnyTable) -> H:
    """Return a character with each spent counter full again, if its refill `comes`."""
    if character.dead or not any(counter.refill for counter in character.counters):
        return character
    counters = [
        _filled(each, character, table) if each.refill and each.is_spent and comes(each, each.refill) else each
        for each in character.counters
    ]
    return replace(character, counters=tuple(counters))


def refill_with_rest(character: H, table: AnyTable, *, is_short: bool) -> H:
    """Refill the counters that a rest refills."""
    return _refilled(character, lambda _, refill: not (is_short and refill is Refill.LONG_REST), table)


def _refill_as_turn_starts(character: Character, table: AnyTable) -> Character:
    def comes(counter: Counter, refill: Refill) -> bool:
        if refill.lowest_face is None:
            return refill is Refill.TURN_START
        test = Test(code="recharge", dice=_RECHARGE_DIE, difficulty=refill.lowest_face, naturals=False)
        with table.secretly(_seems_full(counter)):
            return table.ask(test, character, name=counter.name) is TestResult.SUCCESS

    return _refilled(character, comes, table)


def _waits_for_turn(character: Character) -> bool:
    return any(each.refill and each.refill.comes_with_turn and each.is_spent for each in character.counters)


def refills_of_turn(holder: Character) -> list[EnginePhase]:
    """Return the phase that refills what comes with a turn, or no phase if none of that is spent."""
    return [Each(_refill_as_turn_starts, (holder.id,))] if _waits_for_turn(holder) else []


def _refill_at_leisure(character: Character, table: AnyTable) -> Character:
    return _refilled(character, lambda _, refill: refill.comes_with_turn, table)


def refills_out_of_fight(table: EngineTable) -> list[EnginePhase]:
    """Return the phase that refills what comes with a turn, with no die: out of a fight, turns are not counted."""
    waiting = tuple(each.id for each in table.characters.values() if _waits_for_turn(each))
    return [Each(_refill_at_leisure, waiting)] if waiting else []

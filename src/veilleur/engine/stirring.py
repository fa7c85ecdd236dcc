"""Who the clock must look at when a turn passes. In a crowd that is hardly anyone, and the others then cost nothing."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from veilleur.engine.scheduler import at_end_of_instant, next_due
from veilleur.engine.table import EngineTable
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Character
from veilleur.model.placed_timers import places_waited_for
from veilleur.model.remembered import remembered
from veilleur.model.scene import Fight


class _Findings(Struct):
    """What is known of one state of a character. Of the fight, all that matters is which of these places have come."""

    places: frozenset[int]
    stirs: dict[frozenset[int], bool] = {}


@lru_cache(maxsize=4)
def _findings_under(rules: AnyRules, options: Struct) -> Callable[[Character], _Findings]:
    return remembered(lambda character: _Findings(frozenset(places_waited_for(character))))


def those_stirring(table: EngineTable, fight: Fight) -> list[int]:
    """Return the ids of those for whom something falls due, or a beat restarts, with no time passing."""
    findings_of = _findings_under(table.rules, table.options)
    reached = {place.id for place in fight.places[: fight.position_of(fight.current) + 1]}
    stirring = []
    for character in table.characters.values():
        findings = findings_of(character)
        come = findings.places and findings.places & reached
        stirs = findings.stirs.get(come)
        if stirs is None:
            stirs = findings.stirs[come] = _stirs(character, table, fight)
        if stirs:
            stirring.append(character.id)
    return stirring


def _stirs(character: Character, table: EngineTable, fight: Fight) -> bool:
    if character.dead:
        return False
    due = next_due(table.rules, character, table.options, fight)
    return (due is not None and not due.seconds) or at_end_of_instant(character, fight) != character

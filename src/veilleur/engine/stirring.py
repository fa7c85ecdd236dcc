"""Who the clock must look at when a turn passes. In a crowd that is hardly anyone, and the others then cost nothing."""

from functools import lru_cache, partial

from msgspec import Struct

from veilleur.engine.scheduler import next_due
from veilleur.engine.table import EngineTable
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Character
from veilleur.model.placed_timers import changed_keeping_places, places_waited_for
from veilleur.model.remembered import Remembered
from veilleur.model.scene import NO_PLACE, Fight
from veilleur.model.timer_changes import close_instant


def those_stirring(table: EngineTable, fight: Fight) -> list[int]:
    """Return the ids of those for whom something may fall due, or a beat restart, with no time passing."""
    places_of = _remembered_places(table.rules, table.options)
    reached = {NO_PLACE, *(place.id for place in fight.places[: fight.position_of(fight.current) + 1])}
    return [key for key, character in table.characters.items() if not reached.isdisjoint(places_of(character))]


@lru_cache(maxsize=4)
def _remembered_places(rules: AnyRules, options: Struct) -> Remembered[tuple[int, ...]]:
    return Remembered(partial(_places_that_stir, rules, options))


def _places_that_stir(rules: AnyRules, options: Struct, character: Character) -> tuple[int, ...]:
    """Return the places from which on a character has something at this instant. It is `NO_PLACE` if at any."""
    if character.dead:
        return ()
    due = next_due(rules, character, options)
    has_beat_to_restart = changed_keeping_places(character, close_instant) != character
    if has_beat_to_restart or (due and not due.seconds):
        return (NO_PLACE,)
    return places_waited_for(character)

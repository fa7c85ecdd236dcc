"""Meals out of the counters: who can reach them, and who goes without."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import partial

from msgspec.structs import replace

from veilleur.engine.ailments import end_ailment
from veilleur.engine.effects import find_effect, gain_effect
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import Each
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import NO_BOND, AilmentRecord
from veilleur.model.party import Character
from veilleur.model.provisions import stores_of
from veilleur.model.scene import Counter, Need, counted

_LACK_OF_NEED = {Need.FOOD: "hunger", Need.WATER: "thirst"}


class Meal(StrEnum):
    """Where the evening meal comes from."""

    STOCKS = "stocks"
    PROVIDED = "provided"
    """Everyone eats and drinks, and no counter moves."""
    SKIPPED = "skipped"
    """Nobody eats. Water is drawn as usual."""
    DRY = "dry"
    """Nobody drinks, on a journey from the moment of setting out. Food is drawn as usual."""

    def withholds(self, need: Need) -> bool:
        """Tell whether it leaves this need unmet, whatever the counters hold."""
        return self is (Meal.SKIPPED if need is Need.FOOD else Meal.DRY)


def _common_counters(character: Character, table: EngineTable) -> Sequence[Counter]:
    return () if character.foe else table.scene.counters


def stores_in_reach(character: Character, need: Need, table: EngineTable, name: str | None = None) -> list[Counter]:
    """Return the counters on which a character draws, in order: their own, then the party's."""
    return stores_of((*character.counters, *_common_counters(character, table)), need, name)


def take_one(character: Character, need: Need, store: Counter, table: EngineTable) -> Character:
    """Take one from a counter that is within the character's reach."""
    if any(counter is store for counter in character.counters):
        character = replace(character, counters=counted(character.counters, store.name, -1, table.secret))
    else:
        table.scene = replace(table.scene, counters=counted(table.scene.counters, store.name, -1, table.secret))
    note_served(character, need, table)
    return character


def note_served(character: Character, need: Need, table: EngineTable) -> None:
    """Note that this evening's food or water is settled for a character, so that they have it only once."""
    evening = table.scene.evening_at(table.elapsed)
    if evening:
        table.scene = replace(table.scene, evening=replace(evening, served=(*evening.served, (character.id, need))))


def lacks(character: Character, need: Need, rules: AnyRules) -> bool:
    """Tell whether a character is going without."""
    is_noted = find_effect(character, _LACK_OF_NEED[need]) is not None
    return is_noted or rules.journeys.lacks(character, need)


def supplied(character: Character, has: dict[Need, bool], table: EngineTable) -> Character:
    """Return the character with or without each of these needs met, by the game's rules.

    In a game that has none, hunger or thirst is an effect that does nothing, until the next meal.
    """
    if not has:
        return character
    supply = table.rules.journeys.supply(has.get(Need.FOOD), has.get(Need.WATER))
    if supply:
        by_the_rules: Character = supply.apply(character, table)
        return by_the_rules
    for need, has_enough in has.items():
        word = _LACK_OF_NEED[need]
        noted = find_effect(character, word)
        if not has_enough and not noted:
            character = gain_effect(character, AilmentRecord(name=word, is_word=True), None, NO_BOND, table)
        elif has_enough and noted:
            character = end_ailment(character, noted, table)
    return character


def stocked_names(character: Character, table: EngineTable) -> set[str]:
    """Return the names of the counters with something left that a character can reach."""
    if not character.is_in_play:
        return set()
    return {counter.name for counter in (*character.counters, *_common_counters(character, table)) if counter.value}


def eat_new_stock(old_stock: Collection[str], character: Character, table: EngineTable) -> Character:
    """Have someone who goes without take one as soon as there is some.

    Whoever went without beside `old_stock` does so by the GM's word, and not for want of it.
    """
    has = {}
    for need in Need:
        stores = [store for store in stores_in_reach(character, need, table) if store.value]
        new = [store for store in stores if store.name not in old_stock]
        if new and lacks(character, need, table.rules):
            with table.secretly():  # the lack or the counter may be a secret
                table.tell("takes_one", character, name=new[0].name)
            character = take_one(character, need, new[0], table)
            has[need] = True
    return supplied(character, has, table)


def meals_after_restock(table: EngineTable) -> list[EnginePhase]:
    """Return the phases that follow an action which may bring stock within someone's reach. Call it beforehand."""
    phases: list[EnginePhase] = []
    for character in table.party().characters:
        if any(lacks(character, need, table.rules) for need in Need):
            phases.append(Each(partial(_eat_if_on_stage, stocked_names(character, table)), (character.id,)))
    return phases


def _eat_if_on_stage(old_stock: Collection[str], character: Character, table: EngineTable) -> Character:
    if not character.is_in_play:  # an edit reaches the dead and the offstage too
        return character
    return eat_new_stock(old_stock, character, table)

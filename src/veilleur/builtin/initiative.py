"""The built-in action by which a player gives their initiative, before a fight or during it."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from veilleur.builtin.fights import Initiative, StartFight
from veilleur.builtin.protocol import BuiltinAction
from veilleur.engine.fights import pass_turn, running_fight
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import Deferred, Each
from veilleur.model.party import Character
from veilleur.model.scene import NO_PLACE, GivenInitiative


class OwnInitiative(BuiltinAction, frozen=True, kw_only=True):
    """Places its targets in the fight. With no fight, the figure is kept for the one that is about to start."""

    name = "own_initiative"
    positional = pencil = ("initiative",)
    listed = False
    needs_everyone = True
    has_tests = False
    bears_on_health = False
    initiative: Initiative

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        if table.scene.fight is None:
            return (Each(self.apply),)
        placing = StartFight(initiative=dict.fromkeys(table.targets, self.initiative), chosen=table.targets)
        return *placing.plan(table), Deferred(partial(_start_over_if_overtaken, _first_seen(table)))

    def apply(self, character: Character, table: EngineTable) -> Character:
        others = [each for each in table.scene.initiatives if each.character != character.id]
        given = GivenInitiative(character.id, self.initiative, table.elapsed)
        table.scene = replace(table.scene, initiatives=(*others, given))
        table.tell("initiative", character, initiative=self.initiative)
        return character


def _is_seen(character_id: int, table: EngineTable) -> bool:
    return table.is_in_play(character_id) and not table.characters[character_id].hidden


def _first_seen(table: EngineTable) -> int | None:
    return next((each for each in running_fight(table).holders if _is_seen(each, table)), None)


def _start_over_if_overtaken(was_first: int | None, table: EngineTable) -> Iterable[EnginePhase]:
    """The figures come in just after the GM has started the fight. Until a turn is over, the highest acts first."""
    fight = running_fight(table)
    turns_seen = sum(_is_seen(each, table) for each in fight.acted)
    first = _first_seen(table)
    if fight.round > 1 or turns_seen > 1 or table.scene.turns_ended or first is None:
        return ()
    place = fight.place_of(first)
    assert place is not None
    if first == was_first:
        if first not in fight.acted or fight.position_of(place.id) <= fight.position_of(fight.current):
            return ()
        if fight.holders[0] == first:  # their turn goes with them, or their new place would give them another
            table.set_fight(replace(fight, current=place.id))
            return ()
    table.set_fight(replace(fight, current=NO_PLACE, acted=()))
    return pass_turn(table)


ACTIONS = (OwnInitiative,)

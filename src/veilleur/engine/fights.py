"""The course of a fight: who gets which place, how the turn passes, and how it ends."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import attrgetter

from msgspec.structs import replace

from veilleur.base.calendar import MINUTE
from veilleur.engine.refills import refills_of_turn, refills_out_of_fight
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.engine.turns import after_fight, edge_of_turn, turn_that_will_not_come
from veilleur.game.actions import AdvanceClock, AnyParty, Deferred, Each
from veilleur.model.party import Character
from veilleur.model.placed_timers import without_places
from veilleur.model.scene import NO_PLACE, Fight, Place, Scene
from veilleur.model.turns import TurnEdge

_INITIATIVE_KEPT = 10 * MINUTE


def running_fight(table: EngineTable) -> Fight:
    """Return the fight, where the caller knows that there is one."""
    fight = table.scene.fight
    assert fight is not None
    return fight


def fighters_of(party: AnyParty) -> list[Character]:
    """Return the living who are in the fight, in the order in which they act."""
    if party.scene.fight is None:
        return []
    by_id = {character.id: character for character in party.characters if character.is_in_play}
    return [by_id[holder] for holder in party.scene.fight.holders if holder in by_id]


def take_place(
    figure: int | None, alike: Sequence[int], character: Character, table: EngineTable, *, is_surprised: bool = False
) -> Character:
    """Give a character the place of this initiative, or of the one that the game gives. Those `alike` share it."""
    if figure is None:
        figure = given_beforehand(table.scene, table.elapsed).get(character.id)
    if figure is None:
        fights = table.rules.fights
        figure = (fights.initiative_if_surprised if is_surprised else fights.initiative)(character, table)
    table.tell("initiative", character, initiative=figure)
    fight = running_fight(table)
    for character_id in (character.id, *alike):
        fight = fight.with_holder(character_id, figure, table.rules.fights.tie_break(character))
    table.set_fight(fight)
    unused = tuple(each for each in table.scene.initiatives if each.character != character.id)
    table.scene = replace(table.scene, initiatives=unused)
    return character


def lose_first_turn(character: Character, table: EngineTable) -> Character:
    """Have the next turn of someone who has just been placed end as soon as it has started."""
    fight = running_fight(table)
    place = fight.place_of(character.id)
    assert place is not None
    is_this_round = fight.position_of(place.id) > fight.position_of(fight.current)
    lost = fight.round if is_this_round else fight.round + 1, character.id
    table.scene = replace(table.scene, turns_ended=(*table.scene.turns_ended, lost))
    table.tell("loses_first_turn", character)
    return character


def given_beforehand(scene: Scene, elapsed: int) -> dict[int, int]:
    """Return, by character, the initiatives that players have given ahead of a fight and that still hold."""
    return {each.character: each.figure for each in scene.initiatives if elapsed - each.at <= _INITIATIVE_KEPT}


def pass_turn(table: EngineTable) -> Iterable[EnginePhase]:
    """Return the phases that go on to the next place: what falls due there comes before its holder acts."""
    fight = running_fight(table)
    if not any(map(table.is_in_play, fight.holders)):
        return end_fight(table)
    following = fight.places[fight.position_of(fight.current) + 1 :]
    if not following:
        seconds = table.rules.calendar(table.options).round
        table.set_fight(replace(fight, current=NO_PLACE, round_seconds=seconds))
        return AdvanceClock(seconds), Deferred(_begin_round)
    table.set_fight(replace(fight, current=following[0].id))
    return AdvanceClock(0), Deferred(partial(_begin_turn, following[0]))


def _begin_round(table: EngineTable) -> Iterable[EnginePhase]:
    fight = running_fight(table)
    table.set_fight(replace(fight, round=fight.round + 1, acted=()))
    ended_ahead = tuple(each for each in table.scene.turns_ended if each[0] > fight.round)
    table.scene = replace(table.scene, turns_ended=ended_ahead)
    phases: list[EnginePhase] = []
    if table.rules.fights.rolls_each_round(table.options):
        in_party_order = tuple(each for each in table.everyone if each in fight.holders)
        phases.append(Each(partial(take_place, None, ()), in_party_order))
    return *phases, Deferred(pass_turn)


def _begin_turn(place: Place, table: EngineTable) -> Iterable[EnginePhase]:
    fight = running_fight(table)
    held = fight.place_of(place.character)
    last_place = held or max((each for each in fight.places if each.character == place.character), key=attrgetter("id"))
    if place.id != last_place.id:
        return (Deferred(pass_turn),)
    if held is None or not table.is_in_play(place.character):
        return *turn_that_will_not_come(place.character, table), Deferred(pass_turn)
    holder = table.characters[place.character]
    table.set_fight(replace(fight, acted=(*fight.acted, holder.id), turn_name=holder.name))
    # It is told of nobody, so only the GM reads it. The players' screens say whose turn it is, without the hidden.
    table.tell("turn", who=holder.name, round=fight.round)
    start = [*edge_of_turn(TurnEdge.START, holder.id, table), *refills_of_turn(holder)]
    if holder.id in fight.acted:  # the GM has moved them down the order, so this turn is another
        others = tuple(each for each in table.scene.turns_ended if each != (fight.round, holder.id))
        table.scene = replace(table.scene, turns_ended=others)
    elif (fight.round, holder.id) in table.scene.turns_ended:
        return *start, Deferred(_close_turn)
    return (*start, Deferred(partial(_pass_on_if_gone, holder.id))) if start else ()


def _pass_on_if_gone(character_id: int, table: EngineTable) -> Iterable[EnginePhase]:
    if table.is_in_play(character_id):
        return ()
    return pass_turn(table)


def end_turn(table: EngineTable) -> Iterable[EnginePhase]:
    """Return the phases that end the present turn, and go on to the next.

    A player may take it for their turn while a hidden foe acts. That foe then keeps its turn, and theirs is not waited
    for when it comes.
    """
    fight = running_fight(table)
    if table.player is None:
        return _close_turn(table)
    seen = [each for each in fight.acted if each == table.player or not _is_hidden(each, table)]
    is_this_round = table.player not in seen[:-1] and (fight.round, table.player) not in table.scene.turns_ended
    ended = fight.round if is_this_round else fight.round + 1, table.player
    table.scene = replace(table.scene, turns_ended=(*table.scene.turns_ended, ended))
    return _close_turn(table) if fight.acted[-1:] == (table.player,) else ()


def _is_hidden(character_id: int, table: EngineTable) -> bool:
    return character_id in table.characters and table.characters[character_id].hidden


def _close_turn(table: EngineTable) -> Iterable[EnginePhase]:
    ending = [phase for each in running_fight(table).acted[-1:] for phase in edge_of_turn(TurnEdge.END, each, table)]
    return *ending, Deferred(pass_turn)


def end_fight(table: EngineTable) -> Iterable[EnginePhase]:
    """Return the phases that end the fight. From then on, no timer belongs to a turn."""
    fight = running_fight(table)
    with table.secretly(fight.secret):
        table.tell("fight_ended", rounds=fight.round)
    present = tuple(each for each in table.everyone if each in fight.holders)
    return (
        Each(table.rules.fights.on_ending, present),
        Each(partial(_free_timers, table.rules.calendar(table.options).round), table.everyone, even_offstage=True),
        *refills_out_of_fight(table),
        Deferred(_forget_fight),
    )


def _free_timers(round_seconds: int, character: Character, table: EngineTable) -> Character:
    return without_places(after_fight(character, round_seconds), round_seconds)


def _forget_fight(table: EngineTable) -> Iterable[EnginePhase]:
    table.set_fight(None)
    table.scene = replace(table.scene, initiatives=(), turns_ended=())
    return ()


def turn_name(fight: Fight, characters: Iterable[Character]) -> str:
    """Return the name of the one whose turn it is, even if they have left the party."""
    return next((each.name for each in characters if (each.id,) == fight.acted[-1:]), fight.turn_name)

"""The built-in actions of a fight. `engine/fights.py` has its course."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile
from typing import Annotated, Any, Self

from msgspec import field
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Refused
from veilleur.builtin.fight_end import EndFight
from veilleur.builtin.party import AddAll
from veilleur.builtin.protocol import BuiltinAction, Context
from veilleur.engine.fights import end_turn, lose_first_turn, pass_turn, running_fight, take_place
from veilleur.engine.orders import moves_of
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.engine.turns import on_joining_fight
from veilleur.game.actions import AdvanceClock, AnyAction, Deferred, Each, EditParty, Targets
from veilleur.game.capabilities import Fights
from veilleur.game.ruleset import AnyRules
from veilleur.model.params import CharacterId, Hint, Kind, Param, between, params_of
from veilleur.model.party import Character
from veilleur.model.scene import Fight
from veilleur.values.names import stem_of

Initiative = Annotated[int, between(-1_000, 1_000)]


def has_opening(rules: AnyRules) -> bool:
    """Tell whether a game has anything to play just before a fight."""
    return type(rules.fights).opening is not Fights.opening


def _openings(table: EngineTable) -> Iterator[EnginePhase]:
    for character in map(table.companion, table.everyone):
        action: AnyAction | None = table.rules.fights.opening(character) if character and character.is_in_play else None
        if character and action:
            yield from moves_of(action.plan(table), (character.id,))


class StartFight(BuiltinAction, frozen=True, kw_only=True):
    """Starts a fight. During one, it brings characters in or moves them, and leaves the turn where it is."""

    name = "start_fight"
    needs_everyone = True
    has_tests = False
    bears_on_health = False
    initiative: dict[CharacterId, Initiative] = {}
    alike: bool = False
    before: CharacterId | None = None
    after: CharacterId | None = None
    surprised: tuple[CharacterId, ...] = ()
    opening: bool = False
    chosen: tuple[int, ...] | None = None

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        is_offered = {"chosen": False, "opening": has_opening(rules), "surprised": rules.fights.has_surprise}
        return tuple(param for param in params_of(cls) if is_offered.get(param.attribute, True))

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        action = cls(**values, chosen=context.who.ids if context.who else None)
        neighbours = [each for each in (action.before, action.after) if each is not None]
        if neighbours and (len(neighbours) > 1 or action.initiative or neighbours[0] in (action.chosen or neighbours)):
            raise InvalidInput("bad_move")
        named = {*action.initiative, *action.surprised}
        for character in context.party.characters:
            if character.id in named and character.id not in (action.chosen or named):
                raise InvalidInput("not_among_targets", who=character.name)
        return action

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        if self.opening and table.scene.fight is None:
            return *_openings(table), Deferred(replace(self, opening=False).plan)
        placed = self._to_be_placed(table)
        is_new = table.scene.fight is None
        if is_new:
            table.set_fight(Fight(round_seconds=table.rules.calendar(table.options).round, secret=table.secret))
            table.tell("fight_begun")
        holders = running_fight(table).holders
        newcomers = tuple(each for each in placed if each not in holders)
        if len(newcomers) + sum(map(table.is_in_play, holders)) > limits.CHARACTERS_IN_FIGHT:
            raise Refused("fight_too_large", most=limits.CHARACTERS_IN_FIGHT)
        surprised = tuple(each for each in placed if each in self.surprised)
        phases: list[EnginePhase] = [Each(table.rules.fights.on_joining, newcomers), *self._placings(placed, table)]
        if surprised and table.rules.fights.surprise_costs_a_turn(table.options):
            phases.append(Each(lose_first_turn, surprised))
        phases.append(Deferred(partial(on_joining_fight, newcomers)))
        if is_new:
            phases.append(Deferred(pass_turn))
        return phases

    def _to_be_placed(self, table: EngineTable) -> list[int]:
        """Return those who get a place, in party order. In a fight, those who have one keep it unless named."""
        if self.chosen is not None:
            meant = set(self.chosen)
        elif table.scene.fight:
            meant = set(table.everyone).difference(table.scene.fight.holders).union(self.initiative, self.surprised)
        else:
            meant = set(table.everyone)
        placed = [each for each in table.everyone if each in meant and table.is_in_play(each)]
        if not placed:
            raise Refused("nobody_to_fight")
        return placed

    def _placings(self, placed: Sequence[int], table: EngineTable) -> Iterator[EnginePhase]:
        if self.before is not None:
            yield Each(partial(_move_beside, self.before, True), tuple(placed))
            return
        if self.after is not None:
            yield Each(partial(_move_beside, self.after, False), tuple(reversed(placed)))
            return
        for first, *others in self._sharing(placed, table):
            rule = partial(take_place, self.initiative.get(first), tuple(others), is_surprised=first in self.surprised)
            yield Each(rule, (first,))

    def _sharing(self, placed: Sequence[int], table: EngineTable) -> list[list[int]]:
        """Return the characters in sets that share one initiative.

        A figure that is given starts a set, and the surprised do not share with those who are not.
        """
        sets: list[list[int]] = []
        latest: dict[tuple[str | None, bool], list[int]] = {}
        for character_id in placed:
            kind = _kind_of(table.characters[character_id]) if self.alike else None
            likeness = kind, character_id in self.surprised
            if likeness in latest and character_id not in self.initiative:
                latest[likeness].append(character_id)
                continue
            sets.append([character_id])
            if kind:
                latest[likeness] = sets[-1]
        return sets


def _move_beside(neighbour_id: int, before: bool, character: Character, table: EngineTable) -> Character:
    fight = running_fight(table)
    neighbour, place = table.characters[neighbour_id], fight.place_of(neighbour_id)
    if place is None:
        raise Refused("not_in_fight", who=neighbour.name)
    table.set_fight(fight.with_holder_beside(character.id, place, before=before))
    with table.secretly():
        table.tell("acts_before" if before else "acts_after", character, other=neighbour)
    return character


def _kind_of(character: Character) -> str | None:
    """Return what Goblin 1 and Goblin 2 have in common, or None for a hero or a foe who is one of a kind."""
    return stem_of(character.name) if character.foe else None


def pack_after_turn(fight: Fight, characters: Mapping[int, Character]) -> list[Character]:
    """Return the foes who act next, one after the other, and are of the same kind as the one whose turn it is."""
    order = [characters[each] for each in fight.holders if each in characters]
    acting = next((each for each in order if (each.id,) == fight.acted[-1:]), None)
    if acting is None or _kind_of(acting) is None:
        return []
    following = [each for each in order[order.index(acting) + 1 :] if each.is_in_play]
    return list(takewhile(lambda each: _kind_of(each) == _kind_of(acting), following))


class NextTurn(BuiltinAction, frozen=True, kw_only=True):
    """Passes the turn to the next in the order. Past the last, the clock moves one round.

    With `alike`, a whole pack has acted at once: the turns of the foes of the same kind who follow are passed too.
    """

    name = "next_turn"
    pencil = ()
    targets = Targets.NOBODY
    needs_everyone = True
    bears_on_health = False
    alike: bool = False

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        if table.scene.fight is None:
            raise Refused("no_fight")
        # What this turn's actions have left due at once comes before the next place.
        phases: list[EnginePhase] = [AdvanceClock(0), Deferred(end_turn)]
        if self.alike:
            for follower in pack_after_turn(table.scene.fight, table.characters):
                phases.append(Deferred(partial(_end_turn_of, follower.id)))
        return phases


def _end_turn_of(character_id: int, table: EngineTable) -> Iterable[EnginePhase]:
    """One who was killed as their turn started has been passed over already."""
    fight = table.scene.fight
    if fight is None or fight.acted[-1:] != (character_id,):
        return ()
    return AdvanceClock(0), Deferred(end_turn)


class AddToFight(AddAll, frozen=True, kw_only=True):
    """Adds characters and has them fight the heroes on stage, as an encounter of the bestiary does when it starts."""

    name = "add_to_fight"
    needs_everyone = True
    title: str = field(default="", name="name")
    opening: bool = False

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        title = Param(name="name", attribute="title", kind=Kind.TEXT, hint=Hint(high=limits.NAME_LENGTH), default="")
        opening = [param for param in StartFight.params(rules) if param.name == "opening"]
        return title, *super().params(rules), *opening

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        return EditParty(self._join), Deferred(partial(_fight_the_newcomers, frozenset(table.everyone), self.opening))


def _fight_the_newcomers(there_before: frozenset[int], opening: bool, table: EngineTable) -> Iterable[EnginePhase]:
    chosen = [each for each in table.everyone if each not in there_before]
    if table.scene.fight is None:
        chosen += [each.id for each in table.characters.values() if not each.foe]
    return StartFight(alike=True, opening=opening, chosen=tuple(chosen)).plan(table)


ACTIONS = (StartFight, NextTurn, EndFight, AddToFight)

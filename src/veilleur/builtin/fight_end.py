"""The built-in action that ends a fight, with those who leave and what ends. `engine/aftermath.py` has its defaults."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Self

from msgspec import Struct, field

from veilleur.base.errors import InvalidInput, Refused
from veilleur.base.text import fold
from veilleur.builtin.party import Remove
from veilleur.builtin.protocol import BuiltinAction, Context, Title
from veilleur.engine.aftermath import Leftover, end_leftovers, ended_by_default, is_down, leftovers
from veilleur.engine.fights import end_fight
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import Deferred, Each, Targets
from veilleur.game.ruleset import AnyRules
from veilleur.game.secrets import refuse_in_secret
from veilleur.model.params import CharacterId, Kind, Param, params_of
from veilleur.model.party import Character
from veilleur.values.names import Names
from veilleur.wording.translator import Translator

_FOES_NAMED = ("leave", "stay")


class Ending(Struct, frozen=True, kw_only=True):
    """One character's condition or effect, by its name in either language."""

    who: CharacterId
    title: Title = field(name="name")


class EndFight(BuiltinAction, frozen=True, kw_only=True):
    """Ends the fight. By itself it takes the dead foes out of the party, and with `tidy` all that is of the fight."""

    name = "end_fight"
    targets = Targets.NOBODY
    reaches_the_dead = True
    needs_everyone = True
    has_tests = False
    bears_on_health = False
    clear: bool = True
    tidy: bool = False
    leave: tuple[CharacterId, ...] = ()
    stay: tuple[CharacterId, ...] = ()
    end: tuple[Ending, ...] = ()

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        # Those who leave or stay are typed as targets are, so that `gob 1-3` needs no quotation marks.
        return tuple(
            Param(name=each.name, attribute=each.attribute, kind=Kind.TARGETS) if each.name in _FOES_NAMED else each
            for each in params_of(cls)
        )

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        names = Names(context.party.characters)
        for key in _FOES_NAMED:
            values[key] = tuple(each.id for each in names.present(values[key])) if values.get(key) else ()
        return cls(**values)

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        fight = table.scene.fight
        if fight is None:
            raise Refused("no_fight")
        self._check_who_leaves(table)
        tidied = [each for each in fight.holders if self.tidy and table.is_in_play(each)]
        fallen = [
            each for each in tidied if table.is_foe(each) and is_down(table.rules, table.companion(each), table.options)
        ]
        leaving = {*self.leave, *fallen}.difference(self.stay)
        bearers = {*tidied, *(ending.who for ending in self.end)} - leaving
        tidying = [
            Each(partial(self._end_leftovers, each in tidied), (each,)) for each in table.everyone if each in bearers
        ]
        return *tidying, *end_fight(table), Deferred(partial(self._see_off, frozenset(leaving)))

    def _check_who_leaves(self, table: EngineTable) -> None:
        for character in map(table.characters.__getitem__, self.leave):
            if not character.foe:
                raise Refused("only_foes_leave", who=character.name)
            if character.id in self.stay:
                raise InvalidInput("leaves_and_stays", who=character.name)

    def _end_leftovers(self, with_defaults: bool, character: Character, table: EngineTable) -> Character:
        if character.dead:
            return character
        borne = list(leftovers(table.rules, character))
        named = [_meant(ending.title, borne, character, table) for ending in self.end if ending.who == character.id]
        defaults = ended_by_default(table.rules, character, table.options)[0] if with_defaults else []
        ended = {each.name: each for each in (*defaults, *named)}.values()
        if not all(each.secret for each in ended):
            refuse_in_secret(character, table)
        return end_leftovers(ended, character, table)

    def _see_off(self, leaving: frozenset[int], table: EngineTable) -> Iterable[EnginePhase]:
        foes = [each.id for each in table.characters.values() if each.foe and each.id not in self.stay]
        gone = tuple(each for each in foes if each in leaving or (self.clear and table.is_dead(each)))
        if gone:
            return Remove(leaving=gone).plan(table)
        return ()


def _meant(title: str, borne: Sequence[Leftover], character: Character, table: EngineTable) -> Leftover:
    """Return what a name means among all that a character bears, or refuse it."""
    say = Translator("en", table.rules)
    for leftover in sorted(borne, key=lambda each: each.name != title):
        spellings = say.spellings(f"value.{leftover.word}") if leftover.word else ()
        if fold(title) in map(fold, (leftover.name, *spellings)):
            return leftover
    if not borne:
        raise Refused("nothing_to_end", who=character.name, text=title)
    raise Refused("not_to_end", who=character.name, text=title, names=[each.label for each in borne])

"""The built-in actions that take characters out of the story for a while, and bring them back."""

from collections.abc import Iterable

from msgspec.structs import replace

from veilleur.builtin.protocol import BuiltinAction
from veilleur.core.actions import AnyPhase, AnyTable, Each
from veilleur.core.party import Character


class Offstage(BuiltinAction, frozen=True, kw_only=True):
    """Stops the time of some characters, and takes them out of the players' sight and out of any fight."""

    name = "offstage"
    reaches_offstage = True
    reaches_the_dead = True
    has_tests = False
    bears_on_health = False
    fits_in_effect = True

    def apply(self, character: Character, table: AnyTable) -> Character:
        if not character.offstage:
            table.tell("went_offstage", character)
        return replace(character, offstage=True)


class Onstage(BuiltinAction, frozen=True, kw_only=True):
    """Brings characters back, with their timers where they stopped. Without `who`, it is for all who are offstage."""

    name = "onstage"
    reaches_offstage = True
    reaches_the_dead = True
    has_tests = False
    bears_on_health = False

    def plan(self, table: AnyTable) -> Iterable[AnyPhase]:
        return (Each(self.apply, even_offstage=True),)

    def apply(self, character: Character, table: AnyTable) -> Character:
        if not character.offstage:
            return character
        character = replace(character, offstage=False)
        table.tell("came_onstage", character)
        return character


ACTIONS = (Offstage, Onstage)

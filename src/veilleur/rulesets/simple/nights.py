"""A night's rest lasts eight hours, and then gives each pool what the house rules say."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.simple.character import Action, Character, Due, Table
from veilleur.rulesets.simple.options import Options
from veilleur.rulesets.simple.points import regain

NIGHT = 8 * kit.HOUR


def _end_of_rest(character: Character, table: Table) -> Character:
    """Ruling: nothing is rolled for a pool that is full."""
    table.tell("rested", character)
    character = replace(character, rest=None)
    for name, given in table.options.night:
        pool = character.pool(name)
        if pool and pool.missing:
            amount = pool.missing if isinstance(given, str) else table.roll("night", character, given, gauge=name)
            character = regain(character, pool, amount, table)
    return kit.end_with_rest(character, table)


def rest_dues(character: Character) -> list[Due]:
    """Return the end of the rest under way, if there is one."""
    return character.rest.ending("rest", _end_of_rest) if character.rest else []


def edited_rest(character: Character, is_resting: bool, table: Table) -> Character:
    """Return the character with a whole night's rest ahead, or with none, unless they are so already."""
    if is_resting == character.resting:
        return character
    if character.rest and character.rest.as_known():
        kit.refuse_in_secret(character, table)
    return replace(character, rest=kit.Lasting(left=NIGHT, secret=table.secret) if is_resting else None)


class Rest(kit.TimedAction[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """Ruling: no blow breaks it. If the table's rules say otherwise, the GM wakes the sleeper."""

    name = "rest"
    for_heroes = True

    def start(self, table: Table) -> kit.Started[Character, Options, kit.Nothing]:
        return kit.Started((kit.Each(self.apply),), NIGHT)

    def apply(self, character: Character, table: Table) -> Character:
        table.tell("rests", character)
        return replace(character, rest=kit.Lasting(left=NIGHT).gained(character.rest, secret=table.secret))


class Wake(Action, frozen=True, kw_only=True):
    """End a rest early, with no benefit."""

    name = "wake"

    def apply(self, character: Character, table: Table) -> Character:
        with table.secretly(character.rest is None or character.rest.as_known() is None):
            table.tell("rest_cut_short" if character.rest else "not_resting", character)
        return edited_rest(character, False, table)


class Journeys(kit.Journeys[Character, Options, kit.Nothing]):
    """A night in camp is one such rest."""

    replaced = ("rest",)

    def night(self, arguments: kit.Nothing, calendar: kit.Calendar) -> kit.Night:
        return kit.Night((calendar.dawn - NIGHT) % kit.DAY, NIGHT, is_always_whole=True)

    def begin_night(self, arguments: kit.Nothing, campers: Sequence[int], seconds: int) -> Iterable[Action]:
        return (Rest(advance=False),)

    def is_resting(self, character: Character) -> bool:
        return character.resting

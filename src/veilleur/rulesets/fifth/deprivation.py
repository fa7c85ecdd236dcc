"""Days without water or food bring exhaustion, on the road as anywhere. A night in camp is a long rest."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hunger
from veilleur.parts.rests import RestKind
from veilleur.rulesets.fifth.character import Action, Character, Due, Table
from veilleur.rulesets.fifth.exhaustion import exhaust
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.resting import LONG_REST, Rest, obstacle_to
from veilleur.rulesets.fifth.terms import Ability, Condition

HARMLESS_FAST = 4
HARMLESS_FAST_2014 = 3
"""So many days without food do nothing. In 2014 the Con modifier is added, for one day at least."""


def _day_without_water(character: Character, table: Table) -> Character:
    lack = character.deprivation
    assert lack is not None
    table.tell("day_without_water", character)
    after = exhaust(character, 2 if table.options.is_2014 and character.exhaustion else 1, table)
    levels = lack.thirst_levels + after.exhaustion - character.exhaustion
    return replace(after, deprivation=replace(lack, thirst=kit.restarted(lack.thirst, kit.DAY), thirst_levels=levels))


def _day_without_food(character: Character, table: Table) -> Character:
    lack = character.deprivation
    assert lack is not None and lack.fasting is not None
    days = lack.fasting // kit.DAY
    table.tell("days_without_food", character, days=days)
    after = exhaust(character, 1, table)
    levels = lack.hunger_levels + after.exhaustion - character.exhaustion
    return replace(after, deprivation=replace(lack, days_counted=days, hunger_levels=levels))


def deprivation_dues(character: Character, options: Options) -> Iterator[Due]:
    """Yield the end of the next day that brings exhaustion, for water and then for food."""
    lack = character.deprivation
    if lack and lack.thirst is not None:
        secret = lack.secret or lack.secret_lack == "water"
        yield kit.Due(lack.thirst, "thirst", _day_without_water, secret=secret, every=kit.DAY)
    if lack and lack.fasting is not None:
        harmless = HARMLESS_FAST
        if options.is_2014:
            harmless = max(1, HARMLESS_FAST_2014 + character.modifier(Ability.CONSTITUTION))
        left = max(0, (max(harmless, lack.days_counted) + 1) * kit.DAY - lack.fasting)
        secret = lack.secret or lack.secret_lack == "food"
        yield kit.Due(left, "hunger", _day_without_food, secret=secret, every=kit.DAY)


class _GetUp(Action, frozen=True, kw_only=True):
    """Whoever has marched all day is no longer prone."""

    name = "get_up"

    def apply(self, character: Character, table: Table) -> Character:
        falls = [] if character.is_incapacitated else character.gains_of(Condition.PRONE)
        return kit.end_ailments(character, falls, table)


class Journeys(hunger.Journeys[Character, Options, kit.Nothing]):
    """The night ends at dawn, or later for a party that has lain down late or been disturbed."""

    news = ("long_rest_too_soon", "no_rest_at_zero", "too_deprived", "too_ill", "healing_withheld")

    def night(self, arguments: kit.Nothing, calendar: kit.Calendar) -> kit.Night:
        return kit.Night((calendar.dawn - LONG_REST) % kit.DAY, LONG_REST, is_always_whole=True)

    def begin_night(self, arguments: kit.Nothing, campers: Sequence[int], seconds: int) -> Iterable[Action]:
        return (Rest(kind=RestKind.LONG, advance=False),)

    def end_march(self, arguments: kit.Nothing) -> Iterable[Action]:
        return (_GetUp(),)

    def is_resting(self, character: Character) -> bool:
        """The night does not start again for someone to whom it can give nothing."""
        return character.resting is RestKind.LONG or obstacle_to(RestKind.LONG, character) is not None

    def overtime(self, character: Character) -> int:
        return character.rest.left or 0 if character.rest else 0

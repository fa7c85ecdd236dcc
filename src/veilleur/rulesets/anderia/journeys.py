"""A night on the road is a short rest that ends at dawn, and going without food or water has its usual effects."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from veilleur import kit
from veilleur.rulesets.anderia.character import Action, Character, Options
from veilleur.rulesets.anderia.deprivation import Supplies
from veilleur.rulesets.anderia.rests import SHORT_REST, Rest


class NightArguments(Struct, frozen=True, kw_only=True):
    """A night may be serene, as at an inn."""

    serene: bool = False


class Journeys(kit.Journeys[Character, Options, kit.Nothing]):
    """The march itself costs nothing."""

    night_arguments = NightArguments

    def night(self, arguments: NightArguments, calendar: kit.Calendar) -> kit.Night:
        return kit.Night((calendar.dawn - SHORT_REST) % kit.DAY, SHORT_REST, is_always_whole=True)

    def begin_night(self, arguments: NightArguments, campers: Sequence[int], seconds: int) -> Iterable[Action]:
        return (Rest(serene=arguments.serene, advance=False),)

    def supply(self, food: bool | None, water: bool | None) -> Action:
        return Supplies(food=food, water=water)

"""A night on the road is a short rest that ends at dawn, and going without food or water has its usual effects."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from veilleur import kit
from veilleur.parts import hunger
from veilleur.rulesets.anderia.character import Action, Character
from veilleur.rulesets.anderia.condition_actions import Afflict
from veilleur.rulesets.anderia.options import Options
from veilleur.rulesets.anderia.resting import SHORT_REST, Rest
from veilleur.rulesets.anderia.terms import Condition


class NightArguments(Struct, frozen=True, kw_only=True):
    """A night may be serene, as at an inn."""

    serene: bool = False


class MarchArguments(Struct, frozen=True, kw_only=True):
    """A march may be tiring, because it is forced or the weather is harsh."""

    tiring: bool = False


class Journeys(hunger.Journeys[Character, Options, kit.Nothing]):
    """An ordinary march costs nothing, and each day of a tiring one brings fatigue."""

    night_arguments = NightArguments
    march_arguments = MarchArguments
    replaced = (Rest.name,)

    def night(self, arguments: NightArguments, calendar: kit.Calendar) -> kit.Night:
        return kit.Night((calendar.dawn - SHORT_REST) % kit.DAY, SHORT_REST, is_always_whole=True)

    def begin_night(self, arguments: NightArguments, campers: Sequence[int], seconds: int) -> Iterable[Action]:
        return (Rest(serene=arguments.serene, advance=False),)

    def end_march(self, arguments: MarchArguments) -> Iterable[Action]:
        return (Afflict(condition=Condition.FATIGUED),) if arguments.tiring else ()

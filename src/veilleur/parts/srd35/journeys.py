"""A night on the road is a complete rest of eight hours."""

from collections.abc import Iterable, Sequence

from veilleur import kit
from veilleur.parts.srd35.creature import Action, C, Opt
from veilleur.parts.srd35.fatigue import REST_FOR_FATIGUE, Rest


class Journeys(kit.Journeys[C, Opt, kit.Nothing]):
    """The march is light activity, so it breaks no count of healing."""

    replaced = (Rest.name,)

    def night(self, arguments: kit.Nothing, calendar: kit.Calendar) -> kit.Night:
        """Return a night that ends at dawn, and that is whole even if camp is made late."""
        return kit.Night((calendar.dawn - REST_FOR_FATIGUE) % kit.DAY, REST_FOR_FATIGUE, is_always_whole=True)

    def begin_night(self, arguments: kit.Nothing, campers: Sequence[int], seconds: int) -> Iterable[Action[C, Opt]]:
        """Put the campers to rest."""
        return (Rest(duration=seconds, advance=False),)

    def is_resting(self, character: C) -> bool:
        return character.resting

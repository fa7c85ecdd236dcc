"""What a day of travel is made of: the march ticks boxes, and the night is a roster of watches."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import Struct

from veilleur import kit
from veilleur.rulesets.reve.character import Action, Character, Options, World
from veilleur.rulesets.reve.hours import HOUR, HOURS_IN_DAY, HOURS_IN_NIGHT
from veilleur.rulesets.reve.night import MOST_SHIFTS, Night
from veilleur.rulesets.reve.plan import Plan
from veilleur.rulesets.reve.sleep import Sleep, Wake
from veilleur.rulesets.reve.tiring import Tire


class NightArguments(Struct, frozen=True, kw_only=True):
    """Without `shifts`, the campers share the night in turn. Without `watches`, they all sleep."""

    shifts: Annotated[tuple[kit.Shift, ...], kit.Hint(high=MOST_SHIFTS, roster=True)] = ()
    watches: bool = True


class MarchArguments(Struct, frozen=True, kw_only=True):
    """The GM says what a day's march costs, since that depends on the pace and the ground."""

    boxes: kit.KeptAmount = 0


def shared_shifts(campers: Sequence[int], hours: int) -> tuple[kit.Shift, ...]:
    """Return a roster in which the campers take turns in order. The first take the hours that are left over."""
    each, left_over = divmod(hours, len(campers))
    lengths = [each + 1] * left_over + [each] * (len(campers) - left_over)
    return tuple(kit.Shift(who=(one,), hours=length) for one, length in zip(campers, lengths, strict=True) if length)


class Journeys(kit.Journeys[Character, Options, World]):
    """The night runs from Lyre to dawn, or for as long as the roster that the GM gives."""

    night_arguments = NightArguments
    march_arguments = MarchArguments
    replaced = (Sleep.name, Night.name)
    night_needs: ClassVar[Mapping[str, str]] = {"shifts": "watches"}
    roster_adviser = Plan.name

    def night(self, arguments: NightArguments, calendar: kit.Calendar) -> kit.Night:
        hours = sum(shift.hours for shift in arguments.shifts)
        if hours > HOURS_IN_DAY:
            raise kit.InvalidInput("night_too_long", most=HOURS_IN_DAY)
        return kit.Night(calendar.dusk, (hours or HOURS_IN_NIGHT) * HOUR, is_always_whole=bool(hours))

    def begin_night(self, arguments: NightArguments, campers: Sequence[int], seconds: int) -> Iterable[Action]:
        shifts = arguments.shifts
        if not any(watcher in campers for shift in shifts for watcher in shift.who):  # they are another group's
            shifts = ()
        if not shifts and arguments.watches and len(campers) > 1:  # whoever is alone must sleep some time
            shifts = shared_shifts(campers, seconds // HOUR)
        if shifts:
            return (Night(shifts=shifts, advance=False),)
        return (Sleep(),)

    def ready_answers(self, company: Sequence[Character], seconds: int) -> NightArguments:
        """Share the night among those who are fit to watch. Whoever is the only one must sleep some time."""
        fit = [each.id for each in company if not (each.unconscious or each.bleeding)]
        if len(fit) < 2:
            return NightArguments(watches=False)
        return NightArguments(shifts=shared_shifts(fit, seconds // HOUR))

    def resume_night(self, arguments: NightArguments, company: Sequence[Character], seconds: int) -> Iterable[Action]:
        """Keep the roster that is running, unless the GM gives another."""
        if not arguments.shifts and any(each.watch or each.roster for each in company):
            return (Sleep(),)
        return super().resume_night(arguments, company, seconds)

    def end_night(self) -> Iterable[Action]:
        return (Wake(),)

    def end_march(self, arguments: MarchArguments) -> Iterable[Action]:
        return (Tire(boxes=arguments.boxes),) if arguments.boxes else ()

    def is_resting(self, character: Character) -> bool:
        return character.asleep or character.unconscious or character.watch is not None

    def is_news(self, before: Character, after: Character) -> bool:
        return after.dozed and not before.dozed

"""The day's astral number, which is secret, and what it does to luck."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.hours import HOURS, HOURS_IN_DAY, Hour
from veilleur.rulesets.reve.model import Table, World

ADJUSTMENTS = {0: +4, 4: +2, 8: +2, 3: -2, 9: -2, 6: -4}


def adjustment(hour: Hour, birth_hour: Hour, astral_number: int) -> int:
    return ADJUSTMENTS.get((HOURS.index(hour) - HOURS.index(birth_hour) - astral_number) % HOURS_IN_DAY, 0)


def number_of(world: World, day: int) -> int | None:
    return {world.day: world.astral_number, world.day - 1: world.number_of_eve}.get(day)


def with_number(world: World, day: int, number: int | None) -> World:
    if day >= world.day:
        return World(astral_number=number, day=day, number_of_eve=number_of(world, day - 1))
    return replace(world, number_of_eve=number) if day == world.day - 1 else world


def number_at(moment: int, table: Table) -> int:
    """The number of that moment's day: a d12, thrown when first needed."""
    day = moment // kit.DAY
    number = number_of(table.world, day)
    if number is None:
        with table.secretly():
            if day == table.now // kit.DAY:
                number = table.roll("astral_number", None, "1d12")
            else:  # the last hour of a night is rolled for once the date has changed
                number = table.roll("number_of_eve", None, "1d12")
        table.set_world(with_number(table.world, day, number))
    return number

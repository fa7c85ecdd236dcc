"""This module keeps each day's secret astral number, and says what it does to luck."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.character import Table, World
from veilleur.rulesets.reve.hours import HOURS, HOURS_IN_DAY, Hour

ADJUSTMENTS = {0: +4, 4: +2, 8: +2, 3: -2, 9: -2, 6: -4}
"""The adjustment to luck, by how far an hour is past the one that favours the character. Any other gives 0."""


def adjustment(hour: Hour, birth_hour: Hour, astral_number: int) -> int:
    """Return the adjustment to a character's luck in this hour."""
    favoured = HOURS.index(birth_hour) + astral_number
    return ADJUSTMENTS.get((HOURS.index(hour) - favoured) % HOURS_IN_DAY, 0)


def known_number(world: World, day: int) -> int | None:
    """Return the astral number of a day, counted from 0, if it is known."""
    if day == world.day:
        return world.astral_number
    if day == world.day - 1:
        return world.number_of_eve
    return None


def with_number(world: World, day: int, number: int | None) -> World:
    """Record a day's astral number. The world keeps only the latest day's, and that of the day before it."""
    if day >= world.day:
        return World(astral_number=number, day=day, number_of_eve=known_number(world, day - 1))
    if day == world.day - 1:
        return replace(world, number_of_eve=number)
    return world


def number_at(moment: int, table: Table) -> int:
    """Return the astral number of that moment's day. It is a d12, thrown when first needed."""
    day = moment // kit.DAY
    number = known_number(table.world, day)
    if number is None:
        with table.secretly():
            if day == table.now // kit.DAY:
                number = table.roll("astral_number", None, "1d12")
            else:  # the last hour of a night is rolled for once the date has changed
                number = table.roll("number_of_eve", None, "1d12")
        table.set_world(with_number(table.world, day, number))
    return number

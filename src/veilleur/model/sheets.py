"""What a game's sheet may declare besides its fields: what a fight needs of it, and how its form is laid out."""

from collections.abc import Callable, Mapping

from msgspec import Struct


def _nothing_assumed(given: Mapping[str, object]) -> Mapping[str, object]:
    return {}


class SheetTraits(Struct, frozen=True, kw_only=True):
    """A sheet gives any of these as a class attribute of the same name. All of them name fields by attribute."""

    basic: tuple[str, ...]
    """What a form shows at once, in this order. It folds the others away."""
    seldom: tuple[str, ...] = ()
    """The values of a character's state that the form of `edit` folds away too."""
    groups: Mapping[str, tuple[str, ...]] = {}
    """The folded values that belong together, under a title that is worded as `sheet.NAME`."""
    points: tuple[str, ...] = ()
    """All that a foe needs besides a name. If there are any, the other required fields are asked only of heroes."""
    of_heroes: tuple[str, ...] = ()
    """What a hero needs as a rule, though the sheet does not require it since something else can stand for it."""
    assumed_for_foe: Callable[[Mapping[str, object]], Mapping[str, object] | None] = _nothing_assumed
    """Returns the values that a foe gets unless they are given, or None if its points are lacking.

    The form names them by the entry `sheet.assumed_for_foe`.
    """


def sheet_traits(sheet: type[Struct]) -> SheetTraits:
    """Return what a sheet declares. One that says nothing has all its fields shown."""
    declared = {key: getattr(sheet, key) for key in SheetTraits.__struct_fields__ if _declares(sheet, key)}
    return SheetTraits(**{"basic": sheet.__struct_fields__, **declared})


def _declares(sheet: type[Struct], key: str) -> bool:
    return hasattr(sheet, key) and key not in sheet.__struct_fields__  # a game may well have a field called "points"

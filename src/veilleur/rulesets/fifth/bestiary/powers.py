"""What a creature can do, as figures: its attacks, the saves that it calls for, and its traits' names.

Distances are in feet. A word such as a `when` or a `note` is worded in `words.py`.
"""

from enum import StrEnum

from msgspec import Struct

Name = str | tuple[str, str]
"""A name as a file gives it, or in English and in French."""


class Section(StrEnum):
    """The headings of a block, in their order."""

    TRAIT = "trait"
    ACTION = "action"
    BONUS_ACTION = "bonus_action"
    REACTION = "reaction"
    LEGENDARY = "legendary"


class Figures(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something of `monsters.json`, which leaves out what has its default."""


class Damage(Struct, frozen=True, array_like=True):
    """One part of a hit."""

    dice: str
    """`1d6+2`, or a plain number."""
    type: str = ""


class Harm(Figures, frozen=True, kw_only=True):
    """One thing that a hit or a failed save inflicts."""

    when: tuple[str, ...] = ()
    """All that must hold for it, such as the target's size."""
    damage: tuple[Damage, ...] = ()
    conditions: tuple[str, ...] = ()
    escape_dc: int | None = None
    lasts: str = ""
    notes: tuple[str, ...] = ()


class Save(Figures, frozen=True, kw_only=True):
    """A saving throw that a creature calls for."""

    ability: str
    dc: int
    when: tuple[str, ...] = ()
    area: tuple[str, int] | None = None
    """Its shape and its size."""
    failure: tuple[Harm, ...] = ()
    halves: bool = False
    """A success takes half the damage."""


class Use(Struct, frozen=True, array_like=True):
    """One part of a multiattack: so many uses of any of these powers, each under its English or its only name."""

    count: int
    names: tuple[str, ...]


class Spell(Figures, frozen=True, kw_only=True):
    """A spell that a creature casts."""

    name: Name
    level: int | None = None
    """The level that it is cast at, where that is not its own."""
    per_day: int | None = None


class Power(Figures, frozen=True, kw_only=True):
    """A trait or an action. Its name is all that it needs."""

    name: Name
    section: Section = Section.ACTION
    per_day: int | None = None
    recharge: int | None = None
    """The lowest face of the d6 that brings it back."""
    per_rest: bool = False
    to_hit: int | None = None
    reach: int | None = None
    range: tuple[int, ...] = ()
    """The normal range, and the long one if it has one."""
    harms: tuple[Harm, ...] = ()
    """What its hit inflicts, or what it does with no roll."""
    saves: tuple[Save, ...] = ()
    routines: tuple[tuple[Use, ...], ...] = ()
    """For a multiattack, each way to make it."""
    swap: Use | None = None
    """What can take the place of some of its attacks."""
    spell_dc: int | None = None
    spell_to_hit: int | None = None
    spells: tuple[Spell, ...] = ()
    has_more: bool = False
    """The book says more than these figures do."""

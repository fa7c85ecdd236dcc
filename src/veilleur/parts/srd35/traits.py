"""The parts of a sheet that come from the standard rules, and that a plain sheet leaves out."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct, defstruct, field
from msgspec.structs import fields

from veilleur import kit
from veilleur.parts.srd35.abilities import AVERAGE_SCORE, Score

BASE_AC = 10
LONGEST_BYPASS = 80

Bonus = Annotated[int, kit.Hint(low=-1_000, high=1_000, bonus=True)]
Protection = Annotated[int, kit.between(0, 10_000)]
Bypass = Annotated[str, kit.Hint(high=LONGEST_BYPASS)]


class Size(StrEnum):
    """The sizes of creatures, from the smallest to the largest."""

    FINE = "fine"
    DIMINUTIVE = "diminutive"
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"
    COLOSSAL = "colossal"


class DamageType(StrEnum):
    """The types of damage. A hit that has none comes from a weapon."""

    ACID = "acid"
    COLD = "cold"
    ELECTRICITY = "electricity"
    FALL = "fall"
    FIRE = "fire"
    FORCE = "force"
    SONIC = "sonic"
    SPELL = "spell"


FIRE_AND_ACID = (DamageType.FIRE, DamageType.ACID)


class Resistances(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The points that come off each hit of a type. Nothing in the standard rules resists force or a fall."""

    acid: Protection | None = None
    cold: Protection | None = None
    electricity: Protection | None = None
    fire: Protection | None = None
    sonic: Protection | None = None
    spell: Protection | None = None

    def against(self, damage_type: DamageType) -> int:
        """Return the resistance to one type."""
        return getattr(self, damage_type, None) or 0


class Traits(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """The sheet's own figures, before any harm or effect. A score of None is an ability that is lacking."""

    strength: Score | None = field(default=AVERAGE_SCORE, name="str")
    dexterity: Score | None = field(default=AVERAGE_SCORE, name="dex")
    intelligence: Score | None = field(default=AVERAGE_SCORE, name="int")
    wisdom: Score | None = field(default=AVERAGE_SCORE, name="wis")
    reflex: Bonus = 0
    will: Bonus = 0
    ac: Annotated[int, kit.between(-1_000, 1_000)] = BASE_AC
    initiative: Bonus | None = None
    damage_reduction: Protection = 0
    bypassed_by: Bypass | None = None
    resist: Resistances = Resistances()
    immune: tuple[DamageType, ...] = ()
    evasion: bool = False
    fast_healing: Protection = 0
    regeneration: Protection = 0
    regeneration_stopped_by: tuple[DamageType, ...] = FIRE_AND_ACID

    @property
    def points_a_round(self) -> int:
        """The points that fast healing and regeneration give back together."""
        return self.fast_healing + self.regeneration

    def regenerates_from(self, damage_type: DamageType | None) -> bool:
        """Tell whether regeneration turns this type of damage into subdual damage."""
        return self.regeneration > 0 and damage_type not in self.regeneration_stopped_by


PLAIN_TRAITS = Traits()
PROTECTIONS = (
    "damage_reduction",
    "bypassed_by",
    "resist",
    "immune",
    "evasion",
    "fast_healing",
    "regeneration",
    "regeneration_stopped_by",
)
"""The traits that a card spells out."""
SHEET_GROUPS = {
    "abilities_and_saves": ("strength", "dexterity", "intelligence", "wisdom", "cha", "reflex", "will"),
    "protections": PROTECTIONS,
}
"""The fields that a sheet's form folds away."""


def sheet_with_traits(sheet: type[Struct]) -> type[Struct]:
    """Return the declaration of a sheet that takes a game's own values, and then the traits."""
    traits = [(each.name, each.type, field(default=each.default, name=each.encode_name)) for each in fields(Traits)]
    return defstruct("SheetWithTraits", traits, bases=(sheet,), frozen=True, kw_only=True)


def traits_of(sheet: Struct) -> Traits:
    """Return the traits that such a sheet was given."""
    return Traits(**{key: getattr(sheet, key) for key in Traits.__struct_fields__})

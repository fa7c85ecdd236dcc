"""The game's lists of words: abilities, types of damage, conditions and states."""

from enum import StrEnum
from pathlib import Path

from veilleur import kit

_FILES = ("conditions.toml", "poisons.toml", "contagions.toml", "hazards.toml")
RECORDS = kit.AilmentFiles(*map(Path(__file__).with_name, _FILES))
ILLS = (kit.AilmentKind.POISON, kit.AilmentKind.DISEASE, kit.AilmentKind.HAZARD)


class Ability(StrEnum):
    """The six abilities. The lower-case name of each is its attribute on a sheet and on a character."""

    STRENGTH = "str"
    DEXTERITY = "dex"
    CONSTITUTION = "con"
    INTELLIGENCE = "int"
    WISDOM = "wis"
    CHARISMA = "cha"

    @property
    def attribute(self) -> str:
        """The attribute that holds its score."""
        return self.name.lower()


ABILITIES = tuple(ability.value for ability in Ability)


class DamageType(StrEnum):
    """The 13 types of damage."""

    ACID = "acid"
    BLUDGEONING = "bludgeoning"
    COLD = "cold"
    FIRE = "fire"
    FORCE = "force"
    LIGHTNING = "lightning"
    NECROTIC = "necrotic"
    PIERCING = "piercing"
    POISON = "poison"
    PSYCHIC = "psychic"
    RADIANT = "radiant"
    SLASHING = "slashing"
    THUNDER = "thunder"


class Condition(StrEnum):
    """The 14 conditions, each of which is a record of `conditions.toml`."""

    BLINDED = "blinded"
    CHARMED = "charmed"
    DEAFENED = "deafened"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    INCAPACITATED = "incapacitated"
    INVISIBLE = "invisible"
    PARALYZED = "paralyzed"
    PETRIFIED = "petrified"
    POISONED = "poisoned"
    PRONE = "prone"
    RESTRAINED = "restrained"
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"


CONDITIONS = tuple(condition.value for condition in Condition)
EXHAUSTION = "exhaustion"
"""It has levels, so it is no record. One can be immune to it as to a condition."""


class Ill(StrEnum):
    """The poisons, contagions and hazards that have a clause which their record cannot hold."""

    MIDNIGHT_TEARS = "midnight_tears"
    SPIDERS_STING = "spiders_sting"
    CACKLE_FEVER = "cackle_fever"
    SEWER_PLAGUE = "sewer_plague"
    SIGHT_ROT = "sight_rot"
    SUFFOCATION = "suffocation"
    EXTREME_COLD = "extreme_cold"
    EXTREME_HEAT = "extreme_heat"
    FRIGID_WATER = "frigid_water"
    FORCED_MARCH = "forced_march"


class Trait(StrEnum):
    """The tags that a record can carry for the rules."""

    INCAPACITATES = "incapacitates"
    FAILS_STR_AND_DEX = "fails_str_and_dex"
    OPEN_TO_CRITICALS = "open_to_criticals"
    ENDS_WITH_HEALING = "ends_with_healing"
    ENDS_WITH_DAMAGE = "ends_with_damage"
    ENDS_IF_INCAPACITATED = "ends_if_incapacitated"
    ENDS_IF_UNCONSCIOUS = "ends_if_unconscious"
    SAVES_WHEN_HURT = "saves_when_hurt"
    """Damage allows the save of its beat, with advantage, and a success ends it."""
    BREAKS_CONCENTRATION = "breaks_concentration"
    LIFTS_POISONED = "lifts_poisoned"
    FEARLESS = "fearless"
    RESISTS_ALL = "resists_all"
    HALF_ON_SAVE = "half_on_save"
    WAKES_WITH_DAMAGE = "wakes_with_damage"
    """Damage takes off the `unconscious` that it gives, and the rest goes on."""
    UNHEALABLE = "unhealable"
    """The hit points that it takes, which are its `tally`, cannot be regained while it lasts."""
    SUFFOCATES = "suffocates"
    """As it takes hold, its bearer falls to 0 hp, and can be neither healed nor stabilised."""


class State(StrEnum):
    """How a character is, in one word."""

    UP = "up"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"

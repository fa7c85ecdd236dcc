"""The sheet from which the GM makes a character."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Struct, field

from veilleur import kit
from veilleur.parts import hit_points, levels
from veilleur.parts.hit_points import Points
from veilleur.rulesets.fifth.terms import CONDITIONS, EXHAUSTION, Ability, DamageType

AVERAGE_SCORE = 10
BASE_AC = 10
LONGEST_CAVEAT = 200
MOST_CAVEATS = 20

Score = Annotated[int, kit.Hint(low=0, high=100, score=True)]
Bonus = Annotated[int, kit.Hint(low=-1_000, high=1_000, bonus=True)]
Immunity = Annotated[str, kit.Hint(kind=kit.Kind.WORD, words=(*CONDITIONS, EXHAUSTION))]
Caveat = Annotated[str, kit.Hint(low=1, high=LONGEST_CAVEAT)]


class Saves(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The whole bonus of each save that is not simply its ability's modifier."""

    strength: Bonus | None = field(default=None, name="str")
    dexterity: Bonus | None = field(default=None, name="dex")
    constitution: Bonus | None = field(default=None, name="con")
    intelligence: Bonus | None = field(default=None, name="int")
    wisdom: Bonus | None = field(default=None, name="wis")
    charisma: Bonus | None = field(default=None, name="cha")


NO_SAVES = Saves()


class Sheet(Struct, frozen=True, kw_only=True):
    """Only the maximum of hit points is required. The character keeps each value under the same attribute."""

    basic: ClassVar[tuple[str, ...]] = ("own_max_hp", "own_ac", "initiative", "level")
    groups: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "abilities": (*(ability.attribute for ability in Ability), "saves"),
        "protections": (
            "resist",
            "immune",
            "vulnerable",
            "immune_to",
            "regeneration",
            "regeneration_stopped_by",
            "regeneration_needs_hp",
            "caveats",
        ),
    }
    points: ClassVar[tuple[str, ...]] = ("own_max_hp",)

    own_max_hp: hit_points.MaxPoints = field(name="max_hp")
    hp: Points | None = None
    own_ac: Annotated[int, kit.between(0, 1_000)] = field(default=BASE_AC, name="ac")
    strength: Score = field(default=AVERAGE_SCORE, name="str")
    dexterity: Score = field(default=AVERAGE_SCORE, name="dex")
    constitution: Score = field(default=AVERAGE_SCORE, name="con")
    intelligence: Score = field(default=AVERAGE_SCORE, name="int")
    wisdom: Score = field(default=AVERAGE_SCORE, name="wis")
    charisma: Score = field(default=AVERAGE_SCORE, name="cha")
    saves: Saves = NO_SAVES
    initiative: Bonus | None = None
    level: levels.Level = 1
    hit_dice: kit.KeptAmount | None = None
    resist: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()
    vulnerable: tuple[DamageType, ...] = ()
    immune_to: tuple[Immunity, ...] = ()
    regeneration: Points = 0
    regeneration_stopped_by: tuple[DamageType, ...] = ()
    regeneration_needs_hp: bool = False
    death_saves: bool | None = None
    xp: Annotated[int, kit.between(0, 1_000_000)] | None = None
    caveats: Annotated[tuple[Caveat, ...], kit.between(0, MOST_CAVEATS)] = ()

    @staticmethod
    def assumed_for_foe(given: Mapping[str, object]) -> Mapping[str, object]:
        """Name the armour class, which is the one default that is seldom a foe's."""
        return {"own_ac": BASE_AC}


def modifier_of(score: int) -> int:
    """Return the modifier that goes with a score."""
    return (score - AVERAGE_SCORE) // 2


def hit_point_dice(sheet: Mapping[str, object]) -> str | None:
    """Return the hit dice and the Con modifier for each, if the sheet gives its hit dice."""
    dice, con = sheet.get("hit_dice"), sheet.get("constitution", AVERAGE_SCORE)
    if not (isinstance(dice, kit.Formula) and isinstance(con, int)):
        return None
    sides = levels.sides_of_each(dice)
    if len(sides) > levels.MOST_DICE_ROLLED:
        return None
    return f"{levels.dice_text(sides)}{len(sides) * modifier_of(con):+}"

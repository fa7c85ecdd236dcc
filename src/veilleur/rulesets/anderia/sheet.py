"""The sheet from which the GM makes a character."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Struct, field

from veilleur import kit
from veilleur.parts import hit_points, levels
from veilleur.parts.hit_points import Points
from veilleur.parts.levels import sides_of
from veilleur.rulesets.anderia.terms import HIGHEST_MODIFIER, LOWEST_MODIFIER

Modifier = Annotated[int, kit.Hint(low=LOWEST_MODIFIER, high=HIGHEST_MODIFIER, modifier_below=8, bonus=True)]
Armour = Annotated[int, kit.between(0, 1_000)]


class Sheet(Struct, frozen=True, kw_only=True):
    """A new character needs these values. The hit die is typed in several ways, and `hp` defaults to the maximum."""

    basic: ClassVar[tuple[str, ...]] = ("max_hp", "defense", "initiative", "level")
    groups: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "abilities": ("strength", "dexterity", "constitution", "intelligence", "perception", "charisma")
    }
    points: ClassVar[tuple[str, ...]] = ("max_hp",)

    level: levels.Level
    max_hp: hit_points.MaxPoints
    hit_die: levels.HitDie = 8
    strength: Modifier = field(default=0, name="str")
    dexterity: Modifier = field(default=0, name="dex")
    constitution: Modifier = field(default=0, name="con")
    intelligence: Modifier = field(default=0, name="int")
    perception: Modifier = field(default=0, name="per")
    charisma: Modifier = field(default=0, name="cha")
    defense: Armour = 10
    metal_armor: Armour = 0
    hp: Points | None = None
    initiative: Annotated[int, kit.between(-1_000, 1_000)] | None = None

    @staticmethod
    def assumed_for_foe(given: Mapping[str, object]) -> Mapping[str, object]:
        """Return the first level, which adds nothing to the threshold of a serious wound."""
        return {"level": 1}


def hit_point_dice(sheet: Mapping[str, object]) -> str | None:
    """Return a hit die and CON for each level, if the sheet gives its hit die."""
    level, die, con = sheet.get("level"), sheet.get("hit_die"), sheet.get("constitution", 0)
    if isinstance(level, int) and isinstance(die, int | kit.Formula) and isinstance(con, int):
        return levels.hit_point_dice(level, sides_of(die), con)
    return None

"""A character is made from a sheet here."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Struct

from veilleur import kit
from veilleur.parts.hit_points import MaxPoints
from veilleur.parts.srd35.abilities import AVERAGE_SCORE, Score
from veilleur.parts.srd35.creature import MOST_LEVEL
from veilleur.parts.srd35.hit_dice import LONGEST
from veilleur.parts.srd35.levels import level_and_points
from veilleur.parts.srd35.traits import SHEET_GROUPS, Bonus, Size, traits_of
from veilleur.rulesets.d20.character import Character, Table


class Sheet(Struct, frozen=True, kw_only=True):
    """The values that `add` takes for hit points. `sheet_with_traits` adds the standard ones."""

    basic: ClassVar[tuple[str, ...]] = ("max_hp", "ac", "initiative", "con", "level", "fortitude")
    groups: ClassVar[Mapping[str, tuple[str, ...]]] = SHEET_GROUPS
    points: ClassVar[tuple[str, ...]] = ("max_hp",)
    of_heroes: ClassVar[tuple[str, ...]] = ("max_hp",)

    level: Annotated[int, kit.between(1, MOST_LEVEL)] | None = None
    max_hp: MaxPoints | None = None
    con: Score | None = AVERAGE_SCORE
    cha: Score | None = None
    size: Size = Size.MEDIUM
    fortitude: Bonus = 0
    heals: bool = False
    hit_dice: Annotated[str, kit.Hint(high=LONGEST)] | None = None
    """They supply the level and the hit points that are left out, and a bestiary can roll them."""

    @staticmethod
    def assumed_for_foe(given: Mapping[str, object]) -> Mapping[str, object] | None:
        """Take a foe's hit points for its maximum, and name the Constitution that a skeleton would not have."""
        if given.get("max_hp") or given.get("hit_dice"):
            return {"con": AVERAGE_SCORE}
        hp = given.get("hp")
        return {"con": AVERAGE_SCORE, "max_hp": hp} if isinstance(hp, int) and hp > 0 else None


def create(sheet: Sheet, table: Table) -> Character:
    """Return a new character, unhurt, or dead if the Constitution is 0."""
    level, hp = level_and_points(sheet.level, sheet.max_hp, sheet.hit_dice, sheet.con)
    if not hp:
        raise kit.InvalidInput("max_hp_needed")
    if sheet.con == 0:
        table.tell("joins_dead")
    return Character(
        level=level,
        hp=hp,
        max_hp=hp,
        con=sheet.con,
        cha=sheet.cha,
        size=sheet.size,
        fortitude=sheet.fortitude,
        heals=sheet.heals,
        hit_dice=sheet.hit_dice,
        traits=traits_of(sheet),
        dead=sheet.con == 0,
    )

"""A character is made from a sheet here."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.abilities import AVERAGE_SCORE, Score
from veilleur.parts.srd35.creature import MOST_LEVEL, Points
from veilleur.parts.srd35.hit_dice import LONGEST
from veilleur.parts.srd35.levels import level_and_points
from veilleur.parts.srd35.traits import SHEET_GROUPS, Bonus, Size, traits_of
from veilleur.rulesets.vitality.character import Character, Table


class Sheet(Struct, frozen=True, kw_only=True):
    """The values that `add` takes for the variant itself. `sheet_with_traits` adds the standard ones."""

    basic: ClassVar[tuple[str, ...]] = ("max_vitality", "ac", "initiative", "con", "level", "fortitude")
    groups: ClassVar[Mapping[str, tuple[str, ...]]] = SHEET_GROUPS
    points: ClassVar[tuple[str, ...]] = ("max_vitality",)
    of_heroes: ClassVar[tuple[str, ...]] = ("con",)

    level: Annotated[int, kit.between(1, MOST_LEVEL)] | None = None
    max_vitality: Points | None = None
    con: Score | None = None
    cha: Score | None = None
    size: Size = Size.MEDIUM
    fortitude: Bonus = 0
    wound_bonus: Annotated[int, kit.Hint(low=-10_000, high=10_000, bonus=True)] = 0
    heals: bool = False
    hit_dice: Annotated[str, kit.Hint(high=LONGEST)] | None = None
    """They supply the level and the vitality that are left out, and a bestiary can roll them."""

    @staticmethod
    def assumed_for_foe(given: Mapping[str, object]) -> Mapping[str, object] | None:
        """Return an average Constitution. A sheet that gives Charisma alone is still that of a creature without one."""
        if "con" in given or given.get("cha") is not None:
            return {}
        if given.get("max_vitality") is not None or given.get("hit_dice"):
            return {"con": AVERAGE_SCORE}
        if not given.get("vitality"):
            return None
        return {"con": AVERAGE_SCORE, "max_vitality": given["vitality"]}


def create(sheet: Sheet, table: Table) -> Character:
    """Return a new character, unhurt, or dead if the Constitution is 0."""
    if sheet.con is None and sheet.cha is None:
        raise kit.InvalidInput("con_or_cha")
    level, vitality = level_and_points(sheet.level, sheet.max_vitality, sheet.hit_dice, sheet.con)
    character = Character(
        level=level,
        max_vitality=vitality,
        con=sheet.con,
        cha=sheet.cha,
        size=sheet.size,
        fortitude=sheet.fortitude,
        wound_bonus=sheet.wound_bonus,
        heals=sheet.heals,
        hit_dice=sheet.hit_dice,
        vitality=vitality,
        wounds=0,
        traits=traits_of(sheet),
    )
    if sheet.con == 0:
        table.tell("joins_dead")
    return replace(character, wounds=character.max_wounds, dead=sheet.con == 0)

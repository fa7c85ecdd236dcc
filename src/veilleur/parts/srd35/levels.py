"""Points come with levels: a hero gains some with each, and a creature's can be rolled from its hit dice."""

from collections.abc import Mapping

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.abilities import modifier_of
from veilleur.parts.srd35.creature import MOST_LEVEL, MOST_POINTS, Action, C, Creature, Opt, Table
from veilleur.parts.srd35.game import game_of
from veilleur.parts.srd35.hit_dice import read_hit_dice, read_sheet_dice

_MOST_DICE = 100


def level_and_points(level: int | None, points: int | None, hit_dice: str | None, con: int | None) -> tuple[int, int]:
    """Return the level and the maximum of points. What is given stands, and the hit dice supply the rest."""
    if not hit_dice or (level is not None and points is not None):
        return level or 1, points or 0
    dice = read_sheet_dice(hit_dice, level)
    if dice and dice.count <= MOST_LEVEL:
        level = level or dice.count
        if points is None:
            points = dice.hit_points(level, modifier_of(con))
        return level, points
    # A column of hit dice often holds their number alone.
    if points is not None and hit_dice.isdecimal() and 1 <= int(hit_dice) <= MOST_LEVEL:
        return int(hit_dice), points
    raise kit.InvalidInput("bad_hit_dice", text=hit_dice)


def edited_level_and_points(character: Creature, changes: kit.Edits, attribute: str) -> tuple[int, int]:
    """Return the same after an edit. `attribute` is that of the maximum on the game's sheet."""
    level: int | None = changes.value("level", None)
    hit_dice: str | None = changes.value("hit_dice", None)
    if not hit_dice:
        most = changes.value(attribute, character.sheet_points)
        return level or character.level, most or 0
    # A single die is that of a class, and leaves the level as it is.
    dice = read_hit_dice(hit_dice)
    if level is None and dice and dice.count == 1:
        level = character.level
    return level_and_points(level, changes.value(attribute, None), hit_dice, character.con)


def dice_of_points(sheet: Mapping[str, object]) -> str | None:
    """Return the dice that give a new character's points, if the sheet has hit dice that can be rolled."""
    text, level, con = sheet.get("hit_dice"), sheet.get("level"), sheet.get("con")
    if not (isinstance(text, str) and isinstance(level, int | None) and isinstance(con, int | None)):
        return None
    dice = read_sheet_dice(text, level)
    if dice is None or max(dice.count, level or 1) > _MOST_DICE:
        return None
    return dice.to_roll(level or dice.count, modifier_of(con))


class LevelUp(Action[C, Opt], frozen=True, kw_only=True):
    """A new level, with the points that it brings."""

    name = "level_up"
    positional = ("gain",)
    on_card = True
    gain: kit.Amount

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Raise the level, and raise the current points as much as their maximum."""
        gain = min(table.roll("level_up", character, self.gain), MOST_POINTS - character.sheet_points)
        level = min(character.level + 1, MOST_LEVEL)
        table.tell("level_gained", character, level=level, gain=gain)
        game, raised = game_of(table), replace(character.with_sheet_points(character.sheet_points + gain), level=level)
        raised = game.with_points_regained(raised, raised.most_points - character.most_points)
        return game.after_change(character, raised, table)

"""A change of Constitution moves Fortitude, and the game's points."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.abilities import MOST_SCORE, modifier_of
from veilleur.parts.srd35.creature import Action, C, Opt, Table
from veilleur.parts.srd35.game import game_of


def with_con(character: C, score: int) -> C:
    """Return the character with a new Constitution on the sheet, and with the sheet's figures that depend on it."""
    steps = modifier_of(score) - modifier_of(character.con)
    changed = character.with_sheet_points(character.most_points_at(score))
    return replace(changed, con=score, fortitude=character.fortitude + steps)


class Constitution(Action[C, Opt], frozen=True, kw_only=True):
    """Sets the sheet's Constitution for good, or takes from it, or adds to it."""

    name = "constitution"
    positional = ("score",)
    signed = {"score": ("gain", "loss")}
    score: Annotated[kit.Amount, kit.between(0, MOST_SCORE)] | None = None
    loss: kit.Amount | None = None
    gain: kit.Amount | None = None

    def check(self, character: C, table: Table[C, Opt]) -> None:
        """Refuse a target that has no Constitution."""
        if character.con is None:
            raise kit.Refused("no_con", who=character.name, gender=character.gender)

    def plan(self, table: Table[C, Opt]) -> Iterable[kit.Phase[C, Opt, kit.Nothing]]:
        """Require exactly one of the score, the loss and the gain."""
        given = [amount for amount in (self.score, self.loss, self.gain) if amount is not None]
        if len(given) != 1:
            raise kit.InvalidInput("score_loss_or_gain")
        return (kit.Each(self.apply),)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Change the target's Constitution, with all that follows. A score of 0 kills."""
        score = max(0, min(self._new_score(character, table), MOST_SCORE))
        if score == character.con:
            table.tell("no_effect", character)
            return character
        changed = with_con(character, score)
        if changed.current_con:
            table.tell("con_set", character, score=changed.current_con, modifier=changed.con_modifier)
        return game_of(table).after_change(character, changed, table)

    def _new_score(self, character: C, table: Table[C, Opt]) -> int:
        con = character.con or 0
        if self.loss is not None:
            return con - table.roll("con_loss", character, self.loss)
        if self.gain is not None:
            return con + table.roll("con_gain", character, self.gain)
        return table.roll("con_score", character, self.score or 0)

"""A change of Constitution moves wounds, vitality and Fortitude."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import MOST_SCORE, Action, Character, Phase, Table, modifier_of
from veilleur.rulesets.vitality.dying import die
from veilleur.rulesets.vitality.harm import aftermath


def with_wounds_moved(before: Character, character: Character) -> Character:
    """Move wounds as much as their maximum has moved since `before`, below 0 if need be."""
    return replace(character, wounds=before.wounds + character.max_wounds - before.max_wounds)


def with_con(character: Character, score: int) -> Character:
    """Return the character with a new Constitution, and all the figures that depend on it."""
    steps = modifier_of(score) - character.con_modifier
    changed = with_wounds_moved(character, replace(character, con=score, fortitude=character.fortitude + steps))
    if not character.max_vitality:
        return changed
    shift = steps * character.level
    # The maximum does not sink under one point a level.
    least = min(character.level, character.max_vitality)
    most = max(character.max_vitality + shift, least)
    return replace(changed, max_vitality=most, vitality=max(0, character.vitality + shift))


class Constitution(Action, frozen=True, kw_only=True):
    """This action sets Constitution, or takes from it, or adds to it."""

    name = "constitution"
    positional = ("score",)
    signed = {"score": ("gain", "loss")}
    score: Annotated[kit.Amount, kit.between(0, MOST_SCORE)] | None = None
    loss: kit.Amount | None = None
    gain: kit.Amount | None = None

    def check(self, character: Character, table: Table) -> None:
        """Refuse a target that has no Constitution."""
        if character.con is None:
            raise kit.Refused("no_con", who=character.name, gender=character.gender)

    def plan(self, table: Table) -> Iterable[Phase]:
        """Require exactly one of the score, the loss and the gain."""
        given = [amount for amount in (self.score, self.loss, self.gain) if amount is not None]
        if len(given) != 1:
            raise kit.InvalidInput("score_loss_or_gain")
        return (kit.Each(self.apply),)

    def apply(self, character: Character, table: Table) -> Character:
        """Change the target's Constitution, with all that follows. A score of 0 kills."""
        score = max(0, min(self._new_score(character, table), MOST_SCORE))
        if score == character.con:
            table.tell("no_effect", character)
            return character
        changed = with_con(character, score)
        if not changed.con:
            table.tell("con_gone", character)
            return die(changed)
        table.tell("con_set", character, score=changed.con, modifier=changed.con_modifier)
        return aftermath(character, changed, table)

    def _new_score(self, character: Character, table: Table) -> int:
        con = character.con or 0
        if self.loss is not None:
            return con - table.roll("con_loss", character, self.loss)
        if self.gain is not None:
            return con + table.roll("con_gain", character, self.gain)
        return table.roll("con_score", character, self.score or 0)

"""A change of Constitution moves wounds, vitality and Fortitude."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import MOST_SCORE, Hero, Table, modifier_of
from veilleur.rulesets.vitality.dying import die
from veilleur.rulesets.vitality.harm import aftermath


def with_wounds_moved(before: Hero, hero: Hero) -> Hero:
    """Move wounds as much as their maximum has moved since `before`, below 0 if need be."""
    return replace(hero, wounds=before.wounds + hero.max_wounds - before.max_wounds)


def with_con(hero: Hero, score: int) -> Hero:
    """Return the character with a new Constitution, and all the figures that depend on it."""
    steps = modifier_of(score) - hero.con_modifier
    changed = with_wounds_moved(hero, replace(hero, con=score, fortitude=hero.fortitude + steps))
    if not hero.max_vitality:
        return changed
    shift = steps * hero.level
    # The maximum does not sink under one point a level.
    least = min(hero.level, hero.max_vitality)
    most = max(hero.max_vitality + shift, least)
    return replace(changed, max_vitality=most, vitality=max(0, hero.vitality + shift))


class Constitution(kit.Action, frozen=True, kw_only=True):
    """This action sets Constitution, or takes from it, or adds to it."""

    name = "constitution"
    positional = ("score",)
    signed = {"score": ("gain", "loss")}
    score: Annotated[kit.Amount, kit.between(0, MOST_SCORE)] | None = None
    loss: kit.Amount | None = None
    gain: kit.Amount | None = None

    def check(self, hero: Hero, table: Table) -> None:
        """Refuse a target that has no Constitution."""
        if hero.con is None:
            raise kit.Refused("no_con", who=hero.name, gender=hero.gender)

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        """Require exactly one of the score, the loss and the gain."""
        given = [amount for amount in (self.score, self.loss, self.gain) if amount is not None]
        if len(given) != 1:
            raise kit.InvalidInput("score_loss_or_gain")
        return (kit.Each(self.apply),)

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Change the target's Constitution, with all that follows. A score of 0 kills."""
        score = max(0, min(self._new_score(hero, table), MOST_SCORE))
        if score == hero.con:
            table.tell("no_effect", hero)
            return hero
        changed = with_con(hero, score)
        if not changed.con:
            table.tell("con_gone", hero)
            return die(changed)
        table.tell("con_set", hero, score=changed.con, modifier=changed.con_modifier)
        return aftermath(hero, changed, table)

    def _new_score(self, hero: Hero, table: Table) -> int:
        con = hero.con or 0
        if self.loss is not None:
            return con - table.roll("con_loss", hero, self.loss)
        if self.gain is not None:
            return con + table.roll("con_gain", hero, self.gain)
        # A score is never negative, so a sign before its dice stands for a gain or a loss.
        if isinstance(self.score, str) and self.score.startswith("+"):
            return con + table.roll("con_gain", hero, self.score[1:])
        if isinstance(self.score, str) and self.score.startswith("-"):
            return con - table.roll("con_loss", hero, self.score[1:])
        return table.roll("con_score", hero, self.score or 0)

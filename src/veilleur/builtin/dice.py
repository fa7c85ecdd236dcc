"""The built-in action that rolls any dice into the journal."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from veilleur.base import limits
from veilleur.base.dice import evaluate, leaves, split_constant
from veilleur.base.errors import InvalidInput, phrase
from veilleur.base.formula import Formula
from veilleur.base.pools import Pool
from veilleur.builtin.protocol import BuiltinAction, Context, Title
from veilleur.engine.table import EnginePhase, EngineTable, roll_with_constant
from veilleur.game.actions import Each
from veilleur.game.questions import Roll
from veilleur.game.ruleset import AnyRules
from veilleur.model.params import Hint, KeptAmount, Param, params_of
from veilleur.model.party import Character


class RollDice(BuiltinAction, frozen=True, kw_only=True):
    """Rolls dice for each target, or once for nobody. The total may be below 0."""

    name = "roll"
    positional = ("formula", "label")
    pencil = ("formula", "label", "private")
    reaches_the_dead = True
    reaches_offstage = True
    has_tests = False
    bears_on_health = False
    changes_nothing = True
    without_who = "step.the_gm"
    formula: Annotated[KeptAmount, Hint(low=-limits.NUMBER)]
    label: Title | None = None
    private: bool = False
    """Only the GM and the roller's own player see it."""
    is_for_nobody: bool = False

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return tuple(param for param in params_of(cls) if param.attribute != "is_for_nobody")

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        action = cls(**values, is_for_nobody=context.who is None)
        parts = list(leaves(action.formula.expression)) if isinstance(action.formula, Formula) else []
        if not any(isinstance(part, tuple) for part in parts):
            raise InvalidInput("no_dice_to_roll", text=str(action.formula))
        if action.is_for_nobody and any(isinstance(part, str) for part in parts):
            raise InvalidInput("roll_needs_who", text=str(action.formula))
        return action

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        if not self.is_for_nobody:
            return (Each(self.apply),)
        self._roll(None, table)
        return ()

    def apply(self, character: Character, table: EngineTable) -> Character:
        self._roll(character, table)
        return character

    def _roll(self, character: Character | None, table: EngineTable) -> None:
        assert isinstance(self.formula, Formula)
        is_shown = not (self.private or table.secret or (character and (character.hidden or character.offstage)))
        # A foe's arithmetic would give its bonus away, so the players get its total alone.
        is_open = is_shown and not (character and character.foe)
        code = "open_roll" if is_open else "quiet_roll"
        if self.private:
            code = "private_roll"
        rollers = (character,) if character else ()
        about = {"label": self.label or phrase("roll.unlabelled"), "joint": " · " if character else ""}
        variables = table.variables_of(character) if character else {}
        text = self.formula.text

        def throw(pool: Pool) -> int:
            return table.ask(Roll(code=code, dice=pool, formula=text), *rollers, **about)

        simple = split_constant(self.formula.expression, variables)
        if simple:
            total = table.ask(roll_with_constant(code, *simple), *rollers, **about)
        else:
            total = evaluate(self.formula.expression, throw, variables)
            table.tell("open_total" if is_open else "worked_out", character, formula=text, value=total)
        if is_shown and not is_open:
            table.tell("total_shown", character, label=about["label"], value=total)


ACTIONS = (RollDice,)

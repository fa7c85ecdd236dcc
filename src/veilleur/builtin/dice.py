"""The built-in action that rolls any dice into the journal."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from veilleur.base import limits
from veilleur.base.dice import evaluate, leaves, split_constant
from veilleur.base.errors import InvalidInput, phrase
from veilleur.base.formula import Formula
from veilleur.base.pools import Pool, d20, sides_thrown
from veilleur.builtin.protocol import BuiltinAction, Context, Title
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import Each
from veilleur.game.questions import ADDED, Modifiers, Roll
from veilleur.game.ruleset import AnyRules
from veilleur.model.params import Hint, KeptAmount, Param, params_of
from veilleur.model.party import Character

_LONE_D20 = (1, 20)
_MOST_FACES_SHOWN = 40


class _FreeRoll(Roll, frozen=True, kw_only=True):
    """Only the table knows what these dice are for, and so whether a single one of them matters."""

    @property
    def shows_faces(self) -> bool:
        return 1 < len(sides_thrown(self.dice)) <= _MOST_FACES_SHOWN


class RollDice(BuiltinAction, frozen=True, kw_only=True):
    """Rolls dice for each target, or once for nobody. The total may be below 0."""

    name = "roll"
    positional = ("formula", "label")
    pencil = ("formula", "label", "private", "advantage", "disadvantage")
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
    advantage: bool = False
    disadvantage: bool = False
    is_for_nobody: bool = False

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        left_out = ("is_for_nobody",) if rules.has_advantage else ("is_for_nobody", "advantage", "disadvantage")
        return tuple(param for param in params_of(cls) if param.attribute not in left_out)

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        action = cls(**values, is_for_nobody=context.who is None)
        parts = list(leaves(action.formula.expression)) if isinstance(action.formula, Formula) else []
        if not any(isinstance(part, tuple) for part in parts):
            raise InvalidInput("no_dice_to_roll", text=str(action.formula))
        has_d20 = any(isinstance(part, tuple) and _LONE_D20 in part for part in parts)
        if (action.advantage or action.disadvantage) and not has_d20:
            raise InvalidInput("advantage_needs_d20", text=str(action.formula))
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

        is_test = table.rules.has_advantage

        def throw(pool: Pool, modifiers: Modifiers = (), formula: str = text) -> int:
            nonlocal is_test
            if is_test and _LONE_D20 in pool:  # only the first d20 is the test's
                at, is_test = pool.index(_LONE_D20), False
                pool = (*pool[:at], *d20(advantage=self.advantage, disadvantage=self.disadvantage), *pool[at + 1 :])
            return table.ask(_FreeRoll(code=code, dice=pool, modifiers=modifiers, formula=formula), *rollers, **about)

        simple = split_constant(self.formula.expression, variables)
        if simple:
            pool, constant = simple
            total = throw(pool, ((ADDED, constant),) if constant else (), formula="")
        else:
            total = evaluate(self.formula.expression, throw, variables)
            table.tell("open_total" if is_open else "worked_out", character, formula=text, value=total)
        if is_shown and not is_open:
            table.tell("total_shown", character, label=about["label"], value=total)


ACTIONS = (RollDice,)

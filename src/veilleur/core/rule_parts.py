"""Two ways to write a rule in parts, so that exact odds need not run all of it again for each way that it can go."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, Generic, ParamSpec

from msgspec import Struct

from veilleur.core.party import H, Opt, W
from veilleur.core.questions import Question, R
from veilleur.core.table import Table

P = ParamSpec("P")


class OneRoll(Struct, Generic[H, Opt, W, R], frozen=True):
    """The rule of a due that makes one roll for its character.

    Odds run any other rule again from the top for each result. With this one they build the question only once.
    """

    question: Callable[[H, Opt], Question[R]]
    outcome: Callable[[H, R, Table[H, Opt, W]], H]

    def __call__(self, character: H, table: Table[H, Opt, W]) -> H:
        result = table.ask(self.question(character, table.options), character)
        return self.outcome(character, result, table)


def sub_rule(
    rule: Callable[Concatenate[H, Table[H, Opt, W], P], R],
) -> Callable[Concatenate[H, Table[H, Opt, W], P], R]:
    """Mark a function of a character, the table and hashable arguments as a part of larger rules.

    Exact odds then work out its results once for each set of arguments, and treat it as a single roll.
    """

    @wraps(rule)
    def run(character: H, table: Table[H, Opt, W], /, *arguments: P.args, **keywords: P.kwargs) -> R:
        return table.run_sub_rule(rule, character, arguments, keywords)

    return run

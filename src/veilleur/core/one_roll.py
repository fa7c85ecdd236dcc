"""A rule in two halves: the question that it begins with, and what it makes of the result."""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct

from veilleur.core.party import H, Opt, W
from veilleur.core.questions import Question, R
from veilleur.core.table import Table


class OneRoll(Struct, Generic[H, Opt, W, R], frozen=True):
    """The rule of a due that makes one roll for its character.

    Odds run any other rule again from the top for each result. With this one they build the question only once.
    """

    question: Callable[[H, Opt], Question[R]]
    outcome: Callable[[H, R, Table[H, Opt, W]], H]

    def __call__(self, character: H, table: Table[H, Opt, W]) -> H:
        result = table.ask(self.question(character, table.options), character)
        return self.outcome(character, result, table)

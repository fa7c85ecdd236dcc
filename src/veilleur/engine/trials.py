"""Trying a rule in each way that its questions can come out, on a table that keeps nothing."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import cast

from veilleur.engine.table import EngineTable
from veilleur.game.questions import Question, R
from veilleur.model.party import Character


class Trial(EngineTable):
    """Follows a trail of results. Where that ends it takes the first result, and puts a trail aside for each other."""

    has_rolled = False
    _trail: tuple[Hashable, ...] = ()
    _asked = 0
    _untried: list[tuple[Hashable, ...]]

    def results_to_try(self, question: Question[Hashable]) -> Sequence[Hashable]:
        """Return the results of a question that are worth a trial."""
        raise NotImplementedError

    def ways(self) -> Iterator[None]:
        """Yield once for each way, with the table ready for one run of the rule."""
        party = self._party
        self._untried = [()]
        while self._untried:
            self.load(party)
            self._trail, self._asked = self._untried.pop(), 0
            yield

    def answer(self, question: Question[R], characters: tuple[Character, ...], about: Mapping[str, object]) -> R:
        if self._asked == len(self._trail):
            first, *others = self.results_to_try(question)
            self.has_rolled = self.has_rolled or bool(others)
            self._untried += [(*self._trail, other) for other in reversed(others)]
            self._trail = (*self._trail, first)
        self._asked += 1
        return cast(R, self._trail[self._asked - 1])

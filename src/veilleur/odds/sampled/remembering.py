"""Sampling meets the same states again and again, so it remembers what each rule did with each throw of the dice.

A rule is a pure function of what it learns from the table. So its runs on one state form a tree: each fork is
something that it learns, and each leaf is what it returns. A sample walks down that tree, and the rule is run only when
the sample comes to a branch that no other has taken. The dice are thrown in the same way in both cases, so a seed gives
the same answer whatever is remembered.
"""

from bisect import bisect
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache, partial
from itertools import accumulate
from random import Random
from typing import Any, Generic, TypeVar

from veilleur.engine.table import EngineTable
from veilleur.game.actions import AnyParty
from veilleur.game.questions import Draw, Question, R, Throw, weights_of
from veilleur.model.party import Character
from veilleur.odds.query import LeftOutWasNeeded, Query

T = TypeVar("T")
L = TypeVar("L", bound=Hashable)

_MOST_SUMS_LISTED = 100
_MOST_COLOURS_LISTED = 2


class Fork(Generic[T]):
    """A point in a rule's run: either it learns something there, or it has ended."""

    __slots__ = ("branches", "end", "learn")

    def __init__(self) -> None:
        self.learn: Callable[[Random], Hashable] | None = None
        self.branches: dict[Hashable, Fork[T]] = {}
        self.end: T | None = None


def _thrown(question: Question[R], random: Random) -> R:
    return question.result(question.throw(random))


def _picked(results: list[R], edges: list[float], random: Random) -> R:
    return results[bisect(edges, random.random())]


def _has_few_answers(question: Question[Hashable]) -> bool:
    if isinstance(question, Draw):
        return len(question.telling) <= _MOST_COLOURS_LISTED
    if isinstance(question, Throw):
        lowest, highest = question.bounds
        return highest - lowest < _MOST_SUMS_LISTED
    return False


@lru_cache(maxsize=8_192)
def _roller_of(question: Question[Hashable]) -> Callable[[Random], Hashable]:
    """Return the function that gives a question's result. Picking among a few results is faster than throwing dice."""
    if question.known() is None and not _has_few_answers(question):
        return partial(_thrown, question)
    results, weights = zip(*weights_of(question), strict=True)
    total = sum(weights)
    edges = [weight / total for weight in accumulate(weights[:-1])]
    return partial(_picked, list(results), edges)


class RememberingTable(EngineTable):
    """Rolls every question, and adds all that a rule learns to that rule's tree."""

    def __init__(self, query: Query, party: AnyParty, dice: Random, look_at: Callable[[int], Character | None]) -> None:
        """`look_at` gives a companion as they are in the present sample."""
        super().__init__(query.rules, party)
        self.query = query
        self._look_at = look_at
        self._dice = dice
        self._learnt: list[Hashable] = []
        self._fork: Fork[Any] = Fork()
        self.forks_made = 0

    def result_of(self, root: Fork[T], run: Callable[[], T]) -> T:
        """Return what `run` gives with the present dice. `root` is its tree, which starts empty."""
        fork, learnt = root, []
        while fork.learn:
            learnt.append(fork.learn(self._dice))
            following = fork.branches.get(learnt[-1])
            if following is None:
                following = fork.branches[learnt[-1]] = Fork()
            fork = following
        if fork.end is not None:
            return fork.end
        self._learnt, self._fork = learnt[::-1], fork
        self.forks_made += 1
        end = self._fork.end = run()
        return end

    def _learn(self, learn: Callable[[Random], L]) -> L:
        if self._learnt:  # the walk down the tree has been this way already
            return self._learnt.pop()  # type: ignore[return-value]
        value = learn(self._dice)
        self._fork.learn = learn
        self._fork = self._fork.branches.setdefault(value, Fork())
        self.forks_made += 1
        return value

    def answer(self, question: Question[R], characters: tuple[Character, ...], about: Mapping[str, object]) -> R:
        return self._learn(_roller_of(self.query.totals.assume(question)))  # type: ignore[return-value]

    @property
    def elapsed(self) -> int:
        return self._learn(lambda _: self._elapsed)

    def companion(self, character_id: int) -> Character | None:
        if self.query.only is not None and character_id not in self.characters:
            raise LeftOutWasNeeded
        return self._learn(lambda _: self._look_at(character_id))

    def is_in_play(self, character_id: int) -> bool:
        character = self._learn(lambda _: self._look_at(character_id))
        return character is not None and character.is_in_play

    def is_dead(self, character_id: int) -> bool:
        character = self._learn(lambda _: self._look_at(character_id))
        return character is not None and character.dead

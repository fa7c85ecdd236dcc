"""The table that gives every answer: it runs a rule again for each way that its questions can come out."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from math import lcm
from typing import Any, TypeVar

from msgspec import Struct

from veilleur.core.actions import AnyParty, Order
from veilleur.core.engine_table import EngineTable
from veilleur.core.errors import BadAnswer
from veilleur.core.party import Character
from veilleur.core.play import title_of
from veilleur.core.questions import Question, R, Spend, weights_of
from veilleur.core.ruleset import AnyRules
from veilleur.core.timers import RULES_ARE_RUNNING
from veilleur.odds.budget import BudgetTracker
from veilleur.odds.distribution import Distribution
from veilleur.odds.query import LeftOutWasNeeded, Totals

T = TypeVar("T", bound=Hashable)

_RUNS_BETWEEN_CHECKS = 2_000


class Entangled(Exception):
    """A rule has reached beyond the characters in hand, and must be run again with these too."""

    def __init__(self, ids: Iterable[int], *, only_presence: bool = False) -> None:
        """With `only_presence`, all that it needs to know is whether they are dead or offstage."""
        self.ids = frozenset(ids)
        self.only_presence = only_presence


def presence_of(character: Character) -> tuple[bool, bool]:
    """Return whether a character is dead, and whether they are offstage."""
    return character.dead, character.offstage


class WorldChanged(Exception):
    """A rule has changed what the whole party shares, while its character was being followed alone."""


class Attempt(Struct, frozen=True):
    """What holds throughout one attempt at an exact or a bounded answer."""

    rules: AnyRules
    tracker: BudgetTracker
    totals: Totals = Totals.UNKNOWN
    some_left_out: bool = False
    caps_timers: bool = True
    negligible: float = 0
    """In a bounded attempt, whatever has less than this chance is set aside."""


class BranchTable(EngineTable):
    """Gives each answer in turn, and notes what else a rule looks at.

    A *trail* is the list of results that a run of the rule has been given. The first run takes the first result of
    each question, and puts aside a trail for each other result. Each later run follows one such trail, and goes on in
    the same way where the trail ends.
    """

    def __init__(
        self, attempt: Attempt, party: AnyParty, known: Collection[int], order: Order, *, no_rolls: bool
    ) -> None:
        """Of the party's characters only the `known` are as shown. The others stand in for a distribution."""
        super().__init__(attempt.rules, party)
        self.attempt = attempt
        self.known = known
        self.is_presence_sure: Callable[[int], bool] = known.__contains__
        """Tells whether someone's stand-in at least says truly if they are dead or offstage."""
        self.no_rolls = no_rolls
        self.set_override(order.modifier, order.force)
        self.secret = order.secret
        self.read_date = False
        """A rule has looked at the date, so its result cannot be used again at another instant."""
        self.read_world = False
        self.follows_one = False
        """One character is followed alone, so their rules may change nothing that the party shares."""
        self.looked_at_others = False
        self._trail: tuple[Hashable, ...] = ()
        self._asked = 0
        # The chance of the present trail is `_ways` out of `_out_of`.
        self._ways = 1
        self._out_of = 1
        self._untried: list[tuple[tuple[Hashable, ...], int, int]] = []

    @property
    def world(self) -> Any:
        self.read_world = True
        return self._world

    def set_world(self, world: Any) -> None:
        if self.follows_one and world != self._world:
            raise WorldChanged
        self._world = world

    def signal(self, code: str, strength: int = 0, name: str | None = None) -> None:
        if self.follows_one:
            raise Entangled(self.characters)
        super().signal(code, strength, name)

    @property
    def elapsed(self) -> int:
        self.read_date = True
        return self._elapsed

    def companion(self, character_id: int) -> Any:
        if character_id not in self.characters:
            if self.attempt.some_left_out:
                raise LeftOutWasNeeded
            return None
        self.need([character_id])
        return self.characters[character_id]

    def party(self) -> AnyParty:
        self.need(self.characters)
        return super().party()

    def need(self, ids: Iterable[int]) -> None:
        """Raise `Entangled` unless all these characters are known."""
        self.looked_at_others = True
        unknown = [character_id for character_id in ids if character_id not in self.known]
        if unknown:
            raise Entangled(unknown)

    def is_in_play(self, character_id: int) -> bool:
        return character_id in self.characters and self._presence_of(character_id) == (False, False)

    def is_dead(self, character_id: int) -> bool:
        dead, _ = self._presence_of(character_id)
        return dead

    def _presence_of(self, character_id: int) -> tuple[bool, bool]:
        self.looked_at_others = True
        if character_id not in self.known and not self.is_presence_sure(character_id):
            raise Entangled([character_id], only_presence=True)
        return presence_of(self.characters[character_id])

    def answer(self, question: Question[R], characters: tuple[Character, ...], about: Mapping[str, object]) -> R:
        position = self._asked
        self._asked = position + 1
        trail = self._trail
        if position < len(trail):
            return trail[position]  # type: ignore[return-value]
        if self.no_rolls and not isinstance(question, Spend) and question.known() is None:
            raise BadAnswer("roll_missing", question=title_of(question, characters, about), used=0)
        if self.attempt.totals is not Totals.UNKNOWN:
            question = self.attempt.totals.assume(question)
        first: R
        (first, first_weight), others, total = _results_of(question)
        if others:
            ways = self._ways
            out_of = self._out_of * total
            for result, weight in others:
                self._untried.append(((*trail, result), ways * weight, out_of))
            self._ways, self._out_of = ways * first_weight, out_of
        self._trail = (*trail, first)
        return first

    def ends_of(self, run: Callable[[], T]) -> tuple[list[tuple[T, int]], int]:
        """Return what `run` gives on each trail with its weight, and their total. Call it while rules are running."""
        untried = self._untried = []
        self._trail, self._ways, self._out_of, self._asked = (), 1, 1, 0
        first = run()
        if not untried:
            return [(first, 1)], 1
        total = self._out_of
        ends = [(first, self._ways)]
        while untried:
            self._trail, self._ways, self._out_of = untried.pop()
            self._asked = 0
            end = run()
            if self._out_of == total:
                ends.append((end, self._ways))
            else:
                if total % self._out_of:
                    factor = lcm(total, self._out_of) // total
                    ends = [(earlier, weight * factor) for earlier, weight in ends]
                    total *= factor
                ends.append((end, self._ways * (total // self._out_of)))
            if not len(ends) % _RUNS_BETWEEN_CHECKS:
                self.attempt.tracker.count(_RUNS_BETWEEN_CHECKS // 4)
        return ends, total

    def branch(self, run: Callable[[], T]) -> Distribution[T]:
        """Return all that `run` can return. It must set up afresh whatever it changes on the table."""
        with rules_running():
            ends, total = self.ends_of(run)
        weights: dict[T, int] = {}
        for end, weight in ends:
            weights[end] = weights.get(end, 0) + weight
        return Distribution(weights, total)


@lru_cache(maxsize=8_192)
def _results_of(question: Question[R]) -> tuple[tuple[R, int], tuple[tuple[R, int], ...], int]:
    """Return a question's first result and its others, each with its weight, and the total of the weights."""
    results: tuple[tuple[R, int], ...] = weights_of(question)
    return results[0], results[1:], sum([weight for _, weight in results])


@contextmanager
def rules_running() -> Iterator[None]:
    """Have a comparison with a stand-in, such as `FAR`, count as a rule's reading of it."""
    token = RULES_ARE_RUNNING.set(True)
    try:
        yield
    finally:
        RULES_ARE_RUNNING.reset(token)

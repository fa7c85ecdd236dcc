"""The table that gives every answer: it runs a rule again for each way that its questions can come out."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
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
    """What holds throughout one attempt at an exact answer."""

    rules: AnyRules
    tracker: BudgetTracker
    totals: Totals = Totals.UNKNOWN
    some_left_out: bool = False
    caps_timers: bool = True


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
        unknown = [character_id for character_id in ids if character_id not in self.known]
        if unknown:
            raise Entangled(unknown)

    def is_in_play(self, character_id: int) -> bool:
        return character_id in self.characters and self._presence_of(character_id) == (False, False)

    def is_dead(self, character_id: int) -> bool:
        dead, _ = self._presence_of(character_id)
        return dead

    def _presence_of(self, character_id: int) -> tuple[bool, bool]:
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
        results: tuple[tuple[R, int], ...] = weights_of(question)
        first, first_weight = results[0]
        if len(results) > 1:
            ways = self._ways
            out_of = self._out_of * sum([weight for _, weight in results])
            for result, weight in results[1:]:
                self._untried.append(((*trail, result), ways * weight, out_of))
            self._ways, self._out_of = ways * first_weight, out_of
        self._trail = (*trail, first)
        return first

    def branch(self, run: Callable[[], T]) -> Distribution[T]:
        """Return all that `run` can return. It must set up afresh whatever it changes on the table."""
        ends: list[tuple[T, int, int]] = []
        untried = self._untried = [((), 1, 1)]
        running = RULES_ARE_RUNNING.set(True)
        try:
            while untried:
                self._trail, self._ways, self._out_of = untried.pop()
                self._asked = 0
                ends.append((run(), self._ways, self._out_of))
                if not len(ends) % _RUNS_BETWEEN_CHECKS:
                    self.attempt.tracker.count(_RUNS_BETWEEN_CHECKS // 4)
        finally:
            RULES_ARE_RUNNING.reset(running)
        if len(ends) == 1:
            return Distribution({ends[0][0]: 1}, 1)
        total = lcm(*{out_of for _, _, out_of in ends})
        weights: dict[T, int] = {}
        for end, ways, out_of in ends:
            weights[end] = weights.get(end, 0) + ways * (total // out_of)
        return Distribution(weights, total)

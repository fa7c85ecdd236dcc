"""The table that gives every answer: it runs a rule again for each way that its questions can come out."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import lcm
from typing import Any, TypeVar

from msgspec import Struct

from veilleur.base.errors import BadAnswer
from veilleur.engine.play import title_of
from veilleur.engine.table import EngineTable
from veilleur.game.actions import AnyParty, Order
from veilleur.game.questions import Question, R, Spend, weights_of
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Character, Signal
from veilleur.model.timers import rules_running
from veilleur.odds.budget import BudgetTracker
from veilleur.odds.exact.distribution import Distribution
from veilleur.odds.query import LeftOutWasNeeded, Totals

T = TypeVar("T", bound=Hashable)

Ends = tuple[Sequence[T], Sequence[int], int]
"""What may come of something, the weight of each, and their total. Some of the ends may be equal."""

_RUNS_COUNTED_AT_ONCE = 2_000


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

    Take a save, with 1d2 of damage if it fails. The first run gets (failure, 1), and puts aside (success) and
    (failure, 2). Two more runs follow those. The chance of a run is the product of the chances along its trail.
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
        self.states_of: Callable[[int], Iterable[Character]] = lambda each: (self.companion(each),)
        """Gives all that someone who is not known may be."""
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

    def add_signal(self, signal: Signal) -> None:
        if self.follows_one:
            raise Entangled(self.characters)
        super().add_signal(signal)

    @property
    def elapsed(self) -> int:
        self.read_date = True
        return super().elapsed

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

    def those_who_may(self, test: Callable[[Character], bool]) -> tuple[int, ...]:
        self.looked_at_others = True
        return tuple(
            each.id
            for each in self.characters.values()
            if any(map(test, (each,) if each.id in self.known else self.states_of(each.id)))
        )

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
        first: R = self._first_of(_results_of(question))
        return first

    def _first_of(self, ends: Ends[T]) -> T:
        """Go on with the first of some results, and put aside a trail for each of the others."""
        results, weights, total = ends
        trail = self._trail
        if len(results) > 1:
            ways = self._ways
            out_of = self._out_of * total
            for index in range(1, len(results)):
                self._untried.append(((*trail, results[index]), ways * weights[index], out_of))
            self._ways, self._out_of = ways * weights[0], out_of
        self._trail = (*trail, results[0])
        return results[0]

    @property
    def chance_of_trail(self) -> float:
        """Return the chance of the results that the latest run has been given."""
        return self._ways / self._out_of

    def ends_of(self, run: Callable[[], T]) -> Ends[T]:
        """Return what `run` gives on each trail. Call it while rules are running."""
        ends, ways, totals = [], [], []
        tracker = self.attempt.tracker
        untried = self._untried = [((), 1, 1)]
        while untried:
            self._trail, self._ways, self._out_of = untried.pop()
            self._asked = 0
            ends.append(run())
            ways.append(self._ways)
            totals.append(self._out_of)
            tracker.count_run()
            if not len(ends) % _RUNS_COUNTED_AT_ONCE:  # the ends of a huge rule fill the memory as states do
                tracker.count(_RUNS_COUNTED_AT_ONCE // 4)
        if totals.count(totals[0]) == len(totals):
            return ends, ways, totals[0]
        return _over_one_total(ends, ways, totals)

    def branch(self, run: Callable[[], T]) -> Distribution[T]:
        """Return all that `run` can return. It must set up afresh whatever it changes on the table."""
        with rules_running():
            return merged(self.ends_of(run))


def _over_one_total(ends: list[T], ways: list[int], totals: list[int]) -> Ends[T]:
    total = lcm(*set(totals))
    return ends, [count * (total // out_of) for count, out_of in zip(ways, totals, strict=True)], total


def merged(ends: Ends[T]) -> Distribution[T]:
    """Return the ends of a rule with those that are equal made one."""
    values, weights, total = ends
    distribution: Distribution[T] = Distribution()
    distribution.add_weights(zip(values, weights, strict=True), total)
    return distribution


@lru_cache(maxsize=8_192)
def _results_of(question: Question[R]) -> Ends[R]:
    possible = {result: weight for result, weight in weights_of(question) if weight}
    return tuple(possible), tuple(possible.values()), sum(possible.values())

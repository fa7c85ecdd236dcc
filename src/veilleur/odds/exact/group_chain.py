"""The chain of several characters whose rules reach each other."""

from collections.abc import Callable, Hashable
from functools import cache, partial

from msgspec import Struct

from veilleur.engine.scheduler import Next, dispatch_signals, first_of, is_exposed, resolve
from veilleur.engine.table import Shared, with_signal
from veilleur.game.actions import AnyDue
from veilleur.model.party import Character, Signal
from veilleur.model.timer_changes import longest_countdown
from veilleur.odds.exact.branching import BranchTable, Ends
from veilleur.odds.exact.chain import NEVER, Chain

Company = tuple[tuple[Character, ...], Shared]
"""The state of an entangled group: its characters in party order, and what they share."""

_ENDS_THAT_COST_A_STATE = 16


class _End(Struct, frozen=True):
    """What one trail of a rule has made of those whom it concerns."""

    characters: tuple[Character, ...]
    shared: Shared
    """Its signals are only those that the rule gave."""


class GroupChain(Chain[Company]):
    """A state is several characters together, with all that they share.

    A rule that looks at nobody else does the same in any company, so it is run once for all the states of the others.
    """

    def __init__(self, table: BranchTable) -> None:
        super().__init__(table)
        self.has_priorities = False
        """Some due has had a priority within its instant, so party order alone does not say who goes first."""
        self._next: list[Next | None] = []
        self._dues: dict[tuple[Character, Hashable], AnyDue | None] = {}
        self._ends: dict[Hashable, tuple[dict[_End, int], int]] = {}
        self._changed: dict[Hashable, Character] = {}
        self._is_exposed = cache(partial(is_exposed, table.rules))

    def note_next(self, state: Company) -> int:
        characters, (_, signals, scene) = state
        dues = []
        for character in characters:
            key = character, scene.fight
            if key not in self._dues:
                self._dues[key] = self.due_of(character, scene.fight)
            dues.append((character, self._dues[key]))
        upcoming = first_of(dues, signals)
        self._next.append(upcoming)
        if upcoming is None:
            return NEVER
        if upcoming.due and upcoming.due.priority:
            self.has_priorities = True
        return upcoming.slot.seconds

    def step(self, number: int) -> Ends[Company]:
        characters, (world, signals, scene) = self.states[number]
        table, upcoming = self.table, self._next[number]
        assert upcoming is not None
        waiting: tuple[Signal, ...]
        if upcoming.due is None:
            table.need(table.characters)
            places = [place for place, each in enumerate(characters) if self._is_exposed(each, signals)]
            heeded, waiting = signals, ()
        else:
            places = [upcoming.slot.rank]
            heeded, waiting = (), signals
        ends, total = self._ends_of(upcoming.due, characters, places, (world, heeded, scene))
        after = list(characters)
        companies = []
        for end in ends:
            for place, character in zip(places, end.characters, strict=True):
                after[place] = character
            companies.append((tuple(after), self._with_signals(end.shared, waiting)))
        if len(companies) >= _ENDS_THAT_COST_A_STATE:
            table.attempt.tracker.count(len(companies) // _ENDS_THAT_COST_A_STATE)
        return companies, list(ends.values()), total

    def _ends_of(
        self, due: AnyDue | None, characters: tuple[Character, ...], places: list[int], shared: Shared
    ) -> tuple[dict[_End, int], int]:
        """Resolve a due of the one character at `places`, or else dispatch the signals to those who are there."""
        table = self.table
        concerned = tuple([characters[place] for place in places])
        key = concerned, shared
        if key in self._ends:
            return self._ends[key]
        by_id = {character.id: character for character in characters}

        def run() -> _End:
            table.restore_shared(shared)
            table.characters.update(by_id)
            if due:
                resolve(due, concerned[0], table)
            else:
                dispatch_signals(table)
            return _End(tuple([table.characters[each.id] for each in concerned]), table.shared())

        table.looked_at_others = False
        ends = table.branch(run)
        if not (table.looked_at_others or table.read_date):
            self._ends[key] = ends.weights, ends.total
        return ends.weights, ends.total

    def _with_signals(self, shared: Shared, earlier: tuple[Signal, ...]) -> Shared:
        if not earlier:
            return shared
        world, given, scene = shared
        for signal in given:
            earlier = with_signal(self.table.rules, earlier, signal)
        return world, earlier, scene

    def characters_of(self, state: Company) -> tuple[Character, ...]:
        return state[0]

    def longest_countdown(self, state: Company) -> int:
        return max((longest_countdown(each) for each in state[0] if not each.dead), default=0)

    def changed(self, state: Company, change: Callable[..., Character], *arguments: object) -> Company:
        characters, shared = state
        after = []
        for character in characters:
            key = character, change, arguments
            if key not in self._changed:
                self._changed[key] = character if character.dead else change(character, *arguments)
            after.append(self._changed[key])
        return tuple(after), shared

"""The chain of one character who is followed alone."""

from collections.abc import Callable
from functools import partial

from veilleur.engine.scheduler import resolve
from veilleur.game.actions import AnyDue
from veilleur.model.party import Character
from veilleur.model.timer_changes import longest_countdown
from veilleur.model.timers import plain_seconds
from veilleur.odds.exact.branching import BranchTable, Ends, WorldChanged
from veilleur.odds.exact.chain import NEVER, Chain


class SingleChain(Chain[Character]):
    """A state is one character. It raises `Entangled` or `WorldChanged` if a rule turns out to reach further."""

    def __init__(self, table: BranchTable) -> None:
        super().__init__(table)
        table.follows_one = True
        self._shared = table.shared()
        self._dues: list[AnyDue | None] = []
        """By the number of a state."""

    def note_next(self, state: Character) -> int:
        due = self.due_of(state, self.fight)
        self._dues.append(due)
        return NEVER if due is None else plain_seconds(due.seconds)

    def step(self, number: int) -> Ends[Character]:
        due = self._dues[number]
        assert due is not None
        try:
            return self.table.ends_of(partial(self._resolved, due, self.states[number]))
        finally:
            self.table.restore_shared(self._shared)

    def _resolved(self, due: AnyDue, state: Character) -> Character:
        table = self.table
        resolve(due, state, table)
        if table.shared() != self._shared:  # an effect has changed the scene
            raise WorldChanged
        return table.characters[state.id]

    def characters_of(self, state: Character) -> tuple[Character]:
        return (state,)

    def longest_countdown(self, state: Character) -> int:
        return longest_countdown(state)

    def changed(self, state: Character, change: Callable[..., Character], *arguments: object) -> Character:
        return state if state.dead else change(state, *arguments)

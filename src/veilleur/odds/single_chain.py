"""The chain of one character who is followed alone."""

from collections.abc import Callable
from functools import partial

from veilleur.core.actions import AnyDue
from veilleur.core.party import Character
from veilleur.core.rule_parts import OneRoll
from veilleur.core.scheduler import next_due, resolve, slot_of
from veilleur.core.timers import longest_countdown, plain_seconds
from veilleur.odds.branching import BranchTable, Ends, WorldChanged
from veilleur.odds.chain import NEVER, Chain


class SingleChain(Chain[Character]):
    """A state is one character. It raises `Entangled` or `WorldChanged` if a rule turns out to reach further."""

    def __init__(self, table: BranchTable) -> None:
        super().__init__(table)
        table.follows_one = True
        self._shared = table.shared()
        self._dues: list[AnyDue | None] = []

    def note_next(self, state: Character) -> int:
        table = self.table
        due = next_due(table.rules, state, table.options, self.fight)
        if due is None:
            self._dues.append(None)
            return NEVER
        if due.priority and slot_of(due, rank=0).priority:
            self.has_priorities = True
        self._dues.append(due)
        return due.seconds and plain_seconds(due.seconds)

    def step(self, number: int) -> Ends[Character]:
        table, state, due = self.table, self.states[number], self._dues[number]
        assert due is not None
        table.characters[state.id] = state
        if due.secret or self.fight or state.effects:
            return table.ends_of(partial(self._resolved, due, state))
        # Here `resolve` would add nothing to the rule but calls, and this is where exact odds spend their time.
        if isinstance(due.rule, OneRoll):
            return table.ends_of_roll(due.rule, state)
        return table.ends_of(partial(due.rule, state, table))

    def _resolved(self, due: AnyDue, state: Character) -> Character:
        table = self.table
        table.characters[state.id] = state
        try:
            resolve(due, state, table)
            if table.shared() != self._shared:  # an effect has changed the scene
                raise WorldChanged
        finally:
            table.restore_shared(self._shared)
        after: Character = table.characters[state.id]
        return after

    def characters_of(self, state: Character) -> tuple[Character]:
        return (state,)

    def longest_countdown(self, state: Character) -> int:
        return longest_countdown(state)

    def changed(self, state: Character, change: Callable[..., Character], *arguments: object) -> Character:
        if state.dead:
            return state
        return change(state, *arguments)

"""The chain of one character who is followed alone."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from veilleur.core.actions import AnyDue
from veilleur.core.party import Character
from veilleur.core.rule_parts import OneRoll, Unfinished
from veilleur.core.scheduler import next_due, resolve, slot_of
from veilleur.core.timer_changes import RepeatedTimerChange, at_end_of_wait, capped_at, longest_countdown, run_for
from veilleur.core.timers import TimerWasRead, plain_seconds
from veilleur.odds.branching import BranchTable, Ends, UnfinishedCharacter, WorldChanged
from veilleur.odds.chain import NEVER, Chain, WhenDue

SingleState = Character | UnfinishedCharacter
"""The state of one character. It can be unfinished only within an instant."""
UnfinishedRules = tuple[Callable[..., SingleState], ...]


def _has_plain_timers(state: SingleState) -> bool:
    """Tell whether all of a state's timers simply follow the clock."""
    return type(state) is not Unfinished and not (state.dead or state.offstage or state.timer_places)


def _is_dead(state: SingleState) -> bool:
    return type(state) is not Unfinished and state.dead


def _followed_by(state: SingleState, rules: UnfinishedRules) -> UnfinishedCharacter:
    if type(state) is Unfinished:
        return Unfinished(state.character, (*state.rules, *rules))
    return Unfinished(state, rules)


class SingleChain(Chain[SingleState]):
    """A state is one character. It raises `Entangled` or `WorldChanged` if a rule turns out to reach further."""

    def __init__(self, table: BranchTable) -> None:
        super().__init__(table)
        table.follows_one = True
        self._shared = table.shared()
        self._dues: list[AnyDue | None] = []
        self._timer_runs: dict[int, RepeatedTimerChange] = {}
        """By the seconds that pass."""
        self._unsure_dues: set[str] = set()
        """The codes of the dues that `_after_sure_step` has tried in vain."""

    def note_next(self, state: SingleState) -> int:
        if type(state) is Unfinished:  # `isinstance` is slow on structs
            self._dues.append(None)
            return 0
        table = self.table
        due = next_due(table.rules, state, table.options, self.fight)
        self._dues.append(due)
        if due is None:
            return NEVER
        if due.priority and slot_of(due, rank=0).priority:
            self.has_priorities = True
        return due.seconds and plain_seconds(due.seconds)

    def step(self, number: int) -> Ends[SingleState]:
        table, state, due = self.table, self.states[number], self._dues[number]
        if type(state) is Unfinished:
            return self._step_of_unfinished(state)
        assert due is not None
        table.characters[state.id] = state
        if due.secret or self.fight or state.effects:
            return table.ends_of(partial(self._resolved, due, state))
        # Here `resolve` would add nothing to the rule but calls, and this is where exact odds spend their time.
        rule = due.rule
        if type(rule) is OneRoll:
            return table.ends_of_roll(rule, state)
        return table.ends_of_rule(rule, state)

    def _step_of_unfinished(self, state: UnfinishedCharacter) -> Ends[SingleState]:
        character = state.character
        if character.dead or not state.rules:
            return [character], [1], 1
        self.table.characters[character.id] = character
        ends, weights, total = self.table.ends_of_rule(state.rules[0], character)
        rest = state.rules[1:]
        if rest:
            return [_followed_by(end, rest) for end in ends], weights, total
        return ends, weights, total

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

    def characters_of(self, state: SingleState) -> tuple[Character]:
        return (state.character if type(state) is Unfinished else state,)

    def longest_countdown(self, state: SingleState) -> int:
        return longest_countdown(state)

    def each_when_due(self, numbers: list[int], wait: int) -> list[WhenDue[SingleState]]:
        if wait not in self._timer_runs:
            self._timer_runs[wait] = RepeatedTimerChange(run_for(wait))
        run = self._timer_runs[wait]
        later: list[WhenDue[SingleState]] = []
        for number in numbers:
            state, due = self.states[number], self._dues[number]
            if type(state) is Unfinished or state.timer_places:
                later += super().each_when_due([number], wait)
                continue
            state, longest = run.applied_to(state)
            if due and due.code not in self._unsure_dues:
                state = self._after_sure_step(state, due.code)
            later.append(WhenDue(state, longest))
        return later

    def _after_sure_step(self, state: Character, code: str) -> Character:
        """Resolve what has just fallen due, if it rolls nothing. The state before it then needs no number."""
        table = self.table
        due = next_due(table.rules, state, table.options, self.fight)
        if due and not (due.seconds or due.secret or self.fight or state.effects or type(due.rule) is OneRoll):
            table.characters[state.id] = state
            table.read_date = False
            try:
                ends, _, total = table.ends_of_rule(due.rule, state)
                if total == 1 and not table.read_date:
                    after: Character = ends[0]
                    return after
            except TimerWasRead:
                pass
        self._unsure_dues.add(code)
        return state

    def each_capped(self, states: list[SingleState], horizon: int) -> list[SingleState]:
        cap = RepeatedTimerChange(capped_at(horizon))
        return [state if _is_dead(state) else cap.applied_to(state)[0] for state in states]

    def each_at_end(self, states: list[SingleState], seconds: int, horizon: int | None) -> list[SingleState]:
        if all(map(_is_dead, states)):
            return states
        end = RepeatedTimerChange(at_end_of_wait(seconds, horizon))
        ended = []
        for state in states:
            if _has_plain_timers(state):
                ended.append(end.applied_to(state)[0])
            elif _is_dead(state):
                ended.append(state)
            else:
                ended += super().each_at_end([state], seconds, horizon)
        return ended

    def changed(self, state: SingleState, change: Callable[..., Character], *arguments: object) -> SingleState:
        if type(state) is Unfinished:
            return replace(state, character=self.changed(state.character, change, *arguments))
        if state.dead:
            return state
        return change(state, *arguments)

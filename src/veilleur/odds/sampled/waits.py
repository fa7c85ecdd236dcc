"""Time passing in one sample after another. Nearly every step is looked up, since an earlier sample has made it."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from veilleur.engine.scheduler import dispatch_signals_to, is_exposed, resolve
from veilleur.engine.table import Shared, with_signal
from veilleur.engine.time_loop import Slot, TimeLoop
from veilleur.game.actions import AnyDue, AnyParty
from veilleur.model.party import Character, Signal
from veilleur.model.scene import Scene
from veilleur.model.timer_changes import count_stand_ins
from veilleur.model.timers import TimerWasRead, rules_running
from veilleur.odds.query import Query
from veilleur.odds.sampled.dice import SampleDice
from veilleur.odds.sampled.outlines import Outline, Timers
from veilleur.odds.sampled.remembering import Fork, RememberingTable
from veilleur.odds.sampled.states import State, States


class Surroundings:
    """The world and the scene. There is one object for each value, so that it is quick to look up."""

    __slots__ = ("scene", "world")

    def __init__(self, world: Struct, scene: Scene) -> None:
        self.world = world
        self.scene = scene


class _RuleEnd(Struct, frozen=True):
    """What a rule has made of its character's sketch, and of what the party shares."""

    outline: Outline
    timers: Timers
    """Each is a new value, or the stand-in of a timer that the rule has kept."""
    surroundings: Surroundings
    signals: tuple[Signal, ...]


class _DispatchEnd(Struct, frozen=True):
    """What a dispatch has made of those who were exposed, and of what the party shares."""

    states: tuple[State, ...]
    surroundings: Surroundings
    signals: tuple[Signal, ...]


class Moment(Struct, frozen=True):
    """All that a sample is, once everything is resolved that falls due by some instant."""

    elapsed: int
    states: tuple[State, ...]
    surroundings: Surroundings
    signals: tuple[Signal, ...] = ()


class SampledWaits(TimeLoop):
    """The loop of time outside a fight, on remembered states, for parties with the same people and house rules."""

    def __init__(self, query: Query, party: AnyParty, dice: SampleDice) -> None:
        self.rules = query.rules
        self.dice = dice
        self.table = RememberingTable(query, party, dice, self._companion)
        self.states = States(query.rules, party.options)
        self._ranks = {character.id: rank for rank, character in enumerate(party.characters)}
        self._known_surroundings: dict[tuple[Struct, Scene], Surroundings] = {}
        self._dispatches: dict[Hashable, Fork[_DispatchEnd]] = {}
        self._joined_signals: dict[Hashable, tuple[Signal, ...]] = {}
        self._exposures: dict[tuple[State, tuple[Signal, ...]], bool] = {}
        # The present sample:
        self._party: list[State] = []
        self._signals: tuple[Signal, ...] = ()
        self._surroundings = self._surroundings_of(party.world, party.scene)

    def size(self) -> int:
        """Return about how many states and forks are remembered."""
        return len(self.states) + self.table.forks_made

    def moment_of(self, party: AnyParty) -> Moment:
        """Return a party as the loop holds it."""
        states = tuple([self.states.of(character) for character in party.characters])
        return Moment(party.elapsed, states, self._surroundings_of(party.world, party.scene), party.signals)

    def until(self, moment: Moment, end: int) -> Moment:
        """Return the present sample at a later instant, or at the same one."""
        self._party, self._surroundings, self._signals = list(moment.states), moment.surroundings, moment.signals
        self.start(len(self._party), moment.elapsed)
        self.run_until(end)
        self.now = end
        self.catch_up_all()
        return Moment(end, tuple(self._party), self._surroundings)

    def stopped_at(self, moment: Moment) -> list[State]:
        """Return the characters' states as they are left if the clock stops at a moment."""
        return [self.states.at_stop(state) for state in moment.states]

    def after(self, party: AnyParty, seconds: int) -> AnyParty:
        """Return the party after a wait."""
        end = self.until(self.moment_of(party), party.elapsed + seconds)
        return replace(
            party,
            characters=tuple([state.character for state in self.stopped_at(end)]),
            elapsed=end.elapsed,
            world=end.surroundings.world,
            scene=end.surroundings.scene,
            signals=(),
        )

    def next_slot(self, rank: int) -> Slot | None:
        state = self._party[rank]
        return None if state.due < 0 else Slot(self.now + state.wait, state.priority, rank)

    def next_idle_beat(self, rank: int) -> int | None:
        return self._party[rank].idle_beat

    def run_timers(self, rank: int, seconds: int) -> None:
        self._party[rank] = self.states.later(self._party[rank], seconds)

    def signals_given(self) -> Sequence[Signal]:
        return self._signals

    def resolve(self, rank: int) -> None:
        state = self._party[rank]
        self.table.move_to(self.now)
        end = self._end_of_rule(state)
        self._party[rank] = self.states.joined(end.outline, tuple(map(state.value_of, end.timers)))
        self._surroundings = end.surroundings
        if end.signals:
            self._signals = self._joined(self._signals, end.signals)

    def _end_of_rule(self, state: State) -> _RuleEnd:
        """Run the rule of a state's next due. Each time that it needs a timer, it starts over and is given that one."""
        self.dice.start_rule(self.now, state.sketch.subject_of(state.due))
        while True:
            if state.sketch.needed is not None:
                state.find_next_due(self.states.outlines)
            sketch = state.sketch
            tree: Fork[_RuleEnd] | None = sketch.trees.get((state.due, self._surroundings))
            if tree is None:
                tree = sketch.trees[state.due, self._surroundings] = Fork()
            try:
                return self.table.result_of(tree, partial(self._run_rule, sketch.dues[state.due], sketch.character))
            except TimerWasRead as read:
                sketch.note_read(read)
                self.dice.start_over()

    def _run_rule(self, due: AnyDue, character: Character) -> _RuleEnd:
        table, before = self.table, self._surroundings
        table.restore_shared(self._shared(()))
        with rules_running():
            resolve(due, character, table)
        world, signals, scene = table.shared()
        if (signals or world is not before.world or scene is not before.scene) and count_stand_ins(table.shared()):
            raise TimerWasRead
        outline, timers = self.states.outlines.split(table.characters[character.id])
        return _RuleEnd(outline, timers, self._surroundings_of(world, scene), signals)

    def dispatch(self) -> None:
        party = self._party
        self.table.move_to(self.now)
        self.dice.start_rule(self.now, "signals")
        ranks = list(self._exposed_ranks())
        exposed = tuple([party[rank] for rank in ranks])
        key = exposed, self._surroundings, self._signals
        tree = self._dispatches.get(key)
        if tree is None:
            tree = self._dispatches[key] = Fork()
        end = self.table.result_of(tree, partial(self._run_dispatch, exposed))
        for rank, state in zip(ranks, end.states, strict=True):
            party[rank] = state
        self._surroundings, self._signals = end.surroundings, end.signals

    def _exposed_ranks(self) -> Iterator[int]:
        for rank, state in enumerate(self._party):
            key = state, self._signals
            if key not in self._exposures:
                self._exposures[key] = is_exposed(self.rules, state.character, self._signals)
            if self._exposures[key]:
                yield rank

    def _run_dispatch(self, exposed: Sequence[State]) -> _DispatchEnd:
        table = self.table
        characters = [state.character for state in exposed]
        table.restore_shared(self._shared(self._signals))
        table.characters.update({character.id: character for character in characters})
        dispatch_signals_to(characters, table)
        world, signals, scene = table.shared()
        states = [self.states.of(table.characters[character.id]) for character in characters]
        return _DispatchEnd(tuple(states), self._surroundings_of(world, scene), signals)

    def _shared(self, signals: tuple[Signal, ...]) -> Shared:
        return self._surroundings.world, signals, self._surroundings.scene

    def _joined(self, signals: tuple[Signal, ...], more: tuple[Signal, ...]) -> tuple[Signal, ...]:
        if not signals:
            return more
        key = signals, more
        joined = self._joined_signals.get(key)
        if joined is None:
            joined = signals
            for signal in more:
                joined = with_signal(self.rules, joined, signal)
            self._joined_signals[key] = joined
        return joined

    def _companion(self, character_id: int) -> Character | None:
        if character_id not in self._ranks:
            return None
        return self._party[self._ranks[character_id]].character

    def _surroundings_of(self, world: Struct, scene: Scene) -> Surroundings:
        key = world, scene
        if key not in self._known_surroundings:
            self._known_surroundings[key] = Surroundings(world, scene)
        return self._known_surroundings[key]

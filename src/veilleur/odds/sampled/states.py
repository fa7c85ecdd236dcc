"""The states that samples pass through. There is one object for each value, so that each is quick to look up."""

from msgspec import Struct

from veilleur.engine.scheduler import after_seconds, at_end_of_instant, is_asleep
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Character
from veilleur.model.timer_changes import run_for
from veilleur.model.timers import Far
from veilleur.odds.sampled.outlines import Outline, Outlines, Timers, filled_in


class State:
    """A state of one character: an outline and its timers, with what has been found to follow from it."""

    __slots__ = (
        "_character",
        "at_stop",
        "due",
        "idle_beat",
        "later",
        "outline",
        "priority",
        "sketch",
        "timers",
        "wait",
    )

    def __init__(self, outline: Outline, timers: Timers, outlines: Outlines) -> None:
        self.outline = outline
        self.timers = timers
        self._character: Character | None = None
        self.later: dict[int, State] = {}
        """By the seconds that pass with nothing due."""
        self.at_stop: State | None = None
        """What it is where the clock stops."""
        self.find_next_due(outlines)

    def find_next_due(self, outlines: Outlines) -> None:
        """Take the sketch that will serve, and find which of its dues comes first. With none, `due` is -1."""
        self.sketch = outlines.sketch(self.outline, self.timers)
        slots = [(self.value_of(due.seconds), due.priority, index) for index, due in enumerate(self.sketch.dues)]
        self.idle_beat: int | None = None
        """The seconds until the first beat that is passed over, since it changes nothing."""
        if self.outline.sleepers:
            asleep = [slot for slot in slots if is_asleep(self.sketch.dues[slot[-1]], self.outline.sleepers)]
            slots = [slot for slot in slots if slot not in asleep]
            self.idle_beat = min([seconds for seconds, _, _ in asleep], default=None)
        self.wait, self.priority, self.due = min(slots, default=(0, 0, -1))

    def value_of(self, timer: int) -> int:
        """Return the true value of a timer that may be one of its outline's stand-ins."""
        if type(timer) is Far and timer.number is not None:
            return self.timers[timer.number]
        return timer

    @property
    def character(self) -> Character:
        """The character with all their timers. Most states are only passed through, so it is made when asked for."""
        if self._character is None:
            self._character = filled_in(self.outline.character, dict(enumerate(self.timers)))
        return self._character


class States:
    """All the states that have been met under some house rules."""

    def __init__(self, rules: AnyRules, options: Struct) -> None:
        self.outlines = Outlines(rules, options)
        self._known: dict[tuple[Outline, Timers], State] = {}

    def __len__(self) -> int:
        return len(self._known)

    def of(self, character: Character) -> State:
        """Return the state of a character who has their true timers."""
        return self.joined(*self.outlines.split(character))

    def joined(self, outline: Outline, timers: Timers) -> State:
        """Return the state that has this outline and these timers."""
        state = self._known.get((outline, timers))
        if state is None:
            state = self._known[outline, timers] = State(outline, timers, self.outlines)
        return state

    def later(self, state: State, seconds: int) -> State:
        """Return a state after so many seconds in which nothing fell due."""
        later = state.later.get(seconds)
        if later is None:
            later = state.later[seconds] = self._with_timers_run(state, seconds)
        return later

    def _with_timers_run(self, state: State, seconds: int) -> State:
        outline = state.outline
        if outline.character.dead:
            return state
        if outline.character.offstage or outline.sleepers:  # their timers do not simply run
            return self.of(after_seconds(state.character, seconds, outline.sleepers))
        timers = [run_for(seconds, value, mark) for value, mark in zip(state.timers, outline.marks, strict=True)]
        return self.joined(outline, tuple(timers))

    def at_stop(self, state: State) -> State:
        """Return a state as it is left where the clock stops."""
        if state.at_stop is None:
            is_unchanged = state.outline.character.dead or all(state.timers)
            state.at_stop = state if is_unchanged else self.of(at_end_of_instant(state.character, None))
        return state.at_stop

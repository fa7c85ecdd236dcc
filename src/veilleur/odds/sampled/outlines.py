"""A character without the values of their timers, which few rules read.

Someone who is cursed each hour is in a new state each hour, if only because the curse's end is nearer. But they have
the same *outline* as an hour ago, or as in another sample, so what their rules did then holds now.
"""

from typing import Any

from msgspec import Struct

from veilleur.engine.idle_beats import LONGEST_PERIOD_IN_ODDS, Sleepers, sleepers_of
from veilleur.engine.scheduler import dues_of
from veilleur.game.actions import AnyDue
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Character
from veilleur.model.timer_changes import count_stand_ins, with_timers
from veilleur.model.timers import Far, Timer, TimerWasRead, rules_running, stand_in
from veilleur.odds.sampled.remembering import Fork

Timers = tuple[int, ...]
"""The values of a character's running timers, in the order of their stand-ins."""


class Outline:
    """A character with a stand-in for each running timer. There is one object for each value."""

    __slots__ = ("character", "marks", "sketches", "sleepers")

    def __init__(self, character: Character, marks: tuple[Timer, ...], sleepers: Sleepers) -> None:
        self.character = character
        self.marks = marks
        self.sleepers = sleepers
        self.sketches: dict[tuple[bool, ...], Sketch] = {}
        """By which timers are at 0."""


class Sketch:
    """An outline with the values of some timers filled in: those that are at 0, and those that its rules have read."""

    __slots__ = ("character", "dues", "fuller", "needed", "subjects", "trees", "unknown")

    def __init__(self, character: Character, unknown: tuple[int, ...]) -> None:
        self.character = character
        self.unknown = unknown
        """The numbers of the stand-ins that are left."""
        self.dues: tuple[AnyDue, ...] = ()
        self.needed: int | None = None
        """The number of a timer without which this sketch has been found to be of no use."""
        self.fuller: dict[int, Sketch] = {}
        """By the value of that timer."""
        self.trees: dict[tuple[int, object], Fork[Any]] = {}
        """What the rule of a due does, by the due's position and by what surrounds the character."""
        self.subjects: dict[int, str] = {}

    def subject_of(self, position: int) -> str:
        """Return what one of the dues is about, in words that stay the same whatever else the character bears."""
        if position not in self.subjects:
            due = self.dues[position]
            self.subjects[position] = f"{self.character.id}/{due.code}/{(due.values or {}).get('name', '')}"
        return self.subjects[position]

    def note_read(self, read: TimerWasRead) -> None:
        """Note that a timer was needed. If nobody says which, they are tried one after the other."""
        number = None if read.timer is None else read.timer.number
        self.needed = number if number in self.unknown else self.unknown[0]


def filled_in(character: Character, values: dict[int, int]) -> Character:
    """Return a character with these values in the place of the stand-ins that have these numbers."""

    def fill(value: int, timer: Timer) -> int:
        if type(value) is Far and value.number is not None:
            return values.get(value.number, value)
        return value

    return with_timers(character, fill, even_far=True)


class Outlines:
    """All the outlines that have been met under some house rules."""

    def __init__(self, rules: AnyRules, options: Struct) -> None:
        self.rules = rules
        self.options = options
        self._known: dict[Character, Outline] = {}

    def split(self, character: Character) -> tuple[Outline, Timers]:
        """Return a character's outline and their timers, which may themselves be stand-ins of an earlier outline."""
        values: list[int] = []
        marks: list[Timer] = []

        def take_out(value: int, timer: Timer) -> int:
            values.append(value)
            marks.append(timer)
            return stand_in(len(values) - 1)

        blank = with_timers(character, take_out, even_far=True)
        outline = self._known.get(blank)
        if outline is None:
            if count_stand_ins(blank) > len(values):  # a rule has copied a timer into a plain field
                raise TimerWasRead
            sleepers = sleepers_of(self.rules, blank, self.options, LONGEST_PERIOD_IN_ODDS)
            outline = self._known[blank] = Outline(blank, tuple(marks), sleepers)
        return outline, tuple(values)

    def sketch(self, outline: Outline, timers: Timers) -> Sketch:
        """Return the emptiest sketch that is not known to lack anything."""
        at_zero = tuple([not value for value in timers])
        sketch = outline.sketches.get(at_zero)
        if sketch is None:
            zeros = {number: 0 for number, value in enumerate(timers) if not value}
            sketch = outline.sketches[at_zero] = self._drawn(outline.character, range(len(timers)), zeros)
        while sketch.needed is not None:
            value = timers[sketch.needed]
            if value not in sketch.fuller:
                sketch.fuller[value] = self._drawn(sketch.character, sketch.unknown, {sketch.needed: value})
            sketch = sketch.fuller[value]
        return sketch

    def _drawn(self, character: Character, unknown: tuple[int, ...] | range, values: dict[int, int]) -> Sketch:
        left = tuple([number for number in unknown if number not in values])
        sketch = Sketch(filled_in(character, values) if values else character, left)
        try:
            with rules_running():
                sketch.dues = tuple(dues_of(self.rules, sketch.character, self.options, None))
        except TimerWasRead as read:
            sketch.note_read(read)
        return sketch

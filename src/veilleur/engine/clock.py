"""The clock of a table: it moves one party through time, and may stop early for a reminder or for a hero's sake."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from veilleur.base.errors import Phrase, phrase
from veilleur.engine.ailments import Beat
from veilleur.engine.endless_beats import BeatWatch
from veilleur.engine.idle_beats import (
    Sleepers,
    beats_slept,
    seconds_to_beat,
    sleepers_at_table,
    with_beat_in,
)
from veilleur.engine.quiet_stretches import pass_stretch
from veilleur.engine.scheduler import after_seconds, at_end_of_instant, dispatch_signals, next_due, resolve, slot_of
from veilleur.engine.stirring import those_stirring
from veilleur.engine.stops import Coming, note_who_is_worse, warn_of_perils
from veilleur.engine.table import EngineTable
from veilleur.engine.time_loop import Slot, TimeLoop
from veilleur.game.actions import AnyDue
from veilleur.model.events import plain_values
from veilleur.model.party import Character, Signal


class Interrupted(Exception):
    """A rule has stopped at a question. If the clock was running, it is left where that rule began."""


class Stopped(Interrupted):
    """The GM has stopped the clock at a question."""


class Halted(Exception):
    """The clock has stopped by itself, for a reminder or for a hero's sake."""

    def __init__(self, *, is_cut_short: bool) -> None:
        self.is_cut_short = is_cut_short


def advance(table: EngineTable, seconds: int) -> None:
    """Move the clock, and resolve all that falls due up to and including the last instant.

    Raise `Halted` if it stops for a reminder, or for a hero's sake.
    """
    start, end = table.elapsed, table.elapsed + seconds
    pass_stretch(table, end, lambda: _Clock(table, start, end).run())
    if table.scene.forewarning:
        table.scene = replace(table.scene, forewarning=None)
    is_reminded = _tell_reminders(table) and table.scene.fight is None
    if is_reminded or table.worsened:
        raise Halted(is_cut_short=table.elapsed < end)


def _tell_reminders(table: EngineTable) -> bool:
    """Tell of the reminders whose time has come, and say whether there was any."""
    come = [reminder for reminder in table.scene.reminders if reminder.at <= table.elapsed]
    if not come or not table.heeds_reminders:
        return False
    table.scene = replace(table.scene, reminders=table.scene.reminders[len(come) :])
    for reminder in come:
        table.new_line()
        with table.secretly():
            table.tell("reminded", name=reminder.label)
    return True


class _Clock(TimeLoop):
    """The loop of time on a table's own characters."""

    def __init__(self, table: EngineTable, start: int, end: int) -> None:
        self.table = table
        self.end = end
        self.takes_no_time = start == end
        self.perils_known_at: int | None = None
        """The instant at which everyone's next due has been looked at for perils."""
        self.watch = BeatWatch(table)
        self._sleepers: dict[int, Sleepers] = {}
        """By rank. They hold until a rule changes that character."""
        self._dues: dict[int, tuple[Character, AnyDue | None]] = {}
        """By rank, the latest due that was looked for, and in which state."""
        self.ids = self._concerned()
        self.start(len(self.ids), start)

    def _concerned(self) -> list[int]:
        """Return the ids of those whom the clock has to look at, in party order."""
        fight = self.table.scene.fight
        return those_stirring(self.table, fight) if fight and self.takes_no_time else list(self.table.characters)

    def run(self) -> None:
        table, end = self.table, self.end
        try:
            self.run_until(end)
        except Interrupted:
            table.abandon()
            self.catch_up_all()
            raise
        self.now = self.last_instant(end)
        table.move_to(self.now)
        self.catch_up_all()
        if not self.ids:  # then no rule has run, and so nobody has been stirred since
            return
        for character_id in self._concerned():
            character = table.characters[character_id]
            if not character.dead:
                table.characters[character_id] = at_end_of_instant(character, table.scene.fight)

    def last_instant(self, end: int) -> int:
        table = self.table
        if table.worsened:
            return self.now
        if table.scene.reminders and table.heeds_reminders and table.scene.fight is None:
            return min(end, max(self.now, table.scene.reminders[0].at))
        return end

    def character_at(self, rank: int) -> Character:
        return self.table.characters[self.ids[rank]]

    def sleepers_at(self, rank: int) -> Sleepers:
        if rank not in self._sleepers:
            self._sleepers[rank] = sleepers_at_table(self.character_at(rank), self.table)
            self.watch.note_asleep(self.character_at(rank), self._sleepers[rank])
        return self._sleepers[rank]

    def due_of(self, rank: int) -> AnyDue | None:
        table, character = self.table, self.character_at(rank)
        known, due = self._dues.get(rank, (None, None))
        if known is not character or table.scene.fight:
            due = next_due(table.rules, character, table.options, table.scene.fight, self.sleepers_at(rank))
            self._dues[rank] = character, due
        return due

    def next_slot(self, rank: int) -> Slot | None:
        due = self.due_of(rank)
        return None if due is None else slot_of(due, rank, self.now)

    def next_idle_beat(self, rank: int) -> int | None:
        ailments = self.character_at(rank).ailments
        waits = [seconds_to_beat(ailments[position]) for position in self.sleepers_at(rank)]
        return min(filter(None, waits), default=None)

    def run_timers(self, rank: int, seconds: int) -> None:
        character, sleepers = self.character_at(rank), self.sleepers_at(rank)
        if character.dead:
            return
        for position, period in sleepers.items():
            ailment = character.ailments[position]
            self.table.count_idle_beats(character, ailment, beats_slept(ailment, period, seconds))
        self._put(rank, after_seconds(character, seconds, sleepers))

    def _put(self, rank: int, character: Character) -> None:
        """Take in a character of whom only the timers have moved."""
        self.table.characters[character.id] = character
        if any(character.ailments[position].ends_before_beat for position in self.sleepers_at(rank)):
            del self._sleepers[rank]

    def resolve(self, rank: int) -> None:
        table = self.table
        table.move_to(self.now)
        if table.stops_when_worse and self.perils_known_at != self.now:
            self.perils_known_at = self.now
            self.halt_before_perils(self.comings_of(self.ranks_due_now()))
        character, due = self.character_at(rank), self.due_of(rank)
        assert due is not None
        table.begin()
        if isinstance(due.rule, Beat):
            self._resolve_beat(rank, due, due.rule.position)
        else:
            self._run_rule(rank, due)
        if table.stops_when_worse:
            note_who_is_worse([character], table)
            self.halt_before_perils(self.comings_of([rank]))

    def _run_rule(self, rank: int, due: AnyDue) -> None:
        resolve(due, self.character_at(rank), self.table)
        self._sleepers.pop(rank, None)

    def _resolve_beat(self, rank: int, due: AnyDue, position: int) -> None:
        character, period = self.character_at(rank), self.sleepers_at(rank).get(position)
        if period:
            self.table.count_idle_beats(character, character.ailments[position], 1)
            self._put(rank, with_beat_in(character, position, period))
        else:
            self.watch.note_beat(character, character.ailments[position].record, self.last_instant(self.end) - self.now)
            self._run_rule(rank, due)

    def signals_given(self) -> Sequence[Signal]:
        return self.table.signals

    def dispatch(self) -> None:
        table = self.table
        before = list(table.characters.values())
        if table.stops_when_worse:
            self.halt_before_perils([Coming(phrase("due.signals"), dispatch_signals, before)])
        table.begin()
        dispatch_signals(table)
        self._sleepers.clear()
        if self.takes_no_time and table.scene.fight:  # a signal may have stirred anyone
            self.ids = self._concerned()
            self.start(len(self.ids), self.now)
        if table.stops_when_worse:
            note_who_is_worse(before, table)
        self.perils_known_at = None

    def comings_of(self, ranks: Iterable[int]) -> Iterator[Coming]:
        """Yield what is next for each of these characters, if it is due at this instant."""
        for rank in ranks:
            self.catch_up(rank)
            character, due = self.character_at(rank), self.due_of(rank)
            if due and not due.seconds:
                what = Phrase(f"due.{due.code}", plain_values({"gender": character.gender, **(due.values or {})}))
                yield Coming(what, partial(resolve, due, character), [character])

    def halt_before_perils(self, comings: Iterable[Coming]) -> None:
        if warn_of_perils(comings, self.table):
            self.catch_up_all()
            raise Halted(is_cut_short=True)

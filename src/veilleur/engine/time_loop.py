"""The loop that takes one party through time. Real play runs it, and so does each sample of the odds."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heapreplace

from msgspec import Struct

from veilleur.base import limits
from veilleur.base.errors import Refused
from veilleur.engine.ties import has_set_changed
from veilleur.model.party import Signal


class Slot(Struct, frozen=True, order=True):
    """When something is resolved. Of two slots, the lesser comes first."""

    seconds: int
    priority: int
    rank: int
    """The character's position in the party."""


class TimeLoop(ABC):
    """Jumps from slot to slot, and dispatches an instant's signals once nothing more is due in it.

    A character's timers are run only when something falls due for them, so a crowd at rest costs nothing. Nor does
    the loop stop for idle beats (`idle_beats.py`): their bearers are woken wherever it stops for something else. It
    knows characters by their rank alone: a subclass holds them, and says how a rule is run.
    """

    _queue: list[Slot]
    _asleep: dict[int, int]
    """The instant of each sleeper's first idle beat, by rank."""

    def start(self, characters: int, now: int) -> None:
        """Begin with so many characters, whose timers are all up to date."""
        self.now = now
        self._up_to_date_at = [now] * characters
        self._schedule_all()

    @abstractmethod
    def next_slot(self, rank: int) -> Slot | None:
        """Return the slot of the next due of a character who is up to date. Its seconds are those of the clock."""

    @abstractmethod
    def next_idle_beat(self, rank: int) -> int | None:
        """Return the seconds until the first beat that `next_slot` has just passed over, if there is one."""

    @abstractmethod
    def run_timers(self, rank: int, seconds: int) -> None:
        """Have some seconds pass for a character, in which nothing fell due but idle beats."""

    @abstractmethod
    def resolve(self, rank: int) -> None:
        """Run the rule of a character's next due, whose time has come."""

    @abstractmethod
    def signals_given(self) -> Sequence[Signal]:
        """Return the signals that the rules of the present instant have given, and that are still to be dispatched."""

    @abstractmethod
    def dispatch(self) -> None:
        """Dispatch the signals. Everyone is up to date."""

    def last_instant(self, end: int) -> int:
        """Return where the clock will stop, as things stand."""
        return end

    def run_until(self, end: int) -> None:
        """Resolve all that falls due up to and including the last instant. `now` is left at the last thing resolved."""
        for _ in range(limits.DUES_IN_ACTION):
            first = self._queue[0] if self._queue else None
            signals = self.signals_given()
            if signals and (first is None or first.seconds > self.now or has_set_changed(signals)):
                self.catch_up_all()
                self.dispatch()
                self._schedule_all()
                continue
            last = self.last_instant(end)
            if self._asleep and self._wake_sleepers(last if first is None else min(first.seconds, last)):
                first = self._queue[0] if self._queue else None
            if first is None or first.seconds > last:
                return
            self._go_through(first)
        raise Refused("too_much_due", most=limits.DUES_IN_ACTION)

    def _go_through(self, slot: Slot) -> None:
        self.now = slot.seconds
        self.catch_up(slot.rank)
        following = self.next_slot(slot.rank)
        if following is not None and following <= slot:  # a beat may come round with nothing due on it
            self.resolve(slot.rank)
            following = self.next_slot(slot.rank)
        self._note_idle_beat(slot.rank)
        if following is None:
            heappop(self._queue)
        else:
            heapreplace(self._queue, following)

    def _wake_sleepers(self, instant: int) -> bool:
        """Take those who have an idle beat by the next instant to that instant, and tell whether there is any."""
        woken = {rank for rank, beat in self._asleep.items() if beat <= instant}
        if woken:
            self.now = instant
            self._queue = [slot for slot in self._queue if slot.rank not in woken]
            self._schedule(woken)
        return bool(woken)

    def _schedule_all(self) -> None:
        self._queue, self._asleep = [], {}
        self._schedule(range(len(self._up_to_date_at)))

    def _schedule(self, ranks: Iterable[int]) -> None:
        for rank in ranks:
            self.catch_up(rank)
            slot = self.next_slot(rank)
            self._note_idle_beat(rank)
            if slot is not None:
                self._queue.append(slot)
        heapify(self._queue)

    def _note_idle_beat(self, rank: int) -> None:
        seconds = self.next_idle_beat(rank)
        if seconds is not None:
            self._asleep[rank] = self.now + seconds
        elif self._asleep:
            self._asleep.pop(rank, None)

    def ranks_due_now(self) -> list[int]:
        """Return those who have a slot at the present instant, in the order in which they come."""
        return [slot.rank for slot in sorted(self._queue) if slot.seconds == self.now]

    def seconds_behind(self, rank: int, instant: int) -> int:
        """Return by how much a character's timers have yet to be run, at an instant."""
        return instant - self._up_to_date_at[rank]

    def catch_up(self, rank: int) -> None:
        """Run a character's timers up to the present instant."""
        seconds = self.now - self._up_to_date_at[rank]
        if seconds:
            self.run_timers(rank, seconds)
            self._up_to_date_at[rank] = self.now

    def catch_up_all(self) -> None:
        """Run everyone's timers up to the present instant."""
        for rank in range(len(self._up_to_date_at)):
            self.catch_up(rank)

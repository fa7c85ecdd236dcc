"""The built-in actions on the clock and the journal."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from msgspec import field

from veilleur.builtin.protocol import BuiltinAction, Context
from veilleur.core.actions import AdvanceClock, AnyPhase, AnyTable, Targets
from veilleur.core.calendar import seconds_until
from veilleur.core.engine_table import engine_side
from veilleur.core.errors import InvalidInput, Refused
from veilleur.core.params import Duration, Hint, Kind
from veilleur.core.scheduler import coming
from veilleur.values.time_codecs import Until


class Wait(BuiltinAction, frozen=True, kw_only=True):
    """Lets time pass, for a duration or until a moment."""

    name = "wait"
    targets = Targets.NOBODY
    positional = ("for",)
    duration: Duration | None = field(default=None, name="for")
    until: Annotated[Until, Hint(kind=Kind.UNTIL)] | None = None

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        if (values.get("duration") is None) == (values.get("until") is None):
            raise InvalidInput("for_or_until")
        return cls(**values)

    @property
    def moves_clock(self) -> bool:
        return True

    @property
    def seconds_waited(self) -> int | None:
        return self.duration

    def plan(self, table: AnyTable) -> Iterable[AnyPhase]:
        seconds = self._seconds(table)
        table.tell("waited", seconds=seconds)
        return (AdvanceClock(seconds),)

    def _seconds(self, table: AnyTable) -> int:
        if self.until is None:
            return self.duration or 0
        if self.until.time_of_day is not None:
            return seconds_until(self.until.time_of_day, table.now)
        party = engine_side(table).party()
        if party.signals:  # the clock was stopped before this instant was over
            return 0
        dues = coming(engine_side(table).rules, party)
        if not dues:
            raise Refused("nothing_due")
        _, first = dues[0]
        return first.seconds


class Note(BuiltinAction, frozen=True, kw_only=True):
    """Writes a line in the GM's journal."""

    name = "note"
    targets = Targets.NOBODY
    positional = ("text",)
    bears_on_health = False
    text: Annotated[str, Hint(low=1)]

    def plan(self, table: AnyTable) -> Iterable[AnyPhase]:
        with table.secretly():  # free text may name anything
            table.tell("noted", text=self.text)
        return ()


ACTIONS = (Wait, Note)

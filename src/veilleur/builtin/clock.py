"""The built-in actions on the clock and the journal."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from msgspec import field
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.calendar import seconds_until
from veilleur.base.errors import InvalidInput, Refused
from veilleur.base.text import fold
from veilleur.builtin.protocol import BuiltinAction, Context, Title
from veilleur.engine.refills import refills_out_of_fight
from veilleur.engine.scheduler import coming
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import AdvanceClock, Targets
from veilleur.model.params import Duration, Hint, Kind
from veilleur.model.scene import Reminder
from veilleur.values.time_codecs import Until
from veilleur.wording.translator import Translator


class Wait(BuiltinAction, frozen=True, kw_only=True):
    """Lets time pass, for a duration or until a moment."""

    name = "wait"
    targets = Targets.NOBODY
    positional = ("for",)
    duration: Duration | None = field(default=None, name="for")
    until: Annotated[Until, Hint(kind=Kind.UNTIL)] | None = None
    stop_if_worse: bool = False

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        if (values.get("duration") is None) == (values.get("until") is None):
            raise InvalidInput("for_or_until")
        return cls(**values)

    @property
    def moves_clock(self) -> bool:
        return True

    @property
    def stops_when_worse(self) -> bool:
        return self.stop_if_worse

    @property
    def seconds_waited(self) -> int | None:
        return self.duration

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        seconds = self._seconds(table)
        table.tell("waited", seconds=seconds)
        is_at_leisure = table.scene.fight is None and seconds >= table.rules.calendar(table.options).round
        return *(refills_out_of_fight(table) if is_at_leisure else ()), AdvanceClock(seconds)

    def _seconds(self, table: EngineTable) -> int:
        if self.until is None:
            return self.duration or 0
        if self.until.time_of_day is not None:
            return seconds_until(self.until.time_of_day, table.now)
        party = table.party()
        if party.signals:  # the clock was stopped before this instant was over
            return 0
        waits = [due.seconds for _, due in coming(table.rules, party)[:1]]
        if table.heeds_reminders:
            waits += [max(0, reminder.at - party.elapsed) for reminder in party.scene.reminders[:1]]
        if not waits:
            raise Refused("nothing_due")
        return min(waits)


class Remind(BuiltinAction, frozen=True, kw_only=True):
    """Has the clock stop after a time, for something that belongs to nobody. The same name replaces a reminder."""

    name = "remind"
    targets = Targets.NOBODY
    positional = ("name", "for")
    has_tests = False
    bears_on_health = False
    fits_in_effect = True
    title: Title = field(name="name")
    duration: Annotated[Duration, Hint(low=1)] = field(name="for")

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        set_reminder(Reminder(self.title, table.elapsed + self.duration), table)
        with table.secretly():
            table.tell("reminder_set", name=self.title, seconds=self.duration)
        return ()


class EndReminder(BuiltinAction, frozen=True, kw_only=True):
    """Drops a reminder before it comes."""

    name = "end_reminder"
    targets = Targets.NOBODY
    positional = ("name",)
    has_tests = False
    bears_on_health = False
    title: Title = field(name="name")

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        reminders, others = table.scene.reminders, _other_reminders(self.title, table)
        if len(others) == len(reminders):
            raise Refused("unknown_reminder", text=self.title, choices=[each.name for each in reminders])
        _keep_reminders(others, table)
        dropped = next(each for each in reminders if each not in others)
        with table.secretly():
            table.tell("reminder_dropped", name=dropped.label)
        return ()


def set_reminder(new: Reminder, table: EngineTable) -> None:
    """Keep a reminder, in the place of any of its name."""
    reminders = [*_other_reminders(new.name, table), new]
    if len(reminders) > limits.REMINDERS:
        raise Refused("too_many", most=limits.REMINDERS)
    _keep_reminders(sorted(reminders, key=lambda reminder: reminder.at), table)


def _other_reminders(name: str, table: EngineTable) -> list[Reminder]:
    def spellings(reminder: Reminder) -> list[str]:
        return Translator("en").spellings(f"value.{reminder.name}") if reminder.is_word else [reminder.name]

    return [each for each in table.scene.reminders if fold(name) not in map(fold, spellings(each))]


def _keep_reminders(reminders: Iterable[Reminder], table: EngineTable) -> None:
    table.scene = replace(table.scene, reminders=tuple(reminders))


class Note(BuiltinAction, frozen=True, kw_only=True):
    """Writes a line in the GM's journal."""

    name = "note"
    targets = Targets.NOBODY
    positional = ("text",)
    bears_on_health = False
    fits_in_effect = True
    text: Annotated[str, Hint(low=1)]

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        with table.secretly():  # free text may name anything
            table.tell("noted", text=self.text)
        return ()


ACTIONS = (Wait, Remind, EndReminder, Note)

"""One action of the journal, in words."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from veilleur.model.events import Event
from veilleur.wording.journal import Line, group_events, in_bundles, line_of, lines_for
from veilleur.wording.translator import Translator, capital

_FEWEST_LINES_FOLDED = 8
_MOST_QUIET_ROLLS = 60
_NEVER_FOLDED = ("day_of_travel", "reminded", "initiative", "in_peril", "got_worse")


class EntryView(Struct, frozen=True, kw_only=True):
    """One action of the journal. A player gets its lines alone."""

    number: int | None
    action: str
    by: str = ""
    """The character whose player has played or proposed it."""
    began: str = ""
    """The time at which it began. Only a screen's entries have it."""
    lines: tuple[Line, ...]
    routine: tuple[bool, ...]
    """For each line: the like has been told before in this action, and no state changes, nor any figure by a roll."""
    omitted: int = 0
    """How many earlier lines of a very long action are left out."""
    quiet_rolls: tuple[Line, ...] = ()
    """The latest rolls of a journey that changed nothing worth a line."""

    def last_lines(self, count: int) -> "EntryView":
        """Return the entry with only its last lines. A player is not told how many are left out."""
        cut = max(0, len(self.lines) - count)
        omitted = 0 if self.number is None else self.omitted + cut
        return replace(self, lines=self.lines[cut:], routine=self.routine[cut:], omitted=omitted)


class DayView(Struct, frozen=True):
    """The lines of one action that fall on one day, in order."""

    date: str
    runs: list[tuple[bool, list[list[Line]]]]
    """Each run of lines, and whether it is routine and so folded. In a run, the lines that are alike are together."""


def entry_view(
    number: int | None, action: str, events: Sequence[Event], say: Translator, start: int, most: int | None = None
) -> EntryView:
    """Return the last `most` lines for these events. Without a number, they are worded for a player."""
    groups = group_events(events)
    kept = groups[-most:] if most else groups
    quiet_rolls = [group for group in group_events(events, routine=True) if group[0].code == "roll"]
    return EntryView(
        number=number,
        action=action,
        lines=lines_for(kept, say, start, for_player=number is None),
        routine=_routine(kept),
        omitted=0 if number is None else len(groups) - len(kept),
        quiet_rolls=tuple(
            line_of(group, say, start, for_player=number is None) for group in quiet_rolls[-_MOST_QUIET_ROLLS:]
        ),
    )


def _routine(groups: Sequence[Sequence[Event]]) -> tuple[bool, ...]:
    seen = set()
    routine = []
    for group in groups:
        told = tuple((event.code, event.values.get("ask"), str(event.values.get("result"))) for event in group)
        changed = {key for event in group if event.code == "changed" for key in event.values}
        is_news = "state" in changed or (bool(changed) and any(event.code == "roll" for event in group))
        is_news = is_news or group[0].code in _NEVER_FOLDED
        routine.append((group[0].who, told) in seen and not is_news and len(groups) >= _FEWEST_LINES_FOLDED)
        seen.add((group[0].who, told))
    return tuple(routine)


def by_day(entry: EntryView, say: Translator, start: int) -> list[DayView]:
    """Return an action's lines by day, oldest first, with each run of routine lines together."""
    days: list[DayView] = []
    routine = {id(line) for line, is_routine in zip(entry.lines, entry.routine, strict=True) if is_routine}
    for bundle in in_bundles(sorted(entry.lines, key=lambda line: line.elapsed)):
        is_routine = all(id(line) in routine for line in bundle)
        date = capital(say.render(say.calendar.date(start + bundle[0].elapsed)))
        if not days or days[-1].date != date:
            days.append(DayView(date, []))
        runs = days[-1].runs
        if not runs or runs[-1][0] != is_routine:
            runs.append((is_routine, []))
        runs[-1][1].append(bundle)
    return days

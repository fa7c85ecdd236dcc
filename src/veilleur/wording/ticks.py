"""One line for a run of alike ticks: an effect that has done the same thing to someone, beat after beat.

The journal keeps every tick. They are folded when shown, from the events that the reader may see.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from veilleur.model.events import Event

FEWEST_TICKS_FOLDED = 5
_MOST_ROLLS_LISTED = 24

Rule = list[Event]
"""All that one rule has told. It is a *tick* if that is an effect's beat."""


def with_ticks_folded(events: Sequence[Event]) -> Sequence[Event]:
    """Return the events with each long run of ticks told once, where it began."""
    if sum(event.code == "effect_acts" for event in events) < FEWEST_TICKS_FOLDED:
        return events
    rules = [list(told) for _, told in groupby(events, key=lambda event: event.group)]
    for run in _runs(rules):
        if run.is_long:
            first, *others = run.ticks
            first[:] = run.folded()
            for tick in others:
                tick.clear()
    return [event for rule in rules for event in rule]


class _Run:
    """Ticks on one character, to whom nothing else happens meanwhile. Several effects may take turns in it."""

    def __init__(self) -> None:
        self.ticks: list[Rule] = []
        self._by_effect: dict[str, list[Rule]] = {}

    @property
    def is_long(self) -> bool:
        return any(len(ticks) >= FEWEST_TICKS_FOLDED for ticks in self._by_effect.values())

    def takes(self, tick: Rule) -> bool:
        """Tell whether a tick is like the earlier ones of its effect."""
        earlier = self._by_effect.get(_effect_of(tick))
        return not earlier or _shape_of(earlier[0]) == _shape_of(tick)

    def add(self, tick: Rule) -> None:
        self.ticks.append(tick)
        self._by_effect.setdefault(_effect_of(tick), []).append(tick)

    def folded(self) -> list[Event]:
        """Return the events of the one line: what each effect did, and then how far each figure has moved in all."""
        first = self.ticks[0][0]
        told = [event for ticks in self._by_effect.values() for event in _told_once(ticks)]
        changes = _net_changes([event for tick in self.ticks for event in tick if event.code == "changed"])
        if changes:
            told.append(replace(first, code="changed", values=changes))
        secret = any(event.secret for tick in self.ticks for event in tick)
        return [replace(event, at=first.at, group=first.group, who=first.who, secret=secret) for event in told]


def _runs(rules: Sequence[Rule]) -> list[_Run]:
    runs: list[_Run] = []
    open_runs: dict[int, _Run] = {}
    for rule in rules:
        who = rule[0].who
        if not _is_plain_tick(rule):
            for event in rule:
                open_runs.pop(event.who, None)
            continue
        if who not in open_runs or not open_runs[who].takes(rule):
            open_runs[who] = _Run()
            runs.append(open_runs[who])
        open_runs[who].add(rule)
    return runs


def _is_plain_tick(rule: Rule) -> bool:
    """A change of state has a line of its own, and so has each roll that somebody has made at the table."""
    if rule[0].code != "effect_acts":
        return False
    changes_state = any(event.code == "changed" and "state" in event.values for event in rule)
    return not changes_state and all(event.values.get("by_program", True) for event in rule if event.code == "roll")


def _effect_of(tick: Rule) -> str:
    return str(tick[0].values["name"])


def _shape_of(tick: Rule) -> list[tuple[str, object]]:
    return [(event.topic, event.values.get("result")) for event in tick if event.code != "changed"]


def _told_once(ticks: Sequence[Rule]) -> Iterator[Event]:
    """Yield how often one effect has acted, with its dice, and what the last tick said."""
    first, last = ticks[0][0], ticks[-1][0]
    faces = [
        event.values["face"] for tick in ticks for event in tick if event.code == "roll" and "face" in event.values
    ]
    said = [event for event in ticks[-1][1:] if event.code not in ("roll", "changed")]
    if len(ticks) == 1:
        yield first
    else:
        values = {**first.values, "times": len(ticks), "seconds": last.at - first.at}
        yield replace(first, code="effect_acts_often", values=values)
    if 0 < len(faces) <= _MOST_ROLLS_LISTED:
        yield replace(first, code="ticks_rolled", values={"faces": ", ".join(map(str, faces))})
    if said and len(ticks) > 1:
        yield replace(first, code="last_tick", values={})
    yield from said


def _net_changes(events: Sequence[Event]) -> dict[str, list[object]]:
    changes: dict[str, list[object]] = {}
    for event in events:
        for key, (before, after) in event.values.items():
            changes.setdefault(key, [before, after])[1] = after
    return {key: change for key, change in changes.items() if change[0] != change[1]}

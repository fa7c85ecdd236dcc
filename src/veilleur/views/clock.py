"""The clock, and its jumps with the tests that each holds."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from veilleur.base.calendar import DAY, Calendar, seconds_until
from veilleur.game.actions import AnyDue, AnyParty
from veilleur.model.party import Character
from veilleur.views.cards import what_falls_due
from veilleur.wording.alike import names_in_short
from veilleur.wording.translator import Translator, capital

_MOST_TESTS_LISTED = 5


class ClockView(Struct, frozen=True, kw_only=True):
    """The date, the time and the dial."""

    date: str
    time: str
    turn: float
    """How much of the day has gone by, from 0 to 1."""
    hours: list[tuple[str, bool]]
    """Around the dial: each hour's name, and whether it is night."""
    is_night: bool


class Jump(Struct, frozen=True, kw_only=True):
    """One of the buttons that move the clock."""

    name: str
    label: str
    step: dict[str, Any]
    seconds: int
    arrives: str
    tests: list[str]


def clock_view(party: AnyParty, say: Translator) -> ClockView:
    """Return the clock as it is drawn."""
    calendar = say.calendar
    starts = range(0, DAY, calendar.hour)
    names = [capital(say.word(name)) for name in calendar.dial] or [str(hour) for hour in range(len(starts))]
    return ClockView(
        date=capital(say.render(calendar.date(party.now))),
        time=capital(say.render(calendar.time(party.now))),
        turn=party.now % DAY / DAY,
        hours=[(name, calendar.is_night(start)) for name, start in zip(names, starts, strict=True)],
        is_night=calendar.is_night(party.now),
    )


def jump_lengths(party: AnyParty, dues: Sequence[tuple[Character, AnyDue]], calendar: Calendar) -> dict[str, int]:
    """Return the seconds by which each time button moves the clock."""
    lengths = {
        "round": calendar.round,
        "hour": calendar.hour,
        "dusk": seconds_until(calendar.dusk, party.now),
        "dawn": seconds_until(calendar.dawn, party.now),
        "day": DAY,
    }
    waits = [int(due.seconds) for _, due in dues[:1]]
    waits += [max(0, reminder.at - party.elapsed) for reminder in party.scene.reminders[:1]]
    if waits:
        lengths["next"] = min(waits)
    return lengths


def jumps_of(party: AnyParty, dues: Sequence[tuple[Character, AnyDue]], say: Translator) -> list[Jump]:
    """Return the time buttons, each with the tests that it holds."""
    durations = {"round": {"for": "1r"}, "hour": {"for": "1h"}, "day": {"for": "1d"}}
    return [
        Jump(
            name=name,
            label=say(f"jump.{name}", seconds=seconds),
            step={"action": "wait", **durations.get(name, {"until": name}), "stop_if_worse": True},
            seconds=seconds,
            arrives=say.clock(party.now + seconds),
            tests=tests_within(seconds, party, dues, say),
        )
        for name, seconds in jump_lengths(party, dues, say.calendar).items()
    ]


def tests_within(seconds: int, party: AnyParty, dues: Sequence[tuple[Character, AnyDue]], say: Translator) -> list[str]:
    """Return a sentence for each test that falls due within so many seconds, and for the first reminder."""
    held: dict[tuple[str, int], list[str]] = {}  # by test and by how often it falls: for whom
    for character, due in dues:
        if due.needs_roll and due.seconds <= seconds:
            times = 1 + (seconds - due.seconds) // due.every if due.every else 1
            held.setdefault((what_falls_due(character, due, say), times), []).append(character.name)
    tests = [
        say("jump.tests" if times > 1 else "jump.test", who=names_in_short(names, say), what=what, times=times)
        for (what, times), names in list(held.items())[:_MOST_TESTS_LISTED]
    ]
    if len(held) > len(tests):
        tests.append(say("jump.more", count=len(held) - len(tests)))
    for reminder in party.scene.reminders[:1]:
        if reminder.at <= party.elapsed + seconds:
            tests.append(say("jump.reminder", name=reminder.label, now=party.start + reminder.at))
    return tests

"""What the clock and the odds do to all the timers of a state at once: run them, cap them or pause them."""

from collections.abc import Callable
from functools import partial
from operator import is_not
from typing import TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from veilleur.base.calendar import DAY
from veilleur.model.timers import FAR, PAUSED, Far, Timer, timer_layout

State = TypeVar("State", bound=Struct)

NewValue = Callable[[int, Timer], int]
"""Gives a running timer its new value."""
TimerValues = tuple[tuple[int, bool], ...]
"""The values of some timers, each with whether it counts up."""


def with_timers(state: State, new_value: NewValue, *, even_far: bool = False) -> State:
    """Return the state with a change made to each running timer, those of its records included.

    It is the very same object if no timer changes. One that is `FAR` or paused is left as it is, unless `even_far`.
    """
    timers, fields_with_records = timer_layout(type(state))
    changes: dict[str, object] = {}
    for name, timer in timers:
        value = getattr(state, name)
        if value is None or (type(value) is Far and not even_far):
            continue
        new = new_value(value, timer)
        if new is not value and (type(new) is Far or type(value) is Far or new != value):
            changes[name] = new
    for name in fields_with_records:
        held = getattr(state, name)
        if not held:
            continue
        if type(held) is tuple:
            records = [with_timers(record, new_value, even_far=even_far) for record in held]
            if any(map(is_not, records, held)):
                changes[name] = tuple(records)
        elif (record := with_timers(held, new_value, even_far=even_far)) is not held:
            changes[name] = record
    return replace(state, **changes) if changes else state


def run_for(seconds: int, value: int, timer: Timer) -> int:
    """Return one timer's value after so many seconds."""
    if timer.counts_up:
        return value + seconds
    if timer.period:
        return (value - seconds) % timer.period
    return value - seconds if value > seconds else 0


def elapse(state: State, seconds: int) -> State:
    """Return the state after so many seconds in which nothing fell due."""
    return with_timers(state, partial(run_for, seconds)) if seconds else state


def elapse_offstage(state: State, seconds: int) -> State:
    """Return the state after so many seconds in which only what hangs on the time of day has moved."""
    return with_timers(state, lambda value, timer: (value - seconds) % DAY if timer.is_time_of_day else value)


def close_instant(state: State) -> State:
    """Restart each beat that is at 0: nothing was due on it, and the GM's next action must not find it due."""
    return with_timers(state, lambda value, timer: value or timer.period)


def cap_timers(state: State, horizon: int) -> State:
    """Return the state with `FAR` in the place of each countdown that is longer than `horizon`."""
    return with_timers(state, lambda value, timer: FAR if value > horizon and not timer.counts_up else value)


def longest_countdown(state: Struct) -> int:
    """Return the least horizon at which `cap_timers` changes nothing."""
    return max([value for value, counts_up in running_timers(state) if not counts_up], default=0)


def running_timers(state: Struct, *, even_far: bool = False) -> list[tuple[int, bool]]:
    """Return the value of each timer that is running, with whether it counts up."""
    values = []

    def note(value: int, timer: Timer) -> int:
        values.append((value, timer.counts_up))
        return value

    with_timers(state, note, even_far=even_far)
    return values


def count_stand_ins(value: object) -> int:
    """Return how many stand-ins a value holds, at any depth. The encoder is only used as a quick way through it."""
    found: list[object] = []
    json.encode(value, enc_hook=found.append)
    return sum([type(each) is Far for each in found])


def count_stand_ins_in_timers(state: Struct) -> int:
    """Return how many of a state's timers are stand-ins. Any other that it holds is a copy that a rule has made."""
    return sum([type(value) is Far for value, _ in running_timers(state, even_far=True)])


def pause_timers(state: State, values: TimerValues) -> State:
    """Return the state with one of `PAUSED` in the place of each timer that is among these `running_timers`."""

    def pause(value: int, timer: Timer) -> int:
        if (value, timer.counts_up) in values:
            return PAUSED[values.index((value, timer.counts_up))]
        return value

    return with_timers(state, pause)


def resume_timers(state: State, values: TimerValues) -> State:
    """Return the state with these values in the place of `PAUSED`. It is the very same object if none was paused."""

    def resume(value: int, timer: Timer) -> int:
        if type(value) is Far:
            for paused, (resumed, _) in zip(PAUSED, values, strict=False):
                if value is paused:
                    return resumed
        return value

    return with_timers(state, resume, even_far=True)

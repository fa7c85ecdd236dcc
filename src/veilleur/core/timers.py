"""Timers are fields of a character's state, marked by their type. The scheduler runs them, and rules set them.

Exact odds replace each timer that outlasts the question by `FAR`, so that situations that differ only beyond the
horizon are one value. A rule may set such a timer, test it against 0 or None, and pass it to `later` or `sooner`.
If it does anything else with it, `FAR` raises, and the odds are worked out again with the true timers: the answer is
right, and slower.
"""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from functools import cache
from itertools import compress
from operator import attrgetter, is_not
from types import UnionType
from typing import Annotated, NoReturn, TypeVar, Union

from msgspec import Struct
from msgspec.structs import replace

from veilleur.core.annotations import field_types
from veilleur.core.calendar import DAY

State = TypeVar("State", bound=Struct)


class Timer(Struct, frozen=True):
    """The mark of a timer field."""

    counts_up: bool = False
    period: int = 0
    is_time_of_day: bool = False


Countdown = Annotated[int | None, Timer()]
"""Seconds left, down to 0; None when it is not running."""

Stopwatch = Annotated[int | None, Timer(counts_up=True)]
"""Seconds since something; None when it is not running. Stop it when it no longer matters: odds merge more states."""


def every(period: int) -> Timer:
    """Mark a beat, as in `Annotated[int, every(HOUR)]`: it keeps its rhythm even while nothing is due on it.

    The field holds the seconds to the next beat. It is 0 on the beat, and the rule that falls due sets it to `period`.
    """
    return Timer(period=period)


Daily = Annotated[int, Timer(period=DAY, is_time_of_day=True)]
"""A beat that comes at one time of day, such as dawn. It follows the clock even offstage, and belongs to no turn."""


class TimerWasRead(Exception):
    """A rule has needed the true value of a timer that was replaced by `FAR`."""


RULES_ARE_RUNNING = ContextVar("rules_are_running", default=False)
"""Only a rule's `==` is a reading of `FAR`. The odds engine compares whole states all the time."""


class Far(int):
    """A timer of which nothing is known but that it is positive, and that it outlasts what is being worked out."""

    __hash__ = int.__hash__

    def _refuse(self, *_: object) -> NoReturn:
        raise TimerWasRead

    def __gt__(self, other: int) -> bool:
        if type(other) is not int or other > 0:
            raise TimerWasRead
        return True

    def __ge__(self, other: int) -> bool:
        return self > other

    def __lt__(self, other: int) -> bool:
        return not self > other

    def __le__(self, other: int) -> bool:
        return not self > other

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int) and other and RULES_ARE_RUNNING.get():
            raise TimerWasRead
        return other is self

    def __ne__(self, other: object) -> bool:
        return not self == other

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __abs__ = _refuse
    __floordiv__ = __rfloordiv__ = __truediv__ = __rtruediv__ = __mod__ = __rmod__ = _refuse
    __divmod__ = __rdivmod__ = __int__ = __float__ = __round__ = __str__ = __format__ = _refuse


_FAR_SECONDS = 10**12
FAR = Far(_FAR_SECONDS)
PAUSED = tuple(Far(_FAR_SECONDS + number) for number in (1, 2, 3, 4))
"""Each stands for one slow timer during a stretch of many short instants, and gets its true value back afterwards."""


def plain_seconds(seconds: int) -> int:
    """Return a timer's value for the scheduler, to which `FAR` is simply later than anything else."""
    return _FAR_SECONDS if type(seconds) is Far else seconds


class OrderedTimer(int):
    """A timer that knows better than its value when it falls due, as one does that belongs to a turn of a fight."""

    def moment_of(self, timer: int) -> tuple[int, ...]:
        """Return what this timer, or another of the same character, is compared by."""
        raise NotImplementedError

    def restarted(self, period: int) -> int:
        """Return the timer for the next beat, when this one has just fallen due."""
        raise NotImplementedError


def _is_no_sooner(first: int, second: int) -> bool:
    for timer in (first, second):
        if isinstance(timer, OrderedTimer):
            return timer.moment_of(first) >= timer.moment_of(second)
        if type(timer) is Far and timer is not FAR:  # a paused timer may well be the sooner
            raise TimerWasRead
    return plain_seconds(first) >= plain_seconds(second)


def later(first: int, second: int) -> int:
    """Return the longer of two countdowns. Unlike `max`, it heeds a fight's turns and does not slow exact odds."""
    if _is_no_sooner(first, second):
        return first
    return second


def sooner(first: int, second: int) -> int:
    """Return the shorter of two countdowns. Unlike `min`, it heeds a fight's turns and does not slow exact odds."""
    if _is_no_sooner(second, first):
        return first
    return second


def restarted(timer: int | None, period: int) -> int:
    """Return the countdown to the next beat. In a fight, a beat that had to wait for its turn keeps its rhythm."""
    if isinstance(timer, OrderedTimer):
        return timer.restarted(period)
    return period


def _is_union(hint: object) -> bool:
    return isinstance(hint, UnionType) or getattr(hint, "__origin__", None) is Union


def _parts_of(hint: object, *, is_whole_value: bool = True) -> Iterator[tuple[object, bool]]:
    """Yield the classes and the marks within a field's type, each with whether it is about the field's whole value."""
    if isinstance(hint, type):
        yield hint, is_whole_value
        return
    # `get_origin` and `get_args` would say the same, several times more slowly.
    marks = getattr(hint, "__metadata__", ())
    for mark in marks:
        yield mark, is_whole_value
    is_whole_value = is_whole_value and (bool(marks) or _is_union(hint))
    for argument in getattr(hint, "__args__", ()):
        yield from _parts_of(argument, is_whole_value=is_whole_value)


@cache
def timer_layout(kind: type) -> tuple[tuple[tuple[str, Timer], ...], tuple[str, ...]]:
    """Return a type's own timers, and the names of its fields that hold records, which may have more.

    A record's type is looked into only once a character has such a record: most characters have none.
    """
    if not issubclass(kind, Struct):  # a field may hold a record or, say, a number
        return (), ()
    timers: dict[str, Timer] = {}
    nested: dict[str, None] = {}
    for name, hint in field_types(kind).items():
        for part, is_whole_value in _parts_of(hint):
            if isinstance(part, Timer):
                if not is_whole_value:
                    raise TypeError(f"{kind.__name__}.{name}: a timer must be a field of its own; put it in a Struct")
                timers.setdefault(name, part)
            elif isinstance(part, type) and issubclass(part, Struct):
                nested[name] = None
    return tuple(timers.items()), tuple(nested)


def _has_no_timers(hint: object) -> bool:
    return isinstance(hint, type) and timer_layout(hint) == ((), ())


@cache
def _readers(kind: type) -> tuple[tuple[tuple[str, Timer], ...], tuple[str, ...], Callable[[object], Iterable[object]]]:
    """Return a type's `timer_layout`, and a function that reads all its records at once."""
    timers, nested = timer_layout(kind)
    # A record that every value has would otherwise be searched each time, even if it can hold no timer.
    nested = tuple([name for name in nested if not _has_no_timers(field_types(kind)[name])])
    # With two more names, `attrgetter` gives a tuple however few records there are.
    return timers, nested, attrgetter(*nested, "__class__", "__class__")


def _with_timers(state: State, change: Callable[[int, Timer], int], even_far: bool = False) -> State:
    """Return the state with `change` done to each running timer, and the very same object if none changes."""
    timers, nested, records_of = _readers(type(state))
    changes: dict[str, object] = {}
    for name, timer in timers:
        value = getattr(state, name)
        if value is not None and (type(value) is not Far or even_far):
            new = change(value, timer)
            if new is not value and (type(new) is Far or type(value) is Far or new != value):
                changes[name] = new
    for name in compress(nested, records_of(state)):
        value = getattr(state, name)
        if type(value) is tuple:
            items = [_with_timers(item, change, even_far) for item in value]
            if any(map(is_not, items, value)):
                changes[name] = tuple(items)
        else:
            inner = _with_timers(value, change, even_far)
            if inner is not value:
                changes[name] = inner
    return replace(state, **changes) if changes else state


def elapse(state: State, seconds: int) -> State:
    """Return the state after so many seconds in which nothing fell due."""

    def run(value: int, timer: Timer) -> int:
        if timer.counts_up:
            return value + seconds
        if timer.period:
            return (value - seconds) % timer.period
        return value - seconds if value > seconds else 0

    return _with_timers(state, run) if seconds else state


def elapse_offstage(state: State, seconds: int) -> State:
    """Return the state after so many seconds in which only what hangs on the time of day has moved."""
    return _with_timers(state, lambda value, timer: (value - seconds) % DAY if timer.is_time_of_day else value)


def close_instant(state: State) -> State:
    """Restart each beat that is at 0: nothing was due on it, and the GM's next action must not find it due."""
    return _with_timers(state, lambda value, timer: value or timer.period)


def cap_timers(state: State, horizon: int) -> State:
    """Return the state with `FAR` in the place of each countdown that is longer than `horizon`."""
    return _with_timers(state, lambda value, timer: FAR if value > horizon and not timer.counts_up else value)


def running_timers(state: Struct) -> list[tuple[int, bool]]:
    """Return the value of each timer that is running, with whether it counts up."""
    values = []

    def note(value: int, timer: Timer) -> int:
        values.append((value, timer.counts_up))
        return value

    _with_timers(state, note)
    return values


def pause_timers(state: State, values: tuple[tuple[int, bool], ...]) -> State:
    """Return the state with one of `PAUSED` in the place of each timer that is among these `running_timers`."""

    def pause(value: int, timer: Timer) -> int:
        if (value, timer.counts_up) in values:
            return PAUSED[values.index((value, timer.counts_up))]
        return value

    return _with_timers(state, pause)


def resume_timers(state: State, values: tuple[tuple[int, bool], ...]) -> State:
    """Return the state with these values in the place of `PAUSED`. It is the very same object if none was paused."""

    def resume(value: int, timer: Timer) -> int:
        for paused, (resumed, _) in zip(PAUSED, values, strict=False):
            if value is paused:
                return resumed
        return value

    return _with_timers(state, resume, even_far=True)


def longest_countdown(state: Struct) -> int:
    """Return the least horizon at which `cap_timers` changes nothing."""
    timers, nested, records_of = _readers(type(state))
    longest = 0
    for name, timer in timers:
        value = getattr(state, name)
        if value and type(value) is not Far and value > longest and not timer.counts_up:
            longest = value
    for name in compress(nested, records_of(state)):
        value = getattr(state, name)
        if type(value) is tuple:
            longest = max([longest, *map(longest_countdown, value)])
        else:
            longest = max(longest, longest_countdown(value))
    return longest

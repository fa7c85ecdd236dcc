"""Timers are fields of a character's state, marked by their type. The scheduler runs them, and rules set them.

Exact odds replace each timer that outlasts the question by `FAR`, so that situations that differ only beyond the
horizon are one value. A rule may set such a timer, test it against 0 or None, and pass it to `later` or `sooner`.
If it does anything else with it, `FAR` raises, and the odds are worked out again with the true timers: the answer is
right, and slower.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Annotated, Any, NoReturn

from msgspec import Struct

from veilleur.base.annotations import field_types, is_annotated, is_union
from veilleur.base.calendar import DAY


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
    """A rule has needed the true value of a timer that was replaced by `FAR`, or by another stand-in."""

    def __init__(self, timer: "Far | None" = None) -> None:
        self.timer = timer


RULES_ARE_RUNNING = ContextVar("rules_are_running", default=False)
"""Only a rule's `==` is a reading of `FAR`. The odds engine compares whole states all the time."""


@contextmanager
def rules_running() -> Iterator[None]:
    """Have a comparison with a stand-in, such as `FAR`, count as a rule's reading of it."""
    token = RULES_ARE_RUNNING.set(True)
    try:
        yield
    finally:
        RULES_ARE_RUNNING.reset(token)


class Far(int):
    """A timer of which nothing is known but that it is positive, and that it outlasts what is being worked out."""

    __hash__ = int.__hash__
    number: int | None = None
    """Which timer it stands for, unless it is `FAR`."""

    def _refuse(self, *_: object) -> NoReturn:
        raise TimerWasRead(self)

    def __gt__(self, other: int) -> bool:
        if type(other) is not int or other > 0:
            raise TimerWasRead(self)
        return True

    def __ge__(self, other: int) -> bool:
        return self > other

    def __lt__(self, other: int) -> bool:
        return not self > other

    def __le__(self, other: int) -> bool:
        return not self > other

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int) and other and RULES_ARE_RUNNING.get():
            raise TimerWasRead(self)
        return other is self

    def __ne__(self, other: object) -> bool:
        return not self == other

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __abs__ = _refuse
    __floordiv__ = __rfloordiv__ = __truediv__ = __rtruediv__ = __mod__ = __rmod__ = _refuse
    __divmod__ = __rdivmod__ = __int__ = __float__ = __round__ = __str__ = __format__ = _refuse


_FAR_SECONDS = 10**12
FAR = Far(_FAR_SECONDS)


@cache
def stand_in(number: int) -> Far:
    """Return what stands for one particular timer, of which nothing is known but that it is positive."""
    timer = Far(_FAR_SECONDS + 1 + number)
    timer.number = number
    return timer


PAUSED = tuple(map(stand_in, range(4)))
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
            raise TimerWasRead(timer)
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


def _parts_of(hint: Any, is_whole_value: bool = True) -> list[tuple[object, bool]]:
    """Return the classes and the marks within a field's type, each with whether it is about the field's whole value."""
    if is_annotated(hint):
        return [(mark, is_whole_value) for mark in hint.__metadata__] + _parts_of(hint.__origin__, is_whole_value)
    if isinstance(hint, type):
        return [(hint, is_whole_value)]
    is_whole_value = is_whole_value and is_union(hint)
    return [part for argument in getattr(hint, "__args__", ()) for part in _parts_of(argument, is_whole_value)]


def _may_hold_timers(kind: type[Struct], within: tuple[type, ...] = ()) -> bool:
    """Tell whether a record has a timer, at any depth. `within` holds the records on the way, which may recur."""
    parts = [part for hint in field_types(kind).values() for part, _ in _parts_of(hint)]
    records = [part for part in parts if isinstance(part, type) and issubclass(part, Struct) and part not in within]
    has_own = any(isinstance(part, Timer) for part in parts)
    return has_own or any(_may_hold_timers(record, (*within, kind)) for record in records)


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
        if type(hint) is type:  # most fields are a plain number, text or flag
            continue
        for part, is_whole_value in _parts_of(hint):
            if isinstance(part, Timer):
                if not is_whole_value:
                    raise TypeError(f"{kind.__name__}.{name}: a timer must be a field of its own; put it in a Struct")
                timers.setdefault(name, part)
            elif isinstance(part, type) and issubclass(part, Struct) and _may_hold_timers(part):
                nested[name] = None
    return tuple(timers.items()), tuple(nested)

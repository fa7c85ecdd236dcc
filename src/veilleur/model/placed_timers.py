"""In a fight, each timer belongs to the turn in which it was last set. No game has to know that.

A character is stored with plain timers, and a list of those that have a place. Before a rule runs, every timer is
replaced by a `PlacedTimer`, an `int` that remembers its place. Those that the rule keeps still have it afterwards, and
any plain number is one that the rule has just set, so it gets the present place.
"""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from veilleur.model.party import H
from veilleur.model.scene import NO_PLACE, Fight, TimerPlace
from veilleur.model.timers import OrderedTimer, Timer, timer_layout
from veilleur.model.turns import OwnTurn

State = TypeVar("State", bound=Struct)


class PlacedTimer(OrderedTimer):
    """A timer in a fight. While it waits for its place, a rule sees one second left, so that it does not seem due."""

    seconds: int
    """The true time left, which is below 0 if it has run out within a round."""
    place: int
    fight: Fight | None
    has_come: bool
    """The round has reached its place, or it has none."""

    def __new__(cls, seconds: int, place: int, fight: Fight | None) -> "PlacedTimer":
        has_come = place == NO_PLACE
        if fight and not has_come:
            has_come = fight.position_of(place) <= fight.position_of(fight.current)
        timer = super().__new__(cls, max(seconds, 0 if has_come else 1))
        timer.seconds, timer.place, timer.fight, timer.has_come = seconds, place, fight, has_come
        return timer

    @property
    def is_waiting(self) -> bool:
        """Tell whether its time is up, and it only waits for its place."""
        return self.seconds <= 0 and not self.has_come

    def moment_of(self, timer: int) -> tuple[int, int, int]:
        """Return the seconds until the round in which a timer falls due, its position there, and its true time."""
        fight = self.fight
        if isinstance(timer, PlacedTimer):
            seconds, place = timer.seconds, timer.place
        else:
            seconds, place = timer, fight.current if fight else NO_PLACE
        if fight is None or place == NO_PLACE:
            return seconds, -1, seconds
        rounds = -(-max(0, seconds) // fight.round_seconds)
        return rounds * fight.round_seconds, fight.position_of(place), seconds

    def restarted(self, period: int) -> int:
        if self.seconds >= 0:
            return period
        return PlacedTimer(self.seconds + period, self.place, self.fight)


def true_seconds(timer: int) -> int:
    """Return the time left on a timer, which is below 0 for one that ran out before its place came."""
    if isinstance(timer, PlacedTimer):
        return timer.seconds
    return timer


def _with_countdowns(state: State, change: Callable[[str, int, Timer], int], path: str = "") -> State:
    """Return the state with `change` done to each running timer that can belong to a turn. It is given the path."""
    if isinstance(state, OwnTurn):  # it belongs to a character, and not to a place
        return state
    timers, nested = timer_layout(type(state))
    changes: dict[str, object] = {}
    for name, timer in timers:
        value = getattr(state, name)
        if value is not None and not (timer.counts_up or timer.is_time_of_day):
            changes[name] = change(path + name, value, timer)
    for name in nested:
        value = getattr(state, name)
        if type(value) is tuple:
            items = [_with_countdowns(item, change, f"{path}{name}.{index}.") for index, item in enumerate(value)]
            changes[name] = tuple(items)
        elif value is not None:
            changes[name] = _with_countdowns(value, change, f"{path}{name}.")
    return replace(state, **changes) if changes else state


def with_placed_timers(character: H, fight: Fight | None) -> H:
    """Return a stored character as a rule gets them in a fight. Without the fight, no place has come yet."""
    places = {each.path: each for each in character.timer_places}

    def placed(path: str, value: int, timer: Timer) -> int:
        stored = places.get(path)
        if stored is None:
            return PlacedTimer(value, NO_PLACE, fight)
        return PlacedTimer(value - stored.late, stored.place, fight)

    return _with_countdowns(character, placed)


def with_plain_timers(character: H, present_place: int) -> H:
    """Return a character as they are stored. The timers that a rule has just set get the present place."""
    places = []

    def plain(path: str, value: int, timer: Timer) -> int:
        seconds = true_seconds(value)
        place = value.place if isinstance(value, PlacedTimer) else present_place
        if place != NO_PLACE and not character.dead:
            places.append(TimerPlace(path, place, late=max(0, -seconds)))
        return max(0, seconds)

    stored = _with_countdowns(character, plain)
    return replace(stored, timer_places=tuple(places))


def with_placed_timers_run(before: H, after: H, seconds: int) -> H:
    """Put right the timers with a place after `elapse`: one that has run out waits, even if it is a beat."""
    left: dict[str, int] = {}

    def note(path: str, value: int, timer: Timer) -> int:
        left[path] = value - seconds
        return value

    _with_countdowns(before, note)
    places = [replace(each, late=max(0, each.late - left.get(each.path, 0))) for each in before.timer_places]
    paths = {each.path for each in places}
    after = _with_countdowns(after, lambda path, value, timer: max(0, left[path]) if path in paths else value)
    return replace(after, timer_places=tuple(places))


def places_waited_for(character: H) -> tuple[int, ...]:
    """Return the place of each timer of a stored character whose time is up."""
    places = {each.path: each.place for each in character.timer_places}
    waited_for = []

    def note(path: str, value: int, timer: Timer) -> int:
        if not value and path in places:
            waited_for.append(places[path])
        return value

    _with_countdowns(character, note)
    return tuple(waited_for)


def without_places(character: H, round_seconds: int) -> H:
    """Return a rule's character with no timer in any turn. What only waited for its place is put off by a round."""

    def freed(path: str, value: int, timer: Timer) -> int:
        if isinstance(value, PlacedTimer) and value.is_waiting:
            return PlacedTimer(round_seconds, NO_PLACE, None)
        return PlacedTimer(int(value), NO_PLACE, None)

    return _with_countdowns(character, freed)


def as_rules_see(character: H, fight: Fight | None) -> H:
    """Return a stored character for a rule that only looks: one that lists dues, or draws a card."""
    if character.timer_places:
        return with_placed_timers(character, fight)
    return character


def changed_keeping_places(character: H, change: Callable[[H], H]) -> H:
    """Return a stored character after a change that sets no timer, but may drop or move some."""
    if not character.timer_places:
        return change(character)
    return with_plain_timers(change(with_placed_timers(character, None)), NO_PLACE)

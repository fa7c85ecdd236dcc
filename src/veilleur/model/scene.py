"""What any game's party stores of a scene: counters, reminders and the order of a fight."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Phrase, Refused, phrase
from veilleur.base.text import fold
from veilleur.model.maybe_secret import MaybeSecret

NO_PLACE = 0
"""Stands for a place's id while the clock moves, and for a timer that belongs to no turn."""


class Need(StrEnum):
    """What a traveller takes one of each day."""

    FOOD = "food"
    WATER = "water"


class Refill(StrEnum):
    """What brings a counter back to its maximum. A long rest refills them all, and a short one all but the second."""

    SHORT_REST = "short_rest"
    LONG_REST = "long_rest"
    TURN_START = "turn_start"
    RECHARGE_6 = "recharge_6"
    RECHARGE_5 = "recharge_5"
    RECHARGE_4 = "recharge_4"
    RECHARGE_3 = "recharge_3"
    RECHARGE_2 = "recharge_2"

    @property
    def lowest_face(self) -> int | None:
        """Return what a d6 must show at least as its bearer's turn starts, if it is a recharge."""
        return int(self[-1]) if self.startswith("recharge") else None

    @property
    def comes_with_turn(self) -> bool:
        """Tell whether it can come as its bearer's turn starts."""
        return self not in (Refill.SHORT_REST, Refill.LONG_REST)


class Counter(MaybeSecret, frozen=True, omit_defaults=True):
    """A number that is kept under a name, such as that of the potions."""

    name: str
    value: int
    seems: int | None = None
    """The number that the players know, where a secret has changed it."""
    holds: Need | None = None
    """A journey was told to draw on it for this, whatever its name."""
    most: int | None = None
    refill: Refill | None = None
    """Only a counter that has a maximum, and that is a character's, has one."""

    @property
    def shown(self) -> str:
        """Return its number, out of its maximum if it has one."""
        return str(self.value) if self.most is None else f"{self.value}/{self.most}"

    @property
    def is_spent(self) -> bool:
        """Tell whether it is under its maximum, in truth or as the players know it."""
        return self.most is not None and (self.value < self.most or self.seems not in (None, self.most))

    def capped(self, value: int) -> int:
        """Return a number, or its maximum if that is lower."""
        return value if self.most is None else min(value, self.most)

    def limited(self, most: int | None, refill: Refill | None) -> Self:
        """Return it with another maximum and another refill."""
        new = replace(self, most=most, refill=refill)
        return new.at(new.capped(self.value), None if self.seems is None else new.capped(self.seems))

    def at(self, value: int, seems: int | None) -> Self:
        """Return it with another number. It stays a secret unless the players now believe the truth."""
        new = replace(self, value=value, seems=seems)
        return new.revealed() if seems == value else new

    def as_known(self) -> Self | None:
        if self.seems is None:
            return super().as_known()
        return replace(self.revealed(), value=self.seems)

    def revealed(self) -> Self:
        return replace(self, secret=False, seems=None)


def find_counter(counters: Iterable[Counter], name: str) -> Counter | None:
    """Return the counter with this name, whatever its case and accents."""
    return next((counter for counter in counters if fold(counter.name) == fold(name)), None)


def counter_values(counters: Iterable[Counter]) -> dict[str, int]:
    """Return each counter's number, by name."""
    return {counter.name: counter.value for counter in counters}


def known_counters(counters: Iterable[Counter]) -> tuple[Counter, ...]:
    """Return the counters as the players know them."""
    known = (counter.as_known() for counter in counters)
    return tuple(counter for counter in known if counter is not None)


def fresh_counters(counters: Iterable[Counter]) -> tuple[Counter, ...]:
    """Return the counters of a creature that is kept for another day: those that the players know, refilled."""
    known = known_counters(counters)
    return tuple(replace(each, value=each.most) if each.most and each.refill else each for each in known)


def counted(
    counters: tuple[Counter, ...], name: str, value: int, secret: bool, *, is_change: bool = True
) -> tuple[Counter, ...]:
    """Return the counters with one of them changed by a value, or set to it. A new one starts at 0.

    A gain stops at its maximum. What is secret of a counter stays so: only `reveal` ends that.
    """
    old = find_counter(counters, name)
    before = old or Counter(name, 0)
    new_value = before.capped(before.value + value) if is_change else value
    if new_value != before.capped(new_value):
        raise Refused("counter_above_most", name=before.name, most=before.most)
    if new_value < 0:
        raise Refused("counter_below_zero", name=before.name, left=before.value)
    if new_value > limits.NUMBER:
        raise InvalidInput("out_of_range", value=new_value, low=0, high=limits.NUMBER)
    known = old.as_known() if old else None
    seems = known.value if known else None
    if not secret and (known or old is None):  # the players see it move by as much
        seems = before.capped(max(0, (seems or 0) + (value if is_change else new_value - before.value)))
    new = replace(before.revealed(), value=new_value)
    if seems != new_value:
        new = replace(new, secret=True, seems=seems)
    if old:
        return tuple(new if counter is old else counter for counter in counters)
    if len(counters) >= limits.COUNTERS:
        raise Refused("too_many", most=limits.COUNTERS)
    return *counters, new


class Reminder(Struct, frozen=True, omit_defaults=True):
    """Something that belongs to nobody, and that stops the clock when it comes."""

    name: str
    at: int
    """Seconds since the campaign began."""
    is_word: bool = False
    """The name is not the GM's own but a key of the catalogue, worded as `value.NAME`."""

    @property
    def label(self) -> Phrase | str:
        """Return what names it in a sentence."""
        return phrase("word", word=self.name) if self.is_word else self.name


class Place(Struct, frozen=True):
    """A place in the order of a fight. It outlives its holder, since timers may still fall due there."""

    id: int
    character: int
    initiative: int
    tie_break: int
    is_held: bool = True

    @property
    def precedence(self) -> tuple[int, int, int]:
        """Return what places are sorted by: the higher initiative, then the higher tie-break, then party order."""
        return -self.initiative, -self.tie_break, self.character


class Fight(Struct, frozen=True, kw_only=True, cache_hash=True, dict=True):
    """A fight that is under way."""

    round_seconds: int
    round: int = 1
    places: tuple[Place, ...] = ()
    """They are in the order in which they act."""
    current: int = NO_PLACE
    """The id of the place that the round has reached."""
    acted: tuple[int, ...] = ()
    """The ids of the characters whose turn has come in this round. The last is the one whose turn it is."""
    turn_name: str = ""
    """The name of that last one, in case they leave the party."""
    secret: bool = False

    @cached_property
    def _positions(self) -> dict[int, int]:
        return {place.id: index for index, place in enumerate(self.places)}

    def position_of(self, place_id: int) -> int:
        """Return the index of a place in the order, and -1 for `NO_PLACE`."""
        return self._positions.get(place_id, -1)

    def place_of(self, character_id: int) -> Place | None:
        """Return the place that a character holds, if they are in the fight."""
        return next((place for place in self.places if place.is_held and place.character == character_id), None)

    @property
    def holders(self) -> list[int]:
        """Return the ids of those who hold a place, in order. Some may be dead, or gone from the party."""
        return [place.character for place in self.places if place.is_held]

    def without(self, character_id: int) -> "Fight":
        """Return the fight with this character's place left empty."""
        held = self.place_of(character_id)
        places = [replace(place, is_held=False) if place is held else place for place in self.places]
        return replace(self, places=tuple(places))

    def with_holder(self, character_id: int, initiative: int, tie_break: int) -> "Fight":
        """Return the fight with a character at the place that these figures give."""
        places = list(self.without(character_id).places)
        new = Place(len(places) + 1, character_id, initiative, tie_break)
        for index, place in enumerate(places):
            if place.precedence == new.precedence:  # they come back to a place that they have had
                places[index] = replace(place, is_held=True)
                return replace(self, places=tuple(places))
        index = next((index for index, place in enumerate(places) if new.precedence < place.precedence), len(places))
        places.insert(index, new)
        return replace(self, places=tuple(places))

    def with_holder_beside(self, character_id: int, neighbour: Place, *, before: bool) -> "Fight":
        """Return the fight with a character just before or just after a place, whose figures they take."""
        places = list(self.without(character_id).places)
        index = self.position_of(neighbour.id) + (0 if before else 1)
        places.insert(index, Place(len(places) + 1, character_id, neighbour.initiative, neighbour.tie_break))
        return replace(self, places=tuple(places))


class Forewarning(Struct, frozen=True):
    """The clock has stopped before something that can kill these heroes. Asked again, it goes on."""

    at: int
    """Seconds since the campaign began."""
    heroes: tuple[int, ...]


class Evening(Struct, frozen=True):
    """A night in camp that has begun. If the clock stops in it and goes on again, nobody has a second meal."""

    ends_at: int
    """Seconds since the campaign began."""
    served: tuple[tuple[int, Need], ...] = ()
    """The id of each one who has eaten or drunk, with which of the two."""
    has_lain_down: bool = False


class GivenInitiative(Struct, frozen=True):
    """An initiative that was given before its fight began."""

    character: int
    figure: int
    at: int
    """Seconds since the campaign began."""


class Scene(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """What the whole party shares in any game."""

    fight: Fight | None = None
    reminders: tuple[Reminder, ...] = ()
    """The soonest comes first."""
    counters: tuple[Counter, ...] = ()
    forewarning: Forewarning | None = None
    evening: Evening | None = None
    initiatives: tuple[GivenInitiative, ...] = ()
    turns_ended: tuple[tuple[int, int], ...] = ()
    """The round and the character of each turn that its player has ended, perhaps while a hidden foe still acts."""

    def evening_at(self, elapsed: int) -> Evening | None:
        """Return the night in camp, unless the clock has gone past its end."""
        return self.evening if self.evening and elapsed < self.evening.ends_at else None

    def is_night_stopped(self, elapsed: int) -> bool:
        """Tell whether the campers have lain down for a night that is not over."""
        evening = self.evening_at(elapsed)
        return evening is not None and evening.has_lain_down


class TimerPlace(Struct, frozen=True, array_like=True):
    """Says to which place in a fight one of a character's timers belongs."""

    path: str
    """Where the timer is within the character, such as `conditions.0.left`."""
    place: int
    late: int = 0
    """How long ago it reached 0, if it is still waiting for its place."""

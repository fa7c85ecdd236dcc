"""The whole state of a campaign at one instant, as one frozen value."""

from enum import StrEnum
from typing import Annotated, Generic, TypeVar

from msgspec import Struct

from veilleur.core import limits
from veilleur.core.params import Hint


class Gender(StrEnum):
    """French agrees its adjectives; no rule depends on it."""

    MASCULINE = "masculine"
    FEMININE = "feminine"


class Identity(Struct, frozen=True, kw_only=True):
    """What the GM says of any character, in any game."""

    name: Annotated[str, Hint(low=1, high=limits.NAME_LENGTH)]
    gender: Gender | None = None
    foe: bool = False
    hidden: bool = False


class Character(Struct, frozen=True, kw_only=True, cache_hash=True):
    """The base of a rule set's character. Its own fields must all be hashable; the core fills in these."""

    id: int = 0
    name: str = ""
    gender: Gender | None = None
    foe: bool = False
    hidden: bool = False
    dead: bool = False


class Nothing(Struct, frozen=True):
    """For a game without options, or without a shared world."""


class Signal(Struct, frozen=True):
    """What one character's rule passes on to the whole party at the end of an instant."""

    code: str
    strength: int = 0
    secret: bool = False


class Preset(Struct, frozen=True):
    """An action with its arguments, kept under a name of the GM's."""

    name: str
    step: str
    """The step that it stands for, as JSON."""


H = TypeVar("H", bound=Character)
Opt = TypeVar("Opt", bound=Struct)
W = TypeVar("W", bound=Struct)


class Party(Struct, Generic[H, Opt, W], frozen=True, kw_only=True):
    """The characters, the clock, the house rules and the world."""

    start: int
    elapsed: int = 0
    options: Opt
    world: W
    characters: tuple[H, ...] = ()
    last_id: int = 0
    presets: tuple[Preset, ...] = ()
    signals: tuple[Signal, ...] = ()
    """Not empty only where the clock was stopped in the middle of an instant."""

    @property
    def now(self) -> int:
        """Return the seconds since day 1 began."""
        return self.start + self.elapsed

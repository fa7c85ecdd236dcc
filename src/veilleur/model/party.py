"""The whole state of a campaign at one instant, as one frozen value."""

from enum import StrEnum
from typing import Annotated, Generic, Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.model.ailments import Ailment, AilmentKind, AilmentRecord, Concentration, bonus_of, records_in_force
from veilleur.model.params import Hint, Kind
from veilleur.model.scene import Counter, Scene, TimerPlace
from veilleur.model.unseen import Unseen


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
    group: Annotated[str, Hint(low=1, high=limits.NAME_LENGTH)] | None = None
    offstage: bool = False
    notes: Annotated[str, Hint(high=limits.NOTES_LENGTH)] | None = None
    block: Annotated[str, Hint(kind=Kind.BLOCK)] | None = None
    counters: Annotated[tuple[Counter, ...], Hint(kind=Kind.COUNTERS)] = ()


class Character(Struct, frozen=True, kw_only=True, cache_hash=True):
    """The base of a rule set's character. Its own fields must all be hashable; the core fills in these."""

    id: int = 0
    name: str = ""
    gender: Gender | None = None
    foe: bool = False
    hidden: bool = False
    dead: bool = False
    group: str | None = None
    offstage: bool = False
    notes: str | None = None
    block: str | None = None
    """Their stat block, which is the GM's alone. No rule reads it."""
    counters: tuple[Counter, ...] = ()
    ailments: tuple[Ailment, ...] = field(default=(), name="effects")
    concentration: Concentration | None = None
    has_grip: bool = False
    """Someone bears an ailment that is in their grip. `engine/ties.py` keeps it."""
    timer_places: tuple[TimerPlace, ...] = ()
    """In a fight, these are the timers that belong to a turn. Rules never see them: see `placed_timers.py`."""
    unseen_look: Unseen | None = None
    """What secrets have done to how they look, which the others do not see. `engine/looks.py` keeps it."""

    def ailments_of(self, kind: AilmentKind) -> list[Ailment]:
        """Return the character's ailments of one kind, in the order gained, the dormant ones too."""
        return [ailment for ailment in self.ailments if ailment.kind is kind]

    @property
    def records(self) -> list[AilmentRecord]:
        """Return the records that count for the character now. A condition is there once, whatever gives it."""
        return records_in_force(self.ailments)

    def has_condition(self, name: str) -> bool:
        """Tell whether a condition holds, by itself or through another ailment."""
        for ailment in self.ailments:  # rules ask this all the time, and nearly always in vain
            if ailment.record.conditions or ailment.record.name == name:
                return any(record.kind is AilmentKind.CONDITION and record.name == name for record in self.records)
        return False

    def has_tag(self, tag: str) -> bool:
        """Tell whether any ailment that counts now carries one of the game's own words."""
        return any(tag in record.tags for record in self.records)

    def bonus(self, figure: str) -> int:
        """Return what the character's ailments add to a figure, without their dice, which `ask_test` rolls."""
        for ailment in self.ailments:  # rules read figures all the time, and few ailments change any
            if ailment.record.modify or ailment.record.conditions:
                return bonus_of(self.records, figure)
        return 0

    def advantage(self, roll: str) -> int:
        """Return 1 for advantage on a kind of roll, -1 for disadvantage, and 0 for neither or both."""
        has_advantage = any(roll in record.advantage for record in self.records)
        has_disadvantage = any(roll in record.disadvantage for record in self.records)
        return has_advantage - has_disadvantage

    @property
    def is_in_play(self) -> bool:
        """Tell whether the character is alive and on stage."""
        return not (self.dead or self.offstage)


class Nothing(Struct, frozen=True):
    """For a game without options, or without a shared world."""


class Signal(Struct, frozen=True):
    """What one character's rule passes on to the whole party at the end of an instant."""

    code: str
    strength: int = 0
    secret: bool = False
    group: str | None = None
    """It reaches only those who are in this group."""
    name: str | None = None
    """What the GM calls the thing that is passed on, such as a disease."""
    record: AilmentRecord | None = None
    """The ailment that spreads, in a signal of the engine's own."""
    among_foes: bool = False
    """Its bearer is a foe."""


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
    scene: Scene = Scene()

    @property
    def now(self) -> int:
        """Return the seconds since day 1 began."""
        return self.start + self.elapsed

    def without_blocks(self) -> Self:
        """Return the party for the odds, which would otherwise copy, compare and send texts that no rule reads."""
        characters = tuple(replace(each, block=None) if each.block else each for each in self.characters)
        return replace(self, characters=characters)

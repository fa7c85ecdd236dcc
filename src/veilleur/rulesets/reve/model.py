"""The sheet, and all that is stored of a character and of the world."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from veilleur import kit
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.hours import DUSK, HOURS, Hour

AstralNumber = Annotated[int, kit.between(1, 12)]
Hours = Annotated[int, kit.between(1, 999)]

_FROM_DUSK = HOURS[HOURS.index(DUSK) :] + HOURS[: HOURS.index(DUSK)]
WatchHour = Annotated[Hour, kit.Hint(words=tuple(hour.value for hour in _FROM_DUSK))]
"""Any hour. A form offers those of the night first."""


class Sheet(Struct, frozen=True, kw_only=True):
    will: Annotated[int, kit.Hint(low=1, high=99, score=True)]
    luck: Annotated[int, kit.Hint(low=0, high=99, score=True)] = 10
    vigilance: Annotated[int, kit.between(-30, 50)]
    endurance: Annotated[int, kit.Hint(low=1, high=200, score=True)]
    morale: Annotated[int, kit.between(-3, 3)] = 0
    hurt: Annotated[int, kit.between(0, 200)] = 0
    birth_hour: Hour = Hour.VAISSEAU
    fatigue: Annotated[int, kit.between(0, 400)] = 0


class Options(Struct, frozen=True, kw_only=True):
    reroll_updates: bool = False


class State(StrEnum):
    AWAKE = "awake"
    ASLEEP = "asleep"
    DEAD = "dead"


class Stage(StrEnum):
    """What a watcher has to do next. All but the first happen at the end of the hour."""

    WATCH = "watch"
    ROLL = "roll"
    STARS = "stars"
    LUCK = "luck"
    DOZE = "doze"


class Watch(Struct, frozen=True, kw_only=True, cache_hash=True):
    hour_ends: kit.Countdown
    hours: int
    """Still to keep, this one included."""
    timed: bool = False
    spared: bool = False
    """This hour needs no roll."""
    stage: Stage = Stage.WATCH
    first_penalty: int = 0
    """While rolling: the fatigue penalty of the hour's first roll."""
    asleep_for: int = 0
    """While dozing off: how long before the end of the hour it happened, in seconds."""


class Turn(Struct, frozen=True, kw_only=True):
    """One shift of a night, as one character lives it."""

    hours: int
    on_watch: bool
    by_night: bool


class Roster(Struct, frozen=True, kw_only=True, cache_hash=True):
    next_shift: kit.Countdown
    turns: tuple[Turn, ...]
    """Those still to begin: never empty."""
    timed: bool = False
    secret: bool = False
    begun: bool = True
    """False while the night waits for its first hour."""


class Hero(kit.Character, frozen=True, kw_only=True, cache_hash=True):
    will: int
    luck: int
    vigilance: int
    endurance: int
    morale: int
    hurt: int
    birth_hour: Hour
    fatigue: int
    sleep_hour_ends: kit.Countdown = None
    """None while awake."""
    woken_in: kit.Countdown = None
    watch: Watch | None = None
    roster: Roster | None = None
    on_a_roll: kit.Countdown = 0
    """One second, from a réussite particulière: it spares a new watch only if that begins at once."""
    in_latest_watch: bool = False
    secret_watch: bool = False
    dozed: bool = False
    dozed_at: int | None = None
    doze_untimed: bool = False
    """Still in the sleep of a doze that no luck roll has placed within its hour."""
    doze_over: bool = False
    """They have woken since their doze, or their sleep has become an ordinary one."""
    dozed_since_asked: bool | None = None
    """Whether they have dozed since a question about risk began. It is None in play, so that it splits no state."""

    @property
    def asleep(self) -> bool:
        return self.sleep_hour_ends is not None

    @property
    def is_dozing(self) -> bool:
        """Tell whether they are asleep at their post right now, whereas `dozed` lasts until their next watch."""
        return self.dozed and self.asleep and not self.doze_over

    @property
    def is_dozing_in_secret(self) -> bool:
        """Tell whether they are asleep at their post without the players' knowing."""
        return self.secret_watch and self.is_dozing

    @property
    def state(self) -> State:
        return State.DEAD if self.dead else State.ASLEEP if self.asleep else State.AWAKE

    @property
    def activity(self) -> str:
        return "watching" if self.watch else self.state.value

    @property
    def is_spared(self) -> bool:
        """Tell whether the hour of watch that is under way, or one that would begin now, needs no roll."""
        if self.watch:
            return self.watch.spared
        return bool(self.on_a_roll)

    @property
    def boxes(self) -> int:
        return track.capacity(self.endurance)

    @property
    def full_segments(self) -> int:
        return track.full_segments(self.endurance, self.fatigue)

    @property
    def fatigue_penalty(self) -> int:
        return track.penalty(self.endurance, self.fatigue)


class World(Struct, frozen=True, kw_only=True):
    astral_number: AstralNumber | None = None
    day: int = 0
    """The day, counted from 0, whose number that is."""
    number_of_eve: AstralNumber | None = None
    """That of the day before: the last hour of a night is rolled for once the date has changed."""


Table = kit.Table[Hero, Options, World]
Party = kit.Party[Hero, Options, World]

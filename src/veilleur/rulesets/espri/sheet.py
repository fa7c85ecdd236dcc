"""The game's terms, the character, the gems and the house rules."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from veilleur import kit

BOXES = 3
GEMS_OF_EACH_COLOUR = 12
RUPTURE = "rupture"
MEDICINE = "medicine"
KNOWN_TALENTS = (MEDICINE, "pharmacopoeia", "surgery", "butchery", "psychology")
MOST_INTENSITY = 1_000


class Season(StrEnum):
    WINTER = "winter"
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    TIME = "time"


FOUR_SEASONS = (Season.WINTER, Season.SPRING, Season.SUMMER, Season.AUTUMN)


class Ill(StrEnum):
    """The type of an affliction."""

    DISEASE = "disease"
    POISON = "poison"
    TRAUMA = "trauma"
    WOUND = "wound"


SEASON_OF = {Ill.DISEASE: Season.WINTER, Ill.POISON: Season.SPRING, Ill.TRAUMA: Season.SUMMER, Ill.WOUND: Season.AUTUMN}
WORSENS_EVERY = {Ill.DISEASE: kit.DAY, Ill.POISON: kit.HOUR, Ill.TRAUMA: None, Ill.WOUND: kit.DAY}
MENDS_EVERY = kit.DAY


class State(StrEnum):
    HEALTHY = "healthy"
    SHOCKED = "shocked"
    BRUISED = "bruised"
    BROKEN = "broken"
    DEAD = "dead"


STATE_BY_BOXES = (State.HEALTHY, State.SHOCKED, State.BRUISED, State.BROKEN)


class Grade(StrEnum):
    CRITICAL_FAILURE = "critical_failure"
    FAILURE = "failure"
    BITTER_SUCCESS = "bitter_success"
    SUCCESS = "success"
    CRITICAL_SUCCESS = "critical_success"


def grade_of(score: int, intensity: int) -> Grade:
    """One scale serves a Résistance and an Appel."""
    if score < intensity:
        half_rounded_up = (intensity + 1) // 2
        return Grade.CRITICAL_FAILURE if score < half_rounded_up else Grade.FAILURE
    if score == intensity:
        return Grade.BITTER_SUCCESS
    return Grade.CRITICAL_SUCCESS if score >= 2 * intensity else Grade.SUCCESS


Score = Annotated[int, kit.between(-99, 99)]
Count = Annotated[int, kit.Hint(low=0)]
GemCount = Annotated[int, kit.between(0, 999)]
Intensity = Annotated[kit.Amount, kit.between(0, MOST_INTENSITY)]
BoxNumber = Annotated[int, kit.between(1, BOXES)]
Talent = Annotated[str, kit.Hint(low=1, high=80, words=KNOWN_TALENTS)]
Flaw = Annotated[str, kit.Hint(low=1, high=120)]


class Traits(Struct, frozen=True):
    """Atouts (positive) and Défauts (negative), against each type of affliction."""

    disease: Score = 0
    poison: Score = 0
    trauma: Score = 0
    wound: Score = 0


class Affliction(Struct, frozen=True):
    """A box as the GM writes it. Left out, `tried` and `secret` stay as they were."""

    type: Ill
    intensity: Annotated[int, kit.Hint(low=1)]
    remission: bool = False
    cause: str | None = None
    contagious: bool = True
    tried: bool | None = None
    secret: bool | None = None


class Sheet(Struct, frozen=True, kw_only=True):
    season: Season
    winter: Score
    spring: Score
    summer: Score
    autumn: Score
    harmony: Count = 0
    traits: Traits = Traits()
    armor: Score = 0
    talents: tuple[Talent, ...] = ()
    afflictions: Annotated[tuple[Affliction, ...], kit.Hint(high=BOXES)] = ()


class Box(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    type: Ill
    intensity: int
    remission: bool = False
    left: kit.Countdown = None
    """To its next worsening test or, in remission, to its next point lost."""
    cause: str | None = None
    contagious: bool = True
    """Only a disease heeds it."""
    tried: bool = False
    """It has had its one treatment, or its first worsening test."""
    secret: bool = False


class Hero(kit.Character, frozen=True, kw_only=True, cache_hash=True):
    season: Season
    winter: int
    spring: int
    summer: int
    autumn: int
    harmony: int = 0
    traits: Traits = Traits()
    armor: int = 0
    talents: tuple[str, ...] = ()
    boxes: tuple[Box, ...] = ()
    rupture_points: int = 0
    prayers: int = 0
    sequelae: int = 0
    flaws: tuple[str, ...] = ()
    """The Défauts that the sequelae have been given."""
    isolated: bool = False
    healer: int | None = None
    standing_total: int | None = None
    untreated: tuple[Ill, ...] = ()
    """The types that the healer could not treat when last looked at. It words the card; the rules look afresh."""

    @property
    def state(self) -> State:
        return State.DEAD if self.dead else STATE_BY_BOXES[len(self.boxes)]

    @property
    def penalty(self) -> int:
        return -len(self.boxes)

    @property
    def closed_seasons(self) -> list[Season]:
        """Those that the penalty brings to 0 or below, which allow neither Appel nor help."""
        return [season for season in FOUR_SEASONS if getattr(self, season) + self.penalty <= 0]

    def score(self, ill: Ill) -> int:
        """The sheet's score in the season of this type, without the penalty."""
        score: int = getattr(self, SEASON_OF[ill])
        return score


class Gems(Struct, frozen=True):
    winter: GemCount = GEMS_OF_EACH_COLOUR
    spring: GemCount = GEMS_OF_EACH_COLOUR
    summer: GemCount = GEMS_OF_EACH_COLOUR
    autumn: GemCount = GEMS_OF_EACH_COLOUR
    time: GemCount = GEMS_OF_EACH_COLOUR
    rupture: GemCount = GEMS_OF_EACH_COLOUR


class Quadrants(Struct, frozen=True):
    """The Rupture gems that lie in each season's quadrant."""

    winter: GemCount = 0
    spring: GemCount = 0
    summer: GemCount = 0
    autumn: GemCount = 0

    @property
    def total(self) -> int:
        return self.winter + self.spring + self.summer + self.autumn


class World(Struct, frozen=True, cache_hash=True):
    gems: Gems = Gems()
    quadrants: Quadrants = Quadrants()

    def tempting(self, ill: Ill) -> int:
        """The Rupture gems that can be spent against this type."""
        lying: int = getattr(self.quadrants, SEASON_OF[ill])
        return lying


class Talents(Struct, frozen=True):
    """What treats each type, besides Médecine."""

    disease: tuple[Talent, ...] = ("pharmacopoeia", "surgery", "butchery")
    poison: tuple[Talent, ...] = ("pharmacopoeia",)
    trauma: tuple[Talent, ...] = ("psychology",)
    wound: tuple[Talent, ...] = ("surgery", "butchery")


class Options(Struct, frozen=True):
    talents: Talents = Talents()
    bitter_settles: bool = False


Table = kit.Table[Hero, Options, World]
Party = kit.Party[Hero, Options, World]

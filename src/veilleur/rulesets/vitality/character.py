"""This module defines what is stored of a character, the house rules, and what can be read off them."""

import math
from enum import StrEnum
from typing import Annotated

from msgspec import Struct, field

from veilleur import kit

ROUND = 6
MOST_SCORE = 200


class Size(StrEnum):
    """These are the sizes of creatures, from the smallest to the largest."""

    FINE = "fine"
    DIMINUTIVE = "diminutive"
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"
    COLOSSAL = "colossal"


# Wound points for four points of Constitution: from a quarter each to four each.
WOUND_QUARTERS = {
    Size.FINE: 1,
    Size.DIMINUTIVE: 2,
    Size.TINY: 2,
    Size.SMALL: 4,
    Size.MEDIUM: 4,
    Size.LARGE: 4,
    Size.HUGE: 8,
    Size.GARGANTUAN: 8,
    Size.COLOSSAL: 16,
}


class State(StrEnum):
    """A character is in exactly one of these states."""

    FIT = "fit"
    FATIGUED = "fatigued"
    EXHAUSTED = "exhausted"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


FATIGUED = 1
EXHAUSTED = 2
# These two are indexed by the level of fatigue.
WAKING_STATES = (State.FIT, State.FATIGUED, State.EXHAUSTED)
PENALTIES = (0, -2, -6)


class HealOrder(StrEnum):
    """This says which points an amount of magical healing gives back first."""

    WOUNDS_FIRST = "wounds_first"
    VITALITY_FIRST = "vitality_first"


class Options(Struct, frozen=True, kw_only=True):
    """These are the house rules."""

    critical_spill: bool = False
    relapse_resets_dc: bool = False
    exhaustion_hour_apart: bool = False
    heal_order: HealOrder = HealOrder.WOUNDS_FIRST


Points = Annotated[int, kit.between(0, 1_000_000)]


class Character(kit.Character, frozen=True, kw_only=True):
    """This is all that is stored of a character, whether a player character or a monster.

    The marks say what is shown, and what the GM can set besides the values of the `Sheet`.
    """

    vitality: Annotated[Points, kit.EDITABLE, kit.SEEN_BY_PLAYERS]
    max_vitality: Annotated[int, kit.SEEN_BY_PLAYERS]
    wounds: Annotated[int, kit.between(-100_000, 100_000), kit.EDITABLE, kit.SEEN_BY_PLAYERS]

    level: int
    con: Annotated[int | None, kit.SEEN_BY_PLAYERS]
    cha: int | None
    size: Size
    fortitude: Annotated[int, kit.SEEN_BY_PLAYERS]
    wound_bonus: int = 0
    heals: bool = False

    fatigue: int = 0
    stun: kit.Lasting | None = None
    knock_out: kit.Lasting | None = None

    since_fall: kit.Stopwatch = None
    """It runs for as long as wounds are at 0 or less."""
    next_save: kit.Countdown = None
    """It runs for the dying alone."""

    tended: bool = field(default=False, name="care")
    healing_hour: Annotated[int, kit.every(kit.HOUR)] = kit.HOUR
    healing_day: Annotated[int, kit.every(kit.DAY)] = kit.DAY

    rest_left: kit.Countdown = None
    rested: kit.Stopwatch = None
    """This counts unbroken rest. It runs while resting with fatigue to lose."""
    last_rest: int = 0
    """This is the count when the last rest ended, from which a rest begun at once goes on."""
    last_rest_holds: kit.Countdown = 0
    """This stays above 0 until the clock first moves after that rest."""

    @property
    def base_wounds(self) -> int:
        """These are the wound points that Constitution, or else Charisma, gives at this size."""
        score = self.con
        if score is None:
            score = self.cha or 0
        return math.ceil(score * WOUND_QUARTERS[self.size] / 4)

    @property
    def max_wounds(self) -> Annotated[int, kit.between(1, 100_000), kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        """These are the wound points of the character when unhurt."""
        return max(1, self.base_wounds + self.wound_bonus)

    @property
    def con_modifier(self) -> int:
        """This is the Constitution modifier, which is 0 without Constitution."""
        return modifier_of(self.con)

    @property
    def penalty(self) -> Annotated[int, kit.Hint(among=PENALTIES), kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        """This is what fatigue takes from Strength and Dexterity."""
        return PENALTIES[self.fatigue]

    @property
    def stunned(self) -> Annotated[bool, kit.EDITABLE, kit.IN_STATUS]:
        """Tell whether the character is stunned. Players are not told when this changes, since a stun can be secret."""
        return self.stun is not None

    @property
    def care(self) -> Annotated[bool, kit.EDITABLE, kit.IN_STATUS]:
        """Tell whether the character is under long-term care. As a property, it comes beside `resting` in forms."""
        return self.tended

    @property
    def resting(self) -> Annotated[bool, kit.EDITABLE, kit.IN_STATUS]:
        """Tell whether a rest is under way."""
        return self.rest_left is not None

    @property
    def dying(self) -> bool:
        """Tell whether the character must save against death each hour."""
        return self.next_save is not None

    @property
    def conscious(self) -> bool:
        """Tell whether the character is alive and awake, even if stunned."""
        return self.wounds > 0 and self.knock_out is None and not self.dead

    @property
    def hurt(self) -> bool:
        """Tell whether any vitality or wound point is missing."""
        return self.vitality < self.max_vitality or self.wounds < self.max_wounds

    @property
    def hours_unconscious(self) -> Annotated[Points, kit.EDITABLE]:
        """These are the whole hours since wounds fell to 0."""
        return (self.since_fall or 0) // kit.HOUR

    @property
    def state(self) -> Annotated[State, kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        """This is the gravest state that applies."""
        if self.dead:
            return State.DEAD
        if self.wounds <= 0:
            return State.DYING if self.dying else State.STABLE
        if self.knock_out:
            return State.UNCONSCIOUS
        return WAKING_STATES[self.fatigue]


Table = kit.Table[Character, Options, kit.Nothing]
Action = kit.Action[Character, Options, kit.Nothing]
TimedAction = kit.TimedAction[Character, Options, kit.Nothing]
Started = kit.Started[Character, Options, kit.Nothing]
Phase = kit.Phase[Character, Options, kit.Nothing]
Due = kit.Due[Character, Options, kit.Nothing]


def modifier_of(score: int | None) -> int:
    """Return the modifier of an ability score, or 0 for a creature that lacks the ability."""
    if score is None:
        return 0
    return (score - 10) // 2

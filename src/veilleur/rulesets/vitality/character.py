"""What is stored of a character, the house rules, and what can be read off them."""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.abilities import Ability
from veilleur.parts.srd35.creature import Creature, Points
from veilleur.parts.srd35.traits import Size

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


WAKING_STATES = (State.FIT, State.FATIGUED, State.EXHAUSTED)
"""The state of someone awake, at each level of fatigue."""


class HealOrder(StrEnum):
    """Which points an amount of magical healing gives back first."""

    WOUNDS_FIRST = "wounds_first"
    VITALITY_FIRST = "vitality_first"


class Options(Struct, frozen=True, kw_only=True):
    """The house rules."""

    critical_spill: bool = False
    relapse_resets_dc: bool = False
    exhaustion_hour_apart: bool = False
    heal_order: HealOrder = HealOrder.WOUNDS_FIRST
    foes_die_at_zero: bool = False


class Character(Creature, frozen=True, kw_only=True):
    """The two pools and their counts, on top of all that the standard rules store.

    The marks say what is shown, and what the GM can set besides the values of the `Sheet`.
    """

    vitality: Annotated[Points, kit.EDITABLE, kit.SEEN_BY_PLAYERS]
    max_vitality: Annotated[int, kit.SEEN_BY_PLAYERS]
    """The sheet's own. The status has `most_points` in its place."""
    wounds: Annotated[int, kit.between(-100_000, 100_000), kit.EDITABLE, kit.SEEN_BY_PLAYERS]

    wound_bonus: int = 0
    heals: bool = False
    hit_dice: str | None = None

    since_fall: kit.Stopwatch = None
    """It runs for as long as wounds are at 0 or less."""
    next_save: kit.Countdown = None
    """It runs for the dying alone."""

    healing_hour: Annotated[int, kit.every(kit.HOUR)] = kit.HOUR
    healing_day: Annotated[int, kit.every(kit.DAY)] = kit.DAY
    next_recovery: kit.Countdown = None
    """It runs while there is ability damage to shed."""

    @property
    def sheet_points(self) -> int:
        return self.max_vitality

    def with_sheet_points(self, most: int) -> Self:
        return replace(self, max_vitality=most)

    def with_points_capped(self) -> Self:
        return replace(self, vitality=min(self.vitality, self.most_points), wounds=min(self.wounds, self.max_wounds))

    @property
    def base_wounds(self) -> int:
        """Return the wound points that Constitution, or else Charisma, gives at this size."""
        score = self.score(Ability.CHARISMA if self.con is None else Ability.CONSTITUTION) or 0
        return (score * WOUND_QUARTERS[self.size] + 3) // 4  # rounded up

    @property
    def max_wounds(self) -> Annotated[int, kit.between(1, 100_000), kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        return max(1, self.base_wounds + self.wound_bonus + self.bonus("wound_bonus"))

    @property
    def is_down(self) -> bool:
        return self.wounds <= 0

    @property
    def dying(self) -> bool:
        return self.next_save is not None

    @property
    def is_senseless(self) -> bool:
        """Tell whether subdual damage, or a mental score of 0, keeps the character unconscious."""
        return (self.subdual > 0 and self.subdual >= self.wounds) or self.is_mindless

    @property
    def missing_points(self) -> int:
        return self.most_points - self.vitality

    @property
    def missing_wounds(self) -> int:
        return self.max_wounds - self.wounds

    @property
    def hurt(self) -> bool:
        return self.missing_points > 0 or self.missing_wounds > 0

    @property
    def hours_unconscious(self) -> Annotated[Points, kit.EDITABLE]:
        """The whole hours since wounds fell to 0."""
        return (self.since_fall or 0) // kit.HOUR

    @property
    def state(self) -> Annotated[State, kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        """The gravest state that applies."""
        if self.dead:
            return State.DEAD
        if self.wounds <= 0:
            return State.DYING if self.dying else State.STABLE
        if self.knock_out or self.is_senseless:
            return State.UNCONSCIOUS
        return WAKING_STATES[self.fatigue]

    def hidden_figures(self) -> dict[str, int]:
        return super().hidden_figures() | {
            "missing_vitality": self.missing_points,
            "missing_wounds": self.missing_wounds,
            "max_vitality": self.max_vitality,
            "wound_bonus": self.wound_bonus,
        }


Table = kit.Table[Character, Options, kit.Nothing]
Action = kit.Action[Character, Options, kit.Nothing]
Phase = kit.Phase[Character, Options, kit.Nothing]
Due = kit.Due[Character, Options, kit.Nothing]

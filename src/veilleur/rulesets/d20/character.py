"""What is stored of a character, the house rules, and what can be read off them."""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.creature import MOST_POINTS, Creature, Points

DEAD_AT = -10


class State(StrEnum):
    """A character is in exactly one of these states."""

    UP = "up"
    STAGGERED = "staggered"
    DISABLED = "disabled"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


class Edition(StrEnum):
    """Whose rules of injury and death are played."""

    SRD35 = "srd35"
    PF1 = "pathfinder"


class Options(Struct, frozen=True, kw_only=True):
    """The house rules."""

    edition: Edition = Edition.SRD35
    foes_die_at_zero: bool = True
    massive_damage: bool | None = None
    """With None, it is on in 3.5 and off in PF1."""


class Character(Creature, frozen=True, kw_only=True):
    """Hit points and their counts, on top of all that the standard rules store."""

    hp: Annotated[int, kit.between(-MOST_POINTS, MOST_POINTS), kit.EDITABLE, kit.SEEN_BY_PLAYERS]
    max_hp: Annotated[int, kit.SEEN_BY_PLAYERS]
    """The sheet's own. The status has `most_points` in its place."""
    subdual: Annotated[Points, kit.Named("nonlethal"), kit.EDITABLE, kit.SEEN_BY_PLAYERS] = 0
    next_nonlethal: kit.Countdown = None
    heals: bool = False
    hit_dice: str | None = None

    # Below 0, at most one of these three runs. With none, the character is awake and on the mend.
    next_bleeding: kit.OwnTurn | None = None
    next_waking: kit.Countdown = None
    next_rally: kit.Countdown = None
    aided: Annotated[bool, kit.Named("tended"), kit.EDITABLE] = False
    """Below 0, they have had first aid, magic or care."""

    next_healing: Annotated[int, kit.every(kit.DAY)] = kit.DAY
    next_recovery: Annotated[int, kit.every(kit.DAY)] = kit.DAY
    """That of abilities, on the same beat. It is a due of its own, since either may be a secret."""
    bed_rest: bool = False
    rest_lapses: kit.Countdown = 0
    """It is None while at rest. It then lasts one second, so that a rest begun at once is the same rest."""

    @property
    def sheet_points(self) -> int:
        return self.max_hp

    def with_sheet_points(self, most: int) -> Self:
        return replace(self, max_hp=most)

    def with_points_capped(self) -> Self:
        return replace(self, hp=min(self.hp, self.most_points))

    @property
    def missing_hp(self) -> int:
        return self.most_points - self.hp

    @property
    def missing_points(self) -> int:
        """Regeneration takes off nonlethal damage alone: what got past it stays."""
        return min(self.missing_hp, self.traits.fast_healing)

    @property
    def hurt(self) -> bool:
        return self.missing_hp > 0 or self.subdual > 0

    @property
    def dying(self) -> bool:
        return self.next_bleeding is not None

    @property
    def is_down(self) -> bool:
        return self.dying or self.next_waking is not None

    @property
    def is_senseless(self) -> bool:
        """Tell whether nonlethal damage, or a mental score of 0, keeps the character unconscious."""
        return self.subdual > max(0, self.hp) or self.is_mindless

    @property
    def is_slipping(self) -> bool:
        """Tell whether someone who is no longer dying still loses points, for want of being tended."""
        return not self.aided and (self.next_waking is not None or self.next_rally is not None)

    @property
    def is_at_rest(self) -> bool:
        """Tell whether the hours count towards healing. The tended who lie unconscious are resting."""
        return not self.dying and (self.resting or ((self.aided or self.care) and not self.conscious))

    def dead_at(self, options: Options) -> int:
        """Return the hit points at which this character dies."""
        if self.current_con is None:
            return 0
        return -self.current_con if options.edition is Edition.PF1 else DEAD_AT

    @property
    def state(self) -> Annotated[State, kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        """The gravest state that applies."""
        if self.dead:
            return State.DEAD
        if self.is_down:
            return State.DYING if self.dying else State.STABLE
        if not self.conscious:
            return State.UNCONSCIOUS
        if self.hp <= 0:
            return State.DISABLED
        return State.STAGGERED if self.subdual == self.hp else State.UP

    def hidden_figures(self) -> dict[str, int]:
        return super().hidden_figures() | {"missing_hp": self.missing_hp, "max_hp": self.max_hp, "aided": self.aided}


Table = kit.Table[Character, Options, kit.Nothing]
Action = kit.Action[Character, Options, kit.Nothing]
Due = kit.Due[Character, Options, kit.Nothing]

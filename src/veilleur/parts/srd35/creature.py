"""What the standard rules store of any character, and what can be read off it."""

from typing import Annotated, Self, TypeVar

from msgspec import Struct, field

from veilleur import kit
from veilleur.parts.srd35.abilities import ATTRIBUTES, AVERAGE_SCORE, NO_LOSSES, Ability, Losses, modifier_of
from veilleur.parts.srd35.conditions import ConditionName
from veilleur.parts.srd35.traits import PLAIN_TRAITS, Size, Traits

ROUND = 6
MOST_LEVEL = 1_000
MOST_POINTS = 1_000_000

FATIGUED = 1
EXHAUSTED = 2
PENALTIES = (0, -2, -6)
"""What each level of fatigue takes from Strength and Dexterity."""

ILLS = (kit.AilmentKind.POISON, kit.AilmentKind.DISEASE)

Points = Annotated[int, kit.between(0, MOST_POINTS)]


class Creature(kit.Character, frozen=True, kw_only=True):
    """The base of a game's character. The game adds its points, and writes the members that come last.

    `con`, `fortitude` and the traits are the sheet's own: the status has the current ones, from figures.py.
    """

    level: int
    con: int | None
    cha: int | None = None
    size: Size = Size.MEDIUM
    fortitude: int = 0
    traits: Traits = PLAIN_TRAITS

    temporary: Annotated[Points, kit.EDITABLE] = 0
    temporary_left: kit.Countdown = None
    subdual: Annotated[Points, kit.EDITABLE] = 0
    next_fast_healing: kit.Countdown = None
    """It runs while fast healing or regeneration has something to give back."""

    ability_damage: Annotated[Losses, kit.EDITABLE] = NO_LOSSES
    """Time gives these points back."""
    ability_drain: Annotated[Losses, kit.EDITABLE] = NO_LOSSES
    """Only magic gives these back."""

    stun: kit.Lasting | None = None
    knock_out: kit.Lasting | None = None

    fatigue: int = 0
    tired_otherwise: bool = False
    """None of the fatigue comes from injury. In a game where injury tires, it can therefore still add a level."""
    rest_left: kit.Countdown = None
    rest_is_long: bool = False
    """The rest under way was set for a night or more, so its end refills what a long rest does."""
    rested: kit.Stopwatch = None
    """It counts unbroken rest, and runs while resting with fatigue to lose."""
    last_rest: int = 0
    """The count when the last rest ended, from which a rest begun at once goes on."""
    last_rest_holds: kit.Countdown = 0
    """It stays above 0 until the clock first moves after that rest."""

    tended: bool = field(default=False, name="care")
    healer: kit.CharacterId | None = None
    """Who gives the `treatment` of the poisons and diseases, unless it is someone outside the party."""
    unseen: kit.Unseen | None = None

    def sheet_score(self, ability: Ability) -> int | None:
        """Return the sheet's score, or None for an ability that the creature lacks."""
        if ability is Ability.CONSTITUTION:
            return self.con
        if ability is Ability.CHARISMA:
            return AVERAGE_SCORE if self.cha is None else self.cha
        score: int | None = getattr(self.traits, ATTRIBUTES[ability])
        return score

    def score(self, ability: Ability) -> int | None:
        """Return a score with its effects, damage and drain, but before fatigue and conditions."""
        score = self.sheet_score(ability)
        if score is None:
            return None
        return max(0, score + self.bonus(ability) - self.ability_damage.of(ability) - self.ability_drain.of(ability))

    @property
    def current_con(self) -> int | None:
        return self.score(Ability.CONSTITUTION)

    @property
    def con_modifier(self) -> int:
        return modifier_of(self.current_con)

    def most_points_at(self, con: int | None) -> int:
        """Return the sheet's maximum, moved by the level for each step of the Constitution modifier.

        It keeps at least one point a level, and those who have no such points gain none.
        """
        if not self.sheet_points:
            return 0
        steps = modifier_of(con) - modifier_of(self.con)
        least = min(self.level, self.sheet_points)
        return min(max(self.sheet_points + steps * self.level, least), MOST_POINTS)

    @property
    def most_points(self) -> int:
        """The current maximum of the points that come with levels."""
        return self.most_points_at(self.current_con)

    @property
    def is_mindless(self) -> bool:
        """Tell whether a mental score has fallen to 0, which leaves a creature unconscious."""
        if self.score(Ability.INTELLIGENCE) == 0 or self.score(Ability.WISDOM) == 0:
            return True
        # A Charisma of 0 on the sheet itself is how some bestiaries write that there is none.
        return self.score(Ability.CHARISMA) == 0 and self.cha != 0

    @property
    def conscious(self) -> bool:
        """Tell whether the creature is alive and awake, even if stunned."""
        return not (self.dead or self.is_down or self.knock_out or self.is_senseless)

    @property
    def is_senseless(self) -> bool:
        """Tell whether something other than injury or a knock-out keeps the creature unconscious."""
        return self.is_mindless

    @property
    def ills(self) -> list[kit.Ailment]:
        """Return the poisons and the diseases, which a healer treats alike."""
        return [ailment for ailment in self.ailments if ailment.kind in ILLS]

    @property
    def penalty(self) -> Annotated[int, kit.Hint(among=PENALTIES), kit.EDITABLE]:
        return PENALTIES[self.fatigue]

    @property
    def stunned(self) -> Annotated[bool, kit.EDITABLE]:
        return self.stun is not None

    @property
    def care(self) -> Annotated[bool, kit.EDITABLE]:
        """Tell whether the creature is under long-term care. As a property, it comes beside `resting` in forms."""
        return self.tended

    @property
    def resting(self) -> Annotated[bool, kit.EDITABLE]:
        return self.rest_left is not None

    @property
    def conditions(self) -> Annotated[tuple[ConditionName, ...], kit.EDITABLE]:
        """Return the standard conditions that hold, sorted. The GM's own are among the status's `ailments`."""
        held = (record for record in self.records if record.kind is kit.AilmentKind.CONDITION and record.is_word)
        return tuple(sorted(record.name for record in held))

    def hidden_figures(self) -> dict[str, int]:
        """Return the figures that a secret can move without the other players' knowing. A game adds its points."""
        return {
            "level": self.level,
            **{ability: self.sheet_score(ability) or 0 for ability in Ability},
            "fatigue": self.fatigue,
            "temporary": self.temporary,
            "subdual": self.subdual,
            "care": self.care,
            "resting": self.resting,
            **{f"damage_{ability}": self.ability_damage.of(ability) for ability in Ability},
            **{f"drain_{ability}": self.ability_drain.of(ability) for ability in Ability},
        }

    def is_unseen(self, *figures: str) -> bool:
        """Tell whether the others know nothing of these hurts, so that to hear of their healing would be news."""
        if self.unseen is None:
            return False
        seen = kit.figures_as_seen(self.hidden_figures(), self.unseen)
        return not any(seen[figure] for figure in figures)

    @property
    def sheet_points(self) -> int:
        """Return the sheet's maximum of the points that come with levels."""
        raise NotImplementedError

    def with_sheet_points(self, most: int) -> Self:
        """Return the creature with another such maximum."""
        raise NotImplementedError

    def with_points_capped(self) -> Self:
        """Return a creature from whom some effects were taken away, with no points above the maximums that are left."""
        raise NotImplementedError

    @property
    def is_down(self) -> bool:
        """Tell whether injury keeps the creature unconscious."""
        raise NotImplementedError

    @property
    def dying(self) -> bool:
        """Tell whether the creature is down and not stable."""
        raise NotImplementedError

    @property
    def hurt(self) -> bool:
        """Tell whether any point is missing."""
        raise NotImplementedError

    @property
    def missing_points(self) -> int:
        """Return the points that fast healing could give back."""
        raise NotImplementedError


C = TypeVar("C", bound=Creature)
Opt = TypeVar("Opt", bound=Struct)

Table = kit.Table[C, Opt, kit.Nothing]
Action = kit.Action[C, Opt, kit.Nothing]
Due = kit.Due[C, Opt, kit.Nothing]

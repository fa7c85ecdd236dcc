"""What is stored of a character, and the figures that follow from it."""

from collections import Counter
from typing import Annotated, Self

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hunger, levels
from veilleur.parts.hit_points import Points
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.sheet import AVERAGE_SCORE, BASE_AC, NO_SAVES, Saves, modifier_of
from veilleur.rulesets.fifth.terms import CONDITIONS, Ability, Condition, DamageType, Ill, State, Trait

USUAL_HIT_DIE = 8
DEATH_SAVES = 3
"""So many successes make the dying stable, and so many failures kill them."""
FATAL_EXHAUSTION = 6

Count = Annotated[int, kit.between(0, DEATH_SAVES)]


class Deprivation(hunger.Deprivation, frozen=True, omit_defaults=True):
    """Days without water and days without food are counted apart, each with the exhaustion that it has given."""

    thirst: kit.Countdown = None
    """The time to the end of this day without water."""
    thirst_levels: int = 0
    fasting: kit.Stopwatch = None
    days_counted: int = 0
    """The last day of the fast that gave a level."""
    hunger_levels: int = 0

    @property
    def levels(self) -> int:
        """The levels of exhaustion that no rest takes off."""
        return self.thirst_levels + self.hunger_levels

    def within(self, exhaustion: int) -> Self:
        """Return it without the levels that have been taken off by other means."""
        thirst_levels = min(self.thirst_levels, exhaustion)
        hunger_levels = min(self.hunger_levels, exhaustion - thirst_levels)
        return replace(self, thirst_levels=thirst_levels, hunger_levels=hunger_levels)


class Character(hunger.Character, frozen=True, kw_only=True):
    """A character, whether a player's or a foe. `max_hp` is the maximum as it stands, which `vitals.py` keeps."""

    fight_gap = 0  # only initiative makes several blows one interruption of a rest

    own_max_hp: int
    own_ac: int = BASE_AC
    strength: int = AVERAGE_SCORE
    dexterity: int = AVERAGE_SCORE
    constitution: int = AVERAGE_SCORE
    intelligence: int = AVERAGE_SCORE
    wisdom: int = AVERAGE_SCORE
    charisma: int = AVERAGE_SCORE
    saves: Saves = NO_SAVES
    initiative: int | None = None
    """With None, it is the Dex modifier."""
    hit_dice: kit.Formula | None = None
    """With None, they are a d8 for each level."""
    resist: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()
    vulnerable: tuple[DamageType, ...] = ()
    immune_to: tuple[str, ...] = ()
    regeneration: int = 0
    regeneration_stopped_by: tuple[DamageType, ...] = ()
    regeneration_needs_hp: bool = False
    death_saves: bool | None = None
    """With None, heroes make them and foes do not."""
    xp: int | None = None
    caveats: tuple[str, ...] = ()
    """What the rules here cannot keep of a creature, such as a resistance that has an exception."""

    temporary: Annotated[Points, kit.EDITABLE, kit.SEEN_BY_PLAYERS] = 0
    max_hp_lost: Annotated[Points, kit.EDITABLE] = 0
    """What `reduce_max` has taken, until a long rest."""
    successes: Annotated[Count, kit.EDITABLE, kit.SEEN_BY_PLAYERS] = 0
    failures: Annotated[Count, kit.EDITABLE, kit.SEEN_BY_PLAYERS] = 0
    exhaustion: Annotated[int, kit.between(0, FATAL_EXHAUSTION), kit.EDITABLE, kit.SEEN_BY_PLAYERS] = 0
    next_death_save: kit.OwnTurn | None = None
    waking: kit.Countdown = None
    """The time until someone who is stable has 1 hp."""
    next_regeneration: kit.OwnTurn | None = None
    is_regeneration_stopped: bool = False
    """They have taken a stopping type since their last turn started."""
    spent_hit_dice: tuple[int, ...] = ()
    """The sides of each."""
    time_for_hit_dice: kit.Countdown = 0
    """It runs from the end of a short rest until the clock moves."""
    until_long_rest: kit.Countdown = 0
    deprivation: Deprivation | None = None
    unseen: kit.Unseen | None = None

    @property
    def state(self) -> Annotated[State, kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        """The state that follows from the character's hit points and conditions."""
        if self.dead:
            return State.DEAD
        if self.next_death_save:
            return State.DYING
        if not self.hp:
            return State.UNCONSCIOUS if self.regenerates_at_zero else State.STABLE
        return State.UNCONSCIOUS if self.has_condition(Condition.UNCONSCIOUS) else State.UP

    @property
    def bloodied(self) -> Annotated[bool, kit.IN_STATUS]:
        """Whether half the maximum, or less, is left."""
        return self.is_bloodied

    @property
    def ac(self) -> Annotated[int, kit.SEEN_BY_PLAYERS]:
        """The armour class, with effects."""
        base = self.bonus("base_ac")
        worn = max(self.own_ac, base + self.modifier(Ability.DEXTERITY)) if base else self.own_ac
        least = self.bonus("least_ac")
        return max(worn + self.bonus("ac"), least) if least else worn + self.bonus("ac")

    @property
    def immunities(self) -> tuple[str, ...]:
        """The conditions that cannot touch the character: those of the sheet, and fear under a spell of courage."""
        is_fearless = any(Trait.FEARLESS in each.record.tags and not each.is_dormant for each in self.ailments)
        return (*self.immune_to, Condition.FRIGHTENED) if is_fearless else self.immune_to

    @property
    def records(self) -> list[kit.AilmentRecord]:
        """The records that count now. A poison or a spell does not give a condition to someone who is immune to it."""
        immunities = self.immunities
        return [record for record in super().records if not (record.is_word and record.name in immunities)]

    @property
    def condition_names(self) -> Annotated[tuple[Condition, ...], kit.Named("conditions"), kit.EDITABLE, kit.IN_STATUS]:
        """The conditions that were gained, sorted, without those that they imply."""
        names = {record.name for record in self.records if record.kind is kit.AilmentKind.CONDITION}
        return tuple(Condition(name) for name in CONDITIONS if name in names)

    @property
    def wakes_in(self) -> Annotated[Annotated[kit.Duration, kit.Hint(low=1)] | None, kit.EDITABLE]:
        """The countdown of the stable, as a duration that the GM can type."""
        return self.waking

    @property
    def is_incapacitated(self) -> bool:
        """Whether the character can neither act nor concentrate."""
        return not self.hp or self.has_tag(Trait.INCAPACITATES)

    @property
    def makes_death_saves(self) -> bool:
        """Whether 0 hp leaves the character dying, and not dead."""
        return not self.foe if self.death_saves is None else self.death_saves

    @property
    def regenerates_at_zero(self) -> bool:
        """Whether the character gets up again from 0 hp, as a troll does."""
        return self.regeneration > 0 and not self.regeneration_needs_hp

    @property
    def hit_die_sides(self) -> tuple[int, ...]:
        """The sides of each hit die, spent or not, the largest first."""
        return levels.sides_of_each(self.hit_dice) if self.hit_dice else (USUAL_HIT_DIE,) * self.level

    @property
    def unspent_hit_dice(self) -> list[int]:
        """The sides of each hit die that is left, the largest first."""
        return list((Counter(self.hit_die_sides) - Counter(self.spent_hit_dice)).elements())

    @property
    def hit_dice_left(self) -> Annotated[Points, kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        """How many hit dice are left."""
        return len(self.unspent_hit_dice)

    @property
    def long_rest_in(self) -> Annotated[kit.Duration | None, kit.EDITABLE]:
        """The time until a long rest can begin, as a duration that the GM can type."""
        return self.until_long_rest or None

    @property
    def resistances(self) -> tuple[str, ...]:
        """The types of damage that are resisted, by the sheet or by an effect."""
        return (*self.resist, *(kind for record in self.records for kind in record.resist))

    @property
    def held_exhaustion(self) -> int:
        """The levels that stay for as long as the hunger, the thirst or the fever that gave them."""
        return (self.deprivation.levels if self.deprivation else 0) + bool(self.ill_with(Ill.CACKLE_FEVER))

    @property
    def unhealable(self) -> int:
        """The hit points that a poison has taken, and keeps."""
        return sum(each.tally for each in self.ailments if Trait.UNHEALABLE in each.record.tags)

    @property
    def healable(self) -> int:
        """The hit points that can be regained now. Ruling: no poison keeps the last one."""
        if not self.hp and self.has_tag(Trait.SUFFOCATES):
            return 0
        return max(0, max(1, self.max_hp - self.unhealable) - self.hp)

    def ill_with(self, name: Ill) -> kit.Ailment | None:
        """Return one of the game's own ailments, if the character has it and it has taken hold."""
        active = (each for each in self.ailments if each.record.is_word and not each.is_dormant)
        return next((each for each in active if each.name == name), None)

    def timed_deprivation(self) -> Deprivation:
        lack = self.deprivation or Deprivation()
        if self.water or lack.thirst is None:
            lack = replace(lack, thirst=None if self.water else kit.DAY, thirst_levels=0)
        if self.food or lack.fasting is None:
            lack = replace(lack, fasting=None if self.food else 0, days_counted=0, hunger_levels=0)
        return lack.within(self.exhaustion)

    def score(self, ability: Ability) -> int:
        """Return the score of an ability, with effects."""
        own: int = getattr(self, ability.attribute)
        return max(0, own + self.bonus(ability))

    def modifier(self, ability: Ability) -> int:
        """Return the modifier of an ability, with effects."""
        return modifier_of(self.score(ability))

    def following(self, ability: Ability, given: int | None) -> int:
        """Return a save or the initiative: the ability's modifier, or the given bonus moved as effects move that."""
        if given is None:
            return self.modifier(ability)
        return given + self.modifier(ability) - modifier_of(getattr(self, ability.attribute))

    def gains_of(self, condition: str) -> list[kit.Ailment]:
        """Return each gain of a condition, as against what gives it through some other ailment."""
        return [gain for gain in self.ailments_of(kit.AilmentKind.CONDITION) if gain.record.is_named(condition)]


Table = kit.Table[Character, Options, kit.Nothing]
Action = kit.Action[Character, Options, kit.Nothing]
TimedAction = kit.TimedAction[Character, Options, kit.Nothing]
Started = kit.Started[Character, Options, kit.Nothing]
Phase = kit.Phase[Character, Options, kit.Nothing]
Due = kit.Due[Character, Options, kit.Nothing]

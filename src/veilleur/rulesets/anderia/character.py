"""This module holds what is stored of Anderia: a character, the house rules, and the words that they use."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from veilleur import kit

MOST_POINTS = 1_000_000
LOWEST_MODIFIER, HIGHEST_MODIFIER = -100, 100
PENALTY = -5


class Stat(StrEnum):
    """There are six characteristics, listed here in the order of the scar's d6."""

    STR = "str"
    DEX = "dex"
    CON = "con"
    INT = "int"
    PER = "per"
    CHA = "cha"


PHYSICAL = (Stat.STR, Stat.DEX, Stat.CON)
ATTRIBUTES = {
    Stat.STR: "strength",
    Stat.DEX: "dexterity",
    Stat.CON: "constitution",
    Stat.INT: "intelligence",
    Stat.PER: "perception",
    Stat.CHA: "charisma",
}


class State(StrEnum):
    """A character is always in exactly one of these states."""

    UP = "up"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    DEAD = "dead"


class Condition(StrEnum):
    """These are the game's 19 conditions. `conditions.EFFECTS` says what each one does."""

    ACID = "acid"
    WEAKENED = "weakened"
    INJURED = "injured"
    CONFUSED = "confused"
    FATIGUED = "fatigued"
    EXHAUSTED = "exhausted"
    BLINDED = "blinded"
    STUNNED = "stunned"
    IMMOBILIZED = "immobilized"
    UNCONSCIOUS = "unconscious"
    SLOWED = "slowed"
    PRONE = "prone"
    SILENCED = "silenced"
    SURPRISED = "surprised"
    BLEEDING = "bleeding"
    BURNING = "burning"
    POISON_MINOR = "poison_minor"
    POISON_MEDIUM = "poison_medium"
    POISON_MAJOR = "poison_major"


class Fate(StrEnum):
    """The table of life and death gives one of these outcomes."""

    DEAD = "dead"
    SCARRED = "scarred"
    DYING = "dying"
    CONSCIOUS = "conscious"


class FateRow(Struct, frozen=True):
    """A row of the table of life and death holds the totals above the row before it, and `up_to` its own bound.

    The last row has no bound.
    """

    outcome: Fate
    up_to: Annotated[int, kit.between(-200, 200)] | None = None


# The game's own table is not published with its health rules: this one is ours.
STAND_IN = (FateRow(Fate.DEAD, 5), FateRow(Fate.SCARRED, 8), FateRow(Fate.DYING, 15), FateRow(Fate.CONSCIOUS))


class Options(Struct, frozen=True, kw_only=True):
    """The GM can change these house rules."""

    round_seconds: Annotated[int, kit.between(1, 3_600)] = 10
    dawn: kit.TimeOfDay = 6 * kit.HOUR
    life_and_death: Annotated[tuple[FateRow, ...], kit.between(1, 40)] = STAND_IN
    one_wound_a_blow: bool = False
    temporary_hours: Annotated[int, kit.between(1, 10_000)] = 4
    exhaustion_penalty: Annotated[int, kit.Hint(low=-100, high=100, if_true=PENALTY)] = PENALTY


class Held(Struct, frozen=True, omit_defaults=True):
    """A character holds a condition in this form, with its timers and what the players know of it."""

    condition: Condition
    left: kit.Countdown = None
    """The time until it ends, or None if it has no end."""
    tick: kit.Countdown = None
    """The time until it next does damage."""
    die: int = 0
    """The next die of a bleeding."""
    damage: int | str = 0
    """What a poison does each round."""
    secret: bool = False
    seems: Condition | None = None
    """What the players take it for, where a secret has made a known condition worse or longer."""
    seems_left: kit.Countdown = None
    """The time for which the players think that it will last."""

    @property
    def is_unknown(self) -> bool:
        """Whether the players know nothing of it, not even a milder form."""
        return self.secret and self.seems is None


class Disease(Struct, frozen=True, omit_defaults=True):
    """A disease does its `damage`, as temporary damage, at each failed test."""

    damage: int | str
    secret: bool = False
    seems: int | str | None = None
    """The damage of the known disease that this secret one has replaced."""

    @property
    def is_unknown(self) -> bool:
        """Whether the players know of no disease at all."""
        return self.secret and self.seems is None


class Deprivation(Struct, frozen=True, omit_defaults=True):
    """A deprivation is an unbroken time without food or without water."""

    since: kit.Stopwatch = None
    """How long it has lasted. It stops once it has brought exhaustion."""
    a_day: bool = False
    """It has lasted a day or more."""
    wasting: kit.Stopwatch = None
    """The time since the character was first both a day deprived and exhausted."""
    thirst: kit.Countdown = None
    """The time until death from thirst."""
    secret: bool = False
    secret_lack: str | None = None
    """`food` or `water`, where the players know that one is lacking and not this other."""


class RestKind(StrEnum):
    """A rest lasts a night or several days."""

    SHORT = "short"
    LONG = "long"


class Resting(Struct, frozen=True, omit_defaults=True):
    """A rest under way gives its benefit when `left` runs out."""

    kind: RestKind
    left: kit.Countdown
    serene: bool = False
    interruptions: int = 0
    fight: kit.Countdown = 0
    """While it runs, one more blow belongs to the fight that has been counted."""
    secret: bool = False


Dawn = Annotated[int, kit.every(kit.DAY)]


class Hero(kit.Character, frozen=True, kw_only=True):
    """This is all that is stored of one character, whether a player's or a foe."""

    level: int
    max_hp: int
    hp: int
    hit_die: int = 8
    strength: int = 0
    dexterity: int = 0
    constitution: int = 0
    intelligence: int = 0
    perception: int = 0
    charisma: int = 0
    defense: int = 10
    """The defense with armour, before conditions."""
    metal_armor: int = 0
    temporary: int = 0
    temporary_left: kit.Countdown = None
    serious_wounds: int = 0
    scars: tuple[Stat, ...] = ()
    countdown: kit.Countdown = None
    """The time until a dying character dies."""
    conditions: tuple[Held, ...] = ()
    """They are sorted, so that equal situations are equal values."""
    disease: Disease | None = None
    food: bool = True
    water: bool = True
    deprivation: Deprivation | None = None
    rest: Resting | None = None
    # Each dawn has two tests, and so two timers: either test can be made, or be secret, without the other.
    disease_dawn: Dawn = kit.DAY
    wound_dawn: Dawn = kit.DAY


Table = kit.Table[Hero, Options, kit.Nothing]
Rule = Callable[[Hero, Table], Hero]


def modifier_of(hero: Hero, stat: Stat) -> int:
    """Return the character's modifier in one characteristic."""
    modifier: int = getattr(hero, ATTRIBUTES[stat])
    return modifier


def find_held(hero: Hero, condition: Condition) -> Held | None:
    """Return this condition as the character holds it, or None if they do not have it."""
    for held in hero.conditions:
        if held.condition is condition:
            return held
    return None


def is_dying(hero: Hero) -> bool:
    """Tell whether the character will die unless stabilised."""
    return hero.countdown is not None


def state_of(hero: Hero) -> State:
    """Return the state that follows from the character's death, countdown and conditions."""
    if hero.dead:
        return State.DEAD
    if is_dying(hero):
        return State.DYING
    if find_held(hero, Condition.UNCONSCIOUS):
        return State.UNCONSCIOUS
    return State.UP

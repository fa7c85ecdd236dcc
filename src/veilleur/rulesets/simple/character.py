"""A character is a few pools of points, a defence and an initiative."""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.hit_points import MaxPoints, Points
from veilleur.rulesets.simple.options import Options

Figure = Annotated[int, kit.between(-1_000, 1_000)]
Bonus = Annotated[int, kit.Hint(low=-1_000, high=1_000, bonus=True)]


class State(StrEnum):
    """Only the first pool bears on it."""

    UP = "up"
    DOWN = "down"
    DEAD = "dead"


class Pool(Struct, frozen=True, omit_defaults=True):
    """What a character has of one pool."""

    name: str
    left: int
    most: int
    is_first: bool = False
    """It is the first of the house rules, by which one stands or falls."""

    @property
    def missing(self) -> int:
        """How many points it lacks to be full."""
        return self.most - self.left


class Character(kit.Character, frozen=True, kw_only=True):
    """The pools are in the order of the house rules."""

    pools: tuple[Pool, ...] = ()
    set_aside: tuple[Pool, ...] = ()
    """Those that the house rules no longer name. They come back if their name does."""
    defense: Figure | None = None
    initiative: Bonus = 0
    rest: kit.Lasting | None = None
    unseen: kit.Unseen | None = None

    @property
    def state(self) -> Annotated[State, kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        """Whoever has nothing left in the first pool is down, if not dead."""
        if self.dead:
            return State.DEAD
        return State.DOWN if self.first and not self.first.left else State.UP

    @property
    def gauges(self) -> Annotated[kit.ByGauge[Points], kit.EDITABLE, kit.SEEN_BY_PLAYERS]:
        """What is left in each pool."""
        return tuple((pool.name, pool.left) for pool in self.pools)

    @property
    def max(self) -> Annotated[kit.ByGauge[MaxPoints], kit.SEEN_BY_PLAYERS]:
        """The maximum of each pool."""
        return tuple((pool.name, pool.most) for pool in self.pools)

    @property
    def current_defense(self) -> Annotated[int | None, kit.Named("defense"), kit.SEEN_BY_PLAYERS]:
        """The defence, with what effects add to it."""
        return None if self.defense is None else self.defense + self.bonus("defense")

    @property
    def current_initiative(self) -> Annotated[int, kit.Named("initiative"), kit.SEEN_BY_PLAYERS]:
        """The initiative before any dice, with what effects add to it."""
        return self.initiative + self.bonus("initiative")

    @property
    def resting(self) -> Annotated[bool, kit.EDITABLE, kit.IN_STATUS]:
        """Whether a night's rest is under way."""
        return self.rest is not None

    @property
    def first(self) -> Pool | None:
        """The first pool of the house rules, unless their sheet leaves it out."""
        return self.pools[0] if self.pools and self.pools[0].is_first else None

    def pool(self, name: str) -> Pool | None:
        """Return the pool of this name, if they have it."""
        return next((pool for pool in self.pools if pool.name == name), None)

    def with_left(self, pool: Pool, left: int) -> Self:
        """Return the character with so many points in a pool, as far as it can hold them."""
        moved = replace(pool, left=max(0, min(left, pool.most)))
        return replace(self, pools=tuple(moved if each.name == pool.name else each for each in self.pools))

    def with_pools(self, pools: list[Pool], options: Options) -> Self:
        """Return the character with these pools, under the names and in the order of the house rules."""
        named = {options.names.latest(pool.name) or pool.name: pool for pool in pools}
        kept = {name: replace(pool, name=name, is_first=name == options.gauges[0]) for name, pool in named.items()}
        in_play = tuple(kept.pop(name) for name in options.gauges if name in kept)
        return replace(self, pools=in_play, set_aside=tuple(kept.values()))


Table = kit.Table[Character, Options, kit.Nothing]
Action = kit.Action[Character, Options, kit.Nothing]
Due = kit.Due[Character, Options, kit.Nothing]

"""The players spend Harmony and Rupture gems; these actions let the GM hand them out and move the gems."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import field
from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.espri.character import FOUR_SEASONS, RUPTURE, Action, Character, Phase, Season, Table, World

MOST_MOVED = 999

Quadrant = Annotated[Season, kit.Hint(words=tuple(season.value for season in FOUR_SEASONS))]
Change = Annotated[kit.KeptAmount, kit.between(-MOST_MOVED, MOST_MOVED)]


def bag_of(world: World) -> tuple[tuple[str, int], ...]:
    """Return the gems in the bag by colour: the stock, less the Rupture gems that lie in the quadrants."""
    bag = asdict(world.gems)
    bag[RUPTURE] -= world.quadrants.total
    return tuple(bag.items())


def with_rupture(world: World, quadrant: Season, more: int) -> World:
    """Return the world with more Rupture gems in a quadrant, or fewer if `more` is negative."""
    lying = getattr(world.quadrants, quadrant) + more
    return replace(world, quadrants=replace(world.quadrants, **{quadrant.value: lying}))


def _rupture_in(world: World, quadrant: Season | None) -> int:
    """Count the Rupture gems in a quadrant, or in the bag if none is given."""
    if quadrant is None:
        return dict(bag_of(world))[RUPTURE]
    lying: int = getattr(world.quadrants, quadrant)
    return lying


def _check_quadrant(world: World, quadrant: Season, taken: int) -> None:
    lying = _rupture_in(world, quadrant)
    if taken > lying:
        raise kit.Refused("rupture_lacking", season=quadrant, most=lying)


def _refuse_secrecy(table: Table) -> None:
    if table.secret and not table.in_effect:
        raise kit.Refused("gems_in_sight")


class GiveHarmony(Action, frozen=True, kw_only=True):
    """Give Harmony, or take some with a negative number."""

    name = "harmony"
    positional = quick = pencil = ("amount",)
    amount: Change = 1

    def check(self, character: Character, table: Table) -> None:
        if isinstance(self.amount, int) and -self.amount > character.harmony:
            raise kit.Refused("harmony_lacking", who=character.name, most=character.harmony)

    def apply(self, character: Character, table: Table) -> Character:
        amount = min(table.roll("harmony", character, self.amount), MOST_MOVED)
        table.tell("harmony_gained" if amount >= 0 else "harmony_used", character, amount=abs(amount))
        return replace(character, harmony=character.harmony + amount)


class MoveRupture(Action, frozen=True, kw_only=True):
    """Move Rupture gems to a quadrant, from the bag or from another. A negative number goes the other way."""

    name = "rupture"
    targets = kit.Targets.NOBODY
    positional = quick = ("quadrant", "amount")
    quadrant: Quadrant
    amount: Change = 1
    source: Quadrant | None = field(default=None, name="from")

    def plan(self, table: Table) -> Iterable[Phase]:
        _refuse_secrecy(table)
        world, source = table.world, self.source
        if source is self.quadrant:
            raise kit.Refused("same_quadrant")
        available = _rupture_in(world, source)
        if isinstance(self.amount, int):
            _check_quadrant(world, self.quadrant, -self.amount)
            if source:
                _check_quadrant(world, source, self.amount)
            elif self.amount > available:
                raise kit.Refused("bag_lacking", gem=RUPTURE, most=available)
        # Dice that ask for more than there is move what there is.
        amount = min(table.roll("gems", None, self.amount), available)
        world = with_rupture(world, self.quadrant, amount)
        if source:
            world = with_rupture(world, source, -amount)
        table.set_world(world)
        other_place = source or "bag"
        if amount >= 0:
            table.tell("rupture_moved", amount=amount, start=other_place, end=self.quadrant)
        else:
            table.tell("rupture_moved", amount=-amount, start=self.quadrant, end=other_place)
        return ()


class MoveGems(Action, frozen=True, kw_only=True):
    """Lay seasonal gems on the board, which takes them out of the stock. A negative number puts them back."""

    name = "board"
    targets = kit.Targets.NOBODY
    positional = ("gem", "amount")
    gem: Season
    amount: Change = 1

    def plan(self, table: Table) -> Iterable[Phase]:
        _refuse_secrecy(table)
        world = table.world
        stock = getattr(world.gems, self.gem)
        if isinstance(self.amount, int) and self.amount > stock:
            raise kit.Refused("bag_lacking", gem=self.gem, most=stock)
        if isinstance(self.amount, int) and stock - self.amount > MOST_MOVED:
            raise kit.Refused("too_many", most=MOST_MOVED)
        amount = min(table.roll("gems", None, self.amount), stock)
        table.set_world(replace(world, gems=replace(world.gems, **{self.gem.value: stock - amount})))
        code = "gems_laid" if amount >= 0 else "gems_returned"
        table.tell(code, gem=self.gem, amount=abs(amount), left=stock - amount)
        return ()

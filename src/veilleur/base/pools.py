"""Dice that are thrown together and give one sum: `2d6+1d4`, or the best three of `4d6kh3`."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate
from math import comb

from msgspec import Struct

EDGES = ("advantage", "disadvantage")
"""The two flags of a d20 test, in an action or in an answer."""


class KeptDice(Struct, frozen=True):
    """Dice of which only the highest count, or only the lowest."""

    count: int
    sides: int
    kept: int
    keeps_highest: bool = True

    def sum_kept(self, faces: Iterable[int]) -> int:
        """Return what these faces come to."""
        return sum(sorted(faces, reverse=self.keeps_highest)[: self.kept])


class D20(KeptDice, frozen=True):
    """The die of a test that can have advantage. It remembers both, since once they cancel no more of either counts."""

    advantage: bool = False
    disadvantage: bool = False

    @property
    def edge(self) -> str | None:
        """Return `advantage`, `disadvantage`, `cancelled` if it has both, or None."""
        if self.advantage:
            return "cancelled" if self.disadvantage else "advantage"
        return "disadvantage" if self.disadvantage else None


Pool = tuple[tuple[int, int] | KeptDice, ...]
"""Dice thrown together and added up. Those that all count are given as (count, sides)."""


def d20(*, advantage: bool = False, disadvantage: bool = False) -> Pool:
    """Return the dice of a d20 test: the better of two, the worse of two, or one die if it has both or neither."""
    count = 1 if advantage == disadvantage else 2
    return (D20(count, 20, 1, keeps_highest=advantage, advantage=advantage, disadvantage=disadvantage),)


def d20_in(pool: Pool) -> D20 | None:
    """Return the die of a pool that can have advantage, if it has one."""
    return next((dice for dice in pool if isinstance(dice, D20)), None)


def with_advantage(pool: Pool, *, advantage: bool = False, disadvantage: bool = False) -> Pool:
    """Return a pool whose d20 has this advantage or disadvantage, besides what it had."""
    die = d20_in(pool)
    if die is None:
        return pool
    (changed,) = d20(advantage=advantage or die.advantage, disadvantage=disadvantage or die.disadvantage)
    return tuple(changed if dice is die else dice for dice in pool)


def _each_set(pool: Pool) -> list[KeptDice]:
    return [dice if isinstance(dice, KeptDice) else KeptDice(*dice, kept=dice[0]) for dice in pool]


def pool_text(pool: Pool) -> str:
    """Return dice as they are written: `2d6+1d4`."""
    written = []
    for dice in _each_set(pool):
        text = f"{dice.count}d{dice.sides}"
        if dice.kept < dice.count:
            text += f"kh{dice.kept}" if dice.keeps_highest else f"kl{dice.kept}"
        written.append(text)
    return "+".join(written)


def text_without_advantage(pool: Pool) -> str:
    """Return dice as they are written for someone who is told of the advantage in words: `1d20+1d4`."""
    return pool_text(tuple((1, 20) if isinstance(dice, D20) else dice for dice in pool))


def sides_thrown(pool: Pool) -> list[int]:
    """Return the number of sides of each die that is thrown, kept or not."""
    return [dice.sides for dice in _each_set(pool) for _ in range(dice.count)]


@lru_cache(maxsize=256)
def pool_bounds(pool: Pool) -> tuple[int, int]:
    """Return the lowest sum and the highest."""
    sets = _each_set(pool)
    return sum(dice.kept for dice in sets), sum(dice.kept * dice.sides for dice in sets)


def pool_sum(pool: Pool, face_of: Callable[[int], int]) -> int:
    """Return the sum that counts. `face_of` is given the sides of each die in turn, and says what it shows."""
    total = 0
    for dice in pool:
        if isinstance(dice, KeptDice):
            total += dice.sum_kept([face_of(dice.sides) for _ in range(dice.count)])
        else:
            count, sides = dice
            total += sum(face_of(sides) for _ in range(count))
    return total


def sum_of_faces(pool: Pool, faces: Iterable[int]) -> int:
    """Return the sum that counts, given the face of each die in the order of `sides_thrown`."""
    shown = iter(faces)
    return pool_sum(pool, lambda _: next(shown))


@lru_cache(maxsize=256)
def pool_weights(pool: Pool) -> dict[int, int]:
    """Return the number of ways in which each sum can be thrown."""
    ways = [1]  # by how far the sum is above the lowest
    for dice in _each_set(pool):
        if dice.kept < dice.count:
            ways = _added(ways, _ways_of_kept(dice))
            continue
        for _ in range(dice.count):
            running = [0] * dice.sides + list(accumulate(ways + [0] * (dice.sides - 1)))
            ways = [high - low for high, low in zip(running[dice.sides :], running, strict=False)]
    lowest, _ = pool_bounds(pool)
    return dict(enumerate(ways, lowest))


def _added(ways: list[int], other_ways: list[int]) -> list[int]:
    sums = [0] * (len(ways) + len(other_ways) - 1)
    for one, weight in enumerate(ways):
        for other, other_weight in enumerate(other_ways):
            sums[one + other] += weight * other_weight
    return sums


def _ways_of_kept(dice: KeptDice) -> list[int]:
    """Count the throws for each sum, from the lowest. It goes down the faces, and chooses the dice that show each."""
    ways = [0] * (dice.kept * (dice.sides - 1) + 1)
    unfinished = Counter({(0, 0): 1})  # by how many dice show a higher face, and their sum
    for face in range(dice.sides, 0, -1):
        before, unfinished = unfinished, Counter()
        # Once enough dice are kept, all that matters of the others is that they are lower.
        finishing = [
            sum(comb(left, same) * (face - 1) ** (left - same) for same in range(dice.kept - higher, left + 1))
            for higher, left in enumerate(range(dice.count, dice.count - dice.kept, -1))
        ]
        for (higher, total), weight in before.items():
            wanted = dice.kept - higher
            ways[total + wanted * face - dice.kept] += weight * finishing[higher]
            for same in range(wanted):
                unfinished[higher + same, total + same * face] += weight * comb(dice.count - higher, same)
    return ways if dice.keeps_highest else ways[::-1]

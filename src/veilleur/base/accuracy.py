"""How far the figures of an answer can be trusted: they are exact, bounded or sampled."""

from fractions import Fraction
from math import comb, nextafter, sqrt

from msgspec import Struct

_Z_95 = 1.959964
_BY_LUCK = Fraction(1, 200)
"""It is stricter than an interval's 1 in 40 on one side, since many pairs are compared, and each several times."""


class Accuracy(Struct, frozen=True, kw_only=True):
    """With neither field, an answer is exact."""

    samples: int = 0
    set_aside: Fraction = Fraction(0)
    """The chance, at most, of the cases that a bounded answer did not follow. Its figures are those of the rest."""

    @property
    def is_exact(self) -> bool:
        return not (self.samples or self.set_aside)

    def bounds(self, chance: Fraction) -> tuple[Fraction, Fraction]:
        """Return the true chance if the thing happens in none of the cases that were set aside, and if in all."""
        least = chance * (1 - self.set_aside)
        return least, least + self.set_aside

    def interval(self, chance: Fraction) -> tuple[float, float]:
        """Return where the true chance lies: for certain, unless it was sampled, and then 19 times out of 20."""
        if self.samples:
            return _wilson_interval(chance, self.samples)
        least, most = self.bounds(chance)
        # Rounded outward, so that the interval is still proven.
        return max(0.0, nextafter(float(least), -1)), min(1.0, nextafter(float(most), 2))

    def margin(self, chance: Fraction) -> float:
        """Return how far the interval reaches from the figure, on its longer side."""
        low, high = self.interval(chance)
        return max(float(chance) - low, high - float(chance))


EXACT = Accuracy()


def is_more_than_luck(wins: int, losses: int) -> bool:
    """Tell whether one of two plans, played on the same dice, has done better too often for them to be equal.

    This is the sign test: the samples in which both did the same say nothing.
    """
    if wins <= losses:
        return False
    tosses = wins + losses
    as_uneven = sum(comb(tosses, fewer) for fewer in range(losses + 1))
    return Fraction(as_uneven, 2**tosses) < _BY_LUCK


def _wilson_interval(chance: Fraction, samples: int) -> tuple[float, float]:
    """Return Wilson's 95 % interval, which stays honest near 0 and 1."""
    n, p = samples, float(chance)
    centre = (p + _Z_95**2 / (2 * n)) / (1 + _Z_95**2 / n)
    half = _Z_95 * sqrt(p * (1 - p) / n + _Z_95**2 / (4 * n * n)) / (1 + _Z_95**2 / n)
    low = 0.0 if chance == 0 else centre - half
    high = 1.0 if chance == 1 else centre + half
    return low, high

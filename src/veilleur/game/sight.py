"""The optional part of a rule set that says what anyone at the table can see of a character."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import ClassVar, Generic

from veilleur.model.cards import Boxes, Card, Gauge
from veilleur.model.party import H

_HARM_WORDS = (
    (Fraction(4, 5), "barely_standing"),
    (Fraction(1, 2), "badly_hurt"),
    (Fraction(1, 4), "visibly_hurt"),
)
"""Each word holds from that share of harm upwards."""


@lru_cache(maxsize=1_024)
def share_lost(left: int, most: int) -> Fraction:
    """Return how much of a pool of points is gone, from 0 to 1."""
    return Fraction(max(0, min(most - left, most)), most) if most > 0 else Fraction(0)


def harm_on_card(card: Card) -> Fraction | None:
    """Return the harm that a card shows: its emptiest bar of blood, or else its emptiest bar or fullest boxes."""
    gauges = [each for each in card.pictures if isinstance(each, Gauge)]
    vital = [each for each in gauges if each.vital]
    shares = [share_lost(each.value, each.most) for each in vital or gauges]
    if not vital:
        rows = [each for each in card.pictures if isinstance(each, Boxes)]
        shares += [share_lost(each.most - len(each.filled), each.most) for each in rows]
    return max(shares, default=None)


class Sight(Generic[H]):
    """What shows. Each method gets the character as the others see them, so none has to think of secrets.

    Each word is worded as `value.WORD`, and must fit after "Lyra is".
    """

    blows: ClassVar[tuple[str, ...]] = ()
    """The codes of the events or rolls that tell of a blow. Without any, all harm that an action does is one."""
    gains: ClassVar[tuple[str, ...]] = ("condition_gained", "condition_gained_for")
    """For journals of formats 1 to 4: the codes of the events that say that a condition is gained."""
    signs_told: ClassVar[Mapping[str, str]] = {}
    """For journals of formats 1 to 4: the sign that appears with an event of this code, or with this condition."""

    def harm(self, character: H) -> Fraction | None:
        """Return how hurt a character is, from 0 to 1. With None, it is read off their card."""
        return None

    def harm_word(self, harm: Fraction) -> str:
        """Return the word for so much harm."""
        return next((word for least, word in _HARM_WORDS if harm >= least), "grazed" if harm else "unscathed")

    def signs(self, character: H) -> Iterable[str]:
        """Return a word for each thing that shows and is no ailment's record, such as a bleeding or a sleep."""
        return ()

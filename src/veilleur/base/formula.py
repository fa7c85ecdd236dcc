"""An amount in dice, as a value that is read once and then passed around."""

from functools import cached_property

from msgspec import Struct

from veilleur.base.dice import Expression, bounds_of, leaves, parse_dice, with_dice_doubled


class Formula(Struct, frozen=True, dict=True):
    """Dice and what is added to them, such as `Formula("2d6+1")`. It cannot be made of a text that is no dice."""

    text: str

    def __post_init__(self) -> None:
        _ = self.expression

    @cached_property
    def expression(self) -> Expression:
        """Return it parsed. Only the text is stored, and it is parsed as the value is made."""
        return parse_dice(self.text)

    @cached_property
    def has_words(self) -> bool:
        """Tell whether it needs a figure of the character's, as `1d4+CON` does."""
        return any(isinstance(leaf, str) for leaf in leaves(self.expression))

    def with_dice_doubled(self) -> "Formula":
        """Return it with twice as many dice, as on a critical hit: `2d6+1` becomes `4d6+1`."""
        return Formula(with_dice_doubled(self.text))

    def __str__(self) -> str:
        return self.text


def average_of(amount: int | Formula) -> float:
    """Return the figure halfway between the least that an amount can come to and the most."""
    if isinstance(amount, int):
        return amount
    return sum(bounds_of(amount.expression)) / 2

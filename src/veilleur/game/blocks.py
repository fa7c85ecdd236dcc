"""What a game says of its stat blocks, so that their figures can be buttons."""

from collections.abc import Callable, Iterable

from msgspec import Struct


class BlockAttack(Struct, frozen=True, kw_only=True):
    """The stretch of a block's line that is an attack roll."""

    start: int
    end: int
    dice: str
    goal: str = ""
    """What the dice must show, in signs that suit any language, such as `≤ 60`."""


class Blocks(Struct, frozen=True, kw_only=True):
    """How to read the figures of a block. Dice need no declaration, nor do the words of the hit bar's own action."""

    test_die: str | None = None
    """The die to which a block's `+4` is added, such as `1d20`. Without one, a bonus is only text."""
    attacks_in: Callable[[str], Iterable[BlockAttack]] | None = None
    """Finds the attacks of one line, in a game where they are no bonus to a die."""
    figure: str | None = None
    """The argument of the hit bar that a plain figure fills, in a game whose blows are no dice."""
    before_figure: tuple[str, ...] = ()
    """The words that stand before that figure, in any language."""
    flags: tuple[str, ...] = ()
    """The flags of the hit bar that are ticked when their word stands beside the damage."""
    critical: str | None = None
    """The flag of the hit bar that an attack's natural 20 ticks, in a game where nothing has to confirm it."""
    afflict: str | None = None
    """The giving action whose form a condition opens. It takes `condition`, `save`, `dc`, `repeat` and `for`."""
    with_source: tuple[str, ...] = ()
    """The conditions for which it matters who gave them. Their form names the creature as `by`."""
    tidied: Callable[[str], str] | None = None
    """Rewrites a block before it is laid out, in a game that can put a scrambled copy back in order."""

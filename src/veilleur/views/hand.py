"""The creature in hand: whoever the GM is playing, with all their figures and their latest rolls."""

from msgspec import Struct

from veilleur.views.cards import CardView


class RollView(Struct, frozen=True, kw_only=True):
    """What one `roll` has come to."""

    entry: int
    """Its number in the journal."""
    label: str
    dice: str
    total: int
    faces: tuple[int, ...] = ()
    """Both d20 of a roll with advantage or disadvantage."""
    natural: int | None = None
    """The face of a lone d20, if it is a 1 or a 20."""


class HandView(Struct, frozen=True, kw_only=True):
    """All of the panel but the block, which is long and seldom changes."""

    card: CardView
    block_key: str
    """It is the same for the same block, and empty if there is none."""
    is_acting: bool
    turn: str
    """It changes with each turn of a fight, and is empty out of one."""
    sheet: list[tuple[str, str]]
    """Each value of the sheet, after its label."""
    rolls: list[RollView]
    """Those of this turn, oldest first."""
    uses: list[dict[str, object]]
    """The steps that spend one use of each limited power which is not yet counted in this turn."""
    others: list[CardView]
    """Whoever else is acting or is ticked."""

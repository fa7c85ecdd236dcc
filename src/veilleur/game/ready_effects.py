"""The effects that a game has ready under their names, such as its spells."""

from msgspec import Struct

from veilleur.model.turns import TurnEdge


class ReadyEffect(Struct, frozen=True, kw_only=True):
    """What `effect` fills in when it is given this name. `Effects.cast` says what it does to a bearer."""

    name: str
    """It is worded as `value.NAME`, and its reminder as `note.NAME`."""
    lasts: int | None = None
    until: TurnEdge | None = None
    concentration: bool = False
    is_on_caster: bool = False
    """Its bearer is its source, unless another is named."""
    asks: tuple[str, ...] = ()
    """Which of `dc`, `amount` and `resist` it takes."""


class Casting(Struct, frozen=True, kw_only=True):
    """One use of a `ReadyEffect`, with what the GM has said of it."""

    name: str
    by: int | None = None
    dc: int | None = None
    amount: int | None = None
    resist: tuple[str, ...] = ()

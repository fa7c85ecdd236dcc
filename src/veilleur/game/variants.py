"""A game that is offered with some of its house rules already set."""

from collections.abc import Mapping

from msgspec import Struct

from veilleur.base.errors import Words


class Variant(Struct, frozen=True, kw_only=True):
    """A ready-made way to begin a campaign. Once made, the campaign is simply one of its game."""

    name: str
    """What `new` takes in place of the game's name."""
    words: Words
    """Its `title` and its `about`."""
    options: Mapping[str, Mapping[str, object]]
    """By language, its house rules as a scenario writes them. They may hold names that the table will read."""

"""The creatures that come with a game, and how hard the game finds an encounter."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic

from veilleur.base.errors import Phrase, Translated
from veilleur.model.party import H

Render = Callable[[object], str]
"""Puts a phrase, or a text that comes in both languages, into the GM's language."""


class Creatures(Generic[H]):
    """What a game adds to the GM's bestiary. By default, nothing."""

    rates_encounters: ClassVar[bool] = False
    """It has a `difficulty`."""

    def names(self) -> Sequence[Translated]:
        """Return the names of the creatures that come with the game."""
        return ()

    def spellings(self, name: Translated) -> Sequence[str]:
        """Return all that one of those answers to. A creature of the GM's hides it only under its two names."""
        return name.english, name.french

    def sheet(self, name: Translated, render: Render) -> dict[str, object]:
        """Return what `add` takes for one of those, in its written form and without the name."""
        raise NotImplementedError

    def summary(self, sheet: Mapping[str, object]) -> Phrase | None:
        """Return what a search shows of any creature, the GM's own too. With None, it shows the first few figures."""
        return None

    def difficulty(
        self, foes: Sequence[Mapping[str, object]], allies: Sequence[Mapping[str, object]], party: Sequence[H]
    ) -> Phrase:
        """Return how hard an encounter is for a party. There is a sheet for each single creature."""
        raise NotImplementedError

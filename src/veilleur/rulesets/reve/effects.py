"""This module says what the GM's effects can add to."""

from collections.abc import Iterable

from veilleur import kit
from veilleur.rulesets.reve.character import Character, Options, World


class Effects(kit.Effects[Character, Options, World]):
    """An effect can add to the general state, and so to the watch's roll, and to initiative."""

    modifiable = ("general_state", "initiative")

    def conditions(self) -> Iterable[kit.Shortcut]:
        """Offer the stun, which is the game's one condition."""
        return (kit.Shortcut(kit.phrase("tag.stunned"), {"action": "edit", "stunned": True}),)

"""What the GM's effects can add to."""

from collections.abc import Iterable

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.character import Character, Options, World, is_stun
from veilleur.rulesets.reve.poison_entries import is_plain


class Effects(kit.Effects[Character, Options, World]):
    """An effect can add to the general state, and so to the watch's roll, and to initiative."""

    modifiable = ("general_state", "initiative")
    ill_actions = ("poison",)

    def without_effects(self, character: Character) -> Character:
        """Keep the plain poisons and the stun, which a sheet lists."""
        return replace(
            character, ailments=tuple(each for each in character.ailments if is_plain(each) or is_stun(each))
        )

    def conditions(self) -> Iterable[kit.Shortcut]:
        """Offer the stun, which is the game's one condition."""
        return (kit.Shortcut(kit.phrase("value.stunned"), {"action": "edit", "stunned": True}),)

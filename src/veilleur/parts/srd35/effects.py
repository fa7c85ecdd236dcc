"""An effect can add to the abilities and to the figures of a fight, and all that depends on them follows."""

from collections.abc import Iterator
from typing import ClassVar

from veilleur import kit
from veilleur.parts.srd35.abilities import Ability
from veilleur.parts.srd35.checks import SAVES
from veilleur.parts.srd35.conditions import FILES
from veilleur.parts.srd35.creature import C, Opt, Table
from veilleur.parts.srd35.game import game_of


class Effects(kit.Effects[C, Opt, kit.Nothing]):
    """Most figures are read with their bonus. Points are stored, so they have to be moved."""

    modifiable: ClassVar[tuple[str, ...]] = (*map(str, Ability), "ac", "attack", *SAVES, "saves", "initiative")
    ill_actions = ("poison", "infect")

    def on_modified(self, before: C, after: C, table: Table[C, Opt]) -> C:
        return game_of(table).after_change(before, after, table)

    def without_effects(self, character: C) -> C:
        """Return the character without the points that only an effect allows."""
        return super().without_effects(character).with_points_capped()

    def conditions(self) -> Iterator[kit.Shortcut]:
        """Yield the steps that give a stun, a knock-out, fatigue, and each standard condition, poison and disease."""
        yield kit.Shortcut(kit.phrase("word.stunned"), {"action": "stun"})
        yield kit.Shortcut(kit.phrase("value.unconscious"), {"action": "knock_out"})
        yield kit.Shortcut(kit.phrase("value.fatigued"), {"action": "tire"})
        for condition in FILES.names(kit.AilmentKind.CONDITION):
            yield kit.Shortcut(kit.phrase(f"value.{condition}"), {"action": "afflict", "condition": condition})
        for name in FILES.names(kit.AilmentKind.POISON):
            label = kit.phrase("shortcut.poison", name=name)
            yield kit.Shortcut(label, {"action": "poison", "standard": name}, kit.AilmentKind.POISON)
        for name in FILES.names(kit.AilmentKind.DISEASE):
            label = kit.phrase("shortcut.disease", name=name)
            yield kit.Shortcut(label, {"action": "infect", "standard": name}, kit.AilmentKind.DISEASE)

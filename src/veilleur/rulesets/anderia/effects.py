"""An effect can add to each characteristic, and to the figures that conditions take from."""

from collections.abc import Iterable

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import Character
from veilleur.rulesets.anderia.conditions import is_condition
from veilleur.rulesets.anderia.options import Options
from veilleur.rulesets.anderia.terms import CONDITIONS, Condition, Stat

_POISONS = (Condition.POISON_MINOR, Condition.POISON_MEDIUM, Condition.POISON_MAJOR)


class Effects(kit.Effects[Character, Options, kit.Nothing]):
    """The rules read each figure with its bonus, so nothing has to follow when one changes."""

    modifiable = ("tests", "attack", "defense", "initiative", *(stat.value for stat in Stat))
    ill_actions = ("infect",)

    def conditions(self) -> Iterable[kit.Shortcut]:
        for condition in CONDITIONS:
            kind = kit.AilmentKind.POISON if condition in _POISONS else kit.AilmentKind.CONDITION
            yield kit.Shortcut(kit.phrase(f"value.{condition}"), {"action": "afflict", "condition": condition}, kind)

    def without_effects(self, character: Character) -> Character:
        """Keep the diseases too, since the sheet has cells for them."""
        kept = (each for each in character.ailments if is_condition(each) or each in character.diseases)
        return replace(super().without_effects(character), ailments=tuple(kept))

"""An effect can add to each characteristic, and to the figures that conditions take from."""

from collections.abc import Iterable

from veilleur import kit
from veilleur.rulesets.anderia.character import Character, Condition, Options, Stat


class Effects(kit.Effects[Character, Options, kit.Nothing]):
    """The rules read each figure with its bonus, so nothing has to follow when one changes."""

    modifiable = ("tests", "attack", "defense", "initiative", *(stat.value for stat in Stat))

    def conditions(self) -> Iterable[kit.Shortcut]:
        for condition in Condition:
            yield kit.Shortcut(kit.phrase(f"value.{condition}"), {"action": "afflict", "condition": condition.value})

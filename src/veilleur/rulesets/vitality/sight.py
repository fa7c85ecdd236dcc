"""What anyone can see of a character, besides the standard conditions."""

from collections.abc import Mapping
from fractions import Fraction
from typing import ClassVar

from veilleur import kit
from veilleur.parts.srd35 import sight
from veilleur.rulesets.vitality.character import Character

_MOST_FROM_VITALITY = Fraction(3, 4)
"""Without a wound, nobody is about to fall."""
_LEAST_FROM_A_WOUND = Fraction(1, 4)


class Sight(sight.Sight[Character]):
    """The emptier of the two pools gives the harm."""

    blows = ("hit", "hit_through", "critical_hit", "critical_reduced", "subdued", "coup_de_grace")
    signs_told: ClassVar[Mapping[str, str]] = {"stunned": "reeling"}

    def harm(self, character: Character) -> Fraction:
        vitality = kit.share_lost(character.vitality, character.most_points)
        wounds = kit.share_lost(character.wounds - character.subdual, character.max_wounds)
        if wounds and character.max_vitality:
            wounds = max(wounds, _LEAST_FROM_A_WOUND)
        return max(min(vitality, _MOST_FROM_VITALITY), wounds)

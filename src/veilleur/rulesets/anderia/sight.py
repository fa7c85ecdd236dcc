"""What anyone can see of a character, besides the conditions of `ailments.toml`."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import ClassVar

from veilleur import kit
from veilleur.rulesets.anderia.character import FATAL_WOUNDS, Character
from veilleur.rulesets.anderia.terms import Condition

_SIGNS: dict[str, str] = {Condition.BLEEDING: "losing_blood", Condition.BURNING: "on_fire"}
"""A poison does not show."""

SIGHT_WORDS: kit.Words = {"value.losing_blood": ("bleeding", "en sang"), "value.on_fire": ("on fire", "en feu")}


class Sight(kit.Sight[Character]):
    """Lost points, temporary damage and serious wounds all show."""

    blows = ("hit", "hit_temporary")
    gains = (*kit.Sight.gains, "gains", "gains_for", "bleeds", "bleeds_for")
    signs_told: ClassVar[Mapping[str, str]] = _SIGNS

    def harm(self, character: Character) -> Fraction:
        points = kit.share_lost(character.hp - character.temporary, character.max_hp)
        return max(points, Fraction(character.serious_wounds, FATAL_WOUNDS))

    def signs(self, character: Character) -> Iterable[str]:
        return [sign for condition, sign in _SIGNS.items() if character.affliction(condition)]

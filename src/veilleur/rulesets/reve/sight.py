"""What anyone can see of a character."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import ClassVar

from veilleur import kit
from veilleur.rulesets.reve.body import Grade
from veilleur.rulesets.reve.character import Character

_WORST = 8
_HARM_OF_WOUND = {Grade.LIGHT: 1, Grade.SERIOUS: 4, Grade.CRITICAL: _WORST}

SIGHT_WORDS: kit.Words = {"value.losing_blood": ("bleeding", "en sang")}


class Sight(kit.Sight[Character]):
    """The worst of life, Endurance and wounds gives the harm. Sleep and a watch show, and fatigue does not."""

    blows = ("blow_taken", "damage_given", "damage")  # the last is the roll's code in older journals
    signs_told: ClassVar[Mapping[str, str]] = {"takes_bleeding_wound": "losing_blood"}

    def harm(self, character: Character) -> Fraction | None:
        body = character.body
        if body is None:
            return None
        wounds = kit.share_lost(_WORST - sum(_HARM_OF_WOUND[wound.grade] for wound in body.wounds), _WORST)
        life = kit.share_lost(body.life, character.max_life or 0)
        return max(wounds, life, kit.share_lost(body.endurance, character.endurance))

    def signs(self, character: Character) -> Iterator[str]:
        if character.bleeding:
            yield "losing_blood"
        if character.watch or character.asleep:
            yield character.activity

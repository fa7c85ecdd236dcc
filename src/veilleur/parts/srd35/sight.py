"""What anyone can see of a stun and of fatigue. The game says how hurt someone looks."""

from collections.abc import Iterator

from veilleur import kit
from veilleur.parts.srd35.creature import C
from veilleur.parts.srd35.fatigue import fatigue_word


class Sight(kit.Sight[C]):
    """Neither shows in the unconscious."""

    def signs(self, character: C) -> Iterator[str]:
        if character.stun and character.conscious:
            yield "reeling"
        if character.fatigue and character.conscious:
            yield fatigue_word(character)

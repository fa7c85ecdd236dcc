"""What anyone can see of a character."""

from fractions import Fraction

from veilleur import kit
from veilleur.rulesets.espri.character import BOXES, STATE_BY_BOXES, Character


class Sight(kit.Sight[Character]):
    """The game has its own word for each number of boxes filled. What fills them does not show."""

    blows = ("written", "written_in_remission", "written_in_remission_whole", "written_in_remission_at_least")

    def harm(self, character: Character) -> Fraction:
        return Fraction(len(character.boxes), BOXES)

    def harm_word(self, harm: Fraction) -> str:
        return STATE_BY_BOXES[round(harm * BOXES)].value

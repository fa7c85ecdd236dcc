"""The kit hides conditions, diseases and rests by their type. Food and water need a word more."""

from veilleur import kit
from veilleur.rulesets.anderia.character import Character
from veilleur.rulesets.anderia.deprivation import with_known_supplies


class Secrets(kit.Secrets[Character, kit.Nothing]):
    """Whoever is deprived in secret also seems to have the food or the water that they lack."""

    def player_view(self, character: Character) -> Character:
        return super().player_view(with_known_supplies(character))

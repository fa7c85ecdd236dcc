"""This module says what the players do not know: a secret watch, any doze in it, and the astral numbers."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.character import Character, World
from veilleur.rulesets.reve.sleep import as_awake


class Secrets(kit.Secrets[Character, World]):
    """The kit hides a secret roster. A secret watch needs more, since its traces outlast it."""

    def player_view(self, character: Character) -> Character:
        """Return the character without a secret roster or watch. A secret dozer seems to be awake."""
        character = super().player_view(character)
        if not character.secret_watch:
            return character
        if character.is_dozing:
            character = as_awake(character)
        character = replace(character, watch=None, on_a_roll=0, in_latest_watch=False, secret_watch=False)
        return replace(character, dozed=False, dozed_at=None, doze_untimed=False, doze_over=False)

    def reveal(self, character: Character) -> Character:
        """Make a character's roster, watch and doze public."""
        return replace(super().reveal(character), secret_watch=False)

    def player_view_of_world(self, world: World) -> World:
        """Return an empty world, since the astral numbers that it holds are secret."""
        return World()

"""What the other players see of the two pools, when a secret has moved them."""

from collections.abc import Mapping

from msgspec.structs import replace

from veilleur.parts.srd35 import secrets
from veilleur.rulesets.vitality.character import Character
from veilleur.rulesets.vitality.counts import with_counts_in_step


class Secrets(secrets.Secrets[Character]):
    """The others see the points of someone who falls, or who runs out."""

    def with_points(self, character: Character, figures: Mapping[str, int]) -> Character:
        seen = replace(character, max_vitality=figures["max_vitality"], wound_bonus=figures["wound_bonus"])
        vitality = max(0, seen.most_points - figures["missing_vitality"])
        wounds = max(1, seen.max_wounds - figures["missing_wounds"]) if character.wounds > 0 else character.wounds
        return replace(seen, vitality=vitality, wounds=wounds)

    def points_in_sight(self, before: Character, after: Character, *, secret: bool) -> list[str]:
        if before.wounds <= 0 or after.wounds <= 0:
            return ["missing_wounds", "missing_vitality"]
        if before.vitality > after.vitality == 0 and not secret:
            return ["missing_vitality"]
        return []

    def without_secret_effects(self, known: Character) -> Character:
        return with_counts_in_step(super().without_secret_effects(known))

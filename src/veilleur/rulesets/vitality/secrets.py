"""Conditions, poisons and diseases can be secret. The points and the scores that they take never are."""

from typing import TypeVar

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import Character
from veilleur.rulesets.vitality.counts import with_counts_in_step

Secret = TypeVar("Secret", bound=kit.MaybeSecret)


def _known(items: tuple[Secret, ...]) -> tuple[Secret, ...]:
    return tuple(filter(None, (item.as_known() for item in items)))


def _revealed(items: tuple[Secret, ...]) -> tuple[Secret, ...]:
    return tuple(item.revealed() for item in items)


def with_points_capped(character: Character) -> Character:
    """Return a character from whom some effects were taken away, with no points above the maximums that are left."""
    vitality = min(character.vitality, character.current_max_vitality)
    return replace(character, vitality=vitality, wounds=min(character.wounds, character.max_wounds))


class Secrets(kit.Secrets[Character, kit.Nothing]):
    """The kit hides stuns, knock-outs and effects by their type. This does the same within the ailments."""

    def player_view(self, character: Character) -> Character:
        """Return the character without what is secret, and without the points that only a secret effect allows."""
        known = super().player_view(character)
        ailments = known.ailing
        if ailments:
            conditions, doses, diseases = _known(ailments.conditions), _known(ailments.doses), _known(ailments.diseases)
            known = known.with_ailments(replace(ailments, conditions=conditions, doses=doses, diseases=diseases))
        if any(effect.secret for effect in character.effects):
            return with_counts_in_step(with_points_capped(known))
        return known

    def reveal(self, character: Character) -> Character:
        """Return the character with nothing secret any more."""
        ailments = character.ailments
        revealed = replace(
            ailments,
            conditions=_revealed(ailments.conditions),
            doses=_revealed(ailments.doses),
            diseases=_revealed(ailments.diseases),
        )
        return super().reveal(character).with_ailments(revealed)

"""Conditions, poisons and diseases can be secret. Their victim's player sees what they take, and nobody else does."""

from collections.abc import Mapping

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.abilities import ATTRIBUTES, NO_LOSSES, Ability
from veilleur.parts.srd35.creature import EXHAUSTED, C


def _with_scores(character: C, scores: Mapping[str, int]) -> C:
    """Return the character with other scores on their sheet. An ability that is lacking stays so."""
    for ability, attribute in ATTRIBUTES.items():
        if character.sheet_score(ability) in (None, scores[ability]):
            continue
        if ability in (Ability.CONSTITUTION, Ability.CHARISMA):
            character = replace(character, **{ability.value: scores[ability]})
        else:
            character = replace(character, traits=replace(character.traits, **{attribute: scores[ability]}))
    return character


def _with_standard_figures(character: C, figures: Mapping[str, int]) -> C:
    """Return the character with other values of `Creature.hidden_figures`."""
    damage = drain = NO_LOSSES
    for ability in Ability:
        damage = damage.plus(ability, figures[f"damage_{ability}"])
        drain = drain.plus(ability, figures[f"drain_{ability}"])
    return replace(
        _with_scores(character, figures),
        level=figures["level"],
        fatigue=min(figures["fatigue"], EXHAUSTED),
        temporary=figures["temporary"],
        subdual=figures["subdual"],
        tended=figures["care"] > 0,
        rest_left=character.rest_left if figures["resting"] > 0 else None,
        ability_damage=damage,
        ability_drain=drain,
    )


class Secrets(kit.Secrets[C, kit.Nothing]):
    """The kit hides stuns, knock-outs and ailments by their type. This hides what they do to the figures."""

    def with_points(self, character: C, figures: Mapping[str, int]) -> C:
        """Return the character with other values of the game's own `hidden_figures`. Nobody falls or rises by it."""
        raise NotImplementedError

    def points_in_sight(self, before: C, after: C, *, secret: bool) -> list[str]:
        """Return the game's figures that a change shows to all, as a fall does."""
        raise NotImplementedError

    def player_view(self, character: C) -> C:
        """Return the character without what is secret, and without the points that only a secret effect allows."""
        known = super().player_view(character)
        if any(effect.secret for effect in character.ailments):
            return self.without_secret_effects(known)
        return known

    def without_secret_effects(self, known: C) -> C:
        """Bring into line a character from whom the secret effects have just been taken."""
        return known.with_points_capped()

    def others_view(self, character: C) -> C:
        """Return the character as they would be if no secret had touched their points or their abilities."""
        known = self.player_view(character)
        if known == character or character.dead:
            return known
        figures = kit.figures_as_seen(character.hidden_figures(), character.unseen)
        return self.with_points(_with_standard_figures(known, figures), figures)

    def with_unseen_noted(self, before: C, after: C, *, secret: bool) -> C:
        """Keep what a secret does from the others."""
        if after.unseen is None and not secret:
            return after
        plain_to_see = self.points_in_sight(before, after, secret=secret)
        if after.temporary > before.temporary and not secret:  # new ones replace the old
            plain_to_see.append("temporary")
        unseen = kit.unseen_after(
            after.unseen, before.hidden_figures(), after.hidden_figures(), secret=secret, plain_to_see=plain_to_see
        )
        return replace(after, unseen=unseen)

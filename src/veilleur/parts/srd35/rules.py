"""The base of the rule set of a game that is built on the standard rules."""

from functools import cached_property

from msgspec.structs import asdict

from veilleur import kit
from veilleur.parts.srd35 import (
    ability_loss,
    afflictions,
    blows,
    boons,
    checks,
    constitution,
    dazes,
    diseases,
    fatigue,
    levels,
    poisons,
    treatment,
)
from veilleur.parts.srd35.ailments import Ailments
from veilleur.parts.srd35.creature import Action, C, Opt
from veilleur.parts.srd35.effects import Effects
from veilleur.parts.srd35.fights import Fights
from veilleur.parts.srd35.figures import SEEN_FIGURES, standard_status
from veilleur.parts.srd35.game import Game
from veilleur.parts.srd35.journeys import Journeys


def standard_actions(
    damage: type[Action[C, Opt]], heal: type[Action[C, Opt]], rest: type[Action[C, Opt]]
) -> tuple[type[Action[C, Opt]], ...]:
    """Return all the standard actions, with the three that depend on a game's points in their places."""
    return (
        damage,
        heal,
        treatment.FirstAid,
        blows.CoupDeGrace,
        blows.Fight,
        rest,
        fatigue.EndRest,
        treatment.Care,
        constitution.Constitution,
        dazes.KnockOut,
        dazes.Wake,
        dazes.Stun,
        fatigue.Tire,
        checks.SavingThrow,
        afflictions.Afflict,
        afflictions.Relieve,
        boons.Bolster,
        ability_loss.AbilityDamage,
        ability_loss.Restoration,
        poisons.Poison,
        poisons.Neutralize,
        diseases.Infect,
        diseases.Cure,
        treatment.Treat,
        levels.LevelUp,
    )


class StandardRules(Game[C, Opt]):
    """Gives the standard status, ailments, effects, fights and nights. The game lists the actions and dues it takes."""

    variables = {"CON": "con_modifier", "LEVEL": "level", "NIVEAU": "level", "NIV": "level"}
    blocks = kit.Blocks(test_die="1d20")
    ailments: kit.Ailments[C, Opt, kit.Nothing] = Ailments()
    effects: kit.Effects[C, Opt, kit.Nothing] = Effects()
    fights: kit.Fights[C, Opt, kit.Nothing] = Fights()
    journeys: kit.Journeys[C, Opt, kit.Nothing] = Journeys()

    def values(self, character: C, options: Opt) -> dict[str, object]:
        return super().values(character, options) | asdict(character.traits)

    def status(self, character: C, options: Opt) -> dict[str, object]:
        return super().status(character, options) | standard_status(character)

    @cached_property
    def player_visible_keys(self) -> tuple[str, ...]:
        return (*super().player_visible_keys, *map(str, SEEN_FIGURES))

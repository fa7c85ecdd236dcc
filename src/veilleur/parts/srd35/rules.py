"""The base of the rule set of a game that is built on the standard rules."""

from functools import cached_property

from msgspec.structs import asdict

from veilleur import kit
from veilleur.parts.srd35.ailments import Ailments
from veilleur.parts.srd35.creature import C, Opt
from veilleur.parts.srd35.effects import Effects
from veilleur.parts.srd35.fights import Fights
from veilleur.parts.srd35.figures import SEEN_FIGURES, standard_status
from veilleur.parts.srd35.game import Game
from veilleur.parts.srd35.journeys import Journeys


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

"""A campaign's settings, as people give them."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Struct

from veilleur.base import limits
from veilleur.base.errors import InvalidInput
from veilleur.game.answers import Dice
from veilleur.model.params import Hint, params_of
from veilleur.model.players import PlayersAct
from veilleur.values import ValueReader
from veilleur.wording.translator import Translator


class Adjustable(Struct, kw_only=True):
    """The settings that can be changed."""

    title: Annotated[str, Hint(high=limits.NAME_LENGTH)] = ""
    dice: Dice = Dice.PROGRAM
    player_odds: bool = False
    players_act: PlayersAct = PlayersAct.NO


def read_settings(raw: Mapping[str, object], say: Translator) -> dict[str, Any]:
    """Return the settings that are given. An empty title clears it, but one that shows nothing is a slip."""
    settings = ValueReader(say).fields(params_of(Adjustable), raw, "settings")
    if raw.get("title") and not settings.get("title"):
        raise InvalidInput("empty").within("in_field", label=say.label("title"))
    return settings

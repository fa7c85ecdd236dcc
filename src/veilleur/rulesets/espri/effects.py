"""An effect can add to each of the four seasons."""

from veilleur import kit
from veilleur.rulesets.espri.character import FOUR_SEASONS, Character, Options, World


class Effects(kit.Effects[Character, Options, World]):
    """Wherever the rules speak of the sheet's score, it includes effects."""

    modifiable = tuple(season.value for season in FOUR_SEASONS)
    ill_actions = ("resist",)

"""Besides the standard figures, an effect can add to the wound points."""

from veilleur.parts.srd35 import effects
from veilleur.rulesets.vitality.character import Character, Options


class Effects(effects.Effects[Character, Options]):
    modifiable = (*effects.Effects.modifiable, "wound_bonus")

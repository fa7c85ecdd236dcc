"""What the evening's summary counts as a fall."""

from veilleur import kit
from veilleur.rulesets.espri.character import Character, State


class Recap(kit.Recap[Character]):
    """With three boxes filled, a character is out of the scene."""

    fallen_states = (State.BROKEN,)

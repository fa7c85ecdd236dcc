"""The setting for what players may do."""

from enum import StrEnum


class PlayersAct(StrEnum):
    """What the players may do, besides looking and answering their own questions."""

    NO = "no"
    PROPOSE = "propose"
    """All that they do waits for the GM."""
    OWN = "own"
    """They keep their own sheet, and propose the rest."""

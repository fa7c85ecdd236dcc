"""Anderia imports actors from the Foundry VTT systems for its cousin, Chroniques Oubliées Fantasy (COF).

Each edition of COF has a system of its own. This module tells them apart; `foundry_cof1` and `foundry_cof2` read them.
"""

from collections.abc import Mapping

from veilleur import kit
from veilleur.rulesets.anderia.foundry_cof1 import FirstEditionReader
from veilleur.rulesets.anderia.foundry_cof2 import SecondEditionReader


def read_actor(actor: Mapping[str, object]) -> kit.Found | None:
    """Read an actor of either edition, or return None if it belongs to another game."""
    for reader in (FirstEditionReader, SecondEditionReader):
        if reader.recognises(actor):
            return reader(actor).read()
    return None

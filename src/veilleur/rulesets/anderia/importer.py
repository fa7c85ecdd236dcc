"""Anderia imports actors from the Foundry VTT systems for its cousin, Chroniques Oubliées Fantasy (COF).

Each edition of COF has a system of its own. This module tells them apart; `foundry_cof1` and `foundry_cof2` read them.
"""

from collections.abc import Mapping

from veilleur import kit


class Importer(kit.Importer):
    """The importer reads an actor of either edition."""

    def read_actor(self, actor: Mapping[str, object]) -> kit.ImportedCharacter | None:
        # The readers' patterns need not slow every start.
        from veilleur.rulesets.anderia.foundry_cof1 import FirstEditionReader
        from veilleur.rulesets.anderia.foundry_cof2 import SecondEditionReader

        for reader in (FirstEditionReader, SecondEditionReader):
            if reader.recognises(actor):
                return reader(actor).read()
        return None

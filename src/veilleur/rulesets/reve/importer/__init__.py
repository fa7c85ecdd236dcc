"""Rêve de Dragon imports the actors of its Foundry VTT system."""

from collections.abc import Mapping

from veilleur import kit


class Importer(kit.Importer):
    """Reads the actors of Foundry VTT. The reader is imported when it is used, so that no other command pays for it."""

    def read_actor(self, actor: Mapping[str, object]) -> kit.ImportedCharacter | None:
        from veilleur.parts.importing.foundry import read_actor
        from veilleur.rulesets.reve.importer.actors import Reader

        return read_actor(actor, Reader)

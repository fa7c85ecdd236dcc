"""The Foundry VTT actors and the French stat blocks of Chroniques Oubliées Fantasy (COF).

Each edition of COF has a Foundry system of its own: `first_edition` and `second_edition` read them, with what `actors`
has for both. A paste is cut into `blocks`, and each gives one of the `creatures`.
"""

from collections.abc import Mapping, Sequence

from veilleur import kit


class Importer(kit.Importer):
    """Reads an actor, or pasted stat blocks, of either edition.

    The readers have many patterns to compile, so they are imported when they are used.
    """

    def read_actor(self, actor: Mapping[str, object]) -> kit.ImportedCharacter | None:
        from veilleur.parts.chroniques.first_edition import FirstEditionReader
        from veilleur.parts.chroniques.second_edition import SecondEditionReader
        from veilleur.parts.importing.foundry import read_actor

        return read_actor(actor, FirstEditionReader, SecondEditionReader)

    def read_text(self, text: str) -> Sequence[kit.ImportedCharacter]:
        from veilleur.parts.chroniques.creatures import read_stat_blocks

        return read_stat_blocks(text)

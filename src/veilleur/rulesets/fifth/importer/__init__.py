"""The game imports pasted stat blocks of both editions, other programs' JSON, and cells written as in a block.

They all gather a creature's `features` in one way: its `defences`, its `regeneration` and its limited `uses`.
A paste loses its `markup` and is cut into `blocks`. The `fields` of each give its `figures` and its `scores`, and with
its `entries` they make one of the `creatures`, unless it is from `other_games`. Beside the fight, `tidying` shows it
as a book would, with its `paragraphs` whole.

JSON is an actor of `foundry`, or is `exported` by `improved_initiative` or `five_e_bits`. Its block is `written` anew.
"""

from collections.abc import Mapping, Sequence

from veilleur import kit


class Importer(kit.Importer):
    """Reads an actor, pasted stat blocks, or a spreadsheet's cell."""

    # The readers have many patterns to compile, which only an import should pay for.

    def read_actor(self, actor: Mapping[str, object]) -> kit.ImportedCharacter | None:
        from veilleur.parts.importing.foundry import read_actor
        from veilleur.rulesets.fifth.importer.foundry.reader import Reader

        return read_actor(actor, Reader)

    def read_json(self, record: Mapping[str, object]) -> Sequence[kit.ImportedCharacter]:
        from veilleur.rulesets.fifth.importer.five_e_bits import read_five_e_bits
        from veilleur.rulesets.fifth.importer.improved_initiative import read_improved_initiative

        return read_improved_initiative(record) or read_five_e_bits(record)

    def read_text(self, text: str) -> Sequence[kit.ImportedCharacter]:
        from veilleur.rulesets.fifth.importer.creatures import read_stat_blocks

        return read_stat_blocks(text)

    def read_cell(self, key: str, text: str) -> tuple[Mapping[str, object], Sequence[kit.Phrase]] | None:
        from veilleur.rulesets.fifth.importer.cells import read_cell

        return read_cell(key, text)


def tidied(block: str) -> str:
    """Return a block as a book would print it, to be shown beside the fight."""
    from veilleur.rulesets.fifth.importer import tidying

    return tidying.tidied(block)

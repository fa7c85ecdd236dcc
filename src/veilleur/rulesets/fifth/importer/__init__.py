"""The game imports pasted stat blocks of both editions, other programs' JSON, and cells written as in a block.

They all gather a creature's `features` in one way: its `defences`, its `regeneration` and its limited `uses`.
"""

from veilleur import kit


class Importer(kit.Importer):
    """Reads an actor, pasted stat blocks, or a spreadsheet's cell."""

"""Pasted stat blocks of the 3.x rules and of PF1, in French or English, are turned into creatures here.

The paste is cut into blocks (`blocks`). Each block then gives its creatures, or says what it lacks (`creatures`),
and each creature keeps its text, or its own part of a table (`columns`).
A paste keeps no reliable layout, so values are found by what they look like (`headings`, `kinds`, `hit_points`,
`rows`, `defences`). Every repeat in those patterns is bounded, so the cost is linear.
"""

import re

from veilleur import kit
from veilleur.parts.importing.paste import Paste, cleaned
from veilleur.parts.importing.pasted_text import texts_as_pasted
from veilleur.parts.srd35.importing.stat_blocks.blocks import find_blocks
from veilleur.parts.srd35.importing.stat_blocks.creatures import BlockReader

_MARKS = str.maketrans({"|": "\t", **dict.fromkeys("*#•", "")})
_BULLET = re.compile(r"^[ \t]{0,8}(?:>[> ]{0,6}|- (?![0-9]))", re.M)
_STRAY_SPACES = re.compile(r"(?<=[,;] ) {1,2}(?! )| {1,3}$", re.M)
_WIDE_GAP = re.compile(r"[ \t]{2,}")


def read_stat_blocks(text: str, hit_points_key: str) -> list[kit.ImportedCharacter]:
    """Return every creature of a paste. One that cannot be read is there too, with its problems."""
    paste = Paste.single_spaced(_with_tabs_between_cells(text))
    readers: list[BlockReader] = []
    for block in find_blocks(paste):
        readers.append(BlockReader(block, hit_points_key, readers[-1].end_of_figures() if readers else 0))
    texts = texts_as_pasted(text, paste, [reader.start() for reader in readers])
    return [creature for reader, own in zip(readers, texts, strict=True) for creature in reader.creatures(own)]


def _with_tabs_between_cells(text: str) -> str:
    """Clean a text. Markdown has bars between a table's cells, and some editors turn its tabs into runs of spaces."""
    text = _BULLET.sub("", cleaned(text).translate(_MARKS))
    return _WIDE_GAP.sub("\t", _STRAY_SPACES.sub("", text))

"""The figures of a paste are told from those that a sentence mentions, and gathered into a block for each creature."""

import re
from collections.abc import Iterator

from veilleur.rulesets.anderia.character import Stat
from veilleur.rulesets.anderia.stat_blocks.figures import Figure, find_figures
from veilleur.rulesets.anderia.stat_blocks.paste import Paste

CHARACTERISTICS = frozenset((*(stat.value for stat in Stat), "will"))
_FEWEST_FIGURES = 3
_MOST_LINES_WITHIN = 4
_MOST_CHARACTERS_LOOKED_BACK = 40

# A single letter is no word: the second edition's pictograms are copied as `S`, `V` and `I`.
_WORD = re.compile(r"[^\W\d_]{2}")
_BEFORE_A_MENTION = re.compile(r"\b(?:de|du|un|le|son|leur|dont|au) $")


class Block:
    """A block holds one creature's figures, by our name for each."""

    def __init__(self, first: Figure) -> None:
        self.figures = {first.key: first}
        self.start = first.start
        self.end = first.end
        self.passed_over: list[Figure] = []
        """The figures that stand near it, and are too few to be a block."""

    def add(self, figure: Figure) -> None:
        """Take in the figure that comes next."""
        self.figures[figure.key] = figure
        self.end = figure.end

    def is_continued_by(self, figure: Figure, paste: Paste) -> bool:
        """Tell whether the next figure is this creature's. A block that lacks one must not take its neighbour's."""
        if figure.key in self.figures:
            return False
        # The words that end a figure's line are about that figure.
        between = paste.text[self.end : figure.start].split("\n")
        lines_of_text = sum(bool(_WORD.search(line)) for line in between[1:] or between)
        if not lines_of_text:
            return True
        if figure.key == "level" or lines_of_text > _MOST_LINES_WITHIN:
            return False
        # Text can stand between the NC, the characteristics and the figures of combat, but not within one of them.
        return all(_part_of(key) != _part_of(figure.key) for key in self.figures)


def _part_of(key: str) -> str:
    if key == "level":
        return "heading"
    return "characteristics" if key in CHARACTERISTICS else "combat"


def find_blocks(paste: Paste) -> list[Block]:
    """Return the blocks of a paste, whole or not."""
    gathered: list[Block] = []
    for figure in _stated_figures(paste):
        if gathered and gathered[-1].is_continued_by(figure, paste):
            gathered[-1].add(figure)
        else:
            gathered.append(Block(figure))
    blocks: list[Block] = []
    before_the_first: list[Figure] = []
    for block in gathered:
        # An NC with any other figure is a creature, however little else is said of it.
        if len(block.figures) >= _FEWEST_FIGURES or ("level" in block.figures and len(block.figures) > 1):
            blocks.append(block)
        elif blocks:
            blocks[-1].passed_over += block.figures.values()
        else:
            before_the_first += block.figures.values()
    if blocks:
        blocks[0].passed_over[:0] = before_the_first
    return blocks


def _stated_figures(paste: Paste) -> Iterator[Figure]:
    """Yield the figures that open a line or come several in a row, and each NC that is no part of a sentence."""
    for run in _runs(paste):
        first = run[0]
        line_start = max(paste.line_start(first.start), first.start - _MOST_CHARACTERS_LOOKED_BACK)
        before = paste.text[line_start : first.start]
        is_heading = first.key == "level" and not _BEFORE_A_MENTION.search(before)
        if len(run) >= _FEWEST_FIGURES or is_heading or not _WORD.search(before):
            yield from run


def _runs(paste: Paste) -> Iterator[list[Figure]]:
    """Yield each series of figures that have no word between them."""
    run: list[Figure] = []
    for figure in find_figures(paste.text):
        if run and _WORD.search(paste.text, run[-1].end, figure.start):
            yield run
            run = []
        run.append(figure)
    if run:
        yield run

"""A table of several creatures is taken apart here, so that each keeps a block of its own.

A row that cannot be parted with certainty stays whole: the GM can read it, and no creature gets another's figures.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from veilleur import kit
from veilleur.parts.importing.paste import Paste, cleaned
from veilleur.parts.srd35.importing.stat_blocks.kinds import find_kinds

_LABEL = re.compile(
    r"""[\s|>*]{0,6} (?P<label> size/type | type | hit[ ]dice | initiative | speed | armor[ ]class | ac
    | base[ ]attack(?:/grapple)? | (?:full[ ]|special[ ])?attacks? | damage | (?:space|face)/reach
    | special[ ]qualities | saves | abilities | skills | (?:epic[ ])?feats | environment | climate/terrain
    | organi[sz]ation | challenge[ ]rating | treasure | alignment | advancement | level[ ]adjustment
    | d[ée]s[ ]de[ ]vie | vitesse(?:[ ]de[ ]d[ée]placement)? | classe[ ]d['’]armure | ca | d[ée]g[âa]ts
    | attaques?(?:[ ]de[ ]base(?:/lutte)?|[ ][àa][ ]outrance|[ ]sp[ée]ciales?)? | espace(?:[ ]occup[ée])?/allonge
    | particularit[ée]s | jets[ ]de[ ]sauvegarde | caract[ée]ristiques | comp[ée]tences | dons | environnement
    | organisation[ ]sociale | facteur[ ]de[ ]puissance | tr[ée]sor | alignement | [ée]volution[ ]possible
    | ajustement[ ]de[ ]niveau ) (?![\w/]) [ *]{0,3} (?: :[*]{0,2} | (?=[\t|]|$|(?<=[ ])(?-i:[^a-zà-ÿ])) )
    | [\s|>*]{0,6} (?P<other>[^\W\d][^\t|:.,;()]{1,30}) :[*]{0,2}[ ]?(?=[\t|])""",
    re.I | re.X,
)
_BORDER = re.compile(r"[\t|]|(?<![,;])[ ]{2,}")
_RULE = re.compile(r"[\s|:]*---[-\s|:]*")
_JOINS = re.compile(r"(?:.*[,;:]|or|and|plus|ou|et|in|de|speed|touch|contact|flat-footed|dépourvu|[-+–])", re.I)
_OPENS_A_CELL = re.compile(r"[^a-zà-ÿ(]\S*(?<!,)")
_ENDS_A_CELL = re.compile(r".*\)|[-–—]")


class Table:
    """The text of a block that gives `count` creatures, from the line of their names to the end of its description."""

    def __init__(self, text: str, count: int) -> None:
        self.count = count
        self.unparted: list[str] = []
        """The labels of the rows that stay whole."""
        self._columns: list[list[str]] = [[] for _ in range(count)]
        rows = list(_rows(text))
        self._has_borders = any(len(_cells(lines[0])) >= count for label, lines in rows if label)
        self._add_head(rows[0][1])
        for label, lines in rows[1:]:
            self._add_row(label, lines)

    def column(self, index: int, name: str) -> list[str]:
        """Return the lines of one creature: its name, its own cell of each row, and all that is said of them all."""
        return [name, *self._columns[index]]

    def _add_to_all(self, *lines: str) -> None:
        for column in self._columns:
            column += lines

    def _add_cells(self, label: str, cells: Sequence[str]) -> None:
        for column, cell in zip(self._columns, cells, strict=True):
            column.append(f"{label} {cell}".lstrip())

    def _add_head(self, lines: list[str]) -> None:
        """Add what stands above the first label, but for the names: each creature's size and type."""
        lines = [line for line in lines if _cells(line)]
        if lines and not find_kinds(Paste(lines[0]), 0, len(lines[0])):
            lines = lines[1:]
        if len(lines) >= self.count and all(len(_cells(line)) == 1 and len(_kinds_in(line)) < 2 for line in lines):
            self._add_cells("", lines[-self.count :])
            return
        for line in lines[-1:]:
            cells = next((each for each in (_cells(line), _kinds_in(line)) if len(each) >= self.count), None)
            self._add_cells("", cells[-self.count :] if cells else [line] * self.count)

    def _add_row(self, label: str, lines: list[str]) -> None:
        cells, taken = _cells(lines[0]), 1
        if not self._has_borders and len(cells) < self.count:
            cells, taken = self._cells_without_borders(lines)
        if len(cells) == self.count:
            self._add_cells(label, cells)
            self._add_to_all(*lines[taken:])
            return
        if len(cells) > 1 or not self._has_borders:  # a lone cell between borders is that of all the creatures
            self.unparted.append(label.rstrip(" :"))
        self._add_to_all(f"{label} {' | '.join(_cells(lines[0]))}", *lines[1:])

    def _cells_without_borders(self, lines: list[str]) -> tuple[list[str], int]:
        """Return a row's cells, which are one a line or have mere spaces between them, and the lines that they take."""
        filled = [index for index, line in enumerate(lines) if line.strip()][: self.count]
        if lines[0].strip():
            side_by_side = _parted(lines[0].split(), self.count)
            is_wrapped = len(filled) > 1 and not lines[filled[1]].lstrip()[0].isupper()
            return ([] if is_wrapped else side_by_side), 1
        return [lines[index].strip() for index in filled], max(filled, default=0) + 1


def _rows(text: str) -> Iterator[tuple[str, list[str]]]:
    """Yield each label with its lines, up to the next label. The first lines have none."""
    label = ""
    lines: list[str] = []
    for line in cleaned(text).split("\n"):
        found = _LABEL.match(line)
        if found and (found["label"] or label):
            yield label, lines
            label, lines = found[0].strip(" \t|>*:") + (" :" if " :" in found[0] else ":"), [line[found.end() :]]
        elif not _RULE.fullmatch(line):
            lines.append(line)
    yield label, lines


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _BORDER.split(line) if cell.strip()]


def _kinds_in(line: str) -> list[str]:
    starts = [kind.start for kind in find_kinds(Paste(line), 0, len(line))]
    return [line[start:end].strip() for start, end in pairwise([*starts, len(line)])]


def _parted(words: list[str], count: int) -> list[str]:
    """Part cells whose tabs have become single spaces. Those of a row start alike, and never after an `or`."""
    openings = [at for at in _outside_brackets(words) if at and not _JOINS.fullmatch(words[at - 1])]
    signs: list[Callable[[int], object]] = [
        lambda at: len(words) == count,
        lambda at: words[at] == words[0],
        lambda at: _ENDS_A_CELL.fullmatch(words[at - 1]) and _OPENS_A_CELL.fullmatch(words[at]),
        lambda at: not words[0][0].isalpha() and _look_of(words[at]) == _look_of(words[0]),
    ]
    for opens_cell in signs:
        cuts = list(filter(opens_cell, openings))
        if len(cuts) == count - 1:
            return [" ".join(words[start:end]) for start, end in pairwise([0, *cuts, len(words)])]
    return []


def _outside_brackets(words: list[str]) -> Iterator[int]:
    depth = 0
    for at, word in enumerate(words):
        if depth <= 0:
            yield at
        depth += word.count("(") - word.count(")")


def _look_of(word: str) -> str:
    """Return what a figure looks like: `+3/+12` and `-1/+7` look alike."""
    return re.sub(r"[0-9]+", "9", kit.plain_signs(word).replace("-", "+")).rstrip(",;")

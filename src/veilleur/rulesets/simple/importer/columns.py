"""A table that has a creature in each column is rewritten as one block for each."""

import re
from collections.abc import Iterator
from itertools import takewhile

from veilleur import kit

_ROW_OF_POINTS = re.compile(r"(?:hit (?:dice|points)|d[ée]s de vie|points de vie|HD|HP|DV|PV) ?:?$", re.I)
_MOST_ROWS_ABOVE = 8
_MOST_COLUMNS = 20


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.rstrip().split("\t")]


def _names(heading: list[list[str]], count: int) -> list[str]:
    """The first row above the figures has the names, and no label."""
    return heading[0][-count:] if heading and len(heading[0]) >= count else [""] * count


def _blocks(rows: list[list[str]], heading: list[list[str]], count: int) -> Iterator[str]:
    for column, name in enumerate(_names(heading, count), 1):
        yield from ("", f"# {name}")
        for label, *cells in rows:
            # A row with one cell is for them all.
            yield f"{label} {cells[min(column, len(cells)) - 1]}".strip() if cells else label


def with_columns_apart(text: str) -> str:
    """Return the text with each table of several creatures as their blocks, one under the other."""
    lines, result, at = text.splitlines(), list[str](), 0
    while at < len(lines):
        label, *cells = _cells(lines[at])
        if len(cells) < 2 or not _ROW_OF_POINTS.match(label) or not all(re.match("[0-9½]", cell) for cell in cells):
            result.append(lines[at])
            at += 1
            continue
        if len(cells) > _MOST_COLUMNS:  # each gets a copy of the rows that they share
            raise kit.InvalidInput("paste_too_long")
        above = [_cells(line) for line in takewhile(lambda line: "\t" in line, reversed(result[-_MOST_ROWS_ABOVE:]))]
        end = at + 1
        while end < len(lines) and "\t" in lines[end] and not _opens_table(lines, end):
            end += 1
        del result[len(result) - len(above) :]
        heading = above[::-1]
        labelled = [row for row in heading[1:] if row[0].endswith(":")]
        result += _blocks([*labelled, *map(_cells, lines[at:end])], heading, len(cells))
        at = end
    return "\n".join(result)


def _opens_table(lines: list[str], at: int) -> bool:
    """Tell whether a row with no label is the heading of another table, and not the rest of the row above."""
    following = lines[at : at + _MOST_ROWS_ABOVE // 2]
    return lines[at].startswith("\t") and any(_ROW_OF_POINTS.match(_cells(line)[0]) for line in following)

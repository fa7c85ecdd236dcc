"""Pasted text is made regular here, so that the patterns of the other modules have fewer spellings to know."""

import re
import unicodedata
from bisect import bisect_right

from veilleur import kit
from veilleur.rulesets.anderia.stat_blocks.figures import LABEL

_REPLACEMENTS = {
    "**": "",  # Markdown's bold; a single star marks a superior characteristic
    "⁄": "/",
    "ﬁ": "fi",
    "ﬂ": "fl",
    "’": "'",
    **dict.fromkeys("#_•\\", " "),
    **dict.fromkeys("\ufeff\u200b\u00ad", ""),
}
_CELL_BORDER = re.compile(r"[ |;]+")
_TABLE_RULE = re.compile(r"[-|: ]*")
_CELL = re.compile(r"[^ |;(]+(?: ?\([^()]{1,20}\))?")


class Paste:
    """A paste has plain dashes and spaces, and each value beside its label. Its lines keep their numbers."""

    def __init__(self, text: str) -> None:
        text = unicodedata.normalize("NFC", text)
        for odd, regular in _REPLACEMENTS.items():
            text = text.replace(odd, regular)
        lines = [kit.plain_signs(line) for line in text.splitlines()]
        _join_table_rows(lines)
        self.text = "\n".join(lines)
        self._line_starts = [0, *(newline.end() for newline in re.finditer("\n", self.text))]

    def line_number(self, position: int) -> int:
        """Return the number, from 1, of the line that holds this position."""
        return bisect_right(self._line_starts, position)

    def line_start(self, position: int) -> int:
        """Return the position at which the line that holds this one starts."""
        return self._line_starts[self.line_number(position) - 1]


def _join_table_rows(lines: list[str]) -> None:
    """Rewrite a row of labels above a row of values as one line of pairs."""
    for index, line in enumerate(lines):
        labels = _CELL_BORDER.split(line.strip(" |;"))
        if len(labels) < 2 or not all(LABEL.fullmatch(label.rstrip(".")) for label in labels):
            continue
        for below in range(index + 1, min(index + 3, len(lines))):
            if _TABLE_RULE.fullmatch(lines[below]):
                lines[below] = ""
                continue
            values = _CELL.findall(lines[below])
            if len(values) == len(labels):
                lines[index] = " ".join(f"{label} {value}" for label, value in zip(labels, values, strict=True))
                lines[below] = ""
            break

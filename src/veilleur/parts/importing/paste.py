"""Pasted text is made regular here, so that a game's patterns have fewer spellings to know."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Self

ASIDE = re.compile(r"\([^()\n]{0,120}(?:\n[^()\n]{0,80})?\)")

_REPLACEMENTS = {
    "ﬁ": "fi",
    "ﬂ": "fl",
    "⁄": "/",
    "\u00ad\n": "-\n",  # a soft hyphen shows only where it cuts a word
    **dict.fromkeys("\ufeff\u200b\u00ad", ""),
    **dict.fromkeys("\u00a0\u202f\u2009\u2007_", " "),
    **dict.fromkeys(("**", "'''"), ""),  # bold, in Markdown and in a wiki
}
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑‒―⏤", "-"))
_LONGEST_INDENT = 4
_FEWEST_DOUBLE_SPACED = 7


def cleaned(text: str) -> str:
    """Return a text without the ligatures, odd spaces and bold marks of a PDF or a web page. It keeps its lines."""
    text = "\n".join(unicodedata.normalize("NFC", text).splitlines())
    for odd, regular in _REPLACEMENTS.items():
        text = text.replace(odd, regular)
    return text


class Paste:
    """A cleaned text in three forms of equal length, so that a position in one is the same place in the others."""

    def __init__(self, text: str, line_numbers: Sequence[int] | None = None) -> None:
        self.written = text
        """It keeps its dashes, and gives the names."""
        self.plain = text.translate(_DASHES)
        """It has a hyphen for every dash."""
        self.bare = ASIDE.sub(lambda aside: " " * len(aside[0]), self.plain)
        """It also has spaces in place of what stood in brackets, where a block gives figures that hold at times."""
        self._line_starts = [0, *(newline.end() for newline in re.finditer("\n", text))]
        self._line_numbers = line_numbers or range(1, len(self._line_starts) + 1)

    @classmethod
    def single_spaced(cls, text: str) -> Self:
        """Return a paste without the blank line that some programs put after every line. The others stay."""
        lines = [line if line.strip() else "" for line in text.split("\n")]
        if len(lines) < _FEWEST_DOUBLE_SPACED or any(line and below for line, below in pairwise(lines)):
            return cls(text)
        kept = [index for index, line in enumerate(lines) if line or not index or not lines[index - 1]]
        return cls("\n".join(lines[index] for index in kept), [index + 1 for index in kept])

    def line_index(self, position: int) -> int:
        """Return how many lines come before the one that holds a position."""
        return bisect_right(self._line_starts, position) - 1

    def line_number(self, position: int) -> int:
        """Return the number of the line that holds a position, as the GM would count it in what they pasted."""
        return self._line_numbers[self.line_index(position)]

    def line_start(self, position: int) -> int:
        """Return the position at which the line that holds this one starts."""
        return self._line_starts[self.line_index(position)]

    def line_end(self, position: int, limit: int) -> int:
        """Return the position at which the line that holds this one ends, or `limit` if that comes first."""
        end = self.plain.find("\n", position, limit)
        return limit if end < 0 else end

    def opens_line(self, position: int) -> bool:
        """Tell whether nothing but blanks or a bullet comes before a position on its line."""
        start = self.line_start(position)
        return position - start <= _LONGEST_INDENT and not self.plain[start:position].strip(" \t-")

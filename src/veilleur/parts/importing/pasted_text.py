"""A block is read from a cleaned text, and kept as the GM pasted it. This leads from the one back to the other."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate, pairwise

from veilleur.parts.importing.paste import Paste


def _letters_in(text: str) -> int:
    """Count the letters and the digits, which cleaning neither adds nor takes away. A ligature counts for two."""
    return sum(map(str.isalnum, unicodedata.normalize("NFKC", text)))


def texts_as_pasted(text: str, paste: Paste, starts: Sequence[int]) -> list[str]:
    """Return the stretches of a text that run from each of these positions in its `paste` to the next one."""
    lines = unicodedata.normalize("NFC", text).splitlines()
    whole = "\n".join(lines)
    line_starts = [0, *accumulate(len(line) + 1 for line in lines)]
    cuts: list[int] = []
    before = 0
    for start in starts:
        # Several blocks may share one line, which is then gone through only once.
        if cuts and paste.line_start(start) <= before:
            cut, passed = cuts[-1], paste.written[before:start]
        else:
            cut, passed = line_starts[paste.line_number(start) - 1], paste.written[paste.line_start(start) : start]
        cuts.append(_after_letters(whole, cut, _letters_in(passed)))
        before = start
    return [whole[start:end].rstrip() for start, end in pairwise([*cuts, len(whole)])]


def _after_letters(text: str, start: int, count: int) -> int:
    """Return the position of the word that comes after so many letters and digits."""
    position = start
    while count > 0 and position < len(text):
        count -= _letters_in(text[position])
        position += 1
    while start < position < len(text) and not text[position].isalnum():
        position += 1
    return position

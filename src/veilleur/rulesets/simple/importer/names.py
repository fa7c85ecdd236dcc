"""A block's name, whatever its game: what opens its line of figures, or else the title above."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from veilleur.parts.importing.names import WORD, Name
from veilleur.parts.importing.paste import Paste

_LONGEST_NAME = 70
_MOST_LINES_ABOVE = 40
_MOST_TITLES = 3
_AROUND = ' \t|,;:.-*#>(·•"'
_RATING = re.compile(r"[ ,(-]+(?:FP|CR|NC|ND)\b[ :]*[0-9½¼⅓-].*|\s+(?:CREATURE|CRÉATURE|LEVEL|NIVEAU) -?[0-9]+$")
_HEADING = re.compile(r"[ >]*#+ ")
_NO_PART_OF_NAME = re.compile(
    r"^(?:nom|name) ?: ?|^[0-9]+[.)]? (?=\D)| ?\([^()]*[0-9][^()]*\)|, (?:age|âge|aged) [0-9].*|, [0-9]+ ans\b.*", re.I
)
_NUMBER_IN_NAME = re.compile(r"\b[0-9]+(?:st|nd|rd|th)\b| [0-9]$")
_KIND = re.compile(
    r"""\bde[ ]taille\b
    | ^\W*(?:(?:LG|NG|CG|LN|N|CN|LE|NE|CE)[ ])?
      (?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:-size|[ ]or[ ]small)?[ ]
      (?:aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical|monstro|ooze
        |outsider|plant|swarm|undead|vermin)\w*\b(?:[ ]beast|[ ]humanoid)?(?:\W*$|[ ]?[,(]|[ ]of[ ]tiny)""",
    re.I | re.X,
)
_FIGURES_OR_SENTENCE = re.compile(r"[0-9:;|]|[.!?…]$|^\(|^\W*(?:[A-ZÉ]{3}\W+){2}[A-ZÉ]{3}\b")
_SECTION = re.compile(
    r"d[ée]fenses?|statisti\w+|caract[ée]ristiques|characteristics|combat|actions|attribute?s|PX|XP|char\. .*", re.I
)


class _Title(NamedTuple):
    text: str
    start: int
    is_rated: bool
    is_marked: bool
    """It is a heading, or stands just above a creature's kind."""
    opens_paragraph: bool


def _title_in(line: str) -> str | None:
    """Return the name that a line holds, without a rating or a number of creatures, or None if it is no title."""
    text, is_rated = _RATING.subn("", line.strip(" \t#*>").replace("*", ""))
    text = _NO_PART_OF_NAME.sub("", text).strip()
    if len(text) > _LONGEST_NAME or not WORD.search(text) or _SECTION.fullmatch(text):
        return None
    if _FIGURES_OR_SENTENCE.search(_NUMBER_IN_NAME.sub("", text)) or (_KIND.search(text) and not is_rated):
        return None
    return text.strip(_AROUND)


def find_name(paste: Paste, after: int, before: int) -> Name | None:
    """Return the name of the block whose figures start at `before`. Those of the one before end at `after`."""
    line_start = paste.line_start(before)
    opening = paste.written[max(line_start, after) : before]
    on_its_line = _title_in(re.split(r":|\.(?= *$)| [-–—] ", opening)[0].rstrip(_AROUND + "–—"))
    if on_its_line and line_start >= after and not re.search(r": *\S", opening.partition("(")[0]):
        return Name(text=on_its_line, start=line_start, is_guessed=False)
    above = _above(paste, after, line_start)
    if above is None and on_its_line:
        return Name(text=on_its_line, start=max(line_start, after), is_guessed=True)
    return above


def _lines_above(paste: Paste, after: int, start: int) -> Iterator[tuple[int, str]]:
    """Yield the lines with their positions, from the nearest up to the figures of the block before."""
    for _ in range(_MOST_LINES_ABOVE):
        if start == 0 or paste.line_start(start - 1) < after:
            return
        end, start = start - 1, paste.line_start(start - 1)
        yield start, paste.written[start:end]


def _above(paste: Paste, after: int, line_start: int) -> Name | None:
    """Return the title above some figures."""
    lines = list(_lines_above(paste, after, line_start))
    titles = _nearest_titles(lines)
    sure = [title for title in titles if title.is_rated] or [title for title in titles if title.is_marked]
    if sure:
        return Name(text=sure[0].text, start=sure[0].start, is_guessed=False)
    paragraph = list(takewhile(lambda each: each[1].strip(), lines))
    if len(paragraph) == 1 and _KIND.match(paragraph[0][1]):  # it has no title, and goes by its kind
        return Name(text=paragraph[0][1].strip(_AROUND), start=paragraph[0][0], is_guessed=True)
    if not titles:
        return None
    has_subtitle = len(titles) == 2 and titles[1].opens_paragraph
    has_subtitle = has_subtitle and paste.line_start(titles[0].start - 1) == titles[1].start
    title = titles[has_subtitle]
    return Name(text=title.text, start=title.start, is_guessed=has_subtitle or not title.opens_paragraph)


def _nearest_titles(lines: list[tuple[int, str]]) -> list[_Title]:
    """Return the first few lines that could be the name, up to one that opens a paragraph."""
    texts = ["", *(line for _, line in lines), ""]
    titles = []
    for (start, line), below, above in zip(lines, texts, texts[2:], strict=False):
        if text := _title_in(line):
            is_marked = bool(_HEADING.match(line) or _KIND.search(below))
            titles.append(_Title(text, start, bool(_RATING.search(line)), is_marked, not above.strip()))
            if not above.strip() or len(titles) == _MOST_TITLES:
                break
    return titles

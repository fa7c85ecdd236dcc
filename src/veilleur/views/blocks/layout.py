"""A stat block's text becomes rows: headings, labelled lines, scores, tables and paragraphs.

It goes by the look of the text and by the usual labels, knows no game, and loses no word.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.text import printable
from veilleur.views.blocks.words import HEADING, LABEL, OUTCOME, UNFINISHED


class Shape(StrEnum):
    """How a row is drawn."""

    TITLE = "title"
    HEADING = "heading"
    FIELD = "field"
    """A label and its value: `Speed 30 ft.`"""
    TRAIT = "trait"
    """A name and its sentences: `Bite. Melee Attack…`"""
    TEXT = "text"
    SCORES = "scores"
    """Short figures side by side, each under its name."""
    COLUMNS = "columns"
    """One row of a table."""


class Row(Struct, frozen=True):
    """One line of the block, however many lines of a PDF it took."""

    shape: Shape
    label: str = ""
    cells: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """For scores, the name of each cell."""


_ODD_CHARACTERS = str.maketrans(
    {"ﬁ": "fi", "ﬂ": "fl", "’": "'", **dict.fromkeys("\ufeff\u200b\u00ad"), **dict.fromkeys("\u00a0\u202f\u2009", " ")}
)
_RULE = re.compile(r"[-_*=:|~ ]{3,}")
_MARKDOWN_HEADING = re.compile(r"#{1,6} ")
_BULLET = re.compile(r"[-*•] (?=\D)")
_BOLD_LEAD = re.compile(r"[*_]{2,3}(?P<label>[^*_]{1,80})[*_]{2,3}(?P<text>.*)")
_EMPHASIS = re.compile(r"\*{2,3}|(?<!\w)([*_])(?=\w)([^*_]{1,300})\1(?!\w)")
_BEFORE_COLON = re.compile(r"(?P<label>[^\W\d_][^:.;,()+]{0,40}?(?:\([^()]{1,40}\))?) ?: ?(?P<text>.*)")
_BEFORE_FULL_STOP = re.compile(r"(?P<label>[^\W\d_][^:.;,()+]{1,50}(?:\([^()]{1,60}\))?\.)(?: |$)(?P<text>.*)")
_BEFORE_BRACKETS = re.compile(r"(?P<label>[^\W\d_][^:.;,()+]{1,50}\((?:Ex|Su|Sp|Ext|Sur|Mag|L)\)) (?P<text>.*)")
_FIGURE = r"(?:[-+−–]?\d{1,3}\*?|\([-+−–]?\d{1,3}\)|[-—–])"
_FIGURES = re.compile(rf"{_FIGURE}(?: ?{_FIGURE}){{0,2}}")
_SCORE_NAME = r"(?:[A-ZÉ][a-zé]{1,3}|[A-ZÀ-Ý]{2,13}|pv|hp)"
_SCORE = re.compile(rf"({_SCORE_NAME})\.?(?: ?:)? ({_FIGURE}(?: {_FIGURE}){{0,2}})(?: ?[,;|] ?| |$)")
_SCORE_NAMES = re.compile(rf"{_SCORE_NAME}(?: {_SCORE_NAME}){{2,15}}")
_SCORE_VALUE = re.compile(rf"{_FIGURE}(?: ?\([-+−–]?\d{{1,3}}\))?")
_DICE = re.compile(r"\d[dD]\d")
_FEWEST_CUT_LINES = 2
_FEWEST_SCORES = 3
_MOST_WORDS_IN_LABEL = 6
_MOST_WORDS_IN_HEADING = 3
_SHORTEST_CUT_LINE = 30
_TAIL = 160
_RUNNING = (Shape.FIELD, Shape.TRAIT, Shape.TEXT)


def rows_of(block: str) -> list[Row]:
    """Return the rows of a block, in order."""
    rows: list[Row] = []
    follows_blank = has_figures = False
    lines = list(_lines(block))
    is_wrapped = _is_wrapped(lines)
    for line in lines:
        row = _row_of(line, is_first=not rows, has_figures=has_figures) if line else None
        if row and rows and _continues(rows[-1], row, follows_blank=follows_blank, is_wrapped=is_wrapped):
            rows[-1] = _joined(rows[-1], _plain(line))
        elif row:
            rows.append(row)
            has_figures = has_figures or row.shape in (Shape.FIELD, Shape.SCORES)
        follows_blank = row is None
    return rows


def _lines(block: str) -> Iterator[str]:
    """Yield the lines, with a tab between a table's cells and each score beside its name."""
    lines = []
    for line in unicodedata.normalize("NFC", block).translate(_ODD_CHARACTERS).splitlines():
        line = line.lstrip("> ").rstrip()
        if _RULE.fullmatch(line):
            continue
        cells = line.strip("|").split("|") if line.startswith("|") else line.split("\t")
        lines.append("\t".join(printable(" ".join(cell.split())) for cell in cells).rstrip())
    at = 0
    while at < len(lines):
        scores, taken = _scores_over_lines(lines[at : at + 32])
        yield scores or lines[at]
        at += taken or 1


def _scores_over_lines(lines: Sequence[str]) -> tuple[str, int]:
    """Return as one line the scores whose names stand above their figures, and how many lines they took."""
    if len(lines) < 2 or len(lines[0]) > _TAIL:
        return "", 0
    heads = _plain(lines[0])
    if _SCORE_NAMES.fullmatch(heads):
        names, below = heads.split(), _plain(lines[1])
        values = _SCORE_VALUE.findall(below)
        if len(values) == len(names) and not _SCORE_VALUE.sub("", below).strip():
            spaced = (re.sub(r"(?<=\d)\(", " (", value) for value in values)
            return ", ".join(map(" ".join, zip(names, spaced, strict=True))), 2
    pairs = []
    for name, value in zip(lines[::2], lines[1::2], strict=False):
        if not (re.fullmatch(_SCORE_NAME, name) and _FIGURES.fullmatch(value)):
            break
        pairs.append(f"{name} {value}")
    return (", ".join(pairs), 2 * len(pairs)) if len(pairs) >= _FEWEST_SCORES else ("", 0)


def _plain(text: str) -> str:
    return " ".join(_EMPHASIS.sub(lambda found: found[2] or "", text).split())


def _row_of(line: str, *, is_first: bool, has_figures: bool) -> Row | None:
    if _MARKDOWN_HEADING.match(line):
        return Row(Shape.TITLE if is_first else Shape.HEADING, _plain(line.strip("# ")))
    if _BULLET.match(line):
        line = line[2:] if _BOLD_LEAD.match(line[2:]) else f"• {line[2:]}"
    text = _plain(line)
    if not text:
        return None
    scores = _as_scores("", text)
    if scores:
        return scores
    first, *others = map(_plain, line.split("\t"))
    if len(others) > 1 and (first or others[0]):
        return Row(Shape.COLUMNS, first.rstrip(" :"), tuple(others))
    if first and len(others) == 1:
        return _labelled(first, others[0])
    bold = _BOLD_LEAD.fullmatch(line)
    if bold and bold["text"]:
        stop = "." if bold["text"].startswith(".") else ""
        return _labelled(bold["label"] + stop, _plain(bold["text"]).lstrip(".: "))
    if HEADING.fullmatch(text.rstrip(" :")) and not is_first:
        return Row(Shape.HEADING, text.rstrip(" :"))
    text = re.sub(r" ?\| ?", " · ", text)
    return _with_label_found(text) or _unlabelled(text, is_first, has_figures or bool(bold))


def _with_label_found(text: str) -> Row | None:
    for pattern in (_BEFORE_BRACKETS, _BEFORE_COLON, LABEL, _BEFORE_FULL_STOP):
        found = pattern.fullmatch(text)
        if found is None or len(found["label"].partition("(")[0].split()) > _MOST_WORDS_IN_LABEL:
            continue
        # A colon after a figure is within a value: `Sens vision 18 m ; note : …`.
        if pattern is _BEFORE_COLON and LABEL.fullmatch(found["label"]) and re.search(r" \d", found["label"]):
            continue
        if pattern is LABEL or text[0].isupper() or LABEL.fullmatch(text):
            return _labelled(found["label"], found["text"])
    return None


def _labelled(label: str, text: str) -> Row:
    label = label.rstrip(" :")
    shape = Shape.TRAIT if label.endswith((".", ")")) else Shape.FIELD
    return _as_scores(label, text) or Row(shape, label, (text,))


def _unlabelled(text: str, is_first: bool, may_be_heading: bool) -> Row:
    words = text.split()
    if is_first and len(words) <= _MOST_WORDS_IN_LABEL and not re.search(r"\d[dD]\d|[-+]\d|\.$", text):
        return Row(Shape.TITLE, text)
    is_bare = text[0].isupper() and not re.search(r"[\d.,;()]", text)
    if may_be_heading and is_bare and len(words) <= _MOST_WORDS_IN_HEADING:
        return Row(Shape.HEADING, text)
    return Row(Shape.TEXT, "", (text,))


def _as_scores(label: str, text: str) -> Row | None:
    """Return the row of a text that is nothing but short names with their figures: `Str 21, Dex 8, Con 15`."""
    pairs, at = [], 0
    while found := _SCORE.match(text, at):
        pairs.append((found[1], found[2]))
        at = found.end()
    if at < len(text) or len(pairs) < _FEWEST_SCORES:
        return None
    return Row(Shape.SCORES, label, tuple(value for _, value in pairs), tuple(name for name, _ in pairs))


def _is_wrapped(lines: Sequence[str]) -> bool:
    """Tell whether the edge of a page has cut the lines, so that some start in the middle of a sentence."""
    cut = [line for above, line in pairwise(lines) if above and line[:1].islower() and not LABEL.fullmatch(line)]
    return len(cut) >= _FEWEST_CUT_LINES


def _continues(above: Row, row: Row, *, follows_blank: bool, is_wrapped: bool) -> bool:
    """Tell whether a line is only the rest of the one above."""
    if above.shape not in _RUNNING or row.shape not in (*_RUNNING, Shape.HEADING):
        return False
    tail, start = above.cells[0][-_TAIL:], row.label or row.cells[0]
    if start.startswith("•") or HEADING.fullmatch(start):
        return False
    if row.shape is Shape.TEXT and (start[0].islower() or start[0] in ";,)"):
        # A GM may type one attack a line, with no capital.
        is_own_line = not is_wrapped and _DICE.search(tail) and _DICE.search(start)
        return not is_own_line and (not tail.endswith(".") or tail.endswith(("ft.", "etc.")))
    if follows_blank:
        return False
    is_unfinished = tail.rfind("(") > tail.rfind(")") or UNFINISHED.search(tail)
    if (is_unfinished and (is_wrapped or not row.label)) or OUTCOME.fullmatch(row.label):
        return True
    if row.shape is Shape.TEXT and above.shape is Shape.FIELD:
        return not tail or start[0] == "(" or (is_wrapped and bool(re.match(r"[-+–]?\d(?!\w*[/ ]\S* ?[—–-] )", start)))
    if not is_wrapped or above.shape is Shape.FIELD:
        return False
    is_cut = len(above.label + tail) >= _SHORTEST_CUT_LINE and not tail.endswith((".", "!", "?"))
    if above.shape is Shape.TRAIT:
        return is_cut or row.shape is Shape.TEXT
    return is_cut and row.shape is Shape.TEXT and ". " in tail


def _joined(above: Row, line: str) -> Row:
    text = above.cells[0]
    if re.search(r"[^\W\d]-$", text[-2:]) and line[0].islower():  # a word that was cut in two
        return replace(above, cells=(text[:-1] + line,))
    return replace(above, cells=(f"{text} {line}".lstrip(),))

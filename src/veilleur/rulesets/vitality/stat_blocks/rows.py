"""The saves and the ability scores of a paste are found here.

One label with a figure proves nothing: a poison also takes "Con". A row is several different labels in a run.
"""

import re
from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct

from veilleur.rulesets.vitality.stat_blocks.paste import Paste

OTHER_STATE = re.compile(
    r"\b(?:(?:en |in )?(?:rag(?:e|es|ing)|furie|frenzy|fr[ée]n[ée]sie)|enrag[ée]\w{0,2}|base statistics"
    r"|(?:statistiques|profil|caract[ée]ristiques) de base|when|while|without|lorsqu\w?"
    r"|quand|sans|sous l|hors|(?:en|sous) forme|in \w+ form)\b",
    re.I,
)
"""These words bring in the figures of a creature in another state than its usual one."""

_SAVES = {
    "fortitude": "fort|fortitude|vig|vigu|vigueur",
    "reflex": "r[ée]f|r[ée]fl|r[ée]flex|r[ée]flexes?",
    "will": "will|vol|volont[ée]",
}
_ABILITIES = {
    "str": "str|strength|for|force",
    "dex": "dex|dext[ée]rit[ée]|dexterity",
    "con": "con|cons|const|constitution",
    "int": "int|intelligence",
    "wis": "wis|wisdom|sag|sagesse",
    "cha": "cha|char|charism[ae]",
}
_DASH = r"-{1,3}(?! ?[0-9])"
# A template's `Fort +1/3 HD` is a formula, and no bonus.
_BONUS = rf"(?:[-+]\s?)?[0-9]{{1,3}}(?![0-9]|d[0-9]|/[0-9] ?(?:hd|dv))|{_DASH}"
_SCORE = rf"[0-9]{{1,3}}(?![0-9]|d[0-9])|{_DASH}|ø|n/a|aucune?|none"

_LONGEST_GAP_IN_SAVES = 200
_LONGEST_GAP_IN_ABILITIES = 30
_NEXT_ROW = re.compile(r"\n[^\n:]{2,40}:")
_OTHER_FIGURE = re.compile(r"\b(?:dex|hp|pv|hd|dv) ?[0-9]", re.I)


class Cell(Struct, frozen=True):
    """A cell is one label with its figure, which is None where the block has a dash."""

    key: str
    value: int | None
    start: int
    end: int


class Row(Struct, frozen=True):
    """A row holds the saves or the abilities of one creature, or of all the creatures of a table."""

    cells: tuple[Cell, ...]

    @property
    def start(self) -> int:
        """This is the position of the row's first label."""
        return self.cells[0].start

    @property
    def end(self) -> int:
        """This is the position just after the row's last figure."""
        return self.cells[-1].end

    @property
    def is_saves(self) -> bool:
        """Tell whether the row holds saves, and not abilities."""
        return self.cells[0].key in _SAVES

    def keys(self) -> set[str]:
        """Return the different labels that the row has."""
        return {cell.key for cell in self.cells}

    def values_of(self, key: str) -> list[int | None]:
        """Return the figures given for one label, from left to right."""
        return [cell.value for cell in self.cells if cell.key == key]


def _cell_pattern(labels: Mapping[str, str], figure: str) -> re.Pattern[str]:
    any_label = "|".join(f"(?P<{key}>{spellings})" for key, spellings in labels.items())
    return re.compile(rf"(?<![^\W\d])(?:{any_label})(?:\.?\s?[:=]?|,(?= ?\+))\s{{0,2}}(?P<figure>{figure})", re.I)


_SAVE_CELL = _cell_pattern(_SAVES, _BONUS)
_ABILITY_CELL = _cell_pattern(_ABILITIES, _SCORE)


def find_saves(paste: Paste) -> list[Row]:
    """Return every run of at least two different saves."""
    cells = _cells(_SAVE_CELL, _SAVES, paste)
    return [row for row in _rows(cells, paste, _parts_saves) if len(row.keys()) >= 2]


def find_lone_fortitude(paste: Paste, start: int, end: int) -> Row | None:
    """Return the Fortitude of a short block that gives no other save, if it stands as a value of its own."""
    for match in _SAVE_CELL.finditer(paste.bare, start, end):
        before = paste.bare[max(0, match.start() - 3) : match.start()].rstrip(" ")
        # Without a sign, it could be the DC of a poison.
        is_signed = match["figure"].startswith(("+", "-"))
        if match["fortitude"] and is_signed and before.endswith(("\n", "\t", ":", ";", ",", "JS", "SV")):
            return Row((_cell(match, _SAVES),))
    return None


def find_abilities(paste: Paste) -> list[Row]:
    """Return every run of at least three different ability scores, or of Dexterity and Constitution."""
    cells = _cells(_ABILITY_CELL, _ABILITIES, paste)
    rows = _rows(cells, paste, _parts_abilities)
    return [row for row in rows if len(row.keys()) >= 3 or row.keys() == {"dex", "con"}]


def _cells(pattern: re.Pattern[str], labels: Mapping[str, str], paste: Paste) -> Iterator[Cell]:
    for match in pattern.finditer(paste.bare):
        yield _cell(match, labels)


def _cell(match: re.Match[str], labels: Mapping[str, str]) -> Cell:
    key = next(key for key in labels if match[key])
    figure = "".join(match["figure"].split())
    value = int(figure) if figure[-1].isdigit() else None
    return Cell(key, value, match.start(), match.end())


def _rows(cells: Iterator[Cell], paste: Paste, parts_rows: Callable[[str], bool]) -> Iterator[Row]:
    run: list[Cell] = []
    for cell in cells:
        if run and parts_rows(paste.bare[run[-1].end : cell.start]):
            yield Row(tuple(run))
            run = []
        run.append(cell)
    if run:
        yield Row(tuple(run))


def _parts_saves(gap: str) -> bool:
    if len(gap.strip()) > _LONGEST_GAP_IN_SAVES or _NEXT_ROW.search(gap) or _OTHER_FIGURE.search(gap):
        return True
    # A remark may end a line of saves, but words that open the next line are about something else.
    next_lines = gap.partition("\n")[2]
    return bool(re.search(r"\w", next_lines))


def _parts_abilities(gap: str) -> bool:
    words = " ".join(gap.split())
    if len(words) > _LONGEST_GAP_IN_ABILITIES:
        return True
    # One score that cannot be read, on a line of its own, leaves the row whole.
    return "\n" in gap and bool(re.search(r"[^\W\d]{4}", words))

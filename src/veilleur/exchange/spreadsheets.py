"""Finding the characters in a grid of cells, as people lay them out."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from io import StringIO

from msgspec import Struct

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Phrase, phrase
from veilleur.base.text import fold, nearest, plain_signs
from veilleur.exchange.workbooks import Grid
from veilleur.game.capabilities import ImportedCharacter
from veilleur.model.gauges import OF_GAUGE, current_of
from veilleur.model.params import Kind, Param
from veilleur.values import ValueReader
from veilleur.values.gauge_codecs import gathered, spread, whole_attribute
from veilleur.values.scalars import is_none, read_number
from veilleur.wording.translator import Translator

FORMULA = re.compile(r"'*[=+\-@]")
"""A CSV cell that a spreadsheet would run. It is written behind an apostrophe."""

_DELIMITERS = ";\t,|"
_ROWS_ABOVE_HEADER = 40
_MISSPELT = 0.85
_MOST_COLUMNS = 300
_MOST_NOTES = 200
_MOST_LINES = 200_000
_SUMMARIES = frozenset(("total", "totals", "totaux", "totalgeneral", "grandtotal", "moyenne", "average"))
_MAXIMUM = frozenset(("max", "maxi", "maximum", "maximal", "maximaux", "total", "totale", "totaux", "tot"))
_CURRENT = frozenset(
    (
        "actuel",
        "actuels",
        "actuelle",
        "act",
        "restant",
        "restants",
        "restante",
        "courants",
        "current",
        "cur",
        "left",
        "remaining",
    )
)
_SECRET = frozenset(("secret", "secrete"))
_OUT_OF = re.compile(r"\s*([0-9]+)\s*(?:/|sur|of)\s*([0-9]+)\s*")
_ASIDE = re.compile(r"\s*[(\[][^)\]]*[)\]]")


class Sheet(Struct, kw_only=True):
    """What was read from one grid."""

    rows: list[ImportedCharacter]
    headings: dict[str, str]
    """For each public name, its column as the user wrote it."""
    notes: list[Phrase]
    problems: list[Phrase]


def _is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip("\u200b\ufeff").strip())


def _has_word(heading: object, words: frozenset[str]) -> bool:
    return any(fold(word) in words for word in re.findall(r"[^\W_]+", str(heading)))


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def without_blank_end(text: str) -> str:
    """Return a text without the empty rows that a spreadsheet leaves at its end, unless it is still too large."""
    line_end = text.find("\n", len(text.rstrip(f"{_DELIMITERS} \n")))
    if line_end >= 0:
        text = text[: line_end + 1]
    if text.count("\n") > _MOST_LINES:
        raise InvalidInput("too_many_lines", most=_MOST_LINES)
    if sum(map(text.count, _DELIMITERS)) > limits.SHEET_CELLS:
        raise InvalidInput("sheet_too_big", most=limits.SHEET_CELLS)
    return text


def text_grids(text: str) -> Iterator[Grid]:
    """Yield the text as each delimiter would cut it. The right one is the one that gives the best header."""
    for delimiter in _DELIMITERS:
        if delimiter in text:
            try:
                rows = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
                grid = [[_as_text(cell) for cell in row] if any(row) else () for row in rows]
            except csv.Error:
                continue
            yield grid


def _as_text(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell


class SheetReader:
    """Reads characters from grids, by the parameters of one game."""

    def __init__(self, values: ValueReader, params: Sequence[Param]) -> None:
        self.values, self.params = values, spread(params, values.say)

    def param_of(self, heading: object) -> Param | None:
        """Return the parameter that a heading means. `PV total` is the most, and `PV (actuels)` what is left."""
        if not isinstance(heading, str) or not 0 < len(heading) < limits.NAME_LENGTH:
            return None
        if fold(heading) in _SECRET:  # as `add --secret` does, it hides the character
            heading = "hidden"
        found = self.values.find_param(self.params, heading, "add")
        if found:
            return found
        words = re.findall(r"[^\W_]+", heading)
        figure = " ".join(word for word in words if fold(word) not in _MAXIMUM | _CURRENT)
        found = self.values.find_param(self.params, figure, "add")
        current, most = self._current_and_most(found) if found else (None, None)
        if current and most:
            if _has_word(heading, _MAXIMUM):
                return most
            return current
        return found or self.values.find_param(self.params, _ASIDE.sub("", heading), "add")

    def _current_and_most(self, param: Param) -> tuple[Param | None, Param | None]:
        """Return the two parameters of a figure that has a maximum, given either."""
        name = current_of(param.name)
        alike = {each.name == name: each for each in self.params if current_of(each.name) == name}
        return alike.get(True), alike.get(False)

    def _split_out_of(self, given: dict[Param, object], headings: dict[str, str]) -> Iterator[Phrase]:
        """Read a cell such as `18/24` as what is left and the most, and yield a problem if another cell disagrees."""
        for param, cell in list(given.items()):
            current, most = self._current_and_most(param)
            out_of = _OUT_OF.fullmatch(cell) if isinstance(cell, str) else None
            if not (current and most and out_of):
                continue
            del given[param]
            for each, text in ((current, out_of[1]), (most, out_of[2])):
                if str(given.setdefault(each, text)).removesuffix(".0").strip() != text:
                    yield phrase("import.two_columns", first=headings[param.name], second=headings[each.name])

    def header_of(self, grid: Grid) -> tuple[int, int]:
        """Return how many known headings the likeliest header has, and the index of its row."""
        best = 0, 0
        filled = (pair for pair in enumerate(grid) if not all(map(_is_blank, pair[1])))
        for (index, row), _ in zip(filled, range(_ROWS_ABOVE_HEADER), strict=False):
            known = {param.name for param in map(self.param_of, row[:_MOST_COLUMNS]) if param}
            if len(known) > max(1, best[0]):
                best = len(known), index
        return best

    def has_whole_header(self, grid: Grid) -> bool:
        """Tell whether the likeliest header has every column that is required, and no figure."""
        known_headings, header = self.header_of(grid)
        if not known_headings or any(str(cell).strip().isdecimal() for cell in grid[header]):
            return False
        sheet = Sheet(rows=[], headings={}, notes=[], problems=[])
        self._columns(grid[header], sheet)
        return all(param.name in sheet.headings for param in self.params if param.required)

    def read(self, grid: Grid, header: int) -> Sheet:
        """Return the characters in the rows below the header."""
        sheet = Sheet(rows=[], headings={}, notes=[], problems=[])
        titles = grid[header]
        columns = self._columns(titles, sheet)
        english = Translator("en", self.values.say.rules)
        in_english = {p for index, p in columns.items() if fold(str(titles[index])) == fold(english.label(p, "add"))}
        repeated_header = [fold(str(cell)) for cell in titles]
        with_default = [
            param
            for param in columns.values()
            if param.kind is Kind.NUMBER and param.attribute in self._sheet and not param.hint.score
        ]
        left_empty: dict[str, list[int]] = {}
        for number, row in enumerate(grid[header + 1 :], header + 2):
            if all(map(_is_blank, row)) or [fold(str(cell)) for cell in row] == repeated_header:
                continue
            if len(sheet.rows) >= limits.CHARACTERS:
                raise InvalidInput("too_many_characters", most=limits.CHARACTERS)
            cells = {param: row[index] for index, param in columns.items() if index < len(row)}
            given = {param: cell for param, cell in cells.items() if not _is_blank(cell) and not _is_dash(param, cell)}
            place = phrase("place.row", number=number)
            name = next((fold(str(cell)) for param, cell in given.items() if param.name == "name"), "")
            if not given or name in _SUMMARIES:
                if len(sheet.notes) < _MOST_NOTES:
                    sheet.notes.append(phrase("import.row_passed_over", place=place))
                continue
            problems = [*_doubts(given, sheet.headings), *self._letters(given, in_english, sheet.headings)]
            problems += self._split_out_of(given, sheet.headings)
            for param in with_default:
                if param not in given:
                    left_empty.setdefault(param.name, []).append(number)
            if not all(map(_is_blank, row[len(titles) :])):
                problems.append(phrase("import.row_too_long"))
            values = gathered({param.name: cell for param, cell in given.items()})
            sheet.rows.append(ImportedCharacter(place=place, values=values, problems=tuple(problems)))
        for key, rows in left_empty.items():
            if len(rows) < len(sheet.rows):
                sheet.notes.append(phrase("import.default_taken", column=sheet.headings[key], rows=rows[:20]))
        return sheet

    def _letters(
        self, cells: Mapping[Param, object], in_english: set[Param], headings: Mapping[str, str]
    ) -> Iterator[Phrase]:
        """One letter can stand for one word in French and for another in English."""
        for param in in_english & cells.keys():
            cell = str(cells[param]).strip()
            could_be_english = any(other[0] == cell.lower() for other in param.words)
            word = self.values.find_word(param.words, cell)
            if could_be_english and word and word[0] != cell.lower():
                yield phrase("import.french_letter", column=headings[param.name], text=cell, word=word)

    def _columns(self, titles: Sequence[object], sheet: Sheet) -> dict[int, Param]:
        meanings = map(self.param_of, titles[:_MOST_COLUMNS])
        columns = {index: param for index, param in enumerate(meanings) if param}
        for index, title in enumerate(titles[:_MOST_COLUMNS]):
            if fold(str(title)) in _MAXIMUM and index not in columns and index - 1 in columns:  # as in `PV;Max`
                current, most = self._current_and_most(columns[index - 1])
                if most and current is columns[index - 1] and most not in columns.values():
                    columns[index] = most
        for index, param in columns.items():
            title = f"{_letter(index)} ({str(titles[index]).strip()})"
            current, most = self._current_and_most(param)
            if most and param is current and most not in columns.values():
                # Alone, or beside a column of what is left, a column of hit points is the most that one can have.
                says_current = {at: _has_word(titles[at], _CURRENT) for at in columns if columns[at] is param}
                has_twin = len(says_current) > 1
                is_alone = not has_twin and whole_attribute(most) in self._sheet
                if is_alone or (has_twin and not says_current[index] and any(says_current.values())):
                    columns[index] = param = most
                    sheet.notes.append(phrase("import.read_as", column=title, label=self.values.say.label(most, "add")))
            if param.name in sheet.headings:
                sheet.problems.append(phrase("import.two_columns", first=sheet.headings[param.name], second=title))
            sheet.headings[param.name] = title
        extra = [str(title) for index, title in enumerate(titles) if index not in columns and not _is_blank(title)]
        if extra:
            sheet.notes.append(phrase("import.columns_passed_over", columns=extra[:30]))
        absent = [self.values.say.spellings(f"field.{p.name}") for p in self.params if p.name not in sheet.headings]
        for title in extra[:30]:
            label = nearest(title, (spelling for spellings in absent for spelling in spellings), _MISSPELT)
            if label:
                sheet.notes.append(phrase("import.misspelt", column=title, label=label))
        for param in columns.values():  # what is said of all the pools points at the first of their columns
            if OF_GAUGE in param.name:
                sheet.headings.setdefault(whole_attribute(param), sheet.headings[param.name])
        if "name" not in sheet.headings:
            sheet.problems.append(phrase("import.column_missing", label=self.values.say.label("name", "add")))
        return columns

    @property
    def _sheet(self) -> tuple[str, ...]:
        return self.values.say.game.sheet_type().__struct_fields__


def _is_dash(param: Param, cell: object) -> bool:
    """A dash says "none" as an empty cell does; a word such as "none" may be somebody's name."""
    return isinstance(cell, str) and is_none(cell) and param.kind is not Kind.TEXT and not param.nullable


def _doubts(cells: Mapping[Param, object], headings: Mapping[str, str]) -> Iterator[Phrase]:
    for param, cell in cells.items():
        if param.hint.score or param.hint.modifier_below is not None:
            try:
                number = read_number(cell)
            except InvalidInput:
                continue
            has_sign = isinstance(cell, str) and plain_signs(cell)[0] in "+-"
            where = {"column": headings[param.name], "value": number}
            if param.hint.score and has_sign:
                yield phrase("import.modifier_for_score", **where)
            elif param.hint.modifier_below is not None and number >= param.hint.modifier_below and not has_sign:
                yield phrase("import.score_for_modifier", **where, modifier=(number - 10) // 2)

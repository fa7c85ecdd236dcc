"""The party as a spreadsheet that imports back, and the blank template."""

import csv
import json
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO, StringIO
from typing import IO

from veilleur.builtin.party import COUNT, KNOWN, known_values, sheet_params, values_of
from veilleur.core.errors import InvalidInput
from veilleur.core.params import Param
from veilleur.core.scene import known_counters
from veilleur.exchange.spreadsheets import FORMULA
from veilleur.parsing.steps import StepReader
from veilleur.values import ValueReader, codec_of

_NAME_WIDTH = 24

Rows = list[list[str | int | None]]


def party_rows(reader: StepReader) -> Rows:
    """Return the headings, then a row for each character. If anyone has a secret, a last column keeps it one."""
    rules, party = reader.rules, reader.party
    characters = [rules.effects.without_effects(character) for character in party.characters]
    known = [known_values(rules, character, party.options) for character in characters]
    params = [param for param in sheet_params(rules) if param is not COUNT and (param.name != KNOWN or any(known))]
    rows: Rows = [[_heading(param, params, reader.values) for param in params]]
    for character, believed in zip(characters, known, strict=True):
        values = values_of(rules, character, party.options) | {KNOWN: believed or None}
        values["counters"] = known_counters(character.counters)  # a spreadsheet cannot say that one is secret
        rows.append([cell_of(param, values.get(param.attribute), reader.values) for param in params])
    return rows


def template_rows(reader: StepReader) -> Rows:
    """Return the headings of a blank spreadsheet."""
    params = reader.rules.character_params()
    on_sheet = ("name", *reader.rules.sheet_type().__struct_fields__, "gender", "foe")
    return [[_heading(param, params, reader.values) for param in params if param.attribute in on_sheet]]


def _heading(param: Param, params: Sequence[Param], values: ValueReader) -> str:
    label = values.say.label(param, "add")
    if values.find_param(params, label, "add") is param:
        return label
    return param.name


def cell_of(param: Param, value: object, values: ValueReader) -> str | int | None:
    """Return a value in the user's words if they read back the same, and as JSON if they do not."""
    if value is None:
        return None if param.default is None else "—"
    written = values.written(param, value)
    if type(written) is int:
        looks_like_score = param.hint.modifier_below is not None and written >= param.hint.modifier_below
        return f"+{written}" if looks_like_score else written
    if written == [] and param.default:  # an empty cell would bring the default back
        return "[]"
    text = codec_of(param).as_typed(param, written, values)
    with suppress(InvalidInput):
        if values.written(param, values.value(param, text)) == written:
            return text
    if isinstance(written, str):
        return written
    return json.dumps(written, ensure_ascii=False)


def write_rows(rows: Rows, extension: str, lang: str, out: IO[bytes]) -> None:
    """Write rows as a workbook if the extension asks for one, and otherwise as CSV."""
    if extension == "xlsx":
        write_xlsx(rows, out)
    else:
        write_csv(rows, lang, out)


def write_csv(rows: Rows, lang: str, out: IO[bytes]) -> None:
    """Write CSV with the byte order mark and the delimiter that let a double click open it right."""
    text = StringIO()
    writer = csv.writer(text, delimiter=";" if lang == "fr" else ",")
    for row in rows:
        writer.writerow([f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row])
    out.write(text.getvalue().encode("utf-8-sig"))


def write_xlsx(rows: Rows, out: IO[bytes]) -> None:
    """Write a workbook in which no text can be taken for a formula. It is made in memory, then written at once."""
    from xlsxwriter import Workbook

    made = BytesIO()
    with Workbook(made, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Veilleur")
        heading, text = book.add_format({"bold": True, "num_format": "@"}), book.add_format({"num_format": "@"})
        sheet.freeze_panes(1, 1)
        for column, title in enumerate(rows[0]):
            sheet.set_column(column, column, max(len(str(title)) + 4, 0 if column else _NAME_WIDTH))
        for number, row in enumerate(rows):
            for column, value in enumerate(row):
                if isinstance(value, str):
                    sheet.write_string(number, column, value, text if number else heading)
                elif value is not None:
                    sheet.write_number(number, column, value)
    out.write(made.getvalue())

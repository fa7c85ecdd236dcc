"""The party as a spreadsheet that imports back, and the blank template."""

import csv
import json
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO, StringIO
from typing import IO

from msgspec import to_builtins

from veilleur.base.errors import InvalidInput, Phrase, phrase
from veilleur.builtin.party import COUNT, IDENTITY, KNOWN
from veilleur.builtin.returning import (
    DETAILS,
    PARTY_COUNTERS,
    PARTY_DETAILS,
    cell_values,
    spreadsheet_params,
    stored_form,
)
from veilleur.exchange.spreadsheets import FORMULA
from veilleur.model.params import Param
from veilleur.model.party import Character
from veilleur.model.scene import Counter, known_counters
from veilleur.parsing.steps import StepReader
from veilleur.values import ValueReader, codec_of
from veilleur.values.gauge_codecs import spread, spread_values, whole_attribute
from veilleur.values.stored_character import StoredCharacter

_NAME_WIDTH = 24
_LONGEST_CELL = 32_767  # Excel cuts off the rest

Rows = list[list[str | int | None]]


def party_rows(reader: StepReader) -> Rows:
    """Return the headings, then a row for each character. The first row also has the party's counters."""
    records = [_record_of(character, reader) for character in reader.party.characters]
    counters = reader.party.scene.counters
    if counters:
        special = [
            counter for counter in counters if counter != Counter(counter.name, counter.value, most=counter.most)
        ]
        records = records or [{}]
        records[0][PARTY_COUNTERS.attribute] = known_counters(counters)
        records[0][PARTY_DETAILS.attribute] = json.dumps(to_builtins(special), ensure_ascii=False) if special else None
    seldom = (KNOWN, PARTY_COUNTERS.attribute, PARTY_DETAILS.attribute, DETAILS.attribute)
    params = [
        param
        for param in spread(spreadsheet_params(reader.rules), reader.say)
        if param is not COUNT and (param.attribute not in seldom or any(each.get(param.attribute) for each in records))
    ]
    rows: Rows = [[_heading(param, params, reader.values) for param in params]]
    for record in records:
        rows.append([cell_of(p, record[p.attribute], reader.values) if p.attribute in record else None for p in params])
    return rows


def _record_of(character: Character, reader: StepReader) -> dict[str, object]:
    identity = {key: getattr(character, key) for key in IDENTITY}
    values = identity | cell_values(reader.rules, character, reader.party.options)
    values = spread_values(reader.rules.character_params(), values)
    return values | {DETAILS.attribute: _details_of(character, reader)}


def _details_of(character: Character, reader: StepReader) -> StoredCharacter | None:
    """Return all that a character has, or None if that is more than a cell can hold."""
    details = stored_form(reader.rules, character, reader.party)
    return details if len(str(cell_of(DETAILS, details, reader.values))) <= _LONGEST_CELL else None


def left_out_of_spreadsheet(reader: StepReader) -> Phrase:
    """Return the sentence that lists what this campaign has, and what its party's spreadsheet does not hold."""
    rules, party = reader.rules, reader.party
    parts = [phrase("left_out.journal"), phrase("left_out.clock")]
    if party.scene.fight:
        parts.append(phrase("left_out.fight"))
    if party.scene.reminders:
        parts.append(phrase("left_out.reminders", names=[each.label for each in party.scene.reminders]))
    if party.options != rules.options():
        parts.append(phrase("left_out.house_rules"))
    if party.presets:
        parts.append(phrase("left_out.presets"))
    if rules.world_params():
        labels = [reader.say.label(param, "edit") for param in rules.world_params()]
        parts.append(phrase("left_out.world", labels=labels))
    too_long = [each.name for each in party.characters if _details_of(each, reader) is None]
    if too_long:
        parts.append(phrase("left_out.too_long", names=too_long))
    return phrase("left_out", parts=parts)


def template_rows(reader: StepReader) -> Rows:
    """Return the headings of a blank spreadsheet."""
    params = spread(reader.rules.character_params(), reader.say)
    on_sheet = ("name", *reader.rules.sheet_type().__struct_fields__, "gender", "foe")
    return [[_heading(param, params, reader.values) for param in params if whole_attribute(param) in on_sheet]]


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

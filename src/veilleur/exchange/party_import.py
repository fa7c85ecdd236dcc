"""The characters that were found in a file become one step with its preview."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from veilleur.base.errors import InvalidInput, Phrase, phrase
from veilleur.base.text import fold
from veilleur.builtin.party import sheet_params
from veilleur.builtin.returning import (
    DETAILS,
    PARTY_COUNTERS,
    PARTY_DETAILS,
    BringBack,
    counters_edited,
    read_party_details,
    spreadsheet_params,
)
from veilleur.campaign.bestiary import Encounter
from veilleur.exchange.row_checks import Joining, Row, RowChecker
from veilleur.exchange.spreadsheets import Sheet
from veilleur.game.capabilities import ImportedCharacter
from veilleur.model.scene import Counter, find_counter
from veilleur.parsing.steps import StepReader
from veilleur.values import describe_value
from veilleur.views.cards import Advice
from veilleur.wording.translator import capital

__all__ = ["Joining", "Reading", "read_party"]

_MOST_PROBLEMS = 200
_FROM_OTHER_PROGRAMS = ("actors", "stat_blocks")


class Reading(Struct, frozen=True, kw_only=True):
    """How a file was read."""

    step: dict[str, Any]
    preview: Advice
    is_for_bestiary: bool = False
    """Then the step is never played: its `characters` are the creatures."""
    encounters: list[Encounter] = []


def read_party(
    kind: str, found: Sequence[ImportedCharacter], reader: StepReader, joining: Joining, sheet: Sheet | None = None
) -> Reading:
    """Return the step that adds these characters. `kind` words the preview's title, as `import.KIND`."""
    if len(found) + len(reader.party.characters) > joining.most:
        raise joining.too_many()
    problems = list(sheet.problems) if sheet else []
    notes = list(sheet.notes) if sheet else []
    checker = RowChecker(reader, joining, sheet, found, is_from_other_program=kind in _FROM_OTHER_PROGRAMS)
    rows = []
    for each in found:
        row = checker.check(each)
        faults = [phrase("import.at", place=each.place, what=fault) for fault in row.faults]
        if not faults:
            rows.append(row)
            notes += [phrase("import.at", place=each.place, what=note) for note in row.notes]
        elif joining.skip_unreadable:
            notes[:0] = [phrase("import.left_out", what=fault) for fault in faults]
        else:
            problems += faults
    labels = [reader.say.label(param, "add") for param in checker.missing_columns.values()]
    problems[:0] = [phrase("import.column_missing", label=label) for label in labels]
    if problems:
        raise InvalidInput("import_problems", count=len(problems), problems=problems[:_MOST_PROBLEMS])
    of_party = _party_counters(rows)
    rows = [row for row in rows if row.given]
    if not rows and not of_party:
        raise InvalidInput("no_characters")
    notes += _counter_notes(of_party, reader)
    params = spreadsheet_params(reader.rules)
    step = {"action": "add_all", "characters": [reader.values.written_fields(params, row.given) for row in rows]}
    has_details = any(DETAILS.attribute in row.given for row in rows)
    if has_details or of_party:
        step |= {"action": BringBack.name, **reader.values.written_fields(params, of_party)}
    if has_details:
        notes.append(phrase("import.details_read", label=reader.say.label(DETAILS, "add")))
    return Reading(step=step, preview=_preview(kind, rows, notes, reader, sheet), is_for_bestiary=joining.bestiary)


def _party_counters(rows: Sequence[Row]) -> dict[str, Any]:
    """Return the values of `OF_PARTY`, from all the rows. A row that was copied gives the same ones again."""
    counters: dict[str, Counter] = {}
    found: dict[str, Any] = {}
    for row in rows:
        found = row.of_party | found
        for counter in row.of_party.get(PARTY_COUNTERS.attribute, ()):
            if counters.setdefault(fold(counter.name), counter).value != counter.value:
                raise InvalidInput("given_twice", key=counter.name)
    return found | {PARTY_COUNTERS.attribute: tuple(counters.values())} if found else {}


def _counter_notes(of_party: Mapping[str, Any], reader: StepReader) -> Iterator[Phrase]:
    details = read_party_details(of_party.get(PARTY_DETAILS.attribute, "[]"))
    for counter in counters_edited(details, of_party.get(PARTY_COUNTERS.attribute, ())):
        old = find_counter(reader.party.scene.counters, counter.name)
        if old and old.value != counter.value:
            yield phrase("import.counter_replaced", name=old.name, before=old.value, after=counter.value)
        else:
            yield phrase("import.counter_set", name=counter.name, value=counter.value)


def _preview(
    kind: str, rows: Sequence[Row], notes: Sequence[Phrase], reader: StepReader, sheet: Sheet | None
) -> Advice:
    say = reader.say
    headings = sheet.headings if sheet else {}
    columns = [
        param
        for param in sheet_params(reader.rules)
        if param.name in headings or any(param.attribute in row.given for row in rows)
    ]
    cells = []
    for row in rows:
        shown = reader.values.written_fields(columns, row.made | row.given)  # an empty cell shows what it became
        cells.append(tuple(describe_value(param, shown.get(param.name), say) for param in columns))
    count = sum(row.given.get("count", 1) for row in rows)
    return Advice(
        title=say("import.title", kind=phrase(f"import.{kind}"), count=count),
        columns=tuple(say.label(param, "add") for param in columns),
        rows=tuple(cells),
        notes=tuple(capital(say.render(note)) for note in notes),
    )

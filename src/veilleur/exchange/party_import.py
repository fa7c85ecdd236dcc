"""The characters that were found in a file are checked, and become one step with its preview."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Struct

from veilleur.builtin.party import create, free_names, name_for_twin, sheet_params
from veilleur.campaign.bestiary import Encounter
from veilleur.core import limits
from veilleur.core.capabilities import ImportedCharacter
from veilleur.core.errors import InvalidInput, Phrase, VeilleurError, phrase
from veilleur.core.params import between
from veilleur.core.play import PlayTable
from veilleur.core.text import fold
from veilleur.exchange.spreadsheets import Sheet
from veilleur.parsing.steps import StepReader
from veilleur.values import describe_value
from veilleur.views.cards import Advice
from veilleur.wording.translator import capital

_MOST_PROBLEMS = 200
_FROM_OTHER_PROGRAMS = ("actors", "stat_blocks")


class Joining(Struct, frozen=True, kw_only=True):
    """What the GM says of all the characters of an import, over what the file says."""

    foe: bool | None = None
    hidden: bool | None = None
    count: Annotated[int, between(1, limits.CHARACTERS)] | None = None
    skip_unreadable: bool = False
    """Those that cannot be read are listed and left out, and do not stop the others."""
    bestiary: bool = False
    """They go into the game's bestiary, and not into the party."""

    @property
    def most(self) -> int:
        """Return how many characters there can be where they go."""
        return limits.CREATURES if self.bestiary else limits.CHARACTERS


class Reading(Struct, frozen=True, kw_only=True):
    """How a file was read."""

    step: dict[str, Any]
    preview: Advice
    is_for_bestiary: bool = False
    """Then the step is never played: its `characters` are the creatures."""
    encounters: list[Encounter] = []


class _Row(Struct):
    """One character's values by attribute, as given and as they turn out, or what is wrong with them."""

    given: dict[str, Any]
    faults: list[Phrase]
    notes: list[Phrase]
    made: dict[str, Any] = {}


def read_party(
    kind: str, found: Sequence[ImportedCharacter], reader: StepReader, joining: Joining, sheet: Sheet | None = None
) -> Reading:
    """Return the step that adds these characters. `kind` words the preview's title, as `import.KIND`."""
    if len(found) + len(reader.party.characters) > joining.most:
        raise InvalidInput("too_many_characters", most=joining.most)
    problems = list(sheet.problems) if sheet else []
    notes = list(sheet.notes) if sheet else []
    checker = _Checker(reader, joining, sheet, numbers_twins=kind in _FROM_OTHER_PROGRAMS)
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
    if problems:
        raise InvalidInput("import_problems", count=len(problems), problems=problems[:_MOST_PROBLEMS])
    if not rows:
        raise InvalidInput("no_characters")
    params = sheet_params(reader.rules)
    step = {"action": "add_all", "characters": [reader.values.written_fields(params, row.given) for row in rows]}
    return Reading(step=step, preview=_preview(kind, rows, notes, reader, sheet), is_for_bestiary=joining.bestiary)


def _preview(
    kind: str, rows: Sequence[_Row], notes: Sequence[Phrase], reader: StepReader, sheet: Sheet | None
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


class _Checker:
    """Checks the characters of one file in turn, and keeps track of the names that they take."""

    def __init__(self, reader: StepReader, joining: Joining, sheet: Sheet | None, *, numbers_twins: bool) -> None:
        self.reader = reader
        self.sheet = sheet
        self.most = joining.most
        self.numbers_twins = numbers_twins
        self.params = sheet_params(reader.rules)
        self.overrides = {key: getattr(joining, key) for key in ("foe", "hidden", "count")}
        self.taken = set(reader.values.names.by_fold)

    def check(self, found: ImportedCharacter) -> _Row:
        row = _Row(given={}, faults=list(found.problems), notes=list(found.notes))
        self._read_values(found, row)
        row.given |= {key: value for key, value in self.overrides.items() if value is not None}
        rules = self.reader.rules
        try:
            if "name" in row.given:
                self._take_names(row)
            if not row.faults and all(param.attribute in row.given for param in self.params if param.required):
                character = create(row.given, 0, PlayTable(rules, self.reader.party))
                row.made = rules.values(character, self.reader.party.options)
        except VeilleurError as error:
            row.faults.append(error.phrase)
        return row

    def _read_values(self, found: ImportedCharacter, row: _Row) -> None:
        values, seen = self.reader.values, set()
        for key, raw in found.values.items():
            try:
                param = values.param(self.params, key, "add")
            except InvalidInput as error:
                row.faults.append(error.phrase)
                continue
            seen.add(param.name)
            try:
                row.given[param.attribute] = values.value(param, raw)
            except InvalidInput as error:
                row.faults.append(self._in_field(param.name, error.phrase))
        if found.problems and not self.sheet:  # they say what is missing already
            return
        for param in self.params:
            has_column = self.sheet is None or param.name in self.sheet.headings
            if param.required and param.name not in seen and has_column:
                row.faults.append(self._in_field(param.name, phrase("error.empty")))

    def _take_names(self, row: _Row) -> None:
        name, count = row.given["name"], row.given.get("count", 1)
        if count == 1 and fold(name) in self.taken:
            if not self.numbers_twins:
                row.faults.append(self._in_field("name", phrase("error.name_taken", name=name)))
                return
            # Another program's pack cannot be renamed before it is imported.
            row.given["name"] = name_for_twin(name, self.taken)
            row.notes.append(phrase("import.renamed", name=name, new=row.given["name"]))
        if len(self.taken) + count > self.most:
            raise InvalidInput("too_many_characters", most=self.most)
        self.taken.update(map(fold, free_names(row.given["name"], count, self.taken)))

    def _in_field(self, name: str, cause: Phrase) -> Phrase:
        if self.sheet and name in self.sheet.headings:
            return phrase("error.in_field", label=phrase("place.column", column=self.sheet.headings[name]), cause=cause)
        return phrase("error.in_field", label=self.reader.say.label(name, "add"), cause=cause)

"""Each character that was found in a file is read and tried here, so that all problems can be told at once."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Phrase, Translated, VeilleurError, phrase
from veilleur.base.text import fold
from veilleur.builtin.party import IDENTITY, KNOWN, create, free_names, name_for_twin, sheet_params
from veilleur.builtin.returning import (
    DETAILS,
    PARTY_COUNTERS,
    PARTY_DETAILS,
    BringBack,
    cell_values,
    read_party_details,
    spreadsheet_params,
)
from veilleur.builtin.short_sheets import completed, optional_for_foes
from veilleur.engine.play import PlayTable
from veilleur.exchange.party_export import cell_of
from veilleur.exchange.spreadsheets import Sheet
from veilleur.game.capabilities import ImportedCharacter
from veilleur.model.params import Kind, Param, between
from veilleur.parsing.steps import StepReader
from veilleur.values.block_codec import tidy_block

OF_PARTY = (PARTY_COUNTERS, PARTY_DETAILS)
_CUT = " […]"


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

    def too_many(self) -> InvalidInput:
        """Return the error for more characters than there can be where they go."""
        return InvalidInput("bestiary_full" if self.bestiary else "too_many_characters", most=self.most)


class Row(Struct):
    """One character's values by attribute, as given and as they turn out, or what is wrong with them."""

    given: dict[str, Any]
    faults: list[Phrase]
    notes: list[Phrase]
    made: dict[str, Any] = {}
    of_party: dict[str, Any] = {}
    """The party's counters, which any row of a spreadsheet can hold."""


class RowChecker:
    """Checks the characters of one file in turn, and keeps track of the names that they take."""

    def __init__(
        self,
        reader: StepReader,
        joining: Joining,
        sheet: Sheet | None,
        found: Sequence[ImportedCharacter],
        *,
        is_from_other_program: bool,
    ) -> None:
        self.reader = reader
        self.sheet = sheet
        self.joining = joining
        self.is_from_other_program = is_from_other_program
        self.params = spreadsheet_params(reader.rules) if sheet else sheet_params(reader.rules)
        self.names_in_file = {fold(str(each.values.get("name"))) for each in found}
        self.overrides = {key: getattr(joining, key) for key in ("foe", "hidden", "count")}
        self.taken = set(reader.values.names.by_fold)
        self.missing_columns: dict[str, Param] = {}
        """Those that some row needs. A list of foes needs fewer than a party does."""

    def check(self, found: ImportedCharacter) -> Row:
        row = Row(given={}, faults=list(found.problems), notes=list(found.notes))
        self._read_values(found, row)
        if self.joining.bestiary and self.is_from_other_program:
            self._make_unhurt(row)
        if found.block:
            self._take_block(found.block, row)
        if not row.given and row.of_party:
            return row
        rules = self.reader.rules
        try:
            if "name" in row.given:
                self._take_names(row)
            if not row.faults and all(param.attribute in row.given for param in self._required(row)):
                self._settle_details(row)
                table = PlayTable(rules, self.reader.party)
                whole = completed({"foe": self._is_foe(row), **row.given}, table)
                row.notes += [phrase(f"event.{each.code}", **each.values) for each in table.events]
                character = BringBack.character_from(whole, 0, table)
                row.made = rules.values(character, self.reader.party.options)
        except VeilleurError as error:
            row.faults.append(error.phrase)
        return row

    def _is_foe(self, row: Row) -> bool:
        return bool(row.given.get("foe", row.given.get("count", 1) > 1))

    def _required(self, row: Row) -> list[Param]:
        params = optional_for_foes(self.params, self.reader.rules) if self._is_foe(row) else self.params
        return [param for param in params if param.required]

    def _take_block(self, lines: Sequence[object], row: Row) -> None:
        """Keep a block that was pasted or written from an actor. The GM did not choose its length, so it is cut."""
        pieces = (line if isinstance(line, tuple) else (line,) for line in lines)
        text = "\n".join("".join(str(self._worded(piece)) for piece in line) for line in pieces)
        block = tidy_block(text[: 2 * limits.BLOCK_LENGTH])
        if len(block) > limits.BLOCK_LENGTH or len(text) > 2 * limits.BLOCK_LENGTH:
            block = block[: limits.BLOCK_LENGTH - len(_CUT)]
            block = (block.rpartition(" ")[0] or block).rstrip() + _CUT  # never in the middle of some dice
            row.notes.append(phrase("import.block_cut", most=limits.BLOCK_LENGTH))
        row.given["block"] = block

    def _make_unhurt(self, row: Row) -> None:
        """Leave out what another program's last fight did to a creature, and fill its counters again."""
        rules = self.reader.rules
        of_status = {param.attribute for param in rules.character_params()} - {
            *IDENTITY,
            *rules.sheet_type().__struct_fields__,
        }
        row.given = {key: value for key, value in row.given.items() if key not in {*of_status, *rules.sheet_state}}
        if "counters" in row.given:
            row.given["counters"] = tuple(
                replace(each, value=each.most or each.value) for each in row.given["counters"]
            )

    def _worded(self, raw: object) -> object:
        return self.reader.say.render(raw) if isinstance(raw, Phrase | Translated) else raw

    def _in_own_language(self, raw: object) -> object:
        """Return a value with the words that an importer added to it, such as a counter's name, as texts."""
        if isinstance(raw, dict):
            return {self._worded(key): value for key, value in raw.items()}
        return list(map(self._worded, raw)) if isinstance(raw, list) else raw

    def _settle_details(self, row: Row) -> None:
        """Drop the details of a row that was copied to make someone else, or else heed the cells that were emptied."""
        details = row.given.pop(DETAILS.attribute, None)
        if details is None or self.sheet is None:
            return
        original = details.character.name
        if fold(original) != fold(row.given["name"]) and fold(original) in self.names_in_file:
            row.notes.append(phrase("import.row_copied", name=original))
            return
        rules, party = self.reader.rules, self.reader.party
        shown = cell_values(rules, details.character, party.options)
        emptied = [
            param.attribute
            for param in self.params
            if param.name in self.sheet.headings and param.attribute in shown.keys() - row.given.keys()
            if cell_of(param, shown[param.attribute], self.reader.values) not in (None, "")
        ]
        if emptied:  # each becomes what it would be for a new character
            new = create(row.given, 0, PlayTable(rules, party))
            usual = cell_values(rules, new, party.options) | {KNOWN: None}
            row.given |= {attribute: usual[attribute] for attribute in emptied}
        row.given[DETAILS.attribute] = details

    def _read_values(self, found: ImportedCharacter, row: Row) -> None:
        values, seen = self.reader.values, set()
        for key, raw in found.values.items():
            try:
                param = values.param(self.params, key, "add")
            except InvalidInput as error:
                row.faults.append(error.phrase)
                continue
            seen.add(param.name)
            if self.joining.bestiary and param in (*OF_PARTY, DETAILS):  # a creature is kept unhurt, and alone
                continue
            try:
                value = values.value(param, self._in_own_language(raw))
                (row.of_party if param in OF_PARTY else row.given)[param.attribute] = value
                if param is PARTY_DETAILS:
                    read_party_details(raw)
            except InvalidInput as error:
                if not self._read_as_in_books(param, raw, row):
                    row.faults.append(self._in_field(param.name, error.phrase))
        if row.of_party and len(row.of_party) == len(found.values):  # the row is the party's alone
            return
        row.given |= {key: value for key, value in self.overrides.items() if value is not None}
        if found.problems and not self.sheet:  # they say what is missing already
            return
        for param in self._required(row):
            if param.name in seen:
                continue
            if param.kind is Kind.GAUGES and DETAILS.attribute in row.given:  # all their pools may have been put away
                row.given[param.attribute] = ()
                continue
            if self.sheet and param.name not in self.sheet.headings:
                self.missing_columns[param.name] = param
            else:
                row.faults.append(self._in_field(param.name, phrase("error.empty")))

    def _read_as_in_books(self, param: Param, raw: object, row: Row) -> bool:
        """Let the game read a cell that its column refuses, and tell whether it could. Other columns prevail."""
        read = self.reader.rules.importer.read_cell(param.name, raw) if self.sheet and isinstance(raw, str) else None
        if read is None:
            return False
        values, notes = read
        try:
            given = [each for each in self.params if each.name in values]
            row.given = self.reader.values.fields(given, values, "add") | row.given
        except InvalidInput:
            return False
        row.notes += notes
        return True

    def _take_names(self, row: Row) -> None:
        name, count = row.given["name"], row.given.get("count", 1)
        if count == 1 and fold(name) in self.taken:
            if not self.is_from_other_program:
                row.faults.append(self._in_field("name", phrase("error.name_taken", name=name)))
                return
            # Another program's pack cannot be renamed before it is imported.
            row.given["name"] = name_for_twin(name, self.taken | self.names_in_file)
            row.notes.append(phrase("import.renamed", name=name, new=row.given["name"]))
        if len(self.taken) + count > self.joining.most:
            raise self.joining.too_many()
        self.taken.update(map(fold, free_names(row.given["name"], count, self.taken)))

    def _in_field(self, name: str, cause: Phrase) -> Phrase:
        if self.sheet and name in self.sheet.headings:
            return phrase("error.in_field", label=phrase("place.column", column=self.sheet.headings[name]), cause=cause)
        return phrase("error.in_field", label=self.reader.say.label(name, "add"), cause=cause)

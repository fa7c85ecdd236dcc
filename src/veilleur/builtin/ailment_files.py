"""The records of ailments that a game ships, in TOML files beside its code. docs/ailments.md gives their keys."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from veilleur.base.errors import InvalidInput, Words
from veilleur.base.toml_text import parse_toml
from veilleur.builtin.ailment_records import Description, description_params, record_of
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import AilmentKind, AilmentRecord
from veilleur.values import ValueReader
from veilleur.wording.translator import Translator

DEFAULTS = "defaults"
"""The table of a file that holds what all its records have, unless they say otherwise."""
VARIANTS = "variants"
"""The table of a record that holds its other versions, each written out in full. Their ids are `RECORD.VARIANT`."""
_PREFIX_OF_WORDS = {"name": "value", "aliases": "alias.value", "note": "note"}


class AilmentFiles:
    """Some data files, with a table for each record under its id. `words` belongs in the game's catalogue."""

    def __init__(self, *paths: Path) -> None:
        self._tables: dict[str, dict[str, Any]] = {}
        self._variants: dict[str, dict[str, Any]] = {}
        self.file_of: dict[str, str] = {}
        self._records: dict[AnyRules, _Records] = {}
        for path in paths:
            try:
                self._add_file(path)
            except InvalidInput as error:
                raise error.within("in_file", file=path.name) from None

    def _add_file(self, path: Path) -> None:
        try:
            tables = parse_toml(path.read_text("utf-8"))
        except UnicodeDecodeError:
            raise InvalidInput("not_text") from None
        for name, table in tables.items():
            if not isinstance(table, dict):
                raise InvalidInput("ailment_key_without_record", key=name)
        defaults = tables.pop(DEFAULTS, {})
        for name, table in tables.items():
            if name in self._tables:
                raise InvalidInput("ailment_id_taken", file=self.file_of[name]).within("in_section", section=name)
            _check_words(name, defaults | table)
            variants = table.pop(VARIANTS, {})
            if not (isinstance(variants, dict) and all(isinstance(keys, dict) for keys in variants.values())):
                raise InvalidInput("ailment_key_without_record", key=VARIANTS).within("in_section", section=name)
            for variant, keys in variants.items():
                self._variants[f"{name}.{variant}"] = defaults | keys
                self.file_of[f"{name}.{variant}"] = path.name
            self._tables[name] = defaults | table
            self.file_of[name] = path.name

    @property
    def words(self) -> Words:
        """Return each record's name, aliases and note, in English and in French."""
        return {
            f"{prefix}.{name}": (table[key][0], table[key][1])
            for name, table in (self._tables | self._variants).items()
            for key, prefix in _PREFIX_OF_WORDS.items()
            if key in table
        }

    def names(self, kind: AilmentKind | None = None) -> tuple[str, ...]:
        """Return the ids of the records, or of those of one kind."""
        return tuple(name for name, table in self._tables.items() if kind in (None, _kind_of(table)))

    def spellings(self, name: str) -> list[str]:
        """Return each way to type a record: its id, and its names and aliases in both languages."""
        table = self._tables.get(name, {})
        texts = [name, *table.get("name", ()), *table.get("aliases", ())]
        return [spelling for text in texts for spelling in text.split("|") if spelling]

    def written(self, name: str) -> dict[str, object]:
        """Return the keys of one record as its file has them, without its words."""
        table = self._variants.get(name) or self._tables[name]
        return {key: value for key, value in table.items() if key not in _PREFIX_OF_WORDS}

    def records(self, rules: AnyRules) -> Mapping[str, AilmentRecord]:
        """Return the records by id, as a rule set reads them."""
        return self._records.setdefault(rules, _Records(self, rules))


def _check_words(name: str, table: Mapping[str, object]) -> None:
    """Refuse a record that has no name, or words that are not in both languages."""
    for key in _PREFIX_OF_WORDS:
        words = table.get(key)
        if words is None and key != "name":
            continue
        if not (isinstance(words, list) and [type(each) for each in words] == [str, str]):
            raise InvalidInput("ailment_needs_both_languages", key=key).within("in_section", section=name)


def _kind_of(table: Mapping[str, object]) -> object:
    return table.get("kind", AilmentKind.DISEASE)


class _Records(Mapping[str, AilmentRecord]):
    """Reads each record when it is first asked for, so that one may give another as a condition."""

    def __init__(self, files: AilmentFiles, rules: AnyRules) -> None:
        self._files = files
        self._rules = rules
        self._read: dict[str, AilmentRecord] = {}

    def __getitem__(self, name: str) -> AilmentRecord:
        if name not in self._read:
            plain_name, _, variant = name.partition(".")
            written = self._files.written(name) | {"name": plain_name}
            reader = ValueReader(Translator("en", self._rules))
            try:
                values = reader.fields(description_params(self._rules), written, "own_ailment")
                record = replace(record_of(Description(**values), self), is_word=True, variant=variant or None)
                self._read[name] = self._rules.ailments.completed(record)
            except InvalidInput as error:
                file = self._files.file_of[name]
                raise error.within("in_section", section=name).within("in_file", file=file) from None
        return self._read[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._files.names())

    def __len__(self) -> int:
        return len(self._files.names())

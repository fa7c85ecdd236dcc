"""What a game's bestiary holds, and how it is read, changed and put back. `bestiary_files.py` opens it."""

import zlib
from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import DecodeError, Struct, json

from veilleur.base.text import fold
from veilleur.campaign.database import Database

T = TypeVar("T")

SCHEMA = (
    "CREATE TABLE creatures (key TEXT PRIMARY KEY, sheet BLOB NOT NULL) WITHOUT ROWID",
    "CREATE TABLE encounters (key TEXT PRIMARY KEY, encounter BLOB NOT NULL) WITHOUT ROWID",
    "CREATE TABLE changes (number INTEGER PRIMARY KEY, change BLOB NOT NULL)",
)
CHANGES_KEPT = 100

Sheet = dict[str, Any]
"""What `add` takes, in its written form, with the name."""


class Encounter(Struct, frozen=True):
    """A named list of creatures of the bestiary."""

    name: str
    creatures: dict[str, int]
    """How many there are of each, by its name."""
    allies: list[str] = []
    """The names of those that are on the heroes' side. The others are foes."""


class Contents(Struct, frozen=True):
    """A whole bestiary."""

    creatures: list[Sheet] = []
    encounters: list[Encounter] = []


class Change(Struct):
    """What one command changed: by name, each creature and encounter as it was before, or None if it is new."""

    creatures: dict[str, Sheet | None] = {}
    encounters: dict[str, Encounter | None] = {}

    @property
    def names(self) -> list[str]:
        return [*self.creatures, *self.encounters]

    @property
    def replaced(self) -> list[str]:
        """Return the names of those that were there before."""
        return [name for name, before in (*self.creatures.items(), *self.encounters.items()) if before]


class BestiaryFile:
    """Reads and writes one bestiary, within one transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._sql = database.sql
        self.change = Change()
        """What this transaction has changed so far."""

    def _all(self, query: str, shape: type[T], *values: object) -> list[T]:
        try:
            return [json.decode(zlib.decompress(blob), type=shape) for (blob,) in self._sql.execute(query, values)]
        except (zlib.error, DecodeError, TypeError):
            raise self._database.fault("damaged") from None

    def _put(self, table: str, name: str, value: Sheet | Encounter | None) -> None:
        if value is None:
            self._sql.execute(f"DELETE FROM {table} WHERE key = ?", (fold(name),))
        else:
            row = fold(name), zlib.compress(json.encode(value))
            self._sql.execute(f"INSERT OR REPLACE INTO {table} VALUES (?, ?)", row)

    def size(self) -> int:
        """Return how many creatures it holds."""
        return int(self._sql.execute("SELECT count(*) FROM creatures").fetchone()[0])

    def encounter_count(self) -> int:
        """Return how many encounters it holds."""
        return int(self._sql.execute("SELECT count(*) FROM encounters").fetchone()[0])

    def creature(self, name: str) -> Sheet | None:
        """Return the creature with this name, whatever its case and accents."""
        return next(iter(self._all("SELECT sheet FROM creatures WHERE key = ?", Sheet, fold(name))), None)

    def keys(self) -> set[str]:
        """Return the folded name of each creature."""
        return {key for (key,) in self._sql.execute("SELECT key FROM creatures")}

    def encounter(self, name: str) -> Encounter | None:
        """Return the encounter with this name, whatever its case and accents."""
        return next(iter(self._all("SELECT encounter FROM encounters WHERE key = ?", Encounter, fold(name))), None)

    def encounters(self) -> list[Encounter]:
        """Return every encounter, by name."""
        return self._all("SELECT encounter FROM encounters ORDER BY key", Encounter)

    def contents(self) -> Contents:
        """Return every creature and every encounter."""
        return Contents(self._all("SELECT sheet FROM creatures ORDER BY key", Sheet), self.encounters())

    def keep_creatures(self, sheets: Iterable[Sheet]) -> None:
        """Store creatures, each in the place of any that has its name."""
        for sheet in {fold(sheet["name"]): sheet for sheet in sheets}.values():
            self.set_creature(sheet["name"], sheet)

    def set_creature(self, name: str, sheet: Sheet | None) -> None:
        """Store a creature, or with None take it out."""
        before = self.creature(name)
        if json.encode(before, order="sorted") != json.encode(sheet, order="sorted"):
            self.change.creatures.setdefault(name, before)
            self._put("creatures", name, sheet)

    def set_encounter(self, name: str, encounter: Encounter | None) -> None:
        """Store an encounter, or with None take it out. Its creatures stay."""
        before = self.encounter(name)
        if before != encounter:
            self.change.encounters.setdefault(name, before)
            self._put("encounters", name, encounter)

    def record_change(self) -> None:
        """Keep what this transaction has changed, for `undo`."""
        if self.change.names:
            blob = zlib.compress(json.encode(self.change))
            number = self._sql.execute("INSERT INTO changes (change) VALUES (?)", (blob,)).lastrowid or 0
            self._sql.execute("DELETE FROM changes WHERE number <= ?", (number - CHANGES_KEPT,))

    def last_change(self) -> Change | None:
        """Return the change that `undo` would take back."""
        return next(iter(self._all("SELECT change FROM changes ORDER BY number DESC LIMIT 1", Change)), None)

    def undo(self) -> None:
        """Take back the last change, if there is one."""
        change = self.last_change()
        if change:
            # Backwards, since a name may have been changed twice, under two spellings.
            for name, sheet in reversed(change.creatures.items()):
                self._put("creatures", name, sheet)
            for name, encounter in reversed(change.encounters.items()):
                self._put("encounters", name, encounter)
            self._sql.execute("DELETE FROM changes WHERE number = (SELECT max(number) FROM changes)")

    def check(self) -> None:
        """Read the whole file, and raise if it is damaged."""
        self._database.check_pages()
        contents = self.contents()
        creatures = [sheet["name"] for sheet in contents.creatures]
        for table, names in ("creatures", creatures), ("encounters", [each.name for each in contents.encounters]):
            if {key for (key,) in self._sql.execute(f"SELECT key FROM {table}")} != set(map(fold, names)):
                raise self._database.fault("damaged")

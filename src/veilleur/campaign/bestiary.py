"""The file of a game's bestiary. It lies in the data folder, outside every campaign, so no action ever reads it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Struct, json

from veilleur.campaign import home
from veilleur.campaign.database import Database, is_file
from veilleur.core import limits
from veilleur.core.errors import Refused, StorageError
from veilleur.core.text import fold

VERSION = 1
_FOLDER = "bestiaries"
_SCHEMA = (
    "CREATE TABLE creatures (key TEXT PRIMARY KEY, sheet BLOB NOT NULL) WITHOUT ROWID",
    "CREATE TABLE encounters (key TEXT PRIMARY KEY, encounter BLOB NOT NULL) WITHOUT ROWID",
)

Sheet = dict[str, Any]
"""What `add` takes, in its written form, with the name."""


class Encounter(Struct, frozen=True):
    """A named list of creatures of the bestiary."""

    name: str
    creatures: dict[str, int]
    """How many there are of each, by its name."""


class BestiaryFile:
    """Reads and writes one bestiary, within one transaction."""

    def __init__(self, database: Database) -> None:
        self._sql = database.sql

    def size(self) -> int:
        """Return how many creatures it holds."""
        return int(self._sql.execute("SELECT count(*) FROM creatures").fetchone()[0])

    def creature(self, name: str) -> Sheet | None:
        """Return the creature with this name, whatever its case and accents."""
        row = self._sql.execute("SELECT sheet FROM creatures WHERE key = ?", (fold(name),)).fetchone()
        return json.decode(row[0], type=Sheet) if row else None

    def search(self, words: Sequence[str], most: int) -> list[Sheet]:
        """Return the creatures whose name holds every word. Those whose name starts with the first come first."""
        keys = [fold(word) for word in words[:10]] or [""]
        holds_all = " AND ".join(["instr(key, ?)"] * len(keys))
        query = f"SELECT sheet FROM creatures WHERE {holds_all} ORDER BY instr(key, ?) > 1, key LIMIT ?"
        return [json.decode(sheet, type=Sheet) for (sheet,) in self._sql.execute(query, (*keys, keys[0], most))]

    def keep_creatures(self, sheets: Iterable[Sheet]) -> None:
        """Store creatures, each in the place of any that has its name."""
        rows = [(fold(sheet["name"]), json.encode(sheet)) for sheet in sheets]
        self._sql.executemany("INSERT OR REPLACE INTO creatures VALUES (?, ?)", rows)
        if self.size() > limits.CREATURES:
            raise Refused("bestiary_full", most=limits.CREATURES)

    def discard_creature(self, name: str) -> None:
        """Take a creature out."""
        self._sql.execute("DELETE FROM creatures WHERE key = ?", (fold(name),))

    def encounters(self) -> list[Encounter]:
        """Return every encounter, by name."""
        rows = self._sql.execute("SELECT encounter FROM encounters ORDER BY key")
        return [json.decode(encounter, type=Encounter) for (encounter,) in rows]

    def keep_encounter(self, encounter: Encounter) -> None:
        """Store an encounter, in the place of any that has its name."""
        self._sql.execute(
            "INSERT OR REPLACE INTO encounters VALUES (?, ?)", (fold(encounter.name), json.encode(encounter))
        )
        if self._sql.execute("SELECT count(*) FROM encounters").fetchone()[0] > limits.ENCOUNTERS:
            raise Refused("too_many_encounters", most=limits.ENCOUNTERS)

    def discard_encounter(self, name: str) -> None:
        """Take an encounter out. Its creatures stay."""
        self._sql.execute("DELETE FROM encounters WHERE key = ?", (fold(name),))


def _path_of(game: str) -> Path:
    return (home.home() / _FOLDER / home.file_name(game)).with_suffix(".bestiary")


@contextmanager
def opened_bestiary(game: str, *, write: bool = False) -> Iterator[BestiaryFile]:
    """Give a game's bestiary within a transaction. One that has no file yet is empty, and gets one when written."""
    path = _path_of(game)
    if write:
        home.subfolder(_FOLDER)
    try:
        database = Database(path if write or is_file(path) else None, create=True)
        with closing(database), database.transaction(write=write):
            version = database.pragma("user_version")
            if version > VERSION:
                raise StorageError("newer_bestiary", path=str(path))
            if version == 0:
                for statement in (*_SCHEMA, f"PRAGMA user_version = {VERSION}"):
                    database.sql.execute(statement)
            yield BestiaryFile(database)
    except (DecodeError, StorageError) as error:
        if isinstance(error, DecodeError) or error.code in ("damaged", "not_a_campaign"):
            raise StorageError("bestiary_damaged", path=str(path)) from None
        raise

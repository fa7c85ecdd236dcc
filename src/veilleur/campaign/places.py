"""Where each campaign's file is, so that its backups and its players' links follow it when it moves.

A campaign is known by its id, which a copy of its file has too. So each file has a note among the backups. A file that
turns up at a new path takes over the note of one that has gone; if none has, it is a copy, and gets a note of its own.
"""

import os
import re
import zlib
from contextlib import closing, suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from veilleur.base.errors import StorageError
from veilleur.base.paths import is_file
from veilleur.campaign import home
from veilleur.campaign.database import UNREADABLE, Database, staged

BACKUPS = "backups"
_ID = "[0-9a-f]{8}"
_ID_AS_STORED = rb"\x11\x1did(%s)" % _ID.encode()  # SQLite's record of a text of 2 letters and one of 8
_FIRST_FORMAT_WITH_ID_FOR_ALL = 4


class Place(Struct, frozen=True, kw_only=True):
    """One file, and what stays with it wherever it goes."""

    id: str
    folder: str
    """The name of the folder of its backups."""
    suffix: str = home.SUFFIX
    path: bytes = b""
    """In bytes, since a path need not be valid text."""
    link_prefix: str = ""
    links: dict[int, str] = {}
    """The players' links, for when the file is too damaged to give them."""

    @property
    def file(self) -> Path:
        return Path(os.fsdecode(self.path))


def slug_of(path: Path) -> str:
    """Return a campaign's name in a URL, which is the same after a restart and tells nothing."""
    from hashlib import sha256  # slow to import, and only the server needs it

    return sha256(os.fsencode(path.resolve())).hexdigest()[:10]


def _checksum(path: Path) -> str:
    return f"{zlib.crc32(os.fsencode(path.resolve())):08x}"


def first_folder(path: Path) -> str:
    """Return the name of the backups' folder for a campaign that is first seen at this path."""
    return f"{path.stem[:40]}-{_checksum(path)}"


def id_in(database: Database) -> str:
    """Return a campaign's id. One that was made in format 1 has none, and takes the end of its folder's name."""
    with database.transaction():
        stored, version = database.optional("id"), database.pragma("user_version")
        second = database.optional("id_backwards")[::-1] or stored
    if not stored and 0 < version < _FIRST_FORMAT_WITH_ID_FOR_ALL and database.shown_path:
        return _checksum(database.shown_path)
    if stored != second or not re.fullmatch(_ID, stored):
        raise database.fault("damaged")
    return stored


def write_id(database: Database, campaign_id: str) -> None:
    """Store a campaign's id twice. With one digit garbled it would pass for another campaign, which has no backup."""
    rows = ("id", campaign_id), ("id_backwards", campaign_id[::-1])
    database.sql.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", rows)


def _notes(campaign_id: str = "*") -> list[Place]:
    """Return the notes on a campaign, or on all of them, the latest first."""
    found = []
    notes: list[Path] = []
    with suppress(OSError):  # a data folder that cannot be read stops no campaign
        notes += (home.home() / BACKUPS).glob(f"*/{campaign_id}.json")
    for note in notes:
        with suppress(OSError, DecodeError, UnicodeError):
            place = replace(json.decode(note.read_bytes(), type=Place), id=note.stem, folder=note.parent.name)
            found.append((note.stat().st_mtime_ns, place))
    return [place for _, place in sorted(found, key=lambda pair: pair[0], reverse=True)]


def id_at(path: Path) -> str | None:
    """Return the id of the campaign at a path, however damaged, or else of the one that was seen there last."""
    try:
        with closing(Database(path)) as database:
            return id_in(database)
    except StorageError as error:
        with suppress(OSError):
            found = error.code in UNREADABLE and re.search(_ID_AS_STORED, path.read_bytes())
            if found and any((home.home() / BACKUPS).glob(f"*/*{found[1].decode()}*")):
                return found[1].decode()
    return next((place.id for place in _notes() if place.file == path.resolve()), None)


def holds(path: Path, campaign_id: str) -> bool:
    """Tell whether there is a file of this campaign at a path."""
    return is_file(path) and id_at(path) == campaign_id


def noted_place(path: Path, campaign_id: str) -> Place | None:
    """Return what was last noted of a campaign at this very path."""
    return next((place for place in _notes(campaign_id) if place.file == path.resolve()), None)


def place_of(path: Path, campaign_id: str) -> Place:
    """Return the place of a campaign's file: the one that it has, the one that it has left, or a new one."""
    noted = noted_place(path, campaign_id)
    if noted:
        return noted
    notes, here = _notes(campaign_id), os.fsencode(path.resolve())
    left = [place for place in notes if not holds(place.file, campaign_id)]
    if left:
        return replace(min(left, key=lambda place: place.file.name != path.name), path=here)
    folder, prefix = first_folder(path), slug_of(path)
    if any(place.folder == folder for place in notes):  # a copy, where its original used to be
        folder, prefix = f"{folder}-{len(notes)}", f"{prefix}-{len(notes)}"
    return Place(id=campaign_id, folder=folder, path=here, link_prefix=prefix)


def copies_of(place: Place) -> list[Place]:
    """Return the places of the other files that have the same id, as far as they are known."""
    paths = {each.file for each in _notes(place.id)} | {path.resolve() for path in home.known_campaigns()}
    return [place_of(path, place.id) for path in paths - {place.file} if holds(path, place.id)]


def settle(database: Database) -> Place:
    """Return the place of an open campaign, and note it. A note that cannot be written stops nothing."""
    path = database.shown_path
    assert path is not None
    with database.transaction():
        campaign_id, links = id_in(database), links_in(database)
    place = replace(place_of(path, campaign_id), links=links)
    is_a_backup = (home.home() / BACKUPS).resolve() in place.file.parents
    if not is_a_backup and place != noted_place(path, campaign_id):
        with suppress(StorageError):
            note = home.subfolder(BACKUPS, place.folder) / f"{campaign_id}.json"
            with staged(note, overwrite=True) as draft:
                draft.write_bytes(json.encode(place))
    return place


def note_file(path: Path) -> None:
    """Note where a closed campaign is, if it can be read."""
    with suppress(StorageError), closing(Database(path)) as database:
        settle(database)


def links_in(database: Database) -> dict[int, str]:
    """Return the secret of each player's link by their character's id, and the shared screen's."""
    links = dict(database.sql.execute("SELECT character, token FROM links"))
    if not all(isinstance(character, int) and isinstance(token, str) for character, token in links.items()):
        raise database.fault("damaged")
    return links

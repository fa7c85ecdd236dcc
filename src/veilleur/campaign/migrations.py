"""The file format's version, and the way from each older one to the present."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from msgspec import json

from veilleur.base.errors import StorageError
from veilleur.campaign import blocks
from veilleur.campaign.database import APPLICATION_ID, Database
from veilleur.campaign.defaults import NewDefaults
from veilleur.campaign.parts import (
    FIXED_KEYS,
    OPTIONS,
    PRESETS,
    Parts,
    changed_parts,
    decode_parts,
    encode_parts,
    split_party,
)
from veilleur.campaign.places import id_in, write_id
from veilleur.campaign.records import Entry
from veilleur.model.events import as_builtin
from veilleur.parsing.old_states import DAMAGED, OldStates
from veilleur.rulesets import load_ruleset

_ENTRIES = "CREATE TABLE entries (number INTEGER PRIMARY KEY, entry BLOB NOT NULL, parts BLOB NOT NULL)"
_VERSIONS = "CREATE TABLE versions (part TEXT, entry INTEGER, PRIMARY KEY (part, entry)) WITHOUT ROWID"
_PENDING_PARTS = "CREATE TABLE pending_parts (number INTEGER PRIMARY KEY, part BLOB NOT NULL)"
_LINKS = "CREATE TABLE links (character INTEGER PRIMARY KEY, token TEXT NOT NULL)"

SCHEMA = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID",
    _ENTRIES,
    _VERSIONS,
    _PENDING_PARTS,
    "CREATE TABLE seen (character INTEGER, entry INTEGER, PRIMARY KEY (character, entry)) WITHOUT ROWID",
    "CREATE TABLE requests (key TEXT UNIQUE NOT NULL, digest TEXT NOT NULL, done BLOB NOT NULL)",
    _LINKS,
    blocks.TABLE,
)


def _store_only_what_changed(sql: Connection) -> None:
    """Go from format 1, in which each entry has the whole party, to format 2."""
    sql.execute("ALTER TABLE entries RENAME TO whole_entries")
    sql.execute(_ENTRIES)
    sql.execute(_VERSIONS)
    before: Parts = {}
    for number, entry, state in sql.execute("SELECT number, entry, state FROM whole_entries ORDER BY number"):
        after = split_party(zlib.decompress(state))
        changed = changed_parts(before, after)
        sql.execute("INSERT INTO entries VALUES (?, ?, ?)", (number, entry, zlib.compress(encode_parts(changed), 3)))
        sql.executemany("INSERT INTO versions VALUES (?, ?)", [(key, number) for key in changed])
        before = after
    sql.execute("DROP TABLE whole_entries")


def _store_waiting_action_in_parts(sql: Connection) -> None:
    """Go from format 2 to format 3. An action that is waiting is then one that has no earlier parts."""
    sql.execute(_PENDING_PARTS)


def _give_options_their_new_defaults(sql: Connection) -> None:
    """Change every state of the journal, so that an undo keeps the new defaults."""
    rules = load_ruleset(sql.execute("SELECT value FROM meta WHERE key = 'ruleset'").fetchone()[0])
    if not rules.former_defaults:
        return
    defaults, stored, before = NewDefaults(rules), b"", b""
    for (number,) in sql.execute("SELECT number FROM entries ORDER BY number").fetchall():
        entry, packed = sql.execute("SELECT entry, parts FROM entries WHERE number = ?", (number,)).fetchone()
        parts = decode_parts(zlib.decompress(packed))
        stored = parts.get(OPTIONS, stored)
        after = defaults.options_after(json.decode(zlib.decompress(entry), type=Entry).step, stored)
        if OPTIONS in parts or after != before:
            packed = zlib.compress(encode_parts(parts | {OPTIONS: after}), 3)
            sql.execute("UPDATE entries SET parts = ? WHERE number = ?", (packed, number))
            sql.execute("INSERT OR IGNORE INTO versions VALUES (?, ?)", (OPTIONS, number))
        before = after


def _bring_states_up_to_date(sql: Connection) -> None:
    """Give every stored character and preset the shape of format 4."""
    old = OldStates(load_ruleset(sql.execute("SELECT value FROM meta WHERE key = 'ruleset'").fetchone()[0]))
    options = old.rules.options()
    for (number,) in sql.execute("SELECT number FROM entries ORDER BY number").fetchall():
        (packed,) = sql.execute("SELECT parts FROM entries WHERE number = ?", (number,)).fetchone()
        before = decode_parts(zlib.decompress(packed))
        if OPTIONS in before:
            options = old.options(before[OPTIONS])
        after = dict(before)
        for key, part in before.items():
            if key == PRESETS:
                after[key] = json.encode(old.presets(json.decode(part)))
            elif key not in FIXED_KEYS:
                after[key] = json.encode(old.character(json.decode(part), options), enc_hook=as_builtin)
        if after != before:
            sql.execute(
                "UPDATE entries SET parts = ? WHERE number = ?", (zlib.compress(encode_parts(after), 3), number)
            )


def _store_ailments_and_orders_as_values(sql: Connection) -> None:
    """Go from format 3 to format 4."""
    _give_options_their_new_defaults(sql)
    _bring_states_up_to_date(sql)


def _store_blocks_and_shared_links(sql: Connection) -> None:
    """Go from format 4 to format 5, in which characters have stat blocks, and one link can be for several of them."""
    sql.execute(blocks.TABLE)
    links = sql.execute("SELECT character, token FROM links").fetchall()
    sql.execute("DROP TABLE links")
    sql.execute(_LINKS)
    sql.executemany("INSERT INTO links VALUES (?, ?)", links)


MIGRATIONS: list[Callable[[Connection], None]] = [
    _store_only_what_changed,
    _store_waiting_action_in_parts,
    _store_ailments_and_orders_as_values,
    _store_blocks_and_shared_links,
]
"""Item N takes a file from version N + 1 to N + 2, inside a transaction. `SCHEMA` makes the latest version."""


def format_version() -> int:
    """Return the version that this release writes."""
    return len(MIGRATIONS) + 1


def install(database: Database) -> None:
    """Make the tables of a new campaign."""
    for statement in SCHEMA:
        database.sql.execute(statement)
    database.sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.sql.execute(f"PRAGMA user_version = {format_version()}")


def version_of(database: Database) -> int:
    """Return a file's format, or raise if it is no campaign that this release can open."""
    with database.transaction():
        database.check_whole()
        version = database.pragma("user_version")
        if version == format_version():
            database.check_tables(SCHEMA)
    if version > format_version():
        raise database.fault("newer_version", version=version)
    if version < 1:
        raise database.fault("damaged")
    return version


def _pin_id_and_last_play(database: Database) -> None:
    """Store what an older file may lack. It was last played within a quarter of an hour of its last backup."""
    write_id(database, id_in(database))
    backed_up = database.optional("backed_up").partition(" ")[0]
    database.sql.execute("INSERT OR IGNORE INTO meta VALUES ('played', ?)", (backed_up,))


def migrate(database: Database) -> None:
    """Bring a file to the latest format, all the way or not at all."""
    if version_of(database) == format_version():
        return
    with database.transaction(write=True):
        try:
            _pin_id_and_last_play(database)
            for migration in MIGRATIONS[version_of(database) - 1 :]:  # another process may have got here first
                migration(database.sql)
        except (zlib.error, *DAMAGED):
            raise database.fault("damaged") from None
        database.check_tables(SCHEMA)
        database.sql.execute(f"PRAGMA user_version = {format_version()}")
    with suppress(StorageError), database.faults():  # it only gives the space back
        database.sql.execute("VACUUM")

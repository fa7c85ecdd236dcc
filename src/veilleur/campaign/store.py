"""The campaign's tables. Every method runs inside a transaction of its caller's."""

import os
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, json
from msgspec.structs import replace

from veilleur.base.errors import InvalidInput, StorageError
from veilleur.campaign import blocks, migrations
from veilleur.campaign.database import Database
from veilleur.campaign.parts import (
    FIXED_KEYS,
    ORDER,
    Parts,
    changed_parts,
    character_keys,
    decode_parts,
    encode_parts,
    join_party,
)
from veilleur.campaign.party_codec import PartyCodec
from veilleur.campaign.places import id_in, links_in, write_id
from veilleur.campaign.records import Entry, Pending, PendingPart, Proposals, Receipt, Settings, Snapshot
from veilleur.campaign.sittings import starts_after_move
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.rulesets import is_installed, load_ruleset

T = TypeVar("T")

EVERYONE = 0
"""Stands in `seen` and `links` where a character's id would."""
_REQUESTS_KEPT = 10_000
_EVENTS_IN_PENDING_PART = 16
_BACKUP_SECONDS = 15 * 60
_BACKUP_ENTRIES = 25


def _concerned(entry: Entry) -> set[int]:
    """Return the keys under which an entry goes into `seen`, the index that finds a player's latest lines."""
    return {event.who or EVERYONE for event in entry.events if event.is_public}


def title_and_last_play(path: Path) -> tuple[str, float]:
    """Return a campaign's title and when it was last played, without opening it. A damaged one may have no title."""
    title, played = "", 0.0
    with suppress(OSError, StorageError, ValueError, zlib.error, DecodeError, TypeError):
        played = path.stat().st_mtime  # which copying the file changes
        with closing(Database(path)) as database, database.transaction():
            (blob,) = database.sql.execute("SELECT value FROM meta WHERE key = 'settings'").fetchone()
            title = json.decode(zlib.decompress(blob), type=Settings).title
            played = int(database.optional("played"))
    return title, played


class Store:
    """Reads and writes one campaign."""

    def __init__(self, database: Database, rules: AnyRules) -> None:
        self.database = database
        self.rules = rules
        self.transaction = database.transaction
        self.campaign_id = ""
        """It tells this campaign from another that comes to have the same path."""
        self._codec = PartyCodec(rules)
        self._latest: Snapshot | None = None
        self._latest_parts: Parts = {}
        self._in_pending_parts = 0, 0
        """How many of the waiting action's answers and events are in `pending_parts`, as of the latest snapshot."""

    @classmethod
    def install(cls, database: Database, rules: AnyRules, party: AnyParty, settings: Settings) -> "Store":
        """Make a new campaign in an empty database."""
        store = cls(database, rules)
        store.campaign_id = os.urandom(4).hex()
        with store.transaction(write=True):
            migrations.install(database)
            store._put("ruleset", rules.name)
            write_id(database, store.campaign_id)
            store.set_settings(settings)
            store.set_pending(None)
            store.insert(Entry(number=0, elapsed=party.elapsed), party, {})
            store.move_head(0)
        return store

    @classmethod
    def open(cls, path: Path) -> "Store":
        """Open a campaign's file. One of an older format is backed up, then migrated."""
        database = Database(path)
        try:
            store = cls._on(database)
            store._migrate()
        except BaseException as error:
            database.close()
            if isinstance(error, StorageError) and error.code == "read_only":  # it can still be read
                return cls.open_copy(path)
            raise
        database.on_reconnect = store._check_same_campaign
        return store

    @classmethod
    def open_copy(cls, path: Path) -> "Store":
        """Open a read-only copy of a file in memory, so that the file stays as it is, whatever its format."""
        with closing(Database(path)) as original:
            migrations.version_of(original)
            database = Database(None)
            original.copy_to(database)
        database.shown_path = path
        store = cls._on(database)
        migrations.migrate(database)
        database.sql.execute("PRAGMA query_only = ON")
        return store

    @classmethod
    def _on(cls, database: Database) -> "Store":
        migrations.version_of(database)
        with database.transaction():
            name, campaign_id = database.optional("ruleset"), id_in(database)
        if not is_installed(name):
            raise database.fault("ruleset_missing", ruleset=name) if name else database.fault("damaged")
        store = cls(database, load_ruleset(name))
        store.campaign_id = campaign_id
        return store

    def _migrate(self) -> None:
        version = migrations.version_of(self.database)
        if version < migrations.format_version():
            from veilleur.campaign.backups import back_up

            self.database.check_writable()  # a file that cannot be written needs no backup
            back_up(self.database, f"format-{version}")
            migrations.migrate(self.database)

    def _check_same_campaign(self) -> None:
        """Someone else has written to the file, or has put another in its place."""
        other = self._on(self.database)
        if other.rules is not self.rules or other.campaign_id != self.campaign_id:
            raise self.database.fault("replaced")
        self._migrate()

    def _one(self, query: str, shape: type[T], *values: object) -> T:
        row = self.database.sql.execute(query, values).fetchone()
        if row is None or not isinstance(row[0], shape):
            raise self.database.fault("damaged")
        return row[0]

    def _pack(self, value: object) -> bytes:
        return blocks.pack(self.database, json.encode(value))

    def unpack(self, blob: bytes, shape: type[T]) -> T:
        """Return what a stored blob holds."""
        try:
            return json.decode(blocks.unpack(self.database, blob), type=shape)
        except (zlib.error, DecodeError, TypeError):
            raise self.database.fault("damaged") from None

    def _get(self, key: str, shape: type[T]) -> T:
        return self._one("SELECT value FROM meta WHERE key = ?", shape, key)

    def _put(self, key: str, value: object) -> None:
        self.database.sql.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value))

    def _touch(self) -> None:
        # Random and not counted, so that a restored file cannot pass for the one that it replaced.
        self._put("revision", os.urandom(8).hex())

    def snapshot(self) -> Snapshot:
        """Return the campaign as it stands."""
        revision = self._get("revision", str)
        if self._latest is None or self._latest.revision != revision:
            parts = self.parts(self._get("head", int))
            self._remember(parts, self._decoded(parts))
        assert self._latest is not None
        return self._latest

    def _remember(self, parts: Parts, party: AnyParty) -> None:
        self._latest = Snapshot(
            party=party,
            head=self._get("head", int),
            last=self._one("SELECT max(number) FROM entries", int),
            pending=self._read_pending(),
            settings=self.unpack(self._get("settings", bytes), Settings),
            revision=self._get("revision", str),
            proposals=self._read_proposals(),
            trouble=self.database.optional("trouble"),
        )
        self._latest_parts = parts

    def _read_proposals(self) -> Proposals:
        row = self.database.sql.execute("SELECT value FROM meta WHERE key = 'proposals'").fetchone()
        return self.unpack(row[0], Proposals) if row else Proposals()

    def _read_pending(self) -> Pending | None:
        self._in_pending_parts = 0, 0
        blob = self._get("pending", bytes)
        if not blob:
            return None
        rows = self.database.sql.execute("SELECT part FROM pending_parts ORDER BY number").fetchall()
        parts = [self.unpack(part, PendingPart) for (part,) in rows]
        answers = [answer for part in parts for answer in part.answers]
        events = [event for part in parts for event in part.events]
        self._in_pending_parts = len(answers), len(events)
        rest = self.unpack(blob, Pending)
        return replace(rest, answers=answers + rest.answers, events=events + rest.events)

    def party(self, number: int) -> AnyParty:
        """Return the party as an entry left it."""
        return self._decoded(self.parts(number))

    def _decoded(self, parts: Parts) -> AnyParty:
        try:
            return self._codec.party_of(parts)
        except (InvalidInput, DecodeError, KeyError):
            raise self.database.fault("damaged") from None

    def _joined(self, parts: Parts) -> bytes:
        try:
            return join_party(parts)
        except (DecodeError, KeyError):
            raise self.database.fault("damaged") from None

    def parts(self, number: int) -> Parts:
        """Return the parts of the party as an entry left it: for each, the latest version up to that entry."""
        read: dict[int, Parts] = {}

        def latest(key: str) -> bytes:
            stored_in = self._one("SELECT max(entry) FROM versions WHERE part = ? AND entry <= ?", int, key, number)
            if stored_in not in read:
                read[stored_in] = self._changed_by(stored_in)
            return read[stored_in][key]

        try:
            parts = {key: latest(key) for key in FIXED_KEYS}
            return parts | {key: latest(key) for key in character_keys(parts[ORDER])}
        except (DecodeError, KeyError):
            raise self.database.fault("damaged") from None

    def _changed_by(self, number: int) -> Parts:
        blob = self._one("SELECT parts FROM entries WHERE number = ?", bytes, number)
        try:
            return decode_parts(blocks.unpack(self.database, blob))
        except (zlib.error, DecodeError):
            raise self.database.fault("damaged") from None

    def states(self, first: int, last: int) -> Iterator[bytes]:
        """Yield the whole party's JSON after each of these entries."""
        parts = self.parts(first)
        for number in range(first, last + 1):
            parts |= self._changed_by(number)
            yield self._joined(parts)

    def entry(self, number: int) -> Entry:
        """Return one entry."""
        return self.unpack(self.packed(number), Entry)

    def packed(self, number: int) -> bytes:
        """Return an entry as it is stored, which is cheap to compare."""
        return self._one("SELECT entry FROM entries WHERE number = ?", bytes, number)

    def entries(self, first: int, last: int) -> Iterator[Entry]:
        """Yield these entries in order."""
        return map(self.entry, range(first, last + 1))

    def insert(self, entry: Entry, party: AnyParty, before: Parts) -> Parts:
        """Store an entry with what its party has changed since `before`, and return the party's parts."""
        sql, after = self.database.sql, self._codec.parts_of(party)
        changed = changed_parts(before, after)
        row = entry.number, self._pack(entry), blocks.pack(self.database, encode_parts(changed))
        sql.execute("INSERT INTO entries VALUES (?, ?, ?)", row)
        sql.executemany("INSERT INTO versions VALUES (?, ?)", [(key, entry.number) for key in changed])
        sql.executemany("INSERT INTO seen VALUES (?, ?)", [(key, entry.number) for key in _concerned(entry)])
        return after

    def append(self, entry: Entry, party: AnyParty) -> None:
        """Make an entry the present one. What could have been redone, and any waiting question, are dropped."""
        sql, before = self.database.sql, self.snapshot()
        for undone in self.entries(entry.number, before.last):
            seen = [(key, undone.number) for key in _concerned(undone)]
            sql.executemany("DELETE FROM seen WHERE character = ? AND entry = ?", seen)
            versions = [(key, undone.number) for key in self._changed_by(undone.number)]
            sql.executemany("DELETE FROM versions WHERE part = ? AND entry = ?", versions)
        sql.execute("DELETE FROM entries WHERE number >= ?", (entry.number,))
        # The id of a character whose joining was undone will be someone else's.
        sql.execute("DELETE FROM links WHERE character > ?", (before.party.last_id,))
        parts = self.insert(entry, party, self._latest_parts)
        if before.pending:
            self.set_pending(None)
        self.move_head(entry.number)
        self._remember(parts, self._decoded(parts))

    def clear_journal(self) -> None:
        """Drop every entry, so that another campaign's can be put in."""
        for table in ("entries", "versions", "seen"):
            self.database.sql.execute(f"DELETE FROM {table}")

    def move_head(self, number: int) -> None:
        """Make another entry's state the present one."""
        self._put("sittings", " ".join(map(str, starts_after_move(self.database, number))))
        self._put("head", number)
        self._put("played", int(time.time()))
        self._touch()

    def set_pending(self, pending: Pending | None) -> None:
        """Store the action that waits for an answer, or that none does."""
        self.database.sql.execute("DELETE FROM pending_parts")
        self._put("pending", self._pack(pending) if pending else b"")
        self._touch()

    def extend_pending(self, pending: Pending, sure_answers: int, sure_events: int) -> None:
        """Store the waiting action as it has gone on. So many of its first answers and events will not change again.

        Those are moved to parts of their own, so that an answer costs the same however many came before it.
        """
        before = self.snapshot()
        answers, events = self._in_pending_parts
        if sure_events - events >= _EVENTS_IN_PENDING_PART:
            part = PendingPart(pending.answers[answers:sure_answers], pending.events[events:sure_events])
            self.database.sql.execute("INSERT INTO pending_parts (part) VALUES (?)", (self._pack(part),))
            answers, events = sure_answers, sure_events
        self._put(
            "pending", self._pack(replace(pending, answers=pending.answers[answers:], events=pending.events[events:]))
        )
        self._touch()
        self._in_pending_parts = answers, events
        self._latest = replace(before, pending=pending, revision=self._get("revision", str))

    def set_settings(self, settings: Settings) -> None:
        """Store the settings."""
        self._put("settings", self._pack(settings))
        self._touch()

    def set_proposals(self, proposals: Proposals) -> None:
        """Store what the players have proposed."""
        self._put("proposals", self._pack(proposals))
        self._touch()

    def last_action_mark(self) -> str:
        """Return what tells the action that an undo would take back from any other."""
        now = self.snapshot()
        return now.pending.question.id if now.pending else f"{now.head}/{zlib.crc32(self.packed(now.head))}"

    def warned_of(self) -> str:
        """Return the mark of the player's action that the GM was last warned of."""
        return self.database.optional("warned_of")

    def set_warned_of(self, mark: str) -> None:
        """Store that mark. No screen shows it, so the revision stays."""
        self._put("warned_of", mark)

    def set_trouble(self, trouble: str) -> None:
        """Store why a backup could not be made, or an empty text once one has been."""
        self._put("trouble", trouble)
        self._touch()

    def recall(self, key: str) -> tuple[str, Receipt] | None:
        """Return the digest and the receipt of the request that came with this idempotency key, if one did."""
        row = self.database.sql.execute("SELECT digest, done FROM requests WHERE key = ?", (key,)).fetchone()
        if row:
            return (row[0], self.unpack(row[1], Receipt))
        return None

    def note_request(self, key: str, digest: str, receipt: Receipt) -> None:
        """Store what a request did, and forget the oldest."""
        sql = self.database.sql
        row = sql.execute("INSERT INTO requests VALUES (?, ?, ?)", (key, digest, self._pack(receipt))).lastrowid or 0
        sql.execute("DELETE FROM requests WHERE rowid <= ?", (row - _REQUESTS_KEPT,))

    def links(self) -> dict[int, str]:
        """Return the secret of each player's link by their character's id, and the shared screen's."""
        return links_in(self.database)

    def set_link(self, character_id: int, token: str | None) -> None:
        """Store the secret of a link, or revoke it."""
        self.database.sql.execute("DELETE FROM links WHERE character = ?", (character_id,))
        if token:
            self.database.sql.execute("INSERT INTO links VALUES (?, ?)", (character_id, token))
        self._touch()

    def claim_backup(self) -> bool:
        """Tell whether a backup is due, and if so note that it is being made.

        The longer the journal, the more entries there are between two, so that their cost per action is flat.
        """
        head, now = self._get("head", int), int(time.time())
        latest = self.database.optional("backed_up")
        with suppress(ValueError):  # there has been none
            then, head_then = map(int, latest.split())
            if abs(now - then) < _BACKUP_SECONDS and head - head_then < max(_BACKUP_ENTRIES, head // 10):
                return False
        self._put("backed_up", f"{now} {head}")
        return True

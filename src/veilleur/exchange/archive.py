"""A whole campaign, as one JSON document or as its `.veilleur` file. Both are read an entry at a time."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import IO

from msgspec import DecodeError, Raw, Struct, json
from msgspec.structs import asdict, replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Refused, StorageError
from veilleur.base.text import printable
from veilleur.campaign import backups
from veilleur.campaign.blocks import Blocks, put_blocks_back, set_blocks_aside
from veilleur.campaign.database import Database, staged
from veilleur.campaign.defaults import NewDefaults
from veilleur.campaign.parts import OPTIONS, Parts, join_party, split_party
from veilleur.campaign.records import Entry, Pending, Proposals, Settings
from veilleur.campaign.store import Store
from veilleur.exchange.files import check_size, decode
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.parsing.old_states import OldStates
from veilleur.parsing.states import read_state
from veilleur.parsing.stored_party import load_party
from veilleur.rulesets import load_ruleset, title_of_game
from veilleur.views.proposals import describe_proposed
from veilleur.views.questions import question_view
from veilleur.views.steps import describe_step
from veilleur.wording.journal import lines_of
from veilleur.wording.translator import Translator

FORMAT = "veilleur-campaign"
VERSION = 4
_LAST_OF_FORMAT_3 = 2
CARRIED = "carried"
_SQLITE_MARK = b"SQLite format 3\0"
_START_BYTES = 1_000
_OPENS = b',"entries":['
_CLOSES = b"]}"


class _Header(Struct, kw_only=True):
    format: str
    version: int
    ruleset: str
    settings: Settings
    head: int
    pending: Pending | None = None
    proposals: Proposals = Proposals()


class _Version(Struct):
    version: int


class _NewBlocks(Struct):
    """The stat blocks that the header or an entry is the first to mention, by id."""

    blocks: dict[str, str] = {}


class _Item(Entry, frozen=True, kw_only=True):
    state: Raw


def is_archive(start: bytes) -> bool:
    """Tell from a file's first bytes whether it is a whole campaign: a `.veilleur` file, or the JSON export."""
    # With its keys sorted, an export that some tool has reformatted begins with its entries.
    json_start = rb'\W*(?:format"\s*:\s*"' + FORMAT.encode() + rb'|entries"\s*:\s*\[)'
    return start.startswith(_SQLITE_MARK) or bool(re.match(json_start, start.replace(b"\0", b"")))


def is_campaign_file(file: IO[bytes]) -> bool:
    """Tell whether a whole campaign is a `.veilleur` file, and not JSON."""
    file.seek(0)
    start = file.read(len(_SQLITE_MARK))
    file.seek(0)
    return start == _SQLITE_MARK


def write_campaign_file(store: Store, out: IO[bytes], carried: Iterable[tuple[str, str, bytes]] | None = None) -> None:
    """Write the campaign as a `.veilleur` file, without the players' links: whoever gets it must not get their keys.

    `carried` has the kind, the name and the content of each thing that goes along: see `everything.py`.
    """
    with TemporaryDirectory() as folder:
        path = backups.copy(store.database, Path(folder) / "copy")
        with closing(Database(path)) as copy, copy.faults():
            with copy.transaction(write=True):
                copy.sql.execute("DELETE FROM links")
                copy.sql.execute("DELETE FROM requests")
                copy.sql.execute(f"DROP TABLE IF EXISTS {CARRIED}")
                if carried is not None:
                    copy.sql.execute(f"CREATE TABLE {CARRIED} (kind TEXT, name TEXT, content BLOB)")
                    copy.sql.executemany(f"INSERT INTO {CARRIED} VALUES (?, ?, ?)", carried)
            copy.sql.execute("VACUUM")
        with path.open("rb") as file:
            copyfileobj(file, out)


def _header_of(store: Store) -> _Header:
    now = store.snapshot()
    return _Header(
        format=FORMAT,
        version=VERSION,
        ruleset=store.rules.name,
        settings=now.settings,
        head=now.head,
        pending=now.pending,
        proposals=now.proposals,
    )


def _with_blocks_once(item: _Header | _Item, written: set[str]) -> bytes:
    """Return the header or an entry as JSON, with the text of only those blocks that have not been `written` yet."""
    data, blocks = set_blocks_aside(json.encode(item))
    new = {block_id: Raw(block) for block_id, block in blocks.items() if block_id not in written}
    written.update(new)
    return data[:-1] + b',"blocks":' + json.encode(new) + b"}" if new else data


def _with_blocks_in_full(data: bytes, read: Blocks) -> bytes:
    """Undo `_with_blocks_once`. `read` gathers the blocks of the export so far."""
    read |= {block_id: json.encode(text) for block_id, text in json.decode(data, type=_NewBlocks).blocks.items()}
    return put_blocks_back(data, read.__getitem__)


def write_archive(store: Store, out: IO[bytes]) -> None:
    """Write the campaign as JSON, with the whole party in each entry."""
    written: set[str] = set()
    with store.transaction():
        now = store.snapshot()
        out.write(_with_blocks_once(_header_of(store), written)[:-1] + _OPENS)
        for entry, state in zip(store.entries(0, now.last), store.states(0, now.last), strict=True):
            item = _Item(**asdict(entry), state=Raw(state))
            out.write((b",\n" if entry.number else b"\n") + _with_blocks_once(item, written))
        out.write(b"\n" + _CLOSES + b"\n")


def _json_items(file: IO[bytes]) -> tuple[_Header, Iterator[bytes]]:
    """Return the header of a JSON export, and each of its entries as JSON."""
    first = file.readline(limits.ARCHIVE_LINE_BYTES)
    line = first.removeprefix(codecs.BOM_UTF8).rstrip()
    is_streamed = line.endswith(_OPENS)
    if is_streamed:
        document = line.removesuffix(_OPENS) + b"}"
    else:  # reformatted by some tool: it must be read whole
        whole = first + file.read(limits.ARCHIVE_LINE_BYTES)
        check_size(len(whole), limits.ARCHIVE_LINE_BYTES - 1)
        document = decode(whole).encode()
    version = json.decode(document, type=_Version).version
    if version > VERSION:
        raise InvalidInput("newer_archive", version=version)
    blocks: Blocks = {}
    fields = json.decode(document, type=dict[str, Raw])
    entries = fields.pop("entries", b"null")
    header = json.decode(_with_blocks_in_full(json.encode(fields), blocks), type=_Header)

    def lines() -> Iterator[bytes]:
        while line := file.readline(limits.ARCHIVE_LINE_BYTES):
            line = line.strip()
            if line == _CLOSES:
                return
            if line:
                yield line.removesuffix(b",")
        raise InvalidInput("bad_archive")

    items = lines() if is_streamed else map(bytes, json.decode(entries, type=list[Raw]))
    return header, (_with_blocks_in_full(item, blocks) for item in items)


@contextmanager
def _opened(file: IO[bytes]) -> Iterator[tuple[_Header, Iterator[tuple[Entry, bytes]]]]:
    """Give a whole campaign's header, and each of its entries with the party's JSON."""
    if not is_campaign_file(file):
        header, items = _json_items(file)
        yield header, map(_entry_and_state, items)
        return
    with uploaded(file) as path:
        source = Store.open_copy(path)
        with closing(source.database), source.transaction():
            now = source.snapshot()
            yield _header_of(source), zip(source.entries(0, now.last), source.states(0, now.last), strict=True)


@contextmanager
def uploaded(file: IO[bytes]) -> Iterator[Path]:
    """Give a path at which SQLite can read a `.veilleur` file. Its faults are told as those of an export."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "upload"
        with path.open("wb") as copy:
            copyfileobj(file, copy)
        try:
            yield path
        except StorageError as error:
            if error.values.get("path") != str(path):
                raise
            if error.code == "newer_version":
                raise InvalidInput("newer_archive", version=error.values["version"]) from None
            raise InvalidInput("not_an_archive" if error.code == "not_a_campaign" else "bad_archive") from None


def _entry_and_state(item: bytes) -> tuple[Entry, bytes]:
    fields = asdict(json.decode(item, type=_Item))
    state = bytes(fields.pop("state"))
    return Entry(**fields), state


def _check_can_be_shown(entry: Entry, party: AnyParty, say: Translator) -> None:
    """Word an entry once, unseen, so that what is let in can be shown at the table."""
    describe_step(entry.step, say)
    lines_of(entry.events, say, party.start)


def _fill(database: Database, file: IO[bytes]) -> Store:
    file.seek(0)
    start = file.read(_START_BYTES)
    try:
        with _opened(file) as (header, entries), database.transaction(write=True):
            return _copy_in(database, header, entries)
    except (DecodeError, RecursionError, LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise InvalidInput("bad_archive" if is_archive(start) else "not_an_archive") from None
    except InvalidInput as error:
        if error.code in ("not_text", "newer_archive") and not is_archive(start):
            raise InvalidInput("not_an_archive") from None
        raise


def _brought_up_to_date(entries: Iterator[tuple[Entry, bytes]], rules: AnyRules) -> Iterator[tuple[Entry, bytes]]:
    defaults, old = NewDefaults(rules), OldStates(rules)
    for entry, state in entries:
        parts = split_party(old.party(state))
        yield entry, join_party(parts | {OPTIONS: defaults.options_after(entry.step, parts[OPTIONS])})


def _copy_in(database: Database, header: _Header, entries: Iterator[tuple[Entry, bytes]]) -> Store:
    rules = load_ruleset(header.ruleset)
    say = Translator("en", rules)
    settings = replace(header.settings, title=printable(header.settings.title)[: limits.NAME_LENGTH])
    if header.version <= _LAST_OF_FORMAT_3:
        entries = _brought_up_to_date(entries, rules)
    first = next(entries, None)
    if first is None or first[0].number or header.format != FORMAT:
        raise InvalidInput("bad_archive")
    party = read_state(rules, first[1])
    store = Store.install(database, rules, party, settings)
    parts, last = store.parts(0), 0
    for entry, state in entries:
        last += 1
        if entry.number != last:
            raise InvalidInput("bad_archive")
        party = read_state(rules, state)
        _check_can_be_shown(entry, party, say)
        parts = store.insert(entry, party, parts)
    if not 0 <= header.head <= last:
        raise InvalidInput("bad_archive")
    if header.pending:
        for question in header.pending.questions:
            question_view(question, party.start, say)
        _check_can_be_shown(
            Entry(number=1, elapsed=0, step=header.pending.step, events=header.pending.events), party, say
        )
    store.move_head(header.head)
    store.set_pending(header.pending)
    for proposal in header.proposals.items:
        if proposal.id > header.proposals.last_id or proposal.names.keys() != proposal.names_as_written.keys():
            raise InvalidInput("bad_archive")
        for step in (proposal.step, proposal.as_written):
            describe_proposed(step, say)
    store.set_proposals(header.proposals)
    return store


def read_archive(file: IO[bytes], path: Path | None) -> Store:
    """Make a new campaign from a whole one: in a file that must not exist yet, or in memory."""
    if path is None:
        return _fill(Database(None), file)
    with staged(path) as draft, closing(Database(draft, create=True)) as database:
        _fill(database, file)
    return Store.open(path)


def read_archive_into(file: IO[bytes], store: Store, *, dry_run: bool = False) -> int:
    """Read a whole campaign into one in which nothing has happened, and return its number of actions.

    The campaign keeps its own title, by which it is told from the original.
    """
    with TemporaryDirectory() as folder:
        read = read_archive(file, Path(folder) / "read")
        with closing(read.database), store.transaction(write=True), read.transaction():
            if read.rules is not store.rules:
                raise InvalidInput("other_ruleset", theirs=title_of_game(read.rules), ours=title_of_game(store.rules))
            now, theirs = store.snapshot(), read.snapshot()
            if now.last or now.pending:
                raise Refused("is_archive")
            if not dry_run:
                store.clear_journal()
                parts: Parts = {}
                for entry, state in zip(read.entries(0, theirs.last), read.states(0, theirs.last), strict=True):
                    parts = store.insert(entry, load_party(store.rules, state), parts)
                store.set_settings(replace(theirs.settings, title=now.settings.title or theirs.settings.title))
                store.set_pending(theirs.pending)
                store.set_proposals(theirs.proposals)
                store.move_head(theirs.head)
            return theirs.last

"""Checking a campaign's file, and putting a backup in its place."""

from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct

from veilleur.campaign import backups
from veilleur.campaign.database import Database, is_file
from veilleur.campaign.store import Store
from veilleur.core.errors import InvalidInput, StorageError
from veilleur.core.status import decode_party

_ENTRIES_AT_A_TIME = 500
_BEYOND_MENDING = ("damaged", "not_a_campaign", "no_campaign")
_NEVER_CHOSEN = ("replaced", "damaged", "undone")
"""Backups of a state that the GM has left on purpose. They are restored only by name."""


class Restored(Struct, frozen=True, kw_only=True):
    """What a restore did."""

    backup: Path
    kept: Path | None
    """Where the file that it replaced now is."""
    dropped: int | None
    """How many actions the campaign had that the backup has not, if the file could still tell."""


class RestorePreview(Struct, frozen=True, kw_only=True):
    """What a restore would do."""

    actions: int
    """How many actions the backup has."""
    dropped: int | None
    """How many actions the campaign has that the backup has not, if the file can still tell."""


class _Remains(Struct, kw_only=True):
    """What can still be read of the file that is to be replaced."""

    campaign_id: str | None = None
    ruleset: str | None = None
    links: dict[int, str] = {}


def check(store: Store) -> int:
    """Read every page and every entry, and return the number of actions, the undone ones included."""
    store.database.check_pages()
    with store.transaction():
        last = store.snapshot().last
    for first in range(0, last + 1, _ENTRIES_AT_A_TIME):
        with store.transaction():  # short ones, so that a table in play is not held up
            end = min(first + _ENTRIES_AT_A_TIME - 1, store.snapshot().last)
            for number, state in enumerate(store.states(min(first, end), end), min(first, end)):
                store.entry(number)
                try:
                    decode_party(store.rules, state)
                except InvalidInput:
                    raise store.database.fault("damaged") from None
    return last


def _remains_of(path: Path) -> _Remains:
    remains = _Remains()
    with suppress(StorageError), closing(Database(path)) as database, database.transaction():
        remains.ruleset = database.optional("ruleset") or None
        remains.campaign_id = database.optional("id")
        remains.links = dict(database.sql.execute("SELECT character, token FROM links"))
    return remains


def own_backups(path: Path) -> list[Path]:
    """Return the backups of the campaign that is at this path, or that was there last, newest first."""
    campaign_id = _remains_of(path).campaign_id
    if campaign_id is None:
        campaign_id = next(map(backups.campaign_id_of, backups.backups_of(path)), "")
    return backups.backups_of(path, campaign_id)


def _sound_copy(path: Path) -> Store:
    store = Store.open_copy(path)
    check(store)
    return store


def _latest_sound(path: Path, remains: _Remains) -> tuple[Path, Store]:
    for candidate in own_backups(path):
        if not candidate.stem.endswith(_NEVER_CHOSEN):
            with suppress(StorageError):
                store = _sound_copy(candidate)
                if remains.ruleset in (None, store.rules.name):
                    return candidate, store
    raise StorageError("no_backup", path=str(path))


def preview_restore(path: Path, backup: Path) -> RestorePreview:
    """Read a backup whole, and return what putting it in the campaign's place would do."""
    try:
        source = _sound_copy(backup)
    except StorageError as error:
        if error.code not in _BEYOND_MENDING:
            raise
        raise StorageError("backup_damaged") from None
    with closing(source.database):
        with source.transaction():
            actions = source.snapshot().head
        try:
            current = Store.open(path)
        except StorageError as error:
            if error.code not in _BEYOND_MENDING:
                raise
            return RestorePreview(actions=actions, dropped=None)
        with closing(current.database):
            return RestorePreview(actions=actions, dropped=_actions_dropped(current, source))


def restore(path: Path, backup: Path | None) -> Restored:
    """Put a backup, by default the campaign's latest sound one, in the campaign's place."""
    remains = _remains_of(path)
    backup, source = (backup, _sound_copy(backup)) if backup else _latest_sound(path, remains)
    with closing(source.database):
        _carry_links_over(source, remains)
        try:
            current = Store.open(path)
        except StorageError as error:
            if error.code not in _BEYOND_MENDING:
                raise
            return Restored(backup=backup, kept=_replace_damaged(path, source), dropped=None)
        with closing(current.database):
            dropped = _actions_dropped(current, source)
            try:
                kept: Path | None = backups.back_up(current.database, "replaced")
            except StorageError as error:
                if error.code not in _BEYOND_MENDING:
                    raise
                current.database.close()
                kept = _replace_damaged(path, source)
            else:
                source.database.copy_to(current.database)
        return Restored(backup=backup, kept=kept, dropped=dropped)


def _carry_links_over(source: Store, remains: _Remains) -> None:
    """Give the backup the links that hold today, so that one that was revoked stays so."""
    source.database.sql.execute("PRAGMA query_only = OFF")
    with source.transaction(write=True):
        last_id = source.snapshot().party.last_id
        for character_id in source.links():
            source.set_link(character_id, None)
        if remains.campaign_id == source.campaign_id:
            for character_id, token in remains.links.items():
                if character_id <= last_id:
                    source.set_link(character_id, token)
        source.set_trouble("")


def _actions_dropped(current: Store, source: Store) -> int | None:
    try:
        with current.transaction(), source.transaction():
            head = current.snapshot().head
            common = min(head, source.snapshot().head)
            while common and current.packed(common) != source.packed(common):
                common -= 1
            return head - common
    except StorageError:
        return None


def _replace_damaged(path: Path, source: Store) -> Path | None:
    kept = None
    try:
        if is_file(path):
            from shutil import copyfile

            kept = copyfile(path, backups.next_name(path, source.campaign_id, "damaged"))
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)  # it would be played over the new file
    except OSError:
        raise StorageError("cannot_write", path=str(path)) from None
    backups.copy(source.database, path, overwrite=True)
    return kept

"""Copies of a campaign, in the data folder so that they outlive the campaign's own folder.

A backup is named by its time, the campaign's id and its reason, in a folder that is named after the campaign's path.
"""

import os
import time
import zlib
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from veilleur.campaign.database import Database, staged
from veilleur.campaign.home import SUFFIX, home, subfolder
from veilleur.core.errors import StorageError

AUTOMATIC = "auto"
BEFORE_DROPPING_UNDONE = "undone"
LATEST_KEPT = 8
DAYS_KEPT = 12
_STALE_DRAFT_SECONDS = 3_600


def _folder_name(path: Path) -> str:
    return f"{path.stem[:40]}-{zlib.crc32(os.fsencode(path.resolve())):08x}"


def campaign_id_of(backup: Path) -> str:
    """Return the id of the campaign that a backup is of. It is empty for a campaign that was made in format 1."""
    parts = backup.stem.split("_")  # the date, the time, the id if there is one, and the reason
    return parts[2] if len(parts) == 4 else ""


def time_of(backup: Path) -> datetime:
    """Return when a backup was made, or raise `ValueError` if the file is not named as one."""
    date, time_of_day, *_ = backup.stem.split("_")
    return datetime.strptime(f"{date} {time_of_day}", "%Y-%m-%d %H%M%S.%f").replace(tzinfo=UTC)


def reason_of(backup: Path) -> str:
    """Return why a backup was made. Every migration's is `format`, without the format's number."""
    return backup.stem.rpartition("_")[2].partition("-")[0]


def backups_of(path: Path, campaign_id: str | None = None) -> list[Path]:
    """Return the backups that were made of this path, newest first. With an id, only those of that campaign."""
    found = sorted((home() / "backups" / _folder_name(path)).glob(f"*{SUFFIX}"), reverse=True)
    return [backup for backup in found if campaign_id in (None, campaign_id_of(backup))]


def next_name(path: Path, campaign_id: str, reason: str) -> Path:
    """Return the path for a new backup."""
    parts = [f"{datetime.now(UTC):%Y-%m-%d_%H%M%S.%f}", campaign_id, reason]
    return subfolder("backups", _folder_name(path)) / ("_".join(filter(None, parts)) + SUFFIX)


def copy(database: Database, target: Path, *, overwrite: bool = False) -> Path:
    """Copy a campaign. The copy is read back whole before it takes its name, so a damaged file makes none."""
    with staged(target, overwrite=overwrite) as draft, closing(Database(draft, create=True)) as other:
        database.copy_to(other)
        try:
            other.check_pages()
        except StorageError as error:
            raise database.fault(error.code) from None
    return target


def back_up(database: Database, reason: str) -> Path:
    """Make a backup, and return its path."""
    assert database.path is not None
    with database.transaction():
        campaign_id = database.optional("id")
    return copy(database, next_name(database.path, campaign_id, reason))


def back_up_and_prune(database: Database, reason: str) -> Path:
    """Make a backup and, once it is known to be sound, remove the older ones that were made for the same reason."""
    assert database.path is not None
    backup = back_up(database, reason)
    alike = [path for path in backups_of(database.path, campaign_id_of(backup)) if path.stem.endswith(reason)]
    last_of_day = {path.name[:10]: path for path in reversed(alike)}
    kept = {*alike[:LATEST_KEPT], *sorted(last_of_day.values())[-DAYS_KEPT:]}
    with suppress(OSError):  # what cannot be removed now will be the next time
        drafts = [path for path in backup.parent.glob(".*.part*") if _is_stale(path)]
        for path in {*alike, *drafts} - kept:
            path.unlink()
    return backup


def _is_stale(draft: Path) -> bool:
    return time.time() - draft.stat().st_mtime > _STALE_DRAFT_SECONDS

"""A campaign's backups, as the GM chooses among them."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from veilleur.campaign.backups import reason_of, time_of
from veilleur.campaign.database import Database
from veilleur.campaign.repair import own_backups, preview_restore
from veilleur.core.errors import StorageError

__all__ = ["Backup", "list_backups", "preview_restore"]


class Backup(Struct, frozen=True, kw_only=True):
    """One backup in the list."""

    path: Path
    made: datetime
    """In local time."""
    reason: str
    actions: int | None
    """How many actions it holds, if that can be read."""


def list_backups(campaign: Path) -> list[Backup]:
    """Return the backups of the campaign at this path, newest first. Its own file may be damaged or gone."""
    backups = []
    for path in own_backups(campaign):
        with suppress(ValueError):  # a file that someone else has put in the folder
            made = time_of(path).astimezone()
            backups.append(Backup(path=path, made=made, reason=reason_of(path), actions=_actions_in(path)))
    return backups


def _actions_in(backup: Path) -> int | None:
    try:
        with closing(Database(backup)) as database, database.transaction():
            return int(database.optional("head"))
    except (StorageError, ValueError):
        return None

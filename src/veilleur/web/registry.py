"""The campaigns that one server can open, and the keys to them."""

import os
import secrets
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from threading import RLock

from veilleur.core.errors import StorageError
from veilleur.session.library import Library, archived_campaigns, is_file, kept_campaigns, last_used, subfolder
from veilleur.session.links import viewer_with_secret
from veilleur.session.session import Session
from veilleur.session.viewer import Viewer

_KEY_BYTES = 24


def slug_of(path: Path) -> str:
    """Return a campaign's name in a URL, which is the same after a restart and tells nothing."""
    return sha256(os.fsencode(path.resolve())).hexdigest()[:10]


def gm_key(*, renew: bool = False) -> str:
    """Return the GM's key. It is in the data folder, so that it outlives a restart and travels with no campaign."""
    path = subfolder() / "gm-key"
    try:
        if renew or not is_file(path) or len(path.read_bytes()) < _KEY_BYTES:
            path.touch(mode=0o600)
            path.write_text(secrets.token_hex(_KEY_BYTES))
        return path.read_text().strip()
    except (OSError, UnicodeError):
        raise StorageError("cannot_write", path=str(path)) from None


class CampaignRegistry:
    """Keeps one open session of the GM's for each campaign that has been asked for."""

    def __init__(self, library: Library, served: Path | None, samples: Sequence[Path] = ()) -> None:
        self.library = library
        self.served = served
        """The campaign behind `/api`: the one named at the start, or else the first that is opened."""
        self.samples = list(samples)
        self.lock = RLock()
        self._elsewhere = [path for path in (served, last_used()) if path]
        self._sessions: dict[str, Session] = {}

    def paths(self) -> dict[str, Path]:
        """Return the path of each campaign that can be opened, by its slug."""
        paths = (*self.samples, *self._elsewhere, *kept_campaigns())
        return {slug_of(path): path for path in paths if is_file(path)}

    def archived(self) -> dict[str, Path]:
        """Return the path of each campaign that has been put away, by its slug."""
        return {slug_of(path): path for path in archived_campaigns()}

    def session(self, slug: str) -> Session | None:
        """Return the session of the campaign whose file is there now, which may not be the one that was before."""
        with self.lock:
            known = self._sessions.get(slug)
        if known:
            try:
                known.revision()
                return known
            except StorageError as error:
                if error.code not in ("replaced", "no_campaign", "closed"):
                    raise
        with self.lock:
            if self._sessions.get(slug) is known:
                self.forget(slug)
                path = self.paths().get(slug)
                if path:
                    self._sessions[slug] = self.library.open(path, backs_up=path not in self.samples)
            return self._sessions.get(slug)

    def forget(self, slug: str) -> None:
        """Close a campaign, as must be done before its file is moved."""
        with self.lock:
            session = self._sessions.pop(slug, None)
        if session:
            session.close()

    def viewer_with_key(self, key: str) -> tuple[str, Viewer] | None:
        """Return the campaign's slug and the viewer that a player's key opens."""
        slug, _, secret = key.partition(".")
        try:
            session = self.session(slug) if secret else None
            viewer = viewer_with_secret(session, secret) if session else None
        except StorageError:  # a stranger is told nothing of our files
            return None
        return (slug, viewer) if viewer else None

    def close(self) -> None:
        """Close every campaign."""
        for slug in list(self._sessions):
            self.forget(slug)

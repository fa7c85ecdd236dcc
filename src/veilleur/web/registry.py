"""The campaigns that one server can open, and the keys to them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from threading import Lock, RLock

from veilleur.base.errors import StorageError
from veilleur.base.paths import is_file
from veilleur.campaign.home import archived_campaigns, deleted_campaigns, kept_campaigns, last_used
from veilleur.campaign.places import slug_of
from veilleur.session.library.campaigns import Library
from veilleur.session.library.demo import lay_out_demo
from veilleur.session.library.files import writing
from veilleur.session.library.links import is_prefix_of_a_copy, link_prefix, secrets_of, viewer_with_secret
from veilleur.session.session import Session
from veilleur.session.viewer import Viewer

__all__ = ["CampaignRegistry", "slug_of"]


class CampaignRegistry:
    """Keeps one open session of the GM's for each campaign that has been asked for."""

    def __init__(self, library: Library, served: Path | None, samples: Sequence[Path] = ()) -> None:
        self.library = library
        self.served = served
        """The campaign behind `/api`: the one named at the start, or else the first that is opened."""
        self.last_opened: str | None = None
        """The slug of the campaign that the GM's screen showed last."""
        self.samples = list(samples)
        self.lock = RLock()
        self._elsewhere = [path for path in (served, last_used()) if path]
        self._sessions: dict[str, Session] = {}
        self._opened: dict[str, Path] = {}
        self._making_samples = Lock()
        self._samples_folder: TemporaryDirectory[str] | None = None

    def paths(self) -> dict[str, Path]:
        """Return the path of each campaign that can be opened, by its slug."""
        paths = (*self.samples, *self._elsewhere, *kept_campaigns())
        return {slug_of(path): path for path in paths if is_file(path)}

    def archived(self) -> dict[str, Path]:
        """Return the path of each campaign that has been put away, by its slug."""
        return {slug_of(path): path for path in archived_campaigns()}

    def deleted(self) -> dict[str, Path]:
        """Return the path of each campaign that has been deleted, by its slug."""
        return {slug_of(path): path for path in deleted_campaigns()}

    def restorable(self, slug: str) -> Path | None:
        """Return the path of a campaign that can have backups. Its file may have vanished since it was opened."""
        path = self.paths().get(slug) or self._opened.get(slug)
        return None if path in self.samples else path

    def note_moved(self, slug: str) -> None:
        """Take note that the GM has put a campaign away: its file has not vanished, and needs no restoring."""
        self._opened.pop(slug, None)
        if self.served and slug_of(self.served) == slug:
            self.served = None

    def lay_out_samples(self, lang: str) -> None:
        """Make the sample campaigns, unless they are there already. They last until the table closes."""
        with self._making_samples, writing(gettempdir()):
            if not self.samples:
                self._samples_folder = TemporaryDirectory(prefix="veilleur-demo-", ignore_cleanup_errors=True)
                self.samples = lay_out_demo(Path(self._samples_folder.name), lang)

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
                    self._opened[slug] = path
                    self._sessions[slug] = self.library.open(path, backs_up=path not in self.samples)
            return self._sessions.get(slug)

    def forget(self, slug: str) -> None:
        """Close a campaign, as must be done before its file is moved."""
        with self.lock:
            session = self._sessions.pop(slug, None)
        if session:
            session.close()

    def viewer_with_key(self, key: str) -> tuple[str, Viewer] | None:
        """Return the campaign's slug and the viewer that a player's key opens, wherever its file is now."""
        prefix, _, secret = key.partition(".")
        if not secret:
            return None
        # The prefix is the slug that the campaign first had, which it mostly still has.
        return self._opened_by(prefix, prefix, secret) or next(
            filter(None, (self._opened_by(slug, prefix, secret) for slug in self.paths())), None
        )

    def _opened_by(self, slug: str, prefix: str, secret: str) -> tuple[str, Viewer] | None:
        with suppress(StorageError):  # a stranger is told nothing of our files
            session = self.session(slug)
            viewer = viewer_with_secret(session, secret) if session else None
            if session and viewer and (link_prefix(session) == prefix or not is_prefix_of_a_copy(session, prefix)):
                return slug, viewer
        return None

    def secrets(self) -> list[str]:
        """Return the secrets of the links of every campaign that can be read."""
        found = []
        for slug in self.paths():
            with suppress(StorageError):
                session = self.session(slug)
                found += secrets_of(session) if session else []
        return found

    def forget_all(self) -> None:
        """Close every campaign, which ends its streams. Each is opened again when it is next asked for."""
        for slug in list(self._sessions):
            self.forget(slug)

    def close(self) -> None:
        """Close every campaign, and remove the samples that were made here."""
        self.forget_all()
        if self._samples_folder:
            self._samples_folder.cleanup()

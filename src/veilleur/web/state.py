"""What all the requests to one server share."""

import secrets
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from starlette.concurrency import run_in_threadpool

from veilleur.base.jobs import JobRunner
from veilleur.session.library.campaigns import Library
from veilleur.session.session import Session
from veilleur.session.viewer import Viewer
from veilleur.views.door import DoorState, DoorView
from veilleur.web.broadcaster import Broadcaster
from veilleur.web.doorkeeper import Doorkeeper
from veilleur.web.jobs import RunBlocking
from veilleur.web.network import Network
from veilleur.web.registry import CampaignRegistry
from veilleur.wording import browser, terminal, web

WORDS = (web.WORDS, terminal.WORDS, browser.WORDS)


class Program(Protocol):
    """What the GM can ask of the process that serves the table."""

    async def let_phones_in(self) -> None:
        """Listen on the local network too."""

    async def shut_phones_out(self) -> None:
        """Listen on loopback only, and cut the other connections."""

    def cut_proxied_requests(self) -> None:
        """Cut the streams, and whatever else is under way, that came through a proxy."""

    def quit(self) -> None:
        """End, once the requests that are under way have their answers."""


class Door(Protocol):
    """How phones reach the browser edition, which listens on no network."""

    def state_for(self, session: Session) -> DoorState:
        """Return how the door stands, as one campaign's screen tells it."""

    def view_for(self, session: Session) -> DoorView:
        """Return what one campaign's Players panel tells of the door."""

    def link(self, session: Session, origin: str, secret: str) -> str:
        """Return a phone's link."""


class AppState:
    """The server's campaigns, keys and streams."""

    def __init__(
        self,
        served: Path | None,
        samples: Sequence[Path],
        network: Network,
        *,
        runner: JobRunner,
        key: str,
        lang: str,
        lang_was_chosen: bool,
        run_blocking: RunBlocking = run_in_threadpool,
        root: str = "",
        in_browser: bool = False,
    ) -> None:
        self.root = root
        """The path that all the pages lie under, without its last slash."""
        self.in_browser = in_browser
        """This is the browser edition, which has no network, and whose storage the browser may erase."""
        self.network = network
        self.key = key
        self.lang = lang
        self.lang_was_chosen = lang_was_chosen
        """The GM has asked for this language, so their browser's does not count."""
        self.cookie = f"veilleur-gm-{network.port}"
        self.runner = runner
        self.run_blocking = run_blocking
        self.program: Program | None = None
        """Without one, the pages offer no phones, no new key and no quitting."""
        self.door: Door | None = None
        """Only the browser edition has one."""
        self.registry = CampaignRegistry(self.library(lang), served, samples)
        self.doorkeeper = Doorkeeper(self.registry, run_blocking)
        self.proxied_peers: list[tuple[str, int]] = []
        """The far end of the connection of each request that is under way through a proxy."""
        self.streams: Counter[Viewer] = Counter()
        self._broadcasters: dict[str, Broadcaster] = {}

    def library(self, lang: str) -> Library:
        """Return what opens and makes campaigns, with its errors in this language."""
        return Library(lang, self.runner, WORDS)

    def is_gm_key(self, key: str) -> bool:
        """Tell whether a key is the GM's."""
        return secrets.compare_digest(key.encode("utf-8", "replace"), self.key.encode())

    def door_state(self, session: Session) -> DoorState:
        """Tell whether phones can come in to a campaign, in either edition."""
        if self.door:
            return self.door.state_for(session)
        return DoorState.READY if self.network.lets_phones_in else DoorState.SHUT

    def broadcaster(self, slug: str, session: Session) -> Broadcaster:
        """Return the broadcaster of the session that the registry has open for a campaign."""
        known = self._broadcasters.get(slug)
        if known is None or known.session is not session:
            known = Broadcaster(session, self.run_blocking, partial(self.door_state, session))
            self._broadcasters[slug] = known
        return known

"""One open campaign and the screens that follow it, whoever changes it: a page, a bot or the command line."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from enum import Enum
from functools import partial

from msgspec import Struct, json

from veilleur.base.errors import NotAllowed, StorageError, VeilleurError
from veilleur.session.advice.marks import MarkBook, work_out
from veilleur.session.advice.outlook import Outlook
from veilleur.session.library.links import viewer_with_secret
from veilleur.session.session import Session
from veilleur.session.viewer import SCREEN, Viewer
from veilleur.views.door import DoorState, Presence
from veilleur.views.html import render
from veilleur.views.odds import RiskMarks
from veilleur.web.choices import SpendingBoard
from veilleur.web.jobs import RunBlocking, Work
from veilleur.web.regions import RegionRenderer, Regions
from veilleur.wording import web
from veilleur.wording.translator import Translator

_POLL_SECONDS = 0.15
_QUIET_BEFORE_ODDS_SECONDS = 0.15
_NO_MARKS = RiskMarks()


class Screen(Struct, frozen=True):
    """Those who get the very same frames."""

    viewer: Viewer
    lang: str
    is_page: bool
    """It takes regions of HTML. A bot takes the status instead."""
    secret: str | None
    """That of the player's link, which the GM may revoke."""


class Closed(Enum):
    """Why a screen is shown nothing more."""

    REVOKED = "revoked"
    GONE = "gone"
    """The campaign's file was deleted, damaged or replaced by another campaign."""


Frame = Regions | Closed


class Broadcaster:
    """Watches the campaign's revision for as long as any screen listens, and gives each screen its frames."""

    def __init__(self, session: Session, run: RunBlocking, door_state: Callable[[], DoorState]) -> None:
        self.session = session
        self._door_state = door_state
        self._presence: Presence | None = None
        self._signs: dict[str, str] = {}
        """The presence as the GM's pages show it, by language."""
        self._run = run
        self._renderer = RegionRenderer()
        self._listeners: dict[asyncio.Event, Screen] = {}
        self._frames: dict[Screen, Frame] = {}
        self._marks: defaultdict[Viewer, MarkBook] = defaultdict(MarkBook)
        self._spending = SpendingBoard(run)
        self._revision = ""
        self._notified = asyncio.Event()
        self._watching: asyncio.Task[None] | None = None
        self._marking: asyncio.Task[None] | None = None

    def notify(self) -> None:
        """Have the campaign looked at now, and not only at the next poll."""
        self._notified.set()

    def secrets_there(self) -> set[str]:
        """Return the secret of each link whose page is open."""
        return {screen.secret for screen in list(self._listeners.values()) if screen.is_page and screen.secret}

    def regions(self, session: Session, *, whole_page: bool = False) -> Regions:
        """Return a viewer's page. A risk mark is on it only if what it was worked out from still holds."""
        with session.reading():
            book, marks = self._marks[session.viewer], _NO_MARKS
            situation = Outlook(session).situation() if book.has_stakes else None
            if situation:
                marks = book.marks(situation, session.lang)
            return self._renderer.regions(session, marks, self._spending.advice_for(session), whole_page=whole_page)

    async def follow(self, screen: Screen) -> AsyncGenerator[Frame, None]:
        """Yield all that the screen shows, then each part that changes. A change that it cannot see yields nothing."""
        ready = asyncio.Event()
        self._listeners[ready] = screen
        self._frames.pop(screen, None)
        if self._watching is None or self._watching.done():
            self._watching = asyncio.create_task(self._watch())
        self.notify()
        shown: Regions = {}
        try:
            while await ready.wait():
                ready.clear()
                frame = self._frames.get(screen, shown)
                if isinstance(frame, Closed):
                    yield frame
                    return
                if frame and screen.is_page and screen.viewer.is_gm:
                    frame = frame | {"presence": self._sign(screen.lang)}
                changed = {name: part for name, part in frame.items() if shown.get(name) != part}
                shown = frame
                if changed:
                    yield changed
        finally:
            del self._listeners[ready]

    async def _watch(self) -> None:
        while self._listeners:
            self._notified.clear()
            screens = set(self._listeners.values())
            frames = await self._run(self._new_frames, screens)
            if frames:
                self._frames = frames
                self._mark_soon()
            if self._note_presence() or frames:
                for ready in self._listeners:
                    ready.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._notified.wait(), _POLL_SECONDS)

    def _note_presence(self) -> bool:
        """Look at who is there and how the door stands, and tell whether that has changed."""
        viewers = {screen.viewer for screen in self._listeners.values() if screen.is_page}
        players = sorted(min(viewer.character_ids) for viewer in viewers if viewer.character_ids)
        presence = Presence(self._door_state(), tuple(players), has_screen=SCREEN in viewers)
        if presence == self._presence:
            return False
        self._presence, self._signs = presence, {}
        return True

    def _sign(self, lang: str) -> str:
        if lang not in self._signs:
            say = Translator(lang, None, None, web.WORDS)
            self._signs[lang] = render("presence.html", say, presence=self._presence)
        return self._signs[lang]

    def _new_frames(self, screens: set[Screen]) -> dict[Screen, Frame]:
        """Return every screen's frame if the campaign has changed or a screen has come, and otherwise nothing."""
        try:
            with self.session.reading() as now:
                if now.revision == self._revision and screens <= self._frames.keys():
                    return {}
                self._revision = now.revision
                return {screen: self._frame(screen) for screen in screens}
        except StorageError as error:
            self._revision = ""
            if error.code == "locked":
                return {}
            return dict.fromkeys(screens, Closed.GONE)

    def _frame(self, screen: Screen) -> Frame:
        if screen.secret is not None and viewer_with_secret(self.session, screen.secret) != screen.viewer:
            return Closed.REVOKED
        session = self.session.for_viewer(screen.viewer, screen.lang)
        try:
            if screen.is_page:
                return self.regions(session)
            return {"status": json.encode(session.status()).decode()}
        except NotAllowed:  # their character has left the party
            return Closed.REVOKED

    def _mark_soon(self) -> None:
        if self._marking:
            self._marking.cancel()
        self._marking = asyncio.create_task(self._mark_all())

    async def _mark_all(self) -> None:
        await asyncio.sleep(_QUIET_BEFORE_ODDS_SECONDS)
        pages = {(screen.viewer, screen.lang) for screen in self._listeners.values() if screen.is_page}
        await self._advise_on_spending(pages)
        viewers = sorted({viewer for viewer, _ in pages}, key=lambda viewer: not viewer.is_gm)
        for sharpens in (False, True):  # everyone has a first figure before any is sharpened
            for viewer in viewers:
                with suppress(VeilleurError):
                    await self._mark(viewer, sharpens=sharpens)

    async def _advise_on_spending(self, pages: set[tuple[Viewer, str]]) -> None:
        """Work out the advice on the waiting choices. It comes before the marks, since someone is about to choose."""
        gm_first = sorted(pages, key=lambda page: not page[0].is_gm)
        await self._spending.work_out([self.session.for_viewer(*page) for page in gm_first], self._show_again)

    def _show_again(self) -> None:
        self._revision = ""
        self.notify()

    async def _mark(self, viewer: Viewer, *, sharpens: bool) -> None:
        session, book = self.session.for_viewer(viewer, self.session.lang), self._marks[viewer]
        situation = await self._run(Outlook(session).situation)
        while situation:
            task = book.next_task(situation, sharpens=sharpens)
            if task is None:
                return
            with Work(session.runner, partial(session.runner.run, partial(work_out, task))) as work:
                book.add(task, await work.result())
            if book.has_stakes or sharpens:
                self._show_again()

"""The door: whether phones are let in, to which campaign, and under which name the broker knows its table.

It is kept in the data folder and in no campaign, so every tab and every reload has it, and no copy carries it away.
"""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from urllib.parse import urlencode

from msgspec import DecodeError, Struct, field, json

from veilleur.base.errors import StorageError
from veilleur.browser.services import IceServer, Services
from veilleur.campaign.home import home, subfolder
from veilleur.session.library.links import link_prefix, secrets_of
from veilleur.session.session import Session
from veilleur.views.door import DoorState, DoorView
from veilleur.web.registry import CampaignRegistry, slug_of

_FILE = "door.json"
_IDLE_SECONDS = 12 * 3_600
_NOTE_PLAY_EVERY_SECONDS = 300
_LOOK_EVERY_SECONDS = 60


class _Name(Struct, frozen=True):
    """A table's name at the broker. Its id is in the links, and its token lets another tab take the id back."""

    campaign_id: str
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    token: str = field(default_factory=lambda: secrets.token_hex(16))


class _Opening(Struct):
    """The campaign that is open to phones, and when it was last seen to change."""

    slug: str
    prefix: str
    revision: str
    played_at: float


class _Stored(Struct):
    services: Services = Services()
    names: dict[str, _Name] = {}
    """By `BrowserDoor._owner`."""
    opening: _Opening | None = None


class Seat(Struct, frozen=True):
    """What a phone proves that it holds, and the key that its requests are then given."""

    secret: str
    key: str


class Orders(Struct, frozen=True, kw_only=True, rename="camel"):
    """What the script that talks to the phones is told."""

    is_open: bool = False
    id: str = ""
    token: str = ""
    broker: str | None = None
    ice: list[IceServer] | None = None
    seats: list[Seat] = []


def _read() -> _Stored:
    """The file is read each time, since a save that fails puts the folder back."""
    try:
        return json.decode((home() / _FILE).read_bytes(), type=_Stored)
    except (OSError, DecodeError, UnicodeError):
        return _Stored()


def _write(stored: _Stored) -> None:
    """The folder is in memory, and is saved in one transaction, so no file is ever half written."""
    (subfolder() / _FILE).write_bytes(json.encode(stored))


def _slug(session: Session) -> str:
    assert session.path is not None
    return slug_of(session.path)


class BrowserDoor:
    """The door of one browser. At most one campaign is open to phones."""

    def __init__(self, registry: CampaignRegistry, site_path: str) -> None:
        self._registry = registry
        self._site_path = site_path
        self._orders = Orders()
        self._open_to: Session | None = None
        """The GM's session of the campaign that is open to phones."""
        self._state = DoorState.SHUT
        self._listeners: set[asyncio.Event] = set()
        self.look_again()

    def state_for(self, session: Session) -> DoorState:
        """Return how the door stands, as one campaign's screen tells it."""
        if self._open_to is None or self._open_to.path == session.path:
            return self._state
        return DoorState.ELSEWHERE

    def view_for(self, session: Session) -> DoorView:
        """Return what one campaign's Players panel tells of the door."""
        self.look_again()
        services, open_title = _read().services, ""
        if self._open_to:
            with self._open_to.reading() as now:
                open_title = session.translator().render(now.settings.title)
        return DoorView(
            state=self.state_for(session),
            open_title=open_title,
            hosts=services.hosts(),
            fields=services.fields(),
            has_default_services=services == Services(),
            is_sample=session.path in self._registry.samples,
        )

    def link(self, session: Session, origin: str, secret: str) -> str:
        """Return a phone's link. All that is secret is in its fragment, which no file host is sent."""
        # The key comes last, so that a link which was cut short is refused, and never falls back on the defaults.
        fragment = {"id": self._name_of(session).id, **_read().services.in_link(), "key": secret}
        return f"{origin}{self._site_path}/phone/#{urlencode(fragment, safe=':/')}"

    def let_in(self, session: Session) -> None:
        """Open this campaign to phones, and no other."""
        self._name_of(session)
        stored = _read()
        stored.opening = _Opening(_slug(session), link_prefix(session), session.revision(), time.time())
        self._store(stored)

    def shut(self) -> None:
        """Shut the phones out, of whichever campaign."""
        stored = _read()
        stored.opening = None
        self._store(stored)

    def set_services(self, services: Services) -> None:
        """Use these services from now on, for every campaign."""
        stored = _read()
        # The GM has not typed that service's name, and must be shown it before anything goes to it.
        if services.has_a_default_beyond(stored.services):
            stored.opening = None
        stored.services = services
        self._store(stored)

    def rename(self, session: Session) -> None:
        """Give a campaign's table another name at the broker. The links that were handed out lead nowhere."""
        stored = _read()
        stored.names[self._owner(session, link_prefix(session))] = _Name(session.campaign_id)
        self._store(stored)

    def note_state(self, state: DoorState) -> None:
        """Take note of what the script says. It may speak late, of a door that has been shut since."""
        if self._orders.is_open:
            self._state = state

    def look_again(self) -> None:
        """Bring the orders up to date. Call it after whatever may have changed a link or moved a campaign."""
        stored, before = _read(), self._orders
        try:
            self._open_to, self._orders = self._find_orders(stored)
        except StorageError:  # its file is damaged: nobody gets in until it is restored
            self._open_to, self._orders = None, Orders(broker=stored.services.broker, ice=stored.services.ice)
        if self._orders == before:
            return
        if not self._orders.is_open:
            self._state = DoorState.SHUT
        elif (self._orders.id, self._orders.broker) != (before.id, before.broker):
            self._state = DoorState.CONNECTING
        for changed in self._listeners:
            changed.set()

    async def follow(self) -> AsyncIterator[Orders]:
        """Yield the orders at once, and then at each change."""
        changed, told = asyncio.Event(), None
        self._listeners.add(changed)
        try:
            while True:
                self.look_again()
                changed.clear()
                if self._orders != told:
                    told = self._orders
                    yield told
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_EVERY_SECONDS)
        finally:
            self._listeners.remove(changed)

    def _store(self, stored: _Stored) -> None:
        _write(stored)
        self.look_again()

    def _owner(self, session: Session, prefix: str) -> str:
        """Return what a campaign's name is kept under. It stays the same when the file is archived or restored.

        A copy has the campaign's id, and a namesake may have the prefix of its keys. A sample, which is made anew at
        each reload, takes the place of the one before.
        """
        return f"{prefix}/{'sample' if session.path in self._registry.samples else session.campaign_id}"

    def _name_of(self, session: Session) -> _Name:
        stored, owner = _read(), self._owner(session, link_prefix(session))
        name = stored.names.get(owner)
        if name is None or name.campaign_id != session.campaign_id:
            name = stored.names[owner] = _Name(session.campaign_id)
            _write(stored)
        return name

    def _find_orders(self, stored: _Stored) -> tuple[Session | None, Orders]:
        """Return the open campaign and its orders. One that has gone or is left idle is shut for good."""
        opening, broker, ice = stored.opening, stored.services.broker, stored.services.ice
        if opening is None:
            return None, Orders(broker=broker, ice=ice)
        idle_seconds = abs(time.time() - opening.played_at)
        session = self._registry.session(opening.slug) if idle_seconds < _IDLE_SECONDS else None
        name = stored.names.get(self._owner(session, opening.prefix)) if session else None
        if session is None or name is None or name.campaign_id != session.campaign_id:
            stored.opening = None
            _write(stored)
            return None, Orders(broker=broker, ice=ice)
        if idle_seconds > _NOTE_PLAY_EVERY_SECONDS and session.revision() != opening.revision:
            opening.revision, opening.played_at = session.revision(), time.time()
            _write(stored)
        seats = [Seat(secret, f"{opening.prefix}.{secret}") for secret in secrets_of(session)]
        return session, Orders(is_open=True, id=name.id, token=name.token, broker=broker, ice=ice, seats=seats)

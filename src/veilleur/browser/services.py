"""The outside services that help a phone to find the GM's browser, and the reading of those that a GM sets."""

import re
from urllib.parse import urlencode, urlsplit

from msgspec import Struct, ValidationError, convert, json

from veilleur.base.errors import InvalidInput
from veilleur.views.door import ServiceFields, ServiceHosts

# These are PeerJS's own. They are here only to be named to the GM: the library is given no value for what is unset.
DEFAULT_BROKER = "0.peerjs.com"
DEFAULT_STUN = ("stun.l.google.com",)
DEFAULT_TURN = ("eu-0.turn.peerjs.com", "us-0.turn.peerjs.com")

_MOST_IN_A_LINK = 1_000
"""In characters. A longer link makes a QR code that is too fine to scan."""
_LAST_PORT = 65_535
_HOST_AND_PORT = r"(?P<host>[a-z0-9]([a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:.]+\])(:(?P<port>[0-9]{1,5}))?"
_BROKER = re.compile(rf"(?P<scheme>https?)://{_HOST_AND_PORT}(?P<path>/[\w./~-]*)?", re.I | re.ASCII)
_STUN = re.compile(rf"stuns?:{_HOST_AND_PORT}", re.I | re.ASCII)
_TURN = re.compile(rf"turns?:{_HOST_AND_PORT}(\?transport=(udp|tcp))?", re.I | re.ASCII)
_MAY_BE_UNENCRYPTED = ("localhost", "127.0.0.1")
"""The site's content policy would block any other such broker, silently."""


class IceServer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A STUN or a TURN server, as WebRTC's `RTCIceServer`."""

    urls: str | list[str]
    username: str = ""
    credential: str = ""

    @property
    def addresses(self) -> list[str]:
        return [self.urls] if isinstance(self.urls, str) else self.urls


class Services(Struct, frozen=True):
    """None stands for the library's default. An empty list of servers means that none is used."""

    broker: str | None = None
    ice: list[IceServer] | None = None

    def in_link(self) -> dict[str, str]:
        """Return what a phone must be told in its link."""
        told = {"broker": self.broker} if self.broker else {}
        return told if self.ice is None else told | {"ice": json.encode(self.ice).decode()}

    def has_a_default_beyond(self, other: "Services") -> bool:
        """Tell whether one of the library's services is used here, and not there."""
        return (self.broker is None and other.broker is not None) or (self.ice is None and other.ice is not None)

    def hosts(self) -> ServiceHosts:
        """Return the names of the services that are in use."""
        broker = (urlsplit(self.broker).hostname if self.broker else None) or DEFAULT_BROKER
        if self.ice is None:
            return ServiceHosts(broker, list(DEFAULT_STUN), list(DEFAULT_TURN))
        return ServiceHosts(broker, _hosts(_STUN, self._addresses("stun")), _hosts(_TURN, self._addresses("turn")))

    def fields(self) -> ServiceFields:
        """Return what is set, for the form. That has room for one account, so it shows the first."""
        relay = next((server for server in self.ice or () if server.username), IceServer([]))
        return ServiceFields(
            broker=self.broker or "",
            stun=" ".join(self._addresses("stun")),
            turn=" ".join(self._addresses("turn")),
            username=relay.username,
            credential=relay.credential,
            uses_no_server=self.ice == [],
        )

    def _addresses(self, kind: str) -> list[str]:
        return [address for server in self.ice or () for address in server.addresses if address.startswith(kind)]


def _hosts(pattern: re.Pattern[str], addresses: list[str]) -> list[str]:
    return list(dict.fromkeys(found["host"] for found in map(pattern.fullmatch, addresses) if found))


def read_services(written: object) -> Services:
    """Return the services that a GM has written, in the form that a browser takes, or refuse them."""
    try:
        given = convert(written, Services)
    except ValidationError:
        raise InvalidInput("bad_services") from None
    broker = (given.broker or "").strip()
    services = Services(
        broker=_read_broker(broker) if broker else None,
        ice=None if given.ice is None else [_read_server(server) for server in given.ice],
    )
    if len(urlencode(services.in_link())) > _MOST_IN_A_LINK:
        raise InvalidInput("services_too_long")
    return services


def _match(pattern: re.Pattern[str], address: str) -> re.Match[str] | None:
    found = pattern.fullmatch(address)
    if found and ".." not in found["host"] and 0 < int(found["port"] or 1) <= _LAST_PORT:
        return found
    return None


def _read_broker(written: str) -> str:
    # A host gives its broker as https://, as wss:// or by its bare name.
    address = re.sub(r"(?i)^ws(s?)://", r"http\1://", written) if "://" in written else f"https://{written}"
    found = _match(_BROKER, address)
    if not found:
        raise InvalidInput("bad_broker", text=written)
    scheme, host = found["scheme"].lower(), found["host"].lower()
    if scheme == "http" and host not in _MAY_BE_UNENCRYPTED:
        raise InvalidInput("broker_not_secure", text=written)
    port = f":{found['port']}" if found["port"] else ""
    return f"{scheme}://{host}{port}{found['path'] or ''}"


def _read_server(server: IceServer) -> IceServer:
    username, credential = server.username.strip(), server.credential.strip()
    has_account = bool(username or credential)
    addresses = [_read_address(each, has_account=has_account) for each in server.addresses]
    is_relay = any(each.startswith("turn") for each in addresses)
    if has_account and not is_relay:
        raise InvalidInput("relay_needs_address")
    if is_relay and not (username and credential):
        raise InvalidInput("relay_needs_password")
    if not addresses:
        raise InvalidInput("bad_services")
    return IceServer(addresses[0] if isinstance(server.urls, str) else addresses, username, credential)


def _read_address(written: str, *, has_account: bool) -> str:
    address = written.strip().lower().replace("://", ":", 1)
    is_relay = address.startswith("turn") or (has_account and not address.startswith("stun"))
    if not _match(_TURN if is_relay else _STUN, address):
        raise InvalidInput("bad_turn" if is_relay else "bad_stun", text=written)
    return address

"""The outside services that help a phone to find the GM's browser, and the reading of those that a GM sets."""

import re
from urllib.parse import urlencode, urlsplit

from msgspec import Struct, ValidationError, convert, json

from veilleur.base.errors import InvalidInput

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
_LOOPBACK = re.compile(r"localhost|127(\.[0-9]+){3}|\[::1\]")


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

    def addresses(self, kind: str) -> list[str]:
        """Return the addresses that are set for "stun" or for "turn"."""
        return [address for server in self.ice or () for address in server.addresses if address.startswith(kind)]

    def relay(self) -> IceServer:
        """Return the first TURN server that is set, or else an empty one."""
        return next((server for server in self.ice or () if server.username), IceServer([]))

    def hosts(self) -> tuple[str, list[str], list[str]]:
        """Return the names of the broker, of the STUN servers and of the TURN servers that are in use."""
        broker = (urlsplit(self.broker).hostname if self.broker else None) or DEFAULT_BROKER
        if self.ice is None:
            return broker, list(DEFAULT_STUN), list(DEFAULT_TURN)
        return broker, _hosts(_STUN, self.addresses("stun")), _hosts(_TURN, self.addresses("turn"))


def _hosts(pattern: re.Pattern[str], addresses: list[str]) -> list[str]:
    return list(dict.fromkeys(found["host"] for found in map(pattern.fullmatch, addresses) if found))


def read_services(written: object, *, site_is_secure: bool) -> Services:
    """Return the services that a GM has written, in the form that a browser takes, or refuse them."""
    try:
        given = convert(written, Services)
    except ValidationError:
        raise InvalidInput("bad_services") from None
    broker = (given.broker or "").strip()
    services = Services(
        broker=_read_broker(broker, site_is_secure=site_is_secure) if broker else None,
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


def _read_broker(written: str, *, site_is_secure: bool) -> str:
    # A host gives its broker as https://, as wss:// or by its bare name.
    address = re.sub(r"(?i)^ws(s?)://", r"http\1://", written) if "://" in written else f"https://{written}"
    found = _match(_BROKER, address)
    if not found:
        raise InvalidInput("bad_broker", text=written)
    scheme, host = found["scheme"].lower(), found["host"].lower()
    if scheme == "http" and site_is_secure and not _LOOPBACK.fullmatch(host):  # the browser would block it, silently
        raise InvalidInput("broker_not_secure", text=written)
    port = f":{found['port']}" if found["port"] else ""
    return f"{scheme}://{host}{port}{found['path'] or ''}"


def _read_server(server: IceServer) -> IceServer:
    addresses = [_read_address(each) for each in server.addresses]
    username, credential = server.username.strip(), server.credential.strip()
    if not addresses:
        raise InvalidInput("relay_needs_address")
    if any(each.startswith("turn") for each in addresses) and not (username and credential):
        raise InvalidInput("relay_needs_password")
    return IceServer(addresses[0] if isinstance(server.urls, str) else addresses, username, credential)


def _read_address(written: str) -> str:
    address = written.strip().lower().replace("://", ":", 1)
    is_relay = address.startswith("turn")
    if not _match(_TURN if is_relay else _STUN, address):
        raise InvalidInput("bad_turn" if is_relay else "bad_stun", text=written)
    return address

"""The name under which a reverse proxy or a tunnel on this machine shows the table to the outside."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from msgspec import Struct

from veilleur.base.errors import InvalidInput

_HTTPS_PORT = 443
_LONGEST_NAME = 253
_LABEL = re.compile(r"(?!-)[a-z0-9-]{1,63}(?<!-)")
_NUMBER = re.compile(r"\d+|0x[0-9a-f]*")


class PublicUrl(Struct, frozen=True):
    """A name and a port, in the form in which a browser sends them."""

    name: str
    port: int

    @property
    def origin(self) -> str:
        return f"https://{self.name}" if self.port == _HTTPS_PORT else f"https://{self.name}:{self.port}"

    def is_host(self, host: str) -> bool:
        """Tell whether a `Host` is this name. Some proxies leave the port out."""
        return host.lower() in (self.name, f"{self.name}:{self.port}")


def read_public_url(text: str) -> PublicUrl:
    """Read `https://NAME` or `https://NAME:PORT`, whose scheme may be left out.

    No error repeats the text, since it may hold a password or a key.
    """
    text = text.strip()
    if not text.isprintable():
        raise InvalidInput("public_url_unreadable")
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        port = parts.port
        name = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise InvalidInput("public_url_unreadable") from None
    if parts.scheme != "https":
        raise InvalidInput("public_url_not_https")
    if "@" in parts.netloc:
        raise InvalidInput("public_url_has_credentials")
    if _is_this_computer(name):
        raise InvalidInput("public_url_is_local")
    if port == 0 or not _is_name(name):
        raise InvalidInput("public_url_unreadable")
    if parts.path not in ("", "/") or parts.query or parts.fragment:
        raise InvalidInput("public_url_has_path")
    return PublicUrl(name, port or _HTTPS_PORT)


def _is_this_computer(name: str) -> bool:
    try:
        address = ip_address(name)
    except ValueError:
        return name == "localhost"
    return address.is_loopback or address.is_unspecified


def _is_name(name: str) -> bool:
    labels = name.split(".")
    if len(labels) < 2 or len(name) > _LONGEST_NAME or not all(map(_LABEL.fullmatch, labels)):
        return False
    if _NUMBER.fullmatch(labels[-1]):  # a browser reads it as an address, and would respell an odd one
        try:
            ip_address(name)
        except ValueError:
            return False
    return True

"""By which way a request came: from this computer, from the local network, or through a proxy."""

from enum import Enum

from starlette.datastructures import Headers
from starlette.types import Scope

from veilleur.web.network import LOOPBACK, Network

_FORWARDING_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-connecting-ip", "true-client-ip")


class Arrival(Enum):
    """A proxy that leaves no trace at all looks `LOCAL`. So that alone must never give a right: a key is needed too."""

    LOCAL = "local"
    NETWORK = "network"
    PROXY = "proxy"


def arrival_of(scope: Scope, network: Network) -> Arrival:
    """Tell how a request came. A proxy connects from loopback, and may rewrite `Host`, so any trace of one counts.

    A client who makes up such a header can only lose by it.
    """
    address, _ = scope.get("server") or (LOOPBACK, None)  # the browser edition has no socket
    if address != LOOPBACK:
        return Arrival.NETWORK
    headers, public = Headers(scope=scope), network.public
    if any(name.startswith(_FORWARDING_HEADERS) for name in headers):
        return Arrival.PROXY
    if public and (public.is_host(headers.get("host", "")) or headers.get("origin") == public.origin):
        return Arrival.PROXY
    if public and headers.get("referer", "").startswith(f"{public.origin}/"):
        return Arrival.PROXY
    return Arrival.PROXY if _secure_page(headers) else Arrival.LOCAL


def names_public_url(headers: Headers, network: Network) -> bool:
    """Tell whether a request that came through a proxy was made to the public name, and to no other."""
    public = network.public
    if public is None:
        return False
    page = _secure_page(headers)
    if page and not page.startswith(f"{public.origin}/"):
        return False
    host = headers.get("host", "").lower()
    if not network.is_own_host(host):
        return public.is_host(host)
    # The proxy has put our address in the place of the name, which it mostly passes on beside it.
    return all(map(public.is_host, headers.getlist("x-forwarded-host")))


def _secure_page(headers: Headers) -> str | None:
    """Return the address of the page of ours that makes a request, if it is on https, which only a proxy speaks."""
    page = headers.get("referer", "")
    return page if headers.get("sec-fetch-site") == "same-origin" and page.startswith("https://") else None

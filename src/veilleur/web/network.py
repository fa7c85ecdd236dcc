"""The table's place on the network: the port that it listens on, and the addresses at which phones can reach it."""

import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

from veilleur.core.errors import InvalidInput

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8470, 8480)
_EVERY_INTERFACE = "0.0.0.0"
_VIRTUAL_ADAPTERS = (
    *("docker", "veth", "br-", "bridge", "virbr", "lxc", "vbox", "vmnet", "vmware", "virtual", "hyper-v", "wsl"),
    *("tun", "tap", "vpn", "wg", "wireguard", "tailscale", "zerotier", "zt", "hamachi", "ppp", "nordlynx"),
)


def lan_addresses() -> list[str]:
    """Return this machine's addresses, the likeliest to be the home network first. Nothing is contacted."""
    import ifaddr

    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS)
        for address in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            if not (ip_address(address).is_loopback or ip_address(address).is_link_local):
                ranked.append((is_virtual, not address.startswith("192.168."), address))
    return [address for _, _, address in sorted(ranked)]


class Network:
    """The addresses are looked up whenever they are needed, since a router may hand out another during the evening."""

    def __init__(self, port: int, *, lan: bool, chosen: str | None = None) -> None:
        self.port = port
        self.lan = lan
        self.chosen: str | None = None
        if chosen:
            self.choose(chosen)

    def addresses(self) -> list[str]:
        """Return our addresses on the local network, the one for the players' links first. Without `lan`, none."""
        found = lan_addresses() if self.lan else []
        return sorted(found, key=lambda address: address != self.chosen)

    def choose(self, address: str) -> None:
        """Put this address in the players' links."""
        if address not in self.addresses():
            raise InvalidInput("unknown_address", text=address, choices=self.addresses())
        self.chosen = address

    def origin(self) -> str:
        """Return how the players' links begin."""
        return f"http://{next(iter(self.addresses()), LOOPBACK)}:{self.port}"

    def is_own_host(self, host: str) -> bool:
        """Tell whether a request's `Host` is one of our addresses, with our port."""
        name = host.removesuffix(f":{self.port}")
        if name == host and self.port != 80:
            return False
        return name in (LOOPBACK, "localhost", "[::1]") or name in self.addresses()


def _bound(address: str, port: int) -> socket.socket:
    listener = socket.socket()
    try:
        if sys.platform == "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:  # so that a restart can take the same port at once
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
    except OSError:
        listener.close()
        raise
    return listener


def listen(port: int | None, *, lan: bool) -> socket.socket:
    """Return a listening socket on this port, or else on the first usual one that is free."""
    own, other = (_EVERY_INTERFACE, LOOPBACK) if lan else (LOOPBACK, _EVERY_INTERFACE)
    for candidate in (*USUAL_PORTS, 0) if port is None else (port,):
        with suppress(OSError):
            if candidate:
                # Windows and macOS let these two addresses share a port, so that our link would reach another table.
                _bound(other, candidate).close()
            listener = _bound(own, candidate)
            listener.listen()
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # inherited: a reply goes out at once
            return listener
    raise InvalidInput("port_taken", port=port)

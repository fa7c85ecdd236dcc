"""The table's place on the network: the port that it listens on, and the addresses at which phones can reach it."""

from ipaddress import ip_address

from veilleur.base.errors import InvalidInput
from veilleur.web.public_url import PublicUrl

LOOPBACK = "127.0.0.1"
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

    def __init__(self, port: int, *, lan: bool, chosen: str | None = None, public: PublicUrl | None = None) -> None:
        self.port = port
        self.lan = lan
        self.public = public
        """The name of a proxy or a tunnel, if the GM has given one."""
        self.unusable: set[str] = set()
        """The addresses at which the port could not be had. A link to one might lead to another program."""
        self.chosen: str | None = None
        if chosen:
            self.choose(chosen)

    @property
    def lets_phones_in(self) -> bool:
        return self.lan or self.public is not None

    def addresses(self) -> list[str]:
        """Return our addresses on the local network, the one for the players' links first. Without `lan`, none."""
        found = lan_addresses() if self.lan else []
        usable = [address for address in found if address not in self.unusable]
        return sorted(usable, key=lambda address: address != self.chosen)

    def choose(self, address: str) -> None:
        """Put this address in the players' links."""
        if address not in self.addresses():
            raise InvalidInput("unknown_address", text=address, choices=self.addresses())
        self.chosen = address

    def origin(self) -> str:
        """Return how the players' links begin."""
        if self.public:
            return self.public.origin
        return f"http://{next(iter(self.addresses()), LOOPBACK)}:{self.port}"

    def proxy_target(self) -> str:
        """Return where a proxy must lead."""
        return f"{LOOPBACK}:{self.port}"

    def is_own_host(self, host: str) -> bool:
        """Tell whether a request's `Host` is one of our addresses, with our port."""
        name = host.removesuffix(f":{self.port}")
        if name == host and self.port != 80:
            return False
        return name in (LOOPBACK, "localhost", "[::1]") or name in self.addresses()

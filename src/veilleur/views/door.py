"""How phones stand with the table, as the GM is shown it."""

from enum import StrEnum

from msgspec import Struct

from veilleur.base.errors import Phrase


class DoorState(StrEnum):
    """Whether phones can come in."""

    SHUT = "shut"
    ELSEWHERE = "elsewhere"
    """They are let in, but to another campaign."""
    CONNECTING = "connecting"
    READY = "ready"
    NO_BROKER = "no_broker"
    ID_TAKEN = "id_taken"


class Presence(Struct, frozen=True):
    """What the sign on the GM's screen tells."""

    door: DoorState
    players: tuple[int, ...]
    """For each player whose page is open, the id of their first character."""
    has_screen: bool


class ServiceHosts(Struct, frozen=True):
    """The names of the outside services that are in use, whether they are set or the library's."""

    broker: str
    stun: list[str]
    turn: list[str]

    def phrases(self) -> list[Phrase]:
        """Return each kind of service that is in use, with its hosts."""
        kinds = {"broker": [self.broker], "stun": self.stun, "turn": self.turn}
        return [Phrase(f"door.named.{kind}", {"hosts": hosts}) for kind, hosts in kinds.items() if hosts]


class ServiceFields(Struct, frozen=True, kw_only=True):
    """The services that are set, as the form shows them."""

    broker: str
    stun: str
    turn: str
    username: str
    credential: str
    uses_no_server: bool


class DoorView(Struct, frozen=True, kw_only=True):
    """The top of the Players panel in the browser edition."""

    state: DoorState
    open_title: str
    """That of the campaign which is open to phones, if one is."""
    hosts: ServiceHosts
    fields: ServiceFields
    has_default_services: bool
    is_sample: bool

"""Events: what the rules tell, kept as codes and values until they are shown."""

from collections.abc import Mapping
from types import NoneType
from typing import Any

from msgspec import Struct, json, to_builtins

from veilleur.base.errors import Phrase
from veilleur.base.formula import Formula
from veilleur.model.kept_orders import KeptOrder
from veilleur.model.party import Character

_TOLD_TO_EVERYONE = frozenset(
    ("waited", "clock_stopped", "options_set", "fight_begun", "fight_ended", "day_of_travel", "party_counted")
)
_OPEN_DICE = ("open_roll", "open_total", "total_shown")


class Sighting(Struct, frozen=True, array_like=True):
    """One thing that anyone at the table sees happen to a character, worded as `event.seen_CODE`."""

    code: str
    what: str = ""


class Event(Struct, kw_only=True, omit_defaults=True):
    """One thing that happened, worded as `event.CODE`."""

    code: str
    at: int
    """Seconds since the campaign began."""
    group: int = 0
    """The events of one rule share this number, and those of one character among them make one line."""
    who: int = 0
    name: str = ""
    gender: str | None = None
    values: dict[str, Any] = {}
    """What the sentence needs. Each game chooses these."""
    secret: bool = False
    for_owner: bool = False
    """It is secret only because `who` is hidden from the others, so their own player may read it."""
    mentions: list[int] = []
    """The other characters that the values name."""
    routine: bool = False
    """It is a journey's routine, which the journal folds away."""
    seen: tuple[Sighting, ...] | None = None
    """What the others saw of the rule that told it. The rule's first public event about a character has this."""

    @property
    def topic(self) -> str:
        """Return its code or, for a roll, that of the question."""
        return str(self.values.get("ask")) if self.code == "roll" else self.code

    @property
    def is_open_roll(self) -> bool:
        """Tell whether it is part of dice that were rolled for all to see."""
        return self.topic in _OPEN_DICE

    @property
    def is_public(self) -> bool:
        """Tell whether some player may ever be shown it: the one whom it is about, or all of them."""
        if self.secret and not self.for_owner:
            return False
        return self.who != 0 or self.code in _TOLD_TO_EVERYONE or self.is_open_roll


def as_builtin(value: object) -> object:
    """Return a value of one of our own classes as a plain one, since JSON's encoder takes no other."""
    if isinstance(value, KeptOrder):
        return json.decode(value.stored)
    if isinstance(value, int):
        return int(value)
    if isinstance(value, str):
        return str(value)
    raise TypeError(f"{type(value).__name__} cannot be stored")


def _plain(value: object) -> object:
    match value:
        case Character():
            return value.name
        case Formula():
            return value.text
        case Phrase():
            return {"code": value.code, "values": plain_values(value.values)}
        case list() | tuple():
            return [_plain(item) for item in value]
    return to_builtins(value, enc_hook=as_builtin)


def plain_values(values: Mapping[str, object]) -> dict[str, object]:
    """Return the values as JSON can hold them, with each character replaced by their name, and dice by their text."""
    return {key: _plain(value) for key, value in values.items()}


SCALAR = (str, int, NoneType)


def is_scalar(value: object) -> bool:
    """Tell whether a value of the status is one word, number or truth value, and not a list or a record."""
    return isinstance(value, SCALAR)

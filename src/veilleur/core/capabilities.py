"""The optional parts of a rule set. Each class does the plain thing, and a game subclasses those that it needs."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct
from msgspec.structs import replace

from veilleur.core.cards import Card, Report
from veilleur.core.errors import Phrase
from veilleur.core.figures import Edits
from veilleur.core.party import H, Opt, Party, Signal, W
from veilleur.core.secrets import with_each_secret
from veilleur.core.table import Table


class Secrets(Generic[H, W]):
    """What the players do not know. Fields of type `MaybeSecret` or `Lasting` need nothing more than this class."""

    def player_view(self, character: H) -> H:
        """Return the character as if what is secret about them did not exist."""
        return with_each_secret(character, lambda each: each.as_known())

    def reveal(self, character: H) -> H:
        """Return the character with nothing secret any more."""
        return with_each_secret(character, lambda each: each.revealed())

    def player_view_of_world(self, world: W) -> W:
        """Return the world as the players know it."""
        return world


class HouseRules(Generic[H, Opt, W]):
    """What goes with a game's options."""

    def check(self, options: Opt) -> None:
        """Raise `InvalidInput` if the options do not hold together."""

    def explain(self, options: Opt) -> Mapping[str, Report]:
        """Return the tables to show beside the options, by the name of each option."""
        return {}

    def on_changed(self, character: H, table: Table[H, Opt, W]) -> H:
        """Return the character brought into line with options that have just changed."""
        return character


class WorldRules(Generic[H, Opt, W]):
    """What the whole party shares, and how one character's fate reaches another's.

    A game that has no world and leaves `after_instant` alone gets faster odds, since each character is followed apart.
    """

    editable: ClassVar[type[Struct] | None] = None
    """The keys of the world's status that the GM can set. With None, the GM can set the world's own fields."""

    def after_instant(self, living: tuple[H, ...], signals: tuple[Signal, ...], table: Table[H, Opt, W]) -> Iterable[H]:
        """Return the characters that are changed by the signals that rules gave during an instant."""
        return ()

    def summary_of(self, character: H) -> Hashable:
        """Return what `status` needs to know of one character. The fewer values it takes, the faster the odds."""
        return None

    def status(self, world: W, now: int, summaries: Sequence[Any]) -> Mapping[str, object]:
        """Return the world's public keys, as JSON values. There is one summary for each character."""
        return {}

    def card(self, party: Party[H, Opt, W]) -> Card:
        """Return what the screen shows of the world."""
        return Card()

    def edit(self, world: W, changes: Edits, table: Table[H, Opt, W]) -> W:
        """Return the world with the values that the GM has set."""
        return replace(world, **changes)


class Risk(Generic[H]):
    """The outcome that the risk marks warn of, and that odds are headed with. It is worded as `feared`."""

    outcome: ClassVar[tuple[str, object]] = ("state", "dead")
    """Its key in the status, and its value."""

    def start(self, character: H) -> H:
        """Return the character as a question about risk starts from: a mishap that is over must not count again."""
        return character

    def has_happened(self, character: H, status: Mapping[str, object]) -> bool:
        """Tell whether the outcome has happened to the character at any time since `start`."""
        key, value = self.outcome
        return status[key] == value


class Recap(Generic[H]):
    """A chart of who was in which state when. It is drawn from the events that have a `state` value."""

    is_on_screen: ClassVar[bool] = False
    """The GM's screen shows the chart above the journal."""

    def state_of(self, character: H, status: Mapping[str, object]) -> str:
        """Return the character's state, in the words of those events."""
        return str(status["state"])


class ImportedCharacter(Struct, frozen=True, kw_only=True):
    """A character as read from a file: raw values under their public names, which are checked afterwards."""

    place: Phrase
    """Where it is in the file, for messages."""
    values: dict[str, Any]
    problems: tuple[Phrase, ...] = ()
    """What stops the import."""
    notes: tuple[Phrase, ...] = ()
    """What was assumed, for the preview."""


class Importer:
    """Reads characters from the files of other programs. Spreadsheets work for any game without it."""

    def read_actor(self, actor: Mapping[str, object]) -> ImportedCharacter | None:
        """Read a Foundry VTT actor, or return None if it is not of this game."""
        return None

    def read_text(self, text: str) -> Sequence[ImportedCharacter]:
        """Read the creatures of a pasted text. The result is empty if it holds no stat block."""
        return ()

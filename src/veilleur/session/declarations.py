"""The commands of play that are no action. They are declared as actions are, and read by the same parser."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar

from msgspec import Struct, field

from veilleur.base import limits
from veilleur.game.answers import Dice
from veilleur.model.params import Hint, Kind, between
from veilleur.parsing.commands import read_arguments
from veilleur.parsing.forms import declared_form, is_command
from veilleur.values import ValueReader
from veilleur.wording.translator import Translator

Raw = Annotated[str, Hint(kind=Kind.RAW)]
"""A text that is kept as typed: a path, or something that is read later."""


class Command(Struct, kw_only=True):
    """The arguments of a command. One that takes none uses this very class."""

    positional: ClassVar[tuple[str, ...]] = ()


class Status(Command, kw_only=True):
    """The arguments of `status`."""

    positional = ("who",)
    who: tuple[Raw, ...] = ()
    player: Raw | None = None


class Log(Command, kw_only=True):
    """The arguments of `log`."""

    positional = ("lines",)
    lines: Annotated[int, between(1, limits.NUMBER)] = 40
    all: bool = False
    player: Raw | None = None


class Answer(Command, kw_only=True):
    """The arguments of `answer`."""

    positional = ("roll",)
    roll: Raw | None = None
    advantage: bool = False
    disadvantage: bool = False
    modifier: int = 0
    force: str | None = None
    secret: bool = False
    dice: Dice | None = None
    who: Raw | None = None
    all: bool = False
    by: Raw | None = None
    bare_total: int | None = None


class Decline(Command, kw_only=True):
    """The arguments of `decline`."""

    positional: ClassVar[tuple[str, ...]] = ("proposal",)
    proposal: Annotated[int, between(1, limits.NUMBER)] | None = None


class Accept(Decline, kw_only=True):
    """The arguments of `accept`."""

    positional = ("proposal", "instead")
    instead: Raw | None = None


class Recap(Command, kw_only=True):
    """The arguments of `recap`."""

    positional = ("for",)
    duration: Raw = field(default="1d", name="for")
    at: Raw | None = None


class Odds(Command, kw_only=True):
    """The arguments of `odds`."""

    positional = ("subject",)
    subject: Raw | None = None
    duration: Raw = field(default="7d", name="for")
    plans: tuple[Raw, ...] = field(default=(), name="if")
    samples: Annotated[int, between(1, limits.SAMPLES)] | None = None
    seed: int | None = None
    quick: bool = False


class Remedies(Command, kw_only=True):
    """The arguments of `remedies`."""

    positional = ("who",)
    who: Raw
    duration: Raw = field(default="7d", name="for")
    assume: tuple[Raw, ...] = ()
    play: bool = False
    quick: bool = False


class ShowBlock(Command, kw_only=True):
    """The arguments of `block`."""

    positional = ("who",)
    who: Raw


class Help(Command, kw_only=True):
    """The arguments of `help`."""

    positional = ("command",)
    command: Raw | None = None


class Share(Command, kw_only=True):
    """The arguments of `share`."""

    last: bool = False


class SumUp(Command, kw_only=True):
    """The arguments of `summary`."""

    players: bool = False


class Search(Command, kw_only=True):
    """The arguments of `bestiary`."""

    positional = ("search",)
    search: str = ""
    undo: bool = False


class Keep(Command, kw_only=True):
    """The arguments of `keep`."""

    positional = ("who",)
    who: tuple[Raw, ...]


class Named(Command, kw_only=True):
    """The arguments of a command that takes the name of a creature or of an encounter."""

    positional: ClassVar[tuple[str, ...]] = ("name",)
    name: Annotated[str, Hint(low=1, high=limits.NAME_LENGTH)]


class Discard(Named, kw_only=True):
    """The arguments of `discard`."""

    encounter: bool = False


class Start(Named, kw_only=True):
    """The arguments of `encounter`."""

    rolled: bool = False
    hidden: bool = False
    opening: bool = False


class Summon(Named, kw_only=True):
    """The arguments of `summon`."""

    ally: bool = False
    rolled: bool = False
    hidden: bool = False
    count: Annotated[int, between(1, limits.CHARACTERS)] | None = None
    offstage: bool = False
    group: Annotated[str, Hint(low=1, high=limits.NAME_LENGTH)] | None = None


class Prepare(Named, kw_only=True):
    """The arguments of `prepare`. The creatures are `6 goblin, 1 ogre`, or a number for each name."""

    positional = ("name", "creatures")
    creatures: Raw
    ally: bool = False


BESTIARY_COMMANDS: dict[str, type[Struct]] = {
    "bestiary": Search,
    "keep": Keep,
    "summon": Summon,
    "prepare": Prepare,
    "encounter": Start,
    "discard": Discard,
}

PLAY_COMMANDS: dict[str, type[Struct]] = {
    "status": Status,
    "block": ShowBlock,
    "log": Log,
    "next": Command,
    "undo": Command,
    "redo": Command,
    "answer": Answer,
    "back": Command,
    "stop": Command,
    "cancel": Command,
    "proposals": Command,
    "accept": Accept,
    "decline": Decline,
    "odds": Odds,
    "remedies": Remedies,
    "recap": Recap,
    "presets": Command,
    "share": Share,
    "summary": SumUp,
    **BESTIARY_COMMANDS,
    "help": Help,
}


def find_command(word: str, names: Iterable[str], say: Translator) -> str | None:
    """Return the one of these commands that a word means, in either language."""
    known = list(names)
    if word in known:
        return word
    return next((name for name in known if is_command(word, name, say)), None)


def read_command(name: str, declaration: type[Struct], words: Sequence[str], say: Translator) -> dict[str, Any]:
    """Return, by attribute, the arguments that the words after a command's name give."""
    form, values = declared_form(name, declaration), ValueReader(say)
    return values.fields(form.params, read_arguments(values, form, words), name)

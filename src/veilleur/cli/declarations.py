"""The commands that only the terminal has. They look after campaigns and files, or start the web table."""

from typing import Annotated

from msgspec import Struct, field

from veilleur.base import limits
from veilleur.game.answers import Dice
from veilleur.model.params import between
from veilleur.parsing.forms import Form, declared_form
from veilleur.parsing.settings import Adjustable
from veilleur.session.declarations import PLAY_COMMANDS, Command, Raw


class New(Command, kw_only=True):
    """The arguments of `new`."""

    positional = ("path",)
    path: Raw
    ruleset: Raw
    title: Raw = ""
    start: Raw | None = None
    dice: Dice = Dice.PROGRAM
    seed: int | None = None


class Settings(Adjustable, kw_only=True):
    """The arguments of `settings`. The title stays as it was typed, so that one of spaces is not taken for none."""

    title: Raw = ""


class OneFile(Command, kw_only=True):
    """The arguments of a command that takes one file."""

    positional = ("file",)
    file: Raw


class Import(OneFile, kw_only=True):
    """The arguments of `import`."""

    foe: bool | None = None
    hidden: bool | None = None
    count: Annotated[int, between(1, limits.CHARACTERS)] | None = None
    skip_unreadable: bool = False
    bestiary: bool = False


class Export(OneFile, kw_only=True):
    """The arguments of `export`."""

    what: Raw | None = field(default=None, name="as")
    who: Raw | None = None
    blank: bool = False
    first: int | None = field(default=None, name="from")
    last: int | None = field(default=None, name="to")
    overwrite: bool = False


class Backup(Command, kw_only=True):
    """The arguments of `backup`."""

    positional = ("file",)
    file: Raw | None = None


class Restore(Backup, kw_only=True):
    """The arguments of `restore`."""

    listing: bool = field(default=False, name="list")
    bestiary: bool = False


class Serve(Command, kw_only=True):
    """The arguments of `serve`."""

    port: Annotated[int, between(0, 65_535)] | None = None
    lan: bool = False
    address: Raw | None = None
    public_url: Raw | None = None
    browser: bool = True
    new_key: bool = False


class Demo(Serve, kw_only=True):
    """The arguments of `demo`."""

    story: bool = False


class Completion(Command, kw_only=True):
    """The arguments of `completion`."""

    positional = ("shell",)
    shell: Raw


DECLARATIONS: dict[str, type[Struct]] = {
    "new": New,
    **PLAY_COMMANDS,
    "settings": Settings,
    "import": Import,
    "export": Export,
    "backup": Backup,
    "restore": Restore,
    "check": Command,
    "campaigns": Command,
    "play": OneFile,
    "serve": Serve,
    "demo": Demo,
    "shell": Command,
    "completion": Completion,
}


def command_form(name: str) -> Form:
    """Return what a command takes."""
    return declared_form(name, DECLARATIONS[name])

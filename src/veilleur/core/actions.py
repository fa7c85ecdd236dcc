"""What the GM can do, and what falls due."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, ClassVar

from msgspec import Struct

from veilleur.core.party import Party
from veilleur.core.table import Table

AnyTable = Table[Any, Any, Any]
AnyParty = Party[Any, Any, Any]
Rule = Callable[[Any, Any], Any]
"""(character, table) -> character"""


class Due(Struct, frozen=True):
    """Something that a character's state holds in store, worded as `due.CODE`.

    `rule` runs when `seconds` reaches 0, and must reset or stop its timer. Keep it to one step: a rule that has more
    to do (a reroll, the next box) leaves something else due at 0, so that odds can merge equal states in between.
    """

    seconds: int
    code: str
    rule: Rule
    values: dict[str, Any] | None = None
    secret: bool = False
    rolls: bool = False
    """It is a test: the table warns of it before a jump."""
    every: int = 0
    """It comes back at this interval for as long as nothing changes."""


class Each(Struct, frozen=True):
    """Run a rule on each living target (or on each of `who`), one after the other."""

    rule: Rule
    who: tuple[int, ...] | None = None


class Together(Struct, frozen=True):
    """Run (characters, table) -> characters on all the targets at once, as for a draw that they share."""

    rule: Callable[[Any, Any], Iterable[Any]]
    who: tuple[int, ...] | None = None


class Pass(Struct, frozen=True):
    """Move the clock."""

    seconds: int


class Rework(Struct, frozen=True):
    """Change who is in the party, or its house rules, without looking at anybody's health."""

    rule: Callable[[AnyParty, AnyTable], AnyParty]


Phase = Each | Together | Pass | Rework


class Targets(Enum):
    NAMED = "named"
    """It takes `who`; left out, every living character."""
    EVERYONE = "everyone"
    """It takes no `who`, and is for every living character."""
    NOBODY = "nobody"


class Action(Struct, frozen=True, kw_only=True):
    """Its fields are its arguments. Its name is worded as `action.NAME`, and explained as `help.NAME`.

    Most actions write `apply` alone. Every action also takes `rolls`, `modifier`, `force`, `secret` and `dice`.
    """

    name: ClassVar[str]
    targets: ClassVar[Targets] = Targets.NAMED
    positional: ClassVar[tuple[str, ...]] = ()
    """The arguments that a command gives without a flag, after the names."""
    quick: ClassVar[tuple[str, ...]] = ()
    """If not empty, the table offers the action in its hit bar, with these arguments."""
    reaches_the_dead: ClassVar[bool] = False
    only_with: ClassVar[Mapping[str, tuple[str, Collection[str]]]] = {}
    """The arguments that apply only when another has certain words: `{"die": ("condition", ["bleeding"])}`.

    A form shows them only then, and a command takes them without their key.
    """

    @classmethod
    def relevant_words(cls, hero: Any, options: Any) -> Mapping[str, Sequence[str]]:
        """Return, by argument, the only words worth offering for this target, such as the conditions that they have."""
        return {}

    def check(self, hero: Any, table: Any) -> None:
        """Raise `Refused` if it cannot be done to this target. Every target is checked before anything is rolled."""

    def apply(self, hero: Any, table: Any) -> Any:
        raise NotImplementedError

    def plan(self, table: Any) -> Iterable[Phase]:
        """What it does, in order. It may roll what the whole party shares, and change the world."""
        return (Each(self.apply),)


class Order(Struct, frozen=True, kw_only=True):
    """An action with its targets, ready to be played."""

    action: Action
    who: tuple[int, ...] | None = None
    named: tuple[int, ...] = ()
    """Every character that it names, in `who` or elsewhere."""
    modifier: int = 0
    force: str | None = None
    secret: bool = False

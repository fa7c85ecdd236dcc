"""What the GM can do, and what falls due."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.calendar import DiceDuration
from veilleur.base.formula import Formula
from veilleur.game.answers import Answer, Dice, Reply
from veilleur.game.table import Table
from veilleur.model.ailments import Concentration
from veilleur.model.party import Character, H, Opt, Party, W

# The three type arguments are a game's character, options and world. Code that serves every game uses `Any…` names.
# `AnyParty` and `AnyRules` hold the base `Character`, so what such code reads of a character is checked.
AnyTable = Table[Any, Any, Any]
AnyParty = Party[Character, Any, Any]

T = TypeVar("T", bound=AnyTable)
"""The table that a rule is given: a game's own, or for a built-in action the engine's, which holds the whole party."""


class Due(Struct, Generic[H, Opt, W], frozen=True, gc=False):
    """Something that a character's state holds in store, worded as `due.CODE`.

    `rule` runs when `seconds` reaches 0, and must reset or stop its timer. Keep it to one step: a rule that has more
    to do (a reroll, the next box) leaves something else due at 0, so that odds can merge equal states in between.
    """

    seconds: int
    code: str
    rule: Callable[[H, Table[H, Opt, W]], H]
    values: Mapping[str, object] | None = None
    secret: bool = False
    needs_roll: bool = False
    """It is a test, so the page warns of it before a jump."""
    every: int = 0
    """It comes back at this interval for as long as nothing changes."""
    priority: int = 0
    """Within one instant, lower priorities are resolved first, whatever the party order.

    It is 0 or more, but for what hangs on a turn, which takes it from its `OwnTurn`.
    """


class Each(Struct, Generic[H, T], frozen=True):
    """Run a rule on each living target (or on each of `who`), one after the other."""

    rule: Callable[[H, T], H]
    who: tuple[int, ...] | None = None
    even_offstage: bool = False


class Together(Struct, Generic[H, T], frozen=True):
    """Run (characters, table) -> characters on all the targets at once, as for a draw that they share."""

    rule: Callable[[tuple[H, ...], T], Iterable[H]]
    who: tuple[int, ...] | None = None
    reaches_all: bool = False
    """The dead and those offstage are not passed over."""


class AdvanceClock(Struct, frozen=True):
    """Move the clock."""

    seconds: int


class EditParty(Struct, Generic[T], frozen=True):
    """Change who is in the party, or its house rules, without looking at anybody's health."""

    rule: Callable[[AnyParty, T], AnyParty]


class Deferred(Struct, Generic[T], frozen=True):
    """More phases, which are planned only when their turn comes, since they depend on what the earlier ones did."""

    plan: "Callable[[T], Iterable[PhaseOn[Any, T]]]"


PhaseOn = Each[H, T] | Together[H, T] | AdvanceClock | EditParty[T] | Deferred[T]
Phase = PhaseOn[H, Table[H, Opt, W]]

AnyPhase = PhaseOn[Any, Any]
AnyEach = Each[Any, Any]
AnyTogether = Together[Any, Any]
AnyDue = Due[Any, Any, Any]


class Targets(Enum):
    """Whom an action is for."""

    NAMED = "named"
    """It takes `who`; left out, every living character on stage."""
    EVERYONE = "everyone"
    """It takes no `who`, and is for every living character on stage."""
    NOBODY = "nobody"


class BaseAction(Struct, Generic[H, Opt, T], frozen=True, kw_only=True):
    """Something that the GM can do. Its fields are its arguments.

    Its name is worded as `action.NAME`, and explained as `help.NAME`. Most actions write `apply` alone. Every action
    also takes `rolls`, `modifier`, `force`, `secret` and `dice`.
    """

    name: ClassVar[str]
    targets: ClassVar[Targets] = Targets.NAMED
    positional: ClassVar[tuple[str, ...]] = ()
    """The arguments that a command gives without a flag, after the names."""
    quick: ClassVar[tuple[str, ...]] = ()
    """If not empty, the web page offers the action in its hit bar, with these arguments."""
    first_in_fight: ClassVar[bool] = False
    """During a fight the hit bar starts on this action, and not on the game's first."""
    on_card: ClassVar[bool] = False
    """Each hero's card has a button that opens its form."""
    for_heroes: ClassVar[bool] = False
    """Unless someone is ticked, its form starts with the heroes ticked, as that of a rest does."""
    pencil: ClassVar[tuple[str, ...] | None] = None
    """If not None, a player may play it on their own character with these arguments, without asking the GM."""
    on_pad: ClassVar[bool] = True
    """A phone has a row for it, if it takes a figure. One that a tag offers when its time comes needs none."""
    reaches_the_dead: ClassVar[bool] = False
    reaches_offstage: ClassVar[bool] = False
    needs_everyone: ClassVar[bool] = False
    """What it does to one character depends on who else is there, so odds never leave the others out."""
    signed: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """For an argument that sets a figure: the arguments that `+2` and `-2` go to instead, since they are changes."""
    only_with: ClassVar[Mapping[str, tuple[str, Collection[str]]]] = {}
    """The arguments that apply only when another has certain words: `{"die": ("condition", ["bleeding"])}`.

    A form shows them only then, and a command takes them without their key.
    """

    @classmethod
    def relevant_words(cls, character: H, options: Opt) -> Mapping[str, Sequence[str]]:
        """Return, by argument, the only words worth offering for this target, such as the conditions that they have."""
        return {}

    @property
    def moves_clock(self) -> bool:
        """Tell whether playing it lets time pass."""
        return False

    @property
    def stops_when_worse(self) -> bool:
        """Tell whether the clock stops for the heroes' sake, as `stops.py` has it."""
        return False

    @property
    def may_bring_stock(self) -> bool:
        """Tell whether it may bring food or water within someone's reach. Whoever goes without then takes one."""
        return False

    @property
    def new_set(self) -> tuple[int, Concentration] | None:
        """Return who concentrates on all that it gives, and the name of that set, if anyone does."""
        return None

    @property
    def roller(self) -> int | None:
        """Return the helper whom the action names only for `Table.ask_helper`, and whom the odds can leave out."""
        return None

    @property
    def gripper(self) -> int | None:
        """Return who keeps up what it gives by main force, as a grappler does, if anyone must."""
        return None

    @property
    def shares_dice(self) -> bool:
        """Tell whether its dice are rolled once for all its targets, even if the step does not say `shared`."""
        return False

    def with_amounts(self, change: Callable[[int | Formula, str | None], int | Formula]) -> Self | None:
        """Return the action with `change` done to each amount that it rolls, in order and as it would roll it.

        `change` also gets the type of that amount, if it has one, to name it in a question.
        The engine shares, halves and cancels a hit by this. With None, its amounts are simply its arguments.
        """
        return None

    def only_begun(self) -> Self:
        """Return the action as it is when it only starts what it starts, and leaves the clock where it is."""
        return self

    @property
    def seconds_waited(self) -> int | None:
        """Return its length if all that it does is let a fixed time pass. Odds then know how far ahead to look."""
        return None

    def is_pencil_work(self, character: H) -> bool:
        """Tell whether `pencil` holds for these very values, on a character as their player knows them."""
        return True

    def check(self, character: H, table: T) -> None:
        """Raise `Refused` if it cannot be done to this target. Every target is checked before anything is rolled."""

    def apply(self, character: H, table: T) -> H:
        """Return one target as the action leaves them."""
        raise NotImplementedError

    def plan(self, table: T) -> Iterable[PhaseOn[H, T]]:
        """Return what it does, in order. It may roll what the whole party shares, and change the world."""
        return (Each(self.apply),)


class Action(BaseAction[H, Opt, Table[H, Opt, W]], Generic[H, Opt, W], frozen=True, kw_only=True):
    """An action of one game. Its rules see that game's `Table`, and nothing more of the engine."""


AnyAction = BaseAction[Any, Any, Any]


class Started(Struct, Generic[H, Opt, W], frozen=True):
    """How a `TimedAction` begins."""

    phases: Sequence[Phase[H, Opt, W]]
    seconds: int | None
    """How long it is until what they start is over, or None if that has no set end."""


class TimedAction(Action[H, Opt, W], frozen=True, kw_only=True):
    """An action that starts something with an end on the clock, such as a rest. Write `start`.

    With `advance`, the clock then moves to that end. Without it the action only starts, so that people can do
    different things at once.
    """

    advance: bool = True
    stop_if_worse: bool = False

    @property
    def moves_clock(self) -> bool:
        return self.advance

    @property
    def stops_when_worse(self) -> bool:
        return self.advance and self.stop_if_worse

    def only_begun(self) -> Self:
        return replace(self, advance=False)

    def start(self, table: Table[H, Opt, W]) -> Started[H, Opt, W]:
        """Return the phases that start it, and its length."""
        raise NotImplementedError

    def plan(self, table: Table[H, Opt, W]) -> Iterable[Phase[H, Opt, W]]:
        started = self.start(table)
        if self.advance and started.seconds:
            return (*started.phases, AdvanceClock(started.seconds))
        return started.phases


class PassTime(AnyAction, frozen=True, kw_only=True):
    """Lets time pass and tells nothing. Odds use it to look ahead."""

    name = "wait"
    targets = Targets.NOBODY
    seconds: int

    @property
    def moves_clock(self) -> bool:
        return True

    @property
    def seconds_waited(self) -> int:
        return self.seconds

    def plan(self, table: AnyTable) -> Iterable[AnyPhase]:
        return (AdvanceClock(self.seconds),)


class RolledArgument(Struct, frozen=True):
    """An argument of an action that is a duration in dice, with the bounds that the result is kept within."""

    attribute: str
    duration: DiceDuration
    low: int
    high: int


class SharedAmount(Struct, frozen=True):
    """An argument of an action that is an amount in dice, and is rolled once for all its targets."""

    attribute: str
    name: str


class NamedGroup(Struct, frozen=True):
    """A word of `who` that stands for several characters. The order is refused if it reaches none of them."""

    word: str
    members: tuple[int, ...]


class Order(Struct, frozen=True, kw_only=True):
    """An action with its targets, ready to be played. It holds no text that is still to be parsed."""

    action: AnyAction
    who: tuple[int, ...] | None = None
    """The ids of the targets, or None for everyone. The dead among them are passed over, unless they are `named`."""
    named: tuple[int, ...] = ()
    """Every character that it names outright, in `who` or elsewhere."""
    rolled: tuple[RolledArgument, ...] = ()
    """The action holds only a stand-in for each of these."""
    groups: tuple[NamedGroup, ...] = ()
    shared: bool = False
    """Its dice are rolled once for all its targets."""
    shared_amounts: tuple[SharedAmount, ...] = ()
    halved: tuple[int, ...] = ()
    """The targets who take half of its `amount`."""
    spared: tuple[int, ...] = ()
    """The targets who take none of it."""
    modifier: int = 0
    force: str | None = None
    secret: bool = False
    player: int | None = None
    """The id of the character whose player plays it, if it is not the GM's."""


class Step(Struct, frozen=True, kw_only=True):
    """An order, with the rolls that came with it and the form in which the journal stores it."""

    order: Order
    written: dict[str, Any]
    """The step as JSON: public names, whole character names, no rolls."""
    rolls: tuple[Reply | Answer, ...] | None = None
    dice: Dice | None = None
    """Who rolls for this step, if not as the campaign's setting says."""

    @property
    def has_rolls_to_come(self) -> bool:
        """Tell whether the step says that people roll, so that its `rolls` need not be all of them."""
        return self.dice is not None and self.dice.asks_for_rolls

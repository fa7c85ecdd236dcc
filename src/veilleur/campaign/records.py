"""What a campaign stores. These shapes are the file format: add fields with defaults, and take none away."""

from typing import Any, Literal

from msgspec import Struct

from veilleur.base.errors import Phrase
from veilleur.game.actions import AnyParty
from veilleur.game.answers import Answer, Dice, EarlyAnswer
from veilleur.game.questions import Modifiers
from veilleur.model.events import Event
from veilleur.model.players import PlayersAct

ReceiptKind = Literal["played", "asked", "undone", "redone", "cancelled", "proposed", "declined"]
Fate = Literal["waiting", "played", "altered", "declined"]


class Settings(Struct, frozen=True, kw_only=True):
    """How the campaign is run. Unlike house rules, settings are not journalled."""

    title: str = ""
    dice: Dice = Dice.PROGRAM
    player_odds: bool = False
    seed: int | None = None
    players_act: PlayersAct | None = None
    """Until the GM has chosen, it is as `NO`."""


class Entry(Struct, frozen=True, kw_only=True):
    """One action. What it changed of the party is stored beside it. Entry 0 is the empty campaign."""

    number: int
    elapsed: int
    step: dict[str, Any] = {}
    answers: list[Answer] = []
    events: list[Event] = []


class StoredQuestion(Struct, frozen=True, kw_only=True):
    """A question as it was put, so that showing it replays nothing."""

    id: str
    kind: str
    """The `kind` of the core's `Question`."""
    title: Phrase
    at: int
    who: list[int] = []
    mentions: list[int] = []
    secret: bool = False
    only_owner_hidden: bool = False
    """It is secret only because the one who answers it is hidden from the others."""
    can_stop: bool = False
    dice: str = ""
    low: int | None = None
    high: int | None = None
    modifiers: Modifiers = ()
    added: int = 0
    """What will be added to the dice, where the modifiers are simply added."""
    formula: str = ""
    """The expression that the dice are a part of, where they are not simply added."""
    difficulty: int | None = None
    results: list[str] = []
    chances: list[dict[str, str]] = []
    count: int = 0
    stock: dict[str, int] = {}
    """What the bag holds, or the most that can be spent."""
    ways: list[tuple[dict[str, int], dict[str, str]]] = []
    """For a choice: each way to spend, with the chances of the roll that follows."""
    ways_as_known: list[tuple[dict[str, int], dict[str, str]]] = []
    """The same for the character as their player believes them to be, where that is not the truth."""
    then: list[Phrase] = []
    """The other characters' rolls that are likely to follow in this action."""
    key: str = ""
    """It is the same whenever the rules put this very question."""
    added_if_bare: Modifiers = ()
    """For a total: what is added to it if it is given bare."""
    helpers: dict[str, Phrase] = {}
    """By name, those who could replace this test with their own, and how each is offered."""
    edge: str | None = None
    """Whether the rules give its d20 `advantage` or `disadvantage`, or both are `cancelled`."""
    with_edges: dict[str, list[dict[str, str]]] = {}
    """For each `edge` that an answer can bring about, the chances."""


class Pending(Struct, frozen=True, kw_only=True):
    """An action that waits for an answer. It can be run again from its start with its `answers`."""

    step: dict[str, Any]
    dice: Dice
    answers: list[Answer]
    events: list[Event]
    question: StoredQuestion
    """The one at which it has stopped."""
    others: list[StoredQuestion] = []
    """Those that can be answered meanwhile, in party order."""
    early: list[EarlyAnswer] = []
    """The answers that such questions have had at this instant, in the order in which they were given."""

    @property
    def questions(self) -> list[StoredQuestion]:
        return [self.question, *self.others]


class PendingPart(Struct, frozen=True):
    """Some of a waiting action's first answers and events, which are stored once and not again with each answer."""

    answers: list[Answer]
    events: list[Event]


class Proposal(Struct, frozen=True, kw_only=True):
    """A step that a player has asked the GM to play."""

    id: int = 0
    author: int
    who: str
    """The name of the character `author`."""
    step: dict[str, Any]
    as_written: dict[str, Any]
    """The step under the names that the player knew."""
    names: dict[int, str]
    """The characters in `step`, by id. A name alone could come to be someone else's."""
    names_as_written: dict[int, str]
    at: int
    """When it was made, or settled."""
    round: int | None = None
    """That of the fight in which it was made."""
    is_held: bool = False
    """It is the player's own to play, and waits only because a question does."""
    fate: Fate = "waiting"


class Proposals(Struct, frozen=True):
    """They are no part of the journal, so an undo neither drops one that waits nor brings one back."""

    last_id: int = 0
    items: tuple[Proposal, ...] = ()


class Snapshot(Struct, frozen=True, kw_only=True):
    """A campaign as it stands."""

    party: AnyParty
    head: int
    """The number of the entry whose state is the present one."""
    last: int
    """The entries after `head`, up to this one, can be redone."""
    pending: Pending | None
    settings: Settings
    revision: str
    """It is different after every change to the file."""
    proposals: Proposals = Proposals()
    trouble: str = ""
    """Why the latest automatic backup could not be made, as the code of a `warning.` entry."""


class Receipt(Struct, frozen=True, kw_only=True):
    """What a request did."""

    kind: ReceiptKind
    step: dict[str, Any]
    events: list[Event] = []
    """Those that the table has not been told yet."""
    question: StoredQuestion | None = None
    warnings: list[Phrase] = []
    proposal: int | None = None

"""The table is all that a rule can ask and tell. A rule cannot know whether it runs in play or under the odds."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from contextlib import AbstractContextManager
from typing import Any, ClassVar, Generic

from msgspec import Struct

from veilleur.base.calendar import DiceDuration
from veilleur.base.formula import Formula
from veilleur.game.questions import Question, R
from veilleur.model.party import H, Opt, W


class Replaceable(Struct, Generic[H, Opt, W], frozen=True, kw_only=True):
    """A test that a helper may replace with one of their own, as a healer's care replaces a patient's roll.

    Give it to `Table.offer`. The GM takes up the offer by answering with a helper's name. The offer is no question
    itself: it takes no place among a step's `rolls`, and odds, which take up no offer, never look at the helpers.
    """

    label: ClassVar[str]
    """The catalogue's key for the offer, which is given the helper's name as `by`."""

    character: H
    stops_clock: bool = False
    """If someone could help, its rolls are put to the GM even where the program would make them."""

    def usual(self, table: "Table[H, Opt, W]") -> H:
        """Make the test without a helper. It is cut short if one is named, so change nothing before its questions."""
        raise NotImplementedError

    def check_helper(self, helper: H, options: Opt) -> None:
        """Raise `Refused` if this character, who is alive and on stage, cannot replace the test."""
        raise NotImplementedError

    def helpers_question(self) -> Question[Hashable]:
        """Return what `replaced` will ask, so that its answer can be given along with the helper's name."""
        raise NotImplementedError

    def replaced(self, helper: H, table: "Table[H, Opt, W]") -> H:
        """Make the helper's test instead, and return the character as it leaves them."""
        raise NotImplementedError


AnyReplaceable = Replaceable[Any, Any, Any]


class Table(ABC, Generic[H, Opt, W]):
    """What a rule is given besides its character. The type arguments are the game's character, options and world."""

    options: Opt
    """The house rules."""
    secret: bool = False
    """What is happening is hidden from the players. A rule that starts something lasting stores this with it."""
    in_effect: bool = False
    """The action is one of an effect's own steps, such as the burn of an acid arrow, and not one of the GM's."""
    targets: tuple[int, ...] = ()
    """While an action is planned, the ids of those at whom the GM has aimed it."""
    player: int | None = None
    """The id of the character whose player plays the action, if it is not the GM's."""

    @property
    def by_player(self) -> bool:
        """Tell whether a player has asked for this very step. It must then pass over what they do not know of."""
        return self.player is not None and not (self.in_effect or self.secret)

    @property
    @abstractmethod
    def world(self) -> W:
        """Return what the whole party shares."""

    @abstractmethod
    def set_world(self, world: W) -> None:
        """Change what the whole party shares."""

    @property
    @abstractmethod
    def elapsed(self) -> int:
        """Return the seconds since the campaign began. Prefer timers: odds cannot reuse a step that read the date."""

    @property
    @abstractmethod
    def now(self) -> int:
        """Return the seconds since day 1 began."""

    @property
    @abstractmethod
    def everyone(self) -> tuple[int, ...]:
        """Return the ids of the whole party, for an action that reaches more than its targets."""

    @abstractmethod
    def company_of(self, character_id: int) -> tuple[int, ...]:
        """Return the ids of all who are of a character's side and group. For odds, this costs less than `companion`."""

    @abstractmethod
    def is_foe(self, character_id: int) -> bool:
        """Tell whether one of the party is a foe. For odds, this costs less than `companion`."""

    @abstractmethod
    def companion(self, character_id: int) -> H | None:
        """Return another character, to look at, if they are still in the party. Their timers may be behind."""

    @abstractmethod
    def is_fighting(self, character: H) -> bool:
        """Tell whether a character has a place in the order of a fight."""

    @abstractmethod
    def ask(self, question: Question[R], /, *characters: H, **about: object) -> R:
        """Put a question that concerns these characters, and return its result. `about` goes to its wording."""

    def ask_helper(self, question: Question[R], character: H, helper_id: int | None) -> R:
        """Put a roll that a helper makes for a character. In play it goes to the helper's player, as `ask.CODE_by`.

        The odds do not depend on who throws the die, and so need not follow the helper.
        """
        return self.ask(question, character)

    def offer(self, test: Replaceable[H, Opt, W]) -> H:
        """Make a test, in any of whose questions the GM may name a helper who replaces it. Return its character."""
        return test.usual(self)

    @abstractmethod
    def roll(self, code: str, character: H | None, amount: int | Formula | str, /, **about: object) -> int:
        """Return the value of a number or of a dice expression, never below 0. A fixed number asks nothing.

        A rule may write its own dice as a text, such as `"1d4"`.
        """

    @abstractmethod
    def roll_duration(self, code: str, character: H | None, duration: int | DiceDuration, /, **about: object) -> int:
        """Return the seconds of a duration, which may be dice."""

    @abstractmethod
    def tell(self, code: str, character: H | None = None, /, *, ago: int = 0, **values: object) -> None:
        """Say what happened (`ago` seconds back), worded as `event.CODE`. A value may be another character."""

    @abstractmethod
    def signal(self, code: str, strength: int = 0, name: str | None = None) -> None:
        """Have `WorldRules.after_instant` called for this character's group, at the end of this instant."""

    @abstractmethod
    def secretly(self, secret: bool = True) -> AbstractContextManager[None]:
        """Hide from the players what is asked and told within the `with` block."""

"""The table is all that a rule can ask and tell. A rule cannot know whether it runs in play or under the odds."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import Generic

from veilleur.core.party import H, Opt, W
from veilleur.core.questions import Question, R


class Table(ABC, Generic[H, Opt, W]):
    """What a rule is given besides its character. The type arguments are the game's character, options and world."""

    options: Opt
    """The house rules."""
    secret: bool = False
    """What is happening is hidden from the players. A rule that starts something lasting stores this with it."""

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
    def companion(self, character_id: int) -> H | None:
        """Return another character, to look at, if they are still in the party. Their timers may be behind."""

    @abstractmethod
    def ask(self, question: Question[R], /, *characters: H, **about: object) -> R:
        """Put a question that concerns these characters, and return its result. `about` goes to its wording."""

    @abstractmethod
    def roll(self, code: str, character: H | None, amount: int | str, /, **about: object) -> int:
        """Return the value of a number or of a dice expression, never below 0. A fixed number asks nothing."""

    @abstractmethod
    def tell(self, code: str, character: H | None = None, /, *, ago: int = 0, **values: object) -> None:
        """Say what happened (`ago` seconds back), worded as `event.CODE`. A value may be another character."""

    @abstractmethod
    def signal(self, code: str, strength: int = 0) -> None:
        """Have `WorldRules.after_instant` called, once all else that is due at this instant is done."""

    @abstractmethod
    def secretly(self, secret: bool = True) -> AbstractContextManager[None]:
        """Hide from the players what is asked and told within the `with` block."""

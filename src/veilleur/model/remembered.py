"""What is asked of everyone at each turn of a fight is worked out again only for those who have changed."""

from collections.abc import Callable
from typing import Generic, TypeVar

from veilleur.model.party import Character

T = TypeVar("T")


class Remembered(Generic[T]):
    """A pure function of a character, with its latest result for each id.

    A result serves for as long as its character is the very same object, which costs far less to tell than equality.
    """

    def __init__(self, function: Callable[[Character], T]) -> None:
        self._function = function
        self._latest: dict[int, tuple[Character, T]] = {}

    def __call__(self, character: Character) -> T:
        latest = self._latest.get(character.id)
        if latest is None or latest[0] is not character:
            latest = self._latest[character.id] = character, self._function(character)
        return latest[1]

"""What is asked of everyone at each turn of a fight is worked out again only for those who have changed."""

from collections.abc import Callable
from typing import TypeVar

from veilleur.model.party import Character

T = TypeVar("T")


def remembered(function: Callable[[Character], T]) -> Callable[[Character], T]:
    """Return a pure function of a character that keeps its latest result for each id.

    A result serves for as long as its character is the very same object, which costs far less to tell than equality.
    """
    results: dict[int, tuple[Character, T]] = {}

    def recall(character: Character) -> T:
        latest = results.get(character.id)
        if latest is None or latest[0] is not character:
            latest = results[character.id] = character, function(character)
        return latest[1]

    return recall

"""The dice of a sample. They hang on when they are rolled and what for, and not on what was rolled before.

So two plans that are played on one sample meet the same luck, and what differs between them is their own doing.
"""

from hashlib import blake2b
from random import Random

_BYTES_IN_FLOAT = 7


class SampleDice(Random):
    """Each rule that is run gets dice of its own, and gets the same ones again if it has to start over."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.start_sample(0)

    def start_sample(self, number: int) -> None:
        """Turn to the dice of one sample."""
        self.number = number
        self._runs: dict[tuple[int, str], int] = {}
        self.start_rule(0, "")

    def start_rule(self, elapsed: int, subject: str) -> None:
        """Turn to the dice of the rule that is about to run. `subject` says whose it is, and what it is about."""
        self._occasion = elapsed, subject
        self._name = ""
        self.rolled = 0
        """How many times this rule has drawn."""

    def start_over(self) -> None:
        """Have the present rule draw the same dice again."""
        self.rolled = 0

    def random(self) -> float:
        if not self._name:
            # Two doses of one poison may strike at one instant, and each has its own dice.
            run = self._runs[self._occasion] = self._runs.get(self._occasion, 0) + 1
            elapsed, subject = self._occasion
            self._name = f"{self._seed}/{self.number}/{elapsed}/{run}/{subject}/"
        self.rolled += 1
        digest = blake2b(f"{self._name}{self.rolled}".encode(), digest_size=_BYTES_IN_FLOAT).digest()
        return (int.from_bytes(digest) >> 3) / 2**53

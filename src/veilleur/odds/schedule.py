"""One instant of a chain: the order in which its states are resolved, and how their weights are shared out."""

from collections.abc import Callable, Sequence
from math import lcm

from veilleur.odds.branching import Ends
from veilleur.odds.distribution import Distribution

_LARGE_SCALE = 2**128


class Schedule:
    """All the states, by number, that some others can lead to within an instant."""

    def __init__(self, waits: Sequence[int]) -> None:
        """`waits` gives the seconds until each state's next due."""
        self._waits = waits
        self.steps: list[tuple[int, Ends[int]]] = []
        """The states that are due at once, each listed after all those that it leads to."""
        self.settled: list[int] = []
        """The states in which nothing more is due at this instant."""
        self.divisors: dict[int, int] = {}
        """What a state's weight must be a multiple of, to be shared out whole."""
        self.asked_for = 0
        """How many of its states were there as an instant began."""

    def add(self, number: int, transitions_of: Callable[[int], Ends[int]]) -> int:
        """List a state with all those that it leads to, and return its divisor."""
        waits, divisors = self._waits, self.divisors
        if waits[number]:
            self.settled.append(number)
            divisors[number] = 1
            return 1
        transitions = transitions_of(number)
        children, _, total = transitions
        below = 1
        for child in children:
            divisor = divisors.get(child) or self.add(child, transitions_of)
            if below == 1:
                below = divisor
            elif divisor != 1 and below % divisor:  # `lcm` is slow on long numbers
                below = lcm(below, divisor)
        self.steps.append((number, transitions))
        divisor = divisors[number] = total * below
        return divisor

    def share_out(self, arrived: Distribution[int], weights: list[int]) -> Distribution[int]:
        """Return the settled states that these lead to. `weights` has a 0 for each state, and is left as it was."""
        scale = lcm(*set(map(self.divisors.__getitem__, arrived.weights)))
        for number, weight in arrived.weights.items():
            weights[number] = weight * scale
        # Long questions spend most of their time here, so the two commonest cases are spared a product.
        for number, (children, shares, total) in reversed(self.steps):
            weight = weights[number]
            if not weight:
                continue
            weights[number] = 0
            if total == 1:
                weights[children[0]] += weight
            elif total == len(children):
                unit = weight // total
                for child in children:
                    weights[child] += unit
            else:
                unit = weight // total
                for child, share in zip(children, shares):  # noqa: B905 (a keyword doubles the cost of the call)
                    weights[child] += unit * share
        settled = {}
        for number in self.settled:
            if weights[number]:
                settled[number] = weights[number]
                weights[number] = 0
        after = Distribution(settled, arrived.total * scale)
        if scale > _LARGE_SCALE:  # it allows for the longest run of rolls from every state, which is far too much
            return after.in_lowest_terms()
        return after

"""What a rule can ask of the table. A question is a hashable value that knows its own chances."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from enum import Enum, StrEnum
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product
from math import comb, gcd
from operator import itemgetter
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.dice import split_constant
from veilleur.base.errors import BadAnswer, Unanswerable
from veilleur.base.formula import Formula
from veilleur.base.pools import Pool, d20_in, pool_bounds, pool_sum, pool_text, pool_weights, with_advantage

if TYPE_CHECKING:
    from random import Random

R = TypeVar("R", bound=Hashable, covariant=True)
Grade = TypeVar("Grade", bound=StrEnum)

Modifiers = tuple[tuple[str, int], ...]
"""(source, value) pairs. A source is worded as `value.SOURCE`. Zeros are left out of the journal, but for the first."""

_value_of_modifier = itemgetter(1)

ONE_OFF = "one_off"
"""The source of the GM's one-off modifier."""
ADDED = "added"
"""The source of the constant in an amount such as `2d6+1`."""
BLOWS = ("damage", "typed_damage")
"""The codes under which a game asks for the dice of a blow. They are for whoever deals it to roll, not its victim."""


class Answerer(Enum):
    """Who answers a question at the table. The GM can always answer in their place."""

    OWNER = "the player of the character whom it concerns"
    HELPER = "the player of the other character whom it names, such as a healer"
    GM = "the GM alone"


class Verdict(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One character's arithmetic, for the journal."""

    modifiers: Modifiers = ()
    total: int | None = None
    difficulty: int | None = None
    result: str | None = None
    facts: dict[str, Any] = {}
    """More values for the question's `layout`."""


class Question(Struct, Generic[R], frozen=True, kw_only=True, cache_hash=True):
    """Worded as `ask.CODE`. An answer is what is read off the table; a result is what the rule makes of it."""

    kind: ClassVar[str]
    answered_by: ClassVar[Answerer] = Answerer.OWNER
    results: ClassVar[type[StrEnum] | None] = None
    """The results that have a name, which the GM can force."""
    layout: ClassVar[str] = "layout.sum"
    """The catalogue's key for its arithmetic."""

    code: str
    modifiers: Modifiers = ()
    """The GM's one-off modifier is appended here."""
    forced: str | None = None

    @property
    def bonus(self) -> int:
        """Return the sum of the modifiers."""
        return sum(map(_value_of_modifier, self.modifiers))

    def with_advantage(self, *, advantage: bool, disadvantage: bool) -> Self:
        """Return the question with more advantage or disadvantage, or raise `BadAnswer` if it has no die for it."""
        raise BadAnswer("no_advantage_here")

    def known(self) -> Any:
        """Return the answer if nobody needs to be asked, and otherwise None."""
        return None

    def throw(self, random: "Random") -> Any:
        """Return an answer that is drawn at random."""
        raise NotImplementedError

    def accept(self, answer: Any) -> Any:
        """Return an answer in its plain form, or raise `BadAnswer` if the table cannot have shown it."""
        raise NotImplementedError

    def result(self, answer: Any) -> R:
        """Return what an answer means to the rule."""
        raise NotImplementedError

    def answers(self) -> Iterator[tuple[Any, int]]:
        """Yield one answer of each sort that the result can tell apart, with its weight."""
        raise NotImplementedError

    def verdicts(self, answer: Any) -> tuple[Verdict, ...]:
        """Return the arithmetic of each character who was named to `Table.ask`, in that order."""
        return ()


@lru_cache(maxsize=8_192)
def weights_of(question: Question[R]) -> tuple[tuple[R, int], ...]:
    """Return each possible result with an integer weight, in lowest terms."""
    known = question.known()
    if known is not None:
        return ((question.result(known), 1),)
    weights: dict[R, int] = {}
    for answer, weight in question.answers():
        result = question.result(answer)
        weights[result] = weights.get(result, 0) + weight
    common = gcd(*weights.values())
    return tuple([(result, weight // common) for result, weight in weights.items()])


def chances_of(question: Question[Any]) -> list[dict[str, Fraction]]:
    """Return, for each character asked, the chance of each named result. It is empty if there are none."""
    if question.results is None or question.kind == "total":
        return []
    tallies: dict[int, Counter[str]] = {}
    for answer, weight in question.answers():
        for index, verdict in enumerate(question.verdicts(answer)):
            tallies.setdefault(index, Counter())[str(verdict.result)] += weight
    return [
        {name.value: Fraction(tally[name], tally.total()) for name in question.results if tally[name]}
        for tally in tallies.values()
    ]


class Throw(Question[R], frozen=True, kw_only=True):
    """Dice that are thrown together. An answer is the sum of those that are kept."""

    kind = "dice"
    dice: Pool = ((1, 20),)

    @property
    def bounds(self) -> tuple[int, int]:
        """Return the lowest sum and the highest."""
        return pool_bounds(self.dice)

    @property
    def shows_faces(self) -> bool:
        """Tell whether the journal shows each die, where they are known, and not only their sum."""
        die = d20_in(self.dice)
        return die is not None and die.count > 1

    def with_advantage(self, *, advantage: bool, disadvantage: bool) -> Self:
        if d20_in(self.dice) is None:
            raise BadAnswer("no_advantage_here")
        return replace(self, dice=with_advantage(self.dice, advantage=advantage, disadvantage=disadvantage))

    def throw(self, random: "Random") -> int:
        return pool_sum(self.dice, partial(random.randint, 1))

    def accept(self, answer: Any) -> int:
        low, high = self.bounds
        if answer == "00":
            answer = 100 if self.dice == ((1, 100),) else 0
        if type(answer) is not int or not low <= answer <= high:
            raise BadAnswer("impossible_roll", answer=answer, dice=pool_text(self.dice), low=low, high=high)
        return answer

    def answers(self) -> Iterator[tuple[int, int]]:
        return iter(pool_weights(self.dice).items())


class Roll(Throw[int], frozen=True, kw_only=True):
    """Dice whose sum, with the modifiers, is the result."""

    formula: str = ""
    """The whole expression, such as `2d4/2`, where these dice are only a part of it."""

    def result(self, answer: int) -> int:
        return answer + self.bonus

    def verdicts(self, answer: int) -> tuple[Verdict, ...]:
        return (Verdict(modifiers=self.modifiers, total=self.result(answer)),)


def roll_of(code: str, amount: int | Formula, modifiers: Modifiers = ()) -> Roll | None:
    """Return the question for dice such as `2d6+1` with more modifiers, or None for an amount of any other shape."""
    plain = None if isinstance(amount, int) else split_constant(amount.expression, {})
    if plain is None:
        return None
    dice, added = plain
    return Roll(code=code, dice=dice, modifiers=((ADDED, added), *modifiers) if added else modifiers)


class Check(Throw[Grade], frozen=True, kw_only=True):
    """Dice whose faces fall into a few named results. Set `results` and write `grade`."""

    deciding_faces: ClassVar[tuple[int, ...]] = ()
    """On these faces, the dice that ailments add are not asked for."""
    difficulty: int | None = None

    def grade(self, face: int) -> Grade:
        """Return the result of this face, with `self.bonus` counted."""
        raise NotImplementedError

    def known(self) -> Any:
        return 0 if self.forced else None

    def result(self, answer: int) -> Grade:
        if self.forced and self.results:
            return self.results(self.forced)  # type: ignore[return-value]
        return self.grade(answer)

    def verdicts(self, answer: int) -> tuple[Verdict, ...]:
        total, result = answer + self.bonus, self.result(answer)
        return (Verdict(modifiers=self.modifiers, total=total, difficulty=self.difficulty, result=result),)


class TestResult(StrEnum):
    """The two results of a plain test."""

    FAILURE = "failure"
    SUCCESS = "success"


class Test(Check[TestResult], frozen=True, kw_only=True):
    """Die + modifiers against a difficulty. With `naturals`, a 1 always fails and a 20 always succeeds."""

    __test__ = False  # pytest collects by name
    results = TestResult
    naturals: bool = True

    def grade(self, face: int) -> TestResult:
        if self.naturals and face in (1, 20):
            made = face == 20
        else:
            made = face + self.bonus >= (self.difficulty or 0)
        if made:
            return TestResult.SUCCESS
        return TestResult.FAILURE


class Total(Check[Grade], frozen=True, kw_only=True):
    """A figure that the table works out by rules of its own. The program can never supply it, unless `given`."""

    kind = "total"
    answered_by = Answerer.HELPER
    dice: Pool = ()
    given: int | None = None
    added_if_bare: Modifiers = ()
    """What a final total already includes. If the table gives its total bare, the program adds it."""

    def as_bare(self) -> Self:
        """Return the question for a total that is given bare."""
        return replace(self, modifiers=(*self.added_if_bare, *self.modifiers), added_if_bare=())

    def known(self) -> Any:
        return 0 if self.forced else self.given

    def throw(self, random: "Random") -> int:
        raise Unanswerable("needs_total")

    def answers(self) -> Iterator[tuple[int, int]]:
        raise Unanswerable("needs_total")

    def accept(self, answer: Any) -> int:
        answer = 0 if answer == "00" else answer
        if type(answer) is not int or abs(answer) > limits.NUMBER:
            raise BadAnswer("not_a_number", text=answer)
        return answer


class Draw(Question[R], frozen=True, kw_only=True):
    """Coloured tokens drawn from a bag without replacement. An answer is a list of colours.

    Write `result` and `verdicts`, which must both heed `bonus` and `forced`.
    """

    kind = "draw"
    answered_by = Answerer.GM  # who holds the bag
    bag: tuple[tuple[str, int], ...]
    count: int
    telling: tuple[str, ...]
    """The colours that matter. Odds do not tell the others apart."""

    @property
    def size(self) -> int:
        """Return how many tokens are drawn, which is fewer than `count` if the bag runs short."""
        return min(self.count, sum(stock for _, stock in self.bag))

    def known(self) -> Any:
        return None if self.size else []

    def throw(self, random: "Random") -> list[str]:
        return random.sample([colour for colour, stock in self.bag for _ in range(stock)], self.size)

    def accept(self, answer: Any) -> list[str]:
        if not isinstance(answer, list) or len(answer) != self.size:
            raise BadAnswer("wrong_draw_size", count=self.size, colours=[colour for colour, _ in self.bag])
        stock = dict(self.bag)
        for colour, drawn in Counter(answer).items():
            if drawn > stock.get(colour, 0):
                raise BadAnswer("not_in_bag", colour=colour, stock=stock.get(colour, 0))
        return [str(colour) for colour in answer]

    def answers(self) -> Iterator[tuple[list[str], int]]:
        return iter(_hands(self.bag, self.size, self.telling))


@lru_cache(maxsize=256)
def _hands(bag: tuple[tuple[str, int], ...], size: int, telling: tuple[str, ...]) -> list[tuple[list[str], int]]:
    others = [colour for colour, stock in bag if colour not in telling for _ in range(stock)]
    hands: list[tuple[list[str], int]] = [([], 1)]
    for colour, stock in bag:
        if colour in telling:
            hands = [
                (hand + [colour] * drawn, ways * comb(stock, drawn))
                for hand, ways in hands
                for drawn in range(min(stock, size - len(hand)) + 1)
            ]
    return [
        (hand + others[: size - len(hand)], ways * comb(len(others), size - len(hand)))
        for hand, ways in hands
        if size - len(hand) <= len(others)
    ]


class Spend(Question[tuple[int, ...]], frozen=True, kw_only=True):
    """A player's choice: how much of each resource to spend. Unasked, nothing is spent."""

    kind = "spend"
    most: tuple[tuple[str, int], ...]
    """The cheapest resource comes first: of two ways that leave the same risk, advice saves the later one."""

    def known(self) -> Any:
        if any(most for _, most in self.most):
            return None
        return {}

    def throw(self, random: "Random") -> dict[str, int]:
        return {}

    def accept(self, answer: Any) -> dict[str, int]:
        most = dict(self.most)
        if not isinstance(answer, Mapping):
            raise BadAnswer("spend_expected", resources=list(most))
        for resource, spent in answer.items():
            if type(spent) is not int or not 0 <= spent <= most.get(resource, 0):
                raise BadAnswer("cannot_spend", resource=resource, most=most.get(resource, 0))
        return {str(resource): spent for resource, spent in answer.items() if spent}

    def result(self, answer: Mapping[str, int]) -> tuple[int, ...]:
        return tuple(answer.get(resource, 0) for resource, _ in self.most)

    def answers(self) -> Iterator[tuple[dict[str, int], int]]:
        yield {}, 1

    def ways(self) -> Iterator[dict[str, int]]:
        """Yield every way to spend, the cheapest first, which is to spend nothing."""
        resources = [resource for resource, _ in self.most]
        # `product` varies its last range fastest, and it is the first resource that people spend most.
        for amounts in product(*(range(most + 1) for _, most in reversed(self.most))):
            yield {resource: spent for resource, spent in zip(resources, reversed(amounts), strict=True) if spent}


class Pick(Spend, frozen=True, kw_only=True):
    """The GM's choice of one numbered thing, such as a box. As for spending, nobody has to be asked: it is then 0.

    `most` holds the word for the thing, and its highest number.
    """

    kind = "pick"
    answered_by = Answerer.GM
    among: tuple[int, ...]

    @property
    def thing(self) -> str:
        """Return the word for what is picked."""
        return self.most[0][0]

    def accept(self, answer: Any) -> dict[str, int]:
        if answer != {} and answer not in self.ways():
            raise BadAnswer("pick_expected", numbers=[str(number) for number in self.among])
        return dict(answer)

    def ways(self) -> Iterator[dict[str, int]]:
        return ({self.thing: number} for number in self.among)


ANSWERER_OF_KIND = {question.kind: question.answered_by for question in (Throw, Total, Draw, Spend, Pick)}
"""A question that waits in a campaign's file is known by its kind."""

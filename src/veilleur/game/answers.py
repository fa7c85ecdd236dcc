"""Answers: what people reply to a question, and what the journal keeps of it."""

from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import BadAnswer
from veilleur.base.pools import EDGES, KeptDice, pool_bounds, pool_text, sides_thrown, sum_of_faces
from veilleur.game.questions import Draw, Pick, Question, Spend, Throw, Total
from veilleur.game.table import AnyReplaceable

LARGEST_MODIFIER = 10_000
ANYONES_KEYS = ("roll", "bare_total", *EDGES)
"""The keys of an answer that a player may give."""

Shown = int | str | list[str] | dict[str, int]
"""What is read off the table: the sum of dice ("00" on a d100), the gems drawn, or the amounts spent."""


class Dice(StrEnum):
    """A campaign's setting for who rolls."""

    PROGRAM = "program"
    """The program rolls, and stops for a player's choice."""
    TABLE = "table"
    """The people at the table roll their own dice."""
    AUTO = "auto"
    """The program rolls, and spends nothing."""
    PLAYERS = "players"
    """The players roll their own dice for the heroes, and the program rolls all else."""

    @property
    def asks_for_rolls(self) -> bool:
        """Tell whether people roll, so that the rolls which a step does not give are still to come."""
        return self in (Dice.TABLE, Dice.PLAYERS)


class Answer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The answer to one question, as the journal stores it."""

    roll: Shown | None = None
    """None asks the program to roll."""
    faces: tuple[int, ...] = ()
    """What each die showed, if that is known and the question shows it."""
    advantage: bool = False
    disadvantage: bool = False
    """These two are what the answer adds to those that the rules gave."""
    modifier: int = 0
    force: str | None = None
    secret: bool = False
    stop: bool = False
    by_program: bool = False
    bare: bool = False
    """The roll is a bare total, to which the question adds what a final one would include."""
    by: str | None = None
    """The name of a helper who replaces the test. Anything else that the answer holds is for the helper's question."""

    @property
    def for_helper(self) -> "Answer | None":
        """Return the answer to the helper's own question, if it was given along with their name."""
        if self.roll is None and self.force is None:
            return None
        return replace(self, by=None)


class EarlyAnswer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The answer to a question that was open while an earlier one still waited. It is used when its turn comes."""

    key: str
    """That of its question."""
    answer: Answer
    given_after: int
    """How many answers the action had used when this one was given."""
    used_as: int | None = None
    """Its position among the action's answers, once it has been used."""
    who: str = ""

    def is_for(self, elapsed: int) -> bool:
        """Tell whether its question is put at this instant, with which its key begins."""
        return self.key.startswith(f"{elapsed}/")


class Word(Struct, frozen=True):
    """A word as it was typed, with each word of the game that it can mean. The question decides among them."""

    text: str
    meanings: tuple[str, ...] = ()

    def find(self, words: Iterable[str]) -> str | None:
        """Return the one of `words` that is meant, or None."""
        allowed = set(words)
        return next((meaning for meaning in self.meanings if meaning in allowed), None)

    def among(self, words: Iterable[str]) -> str:
        """Return the one of `words` that is meant, or raise `BadAnswer` with the choices."""
        allowed = list(words)
        found = self.find(allowed)
        if found is None:
            raise BadAnswer("unknown_word", text=self.text, words=allowed)
        return found


class Reply(Struct, frozen=True, kw_only=True):
    """An answer that has been parsed, but not yet matched to a question. An empty one asks the program to roll."""

    text: str = ""
    """The reply as it was given, for messages."""
    tokens: tuple[int | Word, ...] = ()
    """The numbers and words, in order: `7`, `success`, `2 winter 1 time`."""
    signed: tuple[int, ...] = ()
    """The signed numbers that follow: the modifier of `12+2`, or the second die of `3+4`."""
    spent: tuple[tuple[Word, int], ...] | None = None
    """The amounts of `harmony=1`."""
    is_list: bool = False
    """It came as a list, so it is a whole draw."""
    asks_for_roll: bool = False
    """It begins with `?`, as `?+2` does."""
    advantage: bool = False
    disadvantage: bool = False
    modifier: int = 0
    force: Word | None = None
    secret: bool = False
    stop: bool = False
    by_program: bool = False
    bare: bool = False
    by: str | None = None
    """The whole name of a helper who is to replace the test."""
    direct: bool = False
    """It answers the very question that was shown. An item of a step's `rolls` may instead pass over a choice."""
    dice_only: bool = False
    """It comes from a player, who may not add a modifier, force a result or stop the clock."""

    @property
    def leaves_it_to_chance(self) -> bool:
        """Tell whether the program will roll for this reply."""
        is_given = self.tokens or self.is_list or self.spent is not None or self.force or self.stop or self.by
        return self.asks_for_roll or not (is_given or self.signed)


def take_answer(
    waiting: deque[Reply | Answer], question: Question[Hashable], offer: AnyReplaceable | None = None
) -> Answer:
    """Take the next reply off `waiting`, and return it as an answer to this question, or to the `offer` made with it.

    A reply that is no choice is left waiting when the question is a choice, and nothing is spent.
    """
    reply = waiting[0]
    if isinstance(reply, Answer):
        waiting.popleft()
        return reply
    if reply.by and offer:
        waiting.popleft()
        return _naming_a_helper(reply, offer)
    if isinstance(question, Spend) and not (reply.direct or reply.stop or _is_choice_for(reply, question)):
        return Answer()
    waiting.popleft()
    if reply.by:
        raise BadAnswer("cannot_be_replaced", who=reply.by)
    if isinstance(question, Draw):
        reply = _with_following_gems(reply, waiting, question)
    answer = _as_answer(reply, question)
    if reply.dice_only and (answer.modifier or answer.force or answer.secret or answer.stop or answer.by_program):
        raise BadAnswer("dice_alone")
    return answer


def _is_choice_for(reply: Reply, question: Spend) -> bool:
    if isinstance(question, Pick) and reply.spent:  # a spending is for a later question
        return any(word.find([question.thing]) for word, _ in reply.spent)
    return reply.spent is not None


def _naming_a_helper(reply: Reply, offer: AnyReplaceable) -> Answer:
    if reply.dice_only:
        raise BadAnswer("dice_alone")
    answer = _as_answer(reply, offer.helpers_question())
    if answer.for_helper is None and answer != Answer():
        raise BadAnswer("helper_without_total")
    return replace(answer, by=reply.by)


def _as_answer(reply: Reply, question: Question[Hashable]) -> Answer:
    if reply.stop:
        return Answer(stop=True, secret=reply.secret)
    if reply.bare and not isinstance(question, Total):
        raise BadAnswer("no_total_asked")
    if reply.advantage or reply.disadvantage:
        question = question.with_advantage(advantage=reply.advantage, disadvantage=reply.disadvantage)
    if isinstance(question, Spend):
        answer = Answer(roll=_spending(reply, question))
    elif reply.spent is not None:
        raise BadAnswer("not_a_number", text=reply.text)
    else:
        answer = _roll_or_result(reply, question)
    modifier = answer.modifier + reply.modifier
    if abs(modifier) > LARGEST_MODIFIER:
        raise BadAnswer("out_of_range", value=modifier, low=-LARGEST_MODIFIER, high=LARGEST_MODIFIER)
    if reply.force:
        if question.results is None:
            raise BadAnswer("cannot_force")
        answer = replace(answer, force=reply.force.among(_results_of(question)))
    answer = replace(answer, advantage=reply.advantage, disadvantage=reply.disadvantage)
    return replace(answer, modifier=modifier, secret=reply.secret, by_program=reply.by_program, bare=reply.bare)


def _results_of(question: Question[Hashable]) -> list[str]:
    return [result.value for result in question.results or ()]


def _roll_or_result(reply: Reply, question: Question[Hashable]) -> Answer:
    modifier = sum(reply.signed)
    if not reply.tokens and not reply.is_list:
        if reply.asks_for_roll or not reply.signed:
            return Answer(modifier=modifier)
        if isinstance(question, Total):
            return Answer(roll=reply.signed[0], modifier=sum(reply.signed[1:]))
        # A bare +2 could be the die or the modifier.
        raise BadAnswer("bare_modifier", text=reply.text)
    results = [] if reply.dice_only else _results_of(question)
    words = [token for token in reply.tokens if isinstance(token, Word)]
    if len(reply.tokens) == 1 and words and words[0].find(results):
        return Answer(force=words[0].among(results))
    if isinstance(question, Draw):
        return Answer(roll=_gems(reply, question), modifier=modifier)
    if words and results and not any(char.isdigit() for char in reply.text):
        raise BadAnswer("unknown_word", text=reply.text, words=results)
    if words or reply.is_list:
        raise BadAnswer("not_a_number", text=reply.text)
    return _sum_of_dice(reply, question)


def _sum_of_dice(reply: Reply, question: Question[Hashable]) -> Answer:
    """Read `7`, `00`, `12+2` (a die and a modifier), or `3+4` and `3 4` (each face of 2d6)."""
    numbers = [token for token in reply.tokens if isinstance(token, int)]
    terms = [*numbers, *reply.signed]
    if isinstance(question, Throw) and any(
        isinstance(dice, KeptDice) and dice.kept < dice.count for dice in question.dice
    ):
        # Only bare numbers are faces here: on 2d20kh1, `12+2` is the die that was kept and a modifier.
        sides = sides_thrown(question.dice)
        if len(numbers) == len(sides) and _can_show(sides, numbers):
            return answer_of_faces(question, numbers, sum(reply.signed))
        if len(numbers) > 1 or (reply.signed and pool_bounds(question.dice)[0] > 1):
            raise BadAnswer("sum_kept_expected", dice=pool_text(question.dice), count=len(sides))
    elif isinstance(question, Throw):
        sides = sides_thrown(question.dice)
        faces = terms[: len(sides)]
        has_each_face = len(faces) == len(sides) > 1 and len(numbers) <= len(sides)
        if has_each_face and _can_show(sorted(sides), sorted(faces)):
            return answer_of_faces(question, faces, sum(terms[len(sides) :]))
        if 1 < len(terms) < len(sides) and all(1 <= term <= max(sides) for term in terms):
            raise BadAnswer("face_missing", dice=pool_text(question.dice), count=len(sides))
    if len(numbers) > 1:
        raise BadAnswer("not_a_number", text=reply.text)
    is_double_zero = numbers[0] == 0 and reply.text.startswith("00")
    return Answer(roll="00" if is_double_zero else numbers[0], modifier=sum(reply.signed))


def _can_show(sides: Sequence[int], faces: Sequence[int]) -> bool:
    return all(1 <= face <= size for face, size in zip(faces, sides, strict=True))


def answer_of_faces(question: Throw[Hashable], faces: Sequence[int], modifier: int = 0) -> Answer:
    """Return the answer that the face of each die makes."""
    shown = tuple(faces) if question.shows_faces else ()
    return Answer(roll=sum_of_faces(question.dice, faces), faces=shown, modifier=modifier)


def _with_following_gems(reply: Reply, waiting: deque[Reply | Answer], question: Draw[Hashable]) -> Reply:
    """Put together a draw such as `summer,winter,time`, which the commas of `rolls` have cut into several replies."""
    colours = [colour for colour, _ in question.bag]
    first = reply.tokens[0] if len(reply.tokens) == 1 and not reply.is_list else None
    if not isinstance(first, Word) or not first.find(colours):
        return reply
    while len(reply.tokens) < question.size and waiting:
        following = waiting[0]
        if not isinstance(following, Reply) or following.is_list or not following.tokens:
            break
        waiting.popleft()
        reply = replace(reply, tokens=reply.tokens + following.tokens, signed=following.signed)
    return reply


def _gems(reply: Reply, question: Draw[Hashable]) -> list[str]:
    """Read `summer winter time`, or `2 winter 1 time`."""
    colours = [colour for colour, _ in question.bag]
    wrong_size = BadAnswer("wrong_draw_size", count=question.size, colours=colours)
    gems: list[str] = []
    times = None
    for token in reply.tokens:
        if isinstance(token, Word):
            gems += [token.among(colours)] * (times or 1)
            times = None
        elif times is None and 1 <= token <= question.size:
            times = token
        else:
            raise wrong_size
    if times is not None:
        raise wrong_size
    return gems


def _spending(reply: Reply, question: Spend) -> dict[str, int] | None:
    """Read `harmony=1`, `harmony` (which is one), or `0` and `nothing`; for a pick, its number."""
    resources = [resource for resource, _ in question.most]
    if reply.spent is not None:
        return {word.among(resources): amount for word, amount in reply.spent}
    if reply.leaves_it_to_chance:
        return None
    if isinstance(question, Pick):
        numbers = [token for token in reply.tokens if isinstance(token, int)]
        return question.accept({question.thing: numbers[0]} if len(numbers) == 1 else None)
    words = [token for token in reply.tokens if isinstance(token, Word)]
    if reply.tokens == (0,) or (len(reply.tokens) == 1 and words and words[0].find(["nothing"])):
        return {}
    if not words or len(words) < len(reply.tokens) or reply.is_list:
        raise BadAnswer("spend_expected", resources=resources)
    return {word.among(resources): 1 for word in words}

"""Real play: an order is run with answers from people or from the program's dice, and all that happens is recorded."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any, Self
from zlib import crc32

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur.base.errors import BadAnswer, Phrase, Refused
from veilleur.base.pools import sides_thrown
from veilleur.engine.clock import Interrupted, Stopped
from veilleur.engine.orders import OrderInPlay
from veilleur.engine.recording import RecordingTable
from veilleur.engine.table import with_gm_override
from veilleur.game.actions import AnyParty, Order
from veilleur.game.answers import Answer, Dice, EarlyAnswer, Reply, answer_of_faces, take_answer
from veilleur.game.helpers import admit_helper, helpers_at_hand
from veilleur.game.questions import Question, R, Spend, Throw, Total
from veilleur.game.ruleset import AnyRules
from veilleur.game.table import AnyReplaceable
from veilleur.model.events import Event, plain_values
from veilleur.model.party import Character

if TYPE_CHECKING:
    from random import Random

RandomSource = Callable[[], "Random"]
"""Gives the generator when a die is first rolled: `random` is slow to import, and many commands roll nothing."""


class Policy(Enum):
    """What happens at a question for which no answer was given beforehand."""

    GIVEN_ONLY = "given only"
    """It is an error, as in a scenario step that has `rolls`. A choice spends nothing."""
    NEVER_ASK = "never ask"
    """The program rolls and spends nothing. A total that only people can give is an error."""
    ASK_TOTALS = "ask totals"
    """The program rolls and spends nothing, but stops for a total."""
    ASK_CHOICES = "ask choices"
    """The program rolls, but stops for a total or a player's choice."""
    ASK_HEROES = "ask heroes"
    """The program also stops for each roll that a hero's player can make."""
    ASK_ALL = "ask all"
    """Every question is put to the people at the table."""


POLICY_OF_DICE = {
    Dice.AUTO: Policy.ASK_TOTALS,
    Dice.PROGRAM: Policy.ASK_CHOICES,
    Dice.PLAYERS: Policy.ASK_HEROES,
    Dice.TABLE: Policy.ASK_ALL,
}


class Finished(Struct, frozen=True, kw_only=True):
    """An order that was played to its end."""

    party: AnyParty
    answers: list[Answer]
    events: list[Event]
    early: Sequence[EarlyAnswer] = ()


class Asked(Struct, frozen=True, kw_only=True):
    """A question as a rule has put it."""

    question: Question[Any]
    characters: tuple[Character, ...]
    """Those whom the question concerns."""
    about: Mapping[str, object]
    """The values for its wording."""
    secret: bool
    elapsed: int
    """The instant that the clock has reached."""
    offer: AnyReplaceable | None = None
    """The test that it is a part of, if a helper may replace that test."""

    @property
    def title(self) -> Phrase:
        return title_of(self.question, self.characters, self.about)

    @property
    def mentioned(self) -> list[Character]:
        """Return the other characters that the question names, such as a healer."""
        return [value for value in self.about.values() if isinstance(value, Character)]

    @property
    def key(self) -> str:
        """Return a text that is the same whenever this very question is put, in any process."""
        # A choice stays the same question when there is less left to choose from.
        what = self.question.code if isinstance(self.question, Spend) else repr(self.question)
        who = [character.id for character in self.characters]
        checksum = crc32(f"{what}{plain_values(self.about)}".encode("utf-8", "replace"))
        return f"{self.elapsed}/{who}/{checksum}"


class NeedsAnswer(Asked, frozen=True, kw_only=True):
    """An order that stopped at a question. `resume` it, or run it again from its start with these answers and more."""

    answers: list[Answer]
    events: list[Event]
    table: "PlayTable"
    """The table as it was when the rule that is asking began. Only its copies are played on."""

    @property
    def can_stop(self) -> bool:
        """Tell whether the clock is running, and can be stopped here. A round of a fight cannot be cut in two."""
        return self.table.clock_runs and self.table.scene.fight is None

    @property
    def answers_within_rule(self) -> list[Answer]:
        """Return the answers that the rule which is asking has had already."""
        return self.answers[len(self.table.answers) :]

    def resume(
        self, given: Sequence[Reply | Answer], early: Sequence[EarlyAnswer], policy: Policy, random: RandomSource | None
    ) -> "Finished | NeedsAnswer":
        """Go on with more answers. Only the rule that is asking is run again, so a long wait costs no more."""
        table = PlayTable.copy_of(self.table, [*self.answers_within_rule, *given], early, policy, random)
        return table.play_on()


def play_order(
    rules: AnyRules,
    party: AnyParty,
    order: Order,
    given: Sequence[Reply | Answer] = (),
    policy: Policy = Policy.ASK_ALL,
    random: RandomSource | None = None,
) -> Finished | NeedsAnswer:
    """Play an order until it is finished or needs an answer. A refusal raises, and `party` is never changed."""
    return PlayTable(rules, party, given, policy, random).play(order)


def finish_order(
    rules: AnyRules,
    party: AnyParty,
    order: Order,
    given: Sequence[Reply | Answer] = (),
    policy: Policy = Policy.NEVER_ASK,
    random: RandomSource | None = None,
) -> Finished:
    """Play an order to its end, under one of the two policies that never ask."""
    played = play_order(rules, party, order, given, policy, random)
    assert isinstance(played, Finished)
    return played


def title_of(question: Question[Any], characters: Sequence[Character], about: Mapping[str, object]) -> Phrase:
    """Return the phrase that puts this question."""
    gender = characters[0].gender if len(characters) == 1 else None
    who = {"who": [character.name for character in characters], "gender": gender}
    return Phrase(f"ask.{question.code}", plain_values(about) | who)


@cache
def system_random() -> "Random":
    """Return the generator of a campaign that has no seed."""
    from random import Random

    return Random()


def settled_answer(question: Question[R], answer: Answer, random: RandomSource) -> tuple[Question[R], Any, Answer]:
    """Return the question as an answer modifies it, what was shown, and the answer with its roll checked or made."""
    if answer.bare and isinstance(question, Total):
        question = question.as_bare()
    if answer.advantage or answer.disadvantage:
        question = question.with_advantage(advantage=answer.advantage, disadvantage=answer.disadvantage)
    question = with_gm_override(question, answer.modifier, answer.force)
    shown = question.known()
    if shown is not None:
        return question, shown, answer
    if answer.roll is None and isinstance(question, Throw) and question.shows_faces:
        generator = random()
        thrown = answer_of_faces(question, [generator.randint(1, sides) for sides in sides_thrown(question.dice)])
        return question, thrown.roll, replace(answer, roll=thrown.roll, faces=thrown.faces, by_program=True)
    if answer.roll is None:
        shown = question.throw(random())
        return question, shown, replace(answer, roll=shown, by_program=True)
    shown = question.accept(answer.roll)
    return question, shown, replace(answer, roll=shown)


class Unanswered(Interrupted):
    """Carries a question out of the rule that asked it, with all that had been answered and told until then."""

    def __init__(self, asked: Asked, answers: list[Answer], events: list[Event]) -> None:
        self.asked = asked
        self.answers = answers
        self.events = events


class _Replaced(Exception):
    """Carries a helper out of the test that they replace, with the answer to their own question if it came too."""

    def __init__(self, helper: Character, answer: Answer | None) -> None:
        self.helper = helper
        self.answer = answer


class PlayTable(RecordingTable):
    """The table of real play. Use one for one order."""

    heeds_reminders = True

    def __init__(
        self,
        rules: AnyRules,
        party: AnyParty,
        given: Sequence[Reply | Answer] = (),
        policy: Policy = Policy.NEVER_ASK,
        random: RandomSource | None = None,
    ) -> None:
        super().__init__(rules, party)
        self.given = deque(given)
        self.early: list[EarlyAnswer] = []
        self.policy = policy
        self.random = random or system_random
        self.reached: set[int] = set()
        """The characters that a rule has changed or looked at."""
        self._offer: AnyReplaceable | None = None
        self._helpers_answer: Answer | None = None

    @classmethod
    def copy_of(
        cls,
        table: "PlayTable",
        given: Sequence[Reply | Answer],
        early: Sequence[EarlyAnswer],
        policy: Policy,
        random: RandomSource | None = None,
    ) -> Self:
        """Return a table that goes on from where another has stopped, and leaves that one as it is."""
        copy = cls(table.rules, table.party())
        for name, value in vars(table).items():
            setattr(copy, name, value.copy() if isinstance(value, list | dict | set | OrderInPlay) else value)
        copy.given, copy.early, copy.policy, copy.random = deque(given), list(early), policy, random or system_random
        return copy

    def play(self, order: Order) -> Finished | NeedsAnswer:
        """Play the order as `play_order` does."""
        self.order_in_play = OrderInPlay(order, self)
        return self.play_on()

    def play_on(self) -> Finished | NeedsAnswer:
        """Make the moves that the order has left."""
        try:
            self.order_in_play.finish(self)
        except Unanswered as unanswered:
            self.abandon()
            return NeedsAnswer(
                **asdict(unanswered.asked), answers=unanswered.answers, events=unanswered.events, table=self
            )
        if self.given:
            raise BadAnswer("rolls_left_over", count=len(self.given), used=len(self.answers))
        if not (self.answers and self.answers[-1].stop):  # a test that would have used it may have been next
            self.check_override_was_used()
        return Finished(party=self.party(), answers=self.answers, events=self.events, early=self.early)

    @property
    def has_rolls_in_hand(self) -> bool:
        return bool(self.given)

    def ask_helper(self, question: Question[R], character: Character, helper_id: int | None) -> R:
        helper = None if helper_id is None else self.companion(helper_id)
        if helper is None or helper.hidden:
            return self.ask(question, character)
        return self.ask(replace(question, code=f"{question.code}_by"), helper, patient=character)

    def companion(self, character_id: int) -> Any:
        self.reached.add(character_id)
        return super().companion(character_id)

    def is_in_play(self, character_id: int) -> bool:
        self.reached.add(character_id)
        return super().is_in_play(character_id)

    def is_dead(self, character_id: int) -> bool:
        self.reached.add(character_id)
        return super().is_dead(character_id)

    def commit(self, character: Character) -> None:
        self.reached.add(character.id)
        super().commit(character)

    def offer(self, test: AnyReplaceable) -> Any:
        outer = self._offer
        try:
            self._offer = test
            return test.usual(self)
        except _Replaced as replaced:
            self._offer, self._helpers_answer = None, replaced.answer
            return test.replaced(replaced.helper, self)
        finally:
            self._offer, self._helpers_answer = outer, None

    def helpers_for(self, asked: Asked) -> list[Character]:
        """Return those who are offered to the GM with a question."""
        if asked.offer is None:
            return []
        return helpers_at_hand(asked.offer, self.characters.values(), self.options)

    def admitted_helper(self, asked: Asked, name: str) -> Character:
        """Return the helper whom an answer names, or raise `BadAnswer` if they cannot replace this test."""
        helper = next((each for each in self.characters.values() if each.name == name), None)
        if asked.offer is None or helper is None:
            raise BadAnswer("cannot_be_replaced", who=name)
        self.reached.add(helper.id)
        try:
            admit_helper(asked.offer, helper, self.options)
        except Refused as refusal:
            raise BadAnswer(refusal.code, **refusal.values) from None
        return helper

    def answer(self, question: Question[R], characters: tuple[Character, ...], about: Mapping[str, object]) -> R:
        shown = question.known()
        answer = Answer()
        if shown is None:
            asked = Asked(
                question=question,
                characters=characters,
                about=about,
                secret=self.secret,
                elapsed=self.elapsed,
                offer=self._offer,
            )
            answer = self._helpers_answer or self.next_answer(asked)
            self._helpers_answer = None
            if answer.stop:
                if not self.clock_runs or self.scene.fight:
                    raise Refused("clock_not_running")
                self.answers.append(answer)
                self._answers_before_rule = len(self.answers)  # the journal keeps them, to be replayed
                raise Stopped
            if answer.by:
                helper = self.admitted_helper(asked, answer.by)
                self.answers.append(Answer(by=answer.by))
                # Through `companion`, a look ahead waits for a helper whose own test is still to come.
                raise _Replaced(self.companion(helper.id), answer.for_helper)
            question, shown, answer = settled_answer(question, answer, self.random)
            self.answers.append(answer)
        with self.secretly(answer.secret):
            self._tell_roll(question, shown, answer, characters, about)
        return question.result(shown)

    def next_answer(self, asked: Asked) -> Answer:
        """Return the answer to a question, which is empty if the program is to roll, or raise `Unanswered`."""
        if self.given:
            return take_answer(self.given, asked.question, asked.offer)
        early = self.take_early_answer(asked)
        if early:
            return early
        if self.policy is Policy.GIVEN_ONLY and not isinstance(asked.question, Spend):
            raise BadAnswer("roll_missing", question=asked.title, used=len(self.answers))
        if self.must_ask(asked):
            raise Unanswered(asked, self.answers.copy(), self.events.copy())
        return Answer()

    def take_early_answer(self, asked: Asked) -> Answer | None:
        """Return the answer that this question was given ahead of its turn, unless it is no longer possible."""
        for index, early in enumerate(self.early):
            if early.used_as is None and early.key == asked.key and self._is_still_possible(asked, early.answer):
                self.early[index] = replace(early, used_as=len(self.answers))
                return early.answer
        return None

    def _is_still_possible(self, asked: Asked, answer: Answer) -> bool:
        try:
            if answer.by:
                self.admitted_helper(asked, answer.by)
            elif isinstance(asked.question, Spend):
                asked.question.accept(answer.roll or {})
        except BadAnswer:  # earlier in the party, the helper has got worse, or someone has taken the last gem
            return False
        return True

    def must_ask(self, asked: Asked) -> bool:
        """Tell whether the policy has a question put to people."""
        stops_for_choices = self.policy in (Policy.ASK_CHOICES, Policy.ASK_HEROES)
        if stops_for_choices and asked.offer and asked.offer.stops_clock and self.helpers_for(asked):
            return True
        if self.policy is Policy.ASK_TOTALS:
            return isinstance(asked.question, Total)
        if self.policy is Policy.ASK_CHOICES:
            return isinstance(asked.question, Total | Spend)
        if self.policy is Policy.ASK_HEROES:
            is_for_hero = not asked.secret and any(not character.foe for character in asked.characters)
            return is_for_hero or isinstance(asked.question, Total | Spend)
        return self.policy is Policy.ASK_ALL

"""Real play: an order is run with answers from people or from the program's dice, and all that happens is recorded."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from veilleur.core.actions import AnyParty, Order
from veilleur.core.answers import Answer, Dice, Reply, take_answer
from veilleur.core.dice import pool_text
from veilleur.core.engine import perform
from veilleur.core.engine_table import EngineTable, with_gm_override
from veilleur.core.errors import BadAnswer, Phrase, Refused
from veilleur.core.events import Event, is_scalar, plain_values
from veilleur.core.party import Character
from veilleur.core.questions import Draw, Question, R, Spend, Throw, Total
from veilleur.core.ruleset import AnyRules
from veilleur.core.scheduler import Stopped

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
    ASK_ALL = "ask all"
    """Every question is put to the people at the table."""


POLICY_OF_DICE = {Dice.AUTO: Policy.ASK_TOTALS, Dice.PROGRAM: Policy.ASK_CHOICES, Dice.TABLE: Policy.ASK_ALL}


class Finished(Struct, frozen=True, kw_only=True):
    """An order that was played to its end."""

    party: AnyParty
    answers: list[Answer]
    events: list[Event]


class NeedsAnswer(Struct, frozen=True, kw_only=True):
    """An order that stopped at a question. Run it again from its start, with these answers and one more."""

    question: Question[Any]
    characters: tuple[Character, ...]
    """Those whom the question concerns."""
    about: Mapping[str, object]
    """The values for its wording."""
    secret: bool
    elapsed: int
    """The instant that the clock has reached."""
    clock_runs: bool
    answers: list[Answer]
    answers_before_rule: int
    """How many of `answers` came before the rule that is now asking."""
    events: list[Event]

    @property
    def title(self) -> Phrase:
        return title_of(self.question, self.characters, self.about)

    @property
    def mentioned(self) -> list[Character]:
        """Return the other characters that the question names, such as a healer."""
        return [value for value in self.about.values() if isinstance(value, Character)]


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


class _Interrupted(Exception):
    """Carries a question out of the rule that asked it."""

    def __init__(self, needs: NeedsAnswer) -> None:
        self.needs = needs


class PlayTable(EngineTable):
    """The table of real play. Use one for one order."""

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
        self.policy = policy
        self.random = random or system_random
        self.answers: list[Answer] = []
        self.events: list[Event] = []
        self.reached: set[int] = set()
        """The characters that a rule has changed or looked at."""
        self._group = 0
        self.begin()

    def play(self, order: Order) -> Finished | NeedsAnswer:
        """Play the order as `play_order` does."""
        try:
            perform(order, self)
        except _Interrupted as interrupted:
            return interrupted.needs
        if self.given:
            raise BadAnswer("rolls_left_over", count=len(self.given), used=len(self.answers))
        if not (self.answers and self.answers[-1].stop):  # a test that would have used it may have been next
            self.check_override_was_used()
        return Finished(party=self.party(), answers=self.answers, events=self.events)

    def companion(self, character_id: int) -> Any:
        self.reached.add(character_id)
        return super().companion(character_id)

    def answer(self, question: Question[R], characters: tuple[Character, ...], about: Mapping[str, object]) -> R:
        shown = question.known()
        answer = Answer()
        if shown is None:
            answer = self._next_answer(question, characters, about)
            if answer.stop:
                if not self.clock_runs:
                    raise Refused("clock_not_running")
                self.answers.append(answer)
                raise Stopped
            question = with_gm_override(question, answer.modifier, answer.force)
            shown = question.known()
            if shown is None and answer.roll is None:
                shown = question.throw(self.random())
                answer = replace(answer, roll=shown, by_program=True)
            elif shown is None:
                shown = question.accept(answer.roll)
                answer = replace(answer, roll=shown)
            self.answers.append(answer)
        with self.secretly(answer.secret):
            self._tell_roll(question, shown, answer.by_program, characters, about)
        return question.result(shown)

    def _next_answer(
        self, question: Question[Hashable], characters: tuple[Character, ...], about: Mapping[str, object]
    ) -> Answer:
        if self.given:
            return take_answer(self.given, question)
        if self.policy is Policy.GIVEN_ONLY and not isinstance(question, Spend):
            raise BadAnswer("roll_missing", question=title_of(question, characters, about), used=len(self.answers))
        if not self._must_ask(question):
            return Answer()
        needs = NeedsAnswer(
            question=question,
            characters=characters,
            about=about,
            secret=self.secret,
            elapsed=self.elapsed,
            clock_runs=self.clock_runs,
            answers=self.answers,
            answers_before_rule=self._answers_before_rule,
            events=self.events,
        )
        raise _Interrupted(needs)

    def _must_ask(self, question: Question[Hashable]) -> bool:
        if self.policy is Policy.ASK_TOTALS:
            return isinstance(question, Total)
        if self.policy is Policy.ASK_CHOICES:
            return isinstance(question, Total | Spend)
        return self.policy is Policy.ASK_ALL

    def _tell_roll(
        self,
        question: Question[Hashable],
        shown: object,
        by_program: bool,
        characters: tuple[Character, ...],
        about: Mapping[str, object],
    ) -> None:
        if isinstance(question, Spend):
            if shown:
                self.tell("spent", characters[0] if characters else None, spent=shown)
            return
        roll: dict[str, object] = {"ask": question.code, "layout": question.layout, "by_program": by_program}
        if isinstance(question, Draw):
            roll["drawn"] = shown
        elif not question.forced:
            roll["face"] = shown
            if isinstance(question, Throw):
                roll["dice"] = pool_text(question.dice)
        if question.forced:
            roll["forced"] = True
        for character, verdict in zip(characters or (None,), question.verdicts(shown), strict=False):
            values = roll | to_builtins(verdict) | {"about": plain_values(about)}
            self._record("roll", character, self.elapsed, values, about)

    def tell(self, code: str, character: Character | None = None, /, *, ago: int = 0, **values: object) -> None:
        self._record(code, character, self.elapsed - ago, plain_values(values), values)

    def _record(
        self, code: str, character: Character | None, at: int, values: dict[str, object], about: Mapping[str, object]
    ) -> None:
        others = [value for value in about.values() if isinstance(value, Character)]
        event = Event(
            code=code,
            at=at,
            group=self._group,
            values=values,
            secret=self.secret or any(other.hidden and other != character for other in others),
            mentions=[other.id for other in others],
        )
        if character is not None:
            event.who = character.id
            event.name = character.name
            event.gender = character.gender
            event.for_owner = character.hidden and not event.secret
            event.secret = event.secret or character.hidden
        self.events.append(event)

    def begin(self) -> None:
        self._group += 1
        self._events_before_rule = len(self.events)
        self._answers_before_rule = len(self.answers)
        self._shared_before_rule = self._world, self.signals

    def abandon(self) -> None:
        self._world, self.signals = self._shared_before_rule
        del self.events[self._events_before_rule :]

    def commit(self, character: Character) -> None:
        self.reached.add(character.id)
        old = self.characters[character.id]
        if old != character:
            self._tell_changes(old, character)
        super().commit(character)

    def _tell_changes(self, old: Character, new: Character) -> None:
        """Record each figure of the status that moved, before and after."""
        before = self.rules.status(old, self.options)
        after = self.rules.status(new, self.options)
        changes = {key: [before[key], now] for key, now in after.items() if is_scalar(now) and before[key] != now}
        if not changes:
            return
        # What follows from a secret roll would give it away.
        own_events = [event for event in self.events[self._events_before_rule :] if event.who == new.id]
        with self.secretly(any(not event.is_public for event in own_events)):
            self._record("changed", new, self.elapsed, plain_values(changes), {})

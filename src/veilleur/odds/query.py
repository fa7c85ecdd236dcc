"""An odds question, and the shape of its answer."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.accuracy import EXACT, Accuracy
from veilleur.base.errors import Refused, VeilleurError
from veilleur.base.text import fraction_text
from veilleur.engine.status import turn_status
from veilleur.game.actions import AnyParty, Step
from veilleur.game.questions import Question, R, Total
from veilleur.game.ruleset import AnyRules
from veilleur.model.events import is_scalar
from veilleur.model.party import Character

WORLD = ""
"""Stands for the world where a character's name would: no character has an empty name."""

RISK = ""
"""Stands where a status key would, for the answer of `Risk.has_happened`. It is no part of the printed document."""

Fact = tuple[str, str, str]
"""Whose, a status key, and a value as its JSON text (a word without its quotes)."""

Status = dict[str, object]


def risk_fact(name: str) -> Fact:
    """Return the fact that what the game fears has happened to a character."""
    return name, RISK, value_text(True)


def death_fact(name: str) -> Fact:
    """Return the fact that a character is dead."""
    return name, "state", "dead"


def is_feared(fact: Fact) -> bool:
    """Tell whether a fact is one of those two."""
    return fact[1] in (RISK, "state") and fact in (risk_fact(fact[0]), death_fact(fact[0]))


class Totals(Enum):
    """What to make of a test whose total only the people at the table can give."""

    UNKNOWN = "unknown"
    """The question cannot be answered."""
    WORST = "worst"
    BEST = "best"

    def assume(self, question: Question[R]) -> Question[R]:
        """Return the question with its first or its last result forced, if it is a total that nobody has given."""
        if self is Totals.UNKNOWN or not isinstance(question, Total) or question.known() is not None:
            return question
        results = list(question.results or ())
        return replace(question, forced=results[0] if self is Totals.WORST else results[-1])


class LeftOutWasNeeded(Exception):
    """A rule has looked for a character whom the question left out to save time."""


class QueryStep(Struct, frozen=True):
    """One step of a question."""

    step: Step
    number: int = 0
    """Its number among the user's steps, for messages. It is 0 for a step that is not theirs."""
    may_fail: bool = False
    """It is marked as refused, so any error counts as a refusal."""

    def is_refusal(self, error: VeilleurError) -> bool:
        """Tell whether the question goes on after this error, with nothing changed, or is itself at fault."""
        return self.may_fail or (isinstance(error, Refused) and error.code != "too_much_due")

    def placed(self, error: VeilleurError) -> VeilleurError:
        """Return the error with the step in which it happened said first."""
        if not self.number:
            return error
        return error.within("in_step", number=self.number, action=self.step.written["action"])


def plain_wait_of(step: Step) -> int | None:
    """Return the length of a step that lets a fixed time pass with nothing known or forced, and None for any other."""
    order = step.order
    if step.rolls is not None or order.rolled or order.force or order.modifier or order.action.stops_when_worse:
        return None
    return order.action.seconds_waited


class Query(Struct, frozen=True, kw_only=True):
    """What becomes of a party after some steps, and then as time passes."""

    rules: AnyRules
    party: AnyParty
    steps: tuple[QueryStep, ...] = ()
    stops: tuple[int, ...] = ()
    """After the steps, the clock goes on to each of these elapsed times. With none, the steps' end is the one stop."""
    only: frozenset[int] | None = None
    """The ids of the characters of interest. The others are left out where they cannot bear on these."""
    is_apart: bool = False
    """The asker knows that in this question nobody's fate reaches another's, though in this game it could."""
    totals: Totals = Totals.UNKNOWN


class Refusal(Struct, frozen=True):
    """A step that is refused in some branches, or in all, and changes nothing there."""

    step: QueryStep
    chance: Fraction
    error: VeilleurError
    """The reason in one of those branches."""


class Forecast(Struct, frozen=True, kw_only=True):
    """The answer to a `Query`."""

    stops: tuple[dict[Fact, Fraction], ...]
    """For each stop, the chance of each fact."""
    overrun: tuple[bool, ...]
    """For each stop: the steps may already have taken the clock past it."""
    refusals: tuple[Refusal, ...] = ()
    accuracy: Accuracy = EXACT
    left_others_out: bool = False
    """Nobody but the query's `only` was looked at, so the answer holds whatever befalls the others, short of a tie."""
    played: int = 0
    """The samples that were played, as one bit for each."""
    feared_in: Mapping[Fact, int] = {}
    """Of those, the ones in which each `risk_fact` and each `death_fact` holds at the last stop."""

    @property
    def exact(self) -> bool:
        return self.accuracy.is_exact

    def risk(self, name: str, stop: int = -1) -> Fraction:
        """Return the chance that what the game fears has happened to a character by a stop."""
        return self.stops[stop].get(risk_fact(name), Fraction(0))

    def death(self, name: str, stop: int = -1) -> Fraction:
        """Return the chance that a character is dead by a stop. Where there is any, it outranks what the game fears."""
        return self.stops[stop].get(death_fact(name), Fraction(0))

    def document(self) -> dict[str, Any]:
        """Return the last stop as `odds --json` prints it."""
        document: dict[str, Any] = {"exact": self.exact, **self._nested(fraction_text)}
        if not self.exact:
            document["samples"] = self.accuracy.samples
            document["intervals"] = self._nested(lambda chance: list(self.accuracy.interval(chance)))
        if self.accuracy.set_aside:
            document["set_aside"] = fraction_text(self.accuracy.set_aside)
        return document

    def _nested(self, show: Callable[[Fraction], object]) -> dict[str, object]:
        owners: dict[str, dict[str, dict[str, object]]] = {WORLD: {}}
        for (owner, key, value), chance in self.stops[-1].items():
            if key != RISK:
                owners.setdefault(owner, {}).setdefault(key, {})[value] = show(chance)
        for keys in owners.values():
            for key, values in keys.items():
                keys[key] = {value: values[value] for value in sorted(values, key=_numbers_in_order)}
        return {"world": owners.pop(WORLD), "characters": owners}


def _numbers_in_order(value: str) -> tuple[int, str]:
    if value.lstrip("-").isdigit():
        return (int(value), "")
    return (0, value)


def value_text(value: object) -> str:
    """Return a value of the status as a fact holds it."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)


def facts_of(owner: str, status: Mapping[str, object]) -> Iterator[Fact]:
    """Yield a fact for each key of a status that holds one value."""
    return ((owner, key, value_text(value)) for key, value in status.items() if is_scalar(value))


def facts_of_world(rules: AnyRules, party: AnyParty) -> Iterator[Fact]:
    """Yield the facts of the world's status."""
    summaries = [rules.world_rules.summary_of(character) for character in party.characters]
    return facts_of(WORLD, {**rules.world_rules.status(party.world, party.now, summaries), **turn_status(party)})


def status_with_risk(rules: AnyRules, character: Character, options: Struct) -> Status:
    """Return a character's status, and under `RISK` whether the feared outcome has happened to them."""
    status = rules.flat_status(character, options)
    return {
        **status,
        "group": character.group,
        "offstage": character.offstage,
        "concentration": character.concentration.name if character.concentration else None,
        RISK: rules.risk.has_happened(character, status),
    }

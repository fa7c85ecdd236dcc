"""An odds question, and the shape of its answer."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from math import sqrt
from typing import Any

from msgspec import Struct

from veilleur.core.actions import AnyParty
from veilleur.core.errors import Refused, VeilleurError
from veilleur.core.party import Character
from veilleur.core.play import is_scalar
from veilleur.core.ruleset import AnyRules

WORLD = ""
"""Stands for the world where a character's name would: no character has an empty name."""

RISK = ""
"""Stands where a status key would, for the answer of `RuleSet.has_met_risk`. It is no part of the printed document."""

Fact = tuple[str, str, str]
"""Whose, a status key, and a value as its JSON text (a word without its quotes)."""

_Z_95 = 1.959964


class Query(Struct, frozen=True, kw_only=True):
    rules: AnyRules
    party: AnyParty
    lang: str
    steps: tuple[dict[str, Any], ...] = ()
    stops: tuple[int, ...] = ()
    """After the steps, the clock goes on to each of these elapsed times. With none, the steps' end is the one stop."""
    unnumbered: int = 0
    """How many of the first steps are not the user's."""

    def placed(self, error: VeilleurError, number: int) -> VeilleurError:
        action = str(self.steps[number - 1].get("action", "?"))
        return (
            error.within("in_step", number=number - self.unnumbered, action=action)
            if number > self.unnumbered
            else error
        )


def action_of(step: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in step.items() if key != "refused"}


def changes_nothing(error: VeilleurError, step: dict[str, Any]) -> bool:
    """Is it a refusal, after which the question goes on, rather than a fault of the question?"""
    return step.get("refused") is True or (isinstance(error, Refused) and error.code != "too_much_due")


class Forecast(Struct, frozen=True, kw_only=True):
    stops: tuple[dict[Fact, Fraction], ...]
    overrun: tuple[bool, ...]
    """For each stop: the steps may already have taken the clock past it."""
    samples: int = 0

    @property
    def exact(self) -> bool:
        return not self.samples

    def interval(self, chance: Fraction) -> tuple[float, float]:
        """Wilson's 95 % interval, which stays honest near 0 and 1."""
        n, p = self.samples, float(chance)
        centre = (p + _Z_95**2 / (2 * n)) / (1 + _Z_95**2 / n)
        half = _Z_95 * sqrt(p * (1 - p) / n + _Z_95**2 / (4 * n * n)) / (1 + _Z_95**2 / n)
        return 0.0 if chance == 0 else centre - half, 1.0 if chance == 1 else centre + half

    def document(self, stop: int = -1) -> dict[str, Any]:
        """As `odds --json` prints it."""
        document: dict[str, Any] = {"exact": self.exact, **self._nested(stop, fraction_text)}
        if not self.exact:
            document |= {"samples": self.samples, "intervals": self._nested(stop, lambda p: list(self.interval(p)))}
        return document

    def _nested(self, stop: int, show: Any) -> dict[str, Any]:
        owners: dict[str, dict[str, dict[str, Any]]] = {WORLD: {}}
        for (owner, key, value), chance in self.stops[stop].items():
            if key != RISK:
                owners.setdefault(owner, {}).setdefault(key, {})[value] = show(chance)
        for keys in owners.values():
            for key, values in keys.items():
                keys[key] = dict(sorted(values.items(), key=lambda item: _in_order(item[0])))
        return {"world": owners.pop(WORLD), "characters": owners}


def _in_order(value: str) -> tuple[int, str]:
    return (int(value), "") if value.lstrip("-").isdigit() else (0, value)


def fraction_text(chance: Fraction) -> str:
    """Through Decimal, since `str` refuses an integer of over 4,300 digits."""
    terms = (chance.numerator,) if chance.denominator == 1 else (chance.numerator, chance.denominator)
    return "/".join(format(Decimal(term), "f") for term in terms)


def read_fraction(text: str) -> Fraction:
    return Fraction(*(int(Decimal(term)) for term in text.split("/")))


def value_text(value: Any) -> str:
    return "null" if value is None else str(value).lower() if type(value) is bool else str(value)


def facts_of(owner: str, status: Mapping[str, Any]) -> Iterator[Fact]:
    return ((owner, key, value_text(value)) for key, value in status.items() if is_scalar(value))


def status_with_risk(rules: AnyRules, hero: Character, options: Struct) -> dict[str, object]:
    """Return a character's status, and under `RISK` whether the feared outcome has happened to them."""
    return {**rules.status(hero, options), RISK: rules.has_met_risk(hero, options)}

"""Any game's exact odds must be what plain play gives, tried in every way that the dice can fall."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from msgspec.structs import replace

from veilleur.base.errors import Refused, VeilleurError
from veilleur.engine.play import Finished, play_order
from veilleur.engine.scheduler import coming
from veilleur.game.actions import AnyParty, Step
from veilleur.game.answers import Answer
from veilleur.game.questions import Question, R
from veilleur.game.ruleset import AnyRules
from veilleur.odds.forecast import forecast
from veilleur.odds.query import Fact, Query, QueryStep, facts_of, facts_of_world, status_with_risk
from veilleur.parsing.steps import StepReader
from veilleur.testing.evenings import Evenings, Steps

_MOST_PLAYS = 300


class TooManyWays(Exception):
    """Brute force would take too long on this case."""


def _ends(rules: AnyRules, party: AnyParty, steps: Sequence[Step], most_plays: int) -> dict[AnyParty, Fraction]:
    """Return each party that these steps can end in, with its chance. Equal ones go on as one after each step."""
    ends = {party: Fraction(1)}
    plays = 0
    for step in steps:
        # The shortest ways are played first, which soon shows whether there are too many.
        waiting: deque[tuple[AnyParty, list[Answer], Fraction]] = deque((each, [], ends[each]) for each in ends)
        ends = defaultdict(Fraction)
        while waiting:
            if plays + len(waiting) + len(ends) > most_plays:
                raise TooManyWays
            plays += 1
            party, answers, chance = waiting.popleft()
            try:
                played = play_order(rules, party, step.order, answers)
            except Refused:
                ends[party] += chance
                continue
            if isinstance(played, Finished):
                ends[played.party] += chance
                continue
            for answer, share in _ways_to_answer(played.question):
                waiting.append((party, [*played.answers, answer], chance * share))
    return ends


def _ways_to_answer(question: Question[R]) -> list[tuple[Answer, Fraction]]:
    """Return one answer for each result that a question can have, with the chance of that result."""
    weights = Counter[R]()
    shown_for = {}
    for shown, weight in question.answers():
        weights[question.result(shown)] += weight
        shown_for[question.result(shown)] = shown
    return [(Answer(roll=shown_for[result]), Fraction(weight, weights.total())) for result, weight in weights.items()]


def brute_force(rules: AnyRules, party: AnyParty, steps: Sequence[Step], most_plays: int) -> dict[Fact, Fraction]:
    """Return the chance of each fact after these steps, by playing each of them out as a table would."""
    chances: dict[Fact, Fraction] = {}
    for end, chance in _ends(rules, party, steps, most_plays).items():
        facts = list(facts_of_world(rules, end))
        for character in end.characters:
            facts += facts_of(character.name, status_with_risk(rules, character, end.options))
        for fact in facts:
            chances[fact] = chances.get(fact, Fraction(0)) + chance
    return chances


class OddsChecks(Evenings):
    """The part of the suite that is about odds."""

    least_uncertain_cases: ClassVar[int] = 20
    """The test fails unless it has compared at least so many cases whose outcome is a matter of chance."""

    def test_exact_odds_are_what_brute_force_gives(self) -> None:
        uncertain = 0

        def check(steps: Steps, seed: int) -> None:
            nonlocal uncertain
            if uncertain >= 2 * self.least_uncertain_cases:  # brute force is slow, and that is plenty
                return
            parties = [self.first_party(), *(party for party, _ in self.evening(steps, seed))]
            for party, raw in zip(parties, steps, strict=False):
                rolls = [due.seconds for _, due in coming(self.rules, party) if due.needs_roll]
                wait: dict[str, object] = {"action": "wait", "for": f"{min(rolls, default=0) + seed % 2 * 3_600}s"}
                uncertain += self._is_uncertain_and_right(party, [raw, wait])

        self.for_any_evening(check, share=3)  # the first evenings may all be quiet ones
        assert uncertain >= self.least_uncertain_cases, f"only {uncertain} cases left anything to chance"

    def _is_uncertain_and_right(self, party: AnyParty, raws: Steps) -> bool:
        steps = [step for step in StepReader(self.rules, party, "en").read_ahead(raws) if isinstance(step, Step)]
        try:
            expected = brute_force(self.rules, party, steps, _MOST_PLAYS)
        except (TooManyWays, VeilleurError):  # the error is a total that only people can give, or a malformed step
            return False
        query = Query(rules=self.rules, party=party, steps=tuple(map(QueryStep, steps)))
        answer = forecast(query)
        assert answer.exact
        assert answer.stops[0] == expected
        # Whoever is followed alone to save time must have the same odds as in company.
        if steps and all(step.order.action.seconds_waited is not None for step in steps):
            first = party.characters[0]
            alone = forecast(replace(query, only=frozenset([first.id]))).stops[0]
            assert all(alone[fact] == chance for fact, chance in expected.items() if fact[0] == first.name)
        return any(chance < 1 for chance in expected.values())

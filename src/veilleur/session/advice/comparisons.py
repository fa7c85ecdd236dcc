"""Comparing risks: what some steps do to each character's, against things as they stand."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.accuracy import Accuracy, is_more_than_luck
from veilleur.base.errors import Unanswerable, phrase
from veilleur.builtin.counters import Count
from veilleur.engine.ties import is_tied, with_bearers
from veilleur.game.actions import Step, Targets
from veilleur.odds.budget import Budget
from veilleur.odds.forecast import can_follow_apart
from veilleur.odds.query import Forecast, Query, QueryStep, Totals, death_fact, risk_fact
from veilleur.session.advice.stakes import LEAST_REAL_RISK, death_outranks
from veilleur.session.situation import Situation
from veilleur.views.odds import SideEffect
from veilleur.wording.translator import Translator

_WHOLE_BUDGETS = 3


class Estimate(Struct, frozen=True):
    """A risk. Where it hangs on a total that only the table can give, its two ends differ."""

    least: Fraction
    most: Fraction
    accuracy: Accuracy
    played: int = 0
    """The samples that it comes from, as one bit for each, if it is a single sampled figure."""
    happened: int = 0
    """Of those, the ones in which the thing happened."""

    @property
    def is_exact(self) -> bool:
        return self.accuracy.is_exact and self.least == self.most

    @property
    def bounds(self) -> tuple[Fraction, Fraction]:
        """Return the least and the most that the true risk can be, as far as the answer's accuracy says."""
        if self.accuracy.is_exact:
            return self.least, self.most
        return Fraction(self.accuracy.interval(self.least)[0]), Fraction(self.accuracy.interval(self.most)[1])

    @property
    def is_rough(self) -> bool:
        """Tell whether it comes from so few samples that a risk worth a mark could hide in it."""
        return bool(self.accuracy.samples) and self.accuracy.margin(Fraction(0)) >= LEAST_REAL_RISK

    def is_below(self, other: "Estimate") -> bool:
        """Tell whether this risk is proven to be the lower one, or to be never higher whatever the table's totals."""
        if self.least < self.most or other.least < other.most:
            return self.bounds[1] <= other.bounds[0]
        spared, cost = self._samples_that_differ(other)
        return self.bounds[1] < other.bounds[0] or is_more_than_luck(spared, cost)

    def may_yet_beat(self, other: "Estimate") -> bool:
        """Tell whether more samples could show this risk to be the lower one, by as much as is worth a mark."""
        if not (self.accuracy.samples or other.accuracy.samples) or self.is_below(other) or other.is_below(self):
            return False
        both = (self.played & other.played).bit_count()
        if not both:
            return other.bounds[1] - self.bounds[0] >= LEAST_REAL_RISK
        spared, _ = self._samples_that_differ(other)
        return Accuracy(samples=both).interval(Fraction(spared, both))[1] >= LEAST_REAL_RISK

    def seems_below(self, other: "Estimate") -> bool:
        """Tell whether this risk has come out lower, on the same dice where there are any, even if that is no proof."""
        if not self.played & other.played:
            return self.most < other.most
        spared, cost = self._samples_that_differ(other)
        return spared > cost

    def _samples_that_differ(self, other: "Estimate") -> tuple[int, int]:
        """Return, of the samples that both have played, in how many only the other's thing happened, and only this."""
        both = self.played & other.played
        only_other, only_this = other.happened & ~self.happened, self.happened & ~other.happened
        return (only_other & both).bit_count(), (only_this & both).bit_count()

    def equals(self, other: "Estimate") -> bool:
        """Tell whether the two risks are proven to be the same."""
        return self.is_exact and other.is_exact and self.most == other.most

    def text(self, say: Translator) -> str:
        """Return the risk as a short figure, or as two."""
        most = say.share(self.most, self.accuracy)
        if self.least == self.most:
            return most
        return say("remedy.between", least=say.share(self.least, self.accuracy), most=most)


class Answer(Struct, frozen=True):
    """One forecast; or two, with every unknown total at its worst and at its best."""

    ends: tuple[Forecast, ...]
    queries: tuple[Query, ...] = ()
    """What was asked for each end."""

    def covers(self, name: str) -> bool:
        """Tell whether a character was followed."""
        return any(fact[0] == name for fact in self.ends[0].stops[-1])

    def is_about_death(self, name: str) -> bool:
        """Tell whether the risk to speak of for a character is that of death."""
        return any(death_outranks(end.death(name), end.risk(name)) for end in self.ends)

    def estimate(self, name: str, *, of_death: bool) -> Estimate:
        """Return a character's risk of death, or else of what the game fears."""
        chances = [end.death(name) if of_death else end.risk(name) for end in self.ends]
        estimate = Estimate(min(chances), max(chances), least_accurate(end.accuracy for end in self.ends))
        if len(self.ends) > 1:
            return estimate
        happened = self.ends[0].feared_in.get(death_fact(name) if of_death else risk_fact(name), 0)
        return replace(estimate, played=self.ends[0].played, happened=happened)


def least_accurate(accuracies: Iterable[Accuracy]) -> Accuracy:
    """Return the accuracy that can be claimed of several answers together."""
    accuracies = list(accuracies)
    sampled = [accuracy for accuracy in accuracies if accuracy.samples]
    if sampled:
        return min(sampled, key=lambda accuracy: accuracy.samples)
    return max(accuracies, key=lambda accuracy: accuracy.set_aside)


def shared_among(budget: Budget, questions: int) -> Budget:
    """Return each question's part of the time, so that many questions take no longer than a few."""
    share = min(1, _WHOLE_BUDGETS / questions)
    return replace(
        budget,
        seconds=budget.seconds * share,
        patient_seconds=budget.patient_seconds / questions,
        sampling_seconds=budget.sampling_seconds * share,
    )


def _targets_of(steps: Iterable[Step]) -> set[int] | None:
    """Return the ids of those whom the steps are played on, or None if one of them may concern everyone."""
    targets: set[int] = set()
    for step in steps:
        order = step.order
        if isinstance(order.action, Count) and order.action.is_for_party:
            continue
        is_for_all = order.who is None and order.action.targets is not Targets.NOBODY
        looks_at_all = order.action.targets is Targets.NOBODY and order.action.seconds_waited is None
        if is_for_all or looks_at_all or step.rolls is not None:
            return None
        targets.update(order.who or ())
    return targets


def _without_roller(step: Step) -> Step:
    order = step.order
    named = tuple(each for each in order.named if each != order.action.roller or each in (order.who or ()))
    return replace(step, order=replace(order, named=named))


def plan_query(situation: Situation, about: Iterable[int], plan: Sequence[Step], times: Sequence[int]) -> Query:
    """Return the question of what a plan does. It leaves out those who are sure to have no part in it."""
    query = situation.query([QueryStep(_without_roller(step), number) for number, step in enumerate(plan, 1)], times)
    steps = [planned.step for planned in query.steps]
    targets = _targets_of(steps)
    # Where one character's fate reaches another's, a plan may bear on anyone.
    if targets is None or (plan and not can_follow_apart(situation.rules)):
        return query
    named = {character_id for step in steps for character_id in step.order.named}
    return replace(query, only=with_bearers({*targets, *named}, query.party.characters).union(about))


class Comparer:
    """Answers questions about one situation and one horizon, and works out each risk as things stand only once."""

    def __init__(self, situation: Situation, seconds: int, work_out: Callable[[Query], Forecast]) -> None:
        self.situation = situation
        self.seconds = seconds
        self.work_out = work_out
        self.as_things_stand: list[Answer] = []
        """The answers without any plan. Each may cover only some of the characters."""

    def answer(self, about: Iterable[int], plan: Sequence[Step] = ()) -> Answer:
        """Return what becomes of these characters, and of the others whom the plan may reach."""
        query = plan_query(self.situation, about, plan, [self.seconds])
        try:
            answer = Answer((self.work_out(query),), (query,))
        except Unanswerable:
            queries = replace(query, totals=Totals.WORST), replace(query, totals=Totals.BEST)
            answer = Answer(tuple(map(self.work_out, queries)), queries)
        if not plan:
            self.as_things_stand.append(answer)
        return answer

    def side_effects(self, patient: int, plan: Sequence[Step], answer: Answer, say: Translator) -> list[SideEffect]:
        """Return what a plan does to the risk of each character other than the patient, where it does anything."""
        targets = _targets_of(plan)
        has_ties = any(map(is_tied, self.situation.party.characters))
        reaches_anyone = targets is None or has_ties or not can_follow_apart(self.situation.rules)
        others = [
            character
            for character in self.situation.party.characters
            if character.id != patient and answer.covers(character.name)
            if reaches_anyone or character.id in (targets or ())
        ]
        missing = [each.id for each in others if self._before(each.name) is None]
        if missing:
            self.answer(missing)
        named = {character_id for step in plan for character_id in step.order.who or ()}
        effects = []
        for character in others:
            name, before = character.name, self._before(character.name)
            if before is None:  # the action that is waiting removes them
                continue
            of_death = before.is_about_death(name) or answer.is_about_death(name)
            old, new = before.estimate(name, of_death=of_death), answer.estimate(name, of_death=of_death)
            # Two samples of one risk differ by chance, so a difference must be proven, unless the plan names them.
            is_rough = any(each.accuracy.samples or each.least < each.most for each in (old, new))
            difference = max(abs(old.least - new.least), abs(old.most - new.most))
            may_differ = is_rough and character.id in named and difference >= LEAST_REAL_RISK
            if old.is_below(new) or new.is_below(old) or may_differ:
                effects.append(_side_effect(name, old, new, of_death, say))
        return effects

    def _before(self, name: str) -> Answer | None:
        return next((answer for answer in self.as_things_stand if answer.covers(name)), None)


def _side_effect(name: str, old: Estimate, new: Estimate, of_death: bool, say: Translator) -> SideEffect:
    risk = say.render(phrase("risk.death" if of_death else "risk")).lower()
    return SideEffect(
        who=name,
        before=old.most,
        after=new.most,
        exact=old.is_exact and new.is_exact,
        of_death=of_death,
        text=say("remedy.side_effect", who=name, risk=risk, before=old.text(say), after=new.text(say)),
    )

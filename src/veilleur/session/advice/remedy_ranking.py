"""Ranking what could be done for a character by the risk that it leaves. `ranking` is a job for a `JobRunner`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import phrase
from veilleur.base.jobs import JobRunner, Progress
from veilleur.model.party import Character
from veilleur.odds.budget import Budget, collector_paused
from veilleur.odds.query import Query
from veilleur.odds.rivals import Rivals
from veilleur.session.advice.comparisons import Answer, Comparer, Estimate, least_accurate
from veilleur.session.advice.remedy_combinations import best_together, combined
from veilleur.session.advice.remedy_offers import Offer
from veilleur.session.advice.stakes import death_outranks
from veilleur.session.situation import Situation
from veilleur.views.odds import SideEffect
from veilleur.views.remedies import Effect, RankedRemedy, Ranking
from veilleur.wording import remedies as wording
from veilleur.wording.translator import Translator, small


class RankingRequest(Struct, frozen=True, kw_only=True):
    """What a ranking is asked about."""

    situation: Situation
    revision: str
    patient: Character
    seconds: int
    offers: Sequence[Offer]
    lang: str
    budget: Budget


class _Tried(Struct, frozen=True):
    """A remedy whose odds have been worked out."""

    offer: Offer
    answer: Answer
    others: Sequence[SideEffect]
    whatever_the_total: Answer | None
    """The odds without the guess, where play will ask for the true figure."""
    others_at_worst: Sequence[SideEffect] = ()
    """What it does to the others if that figure is the worst."""

    @property
    def change_for_others(self) -> Fraction:
        return sum((other.after - other.before for other in self.others), Fraction(0))


def ranking(request: RankingRequest, progress: Progress, runner: JobRunner) -> Ranking:
    """Return the risk as things stand, and that which each remedy leaves."""
    questions = 1 + sum(3 if offer.asks_for_a_total else 1 for offer in request.offers)
    rivals = Rivals(request.budget, questions, progress)
    with collector_paused():
        while True:
            ranker = _Ranker(request, rivals)
            ranked = ranker.ranking()
            # To advise something at all is worth a longer wait than to settle which remedy is the best.
            promising = ranker.promising() if ranked.best is None else []
            if not rivals.sharpen(promising or ranker.undecided(), is_worth_overtime=bool(promising)):
                return ranked


class _Ranker:
    """Works out one ranking, from one round of answers."""

    def __init__(self, request: RankingRequest, rivals: Rivals) -> None:
        situation = request.situation
        self.request = request
        self.patient = request.patient
        self.say = Translator(request.lang, situation.rules, situation.party.options, wording.WORDS)
        self._risks_together: dict[str, Estimate] = {}
        self._at_hand: list[Answer] = []
        """The answers for all that could be advised, be it a row or not."""
        self.comparer = Comparer(situation, request.seconds, rivals.answer)
        self.alone = self.comparer.answer([self.patient.id])
        self.of_death = self.alone.is_about_death(self.patient.name)

    def promising(self) -> list[Query]:
        """Return the questions that could prove a remedy at hand to help, as it has seemed to so far."""
        answers = [each for each in self._at_hand if self._seems_to_help(each)]
        return [query for answer in (self.alone, *answers) for query in answer.queries] if answers else []

    def undecided(self) -> list[Query]:
        """Return the questions for which more samples could still change what is advised."""
        best, *others = sorted([self.alone, *self._at_hand], key=lambda answer: self._estimate(answer).most)
        if any(risk.is_exact and not risk.most for risk in map(self._estimate, self._at_hand)):
            return []
        lowest = self._estimate(best)
        close = [each for each in others if self._estimate(each).may_yet_beat(lowest)]
        if not (close or lowest.may_yet_beat(self._estimate(self.alone))):
            return []
        return [query for answer in (self.alone, best, *close) for query in answer.queries]

    def ranking(self) -> Ranking:
        request, name = self.request, self.patient.name
        tried = [self._try(offer) for offer in request.offers]
        self._at_hand += [each.answer for each in tried if not each.offer.needs]
        # Every row is measured by the same risk, so that they can be compared.
        deaths = [each.answer.estimate(name, of_death=True).most for each in tried]
        self.of_death = self.of_death or any(death_outranks(death, self._estimate(self.alone).most) for death in deaths)
        tried = [each for each in tried if self._is_listed(each)]
        tried.sort(key=self._rank)
        tried = sorted([*tried, *self._all_together(tried)], key=self._rank)
        alone = self._estimate(self.alone)
        if not (alone.most or alone.is_rough):  # few remedies are then worth a row
            tried = [each for each in tried if each.change_for_others < 0 or self._ends_an_unseen_risk(each)]
        rows = [self._row(each, before) for each, before in zip(tried, (None, *tried), strict=False)]
        advised = [index for index, each in enumerate(tried) if not each.offer.needs and self._is_worth_doing(each)]
        answers = [self.alone, *(each.answer for each in tried)]
        answers += [each.whatever_the_total for each in tried if each.whatever_the_total]
        accuracy = least_accurate(end.accuracy for answer in answers for end in answer.ends)
        best = advised[0] if advised else None
        notes = [*self._why_nothing(rows, alone), *self._doubts(tried, best)]
        if rows:
            notes.append(self.say("remedy.assumes"))
        notes.append(self.say("remedy.sampled") if accuracy.samples else self.say.method(accuracy))
        risk = self.say.render(phrase("risk.death" if self.of_death else "risk"))
        return Ranking(
            who=name,
            seconds=request.seconds,
            title=self.say("remedy.title", who=name, risk=small(risk), seconds=request.seconds),
            left_alone=self._plain_row(self.say("remedy.left_alone"), alone),
            remedies=tuple(rows),
            best=best,
            exact=accuracy.is_exact,
            notes=tuple(notes),
            revision=request.revision,
        )

    def _try(self, offer: Offer) -> _Tried:
        comparer, patient = self.comparer, self.patient.id
        answer = comparer.answer([patient], offer.treatment)
        others = comparer.side_effects(patient, offer.treatment, answer, self.say)
        if not offer.asks_for_a_total:
            return _Tried(offer, answer, others, None)
        whatever_the_total = comparer.answer([patient], offer.played)
        others_at_worst = comparer.side_effects(patient, offer.played, whatever_the_total, self.say)
        return _Tried(offer, answer, others, whatever_the_total, others_at_worst)

    def _estimate(self, answer: Answer) -> Estimate:
        return answer.estimate(self.patient.name, of_death=self.of_death)

    def _rank(self, tried: _Tried) -> tuple[bool, Fraction, Fraction, Fraction, Fraction, int]:
        """Of equal risks, the surer one comes first, then the one that is best for the others, then the cheapest."""
        risk, offer = self._estimate(tried.answer), tried.offer
        return bool(offer.needs), risk.most, risk.least, risk.bounds[1], tried.change_for_others, len(offer.uses)

    def _helps(self, tried: _Tried) -> bool:
        return self._estimate(tried.answer).is_below(self._estimate(self.alone))

    def _is_listed(self, tried: _Tried) -> bool:
        return not tried.offer.only_if_it_helps or self._helps(tried) or self._seems_to_help(tried.answer)

    def _seems_to_help(self, answer: Answer) -> bool:
        """Tell whether a remedy has helped in samples that are too few to prove it."""
        risk, alone = self._estimate(answer), self._estimate(self.alone)
        return risk.seems_below(alone) and risk.may_yet_beat(alone)

    def _ends_an_unseen_risk(self, tried: _Tried) -> bool:
        """Tell whether a remedy is proven to leave no risk, where samples could neither show one nor rule it out."""
        risk, alone = self._estimate(tried.answer), self._estimate(self.alone)
        return risk.is_exact and not (risk.most or alone.most) and bool(alone.accuracy.samples)

    def _is_worth_doing(self, tried: _Tried) -> bool:
        """Tell whether a remedy is proven to help, and spares more than it passes on or than a bad total would cost."""
        gain = -self._risk_added(tried.answer, tried.others)
        if gain < max(self._loss_at_worst(tried), Fraction(0)):
            return False
        return self._ends_an_unseen_risk(tried) or (self._helps(tried) and gain > 0)

    def _risk_added(self, answer: Answer, others: Sequence[SideEffect]) -> Fraction:
        """Return by how much the risks of the patient and of the others go up, all together."""
        # A lesser risk for someone else does not count against a life.
        passed_on = sum(other.after - other.before for other in others if other.of_death or not self.of_death)
        return self._estimate(answer).most - self._estimate(self.alone).most + passed_on

    def _loss_at_worst(self, tried: _Tried) -> Fraction:
        """Return the risk that a remedy adds if the total that play will ask for is the worst."""
        if tried.whatever_the_total is None:
            return Fraction(0)
        return self._risk_added(tried.whatever_the_total, tried.others_at_worst)

    def _all_together(self, ranked: Sequence[_Tried]) -> Iterator[_Tried]:
        """Yield the best set of remedies at hand, and then of any, if it does better than what there is already."""
        alone = self._estimate(self.alone)
        harmless = [
            each
            for each in ranked
            if each.offer.can_be_combined
            and not alone.is_below(self._estimate(each.answer))
            and each.change_for_others <= 0
            and self._loss_at_worst(each) <= alone.most
        ]
        risks = [alone]
        for pool in ([each for each in harmless if not each.offer.needs], harmless):
            risks += [self._estimate(each.answer) for each in pool]
            best = min(risks, key=lambda risk: risk.most)
            chosen = best_together([each.offer for each in pool], self._risk_after) if best.most else []
            if len(chosen) > 1 and self._risk_after(chosen).is_below(best):
                risks.append(self._risk_after(chosen))
                yield self._try(combined(chosen, self.say))

    def _risk_after(self, offers: Sequence[Offer]) -> Estimate:
        together = combined(offers, self.say)
        if together.label not in self._risks_together:
            answer = self.comparer.answer([self.patient.id], together.treatment)
            self._risks_together[together.label] = self._estimate(answer)
            if not together.needs:
                self._at_hand.append(answer)
        return self._risks_together[together.label]

    def _plain_row(self, label: str, risk: Estimate) -> RankedRemedy:
        say, notes = self.say, []
        least, most = risk.bounds
        figure = risk.text(say)
        if risk.least != risk.most:
            notes.append(say("remedy.depends", total=phrase("unknown_total")))
        elif risk.is_rough or (risk.accuracy.samples and 0 < risk.most < 1):
            if risk.most in (0, 1):  # "< 28 %" under "≈ 10 %" would read as the higher risk
                figure = f"≈ {say.percent(risk.most)}"
            low, high = (say.percent(bound) for bound in (least, most))
            notes.append(say("remedy.interval", low=low, high=high))
        return RankedRemedy(
            label=label,
            risk=risk.most,
            exact=risk.is_exact,
            interval=None if risk.is_exact else (float(least), float(most)),
            figure=figure,
            notes=tuple(notes),
        )

    def _row(self, tried: _Tried, before: _Tried | None) -> RankedRemedy:
        """Return a remedy's row. `before` is the remedy that is ranked just above it."""
        say, offer, risk = self.say, tried.offer, self._estimate(tried.answer)
        row = self._plain_row(offer.label, risk)
        effect = _effect(risk, self._estimate(self.alone))
        too_close = False
        if before and bool(before.offer.needs) == bool(offer.needs):
            too_close = _effect(risk, self._estimate(before.answer)) == "unsure"
        notes = [*offer.notes, *row.notes]
        if tried.whatever_the_total:
            notes.append(say("remedy.asked_in_play", risk=self._estimate(tried.whatever_the_total).text(say)))
        if self._ends_an_unseen_risk(tried):
            notes.append(say("remedy.ends_unseen_risk", who=self.patient.name))
        elif effect != "better":
            notes.append(say(f"remedy.effect.{effect}", who=self.patient.name))
        elif self._risk_added(tried.answer, tried.others) >= 0:
            notes.append(say("remedy.passes_risk_on", who=self.patient.name))
        elif not self._is_worth_doing(tried):
            notes.append(say("remedy.gamble"))
        elif row.figure == self._estimate(self.alone).text(say):
            notes.append(say("remedy.barely"))
        if too_close and before and effect != "unsure":  # that has been said
            notes.append(say("remedy.too_close", other=before.offer.label))
        return replace(
            row,
            effect=effect,
            too_close=too_close,
            needs=offer.needs,
            assumptions=offer.assumptions,
            notes=tuple(notes),
            others=tuple(tried.others),
            step=offer.as_one_step().written,
            plan=tuple(step.written for step in (*offer.counts, *offer.treatment)),
        )

    def _why_nothing(self, rows: Sequence[RankedRemedy], alone: Estimate) -> Iterator[str]:
        """Yield the reason why no remedy is advised, if that is so."""
        patient = self.patient
        about = {"who": patient.name, "gender": patient.gender}
        if patient.dead:
            yield self.say("odds.dead", **about)
        elif patient.offstage:
            yield self.say("remedy.offstage", **about)
        elif alone.is_exact and not alone.most:
            yield self.say("remedy.no_risk", **about)
        elif not (alone.most or alone.is_rough):
            yield self.say("remedy.slight_risk", **about)
        elif all(row.needs or row.effect in ("same", "worse") for row in rows):
            yield self.say("remedy.none", **about)

    def _doubts(self, tried: Sequence[_Tried], best: int | None) -> Iterator[str]:
        """Yield what the samples were too few to settle: whether anything at hand helps, or what helps most."""
        leader = self._estimate(self.alone if best is None else tried[best].answer)
        at_hand = [each for index, each in enumerate(tried) if index != best and not each.offer.needs]
        close = next((each for each in at_hand if self._estimate(each.answer).may_yet_beat(leader)), None)
        if close is None:
            return
        if best is None:
            samples = least_accurate([leader.accuracy, self._estimate(close.answer).accuracy]).samples
            yield self.say("remedy.undecided", who=self.patient.name, samples=samples)
        else:
            yield self.say("remedy.tie", best=tried[best].offer.label, other=close.offer.label)


def _effect(risk: Estimate, other: Estimate) -> Effect:
    if risk.equals(other):
        return "same"
    if risk.is_below(other):
        return "better"
    if other.is_below(risk):
        return "worse"
    return "unsure"

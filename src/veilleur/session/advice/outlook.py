"""A session's odds. Each question is read here, then worked out by the session's runner."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from veilleur.base.errors import Conflict, InvalidInput, NotAllowed, VeilleurError
from veilleur.base.jobs import Progress
from veilleur.game.actions import Step
from veilleur.model.params import params_of
from veilleur.odds.budget import Budget
from veilleur.parsing.forms import command_word
from veilleur.parsing.plans import Plan, read_plan
from veilleur.parsing.steps import RawStep, StepReader
from veilleur.session.advice import marks, prognosis, risks
from veilleur.session.advice.risks import FIRST_LOOK
from veilleur.session.gm_steps import read_gm_step
from veilleur.session.session import Session
from veilleur.session.situation import Situation, situation_for
from veilleur.views.cards import Advice, advice_of
from veilleur.views.odds import Preview, Prognosis, RiskMarks
from veilleur.views.steps import describe_step

if TYPE_CHECKING:
    from veilleur.views.remedies import Ranking

MOST_PLANS = 6
RANKING = Budget(states=60_000, seconds=1.5, samples=4_000, patient_seconds=0.5, sampling_seconds=1.7)
"""It is for all the rows of a ranking together."""


class Outlook:
    """The odds of one session. They are always about the present as its viewer knows it."""

    def __init__(self, session: Session, progress: Progress | None = None, *, in_a_hurry: bool = False) -> None:
        """When `in_a_hurry`, people are waiting, so sampling takes over sooner."""
        self.session = session
        self.progress = progress
        self.budget: Budget | None = risks.WHILE_PLAYERS_WAIT if in_a_hurry else None

    def at_first_look(self, is_wanted: bool = True) -> "Outlook":
        """Return an outlook whose figures come at once, and so are more often estimates."""
        if not is_wanted:
            return self
        quick = Outlook(self.session, self.progress)
        quick.budget = FIRST_LOOK
        return quick

    def situation(self) -> Situation | None:
        """Return the present, or None if this viewer may have no odds now. Marks hold only while it stays equal."""
        session = self.session
        with session.reading() as now:
            if session.viewer.may_see_odds(now):
                return situation_for(session.viewer, session.service, now)
            return None

    def _required_situation(self) -> tuple[Situation, StepReader]:
        session = self.session
        with session.reading() as now:
            if not session.viewer.may_see_odds(now):
                raise NotAllowed("gm_only")
            situation = self.situation()
        if situation is None:
            raise Conflict("odds_after_answer")
        return situation, StepReader(session.rules, situation.party, session.lang, *session.words)

    def marks(self, situation: Situation) -> RiskMarks:
        """Return the risk marks of a screen in this situation."""
        budget = FIRST_LOOK if self.budget == FIRST_LOOK else risks.AT_A_GLANCE
        job = partial(marks.risk_marks, situation, self.session.lang, budget)
        with self.session.explaining():
            return self.session.runner.run(job, self.progress)

    def preview(self, raw: RawStep, targets: Sequence[str] = (), *, while_typing: bool = False) -> Preview:
        """Return how a step is read and what it risks. Nothing is played."""
        session = self.session
        with session.explaining():
            session.viewer.require_gm()
            situation, reader = self._required_situation()
            if while_typing:
                budget = risks.AT_A_GLANCE
            else:
                budget = self.budget or risks.WHILE_PLAYERS_WAIT
            job = partial(risks.preview, situation, read_gm_step(reader, raw, targets), session.lang, budget)
            return session.runner.run(job, self.progress)

    def explain_options(self, raw: RawStep | None = None) -> dict[str, Advice]:
        """Return the game's tables beside its house rules, by option: as they are, or as a step would leave them."""
        with self.session.explaining():
            reader = self.session.reader()
            if raw is None:
                party = reader.party
            else:
                party = reader.finish(reader.read(raw)).party
            reports = reader.rules.house_rules.explain(party.options)
            return {name: advice_of(report, reader.say) for name, report in reports.items()}

    def prognosis(
        self,
        who: str,
        duration: str = "7d",
        plans: Sequence[Plan] = (),
        *,
        samples: int | None = None,
        seed: int = 0,
        passes_over_refused: bool = False,
    ) -> Prognosis:
        """Return a character's odds over time, as things stand and after each plan."""
        session = self.session
        with session.explaining():
            situation, reader = self._required_situation()
            if plans or samples or seed:
                session.viewer.require_gm()
            plans = [plans] if isinstance(plans, str) else plans
            if len(plans) > MOST_PLANS:
                raise InvalidInput("too_many", most=MOST_PLANS)
            request = prognosis.PrognosisRequest(
                situation=situation,
                character=reader.values.names.one(str(who)),
                seconds=reader.say.calendar.read_duration(str(duration)),
                plans=[_read_or_error(plan, reader) for plan in plans],
                passes_over_refused=passes_over_refused,
                is_for_player=not session.viewer.is_gm,
                lang=session.lang,
                budget=self.budget,
                samples=samples,
                seed=seed,
            )
            return session.runner.run(partial(prognosis.prognosis, request), self.progress)

    def remedies(
        self,
        who: str,
        duration: str = "7d",
        assume: Mapping[str, object] | None = None,
        *,
        ignores_unknown: bool = False,
    ) -> "Ranking":
        """Return what could be done for a character, ranked. It draws on the whole party, so it is the GM's alone.

        `assume` gives figures in place of the game's guesses. With `ignores_unknown`, some may be for other rankings.
        """
        from veilleur.session.advice.remedy_offers import OfferMaker  # most questions of odds need none of this
        from veilleur.session.advice.remedy_ranking import RankingRequest, ranking

        session = self.session
        with session.reading() as now:
            session.viewer.require_gm()
            if now.pending:  # no action can be played until it is answered
                raise Conflict("question_waiting", question=now.pending.question.title)
            situation, reader = self._required_situation()
        with session.explaining():
            patient = reader.values.names.one(str(who))
            request = RankingRequest(
                situation=situation,
                revision=now.revision,
                patient=patient,
                seconds=reader.say.calendar.read_duration(str(duration)),
                offers=OfferMaker(reader, patient).offers(assume or {}, ignores_unknown=ignores_unknown),
                lang=session.lang,
                budget=FIRST_LOOK if self.budget == FIRST_LOOK else RANKING,
            )
            return session.runner.run(partial(ranking, request), self.progress)

    def describe(self, raws: Sequence[RawStep]) -> list[str]:
        """Return the steps of a plan in words. They are only read, since earlier steps may be what allows them."""
        with self.session.explaining():
            self.session.viewer.require_gm()
            reader = self.session.reader()
            return [describe_step(reader.read(raw).written, reader.say) for raw in raws]

    def advice(self, name: str, raw: Mapping[str, object]) -> list[Advice]:
        """Return the answer to a question that only this game asks of the odds."""
        session = self.session
        with session.explaining():
            session.viewer.require_gm()
            situation, reader = self._required_situation()
            declared = reader.find_adviser(name)
            if declared is None:
                choices = [command_word(each.name, reader.say) for each in session.rules.advisers]
                raise InvalidInput("unknown_action", text=name, choices=choices)
            adviser = declared(**reader.values.fields(params_of(declared), raw, declared.name))
            return session.runner.run(partial(prognosis.advice, situation, adviser, session.lang), self.progress)


def _read_or_error(plan: Plan, reader: StepReader) -> list[Step] | VeilleurError:
    try:
        return read_plan(plan, reader)
    except VeilleurError as error:
        return error

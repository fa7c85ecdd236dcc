"""What an action risks, before it is played, and the budgets of the odds that people wait for.

`preview` is a job for a `JobRunner`.
"""

from contextlib import suppress

from msgspec.structs import replace

from veilleur.base.calendar import DAY
from veilleur.base.errors import Refused, Unanswerable
from veilleur.base.jobs import JobRunner, Progress
from veilleur.campaign.asking import store_questions
from veilleur.engine.play import Finished, NeedsAnswer, Policy
from veilleur.engine.rehearsal import rehearse
from veilleur.engine.scheduler import coming
from veilleur.game.actions import Step
from veilleur.game.answers import Answer
from veilleur.game.questions import Throw
from veilleur.odds.budget import Budget
from veilleur.odds.forecast import forecast
from veilleur.odds.lookalikes import answers_for_each
from veilleur.odds.query import Forecast, Query, QueryStep
from veilleur.session.advice.stakes import Stake, at_risk, stakes_of, warning_of
from veilleur.session.situation import Situation
from veilleur.views.clock import tests_within
from veilleur.views.odds import Preview
from veilleur.views.questions import question_view
from veilleur.views.steps import describe_step
from veilleur.wording.translator import Translator

RISK_HORIZON = 7 * DAY
WHILE_PLAYERS_WAIT = Budget(states=60_000, seconds=3, samples=4_000, sampling_seconds=4)
AT_A_GLANCE = Budget(states=20_000, exact_states=5_000, seconds=0.6, samples=1_000, sampling_seconds=0.7)
FIRST_LOOK = Budget(states=10_000, seconds=0.15, samples=400, sampling_seconds=0.15)
"""It is for the figures that are shown at once, while finer ones are worked out."""


def preview(
    situation: Situation, step: Step, lang: str, budget: Budget, progress: Progress, runner: JobRunner
) -> Preview:
    """Return how a step is read and what it risks. One that is sure to be refused raises its refusal."""
    rules, party = situation.rules, situation.party
    say = Translator(lang, rules, party.options)
    stakes: list[Stake] = []

    def work_out(query: Query, share: Budget) -> Forecast:
        answer = forecast(query, budget=share, progress=progress, runner=runner)
        for refusal in answer.refusals:
            if refusal.chance == 1:
                raise refusal.error
        return answer

    try:
        answers = answers_for_each(situation.query([QueryStep(step)]), budget, work_out)
        for character in at_risk(situation, party.characters):
            model, answer = answers[character.id]
            stakes += [replace(stake, who=character.name) for stake in stakes_of([model], [answer])]
        exact, warning = all(answer.exact for _, answer in answers.values()), warning_of(stakes, say)
    except Unanswerable as error:
        exact, warning = False, say.explain(error)
    question, seconds = None, 0
    if situation.begun is None:
        with suppress(Refused):  # these dice may fall into one of the branches where it is
            first = rehearse(rules, party, step.order)
            if isinstance(first, NeedsAnswer):
                question = question_view(store_questions(first, (), Policy.NEVER_ASK)[0], party.start, say)
            seconds = _end_of(step, situation, first) - party.elapsed
    return Preview(
        action=describe_step(step.written, say),
        tests=tuple(tests_within(seconds, party, coming(rules, party), say)) if seconds else (),
        question=question,
        risks={stake.who: stake.risk for stake in stakes},
        exact=exact,
        warning=warning,
    )


def _end_of(step: Step, situation: Situation, first: Finished | NeedsAnswer) -> int:
    """Return the instant that a step reaches with the program's dice. `first` is how far it gets with none."""
    if isinstance(first, Finished):
        return first.party.elapsed
    longest = []
    if step.order.rolled and isinstance(first.question, Throw):
        longest = [Answer(roll=first.question.bounds[1])]  # so that no test that may fall due is left out
    trial = rehearse(situation.rules, situation.party, step.order, longest, Policy.ASK_TOTALS)
    return trial.elapsed if isinstance(trial, NeedsAnswer) else trial.party.elapsed

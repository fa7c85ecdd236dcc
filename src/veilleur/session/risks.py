"""What is at stake: the marks on cards and on the clock's jumps, and an action before it is played.

The public functions are jobs for a `JobRunner`.
"""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from veilleur.campaign.asking import store_questions
from veilleur.core.actions import Step
from veilleur.core.answers import Answer
from veilleur.core.calendar import DAY
from veilleur.core.errors import Refused, Unanswerable, phrase
from veilleur.core.jobs import JobRunner, Progress
from veilleur.core.party import Character
from veilleur.core.play import NeedsAnswer, Policy, play_order
from veilleur.core.questions import Throw
from veilleur.core.scheduler import coming
from veilleur.odds.budget import Budget
from veilleur.odds.forecast import can_follow_apart, forecast
from veilleur.odds.query import Forecast, Query, QueryStep, Totals
from veilleur.session.situation import Situation
from veilleur.views.clock import jumps_of, tests_within
from veilleur.views.odds import Preview, RiskMark, RiskMarks
from veilleur.views.questions import question_view
from veilleur.views.steps import describe_step
from veilleur.wording.translator import Translator

RISK_HORIZON = 7 * DAY
WHILE_PLAYERS_WAIT = Budget(states=60_000, seconds=3, samples=4_000, sampling_seconds=4)
AT_A_GLANCE = Budget(states=20_000, seconds=0.6, samples=1_000, sampling_seconds=0.7)
_MOST_TAKEN_ALONE = 8


class _Stake(Struct, frozen=True):
    """One character's risk. Where it hangs on a total that only people can give, it has two ends."""

    who: str
    risk: Fraction
    answer: Forecast
    at_best: Fraction | None = None
    heading: str = "risk"
    """The catalogue's key for what is at stake."""

    def figure(self, say: Translator) -> str:
        if self.at_best is not None:
            return "?"
        return say.share(self.risk, self.answer.accuracy)

    def text(self, say: Translator) -> str:
        if self.at_best is None:
            return say.chance(self.risk, self.answer.accuracy)
        best, worst = (say.share(risk, self.answer.accuracy) for risk in (self.at_best, self.risk))
        return say("odds.depends", best=best, worst=worst, total=phrase("unknown_total"))


def _at_risk(situation: Situation) -> list[Character]:
    """Return those to whom what the game fears can still happen."""
    rules, party = situation.rules, situation.party
    living = [each for each in party.characters if each.is_in_play]
    exposed = []
    for character in living:
        started = rules.risk.start(character)
        if not rules.risk.has_happened(started, rules.status(started, party.options)):
            exposed.append(character)
    return exposed


def _stakes(characters: Sequence[Character], ends: Sequence[Forecast], stop: int = -1) -> list[_Stake]:
    """`ends` is the one answer, or the answers with every unknown total at its worst and at its best."""
    stakes = []
    for character in characters:
        can_die = any(end.death(character.name, stop) for end in ends)
        chance, heading = (Forecast.death, "risk.death") if can_die else (Forecast.risk, "risk")
        worst, best = chance(ends[0], character.name, stop), chance(ends[-1], character.name, stop)
        if worst or best:
            stakes.append(_Stake(character.name, worst, ends[0], None if worst == best else best, heading))
    return stakes


def _warning(stakes: Sequence[_Stake], say: Translator) -> str:
    warnings = []
    for heading in ("risk.death", "risk"):
        each = [say("odds.stake", who=one.who, chance=one.text(say)) for one in stakes if one.heading == heading]
        if each:
            warnings.append(say("odds.stakes", risk=phrase(heading), stakes=each))
    return " · ".join(warnings)


def _both_ends(query: Query, progress: Progress, runner: JobRunner) -> list[Forecast]:
    try:
        return [forecast(query, budget=AT_A_GLANCE, progress=progress, runner=runner)]
    except Unanswerable:
        ends = (replace(query, totals=Totals.WORST), replace(query, totals=Totals.BEST))
        return [forecast(end, budget=AT_A_GLANCE, progress=progress, runner=runner) for end in ends]


def risk_marks(situation: Situation, lang: str, progress: Progress, runner: JobRunner) -> RiskMarks:
    """Return the heroes' risks: within `RISK_HORIZON` for each card, and by the end of each jump of the clock."""
    rules, party = situation.rules, situation.party
    say, dues = Translator(lang, rules, party.options), coming(rules, party)
    heroes = [each for each in _at_risk(situation) if not each.foe]
    buttons = [] if party.scene.fight else jumps_of(party, dues, say)
    jumps = {jump.name: jump.seconds for jump in buttons if jump.seconds <= RISK_HORIZON}
    times = sorted({*jumps.values(), RISK_HORIZON})
    query = situation.query(times=times)
    if situation.begun or not can_follow_apart(rules):
        groups = [(heroes, query)] if heroes and (dues or situation.begun) else []
    else:  # one by one, so that a hero who must be sampled leaves the others exact
        with_dues = {character.id for character, _ in dues}
        ailing = [hero for hero in heroes if hero.id in with_dues]
        parts = [*([hero] for hero in ailing[:_MOST_TAKEN_ALONE]), ailing[_MOST_TAKEN_ALONE:]]
        groups = [(part, replace(query, only=frozenset(hero.id for hero in part))) for part in parts if part]
    answers = [(group, _both_ends(asked, progress, runner)) for group, asked in groups]

    def stakes_by(seconds: int) -> list[_Stake]:
        return [stake for group, ends in answers for stake in _stakes(group, ends, times.index(seconds))]

    marks = RiskMarks()
    for stake in stakes_by(RISK_HORIZON):
        sentence = say("odds.mark", risk=phrase(stake.heading), seconds=RISK_HORIZON, chance=stake.text(say))
        marks.cards[stake.who] = RiskMark(stake.figure(say), sentence)
    for name, seconds in jumps.items():
        stakes = stakes_by(seconds)
        if stakes:
            worst = max(stakes, key=lambda stake: (stake.risk, stake.answer.exact))
            marks.jumps[name] = RiskMark(worst.figure(say), _warning(stakes, say))
    return marks


def preview(
    situation: Situation, step: Step, lang: str, budget: Budget, progress: Progress, runner: JobRunner
) -> Preview:
    """Return how a step is read and what it risks. One that is sure to be refused raises its refusal."""
    rules, party = situation.rules, situation.party
    say = Translator(lang, rules, party.options)
    stakes: list[_Stake] = []
    try:
        answer = forecast(situation.query([QueryStep(step)]), budget=budget, progress=progress, runner=runner)
        for refusal in answer.refusals:
            if refusal.chance == 1:
                raise refusal.error
        stakes = _stakes(_at_risk(situation), [answer])
        exact, warning = answer.exact, _warning(stakes, say)
    except Unanswerable as error:
        exact, warning = False, say.explain(error)
    question, seconds = None, 0
    if situation.begun is None:
        with suppress(Refused):  # these dice may fall into one of the branches where it is
            first = play_order(rules, party, step.order)
            if isinstance(first, NeedsAnswer):
                question = question_view(store_questions(first, (), Policy.NEVER_ASK)[0], party.start, say)
            longest = []
            if step.order.rolled and isinstance(first, NeedsAnswer) and isinstance(first.question, Throw):
                longest = [Answer(roll=first.question.bounds[1])]  # so that no test that may fall due is left out
            trial = play_order(rules, party, step.order, longest, Policy.ASK_TOTALS)
            seconds = (trial.elapsed if isinstance(trial, NeedsAnswer) else trial.party.elapsed) - party.elapsed
    return Preview(
        action=describe_step(step.written, say),
        tests=tuple(tests_within(seconds, party, coming(rules, party), say)) if seconds else (),
        question=question,
        risks={stake.who: stake.risk for stake in stakes},
        exact=exact,
        warning=warning,
    )

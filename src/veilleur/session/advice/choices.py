"""Advice on a waiting choice: what each viewer's advice may rest on, and the job that works it out."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from time import monotonic

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import Conflict, NotAllowed, VeilleurError
from veilleur.base.jobs import JobRunner, Progress
from veilleur.campaign.records import Pending, Snapshot, StoredQuestion
from veilleur.engine.orders import phases_of
from veilleur.engine.play import NeedsAnswer, play_order
from veilleur.game.actions import AnyParty, Deferred, Order
from veilleur.game.questions import Spend
from veilleur.game.ruleset import AnyRules
from veilleur.game.weighed_ways import Caveat, Weighing
from veilleur.odds.budget import Budget
from veilleur.odds.spending.openings import Opening, opening_as_known, opening_at
from veilleur.odds.spending.weighing import weigh
from veilleur.parsing.steps import StepReader
from veilleur.session.advice.risks import RISK_HORIZON
from veilleur.session.session import Session
from veilleur.session.viewer import Viewer, player_of
from veilleur.views.choices import SpendingAdvice, no_advice, spending_advice
from veilleur.wording.translator import Translator

WHILE_A_PLAYER_CHOOSES = Budget(states=60_000, seconds=4, samples=1_000, sampling_seconds=2)
_FIRST_LOOK_SECONDS = 0.3
_MOST_WAYS = 200


class WaitingChoice(Struct, frozen=True, kw_only=True):
    """One viewer's open question on what to spend, with all that a job needs to play the action up to it."""

    rules: AnyRules
    party: AnyParty
    order: Order
    pending: Pending
    question: StoredQuestion
    viewer: Viewer
    basis: tuple[object, ...]
    """All that the advice rests on. Advice holds only while this stays equal, and a secret changes no player's."""


class Advised(Struct, frozen=True):
    """Some advice, which may be only a first look."""

    advice: SpendingAdvice
    is_final: bool


def waiting_choices(session: Session) -> list[WaitingChoice]:
    """Return the open choices on which this viewer may be advised, in party order."""
    viewer = session.viewer
    with session.reading() as now:
        questions = [each for each in viewer.questions(now) if each.kind == Spend.kind and each.who]
        if not (questions and viewer.may_see_odds(now)):
            return []
        needs, pending = session.service.stopped_action(now), now.pending
    if needs is None or pending is None:
        return []
    return [
        WaitingChoice(
            rules=session.rules,
            party=now.party.without_blocks(),
            order=needs.table.order_in_play.order,
            pending=replace(pending, events=[]),
            question=question,
            viewer=viewer,
            basis=_basis(viewer, now, needs, pending, question),
        )
        for question in questions
    ]


def _basis(
    viewer: Viewer, now: Snapshot, needs: NeedsAnswer, pending: Pending, question: StoredQuestion
) -> tuple[object, ...]:
    if viewer.is_gm:
        return question.id, now.revision
    known = _opening(viewer, needs, pending, question).whole
    answers = [(given.key, given.answer) for given in known.given]
    return question.id, question.stock, known.characters, known.shared, answers


def _opening(viewer: Viewer, needs: NeedsAnswer, pending: Pending, question: StoredQuestion) -> Opening:
    if viewer.is_gm:
        return opening_at(needs, pending.early, question.who[0])
    spender = next(filter(viewer.holds, (*question.who, *question.mentions)))
    as_known = partial(player_of(spender).believed_party, needs.table.rules)
    return opening_as_known(needs, pending.early, spender, as_known)


def advice_on(session: Session, choice: WaitingChoice, progress: Progress | None = None) -> SpendingAdvice:
    """Return the advice on a choice, as the session's runner works it out."""
    with session.explaining():
        return session.runner.run(partial(work_out_advice, choice, session.lang), progress)


def first_advice_on(session: Session, choice: WaitingChoice, progress: Progress) -> Advised:
    """Return the advice that a moment's work gives."""
    with session.explaining():
        return session.runner.run(partial(_first_advice, choice, session.lang), progress)


def advice_on_question(session: Session, question: str | None, progress: Progress | None = None) -> SpendingAdvice:
    """Return the advice on the open choice with this id, or else on the viewer's first."""
    with session.reading() as now:
        if not session.viewer.may_see_odds(now):
            raise NotAllowed("gm_only")
        choices = [each for each in waiting_choices(session) if question in (None, each.question.id)]
        if not choices:
            raise Conflict("no_choice_open")
    return advice_on(session, choices[0], progress)


def failed_advice(session: Session, choice: WaitingChoice) -> SpendingAdvice:
    """Return what is shown when the job itself has failed."""
    return no_advice(choice.question.id, RISK_HORIZON, Translator(session.lang, choice.rules, choice.party.options))


def work_out_advice(choice: WaitingChoice, lang: str, progress: Progress, runner: JobRunner) -> SpendingAdvice:
    """Return the advice on a choice. This is a job for a `JobRunner`."""
    return _advice_within(WHILE_A_PLAYER_CHOOSES, choice, lang, progress)


def _first_advice(choice: WaitingChoice, lang: str, progress: Progress, runner: JobRunner) -> Advised:
    """Only the time is cut, so advice that is ready before then is what the whole budget would give."""
    budget = replace(WHILE_A_PLAYER_CHOOSES, seconds=_FIRST_LOOK_SECONDS, sampling_seconds=_FIRST_LOOK_SECONDS)
    began = monotonic()
    advice = _advice_within(budget, choice, lang, progress)
    if monotonic() - began < _FIRST_LOOK_SECONDS:
        return Advised(advice, is_final=True)
    say = Translator(lang, choice.rules, choice.party.options)
    verdict = say("spending.first_look", verdict=advice.verdict) if advice.ways else say("spending.working")
    return Advised(replace(advice, verdict=verdict, notes=advice.notes if advice.ways else ()), is_final=False)


def _advice_within(budget: Budget, choice: WaitingChoice, lang: str, progress: Progress) -> SpendingAdvice:
    question, say = choice.question, Translator(lang, choice.rules, choice.party.options)
    needs = play_order(choice.rules, choice.party, choice.order, choice.pending.answers)
    assert isinstance(needs, NeedsAnswer)
    ways = list(islice(Spend(code="", most=tuple(question.stock.items())).ways(), _MOST_WAYS + 1))
    has_more, ways = len(ways) > _MOST_WAYS, ways[:_MOST_WAYS]
    reason = ""
    for opening in _readings(choice, needs):
        try:
            weighing = weigh(opening, question.key, ways, RISK_HORIZON, budget, progress)
        except VeilleurError as error:
            reason = say.explain(error) if choice.viewer.is_gm else ""
            continue
        # To spend nothing is possible even in a reading that never puts the question.
        if choice.viewer.is_gm or any(weighing.risks[1:]):
            return spending_advice(question.id, ways, _with_own_caveats(weighing, choice, has_more), say)
    return no_advice(question.id, RISK_HORIZON, say, reason)


def _readings(choice: WaitingChoice, needs: NeedsAnswer) -> Iterator[Opening]:
    """Yield the opening, then for a player the same action with other arguments, until one puts their question.

    The GM may have named a box by a number that is another one for the player, who does not know of a secret box.
    """
    opening = _opening(choice.viewer, needs, choice.pending, choice.question)
    yield opening
    if choice.viewer.is_gm or not opening.whole.moves:
        return
    setting = opening.setting
    (character,) = setting.party.characters
    reader = StepReader(choice.rules, setting.party, "en")
    for argument, words in choice.order.action.relevant_words(character, setting.party.options).items():
        for word in words:
            try:
                step = reader.read({**choice.pending.step, "who": [character.name], argument: word})
            except VeilleurError:
                continue
            whole = replace(opening.whole, moves=(Deferred(partial(phases_of, step.order)),))
            yield replace(opening, setting=replace(setting, order=step.order), whole=whole)


def _with_own_caveats(weighing: Weighing, choice: WaitingChoice, has_more_ways: bool) -> Weighing:
    caveats = set(weighing.caveats)
    if has_more_ways:
        caveats.add(Caveat.CUT_SHORT)
    if not choice.viewer.is_gm:
        caveats = caveats - {Caveat.COMPANIONS} | {Caveat.AS_KNOWN}
    elif any(each.kind == Spend.kind and each.id != choice.question.id for each in choice.pending.questions):
        caveats.add(Caveat.OTHERS_CHOOSE)
    return replace(weighing, caveats=tuple(each for each in Caveat if each in caveats))

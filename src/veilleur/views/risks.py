"""What is at stake: the marks on cards and on the clock's jumps, and an action before it is played."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.campaign.asking import describe, rehearse
from veilleur.core.calendar import DAY
from veilleur.core.clock import coming
from veilleur.core.errors import Unanswerable, phrase
from veilleur.core.play import Dice
from veilleur.odds.budget import Budget, Progress
from veilleur.odds.forecast import forecast
from veilleur.odds.question import RISK, Forecast, Query, value_text
from veilleur.orders.commands import read_command, split_command
from veilleur.orders.steps import StepReader
from veilleur.views.clock import jumps_of, tests_within
from veilleur.views.questions import Question, question_view
from veilleur.views.steps import describe_step
from veilleur.wording.speaker import Speaker

RISK_HORIZON = 7 * DAY
AT_THE_TABLE = Budget(states=60_000, seconds=3, samples=4_000, sampling_seconds=4)
AT_A_GLANCE = Budget(states=20_000, seconds=0.6, samples=1_000, sampling_seconds=0.7)
_MOST_TAKEN_ALONE = 8

Marks = dict[str, tuple[str, str]]
"""A chance as a short figure, and as a sentence."""


class Preview(Struct, frozen=True, kw_only=True):
    """An action before it is played."""

    action: str
    tests: tuple[str, ...]
    """Those that are already known to fall due in it."""
    question: Question | None
    """Its first roll, with the chance of each result."""
    risks: dict[str, Fraction]
    """The chance of the worst, for each character to whom it can come."""
    exact: bool
    warning: str


class _Stake(Struct, frozen=True):
    who: str
    risk: Fraction
    answer: Forecast


def chance_text(chance: Fraction, answer: Forecast, say: Speaker) -> str:
    return say.chance(chance, answer.samples, None if answer.exact else answer.interval(chance))


def query_of(
    reader: StepReader, steps: Sequence[dict[str, Any]], times: Sequence[int], only: Collection[int] | None = None
) -> Query:
    party = reader.party
    if only is not None:
        party = replace(party, characters=tuple(hero for hero in party.characters if hero.id in only))
    party = replace(party, characters=tuple(map(reader.rules.start_risk, party.characters)))
    stops = tuple(party.elapsed + time for time in times)
    return Query(rules=reader.rules, party=party, lang=reader.say.lang, steps=tuple(steps), stops=stops)


def risk_of(answer: Forecast, name: str, stop: int = -1) -> Fraction:
    return answer.stops[stop].get((name, RISK, value_text(True)), Fraction(0))


def _stakes(answers: Sequence[Forecast], reader: StepReader, stop: int = -1) -> list[_Stake]:
    """Of those to whom the worst has not come yet."""
    rules, party = reader.rules, reader.party
    return [
        _Stake(hero.name, risk, answer)
        for hero in party.characters
        for answer in answers
        if (risk := risk_of(answer, hero.name, stop)) and not rules.has_met_risk(rules.start_risk(hero), party.options)
    ]


def _warning(stakes: Sequence[_Stake], say: Speaker) -> str:
    each = [say("odds.stake", who=stake.who, chance=chance_text(stake.risk, stake.answer, say)) for stake in stakes]
    return say("odds.stakes", risk=phrase("risk"), stakes=each) if stakes else ""


def _foreseen(
    reader: StepReader, times: Sequence[int], ids: list[int], progress: Progress | None
) -> Iterator[Forecast]:
    try:
        yield forecast(query_of(reader, (), times, ids), budget=AT_A_GLANCE, progress=progress)
    except Unanswerable:  # one patient's total must not cost the others their marks
        for key in ids if len(ids) > 1 else ():
            yield from _foreseen(reader, times, [key], progress)


def marks_of(reader: StepReader, progress: Progress | None = None) -> dict[str, Marks]:
    """The chance of the worst: within `RISK_HORIZON` for each card, and the highest one for each jump of the clock."""
    say, party = reader.say, reader.party
    dues = coming(reader.rules, party)
    jumps = {jump.name: jump.seconds for jump in jumps_of(party, dues, say) if jump.seconds <= RISK_HORIZON}
    times = sorted({*jumps.values(), RISK_HORIZON})
    groups = [[hero.id for hero in party.characters]] if dues else []
    if reader.rules.independent:  # so that one who must be sampled leaves the others exact
        ids = list(dict.fromkeys(hero.id for hero, _ in sorted(dues, key=lambda pair: pair[0].foe)))
        groups = [[key] for key in ids[:_MOST_TAKEN_ALONE]] + [ids[_MOST_TAKEN_ALONE:]]
    answers = [answer for ids in groups if ids for answer in _foreseen(reader, times, ids, progress)]
    marks: dict[str, Marks] = {"cards": {}, "jumps": {}}
    for stake in _stakes(answers, reader):
        chance = chance_text(stake.risk, stake.answer, say)
        sentence = say("odds.mark", risk=phrase("risk"), seconds=RISK_HORIZON, chance=chance)
        marks["cards"][stake.who] = say.share(stake.risk, stake.answer.samples), sentence
    for name, seconds in jumps.items():
        if stakes := _stakes(answers, reader, times.index(seconds)):
            worst = max(stakes, key=lambda stake: (stake.risk, stake.answer.exact))
            marks["jumps"][name] = say.share(worst.risk, worst.answer.samples), _warning(stakes, say)
    return marks


def preview(
    reader: StepReader, raw: Mapping[str, Any] | str, budget: Budget = AT_THE_TABLE, progress: Progress | None = None
) -> Preview:
    say, party = reader.say, reader.party
    raw = read_command(reader, split_command(raw)) if isinstance(raw, str) else raw
    step = reader.read(raw)
    asked, table = rehearse(reader, step, [])
    stakes: list[_Stake] = []
    try:
        # Played once, so that a refusal is told as such and not as "no risk".
        seconds = reader.table(step.rolls or [], Dice.AUTO, None).play(step.order).elapsed - party.elapsed
        answer = forecast(query_of(reader, [dict(raw)], ()), budget=budget, progress=progress)
        stakes, exact = _stakes([answer], reader), answer.exact
        warning = _warning(stakes, say)
    except Unanswerable as error:
        seconds, exact, warning = table.elapsed - party.elapsed, False, say.explain(error)
    return Preview(
        action=describe_step(step.written, say),
        tests=tuple(tests_within(seconds, party, coming(reader.rules, party), say)) if seconds else (),
        question=question_view(describe(asked, table, reader, step), party, say) if asked else None,
        risks={stake.who: stake.risk for stake in stakes},
        exact=exact,
        warning=warning,
    )

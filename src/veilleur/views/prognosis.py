"""One character's odds over time, as things stand and under each plan; and a game's own advice."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.core.actions import Targets
from veilleur.core.calendar import DAY
from veilleur.core.errors import InvalidInput, phrase
from veilleur.core.params import params_of
from veilleur.core.party import Character
from veilleur.core.play import Dice
from veilleur.odds.budget import Budget, Progress
from veilleur.odds.forecast import forecast
from veilleur.odds.oracle import ExactOracle
from veilleur.odds.question import Forecast, Query
from veilleur.orders.commands import read_command, split_command
from veilleur.orders.common import NEXT
from veilleur.orders.forms import forms_of
from veilleur.orders.steps import StepReader
from veilleur.views.cards import Advice, advice_of
from veilleur.views.risks import chance_text, query_of, risk_of
from veilleur.views.steps import describe_step
from veilleur.wording.journal import show_value
from veilleur.wording.speaker import Speaker

Plan = str | Sequence[Mapping[str, Any]]
"""Commands parted by `;`, or steps."""

MOST_PLANS = 6
_BETWEEN_COMMANDS = re.compile(r";(?=\s|$)|\n| (?:then|puis) ")
_POINTS = (14, 12, 10, 8, 15, 16, 9, 7, 6, 11, 13, 5)
_SET_THE_STAGE = ("add", "define", "options")


class Curve(Struct, frozen=True, kw_only=True):
    """What becomes of one character under one plan."""

    plan: str
    sentence: str
    times: tuple[int, ...]
    """Seconds from now."""
    states: dict[str, tuple[Fraction, ...]]
    """The chance of each state at each of those times."""
    risk: tuple[Fraction, ...]
    """The chance of the worst (death, in most games) at each of those times."""
    exact: bool
    samples: int
    interval: tuple[float, float] | None
    """At 95 %, around the last `risk`, where it is not exact."""


class Prognosis(Struct, frozen=True, kw_only=True):
    who: str
    seconds: int
    assumptions: str
    curves: tuple[Curve, ...]
    """As things stand, then each plan."""


class _ReadPlan(Struct, frozen=True):
    label: str
    steps: list[dict[str, Any]]
    named: set[int] | None
    """None if some step is for everyone."""


def _times(seconds: int, say: Speaker) -> list[int]:
    """Round moments, about a dozen."""
    for unit in (DAY, say.calendar.hour, 600, 60, say.calendar.round):
        for count in _POINTS:
            if seconds % (unit * count) == 0:
                return list(range(0, seconds + 1, seconds // count))
    return sorted({seconds * index // 12 for index in range(13)})


def _read_plan(plan: Plan, reader: StepReader, begun: dict[str, Any] | None) -> _ReadPlan:
    commands = [part for part in _BETWEEN_COMMANDS.split(plan) if part.strip()] if isinstance(plan, str) else plan
    steps, words, orders = [], [], []
    for number, command in enumerate(commands, 1):
        step = reader.read(read_command(reader, split_command(command)) if isinstance(command, str) else command)
        written: dict[str, Any] = step.written | ({} if step.rolls is None else {"rolls": step.rolls})
        form = reader.forms[written["action"]]
        words.append(describe_step(step.written, reader.say))
        if number == len(commands) and any(param.name == "advance" for param in form.params):
            written.setdefault("advance", False)  # the curve runs through a last rest, and not from its end
        steps.append(written)
        orders.append(step.order)
        # Played for nothing: a plan that cannot even start is refused with its reason, and later commands may need
        # what an earlier one makes.
        if (number == 1 and not begun) or form.name in _SET_THE_STAGE:
            party = reader.table(step.rolls or [], Dice.AUTO, None).play(reader.read(written).order)
            reader = StepReader(reader.rules, party, reader.say.lang) if form.name in _SET_THE_STAGE else reader
    steps[:0] = [begun] if begun else []
    is_for_all = any(order.who is None and order.action.targets is not Targets.NOBODY for order in orders)
    is_for_all |= any(step.get("until") == NEXT or "rolls" in step for step in steps)
    named = None if is_for_all else {key for order in orders for key in order.named}
    return _ReadPlan(" ; ".join(words) or reader.say("odds.as_is"), steps, named)


def _followed(query: Query, work_out: Callable[[Query], Forecast]) -> Forecast:
    """While a plan's last wait runs, things stand as the steps before it left them: the curve needs no gap there."""
    answer = work_out(query)
    waits = [index for index, step in enumerate(query.steps) if step["action"] == "wait"]
    if not (answer.exact and waits and answer.overrun[0]) or answer.overrun[-1]:
        return answer
    gap = answer.overrun.index(False)
    timed = {form.name for form in forms_of(query.rules).values() if any(p.name == "advance" for p in form.params)}
    if any(step["action"] in timed and step.get("advance", True) for step in query.steps[waits[-1] :]):
        return answer
    early = _followed(replace(query, steps=query.steps[: waits[-1]], stops=query.stops[:gap]), work_out)
    if not early.exact:
        return answer
    return Forecast(stops=early.stops + answer.stops[gap:], overrun=early.overrun + answer.overrun[gap:])


def _curve(label: str, answer: Forecast, times: list[int], hero: Character, reader: StepReader) -> Curve:
    say = reader.say
    if answer.overrun[-1]:
        raise InvalidInput("plan_too_long", plan=label, seconds=times[-1])
    stops = [stop for stop, overrun in enumerate(answer.overrun) if not overrun]
    facts = dict.fromkeys(fact for stop in stops for fact in answer.stops[stop] if fact[:2] == (hero.name, "state"))
    states = {fact[2]: tuple(answer.stops[stop].get(fact, Fraction(0)) for stop in stops) for fact in facts}
    if not any(chances[-1] for chances in states.values()):  # the plan has removed or renamed them
        raise InvalidInput("plan_loses", who=hero.name)
    risk = tuple(risk_of(answer, hero.name, stop) for stop in stops)
    likeliest = max(states, key=lambda state: states[state][-1])
    about = {"who": hero.name, "gender": hero.gender, "seconds": times[-1], "feared": phrase("feared")}
    sentence = say("odds.sentence", chance=chance_text(risk[-1], answer, say), **about)
    if hero.dead and states.get("dead", [0])[-1] == 1:
        sentence = say("odds.dead", **about)
    elif likeliest != reader.rules.feared[1]:
        state, chance = show_value("state", likeliest, say, hero.gender), states[likeliest][-1]
        sentence += " " + say("odds.likeliest", state=state, chance=say.share(chance, answer.samples))
    return Curve(
        plan=label,
        sentence=sentence,
        times=tuple(times[stop] for stop in stops),
        states=states,
        risk=risk,
        exact=answer.exact,
        samples=answer.samples,
        interval=None if answer.exact else answer.interval(risk[-1]),
    )


def prognosis(
    reader: StepReader,
    who: str,
    horizon: str,
    plans: Sequence[Plan] = (),
    *,
    begun: dict[str, Any] | None = None,
    budget: Budget | None = None,
    samples: int | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Prognosis:
    """`begun`: an unfinished step, which comes before any plan."""
    say, hero = reader.say, reader.values.names.one(str(who))
    seconds, plans = say.calendar.read_duration(str(horizon)), [plans] if isinstance(plans, str) else plans
    if len(plans) > MOST_PLANS:
        raise InvalidInput("too_many", most=MOST_PLANS)
    times, curves = _times(seconds, say) if seconds else [0], list[Curve]()
    read = [_read_plan(plan, reader, begun) for plan in ((), *plans)]

    def share(done: float) -> None:
        if progress:
            progress((len(curves) + done) / len(read))

    work_out = partial(forecast, budget=budget, samples=samples, seed=seed, progress=share)
    for plan in read:
        only = {hero.id, *plan.named} if reader.rules.independent and plan.named is not None else None
        curves.append(
            _curve(plan.label, _followed(query_of(reader, plan.steps, times, only), work_out), times, hero, reader)
        )
    assumptions = say("odds.assumes", gender=hero.gender)
    return Prognosis(who=hero.name, seconds=seconds, assumptions=assumptions, curves=tuple(curves))


def advise(reader: StepReader, name: str, raw: Mapping[str, Any], progress: Progress | None = None) -> list[Advice]:
    adviser = reader.find_adviser(name)
    if adviser is None:
        raise InvalidInput("unknown_action", text=name, choices=[each.name for each in reader.rules.advisers])
    asked = adviser(**reader.values.fields(params_of(adviser), raw, adviser.name))
    return [advice_of(report, reader.say) for report in asked.advise(reader.party, ExactOracle(reader.rules, progress))]

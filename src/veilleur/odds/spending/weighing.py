"""The risk of death after each way to answer one choice, when the later choices are made at best."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from math import ceil, floor

from msgspec.structs import replace

from veilleur.base.accuracy import Accuracy
from veilleur.base.calendar import DAY, HOUR
from veilleur.base.errors import Unanswerable, VeilleurError
from veilleur.base.jobs import Progress
from veilleur.game.actions import AnyParty, Order
from veilleur.game.answers import Answer
from veilleur.game.ruleset import AnyRules
from veilleur.game.weighed_ways import CLOSE, Caveat, RiskOfWay, Weighing
from veilleur.odds.budget import Budget, BudgetTracker, OverBudget
from veilleur.odds.query import Totals
from veilleur.odds.spending.companions import chance_of_bearing
from veilleur.odds.spending.openings import Opening, opening_of
from veilleur.odds.spending.positions import Given, Position, WayNotOpen, later_by
from veilleur.odds.spending.sampled import Rounds, SampledPlay
from veilleur.odds.spending.search import NEGLIGIBLE, Search, best_of, is_surely_best, safest_of
from veilleur.odds.spending.tree import Bounds, Tree

HORIZON = 7 * DAY
"""Advice looks as far ahead as the marks on the cards do."""

_ADVISERS_BUDGET = Budget(seconds=10, samples=2_000, sampling_seconds=2)
_NEARER_HORIZONS = (0, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, DAY, 2 * DAY, 4 * DAY)
_TO_SETTLE_A_TIE = Budget(states=20_000, seconds=2)
_FIRST_TEST_ALONE = 0.99
_FINER_BY = 6
_FINEST = 1e-9
_WORK_FOR_EXACTNESS = 3_000
"""Once the bounds are close enough, so much more work is spent on trying to make them equal."""


def weigh(
    opening: Opening,
    key: str | None,
    ways: Sequence[Mapping[str, int]],
    seconds: int,
    budget: Budget,
    progress: Progress | None = None,
) -> Weighing:
    """Weigh the ways, which come cheapest first, for the question with this key or else the spender's next choice."""
    tracker = BudgetTracker(budget, progress)
    for attempt, caveats in _attempts(opening):
        try:
            return _weigh(attempt, key, ways, seconds, tracker, caveats)
        except Unanswerable:
            continue
        except OverBudget:
            if not opening.only_sharing:
                raise Unanswerable("advice_too_large") from None
            involved = opening.involved - opening.only_sharing
            fewer = Opening(opening.setting, opening.whole, involved, leaves_out_companions=True)
            return weigh(fewer, key, ways, seconds, budget, progress)
    raise Unanswerable("needs_total")


def weigh_action(
    rules: AnyRules,
    party: AnyParty,
    order: Order,
    ways: Sequence[Mapping[str, int]],
    after: int,
    progress: Progress | None,
) -> Weighing:
    """Weigh the ways for the first choice of an order's one target, as `Oracle.weigh_spending` does."""
    (spender,) = order.named
    party = replace(party, characters=later_by(party.characters, after), elapsed=party.elapsed + after)
    try:
        return weigh(opening_of(rules, party, spender, order), None, ways, HORIZON, _ADVISERS_BUDGET, progress)
    except Unanswerable:  # the adviser may have other things to say
        return Weighing(seconds=HORIZON, risks=(None,) * max(1, len(ways)))


def _attempts(opening: Opening) -> Iterator[tuple[Opening, tuple[Caveat, ...]]]:
    """Yield the opening, and then what to try instead if it comes to a total that only people can give."""
    yield opening, ()
    setting = opening.setting
    own = tuple(each for each in setting.party.characters if each.id == setting.spender)
    unhelped = replace(setting, party=replace(setting.party, characters=own))
    yield replace(opening, setting=unhelped), (Caveat.NO_HELPER,)
    yield replace(opening, setting=replace(setting, totals=Totals.BEST)), (Caveat.BEST_TOTALS,)


def _weigh(
    opening: Opening,
    key: str | None,
    ways: Sequence[Mapping[str, int]],
    seconds: int,
    tracker: BudgetTracker,
    caveats: tuple[Caveat, ...],
) -> Weighing:
    search = Search(Tree(opening.setting, tracker), opening.setting.party.elapsed + seconds)
    openings = [opening.with_answer(Given(key, Answer(roll=dict(way)), is_weighed=bool(way))) for way in ways]
    if not ways:  # there is nothing to spend on this test, so no question is put
        openings = [opening]
    found = sharpened(search, {index: each.position for index, each in enumerate(openings)})
    if not found:
        return Weighing(seconds=seconds, risks=(None,) * len(openings), caveats=caveats)
    bearing = chance_of_bearing(opening, search)
    if bearing:
        found = {index: _widened(each, bearing) for index, each in found.items()}
    bounds = list(found.values())
    best = best_of(bounds)
    if not _are_close(bounds):
        caveats += (Caveat.CUT_SHORT,)
    elif not is_surely_best(bounds, best):
        caveats += (Caveat.TOO_CLOSE,)
    risks = {index: RiskOfWay(each.least, each.most) for index, each in found.items()}
    tied = [list(found)[each] for each in safest_of(bounds)]
    if bounds[best].least >= 1 - CLOSE:  # so slight a hope is not worth dying sooner for
        tied = sorted(found, key=lambda index: (index not in tied, found[index].most))
    chosen = tied[0]
    if len(tied) > 1 and found[chosen].least > CLOSE:
        chosen = _longest_lived({index: openings[index] for index in tied}, seconds, tracker.budget)
    alone = Weighing(
        seconds=seconds,
        risks=tuple(map(risks.get, range(len(openings)))),
        best=chosen,
        lives_longest=chosen != tied[0],
        caveats=caveats,
    )
    if bearing is not None:
        return alone
    if not (opening.leaves_out_companions or Caveat.NO_HELPER in caveats):
        rounds = Rounds(tracker.budget.samples, tracker.budget.sampling_seconds, tracker.progress, search)
        with suppress(VeilleurError, WayNotOpen):  # a companion's own test may need a total
            together = _in_whole_party(alone, openings, search, rounds)
            if together:
                return together
    return replace(alone, caveats=(*caveats, Caveat.COMPANIONS))


def _longest_lived(tied: Mapping[int, Opening], seconds: int, budget: Budget) -> int:
    """Of ways with the same risk in the end, return the one that puts death off longest, since help may come.

    They are compared at nearer horizons, the farthest first. Those are worked out from the nearest, which costs least.
    """
    setting = next(iter(tied.values())).setting
    tracker = BudgetTracker(replace(_TO_SETTLE_A_TIE, seconds=min(_TO_SETTLE_A_TIE.seconds, budget.seconds)), None)
    risks_by_horizon = []
    with suppress(OverBudget):
        for horizon in _NEARER_HORIZONS:
            if horizon < seconds:
                search = Search(Tree(setting, tracker), setting.party.elapsed + horizon)
                found = sharpened(search, {index: each.position for index, each in tied.items()})
                if _are_close(list(found.values())):
                    risks_by_horizon.append(found)
    best = list(tied)
    for found in reversed(risks_by_horizon):
        best = [best[each] for each in safest_of([found[index] for index in best])]
    return best[0]


def _widened(bounds: Bounds, by: Fraction) -> Bounds:
    return replace(bounds, least=max(Fraction(0), bounds.least - by), most=min(Fraction(1), bounds.most + by))


def _in_whole_party(alone: Weighing, openings: Sequence[Opening], search: Search, rounds: Rounds) -> Weighing | None:
    """Play each way with everyone. Return None unless that shows the risks of the spender alone to be wrong."""
    risks_alone = {index: risk for index, risk in enumerate(alone.risks) if risk}
    plays = {index: SampledPlay(openings[index], 0, rounds.report, search) for index in risks_alone}
    deaths = dict.fromkeys(plays, 0)
    for number in rounds:
        for index, play in plays.items():
            play.random.seed(number)  # the ways meet the same luck, so that they can be compared
            deaths[index] += sum(state.dead for state in play.states_at([search.end]))
    risks = {index: _estimate(count, rounds.done) for index, count in deaths.items()}
    if all(_overlap(risks[index], risk) for index, risk in risks_alone.items()):
        return None
    best = min(deaths, key=lambda index: (deaths[index], index != alone.best))
    caveats = [*(each for each in alone.caveats if each is Caveat.BEST_TOTALS), Caveat.SAMPLED]
    if any(_overlap(risks[best], risk) for index, risk in risks.items() if index != best):
        caveats.append(Caveat.WITHIN_MARGIN)
    return replace(
        alone,
        risks=tuple(map(risks.get, range(len(openings)))),
        best=best,
        lives_longest=alone.lives_longest and best == alone.best,
        caveats=tuple(caveats),
        samples=rounds.done,
    )


def _estimate(deaths: int, samples: int) -> RiskOfWay:
    chance = Fraction(deaths, samples)
    low, high = Accuracy(samples=samples).interval(chance)
    return RiskOfWay(floor(low / CLOSE) * CLOSE, ceil(high / CLOSE) * CLOSE, chance)


def _overlap(one: RiskOfWay, other: RiskOfWay) -> bool:
    return one.least <= other.most and other.least <= one.most


def _are_close(bounds: Sequence[Bounds]) -> bool:
    return all(each.most - each.least <= CLOSE for each in bounds)


def sharpened(search: Search, starts: Mapping[int, Position]) -> dict[int, Bounds]:
    """Return the bounds from each start that is open, made finer in rounds for as long as that is of use.

    If the budget ends, they are the finest so far. Raise `OverBudget` if the first test itself is beyond it.
    """
    found: dict[int, Bounds] = {}
    now = search.tree.setting.party.elapsed

    def sharpen(index: int, tolerance: float) -> None:
        try:
            seconds, node = search.tree.following(starts[index])
            found[index] = search.bounds(node, now + seconds, tolerance)
        except WayNotOpen:
            found.pop(index, None)

    tolerance = _FIRST_TEST_ALONE
    for index in starts:
        sharpen(index, tolerance)
    with suppress(OverBudget):
        while found and not _is_settled(list(found.values())) and tolerance > _FINEST:
            tolerance /= _FINER_BY
            for index in sorted(found, key=lambda each: found[each].least):  # the budget may end before the worst
                sharpen(index, tolerance)
        with search.for_at_most(_WORK_FOR_EXACTNESS):
            for index in list(found):
                sharpen(index, 0)
    return found


def _is_settled(bounds: Sequence[Bounds]) -> bool:
    """Tell whether finer bounds would change nothing that is shown. Room is left for the companions to widen them."""
    widest = max(each.most - each.least for each in bounds)
    if widest <= NEGLIGIBLE:
        return True
    return widest <= CLOSE - 2 * NEGLIGIBLE and is_surely_best(bounds, best_of(bounds))

"""The search for the safest roster. It ranks in floats, and the risk that is shown is worked out again exactly.

A set of hours is an integer, in which bit n stands for hour n of the night.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, groupby, product
from math import comb, ldexp, log, log1p, prod

from veilleur.game.rosters import Shift, Team
from veilleur.odds.rosters.nights import Duty, NightOdds, StateChances, chance_unguarded

Grid = tuple[Team, ...]
"""Who watches in each hour."""
Pins = Sequence[Team]
"""Who must watch in each hour."""
CampOdds = Mapping[int, NightOdds[float]]
"""The odds of each character, by id."""

_Sharing = tuple[int, tuple[tuple[int, int], ...]]
"""A total cost, and the shares that make it: each is a character's id with their set of hours."""

EXHAUSTIVE_ROSTERS = 1_000
MOST_ROSTERS_TRIED = 1_500

_ROUNDING_MARGIN = 1e-9
"""It keeps a bound that was worked out in floats from cutting the best roster off."""
_COST_OF_CERTAIN_DOZE = 1e6
"""It stands for -log(0), and is more than any roster with a chance of success can cost."""
_RISK_SHIFT = 900
"""By how many bits `_cost` shifts the risk: enough for the very smallest risk to outweigh the tie-breakers."""
_EVENNESS_WEIGHT = 16
"""It is more than a night can have shifts, so that an even share counts for more than fewer shifts."""


def shifts_of(grid: Grid) -> tuple[Shift, ...]:
    """Join the consecutive hours of the same watchers into shifts."""
    return tuple(Shift(who=team, hours=len(list(hours))) for team, hours in groupby(grid))


def best_single(odds: CampOdds, free: Sequence[int], pins: Pins, nightfall: int | None) -> Grid:
    """Return the safest roster for one watcher at a time.

    `free` holds those who may take any hour that is not pinned. `nightfall` is the first dark hour, if an hour of
    daylight comes before it.

    The camp is guarded if nobody dozes, and people doze independently. So each set of hours gets a cost for each
    person, and the hours are then shared out at the least total cost.
    """
    hours = len(pins)
    greedy_risk = chance_unguarded(odds, shifts_of(greedy_grid(odds, free, pins, watchers=1)))
    highest_risk = greedy_risk * (1 + _ROUNDING_MARGIN)
    # Only one thing ties a person's night to the others' shifts. Whoever was too fresh to sleep by day lies down at
    # the first change of shift after dark. So try each hour for that change, with no change from nightfall until then.
    if nightfall is None:
        unbroken_stretches = [range(0)]
    else:
        unbroken_stretches = [range(nightfall, change) for change in range(nightfall, hours + 1)]
    candidates = []
    for unbroken in unbroken_stretches:
        sharing = _share_out(odds, free, pins, unbroken, highest_risk)
        if sharing is not None:
            candidates.append(sharing)
    _, shares = min(candidates)
    return tuple(tuple(who for who, own in shares if _holds(own, hour)) for hour in range(hours))


def _holds(hours: int, hour: int) -> bool:
    return bool(hours & (1 << hour))


def _share_out(
    odds: CampOdds, free: Sequence[int], pins: Pins, unbroken: range, highest_risk: float
) -> _Sharing | None:
    """Return the cheapest way to share out the whole night, if there is one.

    People are added one at a time. For each set of hours, `best` keeps the cheapest way to cover just those hours
    with the people added so far.
    """
    whole_night = (1 << len(pins)) - 1
    everyone_pinned = [who for pinned in pins for who in pinned]
    best: dict[int, _Sharing] = {0: (0, ())}
    for who in dict.fromkeys([*free, *everyone_pinned]):
        allowed = [who in (pinned or free) for pinned in pins]
        costs = dict(_costs(odds[who], allowed, unbroken, highest_risk))
        for taken, (cost_so_far, shares) in list(best.items()):
            for own in _subsets(whole_night - taken):
                if own not in costs:
                    continue
                covered = taken | own
                cost = cost_so_far + costs[own]
                if covered not in best or cost < best[covered][0]:
                    best[covered] = cost, (*shares, (who, own))
    return best.get(whole_night)


def _subsets(hours: int) -> Iterator[int]:
    """Yield every subset of a set of hours, but for the empty one."""
    subset = hours
    while subset:
        yield subset
        subset = (subset - 1) & hours


def _costs(
    odds: NightOdds[float], allowed: Sequence[bool], unbroken: range, highest_risk: float
) -> Iterator[tuple[int, int]]:
    """Yield each set of hours that one person could take, with its cost.

    It walks the night, and at each hour tries both resting and watching. A branch ends once this person alone is
    riskier than `highest_risk`, which a whole known roster achieves. No shift changes during the hours of `unbroken`,
    and one does as they end.
    """
    last_hour = len(allowed) - 1
    # A branch holds the next hour, the hours taken, the states without a doze so far, and the chance of one.
    branches: list[tuple[int, int, StateChances[float], float]] = [(0, 0, odds.start, 0.0)]
    while branches:
        hour, own, states, risk = branches.pop()
        was_watching = hour > 0 and _holds(own, hour - 1)
        if hour in unbroken:
            may_rest = not was_watching
            may_watch = was_watching
        else:
            may_rest = True
            may_watch = not (was_watching and hour == unbroken.stop)

        if may_rest and hour < last_hour:
            duty = Duty.CARRY_ON if hour in unbroken else Duty.LIE_DOWN
            rested, _ = odds.advance(states, duty, hour)
            branches.append((hour + 1, own, rested, risk))

        if not may_watch or not allowed[hour]:
            continue
        risk_of_hour = odds.risk(states, Duty.TAKE_WATCH, hour)
        risk += risk_of_hour
        if risk > highest_risk:
            continue
        own |= 1 << hour
        if hour + 1 not in unbroken:  # otherwise they cannot stop here
            yield own, _cost(risk, sum(states.values()) - risk_of_hour, own)
        if hour < last_hour:
            still_awake, _ = odds.advance(states, Duty.TAKE_WATCH, hour)
            branches.append((hour + 1, own, still_awake, risk))


def _cost(risk: float, stays_awake: float, hours: int) -> int:
    """Return what it costs to give one person a set of hours, in which they doze off with the chance `risk`.

    Rosters are compared by three sums over their watchers, each of which only settles the ties of the one before:

    1. -log(stays_awake). Chances multiply, so their logarithms add up, and the least sum is the safest roster.
    2. The square of the number of hours, whose sum is least for the most even share.
    3. The number of shifts, so that people are woken less often.

    The three are packed into one integer, the first in its highest bits. A search adds up to millions of costs, and
    integers add faster than tuples. They also add exactly, so equal rosters tie whatever the order of their watchers.
    """
    # `risk` and `stays_awake` add up to 1. The smaller one is the more precise in a float.
    if risk < 0.5:
        risk_cost = -log1p(-risk)
    elif stays_awake > 0:
        risk_cost = -log(stays_awake)
    else:
        risk_cost = _COST_OF_CERTAIN_DOZE
    shifted_risk = int(ldexp(_rounded(risk_cost, digits=12), _RISK_SHIFT))
    first_hours_of_shifts = hours & ~(hours << 1)
    return shifted_risk + _EVENNESS_WEIGHT * hours.bit_count() ** 2 + first_hours_of_shifts.bit_count()


def _rounded(number: float, *, digits: int) -> float:
    """Keep so many digits after the first, so that equal chances reached by different sums compare equal."""
    return float(f"{number:.{digits}e}")


def best_pairs(odds: CampOdds, free: Sequence[int], pins: Pins) -> tuple[Grid, bool]:
    """Return the safest roster found for two watchers at a time, and whether every other one was tried.

    One watcher's doze matters only if the other dozes too, so there is no cost for one person as in `best_single`.
    Where there are too many rosters to try them all, it improves a greedy one by small swaps until none helps.
    """
    ranks: dict[Grid, tuple[float, int, int]] = {}

    def rank(grid: Grid) -> tuple[float, int, int]:
        """The safest comes first; then the most even share, and then the fewest shifts."""
        if grid not in ranks:
            shifts = shifts_of(grid)
            risk = _rounded(chance_unguarded(odds, shifts), digits=9)
            ranks[grid] = risk, _unevenness(grid), len(shifts)
        return ranks[grid]

    rosters = prod(comb(len(set(free) - set(pinned)), 2 - len(pinned)) for pinned in pins)
    if rosters <= EXHAUSTIVE_ROSTERS:
        every_grid = product(*(_possible_pairs(free, pinned) for pinned in pins))
        return min(every_grid, key=rank), True

    best = greedy_grid(odds, free, pins, watchers=2)
    improved = True
    while improved:
        improved = False
        for grid in _swaps(best, free):
            if len(ranks) >= MOST_ROSTERS_TRIED:
                return best, False
            if _keeps_pins(grid, free, pins) and rank(grid) < rank(best):
                best = grid
                improved = True
    return best, False


def _unevenness(grid: Grid) -> int:
    """Return the sum of the squares of each watcher's hours."""
    watches = [who for team in grid for who in team]
    return sum(watches.count(who) ** 2 for who in set(watches))


def _keeps_pins(grid: Grid, free: Sequence[int], pins: Pins) -> bool:
    """Tell whether each hour has those who are pinned to it, and otherwise only people who are free."""
    return all(set(pinned) <= set(team) <= {*free, *pinned} for team, pinned in zip(grid, pins, strict=True))


def _possible_pairs(free: Sequence[int], pinned: Team) -> list[Team]:
    others = [who for who in free if who not in pinned]
    return [tuple(sorted((*pinned, *more))) for more in combinations(others, 2 - len(pinned))]


def greedy_grid(odds: CampOdds, free: Sequence[int], pins: Pins, *, watchers: int) -> Grid:
    """Give each hour in turn to those least likely to doze off in it; of equals, to those who have watched least."""
    states = {who: odds[who].start for who in free}
    grid: list[Team] = []
    for hour, pinned in enumerate(pins):
        candidates = []
        for who in free:
            if who not in pinned:
                hours_watched = sum(who in team for team in grid)
                candidates.append((odds[who].risk(states[who], Duty.TAKE_WATCH, hour), hours_watched, who))
        chosen = [who for _, _, who in sorted(candidates)[: watchers - len(pinned)]]
        grid.append(tuple(sorted((*pinned, *chosen))))
        for who in free:
            duty = Duty.TAKE_WATCH if who in grid[-1] else Duty.LIE_DOWN
            no_doze, dozed = odds[who].advance(states[who], duty, hour)
            states[who] = no_doze | dozed
    return tuple(grid)


def _swaps(grid: Grid, free: Sequence[int]) -> Iterator[Grid]:
    """Yield the grids in which two hours swap teams, or two people swap places for one hour, all night or two hours."""
    hours = range(len(grid))
    for first, second in combinations(hours, 2):
        teams = list(grid)
        teams[first], teams[second] = teams[second], teams[first]
        yield tuple(teams)

    single_hours = [(hour,) for hour in hours]
    watchers = sorted({who for team in grid for who in team})
    for swapped_hours in (*single_hours, tuple(hours), *combinations(hours, 2)):
        for one, other in product(watchers, free):
            swap = {one: other, other: one}
            teams = list(grid)
            for hour in swapped_hours:
                teams[hour] = tuple(sorted(swap.get(who, who) for who in grid[hour]))
            yield tuple(teams)

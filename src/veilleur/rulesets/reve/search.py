"""Looking for the safest roster. Floats rank the candidates; what is shown is worked out again exactly."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, groupby, product
from math import comb, ldexp, log, log1p, prod

from veilleur.rulesets.reve.forecast import Duty, Forecast, Spread, chance_unguarded
from veilleur.rulesets.reve.night import Shift

Grid = tuple[tuple[int, ...], ...]
"""Who watches in each hour."""
Pins = Sequence[tuple[int, ...]]
"""Who must watch in each hour."""

EXHAUSTIVE_ROSTERS = 1_000
MOST_ROSTERS_TRIED = 1_500
_SLACK = 1e-9
"""Room for rounding, so that a bound never cuts the best roster off."""


def shifts_of(grid: Grid) -> tuple[Shift, ...]:
    return tuple(Shift(who=who, hours=len(list(hours))) for who, hours in groupby(grid))


def best_single(forecasts: Mapping[int, Forecast], free: Sequence[int], pins: Pins, nightfall: int | None) -> Grid:
    """The optimum for one watcher at a time. `nightfall` is the first dark hour, if one of daylight comes before it.

    The camp holds if nobody dozes, and people doze independently: so cost each set of hours for each person, then
    share the hours out.
    """
    hours = len(pins)
    ceiling = chance_unguarded(forecasts, shifts_of(_greedy(forecasts, free, pins, 1))) * (1 + _SLACK)
    # Only one thing ties a person's night to the others' shifts. Whoever was too fresh to sleep by day lies down at
    # the first change of shift after dark: try each hour for that change.
    vigils = [range(0)] if nightfall is None else [range(nightfall, change) for change in range(nightfall, hours + 1)]
    found = []
    for vigil in vigils:
        best: dict[int, tuple[int, tuple[tuple[int, int], ...]]] = {0: (0, ())}
        for who in dict.fromkeys((*free, *(who for pinned in pins for who in pinned))):
            allowed = [who in pinned if pinned else who in free for pinned in pins]
            costs = dict(_costs(forecasts[who], allowed, vigil, ceiling))
            for taken, (cost, shares) in list(best.items()):
                for mine in _subsets((1 << hours) - 1 - taken):
                    if mine in costs and (taken | mine not in best or cost + costs[mine] < best[taken | mine][0]):
                        best[taken | mine] = cost + costs[mine], (*shares, (who, mine))
        found += [best[whole] for whole in ((1 << hours) - 1,) if whole in best]
    _, shares = min(found)
    return tuple(tuple(who for who, mine in shares if mine >> hour & 1) for hour in range(hours))


def _subsets(hours: int) -> Iterator[int]:
    subset = hours
    while subset:
        yield subset
        subset = (subset - 1) & hours


def _costs(forecast: Forecast, allowed: Sequence[bool], vigil: range, ceiling: float) -> Iterator[tuple[int, int]]:
    """Each set of hours, as bits, in which this person alone is no riskier than a whole known roster; and its cost.

    No shift changes during `vigil`, and one does as it ends.
    """
    last = len(allowed) - 1
    stack: list[tuple[int, int, Spread, float]] = [(0, 0, forecast.start, 0.0)]
    while stack:
        hour, mine, spread, risk = stack.pop()
        was_on = bool(hour and mine >> (hour - 1) & 1)
        must_change = was_on and hour == vigil.stop
        if hour < last and not (was_on and hour in vigil):
            duty = Duty.CARRY_ON if hour in vigil else Duty.LIE_DOWN
            stack.append((hour + 1, mine, forecast.advance(spread, duty, hour)[0], risk))
        if not allowed[hour] or must_change or (hour in vigil and not was_on):
            continue
        now = forecast.risk(spread, Duty.TAKE_WATCH, hour)
        if risk + now <= ceiling:
            mine |= 1 << hour
            if hour + 1 not in vigil:
                yield mine, _cost(risk + now, sum(spread.values()) - now, mine)
            if hour < last:
                stack.append((hour + 1, mine, forecast.advance(spread, Duty.TAKE_WATCH, hour)[0], risk + now))


def _cost(risk: float, holds: float, hours: int) -> int:
    """Costs add up where chances multiply. As integers they add exactly, and leave the lowest bits to settle ties."""
    surprise = -log1p(-risk) if risk < 0.5 else -log(holds) if holds > 0 else 1e6
    shifts = (hours & ~(hours << 1)).bit_count()
    return int(ldexp(float(f"{surprise:.12e}"), 900)) + 16 * hours.bit_count() ** 2 + shifts


def best_pairs(forecasts: Mapping[int, Forecast], free: Sequence[int], pins: Pins) -> tuple[Grid, bool]:
    """The safest roster found for two watchers at a time, and whether every other was tried."""
    ranks: dict[Grid, tuple[float, int, int]] = {}

    def rank(grid: Grid) -> tuple[float, int, int]:
        if grid not in ranks:
            shifts = shifts_of(grid)
            load = sum(who in other for team in grid for who in team for other in grid)
            ranks[grid] = float(f"{chance_unguarded(forecasts, shifts):.9e}"), load, len(shifts)
        return ranks[grid]

    if prod(comb(len(set(free) - set(pinned)), 2 - len(pinned)) for pinned in pins) <= EXHAUSTIVE_ROSTERS:
        return min(product(*(_teams(free, pinned) for pinned in pins)), key=rank), True
    best = _greedy(forecasts, free, pins, 2)
    improved = True
    while improved and len(ranks) < MOST_ROSTERS_TRIED:
        improved = False
        for grid in _neighbours(best, free):
            lawful = all(set(pinned) <= set(team) <= {*free, *pinned} for team, pinned in zip(grid, pins, strict=True))
            if lawful and len(ranks) < MOST_ROSTERS_TRIED and rank(grid) < rank(best):
                best, improved = grid, True
    return best, False


def _teams(free: Sequence[int], pinned: tuple[int, ...]) -> list[tuple[int, ...]]:
    others = [who for who in free if who not in pinned]
    return [tuple(sorted((*pinned, *more))) for more in combinations(others, 2 - len(pinned))]


def _greedy(forecasts: Mapping[int, Forecast], free: Sequence[int], pins: Pins, watchers: int) -> Grid:
    """Hour after hour, those least likely to doze off in it; of equals, those who have watched least."""
    spreads: dict[int, Spread] = {who: forecasts[who].start for who in free}
    grid: list[tuple[int, ...]] = []
    for hour, pinned in enumerate(pins):
        fittest = sorted(
            (forecasts[who].risk(spreads[who], Duty.TAKE_WATCH, hour), sum(who in team for team in grid), who)
            for who in free
            if who not in pinned
        )
        grid.append(tuple(sorted((*pinned, *(who for *_, who in fittest[: watchers - len(pinned)])))))
        for who in free:
            duty = Duty.TAKE_WATCH if who in grid[-1] else Duty.LIE_DOWN
            held, dozed = forecasts[who].advance(spreads[who], duty, hour)
            spreads[who] = held | dozed
    return tuple(grid)


def _neighbours(grid: Grid, free: Sequence[int]) -> Iterator[Grid]:
    """Two people trade places in one hour, in two hours, or all night; or two hours trade teams."""
    hours = range(len(grid))
    stretches = [*((hour,) for hour in hours), tuple(hours), *combinations(hours, 2)]
    watching = sorted({who for team in grid for who in team})
    for first, second in combinations(hours, 2):
        yield tuple(grid[{first: second, second: first}.get(hour, hour)] for hour in hours)
    for stretch in stretches:
        for one, other in product(watching, free):
            trade = {one: other, other: one}
            yield tuple(
                tuple(sorted(trade.get(who, who) for who in team)) if hour in stretch else team
                for hour, team in enumerate(grid)
            )

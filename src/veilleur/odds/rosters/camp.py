"""The odds of a whole camp's night, as they are lent to an adviser."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction

from veilleur.game.actions import AnyParty
from veilleur.game.rosters import Shift, Team
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Character
from veilleur.odds.rosters.nights import (
    AnyWatches,
    Hours,
    NightOdds,
    Outcomes,
    TooManyStates,
    chance_unguarded,
    duties_of,
)
from veilleur.odds.rosters.search import best_pairs, best_single, greedy_grid, shifts_of

Found = tuple[tuple[Shift, ...], bool]
"""A roster, and whether it is proven to be the best."""

FIRST_ALLOWANCE = 5_000
"""How many outcomes an ailing camper's hours may have, before the search tries to do without them."""
_SAFE_ENOUGH = 0.01
"""No roster can beat one with this risk by more, so it is not worth a long wait."""


class Camp:
    """The `RosterOdds` of some campers, whose night begins `delay` seconds from now."""

    def __init__(
        self,
        rules: AnyRules,
        outcomes: Outcomes,
        party: AnyParty,
        watches: AnyWatches,
        campers: Iterable[Character],
        delay: int,
    ) -> None:
        self._hours = Hours(party, watches, rules.calendar(party.options), outcomes, delay)
        starts = {camper.id: self._hours.before_the_first(camper) for camper in campers}
        self._quick = {who: NightOdds(self._hours, start, float) for who, start in starts.items()}
        self._exact = {who: NightOdds(self._hours, start, Fraction) for who, start in starts.items()}

    def safest(self, free: Sequence[int], pins: Sequence[Team], watchers: int) -> Found:
        """Return the safest roster found, and whether it is proven to be the best.

        An ailing camper may be in thousands of states by dawn. So each has an allowance of work, which is doubled
        until the search is complete, or until a roster is known that is safe enough.
        """
        pinned = {who for team in pins for who in team}
        ailing = [who for who in free if self._quick[who].is_ailing and who not in pinned]
        allowance, found = FIRST_ALLOWANCE, None
        while found is None:
            self._hours.allowances = dict.fromkeys(ailing, allowance)
            found = self._without_the_costly(free, pins, watchers) or self._hour_by_hour(free, pins, watchers)
            allowance *= 2
        self._hours.allowances = {}
        return found

    def _without_the_costly(self, free: Sequence[int], pins: Sequence[Team], watchers: int) -> Found | None:
        """Search, and let off whoever goes past their allowance. Return None if the camp needs them."""
        kept = list(free)
        while True:
            try:
                found = self._search(kept, pins, watchers)
            except TooManyStates as costly:
                kept.remove(costly.who)
                if len(kept) < watchers:
                    return None
            else:
                return found if len(kept) == len(free) else self._if_safe_enough(found[0])

    def _hour_by_hour(self, free: Sequence[int], pins: Sequence[Team], watchers: int) -> Found | None:
        """Return the roster that gives each hour to the most wakeful, if it is safe enough and cheap to find."""
        with suppress(TooManyStates):
            return self._if_safe_enough(shifts_of(greedy_grid(self._quick, free, pins, watchers=watchers)))
        return None

    def _if_safe_enough(self, shifts: tuple[Shift, ...]) -> Found | None:
        risk = chance_unguarded(self._quick, shifts)
        return (shifts, risk == 0) if risk < _SAFE_ENOUGH else None

    def _search(self, free: Sequence[int], pins: Sequence[Team], watchers: int) -> Found:
        if watchers == 1:
            is_dark = self._hours.is_dark
            nightfall = next((hour for hour in range(1, len(pins)) if is_dark(hour) and not is_dark(hour - 1)), None)
            return shifts_of(best_single(self._quick, free, pins, nightfall)), True
        grid, tried_all = best_pairs(self._quick, free, pins)
        shifts = shifts_of(grid)
        return shifts, tried_all or self.risk(shifts) == 0

    def risk(self, shifts: Sequence[Shift]) -> Fraction:
        """Return the exact chance that a roster leaves the camp unguarded."""
        return chance_unguarded(self._exact, shifts)

    def ends(self, who: int, shifts: Sequence[Shift]) -> Mapping[Character, float]:
        """Return each state in which a roster can leave one camper, with its chance."""
        return self._quick[who].ends(duties_of(who, shifts))

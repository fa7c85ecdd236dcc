"""One order, played on everything that a party may be. The moves are the engine's own: only the table differs."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial

from msgspec import Struct

from veilleur.base.errors import Refused, VeilleurError
from veilleur.engine.orders import admit, moves_of, perform, phases_of, run_rule, targets_of
from veilleur.engine.table import EngineTable, Shared, shared_in
from veilleur.engine.ties import has_set_changed, settle_sets
from veilleur.game.actions import (
    AdvanceClock,
    AnyEach,
    AnyParty,
    AnyPhase,
    AnyTogether,
    Deferred,
    Each,
    EditParty,
    Order,
    Together,
)
from veilleur.game.questions import Question, R
from veilleur.model.party import Character
from veilleur.odds.budget import work_time
from veilleur.odds.exact.branching import BranchTable
from veilleur.odds.exact.distribution import Distribution
from veilleur.odds.exact.mixture import (
    ONE,
    Mixture,
    Terms,
    certain_in,
    distribution_of,
    factor_of,
    factors_of,
    is_presence_sure,
    split_by_world,
    stand_in,
    transform,
    with_factors,
)
from veilleur.odds.exact.waits import Wait, WaitSolver


class Unchanged(Struct, frozen=True):
    """A term in which the order is refused, and so changes nothing."""

    term: AnyParty
    error: VeilleurError


Outcomes = Iterable[tuple[AnyParty | Unchanged, Fraction]]


class _OverrideUsed(Exception):
    """The GM's modifier or forced result has met a test that it applies to."""


class _OverrideProbe(BranchTable):
    """Gives up a branch as soon as the GM's modifier or forced result is used in it."""

    def answer(self, question: Question[R], characters: tuple[Character, ...], about: Mapping[str, object]) -> R:
        if self.force_was_used or (self.has_tested and not self.force):
            raise _OverrideUsed
        return super().answer(question, characters, about)


class ExactOrder:
    """Plays one order. The `solver` outlives it, with all the transitions that it has worked out."""

    def __init__(self, solver: WaitSolver, order: Order, seconds_after: int | None, *, no_rolls: bool = False) -> None:
        """With `no_rolls`, the step has said that nothing is rolled in it, so a roll is an error."""
        self.solver = solver
        self.order = order
        self.seconds_after = seconds_after
        self.no_rolls = no_rolls
        self.tracker = solver.attempt.tracker

    def play(self, term: AnyParty) -> Outcomes:
        """Return what the order makes of a term. It may raise `Entangled`, so call it through `transform`."""
        targets = targets_of(self.order, factors_of(term))
        refused, admitted, chance = self._admit(term, targets)
        if not chance:
            return refused
        played = transform([(admitted, chance)], partial(self._admitted, targets), self.tracker)
        return [*refused, *played.items()]

    def _table(self, term: AnyParty, kind: type[BranchTable] = BranchTable) -> BranchTable:
        table = kind(self.solver.attempt, stand_in(term), certain_in(term), self.order, no_rolls=self.no_rolls)
        table.is_presence_sure = partial(is_presence_sure, term)
        table.states_of = lambda character_id: distribution_of(factors_of(term)[character_id]).weights
        return table

    def _admit(
        self, term: AnyParty, targets: Sequence[int]
    ) -> tuple[list[tuple[Unchanged, Fraction]], AnyParty, Fraction]:
        """Return the parts of a term in which someone stands in the order's way, then the rest, and its chance."""
        table, factors, aimed_at = self._table(term), factors_of(term), set(targets)
        refused = []
        chance = ONE
        for character_id in dict.fromkeys((*targets, *self.order.named)):
            states = distribution_of(factors[character_id])
            barred, allowed, reasons = {}, {}, []
            for state, weight in states.weights.items():
                try:
                    admit(self.order, state, character_id in aimed_at, table)
                    allowed[state] = weight
                except Refused as error:
                    barred[state] = weight
                    reasons.append(error)
            if not barred:
                continue
            share = Fraction(sum(barred.values()), states.total)
            refused.append(
                (Unchanged(with_factors(term, {character_id: factor_of(barred)}), reasons[0]), chance * share)
            )
            chance *= 1 - share
            if not allowed:
                break
            term = with_factors(term, {character_id: factor_of(allowed)})
        return refused, term, chance

    def _admitted(self, targets: Sequence[int], term: AnyParty) -> Outcomes:
        try:
            # Where the clock stops depends on everyone at once.
            if self.order.action.stops_when_worse or self._may_leave_override_unused(term, targets):
                return self._branch_by_branch(term)
            plan = Deferred(partial(phases_of, self.order))
            return list(self._move_by_move(plan, targets, self.seconds_after, term))
        except Refused:  # perhaps only in some branches
            return self._branch_by_branch(term)

    def _may_leave_override_unused(self, term: AnyParty, targets: Sequence[int]) -> bool:
        """Tell whether play would refuse the order in some branch, for a modifier or a result that fits no test."""
        order = self.order
        if not (order.force or order.modifier):
            return False
        table = self._table(term, _OverrideProbe)
        table.need(table.characters if order.action.moves_clock or order.action.needs_everyone else targets)
        party = stand_in(term)

        def is_refused() -> bool:
            table.load(party)
            try:
                perform(order, table)
            except _OverrideUsed:
                return False
            try:
                table.check_override_was_used()
            except Refused:
                return True
            return False

        return True in table.branch(is_refused).weights

    def _branch_by_branch(self, term: AnyParty) -> Outcomes:
        """Play the whole order once for each way that all its questions can come out. This merges nothing."""
        table = self._table(term)
        table.need(table.characters)
        table.quiet_stretches = {}
        reasons: dict[str, Refused] = {}
        began, covered = work_time(), 0.0

        def run() -> AnyParty | Unchanged:
            nonlocal covered
            self.tracker.check_pace(began, covered)  # one branch may be a year's journey
            end = play_once()
            covered += table.chance_of_trail
            return end

        def play_once() -> AnyParty | Unchanged:
            table.load(term)
            try:
                perform(self.order, table)
                table.check_override_was_used()
            except Refused as error:
                if error.code == "too_much_due":
                    raise
                return Unchanged(term, reasons.setdefault(error.code, error))
            table.known = table.characters
            return table.party()

        return table.branch(run).chances().items()

    def _move_by_move(
        self, plan: Deferred[EngineTable], targets: Sequence[int], seconds_after: int | None, term: AnyParty
    ) -> Terms:
        """Make a plan in each way that it can come out, and make each one's moves on a whole mixture."""
        table = self._table(term)
        plans: list[tuple[list[AnyPhase], Shared]] = []

        def make_plan() -> int:
            table.restore_shared(shared_in(term))
            moves = list(moves_of(plan.plan(table), targets))
            plans.append((moves, table.shared()))
            return len(plans) - 1

        for index, chance in table.branch(make_plan).chances().items():
            moves, shared = plans[index]
            mixture: Mixture = {with_factors(term, {}, shared): chance}
            for position, move in enumerate(moves, 1):
                after = seconds_after if position == len(moves) else None
                mixture = transform(mixture.items(), partial(self._move, move, targets, after), self.tracker)
                if any(has_set_changed(each.signals) for each in mixture):
                    mixture = transform(mixture.items(), partial(self._with_sets_settled, targets), self.tracker)
            yield from mixture.items()

    def _with_sets_settled(self, targets: Sequence[int], term: AnyParty) -> Terms:
        if has_set_changed(term.signals):
            return self._move_by_move(Deferred(settle_sets), targets, None, term)
        return [(term, ONE)]

    def _move(self, move: AnyPhase, targets: Sequence[int], seconds_after: int | None, term: AnyParty) -> Terms:
        match move:
            case Each():
                return self._for_one(move, term)
            case Together():
                return self._for_several(move, term)
            case AdvanceClock(seconds):
                return self.solver.wait(Wait(seconds, seconds_after, self.order, self.no_rolls), term)
            case EditParty():
                return self._for_party(move, term)
            case Deferred():
                return self._move_by_move(move, targets, seconds_after, term)

    def _for_one(self, move: AnyEach, term: AnyParty) -> Terms:
        (character_id,) = move.who or ()
        table = self._table(term)

        def run(state: Character) -> tuple[Character, Shared]:
            table.restore_shared(shared_in(term))
            table.characters[character_id] = state
            run_rule(move, self.order, table)
            return table.characters[character_id], table.shared()

        before = distribution_of(factors_of(term)[character_id])
        after: Distribution[tuple[Character, Shared]] = Distribution()
        for state, weight in before.weights.items():
            ends = table.branch(partial(run, state))
            after.add_weights([(end, weight * ways) for end, ways in ends.weights.items()], before.total * ends.total)
        self.tracker.count(len(after.weights) - 1)
        return split_by_world(term, character_id, after)

    def _for_several(self, move: AnyTogether, term: AnyParty) -> Terms:
        table = self._table(term)
        table.need(move.who or ())
        before = dict(table.characters)

        def run() -> AnyParty:
            table.restore_shared(shared_in(term))
            table.characters.update(before)
            run_rule(move, self.order, table)
            changed = {key: state for key, state in table.characters.items() if state is not before[key]}
            return with_factors(term, changed, table.shared())

        return table.branch(run).chances().items()

    def _for_party(self, move: EditParty[EngineTable], term: AnyParty) -> Terms:
        """Run an edit of the party. It looks at nobody's health, so stand-ins take the factors' place meanwhile."""
        table, party = self._table(term), stand_in(term)
        ends = table.branch(lambda: move.rule(party, table))
        return [(with_factors(end, factors_of(term)), chance) for end, chance in ends.chances().items()]

"""One question, played through with dice as many times as is asked."""

from collections.abc import Iterator, Mapping
from random import Random
from threading import Lock
from typing import Any

from veilleur.base.errors import VeilleurError
from veilleur.engine.orders import perform
from veilleur.engine.play import Finished, Policy, play_order
from veilleur.engine.table import EngineTable, QuietStretches
from veilleur.game.actions import AnyParty, Order, PassTime, Step
from veilleur.game.answers import Answer
from veilleur.game.questions import Question, R
from veilleur.model.party import Character
from veilleur.odds.query import LeftOutWasNeeded, Query, facts_of_world, plain_wait_of
from veilleur.odds.sampled.memory import SampleMemory
from veilleur.odds.sampled.tally import Facts, Tally

_MOST_STEPS_REMEMBERED = 10_000
_END_OF_FIGHT = Step(order=Order(action=PassTime(seconds=0)), written={})


class _RollingTable(EngineTable):
    """Rolls every question, and records nothing."""

    def __init__(self, query: Query, party: AnyParty, dice: Random) -> None:
        super().__init__(query.rules, party)
        self.query = query
        self.dice = dice

    def companion(self, character_id: int) -> Any:
        if self.query.only is not None and character_id not in self.characters:
            raise LeftOutWasNeeded
        return super().companion(character_id)

    def answer(self, question: Question[R], characters: tuple[Character, ...], about: Mapping[str, object]) -> R:
        question = self.query.totals.assume(question)
        known = question.known()
        return question.result(question.throw(self.dice) if known is None else known)


class Sampler:
    """Plays the samples of one question. A sample's number and the memory's seed say what its dice are."""

    def __init__(self, query: Query, memory: SampleMemory) -> None:
        self.query = query
        self.memory = memory
        self.dice = memory.dice
        self._lock = Lock()
        self._after_sure_step: dict[tuple[int, AnyParty], AnyParty] = {}
        self._quiet_stretches: QuietStretches = {}

    def batch(self, samples: range) -> Tally:
        """Return the tally of the samples that have these numbers."""
        tally = Tally.empty(self.query)
        with self._lock:
            for sample in samples:
                self.memory.forget_if_full()
                self.dice.start_sample(sample)
                party = self._after_steps(tally)
                tally.count(sample, list(self._statuses_at_stops(party, tally)))
        return tally

    def _after_steps(self, tally: Tally) -> AnyParty:
        party = self.query.party
        for index, planned in enumerate(self.query.steps):
            try:
                party = self._after_step(index, planned.step, party)
            except VeilleurError as error:
                if not planned.is_refusal(error):
                    raise planned.placed(error) from None
                tally.refusals[index] += 1
                tally.reasons.setdefault(index, error)
        return party

    def _after_step(self, index: int, step: Step, party: AnyParty) -> AnyParty:
        seconds = plain_wait_of(step)
        if seconds is not None and not step.order.secret:
            party = self._out_of_fight(party)
            return self.memory.waits_for(self.query, party).after(party, seconds)
        return self._after_other_step(index, step, party)

    def _after_other_step(self, index: int, step: Step, party: AnyParty) -> AnyParty:
        if (index, party) in self._after_sure_step:
            return self._after_sure_step[index, party]
        self.dice.start_rule(party.elapsed, f"step/{step.order.action.name}")
        after = self._after_order(party, step.order) if step.rolls is None else self._after_known_rolls(party, step)
        if not self.dice.rolled and len(self._after_sure_step) < _MOST_STEPS_REMEMBERED:
            self._after_sure_step[index, party] = after
        return after

    def _after_order(self, party: AnyParty, order: Order) -> AnyParty:
        table = _RollingTable(self.query, party, self.dice)
        table.quiet_stretches = self._quiet_stretches
        perform(order, table)
        table.check_override_was_used()
        return table.party()

    def _after_known_rolls(self, party: AnyParty, step: Step) -> AnyParty:
        policy = Policy.ASK_TOTALS if step.has_rolls_to_come else Policy.GIVEN_ONLY
        given = step.rolls or ()
        while True:
            played = play_order(self.query.rules, party, step.order, given, policy, lambda: self.dice)
            if isinstance(played, Finished):
                return played.party
            given = (*played.answers, Answer(force=self.query.totals.assume(played.question).forced))

    def _out_of_fight(self, party: AnyParty) -> AnyParty:
        """Return the party with its fight ended, since time cannot pass until then."""
        if party.scene.fight is None:
            return party
        return self._after_other_step(-1, _END_OF_FIGHT, party)

    def _statuses_at_stops(self, party: AnyParty, tally: Tally) -> Iterator[list[Facts]]:
        """Yield, at each stop, the facts of each character and of the world."""
        query, memory = self.query, self.memory
        if not query.stops:
            statuses = [memory.facts_of(character, party.options) for character in party.characters]
            yield [*statuses, Facts.of(tuple(facts_of_world(query.rules, party)))]
            return
        party = self._out_of_fight(party)
        waits = memory.waits_for(query, party)
        moment = waits.moment_of(party)
        for index, stop in enumerate(query.stops):
            if party.elapsed > stop:
                tally.overrun[index] = True
            moment = memory.until(waits, moment, max(stop, party.elapsed), query.stops[-1] - query.party.elapsed)
            states = waits.stopped_at(moment)
            statuses = [memory.facts_of_state(state, party.options) for state in states]
            yield [*statuses, memory.facts_of_world(party, moment, states)]

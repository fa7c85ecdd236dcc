"""What samples leave for those that follow, be they of the same question or of a rival plan."""

import gc
from collections.abc import Hashable

from msgspec import Struct

from veilleur.engine.status import turn_status
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Character
from veilleur.odds.query import WORLD, Query, facts_of, status_with_risk
from veilleur.odds.sampled.dice import SampleDice
from veilleur.odds.sampled.states import State
from veilleur.odds.sampled.tally import Facts
from veilleur.odds.sampled.waits import Moment, SampledWaits

_MOST_REMEMBERED = 200_000
"""States, forks and legs, which take some 400 bytes each."""
_LEGS = 14


class SampleMemory:
    """One seed's dice, and all that they have shown in one game. What it holds changes only the speed."""

    def __init__(self, rules: AnyRules, seed: int, *, compares_plans: bool = False) -> None:
        self.rules = rules
        self.dice = SampleDice(seed)
        self.compares_plans = compares_plans
        self._waits: dict[Hashable, SampledWaits] = {}
        self._legs: dict[tuple[int, Moment, int], Moment] = {}
        self._facts: dict[State, Facts] = {}
        self._world_facts: dict[Hashable, Facts] = {}
        self._same_facts: dict[Facts, Facts] = {}
        """One object for each value, which is then quick to count."""

    def forget_if_full(self) -> None:
        """Start afresh if too much is held. This is for between two samples."""
        if len(self._legs) + sum([waits.size() for waits in self._waits.values()]) > _MOST_REMEMBERED:
            for remembered in (self._waits, self._legs, self._facts, self._world_facts, self._same_facts):
                remembered.clear()
            gc.collect()  # states lead back to each other, and the collector is paused

    def waits_for(self, query: Query, party: AnyParty) -> SampledWaits:
        """Return the loop of time that serves this party in this question."""
        ids = tuple([character.id for character in party.characters])
        key = party.options, party.start, ids, query.totals, query.only is None
        if key not in self._waits:
            self._waits[key] = SampledWaits(query, party, self.dice)
        return self._waits[key]

    def until(self, waits: SampledWaits, moment: Moment, end: int, whole_length: int) -> Moment:
        """Return the present sample at a later instant.

        Rival plans often come to the same state, and from there their dice are the same too. So their time is cut
        into legs at the same instants, and a leg that one plan has gone through is looked up for the others.
        """
        if not self.compares_plans or moment.elapsed == end:
            return waits.until(moment, end)
        length = max(1, whole_length // _LEGS)
        first_end = end - (end - moment.elapsed - 1) // length * length
        for leg_end in range(first_end, end + 1, length):
            key = self.dice.number, moment, leg_end
            if key not in self._legs:
                self._legs[key] = waits.until(moment, leg_end)
            moment = self._legs[key]
        return moment

    def facts_of_state(self, state: State, options: Struct) -> Facts:
        """Return the facts of a character's status."""
        facts = self._facts.get(state)
        if facts is None:
            facts = self.facts_of(state.character, options)
            facts = self._facts[state] = self._same_facts.setdefault(facts, facts)
        return facts

    def facts_of(self, character: Character, options: Struct) -> Facts:
        """Return the facts of a character's status, without remembering them."""
        return Facts.of(tuple(facts_of(character.name, status_with_risk(self.rules, character, options))))

    def facts_of_world(self, party: AnyParty, moment: Moment, states: list[State]) -> Facts:
        """Return the facts of the world's status, for a party that is in no fight."""
        world_rules, world, now = self.rules.world_rules, moment.surroundings.world, party.start + moment.elapsed
        summaries = tuple([world_rules.summary_of(state.character) for state in states])
        key = world, now, summaries
        facts = self._world_facts.get(key)
        if facts is None:
            status = {**world_rules.status(world, now, summaries), **turn_status(party)}
            facts = self._world_facts[key] = Facts.of(tuple(facts_of(WORLD, status)))
        return facts

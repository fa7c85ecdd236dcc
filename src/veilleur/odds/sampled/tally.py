"""What some samples have shown."""

from collections import Counter
from fractions import Fraction

from msgspec import Struct

from veilleur.base.accuracy import Accuracy
from veilleur.base.errors import VeilleurError
from veilleur.odds.query import Fact, Forecast, Query, Refusal, is_feared

_MOST_STATUSES_COUNTED_WHOLE = 3_000


class Facts(Struct, frozen=True, cache_hash=True):
    """All the facts of one status."""

    each: tuple[Fact, ...]
    feared: tuple[Fact, ...]
    """Those of them that say that what is feared has happened."""

    @classmethod
    def of(cls, facts: tuple[Fact, ...]) -> "Facts":
        """Return these facts as one value."""
        return cls(facts, tuple(filter(is_feared, facts)))


class Tally(Struct):
    """The counts of some samples. A set of samples is a whole number, with one bit for each."""

    played: int
    statuses: list[Counter[Facts]]
    """For each stop. A status is counted whole, since the same few come again and again."""
    facts: list[Counter[Fact]]
    """For each stop, what is no longer in `statuses`."""
    feared: dict[Fact, int]
    """The samples in which each thing that is feared has happened by the last stop."""
    overrun: list[bool]
    refusals: Counter[int]
    """By the index of the step."""
    reasons: dict[int, VeilleurError]

    @classmethod
    def empty(cls, query: Query) -> "Tally":
        """Return the tally of no sample."""
        stops = range(len(query.stops) or 1)
        statuses: list[Counter[Facts]] = [Counter() for _ in stops]
        return cls(0, statuses, [Counter() for _ in stops], {}, [False for _ in stops], Counter(), {})

    @property
    def samples(self) -> int:
        return self.played.bit_count()

    def count(self, sample: int, statuses_at_stops: list[list[Facts]]) -> None:
        """Take in one sample."""
        self.played |= 1 << sample
        for counts, statuses in zip(self.statuses, statuses_at_stops, strict=True):
            for status in statuses:
                counts[status] = counts.get(status, 0) + 1
        for status in statuses_at_stops[-1]:
            for fact in status.feared:
                self.feared[fact] = self.feared.get(fact, 0) | 1 << sample

    def add(self, batch: "Tally") -> None:
        """Take in the tally of other samples."""
        self.played |= batch.played
        for index, statuses in enumerate(batch.statuses):
            self.statuses[index].update(statuses)
            self.overrun[index] = self.overrun[index] or batch.overrun[index]
            if len(self.statuses[index]) > _MOST_STATUSES_COUNTED_WHOLE:
                self._facts_at(index)
        for fact, samples in batch.feared.items():
            self.feared[fact] = self.feared.get(fact, 0) | samples
        self.refusals.update(batch.refusals)
        self.reasons = batch.reasons | self.reasons

    def _facts_at(self, stop: int) -> Counter[Fact]:
        """Return how many samples have shown each fact at a stop."""
        facts = self.facts[stop]
        for status, count in self.statuses[stop].items():
            for fact in status.each:
                facts[fact] += count
        self.statuses[stop].clear()
        return facts

    def margin(self) -> float:
        """Return how far the interval of any risk reaches from its figure, at most."""
        samples = self.samples
        risks = {Fraction(0), *(Fraction(each.bit_count(), samples) for each in self.feared.values())}
        return max(Accuracy(samples=samples).margin(risk) for risk in risks)

    def forecast(self, query: Query) -> Forecast:
        """Return the answer that these samples give."""
        samples = self.samples
        stops = [self._facts_at(stop) for stop in range(len(self.facts))]
        return Forecast(
            stops=tuple({fact: Fraction(count, samples) for fact, count in facts.items()} for facts in stops),
            overrun=tuple(self.overrun),
            refusals=tuple(
                Refusal(query.steps[index], Fraction(count, samples), self.reasons[index])
                for index, count in sorted(self.refusals.items())
            ),
            accuracy=Accuracy(samples=samples),
            played=self.played,
            feared_in=dict(self.feared),
        )

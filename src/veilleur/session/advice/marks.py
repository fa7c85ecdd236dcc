"""The marks that warn of a hero's risk, on their card and on the clock's jumps.

`work_out` is a job for a `JobRunner`.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import Refused, Unanswerable, phrase
from veilleur.base.jobs import JobRunner, Progress
from veilleur.engine.scheduler import coming
from veilleur.engine.ties import is_tied
from veilleur.model.party import Character
from veilleur.model.turns import own_turns_in
from veilleur.odds.budget import Budget
from veilleur.odds.forecast import are_apart, forecast, hang_only_on_sources
from veilleur.odds.query import Forecast, Query, Totals
from veilleur.session.advice.comparisons import shared_among
from veilleur.session.advice.risks import AT_A_GLANCE, FIRST_LOOK, RISK_HORIZON, WHILE_PLAYERS_WAIT
from veilleur.session.advice.stakes import LEAST_REAL_RISK, Stake, at_risk, stakes_of, warning_of
from veilleur.session.situation import Situation
from veilleur.views.clock import jump_lengths
from veilleur.views.odds import RiskMark, RiskMarks
from veilleur.wording.translator import Translator

_MOST_TAKEN_ALONE = 8
_LOOKS = (FIRST_LOOK, AT_A_GLANCE, WHILE_PLAYERS_WAIT)


class Task(Struct, frozen=True, kw_only=True):
    """The risks of some heroes, to be worked out together."""

    situation: Situation
    heroes: tuple[Character, ...]
    times: tuple[int, ...]
    """Seconds from now."""
    budget: Budget
    look: int = 0
    """How many times these risks have been worked out already, on smaller budgets."""


class Finding(Struct, frozen=True, kw_only=True):
    """What a task has found."""

    stakes: dict[int, list[Stake]]
    """By the seconds from now."""
    left_others_out: bool
    is_rough: bool
    has_failed: bool = False


class _Entry(Struct, frozen=True):
    """A finding, with all that it depends on. That may be no more than its heroes and the clock."""

    heroes: tuple[Character, ...]
    situation: Situation
    finding: Finding
    look: int


def work_out(task: Task, progress: Progress, runner: JobRunner) -> Finding:
    """Return the heroes' risks at each of the task's times."""
    only = None if task.situation.begun else frozenset(hero.id for hero in task.heroes)
    query = replace(task.situation.query(times=task.times), only=only, is_apart=_are_apart(task.situation))
    try:
        ends = _both_ends(query, task.budget, progress, runner)
    except Refused:  # too much falls due to be sampled, which must not cost the other heroes their marks
        unknown: dict[int, list[Stake]] = {seconds: [] for seconds in task.times}
        return Finding(stakes=unknown, left_others_out=False, is_rough=True, has_failed=True)
    is_rough = any(end.accuracy.samples or end.accuracy.set_aside > task.budget.set_aside for end in ends)
    return Finding(
        stakes={seconds: stakes_of(task.heroes, ends, stop) for stop, seconds in enumerate(task.times)},
        left_others_out=all(end.left_others_out for end in ends),
        is_rough=is_rough,
    )


def _both_ends(query: Query, budget: Budget, progress: Progress, runner: JobRunner) -> list[Forecast]:
    """Return the one answer, or else the answers with every unknown total at its worst and at its best."""
    try:
        return [forecast(query, budget=budget, progress=progress, runner=runner)]
    except Unanswerable:
        queries = replace(query, totals=Totals.WORST), replace(query, totals=Totals.BEST)
        return [forecast(each, budget=budget, progress=progress, runner=runner) for each in queries]


def _are_apart(situation: Situation) -> bool:
    return not situation.begun and are_apart(situation.rules, situation.party)


def _with_only(heroes: tuple[Character, ...], situation: Situation) -> Situation:
    return replace(situation, party=replace(situation.party, characters=heroes, last_id=0, presets=()))


class MarkBook:
    """One viewer's findings. After a blow, those about the heroes whom it did not touch still hold."""

    def __init__(self, budgets: Sequence[Budget] = _LOOKS) -> None:
        """A risk is worked out on each of the `budgets` in turn, for as long as its figure is rough."""
        self._budgets = budgets
        self._entries: tuple[_Entry, ...] = ()

    @property
    def has_stakes(self) -> bool:
        """Tell whether any finding would give a mark."""
        return any(_real(stakes) for entry in self._entries for stakes in entry.finding.stakes.values())

    def next_task(self, situation: Situation, *, sharpens: bool = False) -> Task | None:
        """Return what to work out next: a hero's first figure or, if it `sharpens`, a better estimate."""
        times = tuple(sorted({*_jumps_of(situation).values(), RISK_HORIZON}))
        entries = {heroes: self._entry_for(heroes, situation) for heroes in _groups_of(situation)}
        self._entries = tuple(entry for entry in entries.values() if entry)
        for heroes, entry in entries.items():
            if entry is None or not entry.finding.stakes.keys() >= set(times):
                budget = shared_among(self._budgets[0], len(entries))
                return Task(situation=situation, heroes=heroes, times=times, budget=budget)
        rough = [each for each in self._entries if each.finding.is_rough and each.look + 1 < len(self._budgets)]
        if not (sharpens and rough):
            return None
        roughest = min(rough, key=lambda each: each.look)
        look = roughest.look + 1
        return Task(situation=situation, heroes=roughest.heroes, times=times, budget=self._budgets[look], look=look)

    def add(self, task: Task, finding: Finding) -> None:
        """Take in what a task has found."""
        situation = _with_only(task.heroes, task.situation) if finding.left_others_out else task.situation
        others = [entry for entry in self._entries if entry.heroes != task.heroes]
        self._entries = (_Entry(task.heroes, situation, finding, task.look), *others)

    def marks(self, situation: Situation, lang: str) -> RiskMarks:
        """Return the marks that are known to hold in this very situation."""
        say = Translator(lang, situation.rules, situation.party.options)
        entries = [self._entry_for(heroes, situation) for heroes in _groups_of(situation)]
        known = [entry.finding for entry in entries if entry and not entry.finding.has_failed]
        marks = RiskMarks()
        for stake in _real([stake for finding in known for stake in finding.stakes[RISK_HORIZON]]):
            sentence = say("odds.mark", risk=phrase(stake.heading), seconds=RISK_HORIZON, chance=stake.text(say))
            marks.cards[stake.who] = RiskMark(stake.figure(say), sentence)
        for name, seconds in _jumps_of(situation).items():
            # A jump's warning that left someone out would mislead, so it waits for everyone.
            if len(known) < len(entries) or any(seconds not in finding.stakes for finding in known):
                continue
            stakes = _real([stake for finding in known for stake in finding.stakes[seconds]])
            if stakes:
                worst = max(stakes, key=lambda stake: (stake.risk, stake.accuracy.is_exact))
                marks.jumps[name] = RiskMark(worst.figure(say), warning_of(stakes, say))
        return marks

    def _entry_for(self, heroes: tuple[Character, ...], situation: Situation) -> _Entry | None:
        for entry in self._entries:
            if entry.heroes != heroes:
                continue
            if not entry.finding.left_others_out:
                if entry.situation == situation:
                    return entry
            elif entry.situation == _with_only(heroes, situation) and _are_apart(situation):
                return entry
        return None


def risk_marks(situation: Situation, lang: str, budget: Budget, progress: Progress, runner: JobRunner) -> RiskMarks:
    """Return the marks of a situation, all at once."""
    book = MarkBook([budget])
    task = book.next_task(situation)
    while task:
        book.add(task, work_out(task, progress, runner))
        task = book.next_task(situation)
    return book.marks(situation, lang)


def _real(stakes: Iterable[Stake]) -> list[Stake]:
    return [stake for stake in stakes if stake.most >= LEAST_REAL_RISK]


def _jumps_of(situation: Situation) -> dict[str, int]:
    """Return the length of each jump of the clock that can have a mark."""
    rules, party = situation.rules, situation.party
    if party.scene.fight:
        return {}
    lengths = jump_lengths(party, coming(rules, party), rules.calendar(party.options))
    return {name: seconds for name, seconds in lengths.items() if seconds <= RISK_HORIZON}


def _with_something_in_store(characters: Sequence[Character], situation: Situation) -> list[Character]:
    """Return those to whom time may do anything. What waits for a turn of a fight is not on the clock."""
    dues = coming(situation.rules, replace(situation.party, characters=tuple(characters)))
    with_dues = {character.id for character, _ in dues}
    return [each for each in characters if each.id in with_dues or own_turns_in(each) or is_tied(each)]


def _groups_of(situation: Situation) -> list[tuple[Character, ...]]:
    """Return the heroes who may be at risk, in the groups in which they are worked out."""
    rules, party = situation.rules, situation.party
    heroes = [each for each in party.characters if not each.foe]
    if situation.begun or not (are_apart(rules, party) or hang_only_on_sources(rules, party)):
        exposed = tuple(at_risk(situation, heroes))
        return (
            [exposed] if exposed and (situation.begun or _with_something_in_store(party.characters, situation)) else []
        )
    # One by one, so that a hero who must be sampled leaves the others exact.
    ailing = at_risk(situation, _with_something_in_store(heroes, situation))
    groups = [*[(hero,) for hero in ailing[:_MOST_TAKEN_ALONE]], tuple(ailing[_MOST_TAKEN_ALONE:])]
    return [group for group in groups if group]

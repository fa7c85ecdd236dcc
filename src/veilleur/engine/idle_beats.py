"""A beat that changes nothing sleeps until its bearer changes. Play, exact odds and sampling all go by this.

No game declares it: the beat is tried, with every roll of its dice. It is *idle* if it always leaves its bearer as
they were, and has looked at nothing else: no timer, no date, no companion, no world. The mere passing of time then
cannot wake it, so the clock need not stop for it. Its timer keeps its rhythm, and at an instant at which the clock
stops anyway it is due like any other, in its usual order.
"""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.calendar import MINUTE
from veilleur.base.errors import VeilleurError
from veilleur.engine.ailments import harmed_by, with_next_beat
from veilleur.engine.table import EngineTable
from veilleur.engine.trials import Trial
from veilleur.game.actions import Action
from veilleur.game.kept_orders import order_of
from veilleur.game.questions import Question, Roll, weights_of
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import Ailment, AilmentRecord
from veilleur.model.kept_orders import KeptOrder
from veilleur.model.party import Character, Party
from veilleur.model.timer_changes import elapse, with_timers
from veilleur.model.timers import FAR, Far, TimerWasRead, plain_seconds
from veilleur.model.turns import OwnTurn

FEWEST_BEATS_SLEPT = 20
"""In play, a wait of fewer beats plays them all, so that it takes the rolls that the GM has made for them."""
LONGEST_PERIOD_IN_ODDS = 30 * MINUTE
"""A slower beat costs the odds less to play than to try."""
_MOST_WAYS_TRIED = 500

Sleepers = Mapping[int, int]
"""The period of each idle beat of a character, by the position of its ailment."""
NO_SLEEPERS: Sleepers = {}


def sleepers_of(rules: AnyRules, character: Character, options: Struct, longest_period: int) -> Sleepers:
    """Return a character's idle beats, out of a fight. Their timers may be stand-ins."""
    sleepers = {}
    blank = None
    for position, ailment in enumerate(character.ailments):
        if not _only_plays_steps(ailment.record) or not _is_beating(ailment) or not character.is_in_play:
            continue
        period = ailment.record.every or rules.calendar(options).round
        if period <= longest_period:
            blank = blank or with_timers(character, lambda value, timer: FAR, even_far=True)
            if _is_idle(rules, options, blank, position):
                sleepers[position] = period
    return sleepers


def sleepers_at_table(character: Character, table: EngineTable) -> Sleepers:
    """Return the idle beats that the order in play passes over. In a fight, each beat is played."""
    if table.scene.fight:
        return NO_SLEEPERS
    return sleepers_of(table.rules, character, table.options, table.longest_idle_period)


def seconds_to_beat(ailment: Ailment) -> int:
    """Return the timer of an ailment that is beating."""
    return (ailment.turn.left if ailment.turn else ailment.next_each) or 0


def after_sleep(character: Character, sleepers: Sleepers, seconds: int) -> Character:
    """Return a character after so many seconds with only idle beats. One that comes at the last instant is due."""
    later = elapse(character, seconds)
    for position, period in sleepers.items():
        first = plain_seconds(seconds_to_beat(character.ailments[position]))
        if first < seconds:
            later = with_beat_in(later, position, (first - seconds) % period)
    return later


def past_idle_beats(character: Character, sleepers: Sleepers) -> Character:
    """Return a character as they are once the idle beats of the present instant are over."""
    for position, period in sleepers.items():
        if not seconds_to_beat(character.ailments[position]):
            character = with_beat_in(character, position, period)
    return character


def beats_slept(ailment: Ailment, period: int, seconds: int) -> int:
    """Return how many beats `after_sleep` passes over."""
    return len(range(seconds_to_beat(ailment), seconds, period))


def with_beat_in(character: Character, position: int, seconds: int) -> Character:
    """Return a character with the next beat of one ailment in so many seconds."""
    ailments = list(character.ailments)
    old = ailments[position]
    if old.turn:
        ailments[position] = replace(old, turn=replace(old.turn, left=seconds))
    else:
        ailments[position] = with_next_beat(old, seconds)
    return replace(character, ailments=tuple(ailments))


@lru_cache(maxsize=1_024)
def _only_plays_steps(record: AilmentRecord) -> bool:
    """Tell whether a beat does nothing but play the game's own actions. The built-in ones can reach the scene."""
    if not record.each or record.beat_save or record.spreads or record.beats:
        return False
    return all(order is None or isinstance(order.action, Action) for order in map(order_of, record.each))


def _is_beating(ailment: Ailment) -> bool:
    if ailment.is_dormant or ailment.successes:
        return False
    if ailment.turn:
        return ailment.turn.left is not None and ailment.turn == OwnTurn(edge=ailment.turn.edge, left=ailment.turn.left)
    return ailment.next_each is not None and not ailment.ends_before_beat


@lru_cache(maxsize=4_096)
def _is_idle(rules: AnyRules, options: Struct, blank: Character, position: int) -> bool:
    numbers = count()
    bearer = with_timers(blank, lambda value, timer: _sealed(next(numbers)), even_far=True)
    trial = _IdleTrial(rules, Party(start=0, options=options, world=rules.world(), characters=(bearer,)))
    ailment = bearer.ailments[position]
    steps = ailment.record.each
    # Ten steps that roll dice have too many ways to be tried together.
    if all(trial.changes_nothing(bearer, ailment, [step]) for step in dict.fromkeys(steps)):
        return True
    return len(steps) > 1 and trial.changes_nothing(bearer, ailment, steps)


class _Sealed(Far):
    """A timer of which nothing at all is known, not even whether it has run out."""

    __hash__ = int.__hash__

    def __bool__(self) -> NoReturn:
        raise TimerWasRead

    def __gt__(self, other: int) -> NoReturn:
        raise TimerWasRead

    def __eq__(self, other: object) -> bool:
        if other is not self and isinstance(other, int):
            raise TimerWasRead
        return other is self


@cache
def _sealed(number: int) -> _Sealed:
    return _Sealed(int.__add__(FAR, number))


class _ReachesFurther(Exception):
    """A beat has looked beyond its bearer, or has asked for more than an amount."""


class _IdleTrial(Trial):
    """A table with nothing on it but the bearer, and dice."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise _ReachesFurther

    set_world = add_signal = companion = company_of = is_foe = is_in_play = is_dead = _refuse
    world = elapsed = everyone = property(_refuse)

    def results_to_try(self, question: Question[Hashable]) -> Sequence[Hashable]:
        if not isinstance(question, Roll):  # the GM may force a test, and a player may spend on it
            raise _ReachesFurther
        return [result for result, _ in weights_of(question)]

    def changes_nothing(self, bearer: Character, ailment: Ailment, steps: Sequence[KeptOrder]) -> bool:
        """Tell whether some steps of an ailment always leave its bearer as they are, even in a secret wait."""
        for secret in {ailment.secret, True}:
            self.secret = secret
            try:
                for tried, _ in enumerate(self.ways()):
                    if tried == _MOST_WAYS_TRIED or self.as_stored(harmed_by(steps, bearer, ailment, self)) != bearer:
                        return False
            except (_ReachesFurther, TimerWasRead, VeilleurError):
                return False
        return True

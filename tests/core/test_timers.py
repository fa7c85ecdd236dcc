from typing import Annotated

import pytest
from msgspec import Struct
from msgspec.structs import replace
from toy_game import RULES, Alarm, Character, Toy, party_of, query, wait

from veilleur import kit
from veilleur.model.timer_changes import (
    cap_timers,
    close_instant,
    elapse,
)
from veilleur.model.timers import FAR, TimerWasRead
from veilleur.odds.forecast import can_follow_apart, forecast
from veilleur.rulesets import load_ruleset


class Timers(Struct, frozen=True):
    down: kit.Countdown = 10
    optional: kit.Countdown | None = 10
    up: kit.Stopwatch = 0
    beat: Annotated[int, kit.every(4)] = 1
    nested: tuple[Alarm, ...] = (Alarm("a", 7),)
    plain: int = 10


def test_each_kind_of_timer_runs():
    after = elapse(Timers(), 5)
    assert after == Timers(down=5, optional=5, up=5, beat=0, nested=(Alarm("a", 2),))
    assert close_instant(after).beat == 4
    assert elapse(Timers(down=None), 60).down is None and elapse(Timers(), 60).down == 0


def test_a_timer_that_the_clock_could_not_find_is_refused():
    class Lost(Struct, frozen=True):
        several: tuple[kit.Countdown, ...] = (1,)

    with pytest.raises(TypeError, match="a field of its own"):
        elapse(Lost(), 1)


@pytest.mark.parametrize("read", [lambda t: t > 60, lambda t: 60 < t, lambda t: t - 1, lambda t: max(t, 5), str])  # noqa: SIM300
def test_a_timer_beyond_the_horizon_cannot_be_read(read):
    capped = cap_timers(Timers(), 8)
    assert capped.down is FAR and capped.nested[0].left == 7
    assert capped.down > 0 and kit.later(capped.down, 5) is FAR and kit.sooner(capped.down, 5) == 5
    with pytest.raises(TimerWasRead):
        read(capped.down)


@pytest.mark.parametrize(("ward", "state"), [(90 * kit.MINUTE, "dead"), (3 * kit.HOUR, "alive")])
def test_a_rule_that_compares_a_long_timer_still_gets_true_odds(ward, state):
    party = party_of(Character(ward=ward, alarms=(Alarm("judgement", 60, effect="judge"),)))
    answer = forecast(query(party, wait(kit.HOUR)))
    assert answer.exact and answer.stops[0]["A", "state", state] == 1


def test_only_games_in_which_nothing_spreads_are_followed_apart():
    games = ("anderia", "d20", "espri", "fifth", "reve", "simple", "vitality")
    apart = [game for game in games if can_follow_apart(load_ruleset(game))]
    assert apart == ["anderia", "d20", "fifth", "simple", "vitality"]
    assert not can_follow_apart(RULES)


class Timed(Character, frozen=True, kw_only=True):
    age: Annotated[kit.Stopwatch, kit.IN_STATUS] = 0

    @property
    def warded(self) -> Annotated[bool, kit.IN_STATUS]:
        return bool(self.ward)


class TimedToy(Toy):
    character = Timed


@pytest.mark.parametrize("effect", ["toss", "shout"])  # a shout ties the party together
@pytest.mark.parametrize(("ward", "warded"), [(59, "false"), (60, "false"), (61, "true")])
@pytest.mark.parametrize("alarms", [1, 40])  # with many, the slow timers are paused
def test_the_last_status_sees_timers_on_which_nothing_falls_due(effect, ward, warded, alarms):
    rings = tuple(Alarm(str(second), second, effect=effect) for second in range(1, alarms + 1))
    party = party_of(Timed(ward=ward, alarms=rings), Timed())
    (facts,) = forecast(replace(query(party, wait(60)), rules=TimedToy())).stops
    assert facts.get(("A", "warded", warded)) == 1
    assert facts.get(("A", "age", "60")) == facts.get(("B", "age", "60")) == 1

"""On untidy heroes of every game, each kind of figure keeps its promise: against brute force, and against real play."""

import runpy
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import count
from math import inf, sqrt
from pathlib import Path

import pytest
import toy_game as toy
from inside import session_of

from veilleur import kit
from veilleur.odds.budget import Budget, BudgetTracker
from veilleur.odds.exact.branching import Attempt
from veilleur.odds.exact.memory import Memory
from veilleur.odds.forecast import bounded_answer, forecast
from veilleur.session.advice import outlook
from veilleur.testing.odds_checks import brute_force

TABLES = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/untidy_tables.py"))
GAMES, PATIENT, untidy_table = list(TABLES["GAMES"]), TABLES["PATIENT"], TABLES["untidy_table"]

# Seeds of heroes whose fate is open, each with as many hours as brute force can follow.
SOLVABLE = {
    "vitality": [(35, 24), (42, 48)],
    "anderia": [(43, 24), (50, 24)],
    "espri": [(16, 48), (30, 48)],
    "reve": [(10, 6), (17, 24)],
    "d20": [(39, 6), (46, 24)],
    "fifth": [(12, 48), (47, 24)],
    "simple": [(13, 48), (34, 24)],
}
NO_HURRY = {"seconds": inf, "patient_seconds": inf, "sampling_seconds": inf}


def uncertain(chances):
    return [fact for fact, chance in chances.items() if 0.05 < chance < 0.95]


@cache
def solved_heroes(game):
    """Each as a question, and its true answer. Brute force goes by short waits, and the odds take the whole at once."""
    solved = []
    for seed, hours in SOLVABLE[game]:
        campaign = untidy_table(seed, game=game, alone=True).set_up()
        query = outlook.Outlook(session_of(campaign)).situation().query(times=[hours * kit.HOUR])
        waits = [6] * 10 + [kit.HOUR - 60] + [kit.HOUR] * (hours - 1)
        truth = brute_force(query.rules, query.party, list(map(toy.wait, waits)), 2_000)
        assert uncertain(truth)
        solved.append((query, truth))
    return solved


def is_within_luck(found, true, *counts):
    """Whether a frequency is within four standard errors, where these are the counts of the sides that were sampled."""
    spread = max(true * (1 - true), found * (1 - found))
    return abs(found - true) <= 4 * sqrt(spread * sum(1 / each for each in counts if each)) + 1 / min(counts)


@pytest.mark.parametrize("game", GAMES)
def test_a_generated_table_can_be_played_and_is_the_same_for_its_seed(game):
    tables = (untidy_table(seed, game=game) for seed in count())
    table = next(each for each in tables if each.in_fight)
    campaign = table.set_up()
    assert table == untidy_table(table.seed, game=game) != untidy_table(table.seed + 1, game=game)
    assert len(campaign.status()["characters"]) == 9
    assert campaign.apply(table.blow).kind == campaign.apply("next-turn").kind == "played"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_what_says_it_is_exact_is_what_brute_force_gives(game):
    for query, truth in solved_heroes(game):
        answer = forecast(query, budget=Budget(**NO_HURRY))
        assert answer.exact and answer.stops[0] == truth


@pytest.mark.slow
def test_bounds_hold_the_true_chances(monkeypatch):
    monkeypatch.setattr("veilleur.odds.forecast._CASES_FIRST_SET_ASIDE", 100)  # so that even few cases lose some
    games_bounded = set()
    for game in GAMES:
        for query, truth in solved_heroes(game):
            attempt = Attempt(query.rules, BudgetTracker(Budget(set_aside=0.9, **NO_HURRY)))
            answer = bounded_answer(query, attempt, Memory())
            for fact in {*truth, *answer.stops[0]}:
                low, high = answer.accuracy.bounds(answer.stops[0].get(fact, Fraction(0)))
                assert low <= truth.get(fact, 0) <= high, (game, fact)
            if answer.accuracy.set_aside:
                games_bounded.add(game)
    assert len(games_bounded) >= 5, games_bounded


@pytest.mark.slow
@pytest.mark.parametrize(
    "budget",
    [Budget(samples=40, **NO_HURRY), Budget(margin=0.15, patient_seconds=0, sampling_seconds=inf)],
    ids=["so many samples", "until it is close enough"],
)
def test_intervals_cover_the_true_chances_19_times_in_20(budget, monkeypatch):
    monkeypatch.setattr("veilleur.odds.forecast.without_sampling", lambda *_: None)
    covered = []
    for game in GAMES:
        for query, truth in solved_heroes(game):
            facts, seen, samples = uncertain(truth), Counter(), 0
            for seed in range(20):  # one fact of each answer, so that the trials are independent
                answer, fact = forecast(query, budget=budget, seed=seed), facts[seed % len(facts)]
                low, high = answer.accuracy.interval(answer.stops[0].get(fact, Fraction(0)))
                covered.append(low <= truth[fact] <= high)
                seen.update({each: chance * answer.accuracy.samples for each, chance in answer.stops[0].items()})
                samples += answer.accuracy.samples
            assert seen.keys() <= truth.keys()
            assert all(is_within_luck(seen[fact] / samples, truth[fact], samples) for fact in truth), game
    assert 0.9 <= sum(covered) / len(covered) <= 0.99


def rows_of(ranking):
    return {row.label: row for row in (ranking.left_alone, *ranking.remedies)}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("espri", 7), ("espri", 11), ("d20", 4), ("simple", 0), ("simple", 9)])
def test_a_sampled_ranking_agrees_with_the_exact_one_and_proves_nothing_false(game, seed, monkeypatch):
    campaign, samples = untidy_table(seed, game=game, alone=True).set_up(), 300
    monkeypatch.setattr(outlook, "RANKING", Budget(**NO_HURRY))
    true = rows_of(campaign.remedies(PATIENT, "1d"))
    monkeypatch.setattr("veilleur.odds.rivals.without_sampling", lambda *_: None)
    monkeypatch.setattr(outlook, "RANKING", Budget(samples=samples, **NO_HURRY))
    found = rows_of(campaign.remedies(PATIENT, "1d"))
    assert any(row.effect == "better" for row in found.values())
    for label in found.keys() & true.keys():  # each may have joined other remedies together
        assert true[label].exact and is_within_luck(found[label].risk, true[label].risk, samples), label
        if found[label].effect in ("better", "worse"):
            assert found[label].effect == true[label].effect, label


def states_in_play(campaign, plays):
    """How often the patient is in each state after three days, played as at a table."""
    states = Counter()
    for _ in range(plays):
        campaign.apply("roll 1d6")  # it moves the dice on
        campaign.wait("3d")
        states[campaign.status()["characters"][PATIENT]["state"]] += 1
        campaign.undo()
    return states


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_odds_of_three_days_are_the_frequencies_in_real_play(game):
    plays = 80
    for seed in range(40):
        campaign = untidy_table(seed, game=game, alone=True).set_up()
        (rough,) = campaign.odds(PATIENT, "3d", samples=20).curves
        if max(chances[-1] for chances in rough.states.values()) <= 0.8:
            break
    else:
        pytest.fail("no hero's fate was open")
    (curve,) = campaign.odds(PATIENT, "3d", samples=200, seed=1).curves
    played = states_in_play(campaign, plays)
    assert len(played) > 1
    for state in {*played, *curve.states}:
        chance = curve.states.get(state, [0])[-1]
        assert is_within_luck(played[state] / plays, chance, plays, curve.samples), state

"""What sampling remembers changes no sample, rival plans meet the same dice, and it stops when it has enough."""

from collections import Counter
from fractions import Fraction
from math import inf

import pytest
import toy_game as toy
from inside import session_of
from msgspec.structs import replace

from veilleur import Campaign, kit
from veilleur.base.accuracy import is_more_than_luck
from veilleur.base.jobs import JobRunner, ignore_progress
from veilleur.odds.budget import Budget
from veilleur.odds.forecast import forecast
from veilleur.odds.sampled import outlines
from veilleur.odds.sampled.dice import SampleDice
from veilleur.odds.sampled.memory import SampleMemory
from veilleur.odds.sampled.sampler import Sampler
from veilleur.odds.sampled.sampling import sample
from veilleur.session.advice import outlook

CURSE = 'effect Ada Curse 30h --every 5h --each "damage 1d6"'
UNTIDY = {
    "vitality": (
        "add Ada --level 1 --max-vitality 12 --con 9 --fortitude 1",
        "poison Ada arsenic --force failure",
        "infect Ada filth_fever --force failure",
        "effect Ada Rage 7r --modify con=4 --then tire",
        "tire Ada",
        "rest Ada 3h --advance false",
        CURSE,
    ),
    "d20": ("add Ada --level 2 --max-hp 12 --con 9", "infect Ada red_ache --force failure", CURSE),
    "anderia": ("add Ada --level 2 --max-hp 14", "infect Ada --damage 1d6", "afflict Ada bleeding d4", CURSE),
    "fifth": (
        "add Ada --max-hp 14",
        "add Bo --max-hp 9",
        "effect Ada Bless 2h --by Bo",
        "supplies --water false",
        CURSE,
    ),
    "reve": (
        "add Ada --will 12 --vigilance 0 --endurance 24 --max-life 12 --constitution 12",
        "damage Ada --total 17 --rolls 4,1",
        "effect Ada Charme 90s",
    ),
    "espri": (
        "add Ada --season spring --winter 2 --spring 3 --summer 2 --autumn 2 --afflictions disease:2",
        "add Bo --season winter --winter 3 --spring 2 --summer 2 --autumn 2",
    ),
}


def campaign_of(game, *commands):
    campaign = Campaign.create(game, dice="auto", seed=1)
    for command in commands:
        campaign.apply(command)
    return campaign


def query_of(campaign, *times):
    return outlook.Outlook(session_of(campaign)).situation().query(times=times)


def sampled(query, **memory):
    return Sampler(query, SampleMemory(query.rules, 3, **memory)).batch(range(25)).forecast(query)


@pytest.mark.parametrize("game", UNTIDY)
def test_outlines_and_legs_give_the_very_samples_that_whole_characters_do(game, monkeypatch):
    query = query_of(campaign_of(game, *UNTIDY[game]), 7 * kit.HOUR, 3 * kit.DAY)
    with_outlines, in_legs = sampled(query), sampled(query, compares_plans=True)
    assert any(0 < chance < 1 for stop in with_outlines.stops for chance in stop.values())

    def with_every_timer(self, outline, timers):
        return self._drawn(outline.character, range(len(timers)), dict(enumerate(timers)))

    monkeypatch.setattr(outlines.Outlines, "sketch", with_every_timer)
    assert with_outlines == in_legs == sampled(query)


class Noting(toy.Toy):
    """At the first alarm, a coin says whether the second's time is noted in the points."""

    def __init__(self, note):
        super().__init__()
        self.note = note

    def due(self, character, options):
        return [kit.Due(alarm.left, alarm.label, self.ring) for alarm in character.alarms]

    def ring(self, character, table):
        is_noted = table.roll("toss", character, "1d2") == 1
        return replace(character, alarms=(), points=self.note(character.alarms[1].left) if is_noted else 0)


@pytest.mark.parametrize("note", [lambda left: left, lambda left: left + 0], ids=["copied", "read"])
def test_a_rule_that_needs_a_timer_gets_it_and_keeps_its_dice(note):
    party = toy.party_of(toy.Character(alarms=(toy.Alarm("a", 5), toy.Alarm("b", 50))))
    query = replace(toy.query(party), rules=Noting(note), stops=(10,))
    answers = [forecast(query, samples=1, seed=seed).stops[0] for seed in range(200)]
    points = Counter(fact[2] for answer in answers for fact in answer if fact[1] == "points")
    assert points.keys() == {"0", "45"} and 80 < points["45"] < 120


def test_a_rules_dice_hang_on_its_sample_instant_and_subject_alone():
    def first_draws(seed, number, *occasions):
        dice = SampleDice(seed)
        dice.start_sample(number)
        draws = []
        for occasion in occasions:
            dice.start_rule(*occasion)
            draws.append(dice.random())
        return draws

    fever, dose = (60, "fever"), (60, "dose")
    assert first_draws(1, 4, fever) == first_draws(1, 4, dose, (30, "fever"), fever)[-1:]
    others = [
        *first_draws(1, 4, fever, fever, dose, (61, "fever")),
        *first_draws(1, 5, fever),
        *first_draws(2, 4, fever),
    ]
    assert len(set(others)) == 6


def test_the_dice_of_samples_are_fair():
    dice, faces = SampleDice(0), Counter()
    for number in range(3_600):
        dice.start_sample(number)
        faces[dice.randint(1, 6), dice.randint(1, 6)] += 1
    assert len(faces) == 36
    assert sum((count - 100) ** 2 / 100 for count in faces.values()) < 66.6  # chi squared, at 1 in 1,000


@pytest.mark.parametrize(
    ("wins", "losses", "is_proven"), [(7, 0, False), (8, 0, True), (10, 1, False), (11, 1, True), (0, 9, False)]
)
def test_a_plan_must_win_too_often_for_luck(wins, losses, is_proven):
    assert is_more_than_luck(wins, losses) is is_proven


def test_sampling_goes_on_until_the_risk_is_within_the_margin_and_no_further():
    query = query_of(campaign_of("vitality", "add Ada --con 14 --fortitude 6", "edit Ada --state dying"), kit.DAY)
    budget = Budget(margin=0.04, patient_seconds=0, sampling_seconds=inf)
    answer = sample(query, budget, 0, ignore_progress, JobRunner())
    assert 0.035 < answer.accuracy.margin(answer.death("Ada")) <= 0.04
    low, high = answer.accuracy.interval(answer.death("Ada"))
    assert low < forecast(query).death("Ada") < high


def test_on_the_same_dice_a_remedy_is_proven_though_the_intervals_overlap(monkeypatch):
    campaign = campaign_of(
        "vitality", "add Ada --con 14 --fortitude 6", "add Bo --con 12", "edit Ada --state dying", "count potions 0"
    )
    true = campaign.remedies("Ada", "1d", assume={"Bo": -4})
    monkeypatch.setattr("veilleur.odds.rivals.without_sampling", lambda *_: None)
    monkeypatch.setattr(outlook, "RANKING", Budget(samples=300, patient_seconds=inf, sampling_seconds=inf))
    found = campaign.remedies("Ada", "1d", assume={"Bo": -4})
    first_aid, alone = found.remedies[found.best], found.left_alone
    assert true.exact and not found.exact and first_aid.label == true.remedies[true.best].label
    assert first_aid.interval[1] > alone.interval[0] and first_aid.effect == "better"
    assert abs(first_aid.risk - true.remedies[true.best].risk) < Fraction(1, 10)

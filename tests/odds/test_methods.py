"""Where the engine saves work, its exact odds are still what brute force gives. Bounds and samples agree with them."""

from fractions import Fraction
from functools import partial

import pytest
import toy_game as toy
from inside import session_of
from msgspec.structs import replace

from veilleur import Campaign, kit
from veilleur.base.accuracy import Accuracy
from veilleur.odds.budget import Budget, BudgetTracker
from veilleur.odds.exact.branching import Attempt
from veilleur.odds.exact.memory import Memory, forget_everything
from veilleur.odds.forecast import bounded_answer, forecast
from veilleur.odds.sampled.memory import SampleMemory
from veilleur.odds.sampled.sampler import Sampler
from veilleur.session.advice.outlook import Outlook
from veilleur.testing.odds_checks import brute_force
from veilleur.wording.translator import Translator

ALDRIC = "add Aldric --level 2 --max-hp 9 --con 1"
HELENA = "add Héléna --will 15 --vigilance -4 --endurance 24 --max-life 12 --constitution 12"
MAELLE = "add Maëlle --level 5 --max-vitality 40 --con 14 --fortitude 6"
SEASONS = "--season spring --winter 2 --spring 3 --summer 2 --autumn 2"

CASES = {
    "burning": ("anderia", ALDRIC, "afflict aldric burning --rolls 3"),
    "burning at dawn": ("anderia", ALDRIC, "infect aldric --damage 1d6", "wait --until 5:58", "afflict aldric burning"),
    "bleeding": ("reve", HELENA, "damage helena --total 17 --rolls 4,1"),
    "surgeon": ("reve", HELENA, "damage helena --total 22", "first-aid helena 12 2"),
    "dying": ("vitality", MAELLE, "damage maelle 54 --rolls 12"),
    "poisoned": ("vitality", MAELLE, "damage maelle 9", "poison maelle deathblade --rolls 2,3"),
    "fever": ("vitality", MAELLE.replace("--con 14", "--con 7"), "infect maelle filth_fever --rolls 2,1"),
    "watch": ("reve", HELENA + " --fatigue 30", "watch helena 3 --no-advance"),
    "contagion": ("espri", f"add Naïa {SEASONS} --afflictions disease:2", f"add Orso {SEASONS}"),
}


def campaign_of(game, *commands):
    campaign = Campaign.create(game, dice="auto", seed=1)
    for command in commands:
        campaign.apply(command)
    return campaign


def query_of(campaign, *times):
    return Outlook(session_of(campaign)).situation().query(times=times)


def assert_play_agrees(query, *seconds):
    """Compare the exact odds after some waits with brute force, and return them."""
    waits = [toy.wait(each) for each in seconds]
    asked = replace(toy.query(query.party, *waits), rules=query.rules)
    played = brute_force(query.rules, query.party, waits, 20_000)
    answer = forecast(asked)
    assert answer.exact and answer.stops[0] == played
    return played


class Beating(toy.Toy):
    """A game in which each alarm runs one given rule. It notes for whom that has been run."""

    def __init__(self, rule):
        super().__init__()
        self.rule = rule
        self.run_for = []

    def due(self, character, options):
        return [kit.Due(alarm.left, alarm.label, self.run) for alarm in character.alarms]

    def run(self, character, table):
        self.run_for.append(character.name)
        return self.rule(character, table)


def query_under(rule, *characters):
    return replace(toy.query(toy.party_of(*characters)), rules=Beating(rule))


def toss_once(character, table):
    return replace(character, alarms=(), points=character.points + table.roll("toss", character, "1d3"))


@pytest.mark.parametrize(
    ("case", "effect", "seconds"),
    [("bleeding", "85s", 150), ("dying", "20h", 3 * kit.HOUR), ("watch", "1h", 10 * kit.MINUTE)],
)
def test_a_character_with_a_slow_effect_gets_what_play_gives(case, effect, seconds):
    campaign = campaign_of(*CASES[case])
    campaign.do("effect", name="Charme", **{"for": effect})
    assert_play_agrees(query_of(campaign, seconds), seconds)


@pytest.mark.parametrize("reads_the_slow_timer", [False, True])
def test_a_paused_timer_comes_back_with_its_true_value(reads_the_slow_timer):
    def beat(character, table):
        beat, slow = character.alarms
        if not slow.left:
            return replace(character, alarms=(), points=character.points + 10)
        if table.roll("toss", character, "1d2") == 1:
            return replace(character, alarms=(), points=slow.left % 7 if reads_the_slow_timer else 0)
        return replace(character, alarms=(replace(beat, left=1), slow))

    query = query_under(beat, toy.Character(alarms=(toy.Alarm("a", 1), toy.Alarm("b", 50)), points=0))
    assert assert_play_agrees(query, 60)["A", "points", "10"] == Fraction(1, 2**49)


def test_states_that_differ_only_by_a_slow_timer_are_worked_out_once():
    def beat(character, table):
        beat, slow = character.alarms
        points = (character.points + table.roll("toss", character, "1d2")) % 3
        return replace(character, alarms=(replace(beat, left=1), slow), points=points)

    query = query_under(beat, toy.Character(alarms=(toy.Alarm("a", 1), toy.Alarm("b", 201)), points=0))
    assert forecast(replace(query, stops=(200, 200))).exact
    assert len(query.rules.run_for) < 200  # there are three states at each of the 200 instants


@pytest.mark.parametrize(
    ("case", "seconds"), [("burning", 600), ("surgeon", 300), ("bleeding", kit.DAY), ("contagion", 3 * kit.DAY)]
)
def test_the_true_chances_lie_within_the_bounds(case, seconds):
    query = query_of(campaign_of(*CASES[case]), seconds // 2, seconds)
    exact = forecast(query)
    attempt = Attempt(query.rules, BudgetTracker(Budget(set_aside=0.01)))
    bounded = bounded_answer(query, attempt, Memory())
    assert exact.exact and not bounded.accuracy.samples
    assert 0 < bounded.accuracy.set_aside <= 0.01
    for true, found in zip(exact.stops, bounded.stops, strict=True):
        for fact, chance in true.items():
            low, high = bounded.accuracy.interval(found.get(fact, Fraction(0)))
            assert low <= chance <= high
        assert sum(chance for (who, key, _), chance in found.items() if key == "state") == len(query.party.characters)


def test_a_rule_that_reads_the_date_at_times_gives_what_play_gives():
    def beat(character, table):
        gain = 1
        if character.points == 2:
            gain = table.elapsed
        elif character.points % 2:
            gain = table.roll("toss", character, "1d3")
        return replace(character, alarms=(toy.Alarm(f"due {character.points}", 2),), points=character.points + gain)

    query = query_under(beat, toy.Character(alarms=(toy.Alarm("a", 1),), points=0))
    assert_play_agrees(query, 9)
    assert_play_agrees(query, 2, 9)  # it finds the first question's chain in memory


def test_a_week_of_burning_is_bounded_at_once_and_says_so():
    campaign = campaign_of(*CASES["burning"])
    (curve,) = campaign.odds("aldric", "7d").curves
    assert (curve.exact, curve.samples) == (False, 0) and 0 < curve.set_aside <= Fraction(1, 1_000)
    assert 0.999 <= curve.interval[0] < curve.interval[1] == 1
    assert curve.sentence.startswith("> 99.9 % chance")
    assert "Proven to within 0.1 point" in campaign.command("odds aldric").text


@pytest.mark.parametrize(
    ("chance", "set_aside", "shown"),
    [("1", "1/5000", "> 99.9 %"), ("0", "1/5000", "< 0.1 %"), ("0", "1/80", "< 1.3 %"), ("1", "1/80", "> 98.7 %"),
     ("37/100", "1/5000", "37 %"), ("37/100", "1/50", "≈ 37 % (36 % to 38 %)")],
)  # fmt: skip
def test_a_bounded_figure_claims_only_what_is_proven(chance, set_aside, shown):
    assert Translator("en").chance(Fraction(chance), Accuracy(set_aside=Fraction(set_aside))) == shown


def test_alike_characters_are_followed_once():
    query = query_under(toss_once, *[toy.Character(alarms=(toy.Alarm("a", 5),))] * 3)
    forecast(replace(query, stops=(9,)))
    assert len(query.rules.run_for) == 3  # once for each face of the die
    assert_play_agrees(query, 9)


def test_alike_characters_who_are_dying_get_what_play_gives():
    campaign = campaign_of("vitality", f"{MAELLE} --count 2", "damage all 54 --rolls 12,12")
    assert_play_agrees(query_of(campaign, 2 * kit.HOUR), 2 * kit.HOUR)


def test_alike_characters_stay_apart_for_a_rule_that_asks_who_they_are():
    def favour(character, table):
        gain = table.roll("toss", character, "1d2") if character.id == character.points else 0
        return replace(character, alarms=(), points=character.points + gain)

    facts = assert_play_agrees(query_under(favour, *[toy.Character(alarms=(toy.Alarm("a", 5),), points=2)] * 3), 9)
    assert (facts["A", "points", "2"], facts["B", "points", "4"], facts["C", "points", "2"]) == (1, Fraction(1, 2), 1)


def test_after_a_blow_only_its_victim_is_worked_out_again():
    ada, bo = (toy.Character(alarms=(toy.Alarm("a", 5),), points=points) for points in (1, 2))
    before = replace(query_under(toss_once, ada, bo), stops=(9,))
    forecast(before)
    before.rules.run_for.clear()
    after = replace(before, party=toy.party_of(ada, replace(bo, points=7)))
    forecast(after)
    assert set(before.rules.run_for) == {"B"}
    assert_play_agrees(after, 9)


def test_what_is_kept_does_not_outlive_a_house_rule():
    campaign = campaign_of(*CASES["contagion"])
    before = campaign.odds("naia", "2d").curves[0].risk
    campaign.apply("options --bitter-settles")
    after = campaign.odds("naia", "2d").curves[0].risk
    forget_everything()
    assert before != after == campaign.odds("naia", "2d").curves[0].risk


@pytest.mark.parametrize("disease", ["filth_fever", "demon_fever"])
@pytest.mark.parametrize("secretly", ["", " --secret"])
def test_a_harm_in_several_parts_gives_what_play_gives(disease, secretly):
    campaign = campaign_of(
        "vitality",
        "add Maëlle --level 1 --max-vitality 6 --con 6 --fortitude 6",
        f"infect maelle {disease} --incubation 1d --rolls 2{secretly}",
        "wait 1d --rolls " + ("1,2" if disease == "filth_fever" else "2,19"),
    )
    played = assert_play_agrees(query_of(campaign, 2 * kit.DAY), 2 * kit.DAY)
    assert 0 < played["Maëlle", "state", "dead"] < 1


@pytest.mark.parametrize("secretly", ["", " --secret"])
def test_diseases_that_knock_out_give_what_play_gives(secretly):
    campaign = campaign_of(
        "anderia",
        "add Aldric --level 2 --max-hp 7 --con 1",
        "damage aldric 4",
        f"infect aldric --damage 1d3-1{secretly}",
        "infect aldric --damage 1d2 --disease Peste",
        "wait --until 5:59",
    )
    seconds = kit.DAY + 3 * kit.MINUTE
    played = assert_play_agrees(query_of(campaign, seconds), seconds)
    assert 0 < played["Aldric", "state", "dead"] < 1 and 0 < played["Aldric", "state", "unconscious"] < 1


def assert_sampling_agrees(query, samples=600):
    exact, sampled = forecast(query), forecast(query, samples=samples)
    assert exact.exact
    for true, found in zip(exact.stops, sampled.stops, strict=True):
        assert found.keys() <= true.keys()
        for fact, chance in true.items():
            spread = (chance * (1 - chance) / samples) ** 0.5 + 1 / samples
            assert abs(found.get(fact, 0) - chance) < 4.5 * spread, fact


@pytest.mark.parametrize(("case", "seconds"), [("burning", 60), ("poisoned", kit.DAY), ("contagion", 3 * kit.DAY)])
def test_sampling_agrees_with_exact_odds_at_every_stop(case, seconds):
    assert_sampling_agrees(query_of(campaign_of(*CASES[case]), seconds // 3, seconds))


def test_sampling_keeps_the_schedulers_order_and_follows_the_world():
    alarms = partial(toy.Alarm, left=5)
    party = toy.party_of(
        toy.Character(alarms=(alarms("a", effect="take", priority=1), alarms("b", effect="shout", priority=2))),
        toy.Character(alarms=(alarms("c", effect="take"), toy.Alarm("d", 7, effect="toss"))),
        toy.Character(alarms=(toy.Alarm("e", 8, effect="shout"),)),
    )
    assert_sampling_agrees(replace(toy.query(party), stops=(5, 7, 9)))
    assert_sampling_agrees(toy.query(party, toy.wait(6), toy.wait(6)))


def test_sampling_follows_a_healer_who_falls_ill():
    healer = f"add Orso {SEASONS} --talents medicine --afflictions poison:2"
    campaign = campaign_of(
        "espri", f"add Naïa {SEASONS} --afflictions poison:3", healer, "attend naia --by orso --total 2"
    )
    assert_sampling_agrees(query_of(campaign, kit.HOUR, 3 * kit.HOUR))


def test_a_seed_gives_the_same_samples_whatever_is_remembered():
    query = query_of(campaign_of(*CASES["contagion"]), kit.DAY, 4 * kit.DAY)
    seasoned, fresh = (Sampler(query, SampleMemory(query.rules, 7)) for _ in range(2))
    seasoned.batch(range(80, 160))
    assert seasoned.batch(range(80)) == fresh.batch(range(80))


def test_a_long_exact_attempt_gives_way_to_bounds():
    sheet = "--season spring --winter 3 --spring 5 --summer 3 --autumn 3 --afflictions poison:3"
    answer = forecast(
        query_of(campaign_of("espri", f"add Ana {sheet}"), 7 * kit.DAY), budget=Budget(exact_states=2_000)
    )
    assert 0 < answer.accuracy.set_aside <= 0.001


def test_a_timer_that_a_rule_copies_during_a_pause_keeps_its_value_of_that_instant():
    def beat(character, table):
        beat, slow = character.alarms
        if not slow.left:
            return replace(character, alarms=())
        if table.roll("toss", character, "1d2") == 1:
            return replace(character, alarms=(), points=slow.left)
        return replace(character, alarms=(replace(beat, left=1), slow))

    query = query_under(beat, toy.Character(alarms=(toy.Alarm("a", 1), toy.Alarm("b", 50)), points=0))
    assert assert_play_agrees(query, 60)["A", "points", "20"] == Fraction(1, 2**30)


@pytest.mark.parametrize("game", ["vitality", "d20"])
def test_a_rest_that_ends_amid_short_instants_gives_what_play_gives(game):
    sheet = MAELLE if game == "vitality" else "add Maëlle --level 5 --max-hp 60 --con 14"
    acid = 'effect maelle Acid 50r --each "damage 1"'
    campaign = campaign_of(game, sheet, "tire maelle", "rest maelle 3min --advance false", acid)
    assert_play_agrees(query_of(campaign, 200), 200)


@pytest.mark.parametrize(("faces", "is_bounded"), [(5, True), (40, False)])
def test_bounds_are_given_up_as_soon_as_too_many_states_are_likely_at_once(faces, is_bounded):
    def beat(character, table):
        points = (character.points + table.roll("toss", character, f"1d{faces}")) % faces
        return replace(character, alarms=(toy.Alarm("a", 1),), points=points)

    query = replace(query_under(beat, toy.Character(alarms=(toy.Alarm("a", 1),), points=0)), stops=(3,))
    attempt = Attempt(query.rules, BudgetTracker(Budget(exact_states=400)))
    assert (bounded_answer(query, attempt, Memory()) is not None) == is_bounded
    assert len(query.rules.run_for) <= 40  # with 40 faces, only the first state has been branched


def test_bounds_are_given_up_when_few_states_take_too_many_runs_of_a_rule():
    def beat(character, table):
        tosses = [table.roll("toss", character, "1d10") for _ in range(4)]
        return replace(character, alarms=(), points=max(tosses))

    query = replace(query_under(beat, toy.Character(alarms=(toy.Alarm("a", 1),), points=0)), stops=(3,))
    assert bounded_answer(query, Attempt(query.rules, BudgetTracker(Budget(exact_states=400))), Memory()) is None
    assert len(query.rules.run_for) < 1_000
    assert forecast(query).exact

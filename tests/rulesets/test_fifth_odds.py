"""The odds of the dying in 5E compatible, each by a second road, and what is advised for them."""

import time
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from inside import session_of

from veilleur import Campaign
from veilleur.session.advice.outlook import Outlook

PARTY = (
    "add Lyra --max-hp 20",
    "add Anselme --max-hp 20 --wis 16",
    "add Gauvain --max-hp 20 --wis 8",
)
FALL = "damage Lyra 20"
ALONE = Fraction(3239, 8000)


def played(*commands, edition=2024):
    campaign = Campaign.create("fifth", dice="auto", seed=1, options={"edition": edition})
    for command in (*PARTY, *commands):
        campaign.apply(command)
    return campaign


def death_by_hand(keep=None, added=(0,), failures=0):
    """The chance of three failures before three successes, from every way that the dice of one save can fall."""
    faces = [keep(pair) for pair in product(range(1, 21), repeat=2)] if keep else range(1, 21)
    ways = Counter(face if face in (1, 20) else face + extra >= 10 and "made" for face in faces for extra in added)
    chance = {key: Fraction(ways[key], ways.total()) for key in (1, "made", False)}

    @cache
    def dies(successes, failures):
        if failures >= 3 or successes >= 3:
            return Fraction(failures >= 3)
        return (
            chance[1] * dies(successes, failures + 2)
            + chance[False] * dies(successes, failures + 1)
            + chance["made"] * dies(successes + 1, failures)
        )

    return dies(0, failures)


D4 = (1, 2, 3, 4)
BLESS, BEACON = "effect Lyra Bless --by Anselme", "effect Lyra Beacon of Hope --by Gauvain"


@pytest.mark.parametrize(
    ("edition", "before", "by_hand"),
    [
        (2024, (), {}),
        (2024, (BLESS,), {"added": D4}),
        (2024, ("effect Lyra Bane",), {"added": (-1, -2, -3, -4)}),
        (2024, (BEACON,), {"keep": max}),
        (2024, ("exhaust Lyra 2",), {"added": (-4,)}),
        (2024, ("exhaust Lyra 1", BLESS, BEACON), {"keep": max, "added": (-1, 0, 1, 2)}),
        (2024, ("effect Lyra Bless --by Lyra",), {}),  # her fall ends it
        (2024, ("effect Lyra Warding Bond", "damage Lyra 20"), {"added": (1,)}),
        (2014, ("exhaust Lyra 2",), {}),
        (2014, ("exhaust Lyra 3",), {"keep": min}),
        (2014, ("exhaust Lyra 3", BEACON), {}),
    ],
)
def test_the_risk_of_the_dying_is_that_of_the_dice_counted_by_hand(edition, before, by_hand):
    ranking = played(*before, FALL, edition=edition).remedies("Lyra")
    assert ranking.exact and ranking.left_alone.risk == death_by_hand(**by_hand)


def test_a_blessing_that_runs_out_helps_only_the_saves_before_its_end():
    risk = played("effect Lyra Bless --for 2r", FALL).remedies("Lyra").left_alone.risk
    assert death_by_hand(added=D4) < risk < death_by_hand() == ALONE


def marks(campaign):
    outlook = Outlook(session_of(campaign))
    return {name: mark.figure for name, mark in outlook.marks(outlook.situation()).cards.items()}


def test_the_dying_are_marked_though_their_save_waits_for_a_turn_and_not_for_the_clock():
    assert marks(played("start-fight", FALL)) == marks(played(FALL)) == {"Lyra": "40 %"}


def test_a_fight_and_a_failure_are_counted():
    campaign = played("start-fight", FALL, "damage Lyra 1")
    assert campaign.remedies("Lyra").left_alone.risk == death_by_hand(failures=1)


def at_hand(campaign, **assume):
    return [(row.label, row.risk) for row in campaign.remedies("Lyra", assume=assume).remedies if not row.needs]


def test_each_helper_has_a_medicine_check_with_their_own_state():
    assert at_hand(played(FALL)) == [
        ("Medicine check by Anselme", Fraction(6, 20) * ALONE),
        ("Medicine check by Gauvain", Fraction(10, 20) * ALONE),
    ]
    assert at_hand(played(FALL, "afflict Anselme poisoned", "exhaust Gauvain 1")) == [
        ("Medicine check by Anselme", (1 - Fraction(14, 20) ** 2) * ALONE),
        ("Medicine check by Gauvain", Fraction(12, 20) * ALONE),
    ]
    assert at_hand(played(FALL), Gauvain=9)[0] == ("Medicine check by Gauvain", 0)


def test_nothing_is_at_hand_when_nobody_can_act():
    assert at_hand(played(FALL, "count potions 2", "afflict Anselme stunned", "effect Gauvain Hold Person")) == []


@pytest.mark.parametrize(
    ("counter", "step"),
    [
        ("potions", {"action": "heal", "amount": "2d4+2"}),
        ("Potion of Greater Healing", {"action": "heal", "amount": "4d4+4"}),
        ("Potion de guérison supérieure", {"action": "heal", "amount": "8d4+8"}),
        ("Potions de soins suprêmes", {"action": "heal", "amount": "10d4+20"}),
        ("Healer's kit", {"action": "stabilize"}),
        ("Trousse de soins", {"action": "stabilize"}),
        ("trousse de guérisseur", {"action": "stabilize"}),
        ("Trousse de déguisement", {"action": "stabilize", "bonus": 3, "by": "Anselme"}),
    ],
)
def test_a_counter_is_known_by_its_name(counter, step):
    ranking = played(FALL, {"action": "count", "name": counter, "by": 2, "who": "Gauvain"}).remedies("Lyra")
    assert ranking.remedies[ranking.best].plan[-1] == {**step, "who": ["Lyra"]}


def test_the_potion_comes_before_the_kit_and_is_used_up():
    campaign = played(FALL, "count Gauvain trousse 10", "count Gauvain potion 1")
    ranking = campaign.remedies("Lyra")
    campaign.apply(ranking.remedies[ranking.best].step)
    status = campaign.status()["characters"]
    assert (status["Lyra"]["state"], status["Gauvain"]["counters"]) == ("up", {"trousse": 10, "potion": 0})


def test_others_under_the_same_spells_leave_the_odds_exact():
    crowd = ("add Orc --max-hp 15 --foe --count 8", "effect foes Slow --by Anselme --dc 15", "start-fight")
    blessed = ("add Isaure --max-hp 20", "effect heroes Bless --by Isaure")
    campaign = played(*crowd, *blessed, FALL, "damage Gauvain 20")
    ranking = campaign.remedies("Lyra")
    assert ranking.exact and ranking.left_alone.risk == death_by_hand(added=D4)
    assert marks(campaign) == {"Lyra": "23 %", "Gauvain": "23 %"}


def test_a_plan_on_the_caster_tells_of_those_who_bear_the_spell():
    (_, plan) = played(BLESS, FALL).odds("Anselme", plans=["end-concentration Anselme"]).curves
    assert [(each.who, each.before, each.after) for each in plan.others] == [("Lyra", death_by_hand(added=D4), ALONE)]


def test_water_from_the_counters_saves_the_thirsty():
    campaign = played("count water 5", "supplies Lyra --no-water")
    ranking = campaign.remedies("Lyra")
    assert (ranking.left_alone.risk, ranking.remedies[ranking.best].risk) == (1, 0)
    campaign.apply(ranking.remedies[ranking.best].step)
    assert campaign.remedies("Lyra").left_alone.risk == 0


def test_a_long_rest_is_listed_only_where_it_buys_the_day_that_is_needed():
    campaign = played("exhaust Lyra 3", "supplies Lyra --no-water")
    assert "Begin a long rest" not in [row.label for row in campaign.remedies("Lyra", "7d").remedies]
    ranking = campaign.remedies("Lyra", "3d")
    assert (ranking.left_alone.risk, ranking.remedies[ranking.best].label) == (1, "Begin a long rest")


def test_the_advised_check_is_rolled_on_the_helpers_phone():
    campaign = played(FALL)
    ranking = campaign.remedies("Lyra")
    campaign.configure(dice="table")
    campaign.apply(ranking.remedies[ranking.best].step)
    helper = campaign.as_player("Anselme")
    assert campaign.as_player("Lyra").question is None
    assert helper.question.text == "Anselme's Medicine check for Lyra"
    helper.answer(7)
    campaign.answer(2)
    assert campaign.status()["characters"]["Lyra"]["state"] == "stable"


def test_the_burning_are_put_out_and_a_week_of_flames_is_bounded_at_once():
    campaign = played(FALL, "hazard Lyra burning")
    began = time.process_time()
    assert 0.999 < campaign.odds("Lyra", "7d").curves[0].risk[-1] <= 1
    assert time.process_time() - began < 5  # an exact attempt that is not given up takes all of its 20 seconds
    assert at_hand(campaign)[:2] == [
        ("Put out the flames + Medicine check by Anselme, together", Fraction(6, 20) * ALONE),
        ("Put out the flames", ALONE),
    ]


def test_an_antidote_ends_a_poison_and_a_halt_a_forced_march():
    poisoned = played("count antidote 1", "poison Lyra pale_tincture --force failure")
    assert at_hand(poisoned)[0] == ("Antidote: end “pale tincture”", 0)
    assert at_hand(played("hazard Lyra forced_march"))[0] == ("Call a halt", 0)

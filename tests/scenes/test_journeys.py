"""A journey is the same days typed by hand, in one action."""

from random import Random

import pytest

from veilleur import Campaign, Refused
from veilleur.testing.evenings import Evenings, exported, party_of

TRAVELLER = {"will": 9, "vigilance": 0, "endurance": 14}


def on_the_same_dice(campaign, commands, seed):
    evenings, party, random = Evenings(), party_of(campaign), Random(seed)
    evenings.ruleset = campaign.ruleset
    for command in commands:
        party = evenings.play(party, command, random).party
    return party


def anderia(**more):
    campaign = Campaign.create("anderia", lang="en", seed=2, dice="auto")
    campaign.add("Ada", level=3, max_hp=40, con=3, **more)
    campaign.add("Bo", level=3, max_hp=40, con=3)
    return campaign


@pytest.mark.parametrize("seed", range(3))
def test_anderia_by_hand(seed):
    campaign = anderia(hp=3, serious_wounds=2, counters={"rations": 1})
    campaign.apply("count rations 3")
    meals = [
        ["count Ada rations -1", "count rations -1"],
        ["count rations -2"],
        ["supplies --no-food"],
        [],
    ]
    by_hand = [command for meal in meals for command in ("wait until 22:00", *meal, "rest")]
    travelled = on_the_same_dice(campaign, ["travel 4 --no-stop-if-worse"], seed)
    assert travelled == on_the_same_dice(campaign, [*by_hand, "wait 2h"], seed)
    assert travelled.elapsed == 4 * 86_400


@pytest.mark.parametrize("seed", range(3))
def test_reve_by_hand(seed):
    campaign = Campaign.create("reve", lang="en")
    for name in ("Ada", "Bo", "Cy", "Di"):
        campaign.add(name, **TRAVELLER)
    day = ["wait until lyre", "tire 1d4+6", "night Ada:2 Bo:2 Cy:1 Di:1", "wake"]
    travelled = on_the_same_dice(campaign, ["travel 3 --boxes 1d4+6 --no-stop-if-worse"], seed)
    assert travelled == on_the_same_dice(campaign, day * 3, seed)


def test_it_is_one_line_a_day_and_one_undo_and_foes_stay_out_of_it():
    campaign = anderia()
    campaign.add("Rat", level=1, max_hp=4, hp=1, foe=True)
    campaign.apply("count rations 30")
    before = party_of(campaign)
    outcome = campaign.apply("travel 10 days")
    assert [line.text for line in outcome.lines] == [
        f"Day {day} of 10 on the road. Left: rations {30 - 2 * day}." for day in range(1, 11)
    ]
    assert campaign.status()["characters"]["Rat"]["hp"] == 1
    assert "rolls" in exported(campaign, "scenario")
    campaign.undo()
    assert party_of(campaign) == before


def test_it_stops_when_a_hero_gets_worse_and_goes_on_without_a_second_meal():
    campaign = anderia()
    campaign.apply("count rations 16")
    campaign.apply("count water 50")
    assert campaign.apply("travel 20").lines[-1].text == "The clock stops after 9 days 14 h."
    assert campaign.status()["characters"]["Bo"]["conditions"] == ["fatigued"]
    campaign.apply("count rations 2")
    campaign.apply("travel 1")
    status = campaign.status()
    assert status["characters"]["Bo"]["food"] and status["world"]["counters"] == {"rations": 0, "water": 30}


def test_a_wait_stops_for_a_hero_only_if_told_to_and_never_for_a_foe():
    campaign = anderia()
    campaign.add("Rat", level=20, max_hp=90, foe=True, bleeding_die=4)
    campaign.apply("effect Ada Poison 30min --then 'damage 1'")
    campaign.wait("1h", stop_if_worse=True)
    assert campaign.status()["elapsed"] == 1_800
    campaign.undo()
    campaign.wait("1h")
    assert campaign.status()["elapsed"] == 3_600


def test_a_game_without_hunger_notes_it_as_an_effect():
    campaign = Campaign.create("deathsaves", lang="fr")
    campaign.add("Ada", max_hp=9)
    campaign.apply("compter vivres 1")
    with pytest.raises(Refused, match="vivres"):
        campaign.do("travel", days=2, food="vivre")
    campaign.apply("voyager 2 jours")
    assert "Faim" in campaign.command("état").text
    campaign.apply("fin-effet Ada faim")
    assert campaign.status()["characters"]["Ada"]["effects"] == []


@pytest.mark.parametrize(
    ("start", "ends"), [("15:00", "Day 2, 06:00"), ("22:00", "Day 2, 06:00"), ("01:00", "Day 1, 09:00")]
)
def test_a_camp_is_the_coming_night(start, ends):
    campaign = Campaign.create("anderia", start=start, lang="en")
    campaign.add("Ada", level=1, max_hp=20, hp=1)
    campaign.do("camp", rolls=[5])
    assert (campaign.status()["time"], campaign.status()["characters"]["Ada"]["hp"]) == (ends, 6)

"""Time stops before anything that can kill a hero, and goes on when it is asked again."""

import pytest

from veilleur import Campaign

SHEETS = {
    "anderia": "level 3 hp 24",
    "espri": "--season time --winter 1 --spring 1 --summer 1 --autumn 1",
    "reve": "--will 10 --vigilance 0 --endurance 20 --max-life 12",
    "d20": "--level 2 --max-hp 10 --con 12",
    "fifth": "--level 2 --max-hp 10",
    "vitality": "--level 2 --max-vitality 10 --con 12",
}
PERILS = {
    "anderia": "damage Ada 24 --force dying",
    "espri": "edit Ada --afflictions poison:6,poison:6,poison:6",
    "reve": "damage Ada --total 22",
    "d20": "damage Ada 19",
    "fifth": "edit Ada --hp 0 --failures 1",
    "vitality": "damage Ada 22 --force success",
}
OWN_WAYS_TO_PASS_TIME = {
    "anderia": ["rest Bo", "rest Bo long"],
    "espri": [],
    "reve": ["sleep Bo 3h", "watch Bo 2", "night Bo:6"],
    "d20": ["rest Bo 8h"],
    "fifth": ["rest Bo long"],
    "vitality": ["rest Bo 8h"],
}


def table(game, *commands, start="20:00"):
    campaign = Campaign.create(game, lang="en", seed=1, dice="auto", start="lyre" if game == "reve" else start)
    for command in (f"add Ada {SHEETS[game]}", f"add Bo {SHEETS[game]}", *commands):
        campaign.apply(command)
    return campaign


def state(campaign, name="Ada"):
    return campaign.status()["characters"][name]["state"]


def warnings_in(outcome):
    return [line.text for line in outcome.lines if "may die" in line.text]


@pytest.mark.parametrize(
    ("game", "command"),
    [(game, each) for game, own in OWN_WAYS_TO_PASS_TIME.items() for each in ("wait 3d", "camp", "travel 3", *own)],
)
def test_every_way_to_pass_time_stops_before_a_hero_can_die(game, command):
    campaign = table(game, PERILS[game])
    before = campaign.status()["characters"]["Ada"]
    outcome = campaign.apply(f"{command} --stop-if-worse")
    assert len(warnings_in(outcome)) == 1 and warnings_in(outcome)[0].startswith("Ada may die")
    assert state(campaign) == before["state"] != "dead"
    assert not any(line.rolled_by for line in outcome.lines if line.who == "Ada" and "rest" not in command)


def test_asked_again_it_goes_on_and_does_not_call_the_dead_worse():
    campaign = table("anderia", PERILS["anderia"], "travel 3")
    outcome = campaign.apply("travel 3")
    assert state(campaign) == "dead" and campaign.status()["elapsed"] < 60
    assert not any("worse" in line.text for line in outcome.lines)


def test_help_is_still_in_time_after_the_stop():
    campaign = table("anderia", PERILS["anderia"], "travel 3", "stabilize Ada", "travel 3")
    assert state(campaign) == "up" and campaign.status()["elapsed"] >= 3 * 86_400


def test_each_new_peril_stops_it_again():
    campaign = table("vitality", PERILS["vitality"], "wait 3d --stop-if-worse")
    assert campaign.status()["elapsed"] == 3_600
    outcome = campaign.apply("wait 3d --stop-if-worse --rolls 14")
    assert (campaign.status()["elapsed"], state(campaign), len(warnings_in(outcome))) == (7_200, "dying", 1)


def test_all_who_are_in_peril_at_one_instant_are_named_at_once():
    campaign = table("vitality", "damage heroes 22 --force success")
    assert [text.split()[0] for text in warnings_in(campaign.apply("travel 1"))] == ["Ada", "Bo"]


def test_an_effect_stops_it_only_once_its_dice_can_kill():
    campaign = table("vitality", "effect Ada Curse 3d --every 1h --each 'ability-damage con 1d6'")
    assert warnings_in(campaign.apply("wait 1h --stop-if-worse --rolls 6")) == []
    assert "Curse" in warnings_in(campaign.apply("wait 1h --stop-if-worse"))[0]


def test_it_stops_before_a_hero_starves_and_a_restock_saves_them():
    campaign = table("anderia", "count water 0")
    while not warnings_in(campaign.apply("travel 9")):
        assert state(campaign) != "dead"
    campaign.apply("count water 40")
    campaign.apply("travel 9")
    assert (state(campaign), state(campaign, "Bo")) == ("up", "up")


def test_it_stops_before_a_contagion_that_can_kill():
    campaign = table("espri", "edit Bo --afflictions disease:1 --winter 9", "edit Ada --winter 0")
    campaign.apply("edit Ada --afflictions trauma:5,trauma:5,trauma:5")
    assert "what is spreading" in warnings_in(campaign.apply("wait 2d --stop-if-worse"))[0]
    assert state(campaign) == "broken"


def test_it_does_not_stop_for_a_foe_nor_unasked():
    campaign = table("anderia", "edit Ada --foe", PERILS["anderia"], "wait 1h --stop-if-worse")
    assert (state(campaign), campaign.status()["elapsed"]) == ("dead", 3_600)
    campaign = table("anderia", PERILS["anderia"], "wait 1h")
    assert (state(campaign), campaign.status()["elapsed"]) == ("dead", 3_600)


def test_the_stop_outlives_a_restart_and_is_taken_back_by_undo(tmp_path):
    with Campaign.create("anderia", tmp_path / "t.veilleur", dice="auto") as campaign:
        for command in (f"add Ada {SHEETS['anderia']}", PERILS["anderia"], "camp", "undo", "camp"):
            campaign.command(command)
        assert state(campaign) == "dying"
    with Campaign.open(tmp_path / "t.veilleur") as campaign:
        campaign.apply("camp")
        assert state(campaign) == "dead"

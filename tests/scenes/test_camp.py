"""Camp: its questions, the meal, and the ambush that stops the night."""

import pytest
from inside import session_of
from plain_sheets import SHEETS

from veilleur import Campaign, Refused
from veilleur.session.controls.camp import camp_panel


def party(game, *commands, lang="en"):
    campaign = Campaign.create(game, dice="auto", seed=1, lang=lang)
    for line in (*(f"add {name} {SHEETS[game]}" for name in ("Ada", "Bo", "Cy")), *commands):
        campaign.apply(line)
    return campaign


def panel_of(campaign):
    return camp_panel(session_of(campaign))


def answers(campaign):
    return {each.name: each.value for each in panel_of(campaign).questions}


def rations(campaign):
    return campaign.status()["world"]["counters"]["rations"]


def of_each(campaign, key):
    return [each[key] for each in campaign.status()["characters"].values()]


@pytest.mark.parametrize("game", SHEETS)
def test_an_ambush_stops_the_night_in_secret_and_camp_goes_on_with_no_second_meal(game):
    quiet, campaign = party(game, "count rations 9", "camp"), party(game, "count rations 9")
    time, label = panel_of(campaign).ambush.choices[6]
    campaign.do("camp", ambush=time)
    assert session_of(campaign).view().clock.time == label
    assert "Reminder: Ambush" in campaign.command("journal").text
    for viewer in (campaign.as_player("Ada"), campaign.as_player(None)):
        assert "mbush" not in repr(session_of(viewer).view(50))
    for line in (f"add Wolf {SHEETS[game]} --foe", "start_fight", "next_turn", "end_fight --leave Wolf"):
        campaign.apply(line)
    assert panel_of(campaign).goes_on
    assert "meal" not in answers(campaign)
    campaign.apply("camp")
    overtime = 3600 if game == "fifth" else 0  # there, a fight adds an hour to the rest
    assert (campaign.status()["elapsed"], rations(campaign)) == (quiet.status()["elapsed"] + overtime, 6)
    assert not panel_of(campaign).goes_on


def test_a_player_who_rolls_during_the_night_learns_nothing_of_the_ambush():
    campaign = party("reve", "tire Ada 20")
    assert campaign.do("camp", ambush=panel_of(campaign).ambush.choices[-1][0], dice="players").question
    assert "mbush" not in repr(session_of(campaign.as_player("Ada")).view(50))


def test_an_ambush_outlives_an_earlier_stop_and_can_be_moved_or_called_off():
    campaign = party("anderia", "remind Owl 1h", "camp --ambush 2:00", lang="fr")
    assert (panel_of(campaign).has_ambush, panel_of(campaign).ambush.value) == (True, "02:00")
    campaign.apply("rappel Chouette 1h")
    campaign.apply("camper --embuscade 3h")
    assert [each.what for each in session_of(campaign).view().reminders] == ["Embuscade"]
    assert panel_of(campaign).ambush.value == "03:00"
    campaign.apply("retirer-rappel embuscade")
    assert not panel_of(campaign).has_ambush


def test_an_ambush_still_comes_if_the_clock_stops_for_a_hero_at_its_instant():
    campaign = party(
        "anderia", "wait --until 22:00", "effect Ada Doom 4h --then 'damage 99'", "edit Ada --serious-wounds 3"
    )
    campaign.apply("camp --ambush 2:00")
    campaign.do("camp", ambush=panel_of(campaign).ambush.value)
    assert campaign.command("journal").text.count("Reminder: Ambush") == 1


@pytest.mark.parametrize("time", ["12:00", "22:00", "6:00"])
def test_an_ambush_outside_the_night_is_refused(time):
    with pytest.raises(Refused, match="after 22:00 and before 06:00"):
        party("anderia").do("camp", ambush=time)


def test_one_who_got_up_costs_the_others_nothing_of_their_rest():
    campaign = party("anderia", "edit all --hp 1", "camp --ambush 2:00", "wake Ada", "camp")
    told = campaign.command("journal").text
    assert "Bo cuts" not in told
    assert told.count("finishes a short rest") == 3


def test_the_roster_runs_on_after_an_ambush_and_the_woken_lie_down():
    campaign = party("reve")
    campaign.do("camp", shifts="Cy:3,Ada:3", ambush=panel_of(campaign).ambush.choices[3][0])
    for line in ("wake Ada, Bo", "remind Look 1min", "camp"):
        campaign.apply(line)
    assert of_each(campaign, "state") == ["asleep", "asleep", "awake"]


def test_a_provided_meal_feeds_all_and_moves_no_counter_even_if_the_night_is_stopped():
    campaign = party(
        "anderia", "count rations 9", "supplies Ada --no-food", "camp --meal provided --ambush 1:00", "camp"
    )
    assert (rations(campaign), of_each(campaign, "food")) == (9, [True] * 3)


def test_a_dry_journey_is_without_water_from_the_start_and_spares_the_skins():
    campaign = party("anderia", "count rations 9", "count water 9", "travel 1 --meal dry --stop-if-worse no")
    assert campaign.status()["world"]["counters"] == {"rations": 6, "water": 9}
    assert of_each(campaign, "conditions") == [["fatigued"]] * 3


def test_a_skipped_meal_spares_the_food_and_not_the_water():
    campaign = party("anderia", "count rations 9", "count water 9", "camp --meal skipped")
    assert campaign.status()["world"]["counters"] == {"rations": 9, "water": 6}
    assert of_each(campaign, "food") == [False] * 3
    assert answers(campaign)["meal"] == "stocks"
    campaign.apply("camp")
    assert (rations(campaign), of_each(campaign, "food")) == (6, [True] * 3)


@pytest.mark.parametrize(
    ("game", "asked", "rests"),
    [
        ("anderia", ["serene"], ["rest"]),
        ("vitality", [], ["rest"]),
        ("espri", [], []),
        ("reve", ["shifts", "watches"], ["sleep", "night"]),
    ],
)
def test_only_the_questions_of_the_game_are_asked_and_the_meal_once_it_is_counted(game, asked, rests):
    campaign = party(game)
    assert (list(answers(campaign)), list(panel_of(campaign).other_rests)) == (asked, rests)
    campaign.apply("count rations 3")
    assert list(answers(campaign)) == [*asked, "meal"]


def test_last_nights_answers_are_kept_until_the_party_travels():
    campaign = party("anderia", "count rations 30", "camp --serene --meal provided --ambush 1:00", "wait --until 7:00")
    assert answers(campaign) == {"serene": True, "meal": "provided"}
    assert (panel_of(campaign).is_remembered, panel_of(campaign).ambush.value) == (True, "")
    campaign.apply("travel 1")
    assert answers(campaign) == {"serene": False, "meal": "stocks"}


def test_the_ready_roster_is_fair_and_leaves_out_the_unconscious():
    campaign = party("reve")
    assert answers(campaign)["shifts"] == [{"who": [name], "hours": 2} for name in ("Ada", "Bo", "Cy")]
    campaign.apply("edit Bo --current-endurance 0")
    assert answers(campaign)["shifts"] == [{"who": [name], "hours": 3} for name in ("Ada", "Cy")]

"""What an earlier release stored plays on by the present rules."""

import json
import sqlite3
from contextlib import closing

import pytest
from inside import session_of
from msgspec.structs import replace

from veilleur import Campaign
from veilleur.testing.evenings import exported

SEASONS = {"season": "winter", "winter": 3, "spring": 2, "summer": 1, "autumn": 2}


@pytest.fixture(params=["file", "export"])
def as_of_format_3(request, tmp_path):
    """Plays some steps with the option's former default, and gives the campaign as the present release opens it."""

    def play(*steps, dice="auto"):
        path, export = tmp_path / "old.veilleur", tmp_path / "old.json"
        with Campaign.create("espri", path, options={"stop_for_healers": False}, dice=dice, seed=3) as old:
            old.add("Ada", **SEASONS)
            for step in steps:
                old.apply(step)
            export.write_text(json.dumps(json.loads(exported(old, "campaign")) | {"version": 2}))
        with closing(sqlite3.connect(path)) as sql:
            sql.executescript("DROP TABLE blocks; PRAGMA user_version = 3")
        opened = Campaign.open(path) if request.param == "file" else Campaign.from_export(export, tmp_path / "new")
        request.addfinalizer(opened.close)
        return opened

    return play


def back_to_the_start(campaign):
    """Return the option in each state, the present one first."""
    seen = [campaign.options()["stop_for_healers"]]
    for _ in range(campaign.check()):
        campaign.undo()
        seen.append(campaign.options()["stop_for_healers"])
    return seen


def test_every_state_has_the_new_default(as_of_format_3):
    whole_file = {"action": "adopt", "options": {"bitter_settles": True, "stop_for_healers": False}}
    campaign = as_of_format_3(whole_file, "note Hello")
    assert campaign.options()["bitter_settles"] and back_to_the_start(campaign) == [True] * 4


def test_the_gms_own_choice_stays(as_of_format_3):
    campaign = as_of_format_3({"action": "options", "stop_for_healers": False}, "note Hello")
    assert back_to_the_start(campaign) == [False, False, True, True]


def test_it_can_then_be_set_off_for_good(as_of_format_3, tmp_path):
    campaign = as_of_format_3()
    campaign.do("options", stop_for_healers=False)
    campaign.export(tmp_path / "again.json")
    with Campaign.open(campaign.path) as again, Campaign.from_export(tmp_path / "again.json") as imported:
        assert not again.options()["stop_for_healers"] and not imported.options()["stop_for_healers"]


def test_a_wait_that_had_passed_a_healer_by_resumes_and_then_stops_for_one(as_of_format_3):
    campaign = as_of_format_3(
        {"action": "add", "name": "Bo", **SEASONS, "afflictions": "poison:1"},
        {"action": "add", "name": "Cy", **SEASONS, "afflictions": "disease:2", "harmony": 1},
        {"action": "add", "name": "Di", **SEASONS, "afflictions": "disease:2"},
        {"action": "add", "name": "Doc", **SEASONS, "talents": "medicine"},
        "wait 3d",
        dice="program",
    )
    assert session_of(campaign).service.snapshot().pending.answers
    offered = []
    while campaign.question:
        offered.append(bool(campaign.question.helpers))
        campaign.answer()
    assert campaign.status()["elapsed"] == 3 * 86_400 and any(offered[1:])


def test_house_rules_keep_a_choice_and_not_an_earlier_releases_default():
    chosen = exported(Campaign.create("espri", options={"stop_for_healers": False}), "house_rules")
    earlier = chosen.replace("version = 2\n", "")
    for text, is_on in (chosen, False), (earlier, True), ("[options]\nstop_for_healers = false", False):
        campaign = Campaign.create("espri")
        campaign.import_text(text)
        assert campaign.options()["stop_for_healers"] is is_on


def test_a_waiting_action_whose_duration_is_in_an_earlier_spelling_resumes(maelle):
    maelle.do("edit", vitality=0, wounds="=-2")
    maelle.do("wait", for_="28h", dice="table")
    store = session_of(maelle).service.store
    with store.transaction(write=True):
        pending = store.snapshot().pending
        store.set_pending(replace(pending, step=pending.step | {"for": "1d4h"}))
    maelle.answer(dice="auto")
    assert maelle.status()["elapsed"] == 28 * 3_600

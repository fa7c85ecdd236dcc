"""The evening's summary."""

import time

import pytest
from inside import session_of

from veilleur import Campaign
from veilleur.session.commands.summing_up import greeting_mark

HERO = "--level 3 --max-hp 20"
SEASONS = "--winter 5 --spring 5 --summer 5 --autumn 5"
WEEK = 7 * 86_400


def played(*lines, game="anderia", lang="en"):
    campaign = Campaign.create(game, lang=lang, dice="auto", seed=1)
    for line in lines:
        campaign.apply(line)
    return campaign


def lines_of(campaign, **more):
    return {line.label: line.text for line in campaign.summary(**more).lines}


@pytest.fixture
def a_week_passes(monkeypatch):
    def later():
        then = time.time() + WEEK
        monkeypatch.setattr(time, "time", lambda: then)

    return later


def test_it_names_who_fell_though_they_are_up_again_and_foes_who_have_left():
    campaign = played(f"add Ada {HERO}", f"add Bo {HERO}", "add Goblin --count 3 --level 1 --max-hp 5")
    for line in ("afflict Ada unconscious", "relieve Ada unconscious") * 2:
        campaign.apply(line)
    campaign.apply("damage gob* 5")
    campaign.apply("remove dead")
    lines = lines_of(campaign)
    assert (lines["Fell"], lines["Foes brought down"], lines["Unhurt"]) == ("Ada (2 times)", "Goblin × 3", "Ada, Bo")


def test_what_was_undone_did_not_happen():
    campaign = played(f"add Ada {HERO}", "edit Ada --state dead")
    assert lines_of(campaign) == {"Dead": "Ada"}
    campaign.undo()
    assert lines_of(campaign) == {"Unhurt": "Ada"}


def test_a_new_evening_keeps_what_still_ails_and_drops_the_rest(a_week_passes):
    campaign = played("add Ada --level 3 --con 14 --max-vitality 20", "count rations 9", "wait 1h", game="vitality")
    campaign.do("ability_damage", "Ada", ability="str", amount=2, drain=True)
    assert lines_of(campaign)["Scars"] == "Ada (Str drained by 2)"
    a_week_passes()
    assert "Scars" in lines_of(campaign)
    for line in ("count rations -4", "wait 1r", "damage Ada 3", "effect Ada Blessing 10min"):
        campaign.apply(line)
    lines = lines_of(campaign)
    assert "Scars" not in lines
    assert lines["The party's stocks"] == "rations 5 (−4)"
    assert "17/20" in lines["Ada"]
    assert "Blessing" in lines["In 10 min"]


def test_preparing_is_no_evening(a_week_passes):
    campaign = played(f"add Ada {HERO}", "wait 1h", "edit Ada --state dead")
    a_week_passes()
    campaign.apply("add Ogre --foe --level 4 --max-hp 40")
    assert lines_of(campaign)["Dead"] == "Ada"


def test_the_gm_is_greeted_after_a_long_pause_and_until_they_play(a_week_passes):
    campaign = played(f"add Ada {HERO}", "wait 1h")
    assert not greeting_mark(session_of(campaign))
    a_week_passes()
    assert greeting_mark(session_of(campaign))
    campaign.apply("wait 1h")
    assert not greeting_mark(session_of(campaign))


def test_it_never_passes_twenty_lines():
    campaign = played(f"add Hero --count 40 --no-foe {HERO} --counters arrows=3", "damage all 2", "count rations 3")
    campaign.apply("remind Dawn 1h")
    assert len(campaign.command("summary").text.splitlines()) == 20
    assert "more" in lines_of(campaign)["Also ailing"]


def test_the_players_version_is_the_same_with_or_without_secrets():
    open_play = (f"add Ada {HERO}", "count rations 5", "damage Ada 3")
    secrets = (
        "add Spy --foe --hidden --level 1 --max-hp 5",
        "edit Spy --state dead",
        "effect Ada Curse 1h --secret",
        "count rations -2 --secret",
        "count gold 7 --secret",
        "remind Ambush 2h",
    )
    plain, secretive = played(*open_play), played(*open_play, *secrets)
    assert secretive.summary(players=True) == plain.summary(players=True) == secretive.as_player("Ada").summary()
    assert all(word in secretive.summary().text for word in ("Spy", "Curse", "gold", "Ambush"))


def test_a_name_stays_text_in_the_players_version():
    campaign = played({"action": "add", "name": "@everyone *A*", "level": 1, "max_hp": 5})
    assert "@everyone" not in campaign.command("résumé --joueurs").text


def test_being_broken_is_a_fall_in_espri():
    campaign = played(
        f"add Ada --season winter {SEASONS}", "edit Ada --afflictions wound:1,wound:2,wound:3", game="espri", lang="fr"
    )
    assert lines_of(campaign)["Tombés"] == "Ada"


def test_a_resistance_is_no_ailment():
    campaign = played("add Ada --max-hp 20 --resist poison", "wait 1h", game="fifth")
    assert lines_of(campaign) == {"Unhurt": "Ada"}

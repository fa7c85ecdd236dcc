"""Counters that have a maximum, and that a rest or a turn refills."""

import pytest
from plain_sheets import SHEETS

from veilleur import Campaign, InvalidInput, Refused

COUNTERS = {"Ki": "1/5 short_rest", "Slots": "0/2 long_rest", "Breath": "0/1 recharge_5", "Arrows": "3/20", "Ale": 2}


def table(*commands, game="anderia", lang="en", counters=COUNTERS):
    campaign = Campaign.create(game, lang=lang, seed=1, dice="auto")
    campaign.apply(f"add Ada {SHEETS[game]}")
    campaign.do("edit", "Ada", counters=counters)
    for command in commands:
        campaign.apply(command)
    return campaign


def counters(campaign):
    return campaign.status()["characters"]["Ada"]["counters"]


def shown(campaign):
    return campaign.command("status").text


def test_a_night_in_camp_refills_in_every_game(game):
    slots = 0 if game == "anderia" else 2  # its night is a short rest, and its long one takes days
    assert counters(table("camp", game=game)) == {"Ki": 5, "Slots": slots, "Breath": 1, "Arrows": 3, "Ale": 2}


@pytest.mark.parametrize(
    ("game", "rest", "slots"),
    [
        ("anderia", "rest short", 0),
        ("anderia", "rest long", 2),
        ("vitality", "rest 1h", 0),
        ("vitality", "rest 8h", 2),
    ],
)
def test_a_short_rest_refills_less_than_a_long_one(game, rest, slots):
    assert counters(table(rest, game=game)) == {"Ki": 5, "Slots": slots, "Breath": 1, "Arrows": 3, "Ale": 2}


def test_a_counter_is_made_full_and_stays_under_its_maximum():
    campaign = table("compter Ada Rage --max 3 --récupération 'repos long'", "count Ada Ki +9", lang="fr")
    assert "Rage 3/3" in shown(campaign) and "Ki 5/5" in shown(campaign) and "Ale 2 " in shown(campaign)
    campaign.apply("count Ada Ki --max 4")
    assert "Ki 4/4" in shown(campaign)
    campaign.apply("count Ada Ki 9 --max 0")
    campaign.apply("count Ada Ale --refill short")
    assert "Ki 9 " in shown(campaign) and "Ale 2/2" in shown(campaign)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("count Ada Ki 6", "counter_above_most"),
        ("count Ada New 6 --max 2", "counter_above_most"),
        ("count Ada New --refill short", "refill_needs_most"),
        ("count Ada Ki --max 0 --refill short", "refill_needs_most"),
        ("count torches 3 --refill short", "refill_needs_bearer"),
        ("count Ada Ki --max 9 --secret", "cannot_be_secret"),
        ("edit Ada --counters 'Ki=1/9 short' --secret", "cannot_be_secret"),
        ("edit Ada --counters Ki=6/5", "counter_above_most"),
        ("edit Ada --counters 'Ki=1/5 weekly'", "unknown_word"),
    ],
)
def test_what_makes_no_sense_is_refused(command, code):
    campaign = table(counters={"Ki": "1/5 short_rest"})
    before = campaign.status()
    with pytest.raises((InvalidInput, Refused)) as raised:
        campaign.apply(command)
    assert raised.value.code == code and campaign.status() == before


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_spreadsheet_keeps_the_refills(lang, suffix, tmp_path):
    path = tmp_path / f"party.{suffix}"
    table("count torches 2 --max 6", lang=lang).export(path, "party")
    other = Campaign.create("anderia", lang=lang, dice="auto")
    other.import_file(path)
    assert "Ki 1/5" in shown(other) and "torches 2/6" in shown(other)
    other.apply("rest short")
    assert counters(other) == {"Ki": 5, "Slots": 0, "Breath": 1, "Arrows": 3, "Ale": 2}


def test_a_player_learns_nothing_from_the_refill_of_a_secret():
    def as_ada(*secrets):
        campaign = table(*secrets, "start_fight --initiative Ada=3", counters={"Ki": "5/5 recharge_2"})
        seen = [shown(campaign.as_player("Ada"))]
        for command in ("next_turn", "end_fight", "rest short"):
            campaign.apply(command)
            seen.append(shown(campaign.as_player("Ada")))
        return seen, [line.text for line in campaign.log(player="Ada")], counters(campaign)

    *plain, _ = as_ada()
    *seen, true = as_ada("count Ada Ki -2 --secret", "count Ada Doom 0 --max 3 --refill 5-6 --secret")
    assert seen == plain and true == {"Ki": 5, "Doom": 3}


def test_a_counter_that_a_player_begins_does_not_show_the_maximum_of_a_secret_one():
    campaign = table("count Ada Doom 1 --max 3 --refill long --secret", counters={})
    campaign.configure(players_act="own")
    campaign.as_player("Ada").apply("count Doom 7")
    assert "Doom 7" in shown(campaign.as_player("Ada")) and "/3" not in shown(campaign.as_player("Ada"))

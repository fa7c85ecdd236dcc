"""What scenarios cannot state of 5E compatible's rests, hunger and ailments: lines, secrets, phones and odds."""

from fractions import Fraction

import pytest
from inside import session_of

from veilleur import Campaign, Refused


def table(*lines):
    campaign = Campaign.create("fifth", lang="en", dice="table")
    for line in ("add Ada --level 4 --max-hp 40 --con 14 --hit-dice 4d10", *lines):
        campaign.apply(line)
    return campaign


def ada(campaign):
    return campaign.status()["characters"]["Ada"]


def offers(campaign):
    (card,) = session_of(campaign).for_player("Ada").view().cards
    return {tag.label: tag.ended_by for tag in card.tags if tag.is_offer}


def test_a_player_is_offered_a_hit_die_for_as_long_as_it_can_be_spent():
    campaign = table("damage Ada 20")
    campaign.configure(players_act="own")
    assert offers(campaign) == {}
    campaign.apply("rest short")
    assert offers(campaign) == {"Spend a hit die (d10+2)": {"action": "spend_hit_dice"}}
    player = campaign.as_player("Ada")
    player.apply({"action": "spend_hit_dice", "who": ["Ada"]})
    player.answer(6)
    assert (ada(campaign)["hp"], ada(campaign)["hit_dice_left"]) == (28, 3)
    campaign.apply("wait 1r")
    assert offers(campaign) == {}


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["rest short"], {"Ki": 4, "Slots": 0}),
        (["rest long"], {"Ki": 4, "Slots": 3}),
        (["camp"], {"Ki": 4, "Slots": 3}),
        (["rest short --no-advance", "wait 59min", "interrupt", "wait 1h"], {"Ki": 0, "Slots": 0}),
        (["rest long --no-advance", "wait 59min", "interrupt"], {"Ki": 0, "Slots": 0}),
        (["rest long --no-advance", "wait 1h", "interrupt"], {"Ki": 4, "Slots": 0}),
    ],
)
def test_a_rest_refills_its_counters_only_if_it_gives_its_benefit(lines, left):
    counters = ("count Ada Ki --to 0 --max 4 --refill short_rest", "count Ada Slots --to 0 --max 3 --refill long_rest")
    assert ada(table(*counters, *lines))["counters"] == left


def test_a_journey_says_once_that_a_night_gives_nothing():
    told = table("rest long").command("travel 2 --meal dry --stop-if-worse no").text
    assert told.count("Ada gets nothing from this night") == told.count("Ada now goes without water") == 1
    assert told.count("For want of food or water, Ada stays as exhausted") == 1


def test_the_tag_of_a_poison_names_the_conditions_that_it_gives():
    (card,) = session_of(table("poison Ada malice --rolls 1")).view().cards
    assert [tag.label for tag in card.tags] == ["Malice · poisoned · blinded"]


def test_advantage_on_a_poison_is_for_its_first_save_alone():
    campaign = table("poison Ada crawler_mucus --advantage")
    with_advantage = campaign.question.dice
    campaign.answer(1)
    campaign.apply("wait 1r")
    assert (with_advantage, campaign.question.dice) == ("2d20kh1", "1d20")


@pytest.mark.parametrize(
    ("lines", "word"),
    [
        (["supplies --water no --secret", "wait 1d", "rest long"], "water"),
        (["poison Ada pale_tincture --secret --rolls 1,6", "heal Ada 9", "rest long"], "tincture"),
        (["infect Ada cackle_fever --secret --rolls 1,1", "wait 1d", "rest long --rolls 20"], "fever"),
        (["infect Ada cackle_fever --secret --rolls 1,1", "wait 1d", "damage Ada 1 --rolls 1,3"], "laugh"),
        (["infect Ada sewer_plague --secret --rolls 1,1", "wait 1d", "damage Ada 9", "rest long"], "plague"),
    ],
)
def test_a_secret_ill_is_never_named_to_the_player(lines, word):
    campaign = table(*lines)
    assert word in campaign.command("journal").text
    assert word not in campaign.as_player("Ada").command("journal").text
    assert word not in repr(session_of(campaign).for_player("Ada").view().cards).lower()


@pytest.mark.parametrize("line", ["cure", "relieve Ada unconscious", "relieve Ada poisoned"])
def test_a_poison_that_the_player_knows_of_is_not_lifted_in_secret(line):
    campaign = table("poison Ada essence_of_ether --rolls 1")
    with pytest.raises(Refused):
        campaign.apply(f"{line} --secret")


def test_the_odds_follow_a_rising_dc():
    campaign = table("exhaust Ada 4", "hazard Ada forced_march")
    # At +2 − 8, DC 11 fails on 16 faces. At +2 − 10, DC 12 then fails on 19.
    assert campaign.odds("Ada", "2h").curves[0].risk[-1] == Fraction(16, 20) * Fraction(19, 20)


def test_the_odds_know_on_which_day_hunger_kills():
    campaign = table("supplies --food no")
    assert [campaign.odds("Ada", days).curves[0].risk[-1] for days in ("9d", "10d")] == [0, 1]

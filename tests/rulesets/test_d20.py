"""The suite for games in both editions, and what the scenarios cannot say: odds, words, cards and secrets."""

from fractions import Fraction

import pytest

from veilleur import Campaign
from veilleur.rulesets.d20 import RULES
from veilleur.testing import RuleSetContract
from veilleur.testing.evenings import party_of


class TestD20(RuleSetContract):
    ruleset = "d20"
    # Blows, rests and all that moves points or scores are seen.
    plain_to_see = frozenset(
        {
            *("stabilise_roll", "waking_roll", "rally_roll"),
            *("rest_heals", "rest_ends", "abilities_return", "nonlethal_fades"),
            *("fast_healing", "regeneration", "temporary_ends"),
        }
    )
    sheets = (
        {"name": "Maëlle", "gender": "feminine", "level": 3, "max_hp": 12, "con": 14, "fortitude": 5, "dex": 16},
        {"name": "Troll", "level": 6, "max_hp": 30, "con": 23, "regeneration": 5, "resist": {"cold": 5}},
        {"name": "Vampire", "level": 5, "max_hp": 32, "con": None, "fast_healing": 5, "damage_reduction": 10},
    )


def campaign_after(*lines, lang="en", **options):
    campaign = Campaign.create("d20", lang=lang, dice="auto", seed=1, options=options)
    campaign.add("Ada", level=3, max_hp=20, con=12, fortitude=5, gender="feminine")
    for line in lines:
        campaign.apply(line)
    return campaign


def chances(campaign, time):
    states = campaign.odds("Ada", time).curves[0].states
    return {state: curve[-1] for state, curve in states.items() if curve[-1]}


def test_the_odds_of_bleeding_to_death():
    # From -7 it takes three failures in a row, each 9 in 10.
    assert chances(campaign_after("damage Ada 27"), "3r") == {
        "dead": Fraction(729, 1000),
        "stable": Fraction(271, 1000),
    }


def test_the_odds_of_a_first_hour_untended():
    # From -8: stable at -8 (0.1), stable at -9 (0.09) or dead (0.81). An hour later a tenth of the stable wake, and
    # the others lose a point, which kills those at -9.
    expected = {"dead": Fraction(891, 1000), "disabled": Fraction(19, 1000), "stable": Fraction(90, 1000)}
    assert chances(campaign_after("damage Ada 28"), "61min") == expected


def test_the_odds_of_dying_alone_at_last():
    # From -9 she lives only by making each of the three rolls at the first try.
    assert chances(campaign_after("damage Ada 29"), "3d") == {
        "dead": Fraction(999, 1000),
        "disabled": Fraction(1, 1000),
    }


def test_the_odds_of_the_tended_waking():
    campaign = campaign_after("damage Ada 25", "heal Ada 1")
    assert chances(campaign, "2h") == {"stable": Fraction(81, 100), "disabled": Fraction(19, 100)}


def test_the_odds_of_the_con_checks():
    # With Con 12 she needs 19 or 20 at -10 and a 20 at -11, and dies at -12: 9/10 × 19/20.
    campaign = campaign_after("damage Ada 30", edition="pathfinder")
    assert chances(campaign, "2r") == {"dead": Fraction(171, 200), "stable": Fraction(29, 200)}


@pytest.mark.parametrize(
    ("lines", "figures"),
    [
        (["dégâts Ada 7 non létaux"], {"hp": 20, "nonlethal": 7}),
        (["dégâts Ada 20", "effort Ada"], {"state": "dying", "hp": -1}),
        (["dégâts Ada 10", "repos Ada 1j au lit"], {"hp": 16}),
        (["modifier Ada --pv -3"], {"hp": 17}),
        (["ajouter 2 Orque pv 5"], {"max_hp": 5, "con": 10}),
        (["ajouter Squelette pv-max 6 --con aucune"], {"con": None}),
    ],
)
def test_what_a_french_gm_types(lines, figures):
    *_, status = campaign_after(*lines, lang="fr").status()["characters"].values()
    assert figures.items() <= status.items()


def test_the_card_warns_that_the_untended_still_lose_points():
    campaign = campaign_after("damage Ada 24", "wait 1r --rolls 7", lang="fr")
    assert "Sans soins" in campaign.command("état").text
    campaign.apply("soigner Ada 1")
    assert "Secourue" in campaign.command("état").text


def test_the_others_see_a_secret_loss_only_once_it_fells():
    campaign = campaign_after("damage Ada 6 --secret", "damage Ada 3 --nonlethal --secret")
    seen = []
    for line in ("wait 1r", "damage Ada 11 --nonlethal --secret"):
        campaign.apply(line)
        (ada,) = map(RULES.as_others_see, party_of(campaign).characters)
        seen.append((ada.hp, ada.subdual, ada.state))
    assert seen == [(20, 0, "up"), (14, 14, "staggered")]


def test_a_missing_constitution_is_typed_without_dashes():
    campaign = campaign_after("ajouter Squelette con aucune pv 6", "add Zombie hp 9 con none")
    assert [campaign.status()["characters"][name]["con"] for name in ("Squelette", "Zombie")] == [None, None]


def test_french_has_its_players_word_for_stunned():
    campaign = campaign_after("ajouter Bo pv 6", lang="fr")
    assert campaign.apply("sonner Bo 1").lines[0].text == "Bo est étourdi pour 1 round."

"""The simple game: the suite for games, and what a scenario cannot state."""

from fractions import Fraction

import pytest
from inside import session_of

from veilleur import Campaign, InvalidInput
from veilleur.session.commands.sharing import party_as_text
from veilleur.session.controls.forms import FormMaker
from veilleur.testing import RuleSetContract
from veilleur.testing.evenings import exported


class TestSimple(RuleSetContract):
    ruleset = "simple"
    options = {"gauges": ["hp", "Mana", "Santé mentale"], "night": {"hp": "1d4", "Mana": "all"}}
    sheets = (
        {"name": "Maëlle", "gender": "feminine", "max": {"hp": 12, "Mana": 6, "Santé mentale": 50}, "defense": 14},
        {"name": "Orso", "max": {"hp": 20, "Santé mentale": 9}, "initiative": 2},
        {"name": "Goule", "max": {"hp": 30}, "defense": 12},
    )


def horror(*lines, lang="fr"):
    campaign = Campaign.create("horror", lang=lang, dice="auto", seed=1)
    campaign.apply("ajouter Ada pv 12 santé mentale 50 magie 8 genre féminin" if lang == "fr" else "add Ada hp 12")
    for line in lines:
        campaign.apply(line)
    return campaign


def status(campaign, name="Ada"):
    return campaign.status()["characters"][name]


def test_the_ready_made_games_name_their_pools_in_the_gms_language():
    assert horror().options()["gauges"] == ["PV", "Santé mentale", "Magie", "Chance"]
    assert horror(lang="en").options()["gauges"] == ["HP", "Sanity", "Magic", "Luck"]
    for name in ("chroniques", "Chroniques Oubliées"):
        assert Campaign.create(name, lang="fr").options()["night"] == {"Mana": "all", "Récupération": 1}
    with pytest.raises(InvalidInput, match="Horreur"):
        Campaign.create("horeur", lang="fr")


def test_a_pool_that_is_left_out_is_not_shown():
    campaign = horror()
    assert status(campaign)["gauges"] == status(campaign)["max"] == {"PV": 12, "Santé mentale": 50, "Magie": 8}
    assert "Chance" not in campaign.command("status").text


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("dégâts Ada 3", (9, 50, 8)),
        ("dégâts Ada 3 santé mentale", (12, 47, 8)),
        ("dégâts Ada 3 san", (12, 47, 8)),
        ("dégâts Ada 3 --jauge magie", (12, 50, 5)),
        ("modifier Ada magie 2 pv -1", (11, 50, 2)),
        ("modifier Ada --santé-mentale-max 30", (12, 30, 8)),
        ("modifier Ada --max 'Magie=4, PV=6'", (6, 50, 4)),
    ],
)
def test_a_command_names_a_pool_as_the_gm_does(line, left):
    assert tuple(status(horror(line))["gauges"].values()) == left


def test_a_name_is_only_text():
    names = ["{who}", "a.b, c", "<b>=1</b>", "dead"]
    campaign = Campaign.create("simple", lang="fr", options={"gauges": names, "night": "all"})
    campaign.add("Ada", max=dict.fromkeys(names, 5))
    for name in names:
        assert f"{name} 5 → 3" in str(campaign.do("damage", "Ada", amount=2, gauge=name))
    twin = Campaign.create("simple", lang="fr", options={"gauges": names})
    twin.import_text(exported(campaign, "party"))
    assert status(twin)["gauges"] == dict.fromkeys(names, 3)
    assert "<b>=1" not in exported(campaign, "sheets")


def test_a_spreadsheet_has_a_column_for_each_pool():
    campaign = horror()
    assert exported(campaign, "template").startswith("\ufeffNom;PV max;Santé mentale max;Magie max;Chance max;Défense")
    campaign.import_text("Nom;Points de vie;Santé mentale;Magie max;Magie;CA\nBo;7/10;45;9;2;12\nCy;8;;;;\n")
    assert (status(campaign, "Bo")["max"], status(campaign, "Bo")["gauges"], status(campaign, "Cy")["max"]) == (
        {"PV": 10, "Santé mentale": 45, "Magie": 9},
        {"PV": 7, "Santé mentale": 45, "Magie": 2},
        {"PV": 8},
    )
    with pytest.raises(InvalidInput, match="Santé mentale"):
        campaign.import_text("Nom;PV;Santé mentale\nDi;8;beaucoup\n")


def test_a_cell_that_is_changed_in_an_export_is_an_edit():
    twin = Campaign.create("horror", lang="fr")
    twin.import_text(exported(horror("dégâts Ada 9 santé"), "party").replace(";41;", ";33;"))
    assert status(twin)["gauges"] == {"PV": 12, "Santé mentale": 33, "Magie": 8}


def test_house_rules_travel_with_the_presets_that_name_their_pools():
    campaign = horror("définir Effroi dégâts 1d6 santé", {"action": "options", "gauges": ["PV", "Raison"]})
    other = Campaign.create("simple", lang="fr", dice="auto")
    other.apply("ajouter Bo pv 9")
    other.import_text(exported(campaign, "house-rules"))
    other.apply("modifier Bo raison max 20")
    other.apply("Effroi Bo --rolls 4")
    assert status(other, "Bo")["gauges"] == {"PV": 9, "Raison": 16}


def test_a_creature_of_the_bestiary_serves_a_campaign_with_other_pools():
    horror().command("garder Ada")
    other = Campaign.create("simple", lang="en", options={"gauges": ["Life", "Magie"]})
    other.command("summon Ada")
    assert status(other)["max"] == {"Life": 12, "Magie": 8}


def test_the_others_see_only_the_first_pool_and_nothing_of_a_secret():
    campaign = horror("ajouter Bo pv 9", "dégâts Ada 45 santé", "dégâts Ada 7 --secret")
    shared = party_as_text(session_of(campaign))
    assert campaign.as_player("Bo").status()["characters"]["Ada"]["harm"] == "unscathed"
    assert status(campaign.as_player("Ada"))["gauges"]["PV"] == 5
    assert "Santé mentale 50 → 5" in str(campaign.as_player("Ada").log())
    assert "Santé" not in str(campaign.as_player("Bo").log())
    campaign.do("options", gauges=["Vie", "Santé mentale", "Magie"])
    assert "12/12" in shared and party_as_text(session_of(campaign)) == shared.replace("PV", "Vie")


def test_a_player_moves_any_pool_of_their_own():
    campaign = horror("ajouter Bo pv 9")
    campaign.configure(players_act="own")
    campaign.as_player("Ada").apply("dégâts 3 magie")
    campaign.as_player("Ada").apply("dégâts Bo 3")
    assert (status(campaign)["gauges"]["Magie"], status(campaign, "Bo")["gauges"]["PV"]) == (5, 9)


def test_the_clock_stops_when_any_pool_drops():
    drain = {"action": "damage", "amount": 1, "gauge": "Santé mentale"}
    campaign = horror({"action": "effect", "name": "Voix", "every": "1h", "each": drain}, "attendre 1j --stop-if-worse")
    assert campaign.status()["elapsed"] == 3_600


def test_the_odds_are_those_of_a_fall_and_a_potion_lowers_them():
    bleeding = {"action": "effect", "name": "Plaie", "for": "2r", "every": "1r", "each": "dégâts 1d4"}
    campaign = horror("dégâts Ada 6", "compter potion 1", bleeding)
    ranking = campaign.remedies("Ada")
    assert ranking.left_alone.risk == Fraction(6, 16)
    assert ranking.remedies[ranking.best].risk == Fraction(3 + 1, 16 * 8)


def test_a_form_names_no_pool_unless_another_than_the_first_is_chosen():
    """Otherwise an ailment's empty table of harm would not be empty."""
    [damage, _] = FormMaker(session_of(horror())).quick()
    assert damage.fields[1].choices[:2] == [("", "PV"), ("Santé mentale", "Santé mentale")]
    [damage, _] = FormMaker(session_of(Campaign.create("simple"))).quick()
    assert [field.name for field in damage.fields] == ["amount"]

"""The GM's own ailments under Anderia's rules, conditions that hang on a turn or a source, and older campaigns."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from veilleur import Campaign, InvalidInput, kit

FORMAT_3 = Path(__file__).with_name("anderia_fight_of_format_3.veilleur")
RULES_PAGE = Path(__file__).parents[2] / "docs/rules/anderia.md"
DAZZLED = """
[dazzled]
kind = "condition"
name = ["dazzled", "ébloui{e}"]
modify = { attack = -2 }
"""
PLAYED_WITH_NEW_RECORDS = """
from veilleur import Campaign

campaign = Campaign.create("anderia", lang="fr", dice="auto", seed=1)
campaign.apply("ajouter Ada niveau 3 pv 20")
for command, conditions, attack, grave in (
    ("infliger Ada éblouie 2r", ["dazzled"], -2, []),
    ("soulager Ada éblouie", [], 0, []),
    ("mal Ada dazzled", ["dazzled"], -2, []),
    ("modifier Ada --conditions ralentie", ["slowed"], 0, []),
    ("modifier Ada --conditions éblouie", ["dazzled"], -2, []),
    ('infecter Ada --maladie "pourriture grise" --jets 2', ["dazzled"], -2, []),
    ("attendre 2j", ["dazzled", "weakened"], -2, ["grey_rot"]),
    ('guérir Ada --maladie "pourriture grise"', ["dazzled"], -2, []),
):
    campaign.apply(command)
    campaign.command("status")
    ada = campaign.status()["characters"]["Ada"]
    assert (ada["conditions"], ada["attack_modifier"], ada["grave_diseases"]) == (conditions, attack, grave), command
"""


@pytest.fixture
def campaign():
    with Campaign.create("anderia", lang="en", dice="auto", seed=1) as campaign:
        campaign.apply("add Ada --level 3 --max-hp 20 --hp 15 --con 1")
        campaign.apply("add Witch --level 3 --max-hp 20 --foe")
        yield campaign


def figures(campaign, *keys, who="Ada"):
    status = campaign.status()["characters"][who]
    return tuple(status[key] for key in keys)


def known_words(campaign, who, words):
    text = campaign.as_player(who).command(f"status {who}").text
    return [word for word in words if word in text]


def test_a_disease_that_is_one_record_follows_all_the_rules_for_the_diseased(campaign):
    campaign.apply("define-ailment Rot --save con --dc 14 --delay 1h --harm at_dawn=1d6 --tags grave")
    campaign.apply("ailment Ada Rot --rolls 12")
    campaign.apply("damage Ada 2 --temporary")
    assert figures(campaign, "diseased", "conditions", "ailments") == (False, [], ["Rot"])

    campaign.apply("wait 1d --rolls 7,4")
    campaign.apply("heal Ada 5")
    campaign.apply("remedy Ada")
    assert figures(campaign, "grave_diseases", "conditions", "hp", "temporary") == (["Rot"], ["weakened"], 15, 6)
    assert "Rot (grave) 1d6" in campaign.command("status").text
    assert "Cure every disease" in [remedy.label for remedy in campaign.remedies("Ada").remedies]

    campaign.apply("cure Ada --disease rot")
    campaign.apply("heal Ada 5")
    campaign.apply("wait 4h")
    assert figures(campaign, "diseased", "conditions", "hp", "temporary") == (False, [], 20, 0)


def test_one_record_in_the_games_file_is_enough_for_a_condition_or_a_disease(tmp_path):
    """The disease is the one on the rules page. They are added to a copy of the package, which plays a scenario."""
    (disease,) = re.findall(r"```toml\n(.*?)```", RULES_PAGE.read_text("utf-8"), re.DOTALL)
    package = shutil.copytree(Path(kit.__file__).parent, tmp_path / "veilleur")
    with (package / "rulesets/anderia/ailments.toml").open("a", encoding="utf-8") as records:
        records.write(f"\n{disease}\n{DAZZLED}")
    (tmp_path / "play.py").write_text(PLAYED_WITH_NEW_RECORDS, "utf-8")
    played = subprocess.run([sys.executable, tmp_path / "play.py"], capture_output=True, text=True, check=False)
    assert played.returncode == 0, played.stderr


@pytest.mark.parametrize(("damage", "done"), [("", 3), ("5", 5)])
def test_infect_gives_a_written_disease_by_its_name(campaign, damage, done):
    campaign.apply('define-ailment "Bog cough" --harm at_dawn=3 --tags grave --modify defense=-1')
    campaign.apply(f'infect Ada {damage} --disease "bog cough"')
    campaign.apply('infect Ada 1 --disease "bog cough"')
    campaign.apply("remedy Ada")
    campaign.apply("wait 1d --rolls 2")
    assert figures(campaign, "grave_diseases", "defense", "temporary") == (["Bog cough"], 9, done)


@pytest.mark.parametrize("name", ["cold", "prone"])
def test_any_other_name_makes_a_new_disease(campaign, name):
    campaign.apply(f"infect --disease {name} Ada 1d4")
    assert figures(campaign, "diseases", "conditions") == ([name], ["weakened"])


@pytest.mark.parametrize("arguments", ["", "--disease cold"])
def test_a_disease_without_a_record_needs_its_damage(campaign, arguments):
    with pytest.raises(InvalidInput, match="give its damage"):
        campaign.apply(f"infect Ada {arguments}")


@pytest.mark.parametrize("keys", ["--kind curse --harm at_dawn=1", "--every 1d --each at_dawn=1", "--then at_dawn=1"])
def test_damage_at_dawn_is_refused_where_no_test_would_read_it(campaign, keys):
    with pytest.raises(InvalidInput, match="damage at dawn"):
        campaign.apply(f"define-ailment Rot {keys}")


def test_a_secret_disease_that_breaks_out_weakens_in_secret(campaign):
    campaign.apply("define-ailment Rot --delay 1h")
    campaign.apply("ailment Ada Rot --secret")
    campaign.apply({"action": "wait", "for": "2d", "rolls": []})
    assert figures(campaign, "diseased", "conditions") == (True, ["weakened"])
    assert known_words(campaign, "Ada", ("Rot", "Weakened")) == []


def test_an_edit_keeps_what_a_diseases_record_says_besides_its_row(campaign):
    campaign.apply("define-ailment Rot --harm at_dawn=1 --modify defense=-2")
    campaign.apply("ailment Ada Rot")
    campaign.apply({"action": "edit", "who": "Ada", "named_diseases": [{"disease": "Rot", "damage": 5}]})
    campaign.apply("wait 1d --rolls 2")
    assert figures(campaign, "defense", "temporary") == (8, 5)


def test_a_poison_of_the_gms_is_saved_against_with_the_games_penalties_and_deals_blows(campaign):
    campaign.apply(
        "define-ailment Venom --kind poison --save con --dc 10 --harm damage=8 --for 1min --conditions prone"
    )
    campaign.apply("afflict Ada fatigued")
    campaign.apply("ailment Ada Venom --rolls 13")
    assert figures(campaign, "hp", "serious_wounds", "conditions") == (7, 1, ["fatigued", "prone", "weakened"])
    assert "through another ailment" in campaign.command("relieve Ada prone").text
    campaign.apply("wait 1min")
    assert figures(campaign, "conditions") == (["fatigued", "weakened"],)


def test_a_condition_follows_the_games_rules_by_whichever_action_it_comes_and_goes(campaign):
    for command in ("ailment Ada fatigued", "ailment Ada fatigued", "damage Ada 8", "end-ailment Ada weakened"):
        campaign.apply(command)
    assert figures(campaign, "conditions") == (["exhausted", "weakened"],)


def test_an_effect_is_not_taken_for_the_condition_whose_name_it_has(campaign):
    campaign.apply("effect Ada exhausted")
    campaign.apply("afflict Ada fatigued")
    assert figures(campaign, "conditions", "effects", "test_modifier") == (["fatigued"], ["exhausted"], -5)


def test_a_gain_that_ends_with_a_turn_leaves_a_timed_one(campaign):
    campaign.apply("afflict Ada stunned --until turn_end")
    campaign.apply("afflict Ada stunned 2r")
    campaign.apply("wait 1r")
    assert figures(campaign, "conditions", "defense") == (["stunned"], 5)
    campaign.apply("wait 1r")
    assert figures(campaign, "conditions", "defense") == ([], 10)


def test_a_fatigue_that_is_held_by_concentration_exhausts_only_while_it_is(campaign):
    campaign.apply("afflict Ada fatigued")
    campaign.apply("afflict Ada fatigued --by Witch --concentration --spell Lassitude")
    assert figures(campaign, "conditions") + figures(campaign, "concentration", who="Witch") == (
        ["exhausted"],
        "Lassitude",
    )
    assert campaign.command("end-concentration Witch").text.count("no longer exhausted") == 1
    assert figures(campaign, "conditions") == (["fatigued"],)


@pytest.mark.parametrize("command", ["damage Ada 30 --rolls 1", "edit Ada --state up", "relieve Ada unconscious"])
def test_a_set_is_over_however_its_last_bearer_loses_it(campaign, command):
    campaign.apply("afflict Ada unconscious --by Witch --concentration")
    campaign.apply(command)
    assert figures(campaign, "concentration", who="Witch") == (None,)


@pytest.mark.parametrize("arguments", ["burning --until turn_end", "bleeding --by Witch", "acid --by Witch"])
def test_a_condition_that_does_damage_hangs_on_no_turn_and_no_source(campaign, arguments):
    with pytest.raises(InvalidInput, match="does not apply"):
        campaign.apply(f"afflict Ada {arguments}")


def test_a_fight_of_format_3_goes_on_from_its_question_with_each_timer_at_its_turn(tmp_path):
    # Ada, Bo and an orc act in that order, and the orc's turn is ending. In Ada's turn, Bo was blinded for a round and
    # began to bleed a d4. In his own, these became two rounds and a d8 in secret, and Ada was poisoned for two rounds
    # and secretly stunned for one. He seems fatigued and is exhausted, and both have secret diseases.
    words = ("Blinded", "Bleeding", "Fatigued", "Exhausted", "Slowed", "Stunned", "Cold", "Plague", "grave")
    with Campaign.open(shutil.copy(FORMAT_3, tmp_path), lang="en") as campaign:
        assert known_words(campaign, "Ada", words) == ["Slowed", "Cold"]
        assert known_words(campaign, "Bo", words) == ["Blinded", "Bleeding", "Fatigued"]
        assert (campaign.question.dice, campaign.question.secret) == ("1d8", True)
        campaign.answer(2)
        campaign.configure(dice="auto")
        assert known_words(campaign, "Bo", words) == ["Fatigued"]
        assert figures(campaign, "hp", "conditions") == (200, ["poison_medium", "slowed", "stunned", "weakened"])

        campaign.apply("next-turn")
        assert figures(campaign, "hp", "conditions") == (199, ["poison_medium", "slowed", "weakened"])
        campaign.apply("next-turn")
        campaign.apply("next-turn --rolls 6")
        assert figures(campaign, "hp", "conditions", who="Bo") == (
            192,
            ["bleeding", "blinded", "exhausted", "weakened"],
        )
        campaign.apply("next-turn")
        assert figures(campaign, "hp", "conditions") == (198, ["weakened"])
        assert figures(campaign, "conditions", who="Bo") == (["bleeding", "exhausted", "weakened"],)

        campaign.apply("wait 1d --rolls 1,1,1,5")  # the last d4 of the bleeding, two tests, and the plague
        assert figures(campaign, "temporary", "grave_diseases") == (2 + 3, ["cold"])
        assert figures(campaign, "temporary", "grave_diseases", who="Bo") == (5, ["plague"])

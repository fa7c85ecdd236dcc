"""The spells of 5E compatible against their source and the manual, and what scenarios cannot say of them."""

import json
import re
from pathlib import Path

import pytest
from inside import session_of

from veilleur import Campaign, InvalidInput, kit
from veilleur.rulesets.fifth import RULES
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.spells import WORDS, spells_of
from veilleur.session.library.demo import lay_out_demo

SPELLS = spells_of(Options())
FEATURES = ("dodge", "rage", "reckless_attack")
MANUAL = Path(__file__).parents[2] / "docs" / "rules" / "spells.md"


def party(lang="en", edition=2024):
    campaign = Campaign.create("fifth", lang=lang, dice="auto", seed=1, options={"edition": edition})
    for name in ("Ada", "Brom"):
        campaign.add(name, max_hp=30, wis=16)
    return campaign


@pytest.mark.parametrize(("column", "lang"), [(0, "en"), (1, "fr")])
def test_names_durations_and_saves_are_the_sources(shared, column, lang):
    lines = (shared / "sources" / "fifth" / f"spells_{lang}.jsonl").read_text("utf-8").splitlines()
    source = {kit.fold(each["name"]): each for each in map(json.loads, lines)}
    for name, spell in SPELLS.items():
        if name in FEATURES:
            continue
        is_paired = name in ("blindness", "deafness")
        printed = source[kit.fold(WORDS["alias.value.blindness" if is_paired else f"value.{name}"][column])]
        count, unit = re.search(r"(\d+)\s(\w)", printed["duration"]).groups()
        lasts = {"m": int(count) * kit.MINUTE, "h": int(count) * kit.HOUR, "r": None}[unit]
        assert (spell.ready(name).lasts, spell.concentration) == (lasts, printed["concentration"]), name
        if spell.save and lang == "en":
            assert re.search(rf"{spell.save.name.title()}\s+saving throw", printed["description"]), name


def test_the_manual_lists_each_spell_as_it_is():
    rows = re.findall(r"^\| (.+?) \| (.+?) \| (.+?) \|", MANUAL.read_text("utf-8").split("## The list")[1], re.M)
    expected = []
    for name, spell in SPELLS.items():
        lasts = (
            f"{spell.hours} h" if spell.hours else f"{spell.minutes} min" if spell.minutes else "until its next turn"
        )
        expected.append((*WORDS[f"value.{name}"], lasts + ", C" * spell.concentration))
    assert rows[1:] == expected


@pytest.mark.parametrize(("edition", "column", "lang"), [(2024, 1, "en"), (2014, 0, "fr")])
def test_each_spell_is_given_by_its_name_shown_in_the_readers_language_and_runs_out(edition, column, lang):
    campaign = party(lang, edition)
    for name in SPELLS:
        typed, shown = WORDS[f"value.{name}"][column], WORDS[f"value.{name}"][1 - column]
        told = campaign.apply(f"effect Ada {typed} --by Brom")
        assert campaign.status()["characters"]["Ada"]["effects"] == [typed]
        assert shown in str(told).replace("’", "'")
        campaign.apply({"action": "wait", "for": "8h", "stop_if_worse": False})
        assert campaign.status()["characters"]["Ada"]["effects"] == []


def test_no_spell_takes_a_word_of_the_game():
    assert {code: RULES.words[code] for code in WORDS} == WORDS


def test_the_journal_says_what_was_left_out():
    campaign = party()
    assert "No DC was given" in str(campaign.apply("effect Ada Web --by Brom"))
    assert "No caster was named" in str(campaign.apply("effect Ada Bless"))
    assert "No type of damage" in str(campaign.apply("effect Ada Protection from Energy --by Brom"))
    with pytest.raises(InvalidInput, match="Leave the DC out"):
        campaign.apply("effect Ada Bless --dc 12")


@pytest.mark.parametrize(
    ("typed", "held"),
    [
        ("effet ada bénédiction par brom", "bénédiction"),
        ("effet héros Bless 2min by Brom", "Bless"),
        ("effet ada immobilisation de personne dd 40 par brom", "immobilisation de personne"),
        ("effet ada immobilisation de personne par brom dd 40", "immobilisation de personne"),
        ("effet ada mordue par brom", None),
    ],
)
def test_a_caster_needs_no_dashes(typed, held):
    campaign = party("fr")
    campaign.apply(typed)
    status = campaign.status()["characters"]
    assert (status["Ada"]["effects"], status["Brom"]["concentration"]) == ([held or "mordue par brom"], held)


def test_a_campaign_with_spells_opens_again_and_plays_on(tmp_path):
    with Campaign.create("fifth", tmp_path / "spells.veilleur", dice="auto") as campaign:
        campaign.add("Ada", max_hp=30, cha=14)
        campaign.apply("effect Ada Haste")
        campaign.apply("effect Ada Heroism --for 2min")
    with Campaign.open(tmp_path / "spells.veilleur") as campaign:
        campaign.apply("wait 1min")
        ada = campaign.status()["characters"]["Ada"]
    assert (ada["temporary"], ada["conditions"]) == (2, ["incapacitated"])


def test_the_end_of_a_fight_knows_a_spell_by_either_name():
    campaign = party()
    campaign.apply("start-fight")
    campaign.apply("effect Ada Rage")
    campaign.apply("effect Ada Armure du mage")
    campaign.apply({"action": "end_fight", "end": [{"who": "Ada", "name": "Mage Armor"}]})
    assert campaign.status()["characters"]["Ada"]["effects"] == ["Rage"]


@pytest.mark.parametrize(("lang", "counter"), [("en", "Hold Person"), ("fr", "Immobilisation de personne")])
def test_the_demos_foes_are_the_bestiarys_in_the_visitors_language(tmp_path, monkeypatch, lang, counter):
    monkeypatch.setattr("veilleur.session.library.demo.ruleset_names", lambda: ["fifth"])
    (path,) = lay_out_demo(tmp_path, lang)
    with Campaign.open(path) as campaign:
        status = campaign.status()["characters"]
    assert counter in status["Fanatique de secte"]["counters"]
    assert (status["Lyra"]["conditions"], status["Isaure"]["failures"]) == (["paralyzed"], 1)


def seen_by_brom(campaign):
    brom = campaign.as_player("Brom")
    tags = [tag.label for card in session_of(brom).view().others for tag in card.tags]
    return tags, " ".join(map(str, brom.log()))


def test_others_see_the_spells_that_show_in_their_own_language_and_no_other():
    campaign = party("fr")
    campaign.add("Ogre", max_hp=60, foe=True)
    for name in ("Mirror Image", "Bless", "Charm Person", "Hold Monster"):
        campaign.apply(f"effect Ogre {name}")
    tags, told = seen_by_brom(campaign)
    assert tags == ["Image miroir", "Paralysé"]
    assert "Image miroir" in told and not re.search("Mirror|Bénédiction|Charme|Immobilisation", told)


@pytest.mark.parametrize("name", SPELLS)
def test_a_secret_spell_is_named_to_no_player_from_its_casting_to_its_end(name):
    campaign = party()
    campaign.add("Witch", max_hp=60, foe=True)
    dc = {"dc": 40} if SPELLS[name].save else {}
    campaign.do("effect", "Brom", name=WORDS[f"value.{name}"][0], by="Witch", secret=True, **dc)
    for step in ("wait 1r", "damage Brom 2 --type slashing", "save Brom wis 10", "damage Witch 59", "wait 8h"):
        known = str((seen_by_brom(campaign), campaign.status(player="Brom"), campaign.as_player("Brom").next()))
        assert WORDS[f"value.{name}"][0] not in known
        campaign.apply(step)
    assert WORDS[f"value.{name}"][0] not in str(seen_by_brom(campaign))

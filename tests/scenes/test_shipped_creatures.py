"""The fifth edition's bestiary starts with the SRD's monsters, behind the GM's own creatures."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from veilleur import Campaign, InvalidInput, Refused
from veilleur.campaign import bestiary_files
from veilleur.rulesets import load_ruleset
from veilleur.rulesets.fifth.bestiary import budget
from veilleur.rulesets.fifth.bestiary.monsters import monsters
from veilleur.testing.evenings import exported
from veilleur.views.blocks.block import block_view
from veilleur.views.blocks.buttons import Use
from veilleur.wording.translator import Translator

PROJECT = Path(__file__).parents[2]
RULES = load_ruleset("fifth")
DATA = PROJECT / "src/veilleur/rulesets/fifth/bestiary/monsters.json"


@pytest.fixture
def french():
    with Campaign.create("fifth", lang="fr", seed=1) as made:
        yield made


@pytest.fixture
def english():
    with Campaign.create("fifth", lang="en", seed=1) as made:
        yield made


def sheets(lang):
    creatures, say = RULES.creatures(), Translator(lang, RULES)
    return {name.english: creatures.sheet(name, say.render) for name in creatures.names()}


def maxima(campaign):
    return {name: each["max_hp"] for name, each in campaign.status()["characters"].items()}


def test_a_monster_is_found_in_either_language_and_shown_in_the_gms(french, english):
    for campaign in french, english:
        for typed in "2 ghouls", "cultist", "loups sanguinaires", "chevaux de selle", "winter wolves", "harpies":
            campaign.command(f"summon {typed}")
    assert list(maxima(french)) == [
        *("Goule 1", "Goule 2", "Sectateur", "Loup sanguinaire", "Cheval de selle", "Loup arctique", "Harpie")
    ]
    assert list(maxima(english))[:5] == ["Ghoul 1", "Ghoul 2", "Cultist", "Dire Wolf", "Riding Horse"]
    assert "Goule" in french.command("bestiaire ghoul").text
    assert "6 sur 330" in french.command("bestiaire").text
    with pytest.raises(InvalidInput, match="Sectateur"):
        french.command("amener cultiste")


def test_the_gms_own_wins_in_either_language_until_it_is_discarded(french, english):
    french.command("prepare Crypte 2 goules")
    french.import_text("name;max hp\nGhoul;50\n", bestiary=True)
    assert "1 sur 330" in french.command("bestiaire goule").text
    french.command("summon goule")
    assert maxima(french) == {"Ghoul": 50}
    assert "2 × Ghoul" in french.command("bestiaire").text
    french.command("discard Goule")
    english.command("encounter crypte")
    assert maxima(english) == {"Ghoul 1": 22, "Ghoul 2": 22}
    with pytest.raises(Refused, match="comes with the game"):
        english.command("discard ghoul")


def test_an_encounter_is_changed_in_either_language_and_exported_without_its_monsters(french, english):
    french.command("prepare Crypte 2 goules, 1 sectateur")
    assert "3 × Ghoul, 1 × Cultist." in english.command("prepare Crypte 3 ghouls").text
    assert bestiary_files.contents_of(bestiary_files.path_of("fifth")).creatures == []
    file = exported(french, "bestiary")
    assert "max_hp" not in file
    french.command("discard Crypte")
    french.import_text(file)
    assert "3 × Goule, 1 × Sectateur." in french.command("bestiaire").text


def test_an_encounter_shows_its_xp_against_the_heroes_budget(english):
    assert "200 XP. Add the heroes" in english.command("prepare Crypt ghoul").text
    for name, level in ("Ada", 3), ("Bo", 3), ("Cy", 3), ("Di", 4):
        english.add(name, level=level, max_hp=20)
    english.command("summon guard --ally")
    english.command("summon seahorse --ally")
    assert "600 XP: low difficulty. Budget for 4 heroes: low 700, moderate 1050, high 1700." in (
        english.command("prepare Crypt 3 ghouls").text
    )
    assert "1050 XP: moderate" in english.command("prepare Crypt ghast").text
    assert "1075 XP: high" in english.command("prepare Crypt cultist").text
    assert re.search("1075 XP.*not counted: 700 XP", english.command("prepare Crypt knight --ally").text)
    english.import_text("name;max hp\nBlob;50\n", bestiary=True)
    english.command("prepare Crypt troll, blob")
    assert re.search("2875 XP: beyond high.*No XP given for: Blob", english.command("bestiary").text)


def test_a_monster_has_its_defences_counters_and_hit_dice(french):
    found = sheets("fr")
    assert found["Adult Red Dragon"]["counters"] == {
        "Actions légendaires": "3/3 turn_start",
        "Résistance légendaire": "3/3 long_rest",
        "Souffle de feu": "1/1 recharge_5",
        "Boule de feu": "1/1 long_rest",
    }
    assert (found["Troll"]["regeneration"], found["Troll"]["regeneration_stopped_by"]) == (15, ["acid", "fire"])
    assert found["Oni"]["regeneration_needs_hp"]
    assert "vulnerable" not in found["Rakshasa"] and "perforantes" in found["Rakshasa"]["caveats"][0]
    assert "page 319" in found["Ghoul"]["block"]
    french.command("summon 20 trolls --rolled")
    assert len(set(maxima(french).values())) > 5 and all(54 <= each <= 135 for each in maxima(french).values())


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_monster_comes_into_play_with_a_button_for_each_attack_blow_and_save(lang):
    assert len(monsters()) == 330
    with Campaign.create("fifth", lang=lang) as campaign:
        for name, sheet in sheets(lang).items():
            campaign.command(f'summon "{name}"')
            assert list(maxima(campaign).values()) == [sheet["max_hp"]]
            campaign.undo()
            rows = block_view(sheet["block"], RULES).rows
            buttons = [piece.button for row in rows for cell in row.cells for piece in cell if piece.button]
            attacks = [each.dice for each in buttons if each.use is Use.ATTACK]
            blows = [each.arguments for each in buttons if each.use is Use.BLOW]
            saves = [each.arguments for each in buttons if each.use is Use.SAVE]
            for power in monsters()[name].powers:
                assert power.to_hit is None or f"1d20{power.to_hit:+}" in attacks, (name, power.name)
                for harm in power.harms:
                    assert not harm.damage or blow_of(harm, blows, {}), (name, power.name)
                for save in power.saves:
                    assert {"action": "save", "ability": save.ability, "dc": str(save.dc)} in saves, (name, power.name)
                    for index, harm in enumerate(each for each in save.failure if each.damage):
                        saved = {"save": save.ability, "dc": str(save.dc)} if save.halves and not index else {}
                        assert blow_of(harm, blows, saved), (name, power.name)


def blow_of(harm, blows, saved):
    part = harm.damage[0]
    wanted = {"amount": part.dice, **({"type": part.type} if part.type else {}), **saved}
    return any(wanted.items() <= blow.items() and ("save" in blow) >= bool(saved) for blow in blows)


def words_of(text):
    return " ".join(re.findall(r"\w+", text.lower()))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_sentence_of_the_srd_is_in_the_data_or_in_a_block(shared, lang):
    blocks = {name: f" {words_of(sheet['block'])} " for name, sheet in sheets(lang).items()}
    names = {each.name[lang == "fr"]: key for key, each in monsters().items()}
    texts = {words_of(text) for text in re.findall(r'"([^"]*)"', DATA.read_text("utf-8"))}
    assert max(len(text.split()) for text in texts) <= 10  # nothing is longer than a name
    for line in (shared / f"sources/fifth/monsters_{lang}.jsonl").read_text("utf-8").splitlines():
        block = blocks[names[json.loads(line)["name"].replace("’", "'")]]
        for text in re.findall(r'"(?:description|intro)": ("(?:[^"\\]|\\.)*")', line):
            for sentence in map(words_of, re.split(r"\.\s", json.loads(text))):
                assert len(sentence.split()) < 4 or (f" {sentence} " not in block and sentence not in texts)


def test_the_budgets_are_the_srds(shared):
    rules = (shared / "sources/fifth/rules_2024_en.txt").read_text("utf-8").replace(",", "")
    for level, (low, moderate, high) in budget.BUDGETS.items():
        assert f"\n{level} | {low} | {moderate} | {high} |" in rules


@pytest.mark.slow
def test_the_data_is_what_the_script_makes_and_both_documents_agree(shared, tmp_path):
    script, made = PROJECT / "scripts/make_monsters.py", tmp_path / "monsters.json"
    command = [sys.executable, script, shared / "sources/fifth", "--to", made]
    assert subprocess.run(command, capture_output=True, check=True).stdout == b""
    assert made.read_text("utf-8") == DATA.read_text("utf-8")

"""The SRD's 330 monsters: their figures against the documents and other data sets, and the buttons of their blocks."""

import csv
import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from veilleur import Campaign
from veilleur.base.text import fold, plain_signs
from veilleur.rulesets import load_ruleset
from veilleur.rulesets.fifth.bestiary import budget
from veilleur.rulesets.fifth.bestiary.monsters import monsters
from veilleur.rulesets.fifth.bestiary.names import NICKNAMES
from veilleur.rulesets.fifth.bestiary.ratings import rating_of
from veilleur.views.blocks.block import block_view
from veilleur.views.blocks.button import Use
from veilleur.wording.translator import Translator

PROJECT = Path(__file__).parents[2]
RULES = load_ruleset("fifth")
DATA = PROJECT / "src/veilleur/rulesets/fifth/bestiary/monsters.json"


@cache
def sheets(lang):
    creatures, say = RULES.creatures(), Translator(lang, RULES)
    return {name.english: creatures.sheet(name, say.render) for name in creatures.names()}


def lines_in(path):
    return [json.loads(line) for line in path.read_text("utf-8").replace("’", "'").splitlines()]


def buttons_of(name, lang, *uses):
    rows = block_view(sheets(lang)[name]["block"], RULES).rows
    found = [piece.button for row in rows for cell in row.cells for piece in cell if piece.button]
    return [button for button in found if button.use in uses]


def parts_of(blow):
    return tuple((part["amount"], part.get("type", "")) for part in (blow.arguments, *blow.also))


def test_no_name_stands_for_two_monsters():
    creatures = RULES.creatures()
    spellings = [each for name in creatures.names() for each in set(map(fold, creatures.spellings(name)))]
    assert len(monsters()) == 330 and len(spellings) == len(set(spellings))
    assert NICKNAMES.keys() <= monsters().keys()


def test_a_search_shows_the_printed_rating():
    assert all(rating_of(each.xp) == each.challenge for each in monsters().values())


def test_a_monster_has_its_defences_and_counters():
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
    assert "DD 5 + dégâts" in found["Zombie"]["caveats"][0]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_button_holds_just_what_its_power_does(lang):
    def blows(name):
        return [(parts_of(each), each.arguments.get("dc")) for each in buttons_of(name, lang, Use.BLOW)]

    def conditions(name):
        return [each.arguments for each in buttons_of(name, lang, Use.CONDITION)]

    assert [parts[0][0] for parts, _ in blows("Goblin Warrior")] == ["1d6+2", "1d4"] * 2  # a range is no damage
    assert blows("Water Elemental")[1:] == [((("4d8+4", "bludgeoning"),), "15"), ((("2d8", "bludgeoning"),), None)]
    paralysis = {"action": "afflict", "condition": "paralyzed", "until": "turn_end", "save": "con", "dc": "10"}
    assert conditions("Ghoul") == [paralysis]
    assert conditions("Quasit")[1].items() >= {"repeat": True, "for": "1 min", "dc": "10"}.items()
    assert [each.get("dc") for each in conditions("Behir")[-2:]] == ["18", None]  # one save for both
    assert [each.get("dc") for each in conditions("Basilisk")] == ["12", "12"]  # and one for each stage
    assert conditions("Green Hag") == conditions("Adult Black Dragon") == []  # a spell's name is no condition


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_buttons_of_every_monster_are_its_figures_and_nothing_else(lang):
    for name, monster in monsters().items():
        bonuses = [each for power in monster.powers for each in (power.to_hit, power.spell_to_hit) if each is not None]
        assert [each.dice for each in buttons_of(name, lang, Use.ATTACK)] == [f"1d20{each:+}" for each in bonuses], name
        saves = [save for power in monster.powers for save in power.saves]
        asked = [(each.arguments["ability"], int(each.arguments["dc"])) for each in buttons_of(name, lang, Use.SAVE)]
        assert asked == [(save.ability, save.dc) for save in saves], name
        harms = [harm for power in monster.powers for harm in power.harms]
        harms += [harm for save in saves for harm in save.failure]
        blows = buttons_of(name, lang, Use.BLOW)
        dealt = sorted(part for blow in blows for part in parts_of(blow))
        assert dealt == sorted((part.dice, part.type) for harm in harms for part in harm.damage), name
        halved = [(each.arguments["save"], int(each.arguments["dc"])) for each in blows if is_halved(each)]
        assert halved == [(save.ability, save.dc) for save in saves if save.halves], name
        given = {each.arguments["condition"] for each in buttons_of(name, lang, Use.CONDITION)}
        tiring = {"exhaustion" for harm in harms if "exhaustion" in harm.notes}
        assert given == {condition for harm in harms for condition in harm.conditions} | tiring, name


def is_halved(blow):
    return "save" in blow.arguments and "on_save" not in blow.arguments


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_monster_comes_into_play_and_each_of_its_buttons_plays(lang):
    say = Translator(lang, RULES)
    with Campaign.create("fifth", lang=lang, dice="auto", seed=1) as campaign:
        campaign.add("Ada", max_hp=5_000)
        for name, monster in monsters().items():
            shown = monster.name[lang == "fr"]
            campaign.add(monster.name[lang != "fr"])
            assert campaign.status()["characters"][shown]["max_hp"] == monster.max_hp
            for button in buttons_of(name, lang, Use.BLOW, Use.SAVE, Use.CONDITION):
                # The page puts the creature's name where a button says that it is the source, or whose turn counts.
                ties = {key: shown for key in ("by", "turn_of") if key in button.arguments}
                campaign.apply({"action": "damage", "who": ["Ada"], **button.for_hit_bar(say), **ties})
                campaign.undo()
            campaign.undo()


def numbers_in(text):
    return [int(each) for each in re.findall(r"-?\d+", re.sub(r"(?<=\d)[ ,](?=\d{3})", "", plain_signs(text)))]


def test_every_sheet_has_the_figures_of_the_english_document(shared):
    blocks = lines_in(shared / "sources/fifth/monsters_en.jsonl")
    assert {block["name"] for block in blocks} == sheets("en").keys()
    for block in blocks:
        name, sheet = block["name"], sheets("en")[block["name"]]
        hit_points, count, sides, *bonus = numbers_in(block["hp"].replace("− ", "-"))
        assert (sheet["max_hp"], sheet["hit_dice"], sheet["ac"]) == (hit_points, f"{count}d{sides}", int(block["ac"]))
        assert sum(bonus) == count * ((sheet["con"] - 10) // 2), name
        assert sheet["initiative"] == numbers_in(block["initiative"])[0], name
        printed_xp = numbers_in(block["cr"].partition("(")[2])[0]
        assert sheet["xp"] == (8_400 if name == "Archmage" else printed_xp), name  # the book misprints its rating's
        for key, ability in block["abilities"].items():
            save = sheet.get("saves", {}).get(key, (sheet[key] - 10) // 2)
            assert (sheet[key], save) == (ability["score"], ability["save"]), name
        for heading, keys in DEFENCES.items():
            plain = re.findall(r"(?:^|[,;] )(\w+)(?=[,;]|$)", (block[heading] or "").lower())
            assert [word for key in keys for word in sheet.get(key, ())] == plain, name
        assert f"page {block['page'].removeprefix('p.')}\n" in sheet["block"], name


DEFENCES = {"resistances": ["resist"], "immunities": ["immune", "immune_to"], "vulnerabilities": ["vulnerable"]}


def test_every_attack_save_and_limit_of_the_english_document_is_in_its_block(shared):
    for block in lines_in(shared / "sources/fifth/monsters_en.jsonl"):
        name, sheet, text = block["name"], sheets("en")[block["name"]], json.dumps(block, ensure_ascii=False)
        text = plain_signs(text.replace("\\n", " "))
        attacks = re.findall(r"Attack Roll: ([-+]\d+)", text)
        assert all(sheet["block"].count(f"{each} to hit") >= attacks.count(each) for each in attacks), name
        saves = re.findall(r"(\w+) Saving Throw: (DC \d+)", text)
        assert sorted(saves) == sorted(re.findall(r"([A-Z]\w+) (DC \d+)", sheet["block"])), name
        dealt = {part for blow in buttons_of(name, "en", Use.BLOW) for part in parts_of(blow)}
        printed = re.findall(r"\((\d+d\d+[^)]*)\) ([A-Z]\w+) damage", text)
        missing = {(dice.replace(" ", ""), kind.lower()) for dice, kind in printed} - dealt
        assert missing == ({("1d12", "acid")} if name == "Aboleth" else set()), name  # its curse, out of the water
        counters = list(sheet.get("counters", {}).values())
        assert sorted(re.findall(r"Recharge (\d)", text)) == sorted(each[-1] for each in counters if "rech" in each)
        for uses in re.findall(r"(\d)/Day(?!\w| in Lair)", text):
            assert f"{uses}/{uses} long_rest" in counters, name
        assert bool(block["legendary_actions"]) == ("3/3 turn_start" in counters), name


def test_every_french_name_and_page_is_the_french_documents(shared):
    rows = csv.DictReader((shared / "sources/fifth/names.csv").read_text("utf-8").replace("’", "'").splitlines())
    english = {row["fr"]: row["en"] for row in rows if row["kind"] == "monster"}
    for block in lines_in(shared / "sources/fifth/monsters_fr.jsonl"):
        sheet = sheets("fr")[english[block["name"]]]
        assert sheet["block"].startswith(f"# {block['name']}\n") and f"page {block['page'][2:]}\n" in sheet["block"]
        assert (sheet["max_hp"], sheet["ac"]) == (numbers_in(block["hp"])[0], int(block["ac"]))


def test_the_figures_are_those_of_other_data_sets_of_the_same_edition(shared):
    found = sheets("en")
    samples = [each for each in lines_in(shared / "samples/fifth_blocks.jsonl") if each["layout"].startswith("2024")]
    assert len(samples) > 20
    for each in samples:
        sheet = found[each["name"]]
        fire = next((key for key in ("resist", "immune", "vulnerable") if "fire" in sheet.get(key, ())), None)
        assert (sheet["max_hp"], sheet["ac"], fire) == (each["max_hp"], each["ac"], each["fire"]), each["name"]
    actors = [each for each in lines_in(shared / "samples/fifth_foundry_actors.jsonl") if each["type"] == "npc"]
    actors = [each for each in actors if each["system"]["source"]["rules"] == "2024"]
    assert actors
    for actor in actors:
        sheet, system = found[actor["name"]], actor["system"]
        assert sheet["max_hp"] == system["attributes"]["hp"]["max"]
        assert all(sheet[key] == ability["value"] for key, ability in system["abilities"].items())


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

"""Each imported creature keeps its own stat block: as it was pasted, or as it is written from a Foundry actor."""

import json
import re

import pytest

from veilleur import Campaign
from veilleur.base import limits
from veilleur.rulesets import load_ruleset

TOAD = """**Crapaud-buffle** FP 1
Animal de taille M, N
Init +1 ; Sens Perception +4
CA 12, contact 11
pv 13 (2d8+4)
Réf +4, Vig +5, Vol +0
Corps à corps morsure, +3 (1d6+2)
For 14, Dex 12, Con 15, Int 1, Sag 10, Cha 4
Langue collante. Il attire sa proie — inﬁniment lentement."""
HERON = TOAD.replace("Crapaud-buffle", "Héron gris").replace("morsure", "bec")
STOAT = "Hermine géante\nNC 1\nFOR +0 DEX +3* CON +1\nINT -4 SAG +2 CHA -2\nDEF 14 PV 9 Init 16\nMorsure +3 DM 1d6+1"
CRAB = """Mud Crab
Small beast, unaligned
Armor Class 14
Hit Points 9 (2d6+2)
Speed 20 ft., swim 20 ft.
STR 12 (+1) DEX 10 (+0) CON 12 (+1) INT 1 (-5) WIS 8 (-1) CHA 2 (-4)
Challenge 1/8 (25 XP)
Burrower. It lies under the silt until something steps on it."""
TABLE = [
    ("", "Marsh Imp", "Elder Marsh Imp"),
    ("", "Tiny Fey", "Small Fey"),
    ("Hit Dice:", "1d6 (3 hp)", "4d6+4 (18 hp)"),
    ("Armor Class:", "14 (+2 size, +2 Dex), touch 14, flat-footed 12", "13 (+1 size), touch 13, flat-footed 11"),
    ("Attack:", "Thorn +4 melee (1d3) or dart +4 ranged (1d2)", "+1 sickle +6 melee (1d4+2)"),
    ("Saves:", "Fort +0, Ref +4, Will +2", "Fort +2, Ref +6, Will +4"),
    ("Abilities:", "Str 6, Dex 15, Con 10, Int 9, Wis 10, Cha 12", "Str 12, Dex 15, Con 12, Int 11, Wis 10, Cha 14"),
    ("Challenge Rating:", "1/2", "2"),
]
PROSE = "Will-o'-Wisp (Su): Its lantern lures travellers into the mire."


def imported(game, text, lang="fr"):
    campaign = Campaign.create(game, lang=lang)
    preview = campaign.import_text(text)
    return [campaign.block(name) for name in campaign.status()["characters"]], " ".join(preview.notes)


def block_of(game, actor, lang="fr"):
    (block,), notes = imported(game, json.dumps(actor), lang)
    return block.replace("\u00a0", " ").split("\n"), notes


@pytest.mark.parametrize(
    ("game", "blocks"), [("vitality", [TOAD, HERON]), ("anderia", [STOAT, STOAT.replace("Hermine", "Fouine")])]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_creature_of_a_paste_keeps_its_own_text(game, blocks, line_end):
    assert imported(game, "\n\n".join(["Voici ce qui rôde.", *blocks]).replace("\n", line_end))[0] == blocks


@pytest.mark.parametrize(
    ("game", "block"),
    [("vitality", TOAD), ("d20", TOAD), ("anderia", STOAT), ("simple", STOAT), ("simple", CRAB), ("fifth", CRAB)],
    ids=["vitality", "d20", "anderia", "simple-french", "simple-english", "fifth"],
)
def test_a_paste_in_a_terminals_colours_reads_as_a_plain_one(game, block):
    plain, coloured = Campaign.create(game, lang="fr"), Campaign.create(game, lang="fr")
    plain.import_text(block)
    coloured.import_text(re.sub(r"CA|DEF|Armor Class", "\x1b[1;31m\\g<0>\x1b[0m", block))
    assert coloured.status() == plain.status()
    (name,) = plain.status()["characters"]
    assert coloured.block(name) == plain.block(name)


def test_creatures_that_share_a_line_are_parted():
    rest = ": male goblin; CR 1; Small humanoid; HD 1d8+1; hp 5; SV Fort +3, Ref +1, Will +0; Str 11, Dex 13, Con 12."
    assert imported("vitality", f"Grub{rest} Snik{rest}")[0] == [f"Grub{rest}", f"Snik{rest}"]


@pytest.mark.parametrize("border", ["\t", " | ", "   ", "\n", " "])
def test_each_creature_of_a_table_keeps_its_column_and_the_description(border):
    rows = [border.join(row) for row in TABLE]
    if border == " ":  # nothing would tell where these names end
        rows[0] = "Marsh Imp Marsh Elder"
    blocks, _ = imported("vitality", "\n".join([*rows, PROSE]))
    for column, block in enumerate(blocks, 1):
        assert block.split("\n")[1:] == [*(f"{row[0]} {row[column]}".strip() for row in TABLE[1:]), PROSE]
    assert len(blocks) == 2 and blocks[0].startswith("Marsh Imp\n")


def test_a_row_that_cannot_be_parted_stays_whole_and_the_preview_says_so():
    rows = ["Marsh Imp Marsh Elder", *map(" ".join, TABLE[1:]), "Feats: Dodge Weapon Finesse"]
    blocks, notes = imported("vitality", "\n".join(rows), "en")
    assert all(block.endswith("Feats: Dodge Weapon Finesse") for block in blocks) and "lines Feats" in notes


def test_a_paste_that_is_too_long_is_cut_with_a_note():
    (block,), notes = imported("anderia", STOAT + "\nElle rôde sans fin.\n" * 2_000)
    assert block.startswith(STOAT) and block.endswith("[…]") and "coupé" in notes
    assert limits.BLOCK_LENGTH - 30 < len(block) <= limits.BLOCK_LENGTH


def d35e_attack(name, dice, **more):
    ability = {"attack": "str", "damage": "str", "damageMult": 1} | more.pop("ability", {})
    system = {"actionType": "mwak", "attackType": "natural", "ability": ability, "damage": {"parts": dice}}
    return {"name": name, "type": "attack", "system": system | more}


def test_a_d35e_actors_attacks_are_worked_out_as_the_rules_do():
    scores = {key: {"total": score, "mod": (score - 10) // 2} for key, score in (("str", 20), ("dex", 8), ("con", 14))}
    attributes = {"hd": {"total": 9}, "hp": {"max": 70}, "bab": {"total": 6}, "speed": {"land": {"total": 25}}}
    axe = {"attackType": "weapon", "enh": 1, "ability": {"damageMult": 1.5, "critMult": 3}}
    breath = {"actionType": "save", "ability": {"damage": ""}, "save": {"type": "reflexhalf", "dc": "16"}}
    actor = {
        "name": "Troll des forges",
        "system": {
            "abilities": scores,
            "attributes": attributes | {"savingThrows": {"fort": {"total": 8}}},
            "traits": {"size": "lg"},
            "details": {"notes": {"value": "<p>Il hait @UUID[Actor.x]{les nains}&nbsp;: [[/r 1d4]] rounds.</p>"}},
        },
        "items": [
            d35e_attack("Hache", [["sizeRoll(1, 12, @size, @critMult)", "S"], ["1d6", "", "energy-fire"]], **axe),
            d35e_attack("Morsure", [["sizeRoll(1, 4, @size)", "P"]], primaryAttack=False, attackBonus="@cl"),
            d35e_attack("Souffle", [["4d6", "Fire"]], **breath),
            {"name": "Weapon Focus (Hache)", "type": "feat", "system": {"combatChanges": [["attack"]]}},
        ],
    }
    lines, notes = block_of("vitality", actor)
    assert lines == [
        "Troll des forges",
        "Vitesse : 7,5 m (25 pieds)",
        "Dons : Weapon Focus (Hache)",
        "Actions",
        "Hache +12/+7 (3d6+8/×3 plus 1d6 feu)",
        "Morsure +5 (1d6+2)",
        "Souffle (4d6 feu, Réflexes DD 16 pour moitié)",
        "Capacités",
        "Il hait les nains : 1d4 rounds.",
    ]
    assert "(@cl) n'est pas compté" in notes
    assert "Souffle (4d6 fire, Reflex DC 16 half)" in block_of("vitality", actor, "en")[0]
    assert "not in this file" in block_of("vitality", actor | {"items": ["zMXa3Y"]}, "en")[1]


def test_a_cof_actor_of_the_first_edition_gives_its_weapons_and_capacities():
    stats = {key: {"mod": 2} for key in ("str", "dex", "con", "int", "wis", "cha")}
    system = {"stats": stats, "attributes": {"hp": {"max": 20}}, "level": {"value": 3}, "nc": {"value": 2}}
    sword = {"properties": {"weapon": True}, "skill": "@attacks.melee.mod", "skillBonus": 1}
    claw = {"weapon": {"mod": 4, "skillBonus": 0, "dmg": "1d4", "dmgBonus": 1}}
    items = [
        {"name": "Épée", "type": "item", "system": sword | {"dmgBase": "1d8", "dmgStat": "@stats.str.mod"}},
        {"name": "Griffe", "type": "encounterWeapon", "system": claw},
        {"name": "Bond (Brune)", "type": "capacity", "system": {"limited": True, "description": "<p>elle saute.</p>"}},
    ]
    system["weapons"] = [{"name": "Morsure", "mod": 5, "dmg": "1d6+3"}]
    lines, _ = block_of("anderia", {"name": "Brune", "type": "character", "system": system, "items": items})
    attacks = ["Morsure +5, DM 1d6+3", "Épée +6, DM 1d8+2", "Griffe +4, DM 1d4+1"]
    assert lines == ["Brune", "Actions", *attacks, "Capacités", "Bond (L). Elle saute."]


def test_a_cof_actor_of_the_second_edition_gives_what_its_items_roll():
    def item(name, kind, **resolver):
        return {"name": name, "type": kind, "system": {"actions": [{"resolvers": [resolver]}]}}

    abilities = {key: {"base": 2} for key in ("for", "agi", "con", "int", "per", "cha")}
    system = {"abilities": abilities, "attributes": {"nc": 6, "hp": {"base": 30}}, "combat": {"def": {"base": 15}}}
    items = [
        item("Dard", "attack", type="attack", skill={"formula": "@atc + 1"}, dmg={"formula": "2d4°+@for"}),
        item("Venin", "capacity", type="save", saveAbility="con", saveDifficulty="10+@con", dmg={"formula": "2d6"}),
    ]
    lines, _ = block_of("anderia", {"name": "Guêpe", "type": "encounter", "system": system, "items": items})
    assert lines == ["Guêpe", "Actions", "Dard +9, DM 2d6+2", "Capacités", "Venin, DM 2d6, test CON difficulté 12"]


def test_a_reve_actor_gives_each_attack_with_its_level_its_initiative_and_its_damage():
    scores = {"volonte": 10, "force": 14, "agilite": 12, "vue": 10, "dexterite": 10}
    system = {"carac": {key: {"value": score} for key, score in scores.items()}, "sante": {"endurance": {"max": 20}}}
    sword = {"dommages": "3/4", "competence": "Épée à 1 main"}
    items = [
        {"name": "Vigilance", "type": "competence", "system": {"niveau": 0}},
        {"name": "Epée à 1 main", "type": "competence", "system": {"niveau": 3}},
        {"name": "Epée à 2 mains", "type": "competence", "system": {"niveau": -2}},
        {"name": "Bâtarde", "type": "arme", "system": sword},
        {"name": "Corne", "type": "competencecreature", "system": {"iscombat": True, "carac_value": 11, "dommages": 1}},
    ]
    system["attributs"] = {"plusdom": {"value": "+2"}}
    lines, _ = block_of("reve", {"name": "Faune", "type": "personnage", "system": system, "items": items})
    assert lines[-3:] == [
        "Corne : 11, niveau +0, init 5, +dom +1",
        "Bâtarde : 13, niveau +3, init 9, +dom +5",
        "Bâtarde (deux mains) : 13, niveau -2, init 4, +dom +6",
    ]


def test_the_books_blocks_are_each_kept_whole_when_pasted_together(shared):
    lines = (shared / "samples/pathfinder_blocks_fr.jsonl").read_text("utf-8").splitlines()[::8]
    texts = [json.loads(line)["text"].strip() for line in lines]
    assert [found.block for found in load_ruleset("vitality").importer.read_text("\n".join(texts))] == [
        (text,) for text in texts
    ]

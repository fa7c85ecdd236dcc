"""The simple game takes any pasted block, and Chroniques Oubliées as Anderia does. The blocks here are made up."""

import json

import pytest

from veilleur import Campaign, InvalidInput
from veilleur.rulesets import load_ruleset
from veilleur.testing.evenings import party_of

IMPORTER = load_ruleset("simple").importer

LAYOUTS = {
    "old school, both armour classes": (
        "Bog Imp\nSmall, sly and damp. It has 2 hit points more at night.\n"
        "AC 6 [13], HD 1-1 (3hp), Att 1 × spear (1d6), THAC0 19 [0], MV 60' (20'), ML 7, XP 5",
        [("Bog Imp", 3, 6, 0)],
    ),
    "old school, in French": (
        "Rat des caves\nCA 7 [12], DV 1/2 (2 pv), Att 1 × morsure (1d3), TAC0 19 [0], DP 36 m, Moral 8",
        [("Rat des caves", 2, 7, 0)],
    ),
    "one line each": (
        "Bandits (4): AC 6; MV 12; HD 1; hp 5, 4, 3, 7; #AT 1; D 1-6\nChef des bandits du col : CA 4, DV 3, pv 17\n"
        "Mud Wight (AC -1, HD 4+1, hp 22, MV 9)",
        [("Bandits", 5, 6, 0), ("Chef des bandits du col", 17, 4, 0), ("Mud Wight", 22, -1, 0)],
    ),
    "hit dice alone": (
        'MARSH OGRE\nFREQUENCY: Rare\nNO. APPEARING: 1-6\nARMOR CLASS: 5\nMOVE: 9"\nHIT DICE: 4+1\n% IN LAIR: 20%\n\n'
        'MITE\nFREQUENCY: Common\nARMOR CLASS: 7\nMOVE: 6"\nHIT DICE: 1-4 hit points\n',
        [("MARSH OGRE", 19, 5, 0), ("MITE", 2, 7, 0)],
    ),
    "dice for hit points": (
        "Cave Newt: Init -1; Atk bite +2 melee (1d4); AC 12; HD 2d6+2; MV 20'\n"
        "Salt Hag: Init +3; Atk claw +4 melee (1d6); AC 14; HD 4d8; hp 21; MV 30'",
        [("Cave Newt", 9, 12, -1), ("Salt Hag", 21, 14, 3)],
    ),
    "the figure first": (
        "Root Goblin\n4 HP, 1 Armor, 8 STR, 14 DEX, spear (d6)\n- Avoids a fair fight.\n\nMoss Bear\n9 HP, 15 STR",
        [("Root Goblin", 4, None, 0), ("Moss Bear", 9, None, 0)],
    ),
    "horror": (
        "ABEL MARSH, age 54, lighthouse keeper\nSTR 60 CON 65 SIZ 70 DEX 45 INT 70\nAPP 40 POW 55 EDU 50 SAN 31 HP 13\n"
        "DB: +1D4 Build: 1 Move: 6 MP: 11\nBrawl 45% (22/9), damage 1D3+1D4\nDodge 22%\nArmor: none.\n\n"
        "THE THING IN THE CISTERN\nSTR 90 CON 80 SIZ 85 DEX 50 INT 40 POW 70\nAverage Hit Points: 16\n"
        "Armor: 2-point hide; it regains 1 hit point a round.\nSanity Loss: 1/1D8",
        [("ABEL MARSH", 13, None, 0), ("THE THING IN THE CISTERN", 16, None, 0)],
    ),
    "horror, in French": (
        "Docteur Évrard, 61 ans, aliéniste\nFOR 45 CON 50 TAI 60 DEX 55\nAPP 50 INT 85 POU 70 ÉDU 90\n"
        "Santé mentale : 48\nPoints de vie : 11\nPoints de magie : 14\nImpact : 0\nEsquive 27 %\n",
        [("Docteur Évrard", 11, None, 0)],
    ),
    "a row of labels": (
        "Cultist of the Tide\nSTR\tCON\tSIZ\tDEX\tPOW\tHP\n55\t60\t65\t50\t45\t12\nKnife 35%, damage 1D4",
        [("Cultist of the Tide", 12, None, 0)],
    ),
    "no title": ("\tLarge Construct\nHit Dice:\t3d10+30 (46 hp)", [("Large Construct", 46, None, 0)]),
    "a few words": ("Loup gris\nPV 9", [("Loup gris", 9, None, 0)]),
    "all on a line": ("Loup gris PV 9 DEF 13 Init 14", [("Loup gris", 9, 13, 14)]),
    "labelled name": ("Nom : Sentinelle\nPV : 20\nDéfense : 15\nInitiative : +2", [("Sentinelle", 20, 15, 2)]),
    "other words for life": ("Groin\nTaille 13 Constitution 12\nVie 13 Endurance 26", [("Groin", 13, None, 0)]),
    "a mention is no block": (
        "Cellar Spider\nLarge beast, unaligned\nArmor Class 14\nHit Points 26 (4d10 + 4)\nActions\n"
        "Snare. The threads can be cut (AC 10; hp 5; they burn).\nEach egg has AC 8, 2 hit points, and no speed.",
        [("Cellar Spider", 26, 14, 0)],
    ),
    "a block that lacks a figure does not take its neighbour's": (
        "Loup gris\nPV 9\n\nOurs brun\nInit 8\nDEF 15\nPV 30\nLynx\nDEF 14\nPV 7",
        [("Loup gris", 9, None, 0), ("Ours brun", 30, 15, 8), ("Lynx", 7, 14, 0)],
    ),
    "columns": (
        "\tPup\tDen Mother\n\tSmall Animal\tLarge Animal\nHit Dice:\t1d8 (4 hp)\t6d8+18 (45 hp)\n"
        "Initiative:\t+2\t–1\nArmor Class:\t13 (+1 size)\t16 (+6 natural)",
        [("Pup", 4, 13, 2), ("Den Mother", 45, 16, -1)],
    ),
    "Chroniques Oubliées": (
        "Ours des brumes\nNC 3, taille grande\nFOR +5* DEX +0 CON +5*\nINT -4 SAG +1 CHA -2\nDEF 17 PV 40 Init 10\n"
        "Griffes +8 DM 2d6+5",
        [("Ours des brumes", 40, 17, 10)],
    ),
}


def figures_of(campaign):
    return [(each.name, each.first.most, each.defense, each.initiative) for each in party_of(campaign).characters]


@pytest.mark.parametrize(("text", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_any_layout_gives_a_foe_with_its_text(text, expected):
    campaign = Campaign.create("horror", lang="fr")
    campaign.import_text(text)
    assert figures_of(campaign) == expected
    for character in party_of(campaign).characters:
        assert character.foe and character.first.name == "PV" and character.name in character.block


def test_the_whole_text_is_kept_and_cut_between_the_blocks():
    campaign, text = Campaign.create("simple"), LAYOUTS["horror"][0]
    campaign.import_text(text)
    assert [each.block for each in party_of(campaign).characters] == text.split("\n\n")


def test_what_is_assumed_is_said():
    [ogre, _] = IMPORTER.read_text(LAYOUTS["hit dice alone"][0])
    [imp] = IMPORTER.read_text(LAYOUTS["old school, both armour classes"][0])
    assert [note.code for note in (*ogre.notes, *imp.notes)] == ["block.average_points", "block.two_defenses"]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Loup gris\nDEF 13\nInitiative +4", "aucun point de vie"),
        ("PV 9, CA 13", "aucun nom"),
        ("Un loup.", "un bloc doit avoir"),
    ],
)
def test_a_block_without_a_name_or_hit_points_is_refused(text, told):
    with pytest.raises(InvalidInput, match=told):
        Campaign.create("simple", lang="fr").import_text(text)


@pytest.mark.parametrize("file", ["fifth_blocks.jsonl", "srd35_blocks_en.jsonl", "pathfinder_blocks_fr.jsonl"])
def test_the_blocks_of_other_games_are_all_read(shared, file):
    for sample in map(json.loads, (shared / "samples" / file).read_text("utf-8").splitlines()):
        for read, known in zip(IMPORTER.read_text(sample["text"]), sample.get("creatures", [sample]), strict=True):
            assert not read.problems
            assert known.get("name", read.values["name"]).startswith(read.values["name"])
            assert read.values["max"] == known.get("max_hp", known.get("max_vitality"))
            assert read.values["defense"] == known.get("ac", read.values["defense"])


@pytest.mark.parametrize("file", ["cof_encounters.db", "co2_encounter.json"])
def test_foundry_actors_have_the_figures_that_anderia_reads(shared, file):
    simple, anderia = Campaign.create("chroniques", lang="fr"), Campaign.create("anderia", lang="fr")
    for campaign in (simple, anderia):
        campaign.import_text((shared / "samples" / file).read_text("utf-8"))
    theirs = party_of(anderia).characters
    assert figures_of(simple) == [(each.name, each.max_hp, each.defense, each.base_initiative) for each in theirs]
    assert [each.block for each in party_of(simple).characters] == [each.block for each in theirs]

"""Pasted 5E compatible stat blocks, and spreadsheet cells that are written as in one."""

import json

import pytest
from fifth_layouts import LAYOUTS, Printed, book, homebrewery, new_homebrewery, notebook, old_book, scrambled, tagged
from hypothesis import given, settings
from hypothesis import strategies as st

from veilleur import Campaign, InvalidInput, kit
from veilleur.rulesets.fifth import RULES
from veilleur.rulesets.fifth.bestiary.ratings import xp_of
from veilleur.rulesets.fifth.importer.defences import read_defences
from veilleur.wording.translator import LANGUAGES, Translator

KEYS = ("str", "dex", "con", "int", "wis", "cha")
FIGURES = [(19, 4, 4), (8, -1, 2), (16, 3, 6), (5, -3, -3), (7, -2, -2), (12, 1, 1)]
WARDEN = Printed(
    is_french=False,
    name="Peat Warden",
    kind="Medium or Small Monstrosity (Shapechanger), Neutral Evil",
    ac="14",
    initiative="+2 (12)",
    hp="68 (8d10 + 24)",
    speed="30 ft., Swim 20 ft.",
    abilities=[(key.title(), *figures) for key, figures in zip(KEYS, FIGURES, strict=True)],
    fields=[
        ("Skills", "Athletics +7, Perception +1, Stealth +5"),
        ("Vulnerabilities", "Radiant"),
        ("Resistances", "Force, Cold, Bludgeoning, Piercing, and Slashing from nonmagical attacks"),
        ("Immunities", "Poison; Exhaustion, Prone"),
        ("Senses", "Darkvision 60 ft.; Passive Perception 11"),
        ("CR", "5 (XP 1,800; PB +3)"),
    ],
    entries=[
        ("Legendary Resistance (2/Day, or 3/Day in Lair)", "The bog takes the blame."),
        ("Regeneration", "It regains 7 Hit Points at the start of its turn. Not so once it takes Fire damage."),
        ("Actions", ""),
        ("Reed Net (Recharge 5–6)", "Reeds hold one foe until cut (AC 10; HP 5; Immunity to Psychic damage)."),
        ("Marsh Lore", "It knows these:\n2/Day Each: Grey Mist (self only), Sink\n1/Day: Long Night"),
        ("Legendary Actions", ""),
        ("Legendary Action Uses: 2 (3 in Lair)", "It wades."),
    ],
)
GARDIEN = WARDEN._replace(
    is_french=True,
    name="Gardien des tourbes",
    kind="Monstruosité (métamorphe) de taille M ou P, Neutre Mauvais",
    speed="9 m, nage 4,50 m",
    abilities=[(key, *each) for key, each in zip(("For", "Dex", "Con", "Int", "Sag", "Cha"), FIGURES, strict=True)],
    fields=[
        ("Vulnérabilités", "radiants"),
        ("Résistances", "force, froid, contondants, perforants et tranchants d’attaques non magiques"),
        ("Immunités", "poison ; Épuisement, À terre"),
        ("Sens", "Perception passive 11"),
        ("FP", "5 (1 800 PX ; BM +3)"),
    ],
    entries=[
        ("Résistance légendaire (2/jour)", "La tourbe paie pour lui."),
        ("Régénération", "Il récupère 7 pv au début de son tour. Rien ne repousse quand il subit des dégâts de feu."),
        ("Actions", ""),
        ("Filet de joncs (recharge 5–6)", "Les joncs tiennent bon (CA 10 ; 5 pv)."),
        ("Savoir du marais", "Il connaît :\n2/jour chacun : brume grise, enlisement\n1/jour : longue nuit"),
        ("Actions Légendaires", ""),
        ("Utilisations d’action Légendaire : 2", "Il patauge."),
    ],
)
SHEET = {
    **{key: score for key, (score, _, _) in zip(KEYS, FIGURES, strict=True)},
    **{"foe": True, "ac": 14, "max_hp": 68, "hit_dice": "8d10", "xp": 1800, "saves": {"dex": 2, "con": 6}},
    **{"resist": ["force", "cold"], "immune": ["poison"], "vulnerable": ["radiant"]},
    "immune_to": ["exhaustion", "prone"],
    **{"regeneration": 7, "regeneration_stopped_by": ["fire"], "regeneration_needs_hp": True},
}
USES = ["2/2 long_rest", "1/1 recharge_5", "2/2 long_rest", "2/2 long_rest", "1/1 long_rest", "2/2 turn_start"]
PLAIN = WARDEN._replace(fields=[("CR", "5")], entries=[])


def read(text):
    found = RULES.importer.read_text(text)
    for lang in LANGUAGES:
        say = Translator(lang, RULES)
        assert all(say.render(said) for each in found for said in (each.place, *each.notes, *each.problems))
    return found


def sheet_of(text):
    (found,) = read(text)
    assert not found.problems
    counters = {Translator("en", RULES).render(name): each for name, each in found.values.get("counters", {}).items()}
    return found.values | ({"counters": counters} if counters else {})


def with_entry(text):
    return sheet_of(f"{old_book(PLAIN)}\n{text}")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_blocks_are_read_in_every_layout(layout):
    found = read(f"{layout(WARDEN)}\n\n{layout(GARDIEN)}")
    for creature, printed in zip(found, (WARDEN, GARDIEN), strict=True):
        values = dict(creature.values)
        assert not creature.problems
        assert values.pop("initiative", None) == (2 if "Initiative" in layout(printed) else None)
        assert list(values.pop("counters").values()) == USES
        (caveat,) = values.pop("caveats")
        assert caveat.endswith(("Slashing from nonmagical attacks", "tranchants d’attaques non magiques"))
        assert values == {**SHEET, "name": printed.name}


@pytest.mark.parametrize("printed", [WARDEN, GARDIEN])
def test_a_block_that_lost_its_lines_keeps_its_figures(printed):
    assert sheet_of(" ".join(book(printed).split())).items() >= {**SHEET, "name": printed.name}.items()


def test_each_creature_keeps_its_own_text():
    texts = [scrambled(GARDIEN), book(WARDEN), scrambled(WARDEN)]
    assert [each.block for each in read("\n\n".join(texts))] == [(text,) for text in texts]


def test_a_campaign_takes_a_block_and_names_its_caveat():
    with Campaign.create("fifth", lang="fr") as campaign:
        preview = campaign.import_text(scrambled(GARDIEN))
        assert "tranchants d’attaques non magiques" in " ".join(preview.notes)
        campaign.import_text(
            "Name;Max HP;AC;Dex;Saves;Resist\nEel;22 (4d8 + 4);13 (natural armor);14 (+2);Dex +5, Con +3;"
            '"cold; piercing from nonmagical attacks"'
        )
        assert campaign.block("Gardien des tourbes") == scrambled(GARDIEN)
        campaign.do("damage", ["Gardien des tourbes", "Eel"], amount=4, type="cold")
        campaign.do("damage", ["Gardien des tourbes", "Eel"], amount=10, type="piercing")
        assert [each["hp"] for each in campaign.status()["characters"].values()] == [56, 10]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Dex 8", "Dex 18", "block.modifier"),
        ("Dex 8 −1 +2 ", "", "block.scores"),
        ("Dex 8 −1 +2", "Dex −1", "block.scores"),
        ("Int 5", "Dex 5", "block.scores"),
        ("HP 68", "HP 6", "block.beyond_dice"),
        ("HP 68", "HP 6 8", "block.unreadable"),
        ("HP 68 (8d10 + 24)", "HP 8d10 + 24", "block.unreadable"),
        ("HP 68 (8d10 + 24)", "HP 20 + 10 for each level", "block.unreadable"),
        ("HP 68 (8d10 + 24)", "HP 20 (young) or 30", "block.unreadable"),
        ("HP 68 (8d10 + 24)\n", "", "block.missing"),
        ("AC 14 ", "", "block.missing"),
        ("AC 14", "AC 11 + its level", "block.unreadable"),
        ("AC 14", "AC 14, touch 9, flat-footed 14", "block.other_game"),
        ("+2 (12)", "+2 (21)", "block.initiative"),
        pytest.param("CR 5", "Resistances " + "fire\n" * 500, "block.endless_list", id="endless"),
        ("+2 (12)", "12", "block.unreadable"),
        ("CR 5", "Saving Throws Luck +3\nCR 5", "block.unreadable"),
    ],
)
def test_a_figure_in_doubt_is_refused_and_its_neighbours_are_read(old, new, code):
    before, broken, after = read("\n".join([book(GARDIEN), book(PLAIN).replace(old, new), book(WARDEN)]))
    assert [problem.code for problem in broken.problems] == [code]
    assert before.values.items() >= SHEET.items() and after.values.items() >= SHEET.items()


@pytest.mark.parametrize(
    ("old", "new", "key", "value", "code"),
    [
        ("HP 68", "HP 90", "max_hp", 90, "block.not_average"),
        ("AC 14", "AC 14 (17 behind reeds)", "ac", 14, "import.caveat"),
        ("Int 5 −3 −3", "Int 5 −3 3", "saves", SHEET["saves"], "block.lost_sign"),
        ("CR 5", "CR 5 (1,000 XP)", "xp", 1800, "block.other_xp"),
        (
            "CR 5",
            "CR 5\nLegendary Actions",
            "counters",
            {kit.Translated("Legendary Actions", "Actions légendaires"): "3/3 turn_start"},
            "block.legendary_assumed",
        ),
        ("CR 5", "Damage Threshold 15\nCR 5", "caveats", ["Damage Threshold: 15"], "import.caveat"),
        ("8d10 +", "8dl0 +", "hit_dice", None, "import.caveat"),
        ("CR 5", "CR 5\nActions\nEel\nNC 1\nDEF 12 PV 9", "max_hp", 68, "block.other_game_below"),
        ("CR 5", "CR 5\nOld age. It dries.\nDamage Immunities fire", "immune", None, "import.caveat"),
    ],
)
def test_what_is_assumed_is_said(old, new, key, value, code):
    (found,) = read(book(PLAIN).replace(old, new))
    assert (found.values.get(key), [note.code for note in found.notes], found.problems) == (value, [code], ())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Peat Warden", "Peat Warden\n[ Gardien des tourbes ]"),
        ("Peat Warden", "Variant: Peat Warden\nLegacy\nLearn More"),
        ("Peat Warden", "---\nname: Peat Warden\nac: 14\nhp: 68\n---\n# Peat Warden"),
        ("Peat Warden", "[b]Peat Warden[/b] CHALLENGE 5"),
        ("68 (8d10 + 24)", "8d10 + 24 (68)"),
        ("68 (8d10 + 24)", "68/68 (8d10 + 24)"),
        ("Armor Class 14\nHit Points 68 (8d10 + 24)", "| AC | HP |\n|---|---|\n| 14 | 68 (8d10 + 24) |"),
        ("STR DEX CON INT WIS CHA", "str dex con int wis cha"),
        ("(-", "("),
        ("Challenge", "Damage Resistances ⏤\nChallenge"),
    ],
)
def test_the_habits_of_sites_and_notebooks_change_nothing(old, new):
    assert old in old_book(PLAIN)
    assert sheet_of(old_book(PLAIN).replace(old, new)) == sheet_of(old_book(PLAIN))


@pytest.mark.parametrize(
    "lines",
    [
        "Damage Res. Cold, Acid\nDamage Imm. Fire\nCondition Imm. Prone",
        "Resist cold, acid\nImmune fire, prone",
        "résistances:\n  - froid\n  - acide\nimmunites:\n  - feu\nimmunites_etats: à terre\nsource: moi",
    ],
)
def test_other_labels_of_defences(lines):
    values = sheet_of(old_book(PLAIN).replace("Challenge", f"{lines}\nChallenge"))
    assert values.items() >= {"resist": ["cold", "acid"], "immune": ["fire"], "immune_to": ["prone"]}.items()
    assert "caveats" not in values


def test_a_name_that_a_column_has_cut_is_whole():
    assert sheet_of(book(PLAIN).replace("Peat Warden", "Warden of the\nPeat"))["name"] == "Warden of the Peat"


def test_modifiers_alone_give_even_scores():
    (found,) = read("Eel\nAC 12\nHP 9\nSTR +4, DEX -1, CON +3, INT -3, WIS 0, CHA +1")
    assert [found.values[key] for key in KEYS] == [18, 8, 16, 4, 10, 12]
    assert [note.code for note in found.notes] == ["block.only_modifiers"]


@pytest.mark.parametrize("layout", [homebrewery, new_homebrewery, notebook, tagged])
def test_an_editors_source_is_not_taken_for_another_format(layout):
    with Campaign.create("fifth") as campaign:
        campaign.import_text(f"{layout(WARDEN)}\n{layout(GARDIEN)}")
        assert [each["hp"] for each in campaign.status()["characters"].values()] == [68, 68]
        assert "Filet de joncs" in campaign.block(GARDIEN.name) and "Reed Net" not in campaign.block(GARDIEN.name)


@pytest.mark.parametrize(
    "text",
    [
        "Eel\nStr +4, Dex -1, Con +3, Int -3, Wis +2, Cha +1\nAC 21; Fort +15, Ref +9, Will +12\nHP 85\nSpeed 25 feet",
        "Eel\nAC 5 [14], HD 4+1 (19hp), THAC0 15",
        "Anguille\nNC 3\nFOR +4 DEX -1 CON +3 INT -3 SAG -2 CHA +1\nDEF 14 PV 40 Init 8",
    ],
)
def test_a_block_of_another_game_is_refused_as_such(text):
    with Campaign.create("fifth") as campaign, pytest.raises(InvalidInput, match="written for another game"):
        campaign.import_text(text)


@pytest.mark.parametrize("name", ["srd35_blocks_en", "pathfinder_blocks_fr"])
def test_published_blocks_of_other_games_are_refused_as_such(shared, name):
    for line in (shared / f"samples/{name}.jsonl").read_text(encoding="utf-8").splitlines()[::5]:
        found = RULES.importer.read_text(json.loads(line)["text"])
        assert {problem.code for each in found for problem in each.problems} == {"block.other_game"}


def test_each_column_of_a_scrambled_table_is_shared_out_by_itself():
    table = "Str Int 18 11\nMOD SAVE +4 +0 +4 +0\nDex 14 Wis 17\n+2 +3 +2 +3\nCon 15 Cha 16\n+2 +5 +3 +3"
    assert sheet_of(f"Eel\nAC 12\nHP 9\n{table}")["saves"] == {"con": 5}


def test_merged_cells_may_be_copied_twice():
    assert sheet_of(book(PLAIN).replace("Dex 8", "Dex Dex 8").replace("Con 16", "Con 16 Con 16")) == sheet_of(
        book(PLAIN)
    )
    assert read(book(PLAIN).replace("Con 16", "Con 17 Con 16"))[0].problems


def test_a_name_and_two_figures_are_a_block():
    assert [each.values["max_hp"] for each in read("Sbire\nCA 12\nPV 11\n\nChef\nCA 15\nPV 1 200")] == [11, 1200]
    assert not read("The door has AC 15. Nobody knows more.")


def test_a_minor_foe_is_read_from_one_line():
    found = read("Sbire (CA 12, PV 11)\n- Chef des gardes (pv 22 (4d8 + 4) ; CA 15).")
    assert [(each.values["name"], each.values["ac"], each.values["max_hp"], each.problems) for each in found] == [
        ("Sbire", 12, 11, ()),
        ("Chef des gardes", 15, 22, ()),
    ]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("Undead Fortitude. It clings on.\nMagic Resistance. Spells slide.", ["undead_fortitude", "magic_resistance"]),
        ("Résistance à la magie suprême. Rien n'y fait.", ["greater_magic_resistance"]),
        ("Absorption de l’acide. Il s'en nourrit.", ["acid_absorption"]),
        ("Call. It summons a swarm. Its foes lose their Magic Resistance.", []),
    ],
)
def test_a_trait_that_the_gm_must_apply_is_recalled_as_for_the_bestiary(entry, words):
    assert [each.code for each in with_entry(entry).get("caveats", ())] == [f"monster.caveat.{word}" for word in words]


def test_prose_gives_no_figure():
    text = book(PLAIN._replace(fields=[("Immunities", "Poison")]))
    text += "\nNose: it smells acid, cold, or fire\nCall. A beast of CR 2 comes, with\nImmunity to Cold damage."
    values = sheet_of(text)
    assert (values["immune"], values.get("xp"), values.get("caveats")) == (["poison"], None, None)


@pytest.mark.parametrize(
    ("text", "plain", "caveats"),
    [
        ("Bludgeoning, Piercing, Slashing", "bludgeoning piercing slashing", 0),
        ("d'acide, de feu et de tonnerre ; charmé et épuisé", "acid fire thunder charmed exhaustion", 0),
        ("—", "", 0),
        ("cold; bludgeoning, piercing, and slashing from nonmagical attacks, fire", "cold fire", 1),
        ("bludgeoning; piercing; and slashing from nonmagical attacks", "", 1),
        ("piercing, slashing, from nonmagical weapons", "", 1),
        ("piercing, slashing; nonmagical", "", 1),
        ("damage from spells; nonmagical piercing and slashing", "", 2),
        ("poison et contondants/tranchants non magiques", "poison", 1),
        ("acid, cold (while raging)", "", 1),
        ("all damage except force, psychic, and radiant", "", 1),
        ("Psychic; Blinded, Charmed (by day), Prone", "psychic blinded prone", 1),
        ("poison, disease", "poison", 1),
    ],
)
def test_what_is_conditional_is_never_plain(text, plain, caveats):
    found = read_defences(text)
    assert ([*found.types, *found.conditions], len(found.caveats)) == (plain.split(), caveats)


def test_a_choice_of_resistance_is_a_caveat():
    values = sheet_of(book(PLAIN._replace(fields=[("Resistances", "Fire or Cold")])))
    assert (values.get("resist"), values["caveats"]) == (None, ["Resistance: Fire or Cold"])


@pytest.mark.parametrize(
    ("rest", "figures", "caveats"),
    [
        (" if it has at least 1 hit point.", (4, None, True), 0),
        (
            ". When it takes acid or cold damage, it stops. It dies only if that is so at 0.",
            (4, ["acid", "cold"], False),
            0,
        ),
        (
            " if it has at least 1 hit point and isn't dry. If it takes fire damage or salt, it stops.",
            (4, ["fire"], True),
            2,
        ),
        (". This does not work by day.", (4, None, True), 1),
        (" if it stands in mud.", (None, None, None), 1),
        (". If it takes fire damage, it regains only 2 hit points.", (None, None, None), 1),
    ],
)
def test_regeneration(rest, figures, caveats):
    values = with_entry(f"Regeneration. It regains 4 hit points at the start of its turn{rest}\nClaw. It is not kind.")
    assert tuple(values.get(f"regeneration{key}") for key in ("", "_stopped_by", "_needs_hp")) == figures
    assert len(values.get("caveats", ())) == caveats


@pytest.mark.parametrize(
    ("text", "counters"),
    [
        ("Spit (Recharge 6). Far.", {"Spit": "1/1 recharge_6"}),
        ("Sulk (Recharges after a Short or Long Rest). Long.", {"Sulk": "1/1 short_rest"}),
        ("Action|Cri (2/repos long).", {"Cri": "2/2 long_rest"}),
        ("Jab (1/Turn). Fast.\nNap (Recharge 24 hours). Slow.", None),
        ("Magic. It knows:\n2/day: mist, mire", {"Mist, mire": "2/2 long_rest"}),
        (
            "Magic. So:\n1st level (4 slots): mist\nNiveau 2 (1 emplacement) : boue\nNap. It likes a short rest.",
            {"Level 1 slots": "4/4 long_rest", "Level 2 slots": "1/1 long_rest"},
        ),
        (
            "Pact. Its slots return on a short rest.\n1st-3rd level (2 3rd-level slots): mist",
            {"Level 3 slots": "2/2 short_rest"},
        ),
        ("Legendary Actions\nIt can take two legendary actions.", {"Legendary Actions": "2/2 turn_start"}),
    ],
)
def test_limited_uses_become_counters(text, counters):
    assert with_entry(text).get("counters") == counters


def test_the_xp_of_a_rating():
    ratings = (0, 0.125, "1/4", "½", "0,5", 3.0, "30", 31, None)
    assert list(map(xp_of, ratings)) == [10, 25, 50, 100, 100, 700, 155_000, None, None]
    assert sheet_of(book(PLAIN).replace("CR 5", "CR 0 (XP 0)"))["xp"] == 0


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("resist", "fier"),
        ("ac", "1 200"),
        ("ac", "60 ℃, 30 µm"),
        ("ac", "12 kg"),
        ("dex", "14 (+3)"),
        ("max_hp", "2d8"),
    ],
)
def test_a_cell_in_doubt_is_left_to_be_refused(key, text):
    assert RULES.importer.read_cell(key, text) is None


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(st.integers(0, 500), st.integers(0, 60), st.text("0123456789 \n()+-/.,;d|*", max_size=4))
def test_a_damaged_block_is_read_or_refused(start, length, noise):
    text = scrambled(GARDIEN)
    damaged = text[:start] + noise + text[start + length :]
    assert all(each.problems or {"name", "ac", "max_hp"} <= each.values.keys() for each in read(damaged))
    assert RULES.blocks.tidied(damaged)


def test_the_samples(shared):
    for line in (shared / "samples/fifth_blocks.jsonl").read_text(encoding="utf-8").splitlines():
        sample = json.loads(line)
        (found,) = RULES.importer.read_text(sample["text"])
        fire = next((key for key in ("immune", "resist", "vulnerable") if "fire" in found.values.get(key, ())), None)
        assert (found.problems, fire) == ((), sample["fire"])
        assert all(found.values[key] == sample[key] for key in ("name", "max_hp", "ac"))
    values = sheet_of((shared / "samples/fifth_pdf_layout_fr.txt").read_text(encoding="utf-8"))
    assert (values["dex"], values["wis"], values["saves"]) == (8, 7, {"con": 5})


def printed_from(monster, is_french):
    labels = ("for", "dex", "con", "int", "sag", "cha") if is_french else KEYS
    keys = ("skills", "vulnerabilities", "resistances", "immunities", "senses", "languages", "cr")
    french = ("Compétences", "Vulnérabilités", "Résistances", "Immunités", "Sens", "Langues", "FP")
    names = french if is_french else (*map(str.title, keys[:-1]), "CR")
    sections = ("traits", "actions", "bonus_actions", "reactions")
    return Printed(
        is_french,
        monster["name"],
        f"{monster['size_type']}, {monster['alignment']}",
        *(monster[key] for key in ("ac", "initiative", "hp", "speed")),
        [(key.title(), *(monster["abilities"][key][each] for each in ("score", "mod", "save"))) for key in labels],
        [(name, monster[key]) for name, key in zip(names, keys, strict=True) if monster[key]],
        [(entry["name"], entry["description"]) for section in sections for entry in monster[section] or ()],
    )


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_monsters_of_the_reference_document_in_turn_in_each_layout(shared, lang):
    lines = (shared / f"sources/fifth/monsters_{lang}.jsonl").read_text(encoding="utf-8").splitlines()
    monsters = [printed_from(json.loads(line), lang == "fr") for line in lines]
    text = "\n\n".join(LAYOUTS[index % len(LAYOUTS)](monster) for index, monster in enumerate(monsters))
    for found, monster in zip(RULES.importer.read_text(text), monsters, strict=True):
        abilities = dict(zip(KEYS, monster.abilities, strict=True))
        expected = {"name": monster.name, "ac": int(monster.ac), "max_hp": int(monster.hp.split()[0])}
        assert not found.problems
        assert found.values.items() >= (expected | {key: each[1] for key, each in abilities.items()}).items()
        assert found.values.get("saves", {}) == {key: each[3] for key, each in abilities.items() if each[3] != each[2]}

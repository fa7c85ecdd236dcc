"""Improved Initiative's export, and the monsters of the 5e-bits database."""

import json

import pytest

from veilleur import Campaign, InvalidInput
from veilleur.rulesets.fifth import RULES
from veilleur.views.blocks.block import block_view
from veilleur.wording.translator import LANGUAGES, Translator

SAY = Translator("en", RULES)
BITE = "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 10 (2d6 + 3) piercing damage."
KNITS = "It regains 4 hit points at the start of its turn if it has at least 1 hit point."
NONMAGICAL = "bludgeoning, piercing, and slashing from nonmagical attacks"
TRACKED = {
    "Name": "Mire Hound",
    "HP": {"Value": 39, "Notes": "(6d8+12)"},
    "AC": {"Value": 14, "Notes": "(natural armor)"},
    "Abilities": {"Str": 16, "Dex": 14, "Con": "14", "Int": 3, "Wis": 12, "Cha": 6},
    "Saves": [{"Name": "Con", "Modifier": 4}, {"Name": "Wisdom", "Modifier": 1}],
    "DamageResistances": ["cold", *NONMAGICAL.split(", ")],
    "ConditionImmunities": ["Prone"],
    "Challenge": "1/2",
    "Traits": [{"Name": "Regeneration", "Content": KNITS}],
    "Actions": [{"Name": "Bite", "Content": BITE}, {"Name": "Howl", "Content": "Loud.", "Usage": "Recharge 5-6"}],
    "Player": "",
}
LISTED = {
    "name": "Mire Hound",
    "hit_points": 39,
    "hit_dice": "6d8",
    "armor_class": [{"type": "natural", "value": 14}],
    **{"strength": 16, "dexterity": 14, "constitution": "14", "intelligence": 3, "wisdom": 12, "charisma": 6},
    "proficiencies": [{"value": 4, "proficiency": {"index": "saving-throw-con", "name": "Saving Throw: CON"}}],
    "damage_resistances": ["cold", NONMAGICAL],
    "condition_immunities": [{"index": "prone", "name": "Prone"}],
    "challenge_rating": 0.5,
    "special_abilities": [{"name": "Regeneration", "desc": KNITS}],
    "actions": [
        {"name": "Bite", "desc": BITE},
        {"name": "Howl", "desc": "Loud.", "usage": {"type": "recharge on roll", "min_value": 5}},
    ],
}
SHEET = {
    **{"name": "Mire Hound", "foe": True, "max_hp": 39, "hit_dice": "6d8", "ac": 14, "xp": 100, "saves": {"con": 4}},
    **{"str": 16, "dex": 14, "con": 14, "int": 3, "wis": 12, "cha": 6, "resist": ["cold"], "immune_to": ["prone"]},
    **{"regeneration": 4, "regeneration_needs_hp": True, "counters": {"Howl": "1/1 recharge_5"}},
    "caveats": [f"Resistance: {NONMAGICAL}"],
}


def sheets(record):
    found = RULES.importer.read_json(record)
    assert not any(each.problems for each in found)
    assert all(Translator(lang, RULES).render(note) for lang in LANGUAGES for each in found for note in each.notes)
    return [
        each.values
        | {"caveats": list(map(SAY.render, each.values.get("caveats", ())))}
        | {"counters": {SAY.render(name): most for name, most in each.values.get("counters", {}).items()}}
        for each in found
    ]


@pytest.mark.parametrize(
    "record",
    [
        TRACKED,
        {"Creatures.a": TRACKED, "Spells.b": {"Name": "Mist"}},
        {"ImprovedInitiative.Creatures": '["a"]', "ImprovedInitiative.Creatures.a": json.dumps(TRACKED)},
        {"Creatures.a": TRACKED, "ImprovedInitiative.Creatures.a": json.dumps(TRACKED | {"Name": "Stale"})},
        LISTED,
        LISTED | {"armor_class": 14, "proficiencies": None, "constitution_save": 4, "challenge_rating": "1/2"},
    ],
)
def test_each_layout_gives_the_same_creature(record):
    assert sheets(record) == [SHEET]


@pytest.mark.parametrize("record", [TRACKED, LISTED])
def test_its_attacks_are_buttons(record):
    with Campaign.create("fifth", lang="fr") as campaign:
        campaign.import_text(json.dumps([record]))
        (bite,) = block_view(campaign.block("Mire Hound"), RULES).attacks
    assert (bite.name, bite.pieces[1].button.arguments) == ("Bite", {"amount": "2d6+3", "type": "piercing"})


def test_a_trackers_character_is_a_hero_with_their_wounds():
    block = TRACKED | {"Challenge": "Warden 3, Seer 2", "InitiativeModifier": 5, "InitiativeSpecialRoll": "advantage"}
    kept = {"Name": "Ysolde", "CurrentHP": 11, "StatBlock": block | {"DamageResistances": []}}
    ysolde, villain = sheets(
        {"PersistentCharacters.a": kept, "PersistentCharacters.b": {"StatBlock": TRACKED | {"Player": "npc"}}}
    )
    expected = {"name": "Ysolde", "foe": False, "hp": 11, "level": 5, "initiative": 7}
    assert ysolde.items() >= {**expected, "caveats": ["Advantage: Initiative"]}.items()
    assert ("xp" in ysolde, villain["foe"]) == (False, True)


@pytest.mark.parametrize(
    ("second", "ac", "caveats"),
    [
        ({"type": "armor", "value": 16, "armor": [{"name": "Shield"}]}, 16, []),
        ({"type": "spell", "value": 17, "spell": {"name": "Bark"}}, 14, ["AC 17 (Bark)"]),
        ({"type": "condition", "value": 11, "condition": {"name": "Prone"}}, 14, ["AC 11 (Prone)"]),
    ],
)
def test_a_shield_counts_and_a_passing_armour_class_is_a_caveat(second, ac, caveats):
    (found,) = sheets(LISTED | {"armor_class": [*LISTED["armor_class"], second], "damage_resistances": []})
    assert (found["ac"], found["caveats"]) == (ac, caveats)


def test_the_2024_database_lists_its_spells_apart_from_the_text():
    spells = [
        {"name": "Mist", "usage": {"type": "at will"}},
        {"name": "Sink", "usage": {"type": "per day", "times": 2}},
    ]
    record = LISTED | {
        "url": "/api/2024/monsters/mire-hound",
        "special_abilities": [{"name": "Luck", "usage": {"type": "per day", "times": 3, "times_in_lair": 4}}],
        "actions": [{"name": "Lore", "desc": "It knows these:", "spellcasting": {"spells": spells, "slots": {"1": 2}}}],
        "bonus_actions": [{"name": "Dash.", "usage": {"type": "recharge after rest", "rest_types": ["short", "long"]}}],
        "legendary_actions": [{"name": "Wade", "desc": "It wades."}],
    }
    assert sheets(record)[0]["counters"] == {
        "Luck": "3/3 long_rest",
        "Level 1 slots": "2/2 long_rest",
        "Sink": "2/2 long_rest",
        "Dash": "1/1 short_rest",
        "Legendary Actions": "3/3 turn_start",
    }
    assert {"record.no_initiative", "block.legendary_assumed"} <= {
        n.code for n in RULES.importer.read_json(record)[0].notes
    }


@pytest.mark.parametrize(
    ("record", "said"),
    [
        (TRACKED | {"HP": None}, "HP.Value"),
        ({key: value for key, value in TRACKED.items() if key != "Name"}, "nothing usable at Name"),
        (TRACKED | {"Abilities": {"Dex": "quick"}}, "Abilities.Dex"),
        (TRACKED | {"Saves": [{"Name": "Con", "Modifier": None}]}, "Saves › Con"),
        ({"Creatures.a": '{"Name": "Mire'}, "damaged"),
        ({"ImprovedInitiative.Spells": "[]"}, "no creature or character"),
        (LISTED | {"hit_points": "6d8"}, "hit_points"),
        (LISTED | {"armor_class": [{"value": None}]}, "armor_class"),
        (LISTED | {"damage_resistances": 3}, "damage_resistances"),
        (LISTED | {"name": None}, "name"),
    ],
)
def test_a_record_that_cannot_be_read_is_refused_with_the_cause(record, said):
    with Campaign.create("fifth", lang="en") as campaign, pytest.raises(InvalidInput, match=said):
        campaign.import_text(json.dumps(record))


@pytest.mark.parametrize("record", [TRACKED, LISTED])
@pytest.mark.parametrize("odd", [None, "", "x", -1, 2.5, True, [None], [{}], {"a": []}])
def test_no_field_breaks_the_reader(record, odd):
    for key in record:
        (found,) = RULES.importer.read_json(record | {key: odd})
        assert found.problems or {"name", "max_hp", "ac"} <= found.values.keys()


def test_the_real_files_are_read_whole_and_agree_with_each_other(shared):
    tracked = sheets(json.loads((shared / "samples/fifth_improved_initiative.json").read_bytes()))
    records = json.loads((shared / "samples/fifth_5ebits_monsters.json").read_bytes())
    listed = {each["name"]: sheets(each)[0] for each in records}
    assert (len(tracked), len(listed)) == (11, 28)
    for record in records:
        expected = {"max_hp": record["hit_points"], "ac": record["armor_class"][0]["value"], "xp": record["xp"]}
        assert listed[record["name"]].items() >= expected.items()
    both = [each for each in tracked if each["name"] in listed]
    assert both
    for each in both:  # but for the rating, which one of the two has wrong for a devil
        assert each | {"xp": None} == listed[each["name"]] | {"xp": None}

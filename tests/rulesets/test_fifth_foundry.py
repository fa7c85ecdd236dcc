"""The actors of Foundry VTT's dnd5e system, in each layout that it has had."""

import json

import pytest
from fifth_actors import BELCH, FANGS, WARDEN, career, dice, effect, hero, item, monster, worn
from hypothesis import given, settings
from hypothesis import strategies as st

from veilleur import Campaign, InvalidInput
from veilleur.rulesets.fifth import RULES
from veilleur.rulesets.fifth.importer.foundry.formulas import amount_of
from veilleur.views.blocks.block import block_view
from veilleur.wording.translator import LANGUAGES, Translator

SAY = Translator("en", RULES)
SHIELD, SCALES, PLATE = worn("Targe", "shield", 2), worn("Scales", "medium", 14, 2), worn("Plate", "heavy", 18, 0)
WARD = effect("Ward", {"attributes.ac.bonus": "+1", "bonuses.abilities.save": "1"})


def read(actor):
    found = RULES.importer.read_actor(actor)
    for lang in LANGUAGES:
        say = Translator(lang, RULES)
        assert all(say.render(said) for said in (*found.notes, *found.problems))
        assert all(len(say.render(caveat)) <= 200 for caveat in found.values.get("caveats", ()))
    return found


def sheet(actor):
    found = read(actor)
    assert not found.problems
    counters = {SAY.render(name): each for name, each in found.values.get("counters", {}).items()}
    return found.values | {"counters": counters, "caveats": list(map(SAY.render, found.values.get("caveats", ())))}


def block(actor, lang="en"):
    with Campaign.create("fifth", lang=lang) as campaign:
        campaign.import_text(json.dumps(actor))
        return campaign.block(actor["name"])


@pytest.mark.parametrize(
    ("formula", "amount"),
    [
        ("", "0"),
        ("+1 + -3", "-2"),
        ("max(1, @cha) * 2", "8"),
        ("floor(@cha / 3)d6 + d6 + 2[fire]", "2d6+2"),
        ("2@die - 1d4", "2d8-1d4"),
        ("round(2.5) + ceil(0.1)", "4"),
        *((bad, None) for bad in ("@nothing", "1/0", "9**9**9", "2d6kh", "1d6 * 2", "open(1)", "1,2", "(" * 300)),
    ],
)
def test_a_formula_comes_to_dice_and_a_number_or_to_nothing(formula, amount):
    found = amount_of(formula, {"cha": "4", "die": "d8"}.get)
    assert (found and str(found)) == amount


@pytest.mark.parametrize(
    ("actor", "most"),
    [
        (hero(), 10 + 6 + 3 + 3 * 2),
        (hero({"attributes.hp.max": 31}), 31),
        (hero({"abilities.con.value": 3}), 6 + 2 + 1),
        (hero(classes=[WARDEN, career("Seer", 6, ["avg", "2"])]), 25 + 6 + 4),
        (hero({"attributes.hp.bonuses.overall": "@classes.warden.levels"}), 28),
        (hero(items=[item("Hardy", "feat", effects=[effect("Hardy", {"attributes.hp.bonuses.level": "2"})])]), 31),
        (hero(items=[worn("Amulet", "trinket", effects=[effect("Health", {"abilities.con.value": (4, "19")})])]), 31),
        (hero({"attributes.hp.max": 20}, effects=[effect("Hardy", {"attributes.hp.max": "@details.level * 2"})]), 26),
        (monster(), 39),
        (monster(items=[career("Seer", 6, ["avg"])]), 45),
    ],
)
def test_the_maximum_is_worked_out(actor, most):
    assert (sheet(actor)["max_hp"], sheet(actor)["caveats"]) == (most, [])


def test_levels_that_were_never_rolled_are_named():
    found = sheet(hero(classes=[career("Warden", 10, ["max"], {"levels": 3})]))
    assert (found["max_hp"], found["caveats"]) == (12, ["Max HP: nothing is counted for 2 levels of Warden"])


@pytest.mark.parametrize(
    ("paths", "items", "ac"),
    [
        ({}, [], 13),
        ({}, [worn("Hide", "light", 12), SHIELD], 17),
        ({}, [SCALES], 16),
        ({}, [SCALES, PLATE], 16),
        ({"abilities.dex.value": 6}, [SCALES], 12),
        ({"abilities.dex.value": 6}, [PLATE], 18),
        ({}, [worn("Plate", "heavy", 18, equipped=False)], 13),
        ({}, [worn("Plate", "heavy", 18, armor__magicalBonus=2, properties=["mgc"])], 20),
        ({}, [worn("Plate", "heavy", 18, armor__magicalBonus="2", properties=["mgc"], attunement="required")], 18),
        (
            {},
            [
                worn(
                    "Plate",
                    "heavy",
                    18,
                    effects=[effect("+1", {"armor.magicalBonus": "1"}, type="enchantment", origin="x")],
                )
            ],
            19,
        ),
        ({}, [item("Mail", "equipment", {"equipped": True, "armor": {"type": "medium", "value": "13", "dex": 2}})], 15),
        ({}, [worn("Ring", "ring", effects=[WARD], attunement="required", attuned=True)], 14),
        ({}, [worn("Ring", "ring", effects=[WARD], attunement="required", attuned=False)], 13),
        ({}, [worn("Ring", "ring", effects=[WARD], equipped=False)], 13),
        ({}, [worn("Ring", "ring", effects=[WARD | {"disabled": True}, WARD | {"transfer": False}])], 13),
        ({}, [item("Poise", "feat", effects=[effect("Poise", {"attributes.ac.calc": (5, "unarmoredMonk")})])], 14),
        ({}, [item("Bark", "feat", effects=[effect("Bark", {"attributes.ac.min": (5, "16")})])], 16),
        ({"attributes.ac.calc": "unarmoredBarb"}, [SHIELD], 17),
        ({"attributes.ac.calc": "mage"}, [], 16),
        ({"attributes.ac.calc": "natural", "attributes.ac.flat": 15}, [SHIELD, PLATE], 17),
        ({"attributes.ac.calc": "flat", "attributes.ac.flat": 15}, [SHIELD], 15),
        (
            {"attributes.ac.calc": "custom", "attributes.ac.formula": "@attributes.ac.armor + @abilities.cha.mod"},
            [SCALES],
            18,
        ),
        ({"attributes.ac": {"value": "19"}}, [SHIELD], 19),
        ({"attributes.ac": {"calcs": ["unarmored", "armored", "unarmoredBard"]}}, [], 17),
        ({"attributes.ac": {"calcs": ["unarmored", "armored", "unarmoredBard"]}}, [SCALES], 16),
        ({"attributes.ac": {"calcs": ["unarmored", "unarmoredMonk"]}}, [SHIELD], 15),
        ({"attributes.ac": {"calcs": ["unarmored"], "formulas": [{"formula": "17", "armored": None}]}}, [], 17),
        ({"attributes.ac": {"calcs": ["natural"], "flat": 12, "override": None}}, [SHIELD], 14),
        ({"attributes.ac": {"calcs": ["armored"], "override": 21}}, [SHIELD], 21),
    ],
)
def test_the_armour_class_is_worked_out(paths, items, ac):
    found = sheet(hero(paths, items))
    assert (found["ac"], found["caveats"]) == (ac, [])


@pytest.mark.parametrize("version", ["2.4.1", "3.0.0"])
def test_an_effect_that_was_copied_from_an_item_counts_once_and_only_while_it_is_worn(version):
    copy, stats = WARD | {"origin": "Actor.x.Item.Ring"}, {"systemId": "dnd5e", "systemVersion": version}
    rings = [worn("Ring", "ring", effects=[WARD], equipped=is_worn) for is_worn in (True, False)]
    assert [sheet(hero(items=[ring], effects=[copy], _stats=stats))["ac"] for ring in rings] == [14, 13]


@pytest.mark.parametrize(
    ("actor", "ac", "caveat"),
    [
        (
            hero({"attributes.ac.calc": "custom", "attributes.ac.formula": "@odd"}),
            13,
            "AC: @odd is not counted (Ysolde)",
        ),
        (hero(effects=[effect("Luck", {"attributes.ac.bonus": "1 + 1d4"})]), 14, "AC: 1d4 is not counted (Luck)"),
        (hero(effects=[WARD | {"duration": {"rounds": 10}}]), 13, "Passing effect, not counted: Ward"),
        (hero({"attributes.hp.tempmax": 5}), 13, "Max HP: a passing +5 is not counted"),
        (hero({"abilities.dex.save.roll.mode": 1}), 13, "Advantage: Dex saves"),
        (hero({"attributes.death.bonuses.save": "@prof"}), 13, "Bonus of 2 (Ysolde): death saves"),
        (monster({"attributes.hp.dt": 8}), 13, "A hit of less than 8 damage does nothing"),
        (monster({"traits.dm.amount": {"fire": "-3", "cold": "-3"}}), 13, "Damage taken −3: cold, fire"),
    ],
)
def test_what_a_sheet_cannot_hold_is_on_the_card_and_in_the_preview(actor, ac, caveat):
    found = sheet(actor)
    assert (found["ac"], [each.lower() for each in found["caveats"]]) == (ac, [caveat.lower()])
    assert caveat.lower() in SAY.render(read(actor).notes).lower()


def test_saves_have_their_proficiency_and_their_bonuses_in_either_layout():
    old = {"abilities.con.proficient": 1, "abilities.int.bonuses.save": "@abilities.cha.mod"}
    new = {"abilities.con.proficient": True, "abilities.int.save.roll.bonus": "4"}
    assert sheet(hero(old))["saves"] == sheet(hero(new))["saves"] == {"con": 4, "int": 3}
    assert sheet(monster(old, effects=[WARD]))["saves"] == {"str": 4, "dex": 4, "con": 6, "int": 4, "wis": 2, "cha": 5}


@pytest.mark.parametrize(
    ("actor", "initiative"),
    [
        (hero(), None),
        (monster({"attributes.init.bonus": "@prof * 2"}), 9),
        (monster({"attributes.init.roll.bonus": "1", "attributes.init.ability": "int"}), 0),
        (hero({"attributes.init": {"value": 2, "bonus": 0}}), 5),
        (hero(flags={"dnd5e": {"initiativeAlert": True}}), 8),
        (hero(flags={"dnd5e": {"jackOfAllTrades": True}}), 4),
        (
            hero(
                classes=[career("Warden", 10, ["max"], {"source.rules": "2024"})],
                effects=[effect("Alert", {"flags.dnd5e.initiativeAlert": (5, "true")})],
            ),
            5,
        ),
    ],
)
def test_the_initiative_has_its_bonuses(actor, initiative):
    assert sheet(actor).get("initiative") == initiative


@pytest.mark.parametrize(
    ("trait", "resist", "caveat"),
    [
        ({"value": ["fire", "slashing"]}, ["fire", "slashing"], None),
        ({"value": ["fire"], "bypasses": ["mgc"]}, ["fire"], None),
        (
            {"value": ["fire", "slashing", "piercing"], "bypasses": ["ada", "mgc"]},
            ["fire"],
            "Resistances: piercing, slashing, except from magical or adamantine weapons",
        ),
        ({"value": ["physical"]}, None, "Resistances: bludgeoning, piercing, slashing, except from magical weapons"),
        ({"value": ["custom"], "custom": "Cold; damage from spells"}, ["cold"], "Resistance: damage from spells"),
    ],
)
def test_a_defence_with_an_exception_is_never_plain(trait, resist, caveat):
    found = sheet(monster({"traits.dr": trait}))
    assert (found.get("resist"), found["caveats"]) == (resist, [caveat] if caveat else [])


def test_effects_add_defences_and_take_them_off():
    changed = [effect("Brine", {"traits.di.value": "acid"}), effect("Thaw", {"traits.di.value": "-cold"})]
    found = sheet(monster({"traits.di.value": ["cold"], "traits.ci.value": ["exhaustion", "prone"]}, effects=changed))
    assert (found["immune"], found["immune_to"]) == (["acid"], ["exhaustion", "prone"])


def caster(kind, level, name="Seer", **paths):
    return career(name, 8, ["avg"] * level, {"spellcasting.progression": kind, **paths})


@pytest.mark.parametrize(
    ("classes", "slots"),
    [
        ([caster("full", 1)], [2]),
        ([caster("full", 9)], [4, 3, 3, 3, 1]),
        ([caster("full", 20)], [4, 3, 3, 3, 3, 2, 2, 1, 1]),
        ([caster("half", 1)], []),
        ([caster("half", 1, **{"source.rules": "2024"})], [2]),
        ([caster("half", 5)], [4, 2]),
        ([caster("half", 5), caster("full", 1, "Bard")], [4, 2]),
        (
            [
                caster("none", 4),
                item("Runes", "subclass", {"classIdentifier": "seer", "spellcasting.progression": "third"}),
            ],
            [3],
        ),
    ],
)
def test_spell_slots_come_from_the_classes(classes, slots):
    expected = {f"Level {level} slots": f"{most}/{most} long_rest" for level, most in enumerate(slots, 1)}
    assert sheet(hero(classes=classes))["counters"] == expected


def test_a_heros_counters_keep_what_is_spent():
    fury = career(
        "Warden", 10, ["max"] * 3, scales=[("furies", {"1": {"value": 2}, "3": {"value": 3}, "6": {"value": 4}})]
    )
    partly = [{"period": "lr", "type": "recoverAll"}, {"period": "sr", "type": "formula", "formula": "1"}]
    items = [
        item("Fury", "feat", {"uses": {"max": "@scale.warden.furies", "spent": 1, "recovery": partly}}),
        item("Song", "feat", {"uses": {"max": "max(1, @abilities.cha.mod)", "value": 1, "per": "sr"}}),
        item("Lantern", "equipment", {"uses": {"max": "1", "spent": 0, "recovery": []}}),
    ]
    paths = {"spells.pact.value": 1, "resources.primary": {"label": "Luck", "value": 2, "max": 3, "lr": True}}
    found = sheet(hero(paths, items, classes=[fury, caster("pact", 5)]))
    assert found["caveats"] == ["Fury: regains 1 on a short rest"]
    assert found["counters"] == {
        "Luck": "2/3 long_rest",
        "Pact slots (level 3)": "1/2 short_rest",
        "Fury": "2/3 long_rest",
        "Song": "1/4 short_rest",
    }


def test_an_item_that_its_player_has_not_identified_keeps_its_secret():
    curse = effect("Doom", {"attributes.ac.bonus": "-1 - 1d4"})
    uses = {"max": "3", "recovery": [{"period": "dawn"}]}
    ring = worn("Ring of Doom", "ring", effects=[curse], identified=False, unidentified__name="Grey ring", uses=uses)
    found = sheet(hero(items=[ring]))
    assert (found["ac"], found["counters"], found["caveats"]) == (12, {}, ["AC: -1d4 is not counted (Grey ring)"])


def test_a_monsters_counters_come_from_its_figures_and_from_its_text():
    cast = {"_id": "c", "type": "cast", "spell": {"uuid": "X.1"}, "uses": {"max": "2", "recovery": [{"period": "day"}]}}
    items = [
        BELCH,
        item("Howl", "feat", {"recharge": {"value": 4, "charged": False}}),
        item("Legendary Resistance (2/Day)", "feat"),
        item("Lore", "feat", {"activities.c": cast, "description.value": "2/Day: @UUID[X.1]{Grey Mist}"}),
        item(
            "Regeneration", "feat", {"description.value": "It regains [[@prof]] hit points at the start of its turn."}
        ),
    ]
    paths = {"resources.legact.max": 3, "resources.legres": {"max": 2, "value": 1}, "details.spellLevel": 2}
    found = sheet(monster(paths, items))
    assert (found["regeneration"], found["xp"], found["hit_dice"], found["foe"]) == (3, 1800, "6d8", True)
    assert found["counters"] == {
        "Legendary Actions": "3/3 turn_start",
        "Legendary Resistance": "1/2 long_rest",
        "Level 1 slots": "3/3 long_rest",
        "Belch": "1/1 recharge_5",
        "Howl": "0/1 recharge_4",
        "Grey Mist": "2/2 long_rest",
    }


HURT = hero(
    {"attributes.hp": {"value": "7", "temp": 4, "tempmax": -3}, "attributes.exhaustion": 2, "spells.spell1.value": 0},
    classes=[career("Warden", 10, ["max", "avg", 3], {"hd.spent": 2, "spellcasting.progression": "full"})],
)


def test_a_hero_joins_the_party_as_the_last_game_left_them():
    dying = hero({"attributes.hp.value": 0, "attributes.death.failure": 2}, name="Orm")
    dead = hero({"attributes.hp.value": 0}, effects=[{"name": "Dead", "statuses": ["dead"]}], name="Bran")
    with Campaign.create("fifth", lang="fr") as campaign:
        assert "Emplacements de niveau 1 0/4" in str(campaign.import_text(json.dumps([HURT, dying, dead])).rows)
        ysolde, orm, bran = campaign.status()["characters"].values()
    expected = {"hp": 7, "max_hp": 22, "temporary": 4, "exhaustion": 2, "hit_dice_left": 1}
    assert ysolde.items() >= expected.items()
    assert (orm["state"], orm["failures"], bran["state"]) == ("dying", 2, "dead")


def test_a_creature_goes_into_the_bestiary_unhurt():
    with Campaign.create("fifth") as campaign:
        assert "Level 1 slots 4/4" in str(campaign.import_text(json.dumps(HURT), bestiary=True).rows)
        campaign.do("add", name="Ysolde")
        (ysolde,) = campaign.status()["characters"].values()
    assert ysolde.items() >= {"hp": 25, "temporary": 0, "exhaustion": 0, "hit_dice_left": 3}.items()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_tags_of_a_description_become_buttons(lang):
    attacks = block_view(block(monster(items=[FANGS, BELCH]), lang), RULES).attacks
    roll, bite, belch = (piece.button for attack in attacks for piece in attack.pieces)
    assert [attack.name for attack in attacks] == ["Fangs", "Belch"]
    assert roll.dice.endswith("d20+6")
    assert (bite.arguments, bite.also) == (
        {"amount": "2d6+3", "type": "piercing"},
        ({"amount": "1d4", "type": "poison"},),
    )
    assert belch.arguments.items() >= {"amount": "4d6", "type": "acid", "save": "dex", "dc": "13"}.items()


OLD_SPIT = {
    "actionType": "rwak",
    "weaponType": "natural",
    "attackBonus": "1",
    "range": {"value": 30, "long": 60, "units": "ft"},
    "damage.parts": [["1d8 + @mod", "acid"]],
    "formula": "2d4",
    "save": {"ability": "con", "dc": 12, "scaling": "flat"},
}
SPARK = {"type": "save", "save": {"ability": "dex", "dc": {"calculation": "spellcasting"}}}


@pytest.mark.parametrize(
    ("actor", "line"),
    [
        (
            monster(items=[item("Spit", "weapon", OLD_SPIT)]),
            "**Spit.** +7 to hit (range 30/60 ft): 1d8+3 acid. Constitution DC 12: 2d4 damage.",
        ),
        (
            monster(
                items=[item("Spit", "weapon", OLD_SPIT | {"description.value": "+7 to hit: 1d8 + 3 acid, DC 12."})]
            ),
            "**Spit.** +7 to hit: 1d8 + 3 acid, DC 12.",
        ),
        (
            monster(
                items=[
                    item(
                        "Mud",
                        "feat",
                        {
                            "description.value": "[[/save str 12]], [[/damage 2d4 cold]] damage, "
                            "&amp;Reference[prone apply=false]; [[/check ath 13]] to rise in [[/r 1d4#Rounds]] <b>rounds</b>"
                        },
                    )
                ]
            ),
            "**Mud.** Strength DC 12, 2d4 cold, prone; Athletics (DC 13) to rise in 1d4 rounds",
        ),
        (
            hero(
                {"traits.weaponProf.value": ["mar"], "bonuses.rwak.attack": "2"},
                [
                    item(
                        "Bow",
                        "weapon",
                        {
                            "type.value": "martialR",
                            "magicalBonus": 1,
                            "properties": ["mgc"],
                            "damage.base": dice(1, 8, "piercing"),
                            "activities.a.type": "attack",
                        },
                    )
                ],
            ),
            "**Bow.** +8 to hit: 1d8+4 piercing.",
        ),
        (
            hero(
                {"attributes.spellcasting": "cha"},
                [
                    item(
                        "Spark",
                        "spell",
                        {
                            "level": 0,
                            "activities.a": SPARK
                            | {"damage": {"parts": [dice(1, 8, "fire", scaling={"mode": "whole", "number": 1})]}},
                        },
                    )
                ],
                classes=[caster("full", 5)],
            ),
            "**Spark.** Dexterity DC 15: 2d8 fire.",
        ),
        (
            hero(
                items=[
                    item("Breather", "feat", {"actionType": "heal", "damage.parts": [["1d10 + @details.level", ""]]})
                ]
            ),
            "**Breather.** heals 1d10+3 hp.",
        ),
    ],
)
def test_a_block_gives_each_figure_once(actor, line):
    assert line in block(actor).split("\n")


def test_the_oldest_layout_is_known_without_the_name_of_its_system():
    old = json.loads(json.dumps(monster({"attributes.ac": {"value": 14}})).replace('"system"', '"data"'))
    del old["_stats"]
    assert sheet(old).items() >= {"max_hp": 39, "ac": 14, "cha": 18}.items()


@pytest.mark.parametrize(
    ("actor", "said"),
    [
        (hero(classes=[]), "neither a maximum of hit points nor a class"),
        (monster({"attributes.hp.max": 0}), "no maximum of hit points"),
        (monster({"attributes.hp.max": "many"}), "attributes.hp.max"),
        (monster({"abilities.dex.value": "quick"}), "abilities.dex.value"),
        (monster({"attributes.ac": None}), "attributes.ac"),
        (monster({"attributes.ac": {"calc": "natural", "flat": None}}), "attributes.ac.flat"),
        (hero(items=[worn("Mail", "heavy", "thick")]), "Mail › armor.value"),
        (monster(type="group"), "no creature"),
        (monster(_stats={"systemId": "pf2e"}), "pf2e"),
    ],
)
def test_an_actor_that_cannot_be_read_is_refused_with_the_cause(actor, said):
    with Campaign.create("fifth", lang="en") as campaign:
        with pytest.raises(InvalidInput, match=said):
            campaign.import_text(json.dumps(actor))
        assert not campaign.status()["characters"]


def places(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(each, dict | list):
            yield from places(each)


ODD = [None, "", "x" * 300, "@abilities.con.value", "-3", 2.5, 10**20, True, [], [[1]], {}, {"a": {}}]


@settings(max_examples=60, deadline=None)
@given(st.data())
def test_no_value_anywhere_breaks_the_reader(data):
    items = [FANGS, BELCH, SCALES, item("Spit", "weapon", OLD_SPIT), worn("Ring", "ring", effects=[WARD])]
    actor = json.loads(json.dumps(data.draw(st.sampled_from([hero, monster]))(items=items)))
    for holder, key in data.draw(st.lists(st.sampled_from(list(places(actor))), min_size=1, max_size=6)):
        holder[key] = data.draw(st.sampled_from(ODD))
    found = RULES.importer.read_actor(actor)
    assert found is None or found.problems or {"name", "max_hp", "ac"} <= found.values.keys()


def test_the_real_actors_have_their_figures(shared):
    lines = (shared / "samples/fifth_foundry_actors.jsonl").read_text(encoding="utf-8").splitlines()
    sheets = [sheet(json.loads(line)) for line in lines]
    assert {each["name"].split()[0]: (each["max_hp"], each["ac"]) for each in sheets} == {
        "Merric": (50, 16),
        "Akra": (10, 14),  # a chain shirt and a shield, with a Dex of 8
        "Randal": (12, 19),
        "Ghoul": (22, 12),
        "Troll": (94, 15),
        "Young": (178, 18),
        "Werewolf": (58, 11),
        "Goblin": (7, 15),
    }
    assert "immune" not in sheets[6]
    assert "magical or silvered" in sheets[6]["caveats"][0]

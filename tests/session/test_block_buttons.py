"""A stat block is laid out whatever it was copied from, and its figures become the right buttons."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from veilleur.rulesets import load_ruleset
from veilleur.views.blocks.block import block_view
from veilleur.views.blocks.layout import rows_of


def pieces_of(view):
    return [piece for row in view.rows for cell in (row.label, *row.cells) for piece in cell]


def buttons(text, game="vitality"):
    """Each button as its use, then its dice or its arguments."""
    found = [piece.button for piece in pieces_of(block_view(text, load_ruleset(game))) if piece.button]
    return [" ".join([each.use, *([each.dice] if each.dice else map(str, each.arguments.values()))]) for each in found]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Attack:\t+1 flail +9/+4 melee (1d8+5/19–20)", ["attack 1d20+9", "attack 1d20+4", "blow 1d8+5"]),
        ("Corps à corps gaffe +1, –1 (1d4–1 plus 1d6 froid)", ["attack 1d20-1", "blow 1d4-1", "blow 1d6 cold"]),
        ("Melee sting +3 (1d4+1+1d6 acid)", ["attack 1d20+3", "blow 1d4+1", "blow 1d6 acid"]),
        ("Distance filet, +5 contact (enchevêtre)", ["attack 1d20+5"]),
        ("Melee touch +6 (1d4 Con drain)", ["attack 1d20+6", "roll 1d4"]),
        ("Oar. +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) Force damage.", ["attack 1d20+4", "blow 1d6+2 force"]),
        (
            "Pique. Corps à corps : +4. Touché : 5 (1d6 + 2) dégâts perforants plus 3 (1d6) dégâts de feu.",
            ["attack 1d20+4", "blow 1d6+2", "blow 1d6 fire"],
        ),
        (
            "Attaques spéciales étreinte (2d6+3), souffle (6d6 feu, Réflexes DD 19 pour moitié, tous les 1d4 rounds)",
            ["blow 2d6+3", "blow 6d6 fire reflex 19", "save save reflex 19", "roll 1d4"],
        ),
        (
            "Melee bite +5 (1d6 plus poison, Fort DC 14 for half the time)",
            ["attack 1d20+5", "blow 1d6", "save save fortitude 14"],
        ),
        ("Glare. It deals 2d6 cold damage, and stuns (Will DC 12 negates).", ["blow 2d6 cold", "save save will 12"]),
        ("Poison (Ext). Effet 1d3 points de Force pendant 2d4 heures.", ["roll 1d3", "roll 2d4"]),
        ("Sparks (Recharge 5–6). It is dazzling.", ["roll 1d6"]),
        ("Bec. Corps à corps : +4, allonge 1,50 m. Touché : 1 dégât perforant.", ["attack 1d20+4", "blow 1"]),
        ("Peck. +2 to hit. Hit: 1 piercing damage plus 2 cold damage.", ["attack 1d20+2", "blow 1", "blow 2 cold"]),
        ("Corps à corps morsure +4 (1 perforant)", ["attack 1d20+4", "blow 1"]),
        ("Melee sting +3 (1 plus poison), tail +1 (10 ft.)", ["attack 1d20+3", "blow 1", "attack 1d20+1"]),
        ("Melee touch +6 (1 Con damage)", ["attack 1d20+6"]),
        ("Skills: Swim +7 (+9 upstream), Hide –2", ["test 1d20+7", "test 1d20-2"]),
        ("Dons Esquive,\nCompétences Natation +3", ["test 1d20+3"]),
        ("Hit Dice:\t3d8+6 (19 hp)", []),
        ("CA 14 (armure +3, Dex +1) pv 30 (4d8+12)", []),
        ("Équipement épée +1, clef de la salle D4, 1d0 clou", []),
    ],
)
def test_the_figures_of_a_d20_block(line, expected):
    assert buttons(line) == expected


@pytest.mark.parametrize(
    ("game", "line", "expected"),
    [
        ("anderia", "Gaffe (2 attaques) +5 · DM 1d8+3", ["attack 1d20+5", "blow 1d8+3"]),
        ("anderia", "Gifle +2, DM temporaires 1d4", ["attack 1d20+2", "blow 1d4 True"]),
        ("anderia", "Filet +7", ["test 1d20+7"]),
        ("reve", "Morsure : niveau +4, init 9, +dom +2", ["blow 2"]),
        ("reve", "Morsure : 12, niveau +4, init 9, +dom +2", ["attack 1d100", "blow 2"]),
        ("reve", "Griffes +4 (1d6 dégâts)", ["roll 1d6"]),
        ("espri", "Crocs : blessure 3, puis poison d'intensité 2", ["blow wound 3", "blow poison 2"]),
        ("espri", "Ruse +4, 1d4 jours", ["roll 1d4"]),
    ],
)
def test_each_game_reads_a_block_in_its_own_way(game, line, expected):
    assert buttons(line, game) == expected


def test_an_attack_of_reve_has_its_chance_and_its_damage_under_one_name():
    (attack,) = block_view("Corne : 11, niveau +3, init 8, +dom +1", load_ruleset("reve")).attacks
    assert (attack.name, [piece.button.goal for piece in attack.pieces]) == ("Corne", ["≤ 71", ""])


def test_the_word_for_damage_is_not_the_name_of_a_power():
    (attack,) = block_view("Dard empoisonné, DM 2d6", load_ruleset("anderia")).attacks
    assert attack.name == "Dard empoisonné"


HERON = [
    ("title", "Héron gris", ()),
    ("field", "Vitesse", ("9 m",)),
    ("scores", "", ("8 (-1)", "14 (+2)", "10 (+0)")),
    ("heading", "Actions", ()),
    ("trait", "Bec.", ("Il frappe de haut quiconque passe à sa portée, puis Recule. Touché : 4 (1d4 + 2) dégâts.",)),
]
BEAK = "Il frappe de haut quiconque passe à sa portée, puis Recule. Touché : 4 (1d4 + 2) dégâts."


@pytest.mark.parametrize(
    "text",
    [
        f"Héron gris\nVitesse:\t9 m\nFOR\tDEX\tCON\n8 (-1)\t14 (+2)\t10 (+0)\nActions\nBec. {BEAK}",
        "> ## Héron gris\n> ___\n> - **Vitesse** 9 m\n> | FOR | DEX | CON |\n> |:-:|:-:|:-:|\n"
        f"> | 8 (-1) | 14 (+2) | 10 (+0) |\n\n### Actions\n\n***Bec***. {BEAK.replace('Touché :', '*Touché :*')}",
        "Héron gris\r\nVitesse\u00a09 m\r\nFOR\r\n8 (-1)\r\nDEX\r\n14 (+2)\r\nCON\r\n10 (+0)\r\nActions\r\n"
        "Bec. Il frappe de haut qui-\r\nconque passe à sa portée, puis\r\nRecule.\r\nTouché : 4 (1d4 +\r\n2)\r\ndégâts.",
    ],
    ids=["tabs", "markdown", "pdf"],
)
def test_one_block_is_laid_out_alike_from_any_source(text):
    assert [(row.shape, row.label, row.cells) for row in rows_of(text)] == HERON


def test_each_attack_stands_once_above_the_block():
    block = "Crab\nAttack: Claw +5 melee (1d4)\nFull Attack: 2 claws +5/+0 melee (1d4) and spit and glare +1 ranged (1d3 acid)"
    attacks = block_view(block, load_ruleset("vitality")).attacks
    listed = [(attack.name, [piece.text for piece in attack.pieces]) for attack in attacks]
    assert listed == [("Claws", ["+5", "+0", "1d4"]), ("Spit and glare", ["+1", "1d3"])]


def test_a_description_after_the_actions_holds_no_attack():
    block = "Ogre\nActions\nAttaque : massue +8 (2d8+7)\nCapacités\nRage (Ex): It grows. Atk +18 melee (2d6+16)."
    assert [attack.name for attack in block_view(block, load_ruleset("vitality")).attacks] == ["Massue"]
    assert "blow 2d6+16" in buttons(block)


def loses_nothing(text, game):
    view = block_view(text, load_ruleset(game))
    shown = "".join([*(piece.text for piece in pieces_of(view)), *(name for row in view.rows for name in row.names)])
    return sorted(filter(str.isalnum, shown)) == sorted(filter(str.isalnum, text))


SCRAPS = [
    *"\n\n\t ()|*#>:.,-•",
    "**",
    "1d6",
    "+4",
    "DC 12",
    "Reflex",
    "fire",
    "Str 8 ",
    "Melee ",
    "dom ",
    "poison ",
    "x",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join), st.sampled_from(["vitality", "espri", "reve"]))
def test_any_text_is_laid_out_without_losing_a_word(text, game):
    assert loses_nothing(text, game)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["srd35_blocks_en", "pathfinder_blocks_fr", "fifth_blocks"])
def test_published_blocks_lose_no_word(shared, name):
    lines = (shared / "samples" / f"{name}.jsonl").read_text("utf-8").splitlines()
    assert [
        text[:30] for text in (json.loads(line)["text"] for line in lines) if not loses_nothing(text, "vitality")
    ] == []

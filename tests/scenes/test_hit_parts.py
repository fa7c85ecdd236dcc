"""A hit of several parts is typed as it is said, and is one button of a block."""

import pytest
from inside import session_of

from veilleur import Campaign, InvalidInput
from veilleur.rulesets import load_ruleset
from veilleur.views.blocks.block import block_view

BITE = {"amount": "1d6+2", "type": "piercing", "also": [{"amount": "1d6", "type": "necrotic"}]}


@pytest.fixture(scope="module")
def gm():
    campaign = Campaign.create("fifth", lang="fr", dice="auto")
    campaign.do("add_all", characters=[{"name": name, "max_hp": 90} for name in ("Ada", "Rat 1", "Rat 2")])
    return campaign


def read(gm, step):
    written = session_of(gm).reader().read(step).written
    return {key: value for key, value in written.items() if key != "action"}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("1d6+2 perforants + 1d6 nécrotiques", BITE),
        ("1d6 + 2 Perforant et 1d6 necrotique", BITE | {"amount": "1d6 + 2"}),
        ("1d6+2 piercing+1d6 necrotic", BITE),
        ("5 (1d6 + 2) Piercing damage plus 3 (1d6) Necrotic damage.", BITE),
        ("5 (1d6 + 2) dégâts perforants plus 3 (1d6) dégâts nécrotiques", BITE),
        (
            "8 points de dégâts de feu, 2 d’acide",
            {"amount": 8, "type": "fire", "also": [{"amount": 2, "type": "acid"}]},
        ),
        ("2d6 tranchantes", {"amount": "2d6", "type": "slashing"}),
        ("1d8 perforants + 2d6", {"amount": "1d8+2d6", "type": "piercing"}),
    ],
)
def test_a_hit_is_read_alike_in_a_command_and_in_a_field(gm, typed, expected):
    expected = {"who": ["Rat 1", "Rat 2"], **expected}
    assert read(gm, f"dégâts rat 1 2 {typed}") == expected
    assert read(gm, {"action": "damage", "who": "rat*", "amount": typed}) == expected


def test_the_other_words_of_a_command_keep_their_places(gm):
    assert read(gm, "dégâts ada 1d6+2 perforants + 1d6 nécrotiques critique") == {
        "who": ["Ada"],
        **BITE,
        "critical": True,
    }
    saved = {"who": ["Ada"], "amount": "2d6", "type": "fire", "save": "dex", "dc": 12}
    assert read(gm, "damage ada 2d6 save dex dc 12 fire") == read(gm, "damage ada 2d6 fire save dex dc 12") == saved


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"amount": "1d6 feu + 1d6 nécrotiks"}, "nécrotique"),
        ({"amount": "1d6 feu", "type": "cold"}, "déjà son type"),
        ({"amount": "feu"}, "feu"),
        ({"amount": "1d6 feu 1d6"}, "1d6"),
    ],
)
def test_a_doubtful_hit_is_refused(gm, step, cause):
    with pytest.raises(InvalidInput, match=cause):
        gm.do("damage", who="Ada", **step)


def test_the_journal_heads_a_hit_as_it_is_typed(gm):
    assert gm.do("damage", who="Ada", **BITE).action == "Dégâts · Ada · 1d6+2 perforants + 1d6 nécrotiques"


def buttons(line):
    rows = block_view(line, load_ruleset("fifth")).rows
    found = [piece.button for row in rows for cell in row.cells for piece in cell if piece.button]
    return [
        " ".join(str(value) for part in (each.arguments, *each.also) for value in part.values())
        for each in found
        if each.use in ("blow", "condition")
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "Nip. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage plus 3 (1d6) Necrotic damage.",
            ["1d6+2 piercing 1d6 necrotic"],
        ),
        ("**Bec.** +4 pour toucher (1,50 m) : 1 perforant plus 1d6 d'acide.", ["1 piercing 1d6 acid"]),
        (
            "Jab. Melee Attack Roll: +4. Hit: 5 (1d6 + 2) Slashing damage, plus 2 (1d4) Cold damage if it is night.",
            ["1d6+2 slashing", "1d4 cold"],
        ),
        (
            "**Dard.** +4 pour toucher : 1d4 tranchants ; Constitution DD 10 : paralysé (jusqu'à la fin du tour de la cible).",
            ["1d4 slashing", "afflict paralyzed turn_end con 10"],
        ),
        (
            "**Stare.** Wisdom DC 13: frightened (1 min), new save as each turn ends.",
            ["afflict frightened True 1 min True wis 13"],
        ),
        ("**Spit.** Dexterity DC 12: 2d6 acid, prone.", ["2d6 acid dex 12 none", "afflict prone"]),
        ("**Puff.** Dexterity DC 21 (60 ft cone): 17d6 fire; half if saved.", ["17d6 fire dex 21"]),
        ("Immunities Poison; Charmed, Poisoned", []),
    ],
)
def test_a_block_has_one_button_for_a_hit_and_one_for_a_condition(line, expected):
    assert buttons(line) == expected

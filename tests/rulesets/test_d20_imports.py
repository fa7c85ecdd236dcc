"""The importers are those of vitality, whose tests go into their details. Here they must give hit points."""

import json

import pytest

from veilleur import Campaign


def imported(text, game="d20"):
    campaign = Campaign.create(game, lang="fr")
    campaign.import_text(text)
    return list(campaign.status()["characters"].values())


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Nom;PV;Niveau\nAda;24;3", {"hp": 24, "max_hp": 24, "con": 10}),
        ("Nom;PV;Con\nAda;18/24;12", {"hp": 18, "max_hp": 24, "con": 12}),
        ("Nom;PV max;Con\nAda;24;", {"con": 10}),
        ("Nom;PV max;Con\nSquelette;6;—", {"con": None}),
        (
            "Pantin\nHit Dice: 2d10+20 (31 hp)\nSaves: Fort +0, Ref +1, Will -2\n"
            "Abilities: Str 12, Dex 12, Con —, Int —, Wis 4, Cha 1",
            {"hp": 31, "max_hp": 31, "con": None, "reflex": 1},
        ),
    ],
)
def test_a_missing_con_is_ten_and_a_dash_is_none(text, figures):
    [status] = imported(text)
    assert figures.items() <= status.items()


@pytest.mark.parametrize("file", ["pathfinder_blocks_fr", "srd35_blocks_en"])
def test_real_blocks_join_with_their_hit_points(shared, file):
    samples = [json.loads(line) for line in (shared / f"samples/{file}.jsonl").read_text("utf-8").split("\n") if line]
    expected = [creature for sample in samples for creature in sample["creatures"]]
    creatures = imported("".join(sample["text"] for sample in samples))
    assert [(each["hp"], each["max_hp"], each["con"], each["fortitude"]) for each in creatures] == [
        (each["max_vitality"], each["max_vitality"], each["con"], each["fortitude"]) for each in expected
    ]


def test_real_actors_and_tables_have_the_points_that_vitality_reads(shared):
    paths = [*shared.glob("samples/d35e_*.json"), *shared.glob("samples/srd35_*.txt")]
    assert len(paths) == 7
    for text in (path.read_text("utf-8") for path in paths):
        expected = [(each["max_vitality"], each["con"]) for each in imported(text, "vitality")]
        assert [(each["hp"], each["con"]) for each in imported(text)] == expected != []


def test_a_real_pack_gives_its_hit_points(shared):
    first, *_ = (shared / "samples/d35e_pack_history.db").read_text("utf-8").splitlines()
    assert [each["max_hp"] for each in imported(first)] == [142]

"""The fifth edition's bestiary starts with the SRD's monsters, behind the GM's own creatures."""

import re

import pytest

from veilleur import Campaign, InvalidInput, Refused, StorageError, restore_bestiary
from veilleur.campaign import bestiary_files
from veilleur.testing.evenings import exported


@pytest.fixture
def french():
    with Campaign.create("fifth", lang="fr", seed=1) as made:
        yield made


@pytest.fixture
def english():
    with Campaign.create("fifth", lang="en", seed=1) as made:
        yield made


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
    assert "1. Amener · 2 × Goule\n" in french.command("log --all").text
    assert "Goule  FP 1, 200 PX, 22 PV, CA 12" in french.command("bestiaire ghoul").text
    assert "6 sur 330" in french.command("bestiaire").text
    with pytest.raises(InvalidInput, match="vouliez-vous dire « Sectateur »"):
        french.command("amener cultitse")
    with pytest.raises(InvalidInput, match="importez son bloc"):
        french.command("amener orc")


@pytest.mark.parametrize(
    ("typed", "added"),
    [
        ("GOULE", ["Goule"]),
        ("2 ghouls", ["Goule 1", "Goule 2"]),
        ("cultistes --count 2", ["Sectateur 1", "Sectateur 2"]),
        ("gobelin", ["Combattant gobelin"]),
        ("nuées de rats", ["Nuée de rats"]),
        ("loups-garous", ["Loup-garou"]),
        ("ours noirs", ["Ours noir"]),
        ("elementaire de l’air", ["Élémentaire de l'air"]),
    ],
)
def test_add_takes_a_creature_by_its_name_alone(french, typed, added):
    french.command(f"ajouter {typed}")
    assert list(maxima(french)) == added
    assert french.command("status").text.count("(adversaire)") == len(added)


def test_french_agrees_with_a_monsters_name(french):
    french.add("ghoul")
    french.add("zombie")
    french.command("damage foes 50")
    assert re.search(r"Goule +Morte\b.*Zombi +Mort\b", french.command("status").text, re.S)


def test_add_takes_no_creature_for_a_sheet_or_a_part_of_a_name(english):
    english.add("Wolf", max_hp=30)
    english.add("wolf", foe=False)
    assert maxima(english) == {"Wolf": 30, "Wolf 2": 11}
    assert "(foe)" not in english.command("status").text
    assert english.preview("add ghoul").action.startswith("Add · Ghoul")
    with pytest.raises(InvalidInput, match="Max HP"):
        english.add("Mage", level=3)
    with pytest.raises(InvalidInput, match=r"Max HP.*Green Hag, Night Hag, Sea Hag\.$"):
        english.add("hag")


@pytest.mark.parametrize("game", ["espri", "anderia", "reve", "vitality", "d20"])
def test_add_takes_the_gms_own_creature_in_any_game(game):
    points = {"espri": "autumn", "reve": "max_life", "vitality": "max_vitality"}.get(game, "max_hp")
    with Campaign.create(game, lang="en") as campaign:
        campaign.add("Wolf", foe=True, **{points: 9})
        campaign.command("keep wolf")
        campaign.command("add wolf")
        first, second = campaign.status()["characters"].values()
    assert first == second


def test_the_monsters_outlast_a_damaged_bestiary(english):
    english.command("prepare Crypt ghoul")
    bestiary_files.path_of("fifth").write_bytes(b"torn" * 2_000)
    with pytest.raises(StorageError, match="Restore"):
        english.add("ghoul")
    english.add("Ada", max_hp=9)
    restore_bestiary("fifth")
    english.add("ghoul")
    assert maxima(english) == {"Ada": 9, "Ghoul": 22}


def test_the_gms_own_wins_in_either_language_until_it_is_discarded(french, english):
    french.command("prepare Crypte 2 goules")
    french.import_text("name;max hp\nGhoul;50\n", bestiary=True)
    assert "1 sur 330" in french.command("bestiaire goule").text
    french.command("summon goule")
    french.command("add goules")
    assert maxima(french) == {"Ghoul": 50, "Ghoul 2": 50}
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


def test_rolled_hit_points_come_from_a_monsters_hit_dice(french):
    french.command("summon 20 trolls --rolled")
    assert len(set(maxima(french).values())) > 5 and all(54 <= each <= 135 for each in maxima(french).values())

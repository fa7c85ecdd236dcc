"""The bestiary is outside every campaign, and weighs on none until it is used."""

from io import BytesIO

import pytest

from veilleur import Campaign, InvalidInput, NotAllowed, Refused, StorageError
from veilleur.campaign import home
from veilleur.core import limits
from veilleur.testing.evenings import exported

PACK = "name;level;max hp;hit die;con\nGoblin;2;9;d6;1\nGoblin chief;3;20;d8;0\nOgre;4;30;;3\n"


@pytest.fixture
def campaign():
    with Campaign.create("anderia", lang="en", seed=1) as made:
        made.import_text(PACK, bestiary=True)
        yield made


def hit_points(campaign):
    return {name: each["max_hp"] for name, each in campaign.status()["characters"].items()}


def test_it_is_shared_by_the_campaigns_of_one_game_and_is_the_gms(campaign):
    assert (campaign.check(), hit_points(campaign)) == (0, {})
    assert "2 of 3" in Campaign.create("anderia", lang="en").command("bestiary gob").text
    assert "empty" in Campaign.create("vitality", lang="en").command("bestiary").text
    with pytest.raises(NotAllowed):
        campaign.as_player(None).command("bestiary")


def test_six_are_added_with_average_or_rolled_hit_points(campaign):
    campaign.command("summon 6 goblins")
    assert hit_points(campaign) == {f"Goblin {number}": 9 for number in range(1, 7)}
    campaign.undo()
    campaign.command("summon 40 goblin --rolled")
    rolled = set(hit_points(campaign).values())
    assert len(rolled) > 4 and rolled <= set(range(4, 15))
    assert "no hit dice" in campaign.command("summon ogre --rolled").text
    campaign.command("summon ogre")
    assert [hit_points(campaign)[name] for name in ("Ogre", "Ogre 2")] == [30, 30]


def test_a_character_is_kept_unhurt_and_without_their_number(campaign):
    campaign.apply("add 2 Dire wolf level 3 hp 14 --notes Bites")
    campaign.apply("damage Dire wolf 2 3")
    campaign.command("keep Dire wolf 2")
    campaign.command("summon dire")
    assert campaign.status()["characters"]["Dire wolf"]["hp"] == 14


def test_an_encounter_starts_in_one_action(campaign):
    campaign.add("Ada", level=1, max_hp=9, initiative=20)
    campaign.add("Bo", level=1, max_hp=9, offstage=True)
    campaign.command("prepare Ford 2 goblins, ogre, 1 chief")
    assert campaign.command("prepare ford 0 chief").text == "Encounter “Ford”: 2 × Goblin, 1 × Ogre."
    campaign.command("encounter ford")
    status = campaign.status()
    assert status["world"]["order"] == ["Ada", "Goblin 1", "Goblin 2", "Ogre"]
    assert status["characters"]["Ogre"]["group"] == "Ford"
    campaign.command("encounter ford")  # as reinforcements
    assert (len(campaign.status()["world"]["order"]), campaign.check()) == (7, 4)
    with pytest.raises(Refused, match="Ford"):
        campaign.command("discard Ogre")
    campaign.command("discard Ford")
    campaign.command("discard Ogre")
    campaign.undo()
    campaign.redo()  # the journal has the sheets, and needs no bestiary
    assert "Ogre 2" in hit_points(campaign)


def test_both_travel_in_a_file(campaign, tmp_path, monkeypatch):
    campaign.command("prepare Ford 2 goblins")
    file = exported(campaign, "bestiary")
    monkeypatch.setenv("VEILLEUR_HOME", str(tmp_path / "elsewhere"))
    assert "3 creatures and 1 encounter" in campaign.import_text(file, dry_run=True).notes[0]
    assert "empty" in campaign.command("bestiary").text
    with pytest.raises(InvalidInput, match="Troll"):
        campaign.import_text(file.replace("Goblin = 2", "Troll = 2"))
    assert "empty" in campaign.command("bestiary").text
    campaign.import_text(file)
    assert exported(campaign, "bestiary") == file
    assert "replaces 4" in campaign.import_text(file).notes[1]


def test_its_limits_are_refused_whole(campaign, monkeypatch):
    monkeypatch.setattr(limits, "CREATURES", 4)
    monkeypatch.setattr(limits, "ENCOUNTERS", 1)
    with pytest.raises(Refused, match="at most 4"):
        campaign.import_text("name;level;max hp\nRat;1;1\nBat;1;1\n", bestiary=True)
    campaign.command("prepare Ford ogre")
    with pytest.raises(Refused, match="at most 1"):
        campaign.command("prepare Bridge ogre")
    with pytest.raises(Refused, match="at most 200"):
        campaign.command("prepare Ford 200 goblins")
    assert campaign.command("bestiary rat").text.splitlines() == ["0 of 3 creatures", "Encounter “Ford”: 1 × Ogre."]


def test_a_damaged_bestiary_is_said_so_and_stops_no_action(campaign):
    (file,) = (home.home() / "bestiaries").iterdir()
    file.write_bytes(b"x" * 5_000)
    with pytest.raises(StorageError, match="bestiary's file is damaged"):
        campaign.export(BytesIO(), "bestiary")
    assert campaign.add("Ada", level=1, max_hp=9).kind == "played"

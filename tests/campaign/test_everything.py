"""One file brings back every campaign and every bestiary, and takes nothing from those that are there."""

import sqlite3
import zlib
from contextlib import closing

import pytest

from veilleur.campaign import bestiary_files, home
from veilleur.session.library.campaigns import Library


@pytest.fixture
def copy(cli, tmp_path):
    for line in (
        "new Old --ruleset reve",
        "new Other --ruleset vitality",
        "add Wolf --con 12 --block 'Bite +3 (1d6+1)'",
        "keep Wolf",
        "new Thursday --ruleset anderia",
        "add Ogre --level 4 --max-hp 30",
        "keep Ogre",
        "prepare Ford 2 ogres",
    ):
        assert cli(line).status == 0
    Library("en").set_archived(home.locate("Old"), archived=True)
    assert cli("export copy.veilleur --as everything").status == 0
    return tmp_path / "copy.veilleur"


@pytest.fixture
def elsewhere(copy, tmp_path, monkeypatch):
    monkeypatch.setenv("VEILLEUR_HOME", str(tmp_path / "elsewhere"))


def names():
    return [path.stem for path in (*home.kept_campaigns(), *home.archived_campaigns())]


def contents(game):
    return bestiary_files.contents_of(bestiary_files.path_of(game))


def bring_back(copy):
    with copy.open("rb") as file:
        Library("en").bring_back(file, "Thursday").close()


def test_it_all_comes_back_and_a_dry_run_brings_nothing(cli, copy, elsewhere):
    assert cli("-c Thursday import copy.veilleur --dry-run").status == 0
    assert (names(), contents("anderia")) == ([], None)
    assert cli("-c Thursday import copy.veilleur").status == 0
    assert names() == ["Other", "Thursday", "Old"]
    assert "2 × Ogre" in cli("bestiary").out and "Wolf" in cli("-c Other bestiary").out


def test_nothing_is_doubled_where_it_is_already(cli, copy):
    cli("damage ogre 1")
    before = names(), contents("anderia")
    bring_back(copy)
    assert (names(), contents("anderia")) == before


def test_namesakes_are_both_kept(cli, copy, elsewhere):
    for line in ("new Other --ruleset anderia", "add Ogre --level 1 --max-hp 5", "keep Ogre", "prepare Ford ogre"):
        cli(line)
    for _ in range(2):
        bring_back(copy)
    merged = contents("anderia")
    assert {sheet["name"]: sheet["max_hp"] for sheet in merged.creatures} == {"Ogre": 5, "Ogre (2)": 30}
    assert {each.name: each.creatures for each in merged.encounters} == {
        "Ford": {"Ogre": 1},
        "Ford (2)": {"Ogre (2)": 2},
    }
    assert names() == ["Other 2", "Other", "Thursday", "Old"]


def test_what_is_damaged_goes_as_its_backup_has_it(cli, copy, tmp_path, monkeypatch):
    for path in home.locate("Other"), bestiary_files.path_of("anderia"):
        path.write_bytes(b"")
    assert cli("exporter copy.veilleur --as tout --overwrite").status == 0
    monkeypatch.setenv("VEILLEUR_HOME", str(tmp_path / "elsewhere"))
    bring_back(copy)
    assert "Wolf" in cli("-c Other status").out and "Ogre" in cli("-c Thursday bestiary").out


@pytest.mark.parametrize("content", [b"x", zlib.compress(b"{"), zlib.compress(b'{"creatures":[{"name":7}]}'), 7])
def test_a_file_that_is_spoilt_brings_nothing(cli, copy, elsewhere, content):
    with closing(sqlite3.connect(copy)) as sql, sql:
        sql.execute("UPDATE carried SET content = ? WHERE name = 'vitality'", (content,))
    assert "damaged" in cli("-c Thursday import copy.veilleur").err
    assert (names(), contents("anderia")) == ([], None)


def test_it_comes_back_through_an_empty_campaign_too(cli, copy, elsewhere):
    cli("new Mine --ruleset anderia")
    assert cli("import copy.veilleur").status == 0
    assert names() == ["Mine", "Other", "Old"] and "2 × Ogre" in cli("bestiary").out


def test_stat_blocks_come_back_in_the_campaigns_and_the_bestiaries(copy, elsewhere, cli):
    bring_back(copy)
    assert cli("--campaign Other block Wolf").out == "Bite +3 (1d6+1)\n"
    assert contents("vitality").creatures[0]["block"] == "Bite +3 (1d6+1)"

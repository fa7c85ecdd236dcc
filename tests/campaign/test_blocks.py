"""A stat block is the GM's alone, goes wherever its character goes, and is stored once."""

import json
import pickle
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from inside import session_of

from veilleur import Campaign, InvalidInput, NotAllowed, StorageError
from veilleur.base import limits
from veilleur.session.situation import situation_for

MARK = "Gourdin"
BLOCK = f'=Gobelin "borgne" ; 1, 2\n\n\tVitesse :\t9 m\n{MARK} +2 (1d6+1) \\ <b>×3</b>\n"block":{{"id":"0"}}'
SHEETS = {
    "d20": {"con": 12, "max_hp": 9},
    "fifth": {"max_hp": 9},
    "simple": {"max": 9},
    "vitality": {"con": 12, "max_vitality": 9},
    "anderia": {"level": 1, "max_hp": 9},
    "espri": {"season": "winter", "spring": 1, "summer": 1, "autumn": 1, "winter": 1},
    "reve": {"size": 8, "constitution": 10, "will": 8, "vigilance": 0},
}
GOBLIN = SHEETS["vitality"] | {"foe": True, "block": BLOCK}


@pytest.fixture
def goblins(maelle):
    maelle.add("Gobelin", count=2, **GOBLIN)
    return maelle


def copies_in(path):
    """How many times the block is in a campaign's file, in whatever table."""
    with closing(sqlite3.connect(path)) as sql:
        tables = [name for (name,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        values = [value for table in tables for row in sql.execute(f"SELECT * FROM {table}") for value in row]
    return sum(zlib.decompress(value).count(MARK.encode()) for value in values if value and isinstance(value, bytes))


@pytest.mark.parametrize("game", SHEETS)
def test_it_is_added_edited_and_taken_back_in_every_game(game):
    campaign = Campaign.create(game)
    campaign.add("Rat", block=BLOCK.replace("\n", " \r\n") + "\n\n", **SHEETS[game])
    assert campaign.block("rat") == BLOCK
    assert "stat block of Rat is changed" in str(campaign.do("edit", "Rat", block="Morsure +1").lines[0])
    assert "no longer has" in str(campaign.do("edit", "Rat", block=" \n").lines[0])
    assert campaign.block("Rat") is None
    campaign.undo()
    campaign.undo()
    assert campaign.block("Rat") == BLOCK


def test_the_longest_is_kept_and_a_longer_one_is_refused_without_being_quoted(maelle):
    maelle.do("edit", "Maëlle", block="é" * limits.BLOCK_LENGTH)
    with pytest.raises(InvalidInput) as refusal:
        maelle.do("edit", "Maëlle", block=MARK + "é" * limits.BLOCK_LENGTH)
    assert refusal.value.code == "too_long" and MARK not in str(refusal.value)
    assert maelle.block("Maëlle") == "é" * limits.BLOCK_LENGTH


def test_it_is_stored_once_however_the_goblins_came(goblins):
    goblins.add("Éclaireur", **GOBLIN)
    goblins.do("duplicate", "Gobelin 1")
    goblins.do("edit", "Maëlle", block=BLOCK)
    goblins.command("keep Gobelin 1")
    goblins.command("summon 2 Gobelin")
    goblins.command('prepare Gué "2 Gobelin"')
    goblins.command("encounter Gué")
    while goblins.question:
        goblins.answer()
    goblins.do("damage", "gob*", amount=1)
    assert {goblins.block(name) for name in goblins.status()["characters"]} == {BLOCK}
    assert len(goblins.status()["characters"]) == 9 and copies_in(goblins.path) == 1


@pytest.mark.parametrize("name", ["c.json", "c.veilleur"])
def test_a_whole_campaign_carries_it_once_even_in_an_action_that_waits(goblins, tmp_path, name):
    goblins.do("damage", "Gobelin 1", amount=1)
    goblins.do("add", name="Chef", hit_dice="2d8", con=12, block="Hache +4", dice="table")
    rolled = [{"name": "Ogre", "hit_dice": "4d8", "con": 12, "block": "Massue +8"}]
    while goblins.question:
        goblins.answer()
    goblins.do("add_all", characters=rolled, rolled=True, dice="table")
    assert goblins.question
    goblins.export(path := tmp_path / name)
    assert (copies_in(path) if name == "c.veilleur" else path.read_text("utf-8").count(MARK)) == 1
    with Campaign.from_export(path) as twin:
        twin.answer()
        assert [twin.block(each) for each in ("Gobelin 2", "Chef", "Ogre")] == [BLOCK, "Hache +4", "Massue +8"]


def test_an_export_that_was_reformatted_keeps_it_and_one_that_lost_it_is_refused(goblins, tmp_path):
    goblins.export(path := tmp_path / "c.json")
    document = json.loads(path.read_text("utf-8"))
    path.write_text(json.dumps(document, indent=2, sort_keys=True), "utf-8")
    assert Campaign.from_export(path).block("Gobelin 2") == BLOCK
    del document["entries"][-1]["blocks"]
    path.write_text(json.dumps(document), "utf-8")
    with pytest.raises(InvalidInput) as refusal:
        Campaign.from_export(path)
    assert refusal.value.code == "bad_archive"


def test_a_file_that_lost_a_block_is_damaged(goblins, tmp_path):
    copy = shutil.copy(goblins.path, tmp_path / "copy.veilleur")
    with closing(sqlite3.connect(copy)) as sql, sql:
        sql.execute("DELETE FROM blocks")
    with pytest.raises(StorageError) as fault, Campaign.open(copy) as campaign:
        campaign.check()
    assert fault.value.code == "damaged"


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", ["party.csv", "party.xlsx"])
def test_a_spreadsheet_keeps_it_as_text(goblins, tmp_path, name, lang):
    goblins.lang = lang
    goblins.export(path := tmp_path / name, "party")
    twin = Campaign.create("vitality", lang=lang)
    preview = twin.import_file(path)
    assert [twin.block(each) for each in ("Maëlle", "Gobelin 2")] == [None, BLOCK]
    assert MARK not in repr(preview)
    if name == "party.csv":
        assert path.read_text("utf-8").count(MARK) == 2 and "\"'=Gobelin" in path.read_text("utf-8")


def test_the_bestiarys_file_carries_it(goblins, tmp_path, monkeypatch):
    goblins.command("keep Gobelin 1")
    goblins.export(path := tmp_path / "b.toml", "bestiary")
    monkeypatch.setenv("VEILLEUR_HOME", str(tmp_path / "elsewhere"))
    twin = Campaign.create("vitality")
    twin.import_file(path)
    twin.command("summon Gobelin")
    assert twin.block("Gobelin") == BLOCK


def test_a_scenario_carries_it_once(goblins, tmp_path, cli):
    goblins.do("damage", "Gobelin 1", amount=1)
    goblins.export(path := tmp_path / "s.toml", "scenario", first=3)
    assert path.read_text("utf-8").count(MARK) == 1 and cli("play", path).status == 0


def test_only_the_gm_reads_it_and_only_by_asking(goblins, tmp_path):
    goblins.do("edit", "Maëlle", block=BLOCK)
    player, screen = goblins.as_player("Maëlle"), goblins.as_player(None)
    for each in (goblins, player, screen):
        assert MARK not in repr((each.status(), each.log(), each.command("status"), session_of(each).view()))
    assert MARK not in repr((goblins.command("share"), goblins.summary(), goblins.undo(), goblins.redo()))
    for what, name in (("chronicle", "c.md"), ("sheets", "s.html")):
        goblins.export(tmp_path / name, what)
        assert MARK not in (tmp_path / name).read_text("utf-8")
    for each in (player, screen):
        with pytest.raises(NotAllowed):
            each.block("Maëlle")
        with pytest.raises(NotAllowed):
            each.command("block Maëlle")


def test_no_effect_can_carry_one(maelle):
    with pytest.raises(InvalidInput):
        maelle.do("effect", "Maëlle", name="Mue", for_="1h", then=[{"action": "edit", "block": BLOCK}])


def test_the_odds_start_without_it(goblins):
    def situation():
        session = session_of(goblins)
        return situation_for(session.viewer, session.service, session.service.snapshot())

    before = situation()
    goblins.do("edit", "Maëlle", block=BLOCK)
    assert situation() == before and MARK.encode() not in pickle.dumps(situation().query())


def test_the_command_prints_it_and_cannot_steer_the_terminal(goblins, cli):
    assert cli("--campaign", goblins.path, "profil", "gobelin", "2").out == BLOCK + "\n"
    assert cli("--campaign", goblins.path, "block", "gobelin 2", "--json").json == {"name": "Gobelin 2", "block": BLOCK}
    assert "has no stat block" in cli("--campaign", goblins.path, "block", "maelle").out
    assert cli("--campaign", goblins.path, "edit", "maelle", "--block", "Dague\x1b[2J\u202e +3\n" * 700).status == 0
    assert cli("--campaign", goblins.path, "block", "maelle").out == "Dague\ufffd[2J\ufffd +3\n" * 700


def test_a_file_of_format_4_keeps_its_links_and_takes_blocks(tmp_path):
    path = shutil.copy(Path(__file__).parent / "formats/4/vitality.veilleur", tmp_path)
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.executemany("INSERT INTO links VALUES (?, ?)", [(0, "screen"), (1, "player")])
    with Campaign.open(path) as campaign:
        campaign.cancel()
        campaign.do("edit", "Ogre", block=BLOCK)
        store = session_of(campaign).service.store
        with store.transaction(write=True):
            store.set_link(2, "player")
            assert store.links() == {0: "screen", 1: "player", 2: "player"}
    with Campaign.open(path) as campaign:
        assert campaign.block("Ogre") == BLOCK

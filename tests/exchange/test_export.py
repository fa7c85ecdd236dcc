import json
from io import BytesIO

import pytest
from openpyxl import load_workbook

from veilleur import Campaign, InvalidInput, Refused, play


def exported(campaign, what, **more):
    file = BytesIO()
    campaign.export(file, what, **more)
    return file.getvalue()


def test_a_campaign_imports_back_identically_with_its_undo_and_its_question(sample, game, tmp_path):
    campaign = sample(game)
    campaign.undo()
    assert campaign.wait("1d", dice="table").question
    campaign.export(tmp_path / "all.json")
    (tmp_path / "pretty.json").write_text(json.dumps(json.loads((tmp_path / "all.json").read_bytes()), indent=1))
    empty = Campaign.create(game)
    empty.import_file(tmp_path / "all.json")
    for twin in (empty, Campaign.from_export(tmp_path / "all.json"), Campaign.from_export(tmp_path / "pretty.json")):
        assert exported(twin, "campaign") == exported(campaign, "campaign")
        twin.cancel(), twin.redo()
        assert twin.status() == sample(game).status()


def test_a_whole_campaign_never_lands_on_another(maelle, tmp_path, cli):
    maelle.export(tmp_path / "all.json")
    with pytest.raises(Refused, match="into a new one"):
        maelle.import_file(tmp_path / "all.json")
    assert cli("-c copy.veilleur import all.json").status == 0
    assert cli("status --json").json == maelle.status()


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"\n]}", b""), (b'"head":1', b'"head":9'), (b'"level":5', b'"level":-5'), (b'"name":"Ma', b'"name":"\\u001b'),
     (b'"version":4', b'"version":5'), (b'"code":"joined"', b'"code":"roll"')],
)  # fmt: skip
def test_a_damaged_export_makes_no_campaign(maelle, tmp_path, old, new):
    whole = exported(maelle, "campaign")
    assert old in whole
    (tmp_path / "bad.json").write_bytes(whole.replace(old, new))
    with pytest.raises(InvalidInput):
        Campaign.from_export(tmp_path / "bad.json", tmp_path / "new.veilleur")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.json", "maelle.veilleur"]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_the_party_imports_back(sample, game, tmp_path, lang, extension):
    campaign = sample(game, lang=lang)
    twin = Campaign.create(game, options=campaign.options())
    first, second, *_ = campaign.status()["characters"]
    campaign.do("edit", first, name="=1+1")
    campaign.do("edit", second, name='\'@Zoé; "x"')
    campaign.export(tmp_path / f"party.{extension}")
    twin.import_file(tmp_path / f"party.{extension}")
    twin.lang = lang
    assert exported(twin, "party") == exported(campaign, "party")
    assert [(n, each["state"]) for n, each in twin.status()["characters"].items()] == [
        (n, each["state"]) for n, each in campaign.status()["characters"].items()
    ]
    if extension == "xlsx":
        cell = load_workbook(tmp_path / "party.xlsx").active["A2"]
        assert (cell.value, cell.data_type) == ("=1+1", "s")
    else:
        assert (tmp_path / "party.csv").read_text("utf-8").splitlines()[1].startswith("'=1+1")


def test_a_filled_in_template_imports():
    campaign = Campaign.create("reve", lang="fr")
    headings = exported(campaign, "template").decode("utf-8-sig").strip().split(";")
    row = {"Nom": "Béol", "Volonté": "11", "Vigilance": "-2", "Endurance": "18"}
    campaign.import_text(";".join(headings) + "\n" + ";".join(row.get(heading, "") for heading in headings))
    assert list(campaign.status()["characters"]) == ["Béol"]


def test_a_stretch_replays_as_a_scenario_stopped_clock_and_all(maelle, tmp_path):
    maelle.do("damage", amount=54, rolls=[12])
    maelle.wait("30min")
    maelle.wait("1d", dice="table")
    maelle.answer(3, modifier=4)
    maelle.stop()
    maelle.do("heal", amount="2d4")
    maelle.export(tmp_path / "bug.toml", first=4)
    steps = play(tmp_path / "bug.toml")
    assert [step.failures for step in steps] == [(), ()]
    assert steps[-1].status.items() <= maelle.status().items()


def test_house_rules_and_presets_travel_as_one_file(tmp_path):
    ours, theirs = Campaign.create("anderia"), Campaign.create("anderia")
    ours.apply("options --round-seconds 6 --life-and-death dead:2,dying:12,conscious")
    ours.apply('define "Fièvre des marais" infect 1d6 --secret')
    ours.export(tmp_path / "rules.toml", "house-rules")
    theirs.import_file(tmp_path / "rules.toml")
    assert theirs.options() == ours.options() != Campaign.create("anderia").options()
    theirs.add("Ada", level=1, max_hp=9)
    theirs.apply("fièvre ada")
    assert theirs.status()["characters"]["Ada"]["diseased"] is True


def test_a_players_chronicle_holds_their_own_story_and_names_stay_text(maelle):
    maelle.add("<b>*Orc*</b>", con=12, max_vitality=9)
    maelle.do("damage", amount=3)
    maelle.do("damage", "maelle", amount=11, secret=True)
    whole, hers = exported(maelle, "chronicle").decode(), exported(maelle, "chronicle", who="maelle").decode()
    assert r"\<b\>\*Orc\*\</b\>" in whole and "11" in whole
    assert "40 → 37" in hers and "9 → 6" not in hers and "11" not in hers
    assert r"\<b\>\*Orc\*\</b\> is hit" in hers
    assert "&lt;b&gt;*Orc*" in exported(maelle, "sheets").decode()


def test_sheets_filled_in_blank_or_for_nobody_yet(maelle, game):
    maelle.do("damage", amount=3)
    assert b"<b>37</b>" in exported(maelle, "sheets")
    camp = Campaign.create("reve")
    camp.add("Béol", will=11, vigilance=0, endurance=18, fatigue=17)
    assert b"<dd>17</dd>" in exported(camp, "sheets") and b"<dd>17</dd>" not in exported(camp, "sheets", blank=True)
    assert b"<b>37</b>" not in exported(maelle, "sheets", blank=True)
    assert exported(Campaign.create(game), "sheets").count(b"<article") == 1

"""An exported party comes back whole, and what the GM edits in the spreadsheet wins."""

import csv
import json
from io import BytesIO, StringIO

import pytest
from inside import session_of

from veilleur import Campaign, InvalidInput, play
from veilleur.testing.evenings import party_of

SHEETS = {
    "d20": {"level": 5, "max_hp": 40, "con": 14, "fortitude": 6},
    "fifth": {"level": 5, "max_hp": 40, "con": 14, "saves": {"wis": 4}, "resist": ["fire"]},
    "simple": {"max": 40, "defense": 14},
    "vitality": {"level": 5, "max_vitality": 40, "con": 14, "fortitude": 6},
    "anderia": {"level": 3, "max_hp": 24},
    "espri": {"season": "winter", "winter": 4, "spring": 3, "summer": 2, "autumn": 3},
    "reve": {"will": 11, "vigilance": 0, "endurance": 24, "max_life": 12},
}
HARMS = {
    "d20": ["poison Ada arsenic --secret", "damage Ada 5 --nonlethal", "afflict Ada paralyzed 2r", "stun Bob 3"],
    "fifth": [
        "afflict Ada poisoned 1h --secret",
        "afflict Ada paralyzed 2r --save wis --dc 30 --repeat --by Bob --concentration",
        "exhaust Bob 2",
        "bolster Bob 5",
    ],
    "simple": ["damage Ada 5 --secret", "rest Bob --no-advance"],
    "vitality": ["poison Ada arsenic --secret", "infect Ada 'filth fever'", "afflict Ada paralyzed 2r", "stun Bob 3"],
    "anderia": ["infect Ada 1d6 --secret", "afflict Ada immobilized 2r", "afflict Bob poison_medium --damage 1d4"],
    "espri": ["resist Ada poison 2 --secret", "resist Ada disease 3", "attend Ada --by Bob"],
    "reve": ["poison Ada --secret --malignity 3 --period 1h --life 1", "damage Bob 16"],
}


def table_of(game, *commands, **settings):
    campaign = Campaign.create(game, dice="auto", seed=1, **settings)
    for name in ("Ada", "Bob"):
        campaign.add(name, **SHEETS[game])
    for command in commands:
        campaign.apply(command)
    return campaign


def rows_of(campaign):
    file = BytesIO()
    campaign.export(file, "party")
    return list(csv.DictReader(StringIO(file.getvalue().decode("utf-8-sig"))))


def as_text(rows):
    text = StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def imported(game, rows, **settings):
    twin = Campaign.create(game, dice="auto", seed=1, **settings)
    twin.import_text(as_text(rows))
    return twin


def with_cells(campaign, cells):
    """The campaign exported and imported, with these cells changed in Ada's row."""
    rows = rows_of(campaign)
    assert cells.keys() <= rows[0].keys()
    rows[0] |= cells
    return imported(campaign.ruleset, rows)


def ada(campaign):
    return campaign.status()["characters"]["Ada"]


@pytest.mark.parametrize(("lang", "extension"), [("fr", "csv"), ("en", "xlsx")])
def test_all_that_runs_on_a_party_comes_back(game, tmp_path, lang, extension):
    scene = [
        "effect Ada Curse 2h --secret --every 1h --each 'count sins +1' --then 'effect Regret 1d'",
        "count Ada potions 2",
        "count Ada Corruption 3 --secret",
        "count rations 30",
        "count rations -4 --secret",
        "count Doom 1 --secret",
    ]
    campaign = table_of(game, *HARMS[game], *scene)
    campaign.lang = lang
    campaign.export(tmp_path / f"party.{extension}")
    twin = Campaign.create(game, tmp_path / "twin.veilleur", dice="auto")
    twin.import_file(tmp_path / f"party.{extension}")
    assert party_of(twin).characters == party_of(campaign).characters
    assert party_of(twin).scene == party_of(campaign).scene
    twin.apply("remove Bob")
    twin.apply("wait 2h")
    assert ada(twin)["effects"] == ["Regret"] and ada(twin)["counters"]["sins"] == 2
    twin.close()


def test_the_import_replays_as_a_scenario_and_tells_the_players_no_secret(game, tmp_path):
    secrets = ("effect Ada Curse 2h --secret --then 'count sins 1'", "count Doom 1 --secret", "count rations 3")
    twin = imported(game, rows_of(table_of(game, *HARMS[game], *secrets)))
    twin.export(tmp_path / "import.toml")
    assert [step.failures for step in play(tmp_path / "import.toml")] == [()]
    twin.export(tmp_path / "story.md", who="Ada")
    told = (tmp_path / "story.md").read_text("utf-8")
    assert "Ada" in told and "Doom" not in told and "Curse" not in told


def test_a_paralysis_from_a_fight_keeps_its_time_left():
    campaign = table_of("vitality", "fight", "afflict Ada paralyzed 2r")
    twin = imported("vitality", rows_of(campaign))
    twin.apply("wait 1r")
    assert "paralyzed" in ada(twin)["conditions"]
    twin.apply("wait 1r")
    assert "paralyzed" not in ada(twin)["conditions"]


def test_what_comes_at_dawn_comes_at_the_other_campaigns_dawn():
    campaign = table_of("anderia", "infect Ada 1d6", start="9:00")
    twin = imported("anderia", rows_of(campaign), start="22:00")
    born_there = table_of("anderia", "infect Ada 1d6", start="22:00")
    assert party_of(twin).characters == party_of(born_there).characters


def test_a_healer_is_found_again_though_renamed_and_among_others():
    rows = rows_of(table_of("espri", *HARMS["espri"]))
    rows[1]["Name"] = "Robert"
    twin = Campaign.create("espri")
    twin.add("Zoé", **SHEETS["espri"])
    twin.import_text(as_text(rows))
    _, patient, healer = party_of(twin).characters
    assert (patient.healer, healer.name) == (healer.id, "Robert")


def test_an_edited_cell_wins_and_the_rest_stays():
    campaign = table_of("vitality", *HARMS["vitality"], "count Ada potions 2", "count Ada Corruption 3 --secret")
    twin = with_cells(campaign, {"Vitality": "7", "AC": "17", "Counters": "arrows=20", "Notes": "Lost her bow"})
    before, after = party_of(campaign).characters[0], party_of(twin).characters[0]
    assert (after.vitality, ada(twin)["ac"] - ada(campaign)["ac"], after.notes) == (7, 7, "Lost her bow")
    assert (after.ailments, after.ability_damage) == (before.ailments, before.ability_damage)
    assert [(each.name, each.secret) for each in after.counters] == [("Corruption", True), ("arrows", False)]


@pytest.mark.parametrize("game", ["vitality", "anderia"])
def test_a_condition_can_be_wiped_from_its_cell_or_added_to_it(game):
    campaign = table_of(game, "afflict Ada prone 2r")
    assert not ada(with_cells(campaign, {"Conditions": ""}))["conditions"]
    twin = with_cells(campaign, {"Conditions": "prone; blinded"})
    twin.apply("wait 2r")
    assert list(ada(twin)["conditions"]) == ["blinded"]


def test_a_signed_cell_sets_the_figure():
    campaign = table_of("vitality", "damage Ada 10")
    twin = with_cells(campaign, {"Wounds": "-3", "Vitality": "+2", "AC": "+12"})
    assert (ada(twin)["wounds"], party_of(twin).characters[0].traits.ac) == (-3, 12)
    assert ada(with_cells(campaign, {"Vitality": "+2"}))["vitality"] == 2
    assert ada(with_cells(campaign, {"Vitality": "+2", "Veilleur data": ""}))["vitality"] == 2


def test_a_secret_stays_one_when_its_row_is_edited_or_loses_its_data():
    campaign = table_of("anderia", "infect Ada 1d6 --secret")
    for cells in ({"HP": "5"}, {"Veilleur data": ""}):
        assert party_of(with_cells(campaign, cells)).characters[0].diseases[0].secret


def test_a_row_that_is_copied_to_make_someone_else_brings_no_effect_along():
    rows = rows_of(table_of("vitality", "effect Ada Curse --secret", "count rations 3"))
    twin = imported("vitality", [*rows, rows[0] | {"Name": "Cléo"}])
    assert [each["effects"] for each in twin.status()["characters"].values()] == [["Curse"], [], []]


def test_the_partys_counters_travel_alone_and_replacing_one_is_said():
    campaign, twin = Campaign.create("vitality"), table_of("vitality", "count rations 3")
    campaign.apply("count rations 30")
    assert "30 replaces 3" in str(twin.import_text(as_text(rows_of(campaign))).notes)
    assert twin.status()["world"]["counters"] == {"rations": 30}


def test_the_counter_that_a_journey_eats_from_stays_food():
    campaign = table_of("anderia", "count lembas 9", "travel 1 --food lembas")
    twin = with_cells(campaign, {"Party counters": "lembas=20"})
    twin.apply("travel 1")
    assert twin.status()["world"]["counters"] == {"lembas": 18}


@pytest.mark.parametrize("damage", [{"level": -5}, {"next_save": -1}, {"size": 3}, {"effects": [{"then": ["{"]}]}])
def test_altered_data_is_refused_with_its_mend(damage):
    campaign = table_of("vitality")
    data = json.loads(rows_of(campaign)[0]["Veilleur data"])
    data["character"] |= damage
    for cell in (json.dumps(data), json.dumps(data)[:-9]):
        with pytest.raises(InvalidInput, match=r"Row 2.*Veilleur data.*empty it"):
            with_cells(campaign, {"Veilleur data": cell})


def test_a_bestiary_takes_the_sheets_alone():
    campaign = table_of("vitality", "effect Ada Curse", "count rations 3")
    twin = Campaign.create("vitality")
    twin.import_text(as_text(rows_of(campaign)), bestiary=True)
    file = BytesIO()
    twin.export(file, "bestiary")
    assert b"Ada" in file.getvalue() and b"Curse" not in file.getvalue() and b"rations" not in file.getvalue()


def test_the_export_lists_what_it_does_not_hold(cli):
    for line in ("new t --ruleset reve", "remind Ambush 2h", "add Ada --will 11 --vigilance 0 --endurance 20"):
        assert cli(line).status == 0
    told = cli("export party.csv").err
    assert "the reminders (Ambush)" in told and "stral number" in told and "fight" not in told
    assert not cli("export all.json").err


def test_an_exported_scenario_says_how_to_move_a_party(tmp_path):
    table_of("vitality").export(tmp_path / "evening.toml")
    with pytest.raises(InvalidInput, match="xlsx or CSV"):
        Campaign.create("vitality").import_file(tmp_path / "evening.toml")


def test_the_journal_heads_an_import_without_the_data_of_its_secret_counters():
    twin = imported("vitality", rows_of(table_of("vitality", "count rations 4", "count doom 3 --secret")))
    (entry,) = session_of(twin).journal(None)
    assert entry.action == "Import · 2 characters · party counters rations 4"


def test_an_ailment_of_the_gms_runs_on_in_a_campaign_that_does_not_know_it():
    campaign = table_of("vitality", "define-ailment Gloom --delay 1d --for 2d --modify ac=-2", "ailment Ada Gloom")
    twin = imported("vitality", rows_of(campaign))
    armour_classes = []
    for _ in range(3):
        twin.apply("wait 1d")
        armour_classes.append(twin.status()["characters"]["Ada"]["ac"])
    assert armour_classes == [8, 8, 10]

"""Whoever answers a d20 test can add an advantage or a disadvantage that the rules did not know of."""

import re

import pytest
from inside import session_of

from veilleur import BadAnswer, Campaign, InvalidInput, play
from veilleur.session.controls.forms import FormMaker


def seated(path=None):
    campaign = Campaign.create("fifth", path, dice="table", seed=1)
    campaign.do("add_all", characters=[{"name": name, "max_hp": 20} for name in ("Ada", "Bo")])
    campaign.configure(players_act="own")
    return campaign


@pytest.fixture
def gm():
    return seated()


def told(outcome):
    return " ".join(line.text for line in outcome.lines)


def test_a_question_gives_the_chances_of_each_edge(gm):
    question = gm.apply("save Ada dex 11").question
    assert (question.edge, question.chances[0]["success"]) == (None, "1/2")
    chances = {edge: changed.chances[0]["success"] for edge, changed in question.with_edges.items()}
    assert chances == {"advantage": "3/4", "disadvantage": "1/4", "cancelled": "1/2"}
    assert "2d20 (advantage: keep the higher)" in question.with_edges["advantage"].prompt


@pytest.mark.parametrize(
    ("flags", "answer", "expected"),
    [
        ("", {"roll": 17, "advantage": True}, "1d20 with advantage (17)"),
        ("", {"roll": "4 17", "advantage": True}, "1d20 with advantage (4, 17 → 17)"),
        ("", {"roll": "4 17 avec désavantage"}, "1d20 with disadvantage (4, 17 → 4)"),
        ("--advantage", {"roll": "4 17", "advantage": True}, "1d20 with advantage (4, 17 → 17)"),
        ("--disadvantage", {"roll": 9, "advantage": True}, "1d20 (9; advantage and disadvantage cancel)"),
        ("--advantage --disadvantage", {"roll": 9, "advantage": True}, "1d20 (9; advantage and disadvantage cancel)"),
    ],
)
def test_one_of_each_cancel_however_many_there_are(gm, flags, answer, expected):
    gm.apply(f"save Ada dex 11 {flags}")
    assert expected in told(gm.answer(**answer))


def test_two_faces_are_refused_where_one_die_is_left(gm):
    gm.apply("save Ada dex 11 --disadvantage")
    with pytest.raises(BadAnswer):
        gm.answer("4 17", advantage=True)


def test_the_program_rolls_two_and_keeps_one(gm):
    gm.apply("save Ada dex 11")
    *faces, kept = map(int, re.search(r"\((\d+), (\d+) → (\d+)\)", told(gm.answer(disadvantage=True))).groups())
    assert kept == min(faces)


def test_a_blessed_save_keeps_its_advantage_until_all_its_dice_are_in(gm):
    gm.apply("effect Ada Luck --modify saves=1d4")
    gm.apply("save Ada dex 11")
    assert not gm.answer("3 9", advantage=True).question.with_edges
    assert re.search(r"with advantage \(9\).* = 11 against 11", told(gm.answer(2)))


def test_other_dice_have_no_advantage(gm):
    gm.apply("damage Ada 1d20")
    with pytest.raises(BadAnswer, match="Only a d20 test"):
        gm.answer(7, advantage=True)
    gm.cancel()
    with pytest.raises(InvalidInput, match="single d20"):
        gm.apply("roll 2d6 --advantage")


def test_a_game_without_advantage_does_not_offer_it(maelle):
    with pytest.raises(InvalidInput):
        maelle.apply("roll 1d20 --advantage")
    assert not maelle.apply("roll 1d20 --dice table").question.with_edges


def test_a_player_rolls_with_advantage(gm):
    rolled = gm.as_player("Ada").do("roll", who="Ada", formula="1d20+5", advantage=True)
    *faces, kept = map(int, re.search(r"with advantage \((\d+), (\d+) → (\d+)\)", told(rolled)).groups())
    assert kept == max(faces) and f"+5 = {kept + 5}" in told(rolled)


def test_an_early_answer_is_stored_exported_replayed_and_taken_back(tmp_path):
    with seated(tmp_path / "a.veilleur") as gm:
        gm.apply("damage Ada Bo 10 --save dex --dc 11")
        gm.as_player("Bo").answer("4 17", advantage=True)
    with Campaign.open(tmp_path / "a.veilleur") as gm:
        gm.answer("4 17", disadvantage=True)
        assert [each["hp"] for each in gm.status()["characters"].values()] == [10, 15]
        gm.export(tmp_path / "a.toml", "scenario")
        gm.export(tmp_path / "a.json")
        lines = [line.text for line in gm.log()]
        gm.undo()
        assert [each["hp"] for each in gm.status()["characters"].values()] == [20, 20]
    assert [line.text for line in Campaign.from_export(tmp_path / "a.json").log()] == lines
    assert [each["hp"] for each in play(tmp_path / "a.toml")[-1].status["characters"].values()] == [10, 15]


def test_the_dice_of_the_gms_blow_are_not_its_victims_to_roll(gm):
    ada = gm.as_player("Ada")
    gm.apply("damage Ada 2d6+3 fire")
    assert ada.question is None
    gm.answer(2)
    assert ada.apply("damage Ada 1d4").question.dice == "1d4"


def test_after_a_blast_on_the_blessed_come_their_saves_and_nothing_else(gm):
    gm.apply("effect all Bless")
    asked = gm.apply("damage all 2d6 fire --save dex --dc 12").question
    assert (asked.dice, asked.then) == ("2d6", ("DEX save of Ada", "DEX save of Bo"))


def test_in_reve_the_victim_rolls_to_take_the_blow():
    gm = Campaign.create("reve", dice="table", lang="fr")
    gm.apply("add Ada --will 12 --vigilance 0 --size 12 --constitution 12")
    gm.apply("damage Ada 3")
    assert gm.as_player("Ada").question.dice == "2d10"


@pytest.mark.parametrize(
    "line", ["save Ada dex 13 advantage", "sauvegarde Ada dex 13 avantage", "lancer 1d20+5 avantage"]
)
def test_a_command_takes_it_as_a_plain_word(gm, line):
    assert gm.apply(line).question.edge == "advantage"


@pytest.mark.parametrize("action", ["save", "afflict", "stabilize", "damage", "roll"])
def test_no_form_folds_it_away(gm, action):
    form = FormMaker(session_of(gm)).form(action, ["Ada"])
    assert {"advantage", "disadvantage"} <= {field.name for field in form.fields}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Discrétion avec désavantage", {"label": "Discrétion", "disadvantage": True}),
        ("avantage secret", {"advantage": True, "secret": True}),
        ("en secret", {"secret": True}),
        ("passage secret", {"label": "passage secret"}),
    ],
)
def test_a_rolls_label_does_not_swallow_its_flags(gm, typed, expected):
    written = session_of(gm).reader().read(f"lancer Ada 1d20+5 {typed}").written
    assert written == {"action": "roll", "who": ["Ada"], "formula": "1d20+5", **expected}

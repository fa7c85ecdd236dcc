"""`roll` puts any dice in the journal."""

import re

import pytest

from veilleur import Campaign, Conflict, InvalidInput


@pytest.fixture
def table(maelle):
    maelle.add("Orso", level=1, max_vitality=8, con=10)
    maelle.add("Ogre", level=4, max_vitality=29, con=15, foe=True)
    return maelle


def texts(lines):
    return [line.text for line in lines]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("roll 1d20+5 --rolls 12", ["Dice roll: 1d20 (12), +5 = 17."]),
        ("roll 1d20 + 5 find traps --rolls 12", ["find traps: 1d20 (12), +5 = 17."]),
        ("lancer Maëlle 1d4-6 Perception --jets 2", ["Maëlle · Perception: 1d4 (2), −6 = −4."]),
        ("roll Maëlle Orso 4d6kh3 --rolls 9,14", ["Maëlle · Dice roll: 4d6kh3 (9).", "Orso · Dice roll: 4d6kh3 (14)."]),
        ("roll 3d6+1 --rolls '2 6 5'", ["Dice roll: 3d6 (2, 6, 5 → 13), +1 = 14."]),
        ("roll 4d6kh3 --rolls '2 6 1 5'", ["Dice roll: 4d6kh3 (2, 6, 1, 5 → 13)."]),
        ("roll 1d4-1d6 --rolls 1,5", ["Dice roll: 1d4 (1).", "Dice roll: 1d6 (5). 1d4-1d6 comes to −4."]),
    ],
)
def test_the_journal_shows_the_dice_and_their_total(table, command, expected):
    before = table.status()["characters"]
    assert texts(table.apply(command).lines) == expected
    assert table.status()["characters"] == before


def test_the_program_shows_each_die_that_it_rolls(table):
    assert re.fullmatch(r"Dice roll: 3d6 \([1-6], [1-6], [1-6] → \d+\)\.", table.apply("roll 3d6").lines[0].text)


def test_dice_need_nobody_in_the_party():
    with Campaign.create("espri") as campaign:
        assert campaign.apply("roll d100").kind == "played"


@pytest.mark.parametrize(("command", "cause"), [("roll 20", "no dice"), ("roll 3+4", "no dice"), ("roll 1d0", "1d0")])
def test_what_is_no_dice_is_refused(table, command, cause):
    with pytest.raises(InvalidInput, match=cause):
        table.apply(command)


def test_a_figure_of_a_sheet_needs_its_character(sample):
    with sample("anderia") as campaign, pytest.raises(InvalidInput, match="say who rolls"):
        campaign.apply("roll 1d20+CON")


def test_real_dice_are_asked_for(table):
    table.configure(dice="table")
    assert table.apply("roll Maëlle 1d20+5").kind == "asked"
    assert texts(table.answer(20).lines) == ["Maëlle · Dice roll: 1d20 (20), +5 = 25."]


def test_a_roll_is_undone_like_any_action_and_redone_with_the_same_dice(table):
    rolled = table.apply("roll 10d100")
    assert table.undo().kind == "undone"
    assert table.redo().lines == rolled.lines


def test_dice_are_rolled_while_a_question_waits_and_leave_it_open(table):
    table.configure(dice="players")
    asked = table.apply("save Maëlle Orso fortitude 15").question
    table.answer(18)
    waiting = table.question
    assert waiting.id != asked.id
    assert table.apply("roll Ogre 1d20+8 --secret").kind == "played"
    assert table.apply("roll Maëlle 1d6 --rolls 4").kind == "played"
    for other in ("roll Maëlle 1d6", "damage Ogre 3"):
        with pytest.raises(Conflict):
            table.apply(other)
    with Campaign.open(table.path) as reopened:
        assert reopened.question.id == waiting.id
        assert reopened.answer(3).kind == "played"
    assert [line.who for line in table.log(4)] == ["Ogre", "Maëlle", "Maëlle", "Orso"]


@pytest.mark.parametrize(
    ("command", "own", "others"),
    [
        ("roll 1d20+5", "Dice roll: 1d20 (12), +5 = 17.", "Dice roll: 1d20 (12), +5 = 17."),
        ("roll Maëlle 1d20", "Maëlle · Dice roll: 1d20 (12).", "Maëlle · Dice roll: 1d20 (12)."),
        ("roll Maëlle 1d20 --private", "Maëlle · Dice roll, in private: 1d20 (12).", None),
        ("roll Maëlle 1d20 --secret", None, None),
        ("roll Ogre 1d20+8 Club", "Ogre · Club: 20.", "Ogre · Club: 20."),
        ("roll Ogre 2*1d20+8 Club", "Ogre · Club: 32.", "Ogre · Club: 32."),
        ("roll Ogre 1d20+8 Club --secret", None, None),
        ("roll Spy 1d20+8 Knife", None, None),
    ],
)
def test_who_sees_a_roll(table, command, own, others):
    table.add("Spy", level=1, max_vitality=5, con=10, foe=True, hidden=True)
    before = {who: len(table.log(player=who)) for who in ("Maëlle", "Orso")}
    table.apply(f"{command} --rolls 12")
    for who, expected in (("Maëlle", own), ("Orso", others)):
        assert texts(table.log(player=who)[before[who] :]) == ([expected] if expected else [])


def test_house_rules_keep_a_preset_that_has_this_actions_name(table):
    table.apply({"action": "define", "name": "Lancer", "step": "damage 3"})
    assert "3" in table.apply("use Lancer Ogre").lines[0].text

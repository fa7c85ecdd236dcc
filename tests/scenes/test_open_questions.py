"""Several questions are open at once, and are answered in any order."""

from io import BytesIO
from itertools import permutations

import pytest

from veilleur import BadAnswer, Campaign, Conflict
from veilleur.testing.evenings import exported, party_of

NAMES = ("Ada", "Bo", "Cy")
SEASONS = {"season": "time", "winter": 3, "spring": 3, "summer": 3, "autumn": 3}


def heroes(path=None, dice="table"):
    campaign = Campaign.create("anderia", path, dice=dice, lang="en", seed=3)
    for name in NAMES:
        campaign.add(name, level=20, max_hp=4)
    return campaign


def awaited(campaign):
    return [name for question in campaign.questions for name in question.who]


def answer_for(campaign, name, roll=None, **more):
    (question,) = (each for each in campaign.questions if each.who == (name,))
    return campaign.answer(roll, question=question.id, **more)


@pytest.mark.parametrize("order", list(permutations(NAMES)))
def test_any_order_gives_the_journal_and_the_rolls_of_party_order(order):
    rolls = {"Ada": [1], "Bo": [4, 10, 2], "Cy": [2]}
    campaign, in_turn = heroes(), heroes()
    in_turn.do("damage", amount="1d4", rolls=[1, 4, 10, 2, 2])
    campaign.do("damage", amount="1d4")
    assert awaited(campaign) == list(NAMES) and campaign.question == campaign.questions[0]
    for name in order:
        for roll in rolls[name]:
            answer_for(campaign, name, roll)
    assert campaign.question is None
    assert exported(campaign, "scenario") == exported(in_turn, "scenario")
    assert campaign.log() == in_turn.log()


def test_a_question_keeps_its_id_while_others_answer_and_each_player_has_only_their_own(tmp_path):
    with heroes(tmp_path / "c.veilleur") as campaign, Campaign.open(tmp_path / "c.veilleur", lang="en") as other:
        campaign.do("test", stat="dex")
        ada, bo, cy = campaign.questions
        assert [each.id for each in other.as_player("Cy").questions] == [cy.id]
        with pytest.raises(Conflict):
            other.as_player("Cy").answer(5, question=bo.id)
        with pytest.raises(BadAnswer):
            other.as_player("Cy").answer(21)
        other.as_player("Cy").answer(5)
        campaign.answer(6, question=ada.id)
        assert [each.id for each in other.questions] == [bo.id]
        with pytest.raises(Conflict):
            other.answer(7, question=cy.id)
        other.answer(7)
        assert ["(6)" in line.text for line in campaign.log(3)] == [True, False, False]


def test_answers_are_taken_back_in_the_order_in_which_they_came():
    campaign = heroes()
    campaign.do("test", stat="dex")
    answer_for(campaign, "Bo", 5)
    answer_for(campaign, "Ada", 6)
    assert awaited(campaign) == ["Cy"]
    campaign.step_back()
    assert awaited(campaign) == ["Ada", "Cy"]
    campaign.step_back()
    assert awaited(campaign) == ["Ada", "Bo", "Cy"]


def test_the_gm_rolls_for_one_or_for_all_and_what_follows_is_still_asked():
    campaign = heroes()
    campaign.do("damage", amount="1d4+3")
    answer_for(campaign, "Cy")
    assert [question.dice for question in campaign.questions] == ["1d4", "1d4", "1d20"]
    campaign.answer(all=True)
    assert awaited(campaign) == list(NAMES)
    assert [question.dice for question in campaign.questions] == ["1d20", "1d20", "1d4"]


def test_a_wait_asks_together_only_what_falls_due_together():
    campaign = heroes()
    campaign.do("afflict", ["Ada", "Cy"], condition="bleeding", die=4)
    campaign.wait("1s")
    campaign.do("afflict", "Bo", condition="bleeding", die=4)
    campaign.wait("1h")
    assert awaited(campaign) == ["Ada", "Cy"]
    answer_for(campaign, "Cy", 1)
    assert "Cy" in campaign.stop().warnings[0]


def test_a_roll_that_hangs_on_another_stays_in_turn():
    campaign = heroes()
    campaign.do("afflict", condition="bleeding")
    campaign.do("first_aid", ["Ada", "Bo"], by="Ada")  # what Ada does to herself comes before she helps Bo
    assert len(campaign.questions) == 1


def test_with_the_players_dice_only_heroes_are_asked():
    campaign = Campaign.create("reve", dice="players", lang="en")
    for name in ("Loup 1", "Ada", "Loup 2", "Bo"):
        campaign.add(name, will=10, vigilance=0, endurance=20, foe=name.startswith("Loup"))
    campaign.do("start_fight", alike=True)
    assert awaited(campaign) == ["Ada", "Bo"]
    campaign.command("answer 6 --who Bo")
    campaign.answer(6)
    order = campaign.status()["world"]["order"]
    assert order.index("Bo") > order.index("Ada")
    assert len([line for line in campaign.log() if line.rolled_by == "program"]) == 1


def poisoned_party(rupture):
    campaign = Campaign.create("espri", lang="en", seed=1, world={"quadrants": {"spring": rupture}})
    for name in NAMES:
        campaign.add(name, harmony=1, afflictions=[{"type": "poison", "intensity": 2}], **SEASONS)
    return campaign


@pytest.mark.parametrize("step", ["wait 1h", "resist poison 1 --consult"])
def test_spending_is_one_round_of_prompts(step):
    campaign = poisoned_party(rupture=0)
    campaign.apply(step)
    assert awaited(campaign) == list(NAMES)
    assert all(question.ways[0].chances != question.ways[1].chances for question in campaign.questions)
    answer_for(campaign, "Bo", {"harmony": 1})
    campaign.answer(all=True)
    assert campaign.question is None
    assert [each["harmony"] for each in campaign.status()["characters"].values()] == [1, 0, 1]


def test_a_gem_that_two_players_want_goes_to_the_first_and_the_other_is_asked_again():
    campaign = poisoned_party(rupture=1)
    campaign.apply("resist poison 1 --consult")
    answer_for(campaign, "Cy", {"rupture": 1})
    answer_for(campaign, "Ada", {"rupture": 1})
    assert awaited(campaign) == ["Bo", "Cy"]
    assert campaign.questions[1].stock == {"harmony": 1, "rupture": 0}


def test_a_long_wait_goes_on_alike_in_one_process_in_several_and_through_an_export(tmp_path):
    def burning(path):
        campaign = Campaign.create("anderia", path, dice="table", lang="en")
        campaign.add("Ada", level=20, max_hp=900)
        campaign.do("afflict", condition="burning", rolls=[1])
        return campaign

    rolls = [1 + number % 4 for number in range(60)]
    with burning(None) as whole, burning(tmp_path / "c.veilleur") as campaign:
        whole.wait("60r", rolls=rolls)
        campaign.wait("60r")
        for number, roll in enumerate(rolls[:-1]):
            if number % 20 == 19:
                with Campaign.open(tmp_path / "c.veilleur") as other:
                    other.answer(4)
                    other.step_back()
                    other.answer(roll)
            else:
                campaign.answer(roll)
        archive = BytesIO()
        campaign.export(archive, "campaign")
        with Campaign.create("anderia", lang="en") as copy:
            copy.import_text(archive.getvalue().decode())
            for each in (campaign, copy):
                each.answer(rolls[-1])
                assert (party_of(each), each.log()) == (party_of(whole), whole.log())

"""Each key of an ailment that a GM writes, as docs/ailments.md gives it, in every game."""

from fractions import Fraction

import pytest

from veilleur import Campaign, InvalidInput

SHEETS = {
    "anderia": "--level 2 --max-hp 20 --con 1",
    "espri": "--season spring --winter 2 --spring 2 --summer 2 --autumn 2",
    "reve": "--will 12 --vigilance 0 --endurance 24 --max-life 12 --constitution 12",
    "d20": "--level 3 --max-hp 20 --con 12",
    "fifth": "--level 3 --max-hp 20",
    "simple": "--max-hp 20",
    "vitality": "--level 3 --max-vitality 20 --con 12",
}
SAVE = "--save-dice 1d6 --dc 4"


def game_of(ruleset, *lines):
    campaign = Campaign.create(ruleset, lang="en", dice="table")
    campaign.apply(f"add Ada {SHEETS[ruleset]}")
    for line in lines:
        campaign.apply(line)
    return campaign


@pytest.fixture(params=SHEETS)
def play(request):
    """Writes the ailment `Rot`, plays some lines, and returns the campaign."""
    return lambda keys, *lines: game_of(request.param, f"define-ailment Rot {keys}", *lines)


def borne(campaign, **viewer):
    assert not campaign.questions
    return campaign.status(**viewer)["characters"]["Ada"]["ailments"]


@pytest.mark.parametrize(
    ("keys", "roll", "ailments"),
    [
        (SAVE, 4, []),
        (SAVE, 3, ["Rot"]),
        (f"{SAVE} --at-most", 4, []),
        (f"{SAVE} --at-most", 5, ["Rot"]),
    ],
)
def test_the_table_rolls_the_save_against_catching_it(play, keys, roll, ailments):
    campaign = play(f"{keys} --for 1h", "ailment Ada rot")
    assert campaign.question.dice == "1d6"
    campaign.answer(roll)
    assert borne(campaign) == ailments


def test_its_first_beat_can_wait_for_a_time_of_day():
    rot = f"define-ailment Rot {SAVE} --first-save not_rolled --every 1d --first-at 0:00 --successes 1"
    campaign = game_of("anderia", rot, "ailment Ada rot", "wait 15h")  # from 08:00
    assert borne(campaign) == ["Rot"]
    campaign.apply("wait 1h --rolls 4")
    assert borne(campaign) == []


def test_the_difficulty_can_rise_with_each_beat(play):
    keys = f"{SAVE} --first-save not_rolled --every 1h --dc-rise 1 --successes 1"
    campaign = play(keys, "ailment Ada rot", "wait 2h --rolls 3,4")
    assert borne(campaign) == ["Rot"]
    campaign.apply("wait 1h --rolls 6")
    assert borne(campaign) == []


def test_its_time_runs_from_the_end_of_its_delay(play):
    campaign = play('--delay "1d3 min" --for 5min', "ailment Ada rot --rolls 2", "wait 6min")
    assert borne(campaign) == ["Rot"]
    campaign.apply("wait 1min")
    assert borne(campaign) == []


@pytest.mark.parametrize(
    ("keys", "rolls", "is_over"),
    [
        ("--successes 2", "6,1,6", False),
        ("--successes 2", "1,6,6", True),
        ("--successes 2 --no-in-a-row", "6,1,6", True),
        ("--beats 3", "1,1,1", True),
        ("--beats 4", "1,1,1", False),
        ("--successes 1 --beat-dc 6", "5,5,5", False),
    ],
)
def test_what_ends_it_on_its_beat(play, keys, rolls, is_over):
    campaign = play(f"{SAVE} --first-save not_rolled --every 1min {keys}", "ailment Ada rot")
    campaign.apply(f"wait 3min --rolls {rolls}")
    assert borne(campaign) == ([] if is_over else ["Rot"])


@pytest.mark.parametrize(("kind", "saves"), [("disease", 1), ("curse", 1), ("poison", 2)])
def test_only_the_doses_of_a_poison_run_side_by_side(play, kind, saves):
    keys = f"--kind {kind} {SAVE} --first-save not_rolled --every 1min --successes 1"
    campaign = play(keys, "ailment Ada rot", "ailment Ada rot", "wait 1min")
    for _ in range(saves):
        campaign.answer(6)
    assert borne(campaign) == []


def test_a_new_record_or_none_rewrites_no_history(play):
    campaign = play("--for 10min", "ailment Ada rot", "define-ailment Rot --for 1min", "forget Rot", "wait 9min")
    assert borne(campaign) == ["Rot"]
    campaign.apply("end-ailment Ada rot")
    assert borne(campaign) == []
    campaign.undo()
    assert borne(campaign) == ["Rot"]


def test_a_secret_one_is_on_the_gms_card_alone(play):
    campaign = play("--for 10min --note itchy", "ailment Ada rot --secret")
    assert borne(campaign, player="Ada") == []
    assert "Rot" in campaign.command("status").text
    campaign.apply("wait 10min")
    assert not [line for line in campaign.log(player="Ada") if "Rot" in str(line)]


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("--dc 12", "ailment_needs_save"),
        ("--save-dice 1d20", "ailment_needs_dc"),
        ("--save-dice 12 --dc 10", "ailment_save_dice"),
        (f"{SAVE} --successes 2", "ailment_needs_interval"),
    ],
)
def test_keys_that_do_not_hold_together_are_refused(play, keys, code):
    with pytest.raises(InvalidInput) as refusal:
        play(keys)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("ruleset", "harm", "kills"),
    [
        ("vitality", "con=20", Fraction(1)),
        ("reve", "life=100", Fraction(1)),
        ("anderia", "damage=200", Fraction(14, 20)),  # with CON +1, only a d20 of 15 or more leaves her conscious
    ],
)
def test_its_odds_are_exact_and_its_cure_is_weighed(ruleset, harm, kills):
    record = f"define-ailment Rot {SAVE} --first-save not_rolled --every 1min --each {harm} --beats 2"
    campaign = game_of(ruleset, record, "ailment Ada rot")
    curve = campaign.odds("Ada", "1h").curves[0]
    assert (curve.exact, curve.risk[-1]) == (True, 1 - (1 - kills / 2) ** 2)

    cure = next(remedy for remedy in campaign.remedies("Ada", "1h").remedies if remedy.risk == 0)
    campaign.apply(cure.step)
    assert borne(campaign) == []


@pytest.mark.parametrize(
    ("line", "blamed"),
    [
        ("ailment Ada bog cough", "“bog cough” is not"),
        ("poison Ada filth fever", "“filth fever” is not"),
        ("afflict Ada very sad 3r", "“very sad” is not"),
        ("ailment Ada Bertrand arsenic", "Nobody is called “Bertrand”"),
    ],
)
def test_a_wrong_name_of_several_words_is_blamed_whole(line, blamed):
    with pytest.raises(InvalidInput, match=blamed):
        game_of("vitality", line)


@pytest.mark.parametrize(
    ("ruleset", "lines"),
    [
        ("vitality", ["rest Ada 8h"]),
        ("anderia", ["rest Ada"]),
        ("fifth", ["rest Ada"]),
        ("reve", ["edit Ada --fatigue 20", "sleep Ada 1h"]),
        *((ruleset, ["camp"]) for ruleset in SHEETS),
    ],
)
def test_a_rest_ends_what_says_so(ruleset, lines):
    records = ("define-ailment Rot --kind curse --ends-with-rest", "define-ailment Hex --kind curse")
    campaign = game_of(ruleset, *records, "ailment Ada rot", "ailment Ada hex", "wait 1min")
    assert borne(campaign) == ["Rot", "Hex"]
    campaign.configure(dice="auto")
    for line in lines:
        campaign.apply(line)
    assert borne(campaign) == ["Hex"]

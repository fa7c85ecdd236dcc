"""The end of a fight: who leaves, what ends, and who still needs care."""

import pytest
from inside import session_of
from plain_sheets import SHEETS

from veilleur import Campaign, InvalidInput, NotAllowed, Refused
from veilleur.session.controls.fight_end import fight_end

FELLING = {
    "anderia": "afflict {} unconscious",
    "d20": "knock_out {}",
    "fifth": "knock_out {}",
    "simple": "edit {} --state down",
    "vitality": "knock_out {}",
    "reve": "edit {} --current-endurance 0",
    "espri": "edit {} --afflictions wound:1,wound:1,wound:1",
}


def fight(game, *commands):
    campaign = Campaign.create(game, dice="auto", seed=1, lang="en")
    for line in ("add Ada", "add Bo", "add Goblin --count 3 --foe"):
        campaign.apply(f"{line} {SHEETS[game]}")
    for line in ("start_fight", *commands):
        campaign.apply(line)
    return campaign


def characters(campaign):
    return campaign.status()["characters"]


def ticks(campaign, who):
    return {chip.name: chip.is_ticked for chip in fight_end(session_of(campaign)).chips.get(who, [])}


def panel_step(campaign):
    panel = fight_end(session_of(campaign))
    leave = [foe.name for foe in panel.foes if foe.is_ticked]
    borne = [(who, chip) for who, chips in panel.chips.items() for chip in chips if who not in leave]
    return {
        "action": "end_fight",
        "leave": leave,
        "end": [{"who": who, "name": c.name} for who, c in borne if c.is_ticked],
    }


@pytest.mark.parametrize("game", SHEETS)
def test_the_defaults_are_one_action_and_the_same_in_the_panel_and_with_tidy(game):
    effects = ("effect Ada Blessing 3r", "effect Ada Armour 1h", "effect Bo Oath")
    campaign = fight(game, FELLING[game].format("'Goblin 1'"), *effects)
    before = campaign.status()
    campaign.apply(panel_step(campaign))
    after = campaign.status()
    assert list(after["characters"]) == ["Ada", "Bo", "Goblin 2", "Goblin 3"]
    assert [after["characters"][who]["effects"] for who in ("Ada", "Bo")] == [["Armour"], ["Oath"]]
    campaign.undo()
    assert campaign.status() == before
    campaign.apply("end_fight --tidy")
    assert campaign.status() == after


def test_the_odds_can_follow_a_tidy_end():
    campaign = fight("anderia", "edit gob 2 --state dying", "afflict Ada prone", "afflict Ada bleeding")
    assert "Ada" in campaign.command("odds Ada 1min --if 'end_fight --tidy'").text


def test_bare_end_fight_clears_only_the_dead():
    campaign = fight("anderia", "edit gob 1 --state dead", "edit gob 2 --state dying", "afflict Ada prone", "end_fight")
    assert list(characters(campaign)) == ["Ada", "Bo", "Goblin 2", "Goblin 3"]
    assert characters(campaign)["Ada"]["conditions"] == ["prone"]


def test_the_gm_says_who_leaves_who_stays_and_what_else_ends():
    campaign = fight("anderia", "edit gob 1 --state dead", "edit gob 2 --state dying", "afflict Ada blinded")
    campaign.apply("fin-du-combat --ranger --partent gob 3 --restent gob 1 --restent gob 2 --finir Ada:aveuglée")
    assert list(characters(campaign)) == ["Ada", "Bo", "Goblin 1", "Goblin 2"]
    assert characters(campaign)["Ada"]["conditions"] == []


def test_no_default_cures_a_lasting_or_dangerous_harm():
    harms = ("bleeding 3r", "burning 2r", "poison_major --effect slowed", "fatigued", "injured", "prone")
    curse = {"action": "effect", "who": "Bo", "name": "Acid", "for": "3r", "each": {"action": "damage", "amount": 1}}
    campaign = fight("anderia", *(f"afflict Ada {harm}" for harm in harms), curse, "afflict Bo unconscious 3r")
    assert [name for name, is_ticked in ticks(campaign, "Ada").items() if is_ticked] == ["prone"]
    assert ticks(campaign, "Bo") == {"Acid": False, "unconscious": False}
    before = set(characters(campaign)["Ada"]["conditions"])
    assert [each.card.name for each in fight_end(session_of(campaign)).patients] == ["Ada", "Bo"]
    campaign.apply("end_fight --tidy")
    assert set(characters(campaign)["Ada"]["conditions"]) == before - {"prone"}


def test_what_a_wound_keeps_up_is_not_offered():
    campaign = fight("anderia", "edit Ada --serious-wounds 1")
    assert "weakened" in characters(campaign)["Ada"]["conditions"]
    assert ticks(campaign, "Ada") == {}


def test_a_boon_that_keeps_someone_standing_is_not_ticked():
    campaign = fight(
        "vitality", "effect Ada Bear 5r --modify con=4", "edit Ada --wounds 2", "stun Bo 3", "afflict Bo prone"
    )
    assert ticks(campaign, "Ada") == {"Bear": False}
    assert ticks(campaign, "Bo") == {"stunned": True, "prone": True}
    campaign.apply("end_fight --tidy")
    assert not characters(campaign)["Bo"]["stunned"]


def test_a_foe_who_is_down_elsewhere_is_only_offered():
    campaign = fight("anderia", f"add Captive {SHEETS['anderia']} --foe", "afflict Captive unconscious")
    assert "Captive" in [foe.name for foe in fight_end(session_of(campaign)).foes if not foe.is_ticked]
    campaign.apply("end_fight --tidy")
    assert "Captive" in characters(campaign)


def test_a_secret_effect_ends_in_secret():
    campaign = fight("vitality", "effect Ada Hex 2r --secret", "stun Ada 2 --secret", "end_fight --tidy")
    assert characters(campaign)["Ada"]["effects"] == []
    told = campaign.as_player("Ada").command("journal").text
    assert "Hex" not in told
    assert "stun" not in told
    with pytest.raises(NotAllowed):
        fight_end(session_of(fight("anderia").as_player("Ada")))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--leave Ada", "not a foe"),
        ("--leave gob 1 --stay gob 1", "both leave and stay"),
        ("--end Ada:bleeding", "choose among: prone"),
        ("--end Bo:prone", "no condition or effect"),
    ],
)
def test_a_slip_is_refused_and_changes_nothing(arguments, message):
    campaign = fight("anderia", "afflict Ada prone", "afflict Ada bleeding")
    before = campaign.status()
    with pytest.raises((Refused, InvalidInput), match=message):
        campaign.apply(f"end_fight --tidy {arguments}")
    assert campaign.status() == before

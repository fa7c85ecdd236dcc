"""What the players get of fights, effects, counters and the stage, and the odds of them all."""

from fractions import Fraction

import pytest
from inside import session_of

from veilleur import Campaign, Refused
from veilleur.odds.forecast import forecast
from veilleur.odds.query import Query, QueryStep
from veilleur.testing.evenings import exported, party_of
from veilleur.testing.odds_checks import brute_force


def table(*commands, game="anderia"):
    campaign = Campaign.create(game, lang="en", seed=1, dice="auto")
    for command in commands:
        campaign.apply(command)
    return campaign


ADA, BO = "add Ada level 20 hp 9 initiative 15", "add Bo level 20 hp 9 initiative 10"


@pytest.mark.parametrize("initiative", [20, 12, 5])
def test_a_hidden_foe_adds_nothing_to_what_a_phone_shows(initiative):
    def screens(campaign, turns):
        seen = []
        for _ in range(turns):
            shown = campaign.as_player("Bo").status(), campaign.as_player(None).command("status").text
            if shown not in seen:
                seen.append(shown)
            campaign.do("next_turn")
        return seen

    lurker = f"add Ghost level 1 hp 9 initiative {initiative} --hidden --foe"
    assert screens(table(ADA, BO, lurker, "start_fight"), 6) == screens(table(ADA, BO, "start_fight"), 4)


def test_what_is_the_gms_stays_the_gms():
    campaign = table(
        ADA,
        BO,
        "add Ogre level 1 hp 9 --offstage --foe --group Ambush",
        "edit Ada --notes Traitor --group Doomed",
        "effect Ada Curse 1h --secret --modify con=-1 --each 'count Marks +1' --every 10min",
        "count Alarm 3 --secret",
        "count rations 5",
        "count rations -2 --secret",
        "remind Patrol 30min",
        "wait 1h",
    )
    player = campaign.as_player("Ada")
    told = [player.command("status").text, player.status(), player.log(), player.next(), campaign.command("share").text]
    told += [
        campaign.command("share --last").text,
        exported(campaign, "sheets"),
        exported(campaign, "chronicle", "Ada"),
    ]
    for secret in ("Ogre", "Ambush", "Traitor", "Doomed", "Curse", "Marks", "Alarm", "Patrol"):
        assert secret in campaign.command("log").text + campaign.command("status").text
        assert secret not in str(told)
    assert player.status()["world"] == {"counters": {"rations": 5}}
    campaign.do("reveal", "Ada")
    assert (player.status()["characters"]["Ada"]["effects"]) == ["Curse"]


def test_a_secret_effect_in_the_place_of_a_known_one_looks_like_that_one():
    campaign = table(ADA, "effect Ada Charm 1h", "effect Ada Charm 3h --secret")
    assert "Charm (1 h)" in campaign.as_player("Ada").command("status").text
    campaign.wait("1h")
    assert campaign.status(player="Ada")["characters"]["Ada"]["effects"] == []
    assert campaign.status()["characters"]["Ada"]["effects"] == ["Charm"]


def test_the_text_for_a_chat():
    campaign = table(ADA, "add 2 Rat level 1 hp 9", "effect Ada Bless 3r", "start_fight", "damage Ada, Rat 1 2")
    assert campaign.command("share").text.splitlines()[1:] == [
        "Round 1: Ada's turn",
        "  Ada › Rat 1 › Rat 2",
        "Ada: Up · HP 7/9 · Bless (3 rounds)",
        "Rat 1: Grazed",
        "Rat 2: Unharmed",
    ]
    assert campaign.command("share --last").text == "Ada takes 2 damage. HP 9 → 7\nRat 1 is hit: grazed."


def test_a_spreadsheet_keeps_the_scene_and_an_effects_bonus_as_the_effects():
    campaign = table(
        f"{ADA} con 1 --group Camp --notes Hm", "count Ada potions 2", "effect Ada Bear --modify con=4", "offstage Ada"
    )
    copy = table()
    copy.import_text(exported(campaign, "party"))
    ada = copy.status()["characters"]["Ada"]
    assert (ada["group"], ada["offstage"], ada["counters"], ada["con"]) == ("Camp", True, {"potions": 2}, 5)
    copy.apply("onstage")
    copy.apply("end-effect Ada Bear")
    assert copy.status()["characters"]["Ada"]["con"] == 1


FIGHT = [
    "add Ada level 20 hp 3 initiative 15",
    "add Rat level 20 hp 3 initiative 10 --foe",
    "options --foes-die-at-zero",
]
WATCHERS = [f"add {name} will 10 vigilance 0 endurance 20" for name in ("Ada", "Bo")]


@pytest.mark.parametrize(
    ("game", "before", "plan"),
    [
        ("anderia", FIGHT, ["start_fight", "afflict Rat bleeding --die 4", *["next_turn"] * 3, "end_fight"]),
        (
            "anderia",
            [*FIGHT, "start_fight", "next_turn"],
            ["effect Rat Acid 2r --each 'damage 1d2'", *["next_turn"] * 2, "wait 1r"],
        ),
        ("anderia", FIGHT, ["damage Rat 1d4", "damage all 1d2 --shared", "heal foes 1"]),
        (
            "anderia",
            FIGHT,
            ["effect Rat Timer '1d4 rounds' --then offstage", "effect Rat Acid 4r --each 'damage 1'", "wait 1min"],
        ),
        ("anderia", [FIGHT[0], "count rations 1", "damage Ada 2"], ["travel 1"]),
        ("anderia", [FIGHT[0], "effect Ada Acid 3r --each 'damage 1d2-1'"], ["wait 1min --stop-if-worse"]),
        ("reve", WATCHERS, ["start_fight", "effect Ada Haste 1r --modify general_state=1", "next_turn", "next_turn"]),
    ],
)
def test_exact_odds_are_what_play_gives(game, before, plan):
    campaign = table(*before, game=game)
    reader = session_of(campaign).reader()
    steps = list(reader.read_ahead(plan))
    answer = forecast(Query(rules=reader.rules, party=party_of(campaign), steps=tuple(map(QueryStep, steps))))
    assert answer.exact and any(chance < 1 for chance in answer.stops[0].values())
    assert answer.stops[0] == brute_force(reader.rules, party_of(campaign), steps, 20_000)


def test_odds_pass_over_reminders_and_see_past_a_fight():
    campaign = table(*FIGHT, "remind Torch 1s", "start_fight", "effect Rat Acid 1r --then 'damage 1d4'", "next_turn")
    assert campaign.preview("wait 1h").risks == {"Rat": Fraction(1, 2)}
    assert campaign.odds("Rat", "1h").curves[0].states["dead"][-1] == Fraction(1, 2)


@pytest.mark.parametrize(
    ("known", "ending"),
    [("effect Ada Blessing", "end-effect Ada Blessing"), ("supplies Ada --no-food", "supplies Ada --food")],
)
def test_what_the_players_know_of_cannot_end_in_secret(known, ending):
    campaign = Campaign.create("anderia", lang="en")
    campaign.add("Ada", level=1, max_hp=9)
    campaign.apply(known)
    with pytest.raises(Refused, match="cannot be secret"):
        campaign.apply(f"{ending} --secret")

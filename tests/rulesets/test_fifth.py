"""The suite for games, and what the scenarios cannot say: typed forms, words, cards and secrets."""

import pytest
from inside import session_of

from veilleur import Campaign, InvalidInput, Refused
from veilleur.session.controls.hand import hand_for
from veilleur.testing import RuleSetContract
from veilleur.testing.evenings import exported, party_of


class TestFifth(RuleSetContract):
    ruleset = "fifth"
    # Whoever falls, wakes or regenerates is seen to.
    plain_to_see = frozenset({"death_save", "waking", "regeneration"})
    sheets = (
        {"name": "Maëlle", "gender": "feminine", "level": 3, "max_hp": 12, "con": 14, "saves": {"wis": 4}},
        {"name": "Troll", "max_hp": 30, "regeneration": 5, "regeneration_stopped_by": ["acid", "fire"]},
        {"name": "Golem", "max_hp": 25, "resist": ["cold"], "vulnerable": ["fire"], "immune_to": ["poisoned"]},
    )


def campaign_after(*lines, lang="en", dice="auto", edition=2024):
    campaign = Campaign.create("fifth", lang=lang, dice=dice, seed=1, options={"edition": edition})
    campaign.add("Ada", level=3, max_hp=20, gender="feminine")
    campaign.add("Ogre", max_hp=60, foe=True)
    for line in lines:
        campaign.apply(line)
    return campaign


def status_of(campaign, name="Ada"):
    return campaign.status()["characters"][name]


INITIATIVE = "start_fight Ada"
DEATH_SAVE = "wait 1r"
GOOD, BAD, BOTH = "advantage", "disadvantage", "cancelled"


@pytest.mark.parametrize(
    ("before", "asking", "in_2024", "in_2014"),
    [
        ([], "save Ada dex 10", None, None),
        ([], "save Ada dex 10 advantage", GOOD, GOOD),
        ([], "save Ada dex 10 advantage disadvantage", BOTH, BOTH),
        ([], "damage Ada 5 --save dex --dc 10 --disadvantage", BAD, BAD),
        ([], "afflict Ada charmed --save wis --dc 10 --advantage", GOOD, GOOD),
        (["damage Ada 20"], "stabilize Ada 2 --advantage", GOOD, GOOD),
        (["effect Ogre Ward --by Ada --concentration"], "damage Ada 5 --advantage", GOOD, GOOD),
        (["afflict Ada restrained"], "save Ada dex 10", BAD, BAD),
        (["afflict Ada restrained"], "save Ada str 10", None, None),
        (["afflict Ada restrained", "exhaust Ada 3"], "save Ada dex 10 advantage", BOTH, BOTH),
        (["afflict Ada poisoned", "afflict Ada frightened"], "save Ada con 10", None, None),
        (["effect Ada Might --advantage str"], "save Ada str 10", GOOD, GOOD),
        (["effect Ada Might --advantage str"], "save Ada dex 10", None, None),
        (["effect Ada Might --advantage attack"], "save Ada dex 10", None, None),
        (["effect Ada Gloom --disadvantage saves", "damage Ada 20"], DEATH_SAVE, BAD, BAD),
        (["exhaust Ada 2"], "save Ada wis 10", None, None),
        (["exhaust Ada 3"], "save Ada wis 10", None, BAD),
        (["exhaust Ada 2", "damage Ada 20"], DEATH_SAVE, None, None),
        (["exhaust Ada 3", "damage Ada 20"], DEATH_SAVE, None, BAD),
        (["exhaust Ada"], INITIATIVE, None, BAD),
        (["afflict Ada poisoned"], INITIATIVE, BAD, BAD),
        (["afflict Ada frightened"], INITIATIVE, BAD, BAD),
        (["afflict Ada restrained"], INITIATIVE, None, None),
        (["afflict Ada stunned"], INITIATIVE, BAD, None),
        (["damage Ada 20"], INITIATIVE, BAD, None),
        (["afflict Ada invisible"], INITIATIVE, GOOD, None),
        ([], f"{INITIATIVE} --surprised Ada", BAD, None),
        (["afflict Ada invisible"], f"{INITIATIVE} --surprised Ada", BOTH, None),
    ],
)
def test_the_edge_that_a_d20_has_in_each_edition(before, asking, in_2024, in_2014):
    for edition, edge in ((2024, in_2024), (2014, in_2014)):
        assert campaign_after(*before, dice="table", edition=edition).apply(asking).question.edge == edge


@pytest.mark.parametrize(
    ("typed", "step"),
    [
        (
            "dégâts Ada 1d6+2 perforants + 1d6 nécrotiques",
            {"amount": "1d6+2", "type": "piercing", "also": [{"amount": "1d6", "type": "necrotic"}]},
        ),
        ("dégâts Ada 8d6 feu dex 15", {"amount": "8d6", "type": "fire", "save": "dex", "dc": 15}),
        ("dégâts Ada 1d8 JS sag DD 13 annule", {"amount": "1d8", "save": "wis", "dc": 13, "on_save": "none"}),
        ("damage Ada 2d6 slashing crit", {"amount": "2d6", "type": "slashing", "critical": True}),
        ("sauvegarde Ada force 14 désavantage", {"action": "save", "ability": "str", "dc": 14, "disadvantage": True}),
        ("pv temporaires Ada 5", {"action": "bolster", "amount": 5}),
        ("épuisement Ada 2", {"action": "exhaust", "levels": 2}),
        ("réduire le maximum Ada 3", {"action": "reduce_max", "amount": 3}),
        ("assommer Ada", {"action": "knock_out"}),
        ("niveau supérieur Ada 7", {"action": "level_up", "gain": 7}),
        ("modifier Ada sauvegardes con=5,sag=2", {"action": "edit", "saves": {"con": 5, "wis": 2}}),
        (
            "infliger Ada paralysée 1min sag 30 répéter",
            {"action": "afflict", "condition": "paralyzed", "for": "1min", "save": "wis", "dc": 30, "repeat": True},
        ),
        (
            "infliger Ada agrippée par Ogre jusqu'à la fin du tour",
            {"action": "afflict", "condition": "grappled", "by": "Ogre", "until": "turn_end"},
        ),
    ],
)
def test_what_a_table_types(typed, step):
    as_data = campaign_after({"action": "damage", "who": "Ada", **step}, lang="fr")
    as_typed = campaign_after(typed, lang="fr")
    assert (party_of(as_typed), as_typed.log()) == (party_of(as_data), as_data.log())


def test_the_surprised_are_typed_as_any_list_of_names():
    campaign = campaign_after("ajouter Gobelin pv 7 nombre 2", lang="fr", edition=2014)
    lines = [line.text for line in campaign.apply("initiative surpris Ada, Gobelin 2").lines if "surpris" in line.text]
    assert lines == ["Ada est surprise, et perd son premier tour.", "Gobelin 2 est surpris, et perd son premier tour."]


def test_a_game_without_surprise_does_not_take_it():
    campaign = Campaign.create("d20", lang="en")
    campaign.add("Ada", max_hp=9)
    with pytest.raises(InvalidInput, match="surprised"):
        campaign.apply("start_fight --surprised Ada")


@pytest.mark.parametrize(
    ("line", "is_offered"),
    [
        ("afflict Ada paralyzed", True),
        ("afflict Ada unconscious", True),
        ("damage Ada 20", True),
        ("afflict Ada stunned", False),
        ("afflict Ada petrified", False),
    ],
)
def test_the_hit_bar_offers_the_critical_on_the_helpless(line, is_offered):
    card = session_of(campaign_after(line)).view().cards[0]
    assert ("critical" in card.suggested) == is_offered


def test_a_conditions_tag_says_once_what_it_does():
    (tag,) = session_of(campaign_after("afflict Ada poisoned")).view().cards[0].tags
    assert (tag.label, tag.detail) == ("Poisoned", "attacks and checks at disadvantage")


def test_a_grapple_goes_with_a_party_to_another_campaign():
    copy = Campaign.create("fifth", lang="en")
    copy.import_text(exported(campaign_after("afflict Ada grappled --by Ogre"), "party"))
    assert status_of(copy)["conditions"] == ["grappled"]
    copy.apply("afflict Ogre stunned")
    assert status_of(copy)["conditions"] == []


def test_a_grappler_who_holds_nobody_is_as_before():
    freed = campaign_after("afflict Ada grappled --by Ogre", "relieve Ada grappled")
    assert party_of(freed).characters == party_of(campaign_after()).characters


def test_the_others_see_harm_in_words_and_only_what_shows():
    campaign = campaign_after("damage Ogre 29", "exhaust Ogre", "afflict Ogre prone", "afflict Ogre charmed")

    def seen():
        ogre = campaign.as_player("Ada").status()["characters"]["Ogre"]
        return ogre["harm"], ogre["visible"]

    assert seen() == ("visibly_hurt", ["exhausted", "prone"])
    campaign.apply("damage Ogre 1")
    assert seen()[0] == "bloodied"


def test_a_secret_thirst_is_felt_only_as_exhaustion():
    campaign = campaign_after("supplies Ada --water no --secret", "wait 1d")
    own = campaign.as_player("Ada")
    assert own.status()["characters"]["Ada"]["exhaustion"] == 1
    assert "water" not in f"{own.command('status').text} {own.log()} {own.next()}"
    assert campaign.as_player(None).status()["characters"]["Ada"]["visible"] == []


def test_the_summary_names_who_fell():
    text = campaign_after("damage Ada 20", "heal Ada 4", "damage Ogre 60").command("summary").text
    assert "Fell: Ada" in text and "Ogre" in text and "HP 4/20" in text


def test_a_dead_hero_does_not_rise_in_secret():
    with pytest.raises(Refused, match="cannot be secret"):
        campaign_after("damage Ada 40", "revive Ada --secret")


@pytest.mark.parametrize(
    ("lines", "word", "tone"),
    [
        ((), "Up", "good"),
        (("exhaust Ada",), "Exhausted", "warn"),
        (("edit Ada --hp 1",), "Bloodied", "warn"),
        (("edit Ada --hp 1", "afflict Ada prone"), "Prone", "warn"),
        (("afflict Ada prone", "afflict Ada stunned"), "Stunned", "bad"),
    ],
)
def test_the_cards_word_says_the_worst(lines, word, tone):
    card = session_of(campaign_after(*lines)).view(0).cards[0]
    assert (card.word, card.tone) == (word, tone)


def test_the_hand_leaves_out_what_is_absent():
    campaign = campaign_after("add Rat --max-hp 3 --initiative 0 --notes Hungry", "exhaust Rat")
    session = session_of(campaign)
    sheet = dict(hand_for(session, [session.known_names().one("Rat").id], None, is_kept=False).sheet)
    assert {"Initiative", "Exhaustion", "AC"} <= sheet.keys()
    assert not sheet.keys() & {"Regeneration", "Successes", "Interruptions", "Food", "Water"}

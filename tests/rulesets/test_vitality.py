from collections import Counter
from random import Random

import pytest

from veilleur import Campaign
from veilleur.builtin.party import create
from veilleur.engine.play import PlayTable
from veilleur.exchange.scenario import play_scenario, read_scenario
from veilleur.kit import Edits, Refused, fold
from veilleur.model.timers import TimerWasRead
from veilleur.parsing.forms import forms_of
from veilleur.rulesets.vitality import RULES
from veilleur.testing import RuleSetContract
from veilleur.values import ValueReader
from veilleur.wording.translator import Translator


class TestVitality(RuleSetContract):
    ruleset = "vitality"
    # Blows, rests and all that moves points or scores are seen.
    plain_to_see = frozenset(
        {
            "dying_save",
            "vitality_returns",
            "wounds_close",
            "rest_ends",
            "abilities_return",
            "fast_healing",
            "regeneration",
            "temporary_ends",
        }
    )
    sheets = (
        {"name": "Maëlle", "gender": "feminine", "level": 5, "max_vitality": 40, "con": 14, "fortitude": 6},
        {"name": "Paysan", "con": 10, "fortitude": 9},
        {"name": "Squelette", "level": 2, "max_vitality": 13, "cha": 10, "size": "huge"},
    )


class TestVitalityWithStandardRules(TestVitality):
    examples = 40
    least_uncertain_cases = 10
    sheets = (
        {
            "name": "Lidda",
            "level": 5,
            "max_vitality": 24,
            "con": 12,
            "dex": 18,
            "int": 3,
            "reflex": 8,
            "ac": 18,
            "evasion": True,
        },
        {
            "name": "Troll",
            "level": 6,
            "max_vitality": 30,
            "con": 23,
            "fortitude": 11,
            "regeneration": 5,
            "resist": {"cold": 5},
        },
        {
            "name": "Vampire",
            "level": 5,
            "max_vitality": 32,
            "cha": 12,
            "fast_healing": 5,
            "damage_reduction": 10,
            "immune": ["cold"],
        },
    )


def played(*steps):
    """Maëlle after these steps, and the events of the last."""
    contract = TestVitality()
    party = contract.first_party()
    for step in steps:
        finished = contract.play(party, {"who": "Maëlle"} | step if step["action"] != "wait" else step, Random(0))
        party = finished.party
    return party.characters[0], finished.events


def card_of(character):
    card, say = RULES.card(character, RULES.options()), Translator("fr", RULES)
    figures = {say.render(figure.label): figure.value for figure in card.figures}
    tags = {say.render(tag.label): tag.left for tag in card.tags}
    return say.render(card.word), figures, tags, [say.render(said) for said in card.cannot]


def test_the_card_of_the_dying_shows_the_next_dc():
    fall = {"action": "damage", "amount": 54, "force": "success"}
    character, _ = played(fall, {"action": "wait", "for": "90min", "force": "success"})
    figures = {"Vig": 6, "Con": 14, "For, Dex": -2, "Prochain DD": 12}
    assert card_of(character) == ("mourante", figures, {"Fatiguée": None}, ["aucune action", "sans défense"])


@pytest.mark.parametrize(
    ("steps", "word", "cannot"),
    [
        ([{"action": "damage", "amount": 1}], "en forme", []),
        ([{"action": "damage", "amount": 1, "critical": 2}], "blessée", []),
        ([{"action": "tire"}], "fatiguée", ["ni course ni charge"]),
        ([{"action": "tire"}] * 2, "épuisée", ["ni course ni charge", "demi-vitesse"]),
        ([{"action": "stun"}], "sonnée", ["aucune action", "pas de bonus de Dex"]),
        ([{"action": "edit", "state": "dead"}], "morte", []),
    ],
)
def test_the_card_says_what_one_cannot_do(steps, word, cannot):
    assert card_of(played(*steps)[0])[::3] == (word, cannot)


@pytest.mark.parametrize("step", [{"action": "stun", "rounds": 10}, {"action": "knock_out", "for": "1min"}])
def test_a_secret_daze_leaves_no_trace_until_revealed(step):
    secret = step | {"secret": True}
    character, _ = played(secret)
    assert RULES.secrets.player_view(character) == played({"action": "fight"})[0] != character
    assert RULES.secrets.reveal(character) == played(step)[0] == played(step, secret)[0]
    _, events = played(secret, {"action": "wait", "for": "1min"})
    assert {event.secret for event in events if event.who} == {True}


@pytest.mark.parametrize(
    ("known", "longer"),
    [
        ({"action": "stun", "rounds": 2}, {"action": "stun", "rounds": 50}),
        ({"action": "knock_out", "for": "2r"}, {"action": "knock_out"}),
    ],
)
@pytest.mark.parametrize("later", ["1r", "3r"])
def test_a_known_daze_made_longer_in_secret_looks_the_same(known, longer, later):
    secret, wait = longer | {"secret": True}, {"action": "wait", "for": later}
    for steps in ((known, secret), (secret, known)):
        character, _ = played(*steps, wait)
        assert RULES.secrets.player_view(character) == played(known, wait)[0]
        assert RULES.secrets.reveal(character) == played(longer, wait)[0]


def test_a_players_figures_do_not_name_a_secret_stun():
    stunned, _ = played({"action": "stun", "secret": True})
    true, known = (
        RULES.status(character, RULES.options()) for character in (stunned, RULES.secrets.player_view(stunned))
    )
    differing = {key for key in true if true[key] != known[key]}
    assert differing == {"stunned", "ac"}
    assert "stunned" not in RULES.player_visible_keys


def test_no_word_names_two_things():
    say = Translator("fr", RULES)
    forms = forms_of(RULES).values()
    groups = [[f"action.{form.name}" for form in forms if form.listed]]
    groups += [[f"field.{param.name}" for param in form.all_params] for form in forms]
    groups += [[f"value.{word}" for word in param.words] for form in forms for param in form.params]
    for codes in groups:
        words = [word for code in codes for word in {fold(spelling) for spelling in say.spellings(code)}]
        assert [word for word, times in Counter(words).items() if times > 1] == []


def test_the_demo_ends_on_varied_cards():
    *_, last = play_scenario(read_scenario(RULES.demo(), "en"), "en")
    assert last.failures == []
    assert {character.state for character in last.party.characters} == {"fit", "fatigued", "dying", "dead"}
    assert any(character.stun for character in last.party.characters)


def told(*steps):
    """The events of the last step that are not rolls, each with its values."""
    return [(event.code, event.values) for event in played(*steps)[1] if event.code in SAID]


SAID = {code.removeprefix("event.") for code in RULES.words if code.startswith("event.")}
FALL = {"action": "damage", "amount": 54, "force": "success"}


def test_the_journal_accounts_for_damage_beyond_what_is_left():
    assert told(FALL | {"amount": 60})[:2] == [
        ("hit_through", {"amount": 60, "wounds": 20}),
        ("beyond_wounds", {"lost": 14, "excess": 6}),
    ]
    assert ("beyond_wounds", {"lost": 0, "excess": 5}) in told(FALL, {"action": "damage", "amount": 5})
    assert ("beyond_vitality", {"lost": 40, "excess": 8}) in told(FALL | {"amount": 12, "critical": 4})
    assert not [code for code, _ in told(FALL) if code.startswith("beyond")]


def test_the_journal_says_what_was_really_regained():
    hit, heal = {"action": "damage", "amount": 3}, {"action": "heal", "amount": 10}
    assert told(heal) == [("healed_nothing", {})]
    assert told(hit, heal) == [("healed_vitality", {"amount": 3})]
    assert told(hit, {"action": "wait", "for": "2h"}) == [("vitality_returns", {"amount": 3})]


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ([{"action": "stun", "rounds": 9}, {"action": "stun", "rounds": 2}], "still_stunned"),
        ([{"action": "stun", "rounds": 9, "secret": True}, {"action": "stun", "rounds": 2}], "stunned"),
        ([{"action": "stun", "rounds": 2}, {"action": "stun", "rounds": 9}], "stunned"),
        ([{"action": "knock_out"}, {"action": "knock_out", "for": "1min"}], "already_down"),
        ([{"action": "knock_out", "secret": True}, {"action": "knock_out", "for": "1min"}], "knocked_out_for"),
        ([{"action": "care", "on": False}], "no_effect"),
        ([{"action": "constitution", "score": 14}], "no_effect"),
    ],
)
def test_the_journal_tells_of_no_change_that_its_readers_would_not_see(steps, code):
    assert [said for said, _ in told(*steps)] == [code]


@pytest.mark.parametrize(
    ("before", "change", "code"),
    [
        ({"state": "fit"}, {"hours_unconscious": 3}, "not_at_zero_wounds"),
        *(({"state": "dead"}, {key: True}, "not_for_the_dead") for key in ("stunned", "resting", "care")),
    ],
)
def test_an_edit_that_could_not_be_kept_is_refused(before, change, code):
    with pytest.raises(Refused) as refusal:
        played({"action": "edit"} | before, {"action": "edit"} | change)
    assert refusal.value.code == code


@pytest.mark.parametrize(("score", "con"), [("+3d1", 17), ("−3d1", 11), ("-3d1+1", 10), ("3d1+1", 4), (2, 2)])
def test_signed_dice_change_constitution_and_others_set_it(score, con):
    assert played({"action": "constitution", "score": score})[0].con == con


@pytest.mark.parametrize(
    "steps",
    [
        [{"action": "stun", "secret": True}],
        [{"action": "knock_out", "secret": True}],
        [{"action": "tire"}, {"action": "stun"}, {"action": "knock_out", "secret": True}],
        [{"action": "knock_out"}, {"action": "stun", "secret": True}],
        [FALL, {"action": "stun", "secret": True}],
    ],
)
def test_a_character_made_again_in_two_steps_keeps_the_same_secrets(steps):
    character, _ = played(*steps)
    options = RULES.options()
    true, known = RULES.values(character, options), RULES.values(RULES.secrets.player_view(character), options)
    secrets = {key: value for key, value in true.items() if value != known[key]}
    assert secrets

    table = PlayTable(RULES, TestVitality().first_party())
    again = create(known | {"name": "Maëlle"}, 9, table)
    with table.secretly():
        again = RULES.edit(again, Edits(secrets), table)
    assert (RULES.values(again, options), RULES.values(RULES.secrets.player_view(again), options)) == (true, known)


@pytest.mark.parametrize("before", [{"action": "fight"}, {"action": "tire"}, FALL])
@pytest.mark.parametrize("action", ["stun", "knock_out"])
def test_the_players_card_does_not_depend_on_a_secret(before, action):
    with_secret, _ = played(before, {"action": action, "secret": True})
    without, _ = played(before)
    assert RULES.card(RULES.secrets.player_view(with_secret), RULES.options()) == RULES.card(without, RULES.options())


@pytest.mark.parametrize(
    ("heading", "key"),
    [
        ("PdV", "vitality"),
        ("P.d.V.", "vitality"),
        ("Pts de vitalité", "vitality"),
        ("PdV max", "max_vitality"),
        ("PdB", "wounds"),
        ("PdB max", "max_wounds"),
        ("JdS Vigueur", "fortitude"),
        ("DdV", "hit_dice"),
    ],
)
def test_usual_french_headings_are_known(heading, key):
    assert ValueReader(Translator("fr", RULES)).param(RULES.character_params(), heading, "add").name == key


def test_the_forms_keep_their_order():
    sheet = "name level max_vitality con cha size fortitude wound_bonus heals hit_dice"
    editable = "state vitality wounds max_wounds penalty stunned care resting hours_unconscious"
    names = " ".join(param.name for param in RULES.character_params())
    assert names.startswith(f"{sheet} str dex ")
    assert f" {editable} " in names
    assert RULES.sheet.basic == ("max_vitality", "ac", "initiative", "con", "level", "fortitude")


@pytest.fixture
def campaign():
    with Campaign.create("vitality", lang="fr", dice="auto", seed=1) as campaign:
        campaign.add("Maëlle", level=5, max_vitality=40, con=14, fortitude=6)
        campaign.apply("dégâts maelle 10")
        yield campaign


@pytest.mark.parametrize(
    ("line", "figures"),
    [
        ("constitution maelle +2", {"con": 16, "vitality": 35, "wounds": 16}),
        ("constitution maelle -2", {"con": 12, "vitality": 25, "wounds": 12}),
        ("edit maelle --vitality +3", {"vitality": 33}),
        ("edit maelle --vitality -3", {"vitality": 27}),
        ("edit maelle --wounds -3", {"wounds": 11}),
        ("edit maelle --wounds =-3", {"wounds": -3}),
        ("damage maelle 3x2", {"vitality": 24, "wounds": 14}),
        ("damage maelle 3 critical 2", {"vitality": 24, "wounds": 11}),
    ],
)
def test_typed_signs_and_multipliers(campaign, line, figures):
    campaign.apply(line)
    assert figures.items() <= campaign.status()["characters"]["Maëlle"].items()


@pytest.mark.parametrize(
    "line", ["rest maelle 3d --no-advance", "knock_out maelle 3d", "stun maelle 2000", "damage maelle 44 --rolls 12"]
)
def test_odds_do_not_read_a_timer_that_outlasts_them(campaign, monkeypatch, line):
    campaign.apply("tire maelle")
    campaign.apply(line)
    readings = []
    monkeypatch.setattr(TimerWasRead, "__init__", lambda error: readings.append(error))
    for duration in ("1r", "2h", "1d"):
        campaign.odds("Maëlle", duration)
    assert readings == []

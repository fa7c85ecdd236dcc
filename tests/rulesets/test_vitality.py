from collections import Counter
from random import Random

import pytest

from veilleur.core.params import params_of
from veilleur.exchange.scenario import play_scenario, read_scenario
from veilleur.kit import Refused, fold
from veilleur.orders.common import create
from veilleur.orders.forms import forms_of
from veilleur.orders.values import ValueReader
from veilleur.rulesets.vitality import RULES
from veilleur.rulesets.vitality.sheet import Changes
from veilleur.testing import RuleSetContract
from veilleur.wording.speaker import Speaker


class TestVitality(RuleSetContract):
    ruleset = "vitality"
    sheets = (
        {"name": "Maëlle", "gender": "feminine", "level": 5, "max_vitality": 40, "con": 14, "fortitude": 6},
        {"name": "Paysan", "con": 10, "fortitude": 9},
        {"name": "Squelette", "level": 2, "max_vitality": 13, "cha": 10, "size": "huge"},
    )


def played(*steps):
    """Maëlle after these steps, and the events of the last."""
    contract = TestVitality()
    party = contract.first_party()
    for step in steps:
        table = contract.play(party, {"who": "Maëlle"} | step if step["action"] != "wait" else step, Random(0))
        party = table.party()
    return party.characters[0], table.events


def card_of(hero):
    card, say = RULES.card(hero, RULES.options()), Speaker("fr", RULES)
    figures = {say.say(figure.label): figure.value for figure in card.figures}
    tags = {say.say(tag.label): tag.left for tag in card.tags}
    return say.say(card.word), figures, tags, [say.say(said) for said in card.cannot]


def test_the_card_of_the_dying_shows_the_next_dc():
    fall = {"action": "damage", "amount": 54, "force": "success"}
    hero, _ = played(fall, {"action": "wait", "for": "90min", "force": "success"})
    figures = {"Vig": 6, "Con": 14, "For, Dex": -2, "Prochain DD": 12}
    assert card_of(hero) == ("mourante", figures, {"Fatiguée": None}, ["aucune action", "sans défense"])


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
    hero, _ = played(secret)
    assert RULES.veil(hero) == played({"action": "fight"})[0] != hero
    assert RULES.reveal(hero) == played(step)[0] == played(step, secret)[0]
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
        hero, _ = played(*steps, wait)
        assert RULES.veil(hero) == played(known, wait)[0]
        assert RULES.reveal(hero) == played(longer, wait)[0]


def test_a_players_figures_do_not_name_a_secret_stun():
    stunned, _ = played({"action": "stun", "secret": True})
    true, known = (RULES.status(hero, RULES.options()) for hero in (stunned, RULES.veil(stunned)))
    differing = {key for key in true if true[key] != known[key]}
    assert differing == {"stunned"}
    assert differing.isdisjoint(RULES.figures)


def test_no_word_names_two_things():
    say = Speaker("fr", RULES)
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
    assert {hero.state for hero in last.party.characters} == {"fit", "fatigued", "dying", "dead"}
    assert any(hero.stun for hero in last.party.characters)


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
    hero, _ = played(*steps)
    options = RULES.options()
    true, known = RULES.values(hero, options), RULES.values(RULES.veil(hero), options)
    secrets = {key: value for key, value in true.items() if value != known[key]}
    assert secrets

    contract = TestVitality()
    table = contract.play(contract.first_party(), {"action": "fight"}, Random(0))
    again = create(known | {"name": "Maëlle"}, 9, table)
    with table.secretly():
        again = RULES.edit(again, secrets, table)
    assert (RULES.values(again, options), RULES.values(RULES.veil(again), options)) == (true, known)


@pytest.mark.parametrize("before", [{"action": "fight"}, {"action": "tire"}, FALL])
@pytest.mark.parametrize("action", ["stun", "knock_out"])
def test_the_players_card_does_not_depend_on_a_secret(before, action):
    with_secret, _ = played(before, {"action": action, "secret": True})
    without, _ = played(before)
    assert RULES.card(RULES.veil(with_secret), RULES.options()) == RULES.card(without, RULES.options())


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
    assert ValueReader(Speaker("fr", RULES)).param(RULES.character_params(), heading, "add").name == key


def test_all_that_can_be_set_is_typed_and_given_back():
    fields = {param.attribute for param in (*params_of(RULES.sheet), *params_of(RULES.editable))}
    assert set(Changes.__annotations__) == set(RULES.values(played(FALL)[0], RULES.options())) == fields

"""Whatever the screen calls a thing can be typed, and what could be read in two ways is refused."""

import json

import pytest
from inside import session_of

from veilleur import Campaign, InvalidInput
from veilleur.engine.status import encode_party
from veilleur.exchange.scenario import play_scenario, read_scenario
from veilleur.parsing.old_states import OldStates
from veilleur.parsing.steps import StepReader, new_party
from veilleur.parsing.stored_party import load_party
from veilleur.rulesets import load_ruleset
from veilleur.testing.evenings import exported
from veilleur.wording.translator import Translator

HOUR = 3_600


@pytest.fixture
def table():
    campaign = Campaign.create("vitality", lang="fr", dice="auto", seed=1)
    campaign.apply("ajouter Ada niveau 5 vitalité 40 con 14")
    campaign.apply("ajouter 6 Gobelin niveau 1 vitalité 30 con 12")
    return campaign


def ada(campaign):
    return campaign.status()["characters"]["Ada"]


def read(campaign, line):
    return session_of(campaign).reader().read(line).written


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_label_of_an_action_an_argument_or_a_word_can_be_typed(game, lang):
    rules = load_ruleset(game)
    reader = StepReader(rules, new_party(rules, lang), lang)
    say, values = reader.say, reader.values
    for form in (form for form in reader.forms.values() if form.listed):
        typed = reader.with_command_joined([*say(f"action.{form.name}").split(), "Ada"])
        assert (reader.find_form(typed[0]), typed[1:]) == (form, ["Ada"])
        for param in form.all_params:
            assert values.find_param(form.all_params, say.label(param, form.name), form.name) == param, form.name
            for word in param.words:
                assert values.find_word(param.words, say.word(word)) == word


@pytest.mark.parametrize(
    ("line", "step"),
    [
        ("tour suivant", {"action": "next_turn"}),
        ("Fin du combat", {"action": "end_fight"}),
        ("fin d'effet Ada Rage", {"action": "end_effect", "name": "Rage"}),
        ("voyager 3j", {"days": 3}),
        ("travel 2 weeks", {"days": 14}),
        ("dégâts gob* 12 --moitié gob 5", {"amount": 12, "half": ["Gobelin 5"]}),
        ("dégâts gob* --moitié gob 5 12", {"amount": 12, "half": ["Gobelin 5"]}),
        ("dégâts gob* 12 moitié gob 1, 2 rien gob 3", {"half": ["Gobelin 1", "Gobelin 2"], "spared": ["Gobelin 3"]}),
        ("dégâts --qui Ada 5", {"amount": 5, "who": ["Ada"]}),
        ("damage Ada 5d6 fire save reflex 14", {"amount": "5d6", "type": "fire", "save": "reflex", "dc": 14}),
        ("dégâts Ada 5d6 feu réflexes 14", {"amount": "5d6", "type": "fire", "save": "reflex", "dc": 14}),
        ("damage Ada 5 force save reflex 14", {"amount": 5, "type": "force", "dc": 14}),
        ("dégâts Ada 2d6 chute", {"amount": "2d6", "type": "fall"}),
    ],
)
def test_lines(table, line, step):
    written = read(table, line)
    assert {key: written.get(key) for key in step} == step


@pytest.mark.parametrize("line", ["voyager 36h", "voyager 1d6j", "dégâts Ada 5 feu froid"])
def test_what_is_no_whole_number_of_days_or_no_single_type_is_refused(table, line):
    with pytest.raises(InvalidInput):
        read(table, line)


@pytest.mark.parametrize("text", ["1d4h", "2d6h", "1d6min", "1D20H", "1d12min", "1d100s", "3d8mn"])
def test_a_duration_that_could_be_dice_is_refused_however_it_comes(table, text):
    for step in (
        f"knock-out Ada {text}",
        {"action": "wait", "for": text},
        {"action": "effect", "name": "Sleep", "then": {"action": "knock_out", "for": text}},
    ):
        with pytest.raises(InvalidInput, match="dés ou en jours"):
            table.apply(step)


def test_the_refusal_gives_both_spellings_and_each_works(table):
    with pytest.raises(InvalidInput, match=r"1d4 h.*1j 4h"):
        table.apply("attendre 1d4h")
    assert read(table, "attendre 1d4 h")["for"] == "(1d4)h"
    for text, hours in (("1j 4h", 28), ("1d 4h", 28), ("28h", 28), ("1d12h", 36), ("1d5h", 29)):
        before = table.status()["elapsed"]
        table.apply(read(table, f"attendre {text}"))
        assert table.status()["elapsed"] - before == hours * HOUR


def test_what_was_stored_as_a_day_and_four_hours_keeps_its_meaning(table):
    table.apply("wait 28h")
    old = exported(table, "scenario").replace("1d 4h", "1d4h").replace("format = 5\n", "")
    *_, last = play_scenario(read_scenario(old, "en"), "en")
    assert last.failures == [] and last.party.elapsed == 28 * HOUR
    nap = '{"action":"knock_out","for":"1d4h"}'
    stored = json.loads(encode_party(last.party)) | {"presets": [{"name": "Nap", "step": nap}]}
    stored["characters"][0]["effects"] = [{"name": "Curse", "left": 60, "then": [nap]}]
    state = json.dumps(stored)
    party = load_party(load_ruleset("vitality"), OldStates(load_ruleset("vitality")).party(state))
    assert json.loads(party.presets[0].step)["for"] == "1d 4h"
    assert party.characters[0].ailments[0].record.then[0].order.action.duration == 28 * HOUR


@pytest.mark.parametrize(
    "line", ["wait 100d1000 days", "damage Ada 1000000x1000000", "damage Ada 100d1000x11", "effect Ada X 100d100 years"]
)
def test_what_can_pass_a_limit_is_refused_and_not_clamped(table, line):
    with pytest.raises(InvalidInput):
        table.apply(line)


@pytest.mark.parametrize("depth", [21, 400, 5_000])
def test_effects_within_effects_without_end_are_refused(table, depth):
    step = {"action": "damage", "amount": 1}
    for _ in range(depth):
        step = {"action": "effect", "name": "Deep", "for": "1r", "then": step}
    with pytest.raises(InvalidInput, match="20 niveaux") as refusal:
        table.apply(step)
    assert len(str(refusal.value)) < 200


def test_an_effect_given_again_with_only_a_duration_is_prolonged(table):
    table.apply("effect Ada Rage 7r --modify con=4 --then tire")
    table.apply("effect Ada Haste")
    table.apply("effect Ada Rage 10r")
    table.apply("wait 9r")
    assert (ada(table)["con"], ada(table)["effects"]) == (18, ["Rage", "Haste"])
    table.apply("wait 1r")
    assert (ada(table)["con"], ada(table)["state"]) == (14, "fatigued")


@pytest.mark.parametrize(("first", "waited", "lost"), [("90min", "80min", 2), ("30min", "20min", 1)])
def test_a_prolonged_effect_keeps_its_beat(table, first, waited, lost):
    table.apply(f"effect Ada Curse {first} --every 1h --each 'ability-damage str 1'")
    table.apply(f"wait {waited}")
    table.apply("effect Ada Curse 40min")
    table.apply("wait 40min")
    assert (ada(table)["str"], ada(table)["effects"]) == (10 - lost, [])


def test_a_secret_effect_stays_secret_when_it_is_prolonged(table):
    table.apply("effect Ada Curse 1h --modify will=-2 --secret")
    table.apply("effect Ada Curse 2h")
    player = table.as_player("Ada")
    assert player.status()["characters"]["Ada"]["effects"] == []
    assert not any("Curse" in line.text for line in player.log())


@pytest.mark.parametrize("duration", ["2r", "1d4 rounds"])
def test_an_export_replays_the_same_after_the_round_has_changed(duration):
    campaign = Campaign.create("anderia", lang="en", dice="auto", seed=3)
    campaign.add("Ada", level=3, max_hp=20)
    campaign.apply(f"effect Ada Trap 1min --then 'afflict stunned {duration}'")
    campaign.apply("options --round-seconds 60")
    campaign.apply("wait 1min")
    campaign.apply("wait 50s")
    played = list(play_scenario(read_scenario(exported(campaign, "scenario"), "en"), "en"))
    assert [failure.code for each in played for failure in each.failures] == []
    assert ada(campaign)["conditions"] == ([] if duration == "2r" else ["stunned"])


def test_a_french_error_names_the_action_in_french():
    text = 'ruleset = "vitality"\nsteps = [{ action = "end_fight", clear = "zzz" }]'
    with pytest.raises(InvalidInput) as refusal:
        list(play_scenario(read_scenario(text, "fr"), "fr"))
    assert Translator("fr").explain(refusal.value).startswith("Étape 1 (Fin du combat) : ")

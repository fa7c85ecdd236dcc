"""What a scenario cannot state: wording, commands, cards, secrets, odds and advice."""

from fractions import Fraction
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from veilleur import kit
from veilleur.base.errors import InvalidInput, Refused, Unanswerable
from veilleur.engine.play import Finished, Policy, play_order
from veilleur.engine.scheduler import coming
from veilleur.engine.status import status_of
from veilleur.exchange.scenario import assemble, play_scenario, read_scenario
from veilleur.odds.oracle import ExactOracle
from veilleur.parsing.steps import StepReader, new_party
from veilleur.rulesets.espri import RULES
from veilleur.rulesets.espri.advice import WeighSpending
from veilleur.rulesets.espri.character import AfflictionType, Grade
from veilleur.rulesets.espri.resistance import NO_SPENDING, resistance, resister_of
from veilleur.testing import RuleSetContract
from veilleur.views.cards import advice_of, card_view
from veilleur.wording.journal import group_events, line_of
from veilleur.wording.translator import Translator

MARSH = Path(__file__).parents[1] / "scenarios" / "espri-marsh.toml"
SEASONS = {"winter": 2, "spring": 3, "summer": 2, "autumn": 3}
SCORES = "--saison temps --hiver 2 --printemps 2 --été 2 --automne 2"


class TestContract(RuleSetContract):
    ruleset = "espri"
    sheets = (
        {"name": "Naïa", "season": "spring", **SEASONS, "harmony": 2, "afflictions": ["trauma:2", "disease:3"]},
        {"name": "Orso", "season": "winter", **SEASONS, "talents": ["medicine"], "traits": {"poison": -1}},
        {"name": "Ysé", "season": "time", **SEASONS, "armor": 1, "afflictions": ["wound:4", "trauma:1", "wound:2"]},
    )


class Evening:
    """A party played by French commands."""

    def __init__(self, *commands, party=None):
        self.party = party or new_party(RULES, "fr")
        self.say = Translator("fr", RULES)
        for command in commands:
            self.play(command)

    def question_of(self, command):
        step = StepReader(RULES, self.party, "fr").read(command)
        return play_order(RULES, self.party, step.order, policy=Policy.ASK_CHOICES).question

    def play(self, command):
        reader = StepReader(RULES, self.party, "fr")
        finished = reader.finish(reader.read(command), lambda: Random(0))
        self.party, self.events = finished.party, finished.events
        return [line_of(events, self.say, 0).text for events in group_events(self.events)]

    def told_to_players(self):
        public = [event for event in self.events if not event.secret and event.code != "changed"]
        return " ".join(line_of(events, self.say, 0, for_player=True).text for events in group_events(public))

    @property
    def first(self):
        return self.party.characters[0]

    def card(self):
        card = RULES.card(self.first, self.party.options)
        names = {character.id: character.name for character in self.party.characters}
        return card_view(card, card, self.say, names, gender=self.first.gender)

    def advice(self, **about):
        (report,) = WeighSpending(who=self.first.id, **about).advise(self.party, ExactOracle(RULES))
        assert advice_of(report, self.say).title
        assert advice_of(report, Translator("en", RULES)).title
        return report


def chances(row):
    return [cell.values["p"] for cell in row.cells[2:8]]


@pytest.mark.parametrize(
    ("lang", "code", "who", "title"),
    [
        ("fr", "resist", ["Lune"], "Lune tente de résister au Poison"),
        ("fr", "resist", ["Lune", "Orso"], "Lune et Orso tentent de résister au Poison"),
        ("fr", "contagion", ["Lune", "Orso"], "Lune et Orso tentent de résister à la contagion"),
        ("en", "contagion", "Lune", "Lune tries to resist contagion"),
        ("en", "contagion", ["Lune", "Orso"], "Lune and Orso try to resist contagion"),
        ("en", "resist", ["Lune", "Orso"], "Lune and Orso try to resist Poison"),
    ],
)
def test_a_shared_draw_agrees_with_those_who_stand_against_it(lang, code, who, title):
    assert Translator(lang, RULES)(f"ask.{code}", who=who, type="poison") == title


def test_the_worked_example_is_typed_and_told_in_french():
    evening = Evening(party=assemble(read_scenario(MARSH.read_text("utf-8"), "fr"), "fr"))
    evening.play("modifier Cérès --genre féminin")
    lines = evening.play('résister maladie 3 --harmonie Déva=1,Cérès=1 --rupture Déva --jets "été hiver temps"')
    assert lines[2] == (
        "Cérès tente de résister à la Maladie : Hiver 2, Choquée −1, Harmonie +1 = 2 contre 3. "
        "Échec : Maladie 3 en deuxième case."
    )
    assert "Harmonie +1, Rupture dépensée +2, Hiver tiré +1 = 6 contre 3. Réussite critique" in lines[4]


def test_the_journal_says_when_rupture_raised_the_intensity():
    (line,) = Evening(f"ajouter Ada {SCORES}").play('résister poison 2 --jets "rupture rupture"')
    assert "contre 4 (Intensité 2 + 2 Ruptures tirées)" in line


def test_a_sheet_is_typed_in_short():
    sheet = "--afflictions trauma:2,maladie:4 --atouts maladie=2 --talents Équarrissage,Vannerie"
    character = Evening(f"ajouter Ada {SCORES} {sheet}").first
    assert [(box.type, box.intensity) for box in character.boxes] == [("trauma", 2), ("disease", 4)]
    assert (character.traits.disease, character.talents) == (2, ("butchery", "Vannerie"))


def attended_evening():
    return Evening(
        f"ajouter Ada {SCORES} --afflictions poison:3 --atouts poison=-1 --harmonie 1",
        f"ajouter Orso {SCORES} --talents médecine",
        "veiller Ada --par Orso",
    )


def test_an_appel_recalls_the_patients_traits():
    assert "Défaut du patient −1" in attended_evening().play("attendre 1h --jets 2")[1]


def test_an_appel_is_asked_for_and_never_left_to_chance():
    assert attended_evening().question_of("attendre 1h").kind == "total"
    with pytest.raises(Unanswerable):
        attended_evening().play("attendre 1h")


def test_the_clock_stops_for_a_choice_only_if_there_is_something_to_spend():
    evening = Evening(f"ajouter Ada {SCORES} --afflictions poison:3", "rupture hiver 2")
    wait = StepReader(RULES, evening.party, "fr").read("attendre 1h").order
    assert isinstance(play_order(RULES, evening.party, wait, policy=Policy.ASK_CHOICES), Finished)
    evening.play("rupture printemps")
    assert evening.question_of("attendre 1h").most == (("harmony", 0), ("rupture", 1))


def test_the_card_shows_boxes_penalty_and_closed_seasons():
    evening = attended_evening()
    evening.play("modifier Ada --hiver 1 --séquelles 1 --genre féminin")
    card = evening.card()
    assert card.word == "Choquée"
    assert [(box["label"], box["number"]) for box in card.pictures[0]["filled"]] == [("Poison", 3)]
    figures = [(each["label"], each["value"]) for each in card.figures]
    assert [label for label, _ in figures[:4]] == ["Hiver", "Printemps", "Été", "Automne"]
    assert (figures[0], figures[4]) == (("Hiver", "1"), ("Saisons et sorts", "−1"))
    assert card.cannot == ["ni Appel ni Aide : Hiver"]
    assert [tag.label for tag in card.tags] == ["Veillée par Orso", "1 séquelle à nommer"]


def test_the_world_card_shows_the_quadrants():
    card = RULES.world_rules.card(Evening("rupture été 2").party)
    assert card.pictures[0].heaps == (("winter", 0), ("spring", 0), ("summer", 2), ("autumn", 0))
    assert [figure.value for figure in card.figures] == [70, 10]


def secretly_ill():
    return Evening(
        f"ajouter Ada {SCORES} --talents médecine", "résister Ada maladie 3 --imposer échec --secret", "harmonie Ada"
    )


def test_a_secret_affliction_is_veiled_until_revealed():
    evening = secretly_ill()
    assert RULES.secrets.player_view(evening.first).boxes == ()
    assert [due.secret for _, due in coming(RULES, evening.party)] == [True]
    evening.play("modifier Ada --afflictions maladie:2")
    assert RULES.secrets.player_view(evening.first).boxes == ()
    evening.play("révéler Ada")
    assert len(RULES.secrets.player_view(evening.first).boxes) == 1


@pytest.mark.parametrize(
    "command",
    [
        "soigner Ada maladie 0 --par Ada",
        "sortilège Ada maladie 1",
        "attendre 1j --imposer échec",
        "résister Ada maladie 1 --imposer rc",
    ],
)
def test_what_befalls_a_secret_affliction_is_secret(command):
    evening = secretly_ill()
    assert "Maladie 3" in " ".join(evening.play(command))
    assert "Maladie 3" not in evening.told_to_players()
    assert RULES.secrets.player_view(evening.first).boxes == ()


def test_a_public_affliction_does_not_count_the_secret_ones():
    evening = secretly_ill()
    assert "deuxième" in evening.play('résister Ada poison 2 --jets "hiver hiver"')[0]
    assert evening.told_to_players() == (
        "Ada tente de résister au Poison : Printemps 2, Malus −1 = 1 contre 2. Échec : Poison 2 remplit une case."
    )


def test_a_secret_disease_spreads_in_secret():
    evening = secretly_ill()
    evening.play(f"ajouter Bo {SCORES}")
    evening.play("attendre 1j --imposer échec")
    assert [box.secret for box in evening.party.characters[1].boxes] == [True]
    assert evening.told_to_players() == evening.say("event.waited", seconds=kit.DAY)


def test_a_draws_chances_are_those_of_every_hand_in_the_bag():
    evening = Evening(f"ajouter Ada {SCORES}", "modifier --stock hiver=2,printemps=1,été=0,automne=0,temps=3,rupture=3")
    evening.play("rupture hiver")
    question = resistance(
        "resist", (resister_of(evening.first, AfflictionType.POISON, NO_SPENDING, new=True),), 3, evening.party.world
    )
    hands = list(combinations(["winter"] * 2 + ["spring"] + ["time"] * 3 + ["rupture"] * 2, 3))
    fails = sum(2 + hand.count("time") < 3 + hand.count("rupture") for hand in hands)
    (found,) = kit.chances_of(question)
    assert found["failure"] + found["critical_failure"] == Fraction(fails, len(hands))


def test_a_draw_tells_apart_only_what_the_rule_needs():
    evening = Evening(f"ajouter Ada {SCORES} --afflictions trauma:1,trauma:1,trauma:1")
    question = resistance(
        "resist", (resister_of(evening.first, AfflictionType.POISON, NO_SPENDING, new=True),), 6, evening.party.world
    )
    assert {fate for (fate,), _ in kit.weights_of(question)} == {(Grade.CRITICAL_FAILURE, 0), (Grade.FAILURE, 0)}


def test_advice_gives_the_chances_of_each_way_to_spend():
    evening = Evening(f"ajouter Ada {SCORES} --afflictions trauma:1,trauma:1 --harmonie 1", "rupture printemps")
    report = evening.advice(type=AfflictionType.POISON, intensity=1)
    # One gem out of 71: Time (12) adds 1 to a score of 0, Rupture (11) makes the intensity 2, and 48 do nothing.
    assert {row.cells[:2]: [p * 71 for p in chances(row)] for row in report.rows} == {
        (0, 0): [59, 0, 12, 0, 0, 59],
        (1, 0): [0, 11, 48, 0, 12, 0],
        (0, 1): [0, 0, 11, 0, 60, 0],
        (1, 1): [0, 0, 0, 11, 60, 0],
    }
    # Harmony is enough to live through this test, but its failure leaves a poison that is tested again in an hour.
    assert [row.cells[:2] for row in report.rows if row.best] == [(0, 1)]
    evening.play(report.rows[-1].step | {"rolls": [["winter"]]})
    assert (evening.first.harmony, evening.first.prayers) == (0, 1)


def test_advice_stops_where_more_buys_nothing():
    report = Evening(f"ajouter Ada {SCORES} --harmonie 9").advice(type=AfflictionType.POISON, intensity=1)
    assert [row.cells[0] for row in report.rows] == [0, 1, 2]


def test_advice_is_for_the_next_worsening_by_default_and_without_armour():
    evening = Evening(f"ajouter Ada {SCORES} --armure 9 --afflictions trauma:1,blessure:1,poison:5")
    assert evening.advice().title.values["type"] == "poison"
    (row,) = evening.advice(type=AfflictionType.WOUND).rows
    assert (chances(row)[-1], row.step) == (1, None)
    assert evening.advice(box=1).rows[0].step["action"] == "expose"


def test_advice_says_why_it_has_none():
    with pytest.raises(Refused, match="no_test_coming"):
        Evening(f"ajouter Ada {SCORES}").advice()
    with pytest.raises(Refused, match="test_is_an_appel"):
        attended_evening().advice()
    with pytest.raises(InvalidInput, match="aggression_or_box"):
        attended_evening().advice(intensity=3)


def test_the_demo_ends_with_varied_cards_and_a_test_close_at_hand():
    *played, last = play_scenario(read_scenario(RULES.demo(), "fr"), "fr")
    assert not any(step.failures for step in (*played, last))
    states = {status["state"] for status in status_of(RULES, last.party)["characters"].values()}
    assert states == {"healthy", "shocked", "bruised"}
    assert coming(RULES, last.party)[0][1].seconds == 20 * kit.MINUTE

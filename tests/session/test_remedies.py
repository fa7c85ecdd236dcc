"""What helps: the figures by hand and as what-ifs, what is offered, and playing it."""

import subprocess
import sys
from fractions import Fraction
from functools import partial
from itertools import count

import pytest
from inside import session_of
from msgspec.structs import replace

from veilleur import Campaign, Conflict, InvalidInput, NotAllowed, Refused, play
from veilleur.base.accuracy import EXACT, Accuracy
from veilleur.base.jobs import JobRunner
from veilleur.odds.budget import Budget
from veilleur.odds.forecast import without_sampling
from veilleur.session.advice import marks
from veilleur.session.advice.comparisons import Estimate
from veilleur.session.advice.outlook import Outlook
from veilleur.session.advice.risks import WHILE_PLAYERS_WAIT

DYING = (
    "add Maëlle --level 5 --max-vitality 40 --con 14 --fortitude 6",
    "add Bram --con 12",
    "add Sage --con 12 --wis 16",
    "damage Maëlle 54 --rolls 12",
)
# A blow of 3 or 4 is her fourth serious wound, so each d4 kills her one time in two.
BLEEDING = (
    "add Brune --level 1 --max-hp 50 --str=-3 --serious-wounds 3",
    "add Côme --level 1 --max-hp 9 --int 2",
    "afflict Brune bleeding --die 4",
)
FEVER = (
    "add Déva --season winter --winter 1 --spring 1 --summer 1 --autumn 1 --afflictions disease:3",
    "add Tao --season summer --winter 1 --spring 1 --summer 1 --autumn 1 --afflictions trauma:1,trauma:1",
    "add Orso --season winter --winter 9 --spring 2 --summer 2 --autumn 2 --talents medicine",
)
CAMP = (
    "add Héléna --will 8 --vigilance=-4 --endurance 18 --fatigue 20",
    "add Béol --will 15 --vigilance 2 --endurance 24",
    "add Ysolde --will 3 --vigilance=-8 --endurance 18 --fatigue 33",
    "wait until lyre",
)


def played(game, *commands):
    campaign = Campaign.create(game, dice="auto", seed=1)
    for command in commands:
        campaign.apply(command)
    return campaign


def risks(ranking):
    return [(row.label, row.risk) for row in ranking.remedies]


def at_hand(campaign, who, duration="1h"):
    return [row.label for row in campaign.remedies(who, duration).remedies if not row.needs]


def assert_rows_are_their_what_ifs(campaign, ranking):
    for row in ranking.remedies:
        as_is, planned = campaign.odds(ranking.who, f"{ranking.seconds}s", plans=[row.plan]).curves
        assert (as_is.risk[-1], planned.risk[-1]) == (ranking.left_alone.risk, row.risk), row.label
        assert planned.others == row.others and planned.exact and row.exact, row.label


def test_first_aid_is_ranked_by_each_helpers_wisdom_until_the_gm_gives_a_bonus():
    campaign = played("vitality", *DYING)
    ranking = campaign.remedies("maelle", "1h")
    # She fails her save on 4 faces. The check at DC 15 fails on 11 faces with +3, and on 14 with +0.
    assert ranking.left_alone.risk == Fraction(4, 20)
    assert risks(ranking) == [
        ("First aid by Sage", Fraction(11, 20) * Fraction(4, 20)),
        ("First aid by Bram", Fraction(14, 20) * Fraction(4, 20)),
        ("Magical healing", 0),
    ]
    assert ranking.best == 0 and ranking.exact and [bool(row.needs) for row in ranking.remedies] == [False, False, True]
    best = campaign.remedies("maelle", "1h", assume={"bram": "+9"}).remedies[0]
    assert (best.risk, best.assumptions[0].value) == (Fraction(5, 20) * Fraction(4, 20), 9)
    assert best.step == {"action": "first_aid", "who": ["Maëlle"], "bonus": 9}


@pytest.mark.parametrize(
    "change",
    ["stun Sage", "knock-out Sage", "afflict Sage paralyzed", "offstage Sage", "group Sage Scouts", "edit Sage --foe"],
)
def test_only_those_who_are_there_and_able_help(change):
    assert at_hand(played("vitality", *DYING, change), "Maëlle") == ["First aid by Bram"]


def test_nothing_is_at_hand_for_someone_who_is_alone_even_with_a_potion():
    ranking = played("vitality", *DYING, "count Maëlle potions 1", "offstage Bram Sage").remedies("Maëlle")
    assert ranking.best is None and risks(ranking) == [("Magical healing", 0)]
    assert "Nothing that the party is known to have" in ranking.notes[0]


@pytest.mark.parametrize("holder", ["", "Bram"])
def test_a_potion_comes_off_its_counter_and_one_undo_takes_it_all_back(holder, tmp_path):
    campaign = played("vitality", *DYING, f"count {holder} 'Potion de soins' 1")
    before, potion = campaign.status(), campaign.remedies("Maëlle").remedies[0]
    assert (potion.risk, [(each.name, each.value) for each in potion.assumptions]) == (
        0,
        [("Potion de soins", "1d8+1")],
    )
    assert campaign.apply(potion.step | {"dice": "table"}).question.dice == "1d8"
    assert "Potion de soins" in campaign.answer(4).action
    assert campaign.status()["characters"]["Maëlle"]["wounds"] == 5
    with pytest.raises(Refused, match="Potion de soins"):
        campaign.apply(potion.step)
    campaign.export(tmp_path / "story.toml", "scenario")
    assert list(play(tmp_path / "story.toml"))[-1].status["characters"]["Maëlle"]["wounds"] == 5
    campaign.undo()
    assert campaign.status() == before


def test_a_preset_says_what_a_counter_holds_and_other_potions_are_left_alone():
    campaign = played("vitality", *DYING, "offstage Sage", "count 'potion de force' 3", "count Élixir 1")
    assert at_hand(campaign, "Maëlle") == ["First aid by Bram"]
    campaign.do("define", name="elixir", step="heal 2d4")
    campaign.do("define", name="Trap", step="damage 2d4")
    elixir = campaign.remedies("Maëlle").remedies[0]
    assert not elixir.assumptions and [step.get("amount") for step in elixir.step["steps"]] == [None, "2d4"]
    campaign.apply("count Élixir 0")
    assert at_hand(campaign, "Maëlle") == ["First aid by Bram"]


def test_remedies_for_two_dangers_are_also_tried_together():
    campaign = played("anderia", *BLEEDING, "afflict Brune poison_minor --damage 1d4", "count antidote 1")
    ranking = campaign.remedies("Brune", "1min")
    # Côme stops the bleeding on 8 faces of 20, so it kills 12/20 of half the time. Her own d14 cannot reach 15.
    assert ranking.left_alone.risk == Fraction(3, 4)
    assert risks(ranking)[:4] == [
        ("Antidote: end the poison + First aid by Côme, together", Fraction(3, 10)),
        ("Antidote: end the poison", Fraction(1, 2)),
        ("First aid by Côme", 1 - Fraction(7, 10) * Fraction(1, 2)),
        ("First aid by Brune", Fraction(3, 4)),
    ]
    assert ranking.remedies[3].effect == "same"
    assert_rows_are_their_what_ifs(campaign, ranking)
    as_one_action = campaign.odds("Brune", "1min", plans=[[ranking.remedies[0].step]]).curves[1]
    assert as_one_action.risk[-1] == Fraction(3, 10)


def test_a_meal_takes_from_both_counters_and_half_a_meal_saves_nobody():
    campaign = played("anderia", "add Brune --level 1 --max-hp 9", "count rations 2", "supplies --no-food --no-water")
    assert risks(campaign.remedies("Brune")) == [("Eat", 1), ("Eat and drink", 0)]
    campaign.apply("count eau 1")
    campaign.command("remedies Brune --play")
    assert campaign.remedies("Brune").left_alone.risk == 0 and "rations 1 · eau 0" in campaign.command("status").text


def test_isolating_the_sick_helps_the_others_and_an_appel_asks_for_its_true_total():
    campaign = played("espri", *FEVER)
    ranking = campaign.remedies("Déva", "1d")
    isolation = next(row for row in ranking.remedies if row.label == "Isolate Déva")
    alone = campaign.odds("Tao", "1d").curves[0].risk[-1]
    assert alone > 0 and [(each.who, each.before, each.after) for each in isolation.others] == [("Tao", alone, 0)]
    assert_rows_are_their_what_ifs(campaign, ranking)
    for_tao = dict(risks(campaign.remedies("Tao", "1d")))
    assert for_tao["Isolate Déva"] == for_tao["Isolate Tao"] == 0

    treatment = next(row for row in ranking.remedies if row.label.startswith("Orso treats"))
    assert treatment.assumptions[0].value == 4 and "true total will be asked" in treatment.notes[0]
    assert campaign.apply(treatment.step).question.kind == "total"
    with pytest.raises(Conflict, match="question is waiting"):
        campaign.remedies("Déva")


def test_a_risk_that_hangs_on_an_appel_is_a_range():
    campaign = played("espri", *FEVER, "isolate Déva", "attend Déva --by Orso")
    ranking = campaign.remedies("Déva", "3d")
    assert (ranking.left_alone.figure, ranking.left_alone.interval) == ("0 % to 100 %", (0, 1))
    assert ranking.remedies[ranking.best].label.startswith("Orso treats")


@pytest.mark.parametrize(
    "night",
    [
        ["watch Héléna 2 --no-advance"],
        ["night Héléna:1,Béol:1,Héléna:1 --no-advance", "wait 30min"],
        ["night Béol:1,Héléna:2 --no-advance", "wait 30min"],
        ["wait 20min", "night Béol:1,Héléna:2 --no-advance", "wait 30min"],
    ],
)
def test_a_stand_in_takes_every_shift_and_a_worse_one_is_not_advised(night):
    campaign = played("reve", *CAMP, *night)
    ranking = campaign.remedies("Héléna", "4h")
    assert 0 < ranking.left_alone.risk < 1
    assert ranking.remedies[ranking.best].label == "Béol keeps watch in place of Héléna"
    assert [row.risk for row in ranking.remedies[:2]] == [0, 0]
    assert [other.who for other in ranking.remedies[1].others] == ["Ysolde"]
    campaign.apply(ranking.remedies[0].step)
    assert campaign.odds("Héléna", "4h").curves[0].risk[-1] == 0


def test_a_remedy_that_only_passes_the_risk_on_is_not_advised():
    ranking = played("reve", *CAMP, "remove Béol", "watch Héléna 2 --no-advance").remedies("Héléna", "2h")
    assert ranking.best is None and "costs the others" in ranking.remedies[0].notes[0]


def test_a_bleeding_and_a_poison_have_their_remedies():
    hero = "add Héléna --will 12 --vigilance 0 --size 12 --constitution 12"
    campaign = played("reve", hero, CAMP[1], "damage Héléna --total 20")
    ranking = campaign.remedies("Héléna", "3r", assume={"dextérité": 15, "surgery": 6})
    first_aid = ranking.remedies[0]
    assert first_aid.step == {"action": "first_aid", "who": ["Héléna"], "dexterity": 15, "surgery": 6}
    # With 8 life left, only a 20 kills within three rounds, and a 1 puts the next roll off.
    assert ranking.left_alone.risk == Fraction(1, 20) * (1 + Fraction(18, 20) + Fraction(18, 20) ** 2)
    assert 0 < first_aid.risk < ranking.left_alone.risk
    assert_rows_are_their_what_ifs(campaign, ranking)

    campaign = played("reve", hero, "poison Héléna --malignity 4 --period 1min --life 20", "count antidotes 1")
    ranking = campaign.remedies("Héléna", "1min", assume={"antidotes": 4})
    assert (ranking.left_alone.risk, ranking.remedies[0].risk) == (Fraction(64, 100), Fraction(40, 100))


def test_the_example_game_has_a_remedy():
    campaign = played("deathsaves", "add Ada --max-hp 9", "add Brom --max-hp 9", "damage Ada 9", "count potions 1")
    ranking = campaign.remedies("Ada")
    assert ranking.left_alone.risk > 0 and risks(ranking)[ranking.best] == ("Potions: Heal", 0)


def test_each_demo_has_a_hero_in_danger_and_a_remedy_at_hand(sample, game):
    who = {
        "anderia": "Aldric",
        "d20": "Fanch",
        "espri": "Naïa",
        "fifth": "Isaure",
        "reve": "Ombeline",
        "simple": "Octave",
        "vitality": "Pipeau",
    }[game]
    campaign = sample(game)
    ranking = campaign.remedies(who)
    assert ranking.left_alone.risk > Fraction(2, 5) and ranking.remedies[ranking.best].risk == 0
    assert_rows_are_their_what_ifs(campaign, ranking)


def test_estimates_that_overlap_are_no_proven_order(monkeypatch):
    monkeypatch.setattr("veilleur.odds.rivals.without_sampling", lambda *_: None)
    monkeypatch.setattr(
        "veilleur.session.advice.outlook.RANKING", Budget(samples=40, patient_seconds=60, sampling_seconds=60)
    )
    ranking = played("vitality", *DYING).remedies("Maëlle", "1d", assume={"Sage": -4, "Bram": -5})
    first, second, magic = ranking.remedies
    assert not ranking.exact and first.figure.startswith("≈") and "estimates" in ranking.notes[-1]
    assert (first.too_close, second.too_close, second.effect, magic.effect) == (False, True, "unsure", "better")


def sampled_only(monkeypatch, samples):
    monkeypatch.setattr("veilleur.odds.rivals.without_sampling", lambda *_: None)
    budget = Budget(samples=samples, patient_seconds=60, sampling_seconds=60)
    monkeypatch.setattr("veilleur.session.advice.outlook.RANKING", budget)


def test_a_few_samples_without_a_death_do_not_read_as_nothing_to_do(monkeypatch):
    campaign = played("vitality", "add Ada --con 14 --fortitude 6", "add Bo --con 12", "count remedy 1")
    campaign.apply("infect Ada filth_fever --force failure")
    sampled_only(monkeypatch, 8)
    ranking = campaign.remedies("Ada")
    assert ranking.best is None and ranking.notes[0].startswith("8 trials are too few to tell")
    assert "Remedy: cure the disease" in [row.label for row in ranking.remedies]
    for row in (ranking.left_alone, *ranking.remedies):
        assert row.figure == "≈ 0 %" and any("and 32 %, 19 times out of 20" in note for note in row.notes)
    sampled_only(monkeypatch, 400)
    ranking = campaign.remedies("Ada", "1d")
    assert ranking.remedies == () and "too slight" in ranking.notes[0]


@pytest.mark.parametrize("samples", [8, 400])
def test_a_sure_cure_is_advised_where_samples_cannot_rule_the_risk_out(samples, monkeypatch):
    campaign = played("vitality", "add Ada --con 14 --fortitude 6", "add Bo --con 12", "count remedy 1")
    campaign.apply("infect Ada filth_fever --force failure")
    sampled_only(monkeypatch, samples)

    def exact_once_cured(query, budget, progress):
        is_cured = any("cure" in planned.step.order.action.name for planned in query.steps)
        return without_sampling(query, Budget(), progress) if is_cured else None

    monkeypatch.setattr("veilleur.odds.rivals.without_sampling", exact_once_cured)
    ranking = campaign.remedies("Ada", "1d")
    best = ranking.remedies[ranking.best]
    assert (best.label, best.figure, best.effect) == ("Remedy: cure the disease", "0 %", "unsure")
    assert "there may be little or none without it" in best.notes[-1]


def test_an_advised_remedy_that_is_not_proven_the_best_says_so(monkeypatch):
    sampled_only(monkeypatch, 60)
    ranking = played("vitality", *DYING).remedies("Maëlle", "1d", assume={"Sage": 11, "Bram": 10})
    best, second, *_ = ranking.remedies
    assert ranking.best == 0
    assert ranking.notes[0] == f"“{best.label}” helps, but “{second.label}” may do as well or better."


def test_a_remedy_that_seems_to_help_gets_overtime_to_prove_it(monkeypatch):
    ticks = count()
    for clock in ("work_time", "monotonic"):  # each batch of samples then takes a second
        monkeypatch.setattr(f"veilleur.odds.rivals.{clock}", lambda: next(ticks))
    monkeypatch.setattr("veilleur.odds.rivals.without_sampling", lambda *_: None)
    campaign = played("vitality", *DYING)

    def least_budget_to_advise():
        for seconds in range(8, 200, 4):
            budget = Budget(patient_seconds=0, sampling_seconds=seconds)
            monkeypatch.setattr("veilleur.session.advice.outlook.RANKING", budget)
            if campaign.remedies("Maëlle", "1d", assume={"Sage": 0, "Bram": -20}).best is not None:
                return seconds
        pytest.fail("nothing is ever advised")

    with_overtime = least_budget_to_advise()
    monkeypatch.setattr("veilleur.odds.rivals._OVERTIME", 1)
    assert with_overtime < least_budget_to_advise()


def test_past_its_patience_a_ranking_samples_only_what_could_be_advised(monkeypatch):
    monkeypatch.setattr("veilleur.odds.rivals.without_sampling", lambda *_: None)
    budget = Budget(samples=100, patient_seconds=0, sampling_seconds=60)
    monkeypatch.setattr("veilleur.session.advice.outlook.RANKING", budget)
    ranking = played("vitality", *DYING).remedies("Maëlle", "1d", assume={"Sage": -4, "Bram": -5})
    first_aid, _, magic = (row.interval[1] - row.interval[0] for row in ranking.remedies)
    assert first_aid < 0.2 and magic > 0.4


def test_a_bounded_risk_is_below_another_only_beyond_what_was_set_aside():
    def estimate(percent, accuracy=EXACT):
        return Estimate(Fraction(percent, 100), Fraction(percent, 100), accuracy)

    bounded = estimate(50, Accuracy(set_aside=Fraction(4, 100)))
    assert [bounded.is_below(estimate(percent)) for percent in (50, 51, 53)] == [False, False, True]
    assert not estimate(0).is_below(estimate(0, bounded.accuracy))
    assert not estimate(50).is_below(estimate(50)) and not bounded.equals(estimate(50))


def test_a_plan_shows_everyone_whose_risk_it_changes():
    campaign = played("vitality", *DYING, "edit Bram --state dying", "edit Sage --state dying")
    curves = campaign.odds("Maëlle", "1h", plans=["first-aid Bram 4", "heal 1", "wait 10min"]).curves
    # With no bonus, a save at DC 11 fails one time in two.
    assert [[(other.who, other.before, other.after) for other in curve.others] for curve in curves] == [
        [],
        [("Bram", Fraction(1, 2), Fraction(1, 4))],
        [("Bram", Fraction(1, 2), 0), ("Sage", Fraction(1, 2), 0)],
        [],
    ]
    assert "Bram, risk of death: 50 % → 25 %" in campaign.command("odds Maëlle --for 1h --if 'first-aid Bram 4'").text


def test_a_player_gets_no_remedies():
    campaign = played("vitality", *DYING)
    campaign.configure(player_odds=True)
    player = campaign.as_player("Maëlle")
    assert player.odds("Maëlle").curves
    for ask in (lambda: player.remedies("Maëlle"), lambda: player.command("remedies Maëlle")):
        with pytest.raises(NotAllowed):
            ask()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--assume Brom=3", "Bram"),
        ("--assume Bram=lots", "Bram's Heal bonus"),
        ("--assume healing=none", "Points given back"),
        ("--assume 4", "NAME=VALUE"),
    ],
)
def test_a_figure_that_cannot_be_used_is_refused(words, message):
    with pytest.raises(InvalidInput, match=message):
        played("vitality", *DYING).command(f"remedies Maëlle {words}")


def test_the_command_plays_the_marked_row_but_not_on_a_campaign_that_has_moved_on(cli, maelle, monkeypatch):
    for line in (*DYING[1:], "count potions 2"):
        maelle.apply(line)
    shown = cli("--lang fr que-faire maelle --supposer potions=3 -c", maelle.path).out
    assert "▸  0 %  Potions : soins magiques" in shown.replace("\u00a0", " ") and "potions=3" in shown
    assert cli("remedies maelle --json -c", maelle.path).json["best"] == 0
    assert cli("remedies bram --play -c", maelle.path).status == 2

    def ranking_during_which_a_blow_lands(*arguments, rank=Outlook.remedies):
        ranking = rank(*arguments)
        maelle.apply("damage Bram 0")
        return ranking

    with monkeypatch.context() as patch:
        patch.setattr(Outlook, "remedies", ranking_during_which_a_blow_lands)
        assert cli("remedies maelle --play -c", maelle.path).status == 1
    assert cli("remedies maelle --assume potions=3 --play -c", maelle.path).status == 0
    assert maelle.status()["characters"]["Maëlle"]["wounds"] == 3


def test_a_series_passes_over_a_step_that_an_earlier_one_has_made_pointless():
    campaign = played("vitality", *DYING)
    aid, healing = {"action": "first_aid", "who": "Maëlle"}, {"action": "heal", "who": "Maëlle", "amount": 2}
    assert campaign.do("series", steps=[healing, aid], dice="table").kind == "played"
    with pytest.raises(Refused):
        campaign.do("series", steps=[healing, aid])
    assert campaign.status()["characters"]["Maëlle"]["wounds"] == 2
    for steps in ([], "heal 1", [{"action": "rest"}], [{"action": "series"}], [healing | {"rolls": [1]}]):
        with pytest.raises(InvalidInput, match="series takes"):
            campaign.do("series", steps=steps)


def test_status_loads_nothing_of_advice(maelle):
    command = [sys.executable, "-X", "importtime", "-m", "veilleur", "status", "-c", maelle.path]
    imported = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "veilleur.session.commands.runner" in imported and "veilleur.session.advice" not in imported


@pytest.mark.parametrize(("name", "typed"), [("series", "series"), ("Série", "Série"), ("Remedies", "use Remedies")])
def test_a_preset_may_have_a_name_that_remedies_use(name, typed, cli):
    cli("new ditch --ruleset anderia")
    cli("add Al --level 3 --max-hp 30")
    cli("define", name, "damage 2")
    assert "30 → 28" in cli(f"{typed} al").out


POISONED_TOO = (*DYING[:2], "poison Maëlle --dc 18 --initial con:1 --secondary con:3d6 --rolls 20", DYING[3])
ANA = ("add Ana --level 3 --max-hp 20 --con 1", "add Éric --level 3 --max-hp 20 --int 3")
NAIA = "add Naïa --season spring --winter 2 --spring 3 --summer 2 --autumn 2"


def advised(campaign, who, duration="7d"):
    ranking = campaign.remedies(who, duration)
    return ranking.remedies[ranking.best]


def test_together_weighs_each_remedy_again_among_the_others():
    campaign = played("vitality", *POISONED_TOO, "count antidote 1", "count potions 1")
    best = advised(campaign, "Maëlle")
    assert best.risk == 0 and "Potions" in best.label and "Antidote" in best.label and "aid" not in best.label


def test_together_uses_up_nothing_in_vain():
    ills = "afflict Ana poison_major --damage 2d6", "infect Ana 1d8"
    campaign = played("anderia", *ANA, *ills, "count potions 1", "count antidote 1", "count remèdes 1")
    campaign.apply(advised(campaign, "Ana").step)
    assert campaign.status()["world"]["counters"] == {"potions": 1, "antidote": 0, "remèdes": 0}
    assert campaign.odds("Ana").curves[0].risk[-1] == 0


@pytest.mark.parametrize(
    ("boxes", "counts", "is_saved"),
    [
        ("poison:1,wound:4", ["antidote 1", "potions 1"], True),
        ("poison:4,poison:4", ["antidotes 2"], True),
        ("poison:4,poison:4", ["antidotes 1"], False),
    ],
)
def test_two_boxes_are_cured_together_if_there_is_enough(boxes, counts, is_saved):
    campaign = played("espri", f"{NAIA} --afflictions {boxes}", *(f"count {each}" for each in counts))
    best = advised(campaign, "Naïa", "2d")
    campaign.apply(best.step)
    assert (best.risk == 0) is is_saved and campaign.odds("Naïa", "2d").curves[0].risk[-1] == best.risk


def test_what_would_save_her_is_listed_even_if_a_part_is_not_at_hand():
    campaign = played("anderia", *ANA, "damage Ana 20 --rolls 9,2", "afflict Ana poison_major --damage 1d6")
    saving = [row for row in campaign.remedies("Ana", "1h").remedies if row.risk == 0]
    assert saving[0].needs == "It takes an antidote." and "Stabilise Ana" in saving[0].label
    assert "End the poison" in saving[0].label


def test_an_effect_that_kills_can_be_ended_and_a_kind_one_is_not_listed():
    campaign = played("anderia", *ANA)
    campaign.do("effect", "Ana", name="Curse", every="1h", each={"action": "damage", "amount": 9})
    campaign.do("effect", "Ana", name="Ring", every="1h", each={"action": "heal", "amount": 1})
    rows = {row.label: row.risk for row in campaign.remedies("Ana", "6h").remedies}
    assert rows["End “Curse”"] == 0 and "End “Ring”" not in rows


@pytest.mark.parametrize(("left", "is_offered"), [(2, True), (0, False)])
def test_a_preset_goes_with_the_counter_of_its_plural(left, is_offered):
    campaign = played("vitality", *DYING, 'define Potion "heal 2d4+2"', f"count potions {left}")
    assert ("Potion (your preset)" in at_hand(campaign, "Maëlle")) is is_offered
    if is_offered:
        campaign.apply(advised(campaign, "Maëlle").step)
        assert campaign.status()["world"]["counters"] == {"potions": 1}


def test_a_healers_kit_is_no_magic():
    campaign = played("vitality", *DYING, 'count "trousse de soins" 1')
    assert at_hand(campaign, "Maëlle") == ["First aid by Sage", "First aid by Bram"]


def test_a_remote_death_does_not_hide_a_likely_doze():
    ana, eric = "add Ana --will 9 --vigilance=-2 --size 10 --fatigue 16", "add Éric --will 13 --vigilance 1 --size 10"
    campaign = played("reve", ana, eric, "wait until lyre", "watch Ana 4 --no-advance", "poison Ana 0 1d")
    assert 0 < campaign.odds("Ana").curves[0].risk[-1] < 0.01
    assert advised(campaign, "Ana").label == "Éric keeps watch in place of Ana"
    situation, book = Outlook(session_of(campaign)).situation(), marks.MarkBook()
    task = replace(book.next_task(situation), budget=WHILE_PLAYERS_WAIT)  # at a glance, it would only be bounded
    book.add(task, JobRunner().run(partial(marks.work_out, task)))
    assert book.marks(situation, "en").cards["Ana"].figure == campaign.remedies("Ana").left_alone.figure == "54 %"


def test_two_bleeding_wounds_have_a_row_that_stops_both():
    sheet = "add Ana --will 12 --vigilance 0 --size 12 --constitution 12"
    campaign = played("reve", sheet, "damage Ana --total 17", "damage Ana --total 17")
    assert ("Stop every bleeding", 0) in risks(campaign.remedies("Ana", "1h"))


def test_an_appel_that_may_cost_more_than_it_spares_is_not_advised():
    scores = "--season spring --winter 2 --summer 2 --autumn 2"
    healer = f"add Orso {scores} --spring 3 --talents medicine"
    nearly_safe = played("espri", f"add Ada {scores} --spring 8 --afflictions trauma:1,trauma:1,poison:3", healer)
    ranking = nearly_safe.remedies("Ada", "1d")
    assert 0 < ranking.left_alone.risk < 0.01
    assert ranking.best is None
    assert any("a bad total would cost more" in note for note in ranking.remedies[0].notes)
    doomed = played("espri", f"add Ada {scores} --spring 1 --afflictions trauma:1,trauma:1,poison:3", healer)
    assert doomed.remedies("Ada", "1d").best == 0


def test_first_aid_goes_from_one_bleeding_wound_to_the_next():
    sheet = "--will 12 --vigilance 0 --size 12 --constitution 12"
    campaign = played("reve", f"add Ada {sheet}", f"add Bo {sheet}", "edit Ada --serious-wounds 2 --bleeding")
    ranking = campaign.remedies("Ada", "1d", assume={"dexterity": 16})
    advised = ranking.remedies[ranking.best]
    assert advised.label == "First aid on each wound in turn"
    assert advised.risk < 0.02 < ranking.left_alone.risk
    campaign.apply(advised.step)
    campaign.wait("4r", rolls=[1, 1, 1, 1])
    assert not campaign.status()["characters"]["Ada"]["bleeding"]


def test_helpers_are_found_whatever_the_spelling_of_their_group():
    campaign = played("vitality", *DYING, "edit Maëlle --group Éclaireurs", "edit Bram --group eclaireurs")
    assert at_hand(campaign, "Maëlle") == ["First aid by Bram"]


@pytest.mark.parametrize("command", ["odds", "remedies"])
def test_the_command_line_takes_a_horizon_after_the_name(command, cli):
    cli("new ditch --ruleset anderia")
    cli("add Al --level 3 --max-hp 30")
    assert cli(f"{command} al 1h --json").json["seconds"] == 3600

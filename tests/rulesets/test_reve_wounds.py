"""Rêve de Dragon's wounds beyond the scenarios: odds, secrets, cards, forms, commands and the planner."""

import re
from fractions import Fraction

import pytest
from inside import session_of

from veilleur import Campaign, Refused
from veilleur.rulesets.reve import RULES
from veilleur.session.controls.forms import FormMaker
from veilleur.testing.evenings import exported, party_of

HELENA = "ajouter Héléna volonté 12 vigilance 0 endurance 24 vie max 12 constitution 12 protection 2 genre f"
BEOL = "ajouter Béol volonté 11 vigilance 0 endurance 18"


def camp(*commands):
    campaign = Campaign.create("reve", lang="fr", dice="auto", seed=1, start="serpent", world={"astral_number": 1})
    for command in (HELENA, BEOL, *commands):
        campaign.apply(command)
    return campaign


def helena(campaign):
    return campaign.status()["characters"]["Héléna"]


def all_that_is_shown(viewer):
    return f"{viewer.command('status').text} {viewer.log()} {viewer.status()} {viewer.next()}"


def test_will_the_surgeon_be_in_time():
    campaign = camp("encaisser Héléna --total 31")  # life -3, where -5 is death
    surgeon, magic = "premiers-soins Héléna 12 6", "premiers-soins Héléna"
    alone, helped, dressed = campaign.odds("Héléna", "3r", plans=[surgeon, magic]).curves
    # Below 1 life every roll costs a point, and a 20 kills: she outlives the first round 19 times in 20, and never the
    # second. Only two particulières in a row, at 12 % each, make 6 points before that second life roll.
    assert helped.risk[-1] == 1 - Fraction(19, 20) * Fraction(12, 100) ** 2 == Fraction(12_329, 12_500)
    assert (alone.risk[-1], dressed.risk[-1]) == (1, 0)
    assert helped.exact and helped.states["dead"][-1] == helped.risk[-1]
    assert all("Héléna meure" in curve.sentence for curve in (alone, helped, dressed))
    answer = campaign.command(f'chances Héléna --durée 3r --si "{surgeon}"').text
    assert re.search(r"98,6\s% de risque qu.Héléna meure", answer)


def test_the_odds_are_of_a_doze_for_whoever_cannot_die():
    campaign = camp("modifier Héléna --fatigue 20", "garde Héléna --sans-avancer")
    (curve,) = campaign.odds("Héléna", "1h").curves
    assert "s'assoupisse" in curve.sentence and 0 < curve.risk[-1] < 1


def test_a_blow_is_previewed_with_its_chance_to_kill():
    # A critical wound kills from a total of 33, where it costs 17 life: 2d10 + 16 - 2 needs 19 or 20.
    preview = camp().preview("encaisser Héléna 16")
    assert preview.risks == {"Héléna": Fraction(3, 100)}
    assert preview.warning.startswith("Risque de mort")


def test_the_odds_of_a_poison():
    campaign = camp("modifier Héléna --vie 1", "empoisonner Héléna 2 1min --vie 3")
    # At 48 %, 5 faces are an échec total and kill at once. Any other échec leaves her at -2, so that a second kills.
    expected = Fraction(5, 100) + Fraction(47, 100) * Fraction(52, 100) + Fraction(38, 100) * Fraction(5, 100)
    assert campaign.odds("Héléna", "2min").curves[0].risk[-1] == expected


def test_the_journal_shows_the_arithmetic_of_a_blow():
    arithmetic = [line.arithmetic for line in camp("encaisser Héléna +3 --jets 15,7,18").log(3)]
    assert arithmetic == [
        "2d10 (15), Dommages +3, Protection −2 = 16",
        "2d6 (7)",
        "d20 (18) pour 17 ou moins (Endurance 17)",
    ]


def test_missing_life_is_named_in_the_watchers_roll():
    campaign = camp("modifier Héléna --vie 10 --fatigue 13", "garde Héléna --jets 20")
    assert any("Fatigue −1, Vie perdue −2" in line.arithmetic for line in campaign.log())


def test_a_sheet_without_life_is_told_what_to_add():
    with pytest.raises(Refused, match=r"Béol.*Vie max"):
        camp("encaisser Béol 2")


def test_a_secret_poison_is_hidden_until_it_is_revealed():
    campaign = camp("empoisonner Héléna 3 1h --nom Ciguë --secret", "attendre 1h --jets 70")
    player = campaign.as_player("Héléna")
    assert "Ciguë" in all_that_is_shown(campaign) and "Ciguë" not in all_that_is_shown(player)
    assert helena(player)["life"] == 11 and "poisoned" not in helena(player)
    campaign.apply("révéler Héléna")
    assert "Ciguë" in player.command("status").text


def test_a_known_poison_that_is_replaced_in_secret_does_not_seem_cured():
    campaign = camp("empoisonner Héléna 1 1h --nom Ciguë", "empoisonner Héléna 6 1h --nom Ciguë --secret")
    assert "Ciguë" in campaign.as_player("Héléna").command("status").text


def test_only_the_gm_sees_a_doze_coming():
    campaign = camp("modifier Héléna --fatigue 13", "garde Héléna --sans-avancer", "attendre 30min")
    campaign.apply("vérifier-la-garde Héléna --jets 100,1")
    player = campaign.as_player("Héléna")
    assert "Va s'assoupir (70 min)" in campaign.command("status").text
    assert "assoup" not in all_that_is_shown(player).lower()
    campaign.wait("70min")
    assert "s'est assoupie 100 minutes" in player.log()[-1].text
    assert helena(player)["state"] == "asleep"


def test_the_card_shows_the_points_the_wounds_and_the_boxes_that_stay():
    party = party_of(camp("fatiguer Héléna 5", "encaisser Héléna --total 16 --jets 7,18"))
    wounded, simple = (RULES.card(character, party.options) for character in party.characters)
    life, endurance, wounds, track = wounded.pictures
    assert [(bar.value, bar.most) for bar in (life, endurance)] == [(10, 12), (17, 24)]
    assert [(group.value, group.most) for group in wounds.groups] == [(0, 5), (1, 2), (0, 1)]
    assert (track.value, track.locked) == (12, 7)
    assert [tag.label.code for tag in wounded.tags] == ["tag.bleeding"]
    assert [ailment.name for ailment in party.characters[0].ailments] == ["stunned"]
    assert wounded.offers == ("first_aid",)
    assert len(simple.pictures) == 1 and not simple.offers


def test_the_terminal_draws_the_wounds_and_the_boxes_that_stay():
    text = camp("fatiguer Héléna 2", "encaisser Héléna --total 11 --jets 5,1").command("status").text
    assert "Légères ● ○ ○ ○ ○" in text
    assert "▩▩▩▩ ▩■■□" in text and "5 cases bloquées" in text


@pytest.mark.parametrize(("action", "who"), [("add", []), ("edit", ["Béol"])])
def test_the_forms_fold_the_wounds_away(action, who):
    form = FormMaker(session_of(camp())).form(action, who)
    new = {"constitution", "size", "life", "current_endurance", "light_wounds", "poisons"}
    assert new <= {field.name for group in form.folded for field in group.fields}
    assert {"endurance", "max_life", "armor"} <= {field.name for field in form.fields}


def test_wounds_and_poisons_go_through_a_spreadsheet():
    campaign = camp("encaisser Héléna --total 16 --jets 7,1", "premiers-soins Héléna", "attendre 2j")
    for command in ("soins-complets Héléna 3", "empoisonner Héléna 2 1h --vie 1d4 --nom Ciguë", "remède Héléna 1"):
        campaign.apply(command)
    copy = Campaign.create("reve", lang="fr")
    copy.import_text(exported(campaign, "party"))
    assert copy.status()["characters"] == campaign.status()["characters"]
    original, twin = (party_of(each).characters[0] for each in (campaign, copy))
    assert (twin.wound_list, twin.poisons) == (original.wound_list, original.poisons)
    assert (twin.wound_list[0].days, twin.wound_list[0].bonus) == (2, 3)


def test_a_column_of_life_alone_is_the_maximum():
    campaign = Campaign.create("reve", lang="fr")
    campaign.import_text("nom;volonté;vigilance;endurance;vie\nHéléna;12;0;24;13\n")
    assert party_of(campaign).characters[0].max_life == helena(campaign)["life"] == 13


@pytest.mark.parametrize("harm", ["modifier Héléna --vie 0", "encaisser Héléna --total 16"])
def test_the_planner_does_not_count_on_the_unconscious_or_the_bleeding(harm):
    campaign = camp(harm)
    summary, _ = campaign.advise("plan", hours=2)
    assert summary.steps[0]["shifts"] == [{"who": ["Béol"], "hours": 2}]
    assert any("Hors du plan" in note and "Héléna" in note for note in summary.notes)
    with pytest.raises(Refused, match="Héléna"):
        campaign.advise("plan", shifts=[{"who": "Héléna"}])


def test_a_watcher_whom_a_poison_brings_down_leaves_the_camp_unguarded_in_the_plan():
    campaign = camp("modifier Héléna --vie 1", "empoisonner Héléna 2 50min --vie 3")
    summary, _ = campaign.advise("plan", shifts=[{"who": "Héléna"}])
    # She stands through two rolls at 48 % with 10 % + 38 % of 48 %, which is 28.24 %.
    assert "72" in summary.rows[1][-1]

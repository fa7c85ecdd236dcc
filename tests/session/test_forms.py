"""The forms and the menu that the page makes from a game's declarations."""

import pytest
from inside import session_of

from veilleur import Campaign, InvalidInput
from veilleur.base.text import fold
from veilleur.model.params import Kind, Param
from veilleur.model.sheets import sheet_traits
from veilleur.parsing.forms import forms_of
from veilleur.rulesets import load_ruleset
from veilleur.session.controls.fields import FieldMaker
from veilleur.session.controls.forms import FormMaker
from veilleur.session.controls.menu import menu_of
from veilleur.session.controls.shortcuts import shortcuts

GAMES = ("anderia", "d20", "espri", "fifth", "reve", "simple", "vitality")
FOES = {
    "anderia": ("max_hp", 7, {"level": 1}, "niveau 1"),
    "espri": ("autumn", 3, {"season": "time", "winter": 3, "spring": 3, "summer": 3}, "hiver 3"),
    "reve": ("max_life", 14, {"will": 10, "vigilance": 0, "constitution": 14, "endurance": 28}, "endurance 28"),
    "d20": ("max_hp", 7, {"con": 10}, "constitution 10"),
    "fifth": ("max_hp", 7, {"ac": 10}, "ca 10"),
    "simple": ("max", 7, {}, None),
    "vitality": ("max_vitality", 7, {"con": 10}, "constitution 10"),
}


def campaign_of(game, *commands):
    campaign = Campaign.create(game, lang="fr", dice="auto", seed=1)
    for command in commands:
        campaign.apply(command)
    return campaign


def characters(campaign):
    return session_of(campaign).reader().party.characters


@pytest.mark.parametrize("game", GAMES)
def test_a_foe_needs_a_name_and_its_points_and_the_gm_is_told_what_is_assumed(game):
    key, points, assumed, told = FOES[game]
    short, whole = campaign_of(game), campaign_of(game)
    outcome = short.apply({"action": "add", "name": "Loup", "count": 2, key: points})
    whole.apply({"action": "add", "name": "Loup", "count": 2, key: points, **assumed})
    assert characters(short) == characters(whole)
    assert str(outcome).lower().count(told) == 1 if told else "Par défaut" not in str(outcome)
    assert "Par défaut" not in str([line.text for line in whole.log(9)])


@pytest.mark.parametrize(
    ("game", "command", "blow"),
    [
        ("anderia", "ajouter Loup adversaire pv 7", "dégâts Loup 3"),
        ("anderia", "ajouter Loup --adversaire --pv 7", "dégâts Loup 3"),
        ("espri", "ajouter Loup adversaire automne 3", "résister Loup blessure 9"),
        ("reve", "ajouter Loup adversaire vie 14", "encaisser Loup --total 17"),
        ("reve", "ajouter Loup --adversaire --vie 14", "encaisser Loup --total 17"),
        ("vitality", "ajouter Loup adversaire pv 7", "dégâts Loup 3"),
        ("vitality", "ajouter Loup --adversaire --pv 7", "dégâts Loup 3"),
    ],
)
def test_a_foe_that_is_typed_short_can_be_hit(game, command, blow):
    campaign = campaign_of(game, command)
    before = characters(campaign)
    campaign.apply(blow)
    assert characters(campaign) != before


@pytest.mark.parametrize(
    ("game", "lacking"),
    [("anderia", "Niveau"), ("espri", "Saison, Hiver"), ("reve", "Volonté, Vigilance"), ("vitality", "Constitution")],
)
def test_nothing_is_assumed_of_a_hero(game, lacking):
    key, points, _, _ = FOES[game]
    campaign = campaign_of(game)
    with pytest.raises(InvalidInput, match=lacking):
        campaign.apply({"action": "add", "name": "Ada", key: points})
    assert characters(campaign) == ()


@pytest.mark.parametrize(
    ("game", "label"), [("anderia", "PV max"), ("espri", "Automne"), ("reve", "Vie max"), ("vitality", "Vitalité max")]
)
def test_a_foe_without_points_is_refused_by_their_name(game, label):
    with pytest.raises(InvalidInput, match=label):
        campaign_of(game, "ajouter Loup --adversaire")


def test_what_is_given_of_a_foe_stands():
    [skeleton] = characters(campaign_of("vitality", "ajouter Squelette --adversaire --vitalité-max 6 --cha 1"))
    [guard] = characters(campaign_of("reve", "ajouter Garde --adversaire --vie-max 14 --endurance 25 --volonté 12"))
    assert skeleton.con is None
    assert (guard.endurance, guard.will, guard.constitution) == (25, 12, 10)


@pytest.mark.parametrize("game", GAMES)
def test_the_form_that_adds_shows_few_fields_and_loses_none(game):
    form, rules = FormMaker(session_of(campaign_of(game))).form("add", []), load_ruleset(game)
    first = [field.name for field in form.fields]
    folded = [field.name for group in form.folded for field in group.fields]
    assert first[:2] == ["name", FOES[game][0]] and {"foe", "count", "gender"} <= set(first) and len(first) <= 12
    assert len(form.folded) <= 5
    taken = {param.name for param in forms_of(rules)["add"].params} - {"counters", "known"}
    assert sorted(first + folded) == sorted({*taken, "secret"})
    assert [each.name for each in form.fields if each.required or each.required_of in ("foes", "both")] == first[:2]
    traits = sheet_traits(rules.sheet_type())
    declared = {*traits.basic, *traits.of_heroes, *(each for group in traits.groups.values() for each in group)}
    assert declared <= set(rules.sheet_type().__struct_fields__)


def test_the_form_that_adds_starts_on_the_likelier_side():
    campaign = campaign_of("anderia")

    def starts_on_foe():
        return next(each.value for each in FormMaker(session_of(campaign)).form("add", []).fields if each.name == "foe")

    sides = [starts_on_foe()]
    for command in ("ajouter Loup adversaire pv 7", "ajouter Ada niveau 1 pv 9", "start_fight"):
        campaign.apply(command)
        sides.append(starts_on_foe())
    assert sides == [False, True, False, True]


def test_a_form_starts_with_all_the_values_of_a_step_and_drops_what_fits_no_field():
    maker = FormMaker(session_of(campaign_of("vitality", "ajouter Loup adversaire pv 7")))
    given = {"name": "Feu", "modify": {"ac": -1}, "each": [{"action": "damage", "amount": "1d6", "type": "feu"}]}
    form = maker.form("effect", ["Loup"], given | {"by": "Loup", "then": {"a": 1}, "until": [3], "for": "3 to"})
    fields = {field.name: field for field in (*form.fields, *(each for group in form.folded for each in group.fields))}
    [row] = fields["each"].rows
    assert {each.name: each.value for each in row[:5]}.items() >= {**given["each"][0], "type": "fire"}.items()
    assert [fields[name].value for name in ("name", "by", "until", "for")] == ["Feu", "Loup", None, "3 to"]
    assert fields["then"].rows == []
    assert [group.is_open for group in form.folded] == [True, False]


@pytest.mark.parametrize("game", GAMES)
def test_the_menu_starts_with_a_few_and_has_each_action_once(game):
    menu, rules = menu_of(session_of(campaign_of(game))), load_ruleset(game)
    tiles = [*menu.common, *(tile for part in menu.others.values() for tile in part)]
    opened = [name for tile in tiles for name in tile.opens.values()]
    assert len(menu.common) <= 9 and opened[: len(rules.common_actions)] == list(rules.common_actions)
    assert len(opened) == len(set(opened))
    found = {name for tile in tiles for name in tile.names}
    assert {fold(each.name) for each in (*rules.actions, *rules.advisers)} <= found


@pytest.mark.parametrize("game", GAMES)
def test_no_poison_or_disease_is_among_the_conditions(game):
    listed, rules = shortcuts(session_of(campaign_of(game))), load_ruleset(game)
    assert [
        each.label for each in listed if each.kind == "condition" and each.searched[:6] in ("poison", "maladi")
    ] == []
    assert rules.effects.ill_actions or game == "simple"  # whose ailments are all the GM's own
    assert set(rules.effects.ill_actions) <= set(forms_of(rules))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_duration_is_shown_in_words_that_read_back(game, lang):
    reader = session_of(Campaign.create(game, lang=lang)).reader()
    maker, param = FieldMaker(reader), Param(name="for", kind=Kind.DURATION)
    for seconds in (1, 6, 30, 90, 3_600, 5_400, 86_400, 90_061):
        shown = maker.field(param, "wait", reader.values.written(param, seconds)).value
        assert " " in shown and reader.values.value(param, shown) == seconds


def test_the_journal_leaves_out_the_choices_that_the_form_that_adds_made_by_itself():
    step = {"action": "add", "name": "Ada", "level": 1, "max_vitality": 9, "con": 10}
    with Campaign.create("vitality", lang="fr") as campaign:
        campaign.apply({**step, "size": "medium", "regeneration_stopped_by": ["acid", "fire"]})
        assert session_of(campaign).view().last == "Ajouter · Ada · niveau 1 · vitalité max 9 · constitution 10"
        campaign.apply({**step, "name": "Bo", "size": "small", "regeneration_stopped_by": ["fire"]})
        assert session_of(campaign).view().last.endswith("taille petit · régénération arrêtée par feu")

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from inside import session_of

from veilleur import Campaign, InvalidInput
from veilleur.parsing.steps import StepReader, new_party
from veilleur.rulesets.reve import RULES
from veilleur.wording.translator import LANGUAGES, Translator

ACTORS = Path(__file__).parent / "reve_actors"


def actor(root="system"):
    return {
        "name": "Mirabelle",
        "type": "personnage",
        root: {
            "carac": {"volonte": {"value": "14"}, "chance": {"value": "12"}},
            "sante": {"endurance": {"value": 9, "max": 23}, "vie": {"value": 9, "max": 12}, "fatigue": {"value": 17}},
            "compteurs": {"moral": {"value": -1}, "ethylisme": {"value": 1}},
            "heure": "poissonacrobate",
        },
        "items": [
            {"name": "Vigilance", "type": "livre", root: {"niveau": 9}},
            {"name": "Esquive", "type": "competence", root: {"niveau": 5}},
            {"name": "Vigilance", "type": "competence", root: {"niveau": -2}},
        ],
    }


@pytest.mark.parametrize("root", ["system", "data"])
def test_an_actor_becomes_a_character(root):
    found = RULES.importer.read_actor(actor(root))
    reader = StepReader(RULES, new_party(RULES, "en"), "en")
    (character,) = reader.finish(reader.read({"action": "add", **found.values})).party.characters
    assert (character.name, character.will, character.luck, character.vigilance, character.endurance) == (
        "Mirabelle",
        14,
        12,
        -2,
        23,
    )
    assert (character.morale, character.fatigue, character.birth_hour) == (-1, 17, "poisson_acrobate")
    assert (character.life, character.max_life, character.current_endurance) == (9, 12, 9)
    assert (character.hurt, character.general_state - character.fatigue_penalty) == (0, -3)
    assert not found.problems
    assert [note.code for note in found.notes] == ["actor.maxima_as_saved", "actor.defaults"]


@pytest.mark.parametrize(("drink", "load", "hurt"), [(1, 0, 0), (0, 0, 0), ("-2", 0, 2), (-1, -2.0, 3)])
def test_hurt_is_drink_and_load(drink, load, hurt):
    record = actor()
    record["system"]["compteurs"] |= {"ethylisme": {"value": drink}, "surenc": {"value": load}}
    assert RULES.importer.read_actor(record).values["hurt"] == hurt


def test_what_is_missing_is_said():
    record = actor() | {"items": None}
    record["system"]["carac"] = {}
    record["system"]["sante"]["vie"]["max"] = "douze"
    found = RULES.importer.read_actor(record)
    assert [problem.code for problem in found.problems] == [
        "actor.unreadable",
        "actor.no_vigilance",
        "actor.unreadable",
    ]
    assert [note.code for note in found.notes] == [
        "actor.defaults",
        "actor.maxima_as_saved",
        "actor.no_life",
    ]


def test_two_levels_of_vigilance_are_not_chosen_between():
    record = actor()
    record["items"].append({"name": "vigilance", "type": "competence", "system": {"niveau": 4}})
    assert [problem.code for problem in RULES.importer.read_actor(record).problems] == ["actor.several_vigilances"]


@pytest.mark.parametrize("record", [{}, {"system": []}, {"name": "Ogre", "system": {"abilities": {"con": {}}}}])
def test_the_actor_of_another_game_is_left_alone(record):
    assert RULES.importer.read_actor(record) is None


def imported(path):
    campaign = Campaign.create("reve", lang="fr")
    preview = campaign.import_file(path)
    return session_of(campaign).service.snapshot().party.characters, preview.notes


def figures(character):
    return (
        character.name,
        character.will,
        character.vigilance,
        character.endurance,
        character.hurt + character.missing_life,
        character.gender,
        character.foe,
    )


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("creature", ("Griselle", 9, 3, 24, 0, None, True)),
        ("traveller", ("Ysaline", 12, 3, 24, 0, "feminine", False)),
        ("stale-maxima", ("Ombeline", 15, 2, 29, 4, None, False)),
    ],
)
def test_saved_actors(file, expected):
    (character,), _ = imported(ACTORS / f"{file}.json")
    assert figures(character) == expected


def test_the_preview_says_which_maxima_were_stale():
    _, notes = imported(ACTORS / "stale-maxima.json")
    assert any("Endurance" in note and "29 est recalculé" in note for note in notes)
    assert any("vie 10 sur 14" in note for note in notes)


def test_every_record_of_the_systems_own_packs(shared):
    creatures, _ = imported(shared / "samples" / "reve_creatures.db")
    assert [figures(character) for character in creatures] == [
        ("Zombrel", 5, 3, 27, 0, None, True),
        ("Félorn", 10, 0, 13, 0, None, True),
        ("Vipère jaune", 2, 3, 7, 0, None, True),
    ]
    assert (creatures[0].max_life, creatures[0].constitution) == (13, 14)
    assert [creature.armor for creature in creatures] == [2, -6, -8]
    (traveller,), _ = imported(shared / "samples" / "reve_traveller.db")
    assert figures(traveller) == ("le Voyageur Étranger", 13, 3, 24, 0, "feminine", False)
    assert (traveller.luck, traveller.birth_hour) == (11, "couronne")
    assert (traveller.life, traveller.constitution, traveller.armor) == (11, 13, 2)


@pytest.mark.parametrize(
    ("kind", "size", "constitution", "endurance", "fatigue"),
    [("personnage", "15", 15, 30, 60), ("personnage", 6, "7", 21, 42), ("creature", 15, 15, 40, 70)],
)
def test_only_a_travellers_endurance_is_derived(kind, size, constitution, endurance, fatigue):
    record = actor() | {"type": kind}
    record["system"]["carac"] |= {"taille": {"value": size}, "constitution": {"value": constitution}}
    record["system"]["sante"] |= {"endurance": {"max": 40}, "fatigue": {"value": 70}}
    values = RULES.importer.read_actor(record).values
    assert (values["endurance"], values["fatigue"]) == (endurance, fatigue)


@pytest.mark.parametrize(
    ("written", "gender"), [("F", "feminine"), (" femme", "feminine"), ("Mâle", "masculine"), ("H", "masculine")]
)
def test_the_sex_as_people_write_it(written, gender):
    record = actor()
    record["system"]["sexe"] = written
    assert RULES.importer.read_actor(record).values["gender"] == gender


def test_a_sex_that_is_not_understood_is_noted():
    record = actor()
    record["system"]["sexe"] = "selon la lune"
    found = RULES.importer.read_actor(record)
    assert "gender" not in found.values
    assert "actor.unknown_gender" in [note.code for note in found.notes]


def entity(endurance):
    carac = {"reve": {"value": "16"}, "niveau": {"value": "+3"}}
    return {"name": "Hurleur", "type": "entite", "system": {"carac": carac, "sante": {"endurance": {"max": endurance}}}}


def test_an_entity_is_a_foe_whose_dream_and_level_stand_in(tmp_path):
    (tmp_path / "entity.json").write_text(json.dumps(entity(30)))
    (character,), notes = imported(tmp_path / "entity.json")
    assert figures(character) == ("Hurleur", 16, 3, 30, 0, None, True)
    assert sum("en tient lieu" in note for note in notes) == 2
    assert character.life is None
    assert any("ni vie ni blessures" in note for note in notes)


def test_a_creature_without_vigilance_gets_0_and_a_note():
    found = RULES.importer.read_actor(actor() | {"type": "creature", "items": []})
    assert (found.values["vigilance"], found.problems) == (0, ())
    assert "actor.vigilance_assumed" in [note.code for note in found.notes]


@pytest.mark.parametrize(
    ("record", "cause"),
    [(entity(0), "non incarnée"), ({"name": "Barque", "type": "vehicule", "system": {"etat": {}}}, "véhicule")],
)
def test_what_cannot_tire_is_refused_by_name(record, cause):
    with pytest.raises(InvalidInput, match=f"{record['name']}.*{cause}"):
        Campaign.create("reve", lang="fr").import_text(json.dumps(record))


def test_one_level_written_in_two_ways_is_one_level():
    record = actor()
    record["items"].append({"name": "Vigilance", "type": "competencecreature", "system": {"niveau": "−2"}})
    assert RULES.importer.read_actor(record).values["vigilance"] == -2


def test_a_wounded_traveller_keeps_her_points_her_armour_and_her_wounds():
    (character,), notes = imported(ACTORS / "wounded.json")
    assert (character.life, character.max_life, character.constitution) == (9, 12, 13)
    assert (character.current_endurance, character.endurance) == (15, 24)
    assert character.armor == 1 + 3 + 2  # her hide, the jerkin, and the mean of a dented helm; not the spare mail
    assert [(each.grade, each.days, each.bleeding, each.bonus) for each in character.wound_list] == [
        ("serious", 3, False, 2),
        ("light", 1, False, 0),
        ("serious", 0, True, 0),
    ]
    for said in ("protection 6", "1d4 : la moyenne, 2", "elle saigne", "sonné", "Fièvre des joncs"):
        assert any(said in note for note in notes), said


@pytest.mark.parametrize(("life", "state"), [(0, "unconscious"), (-4, "unconscious"), (-5, "dead")])
def test_an_actor_without_life_is_in_a_coma_or_dead(life, state):
    record = json.loads((ACTORS / "wounded.json").read_text("utf-8"))
    record["system"]["sante"]["vie"]["value"] = life
    campaign = Campaign.create("reve")
    campaign.import_text(json.dumps(record))
    assert campaign.status()["characters"]["Perrine"]["state"] == state


def test_a_protection_that_cannot_be_read_is_refused_by_name():
    record = actor()
    record["items"].append({"name": "Broigne", "type": "Armure ", "system": {"equipe": True, "protection": "solide"}})
    with pytest.raises(InvalidInput, match="protection de Broigne"):
        Campaign.create("reve", lang="fr").import_text(json.dumps(record))


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.integers(0, 199), st.sampled_from([None, True, 1.5, float("nan"), 10**30, "", "²", [], [1], {}, {"a": 1}]))
def test_odd_json_gets_sentences_and_no_traceback(index, odd):
    record = json.loads((ACTORS / "wounded.json").read_text("utf-8")) if index % 3 else actor()
    everywhere = list(places(record))
    holder, key = everywhere[index % len(everywhere)]
    holder[key] = odd
    if found := RULES.importer.read_actor(record):
        for lang in LANGUAGES:
            assert all(Translator(lang, RULES).render(said) for said in (found.place, *found.notes, *found.problems))

"""What scenarios cannot show of turns and sources: a game's own dues, secrets, copies and exports."""

import pytest
import toy_game as toy
from msgspec.structs import replace

from veilleur import Campaign, InvalidInput, kit
from veilleur.builtin.effects import GiveEffect
from veilleur.builtin.fights import NextTurn, StartFight
from veilleur.engine.play import finish_order
from veilleur.game.actions import Order
from veilleur.rulesets import load_ruleset
from veilleur.session.screens.cards import card_for
from veilleur.session.viewer import player_of
from veilleur.testing.evenings import party_of
from veilleur.wording.translator import Translator


class Troll(toy.Character, frozen=True, kw_only=True):
    healing: kit.OwnTurn | None = None


def regenerate(troll, table):
    table.tell("regenerates", troll)
    return replace(troll, healing=kit.each_turn(troll, kit.TurnEdge.START, table))


class Trolls(toy.Toy):
    character = Troll

    def due(self, character, options):
        turn = character.healing
        if turn and turn.left is not None:
            yield kit.Due(turn.left, "regenerates", regenerate, priority=turn.priority(character.id))


def test_a_game_hangs_its_own_due_on_a_turn():
    rules = Trolls()
    party = toy.party_of(Troll(), Troll(healing=kit.OwnTurn(edge=kit.TurnEdge.START, left=1)))
    for action in (StartFight(initiative={1: 2, 2: 1}), GiveEffect(title="Ward", until=kit.TurnEdge.START, turn_of=2)):
        party = finish_order(rules, party, Order(action=action)).party
    told = [(event.code, event.name) for event in finish_order(rules, party, Order(action=NextTurn())).events]
    assert told[1:] == [("effect_ended", "A"), ("effect_ended", "B"), ("regenerates", "B")]


@pytest.fixture
def campaign():
    campaign = Campaign.create("anderia", dice="auto")
    for sheet in ("Ada --level 3 --max-hp 24", "Bo --level 3 --max-hp 24", "Witch --level 3 --max-hp 9 --foe"):
        campaign.apply(f"add {sheet}")
    return campaign


def status_of(campaign, name):
    return campaign.status()["characters"][name]


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("3r --until turn_end", "for_or_turn"),
        ("--turn-of Bo", "turn_of_needs_until"),
        ("--at turn_end", "at_needs_each"),
        ("--at turn_end --every 2r --each 'damage 1'", "every_or_at"),
        ("--concentration", "concentration_needs_source"),
        ("--by Bo --spell Mire", "spell_needs_concentration"),
    ],
)
def test_arguments_that_do_not_hold_together(campaign, keys, code):
    with pytest.raises(InvalidInput) as refusal:
        campaign.apply(f"effect Ada Web {keys}".replace("'", '"'))
    assert refusal.value.code == code


def test_undo_brings_a_set_back(campaign):
    campaign.apply("effect heroes Web --by Witch --concentration")
    campaign.apply("remove Witch")
    assert status_of(campaign, "Ada")["effects"] == []
    campaign.undo()
    assert (status_of(campaign, "Ada")["effects"], status_of(campaign, "Witch")["concentration"]) == (["Web"], "Web")


def test_a_copy_of_a_source_holds_nothing(campaign):
    campaign.apply("effect Ada Web --by Witch --concentration")
    campaign.apply("duplicate Witch")
    held = [each["concentration"] for each in campaign.status()["characters"].values()]
    assert held == [None, None, "Web", None]


def shown_to_ada(campaign):
    """Return all that Ada's player can read: her card, the status and the journal."""
    party = party_of(campaign)
    viewer, say = player_of(party.characters[0].id), Translator("en", load_ruleset("anderia"), party.options)
    card = card_for(viewer, party.characters[0], party, viewer.names(party), say)
    return repr((card, campaign.status(player="Ada"), campaign.log(player="Ada")))


def test_the_card_names_a_source_unless_it_is_hidden(campaign):
    campaign.apply("add Lurker --level 3 --max-hp 9 --foe --hidden")
    campaign.apply("effect Ada Web --by Witch --concentration")
    campaign.apply("effect Ada Dread --by Lurker --concentration --spell Nightmare --until turn_end --turn-of Lurker")
    shown = shown_to_ada(campaign)
    assert "held by Witch" in shown and "Dread" in shown
    assert "Lurker" not in shown and "Nightmare" not in shown


def test_a_secret_set_is_unknown_even_to_its_source(campaign):
    campaign.apply("effect Bo Web --by Ada --concentration --secret")
    assert "Web" not in shown_to_ada(campaign)
    campaign.apply("end-concentration Ada")
    assert "Web" not in shown_to_ada(campaign)


def test_an_effect_that_is_replaced_in_secret_seems_to_keep_its_source_and_its_end(campaign):
    campaign.apply("effect Ada Ward --by Bo --until turn_end")
    before = shown_to_ada(campaign)
    campaign.apply("effect Ada Ward 1h --by Witch --modify defense=-2 --secret")
    assert "Ward (Bo)" in before and "Ward (Bo)" in shown_to_ada(campaign)
    campaign.wait("1r")
    assert campaign.status(player="Ada")["characters"]["Ada"]["effects"] == []


def test_an_exported_party_keeps_its_ties_under_other_ids(campaign, tmp_path):
    campaign.apply("start-fight")
    campaign.apply("effect Ada Web --by Witch --concentration")
    campaign.apply("effect Bo Mark --until turn_start --turn-of Witch")
    campaign.export(tmp_path / "party.csv", "party")
    other = Campaign.create("anderia", dice="auto")
    other.apply("add Cy --level 3 --max-hp 24")
    other.import_file(tmp_path / "party.csv")
    assert status_of(other, "Witch")["concentration"] == "Web"
    other.apply({"action": "start_fight", "initiative": {"Bo": 4, "Cy": 3, "Witch": 2, "Ada": 1}})
    other.apply("next-turn")
    assert status_of(other, "Bo")["effects"] == ["Mark"]
    other.apply("next-turn")
    other.apply("end-concentration Witch")
    assert (status_of(other, "Ada")["effects"], status_of(other, "Bo")["effects"]) == ([], [])


def test_the_questions_of_a_set_that_ends_wait_in_a_file(tmp_path):
    with Campaign.create("anderia", tmp_path / "crypt.veilleur", dice="table") as campaign:
        for name in ("Ada", "Bo", "Witch"):
            campaign.add(name, level=3, max_hp=24)
        campaign.apply('effect Ada Bo Web --by Witch --concentration --then "damage 1d4"')
        campaign.apply("offstage Witch")
        campaign.answer(1)
    with Campaign.open(tmp_path / "crypt.veilleur") as campaign:
        campaign.answer(2)
        assert [status_of(campaign, name)["hp"] for name in ("Ada", "Bo")] == [23, 22]


SHEETS = {
    "d20": {"level": 5, "max_hp": 40, "con": 14},
    "fifth": {"level": 5, "max_hp": 40, "con": 14},
    "simple": {"max": 40},
    "vitality": {"level": 5, "max_vitality": 40, "con": 14},
    "anderia": {"level": 3, "max_hp": 24},
    "espri": {"season": "winter", "winter": 4, "spring": 3, "summer": 2, "autumn": 3},
    "reve": {"will": 11, "vigilance": 0, "endurance": 24, "max_life": 12},
}


@pytest.mark.parametrize("game", SHEETS)
def test_every_game_has_turns_sets_and_spreading(game):
    campaign = Campaign.create(game, dice="auto", seed=1)
    for name in ("Ada", "Bo"):
        campaign.add(name, **SHEETS[game])
    campaign.apply("define-ailment Itch --at turn_end --spreads")
    campaign.apply({"action": "start_fight", "initiative": {"Ada": 2, "Bo": 1}})
    campaign.apply("ailment Ada Itch")
    campaign.apply("effect Ada Web --until turn_end --turn-of Bo --by Bo --concentration")
    campaign.apply("next-turn")
    assert (status_of(campaign, "Bo")["ailments"], status_of(campaign, "Bo")["concentration"]) == (["Itch"], "Web")
    campaign.apply("next-turn")
    assert (status_of(campaign, "Ada")["effects"], status_of(campaign, "Bo")["concentration"]) == ([], None)

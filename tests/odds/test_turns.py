"""Own turns, sets, grips and spreading have the odds that plain play gives, by every method."""

import pytest
from inside import session_of
from msgspec.structs import replace

from veilleur import Campaign
from veilleur.odds.forecast import forecast
from veilleur.odds.query import Query, QueryStep
from veilleur.parsing.steps import StepReader
from veilleur.session.advice.outlook import Outlook
from veilleur.testing.odds_checks import brute_force

FIGHT = {"action": "start_fight", "initiative": {"Ada": 20, "Mage": 15, "Bo": 10}}
NEXT = {"action": "next_turn"}
HURT = {"action": "damage", "amount": "1d2"}
HELD = {"by": "Mage", "concentration": True}


def effect(who, name, **keys):
    return {"action": "effect", "who": who, "name": name, **keys}


def wait(rounds):
    return {"action": "wait", "for": f"{rounds}r"}


FIRE_ON_MAGE = effect("Mage", "Fire", at="turn_start", each=HURT)
THORNS = effect(["Ada", "Bo"], "Thorns", at="turn_end", each=HURT | {"amount": 1}, then=HURT, **HELD)
MARK = effect("Ada", "Mark", until="turn_end", turn_of="Mage", then=HURT)
COUGH = {"action": "define_ailment", "name": "Cough", "save_dice": "1d4", "dc": 3, "every": "1r", "spreads": True}
BLESSING = effect("Ada", "Blessing", modify={"tests": "1d2"}, **HELD)

# What has been played already, and the steps of the question.
CASES = {
    "turns in a fight": ([], [FIRE_ON_MAGE, MARK, FIGHT, NEXT, NEXT, NEXT, NEXT]),
    "turns out of a fight": ([FIRE_ON_MAGE, MARK], [wait(3)]),
    "a fight that ends": ([FIGHT, FIRE_ON_MAGE, MARK], [NEXT, wait(2)]),
    "a set in a fight": ([FIGHT, FIRE_ON_MAGE, THORNS], [NEXT] * 5),
    "a set out of a fight": ([FIRE_ON_MAGE, THORNS], [wait(3)]),
    "a set that the question begins": ([], [FIRE_ON_MAGE, THORNS, wait(2)]),
    "a set that a blow may end": ([THORNS], [HURT | {"who": "Mage", "amount": "1d4"}, wait(1)]),
    "a source that is removed": ([THORNS], [HURT | {"who": "Bo"}, {"action": "remove", "who": "Mage"}, wait(1)]),
    "a set that runs out": ([], [effect(["Ada", "Bo"], "Web", **{"for": "1d2 rounds"}, **HELD), wait(1)]),
    "added dice": ([BLESSING], [HURT | {"who": "Ada", "amount": 15}]),
    "spreading": ([COUGH | {"beat_save": False}, {"action": "ailment", "who": "Ada", "name": "Cough", "force": "failure"}], [wait(2)]),
    "spreading that the question begins": ([COUGH | {"beat_save": False}], [{"action": "ailment", "who": "Bo", "name": "Cough"}, wait(2)]),
}  # fmt: skip

GRAPPLE = {"action": "afflict", "who": "Ada", "condition": "grappled", "by": "Mage"}
DAZE = {"action": "afflict", "who": "Mage", "condition": "stunned", "save": "con", "dc": 11}
CASES_OF_FIFTH = {
    "a grappler who may die": ([GRAPPLE, FIRE_ON_MAGE], [wait(2)]),
    "a grappler who may be stunned": ([GRAPPLE], [DAZE]),
    "a grapple that the question begins": ([FIRE_ON_MAGE], [GRAPPLE | {"save": "str", "dc": 11}, wait(2)]),
    "a turn lost to surprise": ([FIRE_ON_MAGE], [FIGHT | {"surprised": ["Mage"]}, NEXT, NEXT, NEXT]),
}
GAMES = {"anderia": ({"foes_die_at_zero": True}, CASES), "fifth": ({"edition": 2014}, CASES_OF_FIFTH)}


def campaign_after(steps, game="anderia"):
    campaign = Campaign.create(game, dice="auto", seed=1, options=GAMES[game][0])
    for sheet in ("Ada --level 9 --max-hp 20", "Bo --level 9 --max-hp 20", "Mage --level 9 --max-hp 3 --foe"):
        campaign.apply(f"add {sheet}")
    for step in steps:
        campaign.apply(step)
    return campaign


@pytest.mark.parametrize(("game", "case"), [(game, case) for game, (_, cases) in GAMES.items() for case in cases])
def test_every_method_gives_what_plain_play_gives(game, case):
    played, asked = GAMES[game][1][case]
    situation = Outlook(session_of(campaign_after(played, game))).situation()
    rules, party = situation.rules, situation.party
    steps = list(StepReader(rules, party, "en").read_ahead(asked))
    query = Query(rules=rules, party=party, steps=tuple(map(QueryStep, steps)))
    expected = brute_force(rules, party, steps, 100_000)

    exact = forecast(query)
    assert exact.exact and exact.stops[0] == expected

    named = {party.characters[0].id, *(each for step in steps for each in step.order.named)}
    alone = forecast(replace(query, only=frozenset(named))).stops[0]
    assert all(alone.get(fact) == chance for fact, chance in expected.items() if fact[0] == "Ada")

    sampled = forecast(query, samples=300, seed=1).stops[0]
    assert sampled.keys() <= expected.keys()
    assert all(abs(sampled.get(fact, 0) - chance) < 0.12 for fact, chance in expected.items())

"""What spares work in a crowd, or on a long journey, changes nothing of what comes out."""

import pytest

from tests.support.plain_sheets import SHEETS
from veilleur import Campaign
from veilleur.engine import clock
from veilleur.engine.play import Policy, play_order
from veilleur.engine.rehearsal import rehearse
from veilleur.odds.budget import Budget
from veilleur.odds.exact import orders
from veilleur.session.advice import risks

HARM = {"reve": "exert 1", "espri": "harmony 1"}


def party_of(campaign):
    return campaign._session.service.snapshot().party


def fight(game, fighters, path=None):
    campaign = Campaign.create(game, path, seed=3, dice="auto", lang="en")
    campaign.apply(f"add Orc --count {fighters} {SHEETS[game]}")
    campaign.apply("start-fight")
    return campaign


def story_of_fight(game):
    """Each of the first turns sets a beat or an end of its own, so that timers wait at many places."""
    harm = HARM.get(game, "damage 1d2")
    with fight(game, 6) as campaign:
        for turn in range(24):
            who = f"'Orc {turn % 6 + 1}'"
            if turn < 4:
                campaign.apply(f"effect {who} Acid {turn + 1}r --each '{harm}'")
            elif turn < 8:
                campaign.apply(f"effect {who} Blessing{turn} {turn - 3}r")
            campaign.do("next_turn")
        return [line.text for line in campaign.log()], party_of(campaign)


@pytest.mark.parametrize("game", SHEETS)
def test_a_fight_goes_as_it_would_if_the_clock_looked_at_everyone(game, monkeypatch):
    story = story_of_fight(game)
    monkeypatch.setattr(clock, "those_stirring", lambda table, fight: list(table.characters))
    assert story == story_of_fight(game)
    assert sum("Acid" in line for line in story[0]) > 6


def test_a_turn_asks_the_rules_nothing_of_those_who_have_not_changed(monkeypatch):
    with fight("vitality", 10) as campaign:
        campaign.apply("damage all 1")  # it leaves timers that stay at 0 once they have run out
        campaign.apply("effect all Blessing 9r")
        for _ in range(13):
            campaign.do("next_turn")
        rules, asked = type(campaign._session.rules), []
        due = rules.due
        monkeypatch.setattr(rules, "due", lambda self, who, options: asked.append(who.name) or due(self, who, options))
        campaign.apply("damage 'Orc 9' 1")
        campaign.do("next_turn")
    assert set(asked) == {"Orc 9"}


def test_the_party_in_memory_is_the_one_in_the_file(tmp_path):
    path = tmp_path / "fight.veilleur"
    with fight("vitality", 4, path) as campaign:
        commands = ["damage 'Orc 2' 3", "remove 'Orc 4'", "undo", "undo", f"add Elf {SHEETS['vitality']}", "undo"]
        for command in [*commands, f"add Imp {SHEETS['vitality']}", "damage Imp 1", "undo", "redo"]:
            campaign.command(command)
            with Campaign.open(path) as fresh:
                assert party_of(fresh) == party_of(campaign)
        assert [each.name for each in party_of(campaign).characters][-2:] == ["Orc 4", "Imp"]


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize(
    "setting",
    [
        "count rations 16",
        "remind Fair 6d",
        "effect 'Ada 1' Charm 5d",
        "effect 'Ada 1' Tithe --every 1d --each 'count coins +1'",
    ],
)
def test_a_journey_is_rehearsed_as_it_is_played(game, setting):
    with Campaign.create(game, dice="auto", lang="en") as campaign:
        campaign.apply(f"add Ada --count 2 --foe no {SHEETS[game]}")
        campaign.apply(setting)
        rules, party = campaign._session.rules, party_of(campaign)
        order = campaign._session.reader().read({"action": "travel", "days": 12}).order
    ends = [play(rules, party, order, (), Policy.ASK_ALL) for play in (rehearse, play_order)]
    rehearsed, played = (end.table.party() if hasattr(end, "table") else end.party for end in ends)
    assert rehearsed == played
    assert played.elapsed > 4 * 86_400


def test_the_exact_odds_of_a_journey_keep_to_their_budget(monkeypatch):
    monkeypatch.setattr(risks, "WHILE_PLAYERS_WAIT", Budget(seconds=0.01, samples=2))
    branches, perform = [], orders.perform
    monkeypatch.setattr(orders, "perform", lambda order, table: branches.append(order) or perform(order, table))
    with Campaign.create("reve", seed=1, dice="auto", lang="en") as campaign:
        campaign.apply(f"add Ada --foe no {SHEETS['reve']}")
        campaign.apply("damage Ada --total 15")
        assert not campaign.preview("travel 60").exact
    assert 0 < len(branches) < 100

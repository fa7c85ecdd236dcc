"""The risk marks: whom they are on, what they say, and which of them an action outdates."""

import pytest
from inside import session_of

from veilleur import Campaign, Refused
from veilleur.base.jobs import JobRunner, ignore_progress
from veilleur.odds.budget import Budget
from veilleur.odds.forecast import forecast
from veilleur.session.advice import marks
from veilleur.session.advice.marks import MarkBook, work_out
from veilleur.session.advice.outlook import Outlook

SEASONS = "--season spring --winter 2 --spring 3 --summer 2 --autumn 2"


def played(game, *commands):
    campaign = Campaign.create(game, lang="en", dice="auto", seed=1)
    for command in commands:
        campaign.apply(command)
    return campaign


def situation_of(campaign):
    return Outlook(session_of(campaign)).situation()


def bring_up_to_date(book, campaign, *, sharpens=False):
    """Return the names of those who had to be worked out."""
    names, situation = [], situation_of(campaign)
    while task := book.next_task(situation, sharpens=sharpens):
        names += [hero.name for hero in task.heroes]
        book.add(task, work_out(task, ignore_progress, JobRunner()))
    return names


def figures(book, campaign):
    return {name: mark.figure for name, mark in book.marks(situation_of(campaign), "en").cards.items()}


@pytest.fixture
def ambush():
    heroes = [f"add {name} --level 5 --max-vitality 40 --con 14 --fortitude 6" for name in ("Ada", "Bo", "Cy")]
    foe = "add Orc --foe --level 5 --max-vitality 40 --con 14 --fortitude 6"
    return played("vitality", *heroes, foe, "damage ada,bo,orc 54 --rolls 12,12,12")


@pytest.mark.parametrize("fight", [[], ["initiative"]])
def test_a_blow_outdates_only_its_victims_mark(ambush, fight):
    for command in fight:
        ambush.apply(command)
    book = MarkBook()
    assert bring_up_to_date(book, ambush) == ["Ada", "Bo"]
    assert figures(book, ambush) == {"Ada": "50 %", "Bo": "50 %"}
    ambush.apply("damage orc 1")
    assert figures(book, ambush) == {"Ada": "50 %", "Bo": "50 %"} and bring_up_to_date(book, ambush) == []
    ambush.apply("edit bo --fortitude 12")
    assert figures(book, ambush) == {"Ada": "50 %"}
    assert book.marks(situation_of(ambush), "en").jumps == {}  # they would leave Bo out
    assert bring_up_to_date(book, ambush) == ["Bo"]
    assert book.marks(situation_of(ambush), "en") == Outlook(session_of(ambush)).marks(situation_of(ambush))
    assert figures(book, ambush)["Bo"] != "50 %"


@pytest.mark.parametrize("command", ["wait 10min", "options --relapse-resets-dc"])
def test_the_clock_and_the_house_rules_outdate_every_mark(ambush, command):
    book = MarkBook()
    bring_up_to_date(book, ambush)
    ambush.apply(command)
    assert figures(book, ambush) == {} and bring_up_to_date(book, ambush) == ["Ada", "Bo"]


def fresh_figures(campaign, monkeypatch):
    """Return the figures with everyone followed together."""
    with monkeypatch.context() as patch:
        patch.setattr(marks, "are_apart", lambda rules, party: False)
        book = MarkBook()
        bring_up_to_date(book, campaign)
        return figures(book, campaign)


WATCHER = "--will 12 --vigilance -2 --endurance 12 --fatigue 14 --max-life 12 --constitution 12"
PARTIES = {
    "espri": (f"add Ada {SEASONS} --afflictions poison:2", f"add Bo {SEASONS}", f"add Orc --foe {SEASONS}"),
    "reve": (f"add Ada {WATCHER}", f"add Bo {WATCHER}", f"add Orc --foe {WATCHER}", "watch ada 2 --no-advance"),
}


@pytest.mark.parametrize(
    ("game", "blow"), [("espri", "edit {} --afflictions poison:2"), ("reve", "damage {} --total 22")]
)
def test_where_nothing_is_spreading_a_blow_outdates_only_its_victims_mark(game, blow, monkeypatch):
    campaign, book = played(game, *PARTIES[game]), MarkBook()
    assert bring_up_to_date(book, campaign) == ["Ada"]
    before = figures(book, campaign)
    campaign.apply(blow.format("orc"))
    assert list(before) == ["Ada"] and figures(book, campaign) == before and bring_up_to_date(book, campaign) == []
    campaign.apply(blow.format("bo"))
    assert figures(book, campaign) == before and bring_up_to_date(book, campaign) == ["Bo"]
    assert figures(book, campaign) == fresh_figures(campaign, monkeypatch) and "Bo" in figures(book, campaign)


@pytest.mark.parametrize(
    ("game", "command"),
    [
        ("espri", "edit orc --afflictions disease:2"),
        ("espri", "effect orc Miasme 1h --then 'resist disease 3'"),
        ("reve", "watch orc 1 --timed --no-advance"),
    ],
)
def test_a_foe_who_can_reach_the_heroes_outdates_their_marks(game, command):
    campaign, book = played(game, *PARTIES[game], "remove bo"), MarkBook()
    bring_up_to_date(book, campaign)
    assert list(figures(book, campaign)) == ["Ada"]
    campaign.apply(command)
    assert figures(book, campaign) == {} and bring_up_to_date(book, campaign) == ["Ada"]


def test_a_mark_that_hangs_on_a_companion_goes_with_that_companions_state():
    healer = f"add Bo {SEASONS} --talents medicine"
    campaign = played("espri", f"add Ada {SEASONS} --afflictions poison:3", healer, "attend ada --by bo --total 0")
    book = MarkBook()
    bring_up_to_date(book, campaign)
    assert list(figures(book, campaign)) == ["Ada"]
    campaign.apply("harmony bo")
    assert figures(book, campaign) == {}


def test_a_small_risk_has_no_mark_and_a_mark_says_what_it_assumes(ambush):
    ambush.apply("infect cy filth_fever --force failure")
    assert 0 < ambush.odds("cy").curves[0].risk[-1] < 0.01
    shown = Outlook(session_of(ambush)).marks(situation_of(ambush))
    assert list(shown.cards) == ["Ada", "Bo"] and "Cy" not in shown.jumps["day"].sentence
    assert shown.cards["Ada"].sentence == "Risk of death within 7 days: 50 %, if nobody does or spends anything more"


def test_an_estimate_is_sharpened_on_each_budget_in_turn():
    campaign = played("espri", f"add Ada {SEASONS} --afflictions disease:3", *(f"add {n} {SEASONS}" for n in "BCDEF"))
    book, samples = MarkBook([Budget(states=50, samples=count) for count in (10, 20, 40)]), []
    for sharpens in (False, True, True):
        task = book.next_task(situation_of(campaign), sharpens=sharpens)
        finding = work_out(task, ignore_progress, JobRunner())
        book.add(task, finding)
        samples.append(finding.stakes[task.times[-1]][0].accuracy.samples)
        assert book.next_task(situation_of(campaign)) is None
    assert samples == [10, 20, 40] and book.next_task(situation_of(campaign), sharpens=True) is None


def test_a_hero_who_cannot_be_worked_out_costs_the_others_only_the_jumps(ambush, monkeypatch):
    def refusing_ada(query, **limits):
        if query.only == {1}:
            raise Refused("too_much_due", most=1)
        return forecast(query, **limits)

    monkeypatch.setattr(marks, "forecast", refusing_ada)
    shown = Outlook(session_of(ambush)).marks(situation_of(ambush))
    assert (list(shown.cards), shown.jumps) == (["Bo"], {})

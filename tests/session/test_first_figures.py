"""Rough figures that come at once, for a program that asks for them and for a person who is waiting."""

import pytest
from inside import session_of

from veilleur import Campaign
from veilleur.base.jobs import ignore_progress
from veilleur.odds.budget import Budget
from veilleur.session import declarations
from veilleur.session.advice.outlook import Outlook
from veilleur.session.commands.odds import print_odds, ranking_asked
from veilleur.views.writer import TextWriter


@pytest.fixture
def dying(monkeypatch):
    """Her first look is sampled, and her whole answer is exact."""
    campaign = Campaign.create("vitality", lang="en")
    for line in ("add Ada --con 14 --fortitude 6", "add Bo --con 12", "edit Ada --state dying"):
        campaign.apply(line)
    monkeypatch.setattr("veilleur.session.advice.outlook.FIRST_LOOK", Budget(seconds=1e-9, samples=40))
    return campaign


def test_a_quick_answer_gives_an_interval_that_holds_the_true_risk(dying):
    (rough,) = dying.odds("Ada", "1d", quick=True).curves
    rough_row = dying.remedies("Ada", "1d", quick=True).left_alone
    (true,) = dying.odds("Ada", "1d").curves
    assert true.exact and rough.samples == 40 and not rough_row.exact
    assert all(low < true.risk[-1] < high for low, high in (rough.interval, rough_row.interval))


def test_a_quick_preview_is_an_estimate_where_the_whole_one_is_exact(dying):
    rough, true = dying.preview("wait 1d", quick=True), dying.preview("wait 1d")
    assert true.exact and "≈" not in true.warning
    assert not rough.exact and "≈" in rough.warning


@pytest.mark.parametrize(
    ("progress", "quick", "is_told"),
    [(ignore_progress, False, True), (ignore_progress, True, False), (None, False, False)],
)
@pytest.mark.parametrize("name", ["odds", "remedies"])
def test_only_someone_who_waits_for_the_whole_answer_is_told_a_first_estimate(dying, name, progress, quick, is_told):
    outlook, out = Outlook(session_of(dying), progress), TextWriter()
    if name == "odds":
        print_odds(declarations.Odds(subject="Ada", duration="1d", quick=quick), outlook, out)
    else:
        ranking_asked(declarations.Remedies(who="Ada", duration="1d", quick=quick), outlook, out)
    assert any(line.startswith("First estimate.") and "≈" in line for line in out.lines) == is_told

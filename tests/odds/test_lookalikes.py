"""A preview that follows one of each kind of foe says what one that follows them all says."""

import pytest

from tests.support.plain_sheets import SHEETS
from veilleur import Campaign
from veilleur.base.errors import Refused
from veilleur.odds import lookalikes
from veilleur.session.advice import risks

BLOWS = [
    "damage foes 2d20",
    "damage all 2d20 --shared",
    "damage 'Orc 1-5' 2d20 --shared --half 'Orc 2' --spared 'Orc 3'",
    "damage 'Orc 2,Orc 4' 2d20",
]


def crowd(game):
    campaign = Campaign.create(game, seed=1, dice="auto", lang="en")
    campaign.apply(f"add Hero --count 2 --foe no {SHEETS[game]}")
    campaign.apply(f"add Orc --count 8 --foe {SHEETS[game]}")
    campaign.apply("damage 'Orc 6' 9")
    campaign.apply("offstage 'Orc 7'")
    return campaign


@pytest.mark.parametrize("game", ["anderia", "d20", "fifth", "simple"])
@pytest.mark.parametrize("blow", BLOWS)
def test_each_foe_has_the_risk_of_their_likes(game, blow, monkeypatch):
    monkeypatch.setattr(lookalikes, "FOLLOWED_AT_ONCE", 3)
    with crowd(game) as campaign:
        quick = campaign.preview(blow)
        monkeypatch.setattr(lookalikes, "_is_one_instant", lambda query: False)
        whole = campaign.preview(blow)
    assert whole.exact
    assert whole.risks
    assert (quick.exact, quick.risks, quick.warning) == (whole.exact, whole.risks, whole.warning)


def test_a_blow_is_tried_on_one_of_those_who_are_alike(monkeypatch):
    followed, forecast = [], risks.forecast
    monkeypatch.setattr(risks, "forecast", lambda query, **how: followed.append(query.only) or forecast(query, **how))
    with crowd("d20") as campaign:
        assert "Orc 8" in campaign.preview("damage foes 2d20").risks
    assert followed == [{1, 3, 8, 9}]  # a hero, an orc, the hurt orc and the one offstage


def test_a_refusal_for_one_is_a_refusal_for_all():
    with crowd("d20") as campaign, pytest.raises(Refused, match="Orc 7"):
        campaign.preview("damage 'Orc 1,Orc 7' 2d20")

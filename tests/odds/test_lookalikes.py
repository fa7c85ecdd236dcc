"""A preview that follows one of each kind of foe says what one that follows them all says."""

import pytest

from tests.support.plain_sheets import SHEETS
from veilleur import Campaign
from veilleur.odds.lookalikes import with_one_of_each
from veilleur.session.advice import risks

BLOWS = [
    "damage foes 4d10",
    "damage all 5d8 --shared",
    "damage 'Orc 1-5' 4d12 --shared --half 'Orc 2' --spared 'Orc 3'",
    "damage 'Orc 2,Orc 4' 4d10",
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
    followed = []

    def noting(query):
        fewer, stand_ins = with_one_of_each(query)
        followed.append(fewer.only)
        return fewer, stand_ins

    with crowd(game) as campaign:
        monkeypatch.setattr(risks, "with_one_of_each", noting)
        quick = campaign.preview(blow)
        monkeypatch.setattr(risks, "with_one_of_each", lambda query: (query, {}))
        whole = campaign.preview(blow)
    assert len(followed[0]) < 10
    assert whole.exact
    assert whole.risks
    assert (quick.exact, quick.risks, quick.warning) == (whole.exact, whole.risks, whole.warning)

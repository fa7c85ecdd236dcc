"""What is a player's own on their page: their cards, their controls and their dialogs."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from veilleur.model.players import PlayersAct
from veilleur.session.controls.pad import PadMaker, may_act
from veilleur.session.session import Session
from veilleur.views.html import render
from veilleur.views.odds import RiskMarks
from veilleur.views.screen import View
from veilleur.wording.translator import Translator

PHONE_PANELS = ("take", "dice", "own_initiative")
_DICE = (4, 6, 8, 10, 12, 20, 100)


def phone_regions(
    session: Session, view: View, marks: RiskMarks, say: Translator, fragment: Callable[..., Markup]
) -> dict[str, Markup]:
    """Return those regions. `fragment` renders a template, or has it ready."""
    acts, is_proposed = may_act(session, view), view.players_act != PlayersAct.OWN
    cards = {
        card.name: fragment(
            "own_card.html" if acts and not (card.dead or card.offstage) else "card.html",
            say,
            card=card,
            mark=marks.cards.get(card.name) if view.shows_odds else None,
            gm=False,
            odds=view.shows_odds,
            is_proposed=is_proposed,
        )
        for card in view.cards
    }
    acting = view.fight.turn if view.fight and view.fight.is_own_turn else None
    regions = dict.fromkeys(("own-turn", "pad", "proposals", "stocks"), Markup())
    regions["party"] = Markup(render("own_cards.html", say, cards=cards, acting=acting))
    if acts:
        regions["pad"] = fragment("pad.html", say, pad=PadMaker(session, view).pad())
    if acts and acting:
        regions["own-turn"] = fragment("own_turn.html", say, is_proposed=is_proposed)
    if view.proposals:
        regions["proposals"] = fragment("own_proposals.html", say, proposals=view.proposals)
    if view.counters:
        regions["stocks"] = fragment("stocks.html", say, counters=view.counters, may_act=acts)
    return regions


def phone_panel(session: Session, name: str, who: Sequence[str]) -> dict[str, object]:
    """Return the values of the template of one of `PHONE_PANELS`."""
    with session.reading():
        maker = PadMaker(session, session.view())
        if name == "take":
            return {"taking": maker.taking(who)}
        return {"who": maker.known(who)[0], "dice": _DICE, "is_proposed": not maker.plays_own}

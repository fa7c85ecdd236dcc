"""Everyone in sight, arranged for a phone or for the shared screen."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from veilleur.views.cards import CardView
from veilleur.views.screen import View
from veilleur.wording.journal import in_bundles

_MOST_WITH_THE_DEAD = 12
_GRIDS = ((2, 4), (3, 6), (4, 8), (5, 10), (6, 14), (8, 24))
"""The columns and rows that the shared screen can have, the largest letters first. `screen.css` sizes each."""


class Standing(Struct, frozen=True, kw_only=True):
    """One character in the line-up."""

    card: CardView
    rank: int = 0
    """Their place in the order of the fight, from 1. It is 0 for those who have none."""
    is_turn: bool = False
    is_own: bool = False


class Lineup(Struct, frozen=True, kw_only=True):
    """The fighters in their order, and then the others."""

    everyone: list[Standing]
    more_dead: int
    """How many dead foes are left out, in a crowd."""
    rows: int
    """How many lines each column of the shared screen has."""


def lineup_of(view: View) -> Lineup:
    """Return the line-up of a player's view. Their own characters have a card above, so they only hold their place."""
    order, turn = (view.fight.order, view.fight.turn) if view.fight else ([], None)
    ranks = {name: rank for rank, name in enumerate(order, start=1)}
    own = [CardView(name=card.name, word="", tone="", foe=card.foe) for card in view.cards if card.name in ranks]
    everyone = [
        *(Standing(card=card, is_own=True) for card in own),
        *(Standing(card=card) for card in view.others),
    ]
    everyone = [replace(each, rank=ranks.get(each.card.name, 0), is_turn=each.card.name == turn) for each in everyone]
    everyone.sort(key=lambda each: (not each.rank, each.rank, each.card.dead))
    shown = everyone
    if len(everyone) > _MOST_WITH_THE_DEAD:
        shown = [each for each in everyone if not (each.card.dead and each.card.foe)]
    foes = sum(each.card.foe for each in shown)
    return Lineup(everyone=shown, more_dead=len(everyone) - len(shown), rows=_rows_for(len(shown) - foes, foes))


def _rows_for(heroes: int, foes: int) -> int:
    fitting = (rows for columns, rows in _GRIDS if ceil(heroes / rows) + ceil(foes / rows) <= columns)
    return next(fitting, _GRIDS[-1][1])


def latest_news(view: View, most: int) -> list[str]:
    """Return the last few lines of a view's journal, oldest first."""
    entries = [*reversed(view.journal), *filter(None, [view.in_progress])]
    bundles = [bundle for entry in entries for bundle in in_bundles(entry.lines)]
    return [bundle[0].together or bundle[0].summary for bundle in bundles[-most:]]

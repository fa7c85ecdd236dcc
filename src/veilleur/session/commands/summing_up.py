"""The evening's summary, as each front end asks for it."""

from veilleur.campaign.sittings import is_after_long_pause
from veilleur.session.screens.summary import summary_for
from veilleur.session.session import Session
from veilleur.session.viewer import PLAYERS
from veilleur.views.summary import Summary


def summary_of(session: Session, *, for_players: bool = False) -> Summary:
    """Return the summary. Anyone but the GM gets the players' version, whatever they ask for."""
    viewer = session.viewer if session.viewer.is_gm and not for_players else PLAYERS
    with session.reading():
        return summary_for(viewer, session.service.store, session.translator())


def greeting_mark(session: Session) -> str:
    """Return what tells this return of the GM's from any other, or nothing if they have not been away."""
    with session.reading() as now:
        is_back = now.party.elapsed > 0 and is_after_long_pause(session.service.store.database)
        return f"{session.campaign_id}-{now.head}" if is_back else ""

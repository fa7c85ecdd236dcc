"""The Players panel: what players may do, who holds which link, and who is there."""

from functools import lru_cache

from markupsafe import Markup
from msgspec import Struct

from veilleur.model.players import PlayersAct
from veilleur.web.admin import player_links
from veilleur.web.context import RequestContext


class Seat(Struct, kw_only=True):
    """One link with the characters that it opens, or one character who has none. The shared screen has no name."""

    names: list[str]
    key: str | None
    link: str | None
    code: Markup
    is_there: bool
    """A page is open on its link."""
    is_shown: bool = False
    """Its code is unfolded."""


def players_panel(context: RequestContext) -> dict[str, object]:
    """Return the values of the panel's template."""
    with context.session.reading() as now:
        links, chosen = player_links(context), now.settings.players_act
    secrets_there = context.broadcaster.secrets_there()
    seats: list[Seat] = []
    for each in links:
        seat = next((known for known in seats if each.key and known.key == each.key), None)
        if seat is None:
            is_there = each.key is not None and each.key.partition(".")[2] in secrets_there
            seat = Seat(names=[], key=each.key, link=each.link, code=_qr_code(each.link), is_there=is_there)
            seats.append(seat)
        if each.who:
            seat.names.append(each.who)
        # The shared screen is asked for by an empty name.
        seat.is_shown |= context.request.query_params.get("shown") == (each.who or "")
    # Links that were given out before the GM was ever asked were given out to look, and nothing more.
    is_only_suggested = chosen is None and not any(each.who and each.key for each in links)
    network, door = context.state.network, context.state.door
    return {
        "seats": seats,
        "unseated": [each.who for each in links if each.who and not each.key],
        "players_act": PlayersAct.OWN if is_only_suggested else chosen or PlayersAct.NO,
        "is_only_suggested": is_only_suggested,
        "door": door.view_for(context.session) if door else None,
        "shows_services": "services" in context.request.query_params,
        "network": network,
        "addresses": network.addresses(),
        "phones_are_in": network.lan,
        "has_program": context.state.program is not None,
    }


@lru_cache(maxsize=64)  # the panel is drawn again each time that someone comes or goes
def _qr_code(link: str | None) -> Markup:
    import segno

    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", border=3) if link else "")

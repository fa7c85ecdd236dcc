"""The links that open a campaign to a player or to the shared screen."""

import secrets

from veilleur.base.errors import InvalidInput
from veilleur.campaign import places
from veilleur.campaign.service import UNGUARDED, Guard
from veilleur.campaign.store import EVERYONE
from veilleur.session.session import Session
from veilleur.session.viewer import SCREEN, Viewer, player_of


def links_of(session: Session) -> dict[str | None, str | None]:
    """Return the secret of each character's link by name, and under None the shared screen's. None means no link."""
    with session.reading() as now:
        session.viewer.require_gm()
        links = session.service.store.links()
    seated = [each for each in now.party.characters if not each.foe or each.id in links]
    by_name: dict[str | None, str | None] = {each.name: links.get(each.id) for each in seated}
    return by_name | {None: links.get(EVERYONE)}


def secrets_of(session: Session) -> list[str]:
    """Return the secret of each link, once. Its characters may be out of the party for the moment."""
    with session.explaining(), session.service.store.transaction():
        session.viewer.require_gm()
        return sorted(set(session.service.store.links().values()))


def set_link(
    session: Session, who: str | None, *, revoke: bool, shared_with: str | None = None, guard: Guard = UNGUARDED
) -> None:
    """Make a link for a character's player, or with nobody named for the shared screen; or revoke it.

    With `shared_with`, the character joins that one's link, and one player holds both.
    """
    with session.explaining():
        session.viewer.require_gm()
        store = session.service.store
        character_id = EVERYONE if who is None else session.known_names().one(who).id
        if shared_with is not None and (who is None or revoke):
            raise InvalidInput("link_needs_who")
        owner = character_id if shared_with is None else session.known_names().one(shared_with).id

        def change(_: object) -> None:
            if revoke:
                store.set_link(character_id, None)
                return
            token = store.links().get(owner) or secrets.token_urlsafe(16)
            for each in (owner, character_id):
                store.set_link(each, token)

        session.service.change_outside_journal(change, guard)
        if session.service.backs_up:
            places.settle(store.database)


def link_prefix(session: Session) -> str:
    """Return what comes before the secret in each of a campaign's keys. It stays the same when the file moves."""
    assert session.path is not None
    return places.place_of(session.path, session.campaign_id).link_prefix


def is_prefix_of_a_copy(session: Session, prefix: str) -> bool:
    """Tell whether keys with this prefix belong to another file of the same campaign, which may have revoked them."""
    assert session.path is not None
    copies = places.copies_of(places.place_of(session.path, session.campaign_id))
    return any(copy.link_prefix == prefix for copy in copies)


def viewer_with_secret(session: Session, secret: str) -> Viewer | None:
    """Return the viewer whose link has this secret. Their characters may be out of the party for the moment."""
    with session.explaining(), session.service.store.transaction():
        links = session.service.store.links()
    given = secret.encode("utf-8", "replace")
    held = [character_id for character_id, known in links.items() if secrets.compare_digest(known.encode(), given)]
    if not held:
        return None
    return SCREEN if EVERYONE in held else player_of(*held)

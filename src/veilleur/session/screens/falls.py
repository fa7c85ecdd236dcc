"""Who fell or died in a stretch of the journal."""

from collections.abc import Iterator

from msgspec import Struct

from veilleur.campaign.store import Store
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.events import Event
from veilleur.model.party import Character
from veilleur.session.viewer import Viewer

_DEAD = "dead"


class Fall(Struct, frozen=True, kw_only=True):
    """A character went down, or died. They may have left the party since."""

    who: int
    name: str
    """As the viewer knew them then."""
    foe: bool
    is_death: bool


def falls_in(viewer: Viewer, store: Store, first: int, last: int) -> Iterator[Fall]:
    """Yield the falls that this viewer knows of in these entries, in order."""
    for entry in store.entries(first, last):
        events = [event for event in entry.events if _is_fall(event, store.rules)]
        if not events:
            continue
        before, after = store.party(entry.number - 1), store.party(entry.number)
        names = viewer.names(before) | viewer.names(after)
        characters = {each.id: each for each in (*before.characters, *after.characters)}
        for event in events:
            if event.who not in names:
                continue
            character, (_, state) = characters[event.who], event.values["state"]
            if _is_state_known(viewer, store.rules, character, after) and (viewer.is_gm or not event.secret):
                yield Fall(who=event.who, name=names[event.who], foe=character.foe, is_death=state == _DEAD)


def _is_fall(event: Event, rules: AnyRules) -> bool:
    if event.code != "changed" or "state" not in event.values:
        return False
    before, after = event.values["state"]
    fallen = rules.recap.fallen_states
    return after == _DEAD or (after in fallen and before not in (*fallen, _DEAD))


def _is_state_known(viewer: Viewer, rules: AnyRules, character: Character, party: AnyParty) -> bool:
    """An open blow can fell someone whom the players believe to be standing, if a secret one came before."""
    believed = viewer.believed(rules, character)
    return rules.status(believed, party.options)["state"] == rules.status(character, party.options)["state"]

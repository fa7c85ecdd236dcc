"""What is in plain sight: all that a player, the shared screen or a chat gets of someone else's character."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from veilleur.campaign.store import EVERYONE
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.events import Event
from veilleur.model.party import Character
from veilleur.session.renumbering import renumbered_values


def status_in_sight(rules: AnyRules, believed: Character, options: Struct) -> dict[str, object]:
    """Return the keys of a status that anyone at the table gets."""
    return {"state": rules.status(believed, options)["state"]}


def events_seen(
    events: Sequence[Event], rules: AnyRules, party: AnyParty, held: Collection[int], *, by_all_players: bool
) -> list[Event]:
    """Return the events for the player of the `held` characters, without the figures that they may not read."""
    hidden = {each.id for each in party.characters if each.hidden and each.id not in held}
    heroes = [each for each in party.characters if by_all_players and not (each.foe or each.hidden)]
    readers = {*held, EVERYONE, *(hero.id for hero in heroes)}
    # The true figures of these would betray a secret to the other players.
    veiled = {hero.id for hero in heroes if rules.as_others_see(hero) != rules.as_players_know(hero)}
    after_secret_roll = set()
    seen = []
    for event in events:
        if event.code == "roll" and not event.is_public and event.who:
            after_secret_roll.add((event.group, event.who))
        is_theirs = event.is_public and event.who in readers
        if not is_theirs or hidden.intersection(event.mentions) or (event.group, event.who) in after_secret_roll:
            continue
        if event.code == "changed":
            figures = {key: change for key, change in event.values.items() if key in rules.player_visible_keys}
            if figures and event.who not in veiled:
                seen.append(replace(event, values=figures))
        elif event.mentions:
            seen.append(replace(event, values=renumbered_values(event.values, party)))
        else:
            seen.append(event)
    return seen

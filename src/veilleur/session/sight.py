"""What is in plain sight: all that a player, the shared screen or a chat gets of someone else's character.

Nothing of another's is passed on with its figures taken out. Their lines are made anew from what `engine/looks.py`
says was seen, so whatever is not listed there or here stays with the GM.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from veilleur.engine.looks import OWN_NAME, look_of
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.events import Event
from veilleur.model.gauges import OF_GAUGE
from veilleur.model.party import Character
from veilleur.session.old_sightings import old_sightings
from veilleur.session.renumbering import renumbered_values


def status_in_sight(rules: AnyRules, character: Character, options: Struct) -> dict[str, object]:
    """Return the keys of a status that anyone at the table gets, besides its `state`."""
    look = look_of(rules, character, options)
    return {
        "foe": character.foe,
        "harm": None if look.harm is None else rules.sight.harm_word(look.share),
        "visible": [sign.removeprefix(OWN_NAME) for sign in look.signs],
    }


def events_seen(
    events: Sequence[Event], rules: AnyRules, party: AnyParty, held: Collection[int], *, by_all_players: bool
) -> list[Event]:
    """Return the events for the player of the `held` characters: their own, and what they have seen of the others."""
    hidden = {each.id for each in party.characters if each.hidden and each.id not in held}
    heroes = [each for each in party.characters if by_all_players and not (each.foe or each.hidden)]
    readers = {*held, 0, *(hero.id for hero in heroes)}
    # The true figures of these would betray a secret to the other players.
    veiled = {hero.id for hero in heroes if _is_veiled(hero, rules)}
    readable = list(_readable(events, hidden))
    by_rule = defaultdict(list)
    for event in readable:
        if not event.secret:
            by_rule[event.group, event.who].append(event)
    noted = {(event.group, event.who) for event in events if event.seen is not None}
    kept = set(map(id, readable))
    seen: list[Event] = []
    for event in events:
        key = event.group, event.who
        if event.who in hidden:
            continue
        if event.who in readers:
            seen += _as_own(event, rules, party, is_veiled=event.who in veiled) if id(event) in kept else ()
            continue
        if event.is_open_roll and not event.secret:
            seen.append(replace(event, name=_public_name(event, party), seen=None))
        sightings = event.seen or ()
        if key not in noted and key in by_rule:
            sightings = tuple(old_sightings(by_rule.pop(key), events[0], rules))
        for sighting in sightings:
            what = {"what": sighting.what}
            name = _public_name(event, party)
            code = f"seen_{sighting.code}"
            told = Event(code=code, at=event.at, group=event.group, who=event.who, name=name, values=what)
            seen.append(replace(told, gender=event.gender, routine=event.routine))
    return seen


def _is_veiled(hero: Character, rules: AnyRules) -> bool:
    has_unseen_look = hero.unseen_look is not None and hero.unseen_look.secret
    return has_unseen_look or rules.as_others_see(hero) != rules.as_players_know(hero)


def _readable(events: Sequence[Event], hidden: set[int]) -> Iterator[Event]:
    """Yield the public events that name nobody hidden, and do not follow from a secret roll."""
    after_secret_roll = set()
    for event in events:
        if event.code == "roll" and not event.is_public and event.who:
            after_secret_roll.add((event.group, event.who))
        if event.is_public and hidden.isdisjoint(event.mentions) and (event.group, event.who) not in after_secret_roll:
            yield event


def _as_own(event: Event, rules: AnyRules, party: AnyParty, *, is_veiled: bool) -> list[Event]:
    """Return an event as the player whom it is about reads it, if anything is left of it."""
    if event.code == "changed":
        visible = rules.player_visible_keys
        figures = {key: change for key, change in event.values.items() if key.partition(OF_GAUGE)[0] in visible}
        return [replace(event, values=figures)] if figures and not is_veiled else []
    return [replace(event, values=renumbered_values(event.values, party)) if event.mentions else event]


def _public_name(event: Event, party: AnyParty) -> str:
    return str(renumbered_values({"name": event.name}, party)["name"])

"""A fight as the GM runs it, and as the players may know it."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from veilleur.builtin.fights import pack_after_turn
from veilleur.engine.fights import fighters_of, turn_name
from veilleur.engine.scheduler import moment_of
from veilleur.game.actions import AnyDue, AnyParty
from veilleur.model.party import Character
from veilleur.model.scene import NO_PLACE, Fight
from veilleur.views.cards import what_falls_due
from veilleur.wording.alike import names_in_short
from veilleur.wording.translator import Translator


class FightRow(Struct, frozen=True, kw_only=True):
    """One character's place in the GM's list. The dead keep theirs, so that no row moves under the pointer."""

    id: int
    name: str
    initiative: int
    is_turn: bool
    is_next: bool
    due: list[str]
    """What falls due just before they next act."""


class FightView(Struct, frozen=True, kw_only=True):
    """The round, whose turn it is, and who follows."""

    round: int
    turn: str | None
    next: str | None
    order: list[str]
    is_own_turn: bool = False
    is_own_next: bool = False
    rows: list[FightRow] = []
    pack: int = 0
    """How many foes of the same kind follow the one whose turn it is. Only the GM is told."""


def at_coming_turn(party: AnyParty) -> AnyParty:
    """Return the party with its fight at the turn that is about to begin, to show while a die is awaited before it."""
    fight, living = party.scene.fight, {each.id: each.name for each in fighters_of(party)}
    if fight is None or not living or (fight.current == NO_PLACE and not fight.acted):  # initiative is being rolled
        return party
    places = [place for place in fight.places if place.is_held and place.character in living]
    position = fight.position_of(fight.current)
    if fight.current == NO_PLACE:  # the clock is moving on to the next round
        position = len(fight.places)
    elif (fight.places[position].character,) == fight.acted[-1:]:
        position += 1
    place = next((each for each in fight.places[position:] if each in places), None)
    if place is None:
        place, fight = places[0], replace(fight, round=fight.round + 1, acted=())
    fight = replace(fight, current=place.id, acted=(*fight.acted, place.character), turn_name=living[place.character])
    return replace(party, scene=replace(party.scene, fight=fight))


def fight_for_gm(
    fight: Fight, party: AnyParty, dues: Sequence[tuple[Character, AnyDue]], say: Translator, *, is_passing: bool
) -> FightView:
    """Return the whole fight. While the turn `is_passing`, it is shown as that of the one who is about to act."""
    reached = fight
    if is_passing:
        fight = at_coming_turn(party).scene.fight or fight
    by_id = {character.id: character for character in party.characters}
    position = fight.position_of(fight.current)
    positions = {place.character: index for index, place in enumerate(fight.places) if place.is_held}
    fighters = fighters_of(party)
    following = next((each for each in fighters if positions[each.id] > position), next(iter(fighters), None))
    due_before = _due_before_each(reached, dues, say, {each.id: positions[each.id] for each in fighters})
    rows = [
        FightRow(
            id=place.character,
            name=by_id[place.character].name,
            initiative=place.initiative,
            is_turn=(place.character,) == fight.acted[-1:],
            is_next=by_id[place.character] is following,
            due=due_before.get(place.character, []),
        )
        for place in fight.places
        if place.is_held and place.character in by_id
    ]
    return FightView(
        round=fight.round,
        turn=turn_name(fight, party.characters) or None,
        next=following.name if following else None,
        order=[each.name for each in fighters],
        rows=rows,
        pack=len(pack_after_turn(fight, by_id)),
    )


def _due_before_each(
    fight: Fight,
    dues: Sequence[tuple[Character, AnyDue]],
    say: Translator,
    positions: Mapping[int, int],
) -> dict[int, list[str]]:
    """Return, by fighter, what falls due between the turn before theirs and their own, within one round from now."""
    now = 0, fight.position_of(fight.current)
    turns = sorted(
        ((0 if position > now[1] else fight.round_seconds, position), fighter)
        for fighter, position in positions.items()
    )
    due_before: dict[int, dict[str, list[str]]] = {}  # by fighter and by what falls due: for whom
    for character, due in dues:
        index = bisect_left(turns, moment_of(due), key=itemgetter(0))
        if index == len(turns):
            break
        _, fighter = turns[index]
        what = what_falls_due(character, due, say)
        due_before.setdefault(fighter, {}).setdefault(what, []).append(character.name)
    return {
        fighter: [say("jump.test", who=names_in_short(names, say), what=what) for what, names in alike.items()]
        for fighter, alike in due_before.items()
    }


def fight_for_players(party: AnyParty, names: Mapping[int, str], own_ids: Collection[int]) -> FightView | None:
    """Return the fight as it would be without those whom the players do not know of, who are not among `names`.

    During a hidden foe's turn, it is still the turn of the last one whom they saw act, or already that of the first.
    """
    fight = party.scene.fight
    known = [each.id for each in fighters_of(party) if each.id in names]
    if fight is None or fight.secret or not known:
        return None
    turn = next((each for each in reversed(fight.acted) if each in names), known[0])
    has_begun = turn in fight.acted
    positions = {place.character: index for index, place in enumerate(fight.places) if place.is_held}
    position = fight.position_of(fight.current) if has_begun else positions[turn]
    following = next((each for each in known if positions[each] > position), known[0])
    return FightView(
        round=fight.round,
        turn=names[turn],
        next=names[following],
        order=[names[each] for each in known],
        is_own_turn=turn in own_ids,
        is_own_next=following in own_ids,
    )

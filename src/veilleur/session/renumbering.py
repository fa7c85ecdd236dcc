"""Names as players know them. With Gobelin 2 hidden, Gobelin 3 is their Gobelin 2: a gap would tell."""

import re
from collections.abc import Collection, Sequence

from veilleur.game.actions import AnyParty
from veilleur.model.party import Character

_NUMBERED = re.compile(r"(.+) ([0-9]{1,6})")


def is_unseen(character: Character) -> bool:
    """Tell whether the other players see nothing of a character."""
    return character.hidden or character.offstage


def _unseen(party: AnyParty) -> list[re.Match[str]]:
    """Return the numbered names of the unseen characters, each cut into its stem and its number."""
    matches = [_NUMBERED.fullmatch(character.name) for character in party.characters if is_unseen(character)]
    return [match for match in matches if match]


def _renumbered(name: str, unseen: Sequence[re.Match[str]]) -> str:
    own = _NUMBERED.fullmatch(name)
    if own is None:
        return name
    stem, number = own[1], int(own[2])
    gaps = [other for other in unseen if other[1] == stem and int(other[2]) < number]
    if not gaps:
        return name
    return f"{stem} {number - len(gaps)}"


def public_names(party: AnyParty, own_ids: Collection[int]) -> dict[int, str]:
    """Return, by id, the names of all whom the player of these characters knows of."""
    unseen = _unseen(party)
    names = {}
    for character in party.characters:
        if character.id in own_ids:
            names[character.id] = character.name
        elif not is_unseen(character):
            names[character.id] = _renumbered(character.name, unseen)
    return names


def renumbered_values(values: dict[str, object], party: AnyParty) -> dict[str, object]:
    """Return the values of an event or of a question's title, with each name as the players know it."""
    unseen = _unseen(party)

    def public(value: object) -> object:
        if isinstance(value, dict):
            return {key: public(item) for key, item in value.items()}
        if isinstance(value, list):
            return [public(item) for item in value]
        if isinstance(value, str):
            return _renumbered(value, unseen)
        return value

    return {key: public(value) for key, value in values.items()}

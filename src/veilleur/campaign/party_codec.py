"""From a party to its stored parts and back, at a cost that follows what has changed and not the party's size."""

from msgspec import json
from msgspec.structs import replace

from veilleur.campaign.parts import ORDER, Parts, character_keys, join_party, split_party
from veilleur.engine.status import encode_party
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Character
from veilleur.parsing.stored_party import load_party


class PartyCodec:
    """Remembers the characters that it has read. One who has not changed since is neither written nor read again.

    They stay the very same object, which is how whatever else is remembered of them is found: see `remembered.py`.
    """

    def __init__(self, rules: AnyRules) -> None:
        self.rules = rules
        self._characters: dict[str, Character] = {}
        self._parts: Parts = {}
        """The part from which each of those was read."""

    def parts_of(self, party: AnyParty) -> Parts:
        """Return the parts of a party."""
        order = json.encode([each.id for each in party.characters])
        parts, changed = {}, []
        for key, character in zip(character_keys(order), party.characters, strict=True):
            if character is self._characters.get(key):
                parts[key] = self._parts[key]
            else:
                changed.append(character)
        parts |= split_party(encode_party(replace(party, characters=tuple(changed))))
        parts[ORDER] = order
        return parts

    def party_of(self, parts: Parts) -> AnyParty:
        """Return the party that has these parts. It raises what `join_party` and `load_party` do."""
        keys = character_keys(parts[ORDER])
        unread = [key for key in keys if parts[key] != self._parts.get(key)]
        party = load_party(self.rules, join_party(parts | {ORDER: json.encode(list(map(int, unread)))}))
        self._characters.update(zip(unread, party.characters, strict=True))
        self._parts.update((key, parts[key]) for key in unread)
        return replace(party, characters=tuple(map(self._characters.__getitem__, keys)))

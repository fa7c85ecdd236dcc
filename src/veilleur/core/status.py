"""A party as plain data: its public status, and its stored form."""

from functools import cache
from typing import Any

from msgspec import DecodeError, json, to_builtins

from veilleur.core.actions import AnyParty
from veilleur.core.errors import InvalidInput
from veilleur.core.party import Party
from veilleur.core.ruleset import AnyRules


def status_of(rules: AnyRules, party: AnyParty) -> dict[str, Any]:
    """Return the public status of the whole party, as JSON values."""
    summaries = [rules.world_rules.summary_of(character) for character in party.characters]
    return {
        "elapsed": party.elapsed,
        "world": to_builtins(rules.world_rules.status(party.world, party.now, summaries)),
        "characters": {
            character.name: json.decode(json.encode(rules.status(character, party.options)))
            for character in party.characters
        },
    }


@cache
def _decoder(rules: AnyRules) -> "json.Decoder[AnyParty]":
    generic: Any = Party
    return json.Decoder(generic[rules.character, rules.options, rules.world])


def encode_party(party: AnyParty) -> bytes:
    """Return a party as the JSON that campaigns store."""
    return json.encode(party)


def decode_party(rules: AnyRules, data: bytes | str) -> AnyParty:
    """Return the party that `encode_party` wrote, or raise `InvalidInput`."""
    try:
        return _decoder(rules).decode(data)
    except (DecodeError, RecursionError, UnicodeError):
        raise InvalidInput("bad_state") from None

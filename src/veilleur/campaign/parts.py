"""A party cut into parts, so that an entry stores only those that its action changed.

The parts are each character (under their id), the order of the characters, the options, the world, the presets, and
the rest, which is mostly the clock. They are pieces of JSON, so this needs no rule set.
"""

from functools import lru_cache

from msgspec import Raw, Struct, json

Parts = dict[str, bytes]

ORDER = "order"
OPTIONS = "options"
_REST = "rest"
PRESETS = "presets"
_OF_THEIR_OWN = (OPTIONS, "world", PRESETS)
FIXED_KEYS = (ORDER, _REST, *_OF_THEIR_OWN)


class _Identified(Struct):
    id: int


def split_party(state: bytes) -> Parts:
    """Return the parts of a party's JSON."""
    fields = json.decode(state, type=dict[str, Raw])
    characters = json.decode(fields.pop("characters", b"[]"), type=list[Raw])
    ids = [json.decode(character, type=_Identified).id for character in characters]
    parts = {str(character_id): bytes(raw) for character_id, raw in zip(ids, characters, strict=True)}
    parts[ORDER] = json.encode(ids)
    for key in _OF_THEIR_OWN:
        parts[key] = bytes(fields.pop(key, b"[]"))
    parts[_REST] = json.encode(fields)
    return parts


@lru_cache(maxsize=4)
def character_keys(order: bytes) -> tuple[str, ...]:
    """Return the keys of the characters' parts, from the part that gives their order."""
    return tuple(map(str, json.decode(order, type=list[int])))


def join_party(parts: Parts) -> bytes:
    """Return the party's JSON."""
    fields = json.decode(parts[_REST], type=dict[str, Raw])
    fields |= {key: Raw(parts[key]) for key in _OF_THEIR_OWN}
    characters = [Raw(parts[key]) for key in character_keys(parts[ORDER])]
    return json.encode({**fields, "characters": characters})


def changed_parts(before: Parts, after: Parts) -> Parts:
    """Return the parts of `after` that are not in `before` as they are."""
    return {key: part for key, part in after.items() if before.get(key) != part}


def encode_parts(parts: Parts) -> bytes:
    """Return parts as one JSON object."""
    return json.encode({key: Raw(part) for key, part in parts.items()})


def decode_parts(data: bytes) -> Parts:
    """Return the parts that `encode_parts` wrote."""
    return {key: bytes(raw) for key, raw in json.decode(data, type=dict[str, Raw]).items()}

"""The creatures of a JSON file: one record, a list of them, or a Foundry VTT pack with one record on each line."""

from msgspec import DecodeError, json

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, phrase
from veilleur.exchange.other_formats import refuse_other_json, why_no_actor
from veilleur.game.capabilities import ImportedCharacter
from veilleur.game.ruleset import AnyRules

_MOST_PARTS = 500_000
"""A file with more objects and lists than this is no pack, and would fill the memory."""


def read_actors(text: str, rules: AnyRules) -> tuple[str, list[ImportedCharacter]]:
    """Return the kind of file, and each creature as the game reads it. One of another game has that for a problem."""
    kind = "actors"
    found: list[ImportedCharacter] = []
    records = _current_records(_records(text))
    if len(records) > limits.CREATURES:
        raise InvalidInput("too_many", most=limits.CREATURES)
    for number, record in enumerate(records, 1):
        of_other_program = rules.importer.read_json(record) if isinstance(record, dict) else ()
        if of_other_program:
            kind = "stat_blocks"
            found += of_other_program
            continue
        refuse_other_json(record)
        actor = rules.importer.read_actor(record) if isinstance(record, dict) else None
        if actor is None:
            place = phrase("place.actor", number=number)
            actor = ImportedCharacter(place=place, values={}, problems=(why_no_actor(record),))
        found.append(actor)
    if not found:
        raise InvalidInput("no_actors")
    return kind, found


def _records(text: str) -> list[object]:
    if text.count("{") + text.count("[") > _MOST_PARTS:
        raise InvalidInput("too_many", most=limits.CREATURES)
    try:
        try:
            document = json.decode(text)
        except DecodeError:
            return [json.decode(line) for line in text.split("\n") if line.strip()]
    except (DecodeError, RecursionError):
        raise InvalidInput("bad_json") from None
    if isinstance(document, list):
        return document
    return [document]


def _current_records(records: list[object]) -> list[object]:
    """Return what is left of a pack's log: the last record of an `_id` wins, and `$$deleted` removes it."""
    current: dict[object, object] = {}
    for position, record in enumerate(records):
        fields = record if isinstance(record, dict) else {}
        if isinstance(fields.get("_id"), str):
            key = fields["_id"]
        else:
            key = position
        if fields.get("$$deleted"):
            current.pop(key, None)
        elif not fields.keys() & {"$$indexCreated", "$$indexRemoved"}:
            current[key] = record
    return list(current.values())

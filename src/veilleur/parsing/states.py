"""Checking a stored state that comes from someone's file, and not from our own rules."""

from functools import lru_cache

from msgspec import Struct, json
from msgspec.structs import asdict

from veilleur.core import limits
from veilleur.core.actions import AnyParty
from veilleur.core.calendar import DAY
from veilleur.core.errors import InvalidInput
from veilleur.core.params import Kind, params_of
from veilleur.core.party import Character
from veilleur.core.ruleset import AnyRules
from veilleur.core.scheduler import coming
from veilleur.core.status import decode_party
from veilleur.core.text import fold, printable
from veilleur.values import ValueReader
from veilleur.wording.translator import Translator

_MOST_SECONDS = 10**11


@lru_cache(maxsize=16)
def _check_options(rules: AnyRules, options: Struct) -> None:
    reader, params = ValueReader(Translator("en", rules)), params_of(rules.options)
    reader.fields(params, reader.written_fields(params, asdict(options)))
    rules.house_rules.check(options)


@lru_cache(maxsize=4_096)
def _check_character(rules: AnyRules, character: Character, options: Struct) -> None:
    values = rules.values(character, options)
    for param in rules.character_params():
        value = values.get(param.attribute)
        if param.kind is Kind.NUMBER and value is not None and not param.bounds[0] <= value <= param.bounds[1]:
            raise ValueError(param.name)
    rules.card(character, options)


def _is_sound(rules: AnyRules, party: AnyParty) -> bool:
    characters = party.characters
    if not (0 <= party.start < DAY and 0 <= party.elapsed < _MOST_SECONDS and len(characters) <= limits.CHARACTERS):
        return False
    ids = {character.id for character in characters}
    names = {fold(character.name) for character in characters}
    if len(ids) != len(characters) or len(names) != len(characters):
        return False
    _check_options(rules, party.options)
    for character in characters:
        has_good_name = 0 < len(character.name) <= limits.NAME_LENGTH and character.name == printable(character.name)
        if not has_good_name or not 0 < character.id <= party.last_id:
            return False
        _check_character(rules, character, party.options)
    rules.world_rules.status(party.world, party.now, list(map(rules.world_rules.summary_of, characters)))
    rules.world_rules.card(party)
    if any(due.seconds < 0 for _, due in coming(rules, party)):
        return False
    actions = {action.name for action in rules.actions}
    return all(json.decode(preset.step)["action"] in actions for preset in party.presets)


def read_state(rules: AnyRules, data: bytes | str) -> AnyParty:
    """Return the party that some JSON holds, or raise `InvalidInput` if the rules could not have produced it."""
    party = decode_party(rules, data)
    try:
        is_sound = _is_sound(rules, party)
    except Exception:  # whatever the rules make of values that they never produce
        is_sound = False
    if not is_sound:
        raise InvalidInput("bad_state")
    return party

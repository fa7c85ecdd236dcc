"""A party as plain data: its public status, and its stored form."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import count
from typing import Any

from msgspec import Struct, json, to_builtins

from veilleur.engine.fights import fighters_of, turn_name
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import AilmentKind
from veilleur.model.events import as_builtin
from veilleur.model.party import Character
from veilleur.model.scene import counter_values
from veilleur.model.timer_changes import with_timers
from veilleur.model.timers import Far, TimerWasRead, rules_running, stand_in


def ailment_status(character: Character) -> dict[str, object]:
    """Return the names of a character's effects, and of their other ailments but for the game's own conditions."""
    others = [each.record for each in character.ailments if each.kind is not AilmentKind.EFFECT]
    return {
        "effects": [effect.name for effect in character.ailments_of(AilmentKind.EFFECT)],
        "ailments": [each.name for each in others if not (each.kind is AilmentKind.CONDITION and each.is_word)],
        "concentration": character.concentration.name if character.concentration else None,
    }


def character_status(rules: AnyRules, character: Character, options: Struct) -> dict[str, object]:
    """Return a character's public keys: the game's own, then those that every game has."""
    return rules.status(character, options) | {
        "group": character.group,
        "offstage": character.offstage,
        **ailment_status(character),
        "counters": counter_values(character.counters),
    }


def recurring_status(rules: AnyRules, character: Character, options: Struct) -> Mapping[str, object]:
    """Return a character's flat status. In a long wait the same few come back, with only their timers changed."""
    numbers = count()
    outline = with_timers(character, lambda value, timer: value and stand_in(next(numbers)))
    return _status_without_timers(rules, outline, options) or rules.flat_status(character, options)


@lru_cache(maxsize=1_024)
def _status_without_timers(rules: AnyRules, outline: Character, options: Struct) -> Mapping[str, object] | None:
    """Return None if the status shows or reads a timer."""
    try:
        with rules_running():
            status = rules.flat_status(outline, options)
    except TimerWasRead:
        return None
    return None if any(type(value) is Far for value in status.values()) else status


def turn_status(party: AnyParty) -> dict[str, object]:
    """Return the round and whose turn it is, which are None outside a fight."""
    fight = party.scene.fight
    if fight is None:
        return {"round": None, "turn": None}
    return {"round": fight.round, "turn": turn_name(fight, party.characters)}


def world_status(rules: AnyRules, party: AnyParty) -> dict[str, object]:
    """Return the world's public keys: the game's own, then those that every game has."""
    summaries = [rules.world_rules.summary_of(character) for character in party.characters]
    order = [character.name for character in fighters_of(party)]
    return {
        **rules.world_rules.status(party.world, party.now, summaries),
        **turn_status(party),
        "order": order if party.scene.fight else None,
        "reminders": [reminder.name for reminder in party.scene.reminders],
        "counters": counter_values(party.scene.counters),
    }


def status_of(rules: AnyRules, party: AnyParty) -> dict[str, Any]:
    """Return the public status of the whole party, as JSON values."""
    return {
        "elapsed": party.elapsed,
        "world": to_builtins(world_status(rules, party)),
        "characters": {
            character.name: json.decode(json.encode(character_status(rules, character, party.options)))
            for character in party.characters
        },
    }


def encode_party(party: AnyParty) -> bytes:
    """Return a party as the JSON that campaigns store."""
    return json.encode(party, enc_hook=as_builtin)

"""Which of a game's ready-made effects a name means, and which of the GM's presets stands in its place."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct

from veilleur.base.text import fold
from veilleur.game.ready_effects import ReadyEffect
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Preset
from veilleur.wording.translator import Translator

_WHAT_IT_DOES = ("modify", "resist", "advantage", "disadvantage", "each", "every", "at", "then")


@cache
def _by_spelling(rules: AnyRules, options: Struct) -> dict[str, ReadyEffect]:
    listed = rules.effects.ready_made(options)
    if not listed:
        return {}
    say = Translator("en", rules)
    return {fold(spelling): ready for ready in listed for spelling in say.spellings(f"value.{ready.name}")}


def ready_effect(rules: AnyRules, options: Struct, name: str, given: Mapping[str, object]) -> ReadyEffect | None:
    """Return the ready-made effect that a whole name means, in either language.

    An effect whose arguments say what it does is the GM's own, whatever its name.
    """
    ready = _by_spelling(rules, options).get(fold(name))
    if ready is None or any(given.get(key) for key in _WHAT_IT_DOES if key not in ready.asks):
        return None
    return ready


def preset_in_place_of(
    ready: ReadyEffect, rules: AnyRules, options: Struct, presets: Iterable[Preset]
) -> Preset | None:
    """Return the GM's preset that has one of a ready-made effect's names."""
    return next((each for each in presets if _by_spelling(rules, options).get(fold(each.name)) == ready), None)

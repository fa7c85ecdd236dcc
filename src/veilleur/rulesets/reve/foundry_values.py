"""This module reads single values and items of an actor of the Foundry VTT system, in any way that it saves them."""

import re
from collections.abc import Collection, Mapping

from veilleur import kit

Actor = Mapping[str, object]

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")


def is_given(value: object) -> bool:
    """Tell whether a field is filled in."""
    return value is not None and value != ""


def whole_number(raw: object) -> int | None:
    """Return 3 for any of 3, 3.0, "3" and "+3", since Foundry saves all of them."""
    if isinstance(raw, float) and raw.is_integer():
        raw = int(raw)
    if not isinstance(raw, int | str):
        return None
    text = kit.plain_signs(str(raw))
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else None


def items_of(actor: Actor, types: Collection[str]) -> list[Actor]:
    """Return the actor's items of these types."""
    items = actor.get("items")
    if not isinstance(items, list):
        return []
    return [item for item in items if isinstance(item, Mapping) and kit.fold(str(item.get("type"))) in types]

"""Before format 4, Veilleur wrote 28 hours as `1d4h`, which is now refused since it could be dice.

Campaigns, exported scenarios and house rules of that time hold such steps, and must keep their meaning.
"""

import re
from typing import TypeVar, cast

from msgspec import json

from veilleur.base.calendar import DICE_OR_DAYS

Written = TypeVar("Written")

_VALUE = re.compile(rf'"(?P<key>\w+)":"(?P<text>{DICE_OR_DAYS})(?=")')
_KEYS_OF_FREE_TEXT = ("name", "text", "group", "notes", "block", "cause")


def _respelt(found: re.Match[str]) -> str:
    if found["key"] in _KEYS_OF_FREE_TEXT:
        return found[0]
    return found[0].removesuffix(found["text"]) + found["text"].replace("d", "d ", 1)


def json_with_days_apart(text: str) -> str:
    """Return JSON that Veilleur wrote, with each such duration spelt `1d 4h`."""
    return _VALUE.sub(_respelt, text)


def with_days_apart(written: Written) -> Written:
    """Return the same for a step, or a whole file, that is decoded already."""
    text = json.encode(written).decode()
    respelt = json_with_days_apart(text)
    if respelt == text:
        return written
    return cast(Written, json.decode(respelt))

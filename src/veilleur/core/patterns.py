"""Regular expressions that are compiled when first used. That is slow, and a command uses few of them."""

import re
from typing import cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source = source
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        attribute = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, attribute)  # the next use then finds it without coming here
        return attribute


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Return an object with the methods of `re.compile(source, flags)`, without compiling anything yet."""
    return cast(re.Pattern[str], _LazyPattern(source, flags))

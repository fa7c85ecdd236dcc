"""The house rules."""

from typing import Annotated

from msgspec import Struct

from veilleur import kit

FIRST_EDITION = 2014
LATEST_EDITION = 2024


class Options(Struct, frozen=True, kw_only=True):
    """The GM chooses which of the two reference documents is played."""

    edition: Annotated[int, kit.Hint(among=(LATEST_EDITION, FIRST_EDITION))] = LATEST_EDITION

    @property
    def is_2014(self) -> bool:
        """Whether the rules are those of SRD 5.1, and not of SRD 5.2.1."""
        return self.edition == FIRST_EDITION

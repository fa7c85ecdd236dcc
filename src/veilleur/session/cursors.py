"""Cursors into the journal, for a bot that passes each new line on."""

from hashlib import sha256

from veilleur.campaign.store import Store
from veilleur.session.viewer import Viewer

_START = "start"
_ENTRIES_SEARCHED = 5_000


class Cursors:
    """A cursor is a digest of the latest entry that a viewer has a line in.

    It holds no entry number, since that would tell a player how many secret actions there have been.
    """

    def __init__(self, viewer: Viewer, store: Store, head: int) -> None:
        self.viewer = viewer
        self.store = store
        self.head = head

    def present(self) -> str:
        """Return the cursor that stands after everything so far."""
        latest = self._numbers(1)
        return self._digest(latest[-1]) if latest else _START

    def first_entry_after(self, cursor: str) -> int | None:
        """Return the number of the first entry after a cursor, or None if the cursor's entry has been undone."""
        if cursor == _START:
            return 1
        for number in reversed(self._numbers(_ENTRIES_SEARCHED)):
            if self._digest(number) == cursor:
                return number + 1
        return None

    def _numbers(self, most: int) -> list[int]:
        if self.viewer.is_gm:
            return list(range(max(1, self.head - most + 1), self.head + 1))
        return self.store.entries_concerning(self.viewer.character_ids, self.head, most)

    def _digest(self, number: int) -> str:
        # A packed entry holds its own number, so two that tell the same thing still differ.
        return sha256(self.store.campaign_id.encode() + self.store.packed(number)).hexdigest()[:16]

"""Cursors into the journal, for a bot that passes each new line on."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import islice

from veilleur.campaign.seen import public_entries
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
        latest = next((number for number in self._numbers() if self._has_line(number)), None)
        return self._digest(latest) if latest else _START

    def first_entry_after(self, cursor: str) -> int | None:
        """Return the number of the first entry after a cursor, or None if the cursor's entry has been undone."""
        if cursor == _START:
            return 1
        for number in islice(self._numbers(), _ENTRIES_SEARCHED):
            if self._digest(number) == cursor:
                return number + 1
        return None

    def _numbers(self) -> Iterable[int]:
        return range(self.head, 0, -1) if self.viewer.is_gm else public_entries(self.store)

    def _has_line(self, number: int) -> bool:
        party, events = self.store.snapshot().party, self.store.entry(number).events
        return self.viewer.is_gm or bool(self.viewer.events(events, self.store.rules, party))

    def _digest(self, number: int) -> str:
        # A packed entry holds its own number, so two that tell the same thing still differ.
        return sha256(self.store.campaign_id.encode() + self.store.packed(number)).hexdigest()[:16]

"""When the GM sat down to a campaign. A sitting is a run of actions with no long pause by the wall clock."""

import time

from veilleur.campaign.database import Database

LONG_PAUSE = 5 * 3_600
"""A break for dinner is shorter, and the night between two days of play is longer."""
_MOST_KEPT = 50


def is_after_long_pause(database: Database) -> bool:
    """Tell whether the campaign has been played, and then left alone for long."""
    played = database.optional("played")
    return played.isdecimal() and time.time() - int(played) >= LONG_PAUSE


def starts_of_sittings(database: Database) -> list[int]:
    """Return the number of the entry at which each of the latest sittings found the campaign, oldest first."""
    return [int(word) for word in database.optional("sittings").split() if word.isdecimal()]


def starts_after_move(database: Database, head: int) -> list[int]:
    """Return those numbers for when `head` has become the present entry. An undo can reach into an earlier sitting."""
    starts = starts_of_sittings(database)
    if is_after_long_pause(database):
        starts.append(int(database.optional("head")))
    return sorted({min(start, head) for start in starts})[-_MOST_KEPT:]

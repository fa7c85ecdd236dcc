"""Finding what the players may read in the journal, without reading all of it."""

from collections.abc import Iterator

from msgspec import Raw, Struct, json

from veilleur.campaign.store import EVERYONE, Store
from veilleur.model.party import Character

_FIRST_STRETCH = 64
_QUERY = """
    WITH RECURSIVE keys (key) AS (SELECT ? UNION ALL SELECT key + 1 FROM keys WHERE key < ?)
    SELECT DISTINCT entry FROM keys CROSS JOIN seen ON character = key AND entry > ? AND entry <= ? ORDER BY entry DESC
"""
_LAST_VERSION = """
    SELECT number, parts FROM entries WHERE number = (SELECT max(entry) FROM versions WHERE part = ? AND entry <= ?)
"""


def public_entries(store: Store) -> Iterator[int]:
    """Yield the numbers of the entries in which a player may have a line, newest first, reading no more than is used.

    Anyone's public event counts, since others may have seen it happen.
    """
    now = store.snapshot()
    last, stretch = now.head, _FIRST_STRETCH
    while last > 0:
        rows = store.database.sql.execute(_QUERY, (EVERYONE, now.party.last_id, last - stretch, last)).fetchall()
        yield from (number for (number,) in rows)
        last, stretch = last - stretch, stretch * 4


class _Side(Struct):
    foe: bool = False
    hidden: bool = False


def former_heroes(store: Store) -> list[Character]:
    """Return the heroes who have been removed from the party, each as they last were. Hidden ones are left out."""
    now, sql = store.snapshot(), store.database.sql
    heroes = []
    for key in sorted(set(range(1, now.party.last_id + 1)) - {each.id for each in now.party.characters}):
        for number, packed in sql.execute(_LAST_VERSION, (str(key), now.head)).fetchall():
            side = store.unpack(packed, dict[str, Raw])[str(key)]
            if json.decode(side, type=_Side) == _Side():  # a long campaign has hundreds of foes, too slow to read whole
                heroes += [each for each in store.party(number).characters if each.id == key]
    return heroes

"""Stat blocks are long and often alike, so a campaign stores each once, under a digest of its text.

Whatever else is stored as JSON (a character, a step, a receipt) has `"block": {"id": DIGEST}` where it had the text.
The swap is made on the JSON itself, on the way in and out, so nothing above the store knows of it.
"""

import re
import zlib
from collections.abc import Callable
from functools import lru_cache

from veilleur.campaign.database import Database

TABLE = "CREATE TABLE blocks (id TEXT PRIMARY KEY, block BLOB NOT NULL)"

# A quotation mark inside a JSON text is escaped, so neither pattern can match what someone typed.
_IN_FULL = re.compile(rb'"block":("[^"\\]*(?:\\.[^"\\]*)*")')
_SET_ASIDE = re.compile(rb'"block"\s*:\s*\{\s*"id"\s*:\s*"(\w+)"\s*\}')  # some tool may have reformatted an export
_DIGEST_BYTES = 8

Blocks = dict[str, bytes]
"""The JSON of each block's text, by its id."""


def _id_of(block: bytes) -> str:
    from hashlib import blake2b

    return blake2b(block, digest_size=_DIGEST_BYTES).hexdigest()


def set_blocks_aside(data: bytes) -> tuple[bytes, Blocks]:
    """Return some JSON with an id in the place of each block, and those blocks."""
    ids: dict[bytes, str] = {}

    def mention(found: re.Match[bytes]) -> bytes:
        if found[1] not in ids:
            ids[found[1]] = _id_of(found[1])
        return b'"block":{"id":"%s"}' % ids[found[1]].encode()

    return _IN_FULL.sub(mention, data), {block_id: block for block, block_id in ids.items()}


def put_blocks_back(data: bytes, block_of: Callable[[str], bytes]) -> bytes:
    """Return the JSON that `set_blocks_aside` was given."""
    return _SET_ASIDE.sub(lambda found: b'"block":' + block_of(found[1].decode()), data)


@lru_cache(maxsize=256)
def _unpacked(blob: bytes) -> bytes:
    return zlib.decompress(blob)


def pack(database: Database, data: bytes) -> bytes:
    """Return the blob that stores some JSON. Those of its blocks that the campaign does not have yet are stored."""
    data, blocks = set_blocks_aside(data)
    for block_id, block in blocks.items():
        if not database.sql.execute("SELECT 1 FROM blocks WHERE id = ?", (block_id,)).fetchone():
            database.sql.execute("INSERT INTO blocks VALUES (?, ?)", (block_id, zlib.compress(block)))
    return zlib.compress(data, 3)


def unpack(database: Database, blob: bytes) -> bytes:
    """Return the JSON that `pack` was given."""

    def block_of(block_id: str) -> bytes:
        row = database.sql.execute("SELECT block FROM blocks WHERE id = ?", (block_id,)).fetchone()
        if row is None or not isinstance(row[0], bytes):
            raise database.fault("damaged")
        return _unpacked(row[0])

    return put_blocks_back(zlib.decompress(blob), block_of)

"""Finding a table that is already running, so that a second start can open it.

Each table leaves an empty file in the data folder, named after its port. That is only a hint: a crash leaves the file
behind, and any program may have the port by then. So whoever answers must prove that it holds the GM's key already.
"""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from msgspec import DecodeError, json

from veilleur.campaign.home import subfolder
from veilleur.web.keys import Proof, asking_signature, signature
from veilleur.web.network import LOOPBACK

_ANSWER_SECONDS = 10
_WAIT_FOR_OTHER_START_SECONDS = 30
_LONGEST_ANSWER = 1_000


def _folder() -> Path:
    folder = subfolder() / "running"
    with suppress(OSError):  # a full or read-only disk must not keep the table from starting
        folder.mkdir(exist_ok=True)
    return folder


@contextmanager
def one_start_at_a_time() -> Iterator[None]:
    """Make a start wait for another that is under way, so that two at the same instant do not make two tables."""
    with ExitStack() as stack:
        # SQLite's lock works on every system, and goes when its process dies. Without it, we still start.
        with suppress(sqlite3.Error):
            lock = sqlite3.connect(_folder() / "lock", timeout=_WAIT_FOR_OTHER_START_SECONDS)
            stack.enter_context(closing(lock))
            lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def noted_as_running(port: int) -> Iterator[None]:
    """Leave this table's file for as long as the block runs. If that fails, the table only cannot be found."""
    note = _folder() / f"{port}.{os.getpid()}.port"
    with suppress(OSError):
        note.touch()
    try:
        yield
    finally:
        _remove(note)


def running_port(key: str, served: str | None) -> int | None:
    """Return the port of a running table that holds this key. With a campaign's slug, it must be serving that one."""
    for note in sorted(_folder().glob("*.port")):
        port = note.name.partition(".")[0]
        proof = _proof_from(int(port), key) if port.isdecimal() else None
        if proof is None:
            _remove(note)
        elif served in (None, proof.served):
            return int(port)
    return None


def _proof_from(port: int, key: str) -> Proof | None:
    """Ask whoever listens on a port to sign a random text, and return the answer if it is right."""
    challenge = secrets.token_hex(16)
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=_ANSWER_SECONDS)) as connection:
            connection.request(
                "GET", f"/proof?challenge={challenge}&signature={asking_signature(key, challenge, port)}"
            )
            proof = json.decode(connection.getresponse().read(_LONGEST_ANSWER), type=Proof)
    except (OSError, OverflowError, HTTPException, DecodeError, UnicodeError):
        return None
    expected = signature(key, challenge, port, proof.served)
    return proof if secrets.compare_digest(proof.signature.encode(), expected.encode()) else None


def _remove(note: Path) -> None:
    with suppress(OSError):
        note.unlink()

"""Checking the keys of those who may be strangers, so that wrong ones are slow and cost the table next to nothing.

Nobody is ever shut out by address: behind a tunnel, a stranger and the players may all have the same one.
"""

import asyncio
from contextlib import suppress
from hashlib import sha256
from time import monotonic

from veilleur.base import limits
from veilleur.session.viewer import Viewer
from veilleur.web.jobs import RunBlocking
from veilleur.web.registry import CampaignRegistry

SECONDS_A_REFUSAL = 0.5
_SECONDS_BETWEEN_READINGS = 0.2


def _digest(secret: str) -> bytes:
    """Return what a secret is looked up by, so that the time of a look-up tells nothing of the secrets."""
    return sha256(secret.encode("utf-8", "replace")).digest()


class Doorkeeper:
    """Wrong keys are refused one after the other, whoever sends them. Right ones are never in that line."""

    def __init__(self, registry: CampaignRegistry, run_blocking: RunBlocking) -> None:
        self._registry = registry
        self._run = run_blocking
        self._issued: set[bytes] = set()
        self._reading = asyncio.Lock()
        self._readings_begun = 0
        self._next_reading = 0.0
        self._waiting = 0
        self._turn = asyncio.Lock()
        self._closing = asyncio.Event()

    async def viewer_with_key(self, key: str) -> tuple[str, Viewer] | None:
        """Return what a player's key opens. A guess opens no file, and takes no thread from the players."""
        secret = key.partition(".")[2]
        if not secret:
            return None
        if _digest(secret) not in self._issued:
            await self._read_secrets()  # the link may have just been made
            if _digest(secret) not in self._issued:
                return None
        return await self._run(self._registry.viewer_with_key, key)

    async def _read_secrets(self) -> None:
        """Read every link anew. All who ask in the meantime share one reading."""
        begun_before = self._readings_begun
        async with self._reading:
            if self._readings_begun > begun_before:
                return
            await asyncio.sleep(self._next_reading - monotonic())
            self._readings_begun += 1
            self._issued = set(map(_digest, await self._run(self._registry.secrets)))
            self._next_reading = monotonic() + _SECONDS_BETWEEN_READINGS

    async def wait_for_refusal(self) -> bool:
        """Wait for a wrong key's turn, and return True. If the line is full, return False at once."""
        if self._waiting >= limits.WRONG_KEYS_WAITING:
            return False
        self._waiting += 1
        try:
            async with self._turn:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), SECONDS_A_REFUSAL)
        finally:
            self._waiting -= 1
        return True

    def close(self) -> None:
        """Let all who wait go, so that they do not hold up quitting."""
        self._closing.set()

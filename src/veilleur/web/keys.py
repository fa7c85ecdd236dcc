"""The GM's key: where it is kept, and how a server shows that it holds it without giving it away."""

import hmac
import secrets

from msgspec import Struct

from veilleur.base.errors import StorageError
from veilleur.base.paths import is_file
from veilleur.campaign.home import subfolder

_KEY_BYTES = 24


def gm_key(*, renew: bool = False) -> str:
    """Return the GM's key. It is in the data folder, so that it outlives a restart and travels with no campaign."""
    path = subfolder() / "gm-key"
    try:
        if renew or not is_file(path) or len(path.read_bytes()) < _KEY_BYTES:
            path.touch(mode=0o600)
            path.write_text(secrets.token_hex(_KEY_BYTES))
        return path.read_text().strip()
    except (OSError, UnicodeError):
        raise StorageError("cannot_write", path=str(path)) from None


class Proof(Struct, frozen=True):
    """A running table's answer to a second start."""

    served: str
    """The slug of the campaign behind its `/api`, or an empty text."""
    signature: str


def signature(key: str, challenge: str, port: int, served: str) -> str:
    """Sign a challenge. The port is signed too, so that a program cannot pass a real table's answer off as its own."""
    return hmac.new(key.encode(), f"{port} {served} {challenge}".encode("utf-8", "replace"), "sha256").hexdigest()


def asking_signature(key: str, challenge: str, port: int) -> str:
    """Sign the asking of a challenge. The text never begins with a port, so this cannot pass for an answer."""
    return hmac.new(key.encode(), f"asking {port} {challenge}".encode("utf-8", "replace"), "sha256").hexdigest()

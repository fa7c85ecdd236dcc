"""The command line."""

import gc
import sys
from importlib import import_module


def _import_msgspec() -> None:
    """Import msgspec as if `typing_extensions` were not installed, which saves a tenth of a short command.

    Only the web server needs that package. msgspec takes it if it is there, for three names that `typing` has too.
    """
    if "typing_extensions" in sys.modules:
        return
    sys.modules["typing_extensions"] = None  # type: ignore[assignment]  # None makes its import fail
    try:
        import_module("msgspec")
    finally:
        del sys.modules["typing_extensions"]


def main() -> None:
    """Run the command line, and exit with its status."""
    # Start-up makes many objects and no garbage; so do odds.
    gc.set_threshold(100_000)
    _import_msgspec()
    from veilleur.cli.dispatch import run_process

    run_process()

"""Reading a user's file, whatever saved it."""

import codecs
import re
from os import PathLike
from pathlib import Path
from typing import IO, Any

from veilleur.core import limits
from veilleur.core.errors import InvalidInput

File = str | PathLike[str]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_size(size: int, most: int = limits.FILE_BYTES) -> None:
    """Refuse a file that is too large."""
    if size > most:
        raise InvalidInput("file_too_big", most=most // 1_000_000)


def opened(path: File) -> IO[bytes]:
    """Open a file for reading, or raise `InvalidInput`."""
    try:
        return Path(path).open("rb")
    except (OSError, ValueError):
        raise InvalidInput("cannot_read", path=str(path)) from None


def read_bytes(path: File) -> bytes:
    """Return the whole of a file, unless it is too large."""
    with opened(path) as file:
        data = file.read(limits.FILE_BYTES + 1)
    check_size(len(data))
    return data


def decode(data: bytes) -> str:
    """Return a file's text. Without a byte order mark it is UTF-8, or else cp1252: detectors garble French."""
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) > len(data) // 3:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ("utf-8", "cp1252", "mac_roman"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # In cp1252, an old Mac's é and è are Ž and nothing: no French text has them.
        if "\0" not in text and not (encoding == "cp1252" and re.search("[a-z]Ž|Ž[a-z].*Ž", text)):
            return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    raise InvalidInput("not_text")


def parse_toml(text: str) -> dict[str, Any]:
    """Return a TOML document, or raise `InvalidInput` with the line at fault."""
    import tomllib

    try:
        return tomllib.loads(re.sub("[\u00a0\u202f]", " ", text.removeprefix("\ufeff")))  # French typing makes them
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        raise InvalidInput("bad_toml", line=int(line[1]) if line else text.rstrip().count("\n") + 1) from None

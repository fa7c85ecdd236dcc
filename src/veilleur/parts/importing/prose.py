"""The descriptions of Foundry VTT are HTML, with links and rolls in a notation of its own. A block is plain text."""

import re
from collections.abc import Iterator

_LONGEST_READ = 200_000
_UNSEEN = re.compile(r"<(script|style)\b[^<>]*>[^<]*", re.I)
_LINE_BREAK = re.compile(r"</?(?:p|div|br|hr|li|tr|h[1-6]|ul|ol|table|section|blockquote)\b[^<>]*>", re.I)
_CELL = re.compile(r"</t[dh]>", re.I)
_TAG = re.compile(r"</?[a-z!][^<>]*>", re.I)
_LINK = re.compile(r"@\w{1,20}\[[^\[\]]*\](?:\{([^{}]*)\})?")
_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]#]*+)[^\[\]]*+\]\](?:\{[^{}]*\})?")
_BARE_HEADING = "description"


def paragraphs_of(raw: object) -> list[str]:
    """Return the paragraphs of a description, each on one line. What is no text has none."""
    from html import unescape  # its table is slow to load, and only an import needs it

    if not isinstance(raw, str):
        return []
    text = _UNSEEN.sub("", " ".join(raw[:_LONGEST_READ].split()) if "<" in raw else raw[:_LONGEST_READ])
    text = _TAG.sub("", _CELL.sub(" ", _LINE_BREAK.sub("\n", text)))
    text = _ROLL.sub(r"\1", _LINK.sub(r"\1", unescape(text)))
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return [line for line in lines if line and line.lower() != _BARE_HEADING]


def one_line(raw: object) -> str:
    """Return a description, or a name that has tags in it, as one line."""
    return " ".join(paragraphs_of(raw))


def trait_lines(name: str, description: object) -> Iterator[str]:
    """Yield a trait as books print one: its name and a full stop, and then what it does."""
    first, *others = paragraphs_of(description) or [""]
    yield f"{one_line(name).rstrip('.')}. {first[:1].upper()}{first[1:]}".rstrip()
    yield from others

"""The evening's summary, in words."""

from msgspec import Struct

from veilleur.wording.translator import Translator

MOST_LINES = 20
"""The title is one of them."""


class SummaryLine(Struct, frozen=True):
    """One line: what or whom it is about, and what there is to say."""

    label: str
    text: str


class Summary(Struct, frozen=True, kw_only=True):
    """What an evening has left behind."""

    title: str
    lines: tuple[SummaryLine, ...]
    text: str
    """The title and the lines as plain text. In the players' version, it is ready to be pasted into a chat."""


def summary_text(title: str, lines: list[SummaryLine], say: Translator) -> str:
    """Return a title and its lines as plain text."""
    return "\n".join([title, *(say("summary.label", label=line.label) + line.text for line in lines)])

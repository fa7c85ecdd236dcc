"""Plain text with aligned columns, for the terminal, the page's command bar and a bot's chat."""

import unicodedata
from collections.abc import Sequence


def width(text: str) -> int:
    """Return how many columns of a terminal a text takes."""
    columns = 0
    for char in text:
        if not unicodedata.combining(char):
            columns += 2 if unicodedata.east_asian_width(char) in "WF" else 1
    return columns


def padded(text: str, columns: int) -> str:
    """Return a text with enough spaces after it to fill so many columns."""
    return text + " " * (columns - width(text))


class TextWriter:
    """Gathers lines of text. The terminal's subclass prints them at once, and in colour."""

    program = ""
    """What is typed before a command."""
    columns = 100
    wants_data = False
    """The reader is a program, so a command gives `data` and no text."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def styled(self, text: str, *styles: str) -> str:
        """Return a text in these styles: a tone, a colour, `bold` or `dim`."""
        return text

    def print(self, text: str = "", *styles: str) -> None:
        """Write one line."""
        self.lines.append(text.rstrip())

    def data(self, value: object) -> None:
        """Write a value for a program."""
        raise NotImplementedError

    def table(self, rows: Sequence[Sequence[str]], *, header: bool = False, best: int | None = None) -> None:
        """Write rows in aligned columns. `best` counts the rows after the header, and marks one."""
        widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
        for number, row in enumerate(rows, -1 if header else 0):
            text = "  ".join(padded(cell, size) for cell, size in zip(row, widths, strict=True))
            if number < 0:
                self.print(f"  {text}", "dim")
            elif number == best:
                self.print(f"▸ {text}", "bold")
            else:
                self.print(f"  {text}")

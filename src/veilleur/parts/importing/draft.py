"""A character who is being read from a file."""

from veilleur import kit

Line = kit.Phrase | str | tuple[kit.Phrase | kit.Translated | str, ...]
"""A line of a stat block, whole or in pieces."""


class Draft:
    """Gathers one character's values, the problems that stop their import and the notes for the preview.

    A reader goes on after a problem, so that the GM is told of them all at once.
    """

    def __init__(self) -> None:
        self.values: dict[str, object] = {}
        """By public name, as `add` takes them."""
        self.problems: list[kit.Phrase] = []
        self.notes: list[kit.Phrase] = []
        self.block: list[Line] = []
        """The lines of the stat block that they keep."""

    def note(self, *notes: kit.Phrase) -> None:
        """Tell the preview, once, of something that was assumed or left out."""
        self.notes += [note for note in notes if note not in self.notes]

    def report(self, *problems: kit.Phrase) -> None:
        """Stop the import, and say why once."""
        self.problems += [problem for problem in problems if problem not in self.problems]

    def finished(self, place: kit.Phrase) -> kit.ImportedCharacter:
        """Return the character, who is at this place in the file."""
        return kit.ImportedCharacter(
            place=place,
            values=self.values,
            problems=tuple(self.problems),
            notes=tuple(self.notes),
            block=tuple(self.block),
        )

"""The stat block of a creature that comes from another program: its figures in the GM's language, its text as it is."""

import re
from collections.abc import Iterator, Mapping, Sequence

from veilleur import kit
from veilleur.parts.importing.draft import Line
from veilleur.rulesets.fifth.bestiary.lines import Said, saves_listed, scores_line
from veilleur.rulesets.fifth.bestiary.powers import Section

_FRENCH = re.compile(r"\b(?:les|des|une|dégâts|cible)\b")
_ENGLISH = re.compile(r"\b(?:the|and|with|damage|target)\b")
_OUTCOME = re.compile(
    r"[*_]*(?:(?:\w+ )?(?:Failure|Success|[ÉE]chec|Réussite)|Hit|Touché|If|Si|On a|\w+ Saving Throw)\b"
)


def is_french(text: str) -> bool:
    """Tell whether a creature's text has more French than English in it."""
    return len(_FRENCH.findall(text)) > len(_ENGLISH.findall(text))


class BlockWriter:
    """Gathers the lines of a block in any order, and gives them in a book's."""

    def __init__(self) -> None:
        self.kind: list[Said] = []
        """What stands under the name: size, type, classes, rating."""
        self._fields: list[Line] = []
        self._entries: dict[Section, list[Line]] = {section: [] for section in Section}

    def add_field(self, code: str, listed: Sequence[Said]) -> None:
        """Add a labelled list, such as the senses, unless it is empty. `code` is the key of its words."""
        if any(listed):
            self._fields.append(kit.phrase(code, listed=[each for each in listed if each]))

    def add_entry(self, section: Section, title: Said, paragraphs: Sequence[Sequence[Said]]) -> None:
        """Add a trait or an action. Each paragraph is in pieces."""
        first, *others = paragraphs or [["…"]]
        lines = [["**", title, ".** ", *first]]
        for paragraph in others:
            if _OUTCOME.match(str(paragraph[0])):  # a button finds the save that halves its dice on its own line
                is_closed = str(lines[-1][-1]).endswith((".", ":", ","))
                lines[-1] += [" " if is_closed else ". ", *paragraph]
            else:
                lines.append(list(paragraph))
        self._entries[section] += map(tuple, lines)

    def lines(self, name: str, scores: Mapping[str, int], saves: Mapping[str, int]) -> list[Line]:
        """Return the whole block. A blank line keeps each from being read as the rest of the one above."""
        return [each for line in self._lines(name, scores, saves) for each in (line, "")]

    def _lines(self, name: str, scores: Mapping[str, int], saves: Mapping[str, int]) -> Iterator[Line]:
        yield kit.phrase("monster.title", name=name)
        if kind := [each for each in self.kind if each]:
            yield tuple(piece for each in kind for piece in (" · ", each))[1:]
        if scores:
            yield scores_line(scores)
        if saves:
            yield kit.phrase("monster.saves", listed=saves_listed(saves))
        yield from self._fields
        for section, entries in self._entries.items():
            if entries:
                yield kit.phrase(f"power.section.{section}")
                yield from entries

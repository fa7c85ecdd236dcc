"""A block's armour class, initiative and list of special qualities are found here, for each of its creatures."""

import re

from veilleur.rulesets.vitality.stat_blocks.paste import Paste

_LONGEST_ROW = 4_000
_LONGEST_DEFENCE = 1_200

# A label opens a line or follows a semicolon. Elsewhere it is that of a power: "swallow whole (AC 13)".
_OPENS = r"(?:^|(?<=;))[ \t-]{0,3}"
_AC = re.compile(
    rf"{_OPENS}(?:armou?r class|classe d['’]armure|(?-i:AC|CA))(?![^\W\d])\s?:?(?=\s{{0,3}}-?[0-9])", re.I | re.M
)
_INITIATIVE = re.compile(rf"{_OPENS}init(?:iative)?\b\.?\s?:?(?=\s{{0,3}}[-+0-9])", re.I | re.M)
_QUALITIES = re.compile(
    rf"{_OPENS}(?:(?:special qualit(?:y|ies)|particularit[ée]s?)\s?:|(?:special qualities|(?-i:SQ|Part))\b[.:]?)",
    re.I | re.M,
)
_NEXT_ROW = re.compile(r"\n\W{0,3}[^\W\d][^\n:\t]{1,40}:|\n\s*\n|\n\W{0,3}(?:saves|jets de sauvegarde|hp|pv)\b", re.I)
_NEXT_IN_PARAGRAPH = re.compile(r";\s{1,3}(?:AL|SV|JS|FP|CR)\b")
_OTHER_AC = re.compile(
    r"(?:touch|contact|flat[- ]?\s?footed|pris\w? au d[ée]pourvu|\bor|\bou)\s?:?\s?[-0-9]{1,3}", re.I
)
_FIGURE = re.compile(r"(?:[-+] ?)?[0-9]{1,3}(?![0-9])")
_END_OF_DEFENCE = re.compile(
    r"\n\W{0,3}(?:offen[sc]e|attaques?|attacks?|speed|spd|vd|vitesse|melee|ranged|corps [àa] corps|[àa] distance"
    r"|tacti\w+|statisti\w+|caract[ée]ristiques|abilities|base statistics|str|for)\b",
    re.I,
)


class Defences:
    """This reads the stretch of a paste that holds one block's own figures."""

    def __init__(self, paste: Paste, start: int, end: int, count: int) -> None:
        self.paste = paste
        self.start = start
        self.end = end
        self.count = count

    def armour_classes(self) -> list[int] | None:
        """Return an armour class for each creature: see `_figures`."""
        return self._figures(_AC)

    def initiatives(self) -> list[int] | None:
        """Return an initiative modifier for each creature: see `_figures`."""
        return self._figures(_INITIATIVE)

    def qualities(self) -> list[str] | None:
        """Return each creature's qualities. The list is empty without that row, and None if it cannot be cut."""
        label = _QUALITIES.search(self.paste.bare, self.start, self.end)
        if label is None:
            return []
        row = self._row(self.paste.plain, label.end()).strip()
        if self.count == 1:
            return [" ".join(_NEXT_IN_PARAGRAPH.split(row)[0].split())]
        for separator in ("\t", "\n"):
            cells = [" ".join(cell.split()) for cell in row.split(separator) if cell.strip()]
            if len(cells) == self.count:
                return cells
        return None

    def defence_lines(self, hit_points_start: int) -> str:
        """Return the lines from the hit points to the attacks, where the later layout lists the protections."""
        lines = self.paste.plain[hit_points_start : min(self.end, hit_points_start + _LONGEST_DEFENCE)]
        return _END_OF_DEFENCE.split(lines, maxsplit=1)[0]

    def _row(self, text: str, start: int) -> str:
        return _NEXT_ROW.split(text[start : min(self.end, start + _LONGEST_ROW)], maxsplit=1)[0]

    def _figures(self, label_pattern: re.Pattern[str]) -> list[int] | None:
        """Return a row's figures. The list is empty without that row, and None if it has not one for each creature."""
        label = label_pattern.search(self.paste.bare, self.start, self.end)
        if label is None:
            return []
        row = self._row(self.paste.bare, label.end())
        cells = [cell for cell in row.split("\t") if _FIGURE.search(cell)]
        if self.count == 1 or len(cells) == self.count:
            figures = [_FIGURE.findall(cell)[0] for cell in cells[: self.count]]
        else:
            figures = _FIGURE.findall(_OTHER_AC.sub("", row))
        if len(figures) != self.count:
            return None
        return [int(figure.replace(" ", "")) for figure in figures]

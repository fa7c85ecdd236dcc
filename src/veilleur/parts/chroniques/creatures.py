"""One block's figures become a creature, with what was left out and what could not be read."""

import re
from itertools import pairwise

from veilleur import kit
from veilleur.parts.chroniques.blocks import CHARACTERISTICS, COMBAT, Block, find_blocks
from veilleur.parts.importing.blocks import place_of_block
from veilleur.parts.importing.draft import Draft
from veilleur.parts.importing.figures import Figure
from veilleur.parts.importing.names import Name, NameFinder
from veilleur.parts.importing.pasted_text import texts_as_pasted
from veilleur.parts.importing.records import rounded_down

_LOWEST_LIKELY_SCORE = 8
_MOST_NAMED = 8
_NONE = "-"

_WHOLE = re.compile(r"[0-9]{1,7}")
_MODIFIER = re.compile(r"[+-] ?[0-9]{1,3}")
_REDUCTION = re.compile(
    r"(?:\bRD|\b[Rr][ée]duction\sdes?\s(?:DM|dommages|d[ée]g[âa]ts))\s?:?\s?(?:de\s)?\(?[0-9]{1,3}"
    r"(?:\s?/\s?[^\W\d][^\n,;.()]{0,40}|\s(?:contre|sauf)\s[^,;.()\n]{1,60}|\s?\([^()]{1,60}\))?"
)
_OTHER_PROTECTION = re.compile(
    r"\b(?:immuni(?:t[ée]|s[ée]e?)s?|r[ée]sistances?|(?:in)?vuln[ée]ra\w+|r[ée]g[ée]n[ée]ration)\b"
    r"(?:[^\n.;]|\n(?=(?-i:[a-zà-ü0-9]))){0,120}",
    re.I,
)
_KIND = re.compile(
    r"""\b(?: cr[ée]ature[ ](?:non[- ]?)?(?:vivante|humano[iï]de|v[ée]g[ée]ta(?:tive|le))
    | (?<!de[ ])taille[ :]{1,3}(?:minuscule|tr[èe]s[ ]petite|petite|moyenne|grande|[ée]norme|colossale)
    | boss[ ](?:\w{1,20}[ ])?rang[ ][0-9] )""",
    re.I | re.X,
)
_ATTACK = re.compile(r"\bDM\b")
_NAMES = NameFinder(
    kind=_KIND,
    attack=_ATTACK,
    # The second edition's pictogram for a title is copied as `W`. The `de` is that of `Loup de NC 1`.
    trimmings=re.compile(r"^(?:Nom ?: ?|W )| de$"),
    subtitle=re.compile(
        r"\b(?:niveau|niv\.?|arquebusi|barbare|barde|chevali|druid|ensorcel|forgesort|guerri|magicien|moine"
        r"|n[ée]cromanc|pr[êe]tre|r[ôo]deu|sorci|voleu)\w{0,5} [0-9]{1,2}$",
        re.I,
    ),
)


def read_stat_blocks(text: str) -> list[kit.ImportedCharacter]:
    """Return every creature of a paste. One that cannot be read is there too, with its problems."""
    readers = []
    read_up_to = 0
    for block in find_blocks(text):
        readers.append(_BlockReader(block, _NAMES.find(block.paste, read_up_to, block.start)))
        read_up_to = block.end_of_figures
    for reader, following in pairwise(readers):
        reader.end = following.start
    if readers:
        texts = texts_as_pasted(text, readers[0].paste, [reader.start for reader in readers])
        for reader, own in zip(readers, texts, strict=True):
            reader.block.append(own)
    return [reader.read() for reader in readers]


def _aside_of(figure: Figure) -> str:
    return figure.after.removeprefix("*").strip()


def _each_once(pattern: re.Pattern[str], text: str) -> list[str]:
    """Return what a pattern finds, on one line. A block's text may run on for pages, so only the first few."""
    return list(dict.fromkeys(" ".join(found.split()) for found in pattern.findall(text)))[:_MOST_NAMED]


class _BlockReader(Draft):
    """Reads the creature of one block. All that is said of it lies between `start` and `end`."""

    def __init__(self, block: Block, name: Name | None) -> None:
        super().__init__()
        self.paste = block.paste
        self.signs = block
        self.name = name
        self.start = name.start if name else block.start
        self.end = block.end
        self.not_kept: list[kit.Phrase | str] = []

    def read(self) -> kit.ImportedCharacter:
        self.values["foe"] = True
        self._read_name()
        self._read_level()
        figures = self.signs.figures
        missing = [key for key in (*CHARACTERISTICS, *COMBAT) if key not in figures]
        if missing:
            self.report(kit.phrase("block.missing", keys=missing))
        for key, figure in figures.items():
            if key in COMBAT:
                self._read_whole_number(figure)
            elif key in CHARACTERISTICS:
                self._read_modifier(figure)
        self._note_what_is_not_kept()
        return self.finished(place_of_block(self.name.text if self.name else None, self.paste.line_number(self.start)))

    def _read_name(self) -> None:
        if self.name is None:
            self.report(kit.phrase("block.no_name"))
            return
        self.values["name"] = self.name.text
        if self.name.is_guessed:
            self.note(kit.phrase("block.name_guessed"))

    def _read_level(self) -> None:
        figure = self.signs.figures.get("level")
        if figure is None or figure.value == _NONE:
            self.values["level"] = 0
            self.note(kit.phrase("block.no_nc"))
            return
        level = rounded_down(figure.value)
        if level is None:
            self._refuse(figure, "block.unreadable", example="3")
            return
        self._take(figure, level)
        self.note(kit.phrase("actor.level_from_nc", nc=figure.value, level=level))

    def _read_whole_number(self, figure: Figure) -> None:
        # A sign is refused: `Init +2` is another game's bonus, and would put the creature last in every fight.
        if _WHOLE.fullmatch(figure.value):
            self._take(figure, int(figure.value))
        else:
            self._refuse(figure, "block.unreadable", example="12")

    def _read_modifier(self, figure: Figure) -> None:
        aside = _aside_of(figure)
        in_brackets = aside.strip("()* ") if aside.startswith("(") else ""
        if figure.value == _NONE:
            self.values[figure.key] = 0
            self.note(kit.phrase("block.no_characteristic", label=figure.label))
        elif _MODIFIER.fullmatch(figure.value):
            self._take(figure, int(figure.value.replace(" ", "")))
        elif not _WHOLE.fullmatch(figure.value):
            self._refuse(figure, "block.unreadable", example="+2")
        elif _MODIFIER.fullmatch(in_brackets) or in_brackets == "0":  # a score and its modifier: `14 (+2)`
            self.values[figure.key] = int(in_brackets.replace(" ", ""))
        elif int(figure.value) >= _LOWEST_LIKELY_SCORE:
            self._refuse(figure, "block.looks_like_score", example=f"+{figure.value}")
        else:
            self._take(figure, int(figure.value))

    def _take(self, figure: Figure, value: int) -> None:
        self.values[figure.key] = value
        if aside := _aside_of(figure):
            self.not_kept.append(kit.phrase("block.aside", aside=aside, label=figure.label))

    def _refuse(self, figure: Figure, code: str, example: str) -> None:
        self.report(kit.phrase(code, label=figure.label, value=figure.value, example=example))

    def _note_what_is_not_kept(self) -> None:
        figures, text, start, end = self.signs.figures, self.paste.plain, self.start, self.end
        if "dex" in figures and kit.fold(figures["dex"].label).startswith("agi"):
            self.note(kit.phrase("block.agility"))
        if "will" in figures:
            self.not_kept.append(f"{figures['will'].label} {figures['will'].value}")
        superior = [figure.label for figure in figures.values() if figure.after.startswith("*")]
        if superior:
            self.not_kept.append(kit.phrase("block.superior", labels=superior))
        for reduction in _each_once(_REDUCTION, text[start:end]):
            self.not_kept.append(kit.phrase("block.reduction", text=reduction))
        self.not_kept += _each_once(_OTHER_PROTECTION, text[self.signs.start : end])
        if self.not_kept:
            self.note(kit.phrase("block.only_in_block", what=self.not_kept))
        for figure in (figure for stray in self.signs.strays for figure in stray.figures.values()):
            if figure.key != "reduction":
                line = self.paste.line_number(figure.start)
                self.note(kit.phrase("block.passed_over", label=figure.label, value=figure.value, line=line))

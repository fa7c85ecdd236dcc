"""A pasted block of any game gives a foe: its name, its hit points, its defence and its initiative, and its text."""

import re
from typing import Self

from veilleur import kit
from veilleur.parts.importing.blocks import Stretch, place_of_block
from veilleur.parts.importing.draft import Draft
from veilleur.parts.importing.figures import Labels
from veilleur.parts.importing.names import Name
from veilleur.parts.importing.paste import Paste, cleaned
from veilleur.parts.importing.pasted_text import texts_as_pasted
from veilleur.rulesets.simple.importer.columns import with_columns_apart
from veilleur.rulesets.simple.importer.figures import Figure, stated_figures
from veilleur.rulesets.simple.importer.names import find_name

OLD_SCHOOL_HIT_DIE = 8
_MOST_LINES_WITHIN = 12
_SHORT_LABELS = Labels({"label": "(?-i:[A-ZÉ]{1,4})|init(?:iative)?|d[ée]f(?:en[sc]e)?"}, "(?P<value>)")
_OTHER_PROFILE = re.compile(r"(?:profil|statistiques|caractéristiques) de base|base statistics", re.I)
"""What follows is the same creature without its rage or its spells."""
_LOOKED_BACK = 100
_HALF = ("½", "1/2")
_KEYS_OF_POINTS = ("points", "hit_dice", "life")


class Block(Stretch[Figure]):
    """One creature's figures."""

    def __init__(self, paste: Paste, start: int) -> None:
        super().__init__(paste, start)
        self.figures: dict[str, Figure] = {}
        self.end_of_figures = start

    def add(self, sign: Figure) -> None:
        self.figures.setdefault(sign.key, sign)
        self.end_of_figures = sign.end

    def is_continued_by(self, sign: Figure) -> bool:
        lines_between = self.paste.line_index(sign.start) - self.paste.line_index(self.end_of_figures)
        if sign.key in self.figures:  # within a line, it is only a second value: `hp 5, hp 7 when enraged`
            return not lines_between and not find_name(self.paste, self.end_of_figures, sign.start)
        if self.points is None:
            return lines_between <= _MOST_LINES_WITHIN
        name = find_name(self.paste, self.end_of_figures, sign.start) if lines_between else None
        return lines_between <= _MOST_LINES_WITHIN and not (name and self._stands_out(name, sign))

    def _stands_out(self, name: Name, sign: Figure) -> bool:
        """Tell whether a name opens another block, where it could be a line of this one."""
        is_after_blank = not self.paste.plain[self.paste.line_start(name.start - 1) : name.start].strip()
        is_on_its_line = self.paste.line_start(sign.start) == name.start
        return is_on_its_line or (is_after_blank and sign.key != "initiative") or self._repeats_after(sign)

    def _repeats_after(self, sign: Figure) -> bool:
        """Tell whether hit points follow a figure, which is then the next creature's."""
        end = self.paste.line_start(sign.start)
        for _ in range(_MOST_LINES_WITHIN // 2):
            end = self.paste.line_end(end + 1, len(self.paste.plain))
        return any(each.key in _KEYS_OF_POINTS for each in stated_figures(Paste(self.paste.plain[sign.start : end])))

    @property
    def points(self) -> Figure | None:
        """The figure that best gives its hit points."""
        return next((self.figures[key] for key in _KEYS_OF_POINTS if key in self.figures), None)

    def is_block(self, previous: Self | None) -> bool:
        if previous is None:
            return self.points is not None or len(self.figures) > 1
        if _OTHER_PROFILE.search(self.paste.plain, max(0, self.start - _LOOKED_BACK), self.start):
            return False
        if len(self.figures) > 1:
            return True
        return self.points is not None and find_name(self.paste, previous.end_of_figures, self.start) is not None


def read_any_blocks(text: str) -> list[kit.ImportedCharacter]:
    """Return every creature of a paste. One that cannot be read is there too, with its problems."""
    text = with_columns_apart(text)
    paste = Paste("\n".join(_SHORT_LABELS.with_table_rows_joined(cleaned(text).replace("\t", " ").split("\n"))))
    figures = list(stated_figures(paste))
    if any(figure.key in ("points", "hit_dice") for figure in figures):  # "Santé 60" is then something else
        figures = [figure for figure in figures if figure.key != "life"]
    blocks = Block.blocks_in(paste, figures)
    ends = [0, *(block.end_of_figures for block in blocks)]
    names = [find_name(paste, after, block.start) for after, block in zip(ends, blocks, strict=False)]
    starts = [name.start if name else block.start for name, block in zip(names, blocks, strict=True)]
    texts = texts_as_pasted(text, paste, starts)
    return [_read(*each) for each in zip(blocks, names, texts, strict=True)]


def _read(block: Block, name: Name | None, text: str) -> kit.ImportedCharacter:
    draft = Draft()
    draft.values["foe"] = True
    draft.block.append(text)
    if name is None:
        draft.report(kit.phrase("block.no_name"))
    else:
        draft.values["name"] = name.text
        if name.is_guessed:
            draft.note(kit.phrase("block.name_guessed"))
    if block.points is None:
        draft.report(kit.phrase("block.no_points"))
    else:
        _read_points(block.points, draft)
    for key in ("defense", "initiative"):
        if figure := block.figures.get(key):
            draft.values[key] = int(figure.value.replace(" ", ""))
            if figure.other_value:
                draft.note(kit.phrase("block.two_defenses", taken=figure.value, other=figure.other_value))
    line = block.paste.line_number(name.start if name else block.start)
    return draft.finished(place_of_block(name.text if name else None, line))


def _read_points(figure: Figure, draft: Draft) -> None:
    """Take a number as it is, and of dice their average. Hit dice that name no die are d8s."""
    text = re.sub("[ ,]", "", figure.value.lower())
    left, _, most = text.rpartition("/")
    if figure.key != "hit_dice" and most.isdecimal():
        draft.values["max"] = max(int(most), int(left or 0))
        if left and int(left) < int(most):
            draft.values["gauges"] = int(left)
        return
    if text in _HALF:
        average = (1 + OLD_SCHOOL_HIT_DIE // 2) / 2
    elif "d" in text:
        average = _average(text)
    elif figure.key == "hit_dice":
        average = _average(re.sub("^[0-9]+", rf"\g<0>d{OLD_SCHOOL_HIT_DIE}", text))
    else:
        average = sum(map(int, text.split("-"))) / 2
    draft.values["max"] = points = max(1, int(average))
    draft.note(kit.phrase("block.average_points", dice=figure.value, points=points))


def _average(dice: str) -> float:
    count, sides, *added = map(int, re.findall("[+-]?[0-9]+", dice))
    return count * (sides + 1) / 2 + sum(added)

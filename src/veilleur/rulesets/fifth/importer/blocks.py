"""A paste is cut into blocks, and each is given its name."""

import re
from typing import Self

from msgspec import Struct

from veilleur.parts.importing.blocks import Stretch
from veilleur.parts.importing.names import Name, NameFinder
from veilleur.parts.importing.paste import Paste
from veilleur.rulesets.fifth.importer.fields import ARMOR_CLASS, HIT_POINTS, SECTION, SPEED

_SIGN = re.compile(
    rf"(?<![^\W\d])(?:(?:(?P<ac>{ARMOR_CLASS})|(?P<hp>{HIT_POINTS})|(?P<speed>{SPEED}))[\s:=]{{0,6}}[0-9]"
    r"|(?P<scores>D ?ex(?:terity|t[ée]rit[ée])?)[\s:.]{0,12}(?:[0-9]|Con))",
    re.I,
)
_WIDEST_GAP = 400
_NAME_IN_LINE = re.compile(r"[A-ZÀ-Ý][^().:,]{1,40}, ")
_SENTENCE_END = re.compile(r"(?<!\bft)\.\s")

_SIZE = r"(?:tiny|small|medium|large|huge|gargantuan)"
_TYPE = (
    r"(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead"
    r"|swarm)"
)
_FRENCH_TYPE = (
    r"(?:aberration|artificiel|b[êe]te|c[ée]leste|cr[ée]ature(?: \w+)?|dragon|[ée]l[ée]mentaire|f[ée]e|fi[ée]lon"
    r"|g[ée]ant|humano[ïi]de|monstruosit[ée]|mort-vivant|plante|vase|nu[ée]e)"
)
_ALIGNMENT = r"(?:lawful|chaotic|neutral|unaligned|any|typically|loyal|chaotique|neutre|non[ -]align|sans align|tout)"
_KNOWN_KIND = (
    rf"\b{_SIZE}(?: or \w+)? {_TYPE}\b(?=\s?[,(]| of )|(?<=\n){_SIZE}(?: or \w+)? {_TYPE}$"
    rf"|\b{_FRENCH_TYPE}(?: \([^()]{{1,40}}\))? de (?:\w+ ){{0,2}}taille\b"
)
_OTHER_KIND = (
    rf"{_SIZE}\b[^\n.]{{0,50}}, {_ALIGNMENT}|[^\n.,]{{1,50}} de taille (?-i:[TPMG])"
    rf"|[^\n.,]{{1,50}}, {_ALIGNMENT}\w*(?: \w+)?$"
    rf"|{_SIZE} {_TYPE}(?= [0-9])|{_FRENCH_TYPE} (?:moyen|petit|grand)\w* \("
)
_KINDS = [re.compile(rf"(?:{kind})[^\n.]{{0,120}}", re.I | re.M) for kind in (_KNOWN_KIND, f"^(?:{_OTHER_KIND})")]
_KIND = re.compile("|".join(kind.pattern for kind in _KINDS), re.I | re.M)
_CUT_TITLE = re.compile(r"^([A-ZÀ-Ý][^\n.:,]{2,40} (?i:of|the|de|du|des|la|aux?))\n\Z", re.M)
_NAMES = NameFinder(
    kind=_KINDS[0],
    # Sites print the rating, the book and the page around a name.
    trimmings=re.compile(
        r"\s?\(?\b(?:CR|FP|Challenge|CHALLENGE) [0-9].*|\bLegacy(?: This .*)?$|^Learn More$|^Variante? ?: | ?:$"
        r"|^(?:X?MM|X?PHB|X?DMG|SRD|VGM|MPMM|MTF)\b[^a-z]*(?:p[0-9]+)?$|^p\.? ?[0-9].*"
        r"|^(?i:source|SRD|VO|type|size|taille|aligne?ment) ?:.*"
    ),
    # Under its name may stand a creature's name in another language, or a character's class.
    subtitle=re.compile(r"^\[.*\]$|\b(?:niveau|niv\.?|level) [0-9]", re.I),
    attack=re.compile(rf"^(?:{SECTION})$", re.I),
)


class _Sign(Struct, frozen=True):
    key: str
    start: int


class Block(Stretch[_Sign]):
    """One creature's part of a paste. It shows by its armor class, its hit points, its speed and its scores."""

    def __init__(self, paste: Paste, start: int) -> None:
        super().__init__(paste, start)
        self.signs: dict[str, int] = {}
        """Where each stands."""
        self.name: Name | None = None
        self.top = start
        """Where its text starts, title included."""

    @property
    def last_sign(self) -> int:
        """The position of the last of its signs."""
        return max(self.signs.values())

    def add(self, sign: _Sign) -> None:
        self.signs[sign.key] = sign.start

    def is_continued_by(self, sign: _Sign) -> bool:
        if sign.key in self.signs or sign.start - self.last_sign > _WIDEST_GAP:
            return False
        if sign.key not in ("ac", "hp"):
            return True
        # The two stand together. Beyond a sentence or a creature's type, they are the next block's.
        between = self.paste.plain[self.last_sign : sign.start]
        is_late = sign.key == "ac" and {"hp", "scores"} <= self.signs.keys()
        return not (is_late or _SENTENCE_END.search(between) or _KIND.search(between))

    def is_block(self, previous: Self | None) -> bool:
        keys = self.signs.keys()
        if len(keys) > 2 or ("scores" in keys and len(keys) > 1):
            return True
        if not keys & {"ac", "hp"} or len(keys) < 2:
            return self.paste.opens_line(self.start) and bool(keys & {"ac", "hp"}) and self._kind(0) is not None
        # An action's text may give the figures of a web or of a tentacle.
        line = self.paste.plain[self.start : self.paste.line_end(self.last_sign, self.end)]
        is_named = _NAME_IN_LINE.fullmatch(self.paste.plain, self.paste.line_start(self.start), self.start)
        opens = self.paste.opens_line(self.start) or bool(is_named)
        is_alone = opens and not _SENTENCE_END.search(f"{line} ") and ";" not in line
        return is_alone or self._kind(0) is not None or (previous is None and keys == {"ac", "hp"})

    def find_name(self, after: int) -> None:
        """Look for the name, and so for the top. The figures of the block before end at `after`."""
        kind = self._kind(after)
        before = kind.start() if kind else self.start
        if self.paste.line_start(before) <= after > 0:  # several blocks are on one line
            self.name = _name_within_line(self.paste, after, before)
        else:
            self.name = _NAMES.find(self.paste, after, before)
        self.name = self.name and _whole_name(self.paste, self.name, after)
        self.top = self.name.start if self.name else before
        if self.name:  # a book may print it twice, as a heading and as a title
            above = self.paste.written[after : self.top].rstrip()
            if f"\n{above}".endswith(f"\n{self.name.text}"):
                self.top = after + len(above) - len(self.name.text)

    def _kind(self, after: int) -> re.Match[str] | None:
        """Return the creature's size and type, if they come just before its figures."""
        text = self.paste.plain
        for pattern in _KINDS:
            kinds = list(pattern.finditer(text, max(after, self.start - _WIDEST_GAP), self.start))
            if kinds and not _SENTENCE_END.search(text, kinds[-1].end(), self.start):
                return kinds[-1]
        return None


def _whole_name(paste: Paste, name: Name, after: int) -> Name:
    """Return a name with its first half, if a narrow column has cut it in two."""
    cut = _CUT_TITLE.search(paste.written, max(after, name.start - _WIDEST_GAP), name.start)
    return Name(text=f"{cut[1]} {name.text}", start=cut.start(), is_guessed=True) if cut else name


def _name_within_line(paste: Paste, after: int, before: int) -> Name | None:
    title = re.search(r"(?<=[.)] )[^.()\n]{2,60}\Z", paste.written[after:before])
    return Name(text=title[0].strip(" ,;"), start=after + title.start(), is_guessed=True) if title else None


def find_blocks(paste: Paste) -> list[Block]:
    """Return the blocks of a paste, whole or not. Each runs from its `top` to its `end`."""
    signs = (
        _Sign(found.lastgroup or "", found.start())
        for found in _SIGN.finditer(paste.bare)
        if found[0][0].isupper() or paste.opens_line(found.start()) or found[0].startswith("dex con")
    )
    blocks = Block.blocks_in(paste, signs)
    for index, block in enumerate(blocks):
        block.find_name(blocks[index - 1].last_sign if index else 0)
        if index:
            blocks[index - 1].end = block.top
    return blocks

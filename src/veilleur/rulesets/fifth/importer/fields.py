"""The labelled fields at the head of a block, such as `Hit Points 22 (3d8 + 9)`, wherever the lines are cut."""

import re

from msgspec import Struct

from veilleur.parts.importing.paste import Paste
from veilleur.rulesets.fifth.importer.scores import end_of_cells

ARMOR_CLASS = r"Armou?r\sClass|Classe\sd['’]\s?armure|AC|CA"
HIT_POINTS = r"Hit\sPoints?|Points?\sde\svie|HP|PV"
SPEED = r"Speed|Vitesse(?:\sde\sd[ée]placement)?|VD"
SECTION = (
    r"Traits|(?:Bonus |Legendary |Lair |Mythic )?Actions|Actions (?:bonus|l[ée]gendaires|de repaire|d['’]antre)"
    r"|R[ée]actions?|Capacit[ée]s|Aptitudes"
)
DEFENCES = ("resist", "immune", "vulnerable")

_OF_WHAT = (
    r"(?:\s(?:(?:aux?|contre\sles|[àa]\sl['’]|contre\sl['’]|de)\s?)?\(?(?:d[ée]g[âa]ts|dommages|[ée]tats?|conditions?)\)?"
    r"(?!\s(?:des\ssorts|inflig))|\sto\b)?"
)
_LABELS = {
    "ac": ARMOR_CLASS,
    "hp": HIT_POINTS,
    "speed": SPEED,
    "initiative": r"Initiative|Init\b\.?",
    "saves": (
        r"Saving\sThrows|Jets\sde\ssauvegardes?"
        r"|(?:Saving\sThrow|(?:Jet\sde\s)?Sauvegardes?|Saves?|JdS|JS)(?=[\s:]{1,4}[^\W\d]{3,12}\.?\s?[+-])"
    ),
    "resist": rf"(?:Damage\s)?(?:R[ée]sistances?|Resist(?:ant)?){_OF_WHAT}|Damage\sRes\.",
    "immune": (
        rf"(?:Damage\s|Condition\s)?Immun(?:ities|ity|it[ée]s?|e|is[ée]e?){_OF_WHAT}|(?:Damage|Condition)\sImm\."
    ),
    "vulnerable": rf"(?:Damage\s)?Vuln[ée]rab(?:ilities|ility|ilit[ée]s?|le){_OF_WHAT}|Damage\sVuln?\.",
    "caveat": (
        r"Damage\s(?:Threshold|Absorptions?|Reduction)|Seuil\sde\sd[ée]g[âa]ts"
        r"|(?:Weakness(?:es)?|Faiblesses?)(?=:?\s(?-i:[a-z]))"
    ),
    "rating": r"Challenge(?:\sRating)?|(?:Facteur\s(?:de\s)?)?(?:puissance|d[ée]fi)|Dangerosit[ée]|CR|FP|ID",
    "other": (
        r"Skills?|Comp[ée]tences?|Senses?|Sens|Languages?|Langues?|Langages?|Gear|[ÉE]quipement|Proficiency\sBonus"
        r"|Bonus\sde\sma[îi]trise|Habitat|Treasure|Tr[ée]sors?"
    ),
}
_LABEL = re.compile(
    rf"(?<![^\W\d])(?:{'|'.join(f'(?P<{key}>{label})' for key, label in _LABELS.items())})(?![^\W\d])[ :=]*", re.I
)
_RATING = re.compile(r"\s{0,3}(?:[0-9½¼⅛-]|None|Aucun)[0-9/.,]*\s?(?:\([^()]{0,80}\))?")
# A label may be a word of a trait's name.
_TRAIT_NAME = re.compile(
    r"(?:R[ée]sistances?|Immunit\w+|Vuln\w+)(?: ?\.| \([0-9]| l[ée]gendaire| [àa] la magie| magique| au renvoi)"
    r"|Sens aiguis|(?:Immunity|Immune|Resistant|Weakness|Faiblesse|Vulnerable)s?(?: [^\W\d]+){1,3}\. \w",
    re.I,
)
_ENTRY = r"[A-ZÀ-Ý][^\W\d][^\n.:;,()0-9]{0,50}(?:\s?\([^()]{1,90}\))?"
ENTRY_LINE = re.compile(rf"^(?:(?i:{SECTION})$|{_ENTRY} ?\.(?:\s|$))", re.M)
"""A section's heading, or the name that opens a trait or an action."""
_PROSE = re.compile(rf"{ENTRY_LINE.pattern}|^{_ENTRY} ?: (?=[^\n]{{60}})|(?<=[a-zà-ÿ]{{4}})\. (?=[A-ZÀ-Ý])", re.M)


class Field(Struct, frozen=True, kw_only=True):
    """A label, and all that follows it up to the next one."""

    key: str
    label: str
    value: str
    start: int
    value_start: int
    end: int


def fields_of(paste: Paste, start: int, last_sign: int, end: int) -> tuple[list[Field], int]:
    """Return the fields between two positions, and where the traits and the actions start."""
    text = paste.plain
    labels = [found for found in _LABEL.finditer(text, start, end) if _is_label(paste, found)]
    prose = _start_of_prose(paste, last_sign, end)
    ratings = filter(None, (_RATING.match(text, each.end(), end) for each in labels if each["rating"]))
    rating = next((each for each in ratings if each.start() < prose or re.search("XP|PX", each[0])), None)
    head_end = prose
    if rating and rating.end() > last_sign:
        # The rating closes the head of a book's block. Other layouts go on, with a field a line.
        labels = [each for each in labels if each.start() < rating.end() or paste.opens_line(each.start())]
        head_end = _start_of_prose(paste, rating.end(), end)
        if not any(rating.end() <= each.start() < head_end for each in labels):
            head_end = end_of_cells(text, rating.end(), end)
    labels = [each for each in labels if each.start() < head_end]
    ends = [*(each.start() for each in labels[1:]), head_end]
    fields = [
        Field(
            key=label.lastgroup or "",
            label=" ".join(label[0].strip(" :=").split()),
            value=text[label.end() : stop],
            start=label.start(),
            value_start=label.end(),
            end=stop,
        )
        for label, stop in zip(labels, ends, strict=False)
    ]
    return fields, head_end


def _start_of_prose(paste: Paste, start: int, end: int) -> int:
    """Return the position of the first heading, trait or sentence. A field may end with a full stop too."""
    for found in _PROSE.finditer(paste.plain, start, end):
        if not _LABEL.match(paste.plain, found.start()) or _TRAIT_NAME.match(paste.plain, found.start()):
            return found.start()
    return end


def late_defences(paste: Paste, start: int, end: int) -> list[str]:
    """Return the lines of resistances or immunities that stand among the traits, where they may be a variant's."""
    return [
        paste.plain[found.start() : paste.line_end(found.start(), end)]
        for found in _LABEL.finditer(paste.plain, start, end)
        if found.lastgroup in DEFENCES
        and paste.opens_line(found.start())
        and re.match(r"Damage|Condition|[A-Z]\w+s\b", found[0])
        and _is_label(paste, found)
    ]


def _is_label(paste: Paste, found: re.Match[str]) -> bool:
    is_in_brackets = paste.bare[found.start()] == " "
    is_capital = found[0][0].isupper() or paste.opens_line(found.start())
    if found["rating"] and not _RATING.match(paste.plain, found.end()):
        return False
    return is_capital and not is_in_brackets and not _TRAIT_NAME.match(paste.plain, found.start())

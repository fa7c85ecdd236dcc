"""The traits and the actions of a block get a paragraph each, whether a copy has cut their lines or lost them."""

import re

from veilleur.rulesets.fifth.importer.fields import SECTION

_HEADING = re.compile(rf"(?i:{SECTION})(?: ?:| \([^()]*\))?|[A-ZÀ-Ý]{{4,}}(?: [A-ZÀ-Ý]+){{0,2}}")
_ROLL = r"(?:Melee|Ranged|\w+\sSaving\sThrow|Corps\sà\scorps|À\sdistance|Attaque\s(?:au\s|à\s|d['’])|JS\s)"
_OUTCOME = r"(?:Hit|Miss|(?:\w+\s)?(?:Failure|Success|[ÉéE]chec|[Rr]éussite)|Trigger|Response|Touché|Raté|Déclencheur)"
_PART_OF_AN_ENTRY = re.compile(
    rf"{_OUTCOME}(?:\s(?:or|ou|by|de)\s[^.:]{{1,20}})?\s?:|{_ROLL}[^.:()]{{0,50}}:|\w+ damage\b"
)
_SENTENCE = r"(?:The|It|Its|If|A|An|On|This|Each|Le|La|Les|Il|Elle|Si|Une?|Ce|Cette|Sa|Son|Chaque)\s|L['’]"
_NAME = rf"(?!{_SENTENCE})[A-ZÀ-ÝŒ][\w'’/-]{{1,30}}+(?:\s[^\W\d][\w'’/-]{{0,30}}+){{0,5}}"
_ENTRY = re.compile(rf"{_NAME}(?:\s\([^()]{{1,120}}\))?(?:\.| ?[:!])(?:\s|$)")
_SPELLS = re.compile(
    r"\W{0,2}(?:at will|[àa] volonté|cantrips|sorts mineurs|[1-9] ?/ ?[dj]\w+(?: \w+)? ?:"
    r"|[1-9]\S+ level \(|niveau [1-9] \()",
    re.I,
)
# Where lines were lost, a heading or a name shows by what follows it.
_RUN_IN = re.compile(
    rf"(?:^ ?|(?<=[.)]) )(?P<heading>(?i:{SECTION})) (?!(?i:bonus|l[ée]gendaires))(?={_NAME} ?[.:(])"
    rf"|(?<=\.) (?={_NAME}(?: \([^()]{{1,120}}\)\.|\. {_ROLL}))",
    re.M,
)
_ANY_RUN_IN = re.compile(rf"(?<=[a-zà-ÿ]{{3}}\.) (?={_NAME}\. [A-ZÀ-Ý])")
_NAME_LINE = re.compile(rf"{_NAME}(?: \(|\.)")
_FIGURES_ONLY = re.compile(r"[^.]+\. [+-][0-9]")
CUT_WORD = re.compile(r"(?:(?<=demi-|foot-)|(?<=[^\W\d])(?<!demi|foot)-)\n(?=[a-zà-ÿ])")
_CUT_SENTENCE = re.compile(r"[^\n.]\n[a-zà-ÿ(]")
_LONGEST_NAME = 200
_LONGEST_LIST = 4  # lines
_WIDEST_COLUMN = 125


def paragraphs_of(text: str) -> list[str]:
    """Return what follows the head of a block, with each heading, entry or list of spells on one line."""
    if "\n" not in text.strip():
        text = _ANY_RUN_IN.sub("\n\n", text)
    is_wrapped = bool(_CUT_SENTENCE.search(text))
    text = _RUN_IN.sub(lambda found: f"\n{found['heading']}\n" if found["heading"] else "\n\n", CUT_WORD.sub("", text))
    paragraphs: list[list[str]] = []
    at = 0
    for line in text.split("\n"):
        if words := line.strip():
            ahead = text[at : at + _LONGEST_NAME].lstrip()
            is_apart = text.endswith("\n\n", 0, at) and not words[0].islower()
            if paragraphs and _goes_on(paragraphs[-1], words, ahead, is_wrapped=is_wrapped, is_apart=is_apart):
                paragraphs[-1].append(words)
            else:
                paragraphs.append([words])
        at += len(line) + 1
    return [" ".join(lines) for lines in paragraphs]


def _goes_on(above: list[str], line: str, ahead: str, *, is_wrapped: bool, is_apart: bool) -> bool:
    """Tell whether a line is the rest of a paragraph. `ahead` is the text from its start, since a name may be cut."""
    if _HEADING.fullmatch(above[0]) or (_HEADING.fullmatch(line) and line[0].isupper()) or _SPELLS.match(line):
        return False
    if _PART_OF_AN_ENTRY.match(ahead) or above[-1].endswith((",", "Hit:", "Touché :", "Failure:", "Échec :")):
        return True
    is_after_spells = _SPELLS.search(" ".join(above[-_LONGEST_LIST:]))  # a list has no full stop
    if is_apart or (is_after_spells and _ENTRY.match(ahead) and _NAME_LINE.match(line)):
        return False
    is_finished = above[-1].endswith((".", "!", ".)")) or len(above[-1]) > _WIDEST_COLUMN
    if _ENTRY.match(ahead):
        return is_wrapped and not (is_finished or _FIGURES_ONLY.match(line))
    return is_wrapped or not (is_finished and line[0].isupper())

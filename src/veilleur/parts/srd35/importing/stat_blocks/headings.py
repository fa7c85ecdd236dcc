"""The names and the sizes of a block's creatures are read here, from the text that comes before its figures."""

import re
from itertools import pairwise

from msgspec import Struct

from veilleur import kit
from veilleur.parts.importing.paste import Paste
from veilleur.parts.srd35.importing.stat_blocks.kinds import ALIGNMENT, KIND_LABEL, Kind, find_kinds
from veilleur.parts.srd35.traits import Size

INIT_LINE = re.compile(r"^[ \t-]{0,3}init\b\.?\s?:?\s?[-+0-9]", re.I | re.M)

_LONGEST_NAME = 75
_LONGEST_HEAD = 3_000
# So much text may lie between the size and the hit points: little in the 3.5 layout, several lines in the later one.
_REACH_OF_DICE = 150
REACH_OF_POINTS = 1_200
# So many lines may lie between a name and its size: the source, the experience, the classes, a description.
_MOST_LINES_UNDER_NAME = 6

_RATING = r"(?-i:CR|FP)\s?:?\s?[0-9½⅓¼⅙⅛/]{1,5}(?!\w)"
_RATING_IN_LINE = re.compile(rf"[\s(,]{{0,3}}\b{_RATING}")
_TITLE = re.compile(
    rf"^(?P<name>[^\n;]{{1,100}}?)[ \t(,]{{1,3}}"
    rf"(?:{_RATING}[^\n;]{{0,40}}|(?-i:CR|FP)\s?(?:[-?]+|vari\w+|sp[ée]\w+)?[ \t)]*)$",
    re.I | re.M,
)
_NAME_LABEL = re.compile(r"(?:name|nom)\s?(?::|\t|$)\s?", re.I)
_KIND_LABEL = re.compile(KIND_LABEL, re.I)
_LAST_ROWS = re.compile(
    r"(?:level adjustment|advancement|alignment|treasure|challenge rating|organi[sz]ation|environment|feats|skills"
    r"|ajustement de niveau|[ée]volution possible|alignement|trésor|facteur de puissance|environnement|dons"
    r"|compétences|sources?|languages|langues|[ée]quipement|(?:combat |other )?gear|possessions)\b"
    r"|(?:base atk|bba|str|for) ?:? ?[-+0-9]",
    re.I,
)
_UNDER_NAME = re.compile(
    rf"\(?(?:{_RATING}|(?:xp|px)\s?:?\s?(?:[-–—?0-9]|$|{_RATING})|[0-9][0-9,. ]{{0,9}}(?:xp|px)\b|sources?\b)", re.I
)
_CLASSES = re.compile(
    r"^(?:male|female)\b|\([mf]\)|\b(?:adept|alchemist|aristocrat|barbarian|bard|cleric|commoner|druid|expert|fighter"
    r"|monk|oracle|paladin|ranger|rogue|sorcerer|warrior|witch|wizard|alchimiste|barbar|combattant|ensorceleu[rs]"
    r"|guerri[eè]r|d['’]armes|du peuple|magicien|moine|noble|pr[êe]tre|r[ôo]deu[rs]|roublard|sorci[eè]r"
    r"|antipaladin|arcanist|assassin|cavali[eè]r|chevali[eè]r|conjurat|enchant|[ée]vo[ck]\w{0,2}|gunslinger|illusion+ist"
    r"|inquisit|invo[ck]\w{0,2}|magus|n[ée]cromanc\w{0,3}|ninja|pistoli[eè]r|samo?ura[iï]|summoner|transmut\w{0,2})\w{0,4}"
    r"(?: \([^()]{0,60}\))? [0-9]",
    re.I,
)
_DEFENCE_LINE = re.compile(r"^[ \t-]{0,3}(?:d[ée]fen[sc]es?\s*$|(?:ac|ca)\s?:?\s?[0-9])", re.I | re.M)
_LEFT_HANGING = re.compile(r" (?:de|du|des|la|taille|of|the)$")
_ENDS_A_NAME = re.compile(r"[ ]?(?:[\t\n:;]|$)")
_TABLE_RULE = re.compile(r"[\s:]{0,3}---[-\s:]{0,999}")


class Heading(Struct, frozen=True):
    """What one creature is called and how large it is, with what was assumed and what is amiss."""

    name: str
    size: Size
    notes: tuple[kit.Phrase, ...]
    problems: tuple[kit.Phrase, ...]


class Head(Struct, frozen=True, kw_only=True):
    """The stretch of a paste in which a block's names and sizes must lie."""

    start: int
    """The figures of the block before end here, and its description starts."""
    end: int
    """The block's own figures start here."""
    title: int | None
    """The line with the name and the challenge rating starts here, if there is one."""
    dice_first: bool


def find_titles(paste: Paste) -> set[int]:
    """Return the start of every line that gives a name and a challenge rating."""
    return {title.start() for title in _TITLE.finditer(paste.plain) if _is_title(title)}


def find_kind_lines(paste: Paste) -> set[int]:
    """Return the start of every line that is there to give a size and a type."""
    kinds = find_kinds(paste, 0, len(paste.plain))
    return {paste.line_start(kind.start) for kind in kinds if kind.heads_line}


def _is_title(title: re.Match[str]) -> bool:
    name = title["name"].strip()
    if title[0].rstrip().endswith(".") or _UNDER_NAME.match(name):
        return False
    # A row of the block may end on a rating, but it is long or has a colon; a name may start as a row does.
    if _LAST_ROWS.match(name) and (":" in name or len(name.split()) > 4):
        return False
    return bool(_tidy(name))


def read_headings(paste: Paste, head: Head, count: int) -> list[Heading]:
    """Return a heading for each of a block's `count` creatures."""
    start = max(head.start, head.end - _LONGEST_HEAD)
    title = _title_of(paste, head, count)
    if title:
        start = title.end()
    kinds = _own_kinds(paste, head, start, count)
    notes: tuple[kit.Phrase, ...] = ()
    if title:
        names = [_name_in_title(paste, title)]
    else:
        names, notes = _names(paste, head, start, kinds, count)

    problems: tuple[kit.Phrase, ...] = ()
    if not kinds:
        notes += (kit.phrase("import.size_assumed"),)
    elif len(kinds) < count:
        problems = (kit.phrase("import.columns_differ", key="size", found=len(kinds), count=count),)
        kinds = []
    headings = []
    for column in range(count):
        size = kinds[column].size if kinds else Size.MEDIUM
        if names:
            headings.append(Heading(names[column], size, notes, problems))
            continue
        name = kinds[column].words if kinds else "Creature"
        headings.append(Heading(name, size, (kit.phrase("import.name_made", name=name), *notes), problems))
    return headings


def start_of_heading(paste: Paste, head: Head, name: str, first_sign: int) -> int:
    """Return where a block's text starts: at its name, or else on the line of its first sign."""
    earliest = max(head.start, head.end - _LONGEST_HEAD)
    spelt = re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, name.split())) + r"(?!\w)")
    mentions = list(spelt.finditer(paste.written, earliest, max(head.end, earliest)))
    # The lines under a name may repeat it, in `Goblin warrior 1`, and so may the description of the block before.
    alone = [each for each in mentions if _ENDS_A_NAME.match(paste.written, each.end()) and each.start() <= first_sign]
    start = min([first_sign, *(each.start() for each in (alone or mentions)[-1:])])
    if paste.line_start(start) >= head.start:
        start = paste.line_start(start)
    # A table may have the name of the creatures' family above it.
    above = paste.line_start(max(0, start - 1))
    family = kit.fold(paste.written[above:start]).removesuffix("s")
    is_family = above >= head.start and start == paste.line_start(start) and family and family in kit.fold(name)
    return above if is_family else max(start, head.start)


def _title_of(paste: Paste, head: Head, count: int) -> re.Match[str] | None:
    """Return the block's title, unless it is so far above that it heads something else, such as a room or a trap."""
    if head.title is None or count > 1:
        return None
    title = _TITLE.match(paste.plain, head.title)
    if title is None or title.end() > head.end:
        return None
    kinds = [kind for kind in find_kinds(paste, title.end(), head.end) if kind.heads_line]
    end = kinds[0].start if kinds else _start_of_defence(paste, title.end(), head.end)
    lines = [line for line in paste.plain[title.end() : end].split("\n")[:-1] if line.strip()]
    if len(lines) <= _MOST_LINES_UNDER_NAME or _UNDER_NAME.match(lines[0].strip()):
        return title
    return None


def _name_in_title(paste: Paste, title: re.Match[str]) -> str:
    """Return a title's name, with its start if a narrow column has left that on the line above."""
    name = paste.written[title.start("name") : title.end("name")]
    above = paste.written[paste.line_start(max(0, title.start() - 1)) : title.start()].strip()
    is_cut = _LEFT_HANGING.search(above) or (name[0].islower() and above[:1].isupper())
    return (is_cut and _holds_names([above], 0) and _tidy(f"{above} {name}")) or _tidy(name)


def _start_of_defence(paste: Paste, start: int, end: int) -> int:
    """Return where the lines on senses and armour start, which in the later layout come before the hit points."""
    start = max(start, end - REACH_OF_POINTS)
    line = INIT_LINE.search(paste.plain, start, end) or _DEFENCE_LINE.search(paste.plain, start, end)
    return line.start() if line else end


def _own_kinds(paste: Paste, head: Head, start: int, count: int) -> list[Kind]:
    kinds = find_kinds(paste, start, head.end)
    if head.dice_first:
        if kinds and head.end - kinds[-1].end <= _REACH_OF_DICE:
            return kinds[-count:]
        return []
    kinds = [kind for kind in kinds if head.end - kind.end <= REACH_OF_POINTS]
    heading_lines = [kind for kind in kinds if kind.heads_line]
    if heading_lines:
        return heading_lines[-1:]
    # An aura may mention a size, and so may the end of the block before.
    defence = _start_of_defence(paste, start, head.end)
    return [kind for kind in kinds if 0 <= defence - kind.end <= _REACH_OF_DICE or _on_one_line(paste, kind, head)][-1:]


def _on_one_line(paste: Paste, kind: Kind, head: Head) -> bool:
    return paste.line_number(kind.start) == paste.line_number(head.end)


def _names(
    paste: Paste, head: Head, start: int, kinds: list[Kind], count: int
) -> tuple[list[str], tuple[kit.Phrase, ...]]:
    """Return a name for each creature, or none at all, and what was assumed."""
    end = head.end
    if kinds:
        end = kinds[0].start
    elif not head.dice_first:
        end = _start_of_defence(paste, start, head.end)
    lines = _lines(paste, start, end)
    if count == 1:
        is_inline = paste.plain[start : head.end].rstrip().endswith((";", ","))
        name = _name_in_paragraph(lines, is_inline=is_inline)
        if name:
            return [name], ()

    # What comes before a kind on its own line is often part of it: an alignment, a label, an uncommon type.
    if kinds and lines[-1] and not kinds[0].has_type and len(lines) > 1 and _holds_names(lines, len(lines) - 2):
        lines.pop()
    lines = [line for line in lines if line and not _KIND_LABEL.fullmatch(line) and not re.fullmatch(ALIGNMENT, line)]
    if count == 1:
        name = _single_name(lines, dice_first=head.dice_first)
        return ([name] if name else []), ()
    one_cell_a_line = "\n" in paste.plain[end : head.end].strip() and all(paste.opens_line(k.start) for k in kinds)
    return _column_names(lines, count, one_cell_a_line=one_cell_a_line)


def _lines(paste: Paste, start: int, end: int) -> list[str]:
    first, *others = paste.written[start:end].split("\n")
    if start > 0:
        # All that can follow another block on its own line is a new sentence.
        is_new_sentence = ". " in first and not others
        first = first.rpartition(". ")[2] if is_new_sentence else ""
    lines = [line.strip() for line in (first, *others) if not _TABLE_RULE.fullmatch(line)]
    return lines or [""]


def _name_in_paragraph(lines: list[str], *, is_inline: bool) -> str:
    """Read `Grub: male goblin; CR 1; Small humanoid; HD …`, or a title that runs on into its block."""
    for line in reversed(lines[-3:]):
        opening, colon, _ = line.partition(";")[0].partition(":")
        rating = _RATING_IN_LINE.search(opening)
        name = _tidy(opening[: rating.start()] if rating else opening)
        if is_inline and colon and not _LAST_ROWS.match(opening):
            return name
        if rating and name and line is lines[-1] and not _UNDER_NAME.match(line):
            return name
    opening, semicolon, _ = lines[-1].partition(";")
    if is_inline and semicolon and not _RATING_IN_LINE.match(opening):
        return _tidy(opening)
    return ""


def _single_name(lines: list[str], *, dice_first: bool) -> str:
    """Return the nearest line above that is a name, past the rating, the experience, the source and the classes."""
    row = len(lines) - 1
    if not dice_first:
        highest = max(0, len(lines) - _MOST_LINES_UNDER_NAME)
        for candidate in range(highest, len(lines) - 1):
            if _is_name(lines, candidate) and _UNDER_NAME.match(lines[candidate + 1]):
                is_under_name = candidate > 0 and _CLASSES.search(lines[candidate]) and _is_name(lines, candidate - 1)
                return _name_on(lines[candidate - 1 if is_under_name else candidate])
        if row > 0 and _CLASSES.search(lines[row]) and _is_name(lines, row - 1):
            row -= 1
    while row >= 0 and _UNDER_NAME.match(lines[row]):
        row -= 1
    if row >= 0 and _is_name(lines, row):
        return _name_on(lines[row])
    return ""


def _is_name(lines: list[str], row: int) -> bool:
    return _holds_names(lines, row) and not _UNDER_NAME.match(lines[row]) and bool(_name_on(lines[row]))


def _name_on(line: str) -> str:
    return _tidy(_without_label(line))


def _without_label(line: str) -> str:
    label = _NAME_LABEL.match(line)
    return line[label.end() :] if label else line


def _column_names(lines: list[str], count: int, *, one_cell_a_line: bool) -> tuple[list[str], tuple[kit.Phrase, ...]]:
    lines = [line for line in lines if not _UNDER_NAME.match(line)]
    if not lines or not _holds_names(lines, len(lines) - 1):
        return [], ()
    line = _without_label(lines[-1])
    notes: tuple[kit.Phrase, ...] = ()
    if "\t" in line:
        names = line.split("\t")
    elif one_cell_a_line:
        rows = range(max(0, len(lines) - count), len(lines))
        names = [lines[row] for row in rows if _holds_names(lines, row)]
    else:
        names = _split_names(line.split(), count)
        notes = (kit.phrase("import.names_split"),)
    names = [_tidy(name) for name in names]
    if len(names) == count and all(names):
        return names, notes
    return [], ()


def _holds_names(lines: list[str], row: int) -> bool:
    """Tell whether a line is neither prose nor the end of the block before."""
    line = lines[row]
    above = lines[row - 1] if row else ""
    if _NAME_LABEL.match(line) or _NAME_LABEL.fullmatch(above):
        return True
    is_a_value = _LAST_ROWS.fullmatch(above.rstrip(": \t"))
    return bool(line) and not (is_a_value or ":" in line or line.endswith(".") or _LAST_ROWS.match(line))


def _split_names(words: list[str], count: int) -> list[str]:
    """Part names whose tabs have become single spaces: those of one table often share their first or last word."""
    folded = [kit.fold(word) for word in words]
    starts = [at for at, word in enumerate(folded) if word == folded[0]]
    ends = [at + 1 for at, word in enumerate(folded) if word == folded[-1]]
    for cuts in ([*starts, len(words)], [0, *ends], list(range(len(words) + 1))):
        if len(cuts) == count + 1:
            return [" ".join(words[start:end]) for start, end in pairwise(cuts)]
    return []


def _tidy(name: str) -> str:
    """Return the name without what is left around it, or nothing if it cannot be a name."""
    name = " ".join(name.split()).strip(" ,;(-–—")
    if len(name) > _LONGEST_NAME or not any(char.isalpha() for char in name):
        return ""
    return name

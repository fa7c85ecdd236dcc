"""The table of the six abilities, in whatever order its cells were copied. Each modifier vouches for its score."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from veilleur import kit
from veilleur.parts.importing.draft import Draft
from veilleur.rulesets.fifth.sheet import AVERAGE_SCORE, modifier_of
from veilleur.rulesets.fifth.terms import ABILITIES

ABILITY = (
    r"(?P<str>S ?t ?r(?:ength)?|F ?o ?r(?:ce)?)|(?P<dex>D ?e ?x(?:terity|t[ée]rit[ée])?)|(?P<con>C ?o ?n(?:stitution)?)"
    r"|(?P<int>I ?n ?t(?:elligence)?)|(?P<wis>W ?i ?s(?:dom)?|S ?a ?g(?:esse)?)|(?P<cha>C ?h ?a(?:rism[ae])?)"
)
# Without its capital, a label could be a word, unless it opens a line or follows the label before it.
_OPENS = r"(?-i:(?=[A-Z])|^|(?<=^str |^for )|(?<= dex | con | int | wis | sag ))"
_LABEL = re.compile(rf"{_OPENS}(?:{ABILITY})(?-i:(?![a-zà-ÿ'’]))", re.I | re.M)

_CELL = re.compile(rf"{_LABEL.pattern}|(?P<number>(?:[+-] ?)?[0-9]{{1,9}})", re.I | re.M)
_HEADING = r"(?:MOD|SAVE|JS|JdS|Sauv(?:egarde)?|Score|Valeur|Ability|Modifier|Modificateur)s?(?-i:(?![a-zà-ÿ]))"
_ANY_CELL = rf"(?:{re.sub('[?]P<[a-z]+>', '?:', _LABEL.pattern)}|{_HEADING}|[0-9]++(?!\s?(?:ft|m)\b))"
_RUN = re.compile(rf"(?<!\w)(?:[+-] ?)?{_ANY_CELL}(?:[-+\s().,;:/]*+{_ANY_CELL})*+", re.I | re.M)
_OPENING = re.compile(rf"{_LABEL.pattern}|{_HEADING}", re.I | re.M)
_WHOLE_ROW = re.compile(rf"{_LABEL.pattern}\s+[0-9]+(?P<bonuses>(?:\s+[+-][0-9]+){{2}})?", re.I | re.M)
_HIGHEST_SCORE = 30
_LONGEST_TABLE = 600


class _Row(Struct):
    """One ability, with the numbers that directly follow its score."""

    key: str
    label: str
    score: int = 0
    bonuses: list[str] = []

    @property
    def is_vouched_for(self) -> bool:
        return bool(self.bonuses) and int(self.bonuses[0]) == modifier_of(self.score)


def before_table(text: str) -> str:
    """Return a field's text up to the first label or heading of the table."""
    for run in _RUN.finditer(text):
        if opening := _opening_of(run[0]):
            return text[: run.start() + opening.start()]
    return text


def end_of_cells(text: str, position: int, end: int) -> int:
    """Return where the cells that directly follow a position end. Without any, that is the position."""
    run = _RUN.search(text, position, min(end, position + _LONGEST_TABLE))
    return run.end() if run and not text[position : run.start()].strip() and _opening_of(run[0]) else position


def parted(text: str, may_stray: bool) -> tuple[str, str]:
    """Return the table's cells that a text holds, and the rest. With `may_stray`, a line of bare numbers is cells."""
    cells, rest, at = "", "", 0
    for run in _RUN.finditer(text):
        opening = _opening_of(run[0])
        has_own_lines = text.endswith("\n", 0, run.start()) and (opening or text[run.end() : run.end() + 1] in "\n)")
        # A number that is alone, and has no sign, is a page's.
        if (may_stray or cells) and has_own_lines and not run[0].isdigit():
            start = run.start()
        elif opening:
            start = run.start() + opening.start()
        else:
            continue
        cells += f"\n{text[start : run.end()]}"
        rest, at = rest + text[at:start], run.end() + text.startswith(")", run.end())
    return cells, rest + text[at:]


def _opening_of(run: str) -> re.Match[str] | None:
    """Return the first label or heading of a run of cells. A word that is alone, such as `Force`, is neither."""
    opening = _OPENING.search(run)
    if opening is None or re.search("[0-9]", run[opening.end() :]) or len(_OPENING.findall(run)) > 1:
        return opening
    return None


def read_scores(table: str, draft: Draft) -> dict[str, int]:
    """Put the six scores on a sheet, and return the saves of a table that has them."""
    rows, loose = _rows(_without_repeats(table))
    if len(loose) == len(rows) == len(ABILITIES) and not any(row.score for row in rows):
        draft.note(kit.phrase("block.only_modifiers"))
        for row in rows:
            row.score = AVERAGE_SCORE + 2 * int(loose.pop(0))
    if sorted(row.key for row in rows) != sorted(ABILITIES) or not all(0 < row.score <= _HIGHEST_SCORE for row in rows):
        draft.report(kit.phrase("block.scores", text=" ".join(table.split())[:120]))
        return {}
    if not _share_out(rows, loose):
        wrong = [row for row in rows if row.bonuses and not row.is_vouched_for]
        if len(wrong) == 1 and all(row.bonuses for row in rows):
            (row,) = wrong
            shown = {"label": row.label, "score": row.score, "printed": row.bonuses[0]}
            draft.report(kit.phrase("block.modifier", **shown, modifier=modifier_of(row.score)))
        else:
            draft.report(kit.phrase("block.scores", text=" ".join(table.split())[:120]))
        return {}
    draft.values |= {row.key: row.score for row in rows}
    return {row.key: _save_of(row, draft) for row in rows if len(row.bonuses) == 2}


def _without_repeats(table: str) -> str:
    """Keep only the whole rows of a table whose merged cells were copied twice, if the others say nothing else."""
    if len(_LABEL.findall(table)) <= len(ABILITIES):
        return table
    found = list(_WHOLE_ROW.finditer(table))
    whole = dict.fromkeys(" ".join(row[0].split()) for row in found if row["bonuses"])
    is_consistent = all(any(f"{row} ".startswith(" ".join([*each[0].split(), ""])) for row in whole) for each in found)
    return " ".join(whole) if is_consistent else table


def _rows(table: str) -> tuple[list[_Row], list[str]]:
    """Give each score to the first label that waits for one. Also return the bonuses that come before any score."""
    rows: list[_Row] = []
    loose: list[str] = []
    scored = 0
    for cell in _CELL.finditer(table):
        number = (cell["number"] or "").replace(" ", "")
        if not number:
            rows.append(_Row(cell.lastgroup or "", cell[0]))
        elif scored < len(rows) and number[0] not in "+-0" and not table.endswith("(", 0, cell.start()):
            rows[scored].score = int(number)
            scored += 1
        else:
            # Some PDFs draw their minus sign, and it is not copied.
            is_modifier = scored and table.endswith("(", 0, cell.start())
            if is_modifier and f"-{number}" == str(modifier_of(rows[scored - 1].score)):
                number = f"-{number}"
            (rows[scored - 1].bonuses if scored else loose).append(number)
    return rows, loose


def _share_out(rows: Sequence[_Row], loose: list[str]) -> bool:
    """Give the modifiers and the saves that strayed back to their rows, and tell whether there is just one way to."""
    if not loose and all(row.is_vouched_for and len(row.bonuses) <= 2 for row in rows):
        return True
    each, extra = divmod(len(loose) + sum(len(row.bonuses) for row in rows), len(rows))
    if extra or each > 2:
        return False
    groups = list(_groups(rows, each))
    if loose or not all(_ways(group, [], each) for group in groups):
        astray = [row for row in rows if len(row.bonuses) != each or not row.is_vouched_for]
        groups = [astray if _ways(astray, loose, each) else list(rows)]
    for group in groups:
        ways = _ways(group, loose, each)
        if len(ways) != 1:
            return False
        for row, bonuses in zip(group, ways.pop(), strict=True):
            row.bonuses = list(bonuses)
    return True


def _groups(rows: Sequence[_Row], each: int) -> Iterator[list[_Row]]:
    """Cut the table wherever all the rows so far have their bonuses. A PDF gives it a column of the page at a time."""
    group: list[_Row] = []
    for row in rows:
        group.append(row)
        if sum(len(member.bonuses) for member in group) == each * len(group):
            yield group
            group = []


def _ways(rows: Sequence[_Row], loose: list[str], each: int) -> set[tuple[tuple[str, ...], ...]]:
    """Return the readings of these rows' bonuses, by rows and by columns, in which every modifier fits its score."""
    cells = (*loose, *(bonus for row in rows for bonus in row.bonuses))
    by_rows = tuple(cells[index * each : (index + 1) * each] for index in range(len(rows)))
    by_columns = tuple(cells[index :: len(rows)] for index in range(len(rows)))
    return {
        way
        for way in (by_rows, by_columns)
        if all(int(own[0]) == modifier_of(row.score) for row, own in zip(rows, way, strict=True) if own)
    }


def _save_of(row: _Row, draft: Draft) -> int:
    modifier, save = row.bonuses
    if f"-{save}" == modifier:  # every other save is printed with its sign
        draft.note(kit.phrase("block.lost_sign", label=row.label, save=save))
        return int(modifier)
    return int(save)

"""A block is stored as it was pasted. To be shown, it loses its markup, and its head is put in a book's order."""

import re

from veilleur.rulesets.fifth.importer.blocks import find_blocks
from veilleur.rulesets.fifth.importer.creatures import BlockReader
from veilleur.rulesets.fifth.importer.markup import paste_of, without_paragraph_tags
from veilleur.rulesets.fifth.importer.paragraphs import paragraphs_of
from veilleur.rulesets.fifth.sheet import modifier_of
from veilleur.rulesets.fifth.terms import ABILITIES

_FRENCH_ABILITIES = ("For", "Dex", "Con", "Int", "Sag", "Cha")
_ABOVE_THE_TABLE = ("ac", "hp", "speed", "initiative")
_TAGGED_ENTRY = re.compile(r"^(Action(?: bonus| l[ée]gendaire)?|R[ée]action)\|", re.I | re.M)
_CUT_VALUE = re.compile(r"(?<=[,;])\s*\n\s*|\s*\n\s*(?![\sA-ZÀ-Ý])")


def tidied(text: str) -> str:
    """Return a block as a book would print it. A text that is not one readable block stays as it is."""
    paste = paste_of(_with_headings(without_paragraph_tags(text)))
    blocks = find_blocks(paste)
    if len(blocks) != 1:
        return text
    reader = BlockReader(blocks[0])
    reader.read_head()
    if reader.problems:
        return text
    top, *values = reader.without_table
    title = dict.fromkeys(filter(None, f"{paste.written[: blocks[0].top]}{top}".split("\n")))
    values = [_CUT_VALUE.sub(" ", value.strip()) for value in values]
    fields = [f"{field.label}\t{value}" for field, value in zip(reader.fields, values, strict=True)]
    above = max((n for n, field in enumerate(reader.fields, 1) if field.key in _ABOVE_THE_TABLE), default=0)
    prose = paragraphs_of(paste.written[reader.head_end :])
    return "\n\n".join(["\n".join([*title, *fields[:above], *_table(reader), *fields[above:]]), *prose])


def _table(reader: BlockReader) -> list[str]:
    """Return the line of the scores, and that of the saves if only the table gave them."""
    is_french = reader.features.is_french
    names = dict(zip(ABILITIES, _FRENCH_ABILITIES if is_french else map(str.title, ABILITIES), strict=True))
    scores = {key: score for key in ABILITIES if isinstance(score := reader.values.get(key), int)}
    lines = [", ".join(f"{names[key]} {score} ({modifier_of(score):+})" for key, score in scores.items())]
    saves = reader.values.get("saves")
    if isinstance(saves, dict) and not reader.saves:
        listed = ", ".join(f"{names[key]} {bonus:+}" for key, bonus in saves.items())
        lines.append(f"{'Jets de sauvegarde' if is_french else 'Saving Throws'}\t{listed}")
    return lines


def _with_headings(text: str) -> str:
    """Give a heading to the entries that each say their kind: `Action|Bite.`"""
    seen: set[str] = set()

    def heading(tag: re.Match[str]) -> str:
        is_new = tag[1] not in seen
        seen.add(tag[1])
        return " ".join(word.removesuffix("s") + "s" for word in tag[1].split()) + "\n" if is_new else ""

    return _TAGGED_ENTRY.sub(heading, text)

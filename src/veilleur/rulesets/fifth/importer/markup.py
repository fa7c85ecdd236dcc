"""Markdown, Homebrewery, a wiki's marks and HTML are taken off a paste, which keeps its lines."""

import re
from html import unescape

from veilleur.parts.importing.paste import Paste, cleaned

_PARAGRAPH_TAG = re.compile(r"\s?</?(?:p|div|h[1-6]|li|tr|br)\b[^<>\n]{0,200}>\s?", re.I)
_TAG = re.compile(r"</?[a-z][^<>\n]{0,200}>", re.I)
_LINK = re.compile(
    r"!\[[^\[\]\n]*\]\([^()\n]*\)|!\[\[[^\[\]\n]*\]\]|\[([^\[\]\n]*)\]\([^()\n]*\)"
    r"|\[\[(?:[^\[\]|\n]*\|)?([^\[\]\n]*)\]\]|\[https?://[^ \]\n]* ([^\[\]\n]*)\]"
    # Obsidian's dice show their text, or else their formula.
    r"|`dice: ?[^`\n]{0,60}?text\(([^()`\n]*)\)`(?! \(`?[-+])|`dice:[^`\n]*`(?= \()|`dice: ?([^`|\n]*)[^`\n]*`"
)
_FRONT_MATTER = re.compile(
    r"\A\s*---\n(?:!\w+|[\w-]+:.*)\n(?:.*\n){0,200}?---$(?=[\s\S]*?(?i:Armou?r|Classe|\b[AC]{2}\b))", re.M
)
_LAYOUT = re.compile(
    r"\{\{[\w,:=-]*|\}\}|^\|\}|\{[#.|][^{}\n]*\}?|\\(?:page|column)\w*|\[![\w-]+\][+-]?|\^[\w-]+$"
    r"|^[> ]{0,4}(?:```|~~~).*"
    r"|\[/?(?:b|i|u|h[1-6]|table|t[rdh]|center|size|color)(?:=[^\[\]\n]*)?\]",
    re.M,
)
_MARKS = re.compile(r"[*`\\]|''|(?<=[:-] )\"|\"$", re.M)
_BORDERS = re.compile(r"::|[|\t#]|={2,}|!!")
_AROUND = re.compile(r"\A(?:[>=!•·▪ ]|:(?! )|[-+] (?![0-9]+\b(?!/))|-{2,}|(?i:name|title|nom) ?:)+")
_PAGE_FOOT = re.compile(
    r"[0-9 ]{0,5}(?:System Reference Document|Document de R[ée]f[ée]rence du Syst[èe]me|Not for resale).{0,120}", re.I
)
_HEADED_FIGURES = re.compile(
    r"^[> ]{0,4}(\|[ *]{0,20}(?:AC|CA|Armou?r Class|Classe d.armure)[ *]{0,20}\|.*)\n[-|:> ]+\n[> ]{0,4}(\|.*)", re.M
)
_NOTED_FIGURE = r"(?i:AC|CA|HP|PV|Init(?:iative|\.)?) ?:? ?[-+]?[0-9]+(?: \([^()]{1,30}\))?"
_MINOR_FOE = re.compile(rf"([A-ZÀ-Ý][^().:,]{{1,40}}) \(({_NOTED_FIGURE}(?: ?[,;]? {_NOTED_FIGURE}){{1,2}})\)[.,;]?")


def without_paragraph_tags(text: str) -> str:
    """Return a page's source with a line for each paragraph. Any other text stays as it is."""
    return _PARAGRAPH_TAG.sub("\n", text).strip() if "</p>" in text else text


def paste_of(text: str) -> Paste:
    """Return a paste that has only the words and the figures of a text, with one space between them."""
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), cleaned(text))
    text = _LINK.sub(lambda link: next(filter(None, link.groups()), ""), _HEADED_FIGURES.sub(_beside_labels, text))
    text = _BORDERS.sub(" ", _MARKS.sub("", _LAYOUT.sub("", _TAG.sub(" ", text))))
    lines = (_AROUND.sub("", " ".join(unescape(line).split())) for line in text.split("\n"))
    return Paste.single_spaced("\n".join("" if _PAGE_FOOT.fullmatch(line) else _unbracketed(line) for line in lines))


def _unbracketed(line: str) -> str:
    """An adventure gives a minor foe in one line, `Thug (AC 12, HP 11)`. Any other brackets hold asides."""
    found = _MINOR_FOE.fullmatch(line)
    if found is None:
        return line
    figures = re.sub(r"\b(?:ac|ca|hp|pv|i(?=nit))", lambda label: label[0].upper(), found[2].replace(";", ","))
    return f"{found[1]}, {figures}"


def _beside_labels(table: re.Match[str]) -> str:
    """Put each figure of a one-row table after its heading."""
    labels, values = (row.strip("| ").split("|") for row in table.groups())
    if len(labels) != len(values) or re.search("[0-9]", table[1]):
        return table[0]
    return " ".join(f"{label} {value}" for label, value in zip(labels, values, strict=True)) + "\n\n"

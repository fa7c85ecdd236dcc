"""Markdown, Homebrewery, a wiki's marks, HTML and a terminal's colours are taken off a paste, which keeps its lines."""

import re

from veilleur.parts.importing.paste import Paste, cleaned

_TAG = re.compile(r"</?[a-z][^<>\n]{0,200}>|\x1b\[[0-9;]*m", re.I)
_LINK = re.compile(
    r"!\[[^\[\]\n]*\]\([^()\n]*\)|\[([^\[\]\n]*)\]\([^()\n]*\)|\[\[(?:[^\[\]|\n]*\|)?([^\[\]\n]*)\]\]"
    r"|\[https?://[^ \]\n]* ([^\[\]\n]*)\]"
)
_LAYOUT = re.compile(r"\{\{[\w,:=-]*|\}\}|\{[#.|][^{}\n]*\}?|\\(?:page|column)\w*|\[![\w-]+\][+-]?|\^[\w-]+$", re.M)
_MARKS = re.compile(r"[*`\\]|''")
_BORDERS = re.compile(r"::|[|\t#]|={2,}|!!")
_AROUND = re.compile(r"\A(?:[>:=!•·▪ ]|[-+] (?![0-9]+\b(?!/))|-{2,})+")
_PAGE_FOOT = re.compile(
    r"[0-9 ]{0,5}(?:System Reference Document|Document de R[ée]f[ée]rence du Syst[èe]me|Not for resale).{0,120}", re.I
)


def paste_of(text: str) -> Paste:
    """Return a paste that has only the words and the figures of a text, with one space between them."""
    from html import unescape  # its table is slow to load, and only an import needs it

    text = _LINK.sub(lambda link: link[1] or link[2] or link[3] or "", cleaned(text))
    text = _BORDERS.sub(" ", _MARKS.sub("", _LAYOUT.sub("", _TAG.sub(" ", text))))
    lines = (_AROUND.sub("", " ".join(unescape(line).split())) for line in text.split("\n"))
    return Paste.single_spaced("\n".join("" if _PAGE_FOOT.fullmatch(line) else line for line in lines))

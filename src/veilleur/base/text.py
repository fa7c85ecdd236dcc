"""Matching words and names as people type them."""

import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

_CLOSE = 0.6
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})
_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑‒", "-"))
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@lru_cache(maxsize=16_384)
def fold(text: str) -> str:
    """Return a word without its case, accents, ligatures, spaces and punctuation, for comparing."""
    if text.isascii() and text.isalnum():  # every command folds hundreds of such words
        return text.lower()
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    kept = "".join(char for char in plain if char.isalnum() or unicodedata.category(char) == "So")
    return kept or text.strip()


def plain_signs(text: str) -> str:
    """Return a text with its typographic minus signs and its no-break spaces made plain."""
    return " ".join(text.translate(_MINUS_SIGNS).split())


def is_unprintable(char: str) -> bool:
    """Tell whether a character would move a terminal's cursor, reverse a line, or fail to be encoded."""
    return unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_OVERRIDES or char in "\ufffe\uffff"


def printable(text: str) -> str:
    """Return a text with a replacement mark for each character that cannot be shown safely."""
    if text.isprintable():
        return text
    return "".join("\ufffd" if is_unprintable(char) else char for char in text)


def nearest(word: str, candidates: Iterable[str], close: float = _CLOSE) -> str | None:
    """Return the candidate that was most likely meant, if any is close. Of equals, the first wins."""
    from difflib import SequenceMatcher

    typed = fold(word[:100])

    def likeness(candidate: str) -> float:
        known = fold(candidate)
        if sorted(known) == sorted(typed):  # two letters swapped
            return 1
        ratio = SequenceMatcher(None, typed, known).ratio()
        if known.startswith(typed):  # the start of a long word is close enough
            return max(ratio, close)
        return ratio

    best = max(candidates, key=likeness, default=None)
    if typed and best and likeness(best) >= close:
        return best
    return None


def is_blank(text: str) -> bool:
    """Tell whether a text shows nothing: it holds only spaces, zero-width characters or lone accents."""
    return all(unicodedata.category(char)[0] in "ZCM" or char in _BLANK_LETTERS for char in text)


def fraction_text(chance: Fraction) -> str:
    """Return a fraction as text."""
    try:
        return str(chance)
    except ValueError:  # `str` refuses an integer of over 4,300 digits
        terms = (chance.numerator,) if chance.denominator == 1 else (chance.numerator, chance.denominator)
        return "/".join(format(Decimal(term), "f") for term in terms)


def read_fraction(text: str) -> Fraction:
    """Return the fraction that `fraction_text` wrote."""
    return Fraction(*(int(Decimal(term)) for term in text.split("/")))

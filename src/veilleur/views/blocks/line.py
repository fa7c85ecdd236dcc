"""One line of a block, and how to look around a figure in it."""

import re
from collections.abc import Iterator
from functools import cache

from veilleur.base import limits
from veilleur.views.blocks import words
from veilleur.views.blocks.vocabulary import Values, Vocabulary
from veilleur.wording.translator import capital

NEAR, FAR = 60, 320
"""How many characters are looked at on either side of a figure: for its own words, and for the save that halves it."""

_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–‑", "-"))
_POOL = r"(?:\d{1,3}[dD]|d)(?:\d{1,3}|%)"
_DICE = re.compile(rf"(?<![\w']){_POOL}(?: ?[-+] ?(?:{_POOL}|\d{{1,3}})(?!\w)){{0,6}}(?: ?[x×] ?\d0+\b)?(?!\w)")
_LAST_POOL = re.compile(rf" ?\+ ?(?={_POOL}(?:[-+]\d+)?$)")
OF = r"(?:(?:points?|pts?|of|de|d'|du|par|le|la|l'|extra|supplémentaires?) ?)"
AFTER_DAMAGE = re.compile(rf"{words.DAMAGE}(?: [^\W\d]+)? ?:? ?\[?$", re.I)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Return a pattern that is built from a game's words, compiled once."""
    return re.compile(pattern)


def as_name(text: str) -> str:
    """Return what the journal calls a roll: `2 claws` gives `Claws`."""
    name = re.sub(r"^[\W\d]*", "", text.rpartition("·")[2].partition("(")[0]).strip(" .,:*+")
    return capital(name)[: limits.NAME_LENGTH].strip()


class Line:
    """A line's text, its label, and where its dice stand."""

    def __init__(self, text: str, label: str, vocabulary: Vocabulary) -> None:
        self.text = text.translate(_MINUS_SIGNS)
        self.label = label
        self.vocabulary = vocabulary
        self.die = vocabulary.declared.test_die
        self.lists_attacks = bool(words.ATTACKS.fullmatch(label))
        self.pools = list(self._pools())

    def before(self, at: int, size: int = NEAR) -> str:
        """Return the text that comes just before a position."""
        return self.text[max(0, at - size) : at]

    def after(self, at: int, size: int = NEAR) -> str:
        """Return the text that starts at a position."""
        return self.text[at : at + size]

    def opening_bracket(self, at: int) -> int | None:
        """Return where the brackets that hold a position open, if any do."""
        depth = 0
        for bracket in reversed(list(re.finditer("[()]", self.before(at, FAR)))):
            depth += 1 if bracket[0] == ")" else -1
            if depth < 0:
                return max(0, at - FAR) + bracket.start()
        return None

    def name(self) -> str:
        """Return the name of a line that holds one attack: its label, or else its first words."""
        return as_name(self.label or re.split(r"[,:\d+]", self.text[:NEAR])[0])

    def name_before(self, at: int) -> str:
        """Return the name of what stands at a position: on a line that lists attacks its own, or else the line's."""
        if self.label and not self.lists_attacks:
            return as_name(self.label)
        before = re.sub(r"\([^()]*\)[ ,]*$", "", self.before(at, 2 * NEAR)).rstrip(" ,:")
        before = AFTER_DAMAGE.sub("", before).rstrip(" ,:")  # in `Venom, DM 2d6`, the name is not "DM"
        name = words.BETWEEN_ATTACKS.split(before)[-1]
        is_in_sentence = not self.label and name != before and self.text.endswith(".")
        return "" if is_in_sentence else as_name(name) or as_name(self.label)

    def kind_words(self, at: int) -> re.Match[str] | None:
        """Return the words that give a type of damage at a position, if any do."""
        kinds = self.vocabulary.kinds.pattern
        return compiled(rf"\)? ?(?i:{OF}*(?:{words.DAMAGE} {OF}*)?)({kinds})").match(self.after(at))

    def kind_after(self, at: int) -> Values:
        """Return the type of damage that is named at a position, as arguments."""
        found = self.kind_words(at)
        return self.vocabulary.kinds.values(found[1]) if found else {}

    def _pools(self) -> Iterator[tuple[int, int]]:
        """Yield where each expression starts and ends. In `1d8+3+1d6 fire`, the fire is one of its own."""
        for found in _DICE.finditer(self.text):
            last = _LAST_POOL.search(self.text, found.start(), found.end())
            if last and self.kind_after(found.end()):
                yield found.start(), last.start()
                yield last.end(), found.end()
            else:
                yield found.span()

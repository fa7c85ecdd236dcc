"""A hit as people say it, `1d6+2 piercing + 1d6 necrotic`, for an action that has `amount`, `type` and `also`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from veilleur.base.errors import InvalidInput
from veilleur.base.text import fold, plain_signs
from veilleur.parsing.flags import Given, fits_words
from veilleur.parsing.forms import Form
from veilleur.values import ValueReader
from veilleur.wording.translator import Translator

AMOUNT, TYPE, ALSO = "amount", "type", "also"

_WORD = re.compile(r"[^\W\d]{3,}")
_FILLER = r"(?:points?|pts|dégâts?|degats?|dommages?|damage|dmg|of|de|type)\b|d['’]"
_BEFORE_TYPE = re.compile(rf"(?:(?<![^\W\d])(?:{_FILLER}) ?)*$", re.I)
_AFTER_TYPE = re.compile(r"^ ?(?:damage|dmg)\b", re.I)
_JOINT = re.compile(r"^(?:[+,] ?|(?:plus|and|et)\b ?)+", re.I)
_AVERAGE_THEN_DICE = re.compile(r"\d+ ?\((\d*[dD][^()]+)\)")
_STARTS_AN_AMOUNT = re.compile(r"\(?[dD]?\d")
_MOST_WORDS = 40


class _Part(Struct, frozen=True):
    amount: str
    type: str


def takes_parts(form: Form) -> bool:
    """Tell whether an action is a hit of several parts."""
    return {AMOUNT, TYPE, ALSO} <= {param.name for param in form.params}


def type_dealt(word: str, say: Translator) -> str:
    """Return a type as it is said after an amount, where the game has a `dealt.TYPE` for it: `2d6 de feu`."""
    return say.first(f"dealt.{word}", f"value.{word}") or word


def hit_text(arguments: Mapping[str, Any], say: Translator) -> str:
    """Return all the parts of a written hit, as they can be typed again."""
    return " + ".join(_part_text(part, say) for part in (arguments, *(arguments.get(ALSO) or ())))


def _part_text(part: Mapping[str, Any], say: Translator) -> str:
    amount, kind = str(part[AMOUNT]), part.get(TYPE)
    if not kind:
        return amount
    return f"{amount} {say.word(kind) if amount == '1' else type_dealt(kind, say)}"


def _stem(word: str) -> str:
    """Return what `perforant`, `perforants` and `perforantes` have in common."""
    return fold(word).removesuffix("s").removesuffix("e")


def _dice_of(text: str) -> str:
    """Return an amount without the words around it, nor the average that a stat block puts before its dice."""
    dice = _BEFORE_TYPE.sub("", _JOINT.sub("", text)).strip()
    averaged = _AVERAGE_THEN_DICE.fullmatch(dice)
    return averaged[1].replace(" ", "") if averaged else dice


class HitReader:
    """Reads the hits of one such action."""

    def __init__(self, values: ValueReader, form: Form) -> None:
        self.values = values
        self.form = form
        by_name = {param.name: param for param in form.params}
        self.amount, self.type = by_name[AMOUNT], by_name[TYPE]
        self.types = {
            _stem(spelling): str(word)
            for word in self.type.words
            for spelling in (word, *values.say.spellings(f"value.{word}"))
        }

    def _parts(self, text: str) -> list[_Part]:
        """Return the parts of a text, or none if it names no type. Dice that follow the last type are of that type."""
        parts, rest, at = [], "", 0
        text = plain_signs(text)
        for word in _WORD.finditer(text):
            if _stem(word[0]) in self.types:
                before = _AFTER_TYPE.sub("", text[at : word.start()]).strip()
                parts.append(_Part(_dice_of(before), self.types[_stem(word[0])]))
                at = word.end()
                rest = _AFTER_TYPE.sub("", text[at:]).strip(" .")
        if rest:
            joined = f"+{_dice_of(rest)}" if _JOINT.match(rest) else rest if rest.startswith("-") else f" {rest}"
            parts[-1] = _Part(parts[-1].amount + joined, parts[-1].type)
        return parts

    def with_parts_apart(self, given: Given) -> Given:
        """Return a step's arguments, with the types and further parts that its amount holds under their own keys."""
        text = given.get(AMOUNT)
        if not isinstance(text, str) or self.values.fits(self.amount, text):
            return given
        for word in _WORD.findall(text):
            is_plain = _BEFORE_TYPE.fullmatch(word) or _JOINT.fullmatch(word) or self.values.fits(self.amount, word)
            if not (is_plain or _stem(word) in self.types) and re.search(r"\d", text):
                self.values.word(self.type.words, word)  # it raises, with the nearest type
        parts = self._parts(text)
        if not parts or not all(part.amount for part in parts):
            return given
        first, *others = parts
        if given.get(TYPE) and self.types.get(_stem(str(given[TYPE]))) != first.type:
            raise InvalidInput("two_types", text=text)
        apart: Given = {AMOUNT: first.amount, TYPE: first.type}
        if others:
            more = given.get(ALSO) or []
            typed = [{AMOUNT: part.amount, TYPE: part.type} for part in others]
            apart[ALSO] = [*typed, *(more if isinstance(more, list | tuple) else [more])]
        return given | apart

    def take_hit(self, words: list[str], given: Given) -> list[str]:
        """Move the words of a command that make a hit with its types into `given`, and return the others."""
        if AMOUNT in given:
            return words
        for start, word in enumerate(words):
            key = self.values.find_param(self.form.all_params, words[start - 1], self.form.name) if start else None
            if not _STARTS_AN_AMOUNT.match(word) or (key and key.name != AMOUNT):  # the 12 of `dc 12 fire` is no hit
                continue
            for end in range(min(len(words), start + _MOST_WORDS), start, -1):
                if self._is_hit(words[start:end]):
                    given[AMOUNT] = " ".join(words[start:end])
                    return [*words[: start - bool(key)], *words[end:]]
        return words

    def _is_hit(self, words: Sequence[str]) -> bool:
        parts = self._parts(" ".join(words))
        return bool(parts) and all(fits_words(self.values, self.amount, part.amount.split()) for part in parts)

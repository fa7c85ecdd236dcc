"""The codecs of numbers, flags, texts, words and dice."""

import datetime
import re
import unicodedata

from veilleur.base.dice import bounds_of, leaves, parse_dice
from veilleur.base.errors import InvalidInput, phrase
from veilleur.base.formula import Formula
from veilleur.base.text import fold, is_blank, is_unprintable, plain_signs
from veilleur.model.params import Kind, Param
from veilleur.values.changes import Change
from veilleur.values.reader import Choice, Codec, ValueReader
from veilleur.values.scalars import NO, YES, has_sign, is_number, read_flag, read_name, read_number, without_equals
from veilleur.wording.translator import Translator, capital

# A weapon's line ends in its threat range, `1d8+3/19-20` or `1d8+3/20`, which is no division.
_THREAT_RANGE = re.compile(r"/ ?(?:1[0-9] ?- ?20|(?:1[5-9]|20)(?![0-9]| ?[a-z]))", re.I)


def _read_figure(param: Param, raw: object, partial: bool) -> int | Change:
    """Read a number within its bounds. This is the one rule of what a typed sign means.

    Where the number replaces a pool or a score, `+3` and `-3` are changes, and `=-3` sets. A bonus is set by its sign.
    """
    number = read_number(without_equals(raw))
    low, high = param.bounds
    if partial and has_sign(raw) and param.sign_is_change:
        return Change(number, low, high)
    if param.hint.among and number not in param.hint.among:
        raise InvalidInput("not_among", value=number, choices=param.hint.among)
    if not low <= number <= high:
        raise InvalidInput("out_of_range", value=number, low=low, high=high)
    return number


def _without_unit(param: Param, raw: object, reader: ValueReader) -> object:
    """Return the number of days, hours or rounds that `3j` or `2 weeks` makes, for an argument that is named so."""
    if param.name not in ("days", "hours", "rounds") or not isinstance(raw, str):
        return raw
    calendar = reader.say.calendar
    try:
        count, left_over = divmod(calendar.read_duration(raw), calendar.read_duration(f"1 {param.name}"))
    except InvalidInput:
        return raw
    is_one_term = re.fullmatch(r"[0-9]+ ?\D+", raw.strip())  # `1d6r` is no day and six rounds
    return count if is_one_term and not left_over else raw


def _allowed_numbers(param: Param) -> list[Choice] | None:
    return [(number, str(number)) for number in param.hint.among] or None


class NumberCodec(Codec[int | Change], kind=Kind.NUMBER):
    """A whole number."""

    control = "number"

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> int | Change:
        if param.hint.if_true is not None and fold(str(raw)) in (YES | NO) - {"0", "1"}:
            return param.hint.if_true if read_flag(raw) else 0
        return _read_figure(param, _without_unit(param, raw, reader), partial)

    def write(self, param: Param, value: int | Change, reader: ValueReader) -> object:
        if isinstance(value, Change):
            return f"{value.by:+}"
        return value

    def choices(self, param: Param, reader: ValueReader) -> list[Choice] | None:
        return _allowed_numbers(param)


class AmountCodec(Codec[int | Formula | Change | str], kind=Kind.AMOUNT):
    """A number, a dice expression, or one of the parameter's `words`."""

    control = "amount"
    spans_words = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> int | Formula | Change | str:
        if param.words and isinstance(raw, str) and (word := reader.find_word(param.words, raw)):
            return word
        raw = _without_unit(param, raw, reader)
        if not isinstance(raw, str) or is_number(raw.removeprefix("=")):
            return _read_figure(param, raw, partial)
        text = plain_signs(raw)
        threat_range = _THREAT_RANGE.search(text)
        if threat_range:
            raise InvalidInput("threat_range", text=raw, dice=text[: threat_range.start()].strip())
        expression = parse_dice(raw)
        rules = reader.say.rules
        variables = {fold(word) for word in rules.variables} if rules else set()
        if any(isinstance(leaf, str) and leaf not in variables for leaf in leaves(expression)):
            raise InvalidInput("bad_dice", text=raw)
        least, most = bounds_of(expression)
        is_fixed = all(isinstance(leaf, int) for leaf in leaves(expression))
        if is_fixed and least < 0:  # `3-18` is a range, and would count for nothing
            raise InvalidInput("negative_sum", text=raw, value=least)
        if most > param.bounds[1]:
            raise InvalidInput("dice_too_high", text=raw, high=param.bounds[1])
        if least < param.bounds[0] < 0:
            raise InvalidInput("out_of_range", value=least, low=param.bounds[0], high=param.bounds[1])
        return Formula(text)

    def write(self, param: Param, value: int | Formula | Change | str, reader: ValueReader) -> object:
        if isinstance(value, Change):
            return f"{value.by:+}"
        return value.text if isinstance(value, Formula) else value

    def describe(self, param: Param, written: int | str, say: Translator) -> str:
        return say.word(str(written)) if written in param.words else say.render(written)

    def phrase(self, param: Param, value: int | Formula | Change | str) -> object:
        return phrase("word", word=value) if isinstance(value, str) and value in param.words else value

    def choices(self, param: Param, reader: ValueReader) -> list[Choice] | None:
        return _allowed_numbers(param)


class FlagCodec(Codec[bool], kind=Kind.FLAG):
    """Yes or no."""

    control = "flag"

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> bool:
        return read_flag(raw)

    def as_typed(self, param: Param, written: bool, reader: ValueReader) -> str:
        return reader.say.render(written)

    def choices(self, param: Param, reader: ValueReader) -> list[Choice] | None:
        if param.nullable and param.default is None:  # left unsaid, it is neither yes nor no
            return [(word, capital(reader.say(word))) for word in ("yes", "no")]
        return None


class WordCodec(Codec[str], kind=Kind.WORD):
    """One of a game's words, in either language."""

    spans_words = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> str:
        word = reader.word(param.words, raw)
        if param.type is None:
            return word
        member: str = param.type(word)
        return member

    def write(self, param: Param, value: str, reader: ValueReader) -> object:
        return str(value)

    def describe(self, param: Param, written: str, say: Translator) -> str:
        if written in param.words:
            return say.word(written)
        return say.render(written)

    def as_typed(self, param: Param, written: str, reader: ValueReader) -> str:
        return self.describe(param, written, reader.say)

    def phrase(self, param: Param, value: str) -> object:
        if value in param.words:
            return phrase("word", word=value)
        return value

    def choices(self, param: Param, reader: ValueReader) -> list[Choice] | None:
        return [(word, capital(reader.say.word(word))) for word in param.words if word not in param.hint.unlisted]


class TextCodec(WordCodec, kind=Kind.TEXT):
    """A text may be one of the parameter's `words`, and is then translated like a word."""

    is_free_text = True
    spans_words = False

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> str:
        if isinstance(raw, datetime.time):
            raw = raw.isoformat()
        elif isinstance(raw, float) and raw.is_integer():
            raw = int(raw)
        given = read_name(raw)
        low, high = param.bounds
        if len(given) > 4 * high:
            raise InvalidInput("too_long", most=high)
        text = " ".join(unicodedata.normalize("NFC", given).split())
        if len(text) > high:
            raise InvalidInput("too_long", most=high)
        if not text.isprintable() and any(map(is_unprintable, text)):
            raise InvalidInput("control_character", text=text)
        if is_blank(text):
            text = ""
        if len(text) < low:
            raise InvalidInput("empty")
        return reader.find_word(param.words, text) or text

    def says_none(self, param: Param, raw: object) -> bool:
        return raw in (None, "")

    def as_typed(self, param: Param, written: str, reader: ValueReader) -> str:
        if written in param.words:
            return reader.say.word(written)
        return written

    def choices(self, param: Param, reader: ValueReader) -> list[Choice] | None:
        return None


class RawCodec(Codec[object], kind=Kind.RAW):
    """A text that is kept as typed."""

    is_free_text = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> object:
        return raw

    def says_none(self, param: Param, raw: object) -> bool:
        return raw is None

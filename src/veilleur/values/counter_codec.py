"""The codec of a list of counters."""

import re
from collections.abc import Mapping

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, phrase
from veilleur.model.params import Kind, Param, between
from veilleur.model.scene import Counter, Refill, find_counter
from veilleur.values.compound_codecs import decoded_if_json
from veilleur.values.reader import Codec, ValueReader
from veilleur.values.scalars import as_text, is_none, split_at, split_named_amount
from veilleur.wording.translator import Translator

_NAME = Param(kind=Kind.TEXT, hint=between(1, limits.NAME_LENGTH))
_VALUE = Param(kind=Kind.NUMBER, hint=between(0, limits.NUMBER))
_MOST = Param(kind=Kind.NUMBER, hint=between(1, limits.NUMBER))
_WITH_LIMIT = re.compile(r"(?P<value>[0-9]+)(?: ?/ ?(?P<most>[0-9]+))?(?: \(?(?P<refill>[^0-9/ ()][^()]*)\)?)?")


def _read_counter(raw_name: object, raw: object, reader: ValueReader) -> Counter:
    """Read `2`, `2/3` or `2/3 long_rest`. `3 long_rest` is short for `3/3 long_rest`."""
    name = reader.value(_NAME, raw_name)
    found = _WITH_LIMIT.fullmatch(" ".join(raw.split())) if isinstance(raw, str) else None
    if found is None or not (found["most"] or found["refill"]):
        return Counter(name, reader.value(_VALUE, raw))
    refill = Refill(reader.word(tuple(each.value for each in Refill), found["refill"])) if found["refill"] else None
    value, most = reader.value(_VALUE, found["value"]), reader.value(_MOST, found["most"] or found["value"])
    if value > most:
        raise InvalidInput("counter_above_most", name=name, most=most)
    return Counter(name, value, most=most, refill=refill)


def _written(counter: Counter) -> int | str:
    if counter.most is None:
        return counter.value
    return f"{counter.shown} {counter.refill}" if counter.refill else counter.shown


def _spoken(written: int | str, say: Translator) -> str:
    numbers, _, refill = str(written).partition(" ")
    return f"{numbers} {say.word(refill)}" if refill else numbers


class CountersCodec(Codec[tuple[Counter, ...]], kind=Kind.COUNTERS):
    """A character's counters: `potions=2; ki=2/5 short_rest`."""

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> tuple[Counter, ...]:
        raw = decoded_if_json(raw)
        if isinstance(raw, Mapping):
            pairs = list(raw.items())
        elif is_none(raw):
            pairs = []
        else:
            pairs = [split_named_amount(text) for text in split_at(as_text(raw), ",;")]
        if len(pairs) > limits.COUNTERS:
            raise InvalidInput("too_many", most=limits.COUNTERS)
        counters: list[Counter] = []
        for name, value in pairs:
            counter = _read_counter(name, value, reader)
            if find_counter(counters, counter.name):
                raise InvalidInput("given_twice", key=counter.name)
            counters.append(counter)
        return tuple(counters)

    def write(self, param: Param, value: tuple[Counter, ...], reader: ValueReader) -> object:
        return {counter.name: _written(counter) for counter in value}

    def describe(self, param: Param, written: Mapping[str, int | str], say: Translator) -> str:
        texts = [f"{say.render(name)} {_spoken(value, say)}" for name, value in written.items()]
        return ", ".join(texts) or say.render(None)

    def as_typed(self, param: Param, written: Mapping[str, int | str], reader: ValueReader) -> str:
        return "; ".join(f"{name}={_spoken(value, reader.say)}" for name, value in written.items())

    def phrase(self, param: Param, value: tuple[Counter, ...]) -> object:
        return [
            phrase("refilling", name=each.name, shown=each.shown, refill=each.refill)
            if each.refill
            else f"{each.name} {each.shown}"
            for each in value
        ] or None

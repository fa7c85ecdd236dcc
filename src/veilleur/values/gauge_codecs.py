"""The codecs of what hangs on the pools that a table names: one of them, and a value for each."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Phrase, phrase
from veilleur.base.text import fold
from veilleur.model.gauges import OF_GAUGE, ByGauge
from veilleur.model.params import Kind, Param, between
from veilleur.values.changes import GaugePatch
from veilleur.values.compound_codecs import decoded_if_json
from veilleur.values.reader import Codec, ValueReader, codec_of, describe_value, value_phrase
from veilleur.values.scalars import as_text, is_none, split_at
from veilleur.wording.translator import Translator

UNNAMED = ""
"""It stands for the pool of a value that is given alone."""

_NAME = Param(kind=Kind.TEXT, hint=between(1, limits.NAME_LENGTH))
_SHORTEST_START = 3


def _gauge_meant(raw: object, reader: ValueReader, *, by_its_start: bool = False) -> str:
    say, text = reader.say, reader.value(_NAME, raw)
    found = say.gauges.latest(text)
    if found is None and by_its_start and len(text) >= _SHORTEST_START:
        starting = [name for name in say.gauges.present if fold(name).startswith(fold(text))]
        found = starting[0] if len(starting) == 1 else None
    if found is None:
        raise InvalidInput("unknown_gauge", text=text, gauges=list(map(say.gauge, say.gauges.present)))
    return found


class GaugeCodec(Codec[str], kind=Kind.GAUGE):
    """The name of one pool, or its first letters."""

    spans_words = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> str:
        if param.hint.or_new_name:
            return str(reader.value(replace(param, kind=Kind.TEXT), raw))
        return _gauge_meant(raw, reader, by_its_start=True)

    def says_none(self, param: Param, raw: object) -> bool:
        return raw in (None, "")

    def describe(self, param: Param, written: str, say: Translator) -> str:
        if param.hint.or_new_name:
            return say.gauge(written) or say.render(None)
        return say.gauge(say.gauges.latest(written) or written)

    def phrase(self, param: Param, value: str) -> object:
        return phrase("gauge", gauge=value)

    def completions(self, param: Param, reader: ValueReader) -> list[str]:
        return list(map(reader.say.gauge, reader.say.gauges.present))


def _raw_pairs(raw: object) -> list[tuple[object, object]]:
    """Return what is given for each name: in a table, as `PV=12, Mana=4`, or alone."""
    raw = decoded_if_json(raw)
    if isinstance(raw, Mapping):
        return list(raw.items())
    if isinstance(raw, list | tuple):
        return [pair for part in raw for pair in _raw_pairs(part)]
    if not (isinstance(raw, str) and "=" in raw[1:]):
        return [] if is_none(raw) else [(UNNAMED, raw)]
    pairs = [part.partition("=") for part in split_at(raw, ",;")]
    if not all(name and equals for name, equals, _ in pairs):
        raise InvalidInput("not_by_gauge", text=as_text(raw))
    return [(name.strip(), value.strip()) for name, _, value in pairs]


def _pairs_of(value: ByGauge[object] | GaugePatch) -> Iterable[tuple[str, object]]:
    return value.items() if isinstance(value, GaugePatch) else value


class GaugesCodec(Codec[ByGauge[object] | GaugePatch], kind=Kind.GAUGES):
    """A value for each of some pools. With the hint `or_new_name`, the names are left for the game to check."""

    control = "record"
    repeatable = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> ByGauge[object] | GaugePatch:
        values = GaugePatch()
        for typed, each in _raw_pairs(raw):
            name = self._name(param, typed, reader)
            if name in values:
                raise InvalidInput("given_twice", key=reader.say.gauge(name))
            try:
                values[name] = reader.value(replace(param.each, nullable=True), each, partial=partial)
            except InvalidInput as error:
                raise (error.within("in_field", label=reader.say.gauge(name)) if typed else error) from None
        if partial and (values or not param.hint.or_new_name):  # an option that is given nothing is emptied
            return values
        return tuple(pair for pair in values.items() if pair[1] is not None)

    def _name(self, param: Param, typed: object, reader: ValueReader) -> str:
        if typed == UNNAMED:
            return UNNAMED if param.hint.or_new_name else reader.say.gauges.present[0]
        name: str = reader.value(_NAME, typed)
        return name if param.hint.or_new_name else _gauge_meant(name, reader)

    def write(self, param: Param, value: ByGauge[object] | GaugePatch, reader: ValueReader) -> object:
        # TOML has no null, so a value that is taken away is an empty text.
        return {name: "" if each is None else reader.written(param.each, each) for name, each in _pairs_of(value)}

    def describe(self, param: Param, written: Mapping[str, object], say: Translator) -> str:
        shown = {name: describe_value(param.each, None if each == "" else each, say) for name, each in written.items()}
        return ", ".join(f"{say.gauge(name)} {text}".strip() for name, text in shown.items()) or say.render(None)

    def as_typed(self, param: Param, written: Mapping[str, object], reader: ValueReader) -> str:
        typed = {name: codec_of(param.each).as_typed(param.each, each, reader) for name, each in written.items()}
        return "; ".join(f"{reader.say.gauge(name)}={text}" for name, text in typed.items())


def changes_by_gauge(param: Param, before: Any, after: Any) -> list[Phrase]:
    """Return a phrase with the old and the new value for each pool whose value has changed."""
    old, new = dict(before or ()), dict(after)
    return [
        phrase(
            "gauge_change",
            key=f"{param.name}{OF_GAUGE}{name}",
            before=value_phrase(param.each, old.get(name)),
            after=value_phrase(param.each, new.get(name)),
        )
        for name in old | new
        if old.get(name) != new.get(name)
    ]


def fitted(sheet: Mapping[str, object], params: Sequence[Param], say: Translator) -> dict[str, object]:
    """Return a written sheet for this campaign's pools, though it was kept from one that names them otherwise.

    Its first pool stands for the first one here. Any other that is not known here is left out.
    """
    result = dict(sheet)
    for param in params:
        given = sheet.get(param.name)
        if param.kind is Kind.GAUGES and isinstance(given, Mapping):
            names = [say.gauges.latest(name) for name in given]
            if names[:1] == [None]:
                names[0] = say.gauges.present[0]
            result[param.name] = {name: value for name, value in zip(names, given.values(), strict=True) if name}
    return result


def spread(params: Sequence[Param], say: Translator) -> tuple[Param, ...]:
    """Return the parameters with one for each pool in the place of any that holds them all, as columns must be."""
    flat: list[Param] = []
    for param in params:
        if param.kind is not Kind.GAUGES:
            flat.append(param)
            continue
        for index, gauge in enumerate(say.gauges.present):
            name = f"{param.name}{OF_GAUGE}{gauge}"
            flat.append(replace(param.each, name=name, attribute=name, required=param.required and not index))
    return tuple(flat)


def spread_values(params: Sequence[Param], values: Mapping[str, Any]) -> dict[str, Any]:
    """Return some values, by attribute, together with those of the parameters that `spread` makes."""
    whole = [param for param in params if param.kind is Kind.GAUGES and param.attribute in values]
    return {**values, **{f"{p.name}{OF_GAUGE}{gauge}": each for p in whole for gauge, each in values[p.attribute]}}


def gathered(raw: Mapping[str, object]) -> dict[str, object]:
    """Return raw values that were given for the parameters that `spread` makes, as those that it was given take."""
    whole = {name: value for name, value in raw.items() if OF_GAUGE not in name}
    for name, value in raw.items():
        key, dot, gauge = name.partition(OF_GAUGE)
        if dot:
            before = whole.get(key, {})
            whole[key] = {**before, gauge: value} if isinstance(before, Mapping) else [before, {gauge: value}]
    return whole


def whole_attribute(param: Param) -> str:
    """Return a parameter's attribute, or for one that `spread` has made, that of the one that it is a part of."""
    return param.attribute.partition(OF_GAUGE)[0]

"""The codecs of characters, and of the values that hold other values: lists, maps and records."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from msgspec import DecodeError, Struct, json
from msgspec.structs import asdict

from veilleur.base.errors import InvalidInput, phrase
from veilleur.model.params import Kind, Param
from veilleur.values.changes import Patch
from veilleur.values.names import Selection
from veilleur.values.reader import Choice, Codec, ValueReader, codec_of, describe_value, value_phrase
from veilleur.values.scalars import as_text, is_none, read_name, split_at, split_named_amount
from veilleur.wording.translator import Translator, small


def decoded_if_json(raw: object) -> object:
    """Return what a text holds if it is a JSON list or object, as a cell holds what has no simpler form."""
    if isinstance(raw, str) and raw.startswith(("[", "{")):
        with suppress(DecodeError, RecursionError, UnicodeError):
            return json.decode(raw)
    return raw


def _as_list(raw: object) -> Sequence[object]:
    if isinstance(raw, list | tuple):
        return raw
    return () if raw == "" else (raw,)


def _check_length(param: Param, length: int) -> None:
    low, high = param.bounds
    if length > high:
        raise InvalidInput("too_many", most=high)
    if length < low:
        raise InvalidInput("too_few", least=low)


def _select(param: Param, raw: object, reader: ValueReader) -> Selection:
    texts: list[str] = []
    for part in _as_list(decoded_if_json(raw)):
        text = read_name(part)
        texts += [text] if reader.names.exactly(text) or reader.names.group(text) else split_at(text, ",;+")
    _check_length(param, len(texts))
    return reader.names.select(texts)


class CharacterCodec(Codec[int], kind=Kind.CHARACTER):
    """One character, who is typed by name and kept as an id."""

    spans_words = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> int:
        return reader.names.one(read_name(raw)).id

    def says_none(self, param: Param, raw: object) -> bool:
        return raw in (None, "")

    def write(self, param: Param, value: int, reader: ValueReader) -> object:
        return reader.names.by_id[value].name

    def characters(self, param: Param, value: int) -> Iterable[int]:
        return (value,)

    def choices(self, param: Param, reader: ValueReader) -> list[Choice] | None:
        return [(each.name, each.name) for each in reader.names.characters if each.is_in_play]

    def completions(self, param: Param, reader: ValueReader) -> list[str]:
        return [each.name for each in reader.names.characters]


class TargetsCodec(Codec[Selection], kind=Kind.TARGETS):
    """The `who` of an action."""

    repeatable = True
    spans_words = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> Selection:
        return _select(param, raw, reader)

    def says_none(self, param: Param, raw: object) -> bool:
        return raw is None  # an empty `who` is a slip, and must not be taken for "everyone"

    def write(self, param: Param, value: Selection, reader: ValueReader) -> object:
        return [each.name for each in reader.names.present(value)]

    def characters(self, param: Param, value: Selection) -> Iterable[int]:
        return value.named

    def completions(self, param: Param, reader: ValueReader) -> list[str]:
        sides = reader.as_spoken(("heroes", "foes"))
        return [*(each.name for each in reader.names.characters), *reader.names.groups, *sides]


class ListCodec(Codec[tuple[object, ...]], kind=Kind.LIST):
    """A list, which is typed with commas."""

    control = "list"
    repeatable = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> tuple[object, ...]:
        item = param.each
        if item.kind is Kind.CHARACTER:
            ids = tuple(each.id for each in reader.names.present(_select(param, raw, reader)))
            _check_length(param, len(ids))
            return ids
        raw = decoded_if_json(raw)
        items: list[object] = []
        for part in _as_list(raw):
            # In a real list, a text may hold a comma.
            is_whole = item.kind in (Kind.TEXT, Kind.GAUGE) and part is not raw
            items += self._split(item, part) if isinstance(part, str) and not is_whole else [part]
        _check_length(param, len(items))
        return tuple(reader.value(item, each) for each in items)

    def _split(self, item: Param, text: str) -> list[str]:
        if item.kind is Kind.RAW:
            return [text]
        if is_none(text):
            return []
        if item.kind is Kind.RECORD:
            return split_at(text, ";" if "=" in text else ",;")
        return split_at(text, ",;+")

    def says_none(self, param: Param, raw: object) -> bool:
        if param.each.kind is Kind.CHARACTER:
            return raw is None
        return is_none(raw)

    def write(self, param: Param, value: tuple[object, ...], reader: ValueReader) -> object:
        return [reader.written(param.each, item) for item in value]

    def describe(self, param: Param, written: Sequence[object], say: Translator) -> str:
        separator = " / " if param.each.kind is Kind.RECORD else ", "
        return separator.join(describe_value(param.each, item, say) for item in written)

    def as_typed(self, param: Param, written: Sequence[object], reader: ValueReader) -> str:
        return "; ".join(codec_of(param.each).as_typed(param.each, item, reader) for item in written)

    def phrase(self, param: Param, value: tuple[object, ...]) -> object:
        items = [value_phrase(param.each, item) for item in value]
        if len(items) > 1:
            return phrase("items", items=items)
        return items or None

    def characters(self, param: Param, value: tuple[object, ...]) -> Iterable[int]:
        for item in value:
            yield from codec_of(param.each).characters(param.each, item)

    def completions(self, param: Param, reader: ValueReader) -> list[str]:
        if param.hint.roster:
            return [each.name for each in reader.names.characters]
        return codec_of(param.each).completions(param.each, reader)


class MapCodec(Codec[dict[int, object]], kind=Kind.MAP):
    """A value for each of some characters: `Déva=2, Cérès=1`."""

    control = "map"
    repeatable = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> dict[int, object]:
        pairs: list[tuple[object, object]] = []
        for part in _as_list(raw):
            if isinstance(part, Mapping):
                pairs += part.items()
            elif isinstance(part, str):
                pairs += [split_named_amount(text) for text in split_at(part, ",;")]
            else:
                raise InvalidInput("not_a_map", text=as_text(part))
        values: dict[int, object] = {}
        for name, value in pairs:
            character = reader.names.one(read_name(name))
            if character.id in values:
                raise InvalidInput("named_twice", who=character.name)
            values[character.id] = reader.value(param.each, value)
        return values

    def write(self, param: Param, value: dict[int, object], reader: ValueReader) -> object:
        return {reader.names.by_id[key].name: reader.written(param.each, item) for key, item in value.items()}

    def describe(self, param: Param, written: Mapping[str, object], say: Translator) -> str:
        return ", ".join(f"{name} {describe_value(param.each, item, say)}" for name, item in written.items())

    def characters(self, param: Param, value: dict[int, object]) -> Iterable[int]:
        return value.keys()

    def completions(self, param: Param, reader: ValueReader) -> list[str]:
        return [each.name for each in reader.names.characters]


def read_pairs(fields: Sequence[Param], raw: object, reader: ValueReader) -> Mapping[str, object]:
    """Return a record's raw values by key: from a table, `type=disease,intensity=4`, or `disease:4` in field order."""
    raw = decoded_if_json(raw)
    if isinstance(raw, Mapping):
        return raw
    if isinstance(raw, list) and all(isinstance(part, str) for part in raw):
        raw = ",".join(raw)
    unreadable = InvalidInput("not_a_record", text=as_text(raw), keys=[reader.key(field) for field in fields])
    if not isinstance(raw, str):
        raise unreadable
    if is_none(raw):
        return {}
    if "=" in raw:
        pairs = [part.split("=", 1) for part in split_at(raw, ",;")]
        if any(len(pair) != 2 for pair in pairs) or len({pair[0] for pair in pairs}) < len(pairs):
            raise unreadable
        return {key.strip(): value.strip() for key, value in pairs}
    if ":" in raw:
        parts = [part.strip() for part in raw.split(":")]
    else:
        parts = raw.rsplit(maxsplit=1)
    if len(parts) == 2 and fields and not fields[0].required:
        return {parts[0]: parts[1]}  # `disease:2`, where no field comes first
    if len(parts) > len(fields):
        raise unreadable
    if ":" not in raw and not parts[-1].lstrip("+-").isdigit():
        parts = [raw]
    return {field.name: part for field, part in zip(fields, parts, strict=False)}


def _fields_of(value: Struct | Patch) -> Mapping[str, object]:
    if isinstance(value, Patch):
        return value
    return asdict(value)


class RecordCodec(Codec[Struct | Patch], kind=Kind.RECORD):
    """A record, which is typed as `key=value` pairs or in the order of its fields."""

    control = "record"
    repeatable = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> Struct | Patch:
        values = reader.fields(param.fields, read_pairs(param.fields, raw, reader), param.name, partial=partial)
        if partial:
            return Patch(values)
        record: Struct = param.type(**values)
        return record

    def write(self, param: Param, value: Struct | Patch, reader: ValueReader) -> object:
        given = dict(_fields_of(value))
        if not isinstance(value, Patch):
            for field in param.fields:
                if given[field.attribute] is None and field.default is None:
                    del given[field.attribute]
        return reader.written_fields(param.fields, given)

    def describe(self, param: Param, written: Mapping[str, object], say: Translator) -> str:
        parts = []
        for index, field in enumerate(param.fields):
            value = written.get(field.name)
            is_usual_flag = field.kind is Kind.FLAG and not field.required and value == field.default
            if value in (None, "") or is_usual_flag:
                continue
            if index == 0 and field.required:
                label = ""
            else:
                label = f"{small(say.label(field, param.name))} "
            parts.append(label + describe_value(field, value, say))
        return ", ".join(parts)

    def as_typed(self, param: Param, written: Mapping[str, object], reader: ValueReader) -> str:
        parts = []
        for field in param.fields:
            if field.name in written and (field.required or written[field.name] != field.default):
                text = codec_of(field).as_typed(field, written[field.name], reader)
                parts.append(f"{reader.key(field, param.name)}={text}")
        return ", ".join(parts)

    def phrase(self, param: Param, value: Struct | Patch) -> object:
        given, parts = _fields_of(value), []
        for field in param.fields:
            item = given.get(field.attribute)
            # A whole record can be long, so its flags and texts are told only where they are not the usual.
            is_usual = item == field.default and field.kind in (Kind.FLAG, Kind.TEXT)
            if item is not None and not is_usual:
                parts.append(phrase("pair", key=field.name, value=value_phrase(field, item)))
        return phrase("record", parts=parts)

    def characters(self, param: Param, value: Struct | Patch) -> Iterable[int]:
        given = _fields_of(value)
        for field in param.fields:
            if given.get(field.attribute) is not None:
                yield from codec_of(field).characters(field, given[field.attribute])

"""The codecs of what only the built-in actions and the keys of every step take: presets, sheets, forced results."""

from collections.abc import Mapping, Sequence

from veilleur.base import limits
from veilleur.base.errors import InvalidInput
from veilleur.game.actions import Step
from veilleur.game.answers import Reply
from veilleur.model.params import Kind, Param
from veilleur.model.party import Preset
from veilleur.values.compound_codecs import read_pairs
from veilleur.values.reader import Choice, Codec, ValueReader, codec_of, describe_value
from veilleur.values.replies import read_rolls
from veilleur.values.scalars import as_text
from veilleur.wording.translator import Translator, capital, small

Values = Mapping[str, object]


class ResultCodec(Codec[str], kind=Kind.RESULT):
    """A result that the GM forces."""

    spans_words = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> str:
        return reader.word(reader.say.game.results, raw)

    def describe(self, param: Param, written: str, say: Translator) -> str:
        return say.word(written)

    def choices(self, param: Param, reader: ValueReader) -> list[Choice] | None:
        return [(word, capital(reader.say.word(word))) for word in reader.say.game.results]

    def completions(self, param: Param, reader: ValueReader) -> list[str]:
        return reader.as_spoken(reader.say.game.results)


class RollsCodec(Codec[tuple[Reply, ...]], kind=Kind.ROLLS):
    """The answers that are given with an action."""

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> tuple[Reply, ...]:
        return read_rolls(raw, reader.say, reader.names)

    def says_none(self, param: Param, raw: object) -> bool:
        return raw is None


class PresetCodec(Codec[Preset], kind=Kind.PRESET):
    """The name of a preset."""

    spans_words = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> Preset:
        preset = reader.find_preset(as_text(raw))
        if preset is None:
            raise InvalidInput("unknown_preset", text=as_text(raw), choices=self.completions(param, reader))
        return preset

    def write(self, param: Param, value: Preset, reader: ValueReader) -> object:
        return value.name

    def choices(self, param: Param, reader: ValueReader) -> list[Choice] | None:
        return [(preset.name, preset.name) for preset in reader.presets]

    def completions(self, param: Param, reader: ValueReader) -> list[str]:
        return [preset.name for preset in reader.presets]


class StepCodec(Codec[Values], kind=Kind.STEP):
    """A preset's step stays in its written form, since it is stored so."""

    control = "step"
    is_free_text = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> Values:
        assert reader.read_step is not None
        return reader.read_step(raw)

    def says_none(self, param: Param, raw: object) -> bool:
        return raw is None


class StepsCodec(Codec[tuple[Step, ...]], kind=Kind.STEPS):
    """The steps that an effect plays: one, a list, or typed commands with `;` between them."""

    control = "step"
    is_free_text = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> tuple[Step, ...]:
        assert reader.read_effect_steps is not None
        steps = tuple(reader.read_effect_steps(raw))
        if len(steps) > limits.STEPS_IN_EFFECT:
            raise InvalidInput("too_many", most=limits.STEPS_IN_EFFECT)
        return steps

    def write(self, param: Param, value: tuple[Step, ...], reader: ValueReader) -> object:
        return [step.written for step in value]


class SheetsCodec(Codec[tuple[Values, ...]], kind=Kind.SHEETS):
    """A list of what `add` takes. `param.members` declares one sheet."""

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> tuple[Values, ...]:
        if not isinstance(raw, list) or not all(isinstance(sheet, Mapping) for sheet in raw):
            raise InvalidInput("not_a_section", key=param.name)
        if len(raw) > limits.CHARACTERS:
            raise InvalidInput("too_many_characters", most=limits.CHARACTERS)
        sheets = []
        for number, sheet in enumerate(raw, 1):
            try:
                sheets.append(reader.fields(param.members, sheet, "add"))
            except InvalidInput as error:
                raise error.within("in_character", number=number) from None
        return tuple(sheets)

    def write(self, param: Param, value: tuple[Values, ...], reader: ValueReader) -> object:
        return [reader.written_fields(param.members, sheet) for sheet in value]

    def describe(self, param: Param, written: Sequence[Values], say: Translator) -> str:
        return say("step.many", count=sum(sheet.get("count", 1) for sheet in written))


class KnownCodec(Codec[Values], kind=Kind.KNOWN):
    """Some of a character's values. `param.members` declares them."""

    repeatable = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> Values:
        pairs = read_pairs(param.members, raw, reader)
        given = [reader.param(param.members, str(key), "add") for key in pairs]
        return reader.fields(given, pairs, "add")

    def write(self, param: Param, value: Values, reader: ValueReader) -> object:
        return reader.written_fields(param.members, value)

    def describe(self, param: Param, written: Values, say: Translator) -> str:
        given = [field for field in param.members if field.name in written]
        return ", ".join(f"{small(say.label(f, 'add'))} {describe_value(f, written[f.name], say)}" for f in given)

    def as_typed(self, param: Param, written: Values, reader: ValueReader) -> str:
        parts = []
        for field in param.members:
            if field.name in written:
                value = written[field.name]
                if value in (None, []):
                    text = "-"
                else:
                    text = codec_of(field).as_typed(field, value, reader)
                parts.append(f"{reader.key(field, 'add')}={text}")
        return ", ".join(parts)

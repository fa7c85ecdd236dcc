"""The built-in actions that give and end any ailment, and by which the GM writes their own.

An ailment of the GM's is kept as a preset, whose step describes it. So it has a button, travels in the house rules'
file, and is dropped with `forget`.
"""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from msgspec import field, json
from msgspec.structs import replace

from veilleur.base.errors import InvalidInput
from veilleur.base.text import fold
from veilleur.builtin.ailment_records import Description, description_params, record_of
from veilleur.builtin.house_rules import Define
from veilleur.builtin.protocol import BuiltinAction, Context, Title
from veilleur.engine.ailments import catch, end_ailments
from veilleur.engine.table import EngineTable
from veilleur.game.ruleset import AnyRules
from veilleur.game.secrets import refuse_in_secret
from veilleur.model.ailments import Ailment, AilmentKind, AilmentRecord
from veilleur.model.params import Hint, Kind, Param
from veilleur.model.party import Character
from veilleur.values import ValueReader
from veilleur.values.reader import Choice, Codec
from veilleur.values.scalars import as_text
from veilleur.wording.translator import Translator, capital

NamedAilment = Annotated[AilmentRecord, Hint(kind=Kind.AILMENT)]
"""Typed as the name of one of the game's records, or of the GM's own; rules get the record."""
NamedCondition = Annotated[AilmentRecord, Hint(kind=Kind.AILMENT, ailment_kind=AilmentKind.CONDITION)]
NamedPoison = Annotated[AilmentRecord, Hint(kind=Kind.AILMENT, ailment_kind=AilmentKind.POISON)]
NamedDisease = Annotated[AilmentRecord, Hint(kind=Kind.AILMENT, ailment_kind=AilmentKind.DISEASE)]


class GiveAilment(BuiltinAction, frozen=True, kw_only=True):
    """Exposes its targets to an ailment that the game ships or that the GM has written."""

    name = "ailment"
    positional: ClassVar[tuple[str, ...]] = ("name",)
    fits_in_effect = True
    pencil: ClassVar[tuple[str, ...] | None] = ("name",)
    record: NamedAilment = field(name="name")

    def is_pencil_work(self, character: Character) -> bool:
        return self.record.kind is AilmentKind.CONDITION

    def apply(self, character: Character, table: EngineTable) -> Character:
        return catch(character, self.record, table)


class GiveOwnAilment(GiveAilment, frozen=True, kw_only=True):
    """Does the same for an ailment that its own arguments describe. It is the step of the GM's preset."""

    name = "own_ailment"
    pencil = None
    listed = False
    can_be_kept = True

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return description_params(rules)

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        return cls(record=_described_record(values, context.rules))


def _described_record(values: Mapping[str, Any], rules: AnyRules) -> AilmentRecord:
    return rules.ailments.completed(record_of(Description(**values), rules.ailments.shipped(rules)))


class DefineAilment(Define, frozen=True, kw_only=True):
    """Keeps an ailment of the GM's under its name. Those who have it already keep it as it was."""

    name = "define_ailment"
    positional = ("name",)

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return description_params(rules)

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        record = _described_record(values, context.rules)
        writer = ValueReader(Translator("en", context.rules, context.party.options))
        written = writer.written_fields(cls.params(context.rules), values)
        step = {key: value for key, value in written.items() if value not in (None, {}, [])}
        return super().build({"title": record.name, "step": {"action": GiveOwnAilment.name, **step}}, context)


class EndAilment(BuiltinAction, frozen=True, kw_only=True):
    """Ends every ailment of a name now, as a cure does. It does nothing where there is none."""

    name = "end_ailment"
    positional = pencil = ("name",)
    fits_in_effect = True
    title: Title = field(name="name")

    def is_pencil_work(self, character: Character) -> bool:
        """A poison or a disease is not rubbed out. A translated name could mean any of the character's ailments."""
        rubbed_out = (AilmentKind.CONDITION, AilmentKind.EFFECT)
        named = [each for each in character.ailments if each.record.is_named(self.title)]
        return all(each.kind in rubbed_out for each in named or character.ailments)

    def ended(self, character: Character, table: EngineTable) -> list[Ailment]:
        """Return the ailments that it ends. A player ends only those that they know of."""
        return [each for each in self._meant(character, table.rules) if each.as_known() or not table.by_player]

    def _meant(self, character: Character, rules: AnyRules) -> list[Ailment]:
        """Return the ailments that the name means, in either language."""
        say = Translator("en", rules)

        def is_meant(record: AilmentRecord) -> bool:
            spellings = say.spellings(f"value.{record.word}") if record.word else ()
            return fold(self.title) in map(fold, (record.name, *spellings))

        return [ailment for ailment in character.ailments if is_meant(ailment.record)]

    def check(self, character: Character, table: EngineTable) -> None:
        if any(ailment.as_known() for ailment in self.ended(character, table)):
            refuse_in_secret(character, table)

    def apply(self, character: Character, table: EngineTable) -> Character:
        ended = self.ended(character, table)
        if not ended:
            with table.secretly():
                table.tell("no_such_effect", character, name=self.title)
        return end_ailments(character, ended, table)


def own_ailments(reader: ValueReader) -> dict[str, dict[str, Any]]:
    """Return the GM's own ailments by name, each as the keys that describe it."""
    steps = {preset.name: json.decode(preset.step, type=dict[str, Any]) for preset in reader.presets}
    return {name: step for name, step in steps.items() if step.pop("action") == GiveOwnAilment.name}


class AilmentCodec(Codec[AilmentRecord], kind=Kind.AILMENT):
    """The name of a record. The GM's own wins over the game's.

    A word of the parameter's hint that no record has gives an empty one, which is for the action to understand.
    """

    spans_words = True

    def _names(self, param: Param, reader: ValueReader) -> tuple[list[str], tuple[str, ...]]:
        """Return the names of the GM's records that fit a parameter, and those of the game's."""
        kind, files = param.hint.ailment_kind, reader.say.game.ailments.files
        own = [name for name, step in own_ailments(reader).items() if kind in (None, step.get("kind", "disease"))]
        if files is None:
            return own, ()
        shipped = files.names(AilmentKind(kind) if kind else None)
        return own, (*shipped, *(word for word in param.hint.words or () if word not in shipped))

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> AilmentRecord:
        rules, text = reader.say.game, as_text(raw)
        own, shipped = self._names(param, reader)
        for name in own:
            if fold(name) == fold(text):
                params = description_params(rules)
                keys = {key: value for key, value in own_ailments(reader)[name].items() if key != "secret"}
                return _described_record(reader.fields(params, keys | {"name": name}, GiveOwnAilment.name), rules)
        if param.hint.or_new_name:
            return self._shipped_or_new(param, text, reader)
        found = reader.find_word(shipped, text)
        if found is None:
            raise InvalidInput("unknown_word", text=text, words=list(shipped), choices=own)
        return rules.ailments.shipped(rules).get(found) or AilmentRecord(name=found, is_word=True)

    def _shipped_or_new(self, param: Param, text: str, reader: ValueReader) -> AilmentRecord:
        """A new name may be close to a shipped one, so only a whole spelling stands for that."""
        rules, (_, shipped) = reader.say.game, self._names(param, reader)
        for name in shipped:
            if fold(text) in map(fold, (name, *reader.say.spellings(f"value.{name}"))):
                return rules.ailments.shipped(rules)[name]
        name = reader.value(replace(param, kind=Kind.TEXT), text)
        return AilmentRecord(name=name, kind=AilmentKind(param.hint.ailment_kind or AilmentKind.DISEASE))

    def write(self, param: Param, value: AilmentRecord, reader: ValueReader) -> object:
        return value.name

    def describe(self, param: Param, written: str, say: Translator) -> str:
        return say.first(f"value.{written}") or say.render(written)

    def phrase(self, param: Param, value: AilmentRecord) -> object:
        return value.label

    def choices(self, param: Param, reader: ValueReader) -> list[Choice] | None:
        if param.hint.or_new_name:
            return None
        own, shipped = self._names(param, reader)
        return [*((name, name) for name in own), *((name, capital(reader.say.word(name))) for name in shipped)]

    def completions(self, param: Param, reader: ValueReader) -> list[str]:
        own, shipped = self._names(param, reader)
        return [*own, *reader.as_spoken(shipped)]


ACTIONS = (GiveAilment, EndAilment, DefineAilment, GiveOwnAilment)

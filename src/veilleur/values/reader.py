"""`ValueReader` reads the values of declared parameters, and hands each to the codec of its kind."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from veilleur.base.errors import InvalidInput, VeilleurError
from veilleur.base.text import fold
from veilleur.game.actions import Step
from veilleur.game.kept_orders import StateReader
from veilleur.model.gauges import OF_GAUGE
from veilleur.model.params import Kind, Param
from veilleur.model.party import Character, Preset
from veilleur.values.names import Names
from veilleur.values.scalars import as_text, is_none
from veilleur.wording.translator import Translator

T = TypeVar("T")

Choice = tuple[str | int, str]
"""A value as a step writes it, and its label."""

_MEANT_FOR_THE_PARAMETER = ("dice_or_fixed", "dice_too_high")
"""A text that is refused so is still this parameter's, and its words must not be tried in other places."""

_CODECS: dict[Kind, "Codec[Any]"] = {}


class Codec(Generic[T]):
    """All that depends on the kind of a parameter. `T` is the type of the value that a rule gets."""

    control: ClassVar[str] = "text"
    """The kind of field that a form shows, unless there are `choices`."""
    is_free_text: ClassVar[bool] = False
    """Any words at all are a value, so a command cannot tell from them where it begins."""
    spans_words: ClassVar[bool] = False
    """In a command, one value may be typed as several words: `2 tours`, `1d4 + CON`."""
    repeatable: ClassVar[bool] = False
    """In a command, its flag may be given several times."""

    def __init_subclass__(cls, kind: Kind) -> None:
        _CODECS[kind] = cls()

    def read(self, param: Param, raw: object, reader: "ValueReader", partial: bool) -> T:
        """Return the value, or raise `InvalidInput`. With `partial`, it may be a change to the present value."""
        raise NotImplementedError

    def says_none(self, param: Param, raw: object) -> bool:
        """Tell whether this input leaves an optional parameter without a value."""
        return is_none(raw)

    def write(self, param: Param, value: T, reader: "ValueReader") -> object:
        """Return the value as plain JSON that `read` takes."""
        return value

    def describe(self, param: Param, written: Any, say: Translator) -> str:
        """Return a written value in the user's words."""
        return say.render(written)

    def as_typed(self, param: Param, written: Any, reader: "ValueReader") -> str:
        """Return a written value as this user would type it into a spreadsheet."""
        return str(written)

    def phrase(self, param: Param, value: T) -> object:
        """Return the value as the journal stores it, to be worded later in either language."""
        return value

    def characters(self, param: Param, value: T) -> Iterable[int]:
        """Return the ids of the characters that the value names."""
        return ()

    def choices(self, param: Param, reader: "ValueReader") -> list[Choice] | None:
        """Return all the values that there are to choose from, or None if any may be typed."""
        return None

    def completions(self, param: Param, reader: "ValueReader") -> list[str]:
        """Return the words to offer while a command is typed."""
        return reader.as_spoken(param.words)


def codec_of(param: Param) -> Codec[Any]:
    """Return the codec of a parameter's kind."""
    return _CODECS[param.kind]


def describe_value(param: Param, written: object, say: Translator) -> str:
    """Return a value in its written form as words. One that can no longer be read is shown as it is."""
    if written is None or written == []:
        return say.render(None)
    try:
        return codec_of(param).describe(param, written, say)
    except VeilleurError:
        return say.render(as_text(written))


def value_phrase(param: Param, value: object) -> object:
    """Return a value as the journal stores it when it tells of an edit."""
    if value is None:
        return None
    return codec_of(param).phrase(param, value)


class ValueReader:
    """Reads values in one language, for one party."""

    def __init__(
        self,
        say: Translator,
        characters: Sequence[Character] = (),
        presets: Sequence[Preset] = (),
        read_step: Callable[[object], dict[str, object]] | None = None,
        read_effect_steps: Callable[[object], Iterable[Step]] | None = None,
        state_reader: StateReader | None = None,
    ) -> None:
        """`read_step` reads the action that a preset stands for, and `read_effect_steps` those that an effect plays."""
        self.say = say
        self.names = Names(characters)
        self.presets = presets
        self.read_step = read_step
        self.read_effect_steps = read_effect_steps
        self.state_reader = state_reader
        self._spellings: dict[tuple[str, tuple[str, ...]], dict[str, str]] = {}

    def fields(
        self, params: Sequence[Param], raw: Mapping[str, object], owner: str = "", *, partial: bool = False
    ) -> dict[str, Any]:
        """Return the values that are given, by attribute. Unless `partial`, all the required ones must be."""
        values: dict[str, Any] = {}
        for key, value in raw.items():
            param = self.param(params, str(key), owner)
            if param.attribute in values:
                raise InvalidInput("given_twice", key=self.key(param, owner))
            try:
                values[param.attribute] = self.value(param, value, partial=partial)
            except InvalidInput as error:
                if param.kind in (Kind.SHEETS, Kind.PRESET):  # their errors say where they are
                    raise
                raise error.within("in_field", label=self.say.label(param, owner)) from None
        if not partial:
            for param in params:
                if param.required and param.attribute not in values:
                    raise InvalidInput("missing", label=self.say.label(param, owner), key=self.key(param, owner))
        return values

    def value(self, param: Param, raw: object, *, partial: bool = False) -> Any:
        """Return one value, or raise `InvalidInput`."""
        codec = codec_of(param)
        if param.nullable and codec.says_none(param, raw):
            return None
        if raw is None:
            raise InvalidInput("empty")
        return codec.read(param, raw, self, partial)

    def fits(self, param: Param, text: str) -> bool:
        """Tell whether a text can be read as a value of this parameter."""
        try:
            return self.value(param, text) is not None
        except VeilleurError as error:
            return error.code in _MEANT_FOR_THE_PARAMETER

    def written(self, param: Param, value: object) -> Any:
        """Return a value as plain JSON that `value` reads back."""
        if value is None:
            return None
        return codec_of(param).write(param, value, self)

    def written_fields(self, params: Sequence[Param], values: Mapping[str, object]) -> dict[str, Any]:
        """Return values given by attribute as plain JSON, by public name."""
        return {
            param.name: self.written(param, values[param.attribute]) for param in params if param.attribute in values
        }

    def characters_in(self, params: Sequence[Param], values: Mapping[str, object]) -> list[int]:
        """Return the ids of the characters that these values name outright."""
        named: list[int] = []
        for param in params:
            if values.get(param.attribute) is not None:
                named += codec_of(param).characters(param, values[param.attribute])
        return named

    def key(self, param: Param, owner: str = "") -> str:
        """Return a parameter's name as this user types it."""
        if self.say.lang == "en" and OF_GAUGE not in param.name:
            return param.name
        label = self.say.label(param, owner).lower().replace("'", "")
        return "-".join(re.findall(r"[^\W_]+", label))

    def find_param(self, params: Sequence[Param], key: str, owner: str = "") -> Param | None:
        """Return the parameter that a key means, by its public name, or its label or an alias in either language."""
        for param in params:
            if param.name == key:
                return param
        names = tuple([param.name for param in params])
        keys = self._keys(names, owner)
        meant = keys.get(key.lower()) or keys.get(fold(key))  # accents tell `dés` from `dès`
        return params[names.index(meant)] if meant else None

    def _keys(self, names: tuple[str, ...], owner: str) -> dict[str, str]:
        if (owner, names) not in self._spellings:
            spellings = {fold(name): name for name in names}
            for prefix in (f"field.{owner}.", "field."):
                for name in names:
                    for spelling in self.say.spellings(prefix + name):
                        spellings.setdefault(fold(spelling), name)
                        spellings.setdefault(spelling.lower(), name)
            for name, spelling in self.say.gauge_spellings(names):
                spellings.setdefault(fold(spelling), name)
            self._spellings[owner, names] = spellings
        return self._spellings[owner, names]

    def param(self, params: Sequence[Param], key: str, owner: str = "") -> Param:
        """Return the parameter that a key means, or raise `InvalidInput` with the nearest."""
        found = self.find_param(params, key, owner)
        if found:
            return found
        own = {param.name: self.key(param, owner) for param in params}
        raise InvalidInput("unknown_key", text=key, choices=list(own.values()), also=own)

    def find_word(self, words: Iterable[str], text: str) -> str | None:
        """Return the one of these words of the game that a text means, in either language."""
        typed = fold(text)
        words = tuple(words)
        for word in words:
            if fold(word) == typed:
                return word
        for word in words:
            if typed in map(fold, self.say.spellings(f"value.{word}")):
                return word
        return None

    def word(self, words: Sequence[str], raw: object) -> str:
        """Return the one of these words that is meant, or raise `InvalidInput` with the nearest."""
        found = self.find_word(words, raw) if isinstance(raw, str) else None
        if found is None:
            raise InvalidInput("unknown_word", text=as_text(raw), words=[str(word) for word in words])
        return found

    def as_spoken(self, words: Iterable[str]) -> list[str]:
        """Return words of the game as this user types them."""
        if self.say.lang == "en":
            return list(words)
        return [self.say.word(word).lower() for word in words]

    def find_preset(self, text: str) -> Preset | None:
        """Return the preset with this name, or the only one whose name starts so."""
        exact = [preset for preset in self.presets if fold(preset.name) == fold(text)]
        found = exact or [preset for preset in self.presets if fold(preset.name).startswith(fold(text))]
        return found[0] if len(found) == 1 and text else None

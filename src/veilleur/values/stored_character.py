"""A character exactly as a campaign holds them, as one value that can travel to another campaign."""

from collections.abc import Mapping

from msgspec import Struct, ValidationError, convert, json
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.calendar import DAY
from veilleur.base.errors import InvalidInput
from veilleur.base.text import fold
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import AilmentKind
from veilleur.model.events import as_builtin
from veilleur.model.params import Kind, Param
from veilleur.model.party import Character
from veilleur.model.timer_changes import running_timers
from veilleur.values.compound_codecs import decoded_if_json
from veilleur.values.reader import Codec, ValueReader
from veilleur.wording.translator import Translator

VERSION = 1


class StoredCharacter(Struct, frozen=True):
    """A character out of any campaign. Their timers that hang on the time of day are set as at midnight."""

    character: Character
    companions: Mapping[str, str] = {}
    """The name of the companion that each of these attributes or old ids stands for: ids differ between campaigns."""


class _Written(Struct):
    version: int
    character: dict[str, object]
    companions: dict[str, str] = {}


def check_character(rules: AnyRules, character: Character, options: Struct) -> None:
    """Raise, with whatever error the rules make of it, if a character is not one that they could have produced."""
    values = rules.values(character, options)
    for param in rules.character_params():
        value = values.get(param.attribute)
        if param.kind is Kind.NUMBER and value is not None and not param.bounds[0] <= value <= param.bounds[1]:
            raise ValueError(param.name)
    if len(character.block or "") > limits.BLOCK_LENGTH:
        raise ValueError("block")
    for ailment in character.ailments:
        if ailment.next_each is not None and not ailment.is_dormant and ailment.record.every < 1:
            raise ValueError("every")
        if ailment.turn and not ailment.record.at:
            raise ValueError("at")
    effects = character.ailments_of(AilmentKind.EFFECT)
    if len({fold(effect.name) for effect in effects}) < len(effects):
        raise ValueError("effects")
    rules.card(character, options)


def _check_timers(rules: AnyRules, character: Character) -> None:
    if any(not 0 <= seconds < limits.NUMBER * DAY for seconds, _ in running_timers(character)):
        raise ValueError("timers")
    if not character.dead and any(due.seconds < 0 for due in rules.due(character, rules.options())):
        raise ValueError("dues")


class StoredCharacterCodec(Codec[StoredCharacter], kind=Kind.STORED):
    """JSON that an export wrote, and that nobody is meant to type."""

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> StoredCharacter:
        rules = reader.say.game
        try:
            written = convert(decoded_if_json(raw), _Written)
        except ValidationError:
            raise InvalidInput("bad_details") from None
        if written.version > VERSION:
            raise InvalidInput("newer_archive", version=written.version)
        try:
            assert reader.state_reader is not None
            character = replace(
                reader.state_reader.read(json.encode(written.character), rules.character), timer_places=()
            )
            check_character(rules, character, rules.options())
            _check_timers(rules, character)
        except Exception:  # whatever the rules make of values that they never produce
            raise InvalidInput("bad_details") from None
        return StoredCharacter(character, written.companions)

    def write(self, param: Param, value: StoredCharacter, reader: ValueReader) -> object:
        # It stays one text, since a step may be exported as TOML, which has no null.
        written = {"version": VERSION, "character": value.character, "companions": value.companions}
        return json.encode(written, enc_hook=as_builtin).decode()

    def describe(self, param: Param, written: object, say: Translator) -> str:
        return say.render(True)

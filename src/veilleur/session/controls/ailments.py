"""The GM's own ailments: their list, and the form in which one is written."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import InvalidInput
from veilleur.base.text import fold
from veilleur.builtin.ailment_records import description_params
from veilleur.builtin.ailments import DefineAilment, own_ailments
from veilleur.model.ailments import AilmentKind
from veilleur.parsing.steps import StepReader
from veilleur.session.controls.fields import Field
from veilleur.session.controls.forms import FormMaker
from veilleur.session.session import Session
from veilleur.values.reader import Choice
from veilleur.wording.translator import Translator, capital

WRITING_ACTION = DefineAilment.name
_TABLES_OF_HARM = ("harm", "each", "then")


class AilmentList(Struct, frozen=True, kw_only=True):
    """What the GM has written, and what they can start from."""

    own: dict[str, str]
    """By name, a few words on each."""
    shipped: dict[str, list[Choice]]
    """The game's, under the name of each kind."""


class AilmentForm(Struct, frozen=True, kw_only=True):
    """The form of one ailment."""

    fields: dict[str, Field]
    edited: str
    """The name of the ailment that it replaces, if any."""
    taken: list[str]
    """The names of the other presets, which saving under one of them would replace."""


def summary_of(keys: Mapping[str, object], say: Translator) -> str:
    """Return the kind and the reminder of one of the GM's ailments."""
    kind = capital(say.word(str(keys.get("kind", AilmentKind.DISEASE))))
    return f"{kind} · {keys['note']}" if keys.get("note") else kind


def listed_ailments(session: Session) -> AilmentList:
    """Return the GM's ailments and the game's, in the order of the alphabet."""
    with session.explaining():
        session.viewer.require_gm()
    reader = session.reader()
    say, files = reader.say, reader.rules.ailments.files
    own = own_ailments(reader.values)
    shipped: dict[str, list[Choice]] = {}
    for kind in AilmentKind:
        choices = [(name, capital(say.word(name))) for name in (files.names(kind) if files else ())]
        if choices:
            shipped[capital(say.word(kind))] = sorted(choices, key=lambda choice: fold(choice[1]))
    return AilmentList(own={name: summary_of(own[name], say) for name in sorted(own, key=fold)}, shipped=shipped)


def ailment_form(session: Session, *, own: str = "", shipped: str = "") -> AilmentForm:
    """Return the form that edits one of the GM's `own`, that copies a `shipped` one, or with neither an empty one."""
    maker = FormMaker(session)
    reader = maker.reader
    with session.explaining():
        if own:
            keys = _own_keys(reader, own)
        elif shipped:
            keys = _shipped_keys(reader, shipped)
        else:
            keys = {}
    fields = maker.fields_of(WRITING_ACTION, keys)
    return AilmentForm(
        fields={field.name: _in_own_words(field, reader.say) for field in fields},
        edited=own,
        taken=[preset.name for preset in reader.party.presets if preset.name != own],
    )


def _in_own_words(field: Field, say: Translator) -> Field:
    """Return a field without the help that its name has elsewhere: a harm's "endurance" is not that of a sheet.

    Every table of harm is worded as the first, by `field.harm.KEY` and `help.harm.KEY`.
    """
    inner = field.fields
    if field.name in _TABLES_OF_HARM:
        inner = [
            replace(each, label=say.label(each.name, "harm"), help=say.first(f"help.harm.{each.name}"))
            for each in inner
        ]
    return replace(field, help=say.first(f"help.{WRITING_ACTION}.{field.name}"), fields=inner)


def _own_keys(reader: StepReader, name: str) -> Mapping[str, object]:
    own = own_ailments(reader.values)
    if name not in own:
        raise InvalidInput("unknown_word", text=name, words=[], choices=list(own))
    return own[name] | {"name": name}


def _shipped_keys(reader: StepReader, name: str) -> Mapping[str, object]:
    say, files = reader.say, reader.rules.ailments.files
    if files is None or name not in files.names():
        raise InvalidInput("unknown_word", text=name, words=list(files.names()) if files else [], choices=[])
    keys = files.written(name) | {"name": say("web.variant_of", name=capital(say.word(name)))}
    keys["note"] = say.first(f"note.{name}") or None
    params = description_params(reader.rules)
    # A file may spell a value in any way that is read, and a form's field knows only the written one.
    return reader.values.written_fields(params, reader.values.fields(params, keys, WRITING_ACTION))

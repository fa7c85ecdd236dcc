"""All that can be taken out of a campaign."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import IO, Any

from msgspec import Struct, json
from msgspec.structs import asdict

from veilleur.base.errors import InvalidInput
from veilleur.campaign.blocks import set_blocks_aside
from veilleur.campaign.migrations import format_version
from veilleur.campaign.store import Store
from veilleur.engine.status import encode_party, status_of
from veilleur.model.params import params_of
from veilleur.parsing.steps import StepReader
from veilleur.values import ValueReader
from veilleur.values.replies import written_answer
from veilleur.views.markdown import as_plain_text
from veilleur.wording.journal import Line
from veilleur.wording.translator import Translator


class Export(StrEnum):
    """The things that can be exported."""

    CAMPAIGN = "campaign"
    PARTY = "party"
    TEMPLATE = "template"
    CHRONICLE = "chronicle"
    SCENARIO = "scenario"
    SHEETS = "sheets"
    HOUSE_RULES = "house_rules"
    BESTIARY = "bestiary"


EXTENSIONS = {
    Export.CAMPAIGN: ("json", "veilleur"),
    Export.PARTY: ("csv", "xlsx"),
    Export.TEMPLATE: ("csv", "xlsx"),
    Export.CHRONICLE: ("md",),
    Export.SCENARIO: ("toml",),
    Export.SHEETS: ("html",),
    Export.HOUSE_RULES: ("toml",),
    Export.BESTIARY: ("toml",),
}

Journal = Callable[[str | None, range], Iterable[Line]]
"""Gives the lines of these entries, as this character's player may read them, or else as the GM does."""


class Request(Struct, frozen=True, kw_only=True):
    """What to export."""

    what: Export
    extension: str = ""
    who: str | None = None
    """The player whose chronicle it is (`players` for them all), or the one character whose sheet."""
    blank: bool = False
    first: int | None = None
    last: int | None = None


def read_export(word: str | None, extension: str, say: Translator) -> Export:
    """Return the export that a word names or, without one, the first that has this extension."""
    if word:
        return Export(ValueReader(say).word(list(Export), word))
    for what, extensions in EXTENSIONS.items():
        if extension in extensions:
            return what
    raise InvalidInput("unknown_extension", text=extension, choices=sorted({e for x in EXTENSIONS.values() for e in x}))


def export(store: Store, request: Request, lang: str, out: IO[bytes], journal: Journal) -> None:
    """Write one export."""
    from veilleur.exchange import archive, bestiary_file, house_rules_file, party_export, printing

    if request.extension not in ("", "txt", *EXTENSIONS[request.what]):
        raise InvalidInput("wrong_extension", text=request.extension, extensions=EXTENSIONS[request.what])
    if request.who is not None and request.what not in (Export.CHRONICLE, Export.SHEETS):
        raise InvalidInput("export_not_by_player")
    if request.extension == "veilleur":
        archive.write_campaign_file(store, out)
        return
    with store.transaction():
        now = store.snapshot()
        reader = StepReader(store.rules, now.party, lang)
        numbers = _entry_numbers(request, now.head)
        match request.what:
            case Export.CAMPAIGN:
                archive.write_archive(store, out)
            case Export.PARTY:
                party_export.write_rows(party_export.party_rows(reader), request.extension, lang, out)
            case Export.TEMPLATE:
                party_export.write_rows(party_export.template_rows(reader), request.extension, lang, out)
            case Export.CHRONICLE:
                _chronicle(now.settings.title, reader, journal(request.who, numbers), out)
            case Export.SCENARIO:
                _scenario(store, numbers, out)
            case Export.SHEETS:
                chosen = None if request.who is None else [reader.values.names.one(request.who)]
                out.write(printing.health_sheets(reader, chosen, blank=request.blank).encode())
            case Export.BESTIARY:
                out.write(_toml(bestiary_file.bestiary_document(store.rules.name)))
            case Export.HOUSE_RULES:
                options = reader.values.written_fields(params_of(store.rules.options), asdict(now.party.options))
                presets = [{"name": preset.name, "step": json.decode(preset.step)} for preset in now.party.presets]
                heading = {"ruleset": store.rules.name, house_rules_file.VERSION_KEY: house_rules_file.VERSION}
                out.write(_toml({**heading, "presets": presets, "options": options}))


def _entry_numbers(request: Request, head: int) -> range:
    first = 1 if request.first is None else request.first
    last = head if request.last is None else request.last
    if (request.first, request.last) != (None, None) and not 1 <= first <= last <= head:
        raise InvalidInput("bad_stretch", last=head)
    return range(first, last + 1)


def _chronicle(title: str, reader: StepReader, lines: Iterable[Line], out: IO[bytes]) -> None:
    say = reader.say
    out.write(f"# {as_plain_text(title or say('title'))}\n".encode())
    day = None
    for line in lines:
        now = reader.party.start + line.elapsed
        date = say.render(say.calendar.date(now))
        if date != day:
            day = date
            out.write(f"\n## {date}\n\n".encode())
        secret = f" *({say('field.secret').lower()})*" if line.secret else ""
        out.write(f"- **{say.render(say.calendar.time(now))}** {as_plain_text(str(line))}{secret}\n".encode())


def _scenario(store: Store, numbers: range, out: IO[bytes]) -> None:
    state, blocks = set_blocks_aside(encode_party(store.party(numbers.start - 1)))
    heading: dict[str, object] = {"ruleset": store.rules.name, "format": format_version(), "state": state.decode()}
    if blocks:
        heading["blocks"] = {block_id: json.decode(block) for block_id, block in blocks.items()}
    out.write(_toml(heading))
    for entry in map(store.entry, numbers):
        step = entry.step | {"rolls": [written_answer(answer) for answer in entry.answers], "elapsed": entry.elapsed}
        if entry.number == numbers[-1]:
            status = status_of(store.rules, store.party(entry.number))
            step |= _without_nulls({"expect": status["characters"], "expect_world": status["world"]})
        # One step at a time keeps a long stretch out of memory; its sub-tables go under `steps`.
        text = re.sub(rb"^(\[\[?)(?=\S+.*\]$)", rb"\1steps.", _toml(step), flags=re.M)
        out.write(b"\n[[steps]]\n" + text)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_without_nulls(item) for item in value]
    return value


def _toml(document: dict[str, Any]) -> bytes:
    import tomli_w

    def plain(value: Any) -> Any:
        """TOML has no null; an empty text reads back as one."""
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        return "" if value is None else value

    return tomli_w.dumps(plain(document)).encode()

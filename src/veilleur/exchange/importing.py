"""Any file that a GM brings becomes one step. Its format is told from its content."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, phrase
from veilleur.base.toml_text import parse_toml
from veilleur.builtin.returning import spreadsheet_params
from veilleur.exchange.bestiary_file import read_encounters
from veilleur.exchange.files import check_size, decode
from veilleur.exchange.foundry_packs import read_actors
from veilleur.exchange.house_rules_file import VERSION_KEY, unchosen_options
from veilleur.exchange.other_formats import refuse_other_archive, refuse_other_bytes, refuse_other_text
from veilleur.exchange.party_import import Reading, read_party
from veilleur.exchange.row_checks import Joining
from veilleur.exchange.spreadsheets import SheetReader, text_grids, without_blank_end
from veilleur.exchange.workbooks import Grid, read_workbook
from veilleur.game.capabilities import ImportedCharacter
from veilleur.model.params import params_of
from veilleur.model.scene import Scene
from veilleur.parsing.steps import StepReader
from veilleur.parsing.stored_durations import with_days_apart
from veilleur.rulesets import load_ruleset, title_of_game
from veilleur.values import describe_value
from veilleur.values.gauge_codecs import spread
from veilleur.views.cards import Advice
from veilleur.views.steps import describe_step

_JSON = re.compile(r"\s*+(?://.*+\s*+)?(?:\{(?!\{)|\[\s*[{\]])")  # two braces open a block of some editors
_TOML = re.compile(r"^[ \t]*(?:ruleset[ \t]*=|\[options\]|\[\[(?:presets|characters|creatures)\]\])", re.M)
_FENCE = re.compile(r"^```\w*$", re.M)  # what is copied out of a chat
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_LABELLED_FIGURE = re.compile(r"[^\W\d][\s:=+-]{0,4}[0-9]")
_MOST_FIGURES = 300_000
_LONGEST_OPENING = 20_000
_BESTIARY_KEYS = ("ruleset", "creatures", "encounters")
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_import(data: bytes, reader: StepReader, joining: Joining | None = None) -> Reading:
    """Return the step that a file makes, or raise one `InvalidInput` that lists every problem."""
    joining = joining or Joining()
    if joining.bestiary:
        reader = _without_party(reader)
    check_size(len(data))
    if data.startswith(_OLD_EXCEL):
        raise InvalidInput("bad_workbook")
    refuse_other_bytes(data)
    if data.startswith(_ZIP):
        refuse_other_archive(data)
        reading = _from_grids(list(read_workbook(data).items()), reader, joining)
    else:
        reading = _from_text(decode(data), reader, joining)
    if reading is None:
        params = spread(reader.rules.character_params(), reader.say)
        needed = [reader.say.label(param, "add") for param in params if param.required]
        raise InvalidInput("unknown_format", headings=needed)
    return reading


def _without_party(reader: StepReader) -> StepReader:
    """Return a reader for creatures, which may have the names of characters who are in play."""
    return reader.for_party(replace(reader.party, characters=(), scene=Scene()))


def _from_text(text: str, reader: StepReader, joining: Joining) -> Reading | None:
    refuse_other_text(text)
    text = _FENCE.sub("", _TERMINAL_COLOUR.sub("", text))
    if not text.strip():
        raise InvalidInput("empty_file")
    if _JSON.match(text):
        return read_party(*read_actors(text, reader.rules), reader, joining)
    if _TOML.search(text):
        return _from_toml(parse_toml(text), reader, joining)
    text = without_blank_end(text)
    if next(islice(_LABELLED_FIGURE.finditer(text), _MOST_FIGURES, None), None):  # a game's reader keeps each one
        raise InvalidInput("paste_too_long")
    # A stat block that can be read comes first, since its row of abilities looks like a spreadsheet's headings.
    blocks = () if _opens_as_spreadsheet(text, reader) else reader.rules.importer.read_text(text)
    if all(block.problems for block in blocks):
        reading = _from_grids([("", grid) for grid in text_grids(text)], reader, joining)
        if reading or not blocks:
            return reading
    return read_party("stat_blocks", blocks, reader, joining)


def _opens_as_spreadsheet(text: str, reader: StepReader) -> bool:
    """Tell whether a text has a header with all that a sheet needs. A stat block in one of its cells is then a note."""
    sheets = SheetReader(reader.values, spreadsheet_params(reader.rules))
    return any(map(sheets.has_whole_header, text_grids(text[:_LONGEST_OPENING])))


def _from_grids(grids: Sequence[tuple[str, Grid]], reader: StepReader, joining: Joining) -> Reading | None:
    """Read the grid that has the best row of headings, if any has one."""
    sheets = SheetReader(reader.values, spreadsheet_params(reader.rules))
    headed = [(*sheets.header_of(grid), name, grid) for name, grid in grids]
    known_headings, header, name, grid = max(headed, key=lambda each: each[0], default=(0, 0, "", []))
    if not known_headings:
        return None
    sheet = sheets.read(grid, header)
    if name and len(grids) > 1:
        sheet.notes.append(phrase("import.tab_read", name=name))
    rows = [] if sheet.problems and "name" not in sheet.headings else sheet.rows
    return read_party("spreadsheet", rows, reader, joining, sheet)


def _from_toml(document: Mapping[str, object], reader: StepReader, joining: Joining) -> Reading:
    theirs = load_ruleset(str(document.get("ruleset", reader.rules.name)))
    if theirs is not reader.rules:
        raise InvalidInput("other_ruleset", theirs=title_of_game(theirs), ours=title_of_game(reader.rules))
    if document.keys() & {"creatures", "encounters"}:
        return _bestiary(document, reader, joining)
    if "characters" not in document and document.keys() & {"state", "steps"}:
        raise InvalidInput("scenario_without_party")
    if "characters" not in document:
        return _house_rules(document, reader)
    return read_party("scenario", _sheets_under("characters", document), reader, joining)  # its party is taken


def _sheets_under(key: str, document: Mapping[str, object]) -> list[ImportedCharacter]:
    sheets = document[key]
    if not isinstance(sheets, list) or not all(isinstance(sheet, dict) for sheet in sheets):
        raise InvalidInput("not_a_section", key=key)
    if len(sheets) > limits.CREATURES:
        raise InvalidInput("too_many", most=limits.CREATURES)
    return [
        ImportedCharacter(place=phrase("place.character", number=n), values=sheet) for n, sheet in enumerate(sheets, 1)
    ]


def _bestiary(document: Mapping[str, object], reader: StepReader, joining: Joining) -> Reading:
    for key in document.keys() - set(_BESTIARY_KEYS):
        raise InvalidInput("unknown_key", text=key, choices=_BESTIARY_KEYS)
    encounters = read_encounters(document.get("encounters", []), reader.values)
    creatures = _sheets_under("creatures", {"creatures": [], **document})
    if encounters and not creatures:  # theirs come with the game, or are in the bestiary already
        preview = Advice(title=reader.say("import.bestiary"), columns=(), rows=())
        return Reading(step={"characters": []}, preview=preview, is_for_bestiary=True, encounters=encounters)
    reading = read_party("bestiary", creatures, _without_party(reader), replace(joining, bestiary=True))
    return replace(reading, encounters=encounters)


def _house_rules(document: Mapping[str, object], reader: StepReader) -> Reading:
    say = reader.say
    if VERSION_KEY not in document and "presets" in document:  # as the first version exported it
        document = with_days_apart(document)
    unchosen = unchosen_options(document, reader.rules)
    raw = {key: value for key, value in document.items() if key not in ("ruleset", VERSION_KEY)}
    if isinstance(raw_options := raw.get("options"), dict):
        raw["options"] = {name: value for name, value in raw_options.items() if name not in unchosen}
    step = reader.read({**raw, "action": "adopt"})
    reader.finish(step)
    options = step.written.get("options", {})
    given = [param for param in params_of(reader.rules.options) if param.name in options and not param.hint.is_unlisted]
    rows = [(say.label(param, "options"), describe_value(param, options[param.name], say)) for param in given]
    for preset in step.written.get("presets", ()):
        rows.append((preset["name"], describe_step(preset["step"], say, targets=False, whole=True)))
    columns = say("field.name"), say("import.value")
    labels = [say.label(name, "options") for name in unchosen]
    notes = (say("import.former_default", options=labels),) if unchosen else ()
    preview = Advice(title=say("import.house_rules"), columns=columns, rows=tuple(rows), notes=notes)
    return Reading(step=step.written, preview=preview)

"""The OpenAPI document. The actions' schemas come from the campaign's rule set."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from importlib.metadata import version
from re import findall
from typing import Any

from msgspec import Struct, json

from veilleur.model.params import Kind, Param, params_of
from veilleur.parsing.settings import Adjustable
from veilleur.session.controls.forms import forms_of
from veilleur.session.library.bestiary import BestiaryListing
from veilleur.session.library.files import Export
from veilleur.session.session import Changes
from veilleur.views.cards import Advice, Upcoming
from veilleur.views.choices import SpendingAdvice
from veilleur.views.odds import Preview, Prognosis
from veilleur.views.proposals import ProposalView
from veilleur.views.questions import Outcome, Question
from veilleur.views.remedies import Ranking
from veilleur.views.summary import Summary
from veilleur.web.admin import Listed
from veilleur.web.context import Handler
from veilleur.wording.journal import Line
from veilleur.wording.translator import Translator

Schema = dict[str, Any]
TEXT: Schema = {"type": "string"}
NUMBER: Schema = {"type": "integer"}
FLAG: Schema = {"type": "boolean"}
ANY_OBJECT: Schema = {"type": "object"}


class Operation(Struct, frozen=True):
    """One route of the JSON API, with what the document says of it."""

    method: str
    path: str
    handler: Handler
    summary: str
    reply: Schema | str
    """A schema, or a media type."""
    body: Schema | str | None = None
    query: dict[str, Schema] = {}
    players: bool = False
    campaign: bool = True


def ref(name: str) -> Schema:
    """Return the schema that refers to a component."""
    return {"$ref": f"#/components/schemas/{name}"}


def record(*required: str, **properties: Schema) -> Schema:
    """Return the schema of an object."""
    return {"type": "object", "properties": properties, "required": list(required)}


def several(item: Schema) -> Schema:
    """Return the schema of a list."""
    return {"type": "array", "items": item}


def nullable(schema: Schema) -> Schema:
    """Return a schema that also takes null."""
    return {"anyOf": [schema, {"type": "null"}]}


def _schema(param: Param) -> Schema:
    low, high = param.bounds
    number = NUMBER | ({"enum": list(param.hint.among)} if param.hint.among else {"minimum": low, "maximum": high})
    schema: Schema
    match param.kind:
        case Kind.NUMBER:
            schema = number
        case Kind.FLAG:
            schema = FLAG
        case Kind.WORD:
            schema = TEXT | {"enum": list(param.words)}
        case Kind.AMOUNT:
            schema = {"anyOf": [number, TEXT | {"examples": ["1d6+2"]}]}
        case Kind.DURATION:
            schema = TEXT | {"examples": ["1h30"]}
        case Kind.LIST:
            item = _schema(param.each)
            schema = {"anyOf": [several(item), item]} if param.each.kind is Kind.CHARACTER else several(item)
        case Kind.MAP | Kind.GAUGES:
            schema = ANY_OBJECT | {"additionalProperties": _schema(param.each)}
        case Kind.RECORD:
            schema = _fields(param.fields)
        case Kind.TARGETS:
            schema = {"anyOf": [several(TEXT), TEXT]}
        case Kind.SHEETS:
            schema = several(_fields(param.members))
        case Kind.COUNTERS:
            schema = ANY_OBJECT | {"additionalProperties": {"anyOf": [NUMBER, TEXT]}}
        case Kind.STEP | Kind.STEPS | Kind.ROLLS | Kind.KNOWN:
            schema = {"type": ["array", "object", "string"]}
        case _:
            schema = TEXT
    return nullable(schema) if param.nullable else schema


def _fields(params: Iterable[Param], **more: Schema) -> Schema:
    params = tuple(params)
    properties = more | {param.name: _schema(param) for param in params}
    required = [*more, *(param.name for param in params if param.required)]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _schema_of_class(kind: type) -> Schema:
    """Return the schema of a class that JSON has no type for."""
    if kind is Fraction:
        return TEXT | {"description": "A fraction."}
    return {"description": "Any value."}


def _components(say: Translator) -> dict[str, Schema]:
    shapes = (Outcome, Question, Line, Upcoming, Advice, Preview, Prognosis, Ranking, Changes, Listed, BestiaryListing)
    _, schemas = json.schema_components(
        (*shapes, ProposalView, SpendingAdvice, Summary),
        ref_template="#/components/schemas/{name}",
        schema_hook=_schema_of_class,
    )
    steps = [
        _fields(form.all_params, action={"const": form.name})
        | {"title": form.name, "description": say(f"help.{form.name}")}
        for form in forms_of(say.game).values()
    ]
    status = record(
        "elapsed",
        "world",
        "characters",
        elapsed=NUMBER,
        time=TEXT,
        ruleset=TEXT,
        world=ANY_OBJECT,
        characters=ANY_OBJECT | {"additionalProperties": record("state", state=TEXT)},
        question=nullable(ref("Question")),
        questions=several(ref("Question")),
        proposals=several(ref("ProposalView")),
        outcome=ref("Outcome"),
    )
    error = record("error", "code", error=TEXT, code=TEXT)
    return schemas | {
        "Step": {"oneOf": steps},
        "Status": status,
        "Error": error,
        "Settings": _fields(params_of(Adjustable)),
    }


def _content(shape: Schema | str) -> dict[str, Any]:
    if isinstance(shape, str):
        # A file of any type may be JSON, and then is no mere text.
        return {shape: {"schema": {} if shape == "*/*" else TEXT}}
    return {"application/json": {"schema": shape}}


def _operation(operation: Operation, say: Translator) -> dict[str, Any]:
    known = {"what": list(Export), "adviser": [adviser.name for adviser in say.game.advisers]}
    parameters: list[dict[str, Any]] = [
        {
            "name": name,
            "in": "path",
            "required": True,
            "schema": TEXT | ({"enum": known[name]} if known.get(name) else {}),
        }
        for name in findall(r"{(\w+)}", operation.path)
    ]
    query = operation.query | {"lang": TEXT | {"enum": ["en", "fr"]}}
    parameters += [{"name": name, "in": "query", "schema": schema} for name, schema in query.items()]
    if operation.method != "GET":
        once = "A request sent again with the same key lands once."
        parameters.append({"name": "Idempotency-Key", "in": "header", "schema": TEXT, "description": once})
    refusal = {"description": "A plain reason; nothing has changed.", "content": _content(ref("Error"))}
    return {
        "operationId": f"{operation.method.lower()}_{operation.handler.__name__}",
        "summary": operation.summary + (" A player's key may too." if operation.players else ""),
        "parameters": parameters,
        **({"requestBody": {"required": True, "content": _content(operation.body)}} if operation.body else {}),
        "responses": {
            "200": {"description": "Done.", "content": _content(operation.reply)},
            "4XX": refusal,
            "503": refusal,
        },
    }


def document(operations: Sequence[Operation], say: Translator) -> dict[str, Any]:
    """Return the OpenAPI document for one game."""
    paths: dict[str, dict[str, Any]] = {}
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _operation(operation, say)
    about = "Paths are for the campaign being served. Put `/c/ID` before them for another."
    return {
        "openapi": "3.1.0",
        "info": {"title": "Veilleur", "version": version("veilleur"), "description": about},
        "security": [{"key": []}],
        "paths": paths,
        "components": {"securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}, "schemas": _components(say)},
    }

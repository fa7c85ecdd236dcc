"""Reading the types of a struct's fields, quickly: every command does it for a few dozen classes as it starts."""

from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Any, ForwardRef, Literal, get_type_hints

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

# Comparing with these is several times faster than `get_origin`, or than `isinstance` on what `typing` makes.
_ANNOTATED: type = type(Annotated[int, ""])
_UNIONS: tuple[type, ...] = (UnionType, type(Annotated[int, ""] | None))
_LITERAL: type = type(Literal[""])
_QUOTED = (str, ForwardRef)


def is_annotated(annotation: object) -> bool:
    """Tell whether an annotation is an `Annotated`, with its marks in `__metadata__` and its type in `__origin__`."""
    return type(annotation) is _ANNOTATED


def is_union(annotation: object) -> bool:
    """Tell whether an annotation is such as `int | None`, with its members in `__args__`."""
    return type(annotation) in _UNIONS


def _is_quoted(annotation: Any) -> bool:
    kind = type(annotation)
    if kind is _ANNOTATED:
        return _is_quoted(annotation.__origin__)
    if issubclass(kind, type) or kind is _LITERAL:
        return False
    if kind in _QUOTED:
        return True
    return any(map(_is_quoted, getattr(annotation, "__args__", ())))


@cache
def field_types(struct: type[Struct]) -> Mapping[str, Any]:
    """Return the annotation of each field. `get_type_hints` is slow, so it is used only if some are in quotes."""
    written: dict[str, object] = {}
    for base in reversed(struct.__mro__):
        written |= getattr(base, "__annotations__", {})
    if any(_is_quoted(written[name]) for name in struct.__struct_fields__):
        written = get_type_hints(struct, include_extras=True)
    return {name: written[name] for name in struct.__struct_fields__}


@cache
def field_defaults(struct: type[Struct]) -> Mapping[str, object]:
    """Return the default of each field that has one."""
    defaults = dict(zip(reversed(struct.__struct_fields__), reversed(struct.__struct_defaults__), strict=False))
    for name, default in defaults.items():
        if type(default).__name__ == "Factory":  # msgspec's stand-in for a mutable default
            factory: Any = next(each.default_factory for each in fields(struct) if each.name == name)
            defaults[name] = factory()
    return {name: default for name, default in defaults.items() if default is not NODEFAULT}

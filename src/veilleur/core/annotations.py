"""Reading the types of a struct's fields, quickly: every command does it for a few dozen classes as it starts."""

from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Any, ForwardRef, Literal, Union, get_type_hints

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

_QUOTED = (str, ForwardRef)


def is_union(annotation: object) -> bool:
    """Tell whether an annotation is such as `int | None`."""
    return isinstance(annotation, UnionType) or getattr(annotation, "__origin__", None) is Union


def _is_quoted(annotation: object) -> bool:
    if isinstance(annotation, type):
        return False
    if isinstance(annotation, _QUOTED):
        return True
    if getattr(annotation, "__origin__", None) is Literal:
        return False
    # Unlike `get_args`, this leaves out the marks of an `Annotated`.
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

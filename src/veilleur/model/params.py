"""What a sheet, an action or an option takes, read from its type annotations.

Commands, forms, the JSON schema and imports are all made from these declarations.
"""

from enum import StrEnum
from functools import cache
from types import NoneType
from typing import Annotated, Any, get_origin

from msgspec import NODEFAULT, Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.annotations import field_defaults, field_types, is_annotated, is_union
from veilleur.base.calendar import DiceDuration
from veilleur.base.formula import Formula


class Kind(StrEnum):
    """The kinds of value that a parameter can take. Each has one codec in `veilleur.values`."""

    NUMBER = "number"
    FLAG = "flag"
    TEXT = "text"
    BLOCK = "block"
    """A stat block: a long text that keeps its lines."""
    WORD = "word"
    AMOUNT = "amount"
    DURATION = "duration"
    TIME = "time"
    CHARACTER = "character"
    LIST = "list"
    MAP = "map"
    RECORD = "record"
    STEP = "step"
    """One action of the game, without names or rolls, as a preset keeps it."""
    AILMENT = "ailment"
    """The name of a record of an ailment, the game's or the GM's."""
    STEPS = "steps"
    """One step or several, without names or rolls, as an effect keeps them."""
    COUNTERS = "counters"
    """A number for each of some names."""
    GAUGE = "gauge"
    """The name of one of the pools that the table has named."""
    GAUGES = "gauges"
    """A value for each of some of those pools."""
    TARGETS = "targets"
    """The `who` of an action: names, `all`, or a pattern such as `gob*`."""
    UNTIL = "until"
    """A time of day, or the next thing due."""
    RESULT = "result"
    """A result that the GM forces."""
    PRESET = "preset"
    """The name of a preset."""
    ROLLS = "rolls"
    """The answers to an action's questions."""
    SHEETS = "sheets"
    """The sheets of several characters."""
    KNOWN = "known"
    """Some values of a character, as the players believe them to be."""
    STORED = "stored"
    """A whole character, as a campaign stores them."""
    RAW = "raw"
    """A text that is kept as typed, such as a path."""


class Hint(Struct, frozen=True, kw_only=True):
    """What a type alone does not say: `Annotated[int, Hint(low=1, high=20)]`."""

    low: int | None = None
    high: int | None = None
    """Bounds of a number, or of the length of a text or a list."""
    kind: Kind | None = None
    words: tuple[str, ...] = ()
    """On a text: the words that have a translation. On a word: the only ones allowed. On an amount: those too."""
    unlisted: tuple[str, ...] = ()
    """Words that can be typed, but that a form does not offer."""
    among: tuple[int, ...] = ()
    """The only numbers allowed."""
    if_true: int | None = None
    """A number that may also be given as true (this value) or false (0)."""
    modifier_below: int | None = None
    """It is a modifier: a spreadsheet's unsigned figure this high looks like a score, and is queried."""
    score: bool = False
    """It is a score: a spreadsheet's signed figure looks like a modifier, and is queried."""
    bonus: bool = False
    """It is always written with its sign, so a typed `+2` sets it. On any other figure a typed sign is a change."""
    rolled: bool = False
    """On a duration: it may be dice. The parser sets this for the arguments of an action."""
    rolled_by_rule: bool = False
    """On an amount: its dice are kept for later, so `shared` does not roll them."""
    rolled_when_needed: bool = False
    """On a duration: unless `shared`, the rule gets its dice, and gives them to `Table.roll_duration`."""
    several_words: bool = False
    """On a text: in a command, it may be several words without quotation marks, though other values follow it."""
    ailment_kind: str | None = None
    """On an ailment: the only kind that it can be."""
    or_new_name: bool = False
    """On an ailment of one kind: a name that no record has gives an empty record of that name.

    On pools: any name is taken as typed, since the house rules that name them are being set.
    """
    is_unlisted: bool = False
    """It is an option that the game keeps up itself, so no form or list shows it."""
    comes_last: bool = False
    """It is seldom given, so forms and help put it after the other arguments."""
    roster: bool = False
    """A list of records `{who, hours}`, which the page lays out as a grid."""
    starts_at: str = ""
    """On a roster: the argument that names its first hour, among the calendar's `dial`."""


def between(low: int, high: int) -> Hint:
    """Return the hint for a number from `low` to `high`, both included."""
    return Hint(low=low, high=high)


Amount = Annotated[int | Formula, Hint(kind=Kind.AMOUNT)]
"""A number or a dice expression: give it to `Table.roll`."""
KeptAmount = Annotated[int | Formula, Hint(kind=Kind.AMOUNT, rolled_by_rule=True)]
"""An amount that is kept for later, such as a poison's damage, so that `shared` does not roll it."""

Duration = Annotated[int, Hint(kind=Kind.DURATION)]
"""Typed as `1h30`; rules get seconds."""
LateDuration = Annotated[int | DiceDuration, Hint(kind=Kind.DURATION, rolled_when_needed=True)]
"""A duration whose dice are rolled only if the rule needs it: give it to `Table.roll_duration`."""

TimeOfDay = Annotated[int, Hint(kind=Kind.TIME)]
"""Typed as `6:30`; rules get the seconds since the day began."""
CharacterId = Annotated[int, Hint(kind=Kind.CHARACTER)]
"""Typed as a name; rules get the character's `id`."""


class Param(Struct, frozen=True, kw_only=True):
    """One argument of an action, one value of a sheet, or one option."""

    name: str = ""
    """The public name."""
    attribute: str = ""
    kind: Kind
    hint: Hint = Hint()
    type: Any = None
    """The enum of a word, or the struct of a record."""
    item: "Param | None" = None
    """What a list holds, or what a map gives each character or each pool."""
    members: "tuple[Param, ...]" = ()
    """What one of a list of sheets takes, which depends on the game."""
    nullable: bool = False
    required: bool = False
    default: Any = None

    @property
    def words(self) -> tuple[str, ...]:
        """Return the words that it can take."""
        return self.hint.words or (tuple(word.value for word in self.type) if self.kind is Kind.WORD else ())

    @property
    def fields(self) -> "tuple[Param, ...]":
        """Return the parts of a record."""
        return params_of(self.type)

    @property
    def each(self) -> "Param":
        """Return the parameter for one item of a list or a map."""
        assert self.item is not None
        return replace(self.item, name=self.name)

    @property
    def sign_is_change(self) -> bool:
        """Tell whether, in an edit, a typed `+3` or `-3` is added to the present figure."""
        return self.kind in (Kind.NUMBER, Kind.AMOUNT) and not (self.hint.bonus or self.hint.among)

    @property
    def bounds(self) -> tuple[int, int]:
        """Return its least and its greatest value, or length."""
        low, high = {
            Kind.TEXT: (0, limits.TEXT_LENGTH),
            Kind.BLOCK: (0, limits.BLOCK_LENGTH),
            Kind.LIST: (0, limits.LIST_LENGTH),
            Kind.TARGETS: (1, limits.LIST_LENGTH),
            Kind.AMOUNT: (0, limits.NUMBER),
            Kind.DURATION: (0, limits.WAIT_SECONDS),
        }.get(self.kind, (-limits.NUMBER, limits.NUMBER))
        if self.hint.among:
            return min(self.hint.among), max(self.hint.among)
        return (low if self.hint.low is None else self.hint.low, high if self.hint.high is None else self.hint.high)


_NO_HINT = Hint()
_KIND_OF_CLASS = ((bool, Kind.FLAG), (StrEnum, Kind.WORD), (int, Kind.NUMBER), (str, Kind.TEXT), (Struct, Kind.RECORD))


def _added_to(inner: Hint, outer: Hint) -> Hint:
    """Return the hint of `Annotated[KeptAmount, between(0, 9)]`, which keeps what its alias says of the kind."""
    return replace(
        outer,
        kind=outer.kind or inner.kind,
        comes_last=outer.comes_last or inner.comes_last,
        rolled_by_rule=outer.rolled_by_rule or inner.rolled_by_rule,
        rolled_when_needed=outer.rolled_when_needed or inner.rolled_when_needed,
    )


def param_of(annotation: Any, name: str = "", attribute: str = "", default: object = None) -> Param:
    """Return the parameter that an annotation describes. It is required if `default` is `NODEFAULT`."""
    hint, nullable = _NO_HINT, False
    while True:
        if is_annotated(annotation):
            for mark in annotation.__metadata__:
                if isinstance(mark, Hint):
                    hint = mark if hint is _NO_HINT else _added_to(hint, mark)
            annotation = annotation.__origin__
        elif is_union(annotation):
            members = annotation.__args__
            nullable = nullable or NoneType in members
            annotation = members[1] if members[0] is NoneType else members[0]
        else:
            break
    kind, own_type, item = (hint.kind, None, None) if hint.kind else _kind_type_and_item(annotation)
    required = default is NODEFAULT
    return Param(
        name=name,
        attribute=attribute,
        kind=kind,
        hint=hint,
        type=own_type,
        item=item,
        nullable=nullable,
        required=required,
        default=None if required else default,
    )


def _kind_type_and_item(annotation: Any) -> tuple[Kind, type | None, Param | None]:
    if isinstance(annotation, type):
        for base, kind in _KIND_OF_CLASS:
            if base in annotation.__mro__:
                return kind, annotation, None
    elif get_origin(annotation) is tuple:
        item = annotation.__args__[0]
        if get_origin(item) is tuple and item.__args__[1] is not ...:  # the pairs of a `ByGauge`
            return Kind.GAUGES, None, param_of(item.__args__[1])
        return Kind.LIST, None, param_of(item)
    elif get_origin(annotation) is dict:
        return Kind.MAP, None, param_of(annotation.__args__[1])
    raise TypeError(f"{annotation} is no type that a parameter can have")


@cache
def params_of(declaration: type[Struct]) -> tuple[Param, ...]:
    """Return a parameter for each field of a struct."""
    types, defaults = field_types(declaration), field_defaults(declaration)
    params = []
    for attribute, name in zip(declaration.__struct_fields__, declaration.__struct_encode_fields__, strict=True):
        params.append(param_of(types[attribute], name, attribute, defaults.get(attribute, NODEFAULT)))
    return tuple(sorted(params, key=lambda param: param.hint.comes_last))

"""A character or a world as a picture. The terminal, the web table and the printed sheet each draw these parts."""

from enum import StrEnum

from msgspec import Struct

from veilleur.core.errors import Phrase


class Tone(StrEnum):
    """How alarming something is, which gives its colour."""

    PLAIN = "plain"
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"


class Mention(Struct, frozen=True):
    """Another character, as a value of a tag's phrase. Players do not get a tag that mentions a hidden one."""

    id: int


class Gauge(Struct, frozen=True, tag="gauge"):
    """A bar, such as that of hit points."""

    label: Phrase
    value: int
    most: int
    overlay: int = 0
    """A second quantity, hatched over the first."""
    overlay_label: Phrase | None = None
    vital: bool = False
    """Drawn in the colour of blood."""


class Pips(Struct, frozen=True, tag="pips"):
    """A few dots, some of them filled."""

    label: Phrase
    value: int
    most: int


class Box(Struct, frozen=True):
    """One filled box, such as a wound."""

    label: Phrase
    number: int
    note: Phrase | None = None
    tone: Tone = Tone.BAD
    colour: str = ""
    """One of `RuleSet.colours`."""


class Boxes(Struct, frozen=True, tag="boxes"):
    """A row of boxes, filled from the first."""

    label: Phrase
    filled: tuple[Box, ...]
    most: int


class Track(Struct, frozen=True, tag="track"):
    """Boxes ticked from the left, in segments that each carry a penalty."""

    label: Phrase
    segments: tuple[int, ...]
    penalties: tuple[int, ...]
    value: int


class Tokens(Struct, frozen=True, tag="tokens"):
    """Heaps of tokens of one colour, each lying in a place (both among `RuleSet.colours`)."""

    label: Phrase
    colour: str
    heaps: tuple[tuple[str, int], ...]


Picture = Gauge | Pips | Boxes | Track | Tokens


class Figure(Struct, frozen=True):
    """A short number with a short label: a penalty, a die, a defence."""

    label: Phrase
    value: Phrase | int | str
    tone: Tone = Tone.PLAIN
    signed: bool = False
    badge: bool = False


class Tag(Struct, frozen=True):
    """A condition on a card."""

    label: Phrase
    tone: Tone = Tone.WARN
    left: int | None = None
    """Seconds until it ends."""


class Card(Struct, frozen=True, kw_only=True):
    """A player gets `figures` and `cannot` from their true state, and all else from the one that they know of."""

    word: Phrase | None = None
    """The state in one word, which is all that the other players see."""
    tone: Tone = Tone.PLAIN
    pictures: tuple[Picture, ...] = ()
    figures: tuple[Figure, ...] = ()
    tags: tuple[Tag, ...] = ()
    cannot: tuple[Phrase, ...] = ()


Cell = Phrase | str | int | None


class Row(Struct, frozen=True):
    """One row of a report."""

    cells: tuple[Cell, ...]
    step: dict[str, object] | None = None
    """The step that plays this row's advice."""
    best: bool = False


class Report(Struct, frozen=True, kw_only=True):
    """A small table of advice or explanation. Word a `Fraction` with `phrase("chance", p=...)`."""

    title: Phrase
    columns: tuple[Phrase | str, ...]
    rows: tuple[Row, ...]
    notes: tuple[Phrase, ...] = ()

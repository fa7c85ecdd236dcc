"""A character or a world as a picture. The terminal, the web table and the printed sheet each draw these parts."""

from enum import StrEnum

from msgspec import Struct

from veilleur.base.errors import Phrase


class Tone(StrEnum):
    """How alarming something is, which gives its colour."""

    PLAIN = "plain"
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"

    @classmethod
    def of_change(cls, change: int) -> "Tone":
        """Return the tone of a figure that effects have raised, lowered or left alone."""
        if change < 0:
            return cls.BAD
        return cls.GOOD if change else cls.PLAIN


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
    is_good: bool = False
    """The filled ones are no harm."""


class PipGroups(Struct, frozen=True, tag="pip_groups"):
    """Several short rows of dots on one line, such as the wounds of each grade."""

    label: Phrase
    groups: tuple[Pips, ...]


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
    locked: int = 0
    """How many of the ticked boxes cannot be cleared for now. They are hatched."""
    locked_label: Phrase | None = None


class Tokens(Struct, frozen=True, tag="tokens"):
    """Heaps of tokens of one colour, each lying in a place (both among `RuleSet.colours`)."""

    label: Phrase
    colour: str
    heaps: tuple[tuple[str, int], ...]


Picture = Gauge | Pips | PipGroups | Boxes | Track | Tokens


class Figure(Struct, frozen=True):
    """A short number with a short label: a penalty, a die, a defence."""

    label: Phrase
    value: Phrase | int | str
    tone: Tone = Tone.PLAIN
    signed: bool = False
    badge: bool = False
    in_fight: bool = False
    """The row of a fight shows it, as it does a defence."""
    colour: str = ""
    """One of `RuleSet.colours`. The figures that have one stand on a line of their own, each with its token."""


class Tag(Struct, frozen=True):
    """A condition on a card."""

    label: Phrase
    tone: Tone = Tone.WARN
    left: int | None = None
    """Seconds until it ends."""
    ended_by: dict[str, object] | None = None
    """The step, without `who`, that one click on it plays to take it off."""
    is_offer: bool = False
    """It takes nothing off: it is a button for a step that can be played just now, which `ended_by` holds."""
    is_scar: bool = False
    """It is a harm for good, which the evening's summary lists apart."""
    detail: Phrase | None = None
    """What it does, where that is too long for its label."""


class Card(Struct, frozen=True, kw_only=True):
    """A player gets `figures` and `cannot` from their true state, and all else from the one that they know of."""

    word: Phrase | None = None
    """The state in one word, which is all that the other players see."""
    tone: Tone = Tone.PLAIN
    pictures: tuple[Picture, ...] = ()
    figures: tuple[Figure, ...] = ()
    tags: tuple[Tag, ...] = ()
    cannot: tuple[Phrase, ...] = ()
    offers: tuple[str, ...] = ()
    """The names of the actions that the hit bar offers besides its own, while this character is ticked."""
    suggested: tuple[str, ...] = ()
    """The flags of the hit bar's forms that are ticked for the GM while this character is the target."""


_GRAVITY = {Tone.PLAIN: 0, Tone.GOOD: 0, Tone.WARN: 1, Tone.BAD: 2}


def _harms_shown(card: Card) -> dict[tuple[str, str], int]:
    """Return each thing that a card shows, with a number that is higher when it is worse."""
    harms = {("tone", ""): _GRAVITY[card.tone]}
    for picture in card.pictures:
        if isinstance(picture, Gauge):
            harms["missing", picture.label.code] = picture.most - picture.value
            harms["overlay", picture.label.code] = picture.overlay
        elif isinstance(picture, Pips):
            harms["pips", picture.label.code] = picture.value
        elif isinstance(picture, PipGroups):
            harms |= {("pips", group.label.code): group.value for group in picture.groups}
        elif isinstance(picture, Boxes):
            harms["boxes", picture.label.code] = len(picture.filled)
    for tag in card.tags:
        harms["tag", tag.label.code] = harms.get(("tag", tag.label.code), 0) + _GRAVITY[tag.tone]
    return harms


def looks_worse(before: Card, after: Card) -> bool:
    """Tell whether a card shows a graver tone, a lower gauge, more pips or boxes, or a new alarming tag."""
    earlier = _harms_shown(before)
    return any(harm > earlier.get(key, 0) for key, harm in _harms_shown(after).items())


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

"""An ailment is anything that a character bears for a time: an effect, a condition, a poison, a disease and the like.

A *record* says what one is, whether a game ships it or the GM has written it. A character's `Ailment` holds a copy of
its record, so that changing a record rewrites nobody's history. `engine/ailments.py` plays them all.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.calendar import DiceDuration
from veilleur.base.errors import Phrase, phrase
from veilleur.base.formula import Formula
from veilleur.base.text import fold
from veilleur.model.kept_orders import KeptOrder
from veilleur.model.maybe_secret import MaybeSecret
from veilleur.model.timers import Countdown
from veilleur.model.turns import OwnTurn, TurnEdge

Modifications = tuple[tuple[str, int | Formula], ...]
"""What an ailment adds to some figures, as (figure, amount) pairs. Dice are rolled with each test."""


SET_CHANGED = "a set has changed"
SPREADS = "an ailment spreads"
ENGINE_SIGNALS = (SET_CHANGED, SPREADS)
"""The codes of the signals that `engine/ties.py` answers. A game never sees them."""


class AilmentKind(StrEnum):
    """The kind decides what treats an ailment, and what comes of gaining it a second time."""

    EFFECT = "effect"
    """The new one replaces the old."""
    CONDITION = "condition"
    """Each gain has its own end, and the condition holds while any does."""
    POISON = "poison"
    """Each dose runs by itself."""
    DISEASE = "disease"
    """Whoever has it is not touched again, and so it is with the next two."""
    CURSE = "curse"
    HAZARD = "hazard"


class FirstSave(StrEnum):
    """What a success does on the save that is made as an ailment is met."""

    AVOIDS = "avoids"
    SPARES = "spares"
    """It spares the first harm, and the ailment runs its course all the same."""
    NOT_ROLLED = "not_rolled"
    """No save is made then."""


class Save(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The roll by which an ailment is resisted: one of the game's own saves, or else plain dice."""

    dc: int
    kind: str | None = None
    dice: Formula | None = None
    at_most: bool = False
    """The plain dice must come to `dc` or less, and not to `dc` or more."""
    advantage: bool = False
    disadvantage: bool = False
    """With the one above, it is what the action that exposes someone gives to this one save."""


class AilmentRecord(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """What an ailment is. The fields come in the order in which they are played."""

    name: str
    is_word: bool = False
    """The name is not the GM's own but a key of the catalogue, worded as `value.NAME`."""
    ready: str | None = None
    """It is this one of the game's ready-made effects, whose word labels it. Its name is as it was typed."""
    variant: str | None = None
    """It is this other version of one of the game's records, such as an older edition's."""
    kind: AilmentKind = AilmentKind.EFFECT
    note: str | None = None
    visible: bool | None = None
    """Anyone can see it once it has taken hold. With None, that is so only of the game's own conditions."""

    save: Save | None = None
    first_save: FirstSave = FirstSave.AVOIDS
    delay: int | DiceDuration | None = None
    harm: tuple[KeptOrder, ...] = ()
    """It is done as the ailment takes hold, which is at the end of its delay."""

    every: int = 0
    first_at: int | None = None
    """Its first beat comes when the clock next shows this time of day."""
    at: TurnEdge | None = None
    """In the place of `every`, it beats at each start, or each end, of its bearer's turn."""
    beat_save: Save | None = None
    dc_rise: int = 0
    """After each beat, the difficulty of the beat's save goes up by so much."""
    each: tuple[KeptOrder, ...] = ()
    """It is done at each beat, unless the beat's save is made."""
    spreads: bool = False
    """At each beat, those who are with its bearer are exposed to it."""

    modify: Modifications = ()
    conditions: "tuple[AilmentRecord, ...]" = ()
    resist: tuple[str, ...] = ()
    """The types of damage that its bearer resists."""
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    """Words that the game's own rules look for."""

    lasts: int | DiceDuration | None = None
    beats: int = 0
    """It ends with this many beats. With 0, their number is not counted."""
    successes: int = 0
    """So many saves on its beat end it. With 0, none do."""
    in_a_row: bool = True
    ends_with_rest: bool = False
    then: tuple[KeptOrder, ...] = ()

    @property
    def label(self) -> Phrase | str:
        """Return what names it in a sentence."""
        return phrase("word", word=self.word) if self.word else self.name

    @property
    def word(self) -> str | None:
        """Return its key in the catalogue, unless it is the GM's own."""
        return self.name if self.is_word else self.ready

    @property
    def shows(self) -> bool:
        """Tell whether anyone can see it. What the GM has written may be a charm, so it shows only if they say so."""
        if self.visible is None:
            return self.is_word and self.kind is AilmentKind.CONDITION
        return self.visible

    @property
    def has_beat(self) -> bool:
        """Tell whether anything happens at its interval."""
        if not (self.every or self.at):
            return False
        # A poison that does nothing more is over at once, so it has no use for beats that only count.
        counts_down = self.beats and (self.kind is not AilmentKind.POISON or self.weighs_on_bearer or self.then)
        return bool(self.each or self.spreads or counts_down or (self.beat_save and self.successes))

    @property
    def keeps_orders(self) -> bool:
        """Tell whether it ever plays anything on its bearer."""
        return bool(self.harm or self.each or self.then)

    @property
    def weighs_on_bearer(self) -> bool:
        """Tell whether it changes anything for as long as it lasts."""
        return bool(self.modify or self.conditions or self.resist or self.advantage or self.disadvantage)

    def is_named(self, name: str) -> bool:
        """Tell whether it has this name, whatever the case and the accents."""
        return fold(self.name) == fold(name)


class Concentration(MaybeSecret, frozen=True, kw_only=True, omit_defaults=True):
    """The set of ailments that a character holds. They end together."""

    name: str
    is_word: bool = False
    ready: str | None = None
    is_being_given: bool = False
    """The action that gives the set is not over, so it may have no bearer yet."""

    @property
    def label(self) -> Phrase | str:
        """Return what names it in a sentence."""
        return AilmentRecord(name=self.name, is_word=self.is_word, ready=self.ready).label


class Bond(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What ties an ailment that is being given to a turn and to a source. These are fields of `Ailment`."""

    until: OwnTurn | None = None
    source: int | None = None
    is_held: bool = False
    is_in_grip: bool = False


NO_BOND = Bond()


class Ailment(MaybeSecret, frozen=True, kw_only=True, omit_defaults=True):
    """One ailment of one character, with how far it has run."""

    record: AilmentRecord
    is_dormant: bool = False
    """Its delay is not over, so it does nothing yet."""
    is_spared: bool = False
    """The first save was made, so it will take hold without its harm."""
    next_each: Countdown = None
    """The time to the end of its delay, and from then on to its next beat."""
    ends_before_beat: bool = False
    """Its next beat would come after its end. The beat's timer still runs, in case it is prolonged."""
    left: Countdown = None
    """With None, it lasts until something ends it."""
    turn: OwnTurn | None = None
    """Its next beat, if that hangs on its bearer's turn."""
    until: OwnTurn | None = None
    """Its end, if that hangs on somebody's turn."""
    source: int | None = None
    """The id of the character whom it comes from."""
    is_held: bool = False
    """It is one of the set on which its source concentrates."""
    is_in_grip: bool = False
    """Its source keeps it up by main force, as a grapple, and it ends when they no longer can."""
    beats: int = 0
    successes: int = 0
    tally: int = 0
    """A figure that the game's rules keep for it, such as the harm that it has done."""
    treatment: int | None = None
    """The bonus of a treatment that is under way, for the game's saves to use."""
    seems: AilmentRecord | None = None
    """Where a known ailment was replaced or changed in secret, this is the record that the players still believe in."""
    seems_left: Countdown = None
    seems_treatment: int | None = None
    seems_bond: Bond | None = None

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def kind(self) -> AilmentKind:
        return self.record.kind

    @property
    def needs_source(self) -> bool:
        """Tell whether what befalls its source can end it."""
        return self.is_held or self.is_in_grip

    @property
    def bond(self) -> Bond | None:
        """Return what ties it to a turn and to a source, if anything does."""
        bond = Bond(until=self.until, source=self.source, is_held=self.is_held, is_in_grip=self.is_in_grip)
        return None if bond == NO_BOND else bond

    def with_bond(self, bond: Bond) -> Self:
        """Return it tied to another turn and another source."""
        return replace(self, until=bond.until, source=bond.source, is_held=bond.is_held, is_in_grip=bond.is_in_grip)

    def as_known(self) -> Self | None:
        if not self.secret:
            return self
        bond = self.seems_bond or NO_BOND
        if self.seems is None or self.seems_left == 0 or (bond.until and bond.until.left == 0):
            return None
        known = replace(self.revealed(), record=self.seems, left=self.seems_left, treatment=self.seems_treatment)
        known = known.with_bond(bond)
        if self.is_dormant or self.seems.has_beat:
            return known
        return replace(known, next_each=None, ends_before_beat=False, turn=None)

    def revealed(self) -> Self:
        return replace(self, secret=False, seems=None, seems_left=None, seems_treatment=None, seems_bond=None)


def records_in_force(ailments: Iterable[Ailment]) -> list[AilmentRecord]:
    """Return the records that count now, with the conditions that they give. A condition counts once."""
    records: list[AilmentRecord] = []
    conditions: set[str] = set()
    waiting = [ailment.record for ailment in ailments if not ailment.is_dormant]
    for record in waiting:
        if record.kind is AilmentKind.CONDITION:
            if record.name in conditions:
                continue
            conditions.add(record.name)
        records.append(record)
        waiting += record.conditions
    return records


def bonus_of(records: Iterable[AilmentRecord], figure: str) -> int:
    """Return the whole numbers that some records add to a figure, all together."""
    bonus = 0
    for record in records:
        for name, amount in record.modify:
            if name == figure and isinstance(amount, int):
                bonus += amount
    return bonus

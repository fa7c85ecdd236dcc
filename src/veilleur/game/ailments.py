"""The optional part of a rule set that says what the game adds to the course of an ailment."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, ClassVar, Generic, Protocol

from msgspec import Struct

from veilleur.base.dice import split_constant
from veilleur.game.actions import Action
from veilleur.game.questions import ADDED, Test, TestResult
from veilleur.game.table import Table
from veilleur.model.ailments import Ailment, AilmentKind, AilmentRecord, Save
from veilleur.model.party import H, Opt, W


class Resistance(Struct, frozen=True, kw_only=True):
    """A save that a character is about to make against an ailment."""

    ailment: Ailment
    save: Save
    code: str
    """The code of the question, whose wording takes the ailment's label as `name`."""


class Degree(Enum):
    """What comes of the save on an ailment's beat."""

    ENDS = "ends"
    """It is made so well that the ailment is over, however many successes its record asks for."""
    MADE = "made"
    FAILED = "failed"
    BOTCHED = "botched"
    """It fails so badly that the harm is worse, as `Ailments.botched` says."""


class RollUnder(Test, frozen=True, kw_only=True):
    """A test that is made by a total at or under its difficulty."""

    def grade(self, face: int) -> TestResult:
        if face + self.bonus <= (self.difficulty or 0):
            return TestResult.SUCCESS
        return TestResult.FAILURE


class RecordSource(Protocol):
    """Where a game's records come from. `kit.AilmentFiles` is one."""

    def names(self, kind: AilmentKind | None = None) -> tuple[str, ...]:
        """Return the names of the records, or of those of one kind."""

    def written(self, name: str) -> dict[str, object]:
        """Return the keys of one record, as a GM would give them."""

    def records(self, rules: Any) -> Mapping[str, AilmentRecord]:
        """Return the records by name, as this rule set reads them."""


class Ailments(Generic[H, Opt, W]):
    """A game's ailments. By default it ships none, a save is plain dice, and there is no harm to do."""

    files: ClassVar[RecordSource | None] = None
    harm: ClassVar[type[Action[Any, Any, Any]] | None] = None
    """The action whose arguments a record's `harm`, `each` and `then` hold. It need not be among the game's own."""
    saves: ClassVar[tuple[str, ...]] = ()
    """The game's own saves, which `rolls_save` makes. Each is worded as `value.NAME`."""
    tags: ClassVar[tuple[str, ...]] = ()
    """The words that a record may carry for the game's own rules, each worded as `value.NAME`."""
    resistances: ClassVar[tuple[str, ...]] = ()
    """The types of damage that a record or an effect can give resistance to, each worded as `value.NAME`."""
    advantages: ClassVar[tuple[str, ...]] = ()
    """The rolls on which a record or an effect can give advantage or disadvantage, worded likewise."""
    in_own_dues: ClassVar[tuple[AilmentKind, ...]] = ()
    """The kinds that the game's `due` lists itself, with `kit.ailment_dues`. The others come after all of its dues."""
    over_once_spent: ClassVar[tuple[AilmentKind, ...]] = (AilmentKind.POISON, AilmentKind.HAZARD)
    """The kinds that end with their first harm if they have nothing more to do. The others wait for a cure."""
    lasting_tags: ClassVar[frozenset[str]] = frozenset()
    """The tags that weigh on their bearer, so that an ailment with one of them is never over at once."""
    kept_by_the_dead: ClassVar[tuple[AilmentKind, ...]] = ()
    has_own_rests: ClassVar[bool] = False
    """A night in camp is one of its rests, which call `kit.end_with_rest`. Otherwise the night itself does that."""

    def shipped(self, rules: Any) -> Mapping[str, AilmentRecord]:
        """Return the game's own records, by name."""
        return self.files.records(rules) if self.files else {}

    def completed(self, record: AilmentRecord) -> AilmentRecord:
        """Return a record that has just been read as the game plays it, or raise `InvalidInput` if it cannot."""
        return record

    def is_immune(self, character: H, record: AilmentRecord, table: Table[H, Opt, W]) -> bool:
        """Tell whether an ailment cannot touch a character, and if so say why in the journal. Nothing is rolled."""
        return False

    def can_hold(self, character: H) -> bool:
        """Tell whether someone in play can keep a grip, and begin to concentrate."""
        return True

    def as_met(self, character: H, record: AilmentRecord, table: Table[H, Opt, W]) -> AilmentRecord | None:
        """Return a record as it is for someone who meets it now, such as with a delay that goes by their figures.

        It may ask for the first save itself, and return None if that leaves nothing to play.
        """
        return record

    def rolls_save(self, character: H, resistance: Resistance, table: Table[H, Opt, W]) -> bool:
        """Ask for one of the game's own `saves`, and tell whether it is made."""
        raise NotImplementedError

    def resists(self, character: H, resistance: Resistance, table: Table[H, Opt, W]) -> bool:
        """Ask for a save against an ailment, be it the game's own or plain dice, and tell whether it is made."""
        save = resistance.save
        plain = split_constant(save.dice.expression, {}) if save.dice else None
        if plain is None:
            return self.rolls_save(character, resistance, table)
        dice, added = plain
        kind = RollUnder if save.at_most else Test
        modifiers = ((ADDED, added),) if added else ()
        test = kind(code=resistance.code, dice=dice, modifiers=modifiers, difficulty=save.dc, naturals=False)
        return table.ask(test, character, name=resistance.ailment.record.label) is TestResult.SUCCESS

    def resists_beat(self, character: H, resistance: Resistance, table: Table[H, Opt, W]) -> Degree:
        """Ask for the save on a beat. By default it is made or it fails, as any other."""
        return Degree.MADE if self.resists(character, resistance, table) else Degree.FAILED

    def after_resisting(self, character: H, resistance: Resistance, table: Table[H, Opt, W]) -> H:
        """Return a character who has just made a save, the first or a beat's, with what a success still does."""
        return character

    def botched(self, harm: Action[H, Opt, W]) -> Action[H, Opt, W]:
        """Return what a beat's harm becomes when its save is botched."""
        return harm

    def on_gained(self, character: H, ailment: Ailment, table: Table[H, Opt, W]) -> H:
        """Return a character who has just caught an ailment, with what the game adds to that."""
        return character

    def on_broken_out(self, character: H, ailment: Ailment, table: Table[H, Opt, W]) -> H:
        """Return a character in whom an ailment has just come to the end of its delay, before its first harm."""
        return character

    def after_harm(self, before: H, after: H, ailment: Ailment, table: Table[H, Opt, W]) -> H:
        """Return a living character on whom an ailment has just done its harm, with what the game adds to that."""
        return after

    def on_ended(self, character: H, ailment: Ailment, table: Table[H, Opt, W]) -> H:
        """Return a character who has just lost an ailment, with what the game adds to that."""
        return character

    def is_on_own_card(self, ailment: Ailment) -> bool:
        """Tell whether the game's `card` shows an ailment itself. Any other gets a plain tag."""
        return False


AnyAilments = Ailments[Any, Any, Any]

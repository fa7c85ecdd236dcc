"""A test to which ailments add dice, as a blessing adds 1d4 to saves."""

from collections.abc import Collection
from enum import StrEnum
from typing import Self

from msgspec.structs import replace

from veilleur.base.dice import evaluate
from veilleur.base.formula import Formula
from veilleur.base.pools import Pool
from veilleur.engine.table import engine_side
from veilleur.game.actions import AnyTable
from veilleur.game.questions import Check, Grade, Roll, Throw, Verdict
from veilleur.model.ailments import AilmentRecord, records_in_force
from veilleur.model.party import Character


class _OwnDie(Throw[tuple[Check[Grade], int]], frozen=True, kw_only=True):
    """The test's own die, which decides nothing yet. It takes what an answer adds, or the GM's forced result."""

    test: Check[Grade]
    difficulty: int | None = None

    @classmethod
    def of(cls, test: Check[Grade]) -> Self:
        return cls(code=test.code, dice=test.dice, modifiers=test.modifiers, difficulty=test.difficulty, test=test)

    @property
    def results(self) -> type[StrEnum] | None:  # type: ignore[override]
        return self.test.results

    def known(self) -> int | None:
        return 0 if self.forced else None

    def result(self, answer: int) -> tuple[Check[Grade], int]:
        return replace(self.test, dice=self.dice, modifiers=self.modifiers, forced=self.forced), answer

    def verdicts(self, answer: int) -> tuple[Verdict, ...]:
        return (Verdict(result=self.forced),)


class _Reckoning(Throw[Grade], frozen=True, kw_only=True):
    """The test once all its dice are known. Nobody is asked: it gives the journal the whole arithmetic."""

    test: Check[Grade]
    face: int

    def known(self) -> int:
        return self.face

    def result(self, answer: int) -> Grade:
        return self.test.result(answer)

    def verdicts(self, answer: int) -> tuple[Verdict, ...]:
        return self.test.verdicts(answer)


def ask_test(
    test: Check[Grade], character: Character, figures: Collection[str], table: AnyTable, /, **about: object
) -> Grade:
    """Ask for a test, and then for each of the dice that ailments add to these figures, in the order gained.

    The plain numbers that they add are the game's to count, with `Character.bonus`.
    """
    added = [
        (record, amount)
        for record in character.records
        for figure, amount in record.modify
        if figure in figures and isinstance(amount, Formula)
    ]
    if not added:
        return table.ask(test, character, **about)
    test, face = table.ask(_OwnDie.of(test), character, **about)
    if test.forced:
        return test.result(face)
    if face in test.deciding_faces:
        added = []
    rolled = [("effects", _roll_added(record, dice, character, table)) for record, dice in added]
    test = replace(test, modifiers=(*test.modifiers, *rolled))
    return table.ask(_Reckoning(code=test.code, dice=test.dice, test=test, face=face), character, **about)


def _roll_added(record: AilmentRecord, dice: Formula, character: Character, table: AnyTable) -> int:
    """Return what one ailment's dice add, which may be below 0. They are as secret as it is."""

    def throw(pool: Pool) -> int:
        return table.ask(Roll(code="added_dice", dice=pool), character, name=record.label)

    known = records_in_force(filter(None, (ailment.as_known() for ailment in character.ailments)))
    with table.secretly(record not in known):
        return evaluate(dice.expression, throw, engine_side(table).rules.variables_of(character))

"""The game has two kinds of d20 roll: Fortitude saves and Heal checks."""

from enum import StrEnum

from veilleur import kit
from veilleur.rulesets.vitality.character import Character, Table

HEAL_DC = 15
STABILISING_MARGIN = 10


class Save(StrEnum):
    """These are the results of the hourly save of the dying."""

    FAILURE = "failure"
    SUCCESS = "success"
    GREAT_SUCCESS = "great_success"


class DyingSave(kit.Check[Save], frozen=True, kw_only=True):
    """This is a Fortitude save that stabilises on a natural 20, or by a margin of 10."""

    results = Save

    def grade(self, face: int) -> Save:
        """Return the result that a face of the d20 gives."""
        margin = face + self.bonus - (self.difficulty or 0)
        if face == 1:
            return Save.FAILURE
        if face == 20 or margin >= STABILISING_MARGIN:
            return Save.GREAT_SUCCESS
        if margin >= 0:
            return Save.SUCCESS
        return Save.FAILURE


def fortitude(character: Character) -> kit.Modifiers:
    """Return the modifiers of a character's Fortitude save."""
    return (("fortitude", character.fortitude),)


def saves(character: Character, table: Table, *, code: str, dc: int) -> bool:
    """Ask for a Fortitude save, and tell whether it is made."""
    save = kit.Test(code=code, modifiers=fortitude(character), difficulty=dc)
    return table.ask(save, character) is kit.TestResult.SUCCESS


def heal_check(patient: Character, table: Table, *, code: str, bonus: int) -> bool:
    """Ask for a Heal check, and tell whether it is made. As a skill check, neither a 1 nor a 20 decides it."""
    check = kit.Test(code=code, modifiers=(("heal_skill", bonus),), difficulty=HEAL_DC, naturals=False)
    return table.ask(check, patient) is kit.TestResult.SUCCESS

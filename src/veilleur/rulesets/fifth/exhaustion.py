"""Levels of exhaustion. `rolls.py` has what they do to tests, and `vitals.py` what they do to the maximum."""

from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.fifth.character import FATAL_EXHAUSTION, Action, Character, Table
from veilleur.rulesets.fifth.conditions import is_immune_to
from veilleur.rulesets.fifth.terms import EXHAUSTION
from veilleur.rulesets.fifth.vitals import die, with_maximum

Levels = Annotated[int, kit.Hint(low=-FATAL_EXHAUSTION, high=FATAL_EXHAUSTION)]


def exhaust(character: Character, levels: int, table: Table) -> Character:
    """Give levels of exhaustion, or take some off with a negative number. The sixth is death."""
    if levels > 0 and is_immune_to(character, EXHAUSTION, table):
        return character
    level = max(0, min(character.exhaustion + levels, FATAL_EXHAUSTION))
    table.tell("exhaustion_level" if level else "no_exhaustion", character, level=level)
    lack = character.deprivation and character.deprivation.within(level)
    character = with_maximum(replace(character, exhaustion=level, deprivation=lack), table)
    if level == FATAL_EXHAUSTION and not character.dead:
        return die(character, "dies_exhausted", table)
    return character


class Exhaust(Action, frozen=True, kw_only=True):
    """Give levels of exhaustion, or take some off."""

    name = "exhaust"
    positional = pencil = ("levels",)
    levels: Levels = 1

    def apply(self, character: Character, table: Table) -> Character:
        return exhaust(character, self.levels, table)

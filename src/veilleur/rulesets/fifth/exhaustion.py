"""Levels of exhaustion. `rolls.py` has what they do to tests, and `vitals.py` what they do to the maximum."""

from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.fifth.character import FATAL_EXHAUSTION, Action, Character, Table
from veilleur.rulesets.fifth.conditions import is_immune_to
from veilleur.rulesets.fifth.terms import EXHAUSTION, Ill
from veilleur.rulesets.fifth.vitals import die, with_maximum

Levels = Annotated[int, kit.Hint(low=-100, high=100)]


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
    plague = character.ill_with(Ill.SEWER_PLAGUE)
    if plague and levels < 0 and not level and not plague.record.variant:  # since 2024, however the last level goes
        return kit.end_ailments(character, [plague], table)
    return character


def lift_level(character: Character, table: Table) -> Character:
    """Take one level off, unless all that are left are held by what gave them."""
    if character.exhaustion > character.held_exhaustion:
        return exhaust(character, -1, table)
    if character.exhaustion:
        tell_exhaustion_stays(character, table)
    return character


def tell_exhaustion_stays(character: Character, table: Table) -> None:
    """Say why no level goes. The players hear nothing if any of the causes is a secret."""
    lack = character.deprivation
    ills = [ill for ill in map(character.ill_with, (Ill.CACKLE_FEVER, Ill.SEWER_PLAGUE)) if ill]
    with table.secretly(any(ill.secret for ill in ills) or bool(lack and (lack.secret or lack.secret_lack))):
        if ills:
            table.tell("too_ill", character, name=ills[0].record.label)
        else:
            table.tell("too_deprived", character)


class Exhaust(Action, frozen=True, kw_only=True):
    """Give levels of exhaustion, or take some off."""

    name = "exhaust"
    on_pad = False  # it is among the conditions
    positional = pencil = ("levels",)
    levels: Levels = 1

    def apply(self, character: Character, table: Table) -> Character:
        return exhaust(character, self.levels, table)

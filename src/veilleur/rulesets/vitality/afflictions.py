"""Conditions are gained and lost here."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.abilities import SaveKind
from veilleur.rulesets.vitality.ailments import Held
from veilleur.rulesets.vitality.character import Action, Character, Due, Options, Table
from veilleur.rulesets.vitality.checks import DC_WITH_SAVE, Difficulty, check_save_has_dc, saves
from veilleur.rulesets.vitality.conditions import Condition
from veilleur.rulesets.vitality.dazes import is_outlasted


def held_of(character: Character, condition: Condition) -> Held | None:
    """Return a condition as the character has it, or None."""
    return next((held for held in character.ailments.conditions if held.condition is condition), None)


def afflict(character: Character, table: Table, condition: Condition, seconds: int | None) -> Character:
    """Give a condition for so long, or until it is relieved. If it is already there, the later end stands."""
    old, new = held_of(character, condition), Held(condition=condition, left=seconds)
    if is_outlasted(old, new, table):
        table.tell("still_afflicted", character, condition=condition)
    elif seconds is None:
        table.tell("afflicted", character, condition=condition)
    else:
        table.tell("afflicted_for", character, condition=condition, seconds=seconds)
    gained, conditions = new.gained(old, secret=table.secret), character.ailments.conditions
    if old is None:
        conditions = (*conditions, gained)
    else:
        conditions = tuple(gained if held is old else held for held in conditions)
    return character.with_ailments(replace(character.ailments, conditions=conditions))


def condition_ends(condition: Condition, character: Character, table: Table) -> Character:
    """End a condition that the character has."""
    table.tell("relieved", character, condition=condition)
    others = tuple(held for held in character.ailments.conditions if held.condition is not condition)
    return character.with_ailments(replace(character.ailments, conditions=others))


def condition_dues(character: Character) -> Iterator[Due]:
    """Yield the end of each condition that has one, in the order in which they were gained."""
    for held in character.ailments.conditions:
        yield from held.ending("condition_ends", partial(condition_ends, held.condition), {"condition": held.condition})


class Afflict(Action, frozen=True, kw_only=True):
    """This action gives a condition, which a save may avert."""

    name = "afflict"
    positional = ("condition", "for")
    only_with = DC_WITH_SAVE
    condition: Condition
    duration: Annotated[kit.LateDuration, kit.Hint(low=1)] | None = field(default=None, name="for")
    save: SaveKind | None = None
    dc: Difficulty | None = None

    def check(self, character: Character, table: Table) -> None:
        """Require a DC with a save, and a save with a DC."""
        check_save_has_dc(self.save, self.dc)

    def apply(self, character: Character, table: Table) -> Character:
        """Give the target the condition, unless a save is allowed and made."""
        if self.save and saves(character, table, code="save", dc=self.dc or 0, kind=self.save):
            table.tell("resists", character)
            return character
        seconds = None
        if self.duration is not None:
            seconds = max(1, table.roll_duration("duration", character, self.duration))
        return afflict(character, table, self.condition, seconds)


class Relieve(Action, frozen=True, kw_only=True):
    """This action ends a condition."""

    name = "relieve"
    positional = ("condition",)
    condition: Condition

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> Mapping[str, Sequence[str]]:
        """Offer only the conditions that the target has."""
        return {"condition": character.conditions}

    def apply(self, character: Character, table: Table) -> Character:
        """End the condition, in secret if the players did not know of it."""
        held = held_of(character, self.condition)
        with table.secretly(held is None or held.as_known() is None):
            if held is None:
                table.tell("no_effect", character)
                return character
            return condition_ends(self.condition, character, table)

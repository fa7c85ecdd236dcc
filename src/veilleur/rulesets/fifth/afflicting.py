"""The actions that give and relieve a condition. Exhaustion can be named as one, and then moves by a level."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.saves import Difficulty, check_save_has_dc
from veilleur.rulesets.fifth.character import Action, Character, Table
from veilleur.rulesets.fifth.conditions import (
    causes_of,
    has_for_good,
    ills_giving,
    is_immune_to,
    lift_from,
    with_repeated_save,
)
from veilleur.rulesets.fifth.exhaustion import exhaust
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.rolls import DC_WITH_SAVE, Edge, LateFlag, saves
from veilleur.rulesets.fifth.terms import ABILITIES, CONDITIONS, EXHAUSTION, Ability, Condition

NamedCondition = Annotated[
    kit.AilmentRecord,
    kit.Hint(kind=kit.Kind.AILMENT, ailment_kind=kit.AilmentKind.CONDITION, words=(*CONDITIONS, EXHAUSTION)),
]


def _is_exhaustion(record: kit.AilmentRecord) -> bool:
    return record.is_word and record.name == EXHAUSTION


class Afflict(kit.GivingAction[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """Give a condition, which a save may avert, and which a save at the end of each turn may end."""

    name = "afflict"
    positional = ("condition", "for")
    pencil = ("condition", "for", "until")
    only_with = {**DC_WITH_SAVE, **dict.fromkeys(("repeat", "advantage", "disadvantage"), ("save", ABILITIES))}
    condition: NamedCondition
    duration: Annotated[kit.LateDuration, kit.Hint(low=1)] | None = field(default=None, name="for")
    save: Ability | None = None
    dc: Difficulty | None = None
    repeat: bool = False
    advantage: LateFlag = False
    disadvantage: LateFlag = False

    @property
    def gripper(self) -> int | None:
        """A grapple ends when its source is incapacitated. A spell that grapples goes by its concentration."""
        return self.by if self.condition.name == Condition.GRAPPLED and not self.concentration else None

    def given(self) -> kit.AilmentRecord:
        record = replace(self.condition, lasts=self.duration or self.condition.lasts)
        if self.save is None:
            return record
        record = replace(record, save=None)  # this save stands in for the record's own
        return with_repeated_save(record, self.save, self.dc or 0) if self.repeat else record

    def check(self, character: Character, table: Table) -> None:
        check_save_has_dc(self.save, self.dc, ABILITIES)
        if self.repeat and not self.save:
            raise kit.InvalidInput("repeat_needs_save")
        if _is_exhaustion(self.condition) and (self.duration or self.until or self.repeat or self.concentration):
            raise kit.InvalidInput("exhaustion_has_no_end")
        self.check_bond(has_duration=self.duration is not None)

    def apply(self, character: Character, table: Table) -> Character:
        record = self.given()
        if is_immune_to(character, record.name, table):
            return character
        edge = Edge(self.advantage, self.disadvantage)
        if self.save and saves(character, self.save, self.dc or 0, table, edge=edge):
            table.tell("resists", character)
            return character
        if _is_exhaustion(record):
            return exhaust(character, 1, table)
        is_plain = not (self.until or self.by is not None or record.lasts or record.has_beat)
        if is_plain and has_for_good(character, record, table):
            table.tell("afflicted_already", character, name=record.label)
            return character
        return self.give(character, record, table)


class Relieve(Action, frozen=True, kw_only=True):
    """End every gain of a condition, and every spell or ill that gives it. A poison outlasts the sleep it gave."""

    name = "relieve"
    positional = pencil = ("condition",)
    condition: NamedCondition

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> Mapping[str, Sequence[str]]:
        gained = {gain.name for gain in character.ailments_of(kit.AilmentKind.CONDITION)}
        given = {each for each in CONDITIONS if causes_of(character, each) or ills_giving(character, each)}
        return {"condition": sorted(gained | given)}

    def _lifted(self, character: Character, table: Table) -> list[kit.Ailment]:
        name = self.condition.name
        gains = [*causes_of(character, name), *ills_giving(character, name)]
        return [gain for gain in gains if gain.as_known() or not table.by_player]

    def check(self, character: Character, table: Table) -> None:
        if any(gain.as_known() for gain in self._lifted(character, table)):
            kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        if _is_exhaustion(self.condition):
            return exhaust(character, -1, table)
        lifted = self._lifted(character, table)
        if not lifted:
            with table.secretly():
                table.tell("nothing_to_relieve", character, name=self.condition.label)
        causes = causes_of(character, self.condition.name)
        character = kit.end_ailments(character, [each for each in lifted if each in causes], table)
        return lift_from([each for each in lifted if each not in causes], self.condition.name, character, table)

"""How conditions are given and relieved. Each gain is an ailment of its own, with its own end."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.saves import Difficulty, check_save_has_dc
from veilleur.rulesets.fifth.character import Action, Character, Table
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.rolls import DC_WITH_SAVE, Edge, LateFlag, saves
from veilleur.rulesets.fifth.terms import ABILITIES, CONDITIONS, ILLS, Ability, Condition, Ill, Trait

NamedCondition = Annotated[
    kit.AilmentRecord, kit.Hint(kind=kit.Kind.AILMENT, ailment_kind=kit.AilmentKind.CONDITION, words=CONDITIONS)
]


def is_immune_to(character: Character, condition: str, table: Table) -> bool:
    """Tell whether a character cannot gain a condition, or exhaustion, and if so say it in the journal."""
    is_stone = condition == Condition.POISONED and character.has_condition(Condition.PETRIFIED)
    if condition not in character.immunities and not is_stone:
        return False
    table.tell("immune_to", character, condition=condition)
    return True


def is_stone_of_2014(character: Character, table: Table) -> bool:
    """Tell whether someone is petrified in the edition in which that stops all poison and all disease."""
    return table.options.is_2014 and character.has_condition(Condition.PETRIFIED)


def has_for_good(character: Character, record: kit.AilmentRecord, table: Table) -> bool:
    """Tell whether a condition holds with no end already, so that one more such gain would add nothing."""
    endless = (kit.Ailment(record=record), kit.Ailment(record=record, secret=table.secret))
    return any(gain in endless for gain in character.ailments)


def end_tagged(character: Character, trait: Trait, table: Table) -> Character:
    """End all that a character bears with this tag."""
    ended = [each for each in character.ailments if trait in each.record.tags and not each.is_dormant]
    return kit.end_ailments(character, ended, table)


def _incapacitate(character: Character, table: Table) -> Character:
    return end_tagged(kit.end_concentration(character, table), Trait.ENDS_IF_INCAPACITATED, table)


def collapse(character: Character, table: Table) -> Character:
    """Have someone who loses consciousness drop: they stop concentrating, and are prone until they get up."""
    character = end_tagged(_incapacitate(character, table), Trait.ENDS_IF_UNCONSCIOUS, table)
    prone = kit.shipped_record(Condition.PRONE, table)
    if Condition.PRONE in character.immune_to or has_for_good(character, prone, table):
        return character
    # It is set directly: someone who bears as many effects as can be must still be able to fall.
    return replace(character, ailments=(*character.ailments, kit.Ailment(record=prone, secret=table.secret)))


def after_gain(character: Character, table: Table) -> Character:
    """Return a character who has just gained conditions, with what follows from them at once."""
    if character.has_condition(Condition.UNCONSCIOUS):
        return collapse(character, table)
    return _incapacitate(character, table) if character.is_incapacitated else character


def with_changed(character: Character, old: kit.Ailment, new: kit.Ailment, table: Table) -> Character:
    """Return a character with one of their ailments changed, if they still have it."""
    return kit.with_ailments(character, [new if each is old else each for each in character.ailments], table)


def _gives(ailment: kit.Ailment) -> list[str]:
    return [] if ailment.is_dormant else [condition.name for condition in ailment.record.conditions]


def _ends_with(ailment: kit.Ailment, condition: str) -> bool:
    if ailment.kind in ILLS:
        is_tears = ailment.name == Ill.MIDNIGHT_TEARS and condition == Condition.POISONED
        return is_tears or _gives(ailment)[:1] == [condition]
    return bool(ailment.record.ready) and condition in _gives(ailment)


def causes_of(character: Character, condition: str) -> list[kit.Ailment]:
    """Return each gain of a condition, each spell that gives it, and each ill that gives it first of all.

    Getting up ends no spell.
    """
    giving = [each for each in character.ailments if condition != Condition.PRONE and _ends_with(each, condition)]
    return [*character.gains_of(condition), *giving]


def ills_giving(character: Character, condition: str) -> list[kit.Ailment]:
    """Return the poisons, contagions and hazards that give a condition."""
    return [each for each in character.ailments if each.kind in ILLS and condition in _gives(each)]


def lift_from(ills: Sequence[kit.Ailment], condition: str, character: Character, table: Table) -> Character:
    """Take a condition out of some ills, which go on without it: the sleeper wakes, and is still poisoned."""
    for ill in ills:
        left = tuple(each for each in ill.record.conditions if each.name != condition)
        character = with_changed(character, ill, replace(ill, record=replace(ill.record, conditions=left)), table)
        if not character.has_condition(condition):
            with table.secretly(ill.secret):
                table.tell("condition_ended", character, name=kit.shipped_record(condition, table).label)
    return character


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
        if not self.repeat:
            return record
        again = kit.Save(kind=self.save.value, dc=self.dc or 0)
        return replace(record, every=0, at=kit.TurnEdge.END, beat_save=again, successes=1)

    def check(self, character: Character, table: Table) -> None:
        check_save_has_dc(self.save, self.dc, ABILITIES)
        if self.repeat and not self.save:
            raise kit.InvalidInput("repeat_needs_save")
        self.check_bond(has_duration=self.duration is not None)

    def apply(self, character: Character, table: Table) -> Character:
        record = self.given()
        if is_immune_to(character, record.name, table):
            return character
        edge = Edge(self.advantage, self.disadvantage)
        if self.save and saves(character, self.save, self.dc or 0, table, edge=edge):
            table.tell("resists", character)
            return character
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
        lifted = self._lifted(character, table)
        if not lifted:
            with table.secretly():
                table.tell("nothing_to_relieve", character, name=self.condition.label)
        causes = causes_of(character, self.condition.name)
        character = kit.end_ailments(character, [each for each in lifted if each in causes], table)
        return lift_from([each for each in lifted if each not in causes], self.condition.name, character, table)

"""How someone meets a poison, a contagion or a hazard, and is rid of it. The `.toml` files have their figures."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.fifth.character import Action, Character, Table
from veilleur.rulesets.fifth.conditions import is_immune_to
from veilleur.rulesets.fifth.options import FIRST_EDITION, Options
from veilleur.rulesets.fifth.rolls import Edge, RollingAction, save_terms
from veilleur.rulesets.fifth.terms import ILLS, RECORDS, Ability, Condition, DamageType, Ill, Trait

ROUND = 6
SHORTEST_BREATH = 30
BAD_FAILURE = 5
HARMLESS_IF_RESISTED: Mapping[str, DamageType] = {
    Ill.EXTREME_COLD: DamageType.COLD,
    Ill.EXTREME_HEAT: DamageType.FIRE,
    Ill.FRIGID_WATER: DamageType.COLD,
}


class StingResult(StrEnum):
    """The three results of the save against spider's sting."""

    FAILURE_BY_5 = "failure_by_5"
    FAILURE = "failure"
    SUCCESS = "success"


class StingSave(kit.Check[StingResult], frozen=True, kw_only=True):
    """A save on which it matters whether it fails by 5 or more."""

    results = StingResult

    def grade(self, face: int) -> StingResult:
        short = (self.difficulty or 0) - face - self.bonus
        if short >= BAD_FAILURE:
            return StingResult.FAILURE_BY_5
        return StingResult.FAILURE if short > 0 else StingResult.SUCCESS


def _stung(character: Character, record: kit.AilmentRecord, save: kit.Save, table: Table) -> kit.AilmentRecord | None:
    terms = save_terms(character, Ability.CONSTITUTION, table.options, Edge(save.advantage, save.disadvantage))
    check = StingSave(code="ailment_save", difficulty=save.dc, **terms)
    result = kit.ask_test(check, character, ("saves",), table, name=record.label)
    if result is StingResult.SUCCESS:
        table.tell("ailment_resisted", character)
        return None
    conditions = record.conditions if result is StingResult.FAILURE_BY_5 else record.conditions[:1]
    return replace(record, save=None, conditions=conditions)


def _respite(character: Character, record: kit.AilmentRecord) -> int:
    """Return how long someone can bear a hazard before it takes hold, by their Constitution."""
    if record.name == Ill.FRIGID_WATER:
        return character.score(Ability.CONSTITUTION) * kit.MINUTE
    if record.name == Ill.SUFFOCATION:
        return max(SHORTEST_BREATH, (1 + character.modifier(Ability.CONSTITUTION)) * kit.MINUTE)
    return 0


def _in_this_edition(record: kit.AilmentRecord, table: Table) -> kit.AilmentRecord:
    if not (record.is_word and table.options.is_2014) or record.variant:
        return record
    older = kit.shipped_record(record.name, table, str(FIRST_EDITION))
    return older if older.variant else record


def as_met(character: Character, record: kit.AilmentRecord, table: Table) -> kit.AilmentRecord | None:
    """Return a poison, a contagion or a hazard as it is for this character, or None if it does nothing to them."""
    record = _in_this_edition(record, table)
    poisons = record.conditions and record.conditions[0].name == Condition.POISONED
    if poisons and record.kind is kit.AilmentKind.POISON and is_immune_to(character, Condition.POISONED, table):
        # All but its first harm goes with being poisoned.
        return replace(record, conditions=(), lasts=None, every=0, at=None) if record.harm else None
    if not record.is_word:
        return record
    if record.name == Ill.SPIDERS_STING and record.save:
        return _stung(character, record, record.save, table)
    delay = _respite(character, record) if record.delay is None else record.delay
    if record.name == Ill.SUFFOCATION and record.variant and isinstance(delay, int):
        delay += max(1, character.modifier(Ability.CONSTITUTION)) * ROUND
    return replace(record, delay=delay or None)


def is_inured(character: Character, record: kit.AilmentRecord) -> bool:
    """Tell whether a resistance or an immunity makes the save against a hazard succeed by itself."""
    kind = HARMLESS_IF_RESISTED.get(record.name) if record.is_word else None
    return kind is not None and (
        kind in (*character.resistances, *character.immune) or character.has_tag(Trait.RESISTS_ALL)
    )


def _one_of(kind: kit.AilmentKind) -> kit.Hint:
    return kit.Hint(kind=kit.Kind.AILMENT, ailment_kind=kind, words=RECORDS.names(kind))


def _expose(character: Character, record: kit.AilmentRecord, edge: Edge, table: Table) -> Character:
    record = _in_this_edition(record, table)
    save = record.save and replace(record.save, advantage=edge.advantage, disadvantage=edge.disadvantage)
    return kit.catch(character, replace(record, save=save), table)


class Poison(RollingAction, frozen=True, kw_only=True):
    """A dose of one of the game's poisons, or of the GM's own."""

    name = "poison"
    positional = ("standard",)
    standard: Annotated[kit.AilmentRecord, _one_of(kit.AilmentKind.POISON)]

    def apply(self, character: Character, table: Table) -> Character:
        return _expose(character, self.standard, self.edge, table)


class Infect(RollingAction, frozen=True, kw_only=True):
    """Expose someone to a contagion."""

    name = "infect"
    positional = ("standard",)
    standard: Annotated[kit.AilmentRecord, _one_of(kit.AilmentKind.DISEASE)]

    def apply(self, character: Character, table: Table) -> Character:
        return _expose(character, self.standard, self.edge, table)


class Hazard(Action, frozen=True, kw_only=True):
    """Put someone in a hazard. With `at_once` they have no respite, like someone who is choked."""

    name = "hazard"
    positional = ("standard",)
    only_with = {"at_once": ("standard", (Ill.SUFFOCATION, Ill.FRIGID_WATER))}
    standard: Annotated[kit.AilmentRecord, _one_of(kit.AilmentKind.HAZARD)]
    at_once: bool = False

    def apply(self, character: Character, table: Table) -> Character:
        record = _in_this_edition(self.standard, table)
        return kit.catch(character, replace(record, delay=0) if self.at_once and record.is_word else record, table)


class Cure(Action, frozen=True, kw_only=True):
    """End one poison, contagion or hazard, or all of them. What they have done stays."""

    name = "cure"
    positional = ("name",)
    record: kit.NamedAilment | None = field(default=None, name="name")

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> Mapping[str, Sequence[str]]:
        return {"name": [each.name for each in character.ailments if each.kind in ILLS]}

    def _cured(self, character: Character) -> list[kit.Ailment]:
        if self.record:
            return [each for each in character.ailments if each.record.is_named(self.record.name)]
        return [each for each in character.ailments if each.kind in ILLS]

    def check(self, character: Character, table: Table) -> None:
        if any(each.as_known() for each in self._cured(character)):
            kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        cured = self._cured(character)
        if not cured:
            with table.secretly():
                table.tell("nothing_to_cure", character)
        return kit.end_ailments(character, cured, table)

"""What time does for the fallen: death saves, the waking of the stable, and regeneration."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.fifth.character import DEATH_SAVES, Character, Due, Table
from veilleur.rulesets.fifth.rolls import added_by_effects, d20_terms
from veilleur.rulesets.fifth.terms import Trait
from veilleur.rulesets.fifth.vitals import die, no_longer_dying, regain, start_dying, with_regeneration_set

DEATH_SAVE_DC = 10
LONGEST_SLEEP = 4
"""The stable wake after one die of so many hours."""


class DeathSaveResult(StrEnum):
    """The four results of a death save."""

    NATURAL_1 = "natural_1"
    FAILURE = "failure"
    SUCCESS = "success"
    NATURAL_20 = "natural_20"


class DeathSave(kit.Check[DeathSaveResult], frozen=True, kw_only=True):
    """A d20 with no ability, on which a 1 and a 20 decide by themselves."""

    results = DeathSaveResult
    deciding_faces = (1, 20)

    def grade(self, face: int) -> DeathSaveResult:
        if face in self.deciding_faces:
            return DeathSaveResult.NATURAL_1 if face == 1 else DeathSaveResult.NATURAL_20
        return DeathSaveResult.SUCCESS if face + self.bonus >= DEATH_SAVE_DC else DeathSaveResult.FAILURE


def fail(character: Character, failures: int, table: Table) -> Character:
    """Count failed death saves. The third kills."""
    character = replace(character, failures=min(character.failures + failures, DEATH_SAVES))
    if character.failures == DEATH_SAVES:
        return die(character, "dies_of_failures", table)
    table.tell("death_saves_stand", character, successes=character.successes, failures=character.failures)
    return character


def stabilise(character: Character, table: Table) -> Character:
    """Make someone at 0 hp stable, and ask at once in how many hours they wake."""
    if character.has_tag(Trait.SUFFOCATES):
        table.tell("no_air_to_stabilise", character)
        return start_dying(replace(character, successes=min(character.successes, DEATH_SAVES - 1)), table)
    table.tell("stabilised", character)
    hours = max(1, table.roll("waking", character, f"1d{LONGEST_SLEEP}"))
    return replace(no_longer_dying(character), waking=hours * kit.HOUR)


def _death_save(character: Character, table: Table) -> Character:
    terms = d20_terms(character, ("saves", "death_saves"), added_by_effects(character, "saves"), table.options)
    result = kit.ask_test(DeathSave(code="death_save", difficulty=DEATH_SAVE_DC, **terms), character, ("saves",), table)
    character = start_dying(replace(character, next_death_save=None), table)
    if result is DeathSaveResult.NATURAL_20:
        return regain(character, 1, table)
    if result is not DeathSaveResult.SUCCESS:
        return fail(character, 2 if result is DeathSaveResult.NATURAL_1 else 1, table)
    character = replace(character, successes=character.successes + 1)
    if character.successes >= DEATH_SAVES:
        return stabilise(character, table)
    table.tell("death_saves_stand", character, successes=character.successes, failures=character.failures)
    return character


def _wake(character: Character, table: Table) -> Character:
    return regain(replace(character, waking=None), 1, table)


def _regenerate(character: Character, table: Table) -> Character:
    is_stopped = character.is_regeneration_stopped
    character = replace(character, next_regeneration=None, is_regeneration_stopped=False)
    if is_stopped and not character.hp:
        return die(character, "dies_unregenerated", table)
    points = min(character.regeneration, character.healable)
    if is_stopped:
        table.tell("regeneration_stopped", character)
    elif points:
        table.tell("regenerates", character, amount=points)
        character = regain(character, points, table)
    return with_regeneration_set(character, table)


def dying_dues(character: Character) -> Iterator[Due]:
    """Yield the next death save, the next regeneration, and the waking of the stable."""
    save, regrowth = character.next_death_save, character.next_regeneration
    if save and save.left is not None:
        yield kit.Due(save.left, "death_save", _death_save, needs_roll=True, priority=save.priority(character.id))
    if regrowth and regrowth.left is not None:
        yield kit.Due(regrowth.left, "regeneration", _regenerate, priority=regrowth.priority(character.id))
    if character.waking is not None:
        yield kit.Due(character.waking, "waking", _wake)

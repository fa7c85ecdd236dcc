"""Rest, nonlethal damage and fast healing each have a count, which starts and stops with the character's state."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.boons import with_fast_healing_in_step
from veilleur.parts.srd35.fatigue import restart_rest
from veilleur.rulesets.d20.character import Character

NIGHT = 8 * kit.HOUR


def with_counts_in_step(character: Character) -> Character:
    """Start each count that has something new to give back, and stop each that has nothing left."""
    if character.dead:
        return character
    character = replace(character, aided=character.hp < 0 and (character.aided or character.care))
    if not character.subdual:
        character = replace(character, next_nonlethal=None)
    elif character.next_nonlethal is None:
        character = replace(character, next_nonlethal=kit.HOUR)
    return with_fast_healing_in_step(_with_rest_in_step(character))


def _with_rest_in_step(character: Character) -> Character:
    if character.is_at_rest:
        if character.rest_lapses == 0:
            character = count_rest_anew(character, bed_rest=False)
        return replace(character, rest_lapses=None)
    if character.rest_lapses is None:
        # A night that has just ended with nothing to heal is spent all the same.
        healing, recovery = character.next_healing or kit.DAY, character.next_recovery or kit.DAY
        return replace(character, rest_lapses=1, next_healing=healing, next_recovery=recovery)
    return character


def count_rest_anew(character: Character, *, bed_rest: bool) -> Character:
    """Start the count towards healing: a night, or a whole day in bed. Each healing after that takes a day."""
    seconds = kit.DAY if bed_rest else NIGHT
    return replace(character, bed_rest=bed_rest, next_healing=seconds, next_recovery=seconds)


def fight(character: Character) -> Character:
    """Combat costs the rest taken so far."""
    character = restart_rest(character)
    if character.is_at_rest:
        return count_rest_anew(character, bed_rest=character.bed_rest)
    return replace(character, rest_lapses=0)

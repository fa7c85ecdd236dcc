"""Fast healing and the recovery of abilities each have a count, which runs only while there is something to regain."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.abilities import NO_LOSSES
from veilleur.rulesets.vitality.character import ROUND, Character


def _heals_fast(character: Character) -> bool:
    if not character.traits.points_a_round or character.dying:
        return False
    return character.subdual > 0 or character.vitality < character.current_max_vitality


def _count(timer: int | None, period: int, *, is_needed: bool) -> int | None:
    if not is_needed:
        return None
    return period if timer is None else timer


def with_counts_in_step(character: Character) -> Character:
    """Start each count that has something new to give back, and stop each that has nothing left."""
    if character.dead or (character.ailing is None and character.own_traits is None):
        return character
    ailments = character.ailments
    recovery = _count(ailments.next_recovery, kit.DAY, is_needed=ailments.damage != NO_LOSSES)
    fast_healing = _count(ailments.next_fast_healing, ROUND, is_needed=_heals_fast(character))
    if recovery is ailments.next_recovery and fast_healing is ailments.next_fast_healing:
        return character
    return character.with_ailments(replace(ailments, next_recovery=recovery, next_fast_healing=fast_healing))

"""What the clock stops for. The card cannot tell, since a death save that is made adds a pip to it too."""

from veilleur import kit
from veilleur.rulesets.fifth.character import Character
from veilleur.rulesets.fifth.terms import State


def _troubles(character: Character) -> tuple[int, ...]:
    """Return figures of which any rise is for the worse."""
    ills = sum(not each.is_dormant and each.kind is not kit.AilmentKind.EFFECT for each in character.ailments)
    return (
        character.state is State.DYING,
        character.max_hp_lost,
        character.failures,
        character.exhaustion,
        ills,
        not character.food,
        not character.water,
    )


def is_worse(before: Character, after: Character) -> bool:
    """Tell whether a character has died, been hurt, failed a death save, or gained exhaustion or an ailment."""
    if before.dead or after.dead:
        return not before.dead
    is_hurt = after.hp < min(before.hp, after.max_hp)  # what goes with the end of an effect is no hurt
    if is_hurt or set(after.condition_names) - set(before.condition_names):
        return True
    return any(now > then for then, now in zip(_troubles(before), _troubles(after), strict=True))

"""The harm of a poison or of a disease is suffered here."""

from veilleur import kit
from veilleur.rulesets.vitality.abilities import ATTRIBUTES
from veilleur.rulesets.vitality.ability_loss import lower
from veilleur.rulesets.vitality.afflictions import afflict
from veilleur.rulesets.vitality.ailments import Harm
from veilleur.rulesets.vitality.character import Character, Table
from veilleur.rulesets.vitality.conditions import Condition
from veilleur.rulesets.vitality.dazes import knock_out
from veilleur.rulesets.vitality.harm import Blow, strike

USUAL_DRAIN = 1


def check_harm(harm: Harm | None) -> None:
    """Refuse an amount of drain that names no ability."""
    if harm and harm.drain_amount is not None and harm.drain is None:
        raise kit.InvalidInput("drain_needs_ability")


@kit.sub_rule
def suffer(character: Character, table: Table, harm: Harm) -> Character:
    """Apply each part of a harm as it is rolled. Nothing more is rolled once it has killed."""
    for ability, attribute in ATTRIBUTES.items():
        amount: int | str | None = getattr(harm, attribute)
        if amount and not character.dead:
            character = lower(character, table, ability, amount)
    if harm.drain and not character.dead:
        amount = USUAL_DRAIN if harm.drain_amount is None else harm.drain_amount
        character = lower(character, table, harm.drain, amount, drain=True)
    if harm.damage and not character.dead:
        character = strike(character, table, Blow(table.roll("damage", character, harm.damage), bypass=True))
    if harm.unconscious and not character.dead:
        seconds = table.roll_duration("unconscious_for", character, harm.unconscious)
        character = knock_out(character, table, max(1, seconds))
    if harm.paralyzed and not character.dead:
        seconds = table.roll_duration("paralyzed_for", character, harm.paralyzed)
        character = afflict(character, table, Condition.PARALYZED, max(1, seconds))
    return character

"""Initiative and surprise, and what a fight does to those who are in it."""

from veilleur import kit
from veilleur.parts import rests
from veilleur.rulesets.fifth.character import Character, Table
from veilleur.rulesets.fifth.contagions import under_stress
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.resting import pay_interruption
from veilleur.rulesets.fifth.rolls import roll_initiative
from veilleur.rulesets.fifth.terms import Ability, Condition, State


class Fights(rests.Fights[Character, Options, kit.Nothing]):
    """Initiative is a d20, and ties go to the sheet's higher bonus."""

    passing_conditions = (Condition.PRONE, Condition.GRAPPLED, Condition.STUNNED)
    has_surprise = True

    def initiative(self, character: Character, table: Table) -> int:
        return roll_initiative(character, table)

    def initiative_if_surprised(self, character: Character, table: Table) -> int:
        return roll_initiative(character, table, is_surprised=True)

    def tie_break(self, character: Character) -> int:
        return character.following(Ability.DEXTERITY, character.initiative)

    def surprise_costs_a_turn(self, options: Options) -> bool:
        return options.is_2014

    def on_joining(self, character: Character, table: Table) -> Character:
        return under_stress(pay_interruption(character, super().on_joining(character, table), table), table)

    def is_part_of_harm(self, character: Character, ailment: kit.Ailment) -> bool:
        """Nobody gets up who is not conscious."""
        return ailment.name == Condition.PRONE and character.state is not State.UP

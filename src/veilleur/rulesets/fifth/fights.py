"""Initiative and surprise, and what a fight does to those who are in it."""

from veilleur import kit
from veilleur.parts import rests
from veilleur.rulesets.fifth.character import Character, Table
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.rolls import roll_initiative
from veilleur.rulesets.fifth.terms import Condition, State


class Fights(rests.Fights[Character, Options, kit.Nothing]):
    """Initiative is a d20, and ties are left in party order for the GM to settle."""

    passing_conditions = (Condition.PRONE, Condition.GRAPPLED, Condition.STUNNED)

    def initiative(self, character: Character, table: Table) -> int:
        return roll_initiative(character, table)

    def is_part_of_harm(self, character: Character, ailment: kit.Ailment) -> bool:
        """Nobody gets up who is not conscious."""
        return ailment.name == Condition.PRONE and character.state is not State.UP

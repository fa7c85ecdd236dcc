"""This module holds initiative."""

from veilleur import kit
from veilleur.rulesets.reve.character import Character, Options, Table, World

INITIATIVE_DIE = 6


class Fights(kit.Fights[Character, Options, World]):
    """Initiative is a d6 and the sheet's figure. A house rule rolls it again at each round."""

    def initiative(self, character: Character, table: Table) -> int:
        modifiers = (("initiative", character.initiative), ("effects", character.bonus("initiative")))
        return table.ask(kit.Roll(code="initiative", dice=((1, INITIATIVE_DIE),), modifiers=modifiers), character)

    def tie_break(self, character: Character) -> int:
        return character.initiative

    def rolls_each_round(self, options: Options) -> bool:
        return options.initiative_each_round

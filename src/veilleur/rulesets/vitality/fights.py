"""Initiative is a d20, and a fight is combat for all who are in it."""

from veilleur import kit
from veilleur.rulesets.vitality.character import Character, Options, Table
from veilleur.rulesets.vitality.figures import initiative_modifier, sheet_initiative
from veilleur.rulesets.vitality.harm import fight


class Fights(kit.Fights[Character, Options, kit.Nothing]):
    """Healing and rest start their count again when someone joins a fight, and again when it ends."""

    def initiative(self, character: Character, table: Table) -> int:
        """Roll a d20 and add the current modifier."""
        modifiers = (("initiative", initiative_modifier(character)),)
        return table.ask(kit.Roll(code="initiative", modifiers=modifiers), character)

    def tie_break(self, character: Character) -> int:
        """Return the sheet's modifier."""
        return sheet_initiative(character)

    def on_joining(self, character: Character, table: Table) -> Character:
        """Count the start of the fight as combat."""
        return fight(character)

    def on_ending(self, character: Character, table: Table) -> Character:
        """Count the end of the fight as combat."""
        return fight(character)

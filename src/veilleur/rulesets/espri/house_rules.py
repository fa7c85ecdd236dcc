"""A change of house rules can change what a healer is able to treat."""

from veilleur import kit
from veilleur.rulesets.espri.appel import with_untreated_noted
from veilleur.rulesets.espri.character import Character, Options, Table, World


class HouseRules(kit.HouseRules[Character, Options, World]):
    """Each patient's card follows the table of talents."""

    def on_changed(self, character: Character, table: Table) -> Character:
        return with_untreated_noted(character, table)

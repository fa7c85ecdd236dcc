"""This rule set is a variant for D&D 3.x, in which hit points become vitality and wound points."""

from collections.abc import Iterator

from veilleur import kit
from veilleur.rulesets.vitality import constitution, dazes, display, dying, fatigue, harm, healing
from veilleur.rulesets.vitality.character import Character, Due, Options, Table
from veilleur.rulesets.vitality.checks import Save
from veilleur.rulesets.vitality.importer import Importer
from veilleur.rulesets.vitality.labels import LABELS
from veilleur.rulesets.vitality.sentences import SENTENCES
from veilleur.rulesets.vitality.sheet import Sheet, create, edit


class Vitality(kit.RuleSet[Character, Options, kit.Nothing]):
    """This declares the game to Veilleur. The rules themselves are in the modules that it calls."""

    name = "vitality"
    words = {**LABELS, **SENTENCES}
    character = Character
    sheet = Sheet
    options = Options
    actions = (
        harm.Damage,
        healing.Heal,
        dying.FirstAid,
        harm.CoupDeGrace,
        harm.Fight,
        fatigue.Rest,
        fatigue.EndRest,
        healing.Care,
        constitution.Constitution,
        dazes.KnockOut,
        dazes.Wake,
        dazes.Stun,
        fatigue.Tire,
    )
    results = tuple(result.value for result in Save)
    variables = {"CON": "con_modifier", "LEVEL": "level", "NIVEAU": "level", "NIV": "level"}
    importer = Importer()

    def create(self, sheet: Sheet, table: Table) -> Character:
        """Return a new character, unhurt."""
        return create(sheet, table)

    def edit(self, character: Character, changes: kit.Edits, table: Table) -> Character:
        """Return the character with the values that the GM has set."""
        return edit(character, changes, table)

    def card(self, character: Character, options: Options) -> kit.Card:
        """Return a character's card."""
        return display.card_of(character)

    def due(self, character: Character, options: Options) -> Iterator[Due]:
        """Yield what a character has in store, in the order in which it is resolved at one instant."""
        yield from dazes.stun_dues(character)
        yield from dying.dying_dues(character)
        yield from fatigue.relief_dues(character)
        yield from healing.healing_dues(character)
        yield from dazes.knock_out_dues(character)
        yield from fatigue.rest_dues(character)


RULES = Vitality()

__all__ = ["RULES"]

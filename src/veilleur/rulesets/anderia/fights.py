"""Initiative is rolled only by a house rule, and a whole fight is one interruption of a rest."""

from veilleur import kit
from veilleur.parts import rests
from veilleur.rulesets.anderia.character import Character, Table
from veilleur.rulesets.anderia.options import Options
from veilleur.rulesets.anderia.penalties import penalties_of
from veilleur.rulesets.anderia.terms import FATIGUE

INITIATIVE_DICE = ((1, 6),)


class Fights(rests.Fights[Character, Options, kit.Nothing]):
    """A character acts at their initiative, less what their conditions take off."""

    def initiative(self, character: Character, table: Table) -> int:
        score = character.base_initiative + penalties_of(character, table.options).initiative
        if not table.options.initiative_each_round:
            return score
        return table.ask(
            kit.Roll(code="initiative", dice=INITIATIVE_DICE, modifiers=(("initiative", score),)), character
        )

    def is_part_of_harm(self, character: Character, ailment: kit.Ailment) -> bool:
        """A poison's effect lasts as long as the poison does."""
        effects = {each.effect for each in character.afflictions}
        return ailment.name in effects or (ailment.name in FATIGUE and not effects.isdisjoint(FATIGUE))

    def rolls_each_round(self, options: Options) -> bool:
        return options.initiative_each_round

    def tie_break(self, character: Character) -> int:
        return character.base_initiative

"""Initiative is a d20, and a fight is combat for all who are in it."""

from collections.abc import Iterator

from veilleur import kit
from veilleur.parts.srd35.conditions import FEARS
from veilleur.parts.srd35.creature import C, Opt, Table
from veilleur.parts.srd35.dazes import stun_ends
from veilleur.parts.srd35.figures import initiative_modifier, sheet_initiative
from veilleur.parts.srd35.game import game_of

_OF_THE_MELEE = ("cowering", "dazed", "dazzled", "flat_footed", "grappling", "pinned", "prone")


class Fights(kit.Fights[C, Opt, kit.Nothing]):
    """Healing and rest start their count again when someone joins a fight, and again when it ends."""

    passing_conditions = (*_OF_THE_MELEE, *FEARS)

    def initiative(self, character: C, table: Table[C, Opt]) -> int:
        """Roll a d20 and add the current modifier."""
        modifiers = (("initiative", initiative_modifier(character)),)
        return table.ask(kit.Roll(code="initiative", modifiers=modifiers), character)

    def tie_break(self, character: C) -> int:
        """Return the sheet's modifier."""
        return sheet_initiative(character)

    def on_joining(self, character: C, table: Table[C, Opt]) -> C:
        """Count the start of the fight as combat."""
        return game_of(table).fight(character)

    def on_ending(self, character: C, table: Table[C, Opt]) -> C:
        """Count the end of the fight as combat."""
        return game_of(table).fight(character)

    def own_conditions(self, character: C) -> Iterator[kit.OwnCondition[C, Opt, kit.Nothing]]:
        """Yield a stun. Whoever is knocked out needs care."""
        if character.stun:
            yield kit.OwnCondition("stunned", character.stun, _end_stun)


def _end_stun(character: C, table: Table[C, Opt]) -> C:
    with table.secretly(character.stun is None or character.stun.as_known() is None):
        return stun_ends(character, table)

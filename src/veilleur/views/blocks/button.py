"""A stretch of a block that can be clicked, and what the click does."""

from enum import StrEnum

from msgspec import Struct

from veilleur.parsing.hit_parts import ALSO, AMOUNT, TYPE, hit_text, type_dealt
from veilleur.views.blocks.vocabulary import DC, ON_SAVE, Values
from veilleur.wording.translator import Translator, small


class Use(StrEnum):
    """What a button does."""

    ATTACK = "attack"
    TEST = "test"
    """A skill, a save or an ability of the creature's own."""
    ROLL = "roll"
    """Dice that are no blow, such as a duration."""
    BLOW = "blow"
    """It fills the hit bar."""
    SAVE = "save"
    """It has the targets roll a saving throw."""
    CONDITION = "condition"
    """It opens the form that gives the targets a condition."""


class Button(Struct, frozen=True, kw_only=True):
    """A stretch of a line that can be clicked."""

    start: int
    end: int
    use: Use
    label: str = ""
    dice: str = ""
    """What it rolls into the journal."""
    goal: str = ""
    """What those dice must show, if the game can tell."""
    arguments: Values = {}
    """Those of a blow, or the whole step of a save or of a condition."""
    also: tuple[Values, ...] = ()
    """The further parts of a blow."""

    def for_hit_bar(self, say: Translator) -> Values:
        """Return a blow's arguments as the bar's fields hold them: all of its parts are typed in its amount."""
        if not self.also:
            return self.arguments
        others = {name: value for name, value in self.arguments.items() if name != TYPE}
        return others | {AMOUNT: hit_text({**self.arguments, ALSO: self.also}, say)}

    def in_words(self, action: str, say: Translator) -> str:
        """Return a blow as the hit bar's action will hold it: `6d6 fire Reflex DC 19`."""
        parts = []
        for name, value in self.for_hit_bar(say).items():
            if name == ON_SAVE:
                continue
            if value is True:
                parts.append(small(say.label(name, action)))
            elif name == DC or (len(self.arguments) == 1 and "d" not in str(value)):  # a figure alone says nothing
                parts.append(f"{say.label(name, action)} {value}")
            else:
                parts.append(type_dealt(str(value), say))
        return " ".join(parts)

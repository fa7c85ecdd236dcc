"""The GM tests characters with a new aggression, or with a trauma that they meet again."""

from collections.abc import Iterable, Sequence

from veilleur import kit
from veilleur.rulesets.espri.boxes import active_box, box_numbers
from veilleur.rulesets.espri.character import (
    MOST_INTENSITY,
    SEASON_OF,
    Action,
    AfflictionType,
    Box,
    BoxNumber,
    Character,
    Count,
    Intensity,
    Options,
    Phase,
    Table,
)
from veilleur.rulesets.espri.resistance import Spending, ask_each_spending, resist_new
from veilleur.rulesets.espri.worsening import worsen

Declared = dict[kit.CharacterId, Count]
"""How much of one resource each character spends."""


def check_spending(
    characters: Sequence[Character], kind: AfflictionType, harmony: Declared, rupture: Declared, table: Table
) -> None:
    """Refuse a spending by someone who is not tested, or of more than there is."""
    tested = {character.id for character in characters}
    for spender_id, spent in (*harmony.items(), *rupture.items()):
        if not spent or spender_id in tested:
            continue
        spender = table.companion(spender_id)
        if spender:
            raise kit.Refused("spender_not_tested", who=spender.name)
    for character in characters:
        if harmony.get(character.id, 0) > character.harmony:
            raise kit.Refused("harmony_lacking", who=character.name, most=character.harmony)
    lying = table.world.rupture_against(kind)
    if sum(rupture.values()) > lying:
        raise kit.Refused("rupture_lacking", season=SEASON_OF[kind], most=lying)


def threat_of(kind: AfflictionType, intensity: int, cause: str | None, *, contagious: bool) -> Box:
    """Return a new aggression, as the box that it would fill. Only a disease stores that it does not spread."""
    return Box(kind, intensity, cause=cause, contagious=contagious or kind is not AfflictionType.DISEASE)


class Resist(Action, frozen=True, kw_only=True):
    """Test all the targets against a new aggression, with one draw."""

    name = "resist"
    positional = ("type", "intensity")
    quick = ("type", "intensity", "consult")
    pencil = (*quick, "cause", "harmony", "rupture")
    only_with = {"contagious": ("type", (AfflictionType.DISEASE,))}
    type: AfflictionType
    intensity: Intensity
    cause: str | None = None
    harmony: Declared = {}
    rupture: Declared = {}
    consult: bool = False
    contagious: bool = True

    def plan(self, table: Table) -> Iterable[Phase]:
        if self.consult and (self.harmony or self.rupture):
            raise kit.Refused("declared_and_consulted")
        return (kit.Together(self.resist_together),)

    def resist_together(self, characters: tuple[Character, ...], table: Table) -> Sequence[Character]:
        """Settle the intensity and what each target spends, then draw."""
        check_spending(characters, self.type, self.harmony, self.rupture, table)
        if not characters:
            return characters
        intensity = min(table.roll("intensity", None, self.intensity), MOST_INTENSITY)
        if not intensity:
            table.tell("no_aggression")
            return characters
        if self.consult:
            spent = ask_each_spending(characters, self.type, intensity, table)
        else:
            spent = [
                Spending(self.harmony.get(character.id, 0), self.rupture.get(character.id, 0))
                for character in characters
            ]
        threat = threat_of(self.type, intensity, self.cause, contagious=self.contagious)
        return resist_new("resist", characters, threat, spent, table)


class Expose(Action, frozen=True, kw_only=True):
    """Face a character with their trauma again, which is its worsening test."""

    name = "expose"
    positional = ("box",)
    box: BoxNumber | None = None
    harmony: Declared = {}
    rupture: Declared = {}

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> dict[str, list[str]]:
        return {"box": box_numbers(character, lambda box: box.type is AfflictionType.TRAUMA and not box.remission)}

    def check(self, character: Character, table: Table) -> None:
        active_box(character, AfflictionType.TRAUMA, self.box)

    def plan(self, table: Table) -> Iterable[Phase]:
        if self.harmony or self.rupture:
            yield kit.Together(self.check_declared)
        yield kit.Each(self.apply)

    def check_declared(self, characters: tuple[Character, ...], table: Table) -> Sequence[Character]:
        """Check the spending of all the targets before the first draw, since they share one quadrant."""
        check_spending(characters, AfflictionType.TRAUMA, self.harmony, self.rupture, table)
        return characters

    def apply(self, character: Character, table: Table) -> Character:
        index = active_box(character, AfflictionType.TRAUMA, self.box)
        declared = None
        if self.harmony or self.rupture:
            declared = Spending(self.harmony.get(character.id, 0), self.rupture.get(character.id, 0))
        with table.secretly(character.boxes[index].secret):
            return worsen("expose", character, index, declared, table)

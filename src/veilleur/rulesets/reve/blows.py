"""The rules for taking a blow, and for an effort that costs Endurance."""

from typing import Annotated

from msgspec import Struct

from veilleur import kit
from veilleur.rulesets.reve.body import Grade, Wound
from veilleur.rulesets.reve.character import STUNNED, Action, Armor, Character, Table, with_body
from veilleur.rulesets.reve.countdowns import with_countdowns
from veilleur.rulesets.reve.doze import cancel_coming_doze
from veilleur.rulesets.reve.losses import die, lose_endurance, lose_life, pay_with_life, require_life, spend_endurance
from veilleur.rulesets.reve.resolution import SUCCESSES, RollUnder
from veilleur.rulesets.reve.sleep import wake

DAMAGE_DICE = ((2, 10),)
CRITICAL_TOTAL = 20
"""Each point of a total over this one adds a point to the life that a critical wound costs."""
LEAST_LOSS_THAT_STUNS = 2


class Cell(Struct, frozen=True, kw_only=True):
    """One cell of the damage table says what a blow costs."""

    wound: Grade | None = None
    life: int = 0
    endurance: str | None
    """The dice of the Endurance that is lost, or None for all of it."""


LETHAL_WOUNDS = {
    Grade.LIGHT: Cell(wound=Grade.LIGHT, endurance="1d6"),
    Grade.SERIOUS: Cell(wound=Grade.SERIOUS, life=2, endurance="2d6"),
    Grade.CRITICAL: Cell(wound=Grade.CRITICAL, life=4, endurance=None),
}
DAMAGE_TABLE = (
    (CRITICAL_TOTAL, LETHAL_WOUNDS[Grade.CRITICAL], Cell(wound=Grade.LIGHT, endurance=None)),
    (16, LETHAL_WOUNDS[Grade.SERIOUS], Cell(wound=Grade.LIGHT, endurance="2d6")),
    (11, LETHAL_WOUNDS[Grade.LIGHT], Cell(endurance="1d6")),
    (1, Cell(endurance="1d4"), Cell(endurance="1d4")),
)
"""Each row has its lowest total, what a lethal blow does, and what any other does."""
NEXT_GRADE = {Grade.LIGHT: Grade.SERIOUS, Grade.SERIOUS: Grade.CRITICAL}


def _harm_of(total: int, *, lethal: bool) -> Cell | None:
    for lowest, if_lethal, otherwise in DAMAGE_TABLE:
        if total >= lowest:
            return if_lethal if lethal else otherwise
    return None


def _take_blow(character: Character, total: int, table: Table, *, lethal: bool) -> Character:
    """Read the total on the damage table, and take the wound, then the life, then the Endurance."""
    harm = _harm_of(total, lethal=lethal)
    if harm is None:
        table.tell("unharmed", character)
        return character
    before = character.current_body

    # 1. The wound takes a box. One too many is a grade worse, and a second critical one kills.
    while harm.wound and not before.has_room_for(harm.wound):
        if harm.wound is Grade.CRITICAL:
            table.tell("second_critical_wound", character)
            return die(character, table)
        table.tell("no_room_for_wound", character, grade=harm.wound.value)
        harm = LETHAL_WOUNDS[NEXT_GRADE[harm.wound]]
    is_critical = harm.wound is Grade.CRITICAL
    if harm.wound:
        bleeding = harm.wound is not Grade.LIGHT
        table.tell("takes_bleeding_wound" if bleeding else "takes_wound", character, grade=harm.wound.value)
        character = with_body(character, wounds=(*before.wounds, Wound(grade=harm.wound, bleeding=bleeding)))

    # 2. The life is lost.
    points_over = max(0, total - CRITICAL_TOTAL) if is_critical else 0
    character = lose_life(character, harm.life + points_over, table)
    if character.dead:
        return character

    # 3. The Endurance is lost, and a loss that leaves some may stun.
    if before.endurance == 0 and not is_critical:
        return pay_with_life(character, table)
    if character.unconscious:
        return character
    points = table.roll("endurance_lost", character, harm.endurance or character.current_endurance)
    character = lose_endurance(character, points, table, last_costs_life=not is_critical)
    if character.unconscious or points < LEAST_LOSS_THAT_STUNS:
        return character
    if table.ask(RollUnder(code="stun", figure="endurance", score=character.current_endurance), character) in SUCCESSES:
        table.tell("not_stunned", character)
        return character
    return kit.catch(character, kit.shipped_record(STUNNED, table), table)


class Damage(Action, frozen=True, kw_only=True):
    """The targets take a blow. Each rolls 2d10, adds its bonus and takes off their armour, unless `total` is given."""

    name = "damage"
    positional = ("bonus",)
    quick = pencil = ("bonus", "total", "lethal")
    first_in_fight = True
    bonus: Annotated[int, kit.between(-100, 100)] = 0
    total: Annotated[int, kit.between(-100, 200)] | None = None
    lethal: bool = True
    armor: Armor | None = None

    def check(self, character: Character, table: Table) -> None:
        """Refuse a sheet without life."""
        require_life(character)

    def apply(self, character: Character, table: Table) -> Character:
        """Wake one character if need be, and have them take the blow."""
        character = cancel_coming_doze(character)
        if character.asleep:
            character = wake(character, table)
        total = self._total(character, table)
        return with_countdowns(_take_blow(character, total, table, lethal=self.lethal), table)

    def _total(self, character: Character, table: Table) -> int:
        if self.total is not None:
            table.tell("damage_given", character, total=self.total)
            return self.total
        armor = character.armor if self.armor is None else self.armor
        modifiers = (("damage_bonus", self.bonus), ("armor", -armor))
        return table.ask(kit.Roll(code="blow_taken", dice=DAMAGE_DICE, modifiers=modifiers), character)


class Exert(Action, frozen=True, kw_only=True):
    """The targets lose Endurance to an effort, as they would to a blow, but nobody is stunned."""

    name = "exert"
    positional = ("amount",)
    quick = pencil = ("amount",)
    amount: kit.Amount

    def check(self, character: Character, table: Table) -> None:
        """Refuse a sheet without life."""
        require_life(character)

    def apply(self, character: Character, table: Table) -> Character:
        """Take one character's Endurance, or a point of life if they have none."""
        points = table.roll("endurance_lost", character, self.amount)
        if not points:
            table.tell("unharmed", character)
            return character
        return with_countdowns(spend_endurance(character, points, table), table)

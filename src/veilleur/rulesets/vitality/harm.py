"""These are the rules for blows, critical hits and the coup de grâce."""

from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import Action, Character, Table
from veilleur.rulesets.vitality.checks import saves
from veilleur.rulesets.vitality.dazes import stun
from veilleur.rulesets.vitality.dying import die, fall, relapse, rise
from veilleur.rulesets.vitality.fatigue import fatigue_word, restart_rest, tire

STUN_DC = 10
COUP_DE_GRACE_DC = 10

Multiplier = Annotated[int, kit.between(1, 20)]


def fight(character: Character) -> Character:
    """Combat costs the hour and the day of healing that had begun, and the rest taken so far."""
    return restart_rest(replace(character, healing_hour=kit.HOUR, healing_day=kit.DAY))


def aftermath(before: Character, character: Character, table: Table) -> Character:
    """Resolve what follows when vitality has fallen to 0, or wounds have crossed it either way, since `before`."""
    if before.vitality > 0 and character.vitality == 0 and character.con is not None:
        character = tire(character)
        table.tell("out_of_vitality", character, fatigue=fatigue_word(character))
        if character.conscious and not saves(character, table, code="stun_save", dc=STUN_DC):
            character = stun(character, table)
    if before.wounds > 0 and character.wounds <= 0:
        return fall(character, table)
    if before.wounds <= 0 and character.wounds > 0:
        return rise(character, table)
    return character


def strike(character: Character, table: Table, amount: int, critical: int | None) -> Character:
    """Deal a blow, with the weapon's multiplier if it is a critical hit, and resolve what follows."""
    if critical and character.con is not None:
        to_vitality, to_wounds = _share_critical_hit(character, table, amount, critical)
    else:
        to_vitality, to_wounds = _share_hit(character, table, amount)
        if critical:
            table.tell("critical_ignored", character)
    # A loss of Constitution may have taken wounds below 0, but damage never does.
    wounds_left = max(0, character.wounds)
    if to_wounds > wounds_left:
        table.tell("beyond_wounds", character, lost=wounds_left, excess=to_wounds - wounds_left)
        to_wounds = wounds_left
    struck = replace(character, vitality=character.vitality - to_vitality, wounds=character.wounds - to_wounds)
    if character.wounds <= 0 and not character.dying:
        struck = relapse(struck, table)
    return aftermath(character, struck, table)


def _share_hit(character: Character, table: Table, amount: int) -> tuple[int, int]:
    """Tell of an ordinary hit, and return what it takes from vitality and from wounds."""
    to_vitality = min(amount, character.vitality)
    to_wounds = amount - to_vitality
    code = "hit_through" if to_wounds and to_vitality else "hit"
    table.tell(code, character, amount=amount, wounds=to_wounds)
    return to_vitality, to_wounds


def _share_critical_hit(character: Character, table: Table, amount: int, critical: int) -> tuple[int, int]:
    """Tell of a critical hit, and return what it takes from vitality and from wounds."""
    multiplied = amount * critical
    table.tell("critical_hit", character, amount=amount, critical=critical, vitality=multiplied)
    excess = multiplied - character.vitality
    if excess <= 0:
        return multiplied, amount
    if table.options.critical_spill:
        table.tell("critical_spills", character, spill=excess)
        return character.vitality, amount + excess
    table.tell("beyond_vitality", character, lost=character.vitality, excess=excess)
    return character.vitality, amount


class Damage(Action, frozen=True, kw_only=True):
    """This action is a blow, which empties vitality before it reaches wounds."""

    name = "damage"
    positional = ("amount",)
    quick = ("amount", "critical")
    amount: kit.Amount
    critical: Multiplier | None = None
    combat: bool = True

    def apply(self, character: Character, table: Table) -> Character:
        """Roll the damage and deal it to the target."""
        amount = table.roll("damage", character, self.amount)
        if not amount:
            table.tell("no_effect", character)
            return character
        if self.combat:
            character = fight(character)
        return strike(character, table, amount, self.critical)


class CoupDeGrace(Action, frozen=True, kw_only=True):
    """This action is a critical hit on the helpless, followed by a save or death."""

    name = "coup_de_grace"
    positional = ("amount",)
    amount: kit.Amount
    critical: Multiplier = 2

    def check(self, character: Character, table: Table) -> None:
        """Refuse a target that has no Constitution."""
        if character.con is None:
            raise kit.Refused("no_vitals", who=character.name, gender=character.gender)

    def apply(self, character: Character, table: Table) -> Character:
        """Deal the critical hit, and ask for the save if the target is still alive."""
        amount = table.roll("damage", character, self.amount)
        if not amount:
            table.tell("no_effect", character)
            return character
        table.tell("coup_de_grace", character)
        character = strike(fight(character), table, amount, self.critical)
        if character.dead:
            return character
        if saves(character, table, code="coup_de_grace_save", dc=COUP_DE_GRACE_DC + amount):
            table.tell("survives", character)
            return character
        table.tell("dies", character)
        return die(character)


class Fight(Action, frozen=True, kw_only=True):
    """This action is combat or strain for someone who took no damage."""

    name = "fight"

    def apply(self, character: Character, table: Table) -> Character:
        """Start the target's counts of healing and rest again."""
        table.tell("fights", character)
        return fight(character)

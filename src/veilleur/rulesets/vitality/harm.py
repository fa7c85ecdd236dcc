"""These are the rules for blows, critical hits and the coup de grâce."""

from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import Hero, Table
from veilleur.rulesets.vitality.checks import saves
from veilleur.rulesets.vitality.dazes import stun
from veilleur.rulesets.vitality.dying import die, fall, relapse, rise
from veilleur.rulesets.vitality.fatigue import fatigue_word, restart_rest, tire

STUN_DC = 10
COUP_DE_GRACE_DC = 10

Multiplier = Annotated[int, kit.between(1, 20)]


def fight(hero: Hero) -> Hero:
    """Combat costs the hour and the day of healing that had begun, and the rest taken so far."""
    return restart_rest(replace(hero, healing_hour=kit.HOUR, healing_day=kit.DAY))


def aftermath(before: Hero, hero: Hero, table: Table) -> Hero:
    """Resolve what follows when vitality has fallen to 0, or wounds have crossed it either way, since `before`."""
    if before.vitality > 0 and hero.vitality == 0 and hero.con is not None:
        hero = tire(hero)
        table.tell("out_of_vitality", hero, fatigue=fatigue_word(hero))
        if hero.conscious and not saves(hero, table, code="stun_save", dc=STUN_DC):
            hero = stun(hero, table)
    if before.wounds > 0 and hero.wounds <= 0:
        return fall(hero, table)
    if before.wounds <= 0 and hero.wounds > 0:
        return rise(hero, table)
    return hero


def strike(hero: Hero, table: Table, amount: int, critical: int | None) -> Hero:
    """Deal a blow, with the weapon's multiplier if it is a critical hit, and resolve what follows."""
    if critical and hero.con is not None:
        to_vitality, to_wounds = _share_critical_hit(hero, table, amount, critical)
    else:
        to_vitality, to_wounds = _share_hit(hero, table, amount)
        if critical:
            table.tell("critical_ignored", hero)
    # A loss of Constitution may have taken wounds below 0, but damage never does.
    wounds_left = max(0, hero.wounds)
    if to_wounds > wounds_left:
        table.tell("beyond_wounds", hero, lost=wounds_left, excess=to_wounds - wounds_left)
        to_wounds = wounds_left
    struck = replace(hero, vitality=hero.vitality - to_vitality, wounds=hero.wounds - to_wounds)
    if hero.wounds <= 0 and not hero.dying:
        struck = relapse(struck, table)
    return aftermath(hero, struck, table)


def _share_hit(hero: Hero, table: Table, amount: int) -> tuple[int, int]:
    """Tell of an ordinary hit, and return what it takes from vitality and from wounds."""
    to_vitality = min(amount, hero.vitality)
    to_wounds = amount - to_vitality
    code = "hit_through" if to_wounds and to_vitality else "hit"
    table.tell(code, hero, amount=amount, wounds=to_wounds)
    return to_vitality, to_wounds


def _share_critical_hit(hero: Hero, table: Table, amount: int, critical: int) -> tuple[int, int]:
    """Tell of a critical hit, and return what it takes from vitality and from wounds."""
    multiplied = amount * critical
    table.tell("critical_hit", hero, amount=amount, critical=critical, vitality=multiplied)
    excess = multiplied - hero.vitality
    if excess <= 0:
        return multiplied, amount
    if table.options.critical_spill:
        table.tell("critical_spills", hero, spill=excess)
        return hero.vitality, amount + excess
    table.tell("beyond_vitality", hero, lost=hero.vitality, excess=excess)
    return hero.vitality, amount


class Damage(kit.Action, frozen=True, kw_only=True):
    """This action is a blow, which empties vitality before it reaches wounds."""

    name = "damage"
    positional = ("amount",)
    quick = ("amount", "critical")
    amount: kit.Amount
    critical: Multiplier | None = None
    combat: bool = True

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Roll the damage and deal it to the target."""
        amount = table.roll("damage", hero, self.amount)
        if not amount:
            table.tell("no_effect", hero)
            return hero
        if self.combat:
            hero = fight(hero)
        return strike(hero, table, amount, self.critical)


class CoupDeGrace(kit.Action, frozen=True, kw_only=True):
    """This action is a critical hit on the helpless, followed by a save or death."""

    name = "coup_de_grace"
    positional = ("amount",)
    amount: kit.Amount
    critical: Multiplier = 2

    def check(self, hero: Hero, table: Table) -> None:
        """Refuse a target that has no Constitution."""
        if hero.con is None:
            raise kit.Refused("no_vitals", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Deal the critical hit, and ask for the save if the target is still alive."""
        amount = table.roll("damage", hero, self.amount)
        if not amount:
            table.tell("no_effect", hero)
            return hero
        table.tell("coup_de_grace", hero)
        hero = strike(fight(hero), table, amount, self.critical)
        if hero.dead:
            return hero
        if saves(hero, table, code="coup_de_grace_save", dc=COUP_DE_GRACE_DC + amount):
            table.tell("survives", hero)
            return hero
        table.tell("dies", hero)
        return die(hero)


class Fight(kit.Action, frozen=True, kw_only=True):
    """This action is combat or strain for someone who took no damage."""

    name = "fight"

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Start the target's counts of healing and rest again."""
        table.tell("fights", hero)
        return fight(hero)

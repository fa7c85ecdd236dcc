"""Natural healing, long-term care and magic."""

from collections.abc import Iterable

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.checks import heal_check
from veilleur.rulesets.vitality.dying import SkillBonus, rise, stabilise
from veilleur.rulesets.vitality.hero import HealOrder, Hero, Table

WOUNDS_A_DAY = 1
CARE_FACTOR = 2


def heals_naturally(hero: Hero) -> bool:
    return hero.next_save is None and (hero.con is not None or hero.heals)


def hour_of_healing(hero: Hero, table: Table) -> Hero:
    gain = min(hero.level * (CARE_FACTOR if hero.care else 1), hero.max_vitality - hero.vitality)
    table.tell("vitality_tended" if hero.care else "vitality_returns", hero, amount=gain)
    return replace(hero, vitality=hero.vitality + gain, healing_hour=kit.HOUR)


def day_of_healing(hero: Hero, table: Table) -> Hero:
    gain = min(WOUNDS_A_DAY * (CARE_FACTOR if hero.care else 1), hero.max_wounds - hero.wounds)
    table.tell("wounds_tended" if hero.care else "wounds_close", hero, amount=gain)
    healed = replace(hero, wounds=hero.wounds + gain, healing_day=kit.DAY)
    return rise(healed, table) if hero.wounds <= 0 < healed.wounds else healed


class Care(kit.Action, frozen=True, kw_only=True):
    name = "care"
    on: bool = True
    bonus: SkillBonus | None = None

    def check(self, hero: Hero, table: Table) -> None:
        if self.on and self.bonus is not None and not hero.hurt:
            raise kit.Refused("unhurt", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        if not self.on:
            table.tell("care_ends" if hero.care else "no_effect", hero)
        elif self.bonus is None or heal_check(hero, table, code="care", bonus=self.bonus):
            table.tell("care_begins", hero)
        else:
            table.tell("no_effect", hero)
            return hero
        return replace(hero, care=self.on)


class Heal(kit.Action, frozen=True, kw_only=True):
    name = "heal"
    positional = quick = ("amount",)
    amount: kit.Amount | None = None
    vitality: kit.Amount | None = None
    wounds: kit.Amount | None = None

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        if self.amount is None and self.vitality is None and self.wounds is None:
            raise kit.InvalidInput("healing_needed")
        return (kit.Each(self.apply),)

    def apply(self, hero: Hero, table: Table) -> Hero:
        vitality = table.roll("heal_vitality", hero, self.vitality or 0)
        wounds = table.roll("heal_wounds", hero, self.wounds or 0)
        amount = table.roll("heal", hero, self.amount or 0)
        lost_vitality, lost_wounds = hero.max_vitality - hero.vitality, hero.max_wounds - hero.wounds
        if table.options.heal_order is HealOrder.WOUNDS_FIRST:
            to_wounds = min(amount, max(0, lost_wounds - wounds))
        else:
            to_wounds = amount - min(amount, max(0, lost_vitality - vitality))
        vitality_gain = min(vitality + amount - to_wounds, lost_vitality)
        wound_gain = min(wounds + to_wounds, lost_wounds)
        if vitality_gain and wound_gain:
            table.tell("healed_both", hero, vitality=vitality_gain, wounds=wound_gain)
        elif vitality_gain or wound_gain:
            table.tell("healed_wounds" if wound_gain else "healed_vitality", hero, amount=vitality_gain or wound_gain)
        else:
            table.tell("healed_nothing", hero)
        healed = replace(hero, vitality=hero.vitality + vitality_gain, wounds=hero.wounds + wound_gain)
        if hero.wounds <= 0 < healed.wounds:
            return rise(healed, table)
        # Any magic stabilises, even where it finds no point to give back.
        return stabilise(healed, table) if hero.dying and vitality + wounds + amount else healed

"""These are the rules for natural healing, long-term care and magic."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import HealOrder, Hero, Table
from veilleur.rulesets.vitality.checks import heal_check
from veilleur.rulesets.vitality.dying import SkillBonus, rise, stabilise

WOUNDS_A_DAY = 1
CARE_FACTOR = 2


def heals_naturally(hero: Hero) -> bool:
    """Tell whether time heals this character: not if dying, nor as a rule without Constitution."""
    return hero.next_save is None and (hero.con is not None or hero.heals)


def _with_care(hero: Hero, points: int) -> int:
    return points * CARE_FACTOR if hero.care else points


def hour_of_healing(hero: Hero, table: Table) -> Hero:
    """Give back the character's level in vitality, or twice that under care."""
    gain = min(_with_care(hero, hero.level), hero.max_vitality - hero.vitality)
    table.tell("vitality_tended" if hero.care else "vitality_returns", hero, amount=gain)
    return replace(hero, vitality=hero.vitality + gain, healing_hour=kit.HOUR)


def day_of_healing(hero: Hero, table: Table) -> Hero:
    """Give back one wound point, or two under care."""
    gain = min(_with_care(hero, WOUNDS_A_DAY), hero.max_wounds - hero.wounds)
    table.tell("wounds_tended" if hero.care else "wounds_close", hero, amount=gain)
    healed = replace(hero, wounds=hero.wounds + gain, healing_day=kit.DAY)
    if hero.wounds <= 0 and healed.wounds > 0:
        return rise(healed, table)
    return healed


def healing_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the next hour and the next day of natural healing, where there is something to regain."""
    if not heals_naturally(hero):
        return
    if hero.vitality < hero.max_vitality:
        yield kit.Due(hero.healing_hour, "vitality_returns", hour_of_healing, every=kit.HOUR)
    if hero.wounds < hero.max_wounds:
        yield kit.Due(hero.healing_day, "wounds_close", day_of_healing, every=kit.DAY)


class Care(kit.Action, frozen=True, kw_only=True):
    """This action starts or ends long-term care, which doubles natural healing."""

    name = "care"
    on: bool = True
    bonus: SkillBonus | None = None

    def check(self, hero: Hero, table: Table) -> None:
        """Refuse a Heal check on someone who is unhurt."""
        if self.on and self.bonus is not None and not hero.hurt:
            raise kit.Refused("unhurt", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        """End the target's care, or start it unless a Heal check fails."""
        if not self.on:
            table.tell("care_ends" if hero.care else "no_effect", hero)
        elif self.bonus is None or heal_check(hero, table, code="care", bonus=self.bonus):
            table.tell("care_begins", hero)
        else:
            table.tell("no_effect", hero)
            return hero
        return replace(hero, care=self.on)


class Heal(kit.Action, frozen=True, kw_only=True):
    """This action is magical healing, of vitality, of wounds, or of an amount shared between them."""

    name = "heal"
    positional = quick = ("amount",)
    amount: kit.Amount | None = None
    vitality: kit.Amount | None = None
    wounds: kit.Amount | None = None

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        """Require at least one of the three amounts."""
        if self.amount is None and self.vitality is None and self.wounds is None:
            raise kit.InvalidInput("healing_needed")
        return (kit.Each(self.apply),)

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Roll the amounts, and give back to the target what it has lost of them."""
        vitality = table.roll("heal_vitality", hero, self.vitality or 0)
        wounds = table.roll("heal_wounds", hero, self.wounds or 0)
        amount = table.roll("heal", hero, self.amount or 0)
        healed = _with_points(hero, vitality=vitality, wounds=wounds)
        healed = _with_shared_points(healed, amount, table.options.heal_order)
        _tell_gains(hero, healed, table)
        if hero.wounds <= 0 and healed.wounds > 0:
            return rise(healed, table)
        # Any magic stabilises, even where it finds no point to give back.
        if hero.dying and vitality + wounds + amount > 0:
            return stabilise(healed, table)
        return healed


def _with_points(hero: Hero, *, vitality: int, wounds: int) -> Hero:
    return replace(
        hero,
        vitality=min(hero.vitality + vitality, hero.max_vitality),
        wounds=min(hero.wounds + wounds, hero.max_wounds),
    )


def _with_shared_points(hero: Hero, amount: int, order: HealOrder) -> Hero:
    if order is HealOrder.WOUNDS_FIRST:
        to_wounds = min(amount, hero.max_wounds - hero.wounds)
        return _with_points(hero, vitality=amount - to_wounds, wounds=to_wounds)
    to_vitality = min(amount, hero.max_vitality - hero.vitality)
    return _with_points(hero, vitality=to_vitality, wounds=amount - to_vitality)


def _tell_gains(hero: Hero, healed: Hero, table: Table) -> None:
    vitality = healed.vitality - hero.vitality
    wounds = healed.wounds - hero.wounds
    if vitality and wounds:
        table.tell("healed_both", hero, vitality=vitality, wounds=wounds)
    elif wounds:
        table.tell("healed_wounds", hero, amount=wounds)
    elif vitality:
        table.tell("healed_vitality", hero, amount=vitality)
    else:
        table.tell("healed_nothing", hero)

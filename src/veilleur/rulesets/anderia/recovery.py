"""Characters recover by being stabilised, by magic, by surgery, and as serious wounds close by themselves."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import Condition, Hero, Options, Stat, Table, is_dying
from veilleur.rulesets.anderia.checks import DEFAULT_DC, WOUND_DC, cannot_mend, passes, warn_if_cannot_mend
from veilleur.rulesets.anderia.conditions import lift_if_healed, lose, regain_consciousness
from veilleur.rulesets.anderia.harm import knock_out, with_stat_changed


def _stabilise(hero: Hero, table: Table) -> Hero:
    table.tell("stabilised", hero)
    hero = replace(hero, countdown=None)
    if passes(hero, Stat.CON, DEFAULT_DC, "get_up", table):
        table.tell("gets_up", hero)
        return regain_consciousness(hero)
    return knock_out(hero, table)


def _close_wound(hero: Hero, table: Table) -> Hero:
    return lift_if_healed(replace(hero, serious_wounds=hero.serious_wounds - 1), table)


def _wound_test(hero: Hero, table: Table) -> Hero:
    hero = replace(hero, wound_dawn=kit.DAY)
    if passes(hero, Stat.CON, WOUND_DC, "wound", table):
        table.tell("wound_closes", hero)
        return _close_wound(hero, table)
    warn_if_cannot_mend(hero, table)
    return hero


def wound_dues(hero: Hero, options: Options) -> Iterator[kit.Due]:
    """Yield the test that may close a serious wound at the next dawn."""
    if hero.serious_wounds and not is_dying(hero):
        code = "wound_hopeless" if cannot_mend(hero, options) else "wound"
        yield kit.Due(hero.wound_dawn, code, _wound_test, rolls=True, every=kit.DAY)


def _give_hp(hero: Hero, amount: int, table: Table) -> Hero:
    missing = hero.max_hp - hero.hp
    if not missing:
        table.tell("healed_at_full", hero, amount=amount)
        return hero
    if hero.disease:
        table.tell("healed_in_vain", hero, amount=amount)
        with table.secretly(hero.disease.is_unknown):
            table.tell("no_hp_diseased", hero)
        return hero
    if amount > missing:
        table.tell("healed_to_full", hero, amount=amount, gained=missing)
        return replace(hero, hp=hero.max_hp)
    table.tell("healed", hero, amount=amount)
    return replace(hero, hp=hero.hp + amount)


class Heal(kit.Action, frozen=True, kw_only=True):
    """Heal by magic, which gives hit points back, stops a bleeding and stabilises the dying."""

    name = "heal"
    positional = quick = ("amount",)
    amount: kit.Amount

    def apply(self, hero: Hero, table: Table) -> Hero:
        hero = _give_hp(hero, table.roll("heal", hero, self.amount), table)
        hero = lose(hero, Condition.BLEEDING, table)
        if is_dying(hero):
            hero = _stabilise(hero, table)
        return lift_if_healed(hero, table)


class Stabilize(kit.Action, frozen=True, kw_only=True):
    """End a dying character's countdown."""

    name = "stabilize"

    def check(self, hero: Hero, table: Table) -> None:
        if not is_dying(hero):
            raise kit.Refused("not_dying", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        return _stabilise(hero, table)


class Surgery(kit.Action, frozen=True, kw_only=True):
    """Remove one serious wound."""

    name = "surgery"

    def check(self, hero: Hero, table: Table) -> None:
        if not hero.serious_wounds:
            raise kit.Refused("no_serious_wound", who=hero.name)

    def apply(self, hero: Hero, table: Table) -> Hero:
        table.tell("operated", hero)
        return _close_wound(hero, table)


class RemoveScar(kit.Action, frozen=True, kw_only=True):
    """Remove the latest scar, or the latest in `stat`, and give its point back."""

    name = "remove_scar"
    positional = ("stat",)
    stat: Stat | None = None

    @classmethod
    def relevant_words(cls, hero: Hero, options: Options) -> dict[str, list[str]]:
        return {"stat": [stat.value for stat in Stat if stat in hero.scars]}

    def check(self, hero: Hero, table: Table) -> None:
        if not hero.scars:
            raise kit.Refused("no_scar", who=hero.name)
        if self.stat and self.stat not in hero.scars:
            raise kit.Refused("no_such_scar", who=hero.name, stat=self.stat, scars=list(dict.fromkeys(hero.scars)))

    def apply(self, hero: Hero, table: Table) -> Hero:
        latest = max(index for index, stat in enumerate(hero.scars) if self.stat in (None, stat))
        stat = hero.scars[latest]
        table.tell("scar_removed", hero, stat=stat)
        other_scars = hero.scars[:latest] + hero.scars[latest + 1 :]
        return replace(with_stat_changed(hero, stat, +1), scars=other_scars)

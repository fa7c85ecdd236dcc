"""Blows, critical hits, the coup de grâce, and changes of Constitution."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.checks import saves
from veilleur.rulesets.vitality.dazes import stun
from veilleur.rulesets.vitality.dying import die, fall, relapse, rise
from veilleur.rulesets.vitality.fatigue import fatigue_word, restart_rest, tire
from veilleur.rulesets.vitality.hero import MOST_SCORE, Hero, Table, modifier_of

STUN_DC = 10
COUP_DE_GRACE_DC = 10

Multiplier = Annotated[int, kit.between(1, 20)]


def fight(hero: Hero) -> Hero:
    """Combat costs the hour and the day of healing that had begun, and the rest taken so far."""
    return restart_rest(replace(hero, healing_hour=kit.HOUR, healing_day=kit.DAY))


def aftermath(before: Hero, hero: Hero, table: Table) -> Hero:
    """What follows when vitality falls to 0, or wounds cross it either way."""
    if before.vitality > 0 and hero.vitality == 0 and hero.con is not None:
        hero = tire(hero)
        table.tell("out_of_vitality", hero, fatigue=fatigue_word(hero))
        if hero.conscious and not saves(hero, table, code="stun_save", dc=STUN_DC):
            hero = stun(hero, table)
    if before.wounds > 0 >= hero.wounds:
        return fall(hero, table)
    if before.wounds <= 0 < hero.wounds:
        return rise(hero, table)
    return hero


def strike(hero: Hero, table: Table, amount: int, critical: int | None) -> Hero:
    if critical and hero.con is not None:
        to_vitality = amount * critical
        spill = max(0, to_vitality - hero.vitality) if table.options.critical_spill else 0
        to_wounds = amount + spill
        table.tell("critical_hit", hero, amount=amount, critical=critical, vitality=to_vitality)
        if spill:
            table.tell("critical_spills", hero, spill=spill)
        elif to_vitality > hero.vitality:
            table.tell("beyond_vitality", hero, lost=hero.vitality, excess=to_vitality - hero.vitality)
    else:
        to_vitality = min(amount, hero.vitality)
        to_wounds = amount - to_vitality
        table.tell("hit_through" if to_wounds and to_vitality else "hit", hero, amount=amount, wounds=to_wounds)
        if critical:
            table.tell("critical_ignored", hero)
    wounds_left = max(0, hero.wounds)
    if to_wounds > wounds_left:
        table.tell("beyond_wounds", hero, lost=wounds_left, excess=to_wounds - wounds_left)
    wounds = hero.wounds - min(to_wounds, wounds_left)
    struck = replace(hero, vitality=max(0, hero.vitality - to_vitality), wounds=wounds)
    if hero.wounds <= 0 and not hero.dying:
        struck = relapse(struck, table)
    return aftermath(hero, struck, table)


def with_wounds_moved(before: Hero, hero: Hero) -> Hero:
    """Wounds follow their maximum point for point, below 0 if need be."""
    return replace(hero, wounds=before.wounds + hero.max_wounds - before.max_wounds)


def with_con(hero: Hero, score: int) -> Hero:
    steps = modifier_of(score) - hero.con_modifier
    changed = with_wounds_moved(hero, replace(hero, con=score, fortitude=hero.fortitude + steps))
    if not hero.max_vitality:
        return changed
    shift = steps * hero.level
    most = max(hero.max_vitality + shift, min(hero.level, hero.max_vitality))
    return replace(changed, max_vitality=most, vitality=max(0, hero.vitality + shift))


class Damage(kit.Action, frozen=True, kw_only=True):
    name = "damage"
    positional = ("amount",)
    quick = ("amount", "critical")
    amount: kit.Amount
    critical: Multiplier | None = None
    combat: bool = True

    def apply(self, hero: Hero, table: Table) -> Hero:
        amount = table.roll("damage", hero, self.amount)
        if not amount:
            table.tell("no_effect", hero)
            return hero
        return strike(fight(hero) if self.combat else hero, table, amount, self.critical)


class CoupDeGrace(kit.Action, frozen=True, kw_only=True):
    name = "coup_de_grace"
    positional = ("amount",)
    amount: kit.Amount
    critical: Multiplier = 2

    def check(self, hero: Hero, table: Table) -> None:
        if hero.con is None:
            raise kit.Refused("no_vitals", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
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
    name = "fight"

    def apply(self, hero: Hero, table: Table) -> Hero:
        table.tell("fights", hero)
        return fight(hero)


class Constitution(kit.Action, frozen=True, kw_only=True):
    name = "constitution"
    positional = ("score",)
    signed = {"score": ("gain", "loss")}
    score: Annotated[kit.Amount, kit.between(0, MOST_SCORE)] | None = None
    loss: kit.Amount | None = None
    gain: kit.Amount | None = None

    def check(self, hero: Hero, table: Table) -> None:
        if hero.con is None:
            raise kit.Refused("no_con", who=hero.name, gender=hero.gender)

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        if (self.score, self.loss, self.gain).count(None) != 2:
            raise kit.InvalidInput("score_loss_or_gain")
        return (kit.Each(self.apply),)

    def apply(self, hero: Hero, table: Table) -> Hero:
        score = max(0, min(self._new_score(hero, table), MOST_SCORE))
        if score == hero.con:
            table.tell("no_effect", hero)
            return hero
        changed = with_con(hero, score)
        if not changed.con:
            table.tell("con_gone", hero)
            return die(changed)
        table.tell("con_set", hero, score=changed.con, modifier=changed.con_modifier)
        return aftermath(hero, changed, table)

    def _new_score(self, hero: Hero, table: Table) -> int:
        con = hero.con or 0
        if self.loss is not None:
            return con - table.roll("con_loss", hero, self.loss)
        if self.gain is not None:
            return con + table.roll("con_gain", hero, self.gain)
        # A score is never negative, so a sign before its dice stands for a gain or a loss.
        if isinstance(self.score, str) and self.score.startswith("+"):
            return con + table.roll("con_gain", hero, self.score[1:])
        if isinstance(self.score, str) and self.score.startswith("-"):
            return con - table.roll("con_loss", hero, self.score[1:])
        return table.roll("con_score", hero, self.score or 0)

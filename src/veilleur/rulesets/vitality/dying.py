"""These are the rules at 0 wounds: the fall, the hourly save, stabilising, waking and death."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import Hero, Table
from veilleur.rulesets.vitality.checks import DyingSave, Save, fortitude, heal_check, saves
from veilleur.rulesets.vitality.fatigue import fatigue_word, tire

DYING_DC = 10

SkillBonus = Annotated[int, kit.between(-100, 200)]


def die(hero: Hero) -> Hero:
    """Return the character dead. Only the figures are kept, since nothing runs for the dead."""
    return replace(
        hero,
        dead=True,
        stun=None,
        knock_out=None,
        since_fall=None,
        next_save=None,
        care=False,
        healing_hour=kit.HOUR,
        healing_day=kit.DAY,
        rest_left=None,
        rested=None,
        last_rest=0,
        last_rest_holds=0,
    )


def start_dying(hero: Hero) -> Hero:
    """Start the count of hours and the hourly saves, which replace any knock-out."""
    return replace(hero, since_fall=0, next_save=kit.HOUR, knock_out=None)


def stop_dying(hero: Hero) -> Hero:
    """Stop the hourly saves. The hour and the day of natural healing count from here."""
    if not hero.dying:
        return hero
    return replace(hero, next_save=None, healing_hour=kit.HOUR, healing_day=kit.DAY)


def fall(hero: Hero, table: Table) -> Hero:
    """Resolve the fall of wounds to 0 or less. This first save never stabilises."""
    if hero.con is None:
        table.tell("destroyed", hero)
        return die(hero)
    if saves(hero, table, code="fall_save", dc=DYING_DC):
        table.tell("falls", hero)
        return start_dying(hero)
    table.tell("dies", hero)
    return die(hero)


def dying_save(hero: Hero, table: Table) -> Hero:
    """Resolve an hour of dying: the character dies, holds on or stabilises."""
    hours = hero.hours_unconscious
    save = DyingSave(code="dying_save", modifiers=fortitude(hero), difficulty=DYING_DC + hours)
    match table.ask(save, hero, hours=hours):
        case Save.FAILURE:
            table.tell("dies", hero)
            return die(hero)
        case Save.SUCCESS:
            table.tell("holds_on", hero)
            return replace(hero, next_save=kit.HOUR)
        case Save.GREAT_SUCCESS:
            return stabilise(hero, table)


def next_dying_dc(hero: Hero) -> int:
    """Return the DC that the next hourly save will have."""
    seconds_by_then = (hero.since_fall or 0) + (hero.next_save or 0)
    return DYING_DC + seconds_by_then // kit.HOUR


def stabilise(hero: Hero, table: Table) -> Hero:
    """Make a dying character stable."""
    table.tell("stabilises", hero)
    return stop_dying(hero)


def relapse(hero: Hero, table: Table) -> Hero:
    """Make a stable character, who has just been damaged, dying again."""
    table.tell("relapses", hero)
    if table.options.relapse_resets_dc:
        hero = replace(hero, since_fall=0)
    return replace(hero, next_save=kit.HOUR)


def rise(hero: Hero, table: Table) -> Hero:
    """Wake a character whose wounds have just risen above 0, with a level of fatigue."""
    hero = tire(replace(stop_dying(hero), since_fall=None))
    table.tell("rises", hero, fatigue=fatigue_word(hero))
    return hero


def dying_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the next save of a dying character."""
    if hero.next_save is not None:
        yield kit.Due(hero.next_save, "dying_save", dying_save, rolls=True, every=kit.HOUR)


class FirstAid(kit.Action, frozen=True, kw_only=True):
    """This action is a Heal check that stabilises the dying."""

    name = "first_aid"
    positional = quick = ("bonus",)
    bonus: SkillBonus = 0

    def check(self, hero: Hero, table: Table) -> None:
        """Refuse a target who is not dying."""
        if not hero.dying:
            raise kit.Refused("not_dying", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Ask for the check, and stabilise the target if it is made."""
        if heal_check(hero, table, code="first_aid", bonus=self.bonus):
            return stabilise(hero, table)
        table.tell("still_dying", hero)
        return hero

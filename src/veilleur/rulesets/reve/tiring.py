"""This module holds the action by which the GM ticks fatigue boxes."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.character import Hero, Table
from veilleur.rulesets.reve.doze import with_doze
from veilleur.rulesets.reve.sleep import as_asleep


class Tire(kit.Action, frozen=True, kw_only=True):
    """The targets tick boxes. A full track takes no more, and its owner falls asleep: on watch, that is a doze."""

    name = "tire"
    positional = ("boxes",)
    quick = ("boxes",)
    boxes: kit.Amount

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Tick one character's boxes, as far as the track goes."""
        boxes = table.roll("tire", hero, self.boxes)
        if not boxes:
            table.tell("untired", hero, boxes=0)
            return hero
        ticked = min(boxes, hero.boxes - hero.fatigue)
        if ticked == boxes:
            table.tell("tires", hero, boxes=boxes)
        elif ticked:
            table.tell("tires_to_the_end", hero, boxes=ticked, asked=boxes)
        else:
            table.tell("cannot_tire_more", hero)
        hero = replace(hero, fatigue=hero.fatigue + ticked)
        if hero.fatigue == hero.boxes and not hero.asleep:
            return _fall_asleep_exhausted(hero, table)
        return hero


def _fall_asleep_exhausted(hero: Hero, table: Table) -> Hero:
    if hero.watch:
        hero = with_doze(hero, table.elapsed)
    hero = as_asleep(hero)
    with table.secretly(hero.is_dozing_in_secret):
        table.tell("drops", hero, state="asleep")
    return hero

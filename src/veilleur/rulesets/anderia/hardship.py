"""Disease, hunger and thirst."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.checks import passes
from veilleur.rulesets.anderia.conditions import gain, review, weaken
from veilleur.rulesets.anderia.harm import as_dead, fading_time, temporary_blow
from veilleur.rulesets.anderia.hero import Condition, Deprivation, Disease, Held, Hero, Options, Stat, Table, holding

DISEASE_DC = 9
FIRST_PANGS = kit.DAY
LONGEST_THIRST = 4 * kit.DAY


def with_disease(hero: Hero, damage: int | str, *, secret: bool) -> Hero:
    """One disease at a time: a new one replaces the old."""
    old = hero.disease
    known = None if old is None else old.seems if old.secret else old.damage
    return replace(hero, disease=Disease(damage, secret, known if secret else None), temporary_left=None)


def without_disease(hero: Hero, options: Options) -> Hero:
    hero = replace(hero, disease=None)
    return replace(hero, temporary_left=fading_time(hero, options))


def _disease_test(hero: Hero, table: Table) -> Hero:
    assert hero.disease is not None
    damage = hero.disease.damage
    hero = replace(hero, disease_dawn=kit.DAY)
    if passes(hero, Stat.CON, DISEASE_DC, "disease", table):
        return hero
    return temporary_blow(hero, table.roll("disease_damage", hero, damage), table)


def disease_dues(hero: Hero) -> Iterator[kit.Due]:
    if hero.disease:
        yield kit.Due(hero.disease_dawn, "disease", _disease_test, None, hero.disease.secret, True, kit.DAY)


class Infect(kit.Action, frozen=True, kw_only=True):
    name = "infect"
    positional = ("damage",)
    damage: kit.Amount

    def apply(self, hero: Hero, table: Table) -> Hero:
        table.tell("infected", hero, damage=self.damage)
        return weaken(with_disease(hero, self.damage, secret=table.secret), table, secret=table.secret)


class Cure(kit.Action, frozen=True, kw_only=True):
    name = "cure"

    def apply(self, hero: Hero, table: Table) -> Hero:
        if hero.disease is None:
            with table.secretly():  # or else a silence would tell the players that there was one
                table.tell("not_diseased", hero)
            return hero
        with table.secretly(hero.disease.is_unknown):
            table.tell("cured", hero)
        return review(without_disease(hero, table.options), table)


def endurance_of(hero: Hero) -> int:
    """How long each stage of deprivation lasts, after the first day."""
    return max(1, 1 + hero.constitution) * kit.DAY


def with_supplies(hero: Hero, food: bool | None, water: bool | None, *, secret: bool) -> Hero:
    """None leaves one as it is. Only having both again stops the count."""
    hero = replace(hero, food=hero.food if food is None else food, water=hero.water if water is None else water)
    if hero.food and hero.water:
        return replace(hero, deprivation=None)
    lack = hero.deprivation or Deprivation(since=0, secret=secret)
    thirst = None if hero.water else LONGEST_THIRST if lack.thirst is None else lack.thirst
    return replace(hero, deprivation=replace(lack, thirst=thirst))


def _first_pangs(hero: Hero, table: Table) -> Hero:
    assert hero.deprivation is not None
    table.tell("deprived", hero, days=1, lack=lack_of(hero))
    return gain(replace(hero, deprivation=replace(hero.deprivation, a_day=True)), Held(Condition.FATIGUED), table)


def _wear_out(hero: Hero, table: Table) -> Hero:
    assert hero.deprivation is not None
    table.tell("deprived", hero, days=(FIRST_PANGS + endurance_of(hero)) // kit.DAY, lack=lack_of(hero))
    return gain(replace(hero, deprivation=replace(hero.deprivation, since=None)), Held(Condition.EXHAUSTED), table)


def _starve(hero: Hero, table: Table) -> Hero:
    table.tell("dies_deprived", hero, lack=lack_of(hero))
    return as_dead(hero)


def _die_of_thirst(hero: Hero, table: Table) -> Hero:
    table.tell("dies_of_thirst", hero, days=LONGEST_THIRST // kit.DAY)
    return as_dead(hero)


def lack_of(hero: Hero) -> str:
    return "water" if hero.food else "food" if hero.water else "both"


def wastes_secretly(hero: Hero) -> bool:
    """The count towards death began with an exhaustion that the players know nothing of."""
    exhausted = holding(hero, Condition.EXHAUSTED)
    return bool(exhausted and exhausted.secret and exhausted.seems is not Condition.EXHAUSTED)


def deprivation_dues(hero: Hero) -> Iterator[kit.Due]:
    lack = hero.deprivation
    if lack is None:
        return
    if lack.since is not None:
        if not lack.a_day:
            yield kit.Due(max(0, FIRST_PANGS - lack.since), "deprived_fatigue", _first_pangs, secret=lack.secret)
        left = max(0, FIRST_PANGS + endurance_of(hero) - lack.since)
        yield kit.Due(left, "deprived_exhaustion", _wear_out, secret=lack.secret)
        if lack.wasting is None:  # a forecast for the GM: exhaustion comes first, and starts the true count
            yield kit.Due(left + endurance_of(hero), "deprived_death_at_latest", _starve, secret=lack.secret)
    if lack.wasting is not None:
        left = max(0, endurance_of(hero) - lack.wasting)
        yield kit.Due(left, "deprived_death", _starve, secret=lack.secret or wastes_secretly(hero))
    if lack.thirst is not None:
        yield kit.Due(lack.thirst, "thirst_death", _die_of_thirst, secret=lack.secret)


class Supplies(kit.Action, frozen=True, kw_only=True):
    name = "supplies"
    food: bool | None = None
    water: bool | None = None

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        if self.food is None and self.water is None:
            raise kit.InvalidInput("food_or_water")
        return (kit.Each(self.apply),)

    def apply(self, hero: Hero, table: Table) -> Hero:
        was_secret = bool(hero.deprivation and hero.deprivation.secret)
        hero = with_supplies(hero, self.food, self.water, secret=table.secret)
        with table.secretly(was_secret):
            table.tell("goes_without" if hero.deprivation else "supplied", hero, lack=lack_of(hero))
        return hero

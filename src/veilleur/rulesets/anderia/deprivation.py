"""Going without food or water brings fatigue, then exhaustion, then death."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import Condition, Deprivation, Held, Hero, Table, find_held
from veilleur.rulesets.anderia.conditions import gain
from veilleur.rulesets.anderia.harm import as_dead

TIME_TO_FATIGUE = kit.DAY
LONGEST_THIRST = 4 * kit.DAY


def stage_length(hero: Hero) -> int:
    """Return how long each stage of deprivation lasts after the first day, in seconds."""
    return max(1, 1 + hero.constitution) * kit.DAY


def with_supplies(hero: Hero, food: bool | None, water: bool | None, *, secret: bool) -> Hero:
    """Return the character with or without food and water, where None leaves one as it is.

    Only having both again stops the count.
    """
    before = hero
    if food is not None:
        hero = replace(hero, food=food)
    if water is not None:
        hero = replace(hero, water=water)
    if hero.food and hero.water:
        return replace(hero, deprivation=None)
    lack = hero.deprivation or Deprivation(since=0, secret=secret)
    if before.deprivation and not lack.secret:
        lack = _with_secret_noted(lack, "food", had=before.food, has=food, secret=secret)
        lack = _with_secret_noted(lack, "water", had=before.water, has=water, secret=secret)
        if lack.secret_lack == lack_of(hero):  # the lack that the players knew of is over
            lack = replace(lack, secret=True, secret_lack=None)
    if hero.water:
        lack = replace(lack, thirst=None)
    elif lack.thirst is None:
        lack = replace(lack, thirst=LONGEST_THIRST)
    return replace(hero, deprivation=lack)


def _with_secret_noted(lack: Deprivation, supply: str, *, had: bool, has: bool | None, secret: bool) -> Deprivation:
    """Note whether the players know of a change in one supply, during a deprivation that they know of."""
    if has is None:
        return lack
    if secret and had and not has:
        return replace(lack, secret_lack=supply)
    if lack.secret_lack == supply and (has or not secret):
        return replace(lack, secret_lack=None)
    return lack


def with_known_supplies(hero: Hero) -> Hero:
    """Return the character with the food, the water and the deprivation that the players know of."""
    lack = hero.deprivation
    if lack is None:
        return hero
    if lack.secret:
        return replace(hero, food=True, water=True, deprivation=None)
    if lack.secret_lack == "food":
        hero = replace(hero, food=True)
    elif lack.secret_lack == "water":
        hero = replace(hero, water=True)
        lack = replace(lack, thirst=None)
    if exhaustion_is_secret(hero):
        lack = replace(lack, wasting=None)
    return replace(hero, deprivation=replace(lack, secret_lack=None))


def _lack_to_tell(hero: Hero, table: Table) -> str:
    return lack_of(hero if table.secret else with_known_supplies(hero))


def _become_fatigued(hero: Hero, table: Table) -> Hero:
    assert hero.deprivation is not None
    table.tell("deprived", hero, days=1, lack=_lack_to_tell(hero, table))
    hero = replace(hero, deprivation=replace(hero.deprivation, a_day=True))
    return gain(hero, Held(Condition.FATIGUED), table)


def _become_exhausted(hero: Hero, table: Table) -> Hero:
    assert hero.deprivation is not None
    days = (TIME_TO_FATIGUE + stage_length(hero)) // kit.DAY
    table.tell("deprived", hero, days=days, lack=_lack_to_tell(hero, table))
    hero = replace(hero, deprivation=replace(hero.deprivation, since=None))
    return gain(hero, Held(Condition.EXHAUSTED), table)


def _starve(hero: Hero, table: Table) -> Hero:
    table.tell("dies_deprived", hero, lack=_lack_to_tell(hero, table))
    return as_dead(hero)


def _die_of_thirst(hero: Hero, table: Table) -> Hero:
    table.tell("dies_of_thirst", hero, days=LONGEST_THIRST // kit.DAY)
    return as_dead(hero)


def lack_of(hero: Hero) -> str:
    """Return what a deprived character lacks: `food`, `water` or `both`."""
    if hero.food:
        return "water"
    if hero.water:
        return "food"
    return "both"


def exhaustion_is_secret(hero: Hero) -> bool:
    """Tell whether the character has an exhaustion, and so a count towards death, that the players do not know."""
    exhausted = find_held(hero, Condition.EXHAUSTED)
    return exhausted is not None and exhausted.secret and exhausted.seems is not Condition.EXHAUSTED


def deprivation_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield each stage of a deprivation that is still to come."""
    lack = hero.deprivation
    if lack is None:
        return
    if lack.since is not None:
        if not lack.a_day:
            left = max(0, TIME_TO_FATIGUE - lack.since)
            yield kit.Due(left, "deprived_fatigue", _become_fatigued, secret=lack.secret)
        left = max(0, TIME_TO_FATIGUE + stage_length(hero) - lack.since)
        yield kit.Due(left, "deprived_exhaustion", _become_exhausted, secret=lack.secret)
        if lack.wasting is None:  # a forecast for the GM: exhaustion comes first, and starts the true count
            yield kit.Due(left + stage_length(hero), "deprived_death_at_latest", _starve, secret=lack.secret)
    if lack.wasting is not None:
        left = max(0, stage_length(hero) - lack.wasting)
        yield kit.Due(left, "deprived_death", _starve, secret=lack.secret or exhaustion_is_secret(hero))
    if lack.thirst is not None:
        secret = lack.secret or lack.secret_lack == "water"
        yield kit.Due(lack.thirst, "thirst_death", _die_of_thirst, secret=secret)


def _tell_supplies(hero: Hero, table: Table) -> None:
    table.tell("goes_without" if hero.deprivation else "supplied", hero, lack=lack_of(hero))


class Supplies(kit.Action, frozen=True, kw_only=True):
    """Say whether characters have food and water from now on."""

    name = "supplies"
    food: bool | None = None
    water: bool | None = None

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        if self.food is None and self.water is None:
            raise kit.InvalidInput("food_or_water")
        return (kit.Each(self.apply),)

    def apply(self, hero: Hero, table: Table) -> Hero:
        was_secret = hero.deprivation is not None and hero.deprivation.secret
        hero = with_supplies(hero, self.food, self.water, secret=table.secret)
        known = with_known_supplies(hero)
        if not was_secret and not table.secret:
            _tell_supplies(known, table)
            if (known.food, known.water) == (hero.food, hero.water):
                return hero
        with table.secretly():
            _tell_supplies(hero, table)
        return hero

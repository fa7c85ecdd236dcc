"""A disease weakens its victim and tests them at each dawn, until it is cured."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import Disease, Hero, Options, Stat, Table
from veilleur.rulesets.anderia.checks import passes
from veilleur.rulesets.anderia.conditions import lift_if_healed, weaken
from veilleur.rulesets.anderia.harm import temporary_blow, temporary_duration

DISEASE_DC = 9


def known_disease(disease: Disease | None) -> Disease | None:
    """Return the disease as the players know it, or None if they know of none."""
    if disease is None or not disease.secret:
        return disease
    if disease.seems is None:
        return None
    return Disease(disease.seems)


def with_disease(hero: Hero, damage: int | str, *, secret: bool) -> Hero:
    """Return the character with this disease, which replaces any other. Their temporary damage stops fading."""
    known = known_disease(hero.disease)
    seems = known.damage if secret and known else None
    return replace(hero, disease=Disease(damage, secret, seems), temporary_left=None)


def without_disease(hero: Hero, options: Options) -> Hero:
    """Return the character cured. Their temporary damage starts to fade again."""
    hero = replace(hero, disease=None)
    return replace(hero, temporary_left=temporary_duration(hero, options))


def _disease_test(hero: Hero, table: Table) -> Hero:
    assert hero.disease is not None
    damage = hero.disease.damage
    hero = replace(hero, disease_dawn=kit.DAY)
    if passes(hero, Stat.CON, DISEASE_DC, "disease", table):
        return hero
    return temporary_blow(hero, table.roll("disease_damage", hero, damage), table)


def disease_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the test that a diseased character makes at the next dawn."""
    if hero.disease:
        yield kit.Due(
            hero.disease_dawn, "disease", _disease_test, secret=hero.disease.secret, rolls=True, every=kit.DAY
        )


class Infect(kit.Action, frozen=True, kw_only=True):
    """Give a disease, which does `damage` as temporary damage at each failed test."""

    name = "infect"
    positional = ("damage",)
    damage: kit.Amount

    def apply(self, hero: Hero, table: Table) -> Hero:
        table.tell("infected", hero, damage=self.damage)
        hero = with_disease(hero, self.damage, secret=table.secret)
        return weaken(hero, table, secret=table.secret)


class Cure(kit.Action, frozen=True, kw_only=True):
    """End a disease."""

    name = "cure"

    def apply(self, hero: Hero, table: Table) -> Hero:
        if hero.disease is None:
            with table.secretly():  # or else a silence would tell the players that there was one
                table.tell("not_diseased", hero)
            return hero
        with table.secretly(hero.disease.is_unknown):
            table.tell("cured", hero)
        return lift_if_healed(without_disease(hero, table.options), table)

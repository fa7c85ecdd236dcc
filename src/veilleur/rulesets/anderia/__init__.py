"""This rule set tracks health in Anderia, a cousin of Chroniques Oubliées."""

from collections.abc import Iterator, Mapping
from typing import Any

from veilleur import kit
from veilleur.rulesets.anderia import afflictions, checks, deprivation, disease, display, fate, harm, recovery, rests
from veilleur.rulesets.anderia.character import ATTRIBUTES, Fate, Hero, Options, Table
from veilleur.rulesets.anderia.labels import LABELS
from veilleur.rulesets.anderia.sentences import SENTENCES
from veilleur.rulesets.anderia.sheet import Editable, Sheet, create, edit, values, with_dawn_timers

NIGHTFALL = 20 * kit.HOUR


class Anderia(kit.RuleSet[Hero, Options, kit.Nothing]):
    """The rule set declares Anderia's sheet, actions and wording, and hands each job to the module that does it."""

    name = "anderia"
    words = {**LABELS, **SENTENCES}
    character = Hero
    sheet = Sheet
    editable = Editable
    options = Options
    actions = (
        harm.Damage,
        recovery.Heal,
        afflictions.Afflict,
        afflictions.Relieve,
        recovery.Stabilize,
        afflictions.FirstAid,
        afflictions.Extinguish,
        checks.Test,
        rests.Rest,
        rests.Interrupt,
        rests.Wake,
        recovery.Surgery,
        recovery.RemoveScar,
        disease.Infect,
        disease.Cure,
        deprivation.Supplies,
    )
    independent = True
    results = tuple(result.value for result in (*kit.Outcome, *Fate))
    figures = display.FIGURES
    variables = {
        **{stat.upper(): attribute for stat, attribute in ATTRIBUTES.items()},
        "FOR": "strength",
        "level": "level",
        "niveau": "level",
    }

    def due(self, hero: Hero, options: Options) -> Iterator[kit.Due]:
        """Yield all that the character has in store, in the order in which the rules resolve it at one instant."""
        yield from deprivation.deprivation_dues(hero)
        yield from afflictions.tick_dues(hero, options)
        yield from harm.harm_dues(hero)
        yield from afflictions.ending_dues(hero)
        yield from disease.disease_dues(hero)
        yield from recovery.wound_dues(hero, options)
        yield from rests.rest_dues(hero)

    def create(self, sheet: Sheet, table: Table) -> Hero:
        return create(sheet, table)

    def edit(self, hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
        return edit(hero, changes, table)

    def values(self, hero: Hero, options: Options) -> dict[str, Any]:
        return values(hero)

    def status(self, hero: Hero, options: Options) -> dict[str, object]:
        return display.status(hero, options)

    def card(self, hero: Hero, options: Options) -> kit.Card:
        return display.card(hero, options)

    def veil(self, hero: Hero) -> Hero:
        return display.veil(hero)

    def reveal(self, hero: Hero) -> Hero:
        return display.reveal(hero)

    def calendar(self, options: Options) -> kit.Calendar:
        return kit.Calendar(round=options.round_seconds, dawn=options.dawn, night=(NIGHTFALL, options.dawn))

    def check_options(self, options: Options) -> None:
        fate.check_rows(options.life_and_death)

    def explain_options(self, options: Options) -> Mapping[str, kit.Report]:
        return {"life_and_death": fate.explain_rows(options.life_and_death)}

    def retune(self, hero: Hero, table: Table) -> Hero:
        return with_dawn_timers(hero, table)

    def read_actor(self, actor: Mapping[str, object]) -> kit.Found | None:
        from veilleur.rulesets.anderia.foundry import read_actor  # its patterns need not slow every start

        return read_actor(actor)

    def demo(self) -> str:
        from importlib.resources import files

        return files(__name__).joinpath("demo.toml").read_text("utf-8")


RULES = Anderia()

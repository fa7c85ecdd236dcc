"""This rule set tracks health in ESPRI (espri-jdr.jimdo.com): three boxes, four afflictions, and gems from a bag."""

from collections.abc import Hashable, Iterable, Sequence

from veilleur import kit
from veilleur.rulesets.espri import aggressions, care, contagion, display, gems, worsening
from veilleur.rulesets.espri.advice import WeighSpending
from veilleur.rulesets.espri.character import Grade, Hero, Options, Party, Table, World
from veilleur.rulesets.espri.labels import LABELS
from veilleur.rulesets.espri.sentences import SENTENCES
from veilleur.rulesets.espri.sheet import Changes, Editable, Sheet, create, edit, edit_world, values


class Espri(kit.RuleSet[Hero, Options, World]):
    """The rule set declares ESPRI's sheet, actions and wording, and hands each job to the module that does it."""

    name = "espri"
    words = {**LABELS, **SENTENCES}
    character = Hero
    sheet = Sheet
    editable = Editable
    options = Options
    world = World
    actions = (
        aggressions.Resist,
        aggressions.Expose,
        care.Treat,
        care.Attend,
        care.Spell,
        contagion.Isolate,
        gems.GiveHarmony,
        gems.MoveRupture,
        gems.MoveGems,
        care.NameSequela,
    )
    advisers = (WeighSpending,)
    results = tuple(grade.value for grade in Grade)
    figures = display.FIGURES
    colours = display.COLOURS

    def create(self, sheet: Sheet, table: Table) -> Hero:
        return create(sheet, table)

    def edit(self, hero: Hero, changes: Changes, table: Table) -> Hero:
        return edit(hero, changes, table)

    def retune(self, hero: Hero, table: Table) -> Hero:
        return care.with_untreated_noted(hero, table)

    def values(self, hero: Hero, options: Options) -> Changes:
        return values(hero)

    def status(self, hero: Hero, options: Options) -> dict[str, object]:
        return display.status(hero)

    def card(self, hero: Hero, options: Options) -> kit.Card:
        return display.card(hero)

    def due(self, hero: Hero, options: Options) -> Iterable[kit.Due]:
        return worsening.box_dues(hero)

    def after_instant(self, living: tuple[Hero, ...], signals: tuple[kit.Signal, ...], table: Table) -> Iterable[Hero]:
        return contagion.resist_contagion(living, signals, table)

    def veil(self, hero: Hero) -> Hero:
        return display.veil(hero)

    def reveal(self, hero: Hero) -> Hero:
        return display.reveal(hero)

    def world_status(self, world: World, now: int, marks: Sequence[Hashable]) -> dict[str, object]:
        return display.world_status(world)

    def world_card(self, party: Party) -> kit.Card:
        return display.world_card(party.world)

    def edit_world(self, world: World, changes: Changes, table: Table) -> World:
        return edit_world(world, changes)

    def demo(self) -> str:
        from importlib.resources import files

        return files(__name__).joinpath("demo.toml").read_text("utf-8")


RULES = Espri()

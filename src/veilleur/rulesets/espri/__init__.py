"""Health in ESPRI (espri-jdr.jimdo.com): three boxes, four types of affliction, and gems drawn from a bag."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.espri import cards, editing, worsening
from veilleur.rulesets.espri.advice import WeighSpending
from veilleur.rulesets.espri.aggressions import Expose, Resist
from veilleur.rulesets.espri.care import Attend, NameSequela, Spell, Treat, with_healer_reviewed
from veilleur.rulesets.espri.gems import GiveHarmony, MoveGems, MoveRupture, bag_of
from veilleur.rulesets.espri.sentences import SENTENCES
from veilleur.rulesets.espri.sheet import Grade, Hero, Options, Party, Sheet, Table, World
from veilleur.rulesets.espri.words import WORDS


class Espri(kit.RuleSet[Hero, Options, World]):
    name = "espri"
    words = {**WORDS, **SENTENCES}
    character = Hero
    sheet = Sheet
    editable = editing.Editable
    options = Options
    world = World
    actions = (Resist, Expose, Treat, Attend, Spell, worsening.Isolate, GiveHarmony, MoveRupture, MoveGems, NameSequela)
    advisers = (WeighSpending,)
    results = tuple(grade.value for grade in Grade)
    # Not `state`: a player's card names it from the boxes that they know of.
    figures = ("penalty", "harmony", "rupture_points", "prayers", "sequelae", "isolated")
    colours = cards.COLOURS

    def create(self, sheet: Sheet, table: Table) -> Hero:
        return editing.create(sheet, table)

    def edit(self, hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
        return with_healer_reviewed(editing.edit(hero, changes, table), table)

    def retune(self, hero: Hero, table: Table) -> Hero:
        return with_healer_reviewed(hero, table)

    def values(self, hero: Hero, options: Options) -> dict[str, Any]:
        return editing.values_of(hero)

    def status(self, hero: Hero, options: Options) -> dict[str, Any]:
        return {
            "state": hero.state.value,
            "penalty": hero.penalty,
            "afflictions": [
                {
                    "type": box.type,
                    "intensity": box.intensity,
                    "remission": box.remission,
                    "cause": box.cause,
                    "tried": box.tried,
                }
                for box in hero.boxes
            ],
            "closed_seasons": hero.closed_seasons,
            "harmony": hero.harmony,
            "rupture_points": hero.rupture_points,
            "prayers": hero.prayers,
            "sequelae": hero.sequelae,
            "flaws": list(hero.flaws),
            "isolated": hero.isolated,
        }

    def card(self, hero: Hero, options: Options) -> kit.Card:
        return cards.card_of(hero)

    def due(self, hero: Hero, options: Options) -> Iterable[kit.Due]:
        return worsening.due_of(hero)

    def after_instant(self, living: tuple[Hero, ...], signals: tuple[kit.Signal, ...], table: Table) -> Iterable[Hero]:
        return worsening.spread(living, signals, table)

    def veil(self, hero: Hero) -> Hero:
        return replace(hero, boxes=tuple(box for box in hero.boxes if not box.secret))

    def reveal(self, hero: Hero) -> Hero:
        return replace(hero, boxes=tuple(replace(box, secret=False) for box in hero.boxes))

    def world_status(self, world: World, now: int, marks: Sequence[Any]) -> dict[str, Any]:
        return {"quadrants": asdict(world.quadrants), "gems": asdict(world.gems), "bag": dict(bag_of(world))}

    def world_card(self, party: Party) -> kit.Card:
        return cards.board_of(party.world)

    def edit_world(self, world: World, changes: dict[str, Any], table: Table) -> World:
        world = replace(world, **changes)
        if world.quadrants.total > world.gems.rupture:
            raise kit.InvalidInput("quadrants_over_stock", count=world.quadrants.total, most=world.gems.rupture)
        return world

    def demo(self) -> str:
        from importlib.resources import files

        return files(__name__).joinpath("demo.toml").read_text("utf-8")


RULES = Espri()

"""The party shares the gems, which the GM can set by hand, and any disease that spreads."""

from collections.abc import Hashable, Iterable, Sequence

from msgspec.structs import asdict

from veilleur import kit
from veilleur.rulesets.espri.character import Character, Options, Party, Table, World
from veilleur.rulesets.espri.contagion import can_catch_a_disease, is_diseased, resist_contagion, virulence
from veilleur.rulesets.espri.display import world_card
from veilleur.rulesets.espri.gems import bag_of


class WorldRules(kit.WorldRules[Character, Options, World]):
    """The world is the stock of gems and the four quadrants. Contagion is the only signal."""

    def after_instant(
        self, living: tuple[Character, ...], signals: tuple[kit.Signal, ...], table: Table
    ) -> Iterable[Character]:
        return resist_contagion(living, signals, table)

    def is_exposed(self, character: Character) -> bool:
        return can_catch_a_disease(character)

    def can_affect_others(self, character: Character) -> bool:
        return not character.isolated and is_diseased(character)

    def outweighs(self, signal: kit.Signal, other: kit.Signal) -> bool:
        return virulence(signal) >= virulence(other)

    def status(self, world: World, now: int, summaries: Sequence[Hashable]) -> dict[str, object]:
        return {"quadrants": asdict(world.quadrants), "gems": asdict(world.gems), "bag": dict(bag_of(world))}

    def card(self, party: Party) -> kit.Card:
        return world_card(party.world)

    def edit(self, world: World, changes: kit.Edits, table: Table) -> World:
        """Set the stock or the quadrants. The quadrants cannot hold more Rupture gems than there are."""
        world = super().edit(world, changes, table)
        if world.quadrants.total > world.gems.rupture:
            raise kit.InvalidInput("quadrants_over_stock", count=world.quadrants.total, most=world.gems.rupture)
        return world

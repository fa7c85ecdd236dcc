"""This rule set is a variant for D&D 3.x, in which hit points become vitality and wound points."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from veilleur import kit
from veilleur.rulesets.vitality import constitution, dazes, display, dying, fatigue, harm, healing
from veilleur.rulesets.vitality.character import Hero, Options, Table
from veilleur.rulesets.vitality.checks import Save
from veilleur.rulesets.vitality.labels import LABELS
from veilleur.rulesets.vitality.sentences import SENTENCES
from veilleur.rulesets.vitality.sheet import Changes, Editable, Sheet, create, edit, values_of


class Vitality(kit.RuleSet[Hero, Options, kit.Nothing]):
    """This declares the game to Veilleur. The rules themselves are in the modules that it calls."""

    name = "vitality"
    words = {**LABELS, **SENTENCES}
    character = Hero
    sheet = Sheet
    editable = Editable
    options = Options
    actions = (
        harm.Damage,
        healing.Heal,
        dying.FirstAid,
        harm.CoupDeGrace,
        harm.Fight,
        fatigue.Rest,
        fatigue.EndRest,
        healing.Care,
        constitution.Constitution,
        dazes.KnockOut,
        dazes.Wake,
        dazes.Stun,
        fatigue.Tire,
    )
    independent = True
    results = tuple(result.value for result in Save)
    figures = display.FIGURES
    variables = {"CON": "con_modifier", "LEVEL": "level", "NIVEAU": "level", "NIV": "level"}

    def create(self, sheet: Sheet, table: Table) -> Hero:
        """Return a new character, unhurt."""
        return create(sheet, table)

    def edit(self, hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
        """Return the character with the values that the GM has set."""
        return edit(hero, cast(Changes, changes), table)

    def values(self, hero: Hero, options: Options) -> dict[str, object]:
        """Return the values from which `add` would make this character again."""
        return values_of(hero)

    def status(self, hero: Hero, options: Options) -> dict[str, str | int | bool | None]:
        """Return the public figures of a character."""
        return display.status_of(hero)

    def card(self, hero: Hero, options: Options) -> kit.Card:
        """Return a character's card."""
        return display.card_of(hero)

    def due(self, hero: Hero, options: Options) -> Iterator[kit.Due]:
        """Yield what a character has in store, in the order in which it is resolved at one instant."""
        yield from dazes.stun_dues(hero)
        yield from dying.dying_dues(hero)
        yield from fatigue.relief_dues(hero)
        yield from healing.healing_dues(hero)
        yield from dazes.knock_out_dues(hero)
        yield from fatigue.rest_dues(hero)

    def veil(self, hero: Hero) -> Hero:
        """Return the character as the players know them."""
        return display.veil(hero)

    def reveal(self, hero: Hero) -> Hero:
        """Return the character with nothing secret any more."""
        return display.reveal(hero)

    def read_actor(self, actor: Mapping[str, Any]) -> kit.Found | None:
        """Read an actor of the Foundry VTT system D35E, or return None for that of another system."""
        from veilleur.rulesets.vitality.foundry import read_actor

        return read_actor(actor)

    def read_text(self, text: str) -> Sequence[kit.Found]:
        """Read the stat blocks of a paste."""
        from veilleur.rulesets.vitality.stat_blocks import read_stat_blocks

        return read_stat_blocks(text)

    def demo(self) -> str:
        """Return the scenario of the demonstration."""
        from importlib.resources import files

        return files(__package__).joinpath("demo.toml").read_text("utf-8")


RULES = Vitality()

__all__ = ["RULES"]

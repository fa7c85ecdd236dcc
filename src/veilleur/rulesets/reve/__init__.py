"""This rule set tracks fatigue, sleep and night watches for Rêve de Dragon."""

from collections.abc import Iterator, Mapping, Sequence

from veilleur import kit
from veilleur.rulesets.reve import display, doze, foundry
from veilleur.rulesets.reve.character import Hero, Options, Party, Table, World
from veilleur.rulesets.reve.doze import TimeDoze
from veilleur.rulesets.reve.hours import CALENDAR
from veilleur.rulesets.reve.labels import LABELS
from veilleur.rulesets.reve.night import Night, roster_due
from veilleur.rulesets.reve.plan import Plan
from veilleur.rulesets.reve.resolution import Result
from veilleur.rulesets.reve.sentences import SENTENCES
from veilleur.rulesets.reve.sheet import Changes, Editable, EditableWorld, Sheet, create, edit, edit_world, values
from veilleur.rulesets.reve.sleep import Sleep, Wake, sleep_dues
from veilleur.rulesets.reve.tiring import Tire
from veilleur.rulesets.reve.watch import EndWatch, KeepWatch, watch_due


class Reve(kit.RuleSet[Hero, Options, World]):
    """This class declares the game to the core, and hands each hook to the module that does the work."""

    name = "reve"
    words = {**LABELS, **SENTENCES}
    character = Hero
    sheet = Sheet
    editable = Editable
    options = Options
    world = World
    editable_world = EditableWorld
    actions = (Tire, Sleep, Wake, KeepWatch, Night, EndWatch, TimeDoze)
    advisers = (Plan,)
    results = tuple(result.value for result in Result)
    figures = ("state", "fatigue", "full_segments", "fatigue_penalty", "general_state")
    feared = ("dozed", True)
    recap = True

    def create(self, sheet: Sheet, table: Table) -> Hero:
        """Make a new character from a sheet."""
        return create(sheet)

    def edit(self, hero: Hero, changes: Changes, table: Table) -> Hero:
        """Apply the values that the GM sets by hand."""
        return edit(hero, changes, table)

    def values(self, hero: Hero, options: Options) -> dict[str, object]:
        """Return the values from which `add` would make this character again."""
        return values(hero)

    def due(self, hero: Hero, options: Options) -> Iterator[kit.Due]:
        """Yield what is in store. The next shift comes last, so that the hour which ends then is settled first."""
        if hero.watch:
            yield watch_due(hero, hero.watch)
        yield from sleep_dues(hero)
        if hero.roster:
            yield roster_due(hero.roster)

    def status(self, hero: Hero, options: Options) -> dict[str, object]:
        """Return a character's public status."""
        return display.status(hero)

    def card(self, hero: Hero, options: Options) -> kit.Card:
        """Return a character's card."""
        return display.card(hero, options)

    def recap_state(self, hero: Hero, options: Options) -> str:
        """Return the state that the recap charts, in which being on watch is a state of its own."""
        return hero.activity

    def veil(self, hero: Hero) -> Hero:
        """Return the character as the players know them."""
        return display.veil(hero)

    def reveal(self, hero: Hero) -> Hero:
        """Return the character with nothing secret any more."""
        return display.reveal(hero)

    def start_risk(self, hero: Hero) -> Hero:
        """Start counting dozes from now."""
        return doze.start_risk(hero)

    def has_met_risk(self, hero: Hero, options: Options) -> bool:
        """Tell whether the character has dozed off in any shift since `start_risk`."""
        return doze.has_met_risk(hero)

    def calendar(self, options: Options) -> kit.Calendar:
        """Return the draconic calendar."""
        return CALENDAR

    def mark(self, hero: Hero) -> bool | None:
        """Return what the world's status needs to know of one character."""
        return display.dozed_in_latest_watch(hero)

    def world_status(self, world: World, now: int, marks: Sequence[bool | None]) -> dict[str, object]:
        """Return the world's public status."""
        return display.world_status(world, now, marks)

    def world_card(self, party: Party) -> kit.Card:
        """Return the camp's card."""
        return display.world_card(party)

    def edit_world(self, world: World, changes: Changes, table: Table) -> World:
        """Apply the astral number that the GM sets by hand."""
        return edit_world(world, changes, table)

    def veil_world(self, world: World) -> World:
        """Return an empty world, since the astral numbers that it holds are secret."""
        return World()

    def read_actor(self, actor: Mapping[str, object]) -> kit.Found | None:
        """Read a Foundry VTT actor, if it is of this game."""
        return foundry.read_actor(actor)

    def demo(self) -> str:
        """Return the scenario of the demonstration."""
        from importlib.resources import files  # slow to import, and seldom needed

        return files(__name__).joinpath("demo.toml").read_text("utf-8")


RULES = Reve()

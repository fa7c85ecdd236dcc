"""Sleep and night watches for Rêve de Dragon."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.reve import astrology, cards, editing, foundry
from veilleur.rulesets.reve.hours import CALENDAR, HOUR, hour_at
from veilleur.rulesets.reve.model import Hero, Options, Party, Sheet, Table, World
from veilleur.rulesets.reve.night import Night, roster_due
from veilleur.rulesets.reve.plan import Plan
from veilleur.rulesets.reve.resolution import Result
from veilleur.rulesets.reve.sleep import Sleep, Wake, awake, sleep_an_hour, wake
from veilleur.rulesets.reve.watch import EndWatch, KeepWatch, TimeDoze, Tire, watch_due
from veilleur.rulesets.reve.words import WORDS


class Reve(kit.RuleSet[Hero, Options, World]):
    name = "reve"
    words = WORDS
    character = Hero
    sheet = Sheet
    editable = editing.Editable
    options = Options
    world = World
    editable_world = editing.EditableWorld
    actions = (Tire, Sleep, Wake, KeepWatch, Night, EndWatch, TimeDoze)
    advisers = (Plan,)
    results = tuple(result.value for result in Result)
    figures = ("state", "fatigue", "full_segments", "fatigue_penalty", "general_state")
    feared = ("dozed", True)
    recap = True

    def create(self, sheet: Sheet, table: Table) -> Hero:
        return editing.check_fatigue(Hero(**asdict(sheet)))

    def status(self, hero: Hero, options: Options) -> dict[str, Any]:
        penalty, watch = hero.fatigue_penalty, hero.watch
        return {
            "state": hero.state.value,
            "fatigue": hero.fatigue,
            "full_segments": hero.full_segments,
            "fatigue_penalty": penalty,
            "general_state": penalty - hero.hurt,
            "dozed": hero.dozed,
            "dozed_at": hero.dozed_at,
            "watch": {"hours": watch.hours if watch else 0, "spared": hero.is_spared},
        }

    def due(self, hero: Hero, options: Options) -> Iterator[kit.Due]:
        if hero.watch:
            yield watch_due(hero, hero.watch)
        if hero.sleep_hour_ends is not None:
            yield kit.Due(
                hero.sleep_hour_ends, "slept_hour", sleep_an_hour, secret=hero.is_dozing_in_secret, every=HOUR
            )
        if hero.woken_in is not None:
            yield kit.Due(hero.woken_in, "waking", wake)
        if hero.roster:
            yield roster_due(hero.roster)

    def card(self, hero: Hero, options: Options) -> kit.Card:
        return cards.card(hero, options)

    def edit(self, hero: Hero, changes: dict[str, Any], table: Table) -> Hero:
        return editing.edit(hero, changes, table)

    def values(self, hero: Hero, options: Options) -> dict[str, Any]:
        return editing.values(hero)

    def start_risk(self, hero: Hero) -> Hero:
        return replace(hero, dozed_since_asked=False)

    def has_met_risk(self, hero: Hero, options: Options) -> bool:
        if hero.dozed_since_asked is None:  # they joined the party after the question began
            return hero.dozed
        return hero.dozed_since_asked

    def veil(self, hero: Hero) -> Hero:
        if hero.roster and hero.roster.secret:
            hero = replace(hero, roster=None)
        if not hero.secret_watch:
            return hero
        if hero.is_dozing:
            hero = awake(hero)
        hero = replace(hero, watch=None, on_a_roll=0, in_latest_watch=False, secret_watch=False)
        return replace(hero, dozed=False, dozed_at=None, doze_untimed=False, doze_over=False)

    def reveal(self, hero: Hero) -> Hero:
        return replace(hero, secret_watch=False, roster=hero.roster and replace(hero.roster, secret=False))

    def calendar(self, options: Options) -> kit.Calendar:
        return CALENDAR

    def mark(self, hero: Hero) -> bool | None:
        return cards.mark(hero)

    def world_status(self, world: World, now: int, marks: Sequence[bool | None]) -> dict[str, Any]:
        return {
            "hour": hour_at(now).value,
            "unguarded": cards.is_unguarded(marks),
            "astral_number": astrology.number_of(world, now // kit.DAY),
        }

    def world_card(self, party: Party) -> kit.Card:
        return cards.world_card(party)

    def edit_world(self, world: World, changes: dict[str, Any], table: Table) -> World:
        return astrology.with_number(world, table.now // kit.DAY, changes["astral_number"])

    def recap_state(self, hero: Hero, options: Options) -> str:
        return hero.activity

    def veil_world(self, world: World) -> World:
        return World()

    def read_actor(self, actor: Mapping[str, Any]) -> kit.Found | None:
        return foundry.read_actor(actor)

    def demo(self) -> str:
        from importlib.resources import files

        return files(__name__).joinpath("demo.toml").read_text("utf-8")


RULES = Reve()

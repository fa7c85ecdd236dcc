"""How a character is made, how the GM sets their values, and how they follow a change of the house rules."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.hit_points import MaxPoints
from veilleur.rulesets.simple.character import Bonus, Character, Figure, Pool, State, Table
from veilleur.rulesets.simple.nights import edited_rest
from veilleur.rulesets.simple.options import Options, settled
from veilleur.rulesets.simple.secrets import with_unseen_renamed


class Sheet(Struct, frozen=True, kw_only=True):
    """A character has only the pools that are given a maximum."""

    seldom: ClassVar[tuple[str, ...]] = ("resting",)

    max: kit.ByGauge[MaxPoints]
    defense: Figure | None = None
    initiative: Bonus = 0


def create(sheet: Sheet, table: Table) -> Character:
    """Return a new character, whose pools are full."""
    character = Character(defense=sheet.defense, initiative=sheet.initiative)
    return character.with_pools([Pool(name, most, most) for name, most in sheet.max], table.options)


def edit(character: Character, changes: kit.Edits, table: Table) -> Character:
    """Return the character with the values that the GM has set."""
    edited = replace(
        character.with_pools([*character.set_aside, *_pools_edited(character, changes)], table.options),
        defense=changes.value("defense", character.defense),
        initiative=changes.value("initiative", character.initiative),
    )
    edited = edited_rest(edited, changes.value("resting", character.resting), table)
    if "state" in changes:
        edited = _in_state(edited, changes.value("state", edited.state), is_first_set=edited.first != character.first)
    elif edited.foe and edited.state is State.DOWN and character.state is State.UP:
        edited = replace(edited, dead=True)
    return replace(edited, rest=None) if edited.dead else edited


def _pools_edited(character: Character, changes: kit.Edits) -> list[Pool]:
    """A lower maximum takes off what is above it, and a pool that is given no figure is full."""
    before, given = dict(character.gauges), dict(changes.value("gauges", character.gauges))
    maxima = dict(changes.value("max", character.max))
    for name, left in given.items():
        if left != before.get(name) and name not in maxima:
            raise kit.Refused("gauge_has_no_max", gauge=name)
        if left != before.get(name) and left > maxima[name]:
            raise kit.Refused("above_max", gauge=name, left=left, most=maxima[name])
    return [Pool(name, min(given.get(name, most), most), most) for name, most in maxima.items()]


def _in_state(character: Character, state: State, *, is_first_set: bool) -> Character:
    """Whoever is said to be up has at least a point in the first pool, and whoever is said to be down has none."""
    character = replace(character, dead=state is State.DEAD)
    if character.state is state:
        return character
    if character.first is None or is_first_set:
        raise kit.Refused("state_contradicted", who=character.name, gender=character.gender, state=state)
    return character.with_left(character.first, 1 if state is State.UP else 0)


class HouseRules(kit.HouseRules[Character, Options, kit.Nothing]):
    """Nobody loses a figure when a pool is renamed, moved or removed."""

    reaches_everyone = True

    def settled(self, before: Options, after: Options) -> Options:
        return settled(before, after)

    def check(self, options: Options) -> None:
        settled(options, options)

    def on_changed(self, character: Character, table: Table) -> Character:
        character = character.with_pools([*character.set_aside, *character.pools], table.options)
        return with_unseen_renamed(character, table.options)

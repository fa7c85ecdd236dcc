"""The spells and features of `spells.toml`, and what one casting gives to one bearer."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct, convert
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.fifth.afflicting import Afflict
from veilleur.rulesets.fifth.care import Bolster
from veilleur.rulesets.fifth.character import Character, Table
from veilleur.rulesets.fifth.conditions import is_immune_to, with_repeated_save
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.rolls import saves
from veilleur.rulesets.fifth.terms import Ability, Condition, Trait

CASTING_ABILITIES = (Ability.INTELLIGENCE, Ability.WISDOM, Ability.CHARISMA)
_TABLES = tomllib.loads(Path(__file__).with_name("spells.toml").read_text("utf-8"))
_PREFIX_OF_WORDS = {"name": "value", "aliases": "alias.value", "note": "note"}

WORDS: kit.Words = {
    **{
        f"{prefix}.{name}": tuple(keys[key])
        for name, keys in _TABLES.items()
        for key, prefix in _PREFIX_OF_WORDS.items()
        if key in keys
    },
    "tag.modify.least_ac": ("AC of at least {amount}", "CA d'au moins {amount}"),
    "tag.modify.base_ac": ("AC of at least {amount} + Dex", "CA d'au moins {amount} + Dex"),
    "field.dex_saves": ("Dex saves", "Sauvegardes de Dex"),
    "event.cast_without_type": (
        "No type of damage was given, so nothing is resisted.",
        "Sans type de dégâts, aucune résistance n'est comptée.",
    ),
}


class Spell(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One table of the file, without its words. What is not explained here is as in any ailment's record."""

    minutes: int = 0
    hours: int = 0
    until: kit.TurnEdge | None = None
    concentration: bool = False
    on_caster: bool = False
    visible: bool = False
    save: Ability | None = None
    repeats: bool = False
    """The save is made again as each of the bearer's turns ends."""
    modify: dict[str, int | str] = {}
    conditions: tuple[Condition, ...] = ()
    """Someone who is immune to the first is not touched at all."""
    resist: tuple[str, ...] = ()
    advantage: tuple[str, ...] = ()
    tags: tuple[Trait, ...] = ()
    resists_chosen_type: bool = False
    adds_to_maximum: int = 0
    """The hit points that it adds, unless the GM gives an `amount`."""
    bolsters: bool = False
    """It gives temporary hit points as each of the bearer's turns starts."""
    leaves: Condition | Literal[False] = False
    """When it ends, its bearer has this condition until the end of their next turn."""

    def ready(self, name: str) -> kit.ReadyEffect:
        """Return what `effect` needs to know of it."""
        asked = {"dc": self.save, "amount": self.adds_to_maximum or self.bolsters, "resist": self.resists_chosen_type}
        return kit.ReadyEffect(
            name=name,
            lasts=self.minutes * kit.MINUTE + self.hours * kit.HOUR or None,
            until=self.until,
            concentration=self.concentration,
            is_on_caster=self.on_caster,
            asks=tuple(argument for argument, is_asked in asked.items() if is_asked),
        )


@cache
def spells_of(options: Options) -> dict[str, Spell]:
    """Return the spells by id, as the edition that is played has them."""
    spells = {}
    for name, keys in _TABLES.items():
        figures = {key: value for key, value in keys.items() if key not in (*_PREFIX_OF_WORDS, "in_2014")}
        spells[name] = convert(figures | (keys.get("in_2014", {}) if options.is_2014 else {}), Spell)
    return spells


def cast(casting: kit.Casting, bearer: Character, table: Table) -> kit.AilmentRecord | None:
    """Return what a spell does to a bearer, or None if they are immune to it or make their save."""
    spell = spells_of(table.options)[casting.name]
    if spell.conditions and is_immune_to(bearer, spell.conditions[0], table):
        return None
    record = _record_of(spell, casting, bearer, table)
    if spell.resists_chosen_type and not casting.resist:
        with table.secretly():
            table.tell("cast_without_type", bearer)
    if spell.save is None or casting.dc is None:
        return record
    if saves(bearer, spell.save, casting.dc, table, code="ailment_save", name=record.label):
        table.tell("resists", bearer)
        return None
    return with_repeated_save(record, spell.save, casting.dc) if spell.repeats else record


def _record_of(spell: Spell, casting: kit.Casting, bearer: Character, table: Table) -> kit.AilmentRecord:
    modify = {figure: kit.Formula(each) if isinstance(each, str) else each for figure, each in spell.modify.items()}
    if spell.adds_to_maximum:
        modify["max_hp"] = spell.adds_to_maximum if casting.amount is None else casting.amount
    record = kit.AilmentRecord(
        name=casting.name,
        ready=casting.name,
        visible=spell.visible,
        modify=tuple(modify.items()),
        conditions=tuple(kit.shipped_record(condition, table) for condition in spell.conditions),
        resist=(*spell.resist, *casting.resist),
        advantage=spell.advantage,
        tags=tuple(tag.value for tag in spell.tags),
    )
    if spell.leaves:
        aftermath = Afflict(condition=kit.shipped_record(spell.leaves, table), until=kit.TurnEdge.END)
        record = replace(record, then=(kit.keep(kit.Order(action=aftermath)),))
    if spell.bolsters and (points := _points_of(casting, bearer, table)) > 0:
        record = replace(record, at=kit.TurnEdge.START, each=(kit.keep(kit.Order(action=Bolster(amount=points))),))
    return record


def _points_of(casting: kit.Casting, bearer: Character, table: Table) -> int:
    """A sheet does not say which ability casts, so it is taken to be the best of the three that can."""
    if casting.amount is not None:
        return casting.amount
    caster = bearer if casting.by is None else table.companion(casting.by) or bearer
    return max(caster.modifier(ability) for ability in CASTING_ABILITIES)

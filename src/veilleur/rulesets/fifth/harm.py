"""A hit: its dice, its save, the protections that it meets, and what it does to hit points and to concentration."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Annotated, Self

from msgspec import Struct, field
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import damage_types, hit_points
from veilleur.parts.saves import Difficulty, check_save_has_dc
from veilleur.rulesets.fifth import contagions
from veilleur.rulesets.fifth.character import Character, Table
from veilleur.rulesets.fifth.conditions import end_tagged, ills_giving, is_stone_of_2014, lift_from
from veilleur.rulesets.fifth.dying import fail
from veilleur.rulesets.fifth.resting import disturb
from veilleur.rulesets.fifth.rolls import DC_WITH_SAVE, NO_EDGE, Edge, RollingAction, saves
from veilleur.rulesets.fifth.terms import ABILITIES, Ability, Condition, DamageType, Trait
from veilleur.rulesets.fifth.vitals import die, fall, start_dying, with_regeneration_set

LOWEST_CONCENTRATION_DC = 10
HIGHEST_CONCENTRATION_DC = 30
MOST_PARTS = 12

Hit = Sequence[tuple[int, DamageType | None]]
"""The parts of a hit once they are rolled, each with its type."""


def roll_part(
    amount: int | kit.Formula, kind: DamageType | None, character: Character, table: Table
) -> tuple[int, DamageType | None]:
    """Ask for the dice of one part of a hit, and return it with its type."""
    of_type = kit.phrase("ask.damage.of_type", type=kind) if kind else ""
    return table.roll("damage", character, amount, of_type=of_type), kind


def _after_protections(character: Character, amount: int, kind: DamageType | None, table: Table) -> int:
    """Immunity comes first, then resistance, then vulnerability."""
    immunities = (*character.immune, DamageType.POISON) if is_stone_of_2014(character, table) else character.immune
    if not amount or damage_types.is_immune(character, kind, immunities, table):
        return 0
    if kind in character.resistances or character.has_tag(Trait.RESISTS_ALL):
        table.tell("damage_resisted", character, amount=amount, left=amount // 2)
        amount //= 2
    if kind in character.vulnerable:
        table.tell("damage_doubled", character, type=kind, amount=amount, total=2 * amount)
        amount *= 2
    return amount


def take_hit(
    character: Character, hit: Hit, table: Table, *, critical: bool = False, edge: Edge = NO_EDGE
) -> Character:
    """Deal a hit whose save, if it allows one, is already counted. `edge` is for the save that keeps concentration."""
    taken = [(_after_protections(character, amount, kind, table), kind) for amount, kind in hit]
    damage = min(sum(amount for amount, _ in taken), hit_points.MOST_POINTS * 2)
    table.tell("hit" if damage else "unharmed", character, amount=damage)
    if not damage:
        return character
    if any(amount and kind in character.regeneration_stopped_by for amount, kind in taken):
        character = replace(character, is_regeneration_stopped=True)

    absorbed = min(character.temporary, damage)
    if absorbed:
        table.tell("temporary_absorbs", character, amount=absorbed)
    character, lost = replace(character, temporary=character.temporary - absorbed), damage - absorbed
    if not character.hp:
        character = _hit_while_down(character, damage, lost, table, critical=critical)
    elif lost >= character.hp:
        character = bring_down(character, lost - character.hp, table)
    else:
        character = disturb(replace(character, hp=character.hp - lost), table)
        character = _keep_concentration(character, damage, edge, table)
    character = contagions.after_damage(_shake_off(character, table), [kind for amount, kind in taken if amount], table)
    return with_regeneration_set(character, table)


def _shake_off(character: Character, table: Table) -> Character:
    """End what damage ends, and ask the saves that it allows."""
    for ailment in character.ailments:
        save, name = ailment.record.beat_save, ailment.record.label
        if save and save.kind and Trait.SAVES_WHEN_HURT in ailment.record.tags and not character.dead:
            ability, edge = Ability(save.kind), Edge(advantage=True)
            with table.secretly(ailment.secret):
                if saves(character, ability, save.dc, table, code="ailment_beat_save", edge=edge, name=name):
                    character = kit.end_ailments(character, [ailment], table)
    drugs = ills_giving(character, Condition.UNCONSCIOUS)
    sleeps = [each for each in drugs if Trait.WAKES_WITH_DAMAGE in each.record.tags]
    return end_tagged(lift_from(sleeps, Condition.UNCONSCIOUS, character, table), Trait.ENDS_WITH_DAMAGE, table)


def bring_down(character: Character, left_over: int, table: Table) -> Character:
    """Take the last hit point, with so much damage left over."""
    character = replace(character, hp=0)
    if character.regenerates_at_zero:
        table.tell("falls_regenerating", character)
        return fall(character, table)
    if not character.makes_death_saves:
        return die(character, "foe_dies", table)
    if left_over >= character.max_hp:
        return die(character, "dies_outright", table)
    table.tell("falls_dying", character)
    return start_dying(fall(character, table), table)


def _hit_while_down(character: Character, damage: int, lost: int, table: Table, *, critical: bool) -> Character:
    if character.regenerates_at_zero:
        return character
    if damage >= character.max_hp:
        return die(character, "dies_outright", table)
    if not lost:
        return character
    if not character.makes_death_saves:
        return die(character, "foe_dies", table)
    return fail(start_dying(character, table), 2 if critical else 1, table)


def _keep_concentration(character: Character, damage: int, edge: Edge, table: Table) -> Character:
    held = character.concentration
    if held is None:
        return character
    dc = max(LOWEST_CONCENTRATION_DC, damage // 2)
    if not table.options.is_2014:
        dc = min(dc, HIGHEST_CONCENTRATION_DC)
    with table.secretly(held.secret):
        is_kept = saves(character, Ability.CONSTITUTION, dc, table, code="concentration", edge=edge, name=held.label)
    return character if is_kept else kit.end_concentration(character, table)


class OnSave(StrEnum):
    """What is left of a hit for someone who makes its save."""

    HALF = "half"
    NONE = "none"


class Part(Struct, frozen=True, kw_only=True):
    """One more part of a hit, with a type of its own."""

    amount: kit.Amount
    damage_type: DamageType | None = field(default=None, name="type")


class Damage(RollingAction, frozen=True, kw_only=True):
    """Deal a hit of one or more parts, which a save may halve or cancel."""

    name = "damage"
    positional = ("amount",)
    quick = ("amount", "critical", "type", "save", "dc", "on_save", "advantage", "disadvantage")
    pencil = (*quick, "also")
    only_with = {**DC_WITH_SAVE, **dict.fromkeys(("on_save", "advantage", "disadvantage"), ("save", ABILITIES))}
    amount: kit.Amount
    damage_type: DamageType | None = field(default=None, name="type")
    critical: bool = False
    save: Ability | None = None
    dc: Difficulty | None = None
    on_save: OnSave = OnSave.HALF
    also: Annotated[tuple[Part, ...], kit.between(0, MOST_PARTS)] = ()

    @property
    def shares_dice(self) -> bool:
        """Damage that allows a save is rolled once for all who are caught in it."""
        return self.save is not None

    def with_amounts(self, change: Callable[[int | kit.Formula, str | None], int | kit.Formula]) -> Self:
        amount = change(self._thrown(self.amount), self.damage_type)
        also = tuple(replace(part, amount=change(self._thrown(part.amount), part.damage_type)) for part in self.also)
        return replace(self, amount=amount, also=also)

    def _thrown(self, amount: int | kit.Formula) -> int | kit.Formula:
        """A critical doubles the dice, and a plain number is final."""
        return amount.with_dice_doubled() if self.critical and isinstance(amount, kit.Formula) else amount

    def check(self, character: Character, table: Table) -> None:
        check_save_has_dc(self.save, self.dc, ABILITIES)

    def apply(self, character: Character, table: Table) -> Character:
        parts = (Part(amount=self.amount, damage_type=self.damage_type), *self.also)
        hit = [roll_part(self._thrown(part.amount), part.damage_type, character, table) for part in parts]
        total = sum(amount for amount, _ in hit)
        if total and self.save and saves(character, self.save, self.dc or 0, table, edge=self.edge):
            if self.on_save is OnSave.NONE:
                table.tell("avoids_damage", character)
                return character
            table.tell("halved", character, amount=total)
            hit = [(amount // 2, kind) for amount, kind in hit]
        return take_hit(character, hit, table, critical=self.critical, edge=NO_EDGE if self.save else self.edge)

"""What the game adds to the course of any ailment, be it one that it ships or one that the GM has written."""

from collections.abc import Iterable, Sequence

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.fifth import contagions, exposure, spells
from veilleur.rulesets.fifth.character import Action, Character, Table
from veilleur.rulesets.fifth.conditions import after_gain, causes_of, is_immune_to, is_stone_of_2014, with_changed
from veilleur.rulesets.fifth.exhaustion import Levels, exhaust
from veilleur.rulesets.fifth.harm import bring_down, roll_part, take_hit
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.resting import gain_short_rest
from veilleur.rulesets.fifth.rolls import Edge, saves
from veilleur.rulesets.fifth.terms import (
    ABILITIES,
    CONDITIONS,
    ILLS,
    RECORDS,
    Ability,
    Condition,
    DamageType,
    Ill,
    Trait,
)
from veilleur.rulesets.fifth.vitals import maximum_of, with_maximum, with_regeneration_set


class Harm(Action, frozen=True, kw_only=True):
    """An ailment deals damage, and then gives levels of exhaustion."""

    name = "harm"
    amount: kit.KeptAmount = 0
    damage_type: DamageType | None = field(default=None, name="type")
    exhaustion: Levels = 0

    def apply(self, character: Character, table: Table) -> Character:
        if self.amount:
            character = take_hit(character, [roll_part(self.amount, self.damage_type, character, table)], table)
        if self.exhaustion and not character.dead:
            character = exhaust(character, self.exhaustion, table)
        return character


class Ailments(kit.Ailments[Character, Options, kit.Nothing]):
    """A save is that of an ability, and a condition has the same consequences whatever gives it."""

    files = RECORDS
    harm = Harm
    saves = ABILITIES
    tags = tuple(trait.value for trait in Trait)
    advantages = ("attack", "saves", *ABILITIES, "death_saves", "checks", "initiative")
    resistances = tuple(kind.value for kind in DamageType)
    in_own_dues = (kit.AilmentKind.CONDITION,)
    kept_by_the_dead = (kit.AilmentKind.CONDITION, kit.AilmentKind.DISEASE, kit.AilmentKind.CURSE)
    lasting_tags = frozenset({Trait.SUFFOCATES})
    has_own_rests = True

    def is_immune(self, character: Character, record: kit.AilmentRecord, table: Table) -> bool:
        if record.kind in (kit.AilmentKind.POISON, kit.AilmentKind.DISEASE) and is_stone_of_2014(character, table):
            table.tell("is_stone", character, name=record.label)
            return True
        return record.kind is kit.AilmentKind.CONDITION and is_immune_to(character, record.name, table)

    def can_hold(self, character: Character) -> bool:
        return not character.is_incapacitated

    def as_met(self, character: Character, record: kit.AilmentRecord, table: Table) -> kit.AilmentRecord | None:
        return exposure.as_met(character, record, table) if record.kind in ILLS else record

    def rolls_save(self, character: Character, resistance: kit.Resistance, table: Table) -> bool:
        save, record = resistance.save, resistance.ailment.record
        if exposure.is_inured(character, record):
            return True
        ability, edge = Ability(save.kind or Ability.CONSTITUTION), Edge(save.advantage, save.disadvantage)
        return saves(character, ability, save.dc, table, code=resistance.code, edge=edge, name=record.label)

    def after_resisting(self, character: Character, resistance: kit.Resistance, table: Table) -> Character:
        record, is_first = resistance.ailment.record, resistance.code == "ailment_save"
        if record.is_word and record.name == Ill.SEWER_PLAGUE and not is_first:
            return contagions.plague_recedes(character, table)
        if Trait.HALF_ON_SAVE not in record.tags:
            return character
        for order in map(kit.order_of, record.harm if is_first else record.each):
            if order and isinstance(order.action, Harm) and order.action.amount:
                amount, kind = roll_part(order.action.amount, order.action.damage_type, character, table)
                table.tell("halved", character, amount=amount)
                character = take_hit(character, [(amount // 2, kind)], table)
        return character

    def after_harm(self, before: Character, after: Character, ailment: kit.Ailment, table: Table) -> Character:
        """Count the hit points that cannot be healed, or the levels that air will take off."""
        if Trait.UNHEALABLE in ailment.record.tags:
            done = before.hp - after.hp
        elif ailment.name == Ill.SUFFOCATION:
            done = after.exhaustion - before.exhaustion
        else:
            return after
        return with_changed(after, ailment, replace(ailment, tally=ailment.tally + done), table)

    def on_gained(self, character: Character, ailment: kit.Ailment, table: Table) -> Character:
        return character if ailment.is_dormant else self.on_broken_out(character, ailment, table)

    def on_broken_out(self, character: Character, ailment: kit.Ailment, table: Table) -> Character:
        tags = [tag for record in (ailment.record, *ailment.record.conditions) for tag in record.tags]
        if Trait.SUFFOCATES in tags:
            character = bring_down(character, 0, table)
        if Trait.BREAKS_CONCENTRATION in tags:
            character = kit.end_concentration(character, table)
        if Trait.LIFTS_POISONED in tags:
            character = kit.end_ailments(character, causes_of(character, Condition.POISONED), table)
        if character.dead or not (Trait.INCAPACITATES in tags or Trait.ENDS_IF_INCAPACITATED in tags):
            return character
        return after_gain(character, table)

    def on_ended(self, character: Character, ailment: kit.Ailment, table: Table) -> Character:
        """Air lifts what choking gave. Whoever lies knocked out for the whole hour has had a short rest."""
        if Trait.UNHEALABLE in ailment.record.tags or Trait.SUFFOCATES in ailment.record.tags:
            return with_regeneration_set(character, table)
        if ailment.name == Ill.SUFFOCATION and ailment.tally and not character.dead:
            return exhaust(character, -ailment.tally, table)
        is_knock_out = ailment.name == Condition.UNCONSCIOUS and Trait.ENDS_WITH_HEALING in ailment.record.tags
        return gain_short_rest(character, table) if is_knock_out and ailment.left == 0 and character.hp else character


def _added_to_maximum(character: Character) -> int:
    """Return what effects add to the maximum, without what others take from it."""
    amounts = (amount for record in character.records for figure, amount in record.modify if figure == "max_hp")
    return sum(amount for amount in amounts if isinstance(amount, int) and amount > 0)


class Effects(kit.Effects[Character, Options, kit.Nothing]):
    """The rules read each figure with its bonus, so only the maximum of hit points has to follow an effect."""

    modifiable = ("ac", "attack", "saves", "initiative", *ABILITIES, "max_hp")
    ill_actions = ("poison", "infect", "hazard")

    def on_modified(self, before: Character, after: Character, table: Table) -> Character:
        return with_maximum(after, table, hp_rises=_added_to_maximum(after) > _added_to_maximum(before))

    def without_effects(self, character: Character) -> Character:
        plain = super().without_effects(character)
        maximum = maximum_of(plain, Options())
        return replace(plain, max_hp=maximum, hp=min(plain.hp, maximum))

    def conditions(self) -> Iterable[kit.Shortcut]:
        for condition in CONDITIONS:
            yield kit.Shortcut(kit.phrase(f"value.{condition}"), {"action": "afflict", "condition": condition})
        yield kit.Shortcut(kit.phrase("card.one_more_exhaustion"), {"action": "exhaust"})
        for kind, action in zip(ILLS, self.ill_actions, strict=True):
            for name in RECORDS.names(kind):
                yield kit.Shortcut(kit.phrase(f"value.{name}"), {"action": action, "standard": name}, kind)

    def ready_made(self, options: Options) -> Sequence[kit.ReadyEffect]:
        return [spell.ready(name) for name, spell in spells.spells_of(options).items()]

    def cast(self, casting: kit.Casting, bearer: Character, table: Table) -> kit.AilmentRecord | None:
        return spells.cast(casting, bearer, table)

"""A blow takes hit points, and may give a serious wound, knock its victim out or kill them."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hit_points
from veilleur.parts.hit_points import MOST_POINTS
from veilleur.parts.rests import disturb
from veilleur.rulesets.anderia.character import FATAL_WOUNDS, Character, Due, Table, is_dying, is_secretly_diseased
from veilleur.rulesets.anderia.checks import warn_if_cannot_mend
from veilleur.rulesets.anderia.conditions import (
    new_gain,
    outlasts,
    plain_gains,
    regain_consciousness,
    weaken,
    with_gain,
)
from veilleur.rulesets.anderia.disease_records import DawnHarm
from veilleur.rulesets.anderia.fate import roll_fate
from veilleur.rulesets.anderia.options import Fate, Options
from veilleur.rulesets.anderia.terms import ATTRIBUTES, HIGHEST_MODIFIER, LOWEST_MODIFIER, Condition, Stat, State
from veilleur.rulesets.anderia.unseen import is_unseen

CRITICAL_FACTOR = 2
COUNTDOWN_DIE = 4
KNOCKOUT_MINUTES = "1d6"
SCAR_DIE = "1d6"


def as_dead(character: Character) -> Character:
    """Return the character dead. The figures and the lasting ills stay as they were; every timer stops."""
    # What a source holds by concentration is left for the engine to end, since that bears on the source.
    lasting = (
        each
        for each in character.ailments
        if each.is_held or (each.left is None and each.name != Condition.UNCONSCIOUS)
    )
    return replace(
        character,
        dead=True,
        ailments=tuple(lasting),
        afflictions=(),
        countdown=None,
        temporary_left=None,
        deprivation=None,
        rest=None,
        disease_dawn=kit.DAY,
        wound_dawn=kit.DAY,
    )


def blow(character: Character, amount: int, table: Table) -> Character:
    """Deal lethal damage, from a weapon or from a condition."""
    character = hit_points.lose(character, amount, table)
    if not amount:
        return character
    threshold = character.threshold
    wounded = amount > threshold
    if wounded:
        table.tell("over_threshold", character, threshold=threshold)
        character = _serious_wound(character, table)
        if character.dead:
            return character
    if character.hp:
        return _faint_if_overwhelmed(character, table)
    if character.foe and table.options.foes_die_at_zero:
        table.tell("foe_dies", character)
        return as_dead(character)
    if is_dying(character):
        return character
    table.tell("at_zero", character)
    return _life_or_death(character, table, spare_wound=wounded and table.options.one_wound_a_blow)


def _serious_wound(character: Character, table: Table) -> Character:
    """A serious wound weakens, and the fourth kills."""
    character = replace(character, serious_wounds=character.serious_wounds + 1)
    if character.serious_wounds >= FATAL_WOUNDS:
        table.tell("dies_of_wounds", character)
        return as_dead(character)
    character = weaken(character, table)
    if character.serious_wounds == 1:
        warn_if_cannot_mend(character, table)
    return character


def _life_or_death(character: Character, table: Table, *, spare_wound: bool) -> Character:
    """At 0 hp a character dies, gets up with 1 hp, or falls with a serious wound and 1d4 + CON rounds to live."""
    fate = roll_fate(character, table)
    if fate is Fate.DEAD:
        table.tell("dies_outright", character)
        return as_dead(character)
    if fate is Fate.CONSCIOUS:
        table.tell("stays_up", character)
        return regain_consciousness(character, table)
    if spare_wound:
        table.tell("falls", character)
    else:
        table.tell("falls_wounded", character)
        character = _serious_wound(character, table)
        if character.dead:
            return character
    if fate is Fate.SCARRED:
        character = _scar(character, table)
    dice = kit.Roll(code="countdown", dice=((1, COUNTDOWN_DIE),), modifiers=((Stat.CON.value, character.current_con),))
    rounds = table.ask(dice, character)
    if rounds < 1:
        table.tell("one_round_at_least", character)
        rounds = 1
    table.tell("dying", character, rounds=rounds)
    return replace(character, countdown=rounds * table.options.round_seconds)


def _scar(character: Character, table: Table) -> Character:
    """A scar takes 1 from a characteristic for good."""
    stats = tuple(Stat)
    face = table.roll("scar", character, SCAR_DIE)
    stat = stats[max(1, min(face, len(stats))) - 1]  # a one-off modifier may push it off the die
    table.tell("scarred", character, stat=stat)
    return replace(with_stat_changed(character, stat, -1), scars=(*character.scars, stat))


def with_stat_changed(character: Character, stat: Stat, by: int) -> Character:
    """Return the character with one characteristic raised or lowered, within its bounds."""
    modifier = max(LOWEST_MODIFIER, min(getattr(character, ATTRIBUTES[stat]) + by, HIGHEST_MODIFIER))
    return replace(character, **{ATTRIBUTES[stat]: modifier})


def knock_out(character: Character, table: Table) -> Character:
    """Leave the character unconscious for 1d6 minutes, unless they already are for longer."""
    minutes = max(1, table.roll("knockout", character, KNOCKOUT_MINUTES))
    knockout = new_gain(Condition.UNCONSCIOUS, table, minutes * kit.MINUTE)
    if any(outlasts(each.left, knockout.left) for each in plain_gains(character, Condition.UNCONSCIOUS)):
        table.tell("stays_out", character)
    else:
        table.tell("out_for", character, minutes=minutes)
    return with_gain(character, knockout)


def _faint_if_overwhelmed(character: Character, table: Table) -> Character:
    if character.temporary < character.hp or character.state is not State.UP:
        return character
    table.tell("overwhelmed", character, temporary=character.temporary, hp=character.hp)
    return knock_out(character, table)


def temporary_duration(character: Character, options: Options) -> int | None:
    """Return how long the character's temporary damage lasts from now, or None. The diseased keep theirs."""
    if not character.temporary or character.diseased:
        return None
    return options.temporary_hours * kit.HOUR


def temporary_blow(character: Character, amount: int, table: Table) -> Character:
    """Deal temporary damage, which knocks out without wounding, and can kill only the diseased."""
    if not amount:
        table.tell("unharmed", character)
        return character
    table.tell("hit_temporary", character, amount=amount)
    character = replace(character, temporary=min(character.temporary + amount, MOST_POINTS))
    if not character.diseased:
        character = replace(character, temporary_left=temporary_duration(character, table.options))
    elif character.temporary >= character.max_hp:
        with table.secretly(is_secretly_diseased(character)):
            table.tell("dies_of_disease", character, max_hp=character.max_hp)
        return as_dead(character)
    return _faint_if_overwhelmed(character, table)


def corrode(character: Character, amount: int | kit.Formula, table: Table) -> Character:
    """Let acid eat metal armour for good, as far as there is any."""
    lost = min(table.roll("acid", character, amount), character.metal_armor)
    table.tell("corroded" if lost else "not_corroded", character, amount=lost)
    return replace(character, metal_armor=character.metal_armor - lost, defense=character.defense - lost)


def _run_out_of_time(character: Character, table: Table) -> Character:
    table.tell("dies_unaided", character)
    return as_dead(character)


def _fade(character: Character, table: Table) -> Character:
    table.tell("temporary_fades", character)
    return replace(character, temporary=0, temporary_left=None)


def harm_dues(character: Character) -> Iterator[Due]:
    """Yield the death of a dying character, and the end of temporary damage."""
    if character.countdown is not None:
        yield kit.Due(character.countdown, "death", _run_out_of_time)
    if character.temporary_left is not None:
        yield kit.Due(character.temporary_left, "temporary_fades", _fade, secret=is_unseen(character, "temporary"))


class Damage(hit_points.Damage[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """Deal a blow, which also interrupts a rest unless it comes from an effect."""

    quick = pencil = ("amount", "temporary", "critical")
    temporary: bool = False
    critical: bool = False

    def apply(self, character: Character, table: Table) -> Character:
        amount = table.roll("damage", character, self.amount)
        if self.critical and amount:
            doubled = amount * CRITICAL_FACTOR
            table.tell("critical_hit", character, amount=amount, factor=CRITICAL_FACTOR, total=doubled)
            amount = doubled
        elif amount and character.state is not State.UP and not table.in_effect:
            table.tell("not_doubled", character)
        deal = temporary_blow if self.temporary else blow
        character = deal(character, amount, table)
        return disturb(character, table) if amount and not table.in_effect else character


class Harm(DawnHarm[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """An ailment deals a blow, then temporary damage, then acid. It interrupts no rest."""

    name = "harm"
    damage: kit.KeptAmount = 0
    temporary: kit.KeptAmount = 0
    acid: kit.KeptAmount = 0

    def apply(self, character: Character, table: Table) -> Character:
        if self.damage:
            character = blow(character, table.roll("damage", character, self.damage), table)
        if self.temporary and not character.dead:
            character = temporary_blow(character, table.roll("damage", character, self.temporary), table)
        if self.acid and not character.dead:
            character = corrode(character, self.acid, table)
        return character

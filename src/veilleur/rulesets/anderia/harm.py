"""A blow takes hit points, and may give a serious wound, knock its victim out or kill them."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import (
    ATTRIBUTES,
    HIGHEST_MODIFIER,
    LOWEST_MODIFIER,
    MOST_POINTS,
    Condition,
    Fate,
    Held,
    Hero,
    Options,
    Stat,
    State,
    Table,
    is_dying,
    modifier_of,
    state_of,
)
from veilleur.rulesets.anderia.checks import warn_if_cannot_mend
from veilleur.rulesets.anderia.conditions import regain_consciousness, weaken, with_condition
from veilleur.rulesets.anderia.fate import roll_fate
from veilleur.rulesets.anderia.rests import disturb

BASE_THRESHOLD = 5
FATAL_WOUNDS = 4
COUNTDOWN_DIE = 4
KNOCKOUT_MINUTES = "1d6"
SCAR_DIE = "1d6"


def threshold_of(hero: Hero) -> int:
    """Return the most damage that one blow can do without giving a serious wound."""
    return BASE_THRESHOLD + hero.level // 2 + hero.constitution + hero.strength


def as_dead(hero: Hero) -> Hero:
    """Return the character dead. The figures and the lasting ills stay as they were; every timer stops."""
    lasting = (held for held in hero.conditions if held.left is None and held.tick is None)
    return replace(
        hero,
        dead=True,
        conditions=tuple([held for held in lasting if held.condition is not Condition.UNCONSCIOUS]),
        countdown=None,
        temporary_left=None,
        deprivation=None,
        rest=None,
        disease_dawn=kit.DAY,
        wound_dawn=kit.DAY,
    )


def blow(hero: Hero, amount: int, table: Table) -> Hero:
    """Deal lethal damage, from a weapon or from a condition."""
    if not amount:
        table.tell("unharmed", hero)
        return hero
    table.tell("hit", hero, amount=amount)
    hero = replace(hero, hp=max(0, hero.hp - amount))
    threshold = threshold_of(hero)
    wounded = amount > threshold
    if wounded:
        table.tell("over_threshold", hero, threshold=threshold)
        hero = _serious_wound(hero, table)
        if hero.dead:
            return hero
    if hero.hp:
        return _faint_if_overwhelmed(hero, table)
    if is_dying(hero):
        return hero
    table.tell("at_zero", hero)
    return _life_or_death(hero, table, spare_wound=wounded and table.options.one_wound_a_blow)


def _serious_wound(hero: Hero, table: Table) -> Hero:
    hero = replace(hero, serious_wounds=hero.serious_wounds + 1)
    if hero.serious_wounds >= FATAL_WOUNDS:
        table.tell("dies_of_wounds", hero)
        return as_dead(hero)
    hero = weaken(hero, table)
    if hero.serious_wounds == 1:
        warn_if_cannot_mend(hero, table)
    return hero


def _life_or_death(hero: Hero, table: Table, *, spare_wound: bool) -> Hero:
    fate = roll_fate(hero, table)
    if fate is Fate.DEAD:
        table.tell("dies_outright", hero)
        return as_dead(hero)
    if fate is Fate.CONSCIOUS:
        table.tell("stays_up", hero)
        return regain_consciousness(hero)
    if spare_wound:
        table.tell("falls", hero)
    else:
        table.tell("falls_wounded", hero)
        hero = _serious_wound(hero, table)
        if hero.dead:
            return hero
    if fate is Fate.SCARRED:
        hero = _scar(hero, table)
    dice = kit.Roll(code="countdown", dice=((1, COUNTDOWN_DIE),), modifiers=((Stat.CON.value, hero.constitution),))
    rounds = table.ask(dice, hero)
    if rounds < 1:
        table.tell("one_round_at_least", hero)
        rounds = 1
    table.tell("dying", hero, rounds=rounds)
    return replace(hero, countdown=rounds * table.options.round_seconds)


def _scar(hero: Hero, table: Table) -> Hero:
    stats = tuple(Stat)
    face = max(1, min(table.roll("scar", hero, SCAR_DIE), len(stats)))  # a one-off modifier may push it off the die
    stat = stats[face - 1]
    table.tell("scarred", hero, stat=stat)
    return replace(with_stat_changed(hero, stat, -1), scars=(*hero.scars, stat))


def with_stat_changed(hero: Hero, stat: Stat, by: int) -> Hero:
    """Return the character with one characteristic raised or lowered, within its bounds."""
    modifier = max(LOWEST_MODIFIER, min(modifier_of(hero, stat) + by, HIGHEST_MODIFIER))
    return replace(hero, **{ATTRIBUTES[stat]: modifier})


def knock_out(hero: Hero, table: Table) -> Hero:
    """Leave the character unconscious for 1d6 minutes, unless they already are for longer."""
    minutes = max(1, table.roll("knockout", hero, KNOCKOUT_MINUTES))
    knockout = Held(Condition.UNCONSCIOUS, minutes * kit.MINUTE)
    hero = with_condition(hero, knockout)
    if knockout in hero.conditions:
        table.tell("out_for", hero, minutes=minutes)
    else:
        table.tell("stays_out", hero)
    return hero


def _faint_if_overwhelmed(hero: Hero, table: Table) -> Hero:
    if hero.temporary < hero.hp or state_of(hero) is not State.UP:
        return hero
    table.tell("overwhelmed", hero, temporary=hero.temporary, hp=hero.hp)
    return knock_out(hero, table)


def temporary_duration(hero: Hero, options: Options) -> int | None:
    """Return how long the character's temporary damage lasts from now, or None. The diseased keep theirs."""
    if not hero.temporary or hero.disease:
        return None
    return options.temporary_hours * kit.HOUR


def temporary_blow(hero: Hero, amount: int, table: Table) -> Hero:
    """Deal temporary damage, which knocks out without wounding, and can kill only the diseased."""
    if not amount:
        table.tell("unharmed", hero)
        return hero
    table.tell("hit_temporary", hero, amount=amount)
    hero = replace(hero, temporary=min(hero.temporary + amount, MOST_POINTS))
    if hero.disease is None:
        hero = replace(hero, temporary_left=temporary_duration(hero, table.options))
    elif hero.temporary >= hero.max_hp:
        with table.secretly(hero.disease.is_unknown):
            table.tell("dies_of_disease", hero, max_hp=hero.max_hp)
        return as_dead(hero)
    return _faint_if_overwhelmed(hero, table)


def _run_out_of_time(hero: Hero, table: Table) -> Hero:
    table.tell("dies_unaided", hero)
    return as_dead(hero)


def _fade(hero: Hero, table: Table) -> Hero:
    table.tell("temporary_fades", hero)
    return replace(hero, temporary=0, temporary_left=None)


def harm_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the death of a dying character, and the end of temporary damage."""
    if hero.countdown is not None:
        yield kit.Due(hero.countdown, "death", _run_out_of_time)
    if hero.temporary_left is not None:
        yield kit.Due(hero.temporary_left, "temporary_fades", _fade)


class Damage(kit.Action, frozen=True, kw_only=True):
    """Deal a blow, which also interrupts a rest."""

    name = "damage"
    positional = ("amount",)
    quick = ("amount", "temporary")
    amount: kit.Amount
    temporary: bool = False

    def apply(self, hero: Hero, table: Table) -> Hero:
        amount = table.roll("damage", hero, self.amount)
        deal = temporary_blow if self.temporary else blow
        hero = deal(hero, amount, table)
        return disturb(hero, table) if amount else hero

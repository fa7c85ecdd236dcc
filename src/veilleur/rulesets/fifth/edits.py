"""The GM can set any of a character's values by hand. Nothing here rolls."""

from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.parts import hit_points, hunger, levels
from veilleur.rulesets.fifth import hit_dice, resting
from veilleur.rulesets.fifth.care import brought_back
from veilleur.rulesets.fifth.character import DEATH_SAVES, FATAL_EXHAUSTION, Character, Table
from veilleur.rulesets.fifth.conditions import after_gain, ills_giving, lift_from
from veilleur.rulesets.fifth.dying import LONGEST_SLEEP
from veilleur.rulesets.fifth.sheet import Sheet, modifier_of
from veilleur.rulesets.fifth.terms import Ability, Condition, State, Trait
from veilleur.rulesets.fifth.vitals import (
    as_dead,
    fall,
    maximum_of,
    no_longer_dying,
    start_dying,
    with_regeneration_set,
)

_COUNTS = ("temporary", "max_hp_lost", "successes", "failures", "exhaustion")
_STORED_AS_GIVEN = {*Sheet.__struct_fields__, *_COUNTS} - {"hp", "hit_dice"}


def create(sheet: Sheet, table: Table) -> Character:
    """Make a character from a sheet."""
    blank = Character(level=sheet.level, own_max_hp=sheet.own_max_hp, max_hp=sheet.own_max_hp, hp=sheet.own_max_hp)
    return edit(blank, kit.Edits(asdict(sheet)), table)


def edit(before: Character, changes: kit.Edits, table: Table) -> Character:
    """Set values by hand. The state follows the figures, unless it is given: the figures then follow it."""
    character = before
    if before.dead and changes.value("state", State.DEAD) is not State.DEAD:
        character = replace(before, exhaustion=min(before.exhaustion, FATAL_EXHAUSTION - 1))
        character = brought_back(character, table.options)
    character = _edit_conditions(_edit_figures(character, changes), changes, table)
    character = replace(character, max_hp=maximum_of(character, table.options))
    character = hit_points.edited(character, changes)
    character = hunger.edited(character, changes, secret=table.secret)
    character = resting.edited(hit_dice.edited(before, character, changes), changes, table)

    state = changes.value("state", _implied_state(before, character))
    if state is State.DEAD:
        character = as_dead(character)
    elif _is_fatal(character):
        raise kit.Refused("figures_of_the_dead")
    elif state in (State.DYING, State.STABLE) or (state is State.UNCONSCIOUS and _is_down_regenerating(character)):
        character = _at_zero(before, character, state, changes, table)
    else:
        character = _above_zero(before, character, state, changes, table)
    if character.state is not before.state:
        kit.refuse_in_secret(before, table)
    return with_regeneration_set(character, table)


def _edit_figures(before: Character, changes: kit.Edits) -> Character:
    """A save or an initiative that was given follows a change of its score, unless it is set too."""
    character = replace(before, **{key: changes[key] for key in _STORED_AS_GIVEN if key in changes})
    if "hit_dice" in changes:
        dice: int | kit.Formula | None = changes.value("hit_dice", None)
        text = None if dice is None else levels.dice_text(levels.sides_of_each(dice))
        character = replace(character, hit_dice=kit.Formula(text) if text else None)
    for ability in Ability:
        key = ability.attribute
        change = modifier_of(getattr(character, key)) - modifier_of(getattr(before, key))
        if "saves" not in changes and getattr(before.saves, key) is not None:
            character = replace(character, saves=replace(character.saves, **{key: getattr(before.saves, key) + change}))
        if ability is Ability.DEXTERITY and "initiative" not in changes and before.initiative is not None:
            character = replace(character, initiative=before.initiative + change)
    return character


def _edit_conditions(character: Character, changes: kit.Edits, table: Table) -> Character:
    """A condition that stays on the list keeps its gains, and a new one has no end."""
    listed = changes.value("condition_names", character.condition_names)
    for condition in Condition:
        if condition not in listed or condition in character.immune_to:
            character = _without(character, condition, table)
        elif not character.has_condition(condition):
            character = _with(character, condition, table)
    return character


def _with(character: Character, condition: Condition, table: Table) -> Character:
    gain = kit.Ailment(record=kit.shipped_record(condition, table), secret=table.secret)
    return after_gain(kit.with_ailments(character, [*character.ailments, gain], table), table)


def _without(character: Character, condition: Condition, table: Table) -> Character:
    gains, ills = character.gains_of(condition), ills_giving(character, condition)
    if any(gain.as_known() for gain in (*gains, *ills)):
        kit.refuse_in_secret(character, table)
    character = replace(character, ailments=tuple(each for each in character.ailments if each not in gains))
    return lift_from(ills, condition, character, table)


def _is_fatal(character: Character) -> bool:
    return character.failures == DEATH_SAVES or character.exhaustion == FATAL_EXHAUSTION or not character.max_hp


def _is_down_regenerating(character: Character) -> bool:
    return character.regenerates_at_zero and not character.hp


def _implied_state(before: Character, character: Character) -> State:
    """Return the state that goes with the figures, where the GM names none."""
    if before.dead or _is_fatal(character):
        return State.DEAD
    if character.hp:
        is_out = any(
            each.name == Condition.UNCONSCIOUS and not _ends_with_healing(each, before, character)
            for each in character.records
        )
        return State.UNCONSCIOUS if is_out else State.UP
    if character.regenerates_at_zero:
        return State.UNCONSCIOUS
    if (before.state is State.STABLE and not character.failures) or character.successes == DEATH_SAVES:
        return State.STABLE
    return State.DYING if character.makes_death_saves or before.state is State.DYING else State.DEAD


def _ends_with_healing(record: kit.AilmentRecord, before: Character, after: Character) -> bool:
    return Trait.ENDS_WITH_HEALING in record.tags and after.hp > before.hp


def _at_zero(before: Character, character: Character, state: State, changes: kit.Edits, table: Table) -> Character:
    if changes.get("hp"):
        raise kit.Refused("fallen_with_hp")
    if character.regenerates_at_zero and state is not State.UNCONSCIOUS:
        raise kit.Refused("regenerates_instead", who=character.name)
    if character.rest and not before.rest:
        raise kit.Refused("fallen_do_not_rest")
    is_falling = before.hp > 0 and "condition_names" not in changes
    character = (
        fall(character, table) if is_falling else kit.end_concentration(replace(character, hp=0, rest=None), table)
    )
    if state is State.DYING:
        return start_dying(replace(character, successes=min(character.successes, DEATH_SAVES - 1)), table)
    if state is State.UNCONSCIOUS:
        return no_longer_dying(character)
    # An edit rolls nothing, so it gives the most that the die could.
    waking = changes.value("wakes_in", character.waking)
    return replace(no_longer_dying(character), waking=LONGEST_SLEEP * kit.HOUR if waking is None else waking)


def _above_zero(before: Character, character: Character, state: State, changes: kit.Edits, table: Table) -> Character:
    if changes.get("hp") == 0:
        raise kit.Refused("not_at_zero", state=state)
    if before.hp and (changes.get("successes") or changes.get("failures") or changes.get("wakes_in")):
        raise kit.Refused("only_at_zero")
    character = no_longer_dying(replace(character, hp=max(1, character.hp)))
    if state is State.UP:
        return _without(character, Condition.UNCONSCIOUS, table)
    return (
        character if character.has_condition(Condition.UNCONSCIOUS) else _with(character, Condition.UNCONSCIOUS, table)
    )

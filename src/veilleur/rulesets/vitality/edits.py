"""A character is edited here, when the GM sets any value."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.creature import PENALTIES
from veilleur.parts.srd35.edits import (
    cannot_be_hidden,
    refuse_for_the_dead,
    refuse_life_without_con,
    with_harms,
    with_standard_sheet,
    with_stun_and_rest,
)
from veilleur.parts.srd35.fatigue import restart_rest
from veilleur.parts.srd35.levels import edited_level_and_points
from veilleur.rulesets.vitality.aftermath import aftermath, with_points_moved, with_wounds_moved
from veilleur.rulesets.vitality.character import WAKING_STATES, Character, State, Table
from veilleur.rulesets.vitality.counts import with_counts_in_step
from veilleur.rulesets.vitality.dying import die, start_dying, stop_dying


def edit(character: Character, changes: kit.Edits, table: Table) -> Character:
    """Return the character with the values that the GM has set, and the others brought into line."""
    edited = _with_sheet(character, changes)
    edited = with_points_moved(edited, with_harms(edited, changes, table))
    edited = _with_max_wounds(edited, changes)
    edited = _with_points(edited, changes)
    if _crosses_zero_by_the_rules(character, edited, changes):
        edited = _with_fatigue(edited, changes)
        edited = aftermath(replace(edited, wounds=character.wounds), edited, table)
    else:
        edited = _with_state(edited, changes, table)
        edited = _with_fatigue(edited, changes)
    _refuse_what_has_no_effect(character, edited, changes)
    if edited.dead:
        return die(edited)
    edited = with_counts_in_step(_with_timers(edited, changes, table))
    if cannot_be_hidden(character, edited):
        kit.refuse_in_secret(character, table)
    return edited


def _crosses_zero_by_the_rules(character: Character, edited: Character, changes: kit.Edits) -> bool:
    """Tell whether a new size or wound bonus takes wounds across 0, which has its usual effects, save included."""
    if character.dead or "state" in changes or "wounds" in changes or "con" in changes:
        return False
    if "size" not in changes and "wound_bonus" not in changes:
        return False
    return (character.wounds > 0) != (edited.wounds > 0)


def _refuse_what_has_no_effect(character: Character, edited: Character, changes: kit.Edits) -> None:
    """Refuse a change that the journal would record and that the character could not keep."""
    if character.dead and edited.dead:
        refuse_for_the_dead(character, changes)
    was_or_is_down = character.since_fall is not None or edited.since_fall is not None
    if changes.get("hours_unconscious") and not was_or_is_down:
        raise kit.Refused("not_at_zero_wounds", who=character.name)


def _with_sheet(character: Character, changes: kit.Edits) -> Character:
    edited = replace(
        with_standard_sheet(character, changes),
        wound_bonus=changes.value("wound_bonus", character.wound_bonus),
        heals=changes.value("heals", character.heals),
        hit_dice=changes.value("hit_dice", character.hit_dice),
    )
    if edited.con is None and edited.cha is None:
        raise kit.InvalidInput("con_or_cha")
    level, most = edited_level_and_points(edited, changes, "max_vitality")
    edited = replace(edited, level=level, max_vitality=most)
    edited = replace(edited, vitality=min(character.vitality, edited.most_points))
    return with_wounds_moved(character, edited)


def _with_max_wounds(character: Character, changes: kit.Edits) -> Character:
    most = changes.value("max_wounds", character.max_wounds)
    if most == character.max_wounds:
        return character
    bonus = most - character.base_wounds - character.bonus("wound_bonus")
    return with_wounds_moved(character, replace(character, wound_bonus=bonus))


def _with_points(character: Character, changes: kit.Edits) -> Character:
    vitality = changes.value("vitality", character.vitality)
    wounds = changes.value("wounds", character.wounds)
    if vitality > character.most_points:
        raise kit.Refused("above_maximum", who=character.name, key="vitality", most=character.most_points)
    if wounds > character.max_wounds:
        raise kit.Refused("above_maximum", who=character.name, key="wounds", most=character.max_wounds)
    return replace(character, vitality=vitality, wounds=wounds)


def _with_state(character: Character, changes: kit.Edits, table: Table) -> Character:
    """Set the state that is asked for, with wounds to match, or else the one that the figures imply."""
    state = changes.value("state", _implied_state(character, table))
    if state is State.DEAD:
        return replace(character, dead=True)
    refuse_life_without_con(character)
    is_down = state in (State.DYING, State.STABLE)
    if is_down and character.con is None:
        raise kit.Refused("not_without_con", who=character.name, gender=character.gender)
    if is_down != (character.wounds <= 0):
        if "wounds" in changes:
            raise kit.Refused(
                "state_contradicted", who=character.name, gender=character.gender, state=state, key="wounds"
            )
        character = replace(character, wounds=0 if is_down else 1)
    character = replace(character, dead=False)
    if is_down:
        return _as_down(character, state)
    if character.is_senseless and state is not State.UNCONSCIOUS:
        raise kit.Refused("kept_senseless", who=character.name, gender=character.gender)
    if state is State.UNCONSCIOUS:
        knock_out = character.knock_out
        if knock_out is None and not character.is_senseless:
            knock_out = kit.Lasting(secret=table.secret)
        return replace(stop_dying(character), since_fall=None, knock_out=knock_out)
    if character.since_fall is None and character.knock_out is None:
        return character
    return restart_rest(replace(stop_dying(character), since_fall=None, knock_out=None))


def _as_down(character: Character, state: State) -> Character:
    if character.since_fall is None:
        character = start_dying(character)
    if state is State.STABLE:
        return stop_dying(character)
    if character.dying:
        return character
    return replace(character, next_save=kit.HOUR)


def _implied_state(character: Character, table: Table) -> State:
    if character.current_con == 0 or (character.con is None and character.wounds <= 0):
        return State.DEAD
    has_just_fallen = character.wounds <= 0 and character.since_fall is None and not character.dead
    if has_just_fallen and character.foe and table.options.foes_die_at_zero:
        return State.DEAD
    if has_just_fallen:
        return State.DYING
    return character.state


def _with_fatigue(character: Character, changes: kit.Edits) -> Character:
    fatigue = _fatigue_asked(character, changes)
    if character.con is None:
        if fatigue or changes.get("stunned"):
            raise kit.Refused("not_without_con", who=character.name, gender=character.gender)
        fatigue = 0
    if fatigue is None:
        fatigue = character.fatigue
    # The GM does not say where a new fatigue comes from: for someone out of vitality, it is taken to be from that.
    tired_otherwise = character.tired_otherwise if character.fatigue else character.vitality > 0
    edited = replace(character, fatigue=fatigue, tired_otherwise=fatigue > 0 and tired_otherwise)
    if fatigue > character.fatigue or fatigue == 0:
        return restart_rest(edited)
    return edited


def _fatigue_asked(character: Character, changes: kit.Edits) -> int | None:
    """Return the level of fatigue that the state or the penalty asks for. If both do, they must agree."""
    state: State | None = changes.value("state", None)
    by_state = None
    if state in WAKING_STATES:
        by_state = WAKING_STATES.index(state)
    if "penalty" not in changes:
        return by_state
    by_penalty = PENALTIES.index(changes.value("penalty", character.penalty))
    if by_state is not None and by_state != by_penalty:
        raise kit.Refused("state_contradicted", who=character.name, gender=character.gender, state=state, key="penalty")
    return by_penalty


def _with_timers(character: Character, changes: kit.Edits, table: Table) -> Character:
    character = with_stun_and_rest(character, changes, table)
    if "hours_unconscious" in changes and character.since_fall is not None:
        part_of_hour = character.since_fall % kit.HOUR
        character = replace(character, since_fall=changes.value("hours_unconscious", 0) * kit.HOUR + part_of_hour)
    return character

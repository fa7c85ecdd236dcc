"""A character is edited here, when the GM sets any value. Nothing is rolled."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35 import edits
from veilleur.parts.srd35.creature import PENALTIES
from veilleur.parts.srd35.fatigue import restart_rest
from veilleur.parts.srd35.levels import edited_level_and_points
from veilleur.rulesets.d20.character import Character, State, Table
from veilleur.rulesets.d20.counts import with_counts_in_step
from veilleur.rulesets.d20.dying import as_awake, as_dying, as_stable, die, out_of_danger, with_hp_moved

_DOWN = (State.DYING, State.STABLE)


def edit(character: Character, changes: kit.Edits, table: Table) -> Character:
    """Return the character with the values that the GM has set, and the others brought into line."""
    edited = _with_sheet(character, changes)
    edited = with_hp_moved(edited, edits.with_harms(edited, changes, table))
    edited = replace(edited, hp=changes.value("hp", edited.hp), aided=changes.value("aided", edited.aided))
    if edited.missing_hp < 0:
        raise kit.Refused("above_maximum", who=character.name, key="hp", most=edited.most_points)
    state = changes.value("state", None) or _implied_state(character, edited, table)
    if state is State.DEAD:
        if character.dead:
            edits.refuse_for_the_dead(character, changes)
        return die(edited)
    edits.refuse_life_without_con(edited)
    if "state" in changes:
        edited = _with_figures_to_match(edited, state, changes, table)
    edited = _with_rolls(character, replace(edited, dead=False), state, table)
    edited = edits.with_stun_and_rest(_with_fatigue(edited, changes), changes, table)
    if edits.cannot_be_hidden(character, edited):
        kit.refuse_in_secret(character, table)
    return with_counts_in_step(edited)


def _with_sheet(character: Character, changes: kit.Edits) -> Character:
    edited = edits.with_standard_sheet(character, changes)
    level, most = edited_level_and_points(edited, changes, "max_hp")
    if not most:
        raise kit.InvalidInput("max_hp_needed")
    heals, hit_dice = changes.value("heals", character.heals), changes.value("hit_dice", character.hit_dice)
    return replace(edited, level=level, max_hp=most, heals=heals, hit_dice=hit_dice).with_points_capped()


def _implied_state(before: Character, edited: Character, table: Table) -> State:
    if before.dead or edited.current_con == 0 or edited.hp <= edited.dead_at(table.options):
        return State.DEAD
    if edited.hp >= 0:
        return out_of_danger(edited).state
    if before.hp < 0:
        return edited.state
    return State.DEAD if edited.foe and table.options.foes_die_at_zero else State.DYING


def _with_figures_to_match(character: Character, state: State, changes: kit.Edits, table: Table) -> Character:
    """Give the hit points, the nonlethal damage and the knock-out that a state calls for, unless the edit says no."""
    hp, nonlethal = _hp_for(character, state, table), character.subdual
    if state is State.STAGGERED:
        nonlethal = hp
    elif state in (State.UP, State.DISABLED) and nonlethal >= hp:
        nonlethal = 0
    for attribute, key, value in (("hp", "hp", hp), ("subdual", "nonlethal", nonlethal)):
        if changes.value(attribute, value) != value:
            raise kit.Refused("state_contradicted", who=character.name, gender=character.gender, state=state, key=key)
    if hp <= character.dead_at(table.options):
        raise kit.Refused("state_contradicted", who=character.name, gender=character.gender, state=state, key="con")
    character = replace(character, hp=hp, subdual=nonlethal)
    if state is not State.UNCONSCIOUS:
        if character.is_senseless and state not in _DOWN:
            raise kit.Refused("kept_senseless", who=character.name, gender=character.gender)
        return replace(character, knock_out=None)
    if character.knock_out or character.is_senseless:
        return character
    return replace(character, knock_out=kit.Lasting(secret=table.secret))


def _hp_for(character: Character, state: State, table: Table) -> int:
    """Return the character's hit points if they suit a living state, and otherwise the plainest that do."""
    hp, is_alive = character.hp, character.hp > character.dead_at(table.options)
    if state in _DOWN:
        return hp if is_alive and hp < 0 else -1
    if state is State.DISABLED:
        return hp if is_alive and hp <= 0 else 0
    if state is State.UNCONSCIOUS and is_alive:
        return hp
    return max(1, hp)


def _with_rolls(before: Character, edited: Character, state: State, table: Table) -> Character:
    """Start the roll that goes with a state. One that is running already keeps its time."""
    if state is State.DYING:
        return as_dying(edited, table)
    if state is State.STABLE:
        return edited if before.state is State.STABLE else as_stable(edited)
    if edited.hp >= 0:
        edited = out_of_danger(edited)
    elif before.hp >= 0 or before.is_down or before.dead:
        edited = as_awake(edited)
    return restart_rest(edited) if edited.conscious and not before.conscious else edited


def _with_fatigue(character: Character, changes: kit.Edits) -> Character:
    fatigue = PENALTIES.index(changes.value("penalty", character.penalty))
    if character.con is None:
        if changes.get("penalty") or changes.get("stunned"):
            raise kit.Refused("not_without_con", who=character.name, gender=character.gender)
        fatigue = 0
    edited = replace(character, fatigue=fatigue)
    return restart_rest(edited) if fatigue > character.fatigue or not fatigue else edited

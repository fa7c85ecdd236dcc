"""What follows when a character's points or scores have moved, whatever moved them."""

from msgspec.structs import replace

from veilleur.parts.srd35.checks import saves
from veilleur.parts.srd35.dazes import stun
from veilleur.parts.srd35.fatigue import fatigue_word, restart_rest, tire
from veilleur.rulesets.vitality.character import Character, Table
from veilleur.rulesets.vitality.counts import with_counts_in_step
from veilleur.rulesets.vitality.dying import die, fall, rise

STUN_DC = 10


def aftermath(before: Character, character: Character, table: Table) -> Character:
    """Resolve what follows when, since `before`, vitality has run out, wounds have crossed 0, or senses have moved."""
    if before.vitality > 0 and character.vitality == 0 and character.con is not None:
        character = _out_of_vitality(character, table)
    if before.wounds > 0 and character.wounds <= 0:
        character = fall(character, table)
    elif before.wounds <= 0 and character.wounds > 0:
        character = rise(character, table)
    elif before.conscious != character.conscious:
        if before.conscious:
            table.tell("senses_lost", character)
        else:
            table.tell("comes_round", character)
            character = restart_rest(character)
    return with_counts_in_step(character)


def _out_of_vitality(character: Character, table: Table) -> Character:
    # A creature that regains vitality each round would otherwise be exhausted and stunned by every blow.
    if character.fatigue and character.traits.points_a_round:
        return character
    if character.fatigue and not character.tired_otherwise:  # exhaustion takes two different events
        table.tell("out_of_vitality_again", character, fatigue=fatigue_word(character))
    else:
        character = replace(tire(character), tired_otherwise=False)
        table.tell("out_of_vitality", character, fatigue=fatigue_word(character))
    if not character.conscious:
        return character
    if not saves(character, table, code="stun_save", dc=STUN_DC):
        return stun(character, table)
    table.tell("not_stunned", character)
    return character


def with_wounds_moved(before: Character, character: Character) -> Character:
    """Move wounds as much as their maximum has moved since `before`, below 0 if need be."""
    return replace(character, wounds=before.wounds + character.max_wounds - before.max_wounds)


def with_points_moved(before: Character, character: Character) -> Character:
    """Move wounds with their maximum, and vitality by the level for each step of the Constitution modifier."""
    vitality = character.vitality + (character.con_modifier - before.con_modifier) * character.level
    vitality = max(0, min(vitality, character.most_points))
    return replace(with_wounds_moved(before, character), vitality=vitality)


def after_scores_moved(before: Character, character: Character, table: Table) -> Character:
    """Resolve all that follows from a change of scores or of the wound bonus. Nothing is rolled for the dead."""
    character = with_points_moved(before, character)
    if character.dead:
        return character
    if character.current_con == 0:
        table.tell("con_gone", character)
        return die(character)
    return aftermath(before, character, table)

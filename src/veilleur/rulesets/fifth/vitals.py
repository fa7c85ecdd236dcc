"""Every change of hit points goes through here: the maximum, falling to 0, coming back from it, and death."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hit_points
from veilleur.rulesets.fifth.character import Character, Table
from veilleur.rulesets.fifth.conditions import collapse, end_tagged
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.terms import Trait

HALVING_EXHAUSTION_2014 = 4


def maximum_of(character: Character, options: Options) -> int:
    """Return the maximum of hit points: the sheet's, with effects, less what was drained."""
    maximum = character.own_max_hp + character.bonus("max_hp") - character.max_hp_lost
    if options.is_2014 and character.exhaustion >= HALVING_EXHAUSTION_2014:
        maximum //= 2
    return max(0, min(maximum, hit_points.MOST_POINTS))


def with_maximum(character: Character, table: Table, *, hp_rises: bool = False) -> Character:
    """Bring `max_hp` into line after a change in what makes it. `hp` is capped, and a maximum of 0 is death."""
    maximum = maximum_of(character, table.options)
    rise = maximum - character.max_hp
    character = replace(character, max_hp=maximum, hp=min(character.hp, maximum))
    if character.dead:
        return character
    if not maximum:
        return die(character, "dies_drained", table)
    if hp_rises and rise > 0:
        return regain(character, rise, table)
    return with_regeneration_set(character, table)


def with_regeneration_set(character: Character, table: Table) -> Character:
    """Have a creature wait for its next turn if regeneration has anything to do there, and not otherwise."""
    can_regenerate = character.regeneration and (character.hp or character.regenerates_at_zero) and not character.dead
    if not (can_regenerate and (character.healable or character.is_regeneration_stopped)):
        return replace(character, next_regeneration=None, is_regeneration_stopped=False)
    turn = character.next_regeneration or kit.each_turn(character, kit.TurnEdge.START, table)
    return replace(character, next_regeneration=turn)


def no_longer_dying(character: Character) -> Character:
    """Return the character without the counts and the timers of 0 hp."""
    return replace(character, successes=0, failures=0, next_death_save=None, waking=None)


def allowed_healing(character: Character, points: int, table: Table) -> int:
    """Return some healing without what a poison or the lack of air withholds, and say so if that is any."""
    withheld = min(points, character.missing_hp) - character.healable
    if withheld <= 0:
        return points
    causes = [each for each in character.ailments if {Trait.UNHEALABLE, Trait.SUFFOCATES} & set(each.record.tags)]
    with table.secretly(causes[0].secret):
        table.tell("healing_withheld", character, amount=withheld, name=causes[0].record.label)
    return character.healable


def regain(character: Character, points: int, table: Table) -> Character:
    """Give hit points back, up to the maximum. Any at all wake someone who is at 0, or was knocked out."""
    points = allowed_healing(character, points, table)
    if points <= 0:
        return character
    if not character.hp:
        table.tell("comes_round", character)
    character = no_longer_dying(replace(character, hp=min(character.hp + points, character.max_hp)))
    return with_regeneration_set(end_tagged(character, Trait.ENDS_WITH_HEALING, table), table)


def start_dying(character: Character, table: Table) -> Character:
    """Have a character at 0 hp make a death save as each of their turns starts."""
    turn = character.next_death_save or kit.each_turn(character, kit.TurnEdge.START, table)
    return replace(character, next_death_save=turn, waking=None)


def fall(character: Character, table: Table) -> Character:
    """Put a character at 0 hp, alive. Whether they are dying or stable is for the caller to say."""
    if character.rest:
        with table.secretly(character.rest.secret):
            table.tell("rest_cut_short", character)
    return with_regeneration_set(collapse(replace(character, hp=0, rest=None), table), table)


def as_dead(character: Character) -> Character:
    """Return the character dead. Their counts and their conditions stay as they were."""
    stopped = replace(character, next_death_save=None, waking=None, next_regeneration=None, rest=None)
    return replace(stopped, dead=True, is_regeneration_stopped=False)


def die(character: Character, event: str, table: Table) -> Character:
    """Kill a character, and say how."""
    table.tell(event, character)
    return as_dead(character)

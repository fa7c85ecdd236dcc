"""The rules at 0 hit points and below: the fall, the three rolls by which one may pull through, and death."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.creature import ROUND
from veilleur.parts.srd35.fatigue import restart_rest
from veilleur.parts.srd35.game import as_dead
from veilleur.rulesets.d20.character import Character, Due, Edition, Options, State, Table
from veilleur.rulesets.d20.counts import with_counts_in_step

CHANCE = 10
CON_CHECK_DC = 10


class Percentile(kit.Check[kit.TestResult], frozen=True, kw_only=True):
    """A d100 at or under the chance, which the GM's one-off modifier adds to."""

    results = kit.TestResult
    layout = "layout.percentile"
    dice: tuple[tuple[int, int], ...] = ((1, 100),)

    def grade(self, face: int) -> kit.TestResult:
        return kit.TestResult.SUCCESS if face <= CHANCE + self.bonus else kit.TestResult.FAILURE

    def verdicts(self, answer: int) -> tuple[kit.Verdict, ...]:
        return (kit.Verdict(result=self.result(answer), facts={"chance": CHANCE + self.bonus}),)


class ConCheck(kit.Test, frozen=True, kw_only=True):
    """A natural 20 makes it, but a natural 1 does not fail by itself."""

    naturals: bool = False

    def grade(self, face: int) -> kit.TestResult:
        return kit.TestResult.SUCCESS if face == 20 else super().grade(face)


def _pulls_through(character: Character, table: Table, *, code: str) -> bool:
    """Ask for the d100 of 3.5, or for the Constitution check of PF1."""
    if table.options.edition is Edition.SRD35:
        return table.ask(Percentile(code=code), character) is kit.TestResult.SUCCESS
    modifiers = (("con", character.con_modifier), ("negative_hp", character.hp))
    check = ConCheck(code=code, modifiers=modifiers, difficulty=CON_CHECK_DC)
    return table.ask(check, character) is kit.TestResult.SUCCESS


def out_of_danger(character: Character) -> Character:
    """Stop all three rolls."""
    return replace(character, next_bleeding=None, next_waking=None, next_rally=None)


def die(character: Character) -> Character:
    """Return the character dead, with every count stopped."""
    return replace(out_of_danger(as_dead(character)), aided=False, next_nonlethal=None, bed_rest=False, rest_lapses=0)


def as_dying(character: Character, table: Table) -> Character:
    """Start the roll of each turn, which replaces any knock-out."""
    turn = character.next_bleeding or kit.each_turn(character, kit.TurnEdge.START, table)
    return replace(out_of_danger(character), next_bleeding=turn, knock_out=None)


def as_stable(character: Character) -> Character:
    """Start the roll of each hour."""
    return replace(out_of_danger(character), next_waking=kit.HOUR, knock_out=None)


def as_awake(character: Character) -> Character:
    """Start the roll of each day, which only the untended make."""
    return replace(out_of_danger(character), next_rally=None if character.aided else kit.DAY)


def stabilise(character: Character, table: Table) -> Character:
    """Make a dying character stable, and tended."""
    table.tell("stabilises", character)
    return with_counts_in_step(as_stable(replace(character, aided=True)))


def aftermath(before: Character, character: Character, table: Table, *, is_struck: bool = False) -> Character:
    """Resolve what follows from all that has moved since `before`. `is_struck` says that a blow took hit points."""
    if character.current_con == 0:
        table.tell("con_gone", character)
        return die(character)
    if character.hp <= character.dead_at(table.options):
        table.tell("destroyed" if character.con is None else "dies", character)
        return die(character)
    if character.hp >= 0:
        character = out_of_danger(character)
    elif is_struck or before.hp >= 0:
        if character.foe and table.options.foes_die_at_zero:
            table.tell("dies", character)
            return die(character)
        if before.hp <= 0 and not before.dying:
            character = replace(character, aided=False, tended=False)
        character = as_dying(character, table)
    if character.state is not before.state:
        _tell_state(before, character, table)
    if character.conscious and not before.conscious:
        character = restart_rest(character)
    return with_counts_in_step(character)


def _tell_state(before: Character, character: Character, table: Table) -> None:
    if character.dying:
        table.tell("relapses" if before.is_down else "falls", character)
    elif character.state is State.UNCONSCIOUS:
        table.tell("senses_lost" if before.conscious else "stays_senseless", character)
    elif character.state is State.UP:
        table.tell("recovers" if before.conscious else "comes_round", character)
    else:
        table.tell("hampered" if before.conscious else "wakes_hampered", character, how=character.state.value)


def _slip(character: Character, table: Table) -> Character:
    table.tell("slips", character)
    return aftermath(character, replace(character, hp=character.hp - 1), table)


def turn_of_dying(character: Character, table: Table) -> Character:
    """The dying become stable, or lose a point."""
    if _pulls_through(character, table, code="stabilise_roll"):
        table.tell("stabilises" if character.aided else "stabilises_alone", character)
        return with_counts_in_step(as_stable(character))
    return _slip(replace(character, next_bleeding=kit.each_turn(character, kit.TurnEdge.START, table)), table)


def hour_of_stable(character: Character, table: Table) -> Character:
    """The stable wake, or else lose a point unless they are tended."""
    if _pulls_through(character, table, code="waking_roll"):
        return aftermath(character, as_awake(character), table)
    character = replace(character, next_waking=kit.restarted(character.next_waking, kit.HOUR))
    if character.aided:
        table.tell("sleeps_on", character)
        return character
    return _slip(character, table)


def day_untended(character: Character, table: Table) -> Character:
    """The untended who have woken begin to recover, or lose a point."""
    if _pulls_through(character, table, code="rally_roll"):
        table.tell("rallies", character)
        return out_of_danger(character)
    return _slip(replace(character, next_rally=kit.restarted(character.next_rally, kit.DAY)), table)


def dying_dues(character: Character) -> Iterator[Due]:
    """Yield the next of the three rolls."""
    turn = character.next_bleeding
    if turn and turn.left is not None:
        priority = turn.priority(character.id)
        yield kit.Due(turn.left, "stabilise_roll", turn_of_dying, needs_roll=True, every=ROUND, priority=priority)
    if character.next_waking is not None:
        yield kit.Due(character.next_waking, "waking_roll", hour_of_stable, needs_roll=True, every=kit.HOUR)
    if character.next_rally is not None and not character.aided:
        yield kit.Due(character.next_rally, "rally_roll", day_untended, needs_roll=True, every=kit.DAY)


def with_hp_moved(before: Character, character: Character) -> Character:
    """Move hit points as much as a new Constitution modifier has moved their maximum, below 0 if need be."""
    if character.con_modifier == before.con_modifier:
        return character.with_points_capped()
    return replace(character, hp=character.hp + character.most_points - before.most_points)


class HouseRules(kit.HouseRules[Character, Options, kit.Nothing]):
    """The two editions do not put death at the same figure."""

    def on_changed(self, character: Character, table: Table) -> Character:
        return character if character.dead else aftermath(character, character, table)

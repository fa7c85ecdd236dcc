"""The rules for wounds that bleed, and for the first aid that stops them."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.body import ROUND, BleedingCase, Body, Grade, Surgery
from veilleur.rulesets.reve.character import (
    Action,
    Character,
    Due,
    Score,
    Table,
    with_body,
    with_wound,
)
from veilleur.rulesets.reve.countdowns import bleeding_interval, with_countdowns
from veilleur.rulesets.reve.losses import die, lose_endurance, lose_life
from veilleur.rulesets.reve.resolution import SUCCESSES, LifeRoll, Resolution, Result
from veilleur.rulesets.reve.unseen import after_bleeding

RESPITE = 20
"""After a 1 on a life roll that succeeds, the next comes this many times later."""
SURGERY_ADJUSTMENT = {Grade.SERIOUS: -4, Grade.CRITICAL: -6}
POINTS_NEEDED = {Grade.SERIOUS: 4, Grade.CRITICAL: 6}
TASK_POINTS = {
    Result.PARTICULIERE: 3,
    Result.SIGNIFICATIVE: 2,
    Result.NORMALE: 1,
    Result.ECHEC_NORMAL: 0,
    Result.ECHEC_PARTICULIER: -2,
    Result.ECHEC_TOTAL: -4,
}


def bleeding_dues(character: Character) -> Iterator[Due]:
    """Yield the surgeon's next roll and then the next loss, so that a last point made in time spares that loss."""
    body = character.current_body
    for index, wound in enumerate(body.wounds):
        if wound.surgery:
            rule = partial(_roll_surgery, index)
            yield kit.Due(wound.surgery.next_roll or 0, "first_aid", rule, needs_roll=True, every=ROUND)
    if body.blood_loss is None:
        return
    seconds = body.blood_loss.next_loss or 0
    every = bleeding_interval(character, body.blood_loss.case)
    if body.blood_loss.case is BleedingCase.ENDURANCE_LEFT:
        yield kit.Due(seconds, "bleeding", _bleed, every=every)
    else:
        yield kit.Due(seconds, "life_roll", _roll_for_life, needs_roll=True, every=every)


def _with_next_loss(character: Character, intervals: int = 1) -> Character:
    loss = character.current_body.blood_loss
    assert loss is not None
    seconds = kit.restarted(loss.next_loss, intervals * bleeding_interval(character, loss.case))
    return with_body(character, blood_loss=replace(loss, next_loss=seconds))


def _bleed(character: Character, table: Table) -> Character:
    table.tell("bleeds", character)
    weaker = lose_endurance(_with_next_loss(character), 1, table)
    return with_countdowns(after_bleeding(character, weaker, table), table)


def _roll_for_life(character: Character, table: Table) -> Character:
    result = table.ask(LifeRoll(code="life_roll", figure="life", score=character.current_body.life), character)
    if result is Result.ECHEC_TOTAL:
        return die(character, table)
    if result is Result.PARTICULIERE:
        table.tell("bleeding_slows", character, times=RESPITE)
        return _with_next_loss(character, RESPITE)
    character = _with_next_loss(character)
    if result in SUCCESSES:
        table.tell("clings_to_life", character)
        return character
    weaker = lose_life(character, 1, table)
    return with_countdowns(after_bleeding(character, weaker, table), table)


def _roll_surgery(index: int, character: Character, table: Table) -> Character:
    wound = character.current_body.wounds[index]
    surgery = wound.surgery
    assert surgery is not None
    modifiers = (("surgery", surgery.level), ("wound", SURGERY_ADJUSTMENT[wound.grade]))
    roll = Resolution(code="first_aid", characteristic="dexterity", score=surgery.dexterity, modifiers=modifiers)
    result = table.ask(roll, character)
    points = max(0, surgery.points + TASK_POINTS[result])
    next_roll = kit.restarted(surgery.next_roll, ROUND)
    if points >= POINTS_NEEDED[wound.grade]:
        character = _dress_wound(character, index, table)
        if surgery.every_wound and character.bleeding:
            return _begin_task(character, replace(surgery, points=0, next_roll=next_roll), table)
        return character
    table.tell("first_aid_goes_on", character, points=points, needed=POINTS_NEEDED[wound.grade])
    surgery = replace(surgery, points=points, next_roll=next_roll)
    return with_wound(character, index, replace(wound, surgery=surgery))


def _dress_wound(character: Character, index: int, table: Table) -> Character:
    wound = character.current_body.wounds[index]
    table.tell("wound_dressed", character, grade=wound.grade.value)
    return with_countdowns(with_wound(character, index, replace(wound, bleeding=False, surgery=None)), table)


def _most_urgent(body: Body) -> int:
    """Return the index of the worst wound that bleeds, and of the oldest among equals."""
    bleeding = [index for index, wound in enumerate(body.wounds) if wound.bleeding]
    critical = [index for index in bleeding if body.wounds[index].grade is Grade.CRITICAL]
    return (critical or bleeding)[0]


def _begin_task(character: Character, surgery: Surgery, table: Table) -> Character:
    """Begin first aid on the most urgent wound, in the place of any other."""
    body = character.current_body
    index = _most_urgent(body)
    wound = body.wounds[index]
    table.tell("first_aid_begins", character, grade=wound.grade.value, needed=POINTS_NEEDED[wound.grade])
    character = with_body(character, wounds=tuple(replace(each, surgery=None) for each in body.wounds))
    return with_wound(character, index, replace(wound, surgery=surgery))


class FirstAid(Action, frozen=True, kw_only=True):
    """Someone treats the worst wound that bleeds: at once, or with `dexterity` as a task of a roll each round."""

    name = "first_aid"
    positional = ("dexterity", "surgery")
    dexterity: Score | None = None
    surgery: Annotated[int, kit.between(-30, 50)] = 0
    every_wound: bool = False

    def check(self, character: Character, table: Table) -> None:
        """Refuse someone who is not bleeding."""
        if not character.bleeding:
            raise kit.Refused("not_bleeding", who=character.name)
        kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        """Dress one character's wound, or begin the task."""
        if self.dexterity is not None:
            surgery = Surgery(dexterity=self.dexterity, level=self.surgery, every_wound=self.every_wound)
            return _begin_task(character, surgery, table)
        character = _dress_wound(character, _most_urgent(character.current_body), table)
        if self.every_wound and character.bleeding:
            return self.apply(character, table)
        return character

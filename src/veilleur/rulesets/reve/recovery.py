"""What time mends: Endurance every five minutes, and wounds and life as the date changes.

Each of the day's rolls falls due as a step of its own, so the clock can be stopped between two of them.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.body import DAYS_TO_HEAL, MOST_DAYS, Body, Grade, Wound
from veilleur.rulesets.reve.character import Character, Due, Table, with_body, with_wound
from veilleur.rulesets.reve.countdowns import with_countdowns
from veilleur.rulesets.reve.endurance import GAIN_EVERY, points_to_regain
from veilleur.rulesets.reve.losses import lose_life
from veilleur.rulesets.reve.resolution import SUCCESSES, Resolution, Result
from veilleur.rulesets.reve.unseen import after_life_roll, after_wound_roll

GRADE_BELOW = {Grade.SERIOUS: Grade.LIGHT, Grade.CRITICAL: Grade.SERIOUS}
LIFE_REGAINED = {Result.PARTICULIERE: 2, Result.SIGNIFICATIVE: 1, Result.NORMALE: 1}


def gain_life(character: Character, points: int, table: Table) -> Character:
    """Give life back, up to the maximum. Someone who leaves a coma stays unconscious until they have Endurance."""
    body = character.current_body
    gained = min(points, character.missing_life)
    table.tell("regains_life" if gained else "regains_no_life", character, points=gained)
    if body.is_in_coma and body.life + gained > 0:
        table.tell("leaves_coma", character)
    return with_body(character, life=body.life + gained)


def gain_endurance(character: Character, points: int, table: Table) -> Character:
    """Give Endurance back, up to the ceiling. The unconscious come round with their first point."""
    gained = min(points, points_to_regain(character))
    table.tell("regains_endurance" if gained else "regains_no_endurance", character, points=gained)
    if gained and character.unconscious:
        table.tell("comes_round", character, state="awake")
    return with_body(character, endurance=character.current_endurance + gained)


def days_until_roll(character: Character) -> int | None:
    """Return how many times the date must change before a healing roll, or None if there is nothing to heal."""
    wounds = character.current_body.wounds
    if wounds:
        return max(1, min(DAYS_TO_HEAL[wound.grade] - wound.days for wound in wounds))
    if character.missing_life:
        return 1
    return None


def recovery_dues(character: Character) -> Iterator[Due]:
    """Yield the next point of Endurance, the day's next roll if any is left, and the change of date."""
    body = character.current_body
    if body.next_gain is not None:
        yield kit.Due(body.next_gain, "endurance_gain", _rest_five_minutes, every=GAIN_EVERY)
    index = _next_wound_to_test(body)
    if index is not None:
        yield kit.Due(0, "healing_roll", partial(_roll_for_wound, index), needs_roll=True)
    if body.awaits_life_roll:
        yield kit.Due(0, "healing_roll", _roll_to_regain_life, needs_roll=True)
    days = days_until_roll(character)
    if days is not None and body.next_day is not None:
        code = "healing_roll" if days == 1 else "wounds_age"
        yield kit.Due(body.next_day, code, _begin_day, needs_roll=days == 1, every=kit.DAY)


def _rest_five_minutes(character: Character, table: Table) -> Character:
    character = with_body(character, next_gain=kit.restarted(character.current_body.next_gain, GAIN_EVERY))
    return with_countdowns(gain_endurance(character, 1, table), table)


def _begin_day(character: Character, table: Table) -> Character:
    wounds = []
    for wound in character.current_body.wounds:
        days = min(wound.days + 1, MOST_DAYS)
        wounds.append(replace(wound, days=days, awaits_roll=days >= DAYS_TO_HEAL[wound.grade]))
    return with_body(character, wounds=tuple(wounds), awaits_life_roll=not wounds, next_day=kit.DAY)


def _next_wound_to_test(body: Body) -> int | None:
    for grade in Grade:
        for index, wound in enumerate(body.wounds):
            if wound.awaits_roll and wound.grade is grade:
                return index
    return None


def _constitution_roll(code: str, character: Character, bonus: int) -> Resolution:
    modifiers = (("missing_life", -character.missing_life), ("care", bonus))
    return Resolution(code=code, characteristic="constitution", score=character.constitution, modifiers=modifiers)


def _roll_for_wound(index: int, character: Character, table: Table) -> Character:
    wound = character.current_body.wounds[index]
    result = table.ask(_constitution_roll("heal_wound", character, wound.bonus), character, grade=wound.grade.value)
    wound = replace(wound, bonus=0, awaits_roll=False)
    character = with_wound(character, index, wound)
    if result in SUCCESSES:
        after = _mend(character, index, table)
    elif result is Result.ECHEC_TOTAL:
        table.tell("wound_reopens", character)
        after = lose_life(_with_new_wound(character, index, replace(wound, days=0)), 1, table)
    else:
        table.tell("wound_lingers", character)
        after = character
    return with_countdowns(after_wound_roll(index, character, after, table), table)


def _mend(character: Character, index: int, table: Table) -> Character:
    body = character.current_body
    grade = body.wounds[index].grade
    if grade is Grade.LIGHT:
        table.tell("wound_gone", character, grade=grade.value)
        return with_wound(character, index, None)
    milder = GRADE_BELOW[grade]
    if not body.has_room_for(milder):
        table.tell("wound_waits_for_room", character, grade=milder.value)
        return character
    table.tell("wound_mends", character, grade=milder.value)
    return _with_new_wound(character, index, Wound(grade=milder))


def _with_new_wound(character: Character, index: int, wound: Wound) -> Character:
    """Replace a wound by one that is new, and so comes last."""
    others = with_wound(character, index, None).current_body.wounds
    return with_body(character, wounds=(*others, wound))


def _roll_to_regain_life(character: Character, table: Table) -> Character:
    result = table.ask(_constitution_roll("regain_life", character, character.current_body.life_bonus), character)
    character = with_body(character, life_bonus=0, awaits_life_roll=False)
    if result is Result.ECHEC_TOTAL:
        after = lose_life(character, 1, table)
    else:
        after = gain_life(character, LIFE_REGAINED.get(result, 0), table)
    return with_countdowns(after_life_roll(character, after, table), table)

"""This module reads the armour and the wounds of a Foundry VTT actor, and says what of its health is not kept."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from veilleur import kit
from veilleur.rulesets.reve.body import Grade
from veilleur.rulesets.reve.foundry_values import Actor, is_given, items_of, whole_number

NATURAL_PROTECTION = "attributs.protection.value"
WOUND_LISTS = {Grade.LIGHT: "legeres", Grade.SERIOUS: "graves", Grade.CRITICAL: "critiques"}

_DICE = re.compile(r"(?P<count>[0-9]{0,2})d(?P<sides>[0-9]{1,3})(?P<added>[+-][0-9]{1,3})?", re.I)


class Armour(NamedTuple):
    """This is an actor's whole protection, with how it was worked out and what could not be read."""

    protection: int
    notes: list[kit.Phrase]
    problems: list[kit.Phrase]


def read_armour(actor: Actor) -> Armour:
    """Add the natural protection to that of each armour that is worn. Worn-out armour is dice, and counts its mean."""
    natural = NATURAL_PROTECTION, kit.actor_value(actor, NATURAL_PROTECTION)
    worn = [item for item in items_of(actor, ("armure",)) if kit.actor_value(item, "equipe")]
    pieces = [(str(item.get("name")), kit.actor_value(item, "protection")) for item in worn]
    total, notes, problems = 0, [], []
    for name, raw in (natural, *pieces):
        number = whole_number(raw)
        mean = _mean_of_dice(raw)
        if number is not None:
            total += number
        elif mean is not None:
            total += mean
            notes.append(kit.phrase("foundry.armour_mean", name=name, dice=str(raw), mean=mean))
        elif is_given(raw):
            problems.append(kit.phrase("foundry.bad_protection", name=name))
    if pieces:
        notes.append(kit.phrase("foundry.armour", armor=total, names=[name for name, _ in pieces]))
    return Armour(total, notes, problems)


def _mean_of_dice(raw: object) -> int | None:
    dice = _DICE.fullmatch(kit.plain_signs(str(raw)).replace(" ", ""))
    if dice is None:
        return None
    mean = int(dice["count"] or 1) * (int(dice["sides"]) + 1) // 2
    return max(0, mean + int(dice["added"] or 0))


def read_wounds(actor: Actor) -> Iterator[dict[str, object]]:
    """Yield each ticked wound box, as a row of `wound_list`."""
    for grade, key in WOUND_LISTS.items():
        boxes = kit.actor_value(actor, f"blessures.{key}.liste")
        if not isinstance(boxes, list):
            continue
        for box in boxes:
            if isinstance(box, Mapping) and box.get("active"):
                yield _wound_in(box, grade)


def _wound_in(box: Mapping[str, object], grade: Grade) -> dict[str, object]:
    days, care = (box[key] if is_given(box.get(key)) else 0 for key in ("jours", "soins_complets"))
    # Nobody bleeds for a whole day, so an older wound had first aid even if its box was never ticked.
    is_untreated = not box.get("psdone") and whole_number(days) == 0
    return {"grade": grade.value, "days": days, "bleeding": is_untreated and grade is not Grade.LIGHT, "bonus": care}


def not_kept(actor: Actor) -> Iterator[kit.Phrase]:
    """Yield a note for each thing that bears on health or on a fight, and that the sheet does not take."""
    if kit.actor_value(actor, "sante.sonne.value"):
        yield kit.phrase("foundry.stun_not_kept")
    ills = items_of(actor, ("poison", "maladie"))
    if ills:
        yield kit.phrase("foundry.ills_not_kept", names=[str(item.get("name")) for item in ills])
    wounds = items_of(actor, ("blessure",))
    if wounds:
        yield kit.phrase("foundry.wounds_not_kept", names=[str(item.get("name")) for item in wounds])
    skills = items_of(actor, ("competencecreature",))
    attacks = [*items_of(actor, ("arme",)), *(skill for skill in skills if kit.actor_value(skill, "iscombat"))]
    if attacks:
        yield kit.phrase("foundry.attacks_not_kept", names=[str(item.get("name")) for item in attacks])

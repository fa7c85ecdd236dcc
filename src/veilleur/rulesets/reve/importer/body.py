"""The armour and the wounds of a Foundry VTT actor, and what of its health is not kept."""

import re
from collections.abc import Iterator

from veilleur import kit
from veilleur.parts.importing.foundry import ActorReader, Document
from veilleur.parts.importing.records import Record, is_given, number_of, records_of, text_of
from veilleur.rulesets.reve.body import Grade

NATURAL_PROTECTION = "attributs.protection.value"
WOUND_LISTS = {Grade.LIGHT: "legeres", Grade.SERIOUS: "graves", Grade.CRITICAL: "critiques"}

_DICE = re.compile(r"(?P<count>[0-9]{0,2})d(?P<sides>[0-9]{1,3})(?P<added>[+-][0-9]{1,3})?", re.I)


def take_armour(reader: ActorReader) -> None:
    """Add the natural protection to that of each armour that is worn. Worn-out armour is dice, and counts its mean."""
    natural = NATURAL_PROTECTION, reader.actor.at(NATURAL_PROTECTION)
    pieces = [(item.name, item.at("protection")) for item in reader.actor.items("armure") if item.at("equipe")]
    total = 0
    for name, raw in (natural, *pieces):
        number = number_of(raw)
        mean = _mean_of_dice(raw)
        if number is not None:
            total += number
        elif mean is not None:
            total += mean
            reader.note(kit.phrase("actor.armour_mean", name=name, dice=str(raw), mean=mean))
        elif is_given(raw):
            reader.report(kit.phrase("actor.bad_protection", name=name))
    reader.values["armor"] = total
    if pieces:
        reader.note(kit.phrase("actor.armour", armor=total, names=[name for name, _ in pieces]))


def _mean_of_dice(raw: object) -> int | None:
    dice = _DICE.fullmatch(text_of(raw).replace(" ", ""))
    if dice is None:
        return None
    mean = int(dice["count"] or 1) * (int(dice["sides"]) + 1) // 2
    return max(0, mean + int(dice["added"] or 0))


def read_wounds(actor: Document) -> Iterator[dict[str, object]]:
    """Yield each ticked wound box, as a row of `wound_list`."""
    for grade, key in WOUND_LISTS.items():
        for box in records_of(actor.at(f"blessures.{key}.liste")):
            if box.get("active"):
                yield _wound_in(box, grade)


def _wound_in(box: Record, grade: Grade) -> dict[str, object]:
    days, care = (box[key] if is_given(box.get(key)) else 0 for key in ("jours", "soins_complets"))
    # Nobody bleeds for a whole day, so an older wound had first aid even if its box was never ticked.
    is_untreated = not box.get("psdone") and number_of(days) == 0
    return {"grade": grade.value, "days": days, "bleeding": is_untreated and grade is not Grade.LIGHT, "bonus": care}


def not_kept(actor: Document) -> Iterator[kit.Phrase]:
    """Yield a note for each thing that bears on health or on a fight, and that the sheet does not take."""
    if actor.at("sante.sonne.value"):
        yield kit.phrase("import.not_kept", what=[kit.phrase("actor.stun")])
    if ills := actor.items("poison", "maladie"):
        yield kit.phrase("actor.ills_not_kept", names=[item.name for item in ills])
    if wounds := actor.items("blessure"):
        yield kit.phrase("actor.wounds_not_kept", names=[item.name for item in wounds])

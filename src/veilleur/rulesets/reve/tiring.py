"""The action by which the GM ticks fatigue boxes."""

from veilleur import kit
from veilleur.rulesets.reve.character import Action, Character, Table, with_boxes
from veilleur.rulesets.reve.doze import with_doze
from veilleur.rulesets.reve.sleep import as_asleep


class Tire(Action, frozen=True, kw_only=True):
    """The targets tick boxes. A full track takes no more, and its owner falls asleep: on watch, that is a doze."""

    name = "tire"
    positional = ("boxes",)
    quick = pencil = ("boxes",)
    boxes: kit.Amount

    def apply(self, character: Character, table: Table) -> Character:
        """Tick one character's boxes."""
        return tire(character, table.roll("tire", character, self.boxes), table)


def tire(character: Character, boxes: int, table: Table) -> Character:
    """Tick boxes as far as the track goes, and say so."""
    if not boxes:
        table.tell("untired", character, boxes=0)
        return character
    ticked = min(boxes, character.boxes - character.fatigue)
    if ticked == boxes:
        table.tell("tires", character, boxes=boxes)
    elif ticked:
        table.tell("tires_to_the_end", character, boxes=ticked, asked=boxes)
    else:
        table.tell("cannot_tire_more", character)
    return drop_if_exhausted(with_boxes(character, boxes), table)


def drop_if_exhausted(character: Character, table: Table) -> Character:
    """Put to sleep someone who has just had boxes to tick, if their track is full and they are conscious."""
    if not character.is_exhausted or character.asleep or character.unconscious:
        return character
    if character.watch:
        character = with_doze(character, table.elapsed)
    character = as_asleep(character)
    with table.secretly(character.is_dozing_in_secret):
        table.tell("drops", character, state="asleep")
    return character

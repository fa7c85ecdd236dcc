"""What follows from conditions. Each gain is an ailment of its own, with its own end."""

from collections.abc import Sequence

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.fifth.character import Character, Table
from veilleur.rulesets.fifth.terms import ILLS, Ability, Condition, Ill, Trait


def is_immune_to(character: Character, condition: str, table: Table) -> bool:
    """Tell whether a character cannot gain a condition, or exhaustion, and if so say it in the journal."""
    is_stone = condition == Condition.POISONED and character.has_condition(Condition.PETRIFIED)
    if condition not in character.immunities and not is_stone:
        return False
    table.tell("immune_to", character, condition=condition)
    return True


def is_stone_of_2014(character: Character, table: Table) -> bool:
    """Tell whether someone is petrified in the edition in which that stops all poison and all disease."""
    return table.options.is_2014 and character.has_condition(Condition.PETRIFIED)


def has_for_good(character: Character, record: kit.AilmentRecord, table: Table) -> bool:
    """Tell whether a condition holds with no end already, so that one more such gain would add nothing."""
    endless = (kit.Ailment(record=record), kit.Ailment(record=record, secret=table.secret))
    return any(gain in endless for gain in character.ailments)


def end_tagged(character: Character, trait: Trait, table: Table) -> Character:
    """End all that a character bears with this tag."""
    ended = [each for each in character.ailments if trait in each.record.tags and not each.is_dormant]
    return kit.end_ailments(character, ended, table)


def _incapacitate(character: Character, table: Table) -> Character:
    return end_tagged(kit.end_concentration(character, table), Trait.ENDS_IF_INCAPACITATED, table)


def collapse(character: Character, table: Table) -> Character:
    """Have someone who loses consciousness drop: they stop concentrating, and are prone until they get up."""
    character = end_tagged(_incapacitate(character, table), Trait.ENDS_IF_UNCONSCIOUS, table)
    prone = kit.shipped_record(Condition.PRONE, table)
    if Condition.PRONE in character.immune_to or has_for_good(character, prone, table):
        return character
    # It is set directly: someone who bears as many effects as can be must still be able to fall.
    return replace(character, ailments=(*character.ailments, kit.Ailment(record=prone, secret=table.secret)))


def after_gain(character: Character, table: Table) -> Character:
    """Return a character who has just gained conditions, with what follows from them at once."""
    if character.has_condition(Condition.UNCONSCIOUS):
        return collapse(character, table)
    return _incapacitate(character, table) if character.is_incapacitated else character


def with_changed(character: Character, old: kit.Ailment, new: kit.Ailment, table: Table) -> Character:
    """Return a character with one of their ailments changed, if they still have it."""
    return kit.with_ailments(character, [new if each is old else each for each in character.ailments], table)


def with_repeated_save(record: kit.AilmentRecord, ability: Ability, dc: int) -> kit.AilmentRecord:
    """Return a record whose bearer saves as each of their turns ends, and is rid of it at the first success."""
    return replace(record, every=0, at=kit.TurnEdge.END, beat_save=kit.Save(kind=ability.value, dc=dc), successes=1)


def _gives(ailment: kit.Ailment) -> list[str]:
    return [] if ailment.is_dormant else [condition.name for condition in ailment.record.conditions]


def _ends_with(ailment: kit.Ailment, condition: str) -> bool:
    if ailment.kind in ILLS:
        is_tears = ailment.name == Ill.MIDNIGHT_TEARS and condition == Condition.POISONED
        return is_tears or _gives(ailment)[:1] == [condition]
    return bool(ailment.record.ready) and condition in _gives(ailment)


def causes_of(character: Character, condition: str) -> list[kit.Ailment]:
    """Return each gain of a condition, each spell that gives it, and each ill that gives it first of all.

    Getting up ends no spell.
    """
    giving = [each for each in character.ailments if condition != Condition.PRONE and _ends_with(each, condition)]
    return [*character.gains_of(condition), *giving]


def ills_giving(character: Character, condition: str) -> list[kit.Ailment]:
    """Return the poisons, contagions and hazards that give a condition."""
    return [each for each in character.ailments if each.kind in ILLS and condition in _gives(each)]


def lift_from(ills: Sequence[kit.Ailment], condition: str, character: Character, table: Table) -> Character:
    """Take a condition out of some ills, which go on without it: the sleeper wakes, and is still poisoned."""
    for ill in ills:
        left = tuple(each for each in ill.record.conditions if each.name != condition)
        character = with_changed(character, ill, replace(ill, record=replace(ill.record, conditions=left)), table)
        if not character.has_condition(condition):
            with table.secretly(ill.secret):
                table.tell("condition_ended", character, name=kit.shipped_record(condition, table).label)
    return character

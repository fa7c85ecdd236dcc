"""The GM's edits of what the standard rules store. The game's `edit` calls these, and brings its points into line."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.abilities import NO_LOSSES, PHYSICAL, Losses
from veilleur.parts.srd35.boons import with_temporary
from veilleur.parts.srd35.creature import ILLS, ROUND, C, Creature, Opt, Table
from veilleur.parts.srd35.fatigue import REST_FOR_FATIGUE, begin_rest, leave_rest, rests_openly
from veilleur.parts.srd35.traits import PROTECTIONS, Traits

AVERAGE_STUN = 7 * ROUND


def with_standard_sheet(character: C, changes: kit.Edits) -> C:
    """Set the scores, the size, the saves and the other traits that are given, and long-term care."""
    return replace(
        character,
        con=changes.value("con", character.con),
        cha=changes.value("cha", character.cha),
        size=changes.value("size", character.size),
        fortitude=changes.value("fortitude", character.fortitude),
        traits=replace(character.traits, **{key: changes[key] for key in Traits.__struct_fields__ if key in changes}),
        tended=changes.value("care", character.care),
    )


def with_harms(character: C, changes: kit.Edits, table: Table[C, Opt]) -> C:
    """Set the conditions, the losses, and the subdual and temporary points that are given. Nothing is rolled."""
    wanted = changes.value("conditions", character.conditions)
    lifted = set(character.conditions) - set(wanted)
    gained = [name for name in dict.fromkeys(wanted) if name not in character.conditions]
    ailments = [each for each in character.ailments if not (each.record.is_word and each.name in lifted)]
    ailments += [kit.Ailment(record=kit.shipped_record(name, table), secret=table.secret) for name in gained]
    if character.con is None:
        ailments = [each for each in ailments if each.kind not in ILLS]
    edited = replace(
        kit.with_ailments(character, ailments, table),
        ability_damage=_losses_kept(character, changes.value("ability_damage", character.ability_damage)),
        ability_drain=_losses_kept(character, changes.value("ability_drain", character.ability_drain)),
        subdual=changes.value("subdual", character.subdual),
    )
    return with_temporary(edited, changes.value("temporary", character.temporary), character.temporary_left)


def _losses_kept(character: Creature, losses: Losses) -> Losses:
    """Return the losses without those of 0, and without those that a creature with no Constitution cannot have."""
    kept = NO_LOSSES
    for ability in losses.abilities():
        if character.con is not None or ability not in PHYSICAL:
            kept = kept.plus(ability, losses.of(ability))
    return kept


def with_stun_and_rest(character: C, changes: kit.Edits, table: Table[C, Opt]) -> C:
    """Start or end a stun and a rest. One that is started lasts its usual time."""
    if character.con is None or changes.get("stunned") is False:
        character = replace(character, stun=None)
    elif changes.get("stunned") and character.stun is None:
        character = replace(character, stun=kit.Lasting(left=AVERAGE_STUN, secret=table.secret))
    if changes.get("resting") is False:
        return leave_rest(character)
    if changes.get("resting") and character.rest_left is None:
        return begin_rest(character, REST_FOR_FATIGUE)
    return character


def refuse_for_the_dead(character: Creature, changes: kit.Edits) -> None:
    """Refuse what someone who stays dead could not keep."""
    for key in ("stunned", "resting", "care", "temporary", "subdual", "conditions"):
        if changes.get(key):
            raise kit.Refused("not_for_the_dead", who=character.name, gender=character.gender, key=key)


def refuse_life_without_con(character: Creature) -> None:
    """Refuse to keep alive, or to raise, someone whose Constitution is 0."""
    if character.con == 0 and not character.current_con:
        raise kit.Refused("needs_con_to_live", who=character.name)
    if character.current_con == 0:
        raise kit.Refused("con_all_lost", who=character.name)


def cannot_be_hidden(character: Creature, edited: Creature) -> bool:
    """Tell whether an edit changes a protection or the size, or ends something that the players know of."""
    if any(getattr(character.traits, key) != getattr(edited.traits, key) for key in PROTECTIONS):
        return True
    if character.size is not edited.size or (character.con is None) != (edited.con is None):
        return True
    for before, after in ((character.stun, edited.stun), (character.knock_out, edited.knock_out)):
        if before and before.as_known() and not after:
            return True
    if rests_openly(character) and not edited.resting:
        return True
    conditions = character.ailments_of(kit.AilmentKind.CONDITION)
    return any(each.as_known() and each not in edited.ailments for each in conditions)

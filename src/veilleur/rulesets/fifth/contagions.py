"""What the contagions do beyond their records: with a hit, a fight, a hit die or a long rest."""

from collections.abc import Collection

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.fifth.character import Character, Table
from veilleur.rulesets.fifth.conditions import with_changed
from veilleur.rulesets.fifth.exhaustion import exhaust, lift_level
from veilleur.rulesets.fifth.rolls import saves
from veilleur.rulesets.fifth.terms import Ability, Condition, DamageType, Ill

CACKLE_DC = 13
"""In 2014 it goes down, by the fever's `tally`."""
CACKLE_SUCCESSES = 3
CACKLE_EASING_2014 = "1d6"
FIT = "mad_laughter"
"""The variant of `incapacitated` that is a fit of the fever."""
BLINDING_PENALTY_2014 = -5


def _saves_against(ailment: kit.Ailment, dc: int, character: Character, table: Table, code: str) -> bool:
    return saves(character, Ability.CONSTITUTION, dc, table, code=code, name=ailment.record.label)


def _risk_fit(fever: kit.Ailment, character: Character, table: Table) -> Character:
    dc = CACKLE_DC - fever.tally
    with table.secretly(fever.secret):
        if character.dead or not character.hp or _saves_against(fever, dc, character, table, "ailment_save"):
            return character
        table.tell("mad_laughter", character)
        fit = kit.shipped_record(Condition.INCAPACITATED, table, FIT)
        return kit.catch(character, replace(fit, beat_save=kit.Save(kind=Ability.CONSTITUTION.value, dc=dc)), table)


def under_stress(character: Character, table: Table) -> Character:
    """In 2014, a fight or any damage may bring on a fit of cackle fever, unless one is under way."""
    fever = character.ill_with(Ill.CACKLE_FEVER)
    is_laughing = any(each.record.variant == FIT for each in character.ailments)
    return _risk_fit(fever, character, table) if fever and fever.record.variant and not is_laughing else character


def after_damage(character: Character, kinds: Collection[DamageType | None], table: Table) -> Character:
    """Damage other than psychic may bring on a fit of cackle fever, in someone who is exhausted."""
    fever = character.ill_with(Ill.CACKLE_FEVER)
    if fever is None or fever.record.variant:
        return under_stress(character, table)
    return _risk_fit(fever, character, table) if character.exhaustion and {*kinds} - {DamageType.PSYCHIC} else character


def weakening_plague(character: Character) -> kit.Ailment | None:
    """Return the sewer plague that halves hit dice and spoils a long rest. Since 2024 that takes some exhaustion."""
    plague = character.ill_with(Ill.SEWER_PLAGUE)
    return plague if plague and (character.exhaustion or plague.record.variant) else None


def plague_recedes(character: Character, table: Table) -> Character:
    """A save against sewer plague takes a level off, and with none left the plague is over."""
    character = lift_level(character, table)
    plague = character.ill_with(Ill.SEWER_PLAGUE)
    return kit.end_ailments(character, [plague], table) if plague and not character.exhaustion else character


def _night_of_fever(fever: kit.Ailment, character: Character, table: Table) -> Character:
    if not _saves_against(fever, CACKLE_DC - fever.tally, character, table, "ailment_beat_save"):
        return character
    if fever.record.variant:
        eased = replace(fever, tally=fever.tally + table.roll("fever_eases", character, CACKLE_EASING_2014))
        table.tell("fever_eases", character, dc=max(0, CACKLE_DC - eased.tally))
    else:
        eased = replace(fever, successes=fever.successes + 1, record=replace(fever.record, successes=CACKLE_SUCCESSES))
        table.tell("ailment_recedes", character, successes=eased.successes, needed=CACKLE_SUCCESSES)
    if eased.tally >= CACKLE_DC or eased.successes >= CACKLE_SUCCESSES:
        return kit.end_ailments(character, [fever], table)
    return with_changed(character, fever, eased, table)


def _night_of_plague_2014(plague: kit.Ailment, character: Character, table: Table) -> Character:
    assert plague.record.save is not None
    if _saves_against(plague, plague.record.save.dc, character, table, "ailment_beat_save"):
        return plague_recedes(character, table)
    return exhaust(character, 1, table)


def _night_of_rot_2014(rot: kit.Ailment, character: Character, table: Table) -> Character:
    penalty = -2 - rot.tally
    if penalty < BLINDING_PENALTY_2014:
        return character
    is_blind = penalty == BLINDING_PENALTY_2014
    table.tell("sight_lost" if is_blind else "sight_worsens", character, penalty=penalty)
    conditions = (kit.shipped_record(Condition.BLINDED, table),) if is_blind else ()
    record = replace(rot.record, modify=(("attack", penalty),), conditions=conditions)
    return with_changed(character, rot, replace(rot, record=record, tally=rot.tally + 1), table)


def after_long_rest(character: Character, table: Table) -> Character:
    """Play what each contagion does as a long rest ends."""
    nights = {
        (Ill.CACKLE_FEVER, None): _night_of_fever,
        (Ill.CACKLE_FEVER, "2014"): _night_of_fever,
        (Ill.SEWER_PLAGUE, "2014"): _night_of_plague_2014,
        (Ill.SIGHT_ROT, "2014"): _night_of_rot_2014,
    }
    for (name, variant), night in nights.items():
        ailment = character.ill_with(name)
        if ailment and ailment.record.variant == variant and not character.dead:
            with table.secretly(ailment.secret):
                character = night(ailment, character, table)
    return character

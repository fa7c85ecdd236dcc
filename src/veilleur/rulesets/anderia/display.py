"""How a character is shown: their card, and the keys of the status that their conditions add up to."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.parts import hit_points, hunger, rests
from veilleur.rulesets.anderia.character import FATAL_WOUNDS, Character, is_dying, modifier_of
from veilleur.rulesets.anderia.checks import cannot_mend
from veilleur.rulesets.anderia.conditions import last_end, plain_gains
from veilleur.rulesets.anderia.disease_records import dawn_damage, row_of
from veilleur.rulesets.anderia.options import Options
from veilleur.rulesets.anderia.penalties import Ban, Penalties, penalties_of
from veilleur.rulesets.anderia.terms import D20, Condition, Stat, State

EFFECT_FIGURES = ("physical_die", "mental_die", "test_modifier", "attack_modifier", "initiative_modifier", "defense")
"""The keys of `effect_status` that a player is told of."""


def effect_status(character: Character, options: Options) -> dict[str, object]:
    """Return the keys of the status that add the conditions up, which depends on the house rules."""
    penalties = penalties_of(character, options)
    figures: dict[str, object] = {
        "physical_die": penalties.physical_die,
        "mental_die": penalties.mental_die,
        "test_modifier": penalties.tests,
        "attack_modifier": penalties.attack,
        "initiative_modifier": penalties.initiative,
        "defense": character.defense + penalties.defense,
        "cannot": penalties.cannot,
        "initiative": character.base_initiative,
    }
    return figures | {stat.value: modifier_of(character, stat) for stat in Stat}


def card(character: Character, options: Options) -> kit.Card:
    """Return the character's card. That of the dead keeps its gauges alone."""
    word = kit.phrase(f"value.{character.state}", gender=character.gender)
    gauge = replace(
        hit_points.gauge(character), overlay=character.temporary, overlay_label=kit.phrase("field.temporary")
    )
    wounds = kit.Pips(kit.phrase("field.serious_wounds"), character.serious_wounds, FATAL_WOUNDS)
    if character.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=(gauge, wounds))
    penalties = penalties_of(character, options)
    return kit.Card(
        word=word,
        tone=_tone(character),
        pictures=(gauge, wounds),
        figures=tuple(_figures(character, penalties)),
        tags=tuple(_tags(character, options)),
        cannot=tuple(kit.phrase(f"cannot.{ban}") for ban in penalties.cannot),
        suggested=("critical",) if Ban.DEFEND in penalties.cannot else (),
    )


def _tone(character: Character) -> kit.Tone:
    if character.state is not State.UP:
        return kit.Tone.BAD
    if character.serious_wounds or character.is_bloodied:
        return kit.Tone.WARN
    return kit.Tone.GOOD


def _figures(character: Character, penalties: Penalties) -> Iterator[kit.Figure]:
    die = min(penalties.physical_die, penalties.mental_die)
    if die < D20:
        yield kit.Figure(_die_label(penalties), f"d{die}", kit.Tone.BAD, badge=True, in_fight=True)
    defense = character.defense + penalties.defense
    yield kit.Figure(kit.phrase("card.defense"), defense, kit.Tone.of_change(penalties.defense), in_fight=True)
    yield kit.Figure(kit.phrase("card.threshold"), character.threshold)
    changes = {"card.tests": penalties.tests, "card.attack": penalties.attack, "card.initiative": penalties.initiative}
    if penalties.attack == penalties.tests:  # an attack is a test: said once is enough
        del changes["card.attack"]
    for label, change in changes.items():
        if change:
            tone = kit.Tone.of_change(change)
            yield kit.Figure(kit.phrase(label), change, tone, signed=True, in_fight=label != "card.initiative")
    for stat in Stat:
        if character.bonus(stat):
            tone = kit.Tone.of_change(character.bonus(stat))
            yield kit.Figure(kit.phrase(f"value.{stat}"), modifier_of(character, stat), tone, signed=True)


def _die_label(penalties: Penalties) -> kit.Phrase:
    if penalties.physical_die == penalties.mental_die:
        return kit.phrase("card.die.all")
    if penalties.mental_die < D20:
        return kit.phrase("card.die.mental")
    return kit.phrase("card.die.physical")


def _tags(character: Character, options: Options) -> Iterator[kit.Tag]:
    if is_dying(character):
        yield kit.Tag(kit.phrase("card.dying"), kit.Tone.BAD, character.countdown, {"action": "stabilize"})
    yield from _condition_tags(character)
    yield from (_disease_tag(disease, character) for disease in character.diseases if is_plain_disease(disease))
    if character.deprivation:
        yield hunger.tag(character, kit.Tone.BAD if character.deprivation.a_day else kit.Tone.WARN)
    if cannot_mend(character, options):
        yield kit.Tag(kit.phrase("card.cannot_mend"), kit.Tone.BAD)
    if character.scars:
        scars = kit.phrase("card.scars", n=len(character.scars), scars=list(character.scars))
        yield kit.Tag(scars, kit.Tone.PLAIN, is_scar=True)
    if character.rest:
        yield rests.tag(character.rest)


def _condition_tags(character: Character) -> Iterator[kit.Tag]:
    for condition in character.condition_names:
        label = kit.phrase(f"value.{condition}", gender=character.gender)
        relief: dict[str, object] = {"action": "relieve", "condition": condition}
        affliction = character.affliction(condition)
        if affliction:
            dose = affliction.dose
            if dose.damage or dose.die:
                label = kit.phrase("card.dealing", what=label, damage=dose.damage or f"d{dose.die}")
            is_harmless = affliction.tick is None and not dose.damage
            yield kit.Tag(label, kit.Tone.WARN if is_harmless else kit.Tone.BAD, dose.left, relief)
            continue
        gains = plain_gains(character, condition)
        # The card's word already says "unconscious": a tag can only add for how long.
        if gains and not (condition == Condition.UNCONSCIOUS and (last_end(gains) is None or is_dying(character))):
            yield kit.Tag(label, kit.Tone.WARN, last_end(gains), relief)


def is_plain_disease(ailment: kit.Ailment) -> bool:
    """Tell whether an ailment is a disease that has broken out, and of which its damage and gravity say all."""
    record = ailment.record
    if ailment.kind is not kit.AilmentKind.DISEASE or ailment.is_dormant or dawn_damage(record) is None:
        return False
    return not (record.note or record.has_beat or record.weighs_on_bearer or record.lasts)


def _disease_tag(disease: kit.Ailment, character: Character) -> kit.Tag:
    row = row_of(disease.record)
    if row.disease:
        code = "card.grave_disease" if row.grave else "card.minor_disease"
        label = kit.phrase(code, disease=disease.record.label, damage=row.damage)
        return kit.Tag(label, kit.Tone.BAD, ended_by={"action": "cure", "disease": row.disease})
    label = kit.phrase("card.diseased", damage=row.damage)
    if len(character.ailments_of(kit.AilmentKind.DISEASE)) == 1:
        return kit.Tag(label, kit.Tone.BAD, ended_by={"action": "cure"})
    # It has no name by which to be cured alone.
    others = [asdict(row_of(each.record)) for each in character.diseases if each is not disease]
    return kit.Tag(label, kit.Tone.BAD, ended_by={"action": "edit", "disease_damage": None, "named_diseases": others})

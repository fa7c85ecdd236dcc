"""The pieces of a card that the standard rules give. The game adds its gauges and the word that heads it."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.abilities import Ability, SaveKind
from veilleur.parts.srd35.ability_loss import points_lost
from veilleur.parts.srd35.conditions import HINDRANCES_OF_FEAR, Hindrance, fear_of, is_fear
from veilleur.parts.srd35.creature import EXHAUSTED, ILLS, Creature
from veilleur.parts.srd35.fatigue import fatigue_word
from veilleur.parts.srd35.figures import (
    armour_class,
    attack_modifier,
    current_score,
    is_helpless,
    save_bonus,
    sheet_save,
)
from veilleur.parts.srd35.traits import PLAIN_TRAITS, DamageType, Traits


def with_standard_pieces(card: kit.Card, character: Creature) -> kit.Card:
    """Return a card with the figures, the tags and the reminders of a living character, ahead of the game's own."""
    if character.dead:
        return card
    figures = _standard_figures(character) if _uses_standard_figures(character) else _plain_figures(character)
    return replace(
        card,
        figures=(*figures, *card.figures),
        tags=(*_state_tags(character), *_ailment_tags(character), *_trait_tags(character), *card.tags),
        cannot=tuple(kit.phrase(f"value.{hindrance}") for hindrance in dict.fromkeys(_hindrances(character))),
        offers=("coup_de_grace",) if character.con is not None and is_helpless(character) else (),
    )


def word_over_state(character: Creature) -> str | None:
    """Return the key of the word that heads a card in place of the game's state, if there is one."""
    if character.dead and character.con is None:
        return "word.destroyed"
    if character.stun and character.conscious:
        return "word.stunned"
    if character.conscious and is_helpless(character):
        return "value.helpless"
    return None


def _uses_standard_figures(character: Creature) -> bool:
    """Tell whether the card needs more than Con and Fortitude. A poison that has done nothing shows no more."""
    if character.traits != PLAIN_TRAITS or any(record.modify for record in character.records):
        return True
    return bool(character.conditions or points_lost(character))


def _beside_sheet(label: str, current: int, sheet: int, *, signed: bool = False, in_fight: bool = False) -> kit.Figure:
    """Return a figure, with the sheet's beside it if they differ."""
    if current == sheet:
        return kit.Figure(kit.phrase(label), current, signed=signed, in_fight=in_fight)
    value = kit.phrase("card.signed_beside" if signed else "card.beside", current=current, sheet=sheet)
    return kit.Figure(kit.phrase(label), value, kit.Tone.BAD if current < sheet else kit.Tone.GOOD, in_fight=in_fight)


def _plain_figures(character: Creature) -> Iterator[kit.Figure]:
    if character.con is not None:
        yield kit.Figure(kit.phrase("card.fortitude"), character.fortitude, signed=True)
        yield kit.Figure(kit.phrase("card.con"), character.con)
    if character.fatigue:
        tone = kit.Tone.BAD if character.fatigue == EXHAUSTED else kit.Tone.WARN
        yield kit.Figure(kit.phrase("card.penalty"), character.penalty, tone, signed=True)


def _standard_figures(character: Creature) -> Iterator[kit.Figure]:
    traits = character.traits
    yield _beside_sheet("card.ac", armour_class(character), traits.ac, in_fight=True)
    if traits.damage_reduction:
        value = f"{traits.damage_reduction}/{traits.bypassed_by or '—'}"
        yield kit.Figure(kit.phrase("card.damage_reduction"), value, in_fight=True)
    attack = attack_modifier(character)
    if attack:
        tone = kit.Tone.BAD if attack < 0 else kit.Tone.GOOD
        yield kit.Figure(kit.phrase("card.attack"), attack, tone, signed=True, in_fight=True)
    for kind in SaveKind:
        yield _beside_sheet(f"card.{kind}", save_bonus(character, kind), sheet_save(character, kind), signed=True)
    for ability in Ability:
        current, sheet = current_score(character, ability), character.sheet_score(ability)
        if current is not None and sheet is not None and (current != sheet or ability is Ability.CONSTITUTION):
            yield _beside_sheet(f"card.{ability}", current, sheet)


def _state_tags(character: Creature) -> Iterator[kit.Tag]:
    gender = character.gender
    if character.stun:
        label = kit.phrase("card.stunned", gender=gender)
        yield kit.Tag(label, kit.Tone.BAD, character.stun.left, {"action": "edit", "stunned": False})
    if character.knock_out:
        label = kit.phrase("card.knocked_out", gender=gender)
        yield kit.Tag(label, kit.Tone.BAD, character.knock_out.left, {"action": "wake"})
    if character.fatigue and (character.stun or is_helpless(character)):
        label = kit.phrase(f"card.{fatigue_word(character)}", gender=gender)
        yield kit.Tag(label, ended_by={"action": "edit", "penalty": 0})
    if character.resting:
        yield kit.Tag(kit.phrase("card.resting"), kit.Tone.PLAIN, character.rest_left, {"action": "end_rest"})
    if character.care:
        yield kit.Tag(kit.phrase("field.care"), kit.Tone.GOOD, ended_by={"action": "care", "on": False})


def _fear_tags(character: Creature) -> Iterator[kit.Tag]:
    """Yield one tag for all the fears, with their sum and the time until it drops."""
    fears = [ailment for ailment in character.ailments if is_fear(ailment)]
    if len(fears) == 1 and fears[0].bond:  # its plain tag says as much, with its turn and its source
        return
    fears.sort(key=lambda ailment: (ailment.left is None, ailment.left or 0), reverse=True)
    fear = fear_of(fears)
    for count, ailment in enumerate(fears, start=1):
        if fear_of(fears[:count]) == fear:
            label = kit.phrase(f"value.{fear}", gender=character.gender)
            yield kit.Tag(label, kit.Tone.WARN, ailment.left, {"action": "relieve", "condition": fear})
            return


def has_tag_with_dc(ailment: kit.Ailment) -> bool:
    """Tell whether an ailment is a poison or a disease of which the DC says all. Any other gets the plain tag."""
    record = ailment.record
    has_more_to_show = record.note or record.weighs_on_bearer or ailment.bond
    return record.kind in ILLS and record.beat_save is not None and not has_more_to_show


def _tag_with_dc(ill: kit.Ailment) -> kit.Tag:
    name, save = ill.record.label, ill.record.beat_save
    is_poison = ill.kind is kit.AilmentKind.POISON
    ended_by: dict[str, object] = {"action": "neutralize"} if is_poison else {"action": "cure", "name": ill.name}
    if ill.is_dormant:
        return kit.Tag(kit.phrase("card.incubating", name=name), kit.Tone.WARN, ill.next_each, ended_by)
    label = kit.phrase("card.ill", name=name, dc=save and save.dc)
    return kit.Tag(label, kit.Tone.BAD, ill.next_each if is_poison else ill.left, ended_by)


def _ailment_tags(character: Creature) -> Iterator[kit.Tag]:
    if character.temporary:
        label = kit.phrase("card.temporary", amount=character.temporary)
        yield kit.Tag(label, kit.Tone.GOOD, character.temporary_left, {"action": "edit", "temporary": 0})
    yield from _fear_tags(character)
    yield from map(_tag_with_dc, filter(has_tag_with_dc, character.ailments))
    for bonus in {ill.treatment for ill in character.ills} - {None}:
        yield kit.Tag(kit.phrase("card.treated", bonus=bonus), kit.Tone.GOOD, ended_by={"action": "treat", "on": False})
    for ability in character.ability_drain.abilities():
        label = kit.phrase("card.drained", ability=ability, amount=character.ability_drain.of(ability))
        yield kit.Tag(label, kit.Tone.WARN, is_scar=True)


def _trait_tags(character: Creature) -> Iterator[kit.Tag]:
    if character.con is None:
        yield kit.Tag(kit.phrase("card.no_con"), kit.Tone.PLAIN)
    for label in _protections(character.traits):
        yield kit.Tag(label, kit.Tone.PLAIN)


def _protections(traits: Traits) -> Iterator[kit.Phrase]:
    if traits.immune:
        yield kit.phrase("card.immune", types=list(traits.immune))
    resisted = [each for each in DamageType if traits.resist.against(each)]
    if resisted:
        parts = [kit.phrase("card.resistance", type=each, amount=traits.resist.against(each)) for each in resisted]
        yield kit.phrase("card.resists", parts=parts)
    if traits.evasion:
        yield kit.phrase("field.evasion")
    if traits.fast_healing:
        yield kit.phrase("card.fast_healing", amount=traits.fast_healing)
    if traits.regeneration and traits.regeneration_stopped_by:
        yield kit.phrase(
            "card.regeneration_but", amount=traits.regeneration, types=list(traits.regeneration_stopped_by)
        )
    elif traits.regeneration:
        yield kit.phrase("card.regeneration", amount=traits.regeneration)


def _hindrances(character: Creature) -> Iterator[str]:
    """Yield the word for each thing that the character cannot do. Some may come twice."""
    if not character.conscious:
        yield from (Hindrance.NO_ACTION, Hindrance.NO_DEFENCE)
        return
    if character.stun:
        yield from (Hindrance.NO_ACTION, Hindrance.NO_DEX_BONUS)
    elif character.fatigue:
        yield Hindrance.NO_RUNNING
        if character.fatigue == EXHAUSTED:
            yield Hindrance.HALF_SPEED
    for record in character.records:
        yield from (tag for tag in record.tags if tag in tuple(Hindrance))
    fear = fear_of(character.ailments)
    if fear:
        yield from HINDRANCES_OF_FEAR[fear]
    if is_helpless(character):
        yield Hindrance.NO_DEFENCE

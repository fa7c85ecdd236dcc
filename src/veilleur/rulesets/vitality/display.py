"""This module makes a character's card."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import EXHAUSTED, Character, State
from veilleur.rulesets.vitality.dying import next_dying_dc
from veilleur.rulesets.vitality.fatigue import fatigue_word


def card_of(character: Character) -> kit.Card:
    """Return a character's card: the two gauges, the penalty, and what the character cannot do."""
    vitality = kit.Gauge(kit.phrase("field.vitality"), character.vitality, character.max_vitality)
    wounds = kit.Gauge(kit.phrase("field.wounds"), character.wounds, character.max_wounds, vital=True)
    gauges = (vitality, wounds) if character.max_vitality else (wounds,)
    word, tone = _in_a_word(character)
    card = kit.Card(word=kit.phrase(word, gender=character.gender), tone=tone, pictures=gauges)
    if character.dead:
        return card
    return replace(
        card, figures=tuple(_figures(character)), tags=tuple(_tags(character)), cannot=tuple(_cannot(character))
    )


def _in_a_word(character: Character) -> tuple[str, kit.Tone]:
    if character.dead and character.con is None:
        return "word.destroyed", kit.Tone.BAD
    if character.stun and character.conscious:
        return "word.stunned", kit.Tone.BAD
    if character.state is State.FATIGUED:
        return "value.fatigued", kit.Tone.WARN
    if character.state is not State.FIT:
        return f"value.{character.state}", kit.Tone.BAD
    # Wounds cost nothing until they run out, but "fit" over an open wound would mislead.
    if character.wounds < character.max_wounds:
        return "word.wounded", kit.Tone.WARN
    return "value.fit", kit.Tone.GOOD


def _figures(character: Character) -> Iterator[kit.Figure]:
    if character.con is not None:
        yield kit.Figure(kit.phrase("card.fortitude"), character.fortitude, signed=True)
        yield kit.Figure(kit.phrase("card.con"), character.con)
    if character.fatigue:
        tone = kit.Tone.BAD if character.fatigue == EXHAUSTED else kit.Tone.WARN
        yield kit.Figure(kit.phrase("card.penalty"), character.penalty, tone, signed=True)
    if character.dying:
        yield kit.Figure(kit.phrase("card.next_dc"), next_dying_dc(character), kit.Tone.BAD, badge=True)


def _tags(character: Character) -> Iterator[kit.Tag]:
    gender = character.gender
    if character.stun:
        yield kit.Tag(kit.phrase("card.stunned", gender=gender), kit.Tone.BAD, character.stun.left)
    if character.knock_out:
        yield kit.Tag(kit.phrase("card.knocked_out", gender=gender), kit.Tone.BAD, character.knock_out.left)
    if character.fatigue and (character.stun or not character.conscious):
        yield kit.Tag(kit.phrase(f"card.{fatigue_word(character)}", gender=gender))
    if character.resting:
        yield kit.Tag(kit.phrase("card.resting"), kit.Tone.PLAIN, character.rest_left)
    if character.care:
        yield kit.Tag(kit.phrase("field.care"), kit.Tone.GOOD)
    if character.con is None:
        yield kit.Tag(kit.phrase("card.no_con"), kit.Tone.PLAIN)


def _cannot(character: Character) -> Iterator[kit.Phrase]:
    if character.stun or not character.conscious:
        yield kit.phrase("cannot.act")
        yield kit.phrase("cannot.dodge" if character.conscious else "cannot.defend")
    elif character.fatigue:
        yield kit.phrase("cannot.run")
        if character.fatigue == EXHAUSTED:
            yield kit.phrase("cannot.keep_pace")

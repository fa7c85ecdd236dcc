"""A character's card."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.ability_loss import points_lost
from veilleur.parts.srd35.display import with_standard_pieces, word_over_state
from veilleur.rulesets.vitality.character import Character, State
from veilleur.rulesets.vitality.dying import next_dying_dc


def card_of(character: Character) -> kit.Card:
    """Return a character's card: the two gauges, the figures, the tags, and what the character cannot do."""
    vitality = kit.Gauge(kit.phrase("field.vitality"), character.vitality, character.most_points)
    wounds = kit.Gauge(kit.phrase("field.wounds"), character.wounds, character.max_wounds, vital=True)
    if character.subdual:
        wounds = replace(wounds, overlay=character.subdual, overlay_label=kit.phrase("card.subdual"))
    gauges = (vitality, wounds) if character.max_vitality else (wounds,)
    word, tone = _in_a_word(character)
    card = kit.Card(word=kit.phrase(word, gender=character.gender), tone=tone, pictures=gauges)
    if character.dying:
        dc = kit.Figure(kit.phrase("card.next_dc"), next_dying_dc(character), kit.Tone.BAD, badge=True, in_fight=True)
        card = replace(card, figures=(dc,))
    return with_standard_pieces(card, character)


def _in_a_word(character: Character) -> tuple[str, kit.Tone]:
    if word := word_over_state(character):
        return word, kit.Tone.BAD
    if character.state is State.FATIGUED:
        return "value.fatigued", kit.Tone.WARN
    if character.state is not State.FIT:
        return f"value.{character.state}", kit.Tone.BAD
    # Wounds cost nothing until they run out, but "fit" over an open wound would mislead.
    if character.wounds < character.max_wounds:
        return "word.wounded", kit.Tone.WARN
    if points_lost(character):
        return "word.weakened", kit.Tone.WARN
    return "value.fit", kit.Tone.GOOD

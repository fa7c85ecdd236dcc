"""A character's card, and what the others see of them."""

from fractions import Fraction

from veilleur import kit
from veilleur.rulesets.simple.character import Character, State


def card_of(character: Character) -> kit.Card:
    """Return a character's card: a bar for each pool that they have, and their figures."""
    gauges = [
        kit.Gauge(kit.phrase("gauge", gauge=pool.name), pool.left, pool.most, vital=pool.is_first)
        for pool in character.pools
    ]
    figures = []
    if character.current_defense is not None:
        tone = kit.Tone.of_change(character.bonus("defense"))
        figures.append(kit.Figure(kit.phrase("card.defense"), character.current_defense, tone, in_fight=True))
    if character.initiative or character.current_initiative:
        tone = kit.Tone.of_change(character.bonus("initiative"))
        figures.append(kit.Figure(kit.phrase("card.initiative"), character.current_initiative, tone))
    rest = character.rest
    return kit.Card(
        word=kit.phrase(f"value.{character.state}", gender=character.gender),
        tone=kit.Tone.GOOD if character.state is State.UP else kit.Tone.BAD,
        pictures=tuple(gauges),
        figures=tuple(figures),
        tags=(kit.Tag(kit.phrase("card.rest"), kit.Tone.GOOD, rest.left, {"action": "wake"}),) if rest else (),
    )


class Sight(kit.Sight[Character]):
    """Only the first pool shows: nobody can see what sanity or magic someone has left."""

    blows = ("hit",)

    def harm(self, character: Character) -> Fraction:
        first = character.first
        return kit.share_lost(first.left, first.most) if first else Fraction(0)

"""A character's card, and what the others see of them."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35 import secrets, sight
from veilleur.parts.srd35.ability_loss import points_lost
from veilleur.parts.srd35.display import with_standard_pieces, word_over_state
from veilleur.parts.srd35.fatigue import fatigue_word
from veilleur.rulesets.d20.character import Character, Options, State

_HAMPERED = (State.STAGGERED, State.DISABLED)


def card_of(character: Character, options: Options) -> kit.Card:
    """Return a character's card: the gauge, the figures, the tags, and what the character cannot do."""
    gauge = kit.Gauge(kit.phrase("field.hp"), character.hp, character.most_points, vital=True)
    if character.subdual:
        gauge = replace(gauge, overlay=character.subdual, overlay_label=kit.phrase("card.subdual"))
    word, tone = _in_a_word(character)
    card = kit.Card(word=kit.phrase(word, gender=character.gender), tone=tone, pictures=(gauge,))
    if character.hp < 0 and not character.dead:
        label = kit.phrase("card.dead_at")
        death = kit.Figure(label, character.dead_at(options), kit.Tone.BAD, signed=True, badge=True, in_fight=True)
        card = replace(card, figures=(death,), tags=tuple(_tags_below_zero(character)))
    card = with_standard_pieces(card, character)
    if character.state in _HAMPERED:
        card = replace(card, cannot=(*card.cannot, kit.phrase(f"card.{character.state}")))
    if character.state is State.DISABLED:
        card = replace(card, offers=(*card.offers, "strain"))
    return card


def _tags_below_zero(character: Character) -> Iterator[kit.Tag]:
    if character.is_slipping:
        yield kit.Tag(kit.phrase("card.untended"), kit.Tone.BAD)
    elif character.aided and not character.care:
        yield kit.Tag(kit.phrase("card.tended", gender=character.gender), kit.Tone.GOOD)


def _in_a_word(character: Character) -> tuple[str, kit.Tone]:
    if word := word_over_state(character):
        return word, kit.Tone.BAD
    if character.state is not State.UP:
        return f"value.{character.state}", kit.Tone.BAD
    if character.fatigue:
        return f"value.{fatigue_word(character)}", kit.Tone.WARN
    if points_lost(character):
        return "word.weakened", kit.Tone.WARN
    return "value.up", kit.Tone.GOOD


class Sight(sight.Sight[Character]):
    """Nonlethal damage shows as any other."""

    blows = ("hit", "nonlethal_hit", "coup_de_grace")

    def harm(self, character: Character) -> Fraction:
        return kit.share_lost(character.hp - character.subdual, character.most_points)

    def signs(self, character: Character) -> Iterator[str]:
        yield from super().signs(character)
        if character.state in _HAMPERED:
            yield character.state.value


class Secrets(secrets.Secrets[Character]):
    """The others see the points of whoever is down to nothing, by either kind of damage."""

    def with_points(self, character: Character, figures: Mapping[str, int]) -> Character:
        seen = replace(character, max_hp=figures["max_hp"], aided=figures["aided"] > 0)
        if character.hp <= 0:
            return seen
        return replace(seen, hp=max(1, seen.most_points - figures["missing_hp"]))

    def points_in_sight(self, before: Character, after: Character, *, secret: bool) -> list[str]:
        if before.hp <= before.subdual or after.hp <= after.subdual:
            return ["missing_hp", "subdual"]
        return []

"""This module decides what is shown of a character: the status, the card, and what stays secret."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.vitality.character import EXHAUSTED, Daze, Hero, State
from veilleur.rulesets.vitality.dazes import as_known
from veilleur.rulesets.vitality.dying import next_dying_dc
from veilleur.rulesets.vitality.fatigue import fatigue_word

# Players get these from the true state, so `stunned` is left out: it would name a secret stun.
FIGURES = ("state", "vitality", "max_vitality", "wounds", "max_wounds", "con", "fortitude", "penalty")


def status_of(hero: Hero) -> dict[str, str | int | bool | None]:
    """Return the public figures of a character, as JSON values."""
    return {
        "state": hero.state.value,
        "vitality": hero.vitality,
        "max_vitality": hero.max_vitality,
        "wounds": hero.wounds,
        "max_wounds": hero.max_wounds,
        "con": hero.con,
        "fortitude": hero.fortitude,
        "stunned": hero.stun is not None,
        "penalty": hero.penalty,
        "care": hero.care,
        "resting": hero.rest_left is not None,
    }


def veil(hero: Hero) -> Hero:
    """Return the character without the stun or the knock-out that the players do not know of."""
    return replace(hero, stun=as_known(hero.stun), knock_out=as_known(hero.knock_out))


def reveal(hero: Hero) -> Hero:
    """Return the character with any stun or knock-out made public."""
    return replace(hero, stun=_made_public(hero.stun), knock_out=_made_public(hero.knock_out))


def _made_public(daze: Daze | None) -> Daze | None:
    if daze is None:
        return None
    return Daze(daze.left)


def card_of(hero: Hero) -> kit.Card:
    """Return a character's card: the two gauges, the penalty, and what the character cannot do."""
    vitality = kit.Gauge(kit.phrase("field.vitality"), hero.vitality, hero.max_vitality)
    wounds = kit.Gauge(kit.phrase("field.wounds"), hero.wounds, hero.max_wounds, vital=True)
    gauges = (vitality, wounds) if hero.max_vitality else (wounds,)
    word, tone = _in_a_word(hero)
    card = kit.Card(word=kit.phrase(word, gender=hero.gender), tone=tone, pictures=gauges)
    if hero.dead:
        return card
    return replace(card, figures=tuple(_figures(hero)), tags=tuple(_tags(hero)), cannot=tuple(_cannot(hero)))


def _in_a_word(hero: Hero) -> tuple[str, kit.Tone]:
    if hero.dead and hero.con is None:
        return "word.destroyed", kit.Tone.BAD
    if hero.stun and hero.conscious:
        return "word.stunned", kit.Tone.BAD
    if hero.state is State.FATIGUED:
        return "value.fatigued", kit.Tone.WARN
    if hero.state is not State.FIT:
        return f"value.{hero.state}", kit.Tone.BAD
    # Wounds cost nothing until they run out, but "fit" over an open wound would mislead.
    if hero.wounds < hero.max_wounds:
        return "word.wounded", kit.Tone.WARN
    return "value.fit", kit.Tone.GOOD


def _figures(hero: Hero) -> Iterator[kit.Figure]:
    if hero.con is not None:
        yield kit.Figure(kit.phrase("card.fortitude"), hero.fortitude, signed=True)
        yield kit.Figure(kit.phrase("card.con"), hero.con)
    if hero.fatigue:
        tone = kit.Tone.BAD if hero.fatigue == EXHAUSTED else kit.Tone.WARN
        yield kit.Figure(kit.phrase("card.penalty"), hero.penalty, tone, signed=True)
    if hero.dying:
        yield kit.Figure(kit.phrase("card.next_dc"), next_dying_dc(hero), kit.Tone.BAD, badge=True)


def _tags(hero: Hero) -> Iterator[kit.Tag]:
    gender = hero.gender
    if hero.stun:
        yield kit.Tag(kit.phrase("card.stunned", gender=gender), kit.Tone.BAD, hero.stun.left)
    if hero.knock_out:
        yield kit.Tag(kit.phrase("card.knocked_out", gender=gender), kit.Tone.BAD, hero.knock_out.left)
    if hero.fatigue and (hero.stun or not hero.conscious):
        yield kit.Tag(kit.phrase(f"card.{fatigue_word(hero)}", gender=gender))
    if hero.rest_left is not None:
        yield kit.Tag(kit.phrase("card.resting"), kit.Tone.PLAIN, hero.rest_left)
    if hero.care:
        yield kit.Tag(kit.phrase("field.care"), kit.Tone.GOOD)
    if hero.con is None:
        yield kit.Tag(kit.phrase("card.no_con"), kit.Tone.PLAIN)


def _cannot(hero: Hero) -> Iterator[kit.Phrase]:
    if hero.stun or not hero.conscious:
        yield kit.phrase("cannot.act")
        yield kit.phrase("cannot.dodge" if hero.conscious else "cannot.defend")
    elif hero.fatigue:
        yield kit.phrase("cannot.run")
        if hero.fatigue == EXHAUSTED:
            yield kit.phrase("cannot.keep_pace")

"""This module shows a character: as a status, as a card, and as the players may see them."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import (
    ATTRIBUTES,
    Condition,
    Disease,
    Held,
    Hero,
    Options,
    Resting,
    State,
    is_dying,
    state_of,
)
from veilleur.rulesets.anderia.checks import cannot_mend
from veilleur.rulesets.anderia.conditions import D20, Effect, conditions_of, known_form, total_effect
from veilleur.rulesets.anderia.deprivation import lack_of, with_known_supplies
from veilleur.rulesets.anderia.disease import known_disease
from veilleur.rulesets.anderia.harm import FATAL_WOUNDS, threshold_of

FIGURES = (
    "state",
    "hp",
    "max_hp",
    "threshold",
    "temporary",
    "serious_wounds",
    "physical_die",
    "mental_die",
    "test_modifier",
    "attack_modifier",
    "initiative_modifier",
    "defense",
    "metal_armor",
    *(stat.value for stat in ATTRIBUTES),
)


def status(hero: Hero, options: Options) -> dict[str, object]:
    """Return the character's public status, as JSON values."""
    effect = total_effect(hero, options)
    return {
        "state": state_of(hero).value,
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "threshold": threshold_of(hero),
        "temporary": hero.temporary,
        "serious_wounds": hero.serious_wounds,
        "conditions": [condition.value for condition in conditions_of(hero)],
        "diseased": hero.disease is not None,
        "physical_die": effect.physical_die,
        "mental_die": effect.mental_die,
        "test_modifier": effect.tests,
        "attack_modifier": effect.attack,
        "initiative_modifier": effect.initiative,
        "defense": hero.defense + effect.defense,
        "metal_armor": hero.metal_armor,
        "scars": [stat.value for stat in hero.scars],
        "cannot": [ban.value for ban in effect.cannot],
        **{stat.value: getattr(hero, attribute) for stat, attribute in ATTRIBUTES.items()},
        "food": hero.food,
        "water": hero.water,
        "resting": hero.rest.kind.value if hero.rest else None,
    }


def card(hero: Hero, options: Options) -> kit.Card:
    """Return the character's card. That of the dead keeps its gauges alone."""
    word = kit.phrase(f"value.{state_of(hero)}", gender=hero.gender)
    hit_points = kit.Gauge(
        kit.phrase("field.hp"),
        hero.hp,
        hero.max_hp,
        overlay=hero.temporary,
        overlay_label=kit.phrase("field.temporary"),
        vital=True,
    )
    wounds = kit.Pips(kit.phrase("field.serious_wounds"), hero.serious_wounds, FATAL_WOUNDS)
    if hero.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=(hit_points, wounds))
    effect = total_effect(hero, options)
    return kit.Card(
        word=word,
        tone=_tone(hero),
        pictures=(hit_points, wounds),
        figures=tuple(_figures(hero, effect)),
        tags=tuple(_tags(hero, options)),
        cannot=tuple(kit.phrase(f"cannot.{ban}") for ban in effect.cannot),
    )


def _tone(hero: Hero) -> kit.Tone:
    if state_of(hero) is not State.UP:
        return kit.Tone.BAD
    # Everyone sees the tone, so it leaves out temporary damage, which would betray a secret disease.
    if hero.serious_wounds or 2 * hero.hp <= hero.max_hp:
        return kit.Tone.WARN
    return kit.Tone.GOOD


def _figures(hero: Hero, effect: Effect) -> Iterator[kit.Figure]:
    die = min(effect.physical_die, effect.mental_die)
    if die < D20:
        yield kit.Figure(_die_label(effect), f"d{die}", kit.Tone.BAD, badge=True)
    defense_tone = kit.Tone.BAD if effect.defense else kit.Tone.PLAIN
    yield kit.Figure(kit.phrase("card.defense"), hero.defense + effect.defense, defense_tone)
    yield kit.Figure(kit.phrase("card.threshold"), threshold_of(hero))
    if effect.tests:
        yield kit.Figure(kit.phrase("card.tests"), effect.tests, kit.Tone.BAD, signed=True)
    if effect.attack != effect.tests:  # an attack is a test: said once is enough
        yield kit.Figure(kit.phrase("card.attack"), effect.attack, kit.Tone.BAD, signed=True)
    if effect.initiative:
        yield kit.Figure(kit.phrase("card.initiative"), effect.initiative, kit.Tone.BAD, signed=True)


def _die_label(effect: Effect) -> kit.Phrase:
    if effect.physical_die == effect.mental_die:
        return kit.phrase("card.die.all")
    if effect.mental_die < D20:
        return kit.phrase("card.die.mental")
    return kit.phrase("card.die.physical")


def _tags(hero: Hero, options: Options) -> Iterator[kit.Tag]:
    if is_dying(hero):
        yield kit.Tag(kit.phrase("card.dying"), kit.Tone.BAD, hero.countdown)
    for held in hero.conditions:
        # The card's word already says "unconscious": a tag can only add for how long.
        if held.condition is Condition.UNCONSCIOUS and (held.left is None or is_dying(hero)):
            continue
        yield _condition_tag(held, hero.gender)
    if hero.disease:
        yield kit.Tag(kit.phrase("card.diseased", damage=hero.disease.damage), kit.Tone.BAD)
    if hero.deprivation:
        tone = kit.Tone.BAD if hero.deprivation.a_day else kit.Tone.WARN
        yield kit.Tag(kit.phrase(f"lack.{lack_of(hero)}"), tone)
    if cannot_mend(hero, options):
        yield kit.Tag(kit.phrase("card.cannot_mend"), kit.Tone.BAD)
    if hero.scars:
        yield kit.Tag(kit.phrase("card.scars", n=len(hero.scars), scars=list(hero.scars)), kit.Tone.PLAIN)
    if hero.rest:
        yield _rest_tag(hero.rest)


def _condition_tag(held: Held, gender: str | None) -> kit.Tag:
    label = kit.phrase(f"value.{held.condition}", gender=gender)
    if held.damage:
        label = kit.phrase("card.dealing", what=label, damage=held.damage)
    elif held.die:
        label = kit.phrase("card.dealing", what=label, damage=f"d{held.die}")
    tone = kit.Tone.WARN if held.tick is None else kit.Tone.BAD
    return kit.Tag(label, tone, held.left)


def _rest_tag(rest: Resting) -> kit.Tag:
    if rest.interruptions:
        return kit.Tag(kit.phrase("card.rest_interrupted", kind=rest.kind), kit.Tone.WARN, rest.left)
    return kit.Tag(kit.phrase("card.rest", kind=rest.kind), kit.Tone.GOOD, rest.left)


def veil(hero: Hero) -> Hero:
    """Return the character as the players believe them to be."""
    hero = with_known_supplies(hero)
    if hero.rest and hero.rest.secret:
        hero = replace(hero, rest=None)
    forms = [known_form(held) for held in hero.conditions]
    known = sorted((form for form in forms if form is not None), key=lambda form: form.condition)
    return replace(hero, conditions=tuple(known), disease=known_disease(hero.disease))


def reveal(hero: Hero) -> Hero:
    """Return the character with nothing secret any more."""
    if hero.disease:
        hero = replace(hero, disease=Disease(hero.disease.damage))
    if hero.deprivation:
        hero = replace(hero, deprivation=replace(hero.deprivation, secret=False, secret_lack=None))
    if hero.rest:
        hero = replace(hero, rest=replace(hero.rest, secret=False))
    conditions = tuple(replace(held, secret=False, seems=None, seems_left=None) for held in hero.conditions)
    return replace(hero, conditions=conditions)

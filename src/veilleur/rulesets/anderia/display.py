"""The status, the card, and what the players may see."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.checks import cannot_mend
from veilleur.rulesets.anderia.conditions import D20, Effect, as_known, conditions_of, total_effect
from veilleur.rulesets.anderia.hardship import lack_of, wastes_secretly
from veilleur.rulesets.anderia.harm import FATAL_WOUNDS, threshold_of
from veilleur.rulesets.anderia.hero import ATTRIBUTES, Condition, Disease, Hero, Options, State, is_dying, state_of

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


def status_of(hero: Hero, options: Options) -> dict[str, Any]:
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


def card_of(hero: Hero, options: Options) -> kit.Card:
    state, effect = state_of(hero), total_effect(hero, options)
    word = kit.phrase(f"value.{state}", gender=hero.gender)
    overlay_label = kit.phrase("field.temporary")
    pictures = (
        kit.Gauge(kit.phrase("field.hp"), hero.hp, hero.max_hp, hero.temporary, overlay_label, vital=True),
        kit.Pips(kit.phrase("field.serious_wounds"), hero.serious_wounds, FATAL_WOUNDS),
    )
    if hero.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=pictures)
    shaken = hero.serious_wounds or 2 * hero.hp <= hero.max_hp  # temporary damage would betray a secret disease
    return kit.Card(
        word=word,
        tone=kit.Tone.BAD if state is not State.UP else kit.Tone.WARN if shaken else kit.Tone.GOOD,
        pictures=pictures,
        figures=tuple(_figures(hero, effect)),
        tags=tuple(_tags(hero, options)),
        cannot=tuple(kit.phrase(f"cannot.{ban}") for ban in effect.cannot),
    )


def _figures(hero: Hero, effect: Effect) -> Iterator[kit.Figure]:
    if (die := min(effect.physical_die, effect.mental_die)) < D20:
        which = (
            "all" if effect.physical_die == effect.mental_die else "mental" if effect.mental_die < D20 else "physical"
        )
        yield kit.Figure(kit.phrase(f"card.die.{which}"), f"d{die}", kit.Tone.BAD, badge=True)
    defense = hero.defense + effect.defense
    yield kit.Figure(kit.phrase("card.defense"), defense, kit.Tone.BAD if effect.defense else kit.Tone.PLAIN)
    yield kit.Figure(kit.phrase("card.threshold"), threshold_of(hero))
    attack = effect.attack if effect.attack != effect.tests else 0  # an attack is a test: said once is enough
    for label, penalty in (("tests", effect.tests), ("attack", attack), ("initiative", effect.initiative)):
        if penalty:
            yield kit.Figure(kit.phrase(f"card.{label}"), penalty, kit.Tone.BAD, signed=True)


def _tags(hero: Hero, options: Options) -> Iterator[kit.Tag]:
    if is_dying(hero):
        yield kit.Tag(kit.phrase("card.dying"), kit.Tone.BAD, hero.countdown)
    for held in hero.conditions:
        label = kit.phrase(f"value.{held.condition}", gender=hero.gender)
        if held.die or held.damage:
            label = kit.phrase("card.dealing", what=label, damage=held.damage or f"d{held.die}")
        # The card's word says "unconscious": the tag only adds for how long.
        if held.condition is not Condition.UNCONSCIOUS or (held.left is not None and not is_dying(hero)):
            yield kit.Tag(label, kit.Tone.WARN if held.tick is None else kit.Tone.BAD, held.left)
    if hero.disease:
        yield kit.Tag(kit.phrase("card.diseased", damage=hero.disease.damage), kit.Tone.BAD)
    if hero.deprivation:
        yield kit.Tag(kit.phrase(f"lack.{lack_of(hero)}"), kit.Tone.BAD if hero.deprivation.a_day else kit.Tone.WARN)
    if cannot_mend(hero, options):
        yield kit.Tag(kit.phrase("card.cannot_mend"), kit.Tone.BAD)
    if hero.scars:
        yield kit.Tag(kit.phrase("card.scars", n=len(hero.scars), scars=list(hero.scars)), kit.Tone.PLAIN)
    if rest := hero.rest:
        label = kit.phrase("card.rest_interrupted" if rest.interruptions else "card.rest", kind=rest.kind)
        yield kit.Tag(label, kit.Tone.WARN if rest.interruptions else kit.Tone.GOOD, rest.left)


def veil(hero: Hero) -> Hero:
    disease, lack = hero.disease, hero.deprivation
    if disease and disease.secret:
        disease = None if disease.seems is None else Disease(disease.seems)
    if lack and lack.secret:
        hero, lack = replace(hero, food=True, water=True), None
    elif lack and wastes_secretly(hero):
        lack = replace(lack, wasting=None)
    known = sorted(filter(None, map(as_known, hero.conditions)), key=lambda held: held.condition)
    rest = None if hero.rest and hero.rest.secret else hero.rest
    return replace(hero, conditions=tuple(known), disease=disease, deprivation=lack, rest=rest)


def reveal(hero: Hero) -> Hero:
    return replace(
        hero,
        conditions=tuple(replace(held, secret=False, seems=None, seems_left=None) for held in hero.conditions),
        disease=Disease(hero.disease.damage) if hero.disease else None,
        deprivation=replace(hero.deprivation, secret=False) if hero.deprivation else None,
        rest=replace(hero.rest, secret=False) if hero.rest else None,
    )

"""A character's card. The engine adds a tag for each condition and each effect."""

from collections.abc import Iterator

from veilleur import kit
from veilleur.parts import hit_points, hunger, rests
from veilleur.rulesets.fifth import hit_dice
from veilleur.rulesets.fifth.character import DEATH_SAVES, FATAL_EXHAUSTION, Character
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.rolls import exhaustion_penalty
from veilleur.rulesets.fifth.terms import Ability, Condition, State, Trait

GRAVE_EXHAUSTION = 4
GRAVEST_FIRST = (Condition.PETRIFIED, Condition.PARALYZED, Condition.STUNNED, Condition.INCAPACITATED, Condition.PRONE)


def card(character: Character, options: Options) -> kit.Card:
    """Return the character's card. That of the dead keeps its bar alone."""
    state, gauge = character.state, hit_points.gauge(character)
    word = kit.phrase(f"value.{_in_a_word(character)}", gender=character.gender)
    if character.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=(gauge,))
    is_open_to_criticals = not character.hp or character.has_tag(Trait.OPEN_TO_CRITICALS)
    return kit.Card(
        word=word,
        tone=_tone(character),
        pictures=(gauge, _death_saves(character)) if state is State.DYING else (gauge,),
        figures=tuple(_figures(character, options)),
        tags=(*_tags(character, options), *_protections(character)),
        offers=("stabilize",) if state is State.DYING else (),
        suggested=("critical",) if is_open_to_criticals else (),
    )


def _in_a_word(character: Character) -> str:
    """Return the state, unless it is `up` and there is worse to say."""
    if character.state is not State.UP:
        return character.state
    for condition in GRAVEST_FIRST:
        if character.has_condition(condition):
            return condition
    if character.is_bloodied:
        return "bloodied"
    return "exhausted" if character.exhaustion else State.UP


def _tone(character: Character) -> kit.Tone:
    if character.state is not State.UP or character.is_incapacitated:
        return kit.Tone.BAD
    return kit.Tone.GOOD if _in_a_word(character) == State.UP else kit.Tone.WARN


def _death_saves(character: Character) -> kit.PipGroups:
    successes = kit.Pips(kit.phrase("field.successes"), character.successes, DEATH_SAVES, is_good=True)
    failures = kit.Pips(kit.phrase("field.failures"), character.failures, DEATH_SAVES)
    return kit.PipGroups(kit.phrase("card.death_saves"), (successes, failures))


def _figures(character: Character, options: Options) -> Iterator[kit.Figure]:
    ac = character.ac
    yield kit.Figure(kit.phrase("field.ac"), ac, kit.Tone.of_change(ac - character.own_ac), in_fight=True)
    if character.temporary:
        yield kit.Figure(kit.phrase("card.temporary"), character.temporary, kit.Tone.GOOD, in_fight=True)
    if not character.foe:
        yield kit.Figure(kit.phrase("card.hit_dice"), f"{character.hit_dice_left}/{len(character.hit_die_sides)}")
    for figure in ("attack", "saves"):
        change = character.bonus(figure) + exhaustion_penalty(character, options)
        if change:
            yield kit.Figure(
                kit.phrase(f"card.{figure}"), change, kit.Tone.of_change(change), signed=True, in_fight=True
            )
    for ability in Ability:
        if character.bonus(ability):
            tone = kit.Tone.of_change(character.bonus(ability))
            yield kit.Figure(kit.phrase(f"field.{ability}"), character.score(ability), tone)


def _tags(character: Character, options: Options) -> Iterator[kit.Tag]:
    if character.waking is not None:
        yield kit.Tag(kit.phrase("card.waking"), kit.Tone.WARN, character.waking)
    if character.exhaustion:
        level = character.exhaustion
        label = kit.phrase("card.exhaustion", level=level, most=FATAL_EXHAUSTION)
        detail = kit.phrase(f"card.exhaustion_2014.{level}" if options.is_2014 else "card.exhaustion_2024")
        tone = kit.Tone.BAD if level >= GRAVE_EXHAUSTION else kit.Tone.WARN
        yield kit.Tag(label, tone, ended_by={"action": "exhaust", "levels": -1}, detail=detail)
    if character.max_hp_lost:
        yield kit.Tag(kit.phrase("card.max_hp_lost", amount=character.max_hp_lost))
    if character.unhealable:
        yield kit.Tag(kit.phrase("card.unhealable", amount=character.unhealable))
    if character.is_regeneration_stopped:
        yield kit.Tag(kit.phrase("card.regeneration_stopped"))
    if character.deprivation:
        yield hunger.tag(character, kit.Tone.WARN)
    if character.rest:
        yield rests.tag(character.rest)
    if offer := hit_dice.offer(character):
        yield offer


def _protections(character: Character) -> Iterator[kit.Tag]:
    lists = {
        "card.resist": character.resist,
        "card.immune": (*character.immune, *character.immune_to),
        "card.vulnerable": character.vulnerable,
    }
    labels = [kit.phrase(code, types=list(words)) for code, words in lists.items() if words]
    if character.regeneration:
        code = "card.regeneration_but" if character.regeneration_stopped_by else "card.regeneration"
        labels.append(kit.phrase(code, amount=character.regeneration, types=list(character.regeneration_stopped_by)))
    labels += [kit.phrase("card.caveat", text=text) for text in character.caveats]
    return (kit.Tag(label, kit.Tone.PLAIN) for label in labels)

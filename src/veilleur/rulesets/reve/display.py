"""This module draws the card of a character."""

from collections.abc import Iterator

from veilleur import kit
from veilleur.rulesets.reve import body_display, track
from veilleur.rulesets.reve.ailments import takes_remedies
from veilleur.rulesets.reve.character import Character, Options, Roster
from veilleur.rulesets.reve.endurance import points_to_regain
from veilleur.rulesets.reve.hours import HOUR
from veilleur.rulesets.reve.resolution import chance
from veilleur.rulesets.reve.watch import next_roll

SEVERE_PENALTY = -3
"""From this penalty down, a figure is drawn as bad."""


def card(character: Character, options: Options) -> kit.Card:
    """Return a character's card: their points and wounds, the fatigue track, the penalties, and what they are doing."""
    body = character.body
    word = kit.phrase(f"value.{character.activity}")
    pictures = (*body_display.pictures(character, body), _track(character)) if body else (_track(character),)
    if character.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=pictures)
    figures, tags = list(_figures(character, options)), list(_tags(character))
    offers = ["check_watch"] if character.watch and not character.watch.checked else []
    if body:
        figures += body_display.figures(character, body)
        tags[:0] = [*body_display.tags(body), *body_display.poison_tags(character)]
        offers += body_display.offers(character, body)
        if body.is_in_coma:
            word = kit.phrase("value.coma")
    if any(map(takes_remedies, character.ills)):
        offers.append("remedy")
    return kit.Card(
        word=word,
        tone=_state_tone(character),
        pictures=pictures,
        figures=tuple(figures),
        tags=tuple(tags),
        cannot=_cannot(character),
        offers=tuple(offers),
    )


def _track(character: Character) -> kit.Track:
    locked = min(character.fatigue, character.missing_endurance)
    return kit.Track(
        kit.phrase("field.fatigue"),
        track.segments(character.endurance),
        track.PENALTIES,
        character.fatigue,
        locked=locked,
        locked_label=kit.phrase("picture.locked", boxes=locked) if locked else None,
    )


def _state_tone(character: Character) -> kit.Tone:
    if character.unconscious:
        return kit.Tone.BAD
    if character.is_dozing or character.bleeding:
        return kit.Tone.WARN
    if character.asleep:
        return kit.Tone.PLAIN
    return kit.Tone.GOOD


def _penalty_tone(penalty: int) -> kit.Tone:
    if penalty <= SEVERE_PENALTY:
        return kit.Tone.BAD
    if penalty < 0:
        return kit.Tone.WARN
    return kit.Tone.PLAIN


def _cannot(character: Character) -> tuple[kit.Phrase, ...]:
    if character.asleep or character.unconscious:
        return (kit.phrase("cannot.act"),)
    if not character.full_segments:
        return (kit.phrase("cannot.sleep_by_day"),)
    return ()


def _figures(character: Character, options: Options) -> Iterator[kit.Figure]:
    penalty = character.fatigue_penalty
    general_state = character.general_state
    yield kit.Figure(kit.phrase("field.fatigue"), penalty, _penalty_tone(penalty), signed=True)
    tone = _penalty_tone(general_state)
    yield kit.Figure(kit.phrase("field.general_state"), general_state, tone, signed=True, in_fight=bool(general_state))
    if character.morale:
        yield kit.Figure(kit.phrase("field.morale"), character.morale, _penalty_tone(character.morale), signed=True)
    roll = next_roll(character, options)
    if roll is not None:
        percent = chance(roll.score, roll.bonus)
        yield kit.Figure(kit.phrase("figure.watch_roll"), kit.phrase("percent", figure=percent))


def _tags(character: Character) -> Iterator[kit.Tag]:
    if character.watch:
        watch_left = (character.watch.hour_ends or 0) + (character.watch.hours - 1) * HOUR
        yield kit.Tag(kit.phrase("tag.watch"), kit.Tone.PLAIN, watch_left, {"action": "end_watch"})
    if character.watch and character.watch.coming_doze:
        yield kit.Tag(kit.phrase("tag.coming_doze"), kit.Tone.WARN, character.watch.coming_doze.left)
    if character.is_spared and not character.asleep:
        yield kit.Tag(kit.phrase("tag.spared"), kit.Tone.GOOD)
    if character.is_dozing:
        yield kit.Tag(kit.phrase("tag.dozed"), kit.Tone.BAD, ended_by={"action": "wake"})
    until_shift = _seconds_to_own_shift(character.roster)
    if character.asleep:
        sleep_left = _seconds_of_sleep_left(character)
        if until_shift is None or sleep_left < until_shift:
            yield kit.Tag(kit.phrase("tag.sleep"), kit.Tone.PLAIN, sleep_left, {"action": "wake"})
    elif character.is_exhausted and not character.unconscious:
        yield kit.Tag(kit.phrase("tag.exhausted"), kit.Tone.BAD)
    if until_shift is not None:
        yield kit.Tag(kit.phrase("tag.off_duty"), kit.Tone.PLAIN, until_shift)


def _seconds_of_sleep_left(character: Character) -> int:
    kept = character.missing_endurance - points_to_regain(character)
    later_hours = track.hours_to_wake(character.endurance, character.fatigue, kept) - 1
    until_rested = (character.sleep_hour_ends or 0) + later_hours * HOUR
    if character.woken_in is None:
        return until_rested
    return min(until_rested, character.woken_in)


def _seconds_to_own_shift(roster: Roster | None) -> int | None:
    if roster is None:
        return None
    seconds = roster.next_shift or 0
    for shift in roster.turns:
        if shift.on_watch:
            return seconds
        seconds += shift.hours * HOUR
    return None

"""This module gives the status and the card of a character and of the camp, and what the players may know."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve import astrology, track
from veilleur.rulesets.reve.character import Hero, Options, Party, Roster, World
from veilleur.rulesets.reve.hours import CALENDAR, HOUR, hour_at
from veilleur.rulesets.reve.resolution import chance
from veilleur.rulesets.reve.sleep import as_awake
from veilleur.rulesets.reve.watch import next_roll

SEVERE_PENALTY = -3
"""From this penalty down, a figure is drawn as bad."""


def status(hero: Hero) -> dict[str, object]:
    """Return a character's public status, as JSON values."""
    penalty = hero.fatigue_penalty
    hours_of_watch = hero.watch.hours if hero.watch else 0
    return {
        "state": hero.state.value,
        "fatigue": hero.fatigue,
        "full_segments": hero.full_segments,
        "fatigue_penalty": penalty,
        "general_state": penalty - hero.hurt,
        "dozed": hero.dozed,
        "dozed_at": hero.dozed_at,
        "watch": {"hours": hours_of_watch, "spared": hero.is_spared},
    }


def card(hero: Hero, options: Options) -> kit.Card:
    """Return a character's card: the fatigue track, the penalties, and what they are doing right now."""
    segments = track.segments(hero.endurance)
    pictures = (kit.Track(kit.phrase("field.fatigue"), segments, track.PENALTIES, hero.fatigue),)
    word = kit.phrase(f"value.{hero.activity}")
    if hero.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=pictures)
    return kit.Card(
        word=word,
        tone=_state_tone(hero),
        pictures=pictures,
        figures=tuple(_figures(hero, options)),
        tags=tuple(_tags(hero)),
        cannot=_cannot(hero),
    )


def _state_tone(hero: Hero) -> kit.Tone:
    if hero.is_dozing:
        return kit.Tone.WARN
    if hero.asleep:
        return kit.Tone.PLAIN
    return kit.Tone.GOOD


def _penalty_tone(penalty: int) -> kit.Tone:
    if penalty <= SEVERE_PENALTY:
        return kit.Tone.BAD
    if penalty < 0:
        return kit.Tone.WARN
    return kit.Tone.PLAIN


def _cannot(hero: Hero) -> tuple[kit.Phrase, ...]:
    if hero.asleep:
        return (kit.phrase("cannot.act"),)
    if not hero.full_segments:
        return (kit.phrase("cannot.sleep_by_day"),)
    return ()


def _figures(hero: Hero, options: Options) -> Iterator[kit.Figure]:
    penalty = hero.fatigue_penalty
    general_state = penalty - hero.hurt
    yield kit.Figure(kit.phrase("field.fatigue"), penalty, _penalty_tone(penalty), signed=True)
    yield kit.Figure(kit.phrase("field.general_state"), general_state, _penalty_tone(general_state), signed=True)
    if hero.morale:
        yield kit.Figure(kit.phrase("field.morale"), hero.morale, _penalty_tone(hero.morale), signed=True)
    roll = next_roll(hero, options)
    if roll is not None:
        percent = chance(roll.score, roll.bonus)
        yield kit.Figure(kit.phrase("figure.watch_roll"), kit.phrase("percent", figure=percent))


def _tags(hero: Hero) -> Iterator[kit.Tag]:
    if hero.watch:
        watch_left = (hero.watch.hour_ends or 0) + (hero.watch.hours - 1) * HOUR
        yield kit.Tag(kit.phrase("tag.watch"), kit.Tone.PLAIN, watch_left)
    if hero.is_spared and not hero.asleep:
        yield kit.Tag(kit.phrase("tag.spared"), kit.Tone.GOOD)
    if hero.is_dozing:
        yield kit.Tag(kit.phrase("tag.dozed"), kit.Tone.BAD)
    until_shift = _seconds_to_own_shift(hero.roster)
    if hero.asleep:
        sleep_left = _seconds_of_sleep_left(hero)
        if until_shift is None or sleep_left < until_shift:
            yield kit.Tag(kit.phrase("tag.sleep"), kit.Tone.PLAIN, sleep_left)
    elif hero.fatigue == hero.boxes:
        yield kit.Tag(kit.phrase("tag.exhausted"), kit.Tone.BAD)
    if until_shift is not None:
        yield kit.Tag(kit.phrase("tag.off_duty"), kit.Tone.PLAIN, until_shift)


def _seconds_of_sleep_left(hero: Hero) -> int:
    later_hours = track.hours_to_wake(hero.endurance, hero.fatigue) - 1
    until_rested = (hero.sleep_hour_ends or 0) + later_hours * HOUR
    if hero.woken_in is None:
        return until_rested
    return min(until_rested, hero.woken_in)


def _seconds_to_own_shift(roster: Roster | None) -> int | None:
    if roster is None:
        return None
    seconds = roster.next_shift or 0
    for shift in roster.turns:
        if shift.on_watch:
            return seconds
        seconds += shift.hours * HOUR
    return None


def veil(hero: Hero) -> Hero:
    """Return the character without a secret roster or watch. A secret dozer seems to be awake."""
    if hero.roster and hero.roster.secret:
        hero = replace(hero, roster=None)
    if not hero.secret_watch:
        return hero
    if hero.is_dozing:
        hero = as_awake(hero)
    hero = replace(hero, watch=None, on_a_roll=0, in_latest_watch=False, secret_watch=False)
    return replace(hero, dozed=False, dozed_at=None, doze_untimed=False, doze_over=False)


def reveal(hero: Hero) -> Hero:
    """Make a character's roster, watch and doze public."""
    if hero.roster:
        hero = replace(hero, roster=replace(hero.roster, secret=False))
    return replace(hero, secret_watch=False)


def dozed_in_latest_watch(hero: Hero) -> bool | None:
    """Tell whether a watcher of the camp's latest watch dozed off. The answer is None for everyone else."""
    return hero.dozed if hero.in_latest_watch else None


def world_status(world: World, now: int, dozes: Sequence[bool | None]) -> dict[str, object]:
    """Return the world's public status. `dozes` holds `dozed_in_latest_watch` for each character."""
    watchers_dozed = [dozed for dozed in dozes if dozed is not None]
    return {
        "hour": hour_at(now).value,
        "unguarded": bool(watchers_dozed) and all(watchers_dozed),
        "astral_number": astrology.known_number(world, now // kit.DAY),
    }


def world_card(party: Party) -> kit.Card:
    """Return the camp's card: day or night, today's astral number, and a warning while nobody is guarding it."""
    word = kit.phrase("camp.night" if CALENDAR.is_night(party.now) else "camp.day")
    figures: tuple[kit.Figure, ...] = ()
    number = astrology.known_number(party.world, party.now // kit.DAY)
    if number is not None:
        figures = (kit.Figure(kit.phrase("field.astral_number"), number),)
    if not _is_unguarded_now(party.characters):
        return kit.Card(word=word, figures=figures)
    warning = kit.Tag(kit.phrase("field.unguarded"), kit.Tone.BAD)
    return kit.Card(word=word, tone=kit.Tone.BAD, figures=figures, tags=(warning,))


def _is_unguarded_now(heroes: Sequence[Hero]) -> bool:
    """Unlike the status's `unguarded`, which lasts until the next watch, this ends when a dozer is up."""
    watchers = [hero for hero in heroes if hero.in_latest_watch]
    if not watchers or any(hero.watch for hero in heroes):
        return False
    return all(hero.is_dozing for hero in watchers)

"""The twelve-segment track, and the state of the camp."""

from collections.abc import Iterator, Sequence

from veilleur import kit
from veilleur.rulesets.reve import astrology, track
from veilleur.rulesets.reve.hours import CALENDAR, HOUR
from veilleur.rulesets.reve.model import Hero, Options, Party, Roster
from veilleur.rulesets.reve.resolution import chance
from veilleur.rulesets.reve.watch import next_roll

SEVERE = -3
"""From this penalty down, a figure is drawn as bad."""


def _tone(penalty: int) -> kit.Tone:
    return kit.Tone.BAD if penalty <= SEVERE else kit.Tone.WARN if penalty < 0 else kit.Tone.PLAIN


def card(hero: Hero, options: Options) -> kit.Card:
    segments = track.segments(hero.endurance)
    pictures = (kit.Track(kit.phrase("field.fatigue"), segments, track.PENALTIES, hero.fatigue),)
    word = kit.phrase(f"value.{hero.activity}")
    if hero.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=pictures)
    tone = kit.Tone.GOOD if not hero.asleep else kit.Tone.WARN if hero.is_dozing else kit.Tone.PLAIN
    cannot = "cannot.act" if hero.asleep else None if hero.full_segments else "cannot.sleep_by_day"
    return kit.Card(
        word=word,
        tone=tone,
        pictures=pictures,
        figures=tuple(_figures(hero, options)),
        tags=tuple(_tags(hero)),
        cannot=(kit.phrase(cannot),) if cannot else (),
    )


def _figures(hero: Hero, options: Options) -> Iterator[kit.Figure]:
    penalty, general = hero.fatigue_penalty, hero.fatigue_penalty - hero.hurt
    yield kit.Figure(kit.phrase("field.fatigue"), penalty, _tone(penalty), signed=True)
    yield kit.Figure(kit.phrase("field.general_state"), general, _tone(general), signed=True)
    if hero.morale:
        yield kit.Figure(kit.phrase("field.morale"), hero.morale, _tone(hero.morale), signed=True)
    roll = next_roll(hero, options)
    if roll is not None:
        percent = chance(roll.score, roll.bonus)
        yield kit.Figure(kit.phrase("figure.watch_roll"), kit.phrase("percent", figure=percent))


def _tags(hero: Hero) -> Iterator[kit.Tag]:
    if watch := hero.watch:
        yield kit.Tag(kit.phrase("tag.watch"), kit.Tone.PLAIN, (watch.hour_ends or 0) + (watch.hours - 1) * HOUR)
    if hero.is_spared and not hero.asleep:
        yield kit.Tag(kit.phrase("tag.spared"), kit.Tone.GOOD)
    if hero.is_dozing:
        yield kit.Tag(kit.phrase("tag.dozed"), kit.Tone.BAD)
    called = _next_own_shift(hero.roster) if hero.roster else None
    if hero.sleep_hour_ends is not None:
        rested = hero.sleep_hour_ends + (track.hours_to_wake(hero.endurance, hero.fatigue) - 1) * HOUR
        left = rested if hero.woken_in is None else min(rested, hero.woken_in)
        if called is None or left < called:
            yield kit.Tag(kit.phrase("tag.sleep"), kit.Tone.PLAIN, left)
    elif hero.fatigue == hero.boxes:
        yield kit.Tag(kit.phrase("tag.exhausted"), kit.Tone.BAD)
    if called is not None:
        yield kit.Tag(kit.phrase("tag.off_duty"), kit.Tone.PLAIN, called)


def _next_own_shift(roster: Roster) -> int | None:
    seconds = roster.next_shift or 0
    for turn in roster.turns:
        if turn.on_watch:
            return seconds
        seconds += turn.hours * HOUR
    return None


def mark(hero: Hero) -> bool | None:
    """Whether a watcher of the latest watch dozed; None for everyone else."""
    return hero.dozed if hero.in_latest_watch else None


def is_unguarded(marks: Sequence[bool | None]) -> bool:
    return True in marks and False not in marks


def world_card(party: Party) -> kit.Card:
    heroes = party.characters
    number = astrology.number_of(party.world, party.now // kit.DAY)
    # `unguarded` lasts until the next watch; the warning, only until someone is on watch or the dozers are up.
    dozers_sleep = all(hero.is_dozing for hero in heroes if hero.in_latest_watch)
    exposed = is_unguarded([mark(hero) for hero in heroes]) and dozers_sleep and not any(hero.watch for hero in heroes)
    return kit.Card(
        word=kit.phrase("camp.night" if CALENDAR.is_night(party.now) else "camp.day"),
        tone=kit.Tone.BAD if exposed else kit.Tone.PLAIN,
        figures=(kit.Figure(kit.phrase("field.astral_number"), number),) if number else (),
        tags=(kit.Tag(kit.phrase("field.unguarded"), kit.Tone.BAD),) if exposed else (),
    )

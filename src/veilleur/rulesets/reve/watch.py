"""One watcher's hours. The box, each roll, the d12, the luck roll and the doze fall due as steps of their own."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve import astrology, track
from veilleur.rulesets.reve.hours import HOUR, hour_at
from veilleur.rulesets.reve.model import Hero, Hours, Options, Stage, Table, Watch
from veilleur.rulesets.reve.resolution import Resolution, Result, StayAwake
from veilleur.rulesets.reve.sleep import asleep, awake, sleep_an_hour, with_doze

BOXES_OF_A_FAILURE = {Result.ECHEC_NORMAL: 1, Result.ECHEC_PARTICULIER: 2}
MINUTES_HELD = {
    Result.ECHEC_TOTAL: 0,
    Result.ECHEC_PARTICULIER: 20,
    Result.ECHEC_NORMAL: 40,
    Result.NORMALE: 60,
    Result.SIGNIFICATIVE: 80,
    Result.PARTICULIERE: 100,
}

# A dozer does not resume the watch, so nothing of it is kept.
_DOZING = Watch(hour_ends=0, hours=1, stage=Stage.DOZE)
_DOZING_TIMED = Watch(hour_ends=0, hours=1, stage=Stage.STARS)


def begin_watch(hero: Hero, table: Table, hours: int, timed: bool) -> Hero:
    table.tell("woken_to_watch" if hero.asleep else "takes_watch", hero, hours=hours, state="watching")
    return replace(
        awake(hero),
        watch=Watch(hour_ends=HOUR, hours=hours, timed=timed, spared=bool(hero.on_a_roll)),
        in_latest_watch=True,
        secret_watch=table.secret,
        dozed=False,
        dozed_at=None,
        doze_over=False,
    )


def will_roll(hero: Hero, fatigue_penalty: int) -> Resolution:
    return _will_roll(hero.will, hero.vigilance, hero.morale, fatigue_penalty, hero.hurt)


@lru_cache(maxsize=256)
def _will_roll(will: int, vigilance: int, morale: int, fatigue_penalty: int, hurt: int) -> Resolution:
    modifiers = (("vigilance", vigilance), ("morale", morale), ("fatigue", fatigue_penalty), ("hurt", -hurt))
    return StayAwake(code="stay_awake", characteristic="will", score=will, modifiers=modifiers)


def next_penalty(hero: Hero) -> int:
    """The fatigue penalty once the hour's box is ticked."""
    return track.penalty(hero.endurance, min(hero.fatigue + 1, hero.boxes))


def next_roll(hero: Hero, options: Options) -> Resolution | None:
    """Return the Volonté roll that is due, or that ends the hour of watch which is under way or would begin now."""
    watch = hero.watch
    if watch and watch.stage is Stage.ROLL:
        return _roll_due(hero, watch, options)
    if watch and watch.stage is not Stage.WATCH:  # they are already dozing off
        return None
    if hero.asleep or not _hour_ends_in_a_roll(hero):
        return None
    return will_roll(hero, next_penalty(hero))


def _hour_ends_in_a_roll(hero: Hero) -> bool:
    fills_track = hero.fatigue + 1 >= hero.boxes
    return not hero.is_spared and not fills_track and next_penalty(hero) < 0


def _roll_due(hero: Hero, watch: Watch, options: Options) -> Resolution:
    penalty = hero.fatigue_penalty if options.reroll_updates else watch.first_penalty
    return will_roll(hero, penalty)


def end_of_hour(hero: Hero, table: Table) -> Hero:
    """One box; then a roll, unless fatigue does not tell yet or the hour is spared."""
    watch = _watch_of(hero)
    hero = replace(hero, fatigue=min(hero.fatigue + 1, hero.boxes))
    if hero.fatigue == hero.boxes:
        table.tell("hour_fills_track", hero)
        return _give_in(hero, watch)
    penalty = hero.fatigue_penalty
    if penalty and not watch.spared:
        table.tell("hour_watched", hero)
        return replace(hero, watch=replace(watch, stage=Stage.ROLL, first_penalty=penalty))
    table.tell("hour_spared" if penalty else "hour_fresh", hero)
    return _next_hour(hero, watch, table, spared=False)


def fight_sleep(hero: Hero, table: Table) -> Hero:
    """Volonté at Vigilance, morale and general state. A failure that is not total costs boxes, and is rolled again."""
    watch = _watch_of(hero)
    result = table.ask(_roll_due(hero, watch, table.options), hero)
    if result is Result.ECHEC_TOTAL:
        return _give_in(hero, watch)
    if boxes := BOXES_OF_A_FAILURE.get(result):
        if hero.fatigue + boxes >= hero.boxes:
            table.tell("struggle_fills_track", hero)
            return _give_in(replace(hero, fatigue=hero.boxes), watch)
        table.tell("struggles", hero, boxes=boxes)
        return replace(hero, fatigue=hero.fatigue + boxes)
    spared = result is Result.PARTICULIERE
    table.tell("wide_awake" if spared else "holds_on", hero)
    return _next_hour(hero, watch, table, spared=spared)


def read_the_stars(hero: Hero, table: Table) -> Hero:
    astrology.number_at(table.now - HOUR, table)
    return replace(hero, watch=replace(_watch_of(hero), stage=Stage.LUCK))


def try_luck(hero: Hero, table: Table) -> Hero:
    asleep_for = _roll_luck(hero, table.now - HOUR, table)
    return replace(hero, watch=replace(_watch_of(hero), stage=Stage.DOZE, asleep_for=asleep_for))


def doze(hero: Hero, table: Table) -> Hero:
    """Sleep counts from the moment of the doze: at 0 minutes, a full hour of it falls due at once."""
    ago = _watch_of(hero).asleep_for
    if ago:
        _tell_moment(hero, table, ago, ago)
    else:
        table.tell("dozes", hero, state="asleep")
    hero = with_doze(hero, table.elapsed - ago)
    return replace(hero, watch=None, sleep_hour_ends=HOUR - ago, doze_untimed=not ago)


def watch_due(hero: Hero, watch: Watch) -> kit.Due:
    secret = hero.secret_watch
    if watch.stage is Stage.ROLL:
        return kit.Due(0, "stay_awake", fight_sleep, secret=secret, rolls=True)
    if watch.stage is Stage.DOZE:
        return kit.Due(0, "doze", doze, secret=secret)
    if watch.stage is Stage.STARS:
        return kit.Due(0, "luck", read_the_stars, secret=secret, rolls=True)
    if watch.stage is Stage.LUCK:
        return kit.Due(0, "luck", try_luck, secret=secret, rolls=True)
    rolls = _hour_ends_in_a_roll(hero)
    code, every = "stay_awake" if rolls else "watched_hour", HOUR if watch.hours > 1 else 0
    return kit.Due(watch.hour_ends or 0, code, end_of_hour, secret=secret, rolls=rolls, every=every)


def _watch_of(hero: Hero) -> Watch:
    assert hero.watch is not None
    return hero.watch


def _next_hour(hero: Hero, watch: Watch, table: Table, *, spared: bool) -> Hero:
    if watch.hours > 1:
        following = Watch(hour_ends=HOUR, hours=watch.hours - 1, timed=watch.timed, spared=spared)
        return replace(hero, watch=following, on_a_roll=int(spared))
    table.tell("watch_over", hero, state="awake")
    return replace(hero, watch=None, on_a_roll=int(spared))


def _give_in(hero: Hero, watch: Watch) -> Hero:
    return replace(hero, watch=_DOZING_TIMED if watch.timed else _DOZING)


def _roll_luck(hero: Hero, hour_began: int, table: Table) -> int:
    """How long before the end of that hour the watcher dozed off."""
    stars = astrology.adjustment(hour_at(hour_began), hero.birth_hour, astrology.number_at(hour_began, table))
    modifiers = (("vigilance", hero.vigilance), ("astrology", stars))
    with table.secretly():  # its arithmetic would give the astral number away
        result = table.ask(Resolution(code="luck", characteristic="luck", score=hero.luck, modifiers=modifiers), hero)
    return HOUR - MINUTES_HELD[result] * kit.MINUTE


def _tell_moment(hero: Hero, table: Table, before_the_end: int, ago: int) -> None:
    minutes = (HOUR - before_the_end) // kit.MINUTE
    table.tell("dozes_within" if minutes else "dozes_at_once", hero, ago=ago, minutes=minutes, state="asleep")


class KeepWatch(kit.Action, frozen=True, kw_only=True):
    name = "watch"
    positional = ("hours",)
    hours: Hours = 1
    timed: bool = False
    advance: bool = True

    def apply(self, hero: Hero, table: Table) -> Hero:
        return begin_watch(hero, table, self.hours, self.timed)

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        return (
            kit.Pass(0),  # rolls at which the clock was stopped come first
            kit.Each(_step_back, tuple(table.heroes)),
            kit.Each(self.apply),
            *([kit.Pass(self.hours * HOUR)] if self.advance else []),
        )


def _step_back(hero: Hero, table: Table) -> Hero:
    return replace(hero, in_latest_watch=False)


class EndWatch(kit.Action, frozen=True, kw_only=True):
    """A broken hour of watch costs no box and no roll."""

    name = "end_watch"

    def apply(self, hero: Hero, table: Table) -> Hero:
        if hero.watch:
            with table.secretly(hero.secret_watch):
                table.tell("relieved", hero, state="awake")
        if hero.roster:
            with table.secretly(hero.roster.secret):
                table.tell("off_roster", hero)
        return replace(hero, watch=None, roster=None)


class TimeDoze(kit.Action, frozen=True, kw_only=True):
    """The luck roll of a timed watch, asked for after the fact."""

    name = "time_doze"

    def check(self, hero: Hero, table: Table) -> None:
        if not hero.doze_untimed:
            raise kit.Refused("no_doze_to_time", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        counted = table.elapsed - (hero.dozed_at or 0)
        with table.secretly(hero.secret_watch):
            earlier = _roll_luck(hero, table.now - counted - HOUR, table)
            slept = counted + earlier
            _tell_moment(hero, table, earlier, slept)
        hours_owed = slept // HOUR - counted // HOUR + (hero.sleep_hour_ends == 0)
        hero = replace(hero, dozed_at=table.elapsed - slept, doze_untimed=False, sleep_hour_ends=HOUR - slept % HOUR)
        with table.secretly(hero.is_dozing_in_secret):
            for _ in range(hours_owed):
                if hero.asleep:
                    hero = sleep_an_hour(hero, table, ago=slept % HOUR)
        return hero


class Tire(kit.Action, frozen=True, kw_only=True):
    """A full track takes no more, and its owner falls asleep: on watch, that is a doze."""

    name = "tire"
    positional = quick = ("boxes",)
    boxes: kit.Amount

    def apply(self, hero: Hero, table: Table) -> Hero:
        boxes = table.roll("tire", hero, self.boxes)
        if not boxes:
            table.tell("untired", hero, boxes=0)
            return hero
        ticked = min(boxes, hero.boxes - hero.fatigue)
        if ticked == boxes:
            table.tell("tires", hero, boxes=boxes)
        elif ticked:
            table.tell("tires_to_the_end", hero, boxes=ticked, asked=boxes)
        else:
            table.tell("cannot_tire_more", hero)
        hero = replace(hero, fatigue=hero.fatigue + ticked)
        if hero.fatigue < hero.boxes or hero.asleep:
            return hero
        if hero.watch:
            hero = with_doze(hero, table.elapsed)
        hero = asleep(hero)
        with table.secretly(hero.is_dozing_in_secret):
            table.tell("drops", hero, state="asleep")
        return hero

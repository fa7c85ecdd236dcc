"""This module holds the rules for one watcher's hours.

At the end of an hour the box, each Volonté roll, the d12, the luck roll and the doze fall due as steps of their own.
`Watch.stage` says which comes next, so the clock can be stopped at any of them, and odds merge equal states in between.
"""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.character import Hero, Hours, Options, Stage, Table, Watch
from veilleur.rulesets.reve.doze import ask_astral_number, begin_doze, doze_off, time_the_doze
from veilleur.rulesets.reve.hours import HOUR
from veilleur.rulesets.reve.resolution import Resolution, Result, StayAwake
from veilleur.rulesets.reve.sleep import as_awake

BOXES_OF_A_FAILURE = {Result.ECHEC_NORMAL: 1, Result.ECHEC_PARTICULIER: 2}


def begin_watch(hero: Hero, table: Table, hours: int, timed: bool) -> Hero:
    """Wake a character if need be, and set them on watch. Their last doze is forgotten."""
    table.tell("woken_to_watch" if hero.asleep else "takes_watch", hero, hours=hours, state="watching")
    return replace(
        as_awake(hero),
        watch=Watch(hour_ends=HOUR, hours=hours, timed=timed, spared=bool(hero.on_a_roll)),
        in_latest_watch=True,
        secret_watch=table.secret,
        dozed=False,
        dozed_at=None,
        doze_over=False,
    )


def end_hour_of_watch(hero: Hero, table: Table) -> Hero:
    """Tick the hour's box. A roll then falls due, unless fatigue gives no penalty yet or the hour is spared."""
    watch = hero.current_watch
    hero = replace(hero, fatigue=min(hero.fatigue + 1, hero.boxes))
    if hero.fatigue == hero.boxes:
        table.tell("hour_fills_track", hero)
        return begin_doze(hero, watch)
    penalty = hero.fatigue_penalty
    if penalty and not watch.spared:
        table.tell("hour_watched", hero)
        return replace(hero, watch=replace(watch, stage=Stage.ROLL, first_penalty=penalty))
    table.tell("hour_spared" if penalty else "hour_fresh", hero)
    return _begin_next_hour(hero, watch, table, spared=False)


def roll_to_stay_awake(hero: Hero, table: Table) -> Hero:
    """Roll Volonté at Vigilance, morale and general state. A failure that is not total costs boxes and a reroll."""
    watch = hero.current_watch
    result = table.ask(_roll_due(hero, watch, table.options), hero)
    if result is Result.ECHEC_TOTAL:
        return begin_doze(hero, watch)
    if result in BOXES_OF_A_FAILURE:
        boxes = BOXES_OF_A_FAILURE[result]
        if hero.fatigue + boxes >= hero.boxes:
            table.tell("struggle_fills_track", hero)
            return begin_doze(replace(hero, fatigue=hero.boxes), watch)
        table.tell("struggles", hero, boxes=boxes)
        return replace(hero, fatigue=hero.fatigue + boxes)  # the stage is unchanged, so the roll falls due again
    spared = result is Result.PARTICULIERE
    table.tell("wide_awake" if spared else "holds_on", hero)
    return _begin_next_hour(hero, watch, table, spared=spared)


def _begin_next_hour(hero: Hero, watch: Watch, table: Table, *, spared: bool) -> Hero:
    spared_for = 1 if spared else 0  # in seconds: long enough for a watch that begins at once
    if watch.hours > 1:
        following = Watch(hour_ends=HOUR, hours=watch.hours - 1, timed=watch.timed, spared=spared)
        return replace(hero, watch=following, on_a_roll=spared_for)
    table.tell("watch_over", hero, state="awake")
    return replace(hero, watch=None, on_a_roll=spared_for)


def watch_due(hero: Hero, watch: Watch) -> kit.Due:
    """Return the next step of a watch."""
    secret = hero.secret_watch
    if watch.stage is Stage.ROLL:
        return kit.Due(0, "stay_awake", roll_to_stay_awake, secret=secret, rolls=True)
    if watch.stage is Stage.STARS:
        return kit.Due(0, "luck", ask_astral_number, secret=secret, rolls=True)
    if watch.stage is Stage.LUCK:
        return kit.Due(0, "luck", time_the_doze, secret=secret, rolls=True)
    if watch.stage is Stage.DOZE:
        return kit.Due(0, "doze", doze_off, secret=secret)
    rolls = _hour_ends_in_a_roll(hero)
    code = "stay_awake" if rolls else "watched_hour"
    every = HOUR if watch.hours > 1 else 0
    return kit.Due(watch.hour_ends or 0, code, end_hour_of_watch, secret=secret, rolls=rolls, every=every)


def next_roll(hero: Hero, options: Options) -> Resolution | None:
    """Return the Volonté roll that is due, or that ends the hour of watch which is under way or would begin now."""
    watch = hero.watch
    if watch and watch.stage is Stage.ROLL:
        return _roll_due(hero, watch, options)
    if watch and watch.stage is not Stage.WATCH:  # they are already dozing off
        return None
    if hero.asleep or not _hour_ends_in_a_roll(hero):
        return None
    penalty = track.penalty(hero.endurance, hero.fatigue + 1)
    return _will_roll(hero.will, hero.vigilance, hero.morale, penalty, hero.hurt)


def _hour_ends_in_a_roll(hero: Hero) -> bool:
    fatigue_then = hero.fatigue + 1
    if hero.is_spared or fatigue_then >= hero.boxes:
        return False
    return track.penalty(hero.endurance, fatigue_then) < 0


def _roll_due(hero: Hero, watch: Watch, options: Options) -> Resolution:
    penalty = hero.fatigue_penalty if options.reroll_updates else watch.first_penalty
    return _will_roll(hero.will, hero.vigilance, hero.morale, penalty, hero.hurt)


@lru_cache(maxsize=256)  # odds ask for the same few rolls many times
def _will_roll(will: int, vigilance: int, morale: int, fatigue_penalty: int, hurt: int) -> Resolution:
    modifiers = (("vigilance", vigilance), ("morale", morale), ("fatigue", fatigue_penalty), ("hurt", -hurt))
    return StayAwake(code="stay_awake", characteristic="will", score=will, modifiers=modifiers)


class KeepWatch(kit.Action, frozen=True, kw_only=True):
    """The targets keep watch, and everyone else stays as they are."""

    name = "watch"
    positional = ("hours",)
    hours: Hours = 1
    timed: bool = False
    advance: bool = True

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Set one character on watch."""
        return begin_watch(hero, table, self.hours, self.timed)

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        """Make the targets the camp's latest watchers, then let their hours pass."""
        phases: list[kit.Phase] = [
            kit.Pass(0),  # rolls at which the clock was stopped come first
            kit.Each(_leave_latest_watch, tuple(table.heroes)),
            kit.Each(self.apply),
        ]
        if self.advance:
            phases.append(kit.Pass(self.hours * HOUR))
        return phases


def _leave_latest_watch(hero: Hero, table: Table) -> Hero:
    return replace(hero, in_latest_watch=False)


class EndWatch(kit.Action, frozen=True, kw_only=True):
    """The targets are relieved now. A broken hour of watch costs no box and no roll."""

    name = "end_watch"

    def apply(self, hero: Hero, table: Table) -> Hero:
        """End one character's watch, and drop their later shifts."""
        if hero.watch:
            with table.secretly(hero.secret_watch):
                table.tell("relieved", hero, state="awake")
        if hero.roster:
            with table.secretly(hero.roster.secret):
                table.tell("off_roster", hero)
        return replace(hero, watch=None, roster=None)

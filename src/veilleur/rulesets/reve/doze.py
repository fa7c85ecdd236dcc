"""This module holds the rules for dozing off on watch, and the luck roll that tells when in the hour it happened."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve import astrology
from veilleur.rulesets.reve.character import Hero, Stage, Table, Watch
from veilleur.rulesets.reve.hours import HOUR, hour_at
from veilleur.rulesets.reve.resolution import Resolution, Result
from veilleur.rulesets.reve.sleep import end_hour_of_sleep

MINUTES_AWAKE = {
    Result.ECHEC_TOTAL: 0,
    Result.ECHEC_PARTICULIER: 20,
    Result.ECHEC_NORMAL: 40,
    Result.NORMALE: 60,
    Result.SIGNIFICATIVE: 80,
    Result.PARTICULIERE: 100,
}
"""How far into the hour the watcher stayed awake, by the result of the luck roll."""

# A dozer does not resume the watch. Keeping nothing of it lets odds merge the dozers of different watches.
_UNTIMED_DOZE = Watch(hour_ends=0, hours=1, stage=Stage.DOZE)
_TIMED_DOZE = Watch(hour_ends=0, hours=1, stage=Stage.STARS)


def begin_doze(hero: Hero, watch: Watch) -> Hero:
    """Make a doze fall due at once: after the d12 and the luck roll, if the watch is timed."""
    return replace(hero, watch=_TIMED_DOZE if watch.timed else _UNTIMED_DOZE)


def ask_astral_number(hero: Hero, table: Table) -> Hero:
    """Get the astral number of the watched hour, in a step of its own so that a stopped clock does not lose it."""
    astrology.number_at(table.now - HOUR, table)
    return replace(hero, watch=replace(hero.current_watch, stage=Stage.LUCK))


def time_the_doze(hero: Hero, table: Table) -> Hero:
    """Roll luck to place the doze within the hour that has just ended."""
    asleep_for = _roll_luck(hero, table.now - HOUR, table)
    return replace(hero, watch=replace(hero.current_watch, stage=Stage.DOZE, asleep_for=asleep_for))


def doze_off(hero: Hero, table: Table) -> Hero:
    """End the watch in a sleep that counts from the doze: at 0 minutes, a full hour of it falls due at once."""
    asleep_for = hero.current_watch.asleep_for
    if asleep_for:
        _tell_moment(hero, table, before_hour_ended=asleep_for, ago=asleep_for)
    else:
        table.tell("dozes", hero, state="asleep")
    hero = with_doze(hero, table.elapsed - asleep_for)
    return replace(hero, watch=None, sleep_hour_ends=HOUR - asleep_for, doze_untimed=not asleep_for)


def with_doze(hero: Hero, moment: int) -> Hero:
    """Record that a character dozed off on watch, `moment` seconds after the campaign began."""
    if hero.dozed_since_asked is not None:
        hero = replace(hero, dozed_since_asked=True)
    return replace(hero, dozed=True, dozed_at=moment, doze_over=False)


def start_risk(hero: Hero) -> Hero:
    """Start counting dozes for a question about risk. `dozed` will not do, since each new watch clears it."""
    return replace(hero, dozed_since_asked=False)


def has_met_risk(hero: Hero) -> bool:
    """Tell whether the character has dozed off in any shift since `start_risk`."""
    if hero.dozed_since_asked is None:  # they joined the party after the question began
        return hero.dozed
    return hero.dozed_since_asked


def _roll_luck(hero: Hero, hour_began: int, table: Table) -> int:
    """Return how many seconds before the end of that hour the watcher dozed off."""
    astral_number = astrology.number_at(hour_began, table)
    adjustment = astrology.adjustment(hour_at(hour_began), hero.birth_hour, astral_number)
    modifiers = (("vigilance", hero.vigilance), ("astrology", adjustment))
    with table.secretly():  # its arithmetic would give the astral number away
        result = table.ask(Resolution(code="luck", characteristic="luck", score=hero.luck, modifiers=modifiers), hero)
    return HOUR - MINUTES_AWAKE[result] * kit.MINUTE


def _tell_moment(hero: Hero, table: Table, *, before_hour_ended: int, ago: int) -> None:
    minutes = (HOUR - before_hour_ended) // kit.MINUTE
    table.tell("dozes_within" if minutes else "dozes_at_once", hero, ago=ago, minutes=minutes, state="asleep")


class TimeDoze(kit.Action, frozen=True, kw_only=True):
    """The GM asks after the fact for the luck roll that a timed watch would have made."""

    name = "time_doze"

    def check(self, hero: Hero, table: Table) -> None:
        """Refuse anyone who is not still asleep from an untimed doze."""
        if not hero.doze_untimed:
            raise kit.Refused("no_doze_to_time", who=hero.name, gender=hero.gender)

    def apply(self, hero: Hero, table: Table) -> Hero:
        """Move the doze back into its hour, and credit the sleep that this adds."""
        since_hour_ended = table.elapsed - (hero.dozed_at or 0)
        with table.secretly(hero.secret_watch):
            earlier_by = _roll_luck(hero, table.now - since_hour_ended - HOUR, table)
            slept = since_hour_ended + earlier_by
            _tell_moment(hero, table, before_hour_ended=earlier_by, ago=slept)

        hours_owed = slept // HOUR - since_hour_ended // HOUR
        if hero.sleep_hour_ends == 0:  # the clock was stopped before that hour was credited
            hours_owed += 1
        hero = replace(hero, dozed_at=table.elapsed - slept, doze_untimed=False, sleep_hour_ends=HOUR - slept % HOUR)
        with table.secretly(hero.is_dozing_in_secret):
            for _ in range(hours_owed):
                if hero.asleep:
                    hero = end_hour_of_sleep(hero, table, ago=slept % HOUR)
        return hero

"""This module holds the rules for dozing off on watch, and the luck roll that tells when in the hour it happened."""

from collections.abc import Iterable

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve import astrology
from veilleur.rulesets.reve.character import Action, Character, Phase, Stage, Table, Watch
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


def begin_doze(character: Character, watch: Watch) -> Character:
    """Make a doze fall due at once: after the d12 and the luck roll, if the watch is timed."""
    return replace(character, watch=_TIMED_DOZE if watch.timed else _UNTIMED_DOZE)


def ask_astral_number(character: Character, table: Table) -> Character:
    """Get the astral number of the watched hour, in a step of its own so that a stopped clock does not lose it."""
    astrology.number_at(table.now - HOUR, table)
    return replace(character, watch=replace(character.current_watch, stage=Stage.LUCK))


def time_the_doze(character: Character, table: Table) -> Character:
    """Roll luck to place the doze within the hour that has just ended."""
    asleep_for = _roll_luck(character, table.now - HOUR, table)
    return replace(character, watch=replace(character.current_watch, stage=Stage.DOZE, asleep_for=asleep_for))


def doze_off(character: Character, table: Table) -> Character:
    """End the watch in a sleep that counts from the doze: at 0 minutes, a full hour of it falls due at once."""
    asleep_for = character.current_watch.asleep_for
    if asleep_for:
        _tell_moment(character, table, before_hour_ended=asleep_for, ago=asleep_for)
    else:
        table.tell("dozes", character, state="asleep")
    character = with_doze(character, table.elapsed - asleep_for)
    return replace(character, watch=None, sleep_hour_ends=HOUR - asleep_for, doze_untimed=not asleep_for)


def with_doze(character: Character, moment: int) -> Character:
    """Record that a character dozed off on watch, `moment` seconds after the campaign began."""
    if character.dozed_since_asked is not None:
        character = replace(character, dozed_since_asked=True)
    return replace(character, dozed=True, dozed_at=moment, doze_over=False)


def _roll_luck(character: Character, hour_began: int, table: Table) -> int:
    """Return how many seconds before the end of that hour the watcher dozed off."""
    astral_number = astrology.number_at(hour_began, table)
    adjustment = astrology.adjustment(hour_at(hour_began), character.birth_hour, astral_number)
    modifiers = (("vigilance", character.vigilance), ("astrology", adjustment))
    with table.secretly():  # its arithmetic would give the astral number away
        result = table.ask(
            Resolution(code="luck", characteristic="luck", score=character.luck, modifiers=modifiers), character
        )
    return HOUR - MINUTES_AWAKE[result] * kit.MINUTE


def _tell_moment(character: Character, table: Table, *, before_hour_ended: int, ago: int) -> None:
    minutes = (HOUR - before_hour_ended) // kit.MINUTE
    table.tell("dozes_within" if minutes else "dozes_at_once", character, ago=ago, minutes=minutes, state="asleep")


class TimeDoze(Action, frozen=True, kw_only=True):
    """The GM asks after the fact for the luck roll that a timed watch would have made."""

    name = "time_doze"

    def check(self, character: Character, table: Table) -> None:
        """Refuse anyone who is not still asleep from an untimed doze."""
        if not character.doze_untimed:
            raise kit.Refused("no_doze_to_time", who=character.name, gender=character.gender)

    def plan(self, table: Table) -> Iterable[Phase]:
        """Roll, then move the doze. In a single step, the secret roll would hide its outcome from the player too."""
        return kit.Each(self._roll), kit.Each(self.apply)

    def _roll(self, character: Character, table: Table) -> Character:
        since_hour_ended = table.elapsed - (character.dozed_at or 0)
        earlier_by = _roll_luck(character, table.now - since_hour_ended - HOUR, table)
        return replace(character, watch=replace(_UNTIMED_DOZE, asleep_for=earlier_by))

    def apply(self, character: Character, table: Table) -> Character:
        """Move the doze back into its hour, and credit the sleep that this adds."""
        earlier_by = character.current_watch.asleep_for
        character = replace(character, watch=None)
        since_hour_ended = table.elapsed - (character.dozed_at or 0)
        slept = since_hour_ended + earlier_by
        with table.secretly(character.secret_watch):
            _tell_moment(character, table, before_hour_ended=earlier_by, ago=slept)

        hours_owed = slept // HOUR - since_hour_ended // HOUR
        if character.sleep_hour_ends == 0:  # the clock was stopped before that hour was credited
            hours_owed += 1
        character = replace(
            character, dozed_at=table.elapsed - slept, doze_untimed=False, sleep_hour_ends=HOUR - slept % HOUR
        )
        with table.secretly(character.is_dozing_in_secret):
            for _ in range(hours_owed):
                if character.asleep:
                    character = end_hour_of_sleep(character, table, ago=slept % HOUR)
        return character

"""When the night in camp begins and ends, and the ambush that may stop it."""

from msgspec import Struct

from veilleur.base.calendar import DAY
from veilleur.base.errors import Refused
from veilleur.builtin.clock import set_reminder
from veilleur.engine.table import EngineTable
from veilleur.game.actions import AnyParty
from veilleur.game.capabilities import Night
from veilleur.model.scene import Reminder, Scene

AMBUSH = "ambush"
"""The word that names an ambush among the reminders."""


class NightAhead(Struct, frozen=True):
    """The hours that a camp made now would spend, in seconds since the campaign began."""

    begins: int
    ends: int


def length_from(now: int, night: Night) -> int:
    """Return how long the night lasts for those who lie down at this moment."""
    late = (now - night.begins) % DAY
    if night.is_always_whole or late >= night.seconds:
        return night.seconds
    return night.seconds - late


def night_ahead(night: Night, party: AnyParty, *, needs_whole: bool = False) -> NightAhead:
    """Return the night that is under way, or else the next.

    A night that was stopped keeps its end, unless someone who has got up `needs_whole` one again.
    """
    late, evening = (party.now - night.begins) % DAY, party.scene.evening_at(party.elapsed)
    if evening and evening.has_lain_down and not (needs_whole and night.is_always_whole):
        return NightAhead(party.elapsed, evening.ends_at)
    if late >= night.seconds and evening is None:
        begins = party.elapsed + DAY - late
        return NightAhead(begins, begins + night.seconds)
    return NightAhead(party.elapsed, party.elapsed + length_from(party.now, night))


def ambush_of(scene: Scene) -> Reminder | None:
    """Return the ambush that is still to come."""
    return next((each for each in scene.reminders if each.is_word and each.name == AMBUSH), None)


def set_ambush(time_of_day: int, night: NightAhead, table: EngineTable) -> None:
    """Have the clock stop at this time of the night, in the place of any earlier ambush. Only the GM is told."""
    start = table.now - table.elapsed
    at = night.begins + (time_of_day - start - night.begins) % DAY
    coming = ambush_of(table.scene)
    if coming and coming.at == at:  # the clock may have stopped for a hero at that very instant
        return
    if not night.begins < at < night.ends:
        raise Refused("ambush_outside", now=time_of_day, first=start + night.begins, last=start + night.ends)
    set_reminder(Reminder(AMBUSH, at, is_word=True), table)
    with table.secretly():
        table.tell("ambush_set", now=start + at)

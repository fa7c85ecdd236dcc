"""The one scheduler: what falls due next, and how it is resolved. Play and odds both go by it.

Things are resolved by time, then by their priority within the instant, then by party order, then in the order in which
the rule set lists a character's dues, then in that of their effects. The signals that an instant's rules gave are
dispatched after all of them, but for the end of a concentration, which comes at once. In a fight, what belongs to a
turn is held back until the round has reached its place.
"""

import sys
from collections.abc import Iterable, Sequence
from functools import cache

from msgspec import Struct

from veilleur.engine.ailments import Beat, ailment_dues
from veilleur.engine.idle_beats import NO_SLEEPERS, Sleepers, after_sleep
from veilleur.engine.table import EngineTable
from veilleur.engine.ties import answer_engine_signals, has_set_changed
from veilleur.engine.time_loop import Slot
from veilleur.game.actions import AnyDue, AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import ENGINE_SIGNALS, AilmentKind
from veilleur.model.party import Character, Signal
from veilleur.model.placed_timers import (
    PlacedTimer,
    with_placed_timers,
    with_placed_timers_run,
    with_plain_timers,
)
from veilleur.model.presence import group_key
from veilleur.model.scene import Fight
from veilleur.model.timer_changes import close_instant, elapse, elapse_offstage
from veilleur.model.timers import plain_seconds


def slot_of(due: AnyDue, rank: int, now: int = 0) -> Slot:
    """Return the slot of a due. Its seconds count from `now`."""
    return Slot(now + plain_seconds(due.seconds), due.priority, rank)


def slot_of_signals(now: int = 0) -> Slot:
    """Return the slot in which the signals of the present instant are dispatched."""
    return Slot(now, sys.maxsize, 0)


@cache
def _other_kinds(kinds: tuple[AilmentKind, ...]) -> tuple[AilmentKind, ...]:
    return tuple(kind for kind in AilmentKind if kind not in kinds)


def dues_of(rules: AnyRules, character: Character, options: Struct, fight: Fight | None) -> Iterable[AnyDue]:
    """Return all that a stored character has in store. Nothing is ever due for the dead, nor for those offstage."""
    if character.dead or character.offstage:
        return ()
    if character.timer_places:
        character = with_placed_timers(character, fight)
    if character.ailments:
        return *rules.due(character, options), *ailment_dues(character, _other_kinds(rules.ailments.in_own_dues))
    return rules.due(character, options)


def is_asleep(due: AnyDue, sleepers: Sleepers) -> bool:
    """Tell whether a due is an idle beat, for which the clock need not stop. One whose time has come is not."""
    return isinstance(due.rule, Beat) and due.rule.position in sleepers and bool(due.seconds)


def next_due(
    rules: AnyRules, character: Character, options: Struct, fight: Fight | None = None, sleepers: Sleepers = NO_SLEEPERS
) -> AnyDue | None:
    """Return the first thing that the clock will bring for a character, without what sleeps or waits for its place."""
    first = None
    for due in dues_of(rules, character, options, fight):
        seconds = due.seconds
        if sleepers and is_asleep(due, sleepers):
            continue
        if fight and isinstance(seconds, PlacedTimer) and not seconds.has_come:
            continue
        if first is None or (plain_seconds(seconds), due.priority) < (plain_seconds(first.seconds), first.priority):
            first = due
    return first


class Next(Struct, frozen=True):
    """The next thing to resolve: one character's due, or else the dispatch of the signals."""

    slot: Slot
    character: Character | None = None
    due: AnyDue | None = None


def next_among(table: EngineTable, characters: Iterable[Character], signals: Sequence[Signal]) -> Next | None:
    """Return the next thing to resolve among these characters, who are in party order."""
    dues = [(each, next_due(table.rules, each, table.options, table.scene.fight)) for each in characters]
    return first_of(dues, signals)


def first_of(dues: Iterable[tuple[Character, AnyDue | None]], signals: Sequence[Signal]) -> Next | None:
    """Return the next thing to resolve, given each character in party order with their own next due."""
    first = Next(slot_of_signals()) if signals else None
    if has_set_changed(signals):
        return first
    for rank, (character, due) in enumerate(dues):
        if due is None:
            continue
        slot = slot_of(due, rank)
        if first is None or slot < first.slot:
            first = Next(slot, character, due)
    return first


def moment_of(due: AnyDue) -> tuple[int, int]:
    """Return the seconds until a due, and the position of its place in a fight's order, or -1 if it has none."""
    if isinstance(due.seconds, PlacedTimer):
        seconds, position, _ = due.seconds.moment_of(due.seconds)
        return seconds, position
    return due.seconds, -1


def coming(rules: AnyRules, party: AnyParty) -> list[tuple[Character, AnyDue]]:
    """Return all that is in store, in the order in which it would be resolved."""
    dues = [
        (character, due)
        for character in party.characters
        for due in dues_of(rules, character, party.options, party.scene.fight)
    ]
    return sorted(dues, key=lambda pair: (moment_of(pair[1]), pair[1].priority))


def after_seconds(character: Character, seconds: int, sleepers: Sleepers = NO_SLEEPERS) -> Character:
    """Return a living character after so many seconds in which nothing fell due for them but these idle beats."""
    if sleepers:
        return after_sleep(character, sleepers, seconds)
    if character.offstage:
        return elapse_offstage(character, seconds)
    if character.timer_places and seconds:
        return with_placed_timers_run(character, elapse(character, seconds), seconds)
    return elapse(character, seconds)


def at_end_of_instant(character: Character, fight: Fight | None) -> Character:
    """Return a living character with each beat restarted on which nothing was due, unless it waits for its place."""
    if fight and character.timer_places:
        return with_plain_timers(close_instant(with_placed_timers(character, fight)), fight.current)
    return close_instant(character)


def resolve(due: AnyDue, character: Character, table: EngineTable) -> None:
    """Run the rule of a due whose time has come. If it is secret, so are the figures that it moves."""
    table.characters[character.id] = character
    if not due.secret:
        table.commit(due.rule(table.for_rule(character), table))
        return
    with table.secretly():
        table.commit(due.rule(table.for_rule(character), table))


def _has_engine_signal(signals: Iterable[Signal]) -> bool:
    return any(signal.code in ENGINE_SIGNALS for signal in signals)


def is_exposed(rules: AnyRules, character: Character, signals: Iterable[Signal]) -> bool:
    """Tell whether the dispatch of these signals looks at a character."""
    return _has_engine_signal(signals) or (character.is_in_play and rules.world_rules.is_exposed(character))


def dispatch_signals(table: EngineTable) -> None:
    """Dispatch the signals that rules have given in the present instant."""
    exposed = [each for each in table.characters.values() if is_exposed(table.rules, each, table.signals)]
    dispatch_signals_to(exposed, table)


def dispatch_signals_to(exposed: Sequence[Character], table: EngineTable) -> None:
    """Dispatch signals to those who are exposed. The engine's own go first, and leave the game's for the next time."""
    answer = answer_engine_signals if _has_engine_signal(table.signals) else _answer_game_signals
    for character in answer(exposed, table):
        table.commit(character)


def _answer_game_signals(exposed: Sequence[Character], table: EngineTable) -> list[Character]:
    """Return those whom the game's signals change. Each group is worked out apart."""
    signals, table.signals = table.signals, ()
    groups: dict[str, list[Character]] = {}
    for character in exposed:
        groups.setdefault(group_key(character.group), []).append(character)
    changed: list[Character] = []
    for group, members in groups.items():
        own = tuple(signal for signal in signals if group_key(signal.group) == group)
        if own:
            changed += table.rules.world_rules.after_instant(tuple(map(table.for_rule, members)), own, table)
    return changed

"""The one scheduler: what falls due next, and how it is resolved. Play and odds both go by it.

Things are resolved by time, then by their priority within the instant, then by party order, then in the order in which
the rule set lists a character's dues, then in that of their effects. The signals that an instant's rules gave are
dispatched after all of them, but for the end of a concentration, which comes at once. In a fight, what belongs to a
turn is held back until the round has reached its place.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import Phrase, phrase
from veilleur.engine.ailments import ailment_dues
from veilleur.engine.stops import Coming, note_who_is_worse, warn_of_perils
from veilleur.engine.table import EngineTable
from veilleur.engine.ties import answer_engine_signals, has_set_changed
from veilleur.engine.time_loop import Slot, TimeLoop
from veilleur.game.actions import AnyDue, AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import ENGINE_SIGNALS, AilmentKind
from veilleur.model.events import plain_values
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


class Interrupted(Exception):
    """A rule has stopped at a question. If the clock was running, it is left where that rule began."""


class Stopped(Interrupted):
    """The GM has stopped the clock at a question."""


class Halted(Exception):
    """The clock has stopped by itself, for a reminder or for a hero's sake."""

    def __init__(self, *, is_cut_short: bool) -> None:
        self.is_cut_short = is_cut_short


def slot_of(due: AnyDue, rank: int, now: int = 0) -> Slot:
    """Return the slot of a due. Its seconds count from `now`."""
    return Slot(now + plain_seconds(due.seconds), due.priority, rank)


def slot_of_signals(now: int = 0) -> Slot:
    """Return the slot in which the signals of the present instant are dispatched."""
    return Slot(now, sys.maxsize, 0)


def dues_of(rules: AnyRules, character: Character, options: Struct, fight: Fight | None) -> Iterable[AnyDue]:
    """Return all that a stored character has in store. Nothing is ever due for the dead, nor for those offstage."""
    if character.dead or character.offstage:
        return ()
    if character.timer_places:
        character = with_placed_timers(character, fight)
    if character.ailments:
        kinds = [kind for kind in AilmentKind if kind not in rules.ailments.in_own_dues]
        return *rules.due(character, options), *ailment_dues(character, kinds)
    return rules.due(character, options)


def next_due(rules: AnyRules, character: Character, options: Struct, fight: Fight | None = None) -> AnyDue | None:
    """Return the first thing that the clock will bring for a character, without what waits for its place."""
    first = None
    for due in dues_of(rules, character, options, fight):
        seconds = due.seconds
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


def after_seconds(character: Character, seconds: int) -> Character:
    """Return a living character after so many seconds in which nothing fell due for them."""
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


def advance(table: EngineTable, seconds: int) -> None:
    """Move the clock, and resolve all that falls due up to and including the last instant.

    Raise `Halted` if it stops for a reminder, or for a hero's sake.
    """
    end = table.elapsed + seconds
    _Clock(table).run(end)
    if table.scene.forewarning:
        table.scene = replace(table.scene, forewarning=None)
    is_reminded = _tell_reminders(table) and table.scene.fight is None
    if is_reminded or table.worsened:
        raise Halted(is_cut_short=table.elapsed < end)


def _tell_reminders(table: EngineTable) -> bool:
    """Tell of the reminders whose time has come, and say whether there was any."""
    come = [reminder for reminder in table.scene.reminders if reminder.at <= table.elapsed]
    if not come or not table.heeds_reminders:
        return False
    table.scene = replace(table.scene, reminders=table.scene.reminders[len(come) :])
    for reminder in come:
        table.new_line()
        with table.secretly():
            table.tell("reminded", name=reminder.label)
    return True


class _Clock(TimeLoop):
    """The loop of time on a table's own characters. It may stop early, for a reminder or for a hero's sake."""

    def __init__(self, table: EngineTable) -> None:
        self.table = table
        self.ids = list(table.characters)
        self.perils_known_at: int | None = None
        """The instant at which everyone's next due has been looked at for perils."""
        self.start(len(self.ids), table.elapsed)

    def run(self, end: int) -> None:
        table = self.table
        try:
            self.run_until(end)
        except Interrupted:
            table.abandon()
            self.catch_up_all()
            raise
        self.now = self.last_instant(end)
        table.move_to(self.now)
        self.catch_up_all()
        for character_id, character in table.characters.items():
            if not character.dead:
                table.characters[character_id] = at_end_of_instant(character, table.scene.fight)

    def last_instant(self, end: int) -> int:
        table = self.table
        if table.worsened:
            return self.now
        if table.scene.reminders and table.heeds_reminders and table.scene.fight is None:
            return min(end, max(self.now, table.scene.reminders[0].at))
        return end

    def character_at(self, rank: int) -> Character:
        return self.table.characters[self.ids[rank]]

    def due_of(self, rank: int) -> AnyDue | None:
        table = self.table
        return next_due(table.rules, self.character_at(rank), table.options, table.scene.fight)

    def next_slot(self, rank: int) -> Slot | None:
        due = self.due_of(rank)
        return None if due is None else slot_of(due, rank, self.now)

    def run_timers(self, rank: int, seconds: int) -> None:
        character = self.character_at(rank)
        if not character.dead:
            self.table.characters[character.id] = after_seconds(character, seconds)

    def resolve(self, rank: int) -> None:
        table = self.table
        table.move_to(self.now)
        if table.stops_when_worse and self.perils_known_at != self.now:
            self.perils_known_at = self.now
            self.halt_before_perils(self.comings_of(self.ranks_due_now()))
        character, due = self.character_at(rank), self.due_of(rank)
        assert due is not None
        table.begin()
        resolve(due, character, table)
        if table.stops_when_worse:
            note_who_is_worse([character], table)
            self.halt_before_perils(self.comings_of([rank]))

    def signals_given(self) -> Sequence[Signal]:
        return self.table.signals

    def dispatch(self) -> None:
        table = self.table
        before = list(table.characters.values())
        if table.stops_when_worse:
            self.halt_before_perils([Coming(phrase("due.signals"), dispatch_signals, before)])
        table.begin()
        dispatch_signals(table)
        if table.stops_when_worse:
            note_who_is_worse(before, table)
        self.perils_known_at = None

    def comings_of(self, ranks: Iterable[int]) -> Iterator[Coming]:
        """Yield what is next for each of these characters, if it is due at this instant."""
        for rank in ranks:
            self.catch_up(rank)
            character, due = self.character_at(rank), self.due_of(rank)
            if due and not due.seconds:
                what = Phrase(f"due.{due.code}", plain_values({"gender": character.gender, **(due.values or {})}))
                yield Coming(what, partial(resolve, due, character), [character])

    def halt_before_perils(self, comings: Iterable[Coming]) -> None:
        if warn_of_perils(comings, self.table):
            self.catch_up_all()
            raise Halted(is_cut_short=True)

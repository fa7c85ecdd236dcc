"""The one scheduler: what falls due next, and how it is resolved. Play and odds both go by it.

Things are resolved by time, then by their place within the instant, then by party order, then in the order in which
the rule set lists a character's dues. The signals that an instant's rules gave are dispatched after all of them.
"""

import sys
from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from msgspec import Struct

from veilleur.core import limits
from veilleur.core.actions import AnyDue, AnyParty
from veilleur.core.engine_table import EngineTable
from veilleur.core.errors import Refused
from veilleur.core.party import Character
from veilleur.core.ruleset import AnyRules
from veilleur.core.timers import close_instant, elapse, plain_seconds


class Stopped(Exception):
    """The GM has stopped the clock at a question."""


class Slot(Struct, frozen=True, order=True):
    """When something is resolved. Of two slots, the lesser comes first."""

    seconds: int
    place: int
    rank: int
    """The character's position in the party."""


def slot_of(due: AnyDue, rank: int, now: int = 0) -> Slot:
    """Return the slot of a due. Its seconds count from `now`."""
    if due.place < 0:
        raise ValueError(f"the place of the due {due.code} is below 0")
    return Slot(now + plain_seconds(due.seconds), due.place, rank)


def slot_of_signals(now: int = 0) -> Slot:
    """Return the slot in which the signals of the present instant are dispatched."""
    return Slot(now, sys.maxsize, 0)


def next_due(rules: AnyRules, character: Character, options: Struct) -> AnyDue | None:
    """Return the first thing that will fall due for a character. Nothing is ever due for the dead."""
    if character.dead:
        return None
    first, first_slot = None, None
    for due in rules.due(character, options):
        slot = plain_seconds(due.seconds), due.place
        if first_slot is None or slot < first_slot:
            first, first_slot = due, slot
            if slot == (0, 0):  # nothing can come before it
                break
    return first


class Next(Struct, frozen=True):
    """The next thing to resolve: one character's due, or else the dispatch of the signals."""

    slot: Slot
    character: Character | None = None
    due: AnyDue | None = None


def next_among(rules: AnyRules, characters: Iterable[Character], options: Struct, has_signals: bool) -> Next | None:
    """Return the next thing to resolve among these characters, who are in party order."""
    first = Next(slot_of_signals()) if has_signals else None
    for rank, character in enumerate(characters):
        due = next_due(rules, character, options)
        if due is None:
            continue
        slot = slot_of(due, rank)
        if first is None or slot < first.slot:
            first = Next(slot, character, due)
    return first


def coming(rules: AnyRules, party: AnyParty) -> list[tuple[Character, AnyDue]]:
    """Return all that is in store, in the order in which it would be resolved."""
    slots = []
    for rank, character in enumerate(party.characters):
        if not character.dead:
            slots += [(slot_of(due, rank), character, due) for due in rules.due(character, party.options)]
    slots.sort(key=lambda entry: entry[0])
    return [(character, due) for _, character, due in slots]


def resolve(due: AnyDue, character: Character, table: EngineTable) -> None:
    """Run the rule of a due whose time has come. If it is secret, so are the figures that it moves."""
    if not due.secret:
        table.commit(due.rule(character, table))
        return
    with table.secretly():
        table.commit(due.rule(character, table))


def dispatch_signals(table: EngineTable) -> None:
    """End an instant at which some rule gave a signal."""
    signals, table.signals = table.signals, ()
    living = tuple(character for character in table.characters.values() if not character.dead)
    for character in table.rules.world_rules.after_instant(living, signals, table):
        table.commit(character)


def advance(table: EngineTable, seconds: int) -> None:
    """Move the clock, and resolve all that falls due up to and including the last instant."""
    _Clock(table).run_until(table.elapsed + seconds)


class _Clock:
    """Jumps from slot to slot. A character's timers are run only when needed, so a crowd at rest costs nothing."""

    def __init__(self, table: EngineTable) -> None:
        self.table = table
        self.up_to_date_at = dict.fromkeys(table.characters, table.elapsed)
        self.queue: list[tuple[Slot, int]] = []
        """The next slot of each character who has one, with their id."""

    def run_until(self, end: int) -> None:
        table = self.table
        self.schedule_all()
        try:
            for _ in range(limits.DUES_IN_ACTION):
                if not self.resolve_next(end):
                    break
            else:
                raise Refused("too_much_due", most=limits.DUES_IN_ACTION)
        except Stopped:
            table.abandon()
            self.catch_up_all()
            raise
        table.move_to(end)
        self.catch_up_all()
        for character_id, character in table.characters.items():
            if not character.dead:
                table.characters[character_id] = close_instant(character)

    def resolve_next(self, end: int) -> bool:
        """Resolve one thing, and tell whether there was one by `end`."""
        table = self.table
        first = self.queue[0][0] if self.queue else None
        if table.signals and (first is None or slot_of_signals(table.elapsed) < first):
            self.catch_up_all()
            table.begin()
            dispatch_signals(table)
            self.schedule_all()
            return True
        if first is None or first.seconds > end:
            return False
        slot, character_id = heappop(self.queue)
        table.move_to(slot.seconds)
        character = self.catch_up(character_id)
        due = next_due(table.rules, character, table.options)
        if due and slot_of(due, slot.rank, slot.seconds) <= slot:
            table.begin()
            resolve(due, character, table)
            due = next_due(table.rules, table.characters[character_id], table.options)
        if due:
            heappush(self.queue, (slot_of(due, slot.rank, slot.seconds), character_id))
        return True

    def schedule_all(self) -> None:
        table = self.table
        self.queue = []
        for rank, character in enumerate(table.characters.values()):
            due = next_due(table.rules, character, table.options)
            if due:
                self.queue.append((slot_of(due, rank, table.elapsed), character.id))
        heapify(self.queue)

    def catch_up(self, character_id: int) -> Character:
        table = self.table
        character: Character = table.characters[character_id]
        if not character.dead:
            character = elapse(character, table.elapsed - self.up_to_date_at[character_id])
            table.characters[character_id] = character
        self.up_to_date_at[character_id] = table.elapsed
        return character

    def catch_up_all(self) -> None:
        for character_id in self.up_to_date_at:
            self.catch_up(character_id)

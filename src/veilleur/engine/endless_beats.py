"""A wait in which beats go on and on is refused early, and not once it has reached the limit on what falls due."""

from collections import Counter
from collections.abc import Iterable

from veilleur.base import limits
from veilleur.base.errors import Refused
from veilleur.engine.table import EngineTable
from veilleur.model.ailments import Ailment, AilmentRecord
from veilleur.model.party import Character

_BEATS_THAT_SHOW_NO_END = 100


class BeatWatch:
    """Counts the beats of one wait, and looks ahead each time that they have played many steps."""

    def __init__(self, table: EngineTable) -> None:
        self.table = table
        self._steps = 0
        self._in_a_row: Counter[tuple[int, AilmentRecord]] = Counter()
        """The beats that each bearer's ailment has had since it last slept."""

    def note_asleep(self, bearer: Character, positions: Iterable[int]) -> None:
        """Note that some of a character's ailments have come to rest."""
        for position in positions:
            del self._in_a_row[bearer.id, bearer.ailments[position].record]

    def note_beat(self, bearer: Character, record: AilmentRecord, seconds_left: int) -> None:
        """Note a beat that is about to be played. Raise `Refused` if the rest of the wait has too many in store."""
        self._in_a_row[bearer.id, record] += 1
        self._steps += len(record.each)
        if self._steps < limits.STEPS_BEFORE_LOOKING_AHEAD:
            return
        self._steps = 0
        ahead: Counter[AilmentRecord] = Counter()
        for character in self.table.characters.values():
            for ailment in character.ailments if character.is_in_play else ():
                if self._in_a_row[character.id, ailment.record] >= _BEATS_THAT_SHOW_NO_END:
                    ahead[ailment.record] += self._beats_within(seconds_left, ailment)
        if ahead.total() > limits.DUES_IN_ACTION:
            ((busiest, _),) = ahead.most_common(1)
            raise Refused("too_many_beats", name=busiest.label, most=limits.DUES_IN_ACTION)

    def _beats_within(self, seconds: int, ailment: Ailment) -> int:
        record = ailment.record
        if ailment.left is not None:
            seconds = min(seconds, ailment.left)
        beats = seconds // (record.every or self.table.rules.calendar(self.table.options).round)
        return min(beats, record.beats - ailment.beats) if record.beats else beats

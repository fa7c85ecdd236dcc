"""The table that keeps a journal: each roll, each sentence of a rule, and each figure that has moved."""

from collections.abc import Hashable, Mapping

from msgspec import to_builtins
from msgspec.structs import replace

from veilleur.base.pools import Pool, d20_in, text_without_advantage
from veilleur.engine.looks import Look, LookChange, bare_look
from veilleur.engine.status import recurring_status
from veilleur.engine.table import EngineTable
from veilleur.game.actions import AnyParty
from veilleur.game.answers import Answer
from veilleur.game.questions import Draw, Pick, Question, Spend, Throw
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import Ailment, AilmentRecord
from veilleur.model.events import Event, is_scalar, plain_values
from veilleur.model.party import Character


def _dice_told(pool: Pool, faces: tuple[int, ...]) -> dict[str, object]:
    told: dict[str, object] = {"dice": text_without_advantage(pool)}
    die = d20_in(pool)
    if die and die.edge:
        told["edge"] = die.edge
    if faces:
        told["faces"] = list(faces)
    return told


class RecordingTable(EngineTable):
    """Records the answers and the events of one order. What a rule has told is dropped if that rule is abandoned."""

    def __init__(self, rules: AnyRules, party: AnyParty) -> None:
        super().__init__(rules, party)
        self.answers: list[Answer] = []
        self.events: list[Event] = []
        self._group = 0
        self._looks: dict[int, Look] = {}
        """How the latest rule left each character looking, which halves the work of a long wait."""
        self._idle_beats: dict[tuple[int, AilmentRecord, bool], int] = {}
        """By bearer, by ailment, and by whether it is secret."""
        self.begin()

    def _tell_roll(
        self,
        question: Question[Hashable],
        shown: object,
        answer: Answer,
        characters: tuple[Character, ...],
        about: Mapping[str, object],
    ) -> None:
        if isinstance(question, Spend):
            if shown and not isinstance(question, Pick):
                self.tell("spent", characters[0] if characters else None, spent=shown)
            return
        roll: dict[str, object] = {"ask": question.code, "layout": question.layout, "by_program": answer.by_program}
        if isinstance(question, Draw):
            roll["drawn"] = shown
        elif not question.forced:
            roll["face"] = shown
            if isinstance(question, Throw):
                roll |= _dice_told(question.dice, answer.faces)
                if question.dice and question.known() is not None:  # an earlier line says who has rolled them
                    del roll["by_program"]
        if question.forced:
            roll["forced"] = True
        for character, verdict in zip(characters or (None,), question.verdicts(shown), strict=False):
            values = roll | to_builtins(verdict) | {"about": plain_values(about)}
            self._record("roll", character, self.elapsed, values, about)

    def tell(self, code: str, character: Character | None = None, /, *, ago: int = 0, **values: object) -> None:
        self._record(code, character, self.elapsed - ago, plain_values(values), values)

    def _record(
        self, code: str, character: Character | None, at: int, values: dict[str, object], about: Mapping[str, object]
    ) -> None:
        others = [value for value in about.values() if isinstance(value, Character)]
        event = Event(
            code=code,
            at=at,
            group=self._group,
            values=values,
            secret=self.secret or any(other.hidden and other != character for other in others),
            mentions=[other.id for other in others],
        )
        if character is not None:
            event.who = character.id
            event.name = character.name
            event.gender = character.gender
            event.for_owner = character.hidden and not event.secret
            event.secret = event.secret or character.hidden
        self.events.append(event)

    def begin(self) -> None:
        self.new_line()
        self._events_before_rule = len(self.events)
        self._answers_before_rule = len(self.answers)
        self._shared_before_rule = self.shared()

    def new_line(self) -> None:
        self._group += 1

    def count_idle_beats(self, bearer: Character, ailment: Ailment, beats: int) -> None:
        if beats:
            key = bearer.id, ailment.record, ailment.secret
            self._idle_beats[key] = self._idle_beats.get(key, 0) + beats

    def tell_idle_beats(self) -> None:
        for bearer in self.characters.values() if self._idle_beats else ():
            for (bearer_id, record, secret), times in self._idle_beats.items():
                if bearer_id == bearer.id:
                    code = "effect_idle" if times > 1 else "effect_idle_once"
                    self.new_line()
                    with self.secretly(secret):
                        self.tell(code, bearer, name=record.label, times=times)
        self._idle_beats = {}

    def abandon(self) -> None:
        self.restore_shared(self._shared_before_rule)
        del self.events[self._events_before_rule :]
        del self.answers[self._answers_before_rule :]

    def commit(self, character: Character) -> None:
        old, new = self.characters[character.id], self.as_stored(character)
        if old != new:
            new = self.rules.secrets.with_unseen_noted(old, new, secret=self.secret)
            self.tell_changes(old, new)
        new = self.with_look_noted(old, new)
        if self.tells_only_news and not self._is_news(old, new):
            self._mark_as_routine(new.id)
        self.characters[new.id] = new

    def with_look_noted(self, old: Character, new: Character) -> Character:
        """Note in the journal what the others see of a rule, and on the character what a secret keeps from them."""
        told = [event for event in self.events[self._events_before_rule :] if event.who == new.id and not event.secret]
        if told and told[0].seen is None:
            told[0].seen = ()
        is_in_sight = bool(told) and not (self.secret or new.hidden or new.offstage or old.offstage)
        is_struck = any(event.topic in self.rules.sight.blows for event in told)
        if (old == new and not is_struck) or not (is_in_sight or self.secret or new.unseen_look):
            self._looks.pop(new.id, None)
            return new
        before = self._looks.get(old.id) if self.clock_runs and not self.secret else None
        bare = before or bare_look(self.rules, old, self.options), bare_look(self.rules, new, self.options)
        self._looks[new.id] = bare[1]
        if bare[0] == bare[1] and not (is_struck or new.unseen_look or old.unseen_look):
            return new
        change = LookChange(self.rules, old, new, bare, secret=self.secret)
        if is_in_sight:
            is_struck = is_struck if self.rules.sight.blows else change.does_harm
            # What a poison or a bleeding takes as time passes is no blow.
            is_struck = is_struck and not self.clock_runs
            told[0].seen = (*(told[0].seen or ()), *change.sightings(is_struck=is_struck))
        return new if change.unseen == new.unseen_look else replace(new, unseen_look=change.unseen)

    def _is_news(self, old: Character, new: Character) -> bool:
        rules, options = self.rules, self.options
        if any(not answer.by_program for answer in self.answers[self._answers_before_rule :]):
            return True  # whoever has rolled wants to read what came of it
        if any(event.topic in rules.journeys.news for event in self.events[self._events_before_rule :]):
            return True
        if [effect.name for effect in old.ailments] != [effect.name for effect in new.ailments]:
            return True
        return (
            rules.is_worse(old, new, options) or rules.is_worse(new, old, options) or rules.journeys.is_news(old, new)
        )

    def _mark_as_routine(self, character_id: int) -> None:
        for event in self.events[self._events_before_rule :]:
            if event.who == character_id:
                event.routine = True

    def _status_of(self, character: Character) -> Mapping[str, object]:
        if self.clock_runs and not self.scene.fight:
            return recurring_status(self.rules, character, self.options)
        return self.rules.flat_status(character, self.options)

    def tell_changes(self, old: Character, new: Character) -> None:
        """Record each figure of the status that moved, before and after."""
        before, after = self._status_of(old), self._status_of(new)
        moved = {key: now for key, now in after.items() if before.get(key, now) != now}
        changes = {key: [before[key], now] for key, now in moved.items() if is_scalar(now)}
        if not changes:
            return
        # What follows from a secret roll would give it away.
        own_events = [event for event in self.events[self._events_before_rule :] if event.who == new.id]
        with self.secretly(any(not event.is_public for event in own_events)):
            self._record("changed", new, self.elapsed, plain_values(changes), {})
